"""The moat, seen from the bank. The hero is afloat in a washtub, for as long as he does well."""

from math import atan2, cos, degrees, sin

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.graphics.characters import figures
from orbkeeper.graphics.characters.poses import Pose
from orbkeeper.graphics.scene3d import effects
from orbkeeper.graphics.scene3d.lighting import DAY
from orbkeeper.graphics.scene3d.models import Model
from orbkeeper.graphics.scene3d.scene import PROPS, Scene, TransformNode
from orbkeeper.modes.trials.games.find.rules import HATS, HATS_BEAT, FindGame
from orbkeeper.modes.trials.view import marks
from orbkeeper.simulation.camera import Camera
from orbkeeper.ui import theme
from orbkeeper.ui.overlay import Overlay

MODEL = Model("trials/find")
CAMERA = Camera.from_orbit((0, 0, 0), 40, pitch=28, fov=13)
HAT_COLORS = (palette.LEMON, palette.ORCHID, palette.RED, palette.LIME, palette.PINK, palette.FLAME)
TUB = CAMERA.unproject_to_ground(104, 318)
POSTER = CAMERA.unproject_to_wall(88, 108, 4)


def draw(canvas: Canvas, game: FindGame, time: float) -> None:
    with canvas.draw_scene3d(CAMERA, DAY) as scene:
        for n in range(len(game.ducks)):
            _draw_swimmer(scene, game, n, time)
        _draw_poster(scene, game, time)
        _draw_hero(scene, game, time)
        for cue, age in game.get_recent_cues("ripple", 0.4):
            scene.add_mesh(MODEL["ripple"], CAMERA.unproject_to_ground(cue.x, cue.y), scale=0.2 + 2 * age)
        if game.is_soaked and not game.outcome:
            # A blot of water rides on the pointer, and shrinks until it can pick again.
            remaining_fraction = (game.dry_at - game.beat) / game.parameters["soaking"]
            blot = CAMERA.unproject_to_wall(*game.input[:2], 9)
            scene.add_mesh(
                MODEL["blot"],
                blot,
                pitch=-28,
                roll=time * 30,
                scale=0.2 + 0.8 * remaining_fraction,
                outline=True,
            )
        scene.add_mesh(MODEL["glints"], (0.2 * sin(time), 0, 0))
        scene.add_mesh(MODEL["set"])


def draw_labels(ui: Overlay, game: FindGame) -> None:
    text = "Fastest" if game.poster is None else "My twin"
    ui.draw_text(text, 88, 168, theme.LARGE_NUMBER, palette.BARK, align="centre", width=96, shadow=False)


def _draw_duck(body: TransformNode, yaw: float, hat: int, color_index: int, size: float = 1) -> None:
    """The hat always faces the viewer, to keep its shape."""
    turned = body.create_child(yaw=yaw)
    turned.add_mesh(MODEL["duck"])
    if size:
        head = turned.create_child((0, 0.98, 0.25), yaw=-yaw, pitch=-12, scale=size)
        head.add_mesh(MODEL[HATS[hat]], color=HAT_COLORS[color_index], only=palette.RED)


def _draw_swimmer(scene: Scene, game: FindGame, n: int, time: float) -> None:
    duck = game.ducks[n]
    beat = min(game.beat, game.ended_at)
    x, y = duck.get_position(beat)
    node = scene.create_child(CAMERA.unproject_to_ground(x, y + 22))
    angle = duck.get_angle(beat)
    node.add_mesh(MODEL["ripple"], scale=0.7 + 0.06 * sin(time * 5 + n), color=palette.SKY)
    is_target = bool(game.outcome) and n == game.target_index
    if n in game.wrong_picks or (game.seconds_since_end > 0.1 and not is_target):
        node.add_mesh(MODEL["tail"], roll=12 * sin(time * 8 + n), outline=True)
        if n in game.wrong_picks:
            marks.draw_cross(node, (0, 1, 0.6), 0.7)
        return
    yaw = 25 if is_target else degrees(atan2(-sin(angle) * duck.angular_speed, 0.7 * abs(duck.angular_speed)))
    grown = (
        1 + 0.7 * marks.get_pop_scale(game.seconds_since_end) * is_target + 0.18 * (n == game.hovered_index)
    )
    leap = (
        0.5 * marks.sine_pulse(game.get_seconds_since(HATS_BEAT), 0.25)
        + 0.4 * abs(sin(game.seconds_since_end * 8)) * is_target
    )
    body = node.create_child((0, leap, 0), roll=4 * sin(time * 4 + n), scale=0.92 * grown, outline=True)
    _draw_duck(body, yaw, duck.hat, duck.color_index, marks.get_pop_scale(game.get_seconds_since(HATS_BEAT)))
    if n == game.hovered_index:
        node.add_mesh(MODEL["ripple"], (0, 0.02, 0), scale=(0.95, 3, 0.95), color=palette.LEMON)
    if is_target and game.outcome == "won":
        effects.add_spark_burst(node, (0, 1.2, 1), game.seconds_since_end, 1.4)
        for side in (-1, 1):
            node.add_mesh(
                PROPS["heart"],
                (side * 1.2, 1 + marks.ease_out(game.seconds_since_end, 0.6), 1),
                scale=0.8,
                outline=True,
            )
    elif is_target:
        marks.draw_arrow(
            node.create_child((-0.9, 1, 1), roll=90),
            (0, 0, 0),
            time,
            marks.get_pop_scale(game.seconds_since_end),
        )
    elif abs(duck.angular_speed) > 2 and game.beat > HATS_BEAT:
        for trail_index in (1, 2, 3):
            x, y = duck.get_position(beat - 0.12 * trail_index - 0.1)
            scene.add_mesh(
                PROPS["puff"],
                CAMERA.unproject_to_ground(x, y + 20),
                scale=0.65 - 0.14 * trail_index,
                color=palette.ICE,
            )


def _draw_poster(scene: Scene, game: FindGame, time: float) -> None:
    board = scene.create_child(POSTER, pitch=-20, outline=True)
    board.add_mesh(MODEL["poster"])
    if game.poster is None:
        runner = board.create_child(
            (0.2, -0.35 + 0.05 * sin(time * 18), 0.4), roll=-12, scale=(1.05, 1.05, 0.4)
        )
        runner.add_mesh(MODEL["duck"], yaw=75)
        for n in range(3):
            x, y = -0.75 + 0.12 * cos(time * 12 + n * 2), 0.75 - 0.4 * n
            marks.draw_bar(board, (x - 0.25, y, 0.2), (x + 0.5 - 0.2 * n, y, 0.2), 0.1, palette.RED)
    else:
        portrait = board.create_child((0, -0.85, 0.4), scale=(1.25, 1.25, 0.5)).create_child(pitch=12)
        _draw_duck(portrait, 35, game.poster, game.poster)


def _draw_hero(scene: Scene, game: FindGame, time: float) -> None:
    sunk = marks.ease_out(game.seconds_since_end - 0.2, 0.5) if game.outcome == "lost" else 0
    tub = scene.create_child(TUB, roll=3 * sin(time * 2.5), outline=True).create_child((0, -1.05 * sunk, 0))
    tub.add_mesh(MODEL["tub"])
    pose: Pose = "cheer" if game.outcome == "won" else "flinch" if game.outcome or game.is_soaked else "idle"
    hero = figures.add_hero(tub, (0, 0.15, 0), pose, time, yaw=25, pitch=-12, scale=1.05)
    scene.add_mesh(MODEL["ripple"], TUB, scale=1.2 + 0.06 * sin(time * 4))
    if game.outcome == "lost":
        fall = 1 - min(game.seconds_since_end / 0.2, 1)
        hero.head.add_mesh(MODEL["duck"], (0, 0.95 + 4 * fall, 0), yaw=20, scale=0.9)
        effects.add_puff(scene, (TUB[0], 0.3, TUB[2] + 1), game.seconds_since_end - 0.2, 1.6, palette.ICE)
    for _, age in game.get_recent_cues("wrong", effects.PUFF_SECONDS):
        effects.add_puff(hero.head, (0, 0.4, 0.7), age, 1, palette.SKY)
