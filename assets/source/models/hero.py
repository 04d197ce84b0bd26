"""The sky-thief. Each part has its origin at the joint that it turns on."""

from collections.abc import Iterator

from orbkeeper.graphics import palette as p
from source.models.faces import build_head, build_oval
from source.models.mesh import Mesh, join_meshes
from source.models.shapes import (
    ModelFile,
    build_ball,
    build_box,
    build_cylinder,
    build_disc,
    build_lathe,
    build_rod,
    extrude_outline,
)


def _build_head() -> Mesh:
    hair = build_box(1.06, 0.4, 0.92, p.WOOD, 0.92, 0.14).moved(0, 0.6, -0.02) + build_box(
        1.04, 0.56, 0.5, p.WOOD, bevel=0.13
    ).moved(0, 0.2, -0.25)
    fringe = extrude_outline(
        [
            (-0.46, 0.7),
            (-0.47, 0.42),
            (-0.33, 0.6),
            (-0.12, 0.53),
            (-0.06, 0.61),
            (0.14, 0.55),
            (0.3, 0.61),
            (0.47, 0.44),
            (0.46, 0.7),
        ],
        0.14,
        p.WOOD,
    )
    tufts = join_meshes(
        build_rod((x, 0.88, z), (x + dx, top, z + dz), 0.18, p.WOOD, 4, 0)
        for x, z, dx, dz, top in [
            (0.05, 0.1, 0.2, 0.05, 1.26),
            (-0.15, -0.05, -0.1, -0.1, 1.2),
            (-0.3, -0.2, -0.36, -0.2, 1.02),
            (0.28, -0.18, 0.3, -0.16, 1.08),
        ]
    )
    lens = (build_cylinder(0.18, 0.14, p.GOLD) + build_disc(0.12, p.SKY, 8).glowing().moved(y=0.15)).turned(
        pitch=90
    )
    glint = build_oval(0.08, 0.08, p.WHITE).glowing().moved(-0.035, 0.035, 0.165)
    goggles = join_meshes((lens + glint).turned(pitch=-14).moved(x, 0.79, 0.39) for x in (-0.19, 0.19))
    strap = build_box(1.1, 0.14, 0.96, p.UMBER, bevel=0.06).moved(0, 0.7, -0.02)
    ears = build_box(0.1, 0.18, 0.14, p.PEACH).moved(0.5, 0.24, 0.05).paired()
    nose = build_box(0.09, 0.07, 0.08, p.PEACH).moved(0, 0.25, 0.42)
    return build_head() + hair + fringe.moved(z=0.37) + tufts + goggles + strap + ears + nose


def _build_body() -> Mesh:
    jacket = build_box(0.66, 0.46, 0.48, p.BLUE, 0.88, 0.07).moved(y=0.06) + build_box(
        0.16, 0.34, 0.04, p.WHITE
    ).moved(0, 0.12, 0.225)
    belt = build_box(0.64, 0.11, 0.47, p.UMBER).moved(y=0.0) + build_box(0.16, 0.13, 0.05, p.GOLD).moved(
        0, 0, 0.25
    )
    scarf = build_lathe([(0.3, 0.39), (0.44, 0.47), (0.36, 0.59)], p.RED).scaled(1, 1, 0.9)
    return jacket + belt + scarf


def generate_models() -> Iterator[ModelFile]:
    yield (
        "cast/hero",
        {
            "head": _build_head(),
            "body": _build_body(),
            "arm": build_rod((0, 0.04, 0), (0, -0.36, 0), 0.12, p.BLUE, 6)
            + build_ball(0.125, p.PEACH, 6, 3).moved(y=-0.45),
            "leg": build_box(0.22, 0.3, 0.26, p.TAN, 1.25).moved(y=-0.27)
            + build_box(0.27, 0.22, 0.4, p.UMBER, 0.75).moved(0, -0.46, 0.04),
            "scarf": build_box(0.2, 0.38, 0.09, p.RED, 1.25).turned(pitch=-90).turned(roll=70),
        },
    )
