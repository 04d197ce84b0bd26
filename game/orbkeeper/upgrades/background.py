"""The Nebulite grotto behind the tree."""

import math

import numpy as np

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import HEIGHT, WIDTH, Canvas, FloatArray
from orbkeeper.graphics.sprites import SpriteSheet
from orbkeeper.upgrades.layout import Camera

# Each layer exceeds the screen by this many pixels on every side, and scrolls by its factor of that.
_PARALLAX_MARGIN = 12
_LAYERS = ((SpriteSheet("tree/ui/grotto"), 0.35), (SpriteSheet("tree/ui/grotto-front"), 1.0))
_MOTH = SpriteSheet("tree/ui/moth", 4)
_MOTES = np.random.default_rng(6).random((70, 4))
_MOTE_COLORS = np.array([palette.ORCHID, palette.PINK, palette.VIOLET, palette.SKY] * 18)[:70] / 255


def draw_background(canvas: Canvas, camera: Camera, time: float) -> None:
    """Fill the camera's viewport, at any aspect ratio."""
    draw_rock(canvas, camera)
    draw_motes_and_moths(canvas, camera, time)


def _get_viewport(camera: Camera) -> tuple[FloatArray, FloatArray, float]:
    """Return the viewport's corner and size, and the scale at which the background covers it."""
    scale = max(camera.width / WIDTH, camera.height / HEIGHT, 0.01)
    return np.array([camera.left, camera.top]), np.array([camera.width, camera.height]), scale


def draw_rock(canvas: Canvas, camera: Camera) -> None:
    corner, size, scale = _get_viewport(camera)
    parallax_offset = np.tanh(np.array([camera.x, camera.y - 4]) / 8) * _PARALLAX_MARGIN
    for sheet, parallax_factor in _LAYERS:
        u, v, w, h = canvas.get_frame_region(sheet)
        texels_per_pixel = np.array([w / (WIDTH + 2 * _PARALLAX_MARGIN), h / (HEIGHT + 2 * _PARALLAX_MARGIN)])
        source_size = size / scale * texels_per_pixel
        source_corner = np.rint(
            (u + w / 2, v + h / 2) + parallax_offset * parallax_factor * texels_per_pixel - source_size / 2
        )
        position = corner + canvas.origin
        canvas.quads.add(
            (*position, camera.width, 0, 0, camera.height, *source_corner, *source_size, 1, 1, 1, 1, 0)
        )


def draw_motes_and_moths(canvas: Canvas, camera: Camera, time: float) -> None:
    corner, size, scale = _get_viewport(camera)
    start_x, start_y, speed, phase = _MOTES.T
    heights = (start_y + time * (0.008 + 0.02 * speed)) % 1
    positions = np.column_stack(
        [0.02 + 0.96 * start_x + 0.012 * np.sin(time * 0.6 + phase * 20), 1 - heights]
    )
    alphas = (np.sin(heights * np.pi) * (0.45 + 0.3 * np.sin(time * 2 + phase * 40)))[:, None]
    sizes = np.ceil((1 + (speed > 0.75)) * scale)
    canvas.draw_dots(corner + positions * size, sizes, np.hstack([_MOTE_COLORS * alphas, alphas]))
    for index, (x, y) in enumerate(((0.14, 0.44), (0.24, 0.84), (0.88, 0.4))):
        angle = time * 0.35 + index * 2
        position = corner + size * (x + 0.07 * math.sin(angle), y + 0.03 * math.sin(angle * 2.7))
        canvas.draw_sprite(
            _MOTH,
            position[0],
            position[1],
            time * 8 + index,
            flip=math.cos(angle) < 0,
            scale=scale,
            alpha=0.8,
        )
