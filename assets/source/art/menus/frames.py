"""Nine-slice frames. Ornament stays inside the corners, because edges and middles are stretched."""

from collections.abc import Iterator, Sequence

import numpy as np

from orbkeeper.graphics import palette as p
from orbkeeper.graphics.palette import Color
from source.art.pixels import (
    Picture,
    add_outline,
    build_sheet,
    create_blank_picture,
    fill_mask,
    parse_grid,
    paste_picture,
)

# One pixel of border: its colour on the top, left, right and bottom sides.
Ring = tuple[Color, Color, Color, Color]

KEY = {
    "k": p.INK, "n": p.NIGHT, "b": p.BARK, "u": p.UMBER, "w": p.WOOD, "t": p.TAN, "s": p.SAND,
    "G": p.GOLD, "L": p.LEMON, "W": p.WHITE, "F": p.FLAME, "R": p.RED, "V": p.WINE, "P": p.PEACH,
    "S": p.SILVER, "M": p.MIST, "B": p.BLUE, "Y": p.SKY, "I": p.ICE, "N": p.NAVY,
}  # fmt: skip

FITTING = """
    ..GGGGGGGGG.
    .GGGGGGGGGG.
    GGGGGGGGGG..
    GGGGGGGGGG..
    GGGGGGGGGGG.
    GGGGGGG.....
    GGGGGGG.....
    GGGGG.......
    GGGGG.......
    GGGGG.......
    GG..G.......
"""

RIBBON_END = """
    ........................
    ............LLLLLLLLLLLL
    ............Gttttttttttt
    ............RRRRRRRRRRRR
    ............FRRRRRRRRRRR
    .ttttttttttkFRRRRRRRRRRR
    ..RRRRRRRVVkFRRRRRRRRRRR
    ...RRRRRRVVkFRRRRRRRRRRR
    ....RRRRRVVkFRRRLRRRRRRR
    .....RRRRVVkFRRLLGRRRRRR
    ......RRRVVkFRLLGGtRRRRR
    .......RRVVkFRRGGtVRRRRR
    .......RVVVkFRRRtVRRRRRR
    ........VVVkFRRRRRRRRRRR
    ........VVVkRRRRRRRRRRRR
    .......VVVVkRRRRRRRRRRRR
    .......RVVVkRRRRRRRRRRRR
    ......RRVVVkRRRRRRRRRRRR
    .....RRRRVVkVVVVVVVVVVVV
    ....RRRRRVVkGGGGGGGGGGGG
    ...RRRRRRVVkwwwwwwwwwwww
    ..RRRRRRRRVVkkkkkkk.....
    ..VVVVVVVVVVVVbbbbb.....
    .wwwwwwwwwwwwwwwub......
    ........................
    ........................
"""

KNOB = """
    ........
    ..LLLG..
    .LWLGGt.
    .LLGGGt.
    .LGGGGw.
    .LGwwGw.
    .LGLLGw.
    .LGwwGw.
    .LGLLGw.
    .LGGGGw.
    .GGGGtw.
    .Gttttw.
    ..wwww..
    ........
"""

CURSOR = """
    kk..........
    kWk.........
    kWWk........
    kWLWk.......
    kWLLWk......
    kWLLGLk.....
    kWLLGGLk....
    kWLGGGGLk...
    kWLGGGGGLk..
    kWGGGtttttk.
    kLGtkGtkkkk.
    kLtkkLGwk...
    kkk..kGwk...
    ......kk....
"""


def create_uniform_ring(color: Color) -> Ring:
    return color, color, color, color


def create_bevel_ring(light: Color, dark: Color) -> Ring:
    return light, light, dark, dark


def draw_frame(size: int, rings: Sequence[Ring], centre: Color, cut: int = 2) -> Picture:
    """Rings from the outside in, with `cut` pixels chamfered off each corner."""
    ys, xs = np.indices((size, size))
    sides = np.stack([ys, xs, size - 1 - xs, size - 1 - ys])
    diagonal = np.minimum(sides[0], sides[3]) + np.minimum(sides[1], sides[2]) - cut
    depth = np.minimum(sides.min(axis=0), diagonal)
    picture = create_blank_picture(size, size)
    fill_mask(picture, depth >= 0, centre)
    for index, ring in enumerate(rings):
        for side, color in enumerate(ring):
            fill_mask(picture, (depth == index) & (sides.argmin(axis=0) == side), color)
    return picture


def add_studs(picture: Picture, stud: str, inset: int) -> Picture:
    part = parse_grid(stud, KEY)
    far = len(picture) - inset - len(part)
    for x in (inset, far):
        for y in (inset, far):
            paste_picture(picture, part, x, y)
    return picture


def draw_bracket(picture: Picture, light: Color, metal: Color) -> None:
    """A small angle plate on each corner."""
    for dy in (1, -1):
        for dx in (1, -1):
            key = {"l": light if dy == 1 else metal, "m": metal, "b": p.BARK}
            paste_picture(picture[::dy, ::dx], parse_grid(".lllb\nlmmb.\nlmb..\nlb...\nb....", key), 1, 1)


def draw_panel() -> Picture:
    oak = [
        create_bevel_ring(p.TAN, p.UMBER),
        create_uniform_ring(p.WOOD),
        create_bevel_ring(p.UMBER, p.WOOD),
        create_bevel_ring(p.BARK, p.TAN),
    ]
    return draw_fitted_frame(
        draw_frame(
            48,
            [create_uniform_ring(p.INK), *oak, create_uniform_ring(p.INK), create_bevel_ring(p.INK, p.DUSK)],
            p.NIGHT,
            cut=3,
        )
    )


def draw_fitted_frame(picture: Picture) -> Picture:
    """With a jewelled gold fitting on each corner."""
    far = len(picture) - 12
    shape = create_blank_picture(12, 12)
    paste_picture(shape, parse_grid(FITTING, KEY)[:10, :10], 1, 1)
    shape[10, 3:5] = shape[3:5, 10] = 0
    for right in (False, True):
        for low in (False, True):
            # Only the shape is mirrored, so that all four corners are lit from the upper left.
            mask = shape[:: -1 if low else 1, :: -1 if right else 1, 3] > 0
            around = np.pad(mask, 1)
            part = create_blank_picture(12, 12)
            fill_mask(part, mask, p.GOLD)
            fill_mask(part, mask & ~(around[2:, 1:-1] & around[1:-1, 2:]), p.WOOD)
            fill_mask(part, mask & ~(around[:-2, 1:-1] & around[1:-1, :-2]), p.LEMON)
            gem = parse_grid(".ww.\nwIYt\nwYBL\n.tL.", KEY)
            paste_picture(part, gem, 6 if right else 2, 6 if low else 2)
            for x, y in ((8, 3), (3, 8)):
                part[11 - y if low else y, 11 - x if right else x] = (*p.UMBER, 255)
            paste_picture(picture, add_outline(part), far * right, far * low)
    return picture


def draw_buttons() -> Picture:
    ink = create_uniform_ring(p.INK)
    normal = draw_frame(
        24, [ink, (p.TAN, p.WOOD, p.BARK, p.BARK), (p.WOOD, p.UMBER, p.UMBER, p.BARK)], p.UMBER
    )
    focused = draw_frame(
        24, [ink, (p.LEMON, p.LEMON, p.GOLD, p.GOLD), (p.TAN, p.TAN, p.UMBER, p.UMBER)], p.WOOD
    )
    pressed = draw_frame(
        24, [ink, create_bevel_ring(p.TAN, p.GOLD), create_bevel_ring(p.INK, p.UMBER)], p.BARK
    )
    disabled = draw_frame(
        24, [ink, create_bevel_ring(p.SLATE, p.NIGHT), (p.DUSK, p.DUSK, p.DUSK, p.NIGHT)], p.DUSK
    )
    draw_bracket(normal, p.SAND, p.TAN)
    draw_bracket(focused, p.WHITE, p.GOLD)
    draw_bracket(pressed, p.GOLD, p.TAN)
    draw_bracket(disabled, p.STONE, p.SLATE)
    return build_sheet([[normal, focused, pressed, disabled]])


def draw_ribbon() -> Picture:
    end = parse_grid(RIBBON_END, KEY)
    right = end[:, ::-1].copy()
    fill_mask(right, (right[..., :3] == p.FLAME).all(axis=2), p.WINE)
    right[8:13, 5:10] = end[8:13, 14:19]
    picture = add_outline(build_sheet([[end, np.repeat(end[:, -1:], 24, axis=1), right]]))
    return np.roll(picture, 1, axis=0)


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    ink = create_uniform_ring(p.INK)
    plate = draw_frame(
        24, [ink, (p.STONE, p.SLATE, p.SLATE, p.DUSK), create_bevel_ring(p.INK, p.NIGHT)], p.NIGHT
    )
    alert = draw_frame(24, [ink, (p.FLAME, p.RED, p.RED, p.RED), create_uniform_ring(p.BARK)], p.WINE)
    key = draw_frame(16, [ink, (p.WHITE, p.WHITE, p.MIST, p.STONE), (p.SILVER,) * 3 + (p.MIST,)], p.SILVER)
    yield "ui/panel", draw_panel()
    yield "ui/plate", add_studs(plate, "MM\nMM", 1)
    yield "ui/alert", add_studs(alert, "LG\nGF", 1)
    yield (
        "ui/field",
        draw_frame(24, [create_bevel_ring(p.DUSK, p.STONE), create_bevel_ring(p.INK, p.NIGHT)], p.INK, cut=1),
    )
    yield "ui/button", draw_buttons()
    yield "ui/ribbon", draw_ribbon()
    yield "ui/key", key
    yield "ui/knob", add_outline(parse_grid(KNOB, KEY))
    yield "ui/cursor", parse_grid(CURSOR, KEY)
