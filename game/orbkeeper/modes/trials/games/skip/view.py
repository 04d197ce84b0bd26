"""The castle lawn. Whoever loses is wound up in the rope."""

from math import cos, sin, tau

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.graphics.characters import figures
from orbkeeper.graphics.characters.poses import Stance, get_stance
from orbkeeper.graphics.scene3d import effects
from orbkeeper.graphics.scene3d.lighting import DAY
from orbkeeper.graphics.scene3d.models import Model
from orbkeeper.graphics.scene3d.scene import PROPS, Scene
from orbkeeper.modes.trials.games.skip.rules import QUICK_PERIOD, WARNING_BEATS, SkipGame
from orbkeeper.modes.trials.view import marks, verdicts
from orbkeeper.simulation.camera import Camera, Point
from orbkeeper.ui.overlay import Overlay

MODEL = Model("trials/skip")
CAMERA = Camera.from_orbit((0, 2.2, 0), 17, pitch=17, fov=25)
# How far out each wizard stands, and the half length and the sag to which the rope is modelled.
APART = 4.9
SPAN = 3.4
SAG = 2.0
# Beats that a jump lasts.
_JUMP_BEATS = 0.75
# Seconds into the gag by which the rope has wound itself up.
_WIND_SECONDS = 0.22
_STRIPES = (palette.RED, palette.BLUE, palette.VIOLET, palette.ORCHID)


def draw(canvas: Canvas, game: SkipGame, time: float) -> None:
    with canvas.draw_scene3d(CAMERA, DAY) as scene:
        scene.add_sky(90)
        if game.outcome == "won" and game.seconds_since_end > _WIND_SECONDS:
            _draw_tied_wizards(scene, game, game.seconds_since_end - _WIND_SECONDS, time)
            _draw_jumper(scene, game, time)
        else:
            left, right = (_draw_turner(scene, game, side, time) for side in (-1, 1))
            if game.outcome == "lost":
                _draw_tied_hero(scene, game, left, right, time)
            else:
                _draw_rope(scene, game, left, right, time)
                _draw_jumper(scene, game, time)
        for step in range(len(game.target_beats)):
            if judgement := game.judged.get(step):
                verdicts.draw_judgement_mark(
                    verdicts.create_screen_node(
                        scene, 320 + 30 * (step - (len(game.target_beats) - 1) / 2), 325
                    ),
                    game,
                    judgement,
                    (0, 0, 0),
                    0.55,
                )
        for x, z in ((-3.6, 2.9), (3.6, 2.9)):
            bob = 1 - verdicts.get_beat_pulse(game.beat)
            figures.add_frog(
                scene,
                (x, 0.3 * marks.sine_pulse(game.beat % 1, 1), z),
                time,
                0.3 * bob,
                yaw=-12 * x,
                scale=0.7,
            )
        scene.add_mesh(MODEL["set"])


def draw_labels(ui: Overlay, game: SkipGame) -> None:
    verdicts.draw_last_verdict(ui, game, 320, 298)
    # A new call takes the place of the one before.
    for beat, pace in [change for change in game.changes if change[0] <= game.beat][-1:]:
        if game.beat - beat < WARNING_BEATS + 0.9 and not game.outcome:
            text, color = ("Faster!", palette.LEMON) if pace == QUICK_PERIOD else ("Slower...", palette.ICE)
            verdicts.draw_outlined_text(ui, text, 320, 70, color)


def _draw_turner(scene: Scene, game: SkipGame, side: int, time: float) -> Point:
    """Draw a wizard, and return the position of the hand that holds the rope."""
    angle = game.direction * game.rotation_count * tau
    is_quick = game.announced_period == QUICK_PERIOD
    crank = (-14 * sin(angle), 92 - 18 * cos(angle))
    current_stance = Stance(
        "fierce" if is_quick else "open", "laugh" if is_quick else "smile", droop=22 * sin(angle)
    )
    current_stance = current_stance._replace(
        stretch=1 - 0.03 * verdicts.get_beat_pulse(game.beat), hat=0.15 * is_quick
    )
    if game.outcome == "lost":
        current_stance = get_stance("laugh", game.seconds_since_end + side)
        crank = (0, 118)
    current_stance = current_stance._replace(left=crank) if side > 0 else current_stance._replace(right=crank)
    position = (side * APART, 0, 0)
    wizard = figures.add_wizard(
        scene, position, game.turners[side > 0], current_stance, time, staff=False, yaw=-side * 12, scale=1.6
    )
    scene.add_shadow(position, 1.2)
    return (wizard.left if side > 0 else wizard.right).to_scene_space()


def _draw_rope(scene: Scene, game: SkipGame, left: Point, right: Point, time: float) -> None:
    middle = marks.lerp_point(left, right, 0.5)
    angle = game.direction * game.rotation_count * tau
    # It drags on the grass at the bottom of its turn, and flies high at the top.
    sag = min(2.7, (middle[1] - 0.1) / max(cos(angle), 0.01))
    size = ((right[0] - left[0]) / 2 / SPAN, sag / SAG, 1)
    rope = scene.create_child(
        middle, pitch=game.direction * game.rotation_count * 360, scale=size, outline=True
    )
    is_quick = game.announced_period == QUICK_PERIOD
    rope.add_mesh(MODEL["rope"], color=palette.FLAME if is_quick else _STRIPES[game.rope], only=palette.RED)
    for x in (-0.75, -0.45, 0.45, 0.75) if is_quick else ():
        effects.add_flame(scene, rope.to_scene_space((x * SPAN, -SAG * (1 - x * x), 0)), time + x, 0.9)
    scene.add_mesh(MODEL["shade"], (0, 0.04, middle[2]), scale=(1, 1, -sag * sin(angle) or 0.01), alpha=0.35)
    scene.add_mesh(MODEL["ring"], (0, 0.09, 0), color=palette.WOOD)
    if 0 < game.beats_to_next_step < 1:
        scene.add_mesh(
            MODEL["ring"], (0, 0.12, 0), scale=1 + 1.7 * game.beats_to_next_step, color=palette.BLUE
        )
    for beat in game.target_beats:
        for x in (-1.3, 1.3):
            effects.add_puff(scene, (x, 0.1, 0.5), game.get_seconds_since(beat) * 2, 0.45, palette.SAND)


def _draw_jumper(scene: Scene, game: SkipGame, time: float) -> None:
    air = marks.sine_pulse(game.beat - game.tapped_at + game.dt, _JUMP_BEATS) ** 0.6
    if game.outcome and not air:
        current_stance = get_stance("cheer", game.seconds_since_end)
    elif game.has_recent_mistake:
        current_stance = get_stance("dizzy", time)
        air = air * 0.5
    elif air:
        current_stance = get_stance("jump", time)
    else:
        current_stance = get_stance("crouch" if game.beats_to_next_step < 0.4 else "idle", time)
        current_stance = current_stance._replace(
            stretch=current_stance.stretch - 0.05 * verdicts.get_beat_pulse(game.beat), lean=0
        )
    figures.add_hero(scene, (0, 1.1 * air, 0), current_stance, time, scale=1.3)
    scene.add_shadow((0, 0.02, 0), 0.75 - 0.25 * air)


def _draw_tied_hero(scene: Scene, game: SkipGame, left: Point, right: Point, time: float) -> None:
    wound = marks.ease_out(game.seconds_since_end, 0.45)
    stripe = _STRIPES[game.rope]
    middle = (0, 0.9 + 2 * wound + 0.1 * sin(time * 7), 0.2)
    bundle = scene.create_child(
        middle, roll=540 * wound + 12 * sin(time * 5) * wound, scale=1.3, outline=True
    )
    figures.add_hero(
        bundle,
        (0, -0.5, 0),
        Stance("crossed", "gasp", (0, 4), (0, 4), (25 * sin(time * 14), -25 * sin(time * 14)), stars=True),
        time,
    )
    bundle.add_mesh(MODEL["coils"], (0, -0.25, 0), color=stripe, only=palette.RED)
    for hand in (left, right):
        for n in range(8):
            start, end = (marks.lerp_point(hand, middle, fraction / 8) for fraction in (n, n + 1))
            marks.draw_bar(scene, start, end, 0.16 + 0.01 * (n % 2), stripe if n % 2 else palette.WHITE)
    scene.add_shadow((0, 0, 0), 0.8)


def _draw_tied_wizards(scene: Scene, game: SkipGame, age: float, time: float) -> None:
    for side in (-1, 1):
        current_stance = get_stance("dizzy", time + side)._replace(left=(0, -8), right=(0, 6))
        position = (side * (APART - 1.4 * marks.ease_out(age, 0.4)), 0, 0)
        spin = side * 720 * marks.ease_out(age, 0.5)
        wizard = figures.add_wizard(
            scene, position, game.turners[side > 0], current_stance, time, staff=False, yaw=spin, scale=1.6
        )
        wizard.body.add_mesh(
            MODEL["coils"], (0, 0.25, 0), scale=(1.35, 1, 1.35), color=_STRIPES[game.rope], only=palette.RED
        )
        scene.add_shadow(position, 1.2)
    scene.add_mesh(
        PROPS["star"],
        (0, 4.3, 0),
        yaw=time * 200,
        scale=1.1 * marks.get_pop_scale(age),
        shade=1,
        outline=True,
    )
    effects.add_confetti(scene, (0, 7, 1), age, fall_height=7)
