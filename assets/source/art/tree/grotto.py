"""A grotto where Nebulite grows on an old stone tree. It is kept dim, so that the nodes stand out."""

import math
from collections.abc import Iterator

import numpy as np

from orbkeeper.graphics import palette as p
from source.art.pixels import Field, Mask, Picture, build_sheet, create_blank_picture, fill_mask, shade_mask
from source.art.scenery.brush import (
    create_line_mask,
    create_polygon_mask,
    draw_line,
    draw_polygon,
    shift_mask,
)
from source.art.shop.kit import to_picture

WIDE, TALL = 664, 384
YS, XS = np.indices((TALL, WIDE))
POOL = 316
DIM, MIDDLING, BRIGHT = (p.PLUM, p.DUSK, p.NIGHT), (p.VIOLET, p.PLUM, p.NIGHT), (p.ORCHID, p.VIOLET, p.PLUM)

MOTH = (
    "IY...YI\nYIY.YIY\n.YYWYY.\n.BYIYB.\n.B...B.",
    ".......\nIYY.YYI\nYYYWYYY\n.BBIBB.\n.......",
    ".......\n.......\n.YYWYY.\nIYBIBYI\nY.....Y",
    ".......\nIYY.YYI\nYYYWYYY\n.BBIBB.\n.......",
)


def generate_wobble(seed: int, span: float, along: np.ndarray = XS) -> Field:
    knots = np.random.default_rng(seed).uniform(-1, 1, int(WIDE / span) + 2)
    waves: Field = np.interp(along / span, np.arange(len(knots)), knots)
    return waves


def draw_crystal(
    picture: Picture, x: float, y: float, length: float, lean: float, tones: tuple[p.Color, ...]
) -> None:
    sin, cos, half = math.sin(lean), math.cos(lean), 1.5 + length * 0.13

    def at(across: float, up: float) -> tuple[float, float]:
        return x + across * half * cos + up * length * sin, y + across * half * sin - up * length * cos

    draw_polygon(picture, tones[1], at(-0.7, 0), at(-1, 0.76), at(0, 1), at(1, 0.76), at(0.7, 0))
    draw_polygon(picture, tones[2], at(0.3, 0), at(0.4, 0.72), at(0, 1), at(1, 0.76), at(0.7, 0))
    draw_polygon(picture, tones[0], at(-0.7, 0), at(-1, 0.76), at(0, 1), at(-0.4, 0.72), at(-0.4, 0))
    if tones is BRIGHT:
        draw_line(picture, p.PINK, at(-1, 0.76), at(0, 1))


def draw_cluster(
    picture: Picture, x: float, y: float, length: float, lean: float, tones: tuple[p.Color, ...]
) -> None:
    for turn, fraction in ((-0.45, 0.7), (0.5, 0.62), (0, 1), (-0.95, 0.42), (1.0, 0.36)):
        draw_crystal(picture, x + turn * length * 0.12, y, length * fraction, lean + turn, tones)


def draw_rock(picture: Picture, mask: Mask, body: p.Color, rim: p.Color) -> None:
    fill_mask(picture, mask, body)
    fill_mask(picture, mask & ~(shift_mask(mask, 2, 0) & shift_mask(mask, 0, 1)), rim)


def create_teeth_mask(picture: Picture, seed: int, count: int, base: float, maximum: float) -> Mask:
    """Stalactites, or with a negative `most` stalagmites. They are longest by the walls."""
    random, mask = np.random.default_rng(seed), np.zeros((TALL, WIDE), bool)
    for x in random.uniform(0, WIDE, count):
        long = maximum * random.uniform(0.4, 1) * (0.3 + 0.7 * (x / WIDE * 2 - 1) ** 2)
        half, waist = 5 + abs(long) * 0.16, base + long * 0.45
        sides = [(x - half, base), (x - half * 0.4, waist), (x, base + long), (x + half * 0.45, waist)]
        mask |= create_polygon_mask(picture, [*sides, (x + half, base)])
    return mask


def draw_stone_tree(picture: Picture) -> None:
    random, wood, tips = np.random.default_rng(11), np.zeros((TALL, WIDE), bool), []

    def grow(x: float, y: float, lean: float, length: float, depth: int) -> None:
        end = x + length * math.sin(lean) * 1.35, y - length * math.cos(lean) * 0.8
        wood[:] |= create_line_mask(picture, [(x, y), end], (1, 2, 3, 6, 10)[depth])
        if not depth:
            tips.append((*end, lean))
        for direction in (-1, 1) if depth else ():
            turn = lean * 0.9 + direction * random.uniform(0.25, 0.55)
            grow(*end, turn, length * random.uniform(0.66, 0.85), depth - 1)

    for lean in (-1.0, -0.35, 0.35, 1.0):
        grow(332, 200, lean, 56, 4)
    aside = XS - 332 - 3 * np.sin(YS / 17)
    wood |= (abs(aside) < 11 + np.exp((YS - 252) / 17)) & (YS > 190) & (YS < POOL)
    draw_rock(picture, wood, p.NIGHT, p.SLATE)
    grain = (aside / (11 + np.exp((YS - 252) / 17)) * 2.5 + generate_wobble(2, 14, YS) * 0.2) % 1 < 0.16
    fill_mask(picture, wood & grain & (YS > 204), p.PLUM)
    for x, y, lean in tips:
        draw_crystal(picture, x, y, random.uniform(7, 13), lean, MIDDLING)


def draw_background() -> Picture:
    picture = create_blank_picture(WIDE, TALL)
    reach = np.hypot((XS - 332) / 400, (YS - 200) / 250)
    shade_mask(picture, XS >= 0, 1.12 - reach, [p.INK, p.NIGHT, p.DUSK, p.PLUM], 0.55)
    for seed, x, half in ((1, 96, 13), (2, 178, 7), (3, 500, 8), (4, 580, 14)):
        pillar = abs(XS - x + 3 * generate_wobble(seed, 22, YS)) < half * (1 + ((YS - 180) / 95) ** 2)
        draw_rock(picture, pillar, p.NIGHT, p.DUSK)
    hanging = create_teeth_mask(picture, 5, 46, 40, 120) | (46 + 8 * generate_wobble(6, 30) > YS)
    draw_rock(picture, hanging | create_teeth_mask(picture, 7, 36, POOL, -90), p.NIGHT, p.DUSK)
    draw_stone_tree(picture)
    for x, length in ((60, 46), (150, 30), (236, 20), (432, 18), (540, 36), (612, 44)):
        draw_cluster(picture, x, POOL, length, (332 - x) / 900, DIM)
    for x, length in ((290, 17), (316, 11), (370, 20)):
        draw_cluster(picture, x, POOL, length, (x - 332) / 120, MIDDLING)
    for y in range(POOL, TALL):
        picture[y] = np.roll(picture[POOL - 1 - 2 * (y - POOL)], round(3 * math.sin(y * 1.3)), 0)
    ripples = (YS >= POOL) & (YS % 4 == 0) & (np.sin(XS / 11 + YS * 2.1) + np.sin(XS / 37 + YS) > 0.7)
    fill_mask(picture, ripples | (YS == POOL), p.NAVY)
    fill_mask(picture, ripples & (abs(XS - 332) < 70), p.VIOLET)
    return picture


def draw_foreground() -> Picture:
    picture = create_blank_picture(WIDE, TALL)
    draw_cluster(picture, 34, 342, 62, 0.3, BRIGHT)
    draw_cluster(picture, 92, 346, 30, 0.1, MIDDLING)
    draw_cluster(picture, 632, 344, 54, -0.35, BRIGHT)
    draw_cluster(picture, 578, 348, 26, -0.1, MIDDLING)
    draw_cluster(picture, 14, 150, 30, 1.2, MIDDLING)
    draw_cluster(picture, 652, 140, 30, -1.3, MIDDLING)
    bow = (XS / WIDE * 2 - 1) ** 2
    floor = 366 - 36 * bow + 4 * generate_wobble(8, 16) < YS
    walls = abs(XS - 332) > 318 + 6 * generate_wobble(9, 18, YS) - 8 * (YS / TALL * 2 - 1) ** 2
    roof = create_teeth_mask(picture, 10, 26, 30, 64) | (34 + 16 * bow + 4 * generate_wobble(12, 14) > YS)
    draw_rock(picture, floor | walls | roof, p.INK, p.DUSK)
    return picture


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    yield "tree/ui/grotto", draw_background()
    yield "tree/ui/grotto-front", draw_foreground()
    yield "tree/ui/moth", build_sheet([[to_picture(wings) for wings in MOTH]])
