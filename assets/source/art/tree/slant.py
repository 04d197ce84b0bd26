"""Shapes on the diagonal, for things that are held with the grip at the lower left.

`ALONG` runs to the upper right and `ASIDE` to the lower right, both from the middle, in steps of one
diagonal of pixels. A picture has room wherever their sizes add up to 21 or less.
"""

import numpy as np

from source.art.menus.shapes import create_polygon_mask
from source.art.pixels import Field, Mask, Picture, create_blank_picture, fill_mask, paste_picture, shade_mask
from source.art.shop.kit import CELL, KEY, stack_pictures

YS, XS = np.indices(CELL).astype(float)
ALONG, ASIDE = XS - YS, XS + YS - 23


def create_shape_mask(*points: tuple[float, float]) -> Mask:
    return create_polygon_mask(
        CELL,
        [
            (12 + (along + lateral_offset) / 2, 12 + (lateral_offset - along) / 2)
            for along, lateral_offset in points
        ],
    )


def create_range_mask(field: Field, low: float, high: float) -> Mask:
    return (field >= low) & (field <= high)


def draw_bands(mask: Mask, field: Field, tones: str) -> Picture:
    """Fill `mask` with one tone for each integer step of `field`, starting at 0."""
    picture = create_blank_picture(*CELL)
    for step, tone in enumerate(tones):
        fill_mask(picture, mask & (np.clip(np.floor(field), 0, len(tones) - 1) == step), KEY[tone])
    return picture


def draw_rod(start: float, end: float, tones: str, lateral_offset: int = 0) -> Picture:
    """As thick as it has tones, the first on the lit side."""
    across = ASIDE - lateral_offset + len(tones) // 2
    return draw_bands(
        create_range_mask(ALONG, start, end) & create_range_mask(across, 0, len(tones) - 1), across, tones
    )


def draw_ball(x: float, y: float, radius: float, tones: str) -> Picture:
    across, down = (XS + 0.5 - x) / radius, (YS + 0.5 - y) / radius
    picture, dark = create_blank_picture(*CELL), np.hypot(across + 0.38, down + 0.42) / 1.4
    shade_mask(picture, np.hypot(across, down) <= 1, dark, [KEY[tone] for tone in tones])
    return picture


def join_pictures(*parts: Picture) -> Picture:
    """Merge the parts into one picture, with no outlines between them."""
    picture = create_blank_picture(*CELL)
    for part in parts:
        paste_picture(picture, part, 0, 0)
    return picture


def layer_pictures(*parts: Picture) -> Picture:
    return stack_pictures(*((part, 0, 0) for part in parts))


def draw_grip(start: int, end: int, light: str = "FRV", dark: str = "RVb") -> Picture:
    """A wrapped handle."""
    return join_pictures(
        draw_rod(start, end, light), *(draw_rod(at, at + 1, dark) for at in range(start + 2, end, 4))
    )
