"""Masks and shading shared by the logo and the emblems."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw

from orbkeeper.graphics import palette as p
from source.art.pixels import Field, Mask, Picture, create_blank_picture, fill_mask, shade_mask

Point = tuple[float, float]
Size = tuple[int, int]

FINE = 8


def create_polygon_mask(size: Size, points: Sequence[Point]) -> Mask:
    """Return the mask of pixels whose centres are inside.

    Supersampled, because Pillow rounds vertices to whole pixels.
    """
    image = Image.new("1", (size[0] * FINE, size[1] * FINE))
    ImageDraw.Draw(image).polygon([(x * FINE, y * FINE) for x, y in points], fill=1)
    return np.array(image)[FINE // 2 :: FINE, FINE // 2 :: FINE]


def create_oval_mask(size: Size, x: float, y: float, rx: float, ry: float, power: float = 2) -> Mask:
    ys, xs = np.indices(size[::-1]) + 0.5
    mask: Mask = abs((xs - x) / rx) ** power + abs((ys - y) / ry) ** power <= 1
    return mask


def create_star_mask(size: Size, x: float, y: float, outer: float, inner: float, points: int = 5) -> Mask:
    turns = np.arange(points * 2) * np.pi / points
    reach = [outer, inner] * points
    return create_polygon_mask(
        size, [(x + r * np.sin(t), y - r * np.cos(t)) for r, t in zip(reach, turns, strict=True)]
    )


def shift_mask(mask: Mask, dx: int, dy: int) -> Mask:
    margin = max(abs(dx), abs(dy))
    height, width = mask.shape
    return np.pad(mask, margin)[margin - dy : margin - dy + height, margin - dx : margin - dx + width]


def dilate_mask(mask: Mask) -> Mask:
    return (
        mask
        | shift_mask(mask, 1, 0)
        | shift_mask(mask, -1, 0)
        | shift_mask(mask, 0, 1)
        | shift_mask(mask, 0, -1)
    )


def emboss_mask(picture: Picture, mask: Mask, light: p.Color, body: p.Color, dark: p.Color) -> None:
    fill_mask(picture, mask, body)
    fill_mask(picture, mask & ~(shift_mask(mask, -1, 0) & shift_mask(mask, 0, -1)), dark)
    fill_mask(picture, mask & ~(shift_mask(mask, 1, 0) & shift_mask(mask, 0, 1)), light)


def draw_orb(diameter: int) -> Picture:
    """A glass ball with mana swirling round a bright core."""
    size, radius = (diameter, diameter), diameter / 2
    ys, xs = (np.indices(size) + 0.5 - radius) / radius
    far, turn = np.hypot(xs, ys), np.arctan2(ys, xs)
    swirl = np.sin(2 * turn + 7.5 * far + 1)
    light: Field = 1.04 - 0.88 * far + 0.16 * swirl * np.minimum(1, far * 3) - 0.07 * (xs + ys)
    picture = create_blank_picture(*size)
    shade_mask(picture, far <= 1, light, [p.NAVY, p.BLUE, p.SKY, p.ICE, p.WHITE], 0.2)
    fill_mask(picture, (far <= 1) & (far > 1 - 1.6 / radius) & (xs + ys > 0.5), p.SKY)
    fill_mask(picture, (abs(far - 0.78) < 0.075) & (abs(turn + 2.25) < 0.42), p.WHITE)
    fill_mask(picture, (abs(far - 0.78) < 0.06) & (abs(turn + 2.95) < 0.09), p.WHITE)
    return picture
