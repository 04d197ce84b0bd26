"""Freeze!: a dragon on its hoard, an eye in three states, and a crown."""

import random
from collections.abc import Iterator
from math import cos, pi, sin

from orbkeeper.graphics import palette as p
from orbkeeper.graphics.palette import Color
from source.models.mesh import Mesh, join_meshes
from source.models.props import build_banner, build_pillar, build_window
from source.models.sets import build_brick_wall, build_stone_floor
from source.models.shapes import (
    ModelFile,
    build_ball,
    build_box,
    build_cone,
    build_cylinder,
    build_decal,
    build_disc,
    build_lathe,
    build_tube,
    extrude_outline,
)


def _build_almond(top: float, bottom: float, color: Color, width: float = 1.15) -> Mesh:
    """Between two arcs that meet at the corners, and bulge up by so much."""
    upper = [(width * cos(pi * n / 8), top * sin(pi * n / 8)) for n in range(9)]
    lower = [(-width * cos(pi * n / 8), bottom * sin(pi * n / 8)) for n in range(1, 8)]
    return build_decal([*upper, *lower], color).glowing()


def _build_eyes() -> dict[str, Mesh]:
    lid = _build_almond(1.05, -0.85, p.WINE, 1.3) + _build_almond(0.92, -0.6, p.FLAME).moved(z=0.01)
    lash = build_decal([(-0.09, 0), (0.09, 0), (0, -0.36)], p.INK)
    lashes = join_meshes(
        lash.turned(roll=30 * x).moved(x, -0.62 + 0.3 * x * x, 0.03) for x in (-0.7, -0.25, 0.25, 0.7)
    )
    return {
        "shut": lid + _build_almond(-0.45, -0.68, p.INK).moved(z=0.02) + lashes,
        "peeping": lid
        + _build_almond(0.14, -0.8, p.INK, 1.25).moved(z=0.02)
        + _build_almond(0.01, -0.66, p.LEMON).moved(z=0.04),
        "open": _build_almond(1.08, -1, p.INK, 1.3)
        + _build_almond(0.95, -0.88, p.LEMON).moved(z=0.02)
        + _build_almond(0.72, -0.68, p.WHITE, 0.85).moved(z=0.04),
        "pupil": _build_almond(0.7, -0.7, p.INK, 0.22),
    }


def _build_head() -> Mesh:
    """Faces -x. The cheek is flat, for the eye."""
    skull = (
        build_ball(2.1, p.RED, 10, 6).scaled(1.1, 0.95, 1).bent(lambda x, y, z: (x, y, z.clip(None, 1.65)))
    )
    snout = build_box(3.6, 1.3, 2.2, p.RED, 0.9, 0.35).moved(-2.6, -1.05) + build_ball(
        0.55, p.RED, 6, 4
    ).moved(-3.6, 0.2, 0.55)
    nostril = build_ball(0.22, p.BARK, 5, 3).moved(-3.72, 0.22, 0.98)
    teeth = join_meshes(
        build_cone(0.19, 0.5, p.WHITE, 4).turned(roll=180).moved(-3.8 + 0.6 * n, -0.95, 1.05)
        for n in range(4)
    )
    horn = build_tube(
        [(0.7, 1.4, 0), (1.5, 2.3, 0), (2.4, 2.7, 0), (3, 3.4, 0)], [0.5, 0.4, 0.25, 0], p.SAND, 5
    )
    frill = extrude_outline(
        [(1.6, 0.9), (3.3, 1.3), (2.8, 0.5), (3.5, 0), (2.7, -0.3), (3, -1.1), (1.6, -0.8)], 0.2, p.FLAME
    )
    return (
        skull + snout + nostril + teeth + horn.moved(z=0.9) + horn.moved(-0.8, 0.1, -0.8) + frill.moved(z=0.9)
    )


def _build_body() -> Mesh:
    spine = [(2.5, 3.2, -5), (5.5, 3.2, -6.3), (8.5, 2.8, -6.6), (12, 1.6, -6)]
    trunk = build_tube(spine, [1.5, 2.5, 2.8, 1.6], p.RED, 8)
    spikes = join_meshes(
        build_cone(0.5, 1.1, p.FLAME, 4).moved(x, y, -6.4)
        for x, y in ((5.6, 5.4), (6.8, 5.4), (8, 5.3), (9.3, 5))
    )
    wing = extrude_outline(
        [(0, 0), (0.8, 3.6), (5, 2.4), (3.8, 1.6), (4.2, 0.4), (2.6, 0.5), (2, -0.6)], 0.2, p.RED
    )
    ribs = join_meshes(
        build_tube([(0.8, 3.6, 0.2), (x, y, 0.2)], [0.16, 0.06], p.FLAME, 4)
        for x, y in ((0, 0), (2, -0.6), (4.2, 0.4), (5, 2.4))
    )
    claws = join_meshes(
        build_cone(0.2, 0.6, p.SAND, 4)
        .turned(roll=115)
        .moved(1.7, 1.2, -2.5 + 0.35 * n)
        .moved(0.25 * n, -0.1 * n)
        for n in range(3)
    )
    paw = build_tube([(6, 2.4, -4.4), (4.8, 1.3, -3), (2, 1.3, -2.4)], [1, 0.7, 0.55], p.RED) + claws
    tail = build_tube(
        [(0, 1, -7), (-4, 0.6, -5.5), (-6.3, 0.6, -4.6), (-7, 1.6, -4.6)], [0.9, 0.6, 0.4, 0.12], p.RED
    )
    barb = build_cone(0.45, 0.9, p.FLAME, 4).moved(-7, 1.5, -4.6)
    return trunk + spikes + (wing + ribs).scaled(0.8).moved(6, 4.6, -4.2) + paw + tail + barb


def _build_hoard() -> Mesh:
    rng, parts = random.Random(2), []
    for n, (x, z, width, height) in enumerate([(0.6, -5.4, 5, 1.9), (-9.5, -4.5, 2.4, 1.3)]):
        heap = build_lathe(
            [(width, 0), (width * 0.7, height * 0.6), (width * 0.35, height), (0, height)], p.WOOD, 12
        )
        parts.append(heap.roughened(0.14, n).scaled(1, 1, 0.6).moved(x, 0, z))
        for _ in range(round(width * 16)):
            turn, out = rng.uniform(-1.5, 1.5), rng.uniform(0.55, 1)
            coin = (
                build_disc(0.16, rng.choice([p.GOLD] * 6 + [p.SKY, p.ORCHID]), 6).turned(pitch=55).glowing()
            )
            parts.append(
                coin.moved(
                    x + width * out * sin(turn),
                    height * (1 - out) * 1.8 + 0.2,
                    z + 0.6 * width * out * cos(turn) + 0.2,
                )
            )
    return join_meshes(parts)


def _build_set() -> Mesh:
    wall = build_brick_wall(32, 13, p.SLATE, 5) + join_meshes(
        build_pillar(13).moved(x, 0, 0.6) for x in (-12.5, -6, 12.5)
    )
    wall += build_window().scaled(1.7).moved(-9.2, 4.2) + join_meshes(
        build_banner(p.NAVY).scaled(1.3).moved(x, 10.4, 0.2) for x in (-3, 6)
    )
    plinth = build_pillar(1.2, p.STONE) + build_box(1.3, 0.2, 1.2, p.VIOLET, bevel=0.08).moved(y=1.18)
    carpet = build_box(13.6, 0.04, 1.9, p.PLUM).moved(-0.5)
    return (
        plinth.moved(6.4)
        + carpet
        + _build_body()
        + _build_hoard()
        + build_stone_floor(32, 13).moved(z=-3)
        + wall.moved(z=-9)
    )


def generate_models() -> Iterator[ModelFile]:
    point = build_cone(0.17, 0.42, p.GOLD, 4).moved(y=0.28) + build_ball(0.09, p.LEMON, 4, 2).moved(y=0.72)
    jewel = build_ball(0.1, p.SKY, 4, 2).moved(0, 0.17, 0.1)
    crown = build_cylinder(0.5, 0.32, p.GOLD, 10, 1.1) + (point + jewel).moved(z=0.42).around(5)
    zed = [(-0.3, 0.35), (0.3, 0.35), (0.3, 0.2), (-0.06, -0.2), (0.3, -0.2), (0.3, -0.35)]
    alarm = build_box(0.26, 1, 0.2, p.LEMON, 1.9).moved(y=0.5) + build_box(0.34, 0.32, 0.2, p.LEMON)
    shine = build_ball(0.1, p.WHITE, 4, 2).moved(-0.14, 0.18, 0.42)
    yield (
        "trials/freeze",
        {
            **_build_eyes(),
            "head": _build_head(),
            "jaw": build_box(4.4, 0.65, 1.9, p.FLAME, bevel=0.2).moved(-1.9, -0.65),
            "bubble": (build_ball(0.5, p.SKY, 10, 6) + shine).glowing(),
            "z": extrude_outline(
                [*zed, (-0.3, -0.35), (-0.3, -0.2), (0.06, 0.2), (-0.3, 0.2)], 0.1, p.ICE
            ).glowing(),
            "alarm": alarm.glowing(),
            "crown": crown,
            "way": build_decal(
                [(-0.16, 0.16), (0.02, 0.16), (0.2, 0), (0.02, -0.16), (-0.16, -0.16), (0, 0)], p.PINK
            ).glowing(),
            "glare": build_disc(1.3, p.LEMON).glowing(),
            "set": _build_set(),
        },
    )
