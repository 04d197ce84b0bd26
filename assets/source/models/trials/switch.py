"""Switch!: a stretch of mine that repeats, a cart and a powder keg."""

from collections.abc import Iterator

from orbkeeper.graphics import palette as p
from orbkeeper.graphics.palette import Color
from source.models.mesh import Mesh, join_meshes
from source.models.shapes import (
    ModelFile,
    build_ball,
    build_box,
    build_decal,
    build_lathe,
    build_rock,
    build_rod,
    build_torus,
    build_tube,
    extrude_outline,
)


def _build_flat(width: float, depth: float, color: Color) -> Mesh:
    x, y = width / 2, depth / 2
    return build_decal([(-x, -y), (x, -y), (x, y), (-x, y)], color).turned(pitch=-90)


def _build_crystals(color: Color) -> Mesh:
    shard = build_lathe([(0.16, 0), (0.27, 0.9), (0, 1.4)], color, 4)
    return join_meshes(
        shard.scaled(s).turned(20).turned(roll=roll) for s, roll in ((1.2, 5), (0.8, 38), (0.7, -34))
    )


def _build_tunnel() -> Mesh:
    """From z = 0 to -10, with tracks 2.7 apart."""
    sleepers = join_meshes(_build_flat(2, 0.42, p.UMBER).moved(0, 0.06, -0.6 - 1.25 * n) for n in range(8))
    track = (
        _build_flat(2.3, 10, p.NIGHT).moved(0, 0.02, -5)
        + sleepers
        + build_box(0.13, 0.18, 10, p.STONE).moved(0.68, 0, -5).paired()
    )
    rocks = join_meshes(
        build_rock(radius, p.SLATE, n + 5 * (side > 0)).scaled(1, 1.5, 1.3).moved(side * x, y, -1.2 - 2.5 * n)
        for side in (-1, 1)
        for n, (radius, x, y) in enumerate([(2, 7.9, 1), (2.4, 8.8, 2), (1.8, 7.6, 0.5), (2.5, 8.7, 2.4)])
    )
    walls = build_box(1, 10, 10, p.DUSK).moved(9.5, 0, -5).paired()
    post = build_box(0.5, 8, 0.5, p.WOOD).moved(5.2) + build_rod((5.2, 6, 0), (3.4, 8, 0), 0.2, p.WOOD, 4)
    lantern = build_ball(0.24, p.GOLD, 5, 3).glowing().moved(4.7, 3.4, 0.3) + build_box(
        0.7, 0.12, 0.4, p.BARK
    ).moved(4.8, 3.65, 0.3)
    frame = (post + lantern).paired() + build_box(11.5, 0.5, 0.6, p.WOOD).moved(y=8)
    gems = _build_crystals(p.BLUE).moved(4.9, 0, -3) + _build_crystals(p.VIOLET).scaled(1.2).moved(
        -5, 0, -5.5
    )
    floor = _build_flat(20, 10, p.DUSK).moved(z=-5)
    return (
        join_meshes(track.moved(2.7 * n) for n in (-1, 0, 1))
        + frame.moved(z=-9)
        + gems
        + rocks
        + walls
        + floor
    )


def _build_wheel() -> Mesh:
    return build_torus(0.42, 0.11, p.SILVER, 8, 3) + build_box(0.1, 0.08, 0.8, p.GOLD).around(3)


def _build_cart() -> Mesh:
    tub = build_box(1.3, 0.85, 1.5, p.BLUE, 1.25).moved(y=0.3) + _build_flat(1.45, 1.7, p.INK).moved(y=1.17)
    rim = build_box(0.16, 0.16, 2, p.MIST).moved(0.8, 1.1).paired()
    rim += join_meshes(build_box(1.7, 0.16, 0.16, p.MIST).moved(0, 1.1, z) for z in (-0.93, 0.93))
    rivets = join_meshes(
        build_ball(0.07, p.SILVER, 4, 2).moved(0.5, y, z) for y, z in ((0.5, 0.8), (0.9, 0.88))
    ).paired()
    wheels = join_meshes(
        _build_wheel().scaled(0.62, 1.2).turned(roll=90).moved(0.74, 0.3, z) for z in (-0.55, 0.55)
    )
    return tub + rim + rivets.around(2) + wheels.paired()


def _build_keg() -> Mesh:
    profile = [(0.68, 0), (0.8, 0.22), (0.86, 0.42), (0.88, 1.25), (0.8, 1.45), (0.68, 1.65)]
    staves = build_lathe(profile, [p.FLAME, p.LEMON, p.FLAME, p.LEMON, p.FLAME], 8)
    return staves + build_tube([(0, 1.6, 0), (0.05, 1.95, 0), (0.3, 2.1, 0)], 0.06, p.WHITE, 3)


def _build_finish() -> Mesh:
    squares = join_meshes(
        _build_flat(0.8, 0.8, (p.WHITE, p.INK)[(n + row) % 2]).moved(0.8 * n - 4.4, 0.22, -0.8 * row)
        for n in range(12)
        for row in range(2)
    )
    flag = (
        squares.without(lambda x, y, z: x < 2.4)
        .moved(-3.6, -0.22)
        .turned(pitch=90)
        .scaled(0.6)
        .moved(3.9, 3.6)
    )
    return (squares + flag.paired()).glowing() + build_rod(
        (4.65, 0, 0), (4.65, 4.5, 0), 0.09, p.SAND
    ).paired()


def generate_models() -> Iterator[ModelFile]:
    chevron = build_decal(
        [(0, -0.4), (0.6, 0.1), (0.6, 0.45), (0, -0.05), (-0.6, 0.45), (-0.6, 0.1)], p.FLAME
    )
    arrow = [(-0.35, -0.14), (0, -0.14), (0, -0.38), (0.45, 0), (0, 0.38), (0, 0.14), (-0.35, 0.14)]
    yield (
        "trials/switch",
        {
            "tunnel": _build_tunnel(),
            "cart": _build_cart(),
            "wheel": _build_wheel().scaled(1.6).painted(p.GOLD),
            "keg": _build_keg(),
            "warning": chevron.turned(pitch=-90).glowing(),
            "way": extrude_outline(arrow, 0.12, p.ICE).glowing(),
            "gem": build_lathe([(0, -0.3), (0.28, 0.05), (0.16, 0.2)], p.SKY, 5),
            "finish": _build_finish(),
        },
    )
