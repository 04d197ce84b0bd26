"""Match!: a fortune teller's attic, her cards, and the pictures that the shared props lack."""

from collections.abc import Iterator

from orbkeeper.graphics import palette as p
from orbkeeper.graphics.palette import Color
from source.models import props
from source.models.faces import build_oval
from source.models.mesh import Mesh, join_meshes
from source.models.sets import build_plank_floor
from source.models.shapes import (
    ModelFile,
    Outline,
    build_ball,
    build_box,
    build_decal,
    build_disc,
    build_lathe,
    build_rod,
    build_star_outline,
    build_torus,
    extrude_outline,
)


def _build_rounded_outline(x: float, y: float) -> Outline:
    half = [(x - 0.12, -y), (x, 0.12 - y), (x, y - 0.12), (x - 0.12, y)]
    return [*half, *((-u, -v) for u, v in half)]


def _build_card() -> Mesh:
    def panel(inset: float, color: Color, z: float) -> Mesh:
        return build_decal(_build_rounded_outline(0.9 - inset, 1.25 - inset), color).moved(z=z)

    eye = build_decal([(-0.55, 0), (-0.2, 0.28), (0.2, 0.28), (0.55, 0), (0.2, -0.28), (-0.2, -0.28)], p.SKY)
    eye += build_oval(0.36, 0.36, p.NAVY).moved(z=0.015)
    stars = join_meshes(build_decal(build_star_outline(0.2, 0.07, 4), p.SKY).moved(y=y) for y in (-0.7, 0.7))
    back = panel(0.1, p.BLUE, 0.045) + (eye + stars).moved(z=0.06)
    front = panel(0.08, p.SAND, 0.045) + panel(0.14, p.WHITE, 0.06)
    return (
        extrude_outline(_build_rounded_outline(0.9, 1.25), 0.06, p.WHITE) + front.glowing() + back.turned(180)
    )


def _build_pictures() -> dict[str, Mesh]:
    bit = build_box(0.24, 0.1, 0.1, p.BLUE)
    key = build_torus(0.22, 0.09, p.BLUE, 8).turned(pitch=90).moved(y=0.36) + build_box(
        0.14, 0.8, 0.14, p.BLUE
    ).moved(y=-0.65)
    cap = build_lathe([(0.52, 0), (0.44, 0.3), (0, 0.5)], p.WOOD) + build_lathe(
        [(0.24, -0.5), (0.16, 0)], p.SAND, 6
    )
    spots = join_meshes(
        build_oval(0.15, 0.13, p.WHITE).moved(x, y, 0.5) for x, y in ((-0.25, 0.13), (0, 0.28), (0.22, 0.12))
    )
    points = [(-0.5, 0.2), (0.5, 0.2), (0.66, 0.75), (0.22, 0.5), (0, 0.95), (-0.22, 0.5), (-0.66, 0.75)]
    bells = join_meshes(build_ball(0.1, p.GOLD, 5, 3).moved(x, y) for x, y in points[2::2])
    return {
        "key": key + bit.moved(0.18, -0.6) + bit.moved(0.18, -0.38),
        "toadstool": cap + spots,
        "jester": extrude_outline(points, 0.08, p.RED) + bells,
    }


def _build_set() -> Mesh:
    boards = join_meshes(
        build_box(1.25, 12, 0.1, (p.PLUM, p.DUSK)[n % 2]).moved(n * 1.25) for n in range(-9, 10)
    )
    rafter = build_rod((11, 6.2, 0.4), (2, 11, 0.4), 0.4, p.UMBER, 4)
    shelf = build_box(3, 0.2, 1, p.WOOD).moved(8.2, 4.65, 0.5) + props.build_potion(p.SKY).scaled(1.5).moved(
        8.7, 4.85, 0.6
    )
    charms = join_meshes(
        build_rod((x, 11, 1), (x, y, 1), 0.02, p.STONE, 3)
        + build_decal(build_star_outline(0.3, 0.14), p.TAN).moved(x, y, 1.05)
        for x, y in ((-5.6, 7.2), (-3.9, 8.2), (3.7, 8.3), (5.5, 7.4))
    )
    wall = boards + (rafter + shelf).paired() + charms + build_box(24, 0.5, 0.3, p.UMBER)
    rug = (
        (build_disc(4.6, p.TAN, 16) + build_disc(4.3, p.WINE, 16).moved(y=0.02))
        .scaled(1, 1, 0.5)
        .moved(0, 0.02, -1.2)
    )
    return build_plank_floor(24, 8) + rug + wall.moved(z=-4)


def generate_models() -> Iterator[ModelFile]:
    yield "trials/match", {"card": _build_card(), **_build_pictures(), "set": _build_set()}
