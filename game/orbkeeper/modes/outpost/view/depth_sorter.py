"""Collects sprites in any order and draws them from back to front. Also draws rings and health bars."""

import math
from collections.abc import Hashable
from functools import lru_cache, partial
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas, FloatArray, make_tint
from orbkeeper.graphics.palette import Color
from orbkeeper.graphics.quad_batch import QUAD_FIELD_COUNT
from orbkeeper.graphics.sprites import Pixels, SpriteSheet
from orbkeeper.modes.outpost.field import Area

Point = tuple[float, float]
Tint = tuple[float, float, float, float]
Quad = tuple[float, ...]

NO_TINT: Tint = (1.0, 1.0, 1.0, 1.0)
# A cached image is much faster than dots, but larger rings would fill the atlas.
_MAX_CACHED_RING_RADIUS = 64


class DepthSorter:
    """The sprites of one frame. `depth` is the y of a sprite's base."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self._depths: list[float] = []
        self._quads: list[Quad] = []
        self._batches: list[tuple[FloatArray, NDArray[np.float32]]] = []

    def add(self, depth: float, quad: Quad) -> None:
        self._depths.append(depth)
        self._quads.append(quad)

    def add_many(self, depths: FloatArray, quads: NDArray[np.float32]) -> None:
        self._batches.append((depths, quads))

    def add_sprite(
        self,
        depth: float,
        sheet: SpriteSheet,
        x: float,
        bottom: float,
        column: int = 0,
        row: int = 0,
        color: Tint = NO_TINT,
        flash: float = 0.0,
        flip: bool = False,
    ) -> None:
        """Add a frame with the middle of its lower edge at (`x`, `bottom`)."""
        u, v, w, h = self.canvas.get_frame_region(sheet, column, row)
        left, top = round(x) - w // 2 + self.canvas.origin[0], round(bottom) - h + self.canvas.origin[1]
        self.add(depth, (left, top, w, 0, 0, h, u + w * flip, v, -w if flip else w, h, *color, flash))

    def add_sprites(
        self, sheet: SpriteSheet, table: FloatArray, color: Tint, flashes: FloatArray | float = 0.0
    ) -> None:
        """Like `add_sprite`, for rows of depth, x, bottom, column and row."""
        u, v, w, h = self.canvas.get_frame_region(sheet)
        left, top = self.canvas.origin[0] - w // 2, self.canvas.origin[1] - h
        quads = np.empty((len(table), QUAD_FIELD_COUNT), np.float32)
        quads[:] = left, top, w, 0, 0, h, u, v, w, h, *color, 0
        quads[:, :2] += np.rint(table[:, 1:3])
        quads[:, 6:8] += table[:, 3:5] * (w, h)
        quads[:, 14] = flashes
        self.add_many(table[:, 0], quads)

    def draw(self, hidden: Area | None = None) -> None:
        """What stands within `hidden` is drawn again, faintly, over whatever hides it."""
        singles = np.fromiter(chain.from_iterable(self._quads), np.float32).reshape(-1, QUAD_FIELD_COUNT)
        batches = zip((np.array(self._depths), singles), *self._batches, strict=True)
        depths, quads = map(np.concatenate, batches)
        order = np.argsort(depths, kind="stable")
        depths = depths[order]
        quads = quads[order]
        self.canvas.quads.add_many(quads)
        if hidden:
            left, top, right, bottom = hidden
            row = quads[slice(*np.searchsorted(depths, (top, bottom)))]
            middles = row[:, 0] + row[:, 2] / 2
            faint = row[(middles > left) & (middles < right)]
            faint[:, 10:14] *= 0.7
            self.canvas.quads.add_many(faint)


def create_rotated_quad(
    canvas: Canvas,
    texels: tuple[int, ...],
    position: Point,
    angle: float,
    *,
    pivot: Point = (0.5, 0.5),
    scale: float = 1.0,
    mirror: bool = False,
    color: Tint = NO_TINT,
    flash: float = 0.0,
) -> Quad:
    """Return a frame rotated clockwise about `pivot`, which is in fractions of its size.

    `mirror` flips it vertically.
    """
    cos, sin = math.cos(angle) * scale, math.sin(angle) * scale
    width, height = texels[2], -texels[3] if mirror else texels[3]
    ax, ay, dx, dy = cos * width, sin * width, -sin * height, cos * height
    left = round(position[0]) + canvas.origin[0] - ax * pivot[0] - dx * pivot[1]
    top = round(position[1]) + canvas.origin[1] - ay * pivot[0] - dy * pivot[1]
    return (left, top, ax, ay, dx, dy, *texels[:4], *color, flash)


@lru_cache(maxsize=128)
def _compute_circle_points(radius: int, dash: int) -> FloatArray:
    steps = np.arange(max(round(math.tau * radius), 1))
    angles = (steps[steps // dash % 2 == 0] if dash else steps) * math.tau / len(steps)
    return np.column_stack([np.cos(angles) * radius, np.sin(angles) * radius])


def _create_ring_image(radius: int, dash: int) -> tuple[Pixels, int, int]:
    pixels = np.zeros((2 * radius + 1, 2 * radius + 1, 4), np.uint8)
    xs, ys = np.rint(_compute_circle_points(radius, dash)).astype(int).T + radius
    pixels[ys, xs] = 255
    return pixels, -radius, -radius


def draw_ring(
    canvas: Canvas, position: Point, radius: float, color: Color, alpha: float = 1.0, dash: int = 0
) -> None:
    radius = round(radius)
    shade = make_tint(color, alpha)
    if radius <= _MAX_CACHED_RING_RADIUS:
        canvas.draw_generated_image(
            ("ring", radius, dash), partial(_create_ring_image, radius, dash), *position, rgba=shade
        )
    else:
        canvas.draw_dots(_compute_circle_points(radius, dash) + np.rint(position), 1, shade)


def draw_health_bars(canvas: Canvas, bars: list[tuple[float, float, float]], width: int = 14) -> None:
    """Each item of `bars` is x, y and the remaining health fraction."""
    if not bars:
        return
    table = np.array(bars)
    quads = np.zeros((len(table), 2, QUAD_FIELD_COUNT), np.float32)
    quads[:, 0, :2] = np.rint(table[:, :2]) + canvas.origin - (width // 2, 0)
    quads[:, 1, :2] = quads[:, 0, :2] + 1
    quads[:, 0, 2], quads[:, 1, 2] = width, np.ceil(table[:, 2] * (width - 2))
    quads[:, :, 5], quads[:, :, 6:10] = (3, 1), canvas.get_white_region()[:4]
    quads[:, 0, 10:14] = make_tint(palette.INK)
    quads[:, 1, 10:14] = np.where(table[:, 2:] > 0.35, make_tint(palette.LIME), make_tint(palette.FLAME))
    canvas.quads.add_many(quads)


class Flashes:
    """Tracks each object's last flash, and limits it to under three flashes per second."""

    MIN_INTERVAL_TICKS = 21
    DURATION_TICKS = 5

    def __init__(self) -> None:
        self._start_ticks: dict[Hashable, int] = {}

    def begin(self, key: Hashable, clock: int) -> bool:
        """Start a flash for `key` unless one is too recent. Return whether it started."""
        if key in self._start_ticks:
            return False
        self._start_ticks[key] = clock
        return True

    def step(self, clock: int) -> None:
        self._start_ticks = {
            key: start_tick
            for key, start_tick in self._start_ticks.items()
            if clock - start_tick < self.MIN_INTERVAL_TICKS
        }

    def get_active_keys(self, clock: int) -> set[Hashable]:
        return {
            key for key, start_tick in self._start_ticks.items() if clock - start_tick < self.DURATION_TICKS
        }
