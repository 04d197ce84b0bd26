"""Rooftops under a huge moon. The bats come back to be counted, and one carries off a bad counter."""

from dataclasses import replace
from math import sin

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.graphics.characters import figures
from orbkeeper.graphics.characters.poses import get_stance
from orbkeeper.graphics.scene3d import effects
from orbkeeper.graphics.scene3d.lighting import NIGHT
from orbkeeper.graphics.scene3d.models import Model
from orbkeeper.graphics.scene3d.scene import Scene
from orbkeeper.modes.trials.games.count.rules import TILES, CountGame
from orbkeeper.modes.trials.view import marks
from orbkeeper.simulation.camera import WALL_CAMERA, unproject_pixel

MODEL = Model("trials/count")
MOONLIT = replace(
    NIGHT, sky=(palette.NAVY, palette.NAVY, palette.BLUE, palette.BLUE), fog_from=60, fog_to=120
)
HERO = unproject_pixel(590, 252, -2)


def draw(canvas: Canvas, game: CountGame, time: float) -> None:
    with canvas.draw_scene3d(WALL_CAMERA, MOONLIT) as scene:
        scene.add_sky(260)
        for n, flyer in enumerate(game.flyers):
            if screen_position := flyer.get_position(game.beat):
                position = unproject_pixel(*screen_position, 1 if flyer.is_bat else 0)
                if flyer.is_bat:
                    figures.add_bat(
                        scene,
                        position,
                        time + n,
                        yaw=20 * flyer.direction,
                        roll=-8 * flyer.direction,
                        shade=1,
                    )
                else:
                    figures.add_ghost(
                        scene,
                        position,
                        time + n,
                        yaw=25 * flyer.direction,
                        roll=-20 * flyer.direction,
                        scale=0.8,
                    )
        _draw_question(scene, game, time)
        for number in TILES:
            _draw_tile(scene, game, number, time)
        _draw_hero(scene, game, time)
        for n in range(3):
            age = (time * 0.35 + n / 3) % 1
            position = (-8.6 + age, 3.6 + 2 * age, -5)
            scene.add_mesh(MODEL["smoke"], position, scale=0.9 * marks.sine_pulse(age, 1))
        scene.add_mesh(MODEL["set"])


def _draw_question(scene: Scene, game: CountGame, time: float) -> None:
    """A sign that asks for bats, before they fly and after."""
    size = (
        marks.get_pop_scale(game.get_seconds_since(game.asked_at))
        if game.is_question_shown
        else 1 - marks.ease_out(game.beat - 0.3, 0.4)
    )
    if size and not game.outcome:
        sign = scene.create_child(
            unproject_pixel(320, 200, 2), roll=2 * sin(time * 3), scale=size, outline=True
        )
        sign.add_mesh(MODEL["sign"])
        figures.add_bat(sign.create_child((-0.55, -0.1, 0.2), scale=(1, 1, 0.3)), (0, 0, 0), 0.02, shade=1)
        sign.add_mesh(MODEL["query"], (1.15, 0, 0.2), scale=1.3, outline=False)


def _draw_tile(scene: Scene, game: CountGame, number: int, time: float) -> None:
    x, y = TILES[number]
    is_correct = bool(game.outcome) and number == game.bat_count
    is_highlighted = is_correct or number == game.hovered_tile
    is_enabled = (game.is_question_shown and not game.outcome) or number == game.answer or not game.beat
    leap = 8 * marks.sine_pulse(game.get_seconds_since(game.asked_at) - number * 0.02, 0.2)
    tile = scene.create_child(
        unproject_pixel(x, y - leap, 1), scale=1.22 if is_highlighted else 1, outline=True
    )
    tile.add_mesh(
        MODEL["tile"],
        color=palette.LEMON if is_highlighted else palette.SAND if is_enabled else palette.STONE,
        only=palette.SAND,
    )
    tile.add_mesh(MODEL[f"figure-{number}"], (0, 0, 0.15), outline=False)
    if number == game.answer:
        draw_mark = marks.draw_check_mark if is_correct else marks.draw_cross
        draw_mark(tile, (0.4, -0.4, 0.6), 0.7 * marks.get_pop_scale(game.seconds_since_end))
    if game.outcome and number <= game.bat_count:
        landed = marks.ease_out(game.seconds_since_end - 0.03 * number, 0.25)
        figures.add_bat(
            scene,
            unproject_pixel(x, -30 + landed * (286 - 14 * (number % 2)), 1),
            time + number,
            scale=0.7,
            shade=1,
        )
    if is_correct and game.answer == number:
        effects.add_spark_burst(tile, (0, 0, 0.5), game.seconds_since_end, 1.3)


def _draw_hero(scene: Scene, game: CountGame, time: float) -> None:
    x, y, z = HERO
    current_stance = get_stance("idle", time)._replace(nod=-14, left=(30, 110 + 12 * sin(time * 9)))
    if game.outcome == "won":
        current_stance = get_stance("cheer", game.seconds_since_end)
        for n in range(3):
            color = (palette.GOLD, palette.PINK, palette.LIME)[n]
            effects.add_spark_burst(
                scene, (4.5 * n - 4.8, 6 + n % 2, 0), (game.seconds_since_end - 0.15 * n) % 0.8, 1.6, color
            )
    elif game.outcome:
        swoop = marks.ease_out(game.seconds_since_end, 0.25)
        departure = marks.ease_out(game.seconds_since_end - 0.25, 0.9)
        x, y = (
            x - 5.5 * departure - 0.3 * game.seconds_since_end,
            y + 1.9 * departure + 0.1 * sin(time * 15) * departure,
        )
        current_stance = get_stance("fall", game.seconds_since_end)._replace(sway=12 * sin(time * 6))
        figures.add_bat(scene, (x + 3 * (1 - swoop), y + 2.6 + 4 * (1 - swoop), z), time, scale=1.9, shade=1)
    figures.add_hero(scene, (x, y, z), current_stance, time, yaw=-35)
