"""The shop's buttons, border, ribbon and walls: the menus' fittings, on lacquer and stone."""

from collections.abc import Iterator

import numpy as np

from orbkeeper.graphics import palette as p
from source.art.defenders.paint import (
    HEIGHT,
    WIDTH,
    create_coordinate_grids,
    generate_noise,
    generate_white_noise,
    shade_by_keys,
    shift_mask,
)
from source.art.menus import frames
from source.art.menus.frames import Ring, draw_frame
from source.art.pixels import Picture, build_sheet, create_blank_picture, fill_mask
from source.art.shop.kit import KEY, overlay_pictures, recolor_picture, stack_pictures

# Glint, bevel, face and shadow. Faces are dark enough to give white text a contrast of 4.5 to 1.
HUES = {"green": "lefp", "blue": "IYBN", "purple": "Kovm", "red": "PFRV"}
# Of the dark course of stones behind the top row of buttons.
LINTEL = 40


def draw_block(size: int, rings: str, face: str, cut: int = 2) -> Picture:
    """`rings` holds four key letters a ring, from the outside in: top, left, right, bottom."""
    sides: list[Ring] = [(KEY[a], KEY[b], KEY[c], KEY[d]) for a, b, c, d in map(list, rings.split())]
    return draw_frame(size, sides, KEY[face], cut)


def draw_buttons(hue: str) -> Picture:
    glint, light, face, dark = list(hue)
    normal = draw_block(24, f"kkkk {light * 2}{dark * 2} {face * 3}{dark}", face)
    focused = draw_block(24, f"kkkk LLGG {glint}{light}{dark * 2}", face)
    pressed = draw_block(24, f"kkkk ttGG kk{face * 2}", dark)
    dull = draw_block(24, f"kkkk {face * 4} {dark * 3}n", dark)
    frames.draw_bracket(normal, p.LEMON, p.GOLD)
    frames.draw_bracket(focused, p.WHITE, p.LEMON)
    frames.draw_bracket(pressed, p.GOLD, p.TAN)
    frames.draw_bracket(dull, p.STONE, p.SLATE)
    return build_sheet([[normal, focused, pressed, dull]])


def draw_border() -> Picture:
    picture = draw_block(24, "kkkk FFVV RRRR RRRR VVFF kkkk", "k", cut=3)
    picture[6:-6, 6:-6] = 0
    return picture


def draw_ribbon() -> Picture:
    """The menus' ribbon with a white front, on which red can be read."""
    picture = frames.draw_ribbon()
    picture[3:21, 12:60] = recolor_picture(picture[3:21, 12:60], "RFVLG", "WWsFR")
    picture[20] = frames.draw_ribbon()[20]
    return picture


def draw_rack() -> Picture:
    """Planks in a frame, with a peg for each pickaxe."""
    (x, y), picture = create_coordinate_grids(172, 44), create_blank_picture(172, 44)
    grain = generate_noise(x / 26 + y // 11 * 7, y / 1.2, 4, 1)
    shade_by_keys(picture, x > 0, grain * 0.9 - (y % 11 < 1), "buuo")
    rim = draw_block(44, "kkkk ttuu wwww uuww", "k")
    rim[4:-4, 4:-4] = 0
    frames.draw_bracket(rim, p.LEMON, p.GOLD)
    rim = build_sheet([[rim[:, :22], np.repeat(rim[:, 22:23], 128, axis=1), rim[:, 22:]]])
    picture[:3] = picture[-3:] = picture[:, :3] = picture[:, -3:] = 0
    return overlay_pictures(picture, (rim, 0, 0), *(("LG\nGt\nbb", 20 + 26 * peg, 8) for peg in range(6)))


def draw_wall(tones: str, lintel: str) -> Picture:
    """Dressed stone. `tones` are its face and joints; `lintel` is face, wear, glint and joints."""
    x, y = create_coordinate_grids(WIDTH, HEIGHT)
    course = y // 20
    along = (x + generate_white_noise(course, 0, 1) * 90) / 38
    stone = np.floor(along + 0.22 * np.sin(along * 2.1 + course * 1.7)) + course * 100
    joints = (stone != np.roll(stone, -1, axis=1)) | (y % 20 > 19)
    # Corners are knocked off.
    joints |= (shift_mask(joints, 1, 0) | shift_mask(joints, -1, 0)) & (
        shift_mask(joints, 0, 1) | shift_mask(joints, 0, -1)
    )
    specks = (np.floor(x) + np.floor(y)) % 2 == 0
    worn = specks & (
        shift_mask(joints, 0, -1) | shift_mask(joints, -1, 0) | (generate_noise(x / 5, y / 2, 3) > 0.86)
    )
    glints = shift_mask(joints, 0, 1) & (generate_noise(x / 9, course * 3, 5) > 0.66) & specks
    picture = create_blank_picture(WIDTH, HEIGHT)
    # Words go over the wall, so there its joints are only dotted.
    face, joint = (KEY[letter] for letter in tones)
    fill_mask(picture, y > 0, face)
    fill_mask(picture, joints & specks, joint)
    for mask, letter in zip((y > 0, worn, glints, joints), lintel, strict=True):
        fill_mask(picture, mask & (y < LINTEL), KEY[letter])
    return picture


DAY = """
    BBBBBBBBBBBBBBBLBBBBBB
    BBBBWWBBBBBBLBBBBBLBBB
    YBYWWWWWYBYBYBLLLBYBYB
    YYWWWWWIIYYYYLWWLLYYYY
    YYYYYYYYYYYLYLWLLGYLYY
    YYYYYYWYYYYYYLLLGGYYYY
    YYYYYWWSYYYYYYGGGYYYYY
    IIIIMWMOOIIILIIIIILIII
    IIIMMMMOOOIIIIIIIIIeII
    llllllMOOOOIIIllllefpl
    eeeellllllleeeeeeeefpe
    eeeeeeeeeelllllleeeuee
"""

NIGHT = """
    nnnnnnnnnnnnnnnnnnnnnn
    nnWnnnnnnInnnnWWLnnnnn
    nnnnnnnnnnnnnWWLnnnnIn
    nnnnnInnnnnnWWLnnnnnnn
    NnNnNnNnNnNnWWLnNnNnNn
    NINNNNSNNNNNWWWLNNLNNN
    NNNNNSMONNWNNWWWWLNNNN
    NNNNaMaddNNNNNLLLNNNNN
    BBBaaaadddBBBBBBBBBpBB
    ffffffaddddBBBffffpkkf
    ppppfffffffpppppppppkp
    ppppppppppffffffpppkpp
"""


def add_frame(view: str) -> Picture:
    rim = "\n".join(["L" * 25 + "G", *["L" + "k" * 24 + "t"] * 14, "G" + "t" * 25])
    return overlay_pictures(stack_pictures((rim, 1, 1), size=(28, 18)), (view, 3, 3))


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    for name, hue in HUES.items():
        yield f"shop/button-{name}", draw_buttons(hue)
    yield "shop/frame", draw_border()
    yield "shop/corners", frames.draw_fitted_frame(create_blank_picture(24, 24))
    yield "shop/ribbon", draw_ribbon()
    yield "shop/rack", draw_rack()
    yield "shop/wall", build_sheet([[draw_wall("Nn", "nkdk"), draw_wall("WS", "SMWM")]])
    yield "shop/theme", build_sheet([[add_frame(DAY), add_frame(NIGHT)]])
