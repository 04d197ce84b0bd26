"""Shaded solids, from which the larger sprites are put together."""

import numpy as np

from source.art.defenders.paint import (
    Point,
    create_coordinate_grids,
    create_stroke_mask,
    fill_by_key,
    parse_pixel_art,
    shade_by_keys,
    shift_mask,
    stamp_picture,
)
from source.art.pixels import Picture, add_outline, create_blank_picture, paste_picture


def draw_lump(
    picture: Picture, x: float, y: float, across: float, down: float, letters: str, square: float = 2.0
) -> None:
    """An outlined ball, lit from the upper left. A higher `square` makes it more of a block."""
    height, width = picture.shape[:2]
    part, (dx, dy) = create_blank_picture(width, height), create_coordinate_grids(width, height, x, y)
    dx, dy = dx / across, dy / down
    light = 1.0 - np.hypot(dx + 0.4, dy + 0.5) * 0.58
    shade_by_keys(part, np.abs(dx) ** square + np.abs(dy) ** square < 1, light, letters)
    stamp_picture(picture, part, 0, 0)


def draw_rod(picture: Picture, points: list[Point], width: int, letters: str) -> None:
    """An outlined stroke. `letters` are its shaded and its lit side."""
    part = create_blank_picture(picture.shape[1], picture.shape[0])
    mask = create_stroke_mask(part, points, width)
    fill_by_key(part, mask, letters[0])
    fill_by_key(part, mask & ~(shift_mask(mask, 1, 0) & shift_mask(mask, 0, 1)), letters[1])
    stamp_picture(picture, part, 0, 0)


def trim_picture(picture: Picture) -> Picture:
    ys, xs = np.nonzero(picture[..., 3])
    return picture[ys.min() : ys.max() + 1, xs.min() : xs.max() + 1]


def centre_picture(part: Picture, side: int) -> Picture:
    frame = create_blank_picture(side, side)
    paste_picture(frame, part, (side - part.shape[1]) // 2, (side - part.shape[0]) // 2)
    return frame


def draw_badge(text: str, side: int, swap: str = "") -> Picture:
    """A typed grid, outlined, in the middle of a square frame."""
    return add_outline(centre_picture(parse_pixel_art(text, swap), side))
