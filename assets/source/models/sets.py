"""Floors, walls and country for a scene to build its set from. Floors are centred, with their tops at y = 0.

What faces up is drawn a step lighter than it is painted.
"""

import random
from collections.abc import Iterator, Sequence

import numpy as np

from orbkeeper.graphics import palette as p
from orbkeeper.graphics.palette import Color
from orbkeeper.graphics.scene3d.lighting import shift_shade
from source.models.mesh import Mesh, join_meshes
from source.models.props import build_banner, build_bush, build_pillar, build_pine, build_window
from source.models.shapes import build_box, build_decal, build_disc, build_ground, build_rock


def _build_panel(left: float, bottom: float, right: float, top: float, color: Color) -> Mesh:
    return build_decal([(left, bottom), (right, bottom), (right, top), (left, top)], color)


def _build_courses(
    width: float, height: float, size: tuple[float, float], chance: random.Random
) -> Iterator[tuple[float, float, float, float]]:
    """The left, bottom, right and top of blocks laid in staggered rows."""
    rows = max(round(height / size[1]), 1)
    for row in range(rows):
        x = -width / 2 - size[0] * (row % 2 / 2 + chance.uniform(0, 0.15))
        while x < width / 2:
            left, x = max(x, -width / 2), x + size[0] * chance.uniform(0.85, 1.15)
            if min(x, width / 2) - left > 0.15:
                yield left, height * row / rows, min(x, width / 2), height * (row + 1) / rows


def _build_paving(
    width: float,
    depth: float,
    size: tuple[float, float],
    colors: Sequence[Color],
    thickness: float,
    seed: int,
) -> Mesh:
    rng, gap = random.Random(seed), 0.04
    slabs = join_meshes(
        _build_panel(left + gap, bottom + gap, right - gap, top - gap, rng.choice(colors))
        for left, bottom, right, top in _build_courses(width, depth, size, rng)
    )
    bed = build_box(width, thickness, depth, shift_shade(colors[0], -1)).moved(y=-thickness - 0.015)
    return slabs.moved(y=-depth / 2).turned(pitch=-90) + bed


def build_stone_floor(
    width: float, depth: float, color: Color = p.SLATE, thickness: float = 0.5, seed: int = 0
) -> Mesh:
    return _build_paving(width, depth, (1.6, 1.3), [color] * 11 + [shift_shade(color, 1)], thickness, seed)


def build_plank_floor(
    width: float, depth: float, color: Color = p.UMBER, thickness: float = 0.3, seed: int = 0
) -> Mesh:
    return _build_paving(width, depth, (3.6, 0.7), [color] * 8 + [shift_shade(color, 1)], thickness, seed)


def build_brick_wall(width: float, height: float, color: Color = p.SLATE, seed: int = 0) -> Mesh:
    """Stands on y = 0 and faces +z from z = 0. Only patches of bricks show, so it stays calm behind play."""
    rng, parts = random.Random(seed), [_build_panel(-width / 2, 0, width / 2, height, color)]
    for left, bottom, right, top in _build_courses(width, height, (1.1, 0.55), rng):
        patch = np.sin(left * 0.9 + seed + bottom * 0.5) * np.sin(bottom * 1.1 + left * 0.3 + 1)
        if patch + rng.uniform(-0.5, 0.5) > 0.15:
            dark = shift_shade(color, -1)
            if (kind := rng.random()) < 0.2:
                parts.append(
                    _build_panel(left + 0.05, bottom + 0.04, right - 0.05, top - 0.04, dark).moved(z=0.02)
                )
            else:
                face = shift_shade(color, 1) if kind > 0.86 else color
                parts.append(_build_panel(left, bottom, right + 0.03, top - 0.03, dark).moved(z=0.01))
                parts.append(_build_panel(left, bottom + 0.06, right - 0.04, top - 0.03, face).moved(z=0.025))
    return join_meshes(parts)


def build_room(
    width: float = 26, height: float = 12, depth: float = 12, color: Color = p.SLATE, seed: int = 0
) -> Mesh:
    """A floor, and a dressed back wall at z = -depth / 2."""
    dressing = build_pillar(height).moved(width * 0.28, 0, 0.3) + build_banner(p.WINE).moved(
        width * 0.14, 5.4, 0.15
    )
    wall = (
        build_brick_wall(width, height, color, seed)
        + dressing.paired()
        + build_window().moved(y=2.8)
        + build_box(width, 0.45, 0.3, color)
    )
    return build_stone_floor(width, depth, color, seed=seed) + wall.moved(z=-depth / 2)


def build_meadow(width: float, depth: float, color: Color = p.FERN, seed: int = 0) -> Mesh:
    """Grass with tufts and flowers, and nothing tall."""
    rng, parts = random.Random(seed), [build_ground(width, depth, color, 4, 0.04, seed).moved(y=-0.01)]
    for _ in range(round(width * depth / 70)):
        x, z = (rng.uniform(-0.5, 0.5) * max(side - 5, 0) for side in (width, depth))
        for radius, across, along in ((0.8, 0, 0), (0.55, 0.9, 0.35), (0.45, -0.8, -0.3), (0.18, 1.8, -0.1)):
            patch = build_disc(radius, shift_shade(color, 1), 7).moved(across, 0, along)
            parts.append(patch.turned(x * 100).scaled(1.2, 1, 0.9).moved(x, 0, z))
    blades = [(-0.16, 0), (0.16, 0), (0.24, 0.26), (0.07, 0.12), (0, 0.36), (-0.07, 0.12), (-0.22, 0.22)]
    for _ in range(round(width * depth / 6)):
        thing = build_decal(blades, shift_shade(color, rng.choice([0, 0, 2])))
        if rng.random() < 0.3:
            petals = build_decal(
                [(0, 0.24), (0.1, 0.34), (0, 0.44), (-0.1, 0.34)], rng.choice([p.WHITE, p.LEMON, p.PINK])
            )
            thing = thing.scaled(0.7) + petals.moved(z=0.02)
        parts.append(thing.moved(rng.uniform(-0.48, 0.48) * width, -0.05, rng.uniform(-0.48, 0.48) * depth))
    return join_meshes(parts)


def build_treeline(width: float, seed: int = 0) -> Mesh:
    """Pines, bushes and boulders along x, about 3 deep."""
    rng, parts = random.Random(seed), []
    for n, x in enumerate(np.arange(-width / 2, width / 2, 1.7)):
        thing = rng.choice(
            [build_pine(n), build_pine(n), build_pine(n), build_bush(n), build_rock(0.7, p.STONE, n)]
        )
        parts.append(
            thing.scaled(rng.uniform(0.8, 1.35)).moved(
                x + rng.uniform(-0.4, 0.4), -0.1, rng.uniform(-1.5, 1.5)
            )
        )
    return join_meshes(parts)


def build_ridge(
    width: float, height: float, lit: Color = p.SILVER, shaded: Color = p.MIST, seed: int = 0
) -> Mesh:
    """Flat, glowing peaks along x, for the distance. They reach far below y = 0, so no gap shows."""
    rng, parts = random.Random(seed), [_build_panel(-width / 2, -3 * height, width / 2, 0, shaded)]
    for n, centre in enumerate(np.arange(-width / 2, width / 2, height * 1.15)):
        x, tall = centre + rng.uniform(-0.3, 0.3) * height, height * rng.uniform(0.55, 1)
        slope = [(0, 1), (-0.42, 0.66), (-0.6, 0.6), (-1.3, 0)]
        peak = build_decal([*slope, (1.4, 0), (0.55, 0.52), (0.36, 0.74)], shaded)
        sunny = build_decal(
            [*slope[:3], (-1, 0.26), (-0.5, 0.36), (-0.3, 0.16), (-0.16, 0.5), (0.06, 0.62)], lit
        )
        parts.append(
            (peak.scaled(tall) + sunny.scaled(tall).moved(-0.05, 0.05, 0.1)).moved(x, 0, n % 3 * 0.25)
        )
    return join_meshes(parts).glowing()
