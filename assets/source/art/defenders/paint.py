"""Brushes shared by the pictures of Crystal Defenders."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from PIL import Image, ImageDraw

from orbkeeper.graphics import palette
from orbkeeper.graphics.palette import INK, Color
from source.art.pixels import (
    Field,
    Mask,
    Picture,
    add_outline,
    create_blank_picture,
    fill_mask,
    parse_grid,
    paste_picture,
    shade_mask,
)

Point = tuple[float, float]

WIDTH, HEIGHT = 640, 360

_LETTERS = """
    k INK   n NIGHT  d DUSK   s SLATE  t STONE  m MIST  v SILVER  w WHITE
    b BARK  u UMBER  o WOOD   a TAN    e SAND
    x WINE  r RED    f FLAME  g GOLD   l LEMON
    P PINE  F FERN   L LEAF   I LIME
    N NAVY  B BLUE   S SKY    C ICE
    U PLUM  V VIOLET O ORCHID K PINK
    q ROSE  p PEACH
"""
_WORDS = _LETTERS.split()
KEY = {letter: palette.ALL[name] for letter, name in zip(_WORDS[::2], _WORDS[1::2], strict=True)}


def parse_ramp(letters: str) -> list[Color]:
    return [KEY[letter] for letter in letters]


def parse_pixel_art(text: str, swap: str = "") -> Picture:
    """Parse a character grid with KEY. The digits 1, 2, 3... index the letters of `swap`."""
    return parse_grid(text, KEY | {str(index + 1): KEY[letter] for index, letter in enumerate(swap)})


def fill_by_key(picture: Picture, mask: Mask, letter: str) -> None:
    fill_mask(picture, mask, KEY[letter])


def shade_by_keys(picture: Picture, mask: Mask, light: Field, letters: str, dither: float = 0.0) -> None:
    shade_mask(picture, mask, light, parse_ramp(letters), dither)


def draw_pixel(picture: Picture, x: float, y: float, letter: str) -> None:
    paste_picture(picture, parse_pixel_art(letter), int(np.floor(x)), int(np.floor(y)))


def stamp_picture(picture: Picture, part: Picture, x: int, y: int, line: Color = INK) -> None:
    """Paste `part` with an outline, which separates it from what it overlaps."""
    paste_picture(picture, add_outline(np.pad(part, ((1, 1), (1, 1), (0, 0))), line), x - 1, y - 1)


def get_opaque_mask(picture: Picture) -> Mask:
    return picture[..., 3] > 0


def create_coordinate_grids(width: int, height: int, x: float = 0, y: float = 0) -> tuple[Field, Field]:
    """Return the x and y offsets of each pixel's centre from the point x, y."""
    ys, xs = np.indices((height, width), dtype=np.float64)
    return xs + 0.5 - x, ys + 0.5 - y


def create_centred_canvas(size: int) -> tuple[Picture, Field, Field]:
    """Return a transparent square frame, and its coordinate grids relative to the centre."""
    return create_blank_picture(size, size), *create_coordinate_grids(size, size, size / 2, size / 2)


def rotate_coordinates(x: Field, y: Field, bearing: float) -> tuple[Field, Field]:
    """Return the forward and rightward coordinates for an object that faces `bearing`."""
    sine, cosine = np.sin(np.radians(bearing)), np.cos(np.radians(bearing))
    # Rounding keeps the four upright bearings exactly symmetrical.
    return np.round(x * sine - y * cosine, 6), np.round(x * cosine + y * sine, 6)


def create_polygon_mask(like: Picture, points: Sequence[Point]) -> Mask:
    image = Image.new("1", (like.shape[1], like.shape[0]))
    ImageDraw.Draw(image).polygon([(round(x), round(y)) for x, y in points], fill=1)
    return np.array(image, np.bool_)


def create_stroke_mask(like: Picture, points: Sequence[Point], width: int = 1) -> Mask:
    image = Image.new("1", (like.shape[1], like.shape[0]))
    ImageDraw.Draw(image).line([(round(x), round(y)) for x, y in points], fill=1, width=width)
    return np.array(image, np.bool_)


def compute_distance_field(x: Field, y: Field, points: Sequence[Point]) -> Field:
    """Return each pixel's distance from the polyline `points`."""
    nearest = np.full(x.shape, np.inf)
    for (ax, ay), (bx, by) in pairwise(points):
        dx, dy = bx - ax, by - ay
        fraction = np.clip(((x - ax) * dx + (y - ay) * dy) / max(dx * dx + dy * dy, 1e-9), 0, 1)
        nearest = np.minimum(nearest, np.hypot(x - ax - fraction * dx, y - ay - fraction * dy))
    return nearest


def compute_inside_mask(x: Field, y: Field, corners: Sequence[Point]) -> Mask:
    """Return the mask of pixels inside the polygon `corners`. The grids x and y may be rotated."""
    inside = np.zeros(x.shape, np.bool_)
    for (ax, ay), (bx, by) in pairwise([*corners, corners[0]]):
        if ay != by:
            inside ^= ((ay > y) != (by > y)) & (x < ax + (y - ay) * (bx - ax) / (by - ay))
    return inside


def shift_mask(mask: Mask, right: int, down: int) -> Mask:
    reach = max(abs(right), abs(down))
    top, left = reach - down, reach - right
    return np.pad(mask, reach, "edge")[top : top + mask.shape[0], left : left + mask.shape[1]]


def dilate_mask(mask: Mask) -> Mask:
    return (
        mask
        | shift_mask(mask, 1, 0)
        | shift_mask(mask, -1, 0)
        | shift_mask(mask, 0, 1)
        | shift_mask(mask, 0, -1)
    )


def generate_white_noise(a: Field, b: Field | float, seed: int) -> Field:
    """Hash each pair of integers to a deterministic value from 0 to 1."""
    mixed = np.floor(a).astype(np.int64) * 374761393 + np.floor(b).astype(np.int64) * 668265263
    mixed = (mixed + seed * 982451653) & 0xFFFFFFF
    mixed = ((mixed ^ (mixed >> 13)) * 1274126177) & 0xFFFFFFF
    return np.asarray(((mixed ^ (mixed >> 11)) & 0xFFFF) / 0x10000, np.float64)


def generate_noise(x: Field, y: Field, seed: int, octaves: int = 2) -> Field:
    """Return smooth noise from 0 to 1, with a feature size of about one unit."""
    total = np.zeros(x.shape)
    for octave in range(octaves):
        a, b = x * 2**octave, y * 2**octave
        across, down = ((t % 1) ** 2 * (3 - 2 * (t % 1)) for t in (a, b))
        for i, share_x in enumerate((1 - across, across)):
            for j, share_y in enumerate((1 - down, down)):
                total += generate_white_noise(a + i, b + j, seed + octave) * share_x * share_y / 2**octave
    return np.asarray(total / (2 - 2 ** (1 - octaves)), np.float64)


def generate_facets(x: Field, y: Field, seed: int) -> tuple[Field, Field, Field]:
    """Divide the plane into cells about one unit wide.

    Return a value per cell, and each pixel's x and y within its cell.
    """
    best = np.full(x.shape, np.inf)
    found = np.zeros((3, *x.shape))
    for i in (-1, 0, 1):
        for j in (-1, 0, 1):
            a, b = np.floor(x) + i, np.floor(y) + j
            dx, dy = x - a - generate_white_noise(a, b, seed), y - b - generate_white_noise(a, b, seed + 1)
            far = np.abs(dx) + np.abs(dy) * 0.8
            found = np.where(far < best, [generate_white_noise(a, b, seed + 2), dx, dy], found)
            best = np.minimum(best, far)
    return found[0], found[1], found[2]


def recolor(picture: Picture, mask: Mask, before: str, after: str) -> None:
    """Replace each key letter of `before` with that of `after`, which adds light or shadow within the
    palette.
    """
    mask = mask & get_opaque_mask(picture)
    old = picture[mask]
    new = old.copy()
    for first, second in zip(before, after, strict=True):
        new[(old[:, :3] == KEY[first]).all(axis=1), :3] = KEY[second]
    picture[mask] = new


def darken(picture: Picture, mask: Mask) -> None:
    recolor(picture, mask, "dstmvwPFLuoaeqprNB", "ndstmvnPFbuoasqxnN")
