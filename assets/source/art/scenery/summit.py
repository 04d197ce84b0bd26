"""The summit where the hero stands in the victory scene."""

from collections.abc import Iterator

import numpy as np

from orbkeeper.graphics import palette as p
from source.art.pixels import (
    Picture,
    add_outline,
    create_blank_picture,
    fill_mask,
    parse_grid,
    paste_picture,
    shade_mask,
)
from source.art.scenery.brush import (  # fmt: skip
    HEIGHT,
    WIDTH,
    XS,
    YS,
    apply_veil,
    create_oval_mask,
    create_polygon_mask,
    draw_box,
    draw_facets,
    draw_line,
    draw_polygon,
    generate_noise,
    get_opaque_mask,
    shift_mask,
    swap_colors,
)
from source.art.scenery.dawn import SUN
from source.art.scenery.nature import draw_boulder, draw_flowers, draw_tufts, paste_pine

ROCK = (p.PEACH, p.ROSE, p.SLATE, p.DUSK)
BACK = [(322, 268), (346, 256), (392, 251), (450, 250), (510, 253), (552, 264)]
LIP = [(322, 268), (342, 279), (376, 282), (410, 290), (452, 286), (492, 287), (528, 278), (552, 264)]
WAIST = [(312, 306), (330, 318), (380, 312), (398, 330), (462, 320), (498, 330), (544, 312), (570, 296)]
FOOT = [(270, 360), (316, 360), (356, 360), (410, 360), (450, 360), (520, 360), (572, 360), (622, 360)]
RUNES = (
    "I.I\nI.I\n.I.\n.I.\n.I.",
    "II.\nI.I\nII.\nI.I\nI.I",
    ".I.\nI.I\n.I.\nI.I\n...",
    "I..\nII.\nI.I\nII.\nI..",
)


def draw_menhir(width: int, height: int, lean: int, seed: int) -> Picture:
    picture = create_blank_picture(width + 12, height + 3)
    left, right, foot = 5, 5 + width, height + 1
    ridge = [
        (left + width * 0.4 + lean, 1),
        (left + width * 0.3 + lean, height * 0.3),
        (left + width * 0.36, foot),
    ]
    draw_polygon(
        picture, p.PEACH, *ridge, (left, foot), (left - 1 + lean / 2, height * 0.5), (left + 2 + lean, 4)
    )
    shaded = [*ridge, (right, foot), (right + lean / 2, height * 0.45), (right - 2 + lean, 5)]
    draw_facets(picture, shaded, (p.STONE, p.STONE, p.SLATE), 7, seed)
    draw_polygon(picture, p.ROSE, ridge[1], ridge[2], (left, foot), (left, height * 0.7))
    for index in range(height // 16):
        rune = parse_grid(RUNES[(seed + index) % len(RUNES)], {"I": p.ICE})
        paste_picture(picture, rune, left + width // 2 + lean // 2, height // 4 + index * 8)
    ys, xs = np.indices(picture.shape[:2])
    moss = get_opaque_mask(picture) & (ys > foot - 4 + np.sin(xs * 0.9 + seed) * 2.5)
    swap_colors(picture, moss, {p.ROSE: p.LEAF, p.PEACH: p.LIME, p.STONE: p.FERN, p.SLATE: p.FERN})
    return add_outline(picture, p.NIGHT)


def draw_lintel() -> Picture:
    picture = create_blank_picture(54, 16)
    draw_facets(picture, [(2, 5), (50, 4), (52, 12), (30, 13), (3, 14)], (p.STONE, p.STONE, p.SLATE), 7)
    draw_polygon(picture, p.ROSE, (1, 5), (8, 6), (9, 13), (3, 14))
    draw_polygon(picture, p.PEACH, (1, 5), (6, 2), (28, 1), (46, 2), (50, 4), (24, 5), (8, 6))
    return add_outline(picture, p.NIGHT)


def draw_flag() -> Picture:
    picture = create_blank_picture(56, 92)
    ys, xs = np.mgrid[:92, :56]
    along = xs - 5
    down = ys - 21 - np.rint(np.sin(along / 5.5) * np.minimum(along / 6, 2.6) - along * 0.08)
    half = 11 - along * 0.07
    cloth = (along >= 0) & (abs(down) <= half) & (along < 34 + abs(down) * 1.5)
    light = 0.55 - np.cos(along / 5.5) * 0.36 * np.minimum(along / 9, 1)
    shade_mask(picture, cloth, light, (p.WINE, p.RED, p.RED, p.RED, p.FLAME), 0.4)
    fill_mask(picture, cloth & (abs(down) > half - 1.2), p.GOLD)
    badge = np.hypot(along - 14, down)
    for radius, color in ((6.4, p.GOLD), (4.8, p.BLUE)):
        fill_mask(picture, badge < radius, color)
    fill_mask(picture, np.hypot(along - 13, down + 1) < 3.2, p.SKY)
    fill_mask(picture, np.hypot(along - 12, down + 2) < 1.2, p.WHITE)
    draw_box(picture, p.TAN, 3, 7, 1, 84)
    draw_box(picture, p.UMBER, 4, 7, 1, 84)
    paste_picture(
        picture, parse_grid(".LG.\n.LG.\nLLGt\nLGGt\n.Gt.", {"L": p.LEMON, "G": p.GOLD, "t": p.TAN}), 2, 2
    )
    return add_outline(picture, p.NIGHT)


def draw_crag(picture: Picture) -> None:
    warm, half, cool = (p.PEACH, p.ROSE, p.ROSE), (p.ROSE, p.STONE, p.SLATE), (p.SLATE, p.DUSK, p.DUSK)
    deep = (p.DUSK, p.DUSK, p.NIGHT)
    for index, tones in enumerate((warm, half, cool, half, cool, half[1:] + cool, deep)):
        edges = [[row[column] for row in (LIP, WAIST, FOOT)] for column in (index, index + 1)]
        draw_facets(picture, edges[0] + edges[1][::-1], tones, 16, index)
    picture[:] = add_outline(picture, p.NIGHT)
    turf = create_polygon_mask(picture, BACK + LIP[::-1])
    fringe = turf | shift_mask(turf, 0, 4) & (generate_noise(1, 2.5, 40) > 0) | shift_mask(turf, 0, 2)
    fill_mask(picture, shift_mask(fringe, 1, 3) & get_opaque_mask(picture), p.NIGHT)
    fill_mask(picture, fringe, p.FERN)
    fill_mask(picture, turf, p.LEAF)
    sunlit = (
        ((XS - 385) / 90) ** 2
        + ((YS - 256) / 20) ** 2
        + generate_noise(2, 8, 2) * 0.3
        + generate_noise(3, 22, 5) * 0.3
    )
    fill_mask(picture, turf & (sunlit < 1), p.LIME)
    for x, y, width in ((346, 268, 14), (373, 257, 11), (492, 261, 13), (524, 263, 13)):
        cast = create_polygon_mask(
            picture, [(x - 6, y), (x + 6, y - 2), (x + width + 20, y + 12), (x + 16, y + 14)]
        )
        swap_colors(picture, cast & turf, {p.LIME: p.LEAF, p.LEAF: p.FERN})
    draw_tufts(picture, turf & (sunlit > 1), 34, p.LIME, 1, 2)
    draw_tufts(picture, turf & (sunlit < 0.8), 24, p.LEAF, 2, 2)
    for color, y, rx in ((p.FERN, 267, 27), (p.SLATE, 265, 25), (p.ROSE, 263, 25), (p.SAND, 262, 23)):
        fill_mask(picture, create_oval_mask(picture, 420, y, rx + 0.5, 6.5), color)
    draw_line(picture, p.TAN, (402, 265), (408, 263), (407, 260))
    draw_line(picture, p.TAN, (437, 259), (432, 262), (436, 266))
    meadow = turf & ~create_oval_mask(picture, 420, 264, 32, 14) & (generate_noise(5, 16, 8) > 0.1)
    draw_flowers(picture, meadow, 44, (p.WHITE, p.PINK, p.WHITE, p.RED, p.ICE), 3)


def draw_shelf(picture: Picture, x: int, y: int, width: int) -> None:
    """A grassy step on the cliff."""
    draw_polygon(picture, p.NIGHT, (x - width, y + 2), (x + width, y + 2), (x + 9, y + 18))
    draw_polygon(picture, p.SLATE, (x - width, y + 2), (x + 3, y + 4), (x + 4, y + 17), (x - 8, y + 12))
    grass = create_oval_mask(picture, x, y + 1, width + 0.5, 4.5)
    fill_mask(picture, grass | shift_mask(grass, 0, 2) & (generate_noise(7, 2, 40) > 0), p.FERN)
    fill_mask(picture, grass & shift_mask(grass, -2, -2), p.LEAF)
    draw_tufts(picture, grass & shift_mask(grass, 0, -3), 4, p.LIME, x, 2)
    draw_flowers(picture, grass, 3, (p.WHITE, p.PINK), x)


def draw_rays(picture: Picture) -> None:
    """Sunbeams need alpha, so they belong to this layer and not to the opaque sky."""
    turn, distance = np.arctan2(YS - SUN[1], XS - SUN[0]), np.hypot(XS - SUN[0], YS - SUN[1])
    wave = np.sin(turn * 15 + np.sin(turn * 4))
    strength = np.interp(distance, [24, 60, 420], [0, 95, 14]) * np.clip((200 - YS) / 40, 0, 1)
    apply_veil(picture, p.WHITE, strength * ((wave > 0) * 0.55 + (wave > 0.6) * 0.45), 8)


def draw_foreground() -> Picture:
    picture = create_blank_picture(WIDTH, HEIGHT)
    for x, y, height in ((566, 318, 58), (590, 344, 62)):
        paste_pine(picture, x, y, height, (p.LEAF, p.FERN, p.PINE))
    draw_crag(picture)
    for x, y, width in ((320, 322, 22), (474, 331, 24)):
        draw_shelf(picture, x, y, width)
    for x, y, height in ((322, 323, 30), (308, 325, 20), (470, 332, 26), (484, 333, 17)):
        paste_pine(picture, x, y, height, (p.LEAF, p.FERN, p.PINE))
    stones = ((373, 257, 11, 30, 1), (346, 268, 15, 46, -2), (492, 261, 14, 46, 1), (522, 263, 14, 48, -1))
    for seed, (x, y, width, height, lean) in enumerate(stones):
        paste_picture(picture, draw_menhir(width, height, lean, seed), x - width // 2 - 5, y - height - 2)
    paste_picture(picture, draw_lintel(), 480, 205)
    paste_picture(picture, draw_flag(), 453, 166)
    for x, y, width, height in ((454, 259, 9, 6), (461, 260, 7, 4), (536, 274, 15, 9), (362, 278, 10, 6)):
        draw_boulder(picture, x, y, width, height, ROCK)
    for x, y, width, height in ((300, 366, 48, 30), (336, 366, 28, 16)):
        draw_boulder(picture, x, y, width, height, ROCK)
    for x, y, height in ((612, 384, 84), (560, 388, 56), (636, 380, 52)):
        paste_pine(picture, x, y, height, (p.FERN, p.PINE, p.NIGHT))
    draw_rays(picture)
    return picture


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    yield "victory/front", draw_foreground()
