"""The wizards' tower on its crag, and the bridge that joins it to the court."""

import numpy as np

from source.art.defenders.paint import (
    HEIGHT,
    WIDTH,
    create_coordinate_grids,
    darken,
    dilate_mask,
    fill_by_key,
    generate_noise,
    generate_white_noise,
    get_opaque_mask,
    parse_pixel_art,
    recolor,
    shade_by_keys,
    shift_mask,
    stamp_picture,
)
from source.art.pixels import Picture, create_blank_picture, paste_picture

WINDOW = """
    ..mmt..
    .mkkks.
    mkglgks
    mkllgks
    mkgbgks
    mkgbfks
    tkfbfkd
    vmmmtts
    .ddddd.
"""
FINIAL = """
    .ee.
    ea..
    ea.a
    .aa.
    .o..
    .o..
"""
PIER = """
    .vvm.
    vmmts
    .tsd.
    .msd.
    .msd.
    mtsdd
"""


def draw_drum(centre: int, top: int, foot: int, radius: int) -> Picture:
    """A round wall. Its courses sag toward the viewer, who looks down on them."""
    wall = create_blank_picture(WIDTH, HEIGHT)
    x, y = create_coordinate_grids(WIDTH, HEIGHT, centre, 0)
    turn = np.arcsin(np.clip(x / radius, -1, 1))
    level = y - np.cos(turn) * radius * 0.28
    body = (np.abs(x) < radius) & (level > top) & (level < foot)
    course = np.floor(level / 5)
    block = turn * radius / 9 + course * 0.5
    light = 0.22 + np.cos(turn + 0.85) * 0.55 + (generate_white_noise(block, course, 3) - 0.5) * 0.2
    shade_by_keys(wall, body, light, "ndstm")
    darken(wall, body & ((level % 5 < 1) | (np.floor(block) != np.roll(np.floor(block), 1, 1))))
    recolor(wall, x < 2.5 - radius, "tms", "qpq")
    darken(wall, level < top + 5)
    ivy = body & (generate_noise(x / 6, y / 9, 6, 3) + (level - foot) / 120 + np.abs(x) / 130 > 0.64)
    shade_by_keys(wall, ivy, light * 0.7 + generate_white_noise(x / 2, y / 2, 1) * 0.4 - 0.1, "nPFL")
    return wall


def draw_spire(centre: int, tip: int, eaves: int, radius: int) -> Picture:
    roof = create_blank_picture(WIDTH, HEIGHT)
    x, y = create_coordinate_grids(WIDTH, HEIGHT, centre, tip)
    height = eaves - tip
    spread = radius * np.clip(y / height, 0, 1) ** 1.35 + 1
    turn = np.arcsin(np.clip(x / spread, -1, 1))
    level = y - np.cos(turn) * spread * 0.3
    body = (np.abs(x) < spread) & (y > 0) & (level < height)
    course = np.floor(level / 4)
    tile = turn * spread / 5 + course * 0.5
    light = 0.25 + np.cos(turn + 0.9) * 0.5 + (generate_white_noise(tile, course, 5) - 0.5) * 0.18
    shade_by_keys(roof, body, light - (level % 4 + np.abs(tile % 1 - 0.5) * 3 > 3.8) * 0.25, "nUUVO")
    shade_by_keys(roof, body & (level > height - 1.5), light, "buoae")
    paste_picture(roof, parse_pixel_art(FINIAL), centre - 2, tip - 6)
    return roof


def draw_gate(picture: Picture, centre: int, sill: int) -> None:
    x, y = create_coordinate_grids(WIDTH, HEIGHT, centre, sill - 17)
    far = np.hypot(x, np.minimum(y, 0))
    arch, door = (far < 12) & (y < 17), (far < 8.5) & (y < 17)
    fill_by_key(picture, dilate_mask(arch), "n")
    shade_by_keys(picture, arch, 0.6 - x / 30, "stmv")
    darken(picture, arch & np.where(y < 0, np.arctan2(y, x) % 0.45 < 0.1, y % 5 < 1))
    shade_by_keys(picture, door, (y + 8) / 27, "kbxrf", 0.5)
    fill_by_key(picture, door & (((x % 4 < 1) & (y < 9)) | ((y % 4 < 1) & (y < 6)) | (far > 7.5)), "k")
    for step in range(3):
        tread = (np.abs(x) < 11 + step * 2) & (y > 17 + step * 3) & (y < 20 + step * 3)
        shade_by_keys(picture, tread, np.where(y < 19 + step * 3, 1 - np.abs(x) / 16 - step * 0.2, 0), "dtqa")


def paint_bridge(picture: Picture) -> None:
    bridge = create_blank_picture(WIDTH, HEIGHT)
    x, y = create_coordinate_grids(WIDTH, HEIGHT, 534, 198)
    level = y + np.round(np.cos(np.clip(x / 40, -1, 1) * np.pi / 2) * 4)
    span = np.abs(x) < 42
    hollow = np.hypot(x / 27, (y - 44) / 28)
    wall = span & (level > 12) & (hollow > 1) & (y < 44) & (np.abs(x) < 38)
    course = np.floor(level / 4)
    shade_by_keys(
        bridge,
        wall,
        0.62 - y / 110 + (generate_white_noise(x / 8 + course / 2, course, 1) - 0.5) * 0.3,
        "ndst",
    )
    darken(bridge, wall & ((level % 4 < 1) | ((x + course * 4) % 8 < 1)))
    shade_by_keys(
        bridge, wall & (hollow < 1.16), 0.9 - y / 70 - (np.arctan2(y - 44, x) % 0.2 < 0.04) * 0.5, "dst"
    )
    road = span & (level > -4) & (level <= 12)
    # A warm plank road stands apart from the stone on both sides of it.
    shade_by_keys(bridge, road, generate_white_noise(x / 4, 0, 2) * 0.5 + 0.4, "uoo")
    darken(bridge, road & (x % 4 < 1))
    darken(bridge, road & (level < 0))
    for top in (-8, 9):
        shade_by_keys(
            bridge,
            span & (level > top) & (level < top + 5),
            1.15 - (level - top) / 5 - (x % 9 < 1) * 0.3,
            "dstm",
        )
    stamp_picture(picture, bridge, 0, 0)
    # The ends are left open, so that the road runs on.
    fill_by_key(picture, shift_mask(road, 1, 0) & ~road & (level < 9), "s")
    fill_by_key(picture, shift_mask(road, -1, 0) & ~road & (level < 9), "s")
    for across, down in ((491, 187), (491, 204), (532, 182), (532, 199), (572, 204)):
        stamp_picture(picture, parse_pixel_art(PIER), across, down)


def paint_tower(picture: Picture) -> None:
    keep = draw_drum(600, 118, 190, 29)
    darken(
        picture, shift_mask(get_opaque_mask(keep), 12, 5) & (create_coordinate_grids(WIDTH, HEIGHT)[1] > 178)
    )
    for part in (
        draw_drum(629, 112, 170, 11),
        draw_spire(629, 84, 113, 14),
        keep,
        draw_spire(600, 68, 119, 34),
    ):
        stamp_picture(picture, part, 0, 0)
    for across, down in ((579, 132), (596, 135), (613, 132)):
        paste_picture(picture, parse_pixel_art(WINDOW), across, down)
    draw_gate(picture, 598, 198)
