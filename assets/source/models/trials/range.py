"""Shooting Range: a fairground booth in the cellar, its targets, and a tub to dunk a wizard in."""

from collections.abc import Iterator

from orbkeeper.graphics import palette as p
from orbkeeper.graphics.palette import Color
from orbkeeper.graphics.scene3d.lighting import shift_shade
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
    build_disc,
    build_lathe,
    build_rod,
    build_star_outline,
    build_tube,
    extrude_outline,
)


def _build_rings(*rings: tuple[float, Color]) -> Mesh:
    return join_meshes(
        build_disc(r, color, 14).turned(pitch=90).moved(z=0.1 + 0.015 * n)
        for n, (r, color) in enumerate(rings)
    )


def _build_balloon() -> Mesh:
    profile = [(0.16, -1.25), (0.07, -1.08), (0.55, -0.7), (0.92, -0.05), (0.95, 0.4), (0.62, 0.9), (0, 1.08)]
    shine = (
        build_decal([(-0.55, 0.25), (-0.36, 0.3), (-0.2, 0.62), (-0.4, 0.58)], p.WHITE)
        .glowing()
        .moved(z=0.95)
    )
    string = build_tube([(0, -1.2, 0), (0.12, -1.6, 0), (-0.1, -2, 0), (0.05, -2.4, 0)], 0.03, p.SILVER, 3)
    return build_lathe(profile, p.RED, 10) + shine + string


def _build_board() -> Mesh:
    horn = extrude_outline([(0.35, 0.8), (0.8, 0.5), (0.95, 1.35)], 0.1, p.SAND)
    back = build_cylinder(1, 0.16, p.RED, 14).turned(pitch=90).moved(z=-0.08)
    return back + horn.paired() + _build_rings((0.88, p.WHITE), (0.74, p.FLAME))


def _build_can() -> Mesh:
    profile = [(0.68, -0.9), (0.68, -0.76), (0.62, -0.55), (0.62, 0.55), (0.68, 0.76), (0.68, 0.9)]
    label = build_decal(build_star_outline(0.36, 0.16), p.LEMON).moved(z=0.62)
    return build_lathe(profile, [p.SILVER, p.MIST, p.LEAF, p.MIST, p.SILVER], 10) + label


def _build_gun() -> Mesh:
    barrel = build_lathe(
        [(0.12, 0), (0.12, 0.5), (0.15, 0.55), (0.15, 0.9), (0.33, 1.3)], [p.STONE, p.RED, p.GOLD, p.GOLD], 7
    )
    return barrel.turned(roll=-90) + extrude_outline(
        [(0.4, -0.02), (-0.15, 0.1), (-0.55, -0.1), (-0.5, -0.42), (-0.1, -0.16), (0.4, -0.16)], 0.2, p.WOOD
    )


def _build_rocket() -> Mesh:
    profile = [(0.28, -1.1), (0.38, -0.9), (0.38, -0.4), (0.38, 0.1), (0.38, 0.6), (0.52, 0.6), (0, 1.4)]
    fin = extrude_outline([(0.3, -0.3), (0.3, -0.95), (0.8, -1.25)], 0.08, p.GOLD)
    return (
        build_lathe(profile, [p.STONE, p.WHITE, p.BLUE, p.WHITE, p.GOLD, p.GOLD], 8) + fin.paired()
    ).turned(roll=-90)


def _build_tub() -> Mesh:
    profile = [
        (1.15, 0),
        (1.22, 0.3),
        (1.26, 0.5),
        (1.36, 1.3),
        (1.38, 1.5),
        (1.4, 1.8),
        (1.25, 1.8),
        (1.22, 1.6),
    ]
    staves = build_lathe(profile, [p.WOOD, p.STONE, p.WOOD, p.STONE, p.WOOD, p.TAN, p.UMBER], 12, caps=False)
    drop = build_decal([(0, 1.25), (-0.22, 0.85), (-0.14, 0.62), (0.14, 0.62), (0.22, 0.85)], p.SKY).moved(
        z=1.36
    )
    return staves + build_lathe([(1.26, 1.68), (0.9, 1.86), (0, 1.9)], p.SKY, 12).glowing() + drop


def _build_rail(top: float, z: float, color: Color, trim: Color) -> Mesh:
    """A row of painted flames, for the boards to stand up behind."""
    tongue = [
        (-0.6, -0.35),
        (-0.3, -0.1),
        (-0.12, 0.26),
        (0.05, 0.02),
        (0.25, 0.12),
        (0.36, -0.15),
        (0.6, -0.35),
    ]
    row = join_meshes(
        build_decal(tongue, trim).moved(1.2 * n, top, z)
        + build_decal(tongue, color).moved(1.2 * n, top - 0.13, z + 0.02)
        for n in range(-10, 11)
    )
    stars = join_meshes(
        build_decal(build_star_outline(0.26, 0.12), trim)
        .turned(roll=n * 20)
        .moved(1.2 * n, top - 0.95 - n % 2 * 0.6, z + 0.04)
        for n in range(-10, 11)
    )
    seams = join_meshes(
        build_box(0.04, top - 0.5, 0.06, shift_shade(color, -1)).moved(1.2 * n + 0.6, 0, z)
        for n in range(-10, 11)
    )
    return row + stars + seams + build_box(25, top - 0.34, 0.04, color).moved(z=z)


def _build_awning() -> Mesh:
    scallop = [(-0.5, 1.5), (-0.5, 0.25), (-0.3, 0.06), (0, 0), (0.3, 0.06), (0.5, 0.25), (0.5, 1.5)]
    return join_meshes(
        extrude_outline(scallop, 0.1, p.RED if n % 2 else p.SAND).turned(pitch=-20).moved(n, 8.15, -0.4)
        for n in range(-10, 11)
    )


def _build_set() -> Mesh:
    cask = props.build_barrel().turned(pitch=90).scaled(1.7)
    casks = join_meshes(cask.moved(x, y, -3.6) for x, y in ((-9, 4.7), (-7.5, 4.3), (9.2, 4.7)))
    arches = join_meshes(
        (
            extrude_outline(props.build_arch_outline(3.6, 8.2), 0.2, p.STONE)
            + build_decal(props.build_arch_outline(3, 7.9), p.DUSK).moved(z=0.12)
        ).moved(x, 0, -4.3)
        for x in (-4.2, -0.6, 3)
    )
    pennants = join_meshes(
        build_decal([(-0.25, 0), (0, -0.55), (0.25, 0)], (p.GOLD, p.BLUE, p.RED, p.LEAF)[n % 4]).moved(
            n * 0.75, 7.6 + ((n % 8 - 4) / 4) ** 2 * 0.6, -3.8
        )
        for n in range(-14, 15)
    )
    counter = build_box(9.4, 1.4, 0.6, p.UMBER) + build_box(9.7, 0.14, 0.8, p.WOOD).moved(y=1.4)
    counter += join_meshes(build_box(0.55, 1.4, 0.04, p.WINE).moved(1.1 * n, 0, 0.32) for n in range(-4, 5))
    post = build_rod((7.9, 0, -0.5), (7.9, 3.5, -0.5), 0.16, p.WOOD)
    return (
        build_brick_wall(28, 13, seed=5).moved(z=-4.5)
        + arches
        + casks
        + pennants
        + _build_awning()
        + counter.moved(-0.3, 0, 1.5)
        + post
        + build_stone_floor(26, 5, thickness=2).moved(0, 0.7, 0.4)
    )


def generate_models() -> Iterator[ModelFile]:
    plate = build_cone(1, 0.2, p.WHITE, 14).turned(pitch=-90).moved(z=0.08) + _build_rings(
        (0.86, p.BLUE), (0.72, p.WHITE)
    )
    yield (
        "trials/range",
        {
            "balloon": _build_balloon(),
            "board": _build_board(),
            "stick": build_box(0.2, 1.3, 0.08, p.TAN).moved(0, -2.1, -0.14),
            "plate": plate + build_decal(build_star_outline(0.5, 0.24, 6), p.SKY).moved(z=0.15),
            "can": _build_can(),
            "shard": extrude_outline([(-0.35, -0.2), (0.4, -0.25), (0.05, 0.4)], 0.08, p.WHITE),
            "gun": _build_gun(),
            "rocket": _build_rocket(),
            "tub": _build_tub(),
            "plank": build_box(2.6, 0.14, 0.9, p.TAN).moved(-1.2)
            + build_ball(0.16, p.GOLD, 5, 3).moved(z=0.45),
            "far": _build_rail(4.15, -2.3, p.NAVY, p.BLUE),
            "near": _build_rail(1.85, -1, p.WINE, p.RED),
            "set": _build_set(),
        },
    )
