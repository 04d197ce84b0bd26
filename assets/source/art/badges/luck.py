"""Badges for fortune and rare gems, and the trophy that stands in for any other."""

from collections.abc import Iterator

from source.art.menus.shapes import create_oval_mask
from source.art.pixels import Picture
from source.art.shop.gems import EMERALD
from source.art.shop.icons import CLOVER, TROPHY
from source.art.shop.kit import CELL, apply_lighting, centre_picture, draw_faceted_star, stack_pictures

SPARKLE = ".L.\nLWL\n.L."
BIG_SPARKLE = "..L..\n..L..\nLLWLL\n..L..\n..L.."

HORSESHOE = """
    .LLLLLG......LLLLGt.
    .LGGGGt......LGGGtw.
    ..LGGt........LGGw..
    .LLuGt........LGutw.
    .LGGGt........LGGtw.
    LLGGt..........LGGtw
    LGuGt..........LGutw
    LGGGt..........LGGtw
    LGGGt..........LGGtw
    LGGGt..........LGGtw
    LGuGGt........LLGutw
    LGGGGt........LGGGtw
    .LGGGGt......LLGGtw.
    .GGGuGGLL..LLLGuGtw.
    ..GGGGGGGLLGGGGGtw..
    ...tGGGGGGGGGGttw...
    ....tttGGuuGtttw....
    .......twwwww.......
"""

RING_STONE = """
    ..PPPFFR..
    .PWWPFRRV.
    PPWPFRRRVV
    FFFFRRVVVV
    .RFRRRRVV.
    LGRFRRVVGt
    .LGRRVVGt.
    ..LGGGGt..
"""

TAIL = """
    .........KKKK...
    .......KKKKKKK..
    .....oKKKKKKWWW.
    ...oooKKKKWWWWWW
    .vvooo..IIWWWWWW
    .......IIIIWWWKK
    ......YIIIIIKKKK
    .....YYYIIIKKKKo
    ....YYYYYY.KKKo.
    ...BYYYY..oKoo..
    ..BBYY...oooo...
    .BBB....vvo.....
    BB.....vv.......
"""


def draw_ring() -> Picture:
    band = apply_lighting(
        create_oval_mask(CELL, 12, 15.5, 8, 7.5) & ~create_oval_mask(CELL, 12, 15.8, 5, 4.6), "LGt"
    )
    sides = ("Wle\nlef\neff", 4, 8), ("KKo\nKov\novm", 17, 8)
    return stack_pictures((band, 0, 0), *sides, (RING_STONE, 7, 2), (SPARKLE, 20, 2))


def draw_shooting_star() -> Picture:
    return stack_pictures((TAIL, 1, 8), (draw_faceted_star(CELL, 15.5, 9.2, 8.6, 4.2), 0, 0), (SPARKLE, 3, 2))


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    yield "badges/trophy", centre_picture(TROPHY)
    yield "badges/clover", centre_picture(CLOVER)
    yield "badges/horseshoe", stack_pictures((HORSESHOE, 2, 4), (BIG_SPARKLE, 10, 8))
    yield "badges/gem", stack_pictures((EMERALD, 5, 3), (BIG_SPARKLE, 18, 1), (SPARKLE, 1, 19))
    yield "badges/jeweller", draw_ring()
    yield "badges/star-gem", draw_shooting_star()
