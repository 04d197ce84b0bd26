"""Home: a castle and its town on a hill above the clouds. The gate is at y = 0, and faces +z."""

from collections.abc import Iterator
from math import cos, sin

from orbkeeper.graphics import palette as p
from orbkeeper.graphics.palette import Color
from source.models.home.kit import build_block, build_cloud, build_pane, cull_hidden_faces
from source.models.mesh import Mesh, join_meshes
from source.models.shapes import ModelFile, build_decal, build_lathe, extrude_outline

# Each one's x, z, radius and height.
_TOWERS = [
    (0, -1, 1.1, 8),
    (-2.2, 0, 0.8, 5.6),
    (2.2, -0.4, 0.8, 6.4),
    (-4.4, 2, 0.8, 2.8),
    (4.4, 2, 0.8, 2.8),
]


def _build_tower(radius: float, height: float) -> Mesh:
    profile = [(radius, -1), (radius, height), (radius * 1.4, height), (0, height + radius * 3)]
    window = build_pane(0.45, 0.9, p.GOLD).glowing().moved(0, height - 1.4, radius * 0.9)
    return build_lathe(profile, [p.WHITE, p.BLUE, p.BLUE], 6, False) + window


def _build_house(roof: Color) -> Mesh:
    top = extrude_outline([(-0.95, 1), (0.95, 1), (0, 1.9)], 1.5, roof)
    return (
        build_block(1.5, 2, 1.3, p.SAND).moved(y=-1)
        + top
        + build_pane(0.4, 0.6, p.GOLD).glowing().moved(0, 0.2, 0.67)
    )


def _build_kingdom() -> Mesh:
    hill = build_lathe(
        [(9.5, -5), (9, -2.4), (8.6, -1.9), (5.6, 0), (0, 0.4)], [p.STONE, p.LEAF, p.LEAF, p.LEAF], 10, False
    )
    keep = build_block(4.2, 4, 2.6, p.WHITE) + build_lathe([(3.1, 4), (0, 5.8)], p.BLUE, 4, False).scaled(
        1, 1, 0.7
    )
    wall = build_block(8.4, 2.8, 0.6, p.SAND).moved(0, -1, 2.6) + build_pane(1.3, 1.6, p.UMBER).moved(
        0, -0.1, 2.93
    )
    keep += join_meshes(build_pane(0.5, 1.1, p.BLUE).moved(x, 2.6, 1.33) for x in (-1, 0, 1))
    wall += join_meshes(build_pane(0.6, 1.2, p.RED).turned(roll=180).moved(x, 1.6, 2.93) for x in (-2, 2))
    merlons = join_meshes(build_pane(0.5, 0.5, p.SAND).moved(x, 1.8, 2.9) for x in range(-3, 4))
    town = join_meshes(
        _build_house((p.RED, p.FLAME)[n % 2]).turned(turn * 25).moved(7.2 * sin(turn), -1.1, 5.6 * cos(turn))
        for n, turn in enumerate((-1.45, -1, -0.55, 0.45, 0.9, 1.4))
    )
    towers = join_meshes(_build_tower(radius, height).moved(x, 0, z) for x, z, radius, height in _TOWERS)
    return hill.roughened(0.25, 1).scaled(1, 1, 0.8) + keep + wall + merlons + towers + town


def _build_bunting() -> Mesh:
    """Hangs from the origin to (1, 0, 0)."""
    colors = (p.RED, p.LEMON, p.SKY, p.WHITE, p.ORCHID)
    flag = [(-0.045, 0), (0.045, 0), (0, -0.11)]
    return join_meshes(
        build_decal(flag, colors[n % 5]).moved((n + 0.5) / 10, -0.14 * sin((n + 0.5) * 0.314))
        for n in range(10)
    ).glowing()


def generate_models() -> Iterator[ModelFile]:
    collar = build_cloud([(-10, 3, 2.2), (-6, 7, 2.6), (-1, 8.5, 2.2), (4, 8, 2.8), (9, 4, 2.4)]).moved(
        y=-4.8
    )
    yield (
        "home/kingdom",
        {"kingdom": cull_hidden_faces(_build_kingdom()), "clouds": collar, "bunting": _build_bunting()},
    )
