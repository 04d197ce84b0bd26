"""Fireworks, and the puff in which the ship gains a part."""

from math import cos, pi, sin

import numpy as np

from orbkeeper.app.home.life import LIFE
from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas, make_tint
from orbkeeper.graphics.scene3d.effects import GOLDEN_ANGLE, add_spark_burst
from orbkeeper.graphics.scene3d.scene import TransformNode
from orbkeeper.simulation.camera import Point

POOF_SECONDS = 1.2
_ROCKET_COLORS = (palette.RED, palette.GOLD, palette.VIOLET, palette.FLAME)
_RAY_ANGLES = np.linspace(0, 2 * pi, 14, endpoint=False)
_RAYS = np.stack([np.cos(_RAY_ANGLES), np.sin(_RAY_ANGLES)], 1)


def draw_fireworks(canvas: Canvas, x: float, y: float, time: float, scale: float = 1) -> None:
    """Draw fireworks around the pixel x, y."""
    for index, color in enumerate(_ROCKET_COLORS):
        launch_index, age = divmod(time / 2.6 + index / len(_ROCKET_COLORS), 1)
        centre = np.array((x, y)) + scale * np.array(
            (50 * sin(index * GOLDEN_ANGLE + launch_index), 14 * cos(index + launch_index * 2))
        )
        if age < 0.2:
            canvas.draw_rect(centre[0], centre[1] + scale * 250 * (0.2 - age), 1, 4, color)
            continue
        progress = (age - 0.2) / 0.8
        radius = 22 * scale * (1 - (1 - progress) ** 4)
        for radius_fraction, size in ((1, 3), (0.88, 2), (0.78, 2), (0.68, 1), (0.42, 2)):
            sparks = centre + _RAYS * radius * radius_fraction + (0, 9 * scale * progress**2)
            canvas.draw_dots(
                sparks,
                round(size * scale**0.5),
                make_tint(color if radius_fraction > 0.5 else palette.LEMON, min(3 - 3 * progress, 1)),
            )


def draw_poof(scene: TransformNode, position: Point, age: float) -> None:
    """Draw a cloud as large as the ship, centred on `position`."""
    if age >= POOF_SECONDS:
        return
    progress = age / POOF_SECONDS
    cloud = scene.create_child(position)
    for index in range(14):
        distance = (1.5 + index * 0.3) * (0.7 + 0.6 * progress**0.5)
        offset = (
            distance * cos(index * GOLDEN_ANGLE),
            0.75 * distance * sin(index * GOLDEN_ANGLE) + progress,
            3 + index * 0.05,
        )
        cloud.add_mesh(
            LIFE["puff"],
            offset,
            roll=index * 70 + progress * 50,
            scale=4.2 * (1 - progress) ** 1.5,
            color=palette.SILVER,
        )
        if index % 3 == 0:
            add_spark_burst(cloud, (offset[0], offset[1], 4), age - index * 0.055, 1.6)
