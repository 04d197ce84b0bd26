"""The wizards' tower, the kingdom's castle and the mine mouth."""

import numpy as np

from orbkeeper.ui import palette as p
from orbkeeper.ui.palette import Color
from source.art.pixels import Picture, blank, fill, grid, outlined
from source.art.scenery.brush import Points, Ramp, box, line, poly, solid, swap

MASONRY = (p.SAND, p.PEACH, p.PEACH, p.MIST, p.STONE, p.STONE, p.SLATE)
SLATES = (p.PINK, p.ORCHID, p.ORCHID, p.VIOLET, p.VIOLET, p.PLUM, p.PLUM)

MINE = """
    .......ddddddd.......
    ....ddddnnnnnnddd....
    ..stttttttttttttttw..
    ..twwwwwwwwwwwwwwwu..
    .ddtwuwkkkkkkkwutwnd.
    .ddtwwkkkkkkkkkwtwnd.
    dddtwkkkkkkLkkkktwnnd
    dddtwkkkkkGLGkkktwnnd
    ddntwkkkkkbFbkkktwnnd
    ddntwkkkbbbbbbkktwnnd
    dIntwkkbbuuuubbktwnId
    dIYtwkbbuwuuwubbtwIYd
    IYBtwbbuwwwwwwubtwIYB
    IYBtwbuwtuuuutwutwYBB
"""

FAR_TOWER = """
    .........VV...
    .......OVVP...
    ......OVVP....
    ......OVVP....
    .....OOVVPP...
    .....OVVVPP...
    ....OOVVVPPP..
    ..OOOVVVVVPPP.
    ....rrSSSll...
    ....erLSLll...
    .O..erGSGll...
    .OP.erSSSll...
    OOVP.rSSll....
    OVVP.erSl.....
    .el.errSl.....
    .eGlerLSl.....
    .ellerGSl.....
    ..llerSll.....
    ...errSl......
    ...errSl......
    ...erLSl......
    ...erGSll.....
    ...errSll.....
    ..eerrSSll....
    ..eerrSSll....
"""


def turned(picture: Picture, left: Points, right: Points, tones: Ramp) -> None:
    """A round wall or roof between two edges, in upright bands of light."""
    near, far = np.array(left), np.array(right)
    for index, tone in enumerate(tones):
        start = near + (far - near) * index / len(tones)
        poly(picture, tone, *((x, y) for x, y in np.vstack([start, far[::-1]])))


def window(picture: Picture, x: int, y: int, height: int = 5) -> None:
    box(picture, p.NIGHT, x - 1, y, 5, height + 1)
    box(picture, p.NIGHT, x, y - 1, 3, 1)
    box(picture, p.GOLD, x, y + 1, 3, height - 1)
    box(picture, p.LEMON, x + 1, y, 1, height - 1)


def tower() -> Picture:
    """60 by 96, standing on the middle of its bottom edge."""
    picture = blank(60, 96)
    turned(picture, [(5, 48), (6, 60), (21, 73)], [(16, 49), (16, 58), (22, 62)], MASONRY)
    turned(picture, [(36, 76), (41, 66), (42, 60)], [(37, 83), (49, 71), (51, 61)], MASONRY[2:])
    shaft = [(17, 95), (20, 86), (20, 70), (22, 56), (26, 44)]
    turned(picture, shaft, [(41, 95), (38, 86), (36, 70), (37, 57), (41, 46)], MASONRY)
    turned(picture, [(26, 47), (22, 42), (24, 29)], [(41, 49), (46, 45), (47, 32)], MASONRY)
    ys, xs = np.indices(picture.shape[:2])
    mortar = (ys % 4 == 0) & ((xs + ys // 4 * 3) % 7 < 3) & solid(picture)
    swap(picture, mortar, {p.PEACH: p.ROSE, p.MIST: p.STONE, p.STONE: p.SLATE, p.SLATE: p.DUSK})
    for ends in (((22, 43), (45, 46)), ((19, 75), (37, 76))):
        line(picture, p.DUSK, *((x, y + 1) for x, y in ends))
        line(picture, p.WOOD, *ends)
    line(picture, p.DUSK, (24, 31), (47, 34))
    hat = [(18, 29), (26, 24), (31, 13), (37, 5), (44, 3), (50, 7)]
    turned(picture, hat, [(53, 34), (46, 26), (42, 16), (41, 9), (44, 6), (50, 7)], SLATES)
    line(picture, p.GOLD, (26, 24), (34, 25))
    line(picture, p.WOOD, (35, 25), (46, 27))
    turned(picture, [(2, 48), (7, 43), (8, 32)], [(19, 49), (14, 43), (8, 32)], SLATES)
    turned(picture, [(39, 60), (44, 56), (50, 47)], [(54, 62), (50, 57), (50, 47)], SLATES[1:])
    for x, y in ((27, 34), (34, 35), (41, 36), (28, 54), (26, 66), (9, 52)):
        window(picture, x, y)
    window(picture, 27, 84, 8)
    box(picture, p.GOLD, 45, 64, 2, 3)
    picture = outlined(picture, p.NIGHT)
    box(picture, p.LEMON, 51, 9, 1, 5)
    box(picture, p.LEMON, 49, 11, 5, 1)
    return picture


def far_tower() -> Picture:
    key = {"O": p.ORCHID, "V": p.VIOLET, "P": p.PLUM, "e": p.ROSE, "r": p.MIST, "S": p.STONE}
    return grid(FAR_TOWER, key | {"l": p.SLATE, "L": p.LEMON, "G": p.GOLD})


def castle(light: Color, wall: Color, roof: Color) -> Picture:
    """44 by 42, in few tones because it is far away."""
    picture = blank(44, 42)
    box(picture, wall, 3, 33, 38, 9)
    box(picture, wall, 12, 24, 20, 10)
    picture[32, 3:41:2] = picture[23, 12:32:2] = (*wall, 255)
    for x, top, width in ((19, 13, 5), (11, 21, 3), (28, 18, 3), (2, 29, 5), (37, 28, 5)):
        box(picture, wall, x, top, width, 42 - top)
        box(picture, light, x, top, width // 2, 38 - top)
        middle = x + width // 2
        poly(picture, roof, (x - 1, top - 1), (middle, top - width - 3), (x + width, top - 1))
        box(picture, p.LEMON, middle, top + 2, 1, 2)
    box(picture, roof, 21, 1, 1, 5)
    fill(picture, np.pad(np.tri(2, 4, 2, bool), ((1, 39), (22, 18))), p.RED)
    box(picture, p.GOLD, 20, 37, 3, 4)
    box(picture, p.GOLD, 21, 36)
    picture[28, 16:27:5] = (*p.LEMON, 255)
    return picture


def mine() -> Picture:
    key = {"k": p.INK, "n": p.NIGHT, "d": p.DUSK, "b": p.BARK, "u": p.UMBER, "w": p.WOOD, "t": p.TAN}
    key |= {"s": p.SAND, "L": p.LEMON, "G": p.GOLD, "F": p.FLAME, "I": p.ICE, "Y": p.SKY, "B": p.BLUE}
    return grid(MINE, key)
