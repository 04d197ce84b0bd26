"""The small members of the crew. Each faces right, at a rock face eight pixels from its frame's edge."""

import numpy as np

from source.art.defenders.paint import (
    compute_inside_mask,
    draw_pixel,
    fill_by_key,
    parse_pixel_art,
    rotate_coordinates,
    stamp_picture,
)
from source.art.mine.forms import (
    create_frame_grids,
    create_tube_mask,
    draw_ball,
    draw_bevel,
    draw_block,
    draw_slab,
    sample_curve,
)
from source.art.pixels import Picture, create_blank_picture, paste_picture

CHIPS = (
    "....w...\n.l..w...\n..lww.l.\nwwwwww..\n..lww...\n.l..w...\n....l...",
    ".C......\n.....w..\n........\nm.......\n........\n...C....\n.v......",
    "........\n........\nC.......\n...C....\n........\n........\nm.......",
)
MINER = """
    ......ww......
    ......we......
    ....aeweeo....
    ...aeaaeaoo...
    ...aaaaooou...
    .oaaooooooouu.
    ...uqppppppq..
    ..ffpppwkpwk..
    ..frqppwkpwk..
    ..rgfpppppqq..
    .LLrggffgfqf..
    LILLrgfffxxfr.
    LLLFFrfffffr..
    LLLLFFrffrrF..
    uoouuuurrglu..
    FLLFFFFFFFFP..
"""
BOOTS = ".uou...uou..\n.uoou..uoou."
FLAMES = (".l\nlw\ngl", "l.\nlw\nlg", "..\nll\ngw", ".g\nll\nwg")
BUD = """
    .K..K..K..
    .OK.OK.KO.
    KOOIIILOOK
    .OIIIIIIL.
    KIIwwIwwL.
    OLIwkIwkL.
    .LLIIIILF.
    ..LLxxLF..
    ...FLFF...
"""
LEAF = "II...\nLIII.\n.LLIL\n..FFL"
MOLE = """
    ....llgg......
    ...lgggggww...
    ..lggggffwl...
    .gggffffffff..
    ..tmmmtttts...
    .tmmtwktwks.KK
    .tmttkktkkppKq
    tmttttppppppq.
    tmtttspppww...
    ttttsmvvmww...
    tttssvvvms....
    sttssmvvms....
    ssssssmmsd....
"""
PAW = "pp.w\npppw\nqq.w"
BOILER = """
    ..ggl...........
    ..std...........
    ..std......lg...
    ..std.....lggf..
    .frrrgrrrrrgrrx.
    fppfflfffffgfrrx
    frrrrgrrrrrgrrrx
    frrrrgrkkkrgrrrx
    rrrrrgk121kgrrxx
    rrrrrgk212kgrxxx
    xrrxxfxkkkxfxxxx
    .xxxxfxxxxxfxxx.
"""


def draw_chips(frame: Picture, age: int, y: int) -> None:
    if 0 <= age < len(CHIPS):
        paste_picture(frame, parse_pixel_art(CHIPS[age]), frame.shape[1] - 12 - 2 * age, y - 3)


def villager(step: int) -> Picture:
    frame = create_blank_picture(38, 30)
    bearing = (28, 14, 4, 0, 68, 72, 60, 42)[step]
    lean, bob = (0, 0, -1, -1, 2, 2, 1, 1)[step], (0, 0, -1, -1, 1, 1, 1, 0)[step]
    hands = (18 + lean, (19, 17, 15, 14, 22, 22, 22, 21)[step])
    along, side = rotate_coordinates(*create_frame_grids(frame, *hands), bearing)
    pick = create_blank_picture(38, 30)
    draw_bevel(pick, (np.abs(side) < 0.8) & (along > -2) & (along < 12), "ooa")
    draw_bevel(
        pick,
        compute_inside_mask(side, along, [(-6, 8), (-3, 12), (3, 12), (7, 7), (2, 9.5), (-2, 9.5)]),
        "mvw",
    )
    stamp_picture(frame, parse_pixel_art(BOOTS), 5, 27)
    stamp_picture(frame, parse_pixel_art(MINER), 4 + lean, 11 + bob)
    paste_picture(frame, parse_pixel_art(FLAMES[step % 4]), 10 + lean, 7 + bob)
    paste_picture(frame, pick, 0, 0)
    stamp_picture(frame, parse_pixel_art("pp\npq"), hands[0] - 1, hands[1] - 1)
    draw_chips(frame, step - 4, 21)
    return frame


def creeper(step: int) -> Picture:
    frame = create_blank_picture(42, 32)
    sway = (0, 0, -1, -2, 3, -3, -2, -1)[step]
    gourd = ((24, 20), (24, 20), (23, 19), (22, 17), (29, 19), (25, 13), (23, 16), (24, 19))[step]
    size = (2.2, 3.2, 4.2, 5.2, 5.5, 0, 0, 0)[step]
    stem = sample_curve((10, 31), (2, 26), (9, 22)) + sample_curve((9, 22), (15, 19), (11 + sway, 13))
    arm = sample_curve((11, 21), (gourd[0] - 3, 3), (gourd[0], gourd[1] - size - 1))
    draw_bevel(frame, create_tube_mask(frame, arm, 1.1, 0.8), "LLI")
    draw_bevel(
        frame,
        create_tube_mask(frame, stem, 2.2, 1.4)
        | create_tube_mask(frame, sample_curve((3, 31), (12, 28), (21, 31)), 1.4, 1),
        "FLI",
    )
    stamp_picture(frame, parse_pixel_art(LEAF), 2, 18 + step // 4)
    stamp_picture(frame, parse_pixel_art(LEAF)[:, ::-1], 12, 24)
    stamp_picture(frame, parse_pixel_art(BUD), 6 + sway, 6)
    if size:
        skin = "LIIl" if step == 0 else "rfgl"
        draw_ball(frame, (gourd[0], gourd[1] - size), size / 2, size / 2, skin)
        body = draw_ball(frame, gourd, size, size * 0.92, skin)
        x, y = create_frame_grids(frame, *gourd)
        fill_by_key(frame, body & (np.abs(np.hypot(x / 0.45, y) - size) < 0.9) & (size > 4), "r")
        if size > 4:
            draw_pixel(frame, gourd[0] - 1, gourd[1] - size * 1.5 - 3, ".l.\nlwl\n.g.")
    elif step == 5:
        x, y = create_frame_grids(frame, 32, 19)
        far = np.hypot(x, y) / (8 + 1.8 * np.cos(np.arctan2(y, x) * 7))
        for reach, letter in ((1, "f"), (0.8, "g"), (0.55, "l"), (0.3, "w")):
            fill_by_key(frame, far < reach, letter)
    else:
        for x0, y0 in ((-4, -3), (2, -5), (-1, 3)):
            spread, puff = step - 5, 9.2 - step
            draw_ball(frame, (32 + x0 * spread, 18 + y0 * spread), puff, puff, "tmv", line=False)
        draw_chips(frame, step - 5, 20)
    return frame


def mole(step: int) -> Picture:
    frame = create_blank_picture(32, 22)
    rise = (0, 0, 0, 1, 3, 2, 3, 1)[step]
    stamp_picture(frame, parse_pixel_art(MOLE), 8, 4 + rise)
    stamp_picture(frame, parse_pixel_art(PAW), 19 + step % 2 * 2, 13 + step % 2 * 2 + rise // 2)
    draw_slab(frame, [(4, 22), (7, 18), (11, 19), (15, 18), (19, 19), (22, 18), (25, 22)], "uoa")
    paste_picture(frame, parse_pixel_art("u...a....u\n..u....u.."), 9, 20)
    for clod in range(3):
        age = (step / 4 + clod / 3) % 1
        draw_pixel(frame, 7 - 7 * age, 17 - 34 * age * (1 - age) - clod, ("ao\nou", "wC\nSB", "a")[clod])
    return frame


def drill(step: int) -> Picture:
    frame = create_blank_picture(48, 34)
    push, jolt = (0, 1, 2, 3, 3, 3, 2, 1)[step], step % 2
    x, y = create_frame_grids(frame, 27 + push, 22)
    bit = (x > 0) & (np.abs(y) < 6.5 - x * 0.45)
    draw_bevel(frame, bit, "tvw", shadow=2)
    fill_by_key(frame, bit & ((x + y * 0.6 + step * 1.25) % 5 < 1.4), "s")
    draw_block(frame, 24 + push, 22, 6, 10, "fgl")
    stamp_picture(frame, parse_pixel_art(BOILER, "lf" if jolt else "gl"), 6 + push, 14 + jolt)
    draw_block(frame, 15 + push, 27, 22, 3, "uoa")
    for axle in (9, 21):
        draw_ball(frame, (axle + push, 29.5), 3.7, 3.7, "stmv")
        draw_pixel(frame, axle + push - 1, 28.5, ("gk\nkg", "kg\ngk")[jolt])
    for puff in range(2):
        age = (step / 8 + puff / 2) % 1
        size = 1.5 + 2.2 * np.sin(age * np.pi)
        draw_ball(frame, (10 + push - 6 * age, 12 - 10 * age), size, size, "mvw", line=False)
    draw_chips(frame, step % 4 - 1, 22)
    return frame
