"""The skyship, down by the bow on the summit's western spur."""

import numpy as np

from source.art.defenders.paint import (
    HEIGHT,
    WIDTH,
    Point,
    create_coordinate_grids,
    create_polygon_mask,
    create_stroke_mask,
    darken,
    dilate_mask,
    fill_by_key,
    generate_noise,
    generate_white_noise,
    get_opaque_mask,
    parse_pixel_art,
    shade_by_keys,
    shift_mask,
    stamp_picture,
)
from source.art.defenders.props import BOULDERS, draw_prop
from source.art.pixels import Picture, create_blank_picture, paste_picture

STERN = (24, 178)
# Exactly one in four keeps the planks' steps even.
PITCH = 0.25

WINDOW = """
    .bbb.
    bglgb
    bgbgb
    bfgfb
    aaaaa
"""
PORTHOLE = """
    .eea.
    eNBko
    aBkko
    .aoo.
"""
PROPELLER = """
    ..ee.....
    .eeaa....
    .eaao....
    .eaao....
    ..eao....
    ..eao....
    ...ao....
    ...ggo...
    ..glgomtt
    ..ggoosss
    ...oo....
    ...ao....
    ..eao....
    ..aaou...
    ..a.ou...
    ....u....
"""
CRATE = """
    eeeeeeeeea
    eaaaaaaaao
    aaaaaaaaoo
    auuuuuuubo
    aaououooou
    auaooooubu
    auooaoubbu
    auoooaobbu
    aouubbbaou
    oooooouuuu
"""
BARREL = """
    ..aaao..
    .aouuuo.
    .aaaoou.
    mmttssdd
    aaoaouub
    aaoaouub
    aaoaouub
    mmttssdd
    .aooouu.
"""
CHEST = """
    .aoogoooou.
    aouugubbbub
    aobbbbbbbbb
    .bglgCggfb.
    agllggOggfu
    aoooolgouub
    aouuugouubb
    oouuuuuubbb
"""


def transform_point(along: float, down: float) -> Point:
    """Transform a point from the ship's unrotated coordinates to picture coordinates."""
    return STERN[0] + along - down * PITCH, STERN[1] + down + along * PITCH


def draw_hull() -> Picture:
    ship = create_blank_picture(WIDTH, HEIGHT)
    x, y = create_coordinate_grids(WIDTH, HEIGHT, *STERN)
    along, down = (x + y * PITCH) / (1 + PITCH**2), (y - x * PITCH) / (1 + PITCH**2)
    sheer = -(np.clip((along - 62) / 46, 0, 2) ** 2) * 10
    below = down - sheer
    keel = 29 - np.clip((along - 66) / 42, 0, 2) ** 2.6 * 38 - np.clip((20 - along) / 20, 0, 2) ** 2 * 17
    beam = 11 * np.clip(1 - np.clip((along - 60) / 48, 0, 1) ** 2.5, 0, 1)
    length = (along > 0) & (along < 108)

    deck = length & (below <= 0) & (below > -beam)
    fill_by_key(ship, deck, "a")
    fill_by_key(ship, deck & (below % 3 < 1), "o")
    fill_by_key(ship, deck & (below < 2.5 - beam), "u")
    fill_by_key(ship, deck & (below < 1.2 - beam), "e")
    fill_by_key(
        ship,
        create_polygon_mask(
            ship,
            [
                transform_point(66, -7),
                transform_point(76, -7),
                transform_point(76, -3),
                transform_point(66, -3),
            ],
        ),
        "b",
    )

    side = length & (below > 0) & (down < keel)
    plank = np.floor(below / 4)
    board = generate_white_noise(along / 19 + plank * 0.4, plank, 2)
    shade_by_keys(ship, side, 0.86 - below / 42 - along / 700 + (board - 0.5) * 0.22, "buoa")
    darken(ship, side & ((below % 4 > 3) | ((along / 19 + plank * 0.4) % 1 < 0.05)))
    fill_by_key(ship, side & (below > 3) & (below < 10), "N")
    fill_by_key(ship, side & (below > 4) & (below < 6), "B")
    fill_by_key(ship, side & ((below < 2) | (np.abs(below - 10.5) < 0.55)), "a")
    fill_by_key(ship, side & (below < 1), "e")
    fill_by_key(ship, side & (down > keel - 2), "b")

    cabin = (along > -3) & (along < 29) & (down > -13) & (down < 1)
    shade_by_keys(ship, cabin, 0.75 - (down % 4 > 3) * 0.4 - (along > 26) * 0.3, "buoa")
    roof = (along > -5) & (along < 31) & (down > -23) & (down <= -12)
    fill_by_key(ship, roof, "a")
    fill_by_key(ship, roof & (down % 3 < 1), "o")
    fill_by_key(ship, roof & ((down < -22) | (np.abs(down + 14) < 0.55) | (along < -4)), "e")
    fill_by_key(ship, roof & (down > -13.4), "b")
    for text, places in ((WINDOW, ((2, -9), (10, -9), (18, -9))), (PORTHOLE, ((14, 4), (32, 4), (50, 4)))):
        for place in places:
            paste_picture(ship, parse_pixel_art(text), *(round(value) for value in transform_point(*place)))

    breach = [(64, 12), (70, 9), (68, 6), (76, 7), (80, 2), (82, 8), (88, 8), (84, 13), (87, 17), (76, 21)]
    hole = create_polygon_mask(ship, [transform_point(*point) for point in [*breach, (67, 19), (71, 16)]])
    fill_by_key(ship, shift_mask(hole, 1, 1) & side, "a")
    fill_by_key(ship, hole, "k")
    fill_by_key(ship, hole & (along % 7 < 1.6), "b")
    fill_by_key(
        ship, create_stroke_mask(ship, [transform_point(103, -10), transform_point(116, -19)], 2), "a"
    )
    return ship


def draw_envelope() -> Picture:
    """The balloon: still round at the stern, torn and slack toward the bow."""
    bag = create_blank_picture(WIDTH, HEIGHT)
    x, y = create_coordinate_grids(WIDTH, HEIGHT)
    fraction = np.clip((x - 22) / 112, 0, 1)
    spine = np.interp(fraction, [0, 0.3, 0.5, 0.62, 0.75, 0.9, 1], [127, 128, 132, 141, 147, 157, 166])
    girth = np.sqrt(np.clip(1 - (1 - np.minimum(fraction / 0.3, 1)) ** 2, 0, 1)) * 22
    girth *= np.interp(fraction, [0.35, 0.5, 0.62, 0.74, 0.9, 1], [1, 0.95, 0.68, 0.8, 0.72, 0.4])
    girth -= (1 - np.abs(np.sin(fraction * np.pi * 5))) ** 3 * 1.5
    round_ = (y - spine) / np.maximum(girth, 0.01)
    cloth = (np.abs(round_) < 1) & (fraction > 0) & (fraction < 0.98)
    light = 0.82 - np.abs(round_ + 0.45) * 0.5 - fraction * 0.22
    gore = np.floor(np.arcsin(np.clip(round_, -1, 1)) * 2.2 + 0.5) % 2 == 0
    shade_by_keys(bag, cloth & gore, light, "bxrr", 0.3)
    shade_by_keys(bag, cloth & ~gore, light, "uoaee", 0.3)
    # The emptied end hangs over the broken mast in rags.
    rags = create_polygon_mask(
        bag,
        [(98, 150), (122, 150), (133, 160), (137, 176), (131, 171), (128, 183), (123, 172), (119, 176),
         (115, 166), (110, 172), (106, 163), (101, 163)],
    )  # fmt: skip
    rags &= y > spine - girth * 0.1
    pleat = x - (y - 150) * (x - 108) / 50
    for stripe, letters in ((pleat % 12 < 6, "bxrr"), (pleat % 12 >= 6, "uoae")):
        shade_by_keys(bag, rags & stripe, 0.75 - pleat % 6 / 11 - (y - 150) / 110, letters)
    cloth |= rags
    for crease in ([(91, 129), (89, 138), (84, 149)], [(94, 132), (98, 141), (97, 152)]):
        darken(bag, create_stroke_mask(bag, crease))
    for band in (44, 67):
        rope = cloth & (np.abs(x - band + (1 - round_**2) * 4 + round_ * 2) < 0.55)
        fill_by_key(bag, rope, "u")
    paste_picture(bag, parse_pixel_art("BBvBBvB\nvBBBBBN\nBBBBBNv\nBBBBNNN\nNvNNvNN"), 50, 128)
    tear = create_polygon_mask(
        bag, [(72, 131), (78, 133), (80, 129), (84, 136), (92, 141), (83, 141), (79, 144), (77, 138)]
    )
    fill_by_key(bag, dilate_mask(tear) & cloth, "e")
    fill_by_key(bag, tear, "b")
    tail = create_blank_picture(WIDTH, HEIGHT)
    for tip in (108, 146):
        fin = create_polygon_mask(tail, [(36, 127), (34, (tip * 4 + 127) / 5), (14, tip), (18, 127)])
        shade_by_keys(tail, fin, 1 - np.abs(y - 116) / 60 - ((x + y) % 5 < 1) * 0.4, "NNB")
    stamp_picture(tail, bag, 0, 0)
    return tail


def paint_wreck(picture: Picture) -> None:
    x, y = create_coordinate_grids(WIDTH, HEIGHT)
    furrow = (
        np.hypot((x - 78) / 68, (y - 219 - (x - 78) * 0.12) / 13) + generate_noise(x / 5, y / 2, 4) * 0.35
        < 1.15
    )
    shade_by_keys(picture, furrow & get_opaque_mask(picture), generate_noise(x / 9, y / 1.5, 2), "nbbu")
    ship = draw_hull()
    darken(picture, shift_mask(get_opaque_mask(ship), 7, 6))
    stamp_picture(picture, parse_pixel_art(PROPELLER), 12, 179)
    stamp_picture(picture, ship, 0, 0)
    spars = create_blank_picture(WIDTH, HEIGHT)
    for spar in (
        [transform_point(46, -5), transform_point(46, -44)],
        [(104, 195), (110, 180)],
        [(111, 178), (124, 166)],
    ):
        mast = create_stroke_mask(spars, spar, 3)
        fill_by_key(spars, mast, "o")
        fill_by_key(spars, mast & ~shift_mask(mast, 1, 0), "a")
    stamp_picture(picture, spars, 0, 0)
    for rope in (
        [(38, 144), transform_point(0, -22)],
        [(42, 146), transform_point(26, -22)],
        [(62, 150), transform_point(34, 0)],
        [(86, 152), (88, 175), transform_point(62, 0)],
        [(104, 160), (101, 172), (96, 178), (93, 186)],
    ):
        fill_by_key(picture, create_stroke_mask(picture, rope), "a")
    stamp_picture(picture, draw_envelope(), 0, 0)
    # Earth thrown up by the bow buries the keel.
    heap = (
        np.interp(x, [56, 84, 108, 124, 134, 146], [226, 221, 217, 207, 208, 224])
        + generate_noise(x / 3, x * 0, 1) * 4
    )
    mound = (
        (y > heap)
        & (y < 231 - np.abs(x - 104) / 9 + generate_noise(x / 4, x * 0, 5) * 4)
        & (np.abs(x - 101) < 45)
    )
    clods = generate_noise(x / 3, y / 2, 8)
    fill_by_key(picture, shift_mask(mound, 0, -1), "k")
    shade_by_keys(picture, mound, 0.75 - (y - heap) / 22 + (clods - 0.5) * 0.8, "bbuo")
    for kind, across, foot in ((0, 120, 229), (1, 135, 218), (1, 110, 232), (1, 84, 229)):
        draw_prop(picture, parse_pixel_art(BOULDERS[kind]), across, foot)
    for text, across, foot in ((CRATE, 52, 230), (BARREL, 39, 226), (CHEST, 112, 247), (CRATE, 133, 248)):
        draw_prop(picture, parse_pixel_art(text), across, foot)
    for text, across, down in (
        ("aaa....\n.ooaaa.\n....oou", 70, 234),
        ("....aa\n.aaoo.\naou...", 88, 240),
        ("aaaao\n.oouu", 140, 231),
    ):
        stamp_picture(picture, parse_pixel_art(text), across, down)
    for across, down in ((103, 248), (120, 251), (108, 252), (99, 245)):
        paste_picture(picture, parse_pixel_art("ga"), across, down)
