"""Badges for the Outpost and the upgrade tree."""

from collections.abc import Iterator

import numpy as np

from source.art.badges.luck import BIG_SPARKLE, SPARKLE
from source.art.menus.shapes import create_oval_mask, create_star_mask
from source.art.pixels import Mask, Picture
from source.art.shop.kit import CELL, apply_lighting, overlay_pictures, stack_pictures
from source.art.tree import weapons
from source.art.tree.slant import XS, YS, draw_ball, draw_bands, join_pictures
from source.art.tree.works import SHARD

STAKE = ".s..\nsst.\nsttw\nsttw\nSMMO\nsttw\nstww\ntwwu"
BRICK = "PPFFFR\nFRRRRV\nRRVVVV"
TOWER = """
    SM.SM.SMO
    SMOSMOMOa
    SMMMMMOOa
    .aaaaaad.
    .SMMMOOa.
    .SMLLOOa.
    .SMLGOaa.
    .MMGFOOa.
    .SOMMOOa.
    .SMMOOaa.
    SMMMMOOaa
"""
SKULL = """
    F..........R
    FR.WWWWSS.RV
    .RWWWWWSSSV.
    .WWWWWWSSSM.
    .WkkkWSkkkM.
    .WkFkWSkFkM.
    .SWWWkkSSMM.
    ..SWWSSSMM..
    ...WkWkSk...
    ...SMSMMM...
"""
BIG_SHARD = """
    ....KK....
    ...KWKo...
    ..KWWKov..
    .KKWKKoov.
    KWKKKooovv
    KKWKooovvv
    KKoKooovvm
    KKoKooovvm
    KKoKoovvvm
    KooKoovvmm
    KooKoovvmm
    .ooKovvmm.
    .ooovvvmm.
    ..oovvmm..
"""
TUB = """
    WSSSSSSMMMMMMMOO
    aOOOOOOaaaaaaadd
    .LGGGGGGGGtttww.
    .SMMMMMMOOOOOaa.
    ..SMMMMOOOOOaa..
    ..MOOOOOaaaadd..
"""
TRUNK = """
    t....st....w
    .tw..st..tw.
    ..tw.sw.tw..
    ...tsttww...
    ....stww....
    ....stww....
    ...sttwwu...
    .sstw.twwuu.
"""


def first_night() -> Picture:
    sun = join_pictures(
        apply_lighting(create_star_mask(CELL, 12, 12, 11.5, 6.5, 10) & (YS < 17), "GFF"),
        draw_ball(12, 12, 6.2, "WLLG"),
    )
    return stack_pictures(
        (sun, 0, 0), *((STAKE, x, 15 - index % 2) for index, x in enumerate((2, 7, 12, 17)))
    )


def long_night() -> Picture:
    moon = apply_lighting(
        create_oval_mask(CELL, 11, 11, 10, 10) & ~create_oval_mask(CELL, 16, 8.5, 8, 8), "WIY"
    )
    return stack_pictures((moon, 0, 0), (TOWER, 12, 11), (SPARKLE, 14, 3), (SPARKLE, 20, 5))


def endless() -> Picture:
    def ribbon(start: float, end: float) -> Mask:
        turns = np.linspace(start, end, 80)[:, None, None] * np.pi
        apart = np.hypot(XS - 11.5 - 9 * np.cos(turns), YS - 11.5 - 4.8 * np.sin(2 * turns))
        return np.asarray(apart.min(0) < 1.9)

    loop = join_pictures(apply_lighting(ribbon(0, 2), "Kov"), apply_lighting(ribbon(0.25, 0.75), "WKo"))
    return stack_pictures((loop, 0, 0), (SPARKLE, 11, 2), (SPARKLE, 10, 19))


def builder() -> Picture:
    bricks = [(BRICK, x, y) for x, y in ((2, 19), (9, 19), (16, 19), (5, 15), (12, 15), (16, 11))]
    return overlay_pictures(stack_pictures(*bricks), (weapons.iron_hammer()[:17], -1, 0))


def slayer() -> Picture:
    return overlay_pictures(weapons.ember(), (stack_pictures((SKULL, 11, 13)), 0, 0))


def full_tree() -> Picture:
    crown = join_pictures(
        draw_ball(6.5, 10.5, 5.4, "Kovm"), draw_ball(17.5, 10.5, 5.4, "oovm"), draw_ball(12, 7, 6, "KKovm")
    )
    fruit = [("LG\nGF", x, y) for x, y in ((4, 9), (9, 4), (14, 6), (18, 10), (10, 10))]
    grass = draw_bands(create_oval_mask(CELL, 12, 23, 10, 3), YS - 20, "lef")
    return overlay_pictures(
        stack_pictures((grass, 0, 0), (TRUNK, 6, 14), (crown, 0, 0), (SPARKLE, 20, 1)), *fruit
    )


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    for draw in (first_night, long_night, endless, builder, slayer, full_tree):
        yield f"badges/{draw.__name__.replace('_', '-')}", draw()
    haul = (SHARD, 3, 10), (SHARD, 16, 10), (BIG_SHARD, 7, 2)
    yield "badges/extractor", stack_pictures(*haul, (TUB, 4, 16), (BIG_SPARKLE, 18, 2))
