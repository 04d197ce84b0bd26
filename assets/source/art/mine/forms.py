"""Solid shapes for the mine's sprites, each lit from the upper left and lined where it overlaps another."""

from collections.abc import Sequence

import numpy as np

from source.art.defenders.paint import (
    Point,
    compute_distance_field,
    create_coordinate_grids,
    create_polygon_mask,
    dilate_mask,
    fill_by_key,
    shade_by_keys,
    shift_mask,
)
from source.art.pixels import Field, Mask, Picture


def create_frame_grids(frame: Picture, x: float = 0, y: float = 0) -> tuple[Field, Field]:
    return create_coordinate_grids(frame.shape[1], frame.shape[0], x, y)


def draw_bevel(frame: Picture, mask: Mask, letters: str, line: bool = True, shadow: int = 1) -> None:
    """Paint `mask` in three letters: shadow, body and highlight."""
    if line:
        fill_by_key(frame, dilate_mask(mask), "k")
    fill_by_key(frame, mask, letters[1])
    fill_by_key(frame, mask & ~(shift_mask(mask, -shadow, 0) & shift_mask(mask, 0, -shadow)), letters[0])
    fill_by_key(
        frame,
        mask & ~(shift_mask(mask, 0, 1) & (shift_mask(mask, 1, 0) | ~shift_mask(mask, 0, -1))),
        letters[2],
    )


def draw_slab(frame: Picture, corners: Sequence[Point], letters: str, shadow: int = 1) -> None:
    draw_bevel(frame, create_polygon_mask(frame, corners), letters, shadow=shadow)


def draw_block(frame: Picture, x: float, y: float, width: int, height: int, letters: str) -> None:
    """A box with its corners knocked off, centred on x, y."""
    across, down = (
        np.abs(axis)
        for axis in create_frame_grids(frame, round(x) + width % 2 / 2, round(y) + height % 2 / 2)
    )
    mask = (across < width / 2) & (down < height / 2) & (across + down < (width + height) / 2 - 1.5)
    draw_bevel(frame, mask, letters, shadow=2 if min(width, height) > 6 else 1)


def draw_ball(
    frame: Picture, at: Point, width: float, height: float, letters: str, line: bool = True
) -> Mask:
    x, y = create_frame_grids(frame, *at)
    x, y = x / width, y / height
    mask = np.hypot(x, y) < 1
    if line:
        fill_by_key(frame, dilate_mask(mask), "k")
    shade_by_keys(frame, mask, 1.08 - np.hypot(x + 0.38, y + 0.45) * 0.72, letters)
    return mask


def sample_curve(start: Point, pull: Point, end: Point, steps: int = 12) -> list[Point]:
    shares = np.linspace(0, 1, steps + 1)[:, None]
    points = (1 - shares) ** 2 * start + 2 * shares * (1 - shares) * pull + shares**2 * end
    return [(x, y) for x, y in points]


def create_tube_mask(frame: Picture, path: Sequence[Point], first: float, last: float) -> Mask:
    """Return the mask of pixels along `path`, within a radius interpolated from `first` to `last`."""
    x, y = create_frame_grids(frame)
    mask = np.zeros(x.shape, np.bool_)
    for index, radius in enumerate(np.linspace(first, last, len(path) - 1)):
        mask |= compute_distance_field(x, y, path[index : index + 2]) < radius
    return mask
