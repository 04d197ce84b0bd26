"""March!: a suit of armour in pieces, the row of arrows, and the top of the castle wall."""

from collections.abc import Iterator

from orbkeeper.graphics import palette as p
from source.models import props
from source.models.mesh import Mesh, join_meshes
from source.models.sets import build_ridge, build_stone_floor
from source.models.shapes import (
    ModelFile,
    build_ball,
    build_box,
    build_cone,
    build_cylinder,
    build_decal,
    build_lathe,
    build_rod,
    build_star_outline,
    build_torus,
    build_tube,
    extrude_outline,
)


def _build_helmet() -> Mesh:
    shell = build_lathe([(0.4, 0), (0.46, 0.12), (0.46, 0.55), (0.26, 0.78)], p.SILVER)
    slit = build_decal([(-0.32, 0.3), (0.32, 0.3), (0.32, 0.52), (-0.32, 0.52)], p.INK).moved(z=0.44)
    eye = (
        build_decal([(0.08, 0.34), (0.22, 0.34), (0.22, 0.48), (0.08, 0.44)], p.LEMON).moved(z=0.46).glowing()
    )
    return (
        shell
        + slit
        + eye.paired()
        + build_cone(0.3, 0.3, p.MIST, 4)
        .turned(45, 0)
        .turned(pitch=90)
        .scaled(1.2, 0.5, 1)
        .moved(0, 0.16, 0.38)
    )


def _build_cuirass() -> Mesh:
    chest = build_lathe(
        [(0.5, -0.1), (0.36, 0.2), (0.38, 0.3), (0.56, 0.7), (0.42, 1.05)],
        [p.MIST, p.GOLD, p.SILVER, p.SILVER],
    ).scaled(1, 1, 0.8)
    badge = build_decal([(-0.22, 0.92), (-0.22, 0.58), (0, 0.38), (0.22, 0.58), (0.22, 0.92)], p.RED).moved(
        z=0.44
    )
    return chest + badge + build_ball(0.27, p.MIST, 6, 3).moved(0.6, 0.92).paired()


def _build_set() -> Mesh:
    parapet = build_box(26, 1.2, 0.7, p.STONE) + join_meshes(
        build_box(1.1, 0.7, 0.7, p.STONE).moved(x * 2, 1.2) for x in range(-6, 7)
    )
    turret = (
        build_cylinder(1.3, 3, p.STONE)
        + build_cylinder(1.55, 0.7, p.STONE).moved(y=3)
        + build_rod((0, 3, 0), (0, 5.8, 0), 0.06, p.UMBER, 4)
    )
    turret += build_decal(props.build_arch_outline(0.5, 1), p.GOLD).glowing().moved(0, 1.6, 1.22)
    carpet = build_box(3, 0.03, 14, p.WINE) + build_box(0.15, 0.04, 14, p.FLAME).moved(1.35).paired()
    sun = build_cylinder(4, 0.1, p.LEMON, 16).turned(pitch=90).glowing().moved(7, 1.5, -46)
    clouds = join_meshes(
        props.build_cloud().painted(p.PEACH).glowing().scaled(2, 0.8, 1).moved(x, y, -30)
        for x, y in ((-15, 5), (-1, 6.8), (14, 6))
    )
    far = build_ridge(70, 4.5, p.VIOLET, p.PLUM, 5).moved(0, -2.6, -38) + sun + clouds
    return (
        build_stone_floor(26, 14, p.SLATE, seed=3).moved(z=0.5)
        + carpet.moved(z=1)
        + (parapet + turret.moved(8.2).paired()).moved(z=-6)
        + far
    )


def generate_models() -> Iterator[ModelFile]:
    arrow = [
        (0.42, 0),
        (0.02, 0.36),
        (0.02, 0.14),
        (-0.38, 0.14),
        (-0.38, -0.14),
        (0.02, -0.14),
        (0.02, -0.36),
    ]
    key = [
        (x * a, y * b)
        for a, b, flip in ((1, 1, 1), (-1, 1, -1), (-1, -1, 1), (1, -1, -1))
        for x, y in ((0.58, 0.38), (0.48, 0.48))[::flip]
    ]
    star = build_decal(build_star_outline(0.4, 0.18), p.FLAME).turned(pitch=-90)
    leg = build_lathe([(0.16, -0.8), (0.21, -0.42), (0.17, -0.34), (0.22, 0)], [p.SILVER, p.GOLD, p.MIST], 6)
    parts = {
        "helmet": _build_helmet(),
        "plume": build_tube(
            [(0, 0, 0), (0, 0.3, 0), (0.16, 0.52, -0.1), (0.45, 0.42, -0.2)],
            [0.06, 0.17, 0.2, 0.03],
            p.RED,
            5,
        ),
        "cuirass": _build_cuirass(),
        "arm": build_cylinder(0.14, 0.6, p.SILVER, 5).moved(y=-0.6)
        + build_ball(0.2, p.MIST, 5, 3).moved(y=-0.7),
        "leg": leg + build_box(0.42, 0.26, 0.68, p.SILVER, 0.75).moved(0, -1, 0.14),
        "pan": build_lathe([(0.76, 0), (0.7, 0.07), (0.67, 0.5)], [p.SILVER, p.STONE], 10)
        + build_box(0.6, 0.12, 0.16, p.WOOD).moved(0.98, 0.14),
        "medal": props.build_pillow(build_star_outline(0.3, 0.15), 0.15, p.GOLD).glowing(),
        "drum": build_lathe(
            [(0.42, 0), (0.42, 0.08), (0.42, 0.36), (0.42, 0.44)], [p.GOLD, p.BLUE, p.WHITE]
        ).turned(pitch=15),
        "stick": build_rod((0, 0, 0), (0, 0.5, 0), 0.04, p.TAN, 4)
        + build_ball(0.11, p.WHITE, 5, 3).moved(y=0.52),
        "flag": extrude_outline([(0, 0.55), (0, -0.25), (1.5, 0.15)], 0.04, p.RED),
        "key": extrude_outline(key, 0.1, p.WHITE).glowing(),
        "arrow": build_decal(arrow, p.BLUE).glowing(),
        "ball": build_ball(0.32, p.GOLD).painted(p.LEMON, lambda x, y, z: y > 0).glowing(),
        "dust": build_torus(0.5, 0.06, p.SAND, 10, 3).glowing(),
        "stars": join_meshes(star.moved(z=1.5 * n) for n in range(-2, 6)),
        "set": _build_set(),
    }
    yield "trials/march", parts
