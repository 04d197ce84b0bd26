"""Badges for diamonds mined, from a pocketful to a galaxy."""

from collections.abc import Iterator

import numpy as np

from source.art.pixels import Picture, create_blank_picture, shade_mask
from source.art.shop.icons import DIAMOND
from source.art.shop.kit import CELL, KEY, Part, centre_picture, overlay_pictures, stack_pictures

STONE = ".WWIY.\nWWIIYB\n.IWYB.\n..IB.."
CHIP = ".W.\nWIY\n.B."

JEWEL = """
    ...WWWWWWWI...
    ..WIWWWWIIYI..
    .WWIISIIYWYIB.
    WWKWWSWWYWIYBB
    WWWWWWWWWIIIYY
    .YIIBYWWIBYBN.
    ..YIWYWWIBIB..
    ...YWYWIBIB...
    ....YWWIYB....
    .....IWIB.....
    ......WY......
"""

POCKET = """
    sssssssssssssttw
    ttttttttttttttwu
    uuuuuuLGuuuuuuuu
    twswwwGtwwwwwswu
    twwwwwwwwwwwwwwu
    twswwwwwwwwwwswu
    twwwwwwwwwwwwwwu
    twswwwwwwwwwwswu
    twwwwwwwwwwwwwuu
    .wwswwwwwwwwswu.
    ..uwwswwwwswuu..
    ....uwwsswuu....
    ......uuuu......
"""

SACK = """
    .....ss.sst.tt......
    .....sssstttww......
    ......sstttww.......
    .......FRRRV.RR.....
    .......RRVVVR..R....
    .....ssstwttww.R....
    ....sssstttwttw.....
    ...ssssssttttttw....
    ..ssssssssstttttw...
    .sssssssssstttttww..
    .ssssssssstttttttw..
    sssssssssttttttttww.
    ssssssssstttttttwww.
    sssssssstttttttttww.
    tsssssttttttttttwww.
    ttsstttttttttttwwww.
    .ttttttttttttwwwwu..
    .twtttttttwwwwwwuu..
    tww.wwwwwwwwuuu.wuu.
"""

CART = """
    SSSSSSSSSSSSSSSSSSMM
    MOOOOOOOOOOOOOOOOOaa
    .tMOtwwwwwwwwwwMOwu.
    .tSOwwwwwwwwwwwSOwu.
    .uMOuuuuuuuuuuuMOuu.
    ..MOtwwwwwwwwwwMOu..
    ..SOwwwwwwwwwwwSOu..
    ..MOOOOOOOOOOOOOaa..
"""

WHEEL = ".SSM.\nSOOOO\nSOLaO\nMOaaa\n.Oaa."

LID = """
    ...LLLLLLLLLLLLGt...
    ..LGuuuuuuuuuuuuGt..
    ..LubbbbbbbbbbbbuG..
    ..LuVVVVVVVVVVVVuG..
    ..GuVRRRRRRRRRRVut..
    ..GuVRRRRRRRRRRVut..
    ..GuVVVVVVVVVVVVut..
    ...GuuuuuuuuuuuuG...
"""

CHEST = """
    LLLLLLLLLLLLLLLLLLGt
    LGttttttLLGGttttttGt
    LGtwwwwwLbbGwwwwwuGt
    LGuuuuuuGGbtuuuuuuGt
    LGtwwwwwwttwwwwwwuGt
    LGwwwwwwwwwwwwwwuuGt
    LGuuuuuuuuuuuuuuuuGt
    GGGttttttttttttttttw
"""

PEAK = """
    .........WI...........
    ........WWIY..........
    ........WWIY..........
    .......WWWIIY.........
    .......WWWIYY.........
    ......WWWWYYYB........
    ......WWIWYYBB...W....
    .....WWIIIYBYBB.WWY...
    .....IIIIIBBBBB.WIY...
    ....IIIIIYBBBBNWWIYB..
    ....IIWIIYBBBNWWIIYB..
    ...IIWIIYYBBBNIIIYBBB.
    ...IWIIYYBBYBNIIYYBBB.
    ..IIIIYYYBYBNIIIYBBBN.
    ..IIIYYIYBBBNIIYYBYBN.
    .IIIYYIYYBBNIIYYYBBBNN
    .IIYYIYYBBBNIYYYBBBBNN
    IIYYYYYYBBNIYYYYBBBNNN
    YYYYYYYBBBNYYYYBBBNNNN
"""


def build_heap(*places: tuple[int, int]) -> list[Part]:
    return [(STONE, x, y) for x, y in places]


def draw_galaxy() -> Picture:
    ys, xs = (np.indices(CELL) - 11.5) / 11
    far = np.hypot(xs, ys)
    arms = np.cos(2 * np.arctan2(ys, xs) - 7.2 * far + 1)
    picture = create_blank_picture(*CELL)
    solid = (far < 1.02) & (arms > far * 1.75 - 1.4)
    shade_mask(picture, solid, 0.78 - 0.68 * far + 0.33 * arms, [KEY[tone] for tone in "mvoKW"])
    specks = [("W", x, y) for x, y in ((5, 10), (18, 13), (13, 4), (10, 19))]
    return overlay_pictures(
        stack_pictures((picture, 0, 0), (CHIP, 1, 1), (CHIP, 20, 20)), (STONE, 9, 10), *specks
    )


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    load = build_heap((9, 2), (5, 5), (13, 5), (2, 8), (16, 8), (9, 7))
    treasure = build_heap((9, 7), (4, 9), (14, 9), (2, 12), (16, 12), (7, 11), (12, 11))
    yield "badges/pocketful", stack_pictures(*build_heap((4, 6), (14, 6)), (POCKET, 4, 10), (DIAMOND, 7, 1))
    yield "badges/sackful", overlay_pictures(centre_picture(SACK), (stack_pictures((DIAMOND, 6, 11)), 0, 0))
    yield "badges/cartload", stack_pictures(*load, (CART, 2, 11), (WHEEL, 5, 18), (WHEEL, 14, 18))
    yield "badges/hoard", stack_pictures((LID, 2, 2), *treasure, (CHEST, 2, 15))
    yield "badges/mountain", stack_pictures((PEAK, 1, 4), (".L.\nLWL\n.L.", 3, 4), ("FFRR\nRRV\nt", 11, 1))
    yield "badges/galaxy", draw_galaxy()
