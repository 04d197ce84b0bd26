"""What the shots in the air share: rushing cloud, the hero at the bow, and wizards on brooms."""

from math import atan2, degrees, sin

from orbkeeper.app.story.shot import lerp_point
from orbkeeper.app.time_of_day import TimeOfDay, draw_cloud_bank, draw_sky
from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import WIDTH, Canvas
from orbkeeper.graphics.characters import figures
from orbkeeper.graphics.characters.poses import Stance
from orbkeeper.graphics.palette import Color
from orbkeeper.graphics.scene3d.effects import add_flame, add_spark_burst
from orbkeeper.graphics.scene3d.models import Model
from orbkeeper.graphics.scene3d.scene import PROPS, TransformNode
from orbkeeper.simulation.camera import Point

PARTS = Model("story/props")
# Seconds that a bolt is in the air.
BOLT_FLIGHT_SECONDS = 0.4


def draw_rushing_sky(canvas: Canvas, time_of_day: TimeOfDay, time: float, speed: float) -> None:
    """For a ship that flies left. `speed` is the nearest cloud's, in pixels a second."""
    draw_sky(canvas, time_of_day, time * speed / 7)
    for index in range(9):
        x = (time * speed * (2.5 + index % 3) + index * 233) % (WIDTH + 200) - 100
        canvas.draw_rect(x, 44 + index * 29, speed / 5 + index % 4 * 8, 1, palette.WHITE, 0.4)
    draw_cloud_bank(canvas, time_of_day, 1, 284, time * speed)


def draw_hero_on_deck(deck: TransformNode, pose: Stance, time: float, yaw: float) -> None:
    """The hero on a crate, to be seen over the rail, with the orb close by."""
    deck.add_mesh(PROPS["crate"], (-3.1, 0, 0.5), scale=0.85)
    figures.add_hero(deck, (-3.1, 0.85, 0.6), pose._replace(wind=1), time, yaw=yaw, scale=1.15)
    figures.add_orb(deck, (-4.9, 2.5 + 0.12 * sin(time * 3), 0.9), time, scale=1.1)


def draw_rider(
    scene: TransformNode, position: Point, look: str, pose: Stance, time: float, roll: float = 0
) -> Point:
    """Draw a wizard on a broom, flying left. Return the position of the staff's tip."""
    seat = scene.create_child(position, roll=roll + 4 * sin(time * 3 + position[2]), scale=1.2)
    seat.add_mesh(PROPS["broom"], (0, 0.15, 0), yaw=-80, scale=(2, 2, 1.6), outline=True)
    return figures.add_wizard(seat, (0, 0, 0), look, pose, time, yaw=-48).right.to_scene_space((0, 1.4, 0))


def draw_blaze(ship: TransformNode, time: float, size: float) -> None:
    """On the balloon, and blown back by the wind."""
    for index, position in enumerate(((0.6, 10.6, 2.6), (2.2, 11, 2), (-0.9, 11.6, 1.9))):
        add_flame(ship.create_child(position, roll=-35), (0, 0, 0), time + index, size * (3.6 - 0.7 * index))


def draw_bolt(scene: TransformNode, start: Point, end: Point, age: float, color: Color) -> None:
    """It lands at age 0."""
    if -BOLT_FLIGHT_SECONDS <= age < 0:
        heading = degrees(atan2(start[1] - end[1], start[0] - end[0]))
        position = lerp_point(start, end, 1 + age / BOLT_FLIGHT_SECONDS)
        scene.add_mesh(
            PARTS["bolt"], position, roll=heading, scale=1.3, color=color, only=palette.LEMON, outline=True
        )
    add_spark_burst(scene, start, (age + BOLT_FLIGHT_SECONDS) * 1.6, 0.7, color)
    add_spark_burst(scene, end, age, 1.8, color)
