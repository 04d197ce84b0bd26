"""What frames each microgame: the fuse and its bomb, the mouse in the prompt, and the doors."""

from collections.abc import Iterator

import numpy as np

from orbkeeper.graphics import palette as p
from source.art.menus.shapes import create_oval_mask, create_star_mask
from source.art.pixels import Picture, build_sheet, create_blank_picture, fill_mask, paste_picture, shade_mask
from source.art.shop.kit import (
    apply_lighting,
    draw_faceted_star,
    overlay_pictures,
    stack_pictures,
    to_picture,
)

FUSE = """
    kkkkkkkk
    ssWtssWt
    sstwsstw
    ttwuttwu
    kkkkkkkk
"""
FACES = (
    "WW...WW\nWk...Wk\n.......\n..MMM..",
    "WWW.WWW\nWkW.WkW\nWWW.WWW\n..kkk..",
    "WW...WW\n..W.W..\nWW...WW\n.WWWWW.",
)


def _draw_bomb(swell: int) -> Picture:
    size, radius = (30, 30), 9.5 + swell
    ball = apply_lighting(create_oval_mask(size, 14, 16, radius, radius), ("Oad", "FRV", "GFR")[swell])
    whole = stack_pictures(("SSM\nSMO\nMMO\nMOa", round(13 + radius), 18), (ball, 0, 0), size=size)
    return overlay_pictures(whole, (FACES[swell], 11, 14), (".WW\nW..", 8 - swell, 9 - swell))


def _draw_spark(frame: int) -> Picture:
    picture, size, points = create_blank_picture(20, 20), (20, 20), 5 + frame % 3
    for color, outer in ((p.FLAME, 9 - frame % 2), (p.GOLD, 6.5), (p.LEMON, 4.5)):
        fill_mask(picture, create_star_mask(size, 10, 10, outer, outer * 0.45, points), color)
    fill_mask(picture, create_oval_mask(size, 10, 10, 1.6, 1.6), p.WHITE)
    return np.ascontiguousarray(np.rot90(picture, frame))


def _draw_mouse(down: bool) -> Picture:
    size = (24, 34)
    body = create_oval_mask(size, 12, 18.5, 9.5, 13.5, 2.7)
    ys, xs = np.indices(body.shape)
    picture = stack_pictures(("S.\n.S\n.S\nS.", 11, 1), (apply_lighting(body, "WSM"), 0, 0), size=size)
    if down:
        paste_picture(picture, apply_lighting(body & (xs < 12) & (ys < 17), "LGF"), 0, 0)
    fill_mask(picture, body & ((ys == 17) | ((xs == 12) & (ys < 17))), p.SLATE)
    return overlay_pictures(picture, ("aaa\nada\nada\naaa", 11, 9))


def _draw_door() -> Picture:
    """The left one. Its edge carries half of a star."""
    size = (320, 360)
    picture, (ys, xs) = create_blank_picture(*size), np.indices(size[::-1])
    plank, across = xs // 40, xs % 40
    grain = np.sin(across * 0.9 + plank * 5 + 2.2 * np.sin(ys / (23 + 3 * plank) + plank))
    light = 0.52 + 0.09 * np.sin(plank * 2.3) + 0.12 * grain + 0.3 * (across < 3) - 0.6 * (across > 36)
    shade_mask(picture, xs >= 0, light, (p.INK, p.BARK, p.UMBER, p.WOOD), 0.5)
    for top in (52, 284):
        paste_picture(picture, apply_lighting((ys >= top) & (ys < top + 24), "Oad"), 0, 0)
        fill_mask(picture, (ys >= top + 24) & (ys < top + 27), p.BARK)
        for x in range(18, 310, 40):
            paste_picture(picture, to_picture(".SM.\nSWMO\nMMOa\n.Oa."), x, top + 10)
    paste_picture(picture, apply_lighting(xs >= 308, "Gtw"), 0, 0)
    for radius, tones in ((62, "LGt"), (54, "mmv")):
        paste_picture(picture, apply_lighting(create_oval_mask(size, 320, 180, radius, radius), tones), 0, 0)
    paste_picture(picture, draw_faceted_star(size, 320, 183, 46, 20), 0, 0)
    return picture


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    yield "trials/fuse", build_sheet([[to_picture(FUSE)] * 20])
    yield "trials/bomb", build_sheet([[_draw_bomb(swell) for swell in range(3)]])
    yield "trials/spark", build_sheet([[_draw_spark(frame) for frame in range(6)]])
    yield "trials/mouse", build_sheet([[_draw_mouse(down) for down in (False, True)]])
    yield "trials/door", _draw_door()
