"""Fire, smoke and spark effects. Each is a function of its age, so a view stores no state for it."""

from math import cos, pi, sin, sqrt

from orbkeeper.graphics import palette
from orbkeeper.graphics.palette import Color
from orbkeeper.graphics.scene3d.scene import PROPS, TransformNode
from orbkeeper.simulation.camera import Point

# In radians. Successive rotations by this angle distribute any number of items evenly.
GOLDEN_ANGLE = 2.39996
PUFF_SECONDS = 0.6
_CONFETTI_COLORS = (palette.GOLD, palette.SKY, palette.PINK, palette.LIME, palette.FLAME, palette.WHITE)


def add_flame(scene: TransformNode, position: Point, time: float, scale: float = 1) -> None:
    phase = time * 11 + position[0] * 3
    height_scale = 1 + 0.12 * sin(phase) + 0.06 * sin(phase * 2.3)
    scene.add_mesh(
        PROPS["flame"],
        position,
        roll=7 * sin(phase * 0.7),
        scale=(scale / height_scale, scale * height_scale, scale),
        outline=False,
    )


def add_torch(scene: TransformNode, position: Point, time: float, light_radius: float = 4) -> None:
    """Add a burning torch, which is also a point light unless `light_radius` is 0."""
    x, y, z = position
    scene.add_mesh(PROPS["torch"], position, outline=True)
    add_flame(scene, (x, y + 0.52, z), time)
    add_torchlight(scene, position, time, light_radius)


def add_torchlight(scene: TransformNode, position: Point, time: float, light_radius: float) -> None:
    x, y, z = position
    scene.add_point_light((x, y + 0.8, z), light_radius * (1 + 0.03 * sin(time * 7 + x)))


def add_candle(
    scene: TransformNode, position: Point, time: float, lit: bool = True, scale: float = 1
) -> None:
    holder = scene.create_child(position, scale=scale)
    holder.add_mesh(PROPS["candle"], shade=0 if lit else -2)
    if lit:
        add_flame(holder, (0, 0.58, 0), time + position[0], 0.6)


def add_puff(
    scene: TransformNode, position: Point, age: float, scale: float = 1, color: Color = palette.WHITE
) -> None:
    if 0 <= age < PUFF_SECONDS:
        progress = age / PUFF_SECONDS
        cloud = scene.create_child(position, scale=scale, outline=False)
        for index in range(6):
            distance = sqrt(progress) * (0.6 + 0.15 * (index % 3))
            offset = (
                distance * cos(index * GOLDEN_ANGLE),
                distance * sin(index * GOLDEN_ANGLE) + progress * 0.4,
                0.05 * index,
            )
            cloud.add_mesh(
                PROPS["puff"],
                offset,
                roll=index * 70 + progress * 60,
                scale=0.9 * (1 - progress**2),
                color=color,
            )


def add_spark_burst(
    scene: TransformNode, position: Point, age: float, scale: float = 1, color: Color = palette.LEMON
) -> None:
    """Sparks that fly out for half a second."""
    if 0 <= age < 0.5:
        progress = age * 2
        centre = scene.create_child(position, scale=scale, outline=False)
        for index in range(9):
            distance = sqrt(progress) * (1.1 + 0.3 * (index % 3))
            offset = (
                distance * cos(index * GOLDEN_ANGLE),
                distance * sin(index * GOLDEN_ANGLE) - 0.4 * progress**2,
                0.3,
            )
            centre.add_mesh(
                PROPS["spark"],
                offset,
                roll=progress * 180,
                scale=0.6 * sin(pi * (0.3 + 0.7 * progress)),
                color=color,
            )


def add_confetti(
    scene: TransformNode, top: Point, age: float, width: float = 14, fall_height: float = 9
) -> None:
    """Falls from a line through `top` for as long as it is drawn."""
    for index in range(36):
        if (fallen := age * (2.6 + index % 4 * 0.4) - index * 0.37 % 1 * fall_height * 0.6) > 0:
            x = top[0] + (index * 0.618 % 1 - 0.5) * width + 0.3 * sin(age * 4 + index)
            position = (x, top[1] - fallen % fall_height, top[2] + index % 3 - 1)
            color = _CONFETTI_COLORS[index % len(_CONFETTI_COLORS)]
            scene.add_mesh(
                PROPS["cube"],
                position,
                yaw=age * 300 + index * 50,
                roll=age * 170 + index * 30,
                scale=(0.2, 0.12, 0.03),
                color=color,
                shade=1,
            )
