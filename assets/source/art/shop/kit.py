"""Small pictures built up from typed grids and lit shapes, each part with its own outline."""

import numpy as np

from orbkeeper.graphics import palette as p
from source.art.menus import icons
from source.art.menus.shapes import create_star_mask, emboss_mask
from source.art.pixels import (
    Mask,
    Picture,
    add_outline,
    create_blank_picture,
    fill_mask,
    parse_grid,
    paste_picture,
)

KEY = icons.KEY | {
    "n": p.NIGHT, "a": p.SLATE, "p": p.PINE, "m": p.PLUM, "v": p.VIOLET, "o": p.ORCHID, "K": p.PINK,
}  # fmt: skip

CELL = (24, 24)

# A picture or a typed grid, and where its top left corner goes.
Part = tuple[Picture | str, int, int]


def to_picture(part: Picture | str) -> Picture:
    return parse_grid(part, KEY) if isinstance(part, str) else part


def stack_pictures(*parts: Part, size: tuple[int, int] = CELL) -> Picture:
    """Composite parts from back to front.

    Overflow is clipped one pixel early, so that the outline stays closed.
    """
    picture = create_blank_picture(*size)
    for part, x, y in parts:
        layer = create_blank_picture(*size)
        paste_picture(layer[1:-1, 1:-1], to_picture(part), x - 1, y - 1)
        paste_picture(picture, add_outline(layer), 0, 0)
    return picture


def centre_picture(part: Picture | str, size: tuple[int, int] = CELL) -> Picture:
    height, width = to_picture(part).shape[:2]
    return stack_pictures((part, (size[0] - width) // 2, (size[1] - height) // 2), size=size)


def overlay_pictures(picture: Picture, *parts: Part) -> Picture:
    """Return a copy of `picture` with details pasted on it, without outlines."""
    result = picture.copy()
    for part, x, y in parts:
        paste_picture(result, to_picture(part), x, y)
    return result


def apply_lighting(mask: Mask, tones: str) -> Picture:
    """A shape in three tones, given as key letters from light to dark."""
    picture = create_blank_picture(mask.shape[1], mask.shape[0])
    light, body, dark = (KEY[tone] for tone in tones)
    emboss_mask(picture, mask, light, body, dark)
    return picture


def recolor_picture(part: Picture | str, old: str, new: str) -> Picture:
    """Return a copy with each colour in `old` replaced by the one at the same index in `new`."""
    source = to_picture(part)
    result = source.copy()
    for before, after in zip(old, new, strict=True):
        fill_mask(result, (source == (*KEY[before], 255)).all(axis=2), KEY[after])
    return result


def draw_faceted_star(size: tuple[int, int], x: float, y: float, outer: float, inner: float) -> Picture:
    points = create_star_mask(size, x, y, outer, inner)
    ys, xs = np.indices(points.shape) + 0.5
    turn = np.arctan2(xs - x, y - ys) % (2 * np.pi)
    picture = create_blank_picture(*size)
    for facet, tone in enumerate("GLFGFFLGLW"):
        fill_mask(picture, points & (turn // (np.pi / 5) == facet), KEY[tone])
    return picture
