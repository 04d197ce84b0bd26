"""Icons for works, and for structures, which look as they do in the Outpost."""

from collections.abc import Iterator

from source.art.badges.luck import SPARKLE
from source.art.defenders.paint import parse_pixel_art
from source.art.menus.shapes import create_polygon_mask
from source.art.outpost import structures
from source.art.pixels import Picture
from source.art.shop.kit import CELL, apply_lighting, centre_picture, overlay_pictures, stack_pictures
from source.art.tree.slant import (
    ALONG,
    ASIDE,
    XS,
    YS,
    create_range_mask,
    create_shape_mask,
    draw_ball,
    draw_bands,
    draw_rod,
    join_pictures,
    layer_pictures,
)

LOOKS = {"landmine": "mine"} | {
    look: look for look in ("wood-gate", "iron-gate", "ballista", "cannon", "barrel", "spire")
}

SHARD = "..K..\n.KWo.\nKKWov\nKKoov\nKoovv\nKoovm\n.ovm."
CHIP = ".K.\nKWo\n.v."
BOOT = """
    ..WWWWWSSM.......
    ..SSSSSMMO.......
    ...FFRRRV........
    ...FFRRLG........
    ...FRRRRV........
    ...FRRRLG........
    ...FRRRRRV.......
    ...FRRRRLGFFF....
    ..FFRRRRRRRPFFR..
    ..FRRRRRRRRRRRRV.
    ..RRVVVRRRRRRVVV.
    ..sssttttttttwww.
"""
SPRING = "WSSMM.\n...aOO\nWSSMM.\n...aOO\nWSSMMO"
WING = "WW.....\nSWWW...\n.SWWWW.\nWWSSWWW\n.SWWWWS\n..MSSS."
LAMP = """
    .....LGGt.....
    ....L....t....
    ....G....w....
    .....LGGt.....
    ...LLLGGGtt...
    .LLLGGGGGtttw.
    .tttwwwwwwwuu.
    ..GvvooooovmW.
    ..GvooKKoovmw.
    ..GooKWWKoovw.
    ..GoKKWWKKovw.
    ..GoKWWWKKovw.
    ..GoKKWKKKovw.
    ..GooKKKKoovw.
    ..GvooKKoovmw.
    ..GmvvoovvmmW.
    .LLLGGGGGtttw.
    LLGGGGGttttwwu
    .tttwwwwwwwuu.
""".replace("mW.", "mw.")
GAUNTLET = """
    ....WS.WS.WS.....
    ...WSMWSSMWSMWS..
    ...SSOSSMOSMOSMO.
    ...SMOSMMOSMOSMO.
    ...LGwLGGwLGwLGw.
    ...SSMMMMMMMMMOO.
    WS.SSMMMWIMMMMOO.
    SSMOSMMWIIYMMOOa.
    SSMOSMMIIYBMMOOa.
    .SMMMMMMYBMMOOOa.
    ..SMMMMMMMMOOOa..
    ...MMOOOOOOOaa...
    ....LLLGGGGtw....
    ....ttwwwwwuu....
    ...sttwwwwwwuu...
    ...sttwwwwwwuu...
    ..LLLLGGGGGttww..
    ..GGtttttwwwwuu..
"""
QUERY = """
    ..WWWWWS..
    .WWSSSSSM.
    WWSM..WSSM
    SSM...WSSM
    .....WSSM.
    ....WSSM..
    ...WSSM...
    ...SSMM...
    ..........
    ...WWSM...
    ...SSMM...
"""
SHELL = ".PF.\nPFFR\nFFRV\nLLGt\nLGGt\nLGGt\nLGGt\nLGGt\nGttw"


def drill_bits() -> Picture:
    cone = create_shape_mask((-4, -8), (21, 0), (-4, 8))
    flutes = draw_bands(cone, (ALONG + ASIDE * 0.6) % 6, "WWSMOa")
    return stack_pictures(
        (layer_pictures(draw_rod(-17, -8, "SMMOa"), flutes, draw_rod(-9, -5, "LLLLLGGGGGGGtttww")), 0, 0),
        (CHIP, 18, 12),
        (CHIP, 7, 2),
    )


def plating() -> Picture:
    plate = create_polygon_mask(
        CELL, [(3, 3), (12, 1.5), (21, 3), (21, 13), (17, 19), (12, 22.5), (7, 19), (3, 13)]
    )
    face = create_polygon_mask(CELL, [(6, 5.5), (12, 4.5), (18, 5.5), (18, 13), (12, 19.5), (6, 13)])
    steel = join_pictures(apply_lighting(plate, "WSO"), draw_bands(face, (XS + YS / 3 - 7) / 4, "MOad"))
    rivets = [("L\nw", x, y) for x, y in ((4, 4), (19, 4), (4, 11), (19, 11), (8, 17), (15, 17))]
    return overlay_pictures(stack_pictures((steel, 0, 0), (SHARD, 10, 8)), *rivets)


def deep_bore() -> Picture:
    soil = draw_bands(
        create_range_mask(XS, 1, 22) & create_range_mask(YS, 9, 22), (YS - 9 + (XS // 4) % 2) / 2, "etwwuub"
    )
    bit = create_polygon_mask(CELL, [(7, 10), (17, 10), (12, 22)])
    tower = apply_lighting(create_polygon_mask(CELL, [(10, 1), (14, 1), (17, 9), (7, 9)]), "LGw")
    parts = [(part, 0, 0) for part in (soil, draw_bands(bit, (YS + XS / 2) % 4, "WSMa"), tower)]
    return overlay_pictures(
        stack_pictures(*parts, (SHARD, 2, 15), (SHARD, 17, 14)), ("uu\n..\n..\nuu", 11, 3)
    )


def magnet() -> Picture:
    reach = (ALONG.clip(None, -5) + 5) ** 2 + ASIDE**2
    iron = create_range_mask(reach**0.5, 4.5, 11.5) & (ALONG < 8)
    horseshoe = join_pictures(apply_lighting(iron, "FRV"), apply_lighting(iron & (ALONG > 2), "WSO"))
    return overlay_pictures(
        stack_pictures((horseshoe, 0, 0), (".SM.\nSkkO\nMkkO\n.Oa.", 18, 2)),
        ("I.\n.I", 14, 5),
        ("I.\n.I", 18, 9),
    )


def bandolier() -> Picture:
    strap = draw_bands(create_range_mask(YS + XS * 0.5, 15, 21.5), YS + XS * 0.5 - 15, "twwwuub")
    shells = [(SHELL, 2 + 5 * n, 11 - round(2.6 * n)) for n in range(4)]
    loop = draw_bands(create_range_mask(YS + XS * 0.5, 18, 19.9), YS + XS * 0.5 - 18, "tw")
    return join_pictures(stack_pictures((strap, 0, 0), *shells), stack_pictures((loop, 0, 0)))


def draw_rampart(tones: str, top: int) -> Picture:
    """From the front, since one tile from above does not read as a wall."""
    course = (YS - top) // 4
    across, down = (XS - 2 + course % 2 * 3) % 7, (YS - top) % 4
    wall = create_range_mask(XS, 2, 21) & create_range_mask(YS, top, 21) & ((course > 0) | (across < 5))
    edges = 1 - ((across == 0) | (down == 0)) + (course > 2) * 1.0
    return draw_bands(wall, edges + 3 * ((across == 6) | (down == 3) & (course > 0)), tones)


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    built = dict(structures.generate_pictures())
    for id, look in LOOKS.items():
        yield f"tree/{id}", built[f"outpost/icon-{look}"]
    for draw in (drill_bits, plating, deep_bore, magnet, bandolier):
        yield f"tree/{draw.__name__.replace('_', '-')}", draw()
    yield (
        "tree/stone-wall",
        overlay_pictures(layer_pictures(draw_rampart("SMOa", 3)), ("le.\nefe", 3, 19), ("e\nf", 19, 11)),
    )
    spikes = [(parse_pixel_art(structures.SHARD), x, y) for x, y in ((3, 4), (16, 3), (9, 1))]
    yield "tree/crystal-wall", stack_pictures(*spikes, (draw_rampart("IYBN", 5)[9:], 0, 9))
    yield "tree/boots", stack_pictures((SPRING, 6, 17), (SPRING, 14, 17), (BOOT, 4, 4), (WING, 1, 5))
    yield "tree/lamps", stack_pictures((LAMP, 5, 2), (CHIP, 1, 10), (CHIP, 20, 13))
    yield "tree/gauntlets", stack_pictures((GAUNTLET, 3, 3), (SPARKLE, 20, 15))
    yield (
        "tree/unknown",
        overlay_pictures(layer_pictures(draw_ball(12, 12, 10.5, "MOOaad")), (centre_picture(QUERY), 0, 0)),
    )
