"""The victory sky: sunrise over a sea of cloud."""

from collections.abc import Iterator

import numpy as np

from orbkeeper.graphics import palette as p
from source.art.pixels import Picture, create_blank_picture, fill_mask, paste_picture, shade_mask
from source.art.scenery.brush import (
    HEIGHT,
    WIDTH,
    XS,
    YS,
    Ramp,
    create_oval_mask,
    draw_facets,
    draw_line,
    generate_noise,
    interpolate_profile,
    shift_mask,
    swap_colors,
)
from source.art.scenery.buildings import draw_castle, draw_far_tower
from source.art.scenery.nature import draw_mountains

SUN = (338, 172)
GLOW = (p.BLUE, p.SKY, p.ICE, p.SAND, p.PEACH, p.GOLD, p.LEMON)
RANGE = [(0, 176), (30, 160), (62, 180), (110, 168), (160, 186), (226, 170), (262, 188), (400, 196)]
RANGE += [(446, 176), (468, 186), (496, 168), (530, 186), (620, 166), (640, 176)]
BANKS = [
    (219, 9, (p.LEMON, p.WHITE, p.SAND)),
    (243, 13, (p.LEMON, p.WHITE, p.PEACH)),
    (278, 18, (p.WHITE, p.SAND, p.PEACH)),
    (324, 24, (p.SAND, p.PEACH, p.ROSE)),
]


def draw_sunrise(picture: Picture) -> None:
    distance = np.hypot((XS - SUN[0]) / 560, (YS - SUN[1] - 14) / 175)
    distance += generate_noise(1, 60, 2) * 0.034 + generate_noise(2, 120, 9) * 0.02
    light = np.interp(distance, [0.08, 0.24, 0.44, 0.58, 0.7, 0.86, 1.16], np.linspace(1, 0, 7))
    shade_mask(picture, XS >= 0, light, GLOW, 0.25)
    fill_mask(picture, create_oval_mask(picture, *SUN, 31.5, 31.5), p.LEMON)
    fill_mask(picture, create_oval_mask(picture, *SUN, 25.5, 25.5), p.WHITE)


def draw_billows(picture: Picture, y: int, radius: float, tones: Ramp, seed: int) -> None:
    """One bank of cloud, toned (rim, top, hollow). The rim is on the side that faces the sun."""
    random = np.random.default_rng(seed)
    swell = y + np.sin(XS[0] / (radius * 5) + seed * 2) * radius * 0.7
    bank, body, hollow = (swell + radius * depth < YS for depth in (0.5, 0.7, 0.9))
    x = -radius
    while x < WIDTH + radius:
        size = radius * random.uniform(0.4, 1.1)
        middle = swell[int(np.clip(x, 0, WIDTH - 1))] + random.uniform(0.2, 0.5) * radius
        away = np.clip((x - SUN[0]) / 120, -1, 1) * size
        bank |= create_oval_mask(picture, x, middle, size * 1.2, size)
        body |= create_oval_mask(picture, x + away * 0.25, middle + size * 0.35, size * 1.12, size * 0.95)
        x += size * 1.55
    # Hollows are what is left under a second row of puffs, so they are scalloped downwards.
    for column in range(0, WIDTH, round(radius * 1.5)):
        size = radius * random.uniform(0.5, 0.9)
        hollow &= ~create_oval_mask(picture, column, swell[column] + radius * 0.7, size * 1.4, size * 0.8)
    for mask, tone in zip((bank, bank & body, bank & hollow), tones, strict=True):
        fill_mask(picture, mask, tone)


def draw_peak(picture: Picture) -> None:
    paste_picture(picture, draw_far_tower(), 572, 103)
    spine = [(579, 127), (583, 150), (575, 172), (586, 194), (578, 240)]
    west = [(573, 127), (566, 146), (556, 154), (546, 180), (530, 194), (504, 240)]
    east = [(583, 127), (594, 146), (602, 170), (618, 180), (640, 214), (640, 240)]
    rock = draw_facets(picture, west + spine[::-1], (p.ROSE, p.PEACH, p.ROSE, p.ROSE), 10, 1)
    fill_mask(picture, rock & ~shift_mask(rock, 1, 1), p.ROSE)
    rock |= draw_facets(picture, spine + east[::-1], (p.STONE, p.STONE, p.SLATE, p.STONE), 10, 2)
    hem = interpolate_profile([(550, 160), (562, 154), (570, 166), (580, 152), (590, 164), (600, 154)])
    swap_colors(
        picture, rock & (hem > YS), {p.ROSE: p.WHITE, p.PEACH: p.PINK, p.STONE: p.SILVER, p.SLATE: p.MIST}
    )


def draw_sky() -> Picture:
    picture = create_blank_picture(WIDTH, HEIGHT)
    draw_sunrise(picture)
    draw_mountains(picture, RANGE, p.PEACH, p.ROSE)
    draw_billows(picture, 191, 3.5, (p.WHITE, p.LEMON, p.SAND), 1)
    paste_picture(picture, draw_castle(p.PINK, p.ROSE, p.VIOLET), 282, 150)
    draw_facets(
        picture, [(260, 212), (280, 191), (328, 191), (338, 200), (358, 212)], (p.PEACH, p.ROSE, p.ROSE), 9
    )
    draw_billows(picture, 203, 5.5, (p.WHITE, p.LEMON, p.SAND), 2)
    draw_peak(picture)
    for seed, (y, radius, tones) in enumerate(BANKS):
        draw_billows(picture, y, radius, tones, seed + 3)
    for x, y in ((372, 132), (384, 125), (392, 136)):
        draw_line(picture, p.ROSE, (x - 3, y - 1), (x - 1, y - 1), (x, y), (x + 1, y - 1), (x + 3, y - 2))
    return picture


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    yield "victory/sky", draw_sky()
