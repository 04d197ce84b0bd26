"""The skyship under way: its balloon overhead, its sails, its gear, and the parts of it that move."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from source.art.defenders import props
from source.art.defenders.court import CENTRE
from source.art.defenders.paint import (
    HEIGHT,
    WIDTH,
    Point,
    compute_distance_field,
    create_centred_canvas,
    create_coordinate_grids,
    create_polygon_mask,
    create_stroke_mask,
    darken,
    fill_by_key,
    get_opaque_mask,
    parse_pixel_art,
    recolor,
    shade_by_keys,
    shift_mask,
    stamp_picture,
)
from source.art.defenders.wreck import BARREL, CHEST, CRATE
from source.art.flight.hull import BOW, STERN, cast_shade, draw_hull, get_rail_position
from source.art.pixels import Picture, add_outline, build_sheet, create_blank_picture, paste_picture

LANTERN = """
    ..aa..
    .aeao.
    aaoooo
    ollggu
    olggfu
    oggffu
    .oouu.
    ..ou..
    ..ou..
    ..ou..
"""
ENGINE = """
    ....mvmt..........
    ....tmts..........
    .....ts...........
    ..eeeaaaaaaaaao...
    .eaaaoaaaaaoaaoo..
    meaaaoUUUUUoaaoou.
    taaooUVOKOVUooouum
    taoooUOKKOVUoouuut
    sooooUVOOVVUouuubs
    .oouuuUUUUUuuuubb.
    ..uuuubuuuubbbbb..
    ...ss.......sd....
"""
COIL = """
    ..eeeaa..
    .eaoooaa.
    eaoeeaoao
    aaoabaoao
    oaaoooaou
    .ooaaoou.
    ..uuuuu..
"""
# Each sail's root, and the tips of its ribs.
SAILS: tuple[tuple[Point, list[Point]], ...] = (
    ((176, 276), [(96, 282), (104, 306), (126, 328), (156, 340), (186, 334)]),
    ((516, 246), [(462, 314), (484, 330), (512, 332), (538, 318), (552, 292)]),
)


def draw_sail(root: Point, tips: list[Point]) -> Picture:
    picture = create_blank_picture(WIDTH, HEIGHT)
    x, y = create_coordinate_grids(WIDTH, HEIGHT)
    for index, (first, second) in enumerate(pairwise(tips)):
        middle = (first[0] + second[0]) / 2, (first[1] + second[1]) / 2
        slack = middle[0] + (root[0] - middle[0]) * 0.09, middle[1] + (root[1] - middle[1]) * 0.09
        near, far = compute_distance_field(x, y, [root, first]), compute_distance_field(x, y, [root, second])
        light = 1.05 - near / (near + far + 0.01) * 0.6 - 9 / (np.hypot(x - root[0], y - root[1]) + 6)
        shade_by_keys(
            picture,
            create_polygon_mask(picture, [root, first, slack, second]),
            light,
            ("bxrr", "uoae")[index % 2],
            0.35,
        )
    for tip in tips:
        rib = create_stroke_mask(picture, [root, tip], 2)
        fill_by_key(picture, rib, "u")
        fill_by_key(picture, rib & ~shift_mask(rib, 1, 1), "o")
    shade_by_keys(
        picture, np.hypot(x - root[0], y - root[1]) < 4.5, 0.5 - (x - root[0] + y - root[1]) / 9, "oag"
    )
    return picture


def draw_balloon() -> Picture:
    """Only its belly is in sight, and darkest where a wizard hovers before it."""
    bag = create_blank_picture(WIDTH, HEIGHT)
    x, y = create_coordinate_grids(WIDTH, HEIGHT, CENTRE[0], -46)
    girth = 92 * np.sqrt(np.clip(1 - (x / 216) ** 2, 1e-6, 1))
    girth -= (1 - np.abs(np.sin(x / 72 * np.pi + np.pi / 2))) ** 3 * 2.5
    round_ = y / np.maximum(girth, 0.01)
    cloth = (round_ < 1) & (girth > 1)
    gore = np.floor(np.arcsin(np.clip(round_, 0, 1)) * 5.6) % 2 == 1
    light = 0.86 - round_ * 0.62 + (np.abs(x - 12) / 150) ** 2 * 0.75
    shade_by_keys(bag, cloth & gore, light, "bxxrr", 0.4)
    shade_by_keys(bag, cloth & ~gore, light, "buoae", 0.4)
    for band in range(-180, 181, 72):
        rope = cloth & (np.abs(x - band * (1 + (1 - round_) * 0.14)) < 0.6)
        darken(bag, shift_mask(rope, 1, 0))
        fill_by_key(bag, rope, "b")
    patch = parse_pixel_art("1v11v11v11v\n" + "v1111111112\n11111111122\n" * 3 + "2v22v22v22v", "BN")
    paste_picture(bag, patch, 438, 6)
    return bag


def draw_rigging(picture: Picture) -> None:
    for top, feet in (((212, 30), (160, 196)), ((428, 30), (444, 480))):
        ropes = [[top, get_rail_position(foot, -1)] for foot in np.linspace(*feet, 3)]
        for rope in ropes:
            fill_by_key(picture, create_stroke_mask(picture, rope), "k")
        for fraction in np.linspace(0.3, 0.92, 8):
            rung = [
                (top[0] + (x - top[0]) * fraction, top[1] + (y - top[1]) * fraction) for _, (x, y) in ropes
            ]
            fill_by_key(picture, create_stroke_mask(picture, rung), "b")


def draw_wheel() -> Picture:
    picture, x, y = create_centred_canvas(23)
    far, turn = np.hypot(x * 1.35, y), np.arctan2(y, x * 1.35)
    spokes = (np.abs(np.sin(turn * 4)) * far < 3.4) & (far < 11.4)
    shade_by_keys(picture, spokes | (np.abs(far - 7.5) < 1.2), 0.55 - (x + y) / 22, "oae")
    fill_by_key(picture, far < 2.2, "g")
    return picture


def draw_hatch() -> Picture:
    picture, (x, y) = create_blank_picture(28, 26), create_coordinate_grids(28, 26)
    fill_by_key(picture, x > 0, "o")
    fill_by_key(picture, (x < 1) | (y < 1), "a")
    fill_by_key(picture, y > 23, "u")
    fill_by_key(picture, (x > 3) & (x < 26) & (y > 3) & (y < 22) & ((x + 1) % 4 < 2) & ((y + 1) % 4 < 2), "k")
    return picture


def draw_bowsprit() -> Picture:
    picture = create_blank_picture(WIDTH, HEIGHT)
    spar = create_stroke_mask(picture, [(BOW - 26, 178), (BOW + 30, 170)], 4)
    fill_by_key(picture, spar, "o")
    fill_by_key(picture, spar & ~shift_mask(spar, 0, 2), "a")
    turns = np.linspace(0, 3.3 * np.pi, 60)
    reach = 10 - turns * 0.8
    curl = list(zip(BOW + 30 + reach * np.sin(turns), 160 + reach * np.cos(turns), strict=True))
    scroll = create_stroke_mask(picture, curl, 3)
    fill_by_key(picture, scroll, "a")
    fill_by_key(picture, scroll & ~shift_mask(scroll, 1, 1), "g")
    return picture


def draw_ship() -> Picture:
    picture = create_blank_picture(WIDTH, HEIGHT)
    for down in (140, 204):
        stamp_picture(
            picture, parse_pixel_art("mmmmmmmmmmmmmmm\nttttttttttttttt\nsssssssssssssss"), STERN - 14, down
        )
    body = draw_hull()
    cast_shade(body)
    stamp_picture(picture, body, 0, 0)
    stamp_picture(picture, draw_hatch(), 494, 168)
    for part, across, foot in (
        *((parse_pixel_art(ENGINE), 110, foot) for foot in (148, 206)),
        (draw_wheel(), 132, 180),
        *((parse_pixel_art(CRATE), *place) for place in ((488, 146), (499, 150), (492, 139))),
        *((parse_pixel_art(BARREL), *place) for place in ((514, 160), (486, 226), (496, 222))),
        (parse_pixel_art(CHEST), 516, 210),
        (parse_pixel_art(COIL), 536, 192),
        (parse_pixel_art(COIL), 136, 218),
        (parse_pixel_art(props.PEDESTAL), CENTRE[0], 213),
    ):
        props.draw_prop(picture, part, across, foot)
    recolor(
        picture, create_polygon_mask(picture, [(300, 208), (340, 208), (340, 216), (300, 216)]), "FP", "sd"
    )
    stamp_picture(picture, draw_bowsprit(), 0, 0)
    for root, tips in SAILS:
        stamp_picture(picture, draw_sail(root, tips), 0, 0)
    draw_rigging(picture)
    stamp_picture(picture, draw_balloon(), 0, 0)
    for across, side in ((STERN + 3, -1), (STERN + 3, 1), (500, -1), (500, 1)):
        stamp_picture(
            picture, parse_pixel_art(LANTERN), across - 3, round(get_rail_position(across, side)[1]) - 9
        )
    # The margins are clear, and cost as much to draw as the rest.
    return picture[:, 24:-24]


def draw_propeller(turn: float) -> Picture:
    """Three blades, seen nearly edge on."""
    picture, (x, y) = create_blank_picture(22, 54), create_coordinate_grids(22, 54, 11, 27)
    far, angle = np.hypot(x * 2.8, y), np.arctan2(y, x * 2.8)
    behind = (angle - turn * 2 * np.pi / 3) % (2 * np.pi / 3)
    shade_by_keys(
        picture, (far < 25) & (behind < 0.25 + 0.5 * np.sin(far / 27 * np.pi)), 1 - behind * 1.2, "oae"
    )
    recolor(picture, far > 19, "oae", "xrr")
    shade_by_keys(picture, np.hypot(x, y) < 3.2, 0.5 - (x + y) / 6, "oag")
    picture = add_outline(picture)
    fill_by_key(picture, (np.abs(far - 23) < 1.3) & (behind > 1) & ~get_opaque_mask(picture), "m")
    return picture


def draw_pennant(phase: float) -> Picture:
    picture, (x, y) = create_blank_picture(38, 16), create_coordinate_grids(38, 16, 36, 8)
    wave = -x / 5 - phase * 2 * np.pi
    flag = (np.abs(y - np.sin(wave) * -x / 12) < 3.6 + x / 11) & (x < 0)
    for stripe, letters in ((-x % 14 < 7, "xr"), (-x % 14 >= 7, "ae")):
        shade_by_keys(picture, flag & stripe, 0.75 + np.cos(wave) / 2, letters)
    return add_outline(picture)


def draw_belly() -> Picture:
    """The balloon's underside, to hang from the top of a round's card."""
    picture, (x, y) = create_blank_picture(92, 22), create_coordinate_grids(92, 22)
    round_ = (y + 8) / (29 * np.sqrt(np.clip(1 - ((x - 26) / 66) ** 2, 1e-6, 1)))
    gore = np.arcsin(np.clip(round_, 0, 1)) * 4.4 % 2 < 1
    shade_by_keys(picture, (round_ < 1) & gore, 1.9 - round_ * 1.4, "xr", 0.3)
    shade_by_keys(picture, (round_ < 1) & ~gore, 1.9 - round_ * 1.4, "aew", 0.3)
    darken(picture, (x + 22) % 28 < 1)
    return add_outline(picture)


def draw_prow() -> Picture:
    """The bow from the side, for a round's card."""
    picture, (x, y) = create_blank_picture(80, 24), create_coordinate_grids(80, 24)
    below = y - 15 + np.clip((x - 40) / 32, 0, 1) ** 2 * 8
    side = (below > 0) & (x < 72 - below * 0.8)
    for top, letter in ((0, "e"), (1, "a"), (2, "u"), (3, "B"), (4, "N"), (6, "a"), (7, "o"), (11, "u")):
        fill_by_key(picture, side & (below > top), letter)
    paste_picture(picture, parse_pixel_art(".ggg.\nga.ag\ng.g.g\n..ggg\n...ga\n..ga.\n.ga.."), 69, 1)
    return add_outline(picture)


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    yield "flight/ship", draw_ship()
    yield "flight/belly", draw_belly()
    yield "flight/prow", draw_prow()
    yield "flight/propeller", build_sheet([[draw_propeller(frame / 4) for frame in range(4)]])
    yield "flight/pennant", build_sheet([[draw_pennant(frame / 6) for frame in range(6)]])
