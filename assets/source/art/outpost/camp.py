"""The wreck and its orb, the fissures and the extractors."""

from collections.abc import Iterator

import numpy as np

from source.art.defenders import wreck as skyship
from source.art.defenders.paint import (
    compute_distance_field,
    create_centred_canvas,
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
from source.art.outpost.forms import draw_lump, draw_rod
from source.art.pixels import Picture, add_outline, build_sheet, create_blank_picture, paste_picture

# The footprint is the 80 by 40 that lies 12 from the left and 6 from the bottom.
WIDE, TALL = 104, 84
X, Y = create_coordinate_grids(WIDE, TALL)
BREACHES = (
    [(70, 63), (74, 60), (77, 63), (81, 61), (79, 67), (73, 69)],
    [(30, 62), (35, 58), (38, 62), (43, 60), (41, 66), (44, 70), (34, 69)],
    [(50, 57), (56, 53), (59, 58), (65, 56), (62, 64), (57, 72), (54, 65), (49, 66)],
)
TANK = """
    ..lgggao..
    .lggggaoo.
    .C111122B.
    .w112222B.
    .w122223B.
    .C222233B.
    .C222333B.
    .lggggaoo.
"""


def draw_hull(state: int) -> Picture:
    ship = create_blank_picture(WIDE, TALL)
    bow = np.clip((X - 60) / 35, 0, 1)
    middle = 45 + (X - 12) / 12 - bow**2 * 4
    beam = 11 * np.sqrt(np.clip(1 - bow**2, 0, 1)) * np.clip(0.72 + (X - 12) / 50, 0, 1)
    length, below = (X > 12) & (X < 95), Y - middle - beam
    depth = 21 - bow**4 * 13 - np.clip((24 - X) / 12, 0, 1) ** 2 * 8
    deck = length & (np.abs(Y - middle) < beam + 0.5)
    row = np.floor((Y - X / 12) / 3)
    shade_by_keys(ship, deck, 0.45 + generate_white_noise(X / 15 + row * 0.4, row, 1) * 0.3, "oaae")
    fill_by_key(ship, deck & (((Y - X / 12) % 3 < 1) | ((X / 15 + row * 0.4) % 1 < 0.07)), "o")
    fill_by_key(ship, deck & ~shift_mask(deck, 0, 4), "u")
    fill_by_key(ship, deck & ~shift_mask(deck, 0, 2), "e")
    side, plank = length & (below > 0) & (below < depth), np.floor(below / 3)
    shade_by_keys(
        ship,
        side,
        1.2 - below / 30 - X / 600 + (generate_white_noise(X / 14 + plank * 0.4, plank, 2) - 0.5) * 0.25,
        "buoa",
    )
    darken(ship, side & ((below % 3 > 2) | ((X / 14 + plank * 0.4) % 1 < 0.07)))
    for top, bottom, letter in ((0, 1, "e"), (1, 2, "a"), (2, 8, "N"), (3, 5, "B"), (8, 9, "g")):
        fill_by_key(ship, side & (below >= top) & (below < bottom), letter)
    for across, down in ((24, 59), (44, 62), (58, 63)):
        paste_picture(ship, parse_pixel_art(".lg.\ngSBo\ngBNo\n.oo."), across, down)
    for breach in BREACHES[: state + 1]:
        hole = create_polygon_mask(ship, breach) & get_opaque_mask(ship)
        fill_by_key(ship, shift_mask(hole, 1, 1) & get_opaque_mask(ship), "a")
        fill_by_key(ship, hole, "k")
        fill_by_key(ship, hole & (X % 4 < 1), "f" if state > 1 else "b")
    cabin = create_blank_picture(WIDE, TALL)
    level = Y - X / 12
    shade_by_keys(
        cabin, (X > 11) & (X < 33) & (level > 38) & (level < 51), 0.7 - (level % 3 > 2) * 0.35, "buoa"
    )
    roof = (X > 9) & (X < 35) & (level > 28) & (level < 40)
    shade_by_keys(cabin, roof, 0.7 - (X % 4 < 1) * 0.35 + (level < 29.5) * 0.4 - (level > 38.5) * 0.7, "NNBS")
    for across, down in ((13, 43), (20, 44), (27, 44)):
        paste_picture(cabin, parse_pixel_art(skyship.WINDOW), across, down)
    stamp_picture(ship, cabin, 0, 0)
    draw_rod(ship, [(92, 48), (101, 42)], 2, "oe")
    draw_lump(ship, 50, 48, 8, 4, "uoagl")
    paste_picture(ship, parse_pixel_art("g..........a\nlg........ao"), 44, 43)
    stamp_picture(ship, parse_pixel_art(skyship.PROPELLER), 3, 47)
    return ship


def draw_balloon(state: int) -> Picture:
    """It still pulls at its ropes over the stern, and sinks as the ship is harmed."""
    bag, sag = create_blank_picture(WIDE, TALL), (0, 3, 7)[state]
    fraction = np.clip((X - 12) / 76, 0, 1)
    spine = np.interp(fraction, [0, 0.35, 0.6, 0.8, 1], [14, 14, 17, 25, 38]) + sag * (1 - fraction / 2)
    girth = np.sqrt(np.clip(1 - (1 - np.minimum(fraction / 0.28, 1)) ** 2, 0, 1)) * (12 - sag * 0.6)
    girth *= np.interp(fraction, [0.4, 0.58, 0.68, 0.8, 1], [1, 0.85, 0.6, 0.85, 0.45])
    girth -= (1 - np.abs(np.sin(fraction * np.pi * 4))) ** 3 * 1.2
    around = (Y - spine) / np.maximum(girth, 0.01)
    rags = (fraction > 0.7) & (around > 0) & (Y - spine < girth + 7 - np.abs(X % 6 - 3) * 2.5)
    cloth = ((np.abs(around) < 1) | rags) & (fraction > 0) & (fraction < 0.97)
    light = 0.95 - np.abs(np.minimum(around, 0.5 + X % 3 / 8) + 0.45) * 0.45 - fraction * 0.2
    gore = np.floor(np.arcsin(np.clip(around, -1, 1)) * 1.8 + 0.5) % 2 == 0
    shade_by_keys(bag, cloth & gore, light, "bxrrf", 0.3)
    shade_by_keys(bag, cloth & ~gore, light, "uoaee", 0.3)
    for band in (31, 50):
        fill_by_key(bag, cloth & (np.abs(X - band + (1 - around**2) * 3) < 0.55), "u")
    paste_picture(bag, parse_pixel_art("BvBBv\nvBBBN\nBBBNv\nNvNvN"), 36, 13 + sag)
    for across, down in ((55, 16), (22, 15), (42, 11))[: state + 1]:
        tear = create_polygon_mask(
            bag, [(across + x, down + sag + y) for x, y in ((0, 0), (3, 1), (5, -2), (8, 4), (2, 4))]
        )
        fill_by_key(bag, dilate_mask(tear) & cloth, "e")
        fill_by_key(bag, tear & cloth, "b")
    whole = create_blank_picture(WIDE, TALL)
    for tip in (3, 25):
        fin = create_polygon_mask(whole, [(22, 14 + sag), (19, tip + sag), (6, tip + sag), (10, 14 + sag)])
        shade_by_keys(whole, fin, 1 - (Y - sag) / 34 - ((X + Y) % 4 < 1) * 0.3, "NBS")
    stamp_picture(whole, bag, 0, 0)
    return whole


def draw_wreck(state: int) -> Picture:
    picture, ship = create_blank_picture(WIDE, TALL), draw_hull(state)
    if state == 3:
        # Its back is broken, and the halves have sunk towards the break.
        split = 52 + np.abs(Y % 8 - 4) * 1.5
        ship[(np.abs(X - split) < 4) | (36 + generate_noise(X / 2, Y * 0, 2) * 12 > Y)] = 0
        for column in range(WIDE):
            ship[:, column] = np.roll(ship[:, column], round(7 - abs(column - 54) / 7), axis=0)
        ship[:10] = 0
        darken(ship, generate_noise(X / 6, Y / 4, 3) > 0.3)
        fill_by_key(ship, get_opaque_mask(ship) & (generate_noise(X / 3, Y / 2, 5) > 0.8), "f")
        stamp_picture(picture, ship, 0, 0)
        draw_rod(picture, [(40, 58), (70, 40)], 3, "bu")
        stamp_picture(picture, draw_balloon(2)[:, 58:], 62, 26)
    else:
        stamp_picture(picture, ship, 0, 0)
        draw_rod(picture, [(38, 44), (39, 22)], 3, "oa")
        draw_rod(picture, [(68, 50), (71, 30)], 3, "oa")
        for rope in ([(22, 22), (13, 31)], [(28, 24), (32, 32)], [(58, 22), (62, 41)], [(84, 40), (98, 43)]):
            fill_by_key(picture, create_stroke_mask(picture, rope), "e")
        stamp_picture(picture, draw_balloon(state), 0, 0)
    heap = (
        np.interp(X, [20, 40, 66, 84, 92, 99], [78, 75, 75, 66, 63, 76]) + generate_noise(X / 3, X * 0, 1) * 3
    )
    mound = (
        (heap < Y)
        & (81 - np.abs(X - 66) / 12 + generate_noise(X / 4, X * 0, 5) * 2 > Y)
        & (np.abs(X - 60) < 39)
    )
    fill_by_key(picture, shift_mask(mound, 0, -1), "b")
    shade_by_keys(picture, mound, 1 - (Y - heap) / 16 + (generate_noise(X / 3, Y / 2, 8) - 0.5) * 0.8, "buuo")
    for text, across, down in ((skyship.BARREL, 13, 68), (skyship.CRATE, 23, 70), (skyship.CHEST, 78, 71)):
        stamp_picture(picture, parse_pixel_art(text), across, down)
    return picture


def draw_orb(phase: int) -> Picture:
    frame, x, y = create_centred_canvas(16)
    far = np.hypot(x, y)
    swirl = np.sin(np.arctan2(y, x) * 2 + far * 0.8 - phase * np.pi / 3)
    shade_by_keys(frame, far < 6.6, 0.85 - far / 13 - (x + y) / 40 + swirl * 0.22, "BSCw")
    paste_picture(frame, parse_pixel_art(".w\nw."), 4, 4)
    return add_outline(frame, (30, 58, 120))


def draw_fissure(phase: int) -> Picture:
    """A crack lit from far below. Its bare earth keeps it from being taken for a violet creature."""
    frame, (x, y) = create_blank_picture(40, 28), create_coordinate_grids(40, 28, 20, 14)
    spine = [(-16, 6), (-10, 2), (-5, 4), (-1, -1), (5, 1), (9, -4), (16, -6)]
    gap = compute_distance_field(x, y, spine) - (1 - np.abs(x) / 14) * 3.2
    forks = ([(-2, -1), (-6, -5), (-6, -8), (-10, -9)], [(4, 1), (7, 5), (6, 8), (11, 9)])
    fork = np.minimum.reduce([compute_distance_field(x, y, branch) for branch in forks])
    earth = np.minimum(gap, fork + 1.5) + generate_noise(x / 2.5, y / 2, 2) * 4 < 7.2
    shade_by_keys(frame, earth, 0.2 + generate_noise(x / 3, y / 1.5, 4) * 0.5 + gap / 14, "buo")
    pulse, pit = 0.1 * np.sin(phase * np.pi / 2 - x / 5), gap < 0.9
    shade_by_keys(frame, fork < 0.7, 0.9 - np.hypot(x, y) / 14 + pulse, "kVO")
    shade_by_keys(frame, pit, 0.35 - gap * 0.22 + pulse, "UVOKw")
    # The far wall of the crack is in shadow, and the near lip catches its light.
    fill_by_key(frame, pit & ~shift_mask(pit, 0, 2), "k")
    fill_by_key(frame, shift_mask(pit, 0, 1) & ~pit, "q")
    for across, down in ((7, 11), (30, 15)):
        stamp_picture(frame, parse_pixel_art(".K.\nKOV\nKOV\nOVU"), across, down)
    return frame


def draw_extractor(stroke_: int) -> Picture:
    """A nodding pump beside a glass tank. The last stroke is the broken one."""
    frame, broken = create_blank_picture(30, 38), stroke_ == 6
    nod = 7 if broken else round(3 * np.sin(stroke_ * np.pi / 3))
    draw_lump(frame, 15, 31, 9, 4.5, "dstmv", 3.5)
    draw_rod(frame, [(9, 30), (12, 13)], 2, "oa")
    draw_rod(frame, [(15, 30), (13, 13)], 2, "uo")
    if not broken:
        draw_rod(frame, [(21, 10 + nod), (20, 22)], 1, "vv")
    stamp_picture(
        frame, parse_pixel_art(TANK, "dnn" if broken else "wKO" if stroke_ in (2, 3) else "KOV"), 15, 22
    )
    draw_rod(frame, [(5, 11 - nod + 9 * broken), (22, 11 + nod)], 3, "uo" if broken else "gl")
    draw_lump(frame, 5, 12 - nod + 14 * broken, 3, 3.5, "xrf")
    draw_lump(frame, 23, 11 + nod, 2.2, 4.5, "stmv")
    stamp_picture(frame, parse_pixel_art("wv\nvt"), 12, 11 + 4 * broken)
    paste_picture(frame, parse_pixel_art("ggkkggkkggkkgg"), 8, 33)
    if broken:
        paste_picture(frame, parse_pixel_art("..k..\n.kk.k\nk..k.\n...k."), 17, 23)
    return frame


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    yield "outpost/wreck", build_sheet([[draw_wreck(state) for state in range(4)]])
    yield "outpost/orb", build_sheet([[draw_orb(phase) for phase in range(6)]])
    yield "outpost/fissure", build_sheet([[draw_fissure(phase) for phase in range(4)]])
    yield "outpost/extractor", build_sheet([[draw_extractor(phase) for phase in range(7)]])
