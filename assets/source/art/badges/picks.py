"""Badges for pickaxes, made from the ones that the hero swings."""

from collections.abc import Iterator

from source.art.badges.luck import BIG_SPARKLE, SPARKLE
from source.art.menus.shapes import create_star_mask
from source.art.mine.pickaxes import PICKS, draw_icon, draw_pickaxe
from source.art.pixels import Picture, create_blank_picture
from source.art.shop.kit import CELL, apply_lighting, overlay_pictures, stack_pictures

BOW = """
    FF....FR
    FRFFRFRV
    FRRFVRRV
    RV.RV.VV
    ..FR.RV.
    ..R...V.
"""

BOULDER = """
    ..SSM.......SM...
    .SSMMO.....SMMOO.
    SSMMO.....SMMOOOa
    SMMOOO...IYMOOOaa
    MMOOIY....BOOOaad
    OOOOYBa..MOOaaadd
    .aaaaad..aaaaddd.
"""


def draw_heavy_hit() -> Picture:
    pick = create_blank_picture(*CELL)
    draw_pickaxe(pick, PICKS[2], (11, 10), 70, 0.8)
    burst = apply_lighting(create_star_mask(CELL, 15, 17, 9, 4.5, 8), "WLG")
    return overlay_pictures(stack_pictures((burst, 0, 0), (BOULDER, 6, 16)), (pick, 0, 0))


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    iron, best = draw_icon(PICKS[2]), draw_icon(PICKS[-1])
    glitter = stack_pictures((BIG_SPARKLE, 1, 9), (SPARKLE, 10, 19), (SPARKLE, 20, 1))
    yield "badges/new-pick", overlay_pictures(iron, (stack_pictures((BOW, 5, 12), (SPARKLE, 2, 4)), 0, 0))
    yield "badges/best-pick", overlay_pictures(glitter, (best, 0, 0))
    yield "badges/heavy-hit", draw_heavy_hit()
