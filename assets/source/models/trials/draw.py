"""Draw!: a dusty street, the signal, and what the wizard draws instead of his wand."""

from collections.abc import Iterator

from orbkeeper.graphics import palette as p
from orbkeeper.graphics.palette import Color
from source.models import props
from source.models.faces import build_oval
from source.models.mesh import Mesh, join_meshes
from source.models.sets import build_ridge
from source.models.shapes import (
    ModelFile,
    build_ball,
    build_box,
    build_cylinder,
    build_decal,
    build_ground,
    build_rock,
    build_rod,
    build_star_outline,
    build_torus,
    build_tube,
    extrude_outline,
)


def _build_flash() -> Mesh:
    mark = build_decal([(-0.14, 0.46), (0.14, 0.46), (0.07, -0.14), (-0.07, -0.14)], p.INK)
    mark += build_oval(0.2, 0.2, p.INK).moved(y=-0.34)
    spikes = extrude_outline(build_star_outline(1, 0.66, 10), 0.06, p.RED)
    return (
        spikes + build_decal(build_star_outline(0.8, 0.54, 10), p.LEMON).moved(z=0.05) + mark.moved(z=0.07)
    ).glowing()


def _build_jokes() -> dict[str, Mesh]:
    fins = extrude_outline([(0, 0.4), (-0.35, -0.05), (0, 0.06), (0.35, -0.05)], 0.08, p.BLUE)
    eye = (build_oval(0.22, 0.22, p.WHITE) + build_oval(0.1, 0.1, p.INK).moved(z=0.02)).moved(
        0.05, 1.08, 0.21
    )
    curve = [
        (-0.2, 0, 0),
        (0.1, 0.25, 0),
        (0.22, 0.65, 0),
        (0.08, 1.05, 0),
        (-0.15, 1.25, 0),
        (-0.25, 1.35, 0),
    ]
    petals = build_ball(0.2, p.PINK, 5, 3).moved(z=0.3).around(5) + build_ball(0.19, p.GOLD, 6, 3).moved(
        y=0.1
    )
    leaf = extrude_outline([(0, 0.2), (0.3, 0.25), (0.42, 0.52), (0.14, 0.45)], 0.05, p.LEAF)
    return {
        "fish": build_ball(0.55, p.SKY).scaled(0.7, 1, 0.4).moved(y=0.85) + fins + eye,
        "banana": build_tube(curve, [0.04, 0.18, 0.22, 0.17, 0.06, 0.06], [p.GOLD] * 4 + [p.UMBER]),
        "flower": build_rod((0, -0.05, 0), (0, 0.9, 0), 0.05, p.LEAF)
        + leaf
        + petals.turned(pitch=90).moved(y=0.95),
    }


def _build_house(color: Color, height: float) -> Mesh:
    boards = join_meshes(
        build_box(4.5, 0.05, 0.04, p.UMBER).moved(0, y * 0.6, 1.5) for y in range(1, int(height / 0.6))
    )
    window = build_box(0.9, 1.1, 0.1, p.SAND) + build_box(0.66, 0.86, 0.1, p.NAVY).moved(0, 0.12, 0.03)
    porch = build_box(5, 0.14, 1.6, p.UMBER).turned(pitch=14).moved(0, 2.4, 2.2)
    posts = build_box(0.16, 2.3, 0.16, p.TAN).moved(2.2, 0, 2.8)
    front = build_box(2.4, 0.8, 0.3, color).moved(0, height, 1.35) + build_box(4.9, 0.2, 3.3, p.UMBER).moved(
        y=height
    )
    door = build_box(1.1, 1.9, 0.1, p.BARK).moved(z=1.55)
    return (
        build_box(4.5, height, 3, color)
        + boards
        + porch
        + front
        + door
        + (posts + window.moved(1.2, 3, 1.55)).paired()
    )


def _build_cactus() -> Mesh:
    arm = build_tube([(0, 1, 0), (0.65, 1.1, 0), (0.72, 1.9, 0)], 0.2, p.LEAF)
    trunk = build_tube([(0, 0, 0), (0, 2.3, 0), (0, 2.55, 0)], [0.3, 0.3, 0.14], p.LEAF)
    return trunk + arm + arm.mirrored().moved(y=-0.35)


def _build_set() -> Mesh:
    houses = [(p.WOOD, 4.8, -11, -9, 35), (p.ROSE, 4.3, -9.5, -18, 35), (p.STONE, 4.8, 11, -9, -35)]
    houses += [(p.WOOD, 4.3, 9.5, -18, -35)]
    mesas = join_meshes(
        (build_cylinder(r * 1.6, h / 2, p.WOOD, 7, 0.62) + build_cylinder(r, h, p.ROSE, 7, 0.85)).moved(
            x, 0, -42
        )
        for x, r, h in ((-8, 2.6, 7), (9, 3.4, 5))
    )
    stones = join_meshes(
        build_rock(0.16, p.WOOD, n).moved(n * 7.3 % 18 - 9, 0, n * 3.7 % 13 - 10) for n in range(12)
    )
    return (
        build_ground(90, 60, p.TAN, 5, 0.1).moved(z=-22)
        + join_meshes(
            _build_house(color, height).turned(yaw).moved(x, 0, z) for color, height, x, z, yaw in houses
        )
        + join_meshes(_build_cactus().moved(x, 0, z) for x, z in ((-3.6, -14), (4.2, -22)))
        + props.build_barrel().moved(8, 0, -4)
        + mesas
        + stones
        + build_ridge(120, 4, p.PEACH, p.ROSE).moved(z=-52)
    )


def generate_models() -> Iterator[ModelFile]:
    tip = props.build_pillow(build_star_outline(0.3, 0.14), 0.2, p.LEMON).glowing().moved(y=1.15)
    twigs = join_meshes(
        build_torus(0.5, 0.03, p.WOOD, 7, 3).turned(n * 70, n * 50 + 30, n * 25) for n in range(6)
    )
    sun = (build_cylinder(0.8, 0.01, p.ICE, 16) + build_cylinder(0.6, 0.05, p.WHITE, 16)).turned(pitch=90)
    yield (
        "trials/draw",
        {
            "wand": build_rod((0, -0.1, 0), (0, 1, 0), 0.07, p.PLUM) + tip,
            "flash": _build_flash(),
            "bubble": build_cylinder(1, 0.06, p.WHITE, 18).turned(pitch=90).glowing(),
            **_build_jokes(),
            "tumbleweed": twigs,
            "sun": sun.glowing(),
            "set": _build_set(),
        },
    )
