"""Medals, the relic and the application's icon."""

from collections.abc import Iterator

import numpy as np

from orbkeeper.graphics import palette as p
from source.art.menus.icons import draw_icon
from source.art.menus.shapes import (
    create_oval_mask,
    create_polygon_mask,
    create_star_mask,
    dilate_mask,
    draw_orb,
    emboss_mask,
    shift_mask,
)
from source.art.pixels import (
    Picture,
    add_outline,
    build_sheet,
    create_blank_picture,
    fill_mask,
    paste_picture,
)

MEDAL = (24, 28)

RELIC = """
    ..sttw..sttw..
    .st........tw.
    ..tw......tw..
    ...tw.LG.tw...
    .....LLGG.....
    ...LLLGGGGt...
    ..LLGwffwGGt..
    .LLGwIlefLGtw.
    .LGGflleeLGtw.
    ..GGweeffLtw..
    ...GGLLLLtw...
    ....tGGGtw....
    .....tGtw.....
    ......tw......
"""


def draw_socket() -> Picture:
    picture = create_blank_picture(*MEDAL)
    emboss_mask(picture, create_oval_mask(MEDAL, 12, 17, 9.5, 9.5), p.STONE, p.SLATE, p.DUSK)
    emboss_mask(picture, create_oval_mask(MEDAL, 12, 17, 7.5, 7.5), p.INK, p.NIGHT, p.SLATE)
    fill_mask(picture, create_star_mask(MEDAL, 12, 17.4, 6, 2.8), p.DUSK)
    return add_outline(picture)


def draw_straps(light: p.Color, body: p.Color, dark: p.Color) -> Picture:
    picture = create_blank_picture(*MEDAL)
    left = create_polygon_mask(MEDAL, [(3, 1), (10, 1), (15, 11), (8, 11)])
    emboss_mask(picture, left[:, ::-1], body, dark, dark)
    emboss_mask(picture, left, light, body, dark)
    fill_mask(picture, create_polygon_mask(MEDAL, [(6, 1), (7.5, 1), (12.5, 11), (11, 11)]), p.WHITE)
    return picture


def draw_silver_emblem() -> Picture:
    disc = create_blank_picture(*MEDAL)
    emboss_mask(disc, create_oval_mask(MEDAL, 12, 17, 9, 9), p.WHITE, p.SILVER, p.STONE)
    emboss_mask(disc, create_oval_mask(MEDAL, 12, 17, 6.5, 6.5), p.STONE, p.MIST, p.WHITE)
    shield = create_polygon_mask(MEDAL, [(8, 13), (16, 13), (16, 18), (12, 22.5), (8, 18)])
    fill_mask(disc, shift_mask(shield, 1, 1), p.STONE)
    fill_mask(disc, shield, p.SILVER)
    fill_mask(disc, shield & (np.arange(24) < 12), p.WHITE)
    picture = draw_straps(p.SKY, p.BLUE, p.NAVY)
    paste_picture(picture, add_outline(disc), 0, 0)
    return add_outline(picture)


def draw_gold_emblem() -> Picture:
    badge = create_blank_picture(*MEDAL)
    emboss_mask(badge, create_oval_mask(MEDAL, 12, 17, 8.5, 8.5), p.GOLD, p.WOOD, p.UMBER)
    points = create_star_mask(MEDAL, 12, 17, 12, 5.4)
    ys, xs = np.indices(points.shape) + 0.5
    turn = np.arctan2(xs - 12, 17 - ys) % (2 * np.pi)
    # Each point is two facets, toned by how squarely it faces the light.
    tones = [p.GOLD, p.LEMON, p.FLAME, p.GOLD, p.FLAME, p.FLAME, p.LEMON, p.GOLD, p.LEMON, p.WHITE]
    for facet, tone in enumerate(tones):
        fill_mask(badge, points & (turn // (np.pi / 5) == facet), tone)
    picture = draw_straps(p.FLAME, p.RED, p.WINE)
    paste_picture(picture, add_outline(badge), 0, 0)
    picture = add_outline(picture)
    picture[6:11, 21] = picture[8, 19:24] = (*p.WHITE, 255)
    return picture


def draw_app_icon() -> Picture:
    size = (64, 64)
    picture = create_blank_picture(*size)
    emboss_mask(picture, create_oval_mask(size, 27, 27, 26, 26), p.ICE, p.SKY, p.BLUE)
    paste_picture(picture, draw_orb(48), 3, 3)
    edge = [(46, 25), (53, 29), (62, 29), (62, 43), (59, 52), (53, 59), (46, 63)]
    body = create_polygon_mask(size, edge + [(92 - x, y) for x, y in reversed(edge)])
    face = ~dilate_mask(dilate_mask(dilate_mask(~body)))
    left = np.arange(64) < 46
    shield = create_blank_picture(*size)
    emboss_mask(shield, body, p.LEMON, p.GOLD, p.WOOD)
    emboss_mask(shield, face, p.BARK, p.WINE, p.WINE)
    fill_mask(shield, face & shift_mask(face, 1, 1) & left, p.RED)
    crest = create_star_mask(size, 46, 43, 12, 4.5, 4)
    fill_mask(shield, crest, p.GOLD)
    fill_mask(shield, crest & (left == (np.arange(64) < 43)[:, None]), p.LEMON)
    paste_picture(picture, add_outline(shield), 0, 0)
    return add_outline(picture)


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    yield "ui/medal", build_sheet([[draw_socket(), draw_silver_emblem(), draw_gold_emblem()]])
    yield "ui/relic", draw_icon(RELIC)
    yield "ui/app-icon", draw_app_icon()
