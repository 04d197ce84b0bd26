"""Pixel pictures as arrays of RGBA rows, top row first."""

from collections.abc import Mapping, Sequence
from textwrap import dedent

import numpy as np
from numpy.typing import NDArray

from orbkeeper.graphics.palette import INK, Color

Picture = NDArray[np.uint8]
Mask = NDArray[np.bool_]
Field = NDArray[np.float64]

_BAYER = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) + 0.5) / 16


def create_blank_picture(width: int, height: int) -> Picture:
    return np.zeros((height, width, 4), np.uint8)


def parse_grid(text: str, key: Mapping[str, Color]) -> Picture:
    """Parse `text` as one character per pixel, with colours from `key`. Dots and spaces are transparent."""
    rows = dedent(text).strip("\n").split("\n")
    picture = create_blank_picture(max(map(len, rows)), len(rows))
    for y, row in enumerate(rows):
        for x, character in enumerate(row):
            if character not in ". ":
                picture[y, x] = (*key[character], 255)
    return picture


def fill_mask(picture: Picture, mask: Mask, color: Color) -> None:
    picture[mask] = (*color, 255)


def shade_mask(
    picture: Picture, mask: Mask, light: Field, ramp: Sequence[Color], dither: float = 0.0
) -> None:
    """Paint `mask` from a ramp, by `light` from 0 to 1. `dither` is how much of each band is blended."""
    ys, xs = np.indices(mask.shape)
    level = light * (len(ramp) - 1) + (_BAYER[ys % 4, xs % 4] - 0.5) * dither
    colors = np.array([(*color, 255) for color in ramp], np.uint8)
    picture[mask] = colors[np.clip(np.rint(level), 0, len(ramp) - 1).astype(int)][mask]


def paste_picture(picture: Picture, part: Picture, x: int, y: int) -> None:
    """Copy the opaque pixels of `part` with its top left corner at x, y, clipped to `picture`."""
    ys, xs = np.nonzero(part[..., 3])
    inside = (xs + x >= 0) & (xs + x < picture.shape[1]) & (ys + y >= 0) & (ys + y < picture.shape[0])
    picture[ys[inside] + y, xs[inside] + x] = part[ys[inside], xs[inside]]


def add_outline(picture: Picture, color: Color = INK) -> Picture:
    """Return a copy of the same size, with a 1-pixel outline around the opaque pixels."""
    opaque = np.pad(picture[..., 3] > 0, 1)
    adjacent = opaque[:-2, 1:-1] | opaque[2:, 1:-1] | opaque[1:-1, :-2] | opaque[1:-1, 2:]
    result = picture.copy()
    fill_mask(result, adjacent & ~opaque[1:-1, 1:-1], color)
    return result


def build_sheet(rows: Sequence[Sequence[Picture]]) -> Picture:
    """Concatenate rows of equally sized frames into a sprite sheet."""
    return np.concatenate([np.concatenate(list(row), axis=1) for row in rows], axis=0)
