"""Weapons and hammers. Each is also drawn in the hero's hand, so it stands alone and points up and right."""

from collections.abc import Iterator

import numpy as np

from source.art.menus.shapes import create_polygon_mask
from source.art.pixels import Picture
from source.art.shop.kit import CELL, apply_lighting, overlay_pictures, recolor_picture, stack_pictures
from source.art.tree.slant import (
    ALONG,
    ASIDE,
    XS,
    YS,
    create_range_mask,
    create_shape_mask,
    draw_ball,
    draw_bands,
    draw_grip,
    draw_rod,
    join_pictures,
    layer_pictures,
)

BOLT = "...WL\n..WL.\n.WLLL\n..LG.\n.LG..\n.G..."
RUNE = ".WI..\nW..I.\nI.W.I\n.I..Y\n..IY."


def cutlass() -> Picture:
    bend = ASIDE + (ALONG + 2) ** 2 / 110 - 1
    blade = create_range_mask(ALONG, -8, 20) & create_range_mask(
        bend, -1.6, np.minimum(2.2 + ALONG / 5 + 1, (21 - ALONG) * 0.7)
    )
    basket = create_range_mask(np.hypot(ALONG + 12, ASIDE - 1), 4.2, 7) & (ASIDE > 0)
    hilt = apply_lighting(basket | create_range_mask(ALONG, -8, -6) & create_range_mask(ASIDE, -6, 6), "LGw")
    return layer_pictures(
        draw_bands(blade, bend + 1.6, "MMSSWWW"), draw_grip(-17, -8), hilt, draw_ball(3.5, 20.5, 1.8, "LGt")
    )


def spear() -> Picture:
    head = draw_bands(create_shape_mask((4, 0), (9, -5.5), (22.5, 0), (9, 5.5)), ASIDE + 4, "WWSSWMOO")
    ribbon = apply_lighting(create_shape_mask((2, 1), (-1, 11), (-3, 7), (-8, 9), (-2, 1)), "FRV")
    return layer_pictures(
        ribbon,
        join_pictures(draw_rod(-20, 5, "stw"), draw_rod(-20, -17, "SMO")),
        join_pictures(head, draw_rod(2, 4, "LLGtw")),
    )


def daggers() -> Picture:
    blade = draw_bands(create_shape_mask((-4, -3), (5, -3.2), (14, 0), (5, 3.2), (-4, 3)), ASIDE + 2, "WSWMO")
    one = join_pictures(
        blade, draw_grip(-12, -5, "lef", "efp"), draw_rod(-6, -4, "LLLGGGGtt"), draw_rod(-14, -12, "LGt")
    )
    return stack_pictures((one, -3, -3), (one, 3, 4))


def maul() -> Picture:
    block = (
        create_range_mask(ALONG, 2, 14) & create_range_mask(ASIDE, -10, 10) & (abs(ALONG) + abs(ASIDE) < 22)
    )
    head = join_pictures(
        draw_bands(block, (15 - ALONG) / 2, "SMMOOaa"),
        draw_bands(block & create_range_mask(abs(ASIDE), 5, 6), (15 - ALONG) / 3, "LGGtw"),
        draw_bands(block & (ASIDE < -8), (15 - ALONG) / 5, "WSM"),
    )
    spike = apply_lighting(create_shape_mask((13, -3), (21, 0), (13, 3)), "WSO")
    return layer_pictures(join_pictures(draw_rod(-19, 3, "twub"), draw_grip(-18, -9)), spike, head)


def scythe() -> Picture:
    edge = np.hypot(XS - 11.5, YS - 16.5) - 10.6
    blade = (np.hypot(XS - 12.5, YS - 12.5) < 11.8) & (edge > 0) & (XS < 19) & (YS < 13)
    shaft = join_pictures(draw_rod(-18, 15, "ovm", 2), draw_rod(-11, -9, "LGt", 2), draw_rod(-1, 1, "LGt", 2))
    return layer_pictures(shaft, draw_bands(blade, edge, "WISMO"), draw_ball(19.5, 6.5, 2.4, "Wlef"))


def ember() -> Picture:
    wave = 0.9 * np.sin(ALONG * 0.8)
    half = np.minimum(4.2 + wave, (22 - ALONG) * 0.55)
    blade = draw_bands((ALONG > -7) & (abs(ASIDE) < half), abs(ASIDE + 0.4), "WLGFR")
    guard = apply_lighting(
        create_shape_mask((-10, 0), (-9, -6), (-3, -10), (-5, 0), (-3, 10), (-9, 6)), "Oad"
    )
    sword = layer_pictures(blade, draw_grip(-18, -9), guard, draw_ball(3.5, 20.5, 1.8, "GFR"))
    return overlay_pictures(sword, ("LF\nFR", 7, 15), (".F\nFG", 11, 3), ("G\nF", 19, 11), ("F", 8, 7))


def thunder() -> Picture:
    reach = np.hypot(ALONG - 6, ASIDE)
    bits = (reach < 12.2) & (abs(ALONG - 6) < 1.8 + ASIDE**2 / 13)
    shaft = join_pictures(
        draw_rod(-20, 15, "Oad"),
        draw_grip(-18, -8, "YBN", "BNn"),
        draw_rod(-20, -18, "LGt"),
        draw_rod(12, 17, "LGt"),
    )
    axe = layer_pictures(shaft, draw_bands(bits, (12.2 - reach) / 1.3, "WIYYBBBN"))
    return overlay_pictures(axe, (BOLT, 12, 6))


def sling() -> Picture:
    fork = create_range_mask(np.hypot((ALONG - 8) / 1.3, ASIDE), 5.4, 9.2) & (ALONG < 12)
    band = apply_lighting(create_range_mask(ALONG - abs(ASIDE) * 0.5, 5, 6.4) & (abs(ASIDE) < 8), "FRR")
    wood = join_pictures(
        apply_lighting(fork, "stw"), draw_rod(-17, -2, "sttw"), draw_grip(-14, -6, "SMMO", "MOOa")
    )
    return layer_pictures(band, wood, draw_ball(16, 8, 2.6, "WSMO"))


def crossbow() -> Picture:
    bow = create_range_mask(ALONG + ASIDE**2 / 22, 8, 11.4) & (abs(ASIDE) < 16)
    string = create_range_mask(ALONG - abs(ASIDE) * 0.4, -7, -5.8) & (abs(ASIDE) < 15)
    stock = join_pictures(draw_rod(-18, 11, "ttwwu"), draw_rod(-19, -12, "sttwwuu"))
    bolt = join_pictures(
        draw_rod(-5, 14, "Ws"), draw_bands(create_shape_mask((13, -4), (21, 0), (13, 4)), ASIDE + 2, "WWSMO")
    )
    return join_pictures(
        draw_bands(string, ALONG, "s"), layer_pictures(stock, apply_lighting(bow, "SMa"), bolt)
    )


def draw_wing(tones: str, stripes: str, size: float = 1.0) -> Picture:
    points = ((3, 5), (6, 3), (17, 2.5), (21.5, 7), (21, 18), (19, 21), (16.5, 19), (15, 9), (5, 7.6))
    mask = create_polygon_mask(CELL, [(12 + (x - 12) * size, 12 + (y - 12) * size) for x, y in points])
    rings = create_range_mask(abs(ASIDE), 7.5 * size, 9.6 * size) | create_range_mask(abs(ASIDE), 0, 1)
    return join_pictures(
        apply_lighting(mask, tones), draw_bands(mask & rings, (17 * size - ALONG) / 7, stripes)
    )


def blunderbuss() -> Picture:
    half = 2.4 + np.maximum(ALONG - 5, 0) ** 2 / 24
    tube = draw_bands(
        create_range_mask(ALONG, -5, 15) & (abs(ASIDE + 1) < half), (ASIDE + 1) / half * 2.5 + 2.5, "GLGtw"
    )
    mouth = np.hypot((ALONG - 15) / 2.9, (ASIDE + 1) / 6.8)
    stock = apply_lighting(create_shape_mask((5, 0), (4, 4), (-7, 4), (-13, 9), (-20, 2), (-8, -2.5)), "twu")
    lock = apply_lighting(create_shape_mask((-5, -3), (-9, -8), (-5, -8), (-2, -3)), "SMO")
    gun = join_pictures(tube, draw_rod(1, 2, "SWSMO", -1), draw_bands(mouth < 1, mouth * 3, "bbL"))
    return layer_pictures(
        lock, apply_lighting(create_range_mask(np.hypot(ALONG + 4, ASIDE - 5), 1.5, 3.4), "SMO"), stock, gun
    )


def grenade() -> Picture:
    body = draw_ball(10.5, 14, 8.2, "Wleeffp")
    body = join_pictures(
        body,
        draw_bands(
            (body[..., 3] > 0) & create_range_mask(ALONG + ASIDE**2 / 40, -5, -3), ASIDE / 5 + 2, "LGtw"
        ),
    )
    return overlay_pictures(
        layer_pictures(draw_rod(9, 15, "st"), draw_rod(5, 10, "SSMMOOa"), body),
        (".F.L.\n..LG.\nGLWLF\n.GLF.\n.F..G", 18, 1),
    )


def wand() -> Picture:
    claw = create_range_mask(np.hypot(ALONG - 10, ASIDE), 5.5, 8) & (ALONG < 11)
    shaft = join_pictures(
        draw_rod(-19, 3, "ovm"),
        draw_rod(-20, -17, "LGt"),
        draw_rod(-5, -4, "LGt"),
        apply_lighting(claw, "LGw"),
    )
    sparks = (".W\nL.\n.L", 7, 2), ("L.L\n.W.", 19, 15), ("W", 22, 1)
    return overlay_pictures(
        layer_pictures(shaft, draw_ball(17.5, 6.5, 4.2, "WIYB")), *sparks, ("..W\n.W.\nWWW\n.W.\nW..", 16, 4)
    )


def swarm() -> Picture:
    tip = draw_bands(
        create_shape_mask((7, -2.6), (11, -2.6), (16, 0), (11, 2.6), (7, 2.6)), ASIDE + 2, "PFFRV"
    )
    rockets = [(tip, -4, -4), (tip, 4, 4), (tip, 2, -2)]
    pod = join_pictures(
        draw_bands(create_range_mask(ALONG, -7, 7) & (abs(ASIDE) < 10.5), (ASIDE + 11) % 7.4 / 1.3, "lleefp"),
        draw_bands(create_range_mask(ALONG, 0, 2) & (abs(ASIDE) < 10.5), (ASIDE + 11) % 7.4 / 1.3, "LLGGtw"),
    )
    tail = join_pictures(draw_rod(-14, -7, "SSMMOOa"), draw_grip(-19, -14))
    return stack_pictures(*rockets, (tail, 0, 0), (pod, 0, 0))


def mallet() -> Picture:
    block = create_range_mask(ALONG, 3, 12) & (abs(ASIDE) <= 9)
    hoops = draw_bands(block & create_range_mask(abs(ASIDE), 5, 6), (13 - ALONG) / 3, "wuub")
    head = join_pictures(
        draw_bands(block, (13 - ALONG) / 2, "sttwww"), hoops, draw_bands(block & (ASIDE < -7), ALONG, "s")
    )
    return layer_pictures(draw_rod(-17, 16, "stw"), head)


def iron_hammer() -> Picture:
    face = create_range_mask(ALONG, 2, 12) & create_range_mask(ASIDE, 5, 10)
    neck = create_shape_mask((4.5, 5), (10.5, 5), (12.5, 0), (11.5, -6), (3, -15), (5.5, -6), (3, -2))
    shaft = join_pictures(draw_rod(-19, 8, "twu"), draw_grip(-19, -8, "YBN", "BNn"))
    head = join_pictures(
        draw_bands(neck, (13 - ALONG) / 2, "WSSMO"), draw_bands(face, (13 - ALONG) / 2, "WSSMOa")
    )
    return overlay_pictures(layer_pictures(shaft, head), ("LG\nGw", 15, 7))


def rune_hammer() -> Picture:
    block = create_range_mask(abs(ALONG - 7), 0, 4.5 + abs(ASIDE) / 4) & (abs(ASIDE) <= 11)
    head = join_pictures(apply_lighting(block, "ovm"), apply_lighting(block & (abs(ASIDE) > 7), "LGw"))
    shaft = join_pictures(draw_rod(-19, 3, "LGt"), draw_grip(-15, -5, "WSM", "SMO"))
    tip = apply_lighting(create_shape_mask((11, -3), (21, 0), (11, 3)), "WIY")
    return overlay_pictures(layer_pictures(shaft, tip, head, draw_ball(3.5, 20.5, 2.2, "WIB")), (RUNE, 13, 6))


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    plain = (cutlass, spear, daggers, maul, scythe, ember, thunder, sling, crossbow, blunderbuss, grenade)
    for draw in (*plain, wand, swarm, mallet, iron_hammer, rune_hammer):
        yield f"tree/{draw.__name__.replace('_', '-')}", draw()
    yield "tree/boomerang", stack_pictures((draw_wing("stw", "FRV"), -1, 1))
    ice = draw_wing("WIY", "YYB", 0.8)
    yield "tree/bluemerang", stack_pictures((recolor_picture(ice, "WIYB", "IYBN"), -4, 5), (ice, 2, -2))
