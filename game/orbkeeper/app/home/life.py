"""Flags, fires, smoke and creatures, cheap enough to draw by the dozen."""

from math import cos, degrees, pi, sin

from orbkeeper.graphics import palette
from orbkeeper.graphics.palette import Color
from orbkeeper.graphics.scene3d.models import Model
from orbkeeper.graphics.scene3d.scene import TransformNode
from orbkeeper.simulation.camera import Point

LIFE = Model("home/life")


def add_flag(
    scene: TransformNode, position: Point, time: float, color: Color = palette.RED, scale: float = 1
) -> None:
    pole = scene.create_child(position, scale=scale)
    phase = time * 5 + position[0] + position[1]
    pole.add_mesh(LIFE["pole"])
    cloth = pole.create_child((0, 1.95, 0), yaw=20 * sin(phase), roll=5 * cos(phase))
    cloth.add_mesh(LIFE["cloth"], color=color)
    cloth.add_mesh(
        LIFE["tail"], (0.66, 0, 0), yaw=40 * sin(phase - 1.5), roll=12 * cos(phase - 1.5), color=color
    )


def add_fire(scene: TransformNode, position: Point, time: float, scale: float = 1) -> None:
    phase = time * 11 + position[0] * 3
    height_scale = 1 + 0.14 * sin(phase) + 0.07 * sin(phase * 2.3)
    scene.add_mesh(
        LIFE["flame"],
        position,
        roll=8 * sin(phase * 0.7),
        scale=(scale / height_scale, scale * height_scale, scale),
    )


def add_smoke(
    scene: TransformNode, position: Point, time: float, color: Color = palette.WHITE, scale: float = 1
) -> None:
    column = scene.create_child(position, scale=scale, outline=False)
    for index in range(4):
        age = (time * 0.28 + index / 4) % 1
        offset = (1.6 * age**2 + 0.2 * sin(age * 7 + index), 4.2 * age, 0)
        column.add_mesh(
            LIFE["puff"], offset, roll=index * 50, scale=1.3 * sin(pi * age**0.8), color=color, alpha=0.75
        )


def add_orb(scene: TransformNode, position: Point, time: float, scale: float = 1) -> Point:
    """Return the orb's current position in scene space."""
    bobbed_position = (position[0], position[1] + 0.15 * sin(time * 2.2), position[2])
    scene.add_mesh(LIFE["orb"], bobbed_position, roll=14 * sin(time * 2), scale=scale, outline=True)
    return scene.to_scene_space(bobbed_position)


def add_goat(scene: TransformNode, position: Point, time: float) -> None:
    """Grazes, looks up, and now and then hops."""
    cycle_time = time % 7
    body = scene.create_child(
        (
            position[0],
            position[1] + (0.5 * abs(sin(cycle_time * 2 * pi)) if cycle_time > 6 else 0),
            position[2],
        ),
        yaw=-15,
        outline=True,
    )
    body.add_mesh(LIFE["goat"])
    bow_fraction = min(max(2 * sin(cycle_time / 4 * pi), 0), 1)
    body.add_mesh(
        LIFE["goat-head"], (0.5, 0.95 - 0.35 * bow_fraction, 0), roll=-bow_fraction * (55 + 6 * sin(time * 9))
    )


def add_search_party(scene: TransformNode, centre: Point, time: float, radius: float) -> None:
    """Wizards who circle on brooms."""
    for index, robe_color in enumerate((palette.RED, palette.BLUE)):
        angle = time * 0.55 + index * 2.6
        position = (
            centre[0] + radius * sin(angle),
            centre[1] + 1.6 * index + 0.5 * sin(angle * 2),
            centre[2] + radius * cos(angle),
        )
        scene.add_mesh(
            LIFE["rider"],
            position,
            yaw=degrees(angle) + 90,
            roll=-14,
            color=robe_color,
            only=palette.VIOLET,
            outline=True,
        )
