"""The dawn that the skyship flies through: its sky and clouds, the mountain astern and the kingdom ahead."""

from collections.abc import Iterator
from random import Random

import numpy as np

from orbkeeper.graphics.palette import DUSK, PINE
from source.art.defenders.paint import (
    HEIGHT,
    WIDTH,
    create_centred_canvas,
    create_coordinate_grids,
    create_polygon_mask,
    draw_pixel,
    fill_by_key,
    generate_noise,
    get_opaque_mask,
    parse_pixel_art,
    shade_by_keys,
    shift_mask,
    stamp_picture,
)
from source.art.defenders.sky import draw_peak
from source.art.pixels import Picture, add_outline, build_sheet, create_blank_picture, paste_picture
from source.art.scenery.buildings import draw_far_tower

# The land hides all below the sky's top third.
HORIZON = HEIGHT // 3
PURSUER = """
    .....11.........
    .......11.......
    .......111......
    ......11111.....
    .....1111111....
    .......vpk......
    ....1.1vvp......
    .2...111v1p.....
    aa2..11111.p....
    .aaooo111ooooooo
    aa3....11.......
    .3.....uu.......
"""
HOUSES = ("..rr..\n.rrxx.\nrrrxxx\n.eeaa.\n.egau.\n.eeau.", ".BBBN..\nBBBBNNN\n.eeeaa.\n.egeua.\n.eeeua.")


def draw_sky(risen: bool) -> Picture:
    """Its middle, which spells cross, stays dark even once the sun is up."""
    picture, (x, y) = create_blank_picture(WIDTH, HEIGHT), create_coordinate_grids(WIDTH, HEIGHT)
    glow = np.exp(-(((x - 10) / 170) ** 2)) + 0.72 * np.exp(-(((x - 640) / 150) ** 2))
    height = np.minimum(y / HORIZON, 1.05) + (generate_noise(x / 70, y / 3.5, 5) - 0.5) * 0.14
    light = 0.16 + height * (0.2 + 0.72 * glow) if risen else height * (0.22 + 0.42 * glow)
    shade_by_keys(picture, y > 0, light, "ndUUqqpe", 0.55)
    streaks = (generate_noise(x / 52, y / 4.5, 12) > 0.7) & (y > 40) & (y < 98)
    shade_by_keys(picture, streaks, light, "ddsUVq")
    shade_by_keys(picture, streaks & ~shift_mask(streaks, 0, -1), light, "dsqpee")
    rng = Random(7)
    for _ in range(220):
        across, down = rng.randrange(WIDTH), rng.randrange(100)
        if light[down, across] < 0.3 and not streaks[down, across]:
            draw_pixel(picture, across, down, rng.choice("sstttmv"))
    return picture if risen else picture[:HORIZON]


def draw_sun() -> Picture:
    picture, x, y = create_centred_canvas(32)
    shade_by_keys(picture, np.hypot(x, y) < 15.5, (15.5 - np.hypot(x, y)) / 3, "ge")
    return picture


def draw_mountain() -> Picture:
    picture = create_blank_picture(WIDTH, HEIGHT)
    draw_peak(picture, 150, 34, 52, "ds", "tq", "s")
    paste_picture(picture, draw_far_tower(), 150 - draw_far_tower().shape[1] // 2, 40 - len(draw_far_tower()))
    draw_peak(picture, 108, 4, 84, "dt", "mp", "s")
    draw_peak(picture, 66, 44, 44, "st", "tq", "s")
    return picture[:84, 10:210]


def _draw_turret(picture: Picture, centre: int, top: int, width: int, foot: int) -> None:
    part, (x, y) = (
        np.zeros_like(picture),
        create_coordinate_grids(picture.shape[1], len(picture), centre, top),
    )
    shade_by_keys(part, (np.abs(x) < width / 2) & (y > 0) & (y < foot - top), 0.62 - x / width * 1.1, "tqpe")
    tip = top - width * 1.3
    roof = create_polygon_mask(
        part, [(centre - width / 2 - 2, top), (centre - 0.5, tip), (centre + width / 2 + 1, top)]
    )
    shade_by_keys(part, roof, 0.55 - x / width * 1.3, "NBS")
    for down in range(top + 4, foot - 5, 9):
        paste_picture(part, parse_pixel_art("g\nf"), centre - 1, down)
    stamp_picture(picture, part, 0, 0, DUSK)
    paste_picture(picture, parse_pixel_art("rrra\n.rra\n...a\n...a"), centre - 4, round(tip) - 4)


def draw_kingdom() -> Picture:
    picture, (x, y) = create_blank_picture(150, 86), create_coordinate_grids(150, 86, 75)
    crest = 55 + (np.abs(x) / 75) ** 1.8 * 30 + generate_noise(x / 9, x * 0, 1) * 2
    shade_by_keys(
        picture,
        y > crest,
        0.62 - x / 170 - (y - crest) / 50 + (generate_noise(x / 8, y / 2, 2) - 0.5) * 0.5,
        "PFL",
    )
    for turret in ((75, 18, 10, 50), (62, 29, 7, 52), (88, 26, 7, 52)):
        _draw_turret(picture, *turret)
    wall = (np.abs(x) < 26) & (y < 60) & ((y > 46) | ((y > 44) & (x % 4 < 2)))
    fill_by_key(picture, shift_mask(wall, 0, -1), "d")
    shade_by_keys(
        picture, wall, 0.66 - x / 110 - (y > 57) * 0.3 + (generate_noise(x / 3, y, 3, 1) > 0.8) * 0.3, "tqpe"
    )
    for centre in (49, 101):
        _draw_turret(picture, centre, 41, 8, 61)
    paste_picture(picture, parse_pixel_art("..uu..\n.uggu.\nugllgu\nugllgu\nugllgu\nugllgu\nugllgu"), 72, 53)
    fill_by_key(picture, (y > 60) & (np.abs(x - np.sin((y - 60) / 4) * 5) < 2), "a")
    for index, (across, down) in enumerate(
        ((34, 60), (110, 60), (25, 65), (56, 63), (87, 62), (118, 66), (43, 67), (98, 67), (62, 71), (32, 72))
    ):
        stamp_picture(picture, parse_pixel_art(HOUSES[index % 3 % 2]), across, down, PINE)
    return picture


def draw_cloud(width: int, height: int, seed: int, letters: str, drift: float = 0.0) -> Picture:
    picture, (x, y) = (
        create_blank_picture(width, height),
        create_coordinate_grids(width, height, width / 2, height * 0.72),
    )
    rng, reach = Random(seed), width / 2 - height * 0.45
    # A row of tall billows behind, and a row of small ones before it.
    for count, spread, lift, bulk in ((3, 0.5, 0.24, 0.3), (5, 1.0, 0.0, 0.17)):
        for fraction in np.linspace(spread, -spread, count):
            size = height * (bulk + (1 - abs(fraction)) * rng.uniform(0.0, 0.12))
            swell = np.sin(drift * 2 * np.pi + fraction * 4) * 0.7
            across = x - (fraction + rng.uniform(-0.08, 0.08)) * reach
            dx, dy = across / (size * 1.45), (y + height * lift + swell) / size
            lobe = (np.hypot(dx, dy) < 1) & (y < height * 0.2)
            shade_by_keys(picture, lobe, 1.12 - np.hypot(dx + 0.35, dy + 0.75) * 0.6, letters)
    return picture


def draw_bank(seed: int) -> Picture:
    """A passing cloud, with the dawn on its upper edge and rags trailing from its foot."""
    picture, (x, y) = draw_cloud(112, 44, seed, "tmmvv"), create_coordinate_grids(112, 44, 56)
    body = get_opaque_mask(picture)
    fill_by_key(picture, body & ~shift_mask(body, 1, 2), "p")
    fill_by_key(picture, body & (y > 37), "t")
    for down, centre, reach in ((38.5, 20, 34), (42.5, -12, 30), (42.5, 30, 6)):
        fill_by_key(picture, (y == down) & (np.abs(x - centre) < reach), "m")
    return picture


def draw_pursuer(robe: str, twigs: str) -> Picture:
    return add_outline(np.pad(parse_pixel_art(PURSUER, robe + twigs), ((1, 1), (1, 1), (0, 0))))


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    yield "flight/sky", draw_sky(risen=True)
    yield "flight/night", draw_sky(risen=False)
    yield "flight/sun", draw_sun()
    yield "flight/mountain", draw_mountain()
    yield "flight/kingdom", draw_kingdom()
    yield "flight/clouds", build_sheet([[draw_bank(seed) for seed in range(4)]])
    yield (
        "flight/mount",
        build_sheet([[add_outline(draw_cloud(44, 20, 3, "tmvw", frame / 4)) for frame in range(4)]]),
    )
    flock = [[draw_pursuer(robe, twigs) for twigs in ("ea", "ae")] for robe in "rOS"]
    yield "flight/pursuer", build_sheet(flock)
