"""The library. Whoever ends up without the wand ends up a frog."""

from math import cos, sin

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.graphics.characters import figures
from orbkeeper.graphics.characters.poses import Stance, get_stance
from orbkeeper.graphics.scene3d import effects
from orbkeeper.graphics.scene3d.lighting import TORCHLIT
from orbkeeper.graphics.scene3d.models import Model
from orbkeeper.graphics.scene3d.scene import PROPS, Scene
from orbkeeper.modes.trials.games.grab.rules import (
    CLOSING_BEATS,
    GLOVES_Y,
    HANG_Y,
    LANE_X,
    TEASE_DISTANCE,
    GrabGame,
)
from orbkeeper.modes.trials.view import marks
from orbkeeper.simulation.camera import PIXELS_PER_UNIT, WALL_CAMERA, Point, unproject_pixel

MODEL = Model("trials/grab")
HERO = unproject_pixel(LANE_X, 332, -1.3)
WITCH = unproject_pixel(LANE_X - 56, 172, -0.3)
# Seconds into the gag at which the spell lands.
_SPELL_SECONDS = 0.3


def draw(canvas: Canvas, game: GrabGame, time: float) -> None:
    with canvas.draw_scene3d(WALL_CAMERA, TORCHLIT) as scene:
        raised = marks.ease_out(game.seconds_since_end - 0.1, 0.15) if game.outcome == "won" else 0
        _draw_wand(scene, game, time, raised)
        if game.outcome == "lost" and game.seconds_since_end > _SPELL_SECONDS:
            _draw_frog_hero(scene, game.seconds_since_end - _SPELL_SECONDS, time)
        else:
            _draw_hero(scene, game, time, raised)
        _draw_witch(scene, game, time)
        _draw_library(scene, game, time)


def _draw_wand(scene: Scene, game: GrabGame, time: float, raised: float) -> None:
    length = game.parameters["length"] / PIXELS_PER_UNIT
    # A missed wand hurries out of sight, to go off below.
    low = HANG_Y + game.drop_distance + (4_000 * game.seconds_since_end**2 if game.outcome == "lost" else 0)
    foot = marks.lerp_point(unproject_pixel(LANE_X, low), unproject_pixel(LANE_X + 88, 250, -0.1), raised)
    wobble = 0 if game.beat > game.release_beat else game.drop_distance * sin(time * 30)
    wand = scene.create_child(foot, roll=wobble - 14 * raised, outline=True)
    wand.add_mesh(MODEL["wand"], scale=(1, length - 0.4, 1))
    tip = (0, length - 0.35, 0.1)
    wand.add_mesh(PROPS["star"], tip, roll=10 * sin(time * 3), scale=1.05, shade=1)
    for n in range(3):
        angle = time * 3 + n * 2.1
        wand.add_mesh(
            PROPS["spark"], (0.7 * cos(angle), tip[1] + 0.6 * sin(angle), 0), scale=0.3, outline=False
        )
    if game.outcome == "won":
        marks.draw_bolt(
            scene,
            wand.to_scene_space(tip),
            (WITCH[0], WITCH[1] + 1, 1),
            game.seconds_since_end - 0.18,
            palette.LEMON,
        )
        effects.add_spark_burst(scene, unproject_pixel(LANE_X, GLOVES_Y, 0.5), game.seconds_since_end, 1.3)
    elif game.outcome:
        marks.draw_bolt(
            scene,
            unproject_pixel(LANE_X - 30, 380, 1),
            unproject_pixel(LANE_X, 230, 1),
            game.seconds_since_end - 0.2,
            palette.PINK,
        )


def _draw_hero(scene: Scene, game: GrabGame, time: float, raised: float) -> None:
    closure = marks.ease_out(game.beat - game.clapped_at, CLOSING_BEATS / 2)
    current_stance = Stance(
        "wide" if game.drop_distance else "open", "grit", nod=-16, stretch=1 + 0.015 * sin(time * 8)
    )
    if game.outcome:
        current_stance = get_stance("cheer" if game.outcome == "won" else "flinch", game.seconds_since_end)
    hero = figures.add_hero(
        scene, HERO, current_stance._replace(left=(20, 70), right=(20, 70)), time, scale=1.6
    )
    for side, hand in ((-1, hero.left), (1, hero.right)):
        gap = 66 + 3 * sin(time * 8) - 50 * closure
        position = marks.lerp_point(
            unproject_pixel(LANE_X + side * gap, GLOVES_Y, 0.3),
            unproject_pixel(LANE_X + side * 88, 240),
            raised,
        )
        marks.draw_bar(
            scene,
            hand.to_scene_space(),
            (position[0] + side * 0.2, position[1] - 0.6, -0.7),
            0.3,
            palette.BLUE,
        )
        scene.add_mesh(
            MODEL["glove"], position, roll=-side * 14 * (1 - closure), scale=(side, 1, 1), outline=True
        )
    scene.add_shadow(HERO, 1)


def _draw_frog_hero(scene: Scene, age: float, time: float) -> None:
    x, y, z = HERO
    leap = marks.sine_pulse(age % 0.7, 0.35)
    frog = figures.add_frog(scene, (x, y + 0.5 * leap, z), time, 0.4 * leap, scale=2.2)
    frog.add_mesh(MODEL["goggles"], (0, 0.9, 0.2))
    for side in (-1, 1):
        fallen = marks.ease_out(age, 0.25)
        position = (x + side * (0.5 + 1.6 * fallen), y + 1.6 - 1.2 * fallen, 0)
        scene.add_mesh(MODEL["glove"], position, roll=-side * 95 * fallen, scale=(side, 1, 1), outline=True)
    effects.add_puff(scene, (x, y + 1.6, 0.6), age * 1.5, 2.2, palette.PINK)
    scene.add_shadow(HERO, 1.2)


def _draw_witch(scene: Scene, game: GrabGame, time: float) -> None:
    x, y, z = WITCH
    seat: Point = (x, y + 0.04 * sin(time * 3), z)
    scene.add_mesh(PROPS["broom"], (x, seat[1] - 0.08, z), yaw=100, scale=(1.6, 1.6, 1.15), outline=True)
    if game.outcome == "won" and game.seconds_since_end > _SPELL_SECONDS:
        frog = figures.add_frog(scene, seat, time, color=palette.ORCHID, yaw=15, scale=1.5)
        hat = frog.create_child(
            (0, 0.8 + 0.8 * (1 - marks.ease_out(game.seconds_since_end - _SPELL_SECONDS, 0.4)), -0.1),
            roll=12,
            scale=0.7,
        )
        hat.add_mesh(figures.WIZARDS["mana"]["hat"])
        hat.add_mesh(figures.WIZARDS["mana"]["tip"], (0, 0.5, 0), roll=70)
        effects.add_puff(scene, (x, y + 1.2, 1), (game.seconds_since_end - _SPELL_SECONDS) * 1.5, 1.8)
        return
    if game.outcome:
        current_stance = get_stance("flinch" if game.outcome == "won" else "laugh", game.seconds_since_end)
    elif game.beat > game.release_beat:
        current_stance = get_stance("cast", time)
    else:
        slip = game.drop_distance / TEASE_DISTANCE
        current_stance = Stance(
            "happy" if slip else "fierce", "laugh" if slip else "smile", right=(0, 100 - 20 * slip)
        )
        current_stance = current_stance._replace(nod=8, droop=10 * sin(time * 3))
    figures.add_wizard(scene, seat, "mana", current_stance, time, staff=False, scale=1.2)


def _draw_library(scene: Scene, game: GrabGame, time: float) -> None:
    startled = marks.ease_out(game.seconds_since_end - 0.2, 0.15)
    reader = figures.add_ghost(
        scene,
        (4.2, 3.4 + 0.6 * startled, -2),
        time,
        "wide" if startled else "shut",
        "gasp" if startled else "smile",
        yaw=-22,
        scale=1.6,
        shade=-1,
    )
    book = reader.create_child(
        (0, -0.5 + 2 * marks.sine_pulse(game.seconds_since_end - 0.2, 0.7), 0.8), pitch=25, scale=0.55
    )
    books = [(book, 30.0)] + [
        (
            scene.create_child((x + sin(time + x), y + 0.3 * cos(time * 2 + x), -3.5), roll=x * 4, scale=0.6),
            flap,
        )
        for x, y, flap in ((1, 4.6, 40 * sin(time * 7)), (7.4, 7, 40 * cos(time * 6)))
    ]
    for spine, flap in books:
        for side in (-1, 1):
            spine.add_mesh(MODEL["cover"], yaw=side * flap, scale=(side, 1, 1))
    effects.add_candle(scene, (6.3, 2, -2.4), time, scale=1.4)
    scene.add_point_light((6.3, 3, -3.5), 4.5)
    scene.add_point_light((HERO[0], 4.2, -2.8), 6)
    scene.add_mesh(MODEL["set"], (0, HERO[1], 0))
