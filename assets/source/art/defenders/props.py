"""What stands on the summit, typed in the letters of `paint.KEY`."""

import numpy as np

from source.art.defenders.paint import (
    create_coordinate_grids,
    darken,
    fill_by_key,
    generate_noise,
    parse_pixel_art,
    shade_by_keys,
    shift_mask,
    stamp_picture,
)
from source.art.pixels import Picture, create_blank_picture

PEDESTAL = """
    .ea....................ao.
    .ao...mmmmmmmmmmmmmt...ou.
    .aoommttttBBBBBBttttttoou.
    ..aoottBBBSSSSSSBBBttoou..
    ..mouttBBSSCCCCSSBBttous..
    ..vmmttttBBBBBBBBttttsss..
    ..mvvmmmtttttttttttsssdd..
    ...ttmmmmmmmttttssssddd...
    .....sssssssddddddnnn.....
    .......dddddnnnnnnn.......
    .......mmttsSBssddn.......
    .......mtttSssBsddn.......
    ....mmtmtttsSBssddndss....
    ..mmtttmmtttssssddnnddss..
    .mmttttttssssddddnnddssss.
    .tmmmttttttttttssssssssdd.
    .ttttmmmmmmttttttsssddddn.
    ..FFtttstttsssdsssddddnn..
    ....FPssssssssdddddPPn....
"""
BRAZIER = """
    m..............s
    tm..tttttsss..ss
    .tmtkkbbbbkkssd.
    .mtkbxxbxxbbksd.
    .vmmkkbbbbkkssd.
    .taaeeaaaaoooun.
    ..mttssssdddnn..
    ...ttsssdddnn...
    .....sddnnn.....
    ......mtsd......
    .....vmttsd.....
    ......mtsd......
    ......mtsd......
    ......mtsd......
    ....mmmtssdd....
    ...mmtttssddd...
    ...FttsssdddP...
"""
CRYSTALS = (
    """
    ......3......
    .....332.....
    .....321.....
    .....321...3.
    3....321..32.
    32...321.321.
    321..321.321.
    .321.321321..
    .3321321321..
    ..32132121...
    ..ts21211sd..
    .ttssssdsddd.
    """,
    """
    ..3.....
    .332....
    .321..3.
    .321.321
    .321321.
    t32121d.
    tssssddd
    """,
)
BOULDERS = (
    """
    ....vvvm.....
    ..vvvmmmmt...
    .mmvmmttsss..
    .mttttssssdd.
    mttttsssdddd.
    tttsstssddddn
    FtsssssdddnnP
    """,
    """
    ..mmt..
    .mttss.
    mttssdd
    tssdddn
    """,
)
COLUMN = """
    .vv.......
    vmmv..m...
    mmtmmmts..
    mmttmtssdd
    mtmtstsddn
    mtmtstsddn
    mtmtstsddn
    sssssdddnn
    mtmtstsddn
    mFmtstsddn
    FLFtstsddn
    mFmtstsPdn
    mtFtstPPdn
    mmmttsssdd
    ttttsssddn
"""
TUFT = "L.F..\n.LF.F\n.FFF."
FLOWER = ".1.\n1a1\n.F."


def draw_pine(height: int, seed: int) -> Picture:
    width = height * 2 // 3 | 1
    tree = create_blank_picture(width, height)
    x, y = create_coordinate_grids(width, height, width / 2, 0)
    fill_by_key(tree, (np.abs(x) < 1.6) & (y > height / 2), "b")
    fill_by_key(tree, (np.abs(x + 1) < 0.6) & (y > height / 2), "u")
    tiers = max(3, height // 7)
    for tier in range(tiers, 0, -1):
        hem = (height - 3) * (tier + 0.5) / (tiers + 0.5)
        top = max(0.0, hem - height / tiers * 1.9) * (tier > 1)
        spread = width / 2 * (tier + 0.6) / (tiers + 0.6)
        fraction = (y - top) / (hem - top)
        ragged = ((x + tier) % 3 < 1.5) * 1.2 + np.abs(x) / spread
        bough = (np.abs(x) < fraction * spread + 0.6) & (fraction > 0) & (y < hem - ragged + 1)
        darken(tree, shift_mask(bough, 0, 2))
        needles = generate_noise(x / 1.5, y / 2, seed + tier, 1)
        shade_by_keys(tree, bough, 0.42 - x / spread * 0.5 + (needles - 0.5) * 0.35, "PPFFL")
        snow = bough & ~shift_mask(bough, 1, 2) & (x < 1) & (generate_noise(x / 4, y / 3, seed, 1) > 0.42)
        fill_by_key(tree, snow, "m")
        fill_by_key(tree, snow & ~shift_mask(bough, 0, 1), "v")
    return tree


def draw_prop(picture: Picture, part: Picture, across: int, foot: int) -> None:
    """Draw `part` with its base at the given point, and its shadow to the lower right."""
    height, width = part.shape[:2]
    x, y = create_coordinate_grids(picture.shape[1], picture.shape[0], across + width * 0.25, foot)
    darken(picture, np.hypot(x / (width * 0.6), (y - x * 0.1) / (1.5 + width * 0.16)) < 1)
    stamp_picture(picture, part, across - width // 2, foot - height)


def draw_pole() -> Picture:
    return parse_pixel_art("\n".join(["..e..", ".eao.", "..o..", *[".ou.."] * 36, "mtsd.", "ttsdd"]))
