"""Small things that tell the player something: dust, marks, the helmet, flags, leaves and figures."""

import math
from collections.abc import Iterator
from random import Random

import numpy as np

from source.art.badges.luck import BIG_SPARKLE, SPARKLE
from source.art.climb.climber import HELMET
from source.art.defenders.paint import (
    compute_inside_mask,
    create_centred_canvas,
    create_coordinate_grids,
    create_stroke_mask,
    fill_by_key,
    parse_pixel_art,
    shade_by_keys,
    shift_mask,
    stamp_picture,
)
from source.art.pixels import Picture, add_outline, build_sheet, create_blank_picture, paste_picture
from source.art.shop.kit import to_picture

# "+", "-", then the digits, three cells wide and five high.
FIGURES = """
    ... ... ### .#. ### ### #.# ### ### ### ### ###
    .#. ... #.# ##. ..# ..# #.# #.. #.. ..# #.# #.#
    ### ### #.# .#. ### .## ### ### ### .#. ### ###
    .#. ... #.# .#. #.. ..# ..# ..# #.# .#. #.# ..#
    ... ... ### ### ### ### ..# ### ### .#. ### ###
"""
LEAVES = ("..11.\n.1122\n122..", ".....\n11112\n.222.", "11...\n2112.\n..22.", "..1..\n..12.\n..2..")


def draw_dust(age: float) -> Picture:
    picture, x, y = create_centred_canvas(24)
    random = Random(2)
    for index in range(7):
        turn, far = index * 0.9 + random.random() * 0.4, (2 + age * 7) * random.uniform(0.6, 1)
        size = random.uniform(3, 4.6) * math.sin(math.pi * (0.22 + age * 0.74))
        dx, dy = (x - math.cos(turn) * far) / size, (y - math.sin(turn) * far * 0.8) / size
        shade_by_keys(picture, np.hypot(dx, dy) < 1, 0.55 - (dx + dy) * 0.4, "tmvw")
    return picture


def draw_chevron(half: int, count: int) -> Picture:
    picture = create_blank_picture(34, 30)
    x, y = create_coordinate_grids(34, 30, 17, 2)
    for index in range(count):
        depth = y - index * 7 - (half - np.abs(x)) * 0.62
        shade_by_keys(picture, (np.abs(x) < half) & (depth > 0) & (depth < 4.4), 1 - depth / 4.4, "rfg")
    return add_outline(picture)


def draw_parachute(sway: float, frame: int) -> Picture:
    """The helmet is in the middle of the frame, where the rules have it."""
    picture = create_blank_picture(36, 56)
    x, y = create_coordinate_grids(36, 56, 18 + sway * 2.5, 13)
    y -= x * sway * 0.12
    for side in (-10, -3.5, 3.5, 10):
        fill_by_key(
            picture,
            create_stroke_mask(picture, [(17.5 + sway * 2.5 + side, 12), (17.5 + side * 0.45, 25)]),
            "v",
        )
    canopy, gore = create_blank_picture(36, 56), x / np.sqrt(np.maximum(1 - (y / 11) ** 2, 0.05)) / 4.8 + 2.5
    dome = (np.hypot(x / 12, y / 10.5) < 1) & (y < 0.6 - np.sin(gore % 1 * math.pi) * 1.6)
    light = 0.72 - x / 22 - (y + 5) / 14
    shade_by_keys(canopy, dome, light, "BSC")
    shade_by_keys(canopy, dome & (gore // 1 % 2 == 1), light, "vww")
    paste_picture(picture, add_outline(canopy), 0, 0)
    stamp_picture(picture, parse_pixel_art(HELMET), 11, 24)
    if glint := {1: (SPARKLE, 1), 2: (BIG_SPARKLE, 2), 3: (SPARKLE, 1)}.get(frame):
        paste_picture(picture, to_picture(glint[0]), 11 - glint[1], 24 - glint[1])
    return picture


def draw_tumbling_frame(turn: int) -> Picture:
    picture = create_blank_picture(18, 18)
    stamp_picture(picture, parse_pixel_art(HELMET), 2, 5)
    return np.rot90(picture, -turn)


def draw_flag(width: int, height: int, pole: int, phase: float) -> Picture:
    """Its pole stands in the middle of the frame."""
    picture = create_blank_picture(2 * width + 6, pole + 3)
    x, y = create_coordinate_grids(picture.shape[1], picture.shape[0], width + 4, 5 + height / 2)
    wave = x / width * 6 - phase * math.tau
    y -= np.sin(wave) * x / width * height * 0.17
    cloth = compute_inside_mask(
        x,
        y,
        [(0, -height / 2), (width, -height / 2.6), (width * 0.74, 0), (width, height / 2.6), (0, height / 2)],
    )
    shade_by_keys(picture, cloth, 0.55 + np.cos(wave) * 0.4, "xrrf")
    shade_by_keys(
        picture, np.hypot(x - width * 0.34, y) < height * 0.22, 0.5 - (y + x - width * 0.34) / 5, "gl"
    )
    paste_picture(picture, parse_pixel_art("\n".join(["lg", "gf", *["ao"] * pole])), width + 2, 1)
    return add_outline(picture)


def draw_foothold() -> Picture:
    """Brackets round the place to stand."""
    picture = create_blank_picture(34, 44)
    x, y = (np.abs(axis) for axis in create_coordinate_grids(34, 44, 17, 22))
    corners = (x < 16) & (y < 21) & (x > 9) & (y > 14) & ((x > 14) | (y > 19)) & (x + y < 35.5)
    fill_by_key(picture, corners, "S")
    fill_by_key(picture, corners & ~shift_mask(corners, 1, 1), "C")
    return add_outline(picture)


def draw_figure(index: int) -> Picture:
    cells = parse_pixel_art(
        "\n".join(row.split()[index] for row in FIGURES.strip().splitlines()).replace("#", "w")
    )
    picture = create_blank_picture(8, 12)
    stamp_picture(picture, cells.repeat(2, 0).repeat(2, 1), 1, 1)
    return picture


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    yield "climb/dust", build_sheet([[draw_dust(frame / 5) for frame in range(6)]])
    yield (
        "climb/chevron",
        build_sheet([[draw_chevron(*size) for size in ((7, 1), (10, 1), (11, 2), (14, 3))]]),
    )
    yield (
        "climb/helmet",
        build_sheet([[draw_parachute(math.sin(frame / 8 * math.tau), frame) for frame in range(8)]]),
    )
    yield "climb/helmet-loose", build_sheet([[draw_tumbling_frame(turn) for turn in range(4)]])
    yield "climb/flag", build_sheet([[draw_flag(26, 16, 50, frame / 6) for frame in range(6)]])
    yield "climb/pennant", build_sheet([[draw_flag(14, 8, 26, frame / 6) for frame in range(6)]])
    yield "climb/foothold", draw_foothold()
    yield (
        "climb/leaves",
        build_sheet(
            [[parse_pixel_art(leaf, tones) for leaf in LEAVES] for tones in ("IL", "vm", "OV", "CS")]
        ),
    )
    yield "climb/figures", build_sheet([[draw_figure(index) for index in range(12)]])
