"""What the story's scenes need beyond the mountain, the hall and the cast."""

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
    build_rock,
    build_rod,
    build_star_outline,
    build_torus,
    extrude_outline,
)


def _build_pedestal() -> Mesh:
    """Its cushion's top is at y = 1.15."""
    column = build_lathe([(0.6, 0), (0.55, 0.15), (0.3, 0.28), (0.3, 0.65), (0.55, 0.82)], p.MIST, 6)
    tassels = build_cone(0.1, 0.3, p.GOLD, 4).moved(0.62, 0.68, 0.62).around(4)
    return column + build_box(1.3, 0.33, 1.3, p.RED, bevel=0.12).moved(y=0.82) + tassels


def _build_signs() -> dict[str, Mesh]:
    half = [(-0.4, 0.5), (0.4, 0.5), (0.4, 0.3), (-0.08, -0.28), (0.4, -0.28)]
    zed = build_decal([*half, *((-x, -y) for x, y in half)], p.ICE)
    stroke = extrude_outline([(-0.1, 0.42), (0.1, 0.42), (0.22, 1.3), (-0.22, 1.3)], 0.12, p.LEMON)
    return {"zed": zed.glowing(), "bang": (stroke + build_box(0.26, 0.26, 0.12, p.LEMON)).glowing()}


def _build_bolt() -> Mesh:
    """Its point is at the origin, and it flies towards -x."""
    zigzag = [(0, 0), (1.2, 0.55), (1.1, 0.15), (2.6, 0.3), (1.4, -0.45), (1.5, -0.1)]
    return (
        extrude_outline(zigzag, 0.2, p.LEMON)
        + build_decal(build_star_outline(0.5, 0.24), p.WHITE).moved(z=0.14)
    ).glowing()


def _build_hearth() -> Mesh:
    stones = join_meshes(build_rock(0.2, p.MIST, n).moved(0, 0.08, 0.72).turned(n * 45) for n in range(8))
    return stones + build_rod((0.5, 0.05, 0), (0, 0.4, 0), 0.1, p.UMBER).around(5)


def _build_gull() -> dict[str, Mesh]:
    body = build_ball(0.22, p.WHITE, 6, 4).scaled(1, 1, 2) + build_ball(0.18, p.WHITE, 6, 3).moved(
        0, 0.14, 0.42
    )
    beak = build_cone(0.07, 0.26, p.FLAME, 4).turned(pitch=90).moved(0, 0.12, 0.55)
    eyes = build_ball(0.045, p.INK, 4, 2).moved(0.14, 0.2, 0.49).paired()
    wing = extrude_outline([(0.1, -0.2), (0.6, -0.15), (1.1, -0.3), (0.6, 0.25), (0.1, 0.2)], 0.05, p.WHITE)
    return {"gull": body + beak + eyes, "wing": wing.turned(pitch=90).moved(y=0.08)}


def _build_king() -> dict[str, Mesh]:
    robe = build_lathe(
        [(1.05, 0), (1.05, 0.25), (1, 0.26), (0.98, 0.8), (0.7, 1.3), (0.82, 1.32), (0.5, 1.6)],
        [p.WHITE, p.WHITE, p.RED, p.RED, p.WHITE, p.WHITE],
    )
    trim = build_box(0.34, 1.05, 0.1, p.WHITE).turned(pitch=-7).moved(0, 0.22, 0.95)
    medal = build_cylinder(0.2, 0.08, p.GOLD, 6).turned(pitch=80).moved(0, 1.05, 0.88)
    skull = build_box(1.05, 0.9, 0.82, p.PEACH, bevel=0.14) + build_ball(0.11, p.ROSE, 5, 3).moved(
        0, 0.36, 0.45
    )
    whiskers = build_ball(0.26, p.WOOD, 5, 3).moved(0.52, 0.45, 0) + build_ball(0.26, p.WOOD, 5, 3).moved(
        0.4, 0.08, 0.2
    )
    beard = whiskers.paired() + build_ball(0.34, p.WOOD, 6, 3).moved(0, -0.14, 0.2)
    points = build_cone(0.17, 0.42, p.GOLD, 4) + build_ball(0.08, p.LEMON, 4, 2).moved(y=0.45)
    crown = build_cylinder(0.52, 0.26, p.GOLD, 6, 1.1) + points.moved(0, 0.24, 0.4).around(6)
    crown += build_ball(0.38, p.RED, 6, 3).moved(y=0.25) + build_ball(0.11, p.SKY, 4, 2).moved(0, 0.14, 0.5)
    sleeve = build_lathe([(0.27, -0.62), (0.27, -0.48), (0.17, 0.1)], [p.WHITE, p.RED], 6)
    return {
        "king": robe + trim + medal,
        "king-head": skull + beard,
        "crown": crown,
        "king-arm": sleeve + build_ball(0.17, p.PEACH, 6, 3).moved(y=-0.72),
    }


def _build_court() -> Mesh:
    window = extrude_outline(props.build_arch_outline(2, 3.8), 0.2, p.WHITE)
    window += build_decal(props.build_arch_outline(1.6, 3.5), p.SKY).glowing().moved(0, 0.1, 0.11)
    window += (build_box(0.08, 3.5, 0.06, p.WHITE) + build_box(1.6, 0.08, 0.06, p.WHITE).moved(y=2)).moved(
        0, 0.1, 0.14
    )
    side = window.moved(4.9, 2.2) + window.moved(11.5, 2.2) + props.build_banner(p.RED).moved(8.2, 5.6, 0.2)
    side += join_meshes(props.build_pillar(11, p.SILVER).moved(x, 0, 0.6) for x in (2.9, 6.9, 9.6))
    back = extrude_outline(props.build_arch_outline(2.5, 4), 0.3, p.GOLD)
    back += build_decal(props.build_arch_outline(1.9, 3.7), p.RED).moved(z=0.17)
    back += extrude_outline(build_star_outline(0.55, 0.25), 0.2, p.GOLD).moved(y=4.35)
    seat = (
        build_box(2.3, 0.9, 1.2, p.RED) + build_box(0.35, 1.5, 1.3, p.GOLD, bevel=0.08).moved(1.25).paired()
    )
    throne = (back + seat.moved(z=0.7)).moved(0, 0.4, 0.6) + build_box(4.4, 0.4, 3, p.SILVER).moved(z=1.4)
    drape = build_decal([(-2.3, 0), (2.3, 0), (2.3, 11), (-2.3, 11)], p.BLUE).moved(z=0.15)
    wall = (
        build_brick_wall(34, 11, p.STONE, 2)
        + build_box(34, 0.5, 0.3, p.SLATE)
        + side.paired()
        + drape
        + throne
    )
    carpet = build_box(8.6, 0.02, 12, p.GOLD) + build_box(8, 0.04, 12, p.NAVY)
    return wall.moved(z=-4.5) + build_stone_floor(34, 16, p.STONE).moved(z=3) + carpet.moved(z=4.5)


def _build_heap() -> Mesh:
    mound = build_lathe([(1.5, 0), (1, 0.5), (0.4, 0.95), (0, 1.05)], p.GOLD, 9).roughened(0.08)
    coin = build_cylinder(0.17, 0.05, p.LEMON, 6)
    return mound + join_meshes(
        coin.turned(pitch=35 + n % 3 * 14).moved(0, 1.06 - n * 0.065, 0.25 + n * 0.085).turned(n * 137)
        for n in range(16)
    )


def generate_models() -> Iterator[ModelFile]:
    # Apart from the rest, since a new player's first frame waits for it.
    yield "story/theft", {"pedestal": _build_pedestal(), **_build_signs()}
    yield (
        "story/props",
        {
            "bolt": _build_bolt(),
            "plank": build_box(1.6, 0.12, 0.4, p.TAN),
            "hearth": _build_hearth(),
            **_build_gull(),
            "log": build_rod((-1.5, 0.26, 0), (1.5, 0.26, 0), 0.3, p.WOOD, 6),
            "stick": build_rod((0, 0, -0.2), (0, 0, 1.5), 0.045, p.TAN, 4),
            "mallow": build_cylinder(0.15, 0.3, p.WHITE, 6).turned(pitch=90),
            "hammer": build_rod((0, -0.15, 0), (0, 0.8, 0), 0.06, p.TAN, 4)
            + build_box(0.62, 0.34, 0.34, p.MIST, bevel=0.05).moved(y=0.7),
        },
    )
    coin = (
        build_cylinder(0.2, 0.06, p.GOLD, 7) + build_torus(0.18, 0.04, p.LEMON, 7, 3).moved(y=0.03)
    ).turned(pitch=90)
    yield "story/court", {"set": _build_court(), "coin": coin, "heap": _build_heap(), **_build_king()}
