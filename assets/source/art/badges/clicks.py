"""Badges for clicking: how often, and how fast."""

from collections.abc import Iterator

from source.art.badges.luck import SPARKLE
from source.art.badges.wealth import JEWEL
from source.art.menus.shapes import create_star_mask
from source.art.pixels import Picture
from source.art.shop.icons import GLOVE
from source.art.shop.kit import (
    CELL,
    apply_lighting,
    centre_picture,
    overlay_pictures,
    recolor_picture,
    stack_pictures,
    to_picture,
)

FLAME = """
    ..........F.........
    .........FF.........
    ........FGF.....F...
    ...F...FGGFR...FF...
    ...FF..FGGGFR..FGR..
    ..FGF.FGGLGFR.FGGR..
    ..FGGFFGLLGGFFGGFR..
    .FGGGGGGLLLGGGGGFR..
    .FGLGGGLLLLLGGLGFRR.
    FGGLLGLLLWLLLLLGGFR.
    FGLLLLLLWWWLLLLLGFRR
    FGLLLLLWWWWWLLLLGGFR
    FGLLLLWWWWWWWLLLGGFR
    FGGLLLWWWWWWWLLLGGFR
    FFGLLLWWWWWWWLLLGFFR
    .FGGLLWWWWWWWLLGGFR.
    .FFGGLLWWWWWLLGGFFR.
    ..RFGGLLLLLLLGGFFR..
    ...RFFGGGGGGGFFRR...
    .....RRFFFFFRRR.....
"""

MITTEN = """
    .......FFFRR....
    .....FFPPFRRRR..
    .....FPFFRRRRRV.
    ....FFFRRRRRRRV.
    ....FFRRRRWRRRV.
    .FF.VFRRWRWRWRV.
    FPFRVFRRRWWWRRV.
    FFRRVFRWWWRWWWV.
    .FRRRRRRRWWWRRV.
    .RRRRRRRWRWRWRV.
    ..RRRRRRRRWRRVV.
    ...RRRRRRRRRVV..
    ....VVVVVVVVVV..
    ...WWWWWWWWWSSM.
    ...WWSWSWSWSSMM.
    ...SSSSSSSSMMMM.
"""

STEAM = ".LL\nLG.\n.GF\nGF."

PALM = """
    ......WWWWWWWS......WW
    ....WWWWWWWWSSM...WWWS
    LFRWWWWWWSMMMM..WWWWSM
    LFRWWWWWWWWWWWWWWWMSM.
    GRRWWWWWWWWWWWWWMMWSM.
    GRRWWWWWWWWWWSMMWWSM..
    GRVSSSWWWWWWWWWSSSM...
    GRVMMSSSSSSSSSSSMM....
    tVV...MMMMMMMMMM......
"""

TRUNK = """
    twwwu..
    twuwu..
    twuwu..
    twwwu..
    twwwuu.
    twwwwu.
    twwsbb.
    tuwsbb.
    tuwwtu.
    tuwwu..
    twwwu..
    twwuu..
    twwuu..
    twwwu..
    tuwwu..
    tuwwu..
    twwwu..
    twuwu..
    twuwu..
    twwwuu.
    twwwuu.
    wwuuuuu
"""

WOODPECKER = """
    ........FFFFRR..
    ......FFFRRRRRRV
    .....FFRRRRRRV..
    .....WWWRRRRVVV.
    ..LLLWkWWRRVV...
    LLGGGWWWWWad....
    ..tttSWWWadd....
    ......WWaadd....
    .....WWWaOaad...
    ....WWWaOOaadd..
    ....WWWaOWaWdd..
    ....WWSaaaaadd..
    ....WWSaWaWadd..
    ....SWSSaaaadd..
    ..GGkSSSaWadd...
    GG.GG.SMMaddd...
    .......FRaad....
    .......RVadd....
    ......aadd......
    .....aadd.......
    ....add.........
"""

THERMOMETER = """
    ...WWS...
    ..WIFIS..
    ..WFRVS..
    ..WFRkk..
    ..WFRVS..
    ..WFRkk..
    ..WFRVS..
    ..WFRkk..
    ..WFRVS..
    ..WFRVS..
    ..WFRVS..
    .WFFRRVS.
    WFPWRRRVM
    WFPFRRRVM
    WFRRRRVVM
    .SRRVVVM.
    ..SMMMM..
"""

BOLT = """
    .....WWLLLLG
    ....WLLLLGG.
    ....WLLLGG..
    ...WLLLGG...
    ...WLLGG....
    ..WLLLGF....
    ..WLLLLLLLLG
    .WLLLLLLLGG.
    .LGGGLLLGG..
    .....LLGG...
    ....LLGG....
    ....LGG.....
    ...LGG......
    ...LG.......
    ..LG........
    ..G.........
"""


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    spark = apply_lighting(create_star_mask(CELL, 9.5, 8.5, 9.5, 4.6, 8), "GFR")
    spark = overlay_pictures(
        spark, (apply_lighting(create_star_mask(CELL, 9.5, 8.5, 5.5, 3, 8), "LLG"), 0, 0)
    )
    steam = [(STEAM, 4, 3), (STEAM, 11, 1), (STEAM, 19, 3)]
    trails = [("IIYYB", 1, 4), ("IYB", 1, 8), ("IYYB", 19, 15), ("IIYYB", 16, 19)]
    yield "badges/first-strike", stack_pictures((spark, 0, 0), (to_picture(GLOVE)[:15], 6, 8))
    yield "badges/warm-hands", stack_pictures(*steam, (MITTEN, 3, 7))
    yield "badges/steady-hand", stack_pictures((PALM, 1, 14), (JEWEL, 6, 2), (SPARKLE, 1, 2))
    yield "badges/woodpecker", stack_pictures((TRUNK, 1, 1), (WOODPECKER, 6, 2))
    yield "badges/frenzy", stack_pictures(*trails, (recolor_picture(BOLT, "WLG", "PFR"), 10, 1), (BOLT, 3, 6))
    yield "badges/fever", overlay_pictures(centre_picture(FLAME), (stack_pictures((THERMOMETER, 7, 6)), 0, 0))
