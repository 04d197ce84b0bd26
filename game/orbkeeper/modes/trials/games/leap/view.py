"""The moat on a fine day. The gate is closing, and the crocodile is hopeful."""

from math import sin

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.graphics.characters import figures
from orbkeeper.graphics.characters.poses import get_stance
from orbkeeper.graphics.scene3d import effects
from orbkeeper.graphics.scene3d.lighting import DAY
from orbkeeper.graphics.scene3d.models import Model
from orbkeeper.graphics.scene3d.scene import PROPS, Scene
from orbkeeper.modes.trials.games.leap.rules import FAR_BANK, FLIGHT_BEATS, START, LeapGame
from orbkeeper.modes.trials.view import marks
from orbkeeper.simulation.camera import Camera, Point
from orbkeeper.ui import theme
from orbkeeper.ui.overlay import Overlay

MODEL = Model("trials/leap")
CAMERA = Camera.from_orbit((0, 1.75, 0), 15, pitch=17)
# The water's level. Pads and banks are at 0.
WATER = -0.14


def draw(canvas: Canvas, game: LeapGame, time: float) -> None:
    with canvas.draw_scene3d(CAMERA, DAY) as scene:
        scene.add_sky(70)
        _draw_hero(scene, game, time)
        if not game.outcome:
            _draw_aim(scene, game, time)
        _draw_crocodile(scene, game, time)
        landed = sum(marks.sine_pulse(age, 0.3) for _, age in game.get_recent_cues("land", 0.3))
        for n, pad in enumerate(game.pads):
            size = (pad.right - pad.left) / 2 * (1 + 0.08 * landed * (pad.left <= game.x <= pad.right))
            scene.add_mesh(MODEL["pad"], (pad.middle, 0, 0), scale=(size, 1, min(size, 1.1)), outline=True)
            _draw_ripple(scene, pad.middle, 0, size * (1.16 + 0.05 * sin(time * 3 + n)))
        closure = min(game.beat, game.ended_at) / game.metadata.beats
        if game.outcome:
            closure += ((game.outcome == "lost") - closure) * marks.ease_out(game.seconds_since_end, 0.25)
        scene.add_mesh(MODEL["gate"], (6.1, 2.5 * (1 - closure), -2.3))
        scene.add_mesh(MODEL["flag"], (4.6, 0, -1.9), yaw=10 * sin(time * 5), outline=True)
        scene.add_mesh(MODEL["glints"], (0.3 * sin(time), WATER + 0.01, 0))
        scene.add_mesh(MODEL["set"])


def draw_labels(ui: Overlay, game: LeapGame) -> None:
    if game.outcome == "lost" and not game.is_soaked:
        ui.draw_text("Too slow!", 320, 305, theme.LARGE_NUMBER, align="centre")
    elif game.x == START and game.landing_x is None:
        text = "Let go!" if game.mark_x >= game.pads[0].left and game.is_dry(game.mark_x) else "Hold to aim"
        ui.draw_text(text, 320, 305, theme.LARGE_NUMBER, align="centre")


def _draw_ripple(scene: Scene, x: float, z: float, size: float) -> None:
    scene.add_mesh(MODEL["ripple"], (x, WATER + 0.02, z), scale=(size, 1, min(size, 0.5 + 0.6 * size)))


def _get_arc_position(start: float, end: float, fraction: float) -> Point:
    return start + (end - start) * fraction, (0.6 + 0.36 * (end - start)) * 4 * fraction * (1 - fraction), 0


def _draw_aim(scene: Scene, game: LeapGame, time: float) -> None:
    if game.landing_x is not None:
        scene.add_mesh(MODEL["ring"], (game.landing_x, 0.1, 0))
    elif game.crouch_beats or game.beat < 0.4:
        # Before play, the mark shows what it will do.
        mark = (
            game.mark_x
            if game.crouch_beats
            else game.x + (game.pads[0].middle - game.x) * min((time + 0.6) % 1.4 * 1.8 + 0.2, 1)
        )
        dry = game.is_dry(mark)
        color = palette.LEMON if dry else palette.WHITE
        for n in range(2, 10):
            scene.add_mesh(
                PROPS["ball"],
                _get_arc_position(game.x, mark, n / 10),
                scale=0.2,
                color=color,
                shade=1,
                outline=True,
            )
        if dry:
            scene.add_mesh(MODEL["ring"], (mark, 0.1, 0), outline=True)
            marks.draw_arrow(scene, (mark, 0.2, 0.3), 0, 0.8)
        else:
            marks.draw_cross(scene.create_child((mark, 0.12, 0), pitch=-50), (0, 0, 0), 0.7)


def _draw_hero(scene: Scene, game: LeapGame, time: float) -> None:
    position = (game.x, 0.0, 0.0)
    yaw = 65.0
    age = game.seconds_since_end
    if game.outcome == "won":
        current_stance = get_stance("cheer", age)
        yaw = -15
    elif game.is_soaked:
        current_stance = get_stance("sulk" if age > 0.3 else "fall", age)
        yaw = 0
        position = (game.x, -0.75 - 1.6 * marks.sine_pulse(age, 0.45) + 0.05 * sin(age * 6), 0)
        _draw_splash(scene, game.x, age)
    elif game.outcome:
        current_stance = get_stance("sulk", age)
        yaw = 10
    elif game.landing_x is not None:
        current_stance = get_stance("jump", time)
        position = _get_arc_position(game.x, game.landing_x, (game.beat - game.leapt_at) / FLIGHT_BEATS)
    elif game.crouch_beats:
        current_stance = get_stance("crouch", time)._replace(
            stretch=0.9 - 0.25 * marks.ease_out(game.mark_x - game.x, 5)
        )
    else:
        squash = sum(marks.sine_pulse(age, 0.2) for _, age in game.get_recent_cues("land", 0.2))
        current_stance = get_stance("idle", time)._replace(stretch=1 - 0.2 * squash)
    hero = figures.add_hero(
        scene, position, current_stance, time, yaw=yaw, scale=1.05 + 0.25 * marks.ease_out(age, 0.4)
    )
    if not game.is_soaked:
        scene.add_shadow((position[0], 0.02, 0), 0.5)
    if game.outcome == "lost":
        if game.is_soaked and age > 0.2:
            hero.head.add_mesh(MODEL["pad"], (0, 0.98, 0), roll=8, scale=0.7)
        fraction = min(age / 0.55, 1)
        x, y, z = marks.lerp_point((-5.4, 0, 2.2), hero.head.to_scene_space((0, 1, 0)), fraction)
        figures.add_frog(
            scene,
            (x, y + 2 * marks.sine_pulse(fraction, 1), z),
            time,
            marks.sine_pulse(fraction, 1),
            palette.GOLD,
        )
    else:
        figures.add_frog(scene, (-5.4, 0, 2.2), time, 0, palette.GOLD, yaw=50, scale=0.7)
    if game.outcome == "won":
        effects.add_confetti(scene, (4, 6, 0), age, 7, 6)


def _draw_splash(scene: Scene, x: float, age: float) -> None:
    _draw_ripple(scene, x, 0, 0.9 + 0.6 * marks.ease_out(age, 0.6))
    for n in range(11 * (age < 0.7)):
        position = (x + (n - 5) * 0.6 * age, (7 + n % 3 * 1.5) * age - 15 * age**2, 0.6)
        scene.add_mesh(PROPS["ball"], position, scale=(0.3, 0.5, 0.3), color=palette.ICE, outline=True)
    effects.add_puff(scene, (x, 0.2, 0.6), age * 1.5, 1.4, palette.ICE)


def _draw_crocodile(scene: Scene, game: LeapGame, time: float) -> None:
    """It lunges at a winner and meets the bank, and laughs at a loser."""
    x = -0.5 + 0.8 * sin(time)
    y = WATER
    z = -5.5
    rear = 0.0
    gape = 16 + 12 * sin(time * 4) + 22 * (game.landing_x is not None)
    direction = -1
    beaten = game.outcome == "won" and game.seconds_since_end > 0.35
    if game.outcome == "won":
        fraction = min(game.seconds_since_end / 0.35, 1)
        x, y, z = marks.lerp_point((x, y, z), (FAR_BANK - 2.6, WATER + 0.2, 1.3), fraction)
        y = y + 1.5 * marks.sine_pulse(fraction, 1)
        gape = 5 if beaten else 55
        direction = 1
        effects.add_spark_burst(scene, (FAR_BANK - 0.2, 0.5, 1.6), game.seconds_since_end - 0.35)
    elif game.outcome:
        rear = 22 * marks.ease_out(game.seconds_since_end, 0.3)
        gape = 25 + 22 * abs(sin(game.seconds_since_end * 11))
        direction = -1 if game.x < 0 else 1
        x += ((2 if game.x < 0 else -2.5) - x) * marks.ease_out(game.seconds_since_end, 0.3)
    body = scene.create_child(
        (x, y + rear / 70, z), roll=direction * rear, scale=(direction * 1.15, 1.15, 1.15), outline=True
    )
    body.add_mesh(MODEL["crocodile"])
    # Its snout is crumpled by the bank.
    snout = body.create_child((0.3, 0.2, 0), scale=(0.75 if beaten else 1, 1, 1))
    snout.add_mesh(MODEL["jaw"], roll=gape)
    eyes = figures.FACES["eyes-crossed" if beaten else "eyes-happy" if rear else "eyes-fierce"]
    body.add_mesh(eyes, (-0.05, 0.86, 0.42), scale=1.3, outline=False)
    for n in range(3 * beaten):
        angle = time * 5 + n * 2.1
        body.add_mesh(PROPS["star"], (0.7 * sin(angle), 1.4, 0.7 * sin(angle + 1.57)), scale=0.4)
