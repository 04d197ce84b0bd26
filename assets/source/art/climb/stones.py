"""Falling rocks, their rubble, and the ledges that turn them."""

import math
from collections.abc import Iterator
from itertools import pairwise
from random import Random

import numpy as np

from orbkeeper.modes.climb.face import LEDGE_TILT, OUTLINES, Shape
from source.art.climb.cliffs import STONES, Stone
from source.art.defenders.paint import (
    KEY,
    compute_distance_field,
    compute_inside_mask,
    create_centred_canvas,
    create_coordinate_grids,
    fill_by_key,
    get_opaque_mask,
    shade_by_keys,
    shift_mask,
)
from source.art.pixels import Picture, add_outline, build_sheet, create_blank_picture, paste_picture

RADII, TURNS = (8, 11, 15, 20), 32
_SUN = np.array([-0.52, -0.6, 0.6])


def draw_rock(shape: Shape, radius: float, angle: float) -> Picture:
    """A convex solid: a steep face on each side of the outline, and a few shallow ones on top."""
    picture, x, y = create_centred_canvas(2 * math.ceil(radius) + 4)
    x, y, random = x / radius, y / radius, Random(shape)
    spin = np.array([[math.cos(angle), math.sin(angle)], [-math.sin(angle), math.cos(angle)]])
    corners = np.array(OUTLINES[shape]) @ spin
    planes = []
    for start, end in pairwise([*corners, corners[0]]):
        outward = np.array([end[1] - start[1], start[0] - end[0]]) / math.dist(start, end)
        fall = outward * random.uniform(1.0, 1.7)
        planes.append((*fall, fall @ start))
    crown = 0.3 if shape in ("slab", "wedge") else 0.42
    for bearing in (0.3, 2.5, 4.4):
        fall = np.array([math.cos(bearing), math.sin(bearing)]) @ spin * random.uniform(0.22, 0.42)
        planes.append((*fall, crown + random.uniform(0.04, 0.14)))
    face = np.array([centre - right * x - down * y for right, down, centre in planes]).argmin(0)
    normals = np.array([(right, down, 1) for right, down, _ in planes])
    light = (0.2 + 0.8 * (normals @ _SUN / np.linalg.norm(normals, axis=1)))[face]
    body = compute_inside_mask(x, y, [(across, down) for across, down in corners])
    ridge = (light > np.roll(light, (-1, -1), (0, 1)) + 0.12) & (light > 0.6)
    crack = np.array([(-0.75, 0.12), (-0.36, 0.02), (-0.2, 0.24), (0.04, 0.2)]) @ spin
    pits = np.array([(0.34, -0.2), (0.5, 0.16)]) @ spin
    marks = compute_distance_field(x, y, [(across, down) for across, down in crack]) * radius < 0.55
    for across, down in pits:
        marks |= np.hypot(x - across, y - down) * radius < 0.5 + radius / 26
    shade_by_keys(picture, body, light + ridge * 0.3 - marks * 0.4 * (radius > 7), "ooaaeeew")
    return add_outline(picture)


def draw_chip(shape: Shape, radius: float, angle: float) -> Picture:
    picture, x, y = create_centred_canvas(8)
    cos, sin = math.cos(angle), math.sin(angle)
    body = compute_inside_mask((x * cos + y * sin) / radius, (y * cos - x * sin) / radius, OUTLINES[shape])
    shade_by_keys(picture, body, 0.5 - (x + y) / radius / 2, "stm" if shape in ("round", "slab") else "uoq")
    return picture


def draw_ledge(stone: Stone, direction: int) -> Picture:
    """A shelf on a spur of the cliff's own rock. It falls to the right if `direction` is 1."""
    shelf = create_blank_picture(68, 60)
    x, y = create_coordinate_grids(68, 60, 34, 26)
    cos, sin = math.cos(LEDGE_TILT), math.sin(LEDGE_TILT) * direction
    along, below = x * cos + y * sin, y * cos - x * sin
    dark, shadow, body, light = list(stone.shelf)
    # From left to right: where each joint of the spur leaves the lip, and how far it hangs.
    joints = [
        (-27, 3),
        (-17, 14 + 3 * direction),
        (-4, 20),
        (9, 17 - direction),
        (19, 12 - 3 * direction),
        (27, 3),
    ]
    lips = [(far * cos, far * sin) for far, _ in joints]
    feet = [(far * 0.72, far * sin * 0.6 + drop) for far, drop in joints]
    for index, letter in enumerate((body, shadow, body, shadow, dark)):
        fill_by_key(
            shelf, compute_inside_mask(x, y, [*lips[index : index + 2], feet[index + 1], feet[index]]), letter
        )
    underside = [(28, 1), (25, 4), (15, 3), (11, 6), (-1, 5), (-4, 3), (-9, 6), (-21, 5), (-28, 1)]
    lip = compute_inside_mask(along, below, [(-28, -3), (-26, -4), (26, -4), (28, -3), *underside])
    fill_by_key(shelf, shift_mask(lip, 1, 2) & get_opaque_mask(shelf), dark)
    for (start, end), letter in zip(pairwise((-29, -17, -5, 4, 14, 29)), (light, body) * 3, strict=False):
        slant = along + below * (0.6 if letter == body else -0.6)
        fill_by_key(shelf, lip & (slant > start - 4), letter)
        fill_by_key(shelf, lip & (np.abs(slant - start + 4) < 0.5) & (end < 29), shadow)
    fill_by_key(shelf, lip & ~shift_mask(lip, 0, -1), shadow)
    fill_by_key(
        shelf, lip & (below < -1.4 + np.sin(along * 0.55) + np.sin(along * 1.7) * 0.6), stone.cover[2]
    )
    fill_by_key(shelf, lip & ~shift_mask(lip, 0, 1), stone.cover[3])
    picture = create_blank_picture(68, 60)
    picture[shift_mask(get_opaque_mask(shelf), 3, 4)] = (*KEY["k"], 110)
    paste_picture(picture, add_outline(shelf, KEY[stone.rock[0]]), 0, 0)
    return picture


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    for radius in RADII:
        rows = [
            [draw_rock(shape, radius, turn / TURNS * math.tau) for turn in range(TURNS)] for shape in OUTLINES
        ]
        yield f"climb/rock-{radius}", build_sheet(rows)
    sizes = zip(OUTLINES, (1.9, 2.3, 2.9, 3.2), strict=True)
    yield (
        "climb/rubble",
        build_sheet([[draw_chip(*size, turn / 8 * math.tau) for turn in range(8)] for size in sizes]),
    )
    for scene, stone in STONES.items():
        yield f"climb/{scene}-ledge", build_sheet([[draw_ledge(stone, -1), draw_ledge(stone, 1)]])
