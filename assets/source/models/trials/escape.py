"""Escape!: hedges, the gate, the flytrap, and the garden round them."""

import random
from collections.abc import Iterator

from orbkeeper.graphics import palette as p
from source.models import props
from source.models.mesh import Mesh, join_meshes
from source.models.sets import build_meadow
from source.models.shapes import (
    ModelFile,
    build_ball,
    build_box,
    build_cone,
    build_decal,
    build_disc,
    build_lathe,
    build_torus,
    build_tube,
    extrude_outline,
)


def _build_hedge(seed: int) -> Mesh:
    """Lies along x, and overlaps its neighbours at both ends."""
    rng = random.Random(seed)
    leaves = (
        build_box(2.72, 0.72, 0.56, p.FERN, bevel=0.13)
        .roughened(0.035, seed)
        .without(lambda x, y, z: y < 0.05)
    )
    tufts = join_meshes(
        build_disc(0.13, p.LEAF, 5).moved(x + rng.uniform(-0.2, 0.2), 0.77, rng.uniform(-0.08, 0.08))
        for x in (-0.7, 0, 0.7)
    )
    return leaves + tufts + (build_disc(0.11, p.PINK, 5).moved(0.35, 0.8) if seed == 1 else join_meshes([]))


def _build_jaw() -> Mesh:
    """The right half of the head, hinged at the origin."""
    shell = build_lathe([(0, 0), (0.6, 0.25), (0.85, 0.75), (0.7, 1.25), (0.2, 1.55)], p.RED)
    half = shell.bent(lambda x, y, z: (x.clip(0), y, z))
    teeth = join_meshes(
        build_cone(0.13, 0.32, p.WHITE, 4).turned(roll=90).moved(0.05, y, z)
        for y, z in ((0.45, 0.66), (1.15, 0.68), (1.45, 0.3))
    )
    return (
        half
        + teeth
        + join_meshes(
            build_ball(0.14, p.LEMON, 5, 2).moved(*at)
            for at in ((0.62, 0.5, 0.4), (0.55, 1.15, 0.42), (0.8, 0.85, 0))
        )
    )


def _build_pumpkin() -> Mesh:
    return build_ball(0.4, p.FLAME, 5, 3).moved(0.2, 0.35).around(5) + build_cone(0.12, 0.4, p.LEAF, 4).moved(
        y=0.6
    )


def _build_border() -> Mesh:
    urn = build_lathe([(0.3, 0), (0.15, 0.2), (0.45, 0.6), (0.5, 0.7)], p.SILVER, 6)
    urn += join_meshes(
        build_ball(0.22, color, 5, 3).moved(x, 0.8)
        for x, color in ((-0.25, p.PINK), (0, p.LEMON), (0.25, p.ORCHID))
    )
    return join_meshes(
        (urn if n % 2 else props.build_bush(n + 6).painted(p.FERN).scaled(1.1)).moved(n * 2.3)
        for n in range(-5, 6)
    )


def generate_models() -> Iterator[ModelFile]:
    post = build_box(0.66, 1, 0.66, p.MIST) + build_ball(0.26, p.GOLD, 6, 4).moved(y=1.2)
    door = join_meshes(
        build_box(0.26, 1 + 0.12 * n, 0.16, p.RED).moved(0.18 + 0.3 * n, 0.1) for n in range(3)
    )
    leaf = extrude_outline([(0, 0), (0.5, 0.45), (1.1, 0.3), (0.6, 0)], 0.08, p.LIME).moved(0.1, 0.1, 0.2)
    arrow = [(0.75, 0), (0, 0.7), (0, 0.28), (-0.7, 0.28), (-0.7, -0.28), (0, -0.28), (0, -0.7)]
    parts = {
        **{f"hedge-{seed}": _build_hedge(seed) for seed in range(3)},
        "posts": post.moved(1.1).paired().turned(90),
        "door": door + join_meshes(build_box(0.9, 0.12, 0.22, p.GOLD).moved(0.45, y) for y in (0.3, 0.8)),
        "road": build_box(9, 0.03, 1.7, p.TAN).moved(4.4),
        "arrow": extrude_outline(arrow, 0.2, p.BLUE).turned(pitch=-90),
        "gravel": build_box(1, 0.03, 1, p.TAN),
        "ring": build_torus(0.62, 0.07, p.BLUE, 12, 3).glowing(),
        "dot": build_disc(0.2, p.RED, 8).glowing(),
        "stalk": build_tube([(0, 0, 0), (0.15, 0.5, 0), (0, 1.15, 0.1)], [0.3, 0.2, 0.24], p.LIME)
        + leaf.paired(),
        "jaw": _build_jaw(),
        "wing": (build_decal([(0, 0), (0.35, 0.3), (0.4, 0), (0.25, -0.25)], p.LEMON)).glowing(),
        "pumpkins": _build_pumpkin().moved(0.3, 0, 0.2) + _build_pumpkin().scaled(0.7).moved(1.4, 0, -0.1),
        "pebbles": join_meshes(
            build_disc(0.07, p.WOOD, 5).moved(x, 0.07, z)
            for x, z in ((-0.4, 0.3), (-0.2, 0.42), (0.45, -0.2))
        ),
        "border": _build_border(),
        "set": build_meadow(30, 20, p.PINE, 7)
        .moved(y=-0.06)
        .without(lambda x, y, z: (y > 0.01) & (abs(x) < 8) & (abs(z) < 4.6)),
    }
    yield "trials/escape", parts
