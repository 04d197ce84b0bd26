"""The shop's icons and the small marks that sit beside text, in the order that the game indexes them."""

from collections.abc import Iterator

from source.art.pixels import Picture, build_sheet
from source.art.shop.kit import centre_picture, stack_pictures

CLOVER = """
    ....llll.....llle....
    ...lWWlle...lleeee...
    ...lWlleee.lleeeef...
    .lllllleee.leeeeeeee.
    lWWllleeef.leeeeeeeee
    lWllleeeef.leeeleeeef
    llleeeleef.leeleeeeef
    lleeeeelef.leleeeeeff
    .eeeeeeelf.lleeeefff.
    ..efffffffleffffff...
    .........lLl.........
    ..llllllleleleeeee...
    .lleeeeelf.eleeeeeee.
    lleeeeelef.eeleeeeeef
    leeeeeleefkeeeleeeeef
    leeeeeeeefkeeeeeeeeff
    .effeeeeefleeeeeefff.
    ...eeeeeffl.eeeeef...
    ...eeeeff.le.eefff...
    ....ffff..le..fff....
    ...........le........
    ............ef.......
"""

GLOVE = """
    ....WW..........
    ...WWWS.........
    ...WWWS.........
    ...WWWS.........
    ...WWWSkWW......
    ...WWWSMWWSkWS..
    ...WWWSMWWSMWSkS
    WW.WWWSMWWSMWSMS
    WWSMWWWWWWWWWWSS
    WWWMWWWWWWWWWWSM
    .WWSWWWSWWSWWSSM
    .SWWWWWSWWSWWSSM
    ..SWWWWSWWSWSSM.
    ...SSWWWWWSSSMM.
    ....SSSSSSSSMM..
    ...LLLLGGGGGGtt.
    ...FRRRRRRRRRVV.
    ...RRRRRRRRVVVV.
"""

SHAFT = """
    llel..............llel
    eefe..............efee
    twwu..............twwu
    twuu..............tMOu
    wwwu..............wOau
    wMOubbbbbbbbbbbbbbwwwu
    wOaubbbbbbbbbbbbbbwwuu
    wwwubbbbbbbbbbbbbbwwwu
    uwwubbbbbbbbbbbbbbwuwu
    wwuubbbbbbbbbbbbbbwwuu
    wuwubbbbbbbbbbbbbbuwuu
    uuuubbbbbbbbbbbbbbuIYu
    uIYubbbbbbbbbbbbbbuYBu
    uYBubbbbbbbbbbbbbbuuuu
    uuuuubbbbbbbbbbbbuuuuu
    uuuuwwwwwwwwwwwwwwuuub
    buuuuuuuuuuuuuuuuuuubb
"""

SHOVEL = """
    .ssttw.
    .t...w.
    .ttwww.
    ...tw..
    ...tw..
    ...tw..
    ...tw..
    ...tw..
    ...tw..
    ...SM..
    WWWSMSM
    WWWSMSM
    WWWSMSM
    WWSSMSM
    WSSSSMM
    .SSSMM.
    ..SMM..
"""

ARROW = """
    ..LLG..
    ..LGt..
    ..LGt..
    ..LGt..
    ..LGt..
    LLLGGGt
    .LGGGt.
    ..LGt..
    ...t...
"""

TROPHY = """
    ....WLLLLLLLLLGG....
    ....tttttttttwww....
    LLLLLWLGGGGGGGFtGGGt
    LG..LWLGGWGGGGFt..Gt
    Lt..LWLGGWLGGGFt..Gt
    Lt..LWWWWWLLLGFt..Gt
    LG..LLLGWLLFGGFt..Gt
    .LG.LLLGWFGLGGFt.Gt.
    ..GGGLLGGGGGGFFtGt..
    ....tGLLGGGGFFtt....
    ......GGGGGFFt......
    .......tGGFtt.......
    .........Gt.........
    .........Lt.........
    ........LGFt........
    ......LLGGGGFt......
    .....ttwwwwwwwu.....
    .....twLLLLGGub.....
    .....twGGGGttub.....
    ....twwwwwwuuuub....
"""

MOON = """
    .......WLL.........
    .....WWLL..........
    ...WWLLLG..........
    ..WLLLLG...........
    .WLLLLLG...........
    .WLLLLLG...........
    WLLLLLLG...........
    WLuLLuLG...........
    WLLuuLLLG..........
    LLLLLLLLLL.........
    LLPPLLLLLGG........
    LLPPLLLLG..........
    LLLLLLLLLG.......L.
    .LLLLLuuuLLL...LLG.
    .GLLLLLLLLLLLLLLG..
    ..GLLLLLLLLLLLGGt..
    ...GGLLLLLLLGGGt...
    .....GGGGGGGGtt....
    .......ttttt.......
"""

BIG_Z = "WWWWI\n...I.\n..I..\n.I...\nIIYYY"
SMALL_Z = "WWWI\n..I.\n.I..\nIIYY"

DIAMOND = """
    ..WWWWIY..
    .WWIWWYIY.
    WWIWWWIYYB
    IIYIIIYBBB
    .YIYWIBYB.
    ..YIWIYB..
    ...YWYB...
    ....IB....
"""

BOOST = """
    ....WL....
    ...LLGG...
    ..LLGGGG..
    .LLGFFGGF.
    LLGF..FGGF
    GF..WL..FF
    ...LLGG...
    .LLLGGGGF.
    LLGF..FGGF
    GF......FF
"""

HOURGLASS = """
    sttttttw
    .WIIIYB.
    .ILLGtB.
    ..ILGB..
    ...Gt...
    ...GY...
    ..WGIB..
    .WIGIYB.
    .LLGGGt.
    sttttttw
"""

STAR = """
    ....WL....
    ....WG....
    ...WLGG...
    WWWLLGGGGF
    .LLLLGGGF.
    ..LLGGGF..
    ..LGGGGF..
    .LGGFFGGF.
    .LGF..FGF.
    .GF....FF.
"""

PADLOCK = """
    ..WWSM..
    .WS..SM.
    .WM..SO.
    .SM..MO.
    LLLLLLGt
    LGGbbGtw
    LGGbbGtw
    LGGGbGtw
    LGGGGGtw
    Gttttttw
"""


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    taps = (("L..\n.L.", 2, 2), ("..L\n.L.", 12, 2))
    icons = [
        centre_picture(CLOVER),
        stack_pictures((GLOVE, 4, 4), *taps),
        stack_pictures((SHAFT, 1, 6), (SHOVEL, 5, 2), (ARROW, 13, 9)),
        centre_picture(TROPHY),
        stack_pictures((MOON, 1, 3), (BIG_Z, 18, 2), (SMALL_Z, 13, 7)),
    ]
    yield "shop/icons", build_sheet([icons])
    marks = (DIAMOND, BOOST, HOURGLASS, STAR, PADLOCK)
    yield "shop/marks", build_sheet([[centre_picture(mark, (12, 12)) for mark in marks]])
