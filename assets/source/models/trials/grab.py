"""Grab!: the library's gallery, a wand and a pair of outsize gloves."""

from collections.abc import Iterator

from orbkeeper.graphics import palette as p
from source.models import props
from source.models.mesh import Mesh, join_meshes
from source.models.sets import build_brick_wall, build_plank_floor
from source.models.shapes import (
    ModelFile,
    build_box,
    build_decal,
    build_disc,
    build_lathe,
    build_star_outline,
    build_torus,
    build_tube,
)


def _build_glove() -> Mesh:
    """The right one, with its palm to the left."""
    fingers = join_meshes(
        build_tube(
            [(x, 0, z), (x + 0.04, height * 0.7, z), (x - 0.14, height, z)], [0.16, 0.16, 0.11], p.WHITE, 5
        )
        for x, z, height in ((-0.14, -0.1, 0.8), (0.12, 0.05, 0.78), (0.34, 0.2, 0.6))
    )
    thumb = build_tube(
        [(-0.1, -0.3, 0.2), (-0.45, -0.12, 0.3), (-0.58, 0.12, 0.3)], [0.18, 0.16, 0.11], p.WHITE, 5
    )
    palm = build_box(0.8, 0.75, 0.6, p.WHITE, bevel=0.16).moved(0.1, -0.52)
    return palm + fingers + thumb + build_lathe([(0.44, -0.78), (0.34, -0.48)], p.GOLD, 7).moved(0.12)


def _build_cover() -> Mesh:
    """Half of an open book, seen from behind."""
    board = build_box(0.9, 1.2, 0.06, p.RED) + build_box(0.8, 1.2, 0.14, p.SAND).moved(-0.04, 0.08, -0.1)
    return (board + build_decal(build_star_outline(0.24, 0.1), p.GOLD).moved(0, 0.6, 0.05)).moved(0.45, -0.6)


def _build_set() -> Mesh:
    shelves = join_meshes(
        props.build_bookshelf(seed).without(lambda x, y, z: z < -0.29).scaled(1.5).moved(x, y, 0.6)
        for seed, (x, y) in enumerate([(-9.6, 0), (-9.6, 4.75), (1.4, 0), (9.4, 0), (9.4, 4.75)])
    )
    wall = build_brick_wall(26, 13, seed=2) + shelves + props.build_window().scaled(1.9).moved(5.3, 4.2)
    wall += props.build_banner(p.VIOLET).scaled(1.3).moved(1.2, 9.6, 0.2)
    pile = join_meshes(
        build_box(1.3, 0.3, 0.9, color).turned(n * 23).moved(0.08 * (-1) ** n, 0.31 * n)
        for n, color in enumerate([p.BLUE, p.RED, p.LEAF, p.TAN])
    )
    floor = build_plank_floor(26, 5.6, thickness=1.5).moved(z=-3.3)
    return (
        floor
        + wall.moved(z=-6)
        + props.build_table().scaled(1.3, 1.6, 1).moved(6, 0, -2.4)
        + pile.moved(1.6, 0, -2)
    )


def generate_models() -> Iterator[ModelFile]:
    wand = build_lathe(
        [(0.15, 0), (0.15, 0.08), (0.12, 0.3), (0.12, 0.36), (0.09, 1)], [p.GOLD, p.RED, p.GOLD, p.ICE], 6
    )
    lens = build_torus(0.13, 0.04, p.GOLD, 7) + build_disc(0.13, p.SKY, 7)
    goggles = lens.turned(pitch=75).moved(0.16).paired()
    yield (
        "trials/grab",
        {
            "wand": wand,
            "glove": _build_glove(),
            "goggles": goggles,
            "cover": _build_cover(),
            "set": _build_set(),
        },
    )
