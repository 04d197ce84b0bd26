"""The mountain itself: terraces under a snowy peak, with its woods, water and paths."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import atan2, degrees, dist

import numpy as np

from orbkeeper.app.home.layout import CAMPFIRE, FALLS, LEDGES, RING, SHIP, TOWER, TRAILS
from orbkeeper.graphics import palette as p
from orbkeeper.graphics.palette import Color
from orbkeeper.simulation.camera import Point
from source.models.home.kit import (
    build_blot,
    build_boulder,
    build_cluster,
    build_flat_polygon,
    build_panel,
    build_ribbon,
    build_skin,
    build_spar,
    cull_hidden_faces,
)
from source.models.mesh import Mesh, join_meshes
from source.models.shapes import ModelFile, Outline, build_decal, build_lathe, build_loft

_MEADOW = [(-2.6, 3), (-3, 7.6), (-1.8, 11), (1.4, 12.6), (4, 14.4), (7.4, 14.6), (11, 14.6), (14, 15.4)]
_MEADOW += [
    (17.6, 15),
    (21, 15.2),
    (24.4, 14),
    (27.2, 11.6),
    (28.6, 8),
    (30.4, 4),
    (31, -2),
    (24, -6),
    (8, -4),
]
_TERRACE = [(-8.4, -4), (-7.4, 0), (-5.8, 2.2), (-5.6, 4.6), (-3, 5.6), (0, 6.1), (3, 5.7), (6.2, 5.3)]
_TERRACE += [(8.2, 3), (9, -1), (4, -6)]
# Each wood's x, z, spread and number of trees.
_WOODS = [
    (27.5, -1, 3.2, 8), (20, -1.2, 3, 6), (15.8, 0.4, 1.4, 3), (29, 4, 1, 2), (-7.4, -1, 0.8, 2),
    (-1.6, 7.6, 0.9, 2), (15.6, -5.2, 1.6, 4), (7.4, -2.6, 1.3, 3), (-7, -5, 0.9, 2),
    (27.4, -7.5, 1.2, 2), (-1.2, -1.4, 0.8, 2), (-1.6, 10, 0.7, 1), (-24.2, 2, 0.9, 2), (3.6, -3.6, 1.2, 2),
]  # fmt: skip


def _build_round_outline(centre: Point, width: float, depth: float, corners: int, seed: int) -> Outline:
    reach = np.random.default_rng(seed).uniform(0.92, 1.08, corners)
    turns = np.arange(corners) * 2 * np.pi / corners + seed
    return [
        (centre[0] + width * r * np.sin(t), centre[2] + depth * r * np.cos(t))
        for r, t in zip(reach, turns, strict=True)
    ]


def _build_mesa(
    outline: Outline,
    top: float,
    drops: Sequence[tuple[float, float]],
    rock: Sequence[Color],
    turf: Color,
    seed: int,
) -> Mesh:
    """Turf that overhangs fluted cliffs. Each drop is how far down, and how far out."""
    rng, rim = np.random.default_rng(seed), np.array([(x, top, z) for x, z in outline])
    out = rim - rim.mean(0)
    out /= np.linalg.norm(out, axis=1, keepdims=True)
    lip = rim + out * 0.22 - rng.uniform(0.3, 0.75, (len(rim), 1)) * (0, 1, 0)
    under = lip - out * 0.4 - (0, 0.05, 0)
    # The cliff has a rib between each two corners of the turf.
    rings = [np.stack([under, (under + np.roll(under, -1, 0)) / 2], 1).reshape(-1, 3)]
    outs = out.repeat(2, 0)
    ribs = np.resize([0.45, -0.35], len(outs)) * rng.uniform(0.2, 1.5, len(outs))
    for down, flare in drops:
        ring = rings[0] + outs * (flare + ribs)[:, None] - (0, down, 0)
        rings.append(ring + rng.uniform(-1, 1, ring.shape) * (0.35, min(down * 0.22, 1), 0.35))
    cliff = build_loft(rings, list(rock), False)
    return build_flat_polygon(outline, turf).moved(y=top) + build_loft([rim, lip], turf, False) + cliff


def _build_peak(
    top: Point, width: float, depth: float, foot: float, snow: float, seed: int, ridges: int = 7
) -> Mesh:
    """Ridges and gullies in turn, under a ragged cap of snow."""
    rng, rings = np.random.default_rng(seed), []
    turns = 0.12 + np.arange(2 * ridges) * np.pi / ridges + rng.uniform(-0.1, 0.1, 2 * ridges)
    for down, reach in ((0, 0), (0.1, 0.12), (0.2, 0.2), (0.33, 0.36), (0.47, 0.48), (0.68, 0.72), (1, 1)):
        radius = reach * np.resize([1.12, 0.76], len(turns)) * rng.uniform(0.9, 1.1, len(turns))
        # Snow lies lower in the gullies.
        sag = np.resize([-0.04, 0.05], len(turns)) + rng.uniform(-0.03, 0.03, len(turns))
        heights = top[1] - (top[1] - foot) * (down + sag * min(down * 5, 1))
        twisted = turns + rng.uniform(-0.13, 0.13, len(turns))
        x, z = width * radius * np.sin(twisted), depth * radius * np.cos(twisted)
        rings.append(np.stack([top[0] + x, heights, top[2] + z], 1))
    rock = build_loft(rings, p.STONE, False)
    snowy = rock.triangles[..., 1].mean(1) + 1.3 * np.sin(rock.triangles[..., 0].mean(1) * 2.6) > snow
    # Painted darker on the side away from the sun, so that gentle slopes have facets too.
    turned = rock.normals[:, 0] / np.linalg.norm(rock.normals, axis=1)
    shaded = turned + (rock.triangles[..., 0].mean(1) - top[0]) / 9 + rng.uniform(-0.2, 0.2, len(rock)) > 0
    rock = rock.painted(p.SLATE, lambda *_: shaded).painted(p.WHITE, lambda *_: snowy)
    return rock.painted(p.MIST, lambda *_: snowy & shaded)


def _build_ground() -> Mesh:
    deep = [p.STONE, p.SLATE, p.DUSK]
    goat, howling, wall = LEDGES
    return join_meshes(
        [
            _build_mesa(_MEADOW, 0, [(1.4, -0.1), (4.5, 0.6), (16, 2)], deep, p.LEAF, 1),
            _build_mesa(_TERRACE, 3, [(2.2, 0.4), (7, 0.8), (20, 2)], deep, p.LEAF, 2),
            _build_mesa(
                _build_round_outline(RING, 5.4, 4.8, 11, 3),
                3,
                [(2.4, -0.7), (7, -1.2), (20, 1.5)],
                deep,
                p.LEAF,
                3,
            ),
            _build_mesa(
                _build_round_outline((-24, 0, 2), 1.9, 1.7, 5, 4),
                -1.5,
                [(3, 0), (14, 1.4)],
                deep[:2],
                p.LEAF,
                4,
            ),
            _build_mesa(
                _build_round_outline((12.6, 0, -4), 4.4, 3.2, 8, 5),
                7.5,
                [(3, 0.1), (7.5, 0.5)],
                deep[:2],
                p.LEAF,
                5,
            ),
            _build_mesa(
                _build_round_outline(TOWER, 4.9, 4, 8, 6),
                TOWER[1],
                [(2.2, -0.8), (6, 0.2), (11, 3)],
                deep,
                p.LEAF,
                6,
            ),
            _build_mesa(
                _build_round_outline(goat, 3.2, 2.6, 7, 7),
                goat[1],
                [(1.2, 0), (2, 0.5), (5.4, 0.9)],
                [p.TAN, p.WOOD, p.WOOD],
                p.LEAF,
                7,
            ),
            _build_mesa(
                _build_round_outline(howling, 3, 2.4, 7, 8),
                howling[1],
                [(1.6, -0.1), (3.4, 0.7), (9, 1.4)],
                [p.MIST] * 3,
                p.WHITE,
                8,
            ),
            _build_mesa(
                _build_round_outline(wall, 2.7, 2.2, 6, 9),
                wall[1],
                [(1.4, -0.1), (3.4, 0.6), (9, 1.2)],
                [p.VIOLET, p.VIOLET, p.PLUM],
                p.FERN,
                9,
            ),
            _build_peak((9.4, 22, -12), 16, 9.4, 0, 15.2, 6, 7),
            _build_peak((17.6, 15.5, -15), 9, 7, -2, 11.5, 5, 4),
            _build_peak((-2, 9, -11), 11, 7, -14, 99, 8, 5),
        ]
    )


def _get_height(ground: Mesh, x: float, z: float) -> float:
    """Return the height of the highest face of `ground` at x, z."""
    up = ground.normals[:, 1] > 1e-6
    corners, normals = ground.triangles[up], ground.normals[up]
    sides, to = np.roll(corners, -1, 1) - corners, np.array((x, 0, z)) - corners
    over = (sides[..., 2] * to[..., 0] - sides[..., 0] * to[..., 2] >= 0).all(1)
    return float((-(to[over, 0] * normals[over]).sum(1) / normals[over, 1]).max(initial=-99))


def _build_tree(chance: np.random.Generator) -> Mesh:
    color = (p.FERN, p.FERN, p.FERN, p.FERN, p.FERN, p.FLAME)[chance.integers(6)]
    tiers = [(1, 0.35, 1.5), (0.76, 1.1, 1.3), (0.5, 1.8, 1.2)]
    cones = (
        build_lathe([(r, y), (0, y + height)], color, 5, False).turned(chance.uniform(0, 72))
        for r, y, height in tiers
    )
    return (join_meshes(cones) + build_panel(0.3, 0.6, p.UMBER).moved(y=-0.2)).scaled(
        chance.uniform(0.75, 1.25)
    )


def _build_vegetation(ground: Mesh) -> Mesh:
    rng, parts = np.random.default_rng(2), []
    for x, z, spread, trees in _WOODS:
        for n in range(trees):
            far = spread * ((n + 0.5) / trees) ** 0.5
            across, along = x + far * np.cos(n * 2.4), z + 0.7 * far * np.sin(n * 2.4)
            if (y := _get_height(ground, across, along)) > -2:
                parts.append(_build_tree(rng).moved(across, y - 0.1, along))
    for n, (x, z, size) in enumerate(
        [
            (9.4, 2.6, 0.9),
            (14, 2.4, 0.8),
            (7.2, 13.2, 0.55),
            (11.6, 13.4, 0.7),
            (-1.4, 10.4, 0.5),
            (27, 8.6, 0.9),
        ]
    ):
        parts.append(build_boulder(size, n).moved(x, _get_height(ground, x, z), z))
    tuft = build_decal([(-0.3, 0), (0.3, 0), (0.34, 0.42), (0.05, 0.16), (-0.2, 0.5)], p.FERN)
    for n in range(110):
        x, z = rng.uniform(-19, 28), rng.uniform(1, 14.5)
        if (
            (y := round(_get_height(ground, x, z), 3)) in (0, 3)
            and not 8 < x < 13
            and dist((x, y, z), RING) > 4
        ):
            bloom = build_panel(0.2, 0.2, (p.WHITE, p.LEMON, p.PINK)[n % 3]).glowing().moved(y=0.1)
            parts.append((bloom if n % 4 else tuft).moved(x, y, z))
    patches: list[tuple[float, float, float, float, Color]] = [
        (1, 0, 8, 2.2, p.FERN),
        (4, 0, 6.6, 2.4, p.FERN),
        (25, 0, 2.5, 4.5, p.FERN),
        (17, 0, 1.6, 3.4, p.FERN),
    ]
    patches += [(13.4, 0, 13, 1.7, p.LIME), (2.2, 0, 11.2, 1.3, p.LIME), (21, 0, 13.6, 1.4, p.LIME)]
    patches += [(-2.4, 3, 4.4, 1.1, p.LIME), (-5, 3, 0, 1.8, p.FERN)]
    parts += [
        build_blot(r, color, n).scaled(1.2, 1, 0.8).moved(x, y + 0.02, z)
        for n, (x, y, z, r, color) in enumerate(patches)
    ]
    parts.append(
        build_blot(3.6, p.FERN, 3, 11).scaled(1.8, 1, 0.75).moved(SHIP[0] + 0.6, 0.04, SHIP[2] + 0.4)
    )
    parts.append(build_blot(1.7, p.TAN, 5).moved(*CAMPFIRE).moved(y=0.04))
    x, y, z = LEDGES[2]
    return join_meshes(parts) + build_cluster(1.7, (p.ORCHID, p.VIOLET)).moved(x + 1.7, y, z + 0.6)


def _build_water() -> Mesh:
    (upper, _), (lower, _) = FALLS
    course: list[Point] = [(11.9, 0, 2), (11.2, 0, 5), (9.8, 0, 7.6), (9.8, 0, 10), (9, 0, 12.4), lower]
    widths = [2.4, 1.8, 1.5, 1.5, 1.8, 1.8]
    parts = [
        (
            build_ribbon(course[:-1], [w + 0.7 for w in widths[:-1]], p.SAND)
            + build_blot(2.7, p.SAND, 1, 9).moved(11.9, 0, 2)
        ).moved(y=0.05),
        (build_ribbon(course, widths, p.SKY) + build_blot(2.3, p.SKY, 1, 9).moved(11.9, 0, 2))
        .moved(y=0.08)
        .glowing(),
        build_ribbon([(11, 7.55, -6), (12.2, 7.55, -3), upper], [0.9, 1.3, 1.8], p.SKY)
        .moved(y=0.03)
        .glowing(),
    ]
    for lip, drop in FALLS:
        arc = [(0.08, 0), (-0.5, 0.7), (-2.2, 1.2), (-drop, 1.6)]
        sheet = [[(x * (1 - y / 30), y, z) for x in (-0.9, -0.45, 0.5, 0.9)] for y, z in arc]
        parts.append(
            build_skin(sheet, lambda row, n: (p.ICE, p.SKY if row else p.ICE, p.BLUE if row else p.SKY)[n])
            .glowing()
            .moved(*lip)
        )
    return join_meshes(parts)


def _build_planks(start: Point, end: Point) -> Mesh:
    """A bridge or a stair, with a rope along its far side."""
    a, b = np.array(start), np.array(end)
    count, turn = round(dist(start, end) / 0.8), degrees(atan2(b[0] - a[0], b[2] - a[2]))
    tread = build_flat_polygon([(-0.75, -0.3), (0.75, -0.3), (0.75, 0.3), (-0.75, 0.3)], p.SAND).turned(turn)
    parts = [tread.moved(*(a + (b - a) * (n + 0.5) / count)).moved(y=0.26) for n in range(count)]
    aside = np.cross(b - a, (0, 1, 0))
    aside *= 0.7 / np.linalg.norm(aside) * np.sign(aside[2])
    parts.append(build_ribbon([start, end], 1.5, p.WOOD).moved(y=0.12))
    parts += [build_spar(tuple(a + side), tuple(b + side), 0.17, p.UMBER) for side in (aside, -aside)]
    posts = [a - aside + (b - a) * fraction for fraction in (0, 0.5, 1)]
    parts += [build_panel(0.18, 1.1, p.WOOD).moved(*post) for post in posts]
    return join_meshes(parts) + build_spar(tuple(posts[0]), tuple(posts[2]), 0.07, p.SAND).moved(y=1)


def _build_paths() -> Mesh:
    stretches = sorted({pair for trail in TRAILS.values() for pair in pairwise(trail)})
    bridges = [TRAILS["defenders"][2:4], TRAILS["outpost"][4:6], TRAILS["trials"][3:5]]
    return join_meshes(
        _build_planks(a, b)
        if a[1] != b[1] or (a, b) in bridges
        else (build_ribbon([a, b], 1.2, p.TAN) + build_blot(0.7, p.TAN, 1, 5).moved(*b)).moved(y=0.05)
        for a, b in stretches
    )


def generate_models() -> Iterator[ModelFile]:
    ground = _build_ground()
    yield (
        "home/mountain",
        {
            "ground": cull_hidden_faces(ground + _build_water()),
            "dressing": cull_hidden_faces(_build_vegetation(ground) + _build_paths()),
        },
    )
