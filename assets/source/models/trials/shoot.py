"""Shoot!: a fairground, painted plates and a pudding."""

from collections.abc import Iterator

import numpy as np

from orbkeeper.graphics import palette as p
from orbkeeper.graphics.palette import Color
from source.models.mesh import Mesh, join_meshes
from source.models.props import build_cloud
from source.models.sets import build_meadow, build_ridge, build_treeline
from source.models.shapes import (
    ModelFile,
    build_ball,
    build_box,
    build_decal,
    build_ground,
    build_lathe,
    build_rod,
    build_torus,
    build_tube,
    extrude_outline,
)


def _build_tent(color: Color) -> Mesh:
    canvas = build_lathe([(2.2, 0), (2, 2), (2.5, 1.9), (0.9, 3.1), (0, 4.4)], color, 12).turned(15)
    canvas = canvas.painted(p.TAN, lambda x, y, z: np.floor(np.arctan2(x, z) * 6 / np.pi) % 2 == 0)
    door = build_decal([(-0.7, 0), (0.7, 0), (0, 1.7)], p.BARK).moved(z=2.25)
    flag = build_rod((0, 4.2, 0), (0, 5.2, 0), 0.05, p.BARK, 3) + build_decal(
        [(0, 4.7), (0.9, 4.95), (0, 5.2)], p.GOLD
    )
    return canvas + door + flag


def _build_bunting() -> Mesh:
    sag = [(x, 2.3 + x * x / 28, 0.0) for x in np.linspace(-6, 6, 15)]
    flags = join_meshes(
        build_decal([(-0.25, 0), (0.25, 0), (0, -0.55)], (p.RED, p.TAN, p.BLUE)[n % 3]).moved(*at)
        for n, at in enumerate(sag[1:-1])
    )
    return (
        build_tube(sag, 0.03, p.BARK, 3) + flags + build_rod((6, 0, 0), (6, 3.8, 0), 0.09, p.UMBER).paired()
    )


def _build_clouds() -> Mesh:
    """Long and flat, and lit from below."""
    streak = build_cloud().scaled(2.8, 1.1, 0.1)
    lit = streak.painted(p.VIOLET) + streak.painted(p.ROSE).moved(-0.4, -0.25, -0.5)
    return join_meshes(lit.moved(x, y) for x, y in ((-18, 15), (17, 16.5), (3, 13.5))).glowing()


def _build_set() -> Mesh:
    tents = [(p.WINE, -10.5, -13), (p.NAVY, 11, -14), (p.PLUM, -4, -24), (p.WINE, 5.5, -27)]
    return (
        build_meadow(30, 14, p.PINE, 3).moved(z=-4)
        + build_ground(60, 24, p.PINE, 8, 0.04).moved(0, -0.05, -22)
        + join_meshes(_build_tent(color).moved(x, 0, z) for color, x, z in tents)
        + _build_bunting().moved(z=-9)
        + build_treeline(26, 2).without(lambda x, y, z: y < 0.3).scaled(1.9, 1.2, 1).moved(z=-31)
        + build_ridge(110, 7, p.VIOLET, p.PLUM, 1).moved(z=-45)
    )


def generate_models() -> Iterator[ModelFile]:
    rings = [(0.6, -0.2), (1, 0.05), (0.78, 0.08), (0.52, 0.1), (0.27, 0.12), (0, 0.14)]
    plate = build_lathe(rings, [p.SILVER, p.WHITE, p.RED, p.WHITE, p.RED], 12).turned(pitch=90).glowing()
    sights = build_torus(0.75, 0.08, p.ICE, 12) + build_box(0.14, 0.1, 0.6, p.ICE).moved(z=0.8).around(4)
    fork = build_tube([(0, 0.2, 0), (0.2, 0.4, 0), (0.22, 0.7, 0)], 0.06, p.TAN, 4).paired()
    band = build_tube([(-0.22, 0.65, 0), (0, 0.5, 0.15), (0.22, 0.65, 0)], 0.03, p.RED, 3)
    jelly = [(0.72, 0), (0.66, 0.3), (0.5, 0.34), (0.44, 0.62), (0.3, 0.66), (0, 0.82)]
    drips = join_meshes(
        build_rod((x, 0.05, 0.5), (x, -length, 0.5), 0.11, p.PINK, 5, 0.6)
        for x, length in ((-0.45, 0.5), (0, 0.2), (0.45, 0.36))
    )
    yield (
        "trials/shoot",
        {
            "plate": plate,
            "shard": extrude_outline([(0, 0), (0.9, -0.4), (1, 0.1), (0.8, 0.5)], 0.1, p.WHITE),
            "sights": sights.turned(pitch=90).glowing(),
            "sling": build_rod((0, -0.15, 0), (0, 0.25, 0), 0.07, p.TAN) + fork + band,
            "pudding": build_lathe(jelly, [p.PINK] * 3 + [p.WHITE] * 2, 9)
            + build_ball(0.16, p.RED, 6, 4).moved(y=0.92),
            "drips": drips,
            "clouds": _build_clouds(),
            "set": _build_set(),
        },
    )
