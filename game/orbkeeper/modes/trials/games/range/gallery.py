"""Draws the range's targets, and what is left of them."""

from math import cos, sin

from orbkeeper.graphics import palette
from orbkeeper.graphics.characters import figures
from orbkeeper.graphics.palette import Color
from orbkeeper.graphics.scene3d import effects
from orbkeeper.graphics.scene3d.models import Model
from orbkeeper.graphics.scene3d.scene import PROPS, Scene, TransformNode
from orbkeeper.modes.trials.games.range.rules import CAN_HITS, Hit, RangeGame
from orbkeeper.modes.trials.games.range.targets import RAILS, Target
from orbkeeper.modes.trials.view import marks
from orbkeeper.simulation.camera import PIXELS_PER_UNIT, WALL_CAMERA, unproject_pixel

MODEL = Model("trials/range")
_BALLOONS = (palette.FLAME, palette.SKY, palette.LIME, palette.ORCHID, palette.GOLD)
_SHARDS = {"imp": palette.TAN, "plate": palette.WHITE, "can": palette.SILVER, "fireball": palette.GOLD}
# Beats that a board takes to stand up or lie down.
_FLIP_BEATS = 0.3


def draw_targets(scene: Scene, game: RangeGame, time: float) -> None:
    for target in game.targets:
        node = _create_target_node(scene, game, target, game.beat)
        age = game.beat - target.spawn_beat
        if target.kind == "balloon":
            balloon = node.create_child(roll=7 * sin(time * 3 + target.number))
            balloon.add_mesh(MODEL["balloon"], color=_get_color(target), only=palette.RED)
        elif target.kind == "plate":
            node.add_mesh(MODEL["plate"], pitch=25 * sin(age * 3), roll=age * 200)
        elif target.kind == "can":
            dent = 0.09 * target.hits
            node.create_child(roll=age * target.vx * -3, pitch=20).add_mesh(
                MODEL["can"], scale=(1 + dent / 2, 1 - dent, 1)
            )
        elif target.kind == "fireball":
            ball = node.create_child(scale=marks.ease_out(age, 0.4))
            ball.add_mesh(PROPS["ball"], scale=1.5, color=palette.GOLD, shade=1)
            effects.add_flame(ball.create_child((0, 0, -0.5), roll=-30), (0, -0.9, 0), time, 3.8)
            figures.add_face(ball.create_child(scale=1.6), "fierce", "laugh", (0, 0.1, 0.5))
        else:
            _draw_board(
                node, target, time, 1 - marks.ease_out(min(age, target.expire_beat - game.beat), _FLIP_BEATS)
            )
    for hit in game.hits[-4:]:
        if (age := game.get_seconds_since(hit.beat)) < 0.8:
            _draw_remains(_create_target_node(scene, game, hit.target, hit.beat), hit, age, time)
    for miss, age in game.get_recent_cues("miss", 0.3)[:2]:
        effects.add_puff(scene, unproject_pixel(miss.x, miss.y, 0.5), age * 2, 0.35, palette.MIST)


def _get_color(target: Target) -> Color:
    return _SHARDS.get(target.kind, _BALLOONS[target.number % len(_BALLOONS)])


def _create_target_node(scene: Scene, game: RangeGame, target: Target, beat: float) -> TransformNode:
    """Return a node in which the target has radius 1, whatever its depth."""
    z = (
        (-2.6 if target.y == RAILS[0] else -1.3)
        if target.kind in ("imp", "friend")
        else 1.5
        if target.kind == "fireball"
        else 0.4
    )
    size = game.get_radius(target) / PIXELS_PER_UNIT * (1 - z / WALL_CAMERA.eye[2])
    return scene.create_child(unproject_pixel(*target.get_position(beat), z), scale=size, outline=True)


def _draw_board(node: TransformNode, target: Target, time: float, down: float, hurt: bool = False) -> None:
    board = node.create_child((0, -1.7, 0), pitch=-95 * down).create_child((0, 1.7, 0))
    board.add_mesh(MODEL["stick"])
    if target.kind == "imp":
        board.add_mesh(MODEL["board"])
        figures.add_face(board.create_child(scale=1.9), "fierce", "laugh", (0, 0.08, 0.09))
        return
    figures.add_frog(board, (0, -0.9, 0.2), time, leap=0.6 * hurt, scale=1.9)
    if hurt:
        marks.draw_cross(board, (0, 0, 1.6), 1.6)
    else:
        board.add_mesh(PROPS["heart"], (0, 1.3 + 0.1 * sin(time * 6), 0.3), scale=0.8, color=palette.PINK)


def _draw_remains(node: TransformNode, hit: Hit, age: float, time: float) -> None:
    target = hit.target
    if target.kind == "friend":
        _draw_board(
            node.create_child(roll=12 * sin(age * 30) * (1 - age)),
            target,
            time,
            marks.ease_out(age - 0.55, 0.25),
            True,
        )
        return
    if age < 0.12:
        node.add_mesh(
            PROPS["spark"], (0, 0, 1), roll=20, scale=2 + 14 * age, color=palette.WHITE, outline=False
        )
    if target.kind == "wizard" or (target.kind == "can" and target.hits + 1 < CAN_HITS):
        effects.add_spark_burst(node, (0, 0, 1), age * 1.5, 1.1)
        return
    for n in range(7):
        angle = n * effects.GOLDEN_ANGLE + target.number
        distance = 0.4 + (1.4 + n % 3 * 0.5) * marks.ease_out(age, 0.6)
        position = distance * cos(angle), distance * sin(angle) - 5 * age**2, 0.5
        node.add_mesh(
            MODEL["shard"], position, roll=n * 50 + age * 500, scale=1 - age / 0.8, color=_get_color(target)
        )
