"""Tower Run: the spire's wall in bays, the ledges on it, a gong, and a thundercloud that is a ram."""

import random
from collections.abc import Iterator
from math import cos, radians, sin, tan

from orbkeeper.graphics import palette as p
from orbkeeper.graphics.palette import Color
from source.models import props
from source.models.mesh import Mesh, join_meshes
from source.models.sets import build_brick_wall, build_ridge
from source.models.shapes import (
    ModelFile,
    build_ball,
    build_box,
    build_cone,
    build_cylinder,
    build_decal,
    build_disc,
    build_lathe,
    build_rod,
    build_star_outline,
    build_tube,
    extrude_outline,
)

# The tower's radius. The path runs a unit outside it.
WALL = 12
_BOLT = [(0.1, 0.55), (-0.32, -0.08), (-0.04, -0.08), (-0.16, -0.6), (0.34, 0.12), (0.05, 0.12), (0.36, 0.55)]


def _build_bay(seed: int, dressing: Mesh) -> Mesh:
    """A sixteenth of the way round, about the tower's axis."""
    width = 2 * WALL * tan(radians(11.25))
    band = build_decal(
        [(-width / 2, 0), (width / 2, 0), (width / 2, 0.14), (-width / 2, 0.14)], p.DUSK
    ).moved(z=0.04)
    return (build_brick_wall(width, 7, p.SLATE, seed) + band + dressing).moved(z=WALL)


def _build_crown() -> Mesh:
    """The battlements, and the turret within them."""
    merlon = (
        build_box(1.3, 0.95, 0.5, p.SLATE)
        .moved(1.2, 0, WALL - 0.25)
        .paired()
        .without(lambda x, y, z: y < 0.01)
    )
    parapet = build_box(4.8, 0.4, 0.46, p.SLATE).moved(z=WALL - 0.25)
    profile = [(2.6, 0), (2.6, 3), (3.3, 3), (1.4, 5.2), (0, 9)]
    turret = build_lathe(profile, [p.SLATE, p.WINE, p.WINE, p.WINE], 10)
    light = build_decal(props.build_arch_outline(0.7, 1.3), p.TAN).glowing().moved(0, 1.2, 2.5)
    return (merlon + parapet).around(16) + build_disc(WALL, p.DUSK, 16) + turret + light.around(5)


def _build_ivy() -> Mesh:
    rng = random.Random(3)
    leaf = build_star_outline(0.3, 0.2, 3)
    return join_meshes(
        build_decal(leaf, rng.choice([p.FERN, p.FERN, p.PINE]))
        .turned(roll=n * 47)
        .moved(sin(n * 0.5) * 0.6 + rng.uniform(-0.4, 0.4), 1 + n * 0.22, 0.05 + n % 4 * 0.012)
        for n in range(22)
    )


def _build_stone(color: Color = p.SILVER) -> Mesh:
    """Two long, with its top at the origin."""
    slabs = build_box(1.02, 0.34, 1.6, color).moved(0.52, -0.34, -0.3).paired()
    course = build_box(2.04, 0.3, 1.4, p.STONE).moved(0, -0.64, -0.4)
    corbel = (
        extrude_outline([(0.3, 0), (0.2, -0.4), (-1.1, -1.1), (-1.1, 0)], 0.45, p.STONE)
        .turned(-90)
        .moved(y=-0.64)
    )
    joint = build_box(0.05, 0.35, 1.61, p.MIST).moved(0, -0.34, -0.3)
    return slabs + course + corbel + joint


def _build_planks() -> Mesh:
    boards = join_meshes(
        build_box(0.42, 0.2, 1.2 + n % 2 * 0.25, p.TAN if n % 2 else p.WOOD)
        .turned(n * 5 - 7, 0, n % 3 * 4 - 4)
        .moved(n * 0.5 - 0.75, -0.2)
        for n in range(4)
    )
    return boards + build_rod((-0.95, -0.3, 0.45), (0.95, -0.3, 0.45), 0.07, p.UMBER, 4)


def _build_carpet(end: bool) -> Mesh:
    cloth = build_box(1.02, 0.16, 1.6, p.VIOLET).moved(y=-0.16) + build_box(1.02, 0.18, 0.14, p.GOLD).moved(
        0, -0.17, 0.8
    )
    star = build_decal(build_star_outline(0.42, 0.2, 4), p.GOLD).turned(pitch=-90).moved(y=0.02)
    tassels = join_meshes(build_cone(0.1, 0.4, p.GOLD, 4).moved(0.5, -0.5, z) for z in (-0.7, 0, 0.75))
    return cloth + star + tassels if end else cloth + star


def _build_awning() -> Mesh:
    side = [(-0.25, 0), (-0.25, -0.4), (0, -0.55), (0.25, -0.4), (0.25, 0)]
    return join_meshes(
        extrude_outline(side, 1.6, p.WHITE if n % 2 else p.RED).moved(n * 0.5 - 0.75, 0, -0.2)
        for n in range(4)
    )


def _build_hedgehog() -> Mesh:
    spike = build_cone(0.14, 0.42, p.GOLD, 4).moved(y=0.3)
    spikes = join_meshes(
        spike.turned(pitch=lean).turned(roll=roll)
        for roll in (-95, -60, -25, 10, 40)
        for lean in (-15, 25, 55)[roll % 2 :]
    )
    snout = build_cone(0.24, 0.42, p.PEACH, 6).turned(roll=100).moved(-0.3, -0.1) + build_ball(
        0.08, p.INK, 4, 2
    ).moved(-0.72, -0.17)
    eye = build_ball(0.07, p.INK, 4, 2).moved(-0.4, 0, 0.2)
    return build_ball(0.45, p.FLAME, 7, 4) + spikes + snout + eye


def _build_fleece() -> Mesh:
    lumps = [
        (0, 0, 0, 1.2),
        (0.85, 0.3, 0, 0.85),
        (-1, 0.2, 0.1, 0.9),
        (-0.45, -0.45, 0.6, 0.7),
        (0.5, -0.4, 0.6, 0.7),
        (-0.3, 0.55, 0.55, 0.65),
        (-1.85, 0.5, 0, 0.35),
    ]
    return join_meshes(
        build_ball(r, p.SILVER if y > 0 else p.MIST, 7, 4).turned(x * 40).moved(x, y, z)
        for x, y, z, r in lumps
    )


def _build_head() -> Mesh:
    curl = [
        (
            0.55 + 0.045 * n,
            0.15 + (0.55 - 0.035 * n) * cos(n * 0.75),
            -0.2 - (0.55 - 0.035 * n) * sin(n * 0.75),
        )
        for n in range(10)
    ]
    horn = build_tube(curl, [0.27 - 0.022 * n for n in range(10)], p.GOLD, 5)
    skull = build_box(1.2, 1.2, 1.2, p.ROSE, bevel=0.2).moved(y=-0.55)
    muzzle = build_box(0.85, 0.55, 0.5, p.PEACH, bevel=0.12).moved(0, -0.66, 0.62)
    nostril = build_box(0.1, 0.04, 0.1, p.BARK).moved(0.16, -0.12, 0.76)
    return skull + muzzle + (horn + nostril).paired() + build_ball(0.42, p.SILVER, 6, 3).moved(0, 0.7, 0.1)


def _build_leg() -> Mesh:
    return build_lathe([(0.2, -0.9), (0.17, -0.68), (0.13, -0.66), (0.17, 0)], [p.GOLD, p.GOLD, p.ROSE], 5)


def _build_shorn_body() -> Mesh:
    """In spotted drawers."""
    trunk = build_lathe(
        [(0.2, -1.1), (0.46, -0.9), (0.46, -0.25), (0.36, -0.2), (0.38, 0.4), (0.2, 0.6)],
        [p.WHITE, p.WHITE, p.RED, p.PINK, p.PINK],
        7,
    )
    spots = join_meshes(
        build_decal(build_star_outline(0.11, 0.09, 3), p.RED).moved(x, y, 0.45)
        for x, y in ((-0.8, 1), (-0.58, 0.8), (-0.38, 1.02))
    )
    legs = join_meshes(
        _build_leg().scaled(0.7, 0.8).moved(x, 0.72, z) for x in (-0.75, 0.25) for z in (-0.2, 0.25)
    )
    return (
        trunk.turned(roll=-90).moved(y=0.9)
        + spots
        + legs
        + build_ball(0.25, p.SILVER, 6, 3).moved(-1.25, 1.15)
    )


def _build_gong() -> Mesh:
    """Hangs from the origin."""
    dish = build_lathe(
        [(1.45, -0.08), (1.45, 0.12), (1.25, 0.12), (1.2, 0.04), (0, 0.06)],
        [p.FLAME, p.LEMON, p.FLAME, p.GOLD],
        14,
    )
    face = dish.turned(pitch=90) + build_decal(_BOLT, p.FLAME).scaled(1.4).moved(z=0.09)
    return face.moved(y=-2) + build_rod((0.5, 0, 0), (0.5, -0.7, 0), 0.04, p.SAND, 4).paired()


def generate_models() -> Iterator[ModelFile]:
    slit = build_decal(props.build_arch_outline(0.45, 1.5), p.NIGHT).moved(0, 3.2, 0.05)
    arrow = build_decal(
        [(-0.4, -0.1), (0.05, -0.1), (0.05, -0.26), (0.45, 0), (0.05, 0.26), (0.05, 0.1), (-0.4, 0.1)],
        p.LEMON,
    )
    sign = (
        build_box(0.12, 1.2, 0.08, p.UMBER)
        + build_box(1.2, 0.75, 0.14, p.WOOD).moved(y=1)
        + arrow.turned(roll=35).moved(0, 1.38, 0.09)
    )
    frame = build_cylinder(0.14, 4.1, p.RED, 6).moved(1.7).paired() + build_box(4.2, 0.3, 0.35, p.RED).moved(
        y=3.85
    )
    yield (
        "trials/tower_run",
        {
            "window": _build_bay(1, props.build_window(p.TAN).scaled(0.8, 0.8, 0.4).moved(y=3)),
            "ivy": _build_bay(2, _build_ivy()),
            "slit": _build_bay(3, slit),
            "banner": _build_bay(4, props.build_banner(p.NAVY).moved(0, 6, 0.1)),
            "crown": _build_crown(),
            "stone": _build_stone(),
            "runed": _build_stone(p.SAND)
            + build_decal(_BOLT, p.LEMON).glowing().scaled(0.7).moved(0, -0.35, 0.53),
            "planks": _build_planks(),
            "carpet": _build_carpet(end=False),
            "fringe": _build_carpet(end=True),
            "awning": _build_awning(),
            "sign": sign,
            "hedgehog": _build_hedgehog(),
            "barrel": props.build_barrel().moved(y=-0.55).turned(pitch=90)
            + build_decal(build_star_outline(0.26, 0.12), p.LEMON).moved(z=0.62),
            "bolt": extrude_outline(_BOLT, 0.12, p.LEMON).glowing(),
            "fleece": _build_fleece(),
            "head": _build_head(),
            "leg": _build_leg(),
            "shorn": _build_shorn_body(),
            "gong": _build_gong(),
            "frame": frame,
            "land": build_ridge(90, 7, p.VIOLET, p.PLUM),
        },
    )
