"""The Trials' icons, and the badges made from them."""

from collections.abc import Iterator

from source.art.menus.shapes import create_oval_mask, create_polygon_mask
from source.art.pixels import Picture, build_sheet
from source.art.shop.kit import (
    CELL,
    apply_lighting,
    centre_picture,
    draw_faceted_star,
    overlay_pictures,
    recolor_picture,
    stack_pictures,
)

ICON = (16, 16)
SPARKLE = ".L.\nLWL\n.L."

CANDLE = """
    ....G...
    ...GLG..
    ...GWLF.
    ...FLF..
    ....k...
    ..WWWWS.
    ..WWsWS.
    ..WWsSS.
    ..WWWSS.
    ..WWWSS.
    GLLGGGtw
    .Gttttw.
"""
SNUFFED = """
    ....O...
    ...O....
    ........
    ....d...
    ..OOOOa.
    ..OOOaa.
    OOaaaadd
    .aadddd.
"""
BLUEPRINT = """
    IYYYYYYYYYYB
    YBBBBBBBBBBN
    YBIIIIBBIBBN
    YBIBBIBIBIBN
    YBIBBIBBIBBN
    YBIIIIBBBBBN
    YBBBBBBIIIBN
    YBIIBIBBBBBN
    YBBBBBBBBBYN
    BNNNNNNNNNN.
"""
METRONOME = """
    ....tw...L
    ...stww.G.
    ...tbbwG..
    ...tbbG...
    ..stbGww..
    ..tbbGbw..
    ..tbGbbw..
    .stbGbbww.
    .stttttww.
    sttttGtwwu
    twwwwwwwuu
"""
ENDLESS = """
    ..IIY....IIY..
    .IYBBY..IYBBY.
    IY...BYIY...YB
    IY....IY....YB
    IY...IYBY...YB
    .YYIYB..BYYYB.
    ..BBB....BBB..
"""
CARDS = """
    KooooV......
    ovvvvm......
    ovKKvWWWWWS.
    ovKvvWWGWWS.
    ovvvvWGLGWS.
    ovKvvWWGWWS.
    ovvvvWGWGWS.
    vmmmmWWWWWS.
    .....WWWWWS.
    .....SSSSSM.
"""
BOLT = """
    ....LLLG
    ...LLLG.
    ..LLLG..
    .LLLG...
    LLLLLLGF
    ...LLGF.
    ..LLGF..
    ..LGF...
    .LGF....
    .GF.....
    GF......
"""
PIECE = """
    ...lll......
    ...lee......
    llllelle....
    leeeeeef....
    .leeeeeflle.
    ..leeeeeeef.
    .leeeeefeff.
    leeeeeef....
    leeeeeef....
    efffffff....
"""
NOTES = """
    ...KKKKKKKK
    ...Kooooooo
    ...K......o
    ...K......o
    ...K......o
    ...K......o
    .KKK....KKo
    KKoo...KKoo
    Koov...Koov
    .vv.....vv.
"""
HEART = """
    .PPR...PRR.
    PWPRR.PRRRV
    PPRRRRRRRRV
    PRRRRRRRRRV
    .RRRRRRRRV.
    ..RRRRRRV..
    ...RRRRV...
    ....RRV....
    .....V.....
"""
CROWN = """
    L....L....G
    LL..LLG..GG
    LLG.LGG.GGF
    LLGGLGGGGGF
    LGGGGRGGGGF
    LGYGRRRGYGF
    LGGGGRGGGGF
    GFFFFFFFFFw
"""


def _draw_hat(size: tuple[int, int], x: float, y: float, tones: str) -> Picture:
    """Its brim is centred on x, y."""
    cone = create_polygon_mask(
        size, [(x - 6, y), (x - 1, y - 12), (x + 6, y - 16), (x + 3, y - 10), (x + 6, y)]
    )
    parts = [
        (apply_lighting(mask, tones), 0, 0) for mask in (create_oval_mask(size, x, y + 1, 10.5, 3.2), cone)
    ]
    return overlay_pictures(
        stack_pictures(*parts, size=size),
        ("GGGGLLGGGt", round(x) - 5, round(y) - 3),
        (SPARKLE, round(x) - 1, round(y) - 9),
    )


def _draw_tower(size: tuple[int, int]) -> Picture:
    x, foot = size[0] / 2, size[1] - 1
    wall = create_polygon_mask(size, [(x - 7, foot), (x - 4, 11), (x + 6, 11), (x + 6, foot)])
    roof = create_polygon_mask(size, [(x - 8, 13), (x, 4), (x + 5, 1), (x + 4, 5), (x + 10, 13)])
    whole = stack_pictures(
        (apply_lighting(wall, "SMO"), 0, 0), (apply_lighting(roof, "ovm"), 0, 0), size=size
    )
    return overlay_pictures(
        whole, ("LG\nGF", round(x) + 1, 15), (".uu.\nuwwu\nuwGu\nuwwu", round(x) - 3, foot - 4)
    )


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    star = draw_faceted_star((14, 14), 7, 7.4, 7.2, 3.4)
    icons = (CANDLE, SNUFFED, star, BLUEPRINT, METRONOME, ENDLESS, CARDS, BOLT, PIECE, NOTES, HEART, CROWN)
    cells = [
        stack_pictures((SNUFFED, 4, 6), size=ICON) if icon is SNUFFED else centre_picture(icon, ICON)
        for icon in icons
    ]
    yield "trials/icons", build_sheet([cells])
    yield "trials/icon", _draw_tower((28, 28))
    yield "badges/apprentice", _draw_hat(CELL, 12, 18, "YBN")
    yield "badges/archmage", stack_pictures((_draw_tower(CELL), -3, 0), (CROWN, 12, 14))
    yield (
        "badges/full-marks",
        stack_pictures((CANDLE, 1, 10), (CANDLE, 15, 10), (CANDLE, 8, 6), (SPARKLE, 2, 2), (SPARKLE, 19, 3)),
    )
    yield "badges/sampler", stack_pictures((CARDS, 1, 1), (NOTES, 12, 1), (PIECE, 1, 13), (HEART, 12, 14))
    yield "badges/quick-wits", stack_pictures((_draw_hat(CELL, 11, 18, "FRV"), 0, 0), (BOLT, 15, 10))
    yield (
        "badges/tireless",
        stack_pictures((recolor_picture(ENDLESS, "IYB", "LGF"), 5, 15), (METRONOME, 7, 2)),
    )
