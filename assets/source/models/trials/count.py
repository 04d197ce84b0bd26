"""Count!: rooftops, the moon, and numbered tiles."""

from collections.abc import Iterator
from itertools import pairwise

from orbkeeper.graphics import palette as p
from orbkeeper.graphics.palette import Color
from orbkeeper.simulation.camera import unproject_pixel
from source.models import props
from source.models.faces import build_oval
from source.models.mesh import Mesh, join_meshes
from source.models.shapes import (
    ModelFile,
    build_box,
    build_cone,
    build_cylinder,
    build_decal,
    build_disc,
    build_rod,
    build_star_outline,
    extrude_outline,
)

# Pen strokes through a grid 4 wide and 8 high, with each point written as its x and y.
_STROKES = {
    "figure-1": "16 28 20, 10 30",
    "figure-2": "06 07 18 38 47 45 01 00 40",
    "figure-3": "07 18 38 47 45 34 24, 34 43 41 30 10 01",
    "figure-4": "30 38 02 42",
    "figure-5": "48 08 04 15 35 44 41 30 10 01",
    "figure-6": "47 38 18 06 01 10 30 41 43 34 14 03",
    "figure-7": "08 48 10",
    "figure-8": "14 05 07 18 38 47 45 34 14 03 01 10 30 41 43 34",
    "figure-9": "01 10 30 42 47 38 18 07 05 14 34 45",
    "query": "06 07 18 38 47 45 24 23, 21 20",
}


def _build_text(strokes: str) -> Mesh:
    parts = []
    for stroke in strokes.split(","):
        points = [((int(x) - 2) * 0.11, (int(y) - 4) * 0.09, 0.0) for x, y in map(tuple, stroke.split())]
        parts += [build_rod(start, end, 0.08, p.INK, 4) for start, end in pairwise(points)]
        parts += [build_oval(0.12, 0.12, p.INK).moved(*point) for point in points]
    return join_meshes(parts).without(lambda x, y, z: z < -0.001).glowing()


def _build_board(width: float, height: float) -> Mesh:
    front = build_box(width - 0.18, height - 0.18, 0.02, p.SAND).glowing().moved(0, 0.09, 0.11)
    return (build_box(width, height, 0.2, p.WOOD, bevel=0.05) + front).moved(y=-height / 2)


def _build_house(n: int, wall: Color, roof: Color) -> Mesh:
    height = 4.6 + n * 7 % 5 * 0.35
    if n % 3:
        shape = build_box(2.6, height, 2, wall) + extrude_outline(
            [(-1.6, 0), (1.6, 0), (0, 1.5)], 2.3, roof
        ).moved(y=height)
    else:
        shape = build_cylinder(1, height, wall, 6) + build_cone(1.35, 2.4, roof, 6).moved(y=height)
    return shape + build_decal(props.build_arch_outline(0.4, 0.7), p.GOLD).glowing().moved(
        0, height - 1, 1.03
    )


def _build_set() -> Mesh:
    craters = join_meshes(
        build_disc(r, p.MIST, 9).moved(x, 0.1, z)
        for x, z, r in ((-3, -3, 1.5), (3.4, 1, 2), (-2, 3, 1), (2, -4.6, 0.8))
    )
    moon = (build_disc(9.2, p.BLUE, 28).moved(y=-0.1) + build_disc(8, p.SILVER, 28) + craters).turned(
        pitch=90
    )
    stars = join_meshes(
        build_decal(build_star_outline(0.3, 0.09, 4), p.SKY).moved(n * 2.3 - 27, 7 + n * n * 3.7 % 12, -1)
        for n in range(24)
    )
    town = join_meshes(
        _build_house(n, p.SLATE, p.PLUM if n % 2 else p.SLATE).moved(n * 2.9 - 16, -3.6, -12 - n % 2)
        for n in range(12)
    )
    slate = build_decal(
        [(-0.42, 0.75), (-0.42, 0.2), (-0.2, 0.04), (0.2, 0.04), (0.42, 0.2), (0.42, 0.75)], p.RED
    ).turned(pitch=-42)
    roof = join_meshes(
        slate.painted(p.ROSE if (n * 5 + row * 3) % 11 == 0 else p.WINE).moved(
            n * 0.9 + row % 2 * 0.45, 1.3 - row * 0.5, -2 + row * 0.5
        )
        for row in range(5)
        for n in range(-11, 11)
    ).without(lambda x, y, z: z < -2.45)
    roof += build_box(22, 3, 0.1, p.BARK).moved(0, -1.2, -2.6) + build_rod(
        (-11, 1.85, -2.5), (11, 1.85, -2.5), 0.16, p.UMBER
    )
    chimney = build_box(1.3, 3, 1.2, p.STONE).moved(y=-3.25) + build_box(1.6, 0.25, 1.5, p.MIST).moved(
        y=-0.25
    )
    chimneys = chimney.moved(*unproject_pixel(590, 252, -2)) + chimney.moved(-8.6, 3.4, -5)
    return (moon.moved(0, 8) + stars).glowing().moved(z=-40) + town + roof + chimneys


def generate_models() -> Iterator[ModelFile]:
    parts = {
        "tile": _build_board(1.15, 1.25),
        "sign": _build_board(3.8, 1.7),
        "smoke": props.build_cloud().scaled(0.35, 0.6).painted(p.MIST).glowing(),
    }
    yield (
        "trials/count",
        {name: _build_text(strokes) for name, strokes in _STROKES.items()} | parts | {"set": _build_set()},
    )
