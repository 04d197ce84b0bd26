"""Rock with real form: convex blocks, heaped in a depth buffer and lit face by face."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

import numpy as np

from source.art.pixels import Field, Mask

_SUN = np.array([-0.58, -0.62, 0.53])
_NOTHING = -999.0


class Block(NamedTuple):
    x: float
    y: float
    wide: float
    tall: float
    # How far it stands out, and how much more sun it gets than the middle of the cliff.
    out: float
    sun: float = 0.0


class Relief(NamedTuple):
    body: Mask
    # From 0 to 1, with cast shadows.
    light: Field
    sun: Field
    tops: Mask
    joints: Mask
    rims: Mask


def shift_field(values: Field, right: int, down: int) -> Field:
    return np.roll(values, (down, right), (0, 1))


def _generate_planes(block: Block, random: Random) -> list[tuple[float, float, float]]:
    """Return each plane as its rightward slope, its downward slope and its height at the block's centre."""
    planes: list[tuple[float, float, float]] = []
    for bearing in (-90, -28, 22, 90, 152, 205):
        turn = np.radians(bearing + random.uniform(-17, 17))
        cos, sin = np.cos(turn), np.sin(turn)
        reach = (
            np.hypot(block.wide * cos, block.tall * sin)
            * random.uniform(0.85, 1.0)
            * (0.72 if bearing == -90 else 1)
        )
        steep = random.uniform(0.9, 1.7) * (1.1 if bearing == -90 else 1)
        planes.append((cos * steep, sin * steep, reach * steep))
    crown = min(block.wide, block.tall) * 0.5
    for direction in (-1, 1, random.choice((-0.2, 0.2))):
        planes.append(
            (direction * random.uniform(0.1, 0.4), random.uniform(-0.2, 0.2), crown + random.random() * 3)
        )
    return planes


def carve_relief(width: int, height: int, blocks: Iterable[Block], seed: int) -> Relief:
    """The result wraps from bottom to top, so that a cliff tiles."""
    random = Random(seed)
    ys, xs = np.indices((height, width), dtype=np.float64)
    depth = np.full((height, width), _NOTHING)
    light, sun, owner, upward = np.zeros((4, height, width))
    for number, block in enumerate(blocks, 1):
        part = np.s_[:, max(int(block.x - block.wide * 2), 0) : int(block.x + block.wide * 2)]
        x, y = xs[part] - block.x, (ys[part] - block.y + height / 2) % height - height / 2
        planes = np.array(_generate_planes(block, random))
        heights = np.array([centre - right * x - down * y for right, down, centre in planes])
        face, rise = heights.argmin(0), heights.min(0)
        front = (rise > 0) & (rise + block.out > depth[part])
        normals = np.column_stack([planes[:, :2], np.ones(len(planes))])
        normals /= np.linalg.norm(normals, axis=1, keepdims=True)
        depth[part][front] = rise[front] + block.out
        light[part][front] = (normals @ _SUN).clip(0)[face[front]]
        upward[part][front] = face[front] == 0
        sun[part][front], owner[part][front] = block.sun, number
    body = depth > _NOTHING
    shadow = np.any(
        [shift_field(depth, far * 2 // 3, far) > depth + far * 1.15 + 1 for far in range(1, 13)], 0
    )

    def behind(right: int, down: int) -> Mask:
        return np.asarray(
            (shift_field(owner, right, down) != owner) & (shift_field(depth, right, down) > depth)
        )

    joints = body & (behind(0, 1) | behind(1, 0) | behind(-1, 0) | behind(0, -1))
    rims = body & ~shadow & ~joints & (light > shift_field(light, -1, -1) + 0.22)
    rims &= shift_field(owner, -1, -1) == owner
    return Relief(
        body, np.where(shadow, light * 0.35, light), sun, (upward > 0) & (~shadow | (sun > 0)), joints, rims
    )
