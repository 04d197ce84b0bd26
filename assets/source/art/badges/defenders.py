"""Badges for Crystal Defenders."""

from collections.abc import Iterator

from source.art.badges.luck import SPARKLE
from source.art.menus.shapes import draw_orb
from source.art.pixels import Picture
from source.art.shop.icons import STAR
from source.art.shop.kit import Part, centre_picture, recolor_picture, stack_pictures, to_picture

SHIELD = """
    WLLLLLLLLLLLLLGt
    LGGGGGGGGGGGGGtw
    LGFFFFFFRRRRRVtw
    LGFRRRRLGRRVVVtw
    LGFRLRRLGRRGVVtw
    LGFRRLLLGGGVVVtw
    LGFRRLWLLGGVVVtw
    LGFLLLLLGGGGGVtw
    LGFRRLLGGGtVVVtw
    LGFRRLGGGttVVVtw
    .LGRLRRGtVVtVtw.
    .LGRRRRGtVVVVtw.
    ..LGRRRRVVVVtw..
    ...LGRRRVVVtw...
    ....GGRRVVtw....
    ......GGtw......
    .......tw.......
"""

SMALL_SHIELD = """
    LLLLLLLGt
    LFFFRRRVt
    LFRRLRVVt
    LFRLLGVVt
    LFLLWGGVt
    LFRLGGVVt
    LFRRGVVVt
    GRRRRVVVw
    .GRRRVVw.
    ..GRRVw..
    ...Gtw...
"""

LAUREL = """
    ..l..
    .lle.
    .le..
    l.e.l
    llele
    .eee.
    l.e.l
    llele
    .eeef
    ...ee.l
    .lleeee
    ..eeffee
    .......ff
"""

HAT = """
    ..YYYB............
    .YBBBBYB..........
    LG..NBBYYB........
    Gt...BYBBBB.......
    .....YBBLBBN......
    .....YBLWLBN......
    .....YBBLBBBN.....
    ....YBBBBBBBN.....
    ....YBBBBBBNNN....
    ....LLLGGGGGtt....
    .YYYBBBBBBBBBBBBN.
    YBBBBBBBBBBBBBNNNN
    ..NNNNNNNNNNNNN...
"""

LEGS = """
    ......PPr.Pr....
    uw..PPr....Pr...
    uwPPr.......Pr.t
    uu..........wwww
    u...........uuu.
"""

DRAPE = """
    FRRVFRRVR
    FRRVFRRVR
    FRVFRRVR.
    FRVFRVRV.
    FRVFRVV..
    FRFRVV...
    FRRVV....
    LLGt.....
    FRVV.....
    FRVRV....
    FRVRV....
    FRVFRV...
    FRVFRV...
    RVVRVV...
"""

PELMET = """
    LLLLLLLLLLLLLLLLLLLLGt
    FFRRRRVFFRRRRRVFRRRRRV
    GRRRRVGGRRRRRVGGRRRRVt
    .GGGtt..GGGGtt..GGGtt.
"""

STAGE = "ssssssWWWWWWWWWWsssttt\ntwwutwwwutwwwutwwwuwwu\nuuuuuuuuuuuuuuuuuuuuub"

CROWN = """
    .........WL.........
    WL.......LG.......LG
    LG...W...LG...L...Gt
    LL...LG.LLGG.LG...Gt
    LLL.LLG.LGGG.LGG.GGt
    LLLLLGGLLGGGGLGGGGFt
    .LLGGGGGGPFGGGGGGFt.
    .LLIYGGGPFRVGGGleFt.
    .LLYBGGGFRVVGGGefFt.
    .LGGGGGGGVVGGGGGFFt.
    .tttttttttttttwwwww.
    .WWWkWWWWkWWWSkSSSM.
    .SSSSSSSSSSSSMMMMMM.
"""

WING = """
    W......
    WW.....
    WWWW...
    SWWWWW.
    WSSWWWW
    SWWWWWS
    .SSWWSS
    .WWWSSM
    ..SSMM.
"""

HALO = "..LLLLLG..\nLL......GG\nLG......Gt\n..GGGGtt.."

AMULET = """
    ..sttw..........sttw..
    .st................tw.
    .tw................tw.
    .tw................tw.
    ..tw..............tw..
    .LLtw............twGt.
    LPFGtww........wwLIYGt
    LFRVt.tww.LG.wwt.LYBNt
    GRVVt....LLGG....GBNNt
    .Gtt...LLLGGGGt...Gtt.
    ..t...LLGwwwwGGt...t..
    .....LLGwWllefGGt.....
    ....LLGwWlleeefLtw....
    ....LGGwlleeeffLtw....
    .....GGweeeeffLtw.....
    ......GGweffpLtw......
    .......GGLLLLtw.......
    ........tGGGtw........
    .........tGtw.........
    ..........tw..........
"""


def draw_untouched_badge() -> Picture:
    wing = to_picture(WING)
    return stack_pictures((wing, 1, 9), (wing[:, ::-1], 16, 9), (draw_orb(12), 6, 9), (HALO, 7, 2))


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    laurel, drape = to_picture(LAUREL), to_picture(DRAPE)
    moon = recolor_picture(SMALL_SHIELD, "LGtwFRV", "WSMOYBN")
    dust = [("WWS", 1, 8), ("WSSM", 1, 12), (".WS\nWSM", 1, 19)]
    drapes = [(drape, 1, 5), (drape[:, ::-1], 14, 5)]
    wall: list[Part] = [(moon, 3, 1), (SMALL_SHIELD, 12, 1), (SMALL_SHIELD, 1, 10), (moon, 14, 10)]
    yield "badges/first-win", stack_pictures((laurel, 1, 10), (laurel[:, ::-1], 14, 10), (SHIELD, 4, 2))
    yield "badges/rout", stack_pictures(*dust, (LEGS, 6, 16), (HAT, 5, 2))
    yield "badges/curtain-call", stack_pictures((STAGE, 1, 20), *drapes, (PELMET, 1, 1), (STAR, 7, 9))
    yield "badges/untouched", draw_untouched_badge()
    yield (
        "badges/perfectionist",
        stack_pictures((CROWN, 2, 9), (SPARKLE, 5, 4), (SPARKLE, 16, 4), (SPARKLE, 10, 2)),
    )
    yield "badges/shield-wall", stack_pictures(*wall, (recolor_picture(SMALL_SHIELD, "FRV", "ovm"), 8, 12))
    yield "badges/relics", centre_picture(AMULET)
