"""Forge!: the smithy, its dragon, and a sword in every state."""

from collections.abc import Iterator

from orbkeeper.graphics import palette as p
from source.models import props
from source.models.mesh import Mesh, join_meshes
from source.models.sets import build_brick_wall, build_stone_floor
from source.models.shapes import (
    ModelFile,
    build_ball,
    build_box,
    build_cone,
    build_cylinder,
    build_decal,
    build_lathe,
    build_loft,
    build_rock,
    build_rod,
    build_torus,
    build_tube,
    extrude_outline,
)


def _build_steel(*sections: tuple[float, float]) -> Mesh:
    """A ridged blade along x, through (x, half width) pairs."""
    rings = [[(x, half, 0), (x, 0, half / 3), (x, -half, 0), (x, 0, -half / 3)] for x, half in sections]
    return build_loft(rings, p.SILVER).painted(p.WHITE, lambda x, y, z: y > 0).glowing()


def _build_hilt() -> Mesh:
    guard = build_box(0.22, 1.3, 0.3, p.GOLD, bevel=0.07).moved(y=-0.65) + build_ball(
        0.17, p.SKY, 6, 4
    ).moved(z=0.14)
    return guard + build_rod((0, 0, 0), (0.85, 0, 0), 0.12, p.RED) + build_ball(0.2, p.GOLD, 6, 4).moved(0.9)


def _build_anvil() -> Mesh:
    """Its face is at y = 0."""
    side = [(-1.75, 0), (-1.2, -0.4), (-0.5, -0.58), (-0.38, -0.9), (-0.9, -1.25), (0.9, -1.25)]
    iron = extrude_outline([*side, (0.42, -0.9), (0.55, -0.55), (1.15, -0.42), (1.15, 0)], 1, p.STONE)
    edge = build_box(2.3, 0.12, 1.06, p.SILVER).moved(0, -0.11)
    return iron + edge + build_lathe([(1.25, -2), (1.05, -1.75), (1.05, -1.25)], p.WOOD, 9)


def _build_hammer() -> Mesh:
    """Held at the origin, with its handle along x."""
    head = build_box(0.85, 1.2, 0.8, p.MIST, bevel=0.13).moved(y=-0.6) + build_box(
        0.92, 0.3, 0.86, p.GOLD
    ).moved(y=-0.15)
    return build_rod((-0.3, 0, 0), (2, 0, 0), 0.12, p.TAN) + head.moved(2.2)


def _build_dragon() -> Mesh:
    body = build_lathe([(0.5, 0), (0.85, 0.35), (0.75, 0.9), (0.4, 1.4), (0.34, 1.7)], p.LEAF)
    belly = body.painted(p.SAND, lambda x, y, z: (z > 0.3) & (abs(x) < 0.2))
    foot = build_box(0.45, 0.3, 0.7, p.LEAF, bevel=0.1).moved(0.6, 0, 0.55)
    arm = build_tube([(0.6, 1.05, 0.2), (0.65, 0.8, 0.65), (0.35, 0.8, 0.85)], [0.17, 0.14, 0.11], p.LIME, 5)
    tail = build_tube(
        [(0.4, 0.3, -0.4), (1.2, 0.25, -0.3), (1.5, 0.7, -0.3), (1.35, 1.2, -0.3)],
        [0.35, 0.25, 0.15, 0.02],
        p.LEAF,
        5,
    )
    return belly + (foot + arm).paired() + tail


def _build_head() -> Mesh:
    skull = build_box(1.1, 0.9, 0.84, p.LEAF, bevel=0.17).moved(y=-0.4)
    snout = build_box(0.8, 0.48, 0.66, p.LIME, bevel=0.11).moved(0, -0.44, 0.52)
    horn = build_tube([(0.3, 0.4, -0.1), (0.45, 0.75, -0.15), (0.36, 1, -0.2)], [0.14, 0.1, 0.01], p.SAND, 5)
    nostril = build_box(0.1, 0.08, 0.1, p.PINE).moved(0.2, -0.04, 0.78)
    return (
        skull
        + snout
        + (horn + nostril + build_cone(0.16, 0.45, p.FLAME, 4).turned(roll=-70).moved(0.5, 0.1)).paired()
    )


def _build_set() -> Mesh:
    hearth = build_box(5.4, 2.15, 3.4, p.SLATE) + build_box(5.7, 0.25, 3.6, p.STONE).moved(y=2.1)
    hearth += build_brick_wall(5.4, 2.1, p.SLATE, 1).moved(z=1.71) + extrude_outline(
        props.build_arch_outline(2.3, 1.75), 0.2, p.STONE
    ).moved(z=1.75)
    hearth += build_decal(props.build_arch_outline(1.8, 1.5), p.WINE).glowing().moved(z=1.87)
    hearth += join_meshes(
        props.build_flame().scaled(size).moved(x, 0, 1.9) for x, size in ((-0.5, 1.3), (0, 1.9), (0.5, 1.4))
    )
    coals = join_meshes(
        build_rock(0.3, (p.RED, p.FLAME, p.BARK)[n % 3], n).glowing().moved(n * 0.55 - 2.4, 2.4, 0.9)
        for n in (0, 1, 7, 8)
    )
    mouth = extrude_outline(props.build_arch_outline(5.4, 6.4), 0.5, p.SLATE) + build_decal(
        props.build_arch_outline(4.3, 5.8), p.WINE
    ).glowing().moved(z=0.3)
    mouth += build_decal(props.build_arch_outline(3.3, 4.3), p.RED).glowing().moved(z=0.33) + build_box(
        3.4, 6, 0.4, p.SLATE
    ).moved(y=6)
    sword = (
        _build_steel((-2.3, 0.01), (-1.9, 0.2), (0, 0.2)).painted(p.MIST) + _build_hilt().scaled(0.7)
    ).turned(roll=90)
    rack = build_box(4.4, 0.25, 0.3, p.WOOD) + join_meshes(sword.moved(x, 0.2, 0.3) for x in (-1.4, 0, 1.4))
    shield = (
        build_cylinder(0.95, 0.15, p.BLUE, 10)
        + build_cone(0.3, 0.4, p.GOLD, 6)
        + build_torus(0.95, 0.08, p.STONE)
    ).turned(pitch=90)
    shoe = build_tube(
        [(-0.25, 0.3, 0), (-0.33, -0.1, 0), (0, -0.35, 0), (0.33, -0.1, 0), (0.25, 0.3, 0)], 0.08, p.MIST, 4
    )
    wall = (
        build_brick_wall(22, 9.4, p.UMBER, 4)
        + rack.moved(0.2, 7.6, 0.2)
        + shield.moved(-8.6, 6.6, 0.1)
        + mouth.moved(7, 2, 0.3)
    )
    wall += join_meshes(shoe.moved(x, 8.3, 0.1) for x in (-6.4, -5.4, -4.4)) + build_box(
        24, 1.5, 0.6, p.BARK
    ).moved(y=9.3)
    step = props.build_crate().scaled(2.3, 1.5, 1.6).moved(-5.45, 0, -1.2) + props.build_barrel().scaled(
        1.7
    ).moved(-8.6, 0, -2.6)
    return (
        build_stone_floor(22, 8, p.DUSK, 1).moved(z=-1)
        + wall.moved(z=-5)
        + (hearth + coals).moved(6.4, 0, -2.9)
        + step
    )


def generate_models() -> Iterator[ModelFile]:
    ingot = build_box(1, 0.4, 0.36, p.RED).moved(0.5, -0.22) + build_box(1, 0.12, 0.4, p.FLAME).moved(
        0.5, 0.07
    )
    lump = (
        build_ball(0.44, p.GOLD, 7, 4)
        .painted(p.FLAME, lambda x, y, z: y < -0.25)
        .painted(p.LEMON, lambda x, y, z: y > 0.25)
    )
    parts = {
        "anvil": _build_anvil(),
        "hammer": _build_hammer(),
        "ingot": ingot.glowing(),
        "lump": lump.glowing(),
        "blade": _build_steel((0, 0.28), (1, 0.28)),
        "point": _build_steel((-0.7, 0.01), (0, 0.28)),
        "hilt": _build_hilt(),
        "ring": build_torus(0.62, 0.07, p.ICE, 14).turned(pitch=90).glowing(),
        "dragon": _build_dragon(),
        "head": _build_head(),
        "set": _build_set(),
    }
    yield "trials/forge", parts
