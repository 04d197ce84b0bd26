"""The wizards' tower, in parts that stack to any height. A storey's door and balcony face +z."""

from collections.abc import Iterator
from math import cos, radians, sin

from orbkeeper.graphics import palette as p
from source.models import props
from source.models.faces import build_oval, build_stroke
from source.models.mesh import Mesh, join_meshes
from source.models.sets import build_ridge
from source.models.shapes import (
    ModelFile,
    build_ball,
    build_box,
    build_cylinder,
    build_decal,
    build_lathe,
    build_rock,
    build_rod,
    build_star_outline,
    build_torus,
    build_tube,
    extrude_outline,
)

HEIGHT, RADIUS, SIDES = 3.0, 2.15, 10
# From the axis to the middle of a wall.
WALL = RADIUS * cos(radians(180 / SIDES))


def _build_window() -> Mesh:
    pane = build_decal(props.build_arch_outline(0.44, 0.8), p.GOLD) + build_decal(
        props.build_arch_outline(0.24, 0.5), p.LEMON
    ).moved(z=0.02)
    return (
        build_decal(props.build_arch_outline(0.64, 1), p.DUSK).moved(0, -0.08, 0.03)
        + pane.glowing().moved(z=0.06)
        + build_box(0.76, 0.12, 0.3, p.MIST).moved(y=-0.14)
    )


def _build_storey() -> Mesh:
    drum = build_lathe(
        [(RADIUS, -0.3), (RADIUS, 2.45), (RADIUS + 0.3, 2.7), (RADIUS + 0.3, HEIGHT)],
        [p.STONE, p.STONE, p.MIST],
        SIDES,
    )
    bricks = join_meshes(
        build_stroke(0.5, 0, p.SLATE if n % 3 else p.MIST, 0.2)
        .moved((n * 0.37 % 1 - 0.5) * 0.7, 0.25 + n * 0.618 % 1 * 2, WALL + 0.015)
        .turned(36 * n)
        for n in range(34)
    )
    windows = join_meshes(_build_window().moved(0, 1.1, WALL).turned(turn) for turn in (72, -72, 144, -144))
    return (
        drum
        + bricks
        + windows
        + extrude_outline(props.build_arch_outline(1.45, 2.25), 0.3, p.MIST).moved(z=WALL)
    )


def _build_balcony() -> Mesh:
    deck = build_lathe([(0.5, -1), (1.3, -0.28), (1.65, -0.22), (1.65, 0.03)], [p.SLATE, p.UMBER, p.WOOD], 10)
    spots = [(1.55 * sin(radians(turn)), 1.55 * cos(radians(turn))) for turn in (54, 90, 126)]
    posts = join_meshes(build_box(0.13, 0.6, 0.13, p.WOOD).moved(x, 0, z) for x, z in spots)
    rail = build_tube([(x, 0.5, z) for x, z in spots], 0.06, p.TAN, 4)
    return (deck + (posts + rail).paired()).moved(z=WALL + 0.1)


def _build_chains() -> Mesh:
    link = build_torus(0.13, 0.055, p.SILVER, 4, 3).turned(45).scaled(1.5, 1, 1)
    chain = join_meshes(link.turned(pitch=90 * (n % 2)).moved(n * 0.29) for n in range(-3, 4)).turned(roll=42)
    keyhole = (build_oval(0.14, 0.14, p.INK) + build_stroke(0.2, 90, width=0.07).moved(y=-0.1)).moved(
        0, -0.02, 0.12
    )
    lock = (
        build_box(0.64, 0.54, 0.2, p.GOLD).moved(y=-0.36)
        + build_torus(0.2, 0.06, p.SILVER, 6, 3).turned(pitch=90).moved(y=0.2)
        + keyhole
    )
    return (chain.paired() + lock.moved(z=0.2)).moved(0, 1.05, WALL + 0.32)


def _build_spire(radius: float, height: float, crook: float) -> Mesh:
    profile = [(1, 0), (0.64, 0.2), (0.4, 0.48), (0.2, 0.76), (0, 1)]
    hat = build_lathe([(r * radius, y * height) for r, y in profile], p.VIOLET, SIDES)
    return hat.bent(lambda x, y, z: (x + crook * (y / height) ** 3, y, z))


def _build_roof() -> Mesh:
    band = build_lathe([(2.02, 0.7), (1.8, 1.02)], p.GOLD, SIDES, False)
    chimney = build_box(0.5, 1.5, 0.5, p.SLATE, 1.3).turned(roll=12).moved(-1.5, 0.5, 0.3)
    return (
        _build_spire(3, 3.7, 1.3)
        + band
        + chimney
        + props.build_pillow(build_star_outline(0.42, 0.2), 0.25, p.GOLD).moved(1.35, 3.85)
    )


def _build_turret() -> Mesh:
    """Clings to the +x side."""
    drum = build_lathe([(0.1, -0.9), (0.75, 0), (0.75, 1.5)], [p.SLATE, p.STONE], 6) + _build_window().scaled(
        0.75
    ).moved(0, 0.45, 0.65)
    return (drum + _build_spire(1.1, 1.8, 0.4).moved(y=1.45)).turned(roll=-7).moved(RADIUS + 0.55, 0.7, -0.7)


def _build_crag() -> Mesh:
    cliff = build_lathe(
        [(6.2, -9), (4.2, -5.5), (3.7, -3.2), (4.9, -1.5), (5, -1), (4.2, -0.75)],
        [p.DUSK, p.SLATE, p.STONE, p.FERN, p.FERN],
        11,
    )
    plinth = build_lathe([(2.9, -1.2), (2.4, 0)], p.SLATE, SIDES)
    trees = join_meshes(
        props.build_pine(n).scaled(size).moved(x, -1, z)
        for n, (x, z, size) in enumerate(
            [(3.9, 0.6, 0.85), (3.2, 2.3, 0.55), (-3.9, -0.8, 1), (3.2, -2, 1.1)]
        )
    )
    boulders = join_meshes(
        build_rock(size, p.STONE, n).moved(x, y, z)
        for n, (x, y, z, size) in enumerate(
            [(1.6, -0.8, 3.5, 0.5), (-3.6, -3.6, 2, 1.3), (3, -4.2, 2.8, 1.5)]
        )
    )
    return cliff.roughened(0.22, 5) + plinth + trees + boulders + props.build_bush().moved(-3.7, -0.9, 1.6)


def generate_models() -> Iterator[ModelFile]:
    door = build_decal(props.build_arch_outline(1.1, 2.05), p.BARK).moved(z=WALL + 0.17)
    bars = join_meshes(build_box(0.08, 1.9, 0.06, p.SLATE).moved(x, 0, WALL + 0.2) for x in (-0.33, 0, 0.33))
    shine = door.painted(p.GOLD) + build_decal(props.build_arch_outline(0.76, 1.7), p.LEMON).moved(
        z=WALL + 0.19
    )
    pennant = extrude_outline(
        [(0, 0.35), (1.15, 0.3), (0.85, 0), (1.15, -0.3), (0, -0.35)], 0.05, p.RED
    ) + build_ball(0.19, p.ICE, 6, 3).glowing().scaled(1, 1, 0.5).moved(0.42)
    yield (
        "tower",
        {
            "storey": _build_storey(),
            "balcony": _build_balcony(),
            "open": shine.glowing(),
            "shut": door + bars,
            "chains": _build_chains(),
            "roof": _build_roof(),
            "turret": _build_turret(),
            "crag": _build_crag(),
            "pole": build_rod((0, 0, 0), (0, 2.2, 0), 0.05, p.SAND)
            + build_ball(0.1, p.GOLD, 4, 2).moved(y=2.25),
            "pennant": pennant,
            "peaks": build_ridge(150, 13, p.PINK, p.ROSE, 3).moved(0, 3, -20)
            + build_ridge(130, 9, p.ORCHID, p.VIOLET, 8).moved(0, 1.5, -10)
            + build_ridge(120, 6, p.SLATE, p.DUSK, 5),
            "sun": build_cylinder(1, 0.01, p.WHITE, 20).turned(pitch=90).glowing(),
        },
    )
