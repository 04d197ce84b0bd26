"""Draws the tower and the course that is wrapped round it. The camera stays still, and the tower turns."""

from math import cos, degrees, floor, radians, sin

from orbkeeper.graphics import palette
from orbkeeper.graphics.scene3d import effects
from orbkeeper.graphics.scene3d.models import Model
from orbkeeper.graphics.scene3d.scene import PROPS, Scene, TransformNode
from orbkeeper.modes.trials.games.tower_run.course import Hurdle, Ledge
from orbkeeper.modes.trials.games.tower_run.rules import WARNING_BEATS, TowerRunGame
from orbkeeper.modes.trials.view import marks
from orbkeeper.simulation.camera import Point

MODEL = Model("trials/tower_run")
# The path's radius, and how far ahead of the hero the middle of the screen is.
RADIUS = 13.0
LEAD = 1.2
# The wall is made of bays, each so many degrees wide and units high.
_BAY = 22.5
_STOREY = 7
_BAYS = ("window", "ivy", "slit", "banner", "slit")


def create_course_node(
    scene: Scene, game: TowerRunGame, x: float, y: float, radial_offset: float = 0
) -> TransformNode:
    """Return a node at (`x`, `y`) on the course, facing away from the wall."""
    angle = (x - game.focus - LEAD) / RADIUS
    distance = RADIUS + radial_offset
    return scene.create_child(
        (distance * sin(angle), y - game.level, distance * cos(angle) - RADIUS), yaw=degrees(angle)
    )


def draw_course(scene: Scene, game: TowerRunGame, time: float, wand: Point) -> None:
    course = game.course
    for hurdle in course.hurdles:
        if abs(hurdle.x - game.focus) < 15:
            _draw_hurdle(scene, game, hurdle, time)
    if abs(course.heart[0] - game.focus) < 15:
        node = create_course_node(scene, game, *course.heart)
        effects.add_spark_burst(node, (0, 0, 0), game.get_seconds_since(game.healed_at), 1, palette.PINK)
        if game.healed_at > game.beat:
            node.add_mesh(
                PROPS["heart"],
                (0, 0.1 * sin(time * 4), 0),
                yaw=-3 * (course.heart[0] - game.focus),
                scale=1.15,
                outline=True,
                shade=1,
            )
    for index, ledge in enumerate(course.ledges):
        if ledge.left - 17 < game.focus < ledge.left + ledge.width + 14:
            _draw_ledge(scene, game, index, ledge, time, wand)
    if game.focus < 18:
        create_course_node(scene, game, course.ledges[1].left - 2.4, 0, -0.7).add_mesh(
            MODEL["sign"], outline=True
        )


def _draw_hurdle(scene: Scene, game: TowerRunGame, hurdle: Hurdle, time: float) -> None:
    bumped = game.bumped_at.get(hurdle, game.beat)
    age = game.get_seconds_since(bumped)
    x = hurdle.get_x(bumped)
    node = create_course_node(
        scene, game, x + 4 * age, hurdle.y + 0.45 + 7 * age - 14 * age**2, 3 * min(age, 1)
    )
    if hurdle.kind == "barrel":
        node.create_child(roll=-130 * x - 500 * age).add_mesh(MODEL["barrel"], outline=True)
    else:
        node.add_mesh(
            MODEL["hedgehog"],
            roll=-700 * age,
            yaw=20,
            scale=(1.2, 1.2 + 0.06 * sin(time * 8), 1.2),
            outline=True,
        )


def _draw_ledge(scene: Scene, game: TowerRunGame, index: int, ledge: Ledge, time: float, wand: Point) -> None:
    left, _, top = ledge.get_bounds(game.beat)
    if ledge.kind == "stone":
        # In lengths of two, so that it follows the curve.
        for n in range(0, ledge.width, 2):
            width = min(ledge.width - n, 2)
            if -14 < left + n - game.focus < 16:
                create_course_node(scene, game, left + n + width / 2, top).add_mesh(
                    MODEL["stone"], scale=(width / 2, 1, 1)
                )
        return
    middle = create_course_node(scene, game, left + ledge.width / 2, top)
    if ledge.kind == "carpet":
        for n in range(4):
            strip = middle.create_child(
                (n - 1.5, 0.04 * sin(time * 7 - n * 1.5), 0), roll=-3 * cos(time * 7 - n * 1.5)
            )
            strip.add_mesh(
                MODEL["carpet" if n in (1, 2) else "fringe"], scale=(1 if n else -1, 1, 1), outline=True
            )
    elif ledge.kind == "awning":
        deflection = sum(
            0.4 * sin(age * 22) * (1 - age / 0.6) for _, age in game.get_recent_cues("bounce", 0.6)
        )
        for n in range(0, ledge.width, 2):
            create_course_node(scene, game, left + n + 1, top - deflection).add_mesh(
                MODEL["awning"], outline=True
            )
        marks.draw_arrow(middle.create_child((-0.8, 1.7, -0.8), roll=180), (0, 0, 0), time, 1.1)
    else:
        _draw_fragile_ledge(scene, game, index, ledge, middle, wand)


def _draw_fragile_ledge(
    scene: Scene, game: TowerRunGame, index: int, ledge: Ledge, middle: TransformNode, wand: Point
) -> None:
    is_marked = index in game.collapse_beats
    blasted = ledge.kind == "doomed"
    age = game.get_seconds_since(game.collapse_beats.get(index, game.beat))
    if age <= 0:
        shake = 0.05 * sin(game.beat * 30) * is_marked
        middle.add_mesh(
            MODEL["runed" if blasted else "planks"], (shake, 0, 0), roll=shake * 50, outline=not blasted
        )
        if blasted and is_marked:
            size = marks.ease_out(game.beat - game.collapse_beats[index] + WARNING_BEATS, 0.3)
            middle.add_mesh(MODEL["bolt"], (0, 1.2, 0), scale=1.3 * size, outline=True)
    elif age < 0.9:
        for n in range(5):
            position = (
                (n - 2) * (0.4 + age * (2 if blasted else 0.3)),
                blasted * (4 + n % 3) * age - (9 + n % 2 * 3) * age**2 - 0.2,
                0.4,
            )
            color = palette.MIST if blasted else palette.TAN
            middle.add_mesh(
                PROPS["cube"],
                position,
                roll=age * 200 * (2.3 - n),
                scale=(0.4, 0.3, 0.8),
                color=color,
                outline=True,
            )
        if blasted:
            x, y, z = middle.to_scene_space()
            marks.draw_bolt(scene, wand, (wand[0] + 2, 8, wand[2]), age * 1.5, palette.LEMON)
            marks.draw_bolt(scene, (x - 1.5, y + 8, z), (x, y, z), age, palette.LEMON)
            effects.add_spark_burst(middle, (0, 0, 0.6), age, 1.3)


def draw_tower(scene: Scene, game: TowerRunGame, time: float, stormy: bool) -> None:
    turned = degrees((game.focus + LEAD) / RADIUS)
    first = round(turned / _BAY)
    top = game.course.summit + 0.1 - game.level
    tower = scene.create_child((0, top, -RADIUS), yaw=-turned)
    for row in range(floor((-6 - top) / _STOREY), min(floor((7.5 - top) / _STOREY) + 1, 0)):
        for bay in range(first - 3, first + 4):
            tower.add_mesh(MODEL[_BAYS[(bay + 2 * row) % len(_BAYS)]], (0, row * _STOREY, 0), yaw=bay * _BAY)
    if top < 7.5:
        tower.add_mesh(MODEL["crown"])
    sky = scene.create_child((0, -0.3 * game.level, 0))
    for n in range(5):
        x = (n * 15 + 26 * radians(turned) + time * 0.4) % 75 - 37.5
        sky.add_mesh(
            PROPS["cloud"],
            (x, -5 + n * 3.7 % 11, -30 - n),
            scale=2.6,
            color=palette.STONE if stormy else palette.PEACH,
        )
    scene.add_mesh(MODEL["land"], (0, -13 - 0.2 * game.level, -55))
