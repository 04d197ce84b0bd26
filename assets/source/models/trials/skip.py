"""Skip!: a striped rope, and the lawn below the castle."""

from collections.abc import Iterator

import numpy as np

from orbkeeper.graphics import palette as p
from source.models import props
from source.models.mesh import Mesh, join_meshes
from source.models.sets import build_meadow, build_ridge
from source.models.shapes import (
    ModelFile,
    build_box,
    build_cone,
    build_cylinder,
    build_decal,
    build_disc,
    build_face,
    build_torus,
    build_tube,
)

_ALONG = np.linspace(-1, 1, 19)


def _build_rope() -> Mesh:
    """Hangs 2 below its ends, which are 3.4 to each side."""
    return build_tube([(3.4 * x, 2 * (x * x - 1), 0) for x in _ALONG], 0.1, [p.RED, p.WHITE] * 9, 5).glowing()


def _build_shade() -> Mesh:
    """The rope's shadow, which bows 1 along z."""
    edges = [[(3.4 * x, 0, (1 - x * x) + width) for x in _ALONG] for width in (0.05, -0.05)]
    return build_face(edges[0] + edges[1][::-1], p.INK).glowing()


def _build_castle() -> Mesh:
    tower = build_cylinder(1.1, 3.4, p.SILVER) + build_cone(1.45, 1.9, p.BLUE).moved(y=3.4)
    tower += build_decal(props.build_arch_outline(0.4, 0.8), p.SLATE).moved(0, 2, 1.05)
    wall = build_box(9, 2, 1, p.SILVER) + join_meshes(
        build_box(0.5, 0.4, 1, p.SILVER).moved(x - 4, 2) for x in range(9)
    )
    return (
        wall
        + tower.moved(4.5).paired()
        + build_decal(props.build_arch_outline(1.5, 1.7), p.WOOD).moved(z=0.52)
    )


def _build_bunting() -> Mesh:
    colors, xs = (p.RED, p.LEMON, p.BLUE, p.PINK), np.linspace(-9, 9, 23)
    flags = join_meshes(
        build_decal([(-0.28, 0), (0.28, 0), (0, -0.55)], colors[n % 4]).moved(x, x * x / 70)
        for n, x in enumerate(xs)
    )
    return flags + build_tube([(x, x * x / 70, 0) for x in xs[::2]], 0.03, p.UMBER, 3)


def _build_set() -> Mesh:
    trees = join_meshes(
        props.build_pine(n).scaled(size).moved(x, 0, z)
        for n, (x, z, size) in enumerate(
            [(-10, -8, 1.5), (-7.8, -11, 1.1), (9.7, -8, 1.6), (7.6, -11.5, 1), (12, -11, 1.2)]
        )
    )
    hedge = join_meshes(
        props.build_bush(n).scaled(1.3).moved(x, 0, -8.5) for n, x in enumerate((-7, -5, 5, 7))
    )
    worn = build_disc(1, p.TAN, 14).scaled(3.6, 1, 2.3).moved(y=0.02)
    far = build_ridge(70, 3.5, p.SILVER, p.MIST, 3).moved(0, -3.6, -30) + _build_castle().scaled(0.62).moved(
        0, 0, -12
    )
    lawn = (
        build_meadow(28, 18, seed=4)
        .moved(z=-4)
        .without(lambda x, y, z: (y > 0.01) & (x * x / 18 + z * z / 9 < 1))
    )
    return lawn + worn + trees + hedge + far + _build_bunting().moved(0, 4.6, -4)


def generate_models() -> Iterator[ModelFile]:
    coils = join_meshes(
        build_torus(0.47, 0.085, (p.RED, p.WHITE)[n % 2], 8)
        .turned(roll=7 * (-1) ** (n // 2))
        .moved(y=0.15 * n)
        for n in range(5)
    )
    ring = build_torus(0.95, 0.06, p.WHITE, 16, 3).glowing()
    yield (
        "trials/skip",
        {"rope": _build_rope(), "shade": _build_shade(), "coils": coils, "ring": ring, "set": _build_set()},
    )
