"""The four strata: one plan of ledges, cut from four kinds of rock."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from source.art.defenders.paint import (
    darken,
    dilate_mask,
    fill_by_key,
    generate_noise,
    generate_white_noise,
    parse_pixel_art,
    recolor,
    shade_by_keys,
    shift_mask,
)
from source.art.mine import dressing
from source.art.mine.dressing import BLOCK, HEIGHT, ORE, ROCK, WIDTH, X, Y
from source.art.pixels import Field, Picture, build_sheet, create_blank_picture, paste_picture

SEAMS = (
    "..wC....\n..CB..C.\n......B.\nC..wCS..\nB..CSB..\n....B...",
    ".....wC.\n.C...SB.\n.B......\n..wCS...\n..CSB..C\n...B...B",
)


class Stratum(NamedTuple):
    rock: str
    wall: str
    light: float
    distance: Callable[[Picture], None]
    dress: Callable[[Picture], None]


STRATA = (
    Stratum("dstmv", "knds", 0.3, dressing.draw_far_galleries, dressing.draw_timbers),
    Stratum("ndstm", "knPF", 0.46, dressing.draw_far_mushrooms, dressing.draw_moss),
    Stratum("kbuqp", "knbx", 0.47, dressing.draw_far_lava, dressing.draw_embers),
    Stratum("nUVOK", "kndU", 0.3, dressing.draw_far_stars, dressing.draw_crystals),
)


def compute_masonry_field(size: int, seed: int) -> Field:
    """How much lighter each pixel is than its rock: bevelled cubes, each of its own shade and grain."""
    across, down = np.floor(X) % size, np.floor(Y) % size
    grain = generate_white_noise((X + generate_white_noise(Y / 2, 0, seed) * 3) / 3, Y / 2, seed)
    light: Field = (
        (generate_white_noise(X / size, Y / size, seed + 1) - 0.5) * 0.16
        + (grain > 0.88) * 0.13
        - (grain < 0.14) * 0.13
    )
    light = np.where((across == 0) | (down == 0), light * 0.5 + 0.14, light)
    return np.where((across == size - 1) | (down == size - 1), -0.24, light)


def draw_back_wall(picture: Picture, stratum: Stratum, seed: int) -> None:
    """Rings of smaller and darker cubes, which open on the distance behind the diamond."""
    for size, reach, light in ((5, 0.9, 0.3), (BLOCK, 1.04, 0.36)):
        x, y = (np.floor(X / size) + 0.5) * size, (np.floor(Y / size) + 0.5) * size
        far = (
            np.hypot((x - 110) / 84, (y - 108) / 80)
            + (generate_noise(x / 18, y / 18, seed + size) - 0.5) * 0.34
        )
        wall = (far > reach) | (Y > 180)
        fill_by_key(picture, dilate_mask(wall), "k")
        shade_by_keys(picture, wall, light + compute_masonry_field(size, seed + size) * 0.85, stratum.wall)
        fill_by_key(picture, wall & ~shift_mask(wall, 0, 1), stratum.wall[3 if size == BLOCK else 2])


def draw_backdrop(stratum: Stratum, seed: int) -> Picture:
    picture = create_blank_picture(WIDTH, HEIGHT)
    fill_by_key(picture, Y > 0, "k")
    stratum.distance(picture)
    draw_back_wall(picture, stratum, seed)
    dressing.draw_lamplight(picture, seed)
    darken(picture, shift_mask(ROCK, 2, 4))
    fill_by_key(picture, dilate_mask(ROCK), "k")
    light = stratum.light + compute_masonry_field(BLOCK, seed)
    light += (ROCK & ~shift_mask(ROCK, 0, 2)) * 0.25 + (ROCK & ~shift_mask(ROCK, 0, 1)) * 0.15
    light -= (ROCK & ~shift_mask(ROCK, 0, -2)) * 0.15
    shade_by_keys(picture, ROCK, light, stratum.rock)
    stratum.dress(picture)
    # The roof fades out block by block, so that text can be read against it.
    for depth in (30, 20):
        roof = depth > Y
        recolor(picture, roof, "ndstmUVOFLbuqxrfg", "kndstnUVPFkbubxrf")
    for index, (row, column) in enumerate(np.argwhere(ORE[::BLOCK, ::BLOCK]).tolist()):
        paste_picture(picture, parse_pixel_art(SEAMS[index % 2]), column * BLOCK + 1, row * BLOCK + 2)
    return picture


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    yield (
        "mine/strata",
        build_sheet([[draw_backdrop(stratum, index) for index, stratum in enumerate(STRATA)]]),
    )
    yield (
        "mine/lamps",
        build_sheet([[dressing.draw_lamp(kind, step) for step in range(4)] for kind in range(4)]),
    )
