"""Badges for digging down, and for the work that goes on at night."""

from collections.abc import Iterator

import numpy as np

from source.art.badges.luck import SPARKLE
from source.art.pixels import Picture, create_blank_picture, shade_mask
from source.art.shop.icons import ARROW, MOON
from source.art.shop.kit import CELL, KEY, overlay_pictures, stack_pictures

LADDER = "\n".join(["st....tw", "tw....tw", "twsssttw", "twuuuutw"] * 4 + ["wu....wu", "uu....uu"])

PIT = """
    .......llllllll.......
    ...lllleeeeeeeeeeee...
    .lleeewwwwwwwwuuueeef.
    leeewuuubbbbbbbuuuueef
    leewubbbkkkkkkkbbbueef
    leewbkkkkkkkkkkkkbueff
    .eeelbkkkkkkkkkkbleff.
    .wfeellllllllllleeffu.
    ..wwuffffffffffffuub..
    ....uuwwuuuuuuubbb....
"""

VOLCANO = """
    .......GLLWLLGF.......
    .......OFGLLGFa.......
    ......MOFGLGFRad......
    ......MOOFGFaFad......
    .....MOOOFGRaRadd.....
    .....MOOFGFaaaFdd.....
    ....MOOOFGRaaaFRdd....
    ....MOaFGFaaaaaFdd....
    ...MOOaFGFRaadaGFdd...
    ..MOOaOOFGFaaddGFddd..
    .MOOaOOOFGGFaadFGFddd.
    OOOaOOFFGLLGFFaFGGFRdd
    .RFFFGGGLLLLGGGGGFFRR.
"""

PLUME = """
    .....SSSSM......
    ..SSSWWSSSMSSM..
    .SWWSSSSMMSSMMO.
    SSSSMMMMOMMMMOOa
    .MMOOOFGGFOOOaa.
    ...a..GLLG.aa...
    ......GLWG......
    .....FLWWLF.....
"""

LANTERN = """
    ..SSM..
    .S...O.
    .MSMOa.
    MMOOOaa
    OLLWLGa
    OLWWLGa
    OLWWLGa
    OGLLGFa
    MMOOOaa
"""


def draw_core() -> Picture:
    """The world with a wedge cut away, down to its burning heart."""
    ys, xs = (np.indices(CELL) - 11.5) / 11
    far = np.hypot(xs, ys)
    light = 0.55 - 0.3 * (xs + ys)
    land = np.sin(6 * xs + 0.6) + np.sin(6.5 * ys + 2.5 * xs + 1) > 0.35
    picture = create_blank_picture(*CELL)
    shade_mask(picture, far <= 1, light, [KEY[tone] for tone in "NBBY"])
    shade_mask(picture, (far <= 1) & land, light, [KEY[tone] for tone in "feel"])
    wedge = (far <= 1) & (xs > -0.2) & (ys < 0.2)
    inside = create_blank_picture(*CELL)
    shade_mask(inside, wedge | (far < 0.36), 1.08 - far, [KEY[tone] for tone in "uVRFGLW"])
    return stack_pictures((picture, 0, 0), (inside, 0, 0))


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    sparks = [("LG\nGF", x, y) for x, y in ((2, 9), (20, 10))]
    yield "badges/deeper", stack_pictures((PIT, 1, 13), (ARROW, 16, 2), (LADDER, 6, 1))
    yield (
        "badges/magma",
        stack_pictures(
            (overlay_pictures(create_blank_picture(*CELL), (VOLCANO, 1, 10), (PLUME, 4, 2)), 0, 0), *sparks
        ),
    )
    yield "badges/core", draw_core()
    yield (
        "badges/night-shift",
        stack_pictures((MOON, 1, 1), (LANTERN, 16, 14), (SPARKLE, 14, 3), ("I", 20, 8)),
    )
