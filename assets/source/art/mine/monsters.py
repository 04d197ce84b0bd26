"""The large members of the crew. Each faces right, at a rock face eight pixels from its frame's edge."""

from math import cos, sin, tau

import numpy as np

from orbkeeper.graphics.palette import PLUM
from source.art.defenders.paint import (
    create_polygon_mask,
    create_stroke_mask,
    draw_pixel,
    fill_by_key,
    generate_noise,
    parse_pixel_art,
    shade_by_keys,
    shift_mask,
    stamp_picture,
)
from source.art.mine.diggers import draw_chips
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

HELM = """
    .v..vv..m.
    .vvvvvmmt.
    vvmmmmmmtt
    vmmkkkkkkt
    vmmklktlkt
    mmmkgktgkt
    mmtkkktkkt
    mttmtmtmts
    .ttststss.
"""
LANTERN = """
    ..o..
    .aoo.
    aooou
    olwgu
    ollgu
    oggfu
    aouuu
"""
KEYS = """
    .lgg.
    l...g
    .ggf.
    l.g.g
    g.g.f
    gg.gf
"""
HOOD = """
    vw...........
    .vwwwwv......
    ..vwwwwvvm...
    ..vwwvvvvvm..
    .vwwvvkkkkvm.
    .vwvvkkkkkkm.
    .vvvkkIlkIlk.
    .vvmkkIIkIIk.
    .vvmkkkkkkkt.
    .mvmmkkkkktt.
    ..mmmtkkktt..
    ...ttmmmtt...
"""
SNOUT = """
    ee..............
    .eee..e.........
    ..aee.ae........
    ...aOKKKKO......
    ..OOKOOOOOO..KO.
    .OOOOOlkVOKKKOkO
    VOOOOOlkOOOOOOOV
    .VVOOOOOOVVVVVVV
    V.VVVOVVw.w..w..
"""
JAWS = ("VVOOOOOOV\n.UVVVVVU.", "VVxxr....\nUVOxxw.w.\n.UVOOOOOV\n...UVVVU.")


def warden(step: int) -> Picture:
    frame = create_blank_picture(50, 40)
    lean, bob = (0, -1, -2, -2, 3, 3, 2, 1)[step], (0, 0, -1, -1, 2, 2, 1, 1)[step]
    fist = ((33, 22), (33, 14), (30, 8), (27, 6), (37, 27), (37, 28), (36, 27), (35, 25))[step]
    x, y = 19 + lean, 19 + bob
    draw_block(frame, 14, 35, 8, 8, "stm")
    draw_block(frame, 24, 35, 8, 8, "stm")
    draw_bevel(frame, create_tube_mask(frame, [(x + 7, y - 3), fist], 3, 3), "stm")
    draw_slab(
        frame,
        [(x - 10, y - 7), (x - 5, y - 10), (x + 7, y - 9), (x + 9, y - 2), (26, 30), (12, 30)],
        "tmv",
        3,
    )
    fill_by_key(frame, create_stroke_mask(frame, [(x - 3, y - 1), (x - 1, y + 2), (x - 2, y + 5)]), "s")
    paste_picture(frame, parse_pixel_art(".g.\nglg\n.g.\n.f."), x + 1, y + 1)
    draw_block(frame, 19, 29, 17, 3, "buo")
    stamp_picture(frame, parse_pixel_art(KEYS), 19 + (step in (4, 5)), 29)
    stamp_picture(frame, parse_pixel_art(HELM), x - 3, y - 13)
    draw_block(frame, x - 10, y + 2, 6, 9, "stm")
    draw_block(frame, x - 9, y - 5, 9, 8, "tmv")
    paste_picture(frame, parse_pixel_art(".IIL.\nILLLF\nL.F.."), x - 13, y - 9)
    stamp_picture(frame, parse_pixel_art(LANTERN), x - 13 - (step in (5, 6)), y + 8)
    draw_block(frame, *fist, 10, 10, "tmv")
    paste_picture(frame, parse_pixel_art("sss\n...\nsss"), fist[0] + 2, fist[1] - 2)
    draw_chips(frame, step - 4, 25)
    draw_chips(frame, step - 5, 32)
    return frame


def wither(step: int) -> Picture:
    frame = create_blank_picture(44, 34)
    turn = step * tau / 8
    bob = round(1.4 * sin(turn))
    hem = [(21 - n * 2.4 + sin(turn + n) * 1.3, (23, 31)[n % 2] - n * n * 0.08 + bob) for n in range(9)]
    robe = create_polygon_mask(frame, [(11, 11 + bob), (20, 12 + bob), *hem, (7, 17 + bob)])
    draw_bevel(frame, robe, "tmv")
    x, y = create_frame_grids(frame)
    folds = np.sin((x + y * 0.45) * 1.25 + sin(turn) * 0.6) * 0.14
    shade_by_keys(frame, robe, 1.3 - (y - bob) / 27 + folds, "stmv")
    stamp_picture(frame, parse_pixel_art(HOOD), 9, 3 + bob)
    draw_slab(frame, [(15, 16 + bob), (23, 15 + bob), (23, 21 + bob), (20, 19 + bob), (18, 22 + bob)], "mvw")
    stamp_picture(frame, parse_pixel_art("..I\nII.\nLII"), 24, 15 + bob)
    for strand, letter in enumerate("LI"):
        wave = [
            (28 + n, 17 + bob * (1 - n / 9) + sin(n * 0.7 - turn + strand * 3) * n * 0.45) for n in range(10)
        ]
        fill_by_key(frame, create_stroke_mask(frame, wave), letter)
    for mote in range(6):
        age = (step / 8 + mote / 6) % 1
        draw_pixel(
            frame, 36 - mote % 3 * 2 - age * 3, 19 + age * 14, "mm\nmt" if age < 0.35 else "mt"[mote % 2]
        )
    return frame


def draw_wing(frame: Picture, x: float, y: float, lift: float, skin: str) -> None:
    wrist = (x - 1, y - 12 * lift)
    tips = [(x - 13, y - 16 * lift), (x - 19, y - 9 * lift), (x - 15, y - 2 * lift)]
    webs = [(x - 12, y - 10 * lift), (x - 12, y - 5 * lift)]
    draw_slab(frame, [(x + 2, y), wrist, tips[0], webs[0], tips[1], webs[1], tips[2], (x - 7, y + 1)], skin)
    for tip in tips:
        fill_by_key(frame, create_stroke_mask(frame, [(x + 1, y), wrist, tip]), "V")
    draw_pixel(frame, *wrist, "e")


def dragon(step: int) -> Picture:
    frame = create_blank_picture(84, 42)
    turn = step * tau / 8
    y, lift, breath = 24 + round(1.5 * cos(turn)), 0.3 + 0.85 * cos(turn), (0, 0, 0.45, 0.9, 1, 1, 1, 0)[step]
    draw_wing(frame, 35, y - 3, lift * 0.9, "UUV")
    tail = sample_curve((24, y + 2), (10, y + 12), (6, y + 1 + 2 * sin(turn)))
    neck = sample_curve((34, y), (41, y - 1), (42, y - 8))
    stamp_picture(frame, parse_pixel_art("..g..\n.glg.\nglggf\n.g.f."), 4, round(tail[-1][1]) - 4)
    hide = (
        create_tube_mask(frame, tail, 3.6, 1)
        | create_tube_mask(frame, neck, 4.5, 3)
        | create_tube_mask(frame, [(26, y + 1), (33, y + 1)], 6, 6)
    )
    draw_bevel(frame, hide, "VOK", shadow=3)
    across, down = create_frame_grids(frame)
    belly = hide & ~shift_mask(hide, -2, -2) & (across > 24)
    fill_by_key(frame, belly, "e")
    fill_by_key(frame, belly & ((across - down) % 3 < 1), "a")
    for leg in (23, 33):
        stamp_picture(frame, parse_pixel_art("KOO.\nOOV.\n.OV.\n.VVe"), leg, y + 5, PLUM)
    draw_wing(frame, 30, y - 3, lift, "OKK")
    stamp_picture(frame, parse_pixel_art(JAWS[bool(breath)]), 44, y - 8)
    stamp_picture(frame, parse_pixel_art(SNOUT), 37, y - 16)
    if breath:
        ahead, off = create_frame_grids(frame, 52, y - 6)
        off = off - ahead * 0.12
        ragged = generate_noise((ahead - step * 5) / 4, off / 3, 3) * 0.9
        width = np.minimum(1.2 + ahead * 0.26, (29 * breath - ahead) * 1.2)
        heat = 1.15 - np.abs(off) / np.maximum(width, 0.01) * (0.5 + ragged) - ahead / 90
        shade_by_keys(frame, (ahead > 0) & (width > 0) & (heat > 0), heat, "rfglw")
    elif step == 7:
        for puff in range(3):
            draw_ball(frame, (64 + puff * 5, 19 - puff % 2 * 4), 2.4, 2.4, "stm", line=False)
    return frame
