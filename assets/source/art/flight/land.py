"""The country under the skyship, still in the night's shadow: three strips that tile from side to side."""

from collections.abc import Iterator
from random import Random

import numpy as np

from source.art.defenders.paint import (
    WIDTH,
    create_coordinate_grids,
    fill_by_key,
    generate_noise,
    generate_white_noise,
    parse_pixel_art,
    recolor,
    shade_by_keys,
    shift_mask,
)
from source.art.defenders.sky import CHAPEL, COTTAGES
from source.art.pixels import Field, Mask, Picture, create_blank_picture, paste_picture

TREES = (".F.\nFPP\nPPn", "..F..\n.FPP.\n.FPn.\nFPPPn\n.PPnn", ".FFP.\nFFPPP\nFPPPn\n.Pnn.")
SHEEP = "mms\nt.t"


def generate_tiling_noise(x: Field, y: Field, size: float, seed: int) -> Field:
    """Return noise with a feature size of about `size`, which wraps at the picture's edges."""
    fraction = x / WIDTH
    here, there = generate_noise(x / size, y, seed) - 0.5, generate_noise((x - WIDTH) / size, y, seed) - 0.5
    return 0.5 + (here * (1 - fraction) + there * fraction) / np.hypot(fraction, 1 - fraction)


def _paste_wrapped(picture: Picture, part: Picture, x: int, y: int) -> None:
    for lap in (-WIDTH, 0, WIDTH):
        paste_picture(picture, part, x + lap, y)


def _draw_plants(picture: Picture, where: Mask, kinds: tuple[str, ...], tries: int) -> None:
    rng, parts = Random(tries), [parse_pixel_art(kind) for kind in kinds]
    for down, across in sorted((rng.randrange(len(picture)), rng.randrange(WIDTH)) for _ in range(tries)):
        if where[down, across]:
            part = rng.choice(parts)
            _paste_wrapped(picture, part, across - 2, down - len(part))


def _draw_fields(picture: Picture, land: Mask, across: int, down: float, letters: str) -> None:
    x, y = create_coordinate_grids(WIDTH, len(picture))
    rows = (y + generate_tiling_noise(x, y / 60, 110, 3) * down * 2.4) / down
    columns = (x + y * 0.9 + generate_white_noise(rows, 0, 1) * 90) % WIDTH / across
    crop = generate_white_noise(columns, rows, 2)
    shade_by_keys(picture, land, crop, letters)
    recolor(
        picture, land & (generate_white_noise(columns, rows, 5) > 0.55) & (rows * down % 3 < 1), "FNs", "Pdd"
    )
    hedge = (crop != np.roll(crop, 1, 0)) | (crop != np.roll(crop, 1, 1))
    fill_by_key(picture, land & hedge & (generate_white_noise(x, y, 7) > 0.12), "n" if down > 8 else "d")


def draw_far_layer() -> Picture:
    picture, (x, y) = create_blank_picture(WIDTH, 56), create_coordinate_grids(WIDTH, 56)
    for top, size, body, rim in ((0, 44, "t", "q"), (9, 60, "s", "t"), (21, 70, "N", "s")):
        depth = y - top - generate_tiling_noise(x, y * 0, size, top) * 13
        fill_by_key(picture, depth > 0, body)
        fill_by_key(picture, (depth > 0) & ~np.roll(depth > 1, 2, 1), rim)
        fill_by_key(picture, (depth > 5) & (generate_tiling_noise(x, y / 1.6, 40, top + 1) > 0.72), rim)
    return picture


def draw_middle_layer() -> Picture:
    picture, (x, y) = create_blank_picture(WIDTH, 96), create_coordinate_grids(WIDTH, 96)
    depth = y - 2 - generate_tiling_noise(x, y * 0, 90, 4) * 20
    _draw_fields(picture, depth > 0, 20, 6, "NNdsP")
    woods = (depth > 1) & ((generate_tiling_noise(x, y / 12, 50, 8) > 0.6) | (depth < 5))
    fill_by_key(picture, woods, "P")
    fill_by_key(picture, (depth > 0) & (depth < 1.2), "s")
    lake = (generate_tiling_noise(x, y / 15, 80, 21) < 0.27) & (depth > 12)
    fill_by_key(picture, shift_mask(lake, 0, -1), "n")
    fill_by_key(picture, lake, "B")
    fill_by_key(picture, lake & (generate_noise(x / 6, y, 2, 1) > 0.74), "q")
    _draw_plants(picture, woods & ~lake, TREES[:1], 3_500)
    _draw_plants(picture, (depth > 14) & ~woods & ~lake, ("ts\ngn",), 70)
    return picture


def draw_near_layer() -> Picture:
    picture, (x, y) = create_blank_picture(WIDTH, 160), create_coordinate_grids(WIDTH, 160)
    depth = y - 6 - generate_tiling_noise(x, y * 0, 120, 14) * 22
    _draw_fields(picture, depth > 0, 40, 13, "NdPPFP")
    turn = x / WIDTH * 2 * np.pi
    bank = np.abs(y - 104 - 24 * np.sin(turn * 2) - 11 * np.sin(turn * 5 + 1)) - 4 - np.sin(turn * 3)
    villages = [(70, 66), (236, 132), (410, 70), (560, 132)]
    green = np.min([np.hypot((x - left) / 30, (y - top) / 14) for left, top in villages], axis=0) < 1
    woods = (
        (depth > 1) & ((generate_tiling_noise(x, y / 30, 70, 18) > 0.58) | (depth < 9)) & (bank > 5) & ~green
    )
    fill_by_key(picture, woods, "n")
    fill_by_key(picture, green | (bank < 4), "P")
    fill_by_key(picture, bank < 1.2, "n")
    fill_by_key(picture, bank < 0, "N")
    fill_by_key(picture, bank < -1.5, "B")
    fill_by_key(picture, (bank < -1.5) & (generate_noise(x / 5, y, 6, 1) > 0.82), "q")
    _draw_plants(picture, woods, TREES[1:], 6_500)
    _draw_plants(picture, (depth > 10) & (bank > 6) & ~green, TREES[2:], 130)
    _draw_plants(picture, (depth > 10) & (bank > 6) & ~woods, (SHEEP,), 45)
    for left, top in villages:
        _paste_wrapped(picture, parse_pixel_art(CHAPEL), left - 3, top - 9)
        for index, (across, down) in enumerate(((-16, -7), (8, -8), (15, -2), (-10, 0), (2, 2), (-22, 0))):
            _paste_wrapped(picture, parse_pixel_art(COTTAGES[index % 2]), left + across, top + down)
    return picture


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    yield "flight/land-far", draw_far_layer()
    yield "flight/land-middle", draw_middle_layer()
    yield "flight/land-near", draw_near_layer()
