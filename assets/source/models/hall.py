"""The hall between games: a little theatre at the top of the tower."""

from collections.abc import Iterator

from orbkeeper.graphics import palette as p
from source.models import props
from source.models.mesh import Mesh, join_meshes
from source.models.sets import build_brick_wall, build_stone_floor
from source.models.shapes import (
    ModelFile,
    build_ball,
    build_box,
    build_decal,
    build_disc,
    build_lathe,
    build_loft,
    build_star_outline,
    build_torus,
    extrude_outline,
)

WALL_Z = -3.5
STAGE_TOP = 0.7


def _build_curtain() -> Mesh:
    """The right one, gathered to the side by a cord."""
    rings = [
        [(outer - width * n / 8, y, 0.3 * (n % 2)) for n in range(9)]
        + [(outer - width, y, -0.2), (outer, y, -0.2)]
        for y, outer, width in [
            (0, 4.3, 1.2),
            (2.3, 4.2, 0.7),
            (3.4, 4.3, 1.3),
            (4.8, 4.3, 2.2),
            (6.4, 4.3, 2.9),
            (9, 4.3, 3.2),
        ]
    ]
    return build_loft(rings, p.RED) + build_box(0.85, 0.16, 0.6, p.GOLD).moved(3.85, 2.22, 0.08)


def _build_stage() -> Mesh:
    drum = build_lathe(
        [(3.3, 0), (3.3, 0.52), (3.45, 0.52), (3.45, STAGE_TOP)], [p.UMBER, p.UMBER, p.WOOD], 16
    )
    rug = build_disc(2.9, p.TAN, 16) + build_disc(2.75, p.PLUM, 16).moved(y=0.01)
    studs = (
        build_decal(build_star_outline(0.17, 0.08), p.GOLD)
        .moved(0, 0.26, 3.26)
        .around(16)
        .without(lambda x, y, z: z < 0)
    )
    return (drum + rug.moved(y=STAGE_TOP + 0.008) + studs).scaled(1, 1, 0.72).moved(z=-0.8)


def _build_backdrop() -> Mesh:
    """A great window on the night, behind the host."""
    frame = extrude_outline(props.build_arch_outline(5.6, 6.2), 0.3, p.STONE)
    moon = build_decal(
        [
            (0.5, 0.55),
            (0, 0.7),
            (-0.5, 0.5),
            (-0.7, 0),
            (-0.5, -0.5),
            (0, -0.7),
            (0.5, -0.5),
            (0.05, -0.4),
            (-0.25, 0),
            (0.02, 0.42),
        ],
        p.LEMON,
    )
    places = [(1.3, 4.9), (1.9, 3.7), (-2, 2.9), (0.2, 5.5), (2.1, 2.4), (-1.5, 2)]
    stars = join_meshes(build_decal(build_star_outline(0.14, 0.05, 4), p.ICE).moved(x, y) for x, y in places)
    peaks = build_decal(
        [
            (-2.5, 0),
            (2.5, 0),
            (2.5, 1.5),
            (1.7, 2.1),
            (0.6, 1.2),
            (-0.6, 1.7),
            (-1.3, 1.3),
            (-2, 1.9),
            (-2.5, 1.5),
        ],
        p.DUSK,
    )
    night = build_decal(props.build_arch_outline(5, 5.9), p.NAVY) + (
        stars + peaks + moon.scaled(0.7).moved(-1.45, 4.4)
    ).moved(z=0.02)
    return frame + night.glowing().moved(z=0.17)


def _build_set() -> Mesh:
    wall = (
        build_brick_wall(22, 10, seed=4)
        + _build_backdrop()
        + build_box(22, 0.4, 0.3, p.SLATE)
        + _build_curtain().paired().moved(z=0.6)
    )
    shelf = (
        props.build_bookshelf().scaled(1.15).turned(12).moved(-7.3, 0, 0.9)
        + props.build_potion().moved(-7.6, 3.63, 1)
        + props.build_potion(p.LIME).scaled(0.8).moved(-6.9, 3.63, 1)
    )
    stores = props.build_barrel().scaled(1.2).moved(8, 0, 1.2) + props.build_banner(p.VIOLET).scaled(
        1.1
    ).moved(7.5, 5.3, 0.2)
    brackets = (
        (build_torus(0.16, 0.05, p.DUSK, 6, 3) + build_ball(0.12, p.DUSK, 4, 2).moved(z=-0.3))
        .moved(5.3, 3.2, 0.4)
        .paired()
    )
    return (
        build_stone_floor(22, 11).moved(z=2)
        + (wall + shelf + stores + brackets).moved(z=WALL_Z)
        + _build_stage()
        + props.build_cauldron().scaled(1.15).moved(5.6, 0, -0.4)
    )


def generate_models() -> Iterator[ModelFile]:
    yield "hall", {"set": _build_set()}
