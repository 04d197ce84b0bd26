"""The plan of the mine, and what each stratum has behind its rock and on it."""

import numpy as np

from orbkeeper.modes.mine.view.cave_art import LAMPS, MARGIN, SIZE
from source.art.defenders.paint import (
    create_coordinate_grids,
    dilate_mask,
    draw_pixel,
    fill_by_key,
    generate_noise,
    generate_white_noise,
    parse_pixel_art,
    recolor,
    shade_by_keys,
    shift_mask,
    stamp_picture,
)
from source.art.mine.forms import draw_bevel, draw_slab
from source.art.pixels import Mask, Picture, create_blank_picture, paste_picture

BLOCK = 10
WIDTH, HEIGHT = SIZE[0] + 2 * MARGIN, SIZE[1]
X, Y = create_coordinate_grids(WIDTH, HEIGHT, MARGIN)
# One mark a block, with a block of margin each side. A star is a seam, where one of the crew works.
PLAN = """
    ########################
    ########################
    ########################
    #####...........##...###
    ##*.............*....*##
    ##*..................*##
    ##....................##
    ##....................##
    #*....................*#
    ######............######
    ####................####
    ##....................##
    ##....................*#
    #*................######
    #######..............###
    ##....................##
    ##........*##*........*#
    #*........*##*........*#
    ########################
    ###.......####.......###
    ##.........##.........##
    #*.........**.........##
    #*.........**.........*#
    ########################
"""
_MARKS = np.array([list(row) for row in PLAN.split()]).repeat(BLOCK, 0).repeat(BLOCK, 1)
ROCK: Mask = _MARKS != "."
ORE: Mask = _MARKS == "*"
FLOOR = ROCK & ~shift_mask(ROCK, 0, 1)
ROOF = ROCK & ~shift_mask(ROCK, 0, -1)
FIRES = (
    "..f..\n.fg..\n.fgf.\nfglgf\nflwlf\n.glg.",
    "...f.\n..ff.\n.fgf.\nfglgf\nglwgf\n.glg.",
    ".....\n..f..\n.fgff\nfglgf\nflwlg\n.glg.",
    ".f...\n.ff..\n.fgf.\nfgllf\nfgwlf\n.glg.",
)
SCONCE = "tmmts\n.aou.\n..o..\n..o..\n..u.."
MUSHROOM = """
    ..11112...
    .1w11222..
    11122w223.
    223333333.
    ...ve..11.
    ...ve.1223
    ...va..e..
    ..vea..a..
"""
CRUCIBLE = "1l1g1l1\ntstssdd\n.tsfsd.\n..sdd..\n...d...\n..sdd.."
CLUSTER = """
    ....1.....
    ...w12....
    ...112....
    1..112..1.
    w2.112.12.
    112112w23.
    .12123123.
    .12123123.
"""


def create_rectangle_mask(left: int, top: int, width: int, height: int) -> Mask:
    return (np.abs(X - left - width / 2) < width / 2) & (np.abs(Y - top - height / 2) < height / 2)


def scatter_points(where: Mask, fraction: float, seed: int) -> list[tuple[int, int]]:
    return [(int(x), int(y)) for y, x in np.argwhere(where & (generate_white_noise(X, Y, seed) < fraction))]


def draw_lamp(kind: int, step: int) -> Picture:
    frame = create_blank_picture(14, 20)
    if kind in (0, 2):
        stamp_picture(
            frame,
            parse_pixel_art(CRUCIBLE, "gf"[step % 2]) if kind else parse_pixel_art(SCONCE),
            3 if kind else 4,
            14 if kind else 15,
        )
        paste_picture(frame, parse_pixel_art(FIRES[step]), 4, 8 if kind else 9)
    else:
        stamp_picture(
            frame, parse_pixel_art(MUSHROOM, "lIL") if kind == 1 else parse_pixel_art(CLUSTER, "KOV"), 2, 12
        )
        draw_pixel(frame, (4, 5, 8, 9)[step], 9 - step * 2, "I" if kind == 1 else "K")
    return frame


def draw_lamplight(picture: Picture, kind: int) -> None:
    before, after = (("knd", "bbu"), ("knP", "nPF"), ("knb", "bbx"), ("knd", "nUU"))[kind]
    for x, y in LAMPS:
        far = np.hypot(X - x, Y - y + 8) + generate_white_noise(X / 2, Y / 2, 5) * 5
        recolor(picture, far < 21, before, after)


def draw_far_galleries(picture: Picture) -> None:
    shade_by_keys(
        picture,
        Y > 0,
        generate_noise(np.floor(X / 4) / 5, np.floor(Y / 4) / 3, 2) * 0.3 + (Y - 40) / 130,
        "knd",
        0.6,
    )
    for half, top, beam in ((56, 48, 4), (40, 62, 3)):
        frame = create_rectangle_mask(110 - half, top, 2 * half, 140) & ~create_rectangle_mask(
            110 - half + beam, top + beam, 2 * (half - beam), 140
        )
        brace = (np.abs(half - np.abs(X - 110) + Y - top - 17) < beam * 0.6) & create_rectangle_mask(
            110 - half, top, 2 * half, 20
        )
        draw_bevel(picture, frame | brace, "bbu" if beam == 4 else "bbb", line=False)


def draw_far_mushrooms(picture: Picture) -> None:
    shade_by_keys(picture, Y > 0, (Y - 30) / 170 + (generate_noise(X / 6, Y / 60, 4) - 0.5) * 0.5, "knP", 0.5)
    for x, top, width in ((150, 62, 20), (66, 72, 17), (152, 138, 14), (76, 146, 11)):
        draw_bevel(picture, create_rectangle_mask(x - width // 6, top, width // 3, 120), "nPP", line=False)
        across, down = np.floor((X - x) / 2) * 2, np.floor((Y - top) / 2) * 3
        cap = (np.hypot(across, down) < width) & (down <= 0)
        draw_bevel(picture, cap, "PFL", line=False, shadow=2)
        fill_by_key(picture, cap & (generate_white_noise(X / 2, Y / 2, 3) > 0.9), "L")


def draw_far_lava(picture: Picture) -> None:
    shade_by_keys(
        picture, Y > 0, (Y - 80) / 150 + (generate_white_noise(X / 5, 0, 4) - 0.5) * 0.3, "kbx", 0.5
    )
    for left, width in ((50, 4), (165, 5)):
        fill_by_key(picture, create_rectangle_mask(left - 2, 0, width + 4, 180), "x")
        shade_by_keys(
            picture, create_rectangle_mask(left, 0, width, 180), generate_noise(X / 1.5, Y / 14, 8), "xrffg"
        )
    shade_by_keys(picture, Y > 166, generate_noise(X / 8, Y / 2, 6), "xrfg")


def draw_far_stars(picture: Picture) -> None:
    shade_by_keys(picture, Y > 0, generate_noise((X + Y) / 40, (Y - X) / 22, 9, 3) * 1.5 - 0.3, "knU", 0.6)
    for index, (x, y) in enumerate(scatter_points(Y > 0, 0.007, 3)):
        draw_pixel(picture, x, y, ".V.\nVwV\n.V." if index % 8 == 0 else "VOmK"[index % 4])


def draw_timbers(picture: Picture) -> None:
    posts = ((44, 100, 40), (172, 100, 30), (44, 150, 30), (36, 190, 40), (180, 190, 40))
    for left, top, height in posts:
        post = create_rectangle_mask(left, top, 4, height) | create_rectangle_mask(left - 4, top, 12, 3)
        draw_bevel(picture, post & ~ROCK, "buo", line=False)
    for left, top, width in ((10, 90, 41), (169, 90, 41), (10, 140, 51), (169, 130, 41)):
        draw_bevel(picture, create_rectangle_mask(left, top, width, 4), "uoa")
        fill_by_key(picture, create_rectangle_mask(left, top + 1, width, 3) & (np.floor(X) % 10 == 9), "b")
    fill_by_key(picture, create_rectangle_mask(10, 230, 200, 4), "k")
    draw_bevel(picture, create_rectangle_mask(10, 231, 200, 3) & (X % 7 < 4), "uoa", line=False)
    fill_by_key(picture, create_rectangle_mask(10, 230, 200, 1), "v")


def draw_moss(picture: Picture) -> None:
    shag = 2 + generate_white_noise(X / 2, Y / BLOCK, 1) * 4
    for down in range(5, -1, -1):
        fill_by_key(picture, shift_mask(FLOOR, 0, down) & (down < shag), "ILLFFF"[down])
    recolor(picture, ROCK & (generate_noise(X / 14, Y / 10, 7) > 0.68), "dst", "PFL")
    for x, y in scatter_points(ROOF, 0.05, 2):
        draw_pixel(
            picture, x, y + 1, "\n".join([".F", "LF", ".F", ".FL"][n % 4] for n in range(3 + x * 7 % 9))
        )
    for x, y in scatter_points(FLOOR, 0.1, 4):
        draw_pixel(picture, x, y - 2, "I.L\nLL.")


def draw_embers(picture: Picture) -> None:
    joints = (np.floor(X) % BLOCK == BLOCK - 1) | (np.floor(Y) % BLOCK == BLOCK - 1)
    heat = generate_noise(X / 16, Y / 16, 11) + (Y - 130) / 700
    shade_by_keys(
        picture, ROCK & ~dilate_mask(~ROCK) & joints & (heat > 0.58) & (Y > 28), (heat - 0.52) * 4, "xrfg"
    )
    for left, top, width in ((20, 234, 70), (130, 234, 60)):
        pool = create_rectangle_mask(left, top, width, 6)
        fill_by_key(picture, dilate_mask(pool), "r")
        shade_by_keys(picture, pool, generate_noise(X / 5, Y / 2, 5), "rfgl")


def draw_crystals(picture: Picture) -> None:
    for edge, direction, seed in ((ROOF & (Y < 160), 1, 8), (FLOOR, -1, 5)):
        for x, y in scatter_points(edge, 0.02, seed):
            height = (5 + x * 5 % 6) * direction
            draw_slab(
                picture,
                [
                    (x - 2, y),
                    (x - 2, y + height * 0.6),
                    (x, y + height),
                    (x + 2, y + height * 0.6),
                    (x + 2, y),
                ],
                "UVO",
            )
