"""The land far below the summit at nightfall, and the cloud that drifts over it."""

from collections.abc import Iterator
from random import Random

import numpy as np

from source.art.defenders.paint import (
    HEIGHT,
    WIDTH,
    create_coordinate_grids,
    draw_pixel,
    fill_by_key,
    generate_facets,
    generate_noise,
    parse_pixel_art,
    recolor,
    shade_by_keys,
    shift_mask,
)
from source.art.pixels import Mask, Picture, create_blank_picture, paste_picture

HORIZON = 100
# Each range: its ramps for rock and snow (shadow to light), its haze, and its peaks as x, y, height.
RANGES = (
    ("st", "tm", "s", [(4, 90, 16), (56, 91, 14), (88, 90, 16), (118, 86, 20), (165, 88, 18)]),
    ("ds", "st", "s", [(470, 84, 22), (510, 88, 18), (552, 82, 24), (600, 86, 20), (636, 82, 24)]),
    ("ds", "tq", "s", [(-4, 92, 30), (34, 99, 22), (74, 96, 26), (140, 92, 30)]),
    ("ds", "tm", "s", [(490, 96, 30), (534, 92, 34), (578, 98, 26), (630, 94, 30)]),
    ("ds", "tp", "N", [(14, 108, 48), (62, 122, 34), (112, 106, 50)]),
    ("nd", "sm", "N", [(644, 112, 52), (528, 118, 40), (566, 128, 32)]),
)
COTTAGES = (
    """
    ..mtt..
    .mmttt.
    mmmtttt
    .ngnkg.
    .nnnkk.
    """,
    """
    .qqx.
    qqqxx
    .gkk.
    .nkk.
    """,
)
CHAPEL = """
    ..m....
    ..m....
    .mmt...
    .mmt...
    .ngk...
    .nnmttt
    .nnkgkg
    .nnkkkk
"""


def draw_upper_sky(picture: Picture) -> None:
    x, y = create_coordinate_grids(WIDTH, HEIGHT)
    afterglow = np.exp(-(((x - 40) / 300) ** 2))
    streaks = (generate_noise(x / 70, y / 3.5, 3) - 0.5) * 0.16
    light = (y / HORIZON) ** 1.3 * (0.5 + 0.5 * afterglow) + streaks
    shade_by_keys(picture, y > 0, light, "nndUUqqp", 0.55)
    fill_by_key(picture, np.hypot(x - 30, y - 91) < 10, "e")
    bank = (generate_noise(x / 46, y / 4.5, 8) > 0.69) & (y > 36) & (y < 80)
    shade_by_keys(picture, bank, light, "ddUUs")
    shade_by_keys(picture, bank & ~shift_mask(bank, 0, -1), light, "dssqpe")
    fill_by_key(picture, (np.hypot(x - 560, y - 70) < 6) & (np.hypot(x - 563, y - 68.5) > 5.6), "v")
    rng = Random(4)
    for _ in range(150):
        across, down = rng.randrange(WIDTH), rng.randrange(70)
        if light[down, across] < 0.3 and not bank[down, across]:
            draw_pixel(picture, across, down, rng.choice("sstttmv"))
    for across, down in ((178, 12), (466, 18), (498, 40)):
        paste_picture(picture, parse_pixel_art(".t.\ntvt\n.t."), across, down)


def draw_peak(picture: Picture, left: int, top: int, height: int, rock: str, snow: str, haze: str) -> None:
    x, y = create_coordinate_grids(WIDTH, HEIGHT, left, top)
    window = np.s_[top : top + height, max(0, left - 2 * height) : left + 2 * height]
    x, y, part = x[window], y[window], picture[window]
    rough = (generate_noise(x / 7, x * 0, left) - 0.5) * np.minimum(np.abs(x) * 0.6, 8)
    body = y > np.abs(x) ** 0.94 * 0.92 + rough
    spine = (generate_noise(y / 6, y * 0, top) - 0.4) * np.minimum(y, 16)
    gullies = generate_noise(x / (y + 3) * 4, y / 16, left + 1)
    lit = np.where(x < spine, gullies < 0.66, gullies < 0.17).astype(np.float64)
    shade_by_keys(part, body, lit, rock)
    shade_by_keys(part, body & (y < height * (0.08 + gullies * 0.55)), lit, snow)
    fog = y / height + (generate_noise(x / 22, y / 2.2, top + 5) - 0.5) * 0.5
    fill_by_key(part, body & (fog > 0.86), haze)


def create_river_mask() -> tuple[Mask, Mask]:
    """The water, and the open land along it."""
    x, y = create_coordinate_grids(WIDTH, HEIGHT)
    width = np.maximum(y - 140, 0) / 64 + 0.7
    east = np.abs(x - 532 - np.sin(np.log(np.maximum(y - 100, 1)) * 11 + 1) * (y - 90) / 10)
    west = np.abs(x - 82 - np.sin(y / 13 + 0.6) * 20 - (y - 300) * 0.35)
    far = np.minimum(east, west * 0.8) / width
    return (far < 1) & (y > 156), (far < 7.5) & (y > 156)


def draw_valley(picture: Picture) -> None:
    """The land keeps to blues, as if seen through a mile of air, so that the green summit stands clear."""
    x, y = create_coordinate_grids(WIDTH, HEIGHT)
    land = generate_noise(x / 36, np.log(np.maximum(y - 60, 1)) * 17, 11, 3)
    haze = 1.2 - (y - 110) / 70 + (generate_noise(x / 40, y / 3, 2) - 0.5) * 0.7
    shade_by_keys(picture, y > HORIZON + 4, haze, "Ns", 0.3)
    water, meadow = create_river_mask()
    plot = generate_facets((x + y * 0.6) / 13, y / 5, 4)[0]
    farmed = meadow & (y > 215)
    fill_by_key(picture, farmed & (plot > 0.72) & (y % 2 < 1), "s")
    fill_by_key(picture, farmed & (plot != np.roll(plot, 1, 0)) & (plot < 0.6), "d")
    woods = (land > 0.52 - (y - 240) / 1200) & (y > 160) & ~meadow
    fill_by_key(picture, woods, "d")
    fill_by_key(picture, woods & ~shift_mask(woods, 0, -2) & (y > 235), "n")
    fill_by_key(picture, shift_mask(water, -1, -1), "d")
    fill_by_key(picture, water, "B")
    fill_by_key(picture, water & (generate_noise(x / 3, y, 6, 1) > 0.78) & (y > 200), "S")
    rng = Random(2)
    for down, across in sorted((rng.randrange(166, HEIGHT), rng.randrange(WIDTH)) for _ in range(6000)):
        if woods[down, across]:
            tree = ".d.\nddd" if down < 235 else "..d..\n.sdn.\n.ddn.\nsddnn"
            paste_picture(picture, parse_pixel_art(tree), across - 1, down - 3)


def draw_village(picture: Picture, left: int, top: int, plots: list[tuple[int, int]]) -> None:
    x, y = create_coordinate_grids(WIDTH, HEIGHT, left, top)
    green = np.hypot(x / 24, y / 12) + generate_noise(x / 5, y / 3, 1) * 0.4
    recolor(picture, green < 1.1, "nds", "NNN")
    recolor(picture, green + (np.floor(x) + np.floor(y)) % 2 * 0.25 < 0.95, "N", "d")
    paste_picture(picture, parse_pixel_art(CHAPEL), left - 3, top - 9)
    for index, (across, down) in enumerate(plots):
        paste_picture(picture, parse_pixel_art(COTTAGES[index % 2]), left + across, top + down)


def draw_sky() -> Picture:
    picture = create_blank_picture(WIDTH, HEIGHT)
    draw_upper_sky(picture)
    draw_valley(picture)
    for rock, snow, haze, peaks in RANGES:
        for left, top, height in peaks:
            draw_peak(picture, left, top, height, rock, snow, haze)
    draw_village(picture, 32, 305, [(-15, -7), (7, -8), (12, -2), (-10, 0), (1, 2), (-19, 1)])
    draw_village(picture, 540, 330, [(-11, -5), (5, -5), (-5, 1), (6, 2)])
    for across, down in ((545, 172), (548, 174), (552, 171), (516, 246), (519, 248), (513, 250)):
        draw_pixel(picture, across, down, "g")
    return picture


def draw_clouds() -> Picture:
    picture = create_blank_picture(WIDTH, HEIGHT)
    x, y = create_coordinate_grids(WIDTH, HEIGHT)
    rng = Random(9)
    banks = ((90, 134, 44), (330, 118, 34), (520, 156, 40), (210, 250, 50), (610, 268, 38), (410, 300, 62))
    for left, base, reach in (*banks, (100, 338, 66)):
        # Measuring the short way round makes the picture tile.
        across = (x[base - 30 : base + 6] - left + WIDTH / 2) % WIDTH - WIDTH / 2
        down, part = y[base - 30 : base + 6] - base, picture[base - 30 : base + 6]
        for offset in sorted(range(-reach, reach, 7), key=lambda _: rng.random()):
            size = 2.5 + (1 - abs(offset) / reach) * reach * rng.uniform(0.1, 0.24)
            dx, dy = (across - offset) / (size * 1.7), (down + size * 0.25) / size
            lobe = (np.hypot(dx, dy) < 1) & (down < 1 + offset % 3)
            shade_by_keys(part, lobe, 0.95 - np.hypot(dx + 0.3, dy + 0.8) * 0.55 - (down > -1) * 0.3, "stmm")
        fill_by_key(part, (np.abs(across - 12) < reach * 0.7) & (np.abs(down - 4.5) < 0.5), "t")
    picture[..., 3] = np.where(picture[..., 3], 150, 0)
    return picture


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    yield "defenders/sky", draw_sky()
    yield "defenders/clouds", draw_clouds()
