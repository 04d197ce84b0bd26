"""Landscapes for the pictures in panels. They are cut from the bottom middle, so that is where the sun is."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from source.art.defenders.paint import (
    create_coordinate_grids,
    fill_by_key,
    generate_noise,
    generate_white_noise,
    recolor,
    shade_by_keys,
    shift_mask,
    stamp_picture,
)
from source.art.defenders.props import draw_pine
from source.art.pixels import Picture, build_sheet, create_blank_picture

WIDE, TALL = 520, 220
X, DOWN = create_coordinate_grids(WIDE, TALL, WIDE / 2, TALL)
UP = -DOWN
# Across, and height.
PINES = (
    (-246, 40),
    (-226, 27),
    (-186, 33),
    (-171, 22),
    (-124, 25),
    (128, 22),
    (180, 34),
    (198, 24),
    (243, 42),
)


class Hour(NamedTuple):
    """Ramps, in the painters' letters."""

    sky: str
    sun: str
    clouds: str
    # Shade, light, and snow in each.
    peaks: str
    hills: str
    turf: str


HOURS = (
    Hour("CCSSBB", "lw", "Cww", "tmvw", "FL", "FLI"),
    Hour("lgpKOV", "lw", "qpe", "sqKe", "dU", "FLI"),
    Hour("gfqOVU", "gl", "UVO", "dsqp", "nd", "PFL"),
    Hour("BNNdnk", "vw", "nds", "ndtm", "kn", "nPF"),
)


def draw_sky(picture: Picture, hour: Hour) -> None:
    shade_by_keys(picture, UP > 0, np.clip((UP - 16) / 100, 0, 1) ** 0.75, hour.sky, 0.5)
    if hour.sky[-1] in "Uk":
        fill_by_key(picture, (generate_white_noise(X, UP, 3) > 0.994) & (UP > 40), "v")
    far = np.hypot(X + 36, UP - 42)
    fill_by_key(picture, (far < 13) & ((np.floor(X) + np.floor(UP)) % 2 == 0), hour.sun[0])
    shade_by_keys(picture, far < 10, 1.5 - far / 8, hour.sun)
    for across, up, reach in (
        (-170, 62, 44),
        (74, 60, 30),
        (-52, 88, 36),
        (196, 76, 48),
        (40, 122, 40),
        (-30, 164, 34),
    ):
        swell = np.clip(1 - np.abs(X - across) / reach, 0, 1) ** 0.6
        crest = swell * (5 + 6 * np.abs(np.sin((X - across) / 7 + 1)))
        shade_by_keys(picture, (up < UP) & (up + crest > UP), (UP - up) / 5, hour.clouds, 0.5)


def draw_peaks(picture: Picture, hour: Hour) -> None:
    rough = (generate_noise(X / 6, UP * 0, 4) - 0.5) * 5
    for across, high in (
        (-212, 52),
        (226, 58),
        (-140, 44),
        (104, 46),
        (-84, 40),
        (160, 56),
        (30, 52),
        (-12, 33),
    ):
        rock = high - np.abs(X - across) * 0.74 + rough > UP
        lit = X - across < (generate_noise(UP / 5, X * 0, high) - 0.35) * 12
        snow = high - 13 + generate_noise(X / 2.5, UP * 0, 2) * 7 < UP
        shade_by_keys(picture, rock, (lit + 2 * snow) / 3, hour.peaks)


def draw_vista(hour: Hour) -> Picture:
    picture = create_blank_picture(WIDE, TALL)
    draw_sky(picture, hour)
    draw_peaks(picture, hour)
    hills = 9 + generate_noise(X / 40, UP * 0, 7) * 12 + np.abs(X % 5 - 2.5) * 1.6 > UP
    shade_by_keys(picture, hills, np.where(shift_mask(hills, 1, 2), 0.0, 1.0), hour.hills)
    turf = 9 + (generate_white_noise(X, 0, 1) > 0.7) > UP
    shade_by_keys(picture, turf, UP / 11 + (generate_noise(X / 3, UP / 1.5, 5) - 0.5) * 0.5, hour.turf, 0.4)
    for seed, (across, height) in enumerate(PINES):
        tree = draw_pine(height, seed)
        recolor(tree, tree[..., 3] > 0, "mv", hour.turf[1:])
        stamp_picture(picture, tree, WIDE // 2 + across - tree.shape[1] // 2, TALL - 6 - height)
    return picture


def draw_podium() -> Picture:
    """Second, first and third, from the left."""
    picture = create_blank_picture(92, 26)
    for left, high, metal in ((1, 16, "mvw"), (61, 11, "uop"), (31, 23, "agl")):
        block, (x, y) = create_blank_picture(30, high), create_coordinate_grids(30, high)
        shade_by_keys(block, y > 0, 0.7 - x / 60 + (x < 1) * 0.4 - (y > high - 2) * 0.3, "dstm", 0.4)
        fill_by_key(block, (y > 3) & (y < 4), "d")
        shade_by_keys(block, y < 3, 1.2 - y / 2.4, metal)
        stamp_picture(picture, block, left, 25 - high)
    return picture


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    yield "ui/vistas", build_sheet([[draw_vista(hour)] for hour in HOURS])
    yield "ui/podium", draw_podium()
