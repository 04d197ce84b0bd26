"""Things that any scene may use. Furniture and plants stand on y = 0; the hero is about 2 tall."""

import random
from collections.abc import Iterator
from math import cos, pi, sin

from orbkeeper.graphics import palette as p
from orbkeeper.graphics.palette import Color
from source.models.mesh import Mesh, join_meshes
from source.models.shapes import (
    ModelFile,
    Outline,
    build_ball,
    build_box,
    build_cylinder,
    build_decal,
    build_disc,
    build_lathe,
    build_loft,
    build_rock,
    build_rod,
    build_star_outline,
    build_torus,
    build_tube,
    extrude_outline,
)


def build_flame() -> Mesh:
    """Stands on y = 0. Its bright core is in front, so do not turn it far."""
    drop = build_lathe([(0, 0), (0.17, 0.1), (0.19, 0.24), (0.08, 0.46), (0, 0.66)], p.FLAME, 6)
    core = drop.scaled(0.7).painted(p.GOLD).moved(0, 0.02, 0.09) + drop.scaled(0.4).painted(p.LEMON).moved(
        0, 0.04, 0.18
    )
    return (drop + core).glowing()


def build_torch() -> Mesh:
    """Held at the origin. Its flame goes at y = 0.55."""
    return build_rod((0, -0.35, 0), (0, 0.4, 0), 0.05, p.WOOD, taper=1.5) + build_cylinder(
        0.1, 0.2, p.SLATE, 6, 1.9
    ).moved(y=0.38)


def build_candle() -> Mesh:
    """Its flame goes at y = 0.62."""
    dish = build_lathe([(0.14, 0), (0.26, 0.08), (0.1, 0.08)], p.GOLD, 6)
    return (
        dish
        + build_cylinder(0.12, 0.5, p.WHITE, 6).moved(y=0.06)
        + build_box(0.04, 0.1, 0.04, p.INK).moved(y=0.56)
    )


def build_barrel() -> Mesh:
    profile = [
        (0.4, 0),
        (0.46, 0.16),
        (0.49, 0.27),
        (0.52, 0.55),
        (0.49, 0.83),
        (0.46, 0.94),
        (0.4, 1.1),
        (0.34, 1.1),
        (0.34, 1.04),
    ]
    return build_lathe(profile, [p.WOOD, p.SLATE, p.WOOD, p.WOOD, p.SLATE, p.WOOD, p.WOOD, p.UMBER], 9)


def build_crate() -> Mesh:
    brace = build_decal([(-0.42, 0.1), (-0.28, 0.1), (0.42, 0.9), (0.28, 0.9)], p.TAN).moved(z=0.47)
    side = build_box(0.14, 0.76, 0.14, p.TAN).moved(0.43, 0.12, 0.43) + brace
    rim = build_box(1, 0.12, 1, p.TAN)
    return (
        build_box(0.9, 1.01, 0.9, p.WOOD).scaled(0.9, 1, 0.9)
        + build_box(0.92, 0.9, 0.92, p.WOOD)
        + side.around(4)
        + rim
        + rim.moved(y=0.88)
    )


def build_table() -> Mesh:
    """Its top is at y = 1."""
    top = join_meshes(build_box(2.4, 0.14, 0.42, p.WOOD).moved(0, 0.86, z) for z in (-0.45, 0, 0.45))
    legs = join_meshes(build_box(0.14, 0.86, 0.14, p.UMBER, 1.5).moved(0.95, 0, z) for z in (-0.45, 0.45))
    return top + legs.paired() + build_box(2.1, 0.18, 1.1, p.UMBER).moved(y=0.68)


def build_bookshelf(seed: int = 3) -> Mesh:
    rng, parts = (
        random.Random(seed),
        [build_box(2, 3, 0.08, p.BARK).moved(z=-0.26), build_box(2.3, 0.16, 0.75, p.WOOD).moved(y=3)],
    )
    for y in (0, 1, 2):
        parts.append(build_box(1.9, 0.14, 0.6, p.WOOD).moved(y=y))
        x = -0.88
        while x < 0.55:
            width, height = rng.uniform(0.16, 0.28), rng.uniform(0.5, 0.78)
            color = rng.choice([p.RED, p.BLUE, p.LEAF, p.VIOLET, p.TAN, p.WINE])
            label = build_decal(
                [(-width / 3, 0), (width / 3, 0), (width / 3, 0.07), (-width / 3, 0.07)], p.SAND
            )
            book = build_box(width, height, 0.4, color) + label.moved(0, height * 0.7, 0.21)
            parts.append(book.moved(x + width / 2, y + 0.14).without(lambda x, y, z: z < -0.19))
            x += width + rng.choice([0.02, 0.02, 0.02, 0.14])
    return join_meshes(parts) + build_box(0.14, 3, 0.64, p.WOOD).moved(1).paired()


def build_cauldron() -> Mesh:
    """Its brew, at y = 1.05, is LIME."""
    profile = [
        (0.4, 0.15),
        (0.8, 0.42),
        (0.86, 0.75),
        (0.68, 1.05),
        (0.82, 1.12),
        (0.78, 1.22),
        (0.64, 1.2),
        (0.62, 1),
    ]
    feet = build_rod((0, 0, 0.62), (0, 0.4, 0.5), 0.08, p.DUSK, 4, 2).turned(60).around(3)
    handles = build_torus(0.16, 0.05, p.STONE, 6, 3).turned(roll=70).moved(0.9, 0.8).paired()
    return (
        build_lathe(profile, p.SLATE, 10)
        + feet
        + handles
        + build_disc(0.64, p.LIME, 10).glowing().moved(y=1.07)
    )


def build_pillar(height: float = 5, color: Color = p.STONE) -> Mesh:
    shaft = build_lathe(
        [(0.58, 0.3), (0.42, 0.55), (0.38, height - 0.55), (0.56, height - 0.3)], color, caps=False
    )
    return shaft + build_box(1.2, 0.3, 1.2, color) + build_box(1.2, 0.3, 1.2, color).moved(y=height - 0.3)


def build_arch_outline(width: float, height: float) -> Outline:
    r = width / 2
    return [(-r, 0), (r, 0), *((r * cos(n * pi / 6), height - r + r * sin(n * pi / 6)) for n in range(7))]


def build_window(glass: Color = p.NAVY) -> Mesh:
    """Hangs on a wall at z = 0, with its sill at y = 0."""
    frame = extrude_outline(build_arch_outline(1.7, 2.65), 0.2, p.STONE) + build_box(
        2, 0.2, 0.6, p.STONE
    ).moved(y=-0.1)
    bars = build_box(0.08, 2.4, 0.06, p.DUSK) + build_box(1.3, 0.08, 0.06, p.DUSK).moved(y=1.4)
    stars = join_meshes(
        build_decal(build_star_outline(r, r / 2.5, 4), p.ICE).moved(x, y, 0.13)
        for x, y, r in [(-0.3, 1.85, 0.17), (0.35, 0.9, 0.12)]
    )
    return (
        frame
        + (build_decal(build_arch_outline(1.3, 2.35), glass).moved(0, 0.1, 0.11) + stars).glowing()
        + bars.moved(z=0.14)
    )


def build_banner(color: Color = p.RED) -> Mesh:
    """Hangs down from the origin."""
    cloth = extrude_outline([(-0.55, 0), (-0.55, -2.3), (0, -1.9), (0.55, -2.3), (0.55, 0)], 0.06, color)
    trim = build_decal(build_star_outline(0.36, 0.15), p.GOLD).moved(0, -1, 0.05) + build_box(
        1.1, 0.1, 0.1, p.GOLD
    ).moved(y=-0.35)
    return cloth + trim + build_rod((-0.75, 0, 0), (0.75, 0, 0), 0.07, p.WOOD)


def build_pine(seed: int = 0) -> Mesh:
    tiers = join_meshes(
        build_lathe([(r, y), (0, y + 1.5)], p.FERN, 6).turned(n * 30)
        for n, (r, y) in enumerate([(1.15, 0.6), (0.9, 1.35), (0.62, 2.1)])
    )
    return build_cylinder(0.2, 0.7, p.UMBER, 4) + tiers.roughened(0.07, seed)


def build_bush(seed: int = 0) -> Mesh:
    lumps = [(0, 0.4, 0.55), (-0.5, 0.25, 0.4), (0.5, 0.22, 0.38)]
    return join_meshes(build_rock(r, p.LEAF, seed + n).moved(x, y) for n, (x, y, r) in enumerate(lumps))


def build_cloud() -> Mesh:
    lumps = [
        (0, 0.25, 0, 1),
        (-1.15, 0, 0.1, 0.7),
        (1.1, 0.05, 0.2, 0.75),
        (1.9, -0.15, 0, 0.42),
        (-1.9, -0.15, 0, 0.38),
    ]
    puffs = join_meshes(build_ball(r, p.WHITE, 7, 4).turned(x * 40).moved(x, y, z) for x, y, z, r in lumps)
    return puffs.bent(lambda x, y, z: (x, y.clip(-0.3) * 0.85, z))


def build_pillow(outline: Outline, depth: float, color: Color) -> Mesh:
    """An outline round the origin, rising to a point on each side."""
    rim = [(x, y, 0.0) for x, y in outline]
    return build_loft([[(0.0, 0.0, -depth / 2)] * len(rim), rim, [(0.0, 0.0, depth / 2)] * len(rim)], color)


def build_heart() -> Mesh:
    half = [(0.14, 0.42), (0.34, 0.43), (0.5, 0.25), (0.46, 0)]
    rim = [(0, 0.25), *half, (0, -0.48), *((-x, y) for x, y in half[::-1])]
    return build_loft(
        [[(x * s, y * s, z) for x, y in rim] for s, z in ((0.6, -0.17), (1, 0), (0.6, 0.17))], p.RED
    )


def build_potion(color: Color = p.ORCHID) -> Mesh:
    profile = [(0.16, 0), (0.28, 0.14), (0.26, 0.34), (0.09, 0.48), (0.1, 0.64), (0.07, 0.64), (0.08, 0.76)]
    return build_lathe(profile, [color, color, p.ICE, p.ICE, p.ICE, p.WOOD], 7)


def build_broom() -> Mesh:
    """Lies along z, with its handle forwards."""
    brush = build_tube(
        [(0, 0, -0.6), (0, 0, -0.72), (0, 0, -1), (0, 0, -1.45)],
        [0.1, 0.12, 0.26, 0.2],
        [p.RED, p.TAN, p.TAN],
    )
    return brush + build_tube([(0, 0, -0.6), (0, 0, 0.8), (0, 0.14, 1.2)], 0.055, p.WOOD, 5)


def generate_models() -> Iterator[ModelFile]:
    lumps = [(0, 0, 0.4), (-0.32, -0.1, 0.27), (0.33, -0.06, 0.29), (0.08, 0.3, 0.25)]
    yield (
        "props",
        {
            "flame": build_flame(),
            "torch": build_torch(),
            "candle": build_candle(),
            "barrel": build_barrel(),
            "crate": build_crate(),
            "table": build_table(),
            "bookshelf": build_bookshelf(),
            "cauldron": build_cauldron(),
            "pillar": build_pillar(),
            "window": build_window(),
            "banner": build_banner(),
            "pine": build_pine(),
            "bush": build_bush(),
            "rock": build_rock(0.6, p.STONE, 2).scaled(1, 0.8).moved(y=0.25),
            "cloud": build_cloud(),
            "star": build_pillow(build_star_outline(0.5, 0.24), 0.36, p.GOLD),
            "heart": build_heart(),
            "puff": join_meshes(build_ball(r, p.WHITE, 6, 4).moved(x, y) for x, y, r in lumps),
            "spark": build_pillow(build_star_outline(0.5, 0.14, 4), 0.2, p.LEMON).glowing(),
            "potion": build_potion(),
            "broom": build_broom(),
            "cube": build_box(1, 1, 1, p.WHITE).moved(y=-0.5),
            "ball": build_ball(0.5, p.WHITE),
            "disc": build_disc(1, p.WHITE, 14).glowing(),
        },
    )
