"""Feedback marks that a microgame draws over its scene, and easing functions."""

from contextvars import ContextVar
from math import atan2, cos, degrees, dist, pi, sin

from orbkeeper.graphics import palette
from orbkeeper.graphics.palette import Color
from orbkeeper.graphics.scene3d.scene import PROPS, TransformNode
from orbkeeper.simulation.camera import Point

# The flash strength setting, which `draw_game` sets while a game's view draws.
FLASH_STRENGTH = ContextVar("flash", default=1.0)


def get_flash_intensity(seconds: float) -> float:
    """Return the white flash intensity of an object that was hit `seconds` ago."""
    return FLASH_STRENGTH.get() * (0 < seconds < 0.08)


def ease_out(age: float, duration: float) -> float:
    """From 0 to 1, slowing down."""
    return 1 - (1 - min(max(age / duration, 0), 1)) ** 2


def sine_pulse(age: float, duration: float) -> float:
    """Rise from 0 to 1 and back to 0 over `duration`."""
    return sin(pi * age / duration) if 0 < age < duration else 0


def get_pop_scale(age: float) -> float:
    """A size that springs from 0 to 1."""
    return ease_out(age, 0.12) + 0.25 * sine_pulse(age, 0.26)


def lerp_point(start: Point, end: Point, fraction: float) -> Point:
    x, y, z = (a + (b - a) * fraction for a, b in zip(start, end, strict=True))
    return x, y, z


def draw_bar(scene: TransformNode, start: Point, end: Point, width: float, color: Color) -> None:
    """A stroke between two points at about the same depth."""
    slope = degrees(atan2(end[1] - start[1], end[0] - start[0]))
    size = (dist(start[:2], end[:2]) + width, width, width)
    scene.add_mesh(
        PROPS["cube"], lerp_point(start, end, 0.5), roll=slope, scale=size, color=color, outline=True
    )


def draw_cross(scene: TransformNode, position: Point, size: float = 1) -> None:
    if size > 0:
        mark = scene.create_child(position, scale=size)
        for side in (-0.36, 0.36):
            draw_bar(mark, (side, -0.36, 0), (-side, 0.36, 0), 0.24, palette.RED)


def draw_check_mark(scene: TransformNode, position: Point, size: float = 1) -> None:
    if size > 0:
        mark = scene.create_child(position, scale=size)
        for end in ((-0.4, 0, 0), (0.42, 0.36, 0)):
            draw_bar(mark, (-0.12, -0.3, 0), end, 0.22, palette.LIME)


def draw_arrow(scene: TransformNode, position: Point, time: float, size: float = 1) -> None:
    """Draw an arrow that bobs above `position` and points down at it."""
    if size > 0:
        mark = scene.create_child(position, scale=size).create_child((0, 0.15 + 0.15 * abs(sin(time * 6)), 0))
        for end in ((-0.28, 0.28, 0), (0.28, 0.28, 0), (0, 0.62, 0)):
            draw_bar(mark, (0, 0, 0), end, 0.2, palette.LEMON)


def draw_bolt(scene: TransformNode, start: Point, end: Point, age: float, color: Color) -> None:
    """A spell's zigzag, which thins to nothing in 0.4 seconds."""
    if 0 <= age < 0.4:
        last = start
        slope = atan2(end[1] - start[1], end[0] - start[0])
        for n in range(1, 8):
            x, y, z = lerp_point(start, end, n / 7)
            jag = 0.3 * (-1) ** n * (n < 7)
            bend = (x - jag * sin(slope), y + jag * cos(slope), z)
            draw_bar(scene, last, bend, 0.26 * (1 - (age / 0.4) ** 2), color)
            last = bend
