"""The wordmark: Lombardic capitals built from flared stems and pen strokes."""

from collections.abc import Iterator

import numpy as np

from orbkeeper.graphics import palette as p
from source.art.menus.shapes import (
    Point,
    create_oval_mask,
    create_polygon_mask,
    create_star_mask,
    dilate_mask,
    draw_orb,
    emboss_mask,
    shift_mask,
)
from source.art.pixels import Mask, Picture, create_blank_picture, fill_mask, paste_picture, shade_mask

SIZE = (300, 70)
CELL = (48, 70)
TOP, FOOT = 15, 51
ORB_X, ORB_Y = 32, 34


def create_cut_mask(*points: Point) -> Mask:
    """Return a polygon mask, with y measured from the cap height."""
    return create_polygon_mask(CELL, [(x, y + TOP) for x, y in points])


def create_stroke_mask(start: Point, bend: Point, end: Point, first: float, last: float) -> Mask:
    """Return the mask of a curve whose half-width is interpolated from `first` to `last`."""
    mask = np.zeros(CELL[::-1], bool)
    for t in np.linspace(0, 1, 40):
        x, y = (1 - t) ** 2 * np.array(start) + 2 * t * (1 - t) * np.array(bend) + t**2 * np.array(end)
        radius = first + (last - first) * t**2
        mask |= create_oval_mask(CELL, x, y + TOP, radius, radius)
    return mask


def create_stem_mask(top: int = 0, foot: int = 36) -> Mask:
    left = [(0, top), (0, top + 2), (2, top + 3), (3, top + 6), (3, foot - 6), (2, foot - 3), (0, foot - 2)]
    left.append((0, foot))
    spur = create_cut_mask((0, 17.5), (3.5, 14), (3.5, 21))
    return create_cut_mask(*left, *[(14 - x, y) for x, y in reversed(left)]) | spur


def create_bowl_mask(top: float, foot: float, right: float) -> Mask:
    y, half = TOP + (top + foot) / 2, (foot - top) / 2
    outer = create_oval_mask(CELL, 12, y, right - 12, half, 2.4) & (np.arange(CELL[0]) > 7)
    return outer & ~create_oval_mask(CELL, 12, y, right - 19.5, half - 4, 2.4)


def create_r_mask(flourish: bool) -> Mask:
    leg = create_stroke_mask((15, 21), (21, 38), (29, 34), 4, 1.4)
    if flourish:
        leg = create_stroke_mask((15, 21), (23, 47), (36, 42), 4.2, 1.1)
    return create_stem_mask() | create_bowl_mask(0, 21, 26) | leg


def create_k_mask() -> Mask:
    arm = create_stroke_mask((11, 17), (19, 11), (24, -2), 2.4, 3.2) | create_cut_mask(
        (17, -6), (31, -6), (31, -4), (24, 1), (17, -4)
    )
    return create_stem_mask(-6) | arm | create_stroke_mask((14, 18), (25, 51), (46, 42), 4.4, 1)


def create_e_mask() -> Mask:
    back = create_oval_mask(CELL, 16, TOP + 18, 16, 18.6, 2.2) & ~create_oval_mask(
        CELL, 17.5, TOP + 18, 9.3, 14.3, 2.2
    )
    bar = create_cut_mask((6, 16), (17, 16), (20, 14.5), (20, 21.5), (17, 20), (6, 20))
    beak = create_cut_mask((17, 0), (22, 1), (25, 0), (25, 10), (23, 10), (21, 6), (17, 4))
    chin = create_cut_mask((17, 36), (22, 35), (25, 32), (26, 27), (24, 27), (21, 31), (17, 32))
    return (back & (np.arange(CELL[0]) < 20)) | bar | beak | chin


def create_lettering_mask() -> Mask:
    letter_b = create_stem_mask() | create_bowl_mask(0, 19, 24.5) | create_bowl_mask(15, 36, 27)
    letter_p = create_stem_mask(0, 44) | create_bowl_mask(0, 25, 27)
    word = [
        (create_r_mask(False), 30),
        (letter_b, 29),
        (create_k_mask(), 30),
        (create_e_mask(), 28),
        (create_e_mask(), 28),
    ]
    word += [(letter_p, 29), (create_e_mask(), 28), (create_r_mask(True), 0)]
    mask, x = np.zeros((SIZE[1], SIZE[0] + CELL[0]), bool), 57
    for letter, advance in word:
        mask[:, x : x + CELL[0]] |= letter
        x += advance
    return mask[:, : SIZE[0]]


def gild_lettering(picture: Picture, mask: Mask) -> None:
    ys = np.indices(mask.shape, dtype=np.float64)[0, ...]
    light = np.interp(ys, [TOP, TOP + 13, FOOT - 11, FOOT + 8], [1, 0.6, 0.45, 0])
    shade_mask(picture, mask, light, [p.FLAME, p.GOLD, p.LEMON], 0.7)
    fill_mask(picture, mask & ~shift_mask(mask, -2, -1), p.FLAME)
    fill_mask(picture, mask & ~(shift_mask(mask, -1, 0) & shift_mask(mask, 0, -1)), p.WOOD)
    lit = mask & ~(shift_mask(mask, 1, 0) & shift_mask(mask, 0, 1))
    fill_mask(picture, lit, p.LEMON)
    fill_mask(picture, lit & (ys < TOP + 12), p.WHITE)


def draw_logo() -> Picture:
    picture = create_blank_picture(*SIZE)
    for radius, alpha in ((32, 28), (29.5, 60)):
        picture[create_oval_mask(SIZE, ORB_X, ORB_Y, radius, radius)] = (*p.SKY, alpha)
    letters = create_lettering_mask()
    setting = create_oval_mask(SIZE, ORB_X, ORB_Y, 23, 23) | create_star_mask(
        SIZE, ORB_X, ORB_Y, 31, 17, 4
    ) & (np.arange(300) < 54)
    face = letters | setting
    side = face | shift_mask(face, 0, 1) | shift_mask(face, 1, 2) | shift_mask(face, 1, 3)
    fill_mask(picture, dilate_mask(dilate_mask(side)), p.INK)
    fill_mask(picture, side, p.WINE)
    fill_mask(picture, shift_mask(face, 0, 1) & ~face, p.BARK)
    gild_lettering(picture, letters)
    emboss_mask(picture, setting, p.LEMON, p.GOLD, p.WOOD)
    fill_mask(picture, create_oval_mask(SIZE, ORB_X, ORB_Y, 20, 20), p.INK)
    paste_picture(picture, draw_orb(38), ORB_X - 19, ORB_Y - 19)
    for x, y, reach in ((117, 9, 4), (254, 16, 3), (49, 15, 3)):
        picture[y - reach : y + reach + 1, x] = picture[y, x - reach : x + reach + 1] = (*p.WHITE, 255)
        picture[y - 1 : y + 2, x - 1 : x + 2] = (*p.WHITE, 255)
    return picture


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    yield "ui/logo", draw_logo()
