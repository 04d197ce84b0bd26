"""Down the mine, seen from behind the cart. It ends in a stunt, or in a bang with a wheel for a hat."""

from dataclasses import replace
from math import cos, exp, sin

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.graphics.characters import figures
from orbkeeper.graphics.characters.poses import Stance, get_stance
from orbkeeper.graphics.scene3d import effects
from orbkeeper.graphics.scene3d.lighting import TORCHLIT
from orbkeeper.graphics.scene3d.models import Model
from orbkeeper.graphics.scene3d.scene import PROPS, Scene, TransformNode
from orbkeeper.modes.trials.games.switch.rules import LANES, VISIBLE_BEATS, SwitchGame
from orbkeeper.modes.trials.view import marks
from orbkeeper.simulation.camera import Camera

MODEL = Model("trials/switch")
# Between tracks, the length of the model's stretch of tunnel, and how far the cart goes in a beat.
GAUGE = 2.7
STRETCH = 10
SPEED = 5
# From the cart's middle to a keg's, when they touch.
_NOSE = 1.3
_LIGHT = replace(TORCHLIT, fog_from=9, fog_to=32, gloom=0.3)


def draw(canvas: Canvas, game: SwitchGame, time: float) -> None:
    coasted = 3.5 * (1 - exp(-2.5 * game.seconds_since_end)) if game.outcome == "won" else 0
    distance = SPEED * min(game.beat, game.ended_at) + coasted
    x = GAUGE * game.lane_position
    zoom = marks.ease_out(game.seconds_since_end, 0.5)
    follow = x * (0.2 + 0.5 * zoom)
    camera = Camera((follow, 6.4 - 2.2 * zoom, 9.6), (follow, 1.35 + 0.1 * zoom, -5), 42 - 5 * zoom)
    with canvas.draw_scene3d(camera, _LIGHT) as scene:
        scene.add_sky()
        if game.outcome == "lost":
            _draw_wreck(scene, x, game.seconds_since_end, time)
        else:
            _draw_ride(scene, game, x, time)
        scene.add_shadow((x, 0.2, 0), 1.1)
        scene.add_point_light((x, 1.5, -2.5), 5)
        _draw_kegs(scene, game, distance, time)
        if (z := distance - SPEED * game.metadata.beats) > -SPEED * (VISIBLE_BEATS + 2):
            scene.add_mesh(MODEL["finish"], (0, 0, z - 2.5))
        for n in range(5):
            stretch = int(distance // STRETCH) + n
            position = (0, 0, distance - STRETCH * stretch + 4)
            scene.add_mesh(MODEL["tunnel"], position, scale=((-1) ** stretch, 1, 1))
            if stretch % 2:
                figures.add_bat(
                    scene, (5 * (-1) ** (stretch // 2), 3.6, position[2] - 3), time + stretch, scale=0.6
                )


def _draw_kegs(scene: Scene, game: SwitchGame, distance: float, time: float) -> None:
    for n, row in enumerate(game.rows):
        z = distance - SPEED * row.beat - _NOSE
        # A keg that has been passed ducks, so that it never hides the cart.
        size = marks.ease_out(z + _NOSE + SPEED * VISIBLE_BEATS, 2) * marks.ease_out(2.6 - z, 3.5)
        for lane in row.blocked if size else ():
            if game.outcome == "lost" and (n, lane) == (game.passed, game.lane):
                continue
            keg = scene.create_child(
                (GAUGE * lane, 0.15, z), roll=4 * sin(time * 12 + n), scale=size, outline=True
            )
            keg.add_mesh(MODEL["keg"])
            figures.add_face(keg.create_child((0, 1.02, 0.86), scale=1.5), "fierce", "grit", (0, 0, 0))
            keg.add_mesh(PROPS["spark"], (0.3, 2.15, 0), roll=time * 400, scale=0.8, outline=False)
            if n == game.passed and not game.outcome:
                for step in (1.7, 2.8):
                    scene.add_mesh(MODEL["warning"], (GAUGE * lane, 0.3, z + step))


def _draw_ride(scene: Scene, game: SwitchGame, x: float, time: float) -> None:
    direction = game.lane - game.hopped_from
    air = marks.sine_pulse(game.hop_progress, 1)
    scrape = sum(marks.sine_pulse(age, 0.2) for _, age in game.get_recent_cues("scrape", 0.2))
    cart = scene.create_child(
        (x, 0.2 + 0.5 * air + 1.5 * marks.sine_pulse(game.seconds_since_end, 0.6), 0),
        yaw=540 * marks.ease_out(game.seconds_since_end, 0.6),
        roll=-14 * (direction * air + game.lane * scrape) + 1.5 * sin(time * 23),
        outline=True,
    )
    cart.add_mesh(MODEL["cart"])
    if game.outcome:
        figures.add_hero(cart, (0, 0.9, 0), "cheer", game.seconds_since_end, yaw=180)
        _draw_gems(scene.create_child((x, 1.5, -0.5), outline=True), game.seconds_since_end - 0.3)
        effects.add_confetti(scene, (x, 6.5, 0), game.seconds_since_end, fall_height=6.5)
        return
    arm = (0, 70 + 60 * air + 10 * sin(time * 15))
    current_stance = Stance("wide", "gasp", arm, arm, sway=-18 * direction * air, wind=1)
    figures.add_hero(cart, (0, 0.72, 0), current_stance, time, yaw=180 - 70 * direction * air, scale=0.8)
    for side in (-1, 1):
        for n in range(3 * (game.beat > 0)):
            age = (time * 4 + n / 3) % 1
            position = (side * (0.8 + 0.6 * age), 0.1 + 0.5 * marks.sine_pulse(age, 1), 0.7 + 1.2 * age)
            cart.add_mesh(PROPS["spark"], position, scale=(0.4 + scrape) * (1 - age), outline=False)
        if game.beat < 1 and game.lane + side in LANES:
            position = (x + side * (1.7 + 0.1 * sin(time * 6)), 1, 0)
            scene.add_mesh(MODEL["way"], position, roll=90 - 90 * side, scale=1 - game.beat**3, outline=True)


def _draw_gems(source: TransformNode, age: float) -> None:
    for n in range(10):
        if (flight_seconds := age - n * 0.08) > 0:
            flight_seconds %= 0.9
            position = (
                4 * cos(n * effects.GOLDEN_ANGLE) * flight_seconds,
                9 * flight_seconds - 12 * flight_seconds**2,
                0,
            )
            color = (palette.SKY, palette.ORCHID, palette.LIME)[n % 3]
            source.add_mesh(MODEL["gem"], position, roll=flight_seconds * 400, color=color)


def _draw_wreck(scene: Scene, x: float, age: float, time: float) -> None:
    flight = marks.ease_out(age, 0.5)
    position = (
        x - (2.5 if x > 0 else -2.5) * flight,
        0.2 + 1.3 * flight + 2.5 * marks.sine_pulse(age, 0.5),
        0,
    )
    scene.add_mesh(MODEL["cart"], position, yaw=35 * flight, roll=172 * flight, outline=True)
    feet = (x, 0.2 + 1.4 * marks.sine_pulse(age, 0.4), 0.6)
    current_stance = get_stance("sooty", age)._replace(
        stretch=1 - 0.25 * marks.sine_pulse(age - 0.6, 0.2), stars=age > 0.6
    )
    hero = figures.add_hero(scene, feet, current_stance, time, yaw=180 * (1 - flight), scale=1.2)
    drop = 5 * (1 - min(age / 0.6, 1) ** 2)
    hat = scene.create_child(
        hero.head.to_scene_space((0, 1.1 + drop, 0.1)), roll=14 * sin(age * 9), pitch=28, outline=True
    )
    hat.add_mesh(MODEL["wheel"], yaw=age * 300)
    for size, color, z in ((3.4, palette.FLAME, -1.2), (2.2, palette.LEMON, -0.6)):
        effects.add_puff(scene, (x, 1.5, z), age, size, color)
    effects.add_spark_burst(scene, (x, 1.5, 1), age, 2.4)
    effects.add_flame(scene, (x + 1, 0.2, -1), time, 1.5 * flight)
