"""Follow!: a conjuror's booth, whose table's top is at y = 0."""

from collections.abc import Iterator

from orbkeeper.graphics import palette as p
from source.models import props
from source.models.mesh import Mesh, join_meshes
from source.models.shapes import (
    ModelFile,
    build_ball,
    build_box,
    build_cylinder,
    build_decal,
    build_lathe,
    build_star_outline,
    build_tube,
)


def _build_hat() -> Mesh:
    profile = [(0, 0.04), (1.08, 0), (1.08, 0.08), (0.74, 0.18), (0.68, 0.45), (0.44, 1.2)]
    crown = build_lathe(profile, [p.PLUM, p.ORCHID, p.VIOLET, p.GOLD, p.ORCHID], 10)
    tip = build_tube(
        [(0, 1.1, 0), (0.04, 1.55, 0), (0.3, 1.92, 0), (0.66, 1.85, 0)], [0.46, 0.3, 0.17, 0], p.ORCHID, 8
    )
    return (
        crown
        + tip
        + build_decal(build_star_outline(0.24, 0.11), p.LEMON)
        .glowing()
        .turned(pitch=-17)
        .moved(0, 0.82, 0.56)
    )


def _build_glove() -> Mesh:
    """It punches to the right."""
    fist = build_ball(0.62, p.RED).scaled(1.15, 0.95, 0.9).moved(0.3) + build_ball(0.28, p.RED, 6, 4).moved(
        0.1, 0.42, 0.38
    )
    return fist + build_cylinder(0.4, 0.35, p.WHITE).turned(roll=90).moved(-0.25)


def _build_set() -> Mesh:
    table = build_box(19, 0.4, 7.2, p.WOOD, bevel=0.1).moved(0, -0.43, 1.2)
    table += build_box(14.4, 0.1, 6.3, p.TAN).moved(0, -0.115, 1.2) + build_box(14.1, 0.1, 6, p.FERN).moved(
        0, -0.1, 1.2
    )
    table += build_box(18, 3, 0.2, p.BARK).moved(0, -3.4, 4.5)
    drapes = join_meshes(
        build_cylinder(0.62, 9, (p.WINE, p.RED)[n % 3 == 0], 5).moved(n * 1.05, -3, -7.4 + n % 2 * 0.15)
        for n in range(-10, 11)
    )
    coin = build_cylinder(0.3, 0.1, p.GOLD, 7)
    coins = join_meshes(
        coin.moved(x + 0.04 * (-1) ** n, 0.11 * n, z)
        for x, z, height in ((4.6, -1.9, 5), (5.3, -1.7, 3), (3.9, -1.8, 1))
        for n in range(height)
    )
    stores = props.build_crate().scaled(2).turned(-15).moved(6.8, -1, -5) + props.build_potion(p.LIME).scaled(
        1.8
    ).moved(6.3, 1, -4.8)
    return table + drapes + coins + stores + build_box(24, 0.1, 7, p.BARK).moved(0, -1.6, -5)


def generate_models() -> Iterator[ModelFile]:
    yield "trials/follow", {"hat": _build_hat(), "glove": _build_glove(), "set": _build_set()}
