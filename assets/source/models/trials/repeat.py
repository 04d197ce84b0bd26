"""Repeat!: a stone circle, and runes about 1 across that take their colour when drawn."""

from collections.abc import Iterator
from math import cos, radians, sin

from orbkeeper.graphics import palette as p
from source.models.faces import build_oval
from source.models.mesh import Mesh, join_meshes
from source.models.sets import build_meadow, build_ridge, build_treeline
from source.models.shapes import (
    ModelFile,
    Outline,
    build_box,
    build_cylinder,
    build_decal,
    build_rock,
    build_star_outline,
    build_torus,
    extrude_outline,
)


def _build_arc(radius: float, start: int, end: int, x: float = 0, y: float = 0) -> Outline:
    angles = [radians(start + (end - start) * n / 7) for n in range(8)]
    return [(x + radius * cos(angle), y + radius * sin(angle)) for angle in angles]


MOON = [*_build_arc(0.52, 55, 305), *_build_arc(0.36, 255, 105, 0.26)]


def _build_runes() -> dict[str, Mesh]:
    outlines = {
        "sun": build_star_outline(0.58, 0.34, 8),
        "moon": MOON,
        "bolt": [
            (0.3, 0.58),
            (-0.12, 0.58),
            (-0.38, -0.1),
            (-0.04, -0.1),
            (-0.2, -0.62),
            (0.4, 0.16),
            (0.08, 0.16),
        ],
        "drop": [(0, 0.6), *_build_arc(0.4, 150, 390, y=-0.15)],
    }
    runes = {name: extrude_outline(outline, 0.1, p.WHITE) for name, outline in outlines.items()}
    return runes | {"ring": build_torus(0.4, 0.13, p.WHITE).scaled(1, 0.5, 1).turned(pitch=90)}


def _build_stone() -> Mesh:
    """Its face is at z = 0.5."""
    outline = [
        (-0.8, 0),
        (0.85, 0),
        (1.08, 1.1),
        (0.92, 2.5),
        (0.55, 3),
        (-0.3, 3.35),
        (-0.9, 2.8),
        (-1.05, 0.8),
    ]
    slab = extrude_outline(outline, 0.7, p.SLATE) + extrude_outline(outline, 1, p.STONE).scaled(0.86, 0.95, 1)
    moss = build_decal([(-0.78, 0), (0.3, 0), (0.1, 0.2), (-0.3, 0.16), (-0.5, 0.42), (-0.82, 0.5)], p.FERN)
    crack = build_decal([(0.82, 1.6), (0.5, 1.5), (0.62, 1.42), (0.84, 1.5)], p.SLATE)
    tuft = join_meshes(
        build_rock(0.26, p.FERN, n).moved(x, y, 0.2) for n, (x, y) in enumerate(((-0.55, 3), (-0.2, 3.2)))
    )
    return slab + (moss + crack).moved(z=0.52) + tuft


def _build_set() -> Mesh:
    arch = build_box(1.1, 3.8, 1, p.STONE, 0.8).moved(1.2).paired() + build_box(4, 0.9, 1.2, p.STONE).moved(
        y=3.8
    )
    arches = join_meshes(
        arch.roughened(0.12, n).turned(-x * 2).moved(x, 0, -7) for n, x in enumerate((-9.3, 9.5))
    )
    stars = join_meshes(
        build_decal(build_star_outline(0.22 + n % 3 * 0.08, 0.08, 4), p.MIST).moved(
            n * 13.7 % 52 - 26, 7 + n * 3.3 % 10
        )
        for n in range(26)
    )
    distance = build_ridge(80, 6, p.SLATE, p.DUSK, 2).moved(z=-30)
    distance += (stars + build_decal(MOON, p.SILVER).scaled(4).moved(-19, 12.5, 0.1)).glowing().moved(z=-40)
    return build_meadow(40, 24, seed=5).moved(z=-4) + arches + build_treeline(40, 4).moved(z=-16) + distance


def generate_models() -> Iterator[ModelFile]:
    stem = [(0, -0.3), (0.11, -0.3), (0.11, 0.22), (0.36, 0.08), (0.36, 0.28), (0.11, 0.5), (0, 0.5)]
    note = extrude_outline(stem, 0.06, p.WHITE) + build_oval(0.42, 0.32, p.WHITE).moved(-0.1, -0.32, 0.04)
    glowing = {
        **_build_runes(),
        "note": note,
        "socket": build_cylinder(0.72, 0.02, p.NIGHT, 10).turned(pitch=90),
        "halo": build_decal(build_star_outline(1.9, 1.35, 12), p.WHITE),
    }
    yield (
        "trials/repeat",
        {name: part.glowing() for name, part in glowing.items()}
        | {"stone": _build_stone(), "set": _build_set()},
    )
