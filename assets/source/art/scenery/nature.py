"""Trees, rocks, grass and far ranges, shared by the backdrops."""

from functools import cache
from itertools import pairwise

import numpy as np

from orbkeeper.graphics import palette as p
from orbkeeper.graphics.palette import Color
from source.art.pixels import Mask, Picture, add_outline, create_blank_picture, fill_mask, paste_picture
from source.art.scenery.brush import (
    HEIGHT,
    WIDTH,
    YS,
    Points,
    Ramp,
    create_polygon_mask,
    draw_box,
    draw_line,
    draw_polygon,
    get_opaque_mask,
    interpolate_profile,
    shift_mask,
)

Tones = tuple[Color, Color, Color]


@cache
def draw_pine(height: int, tones: Tones) -> Picture:
    """Stacked cones, toned (light, body, shadow)."""
    half = max(1, round(height * 0.3 + 0.4))
    picture = create_blank_picture(half * 2 + 1, height)
    ys, xs = np.indices(picture.shape[:2])
    xs = xs - half
    tiers = max(1, round(height**0.5 * 0.62))
    crown = height * 0.9
    draw_box(picture, tones[2], half - height // 50, height // 2, 1 + height // 25, height)
    for tier in reversed(range(tiers)):
        foot = crown * (tier + 1.4) / (tiers + 0.4)
        top = max(0.0, foot - crown / tiers * 1.9) if tier else 0.0
        reach = half * (tier + 1.5) / (tiers + 0.5) * (ys - top) / (foot - top) + 0.3
        hem = foot - abs(xs) * 0.12 - (abs(xs + tier * 2) % 6 - 3) ** 2 * 0.3 * (height > 36)
        cone = np.asarray((abs(xs) <= reach) & (ys <= hem) & (ys >= top))
        fill_mask(picture, shift_mask(cone, 1, 1 + height // 30) & get_opaque_mask(picture), tones[2])
        fill_mask(picture, cone, tones[2])
        fill_mask(picture, cone & (xs < reach * 0.3), tones[1])
        fill_mask(picture, cone & (xs < -reach * 0.4), tones[0])
    return picture


def paste_pine(picture: Picture, x: float, y: float, height: int, tones: Tones) -> None:
    tree = draw_pine(height, tones)
    paste_picture(picture, tree, round(x) - tree.shape[1] // 2, round(y) - height)


def draw_forest(picture: Picture, where: Mask, count: int, height: int, tones: Tones, seed: int) -> None:
    random = np.random.default_rng(seed)
    ys, xs = np.nonzero(where)
    # At most one tree to a plot, because a heap of overlapping ones reads as noise.
    picks = random.integers(len(xs), size=count)
    plots = ys[picks] // (height * 0.55) * WIDTH + xs[picks] // (height * 0.6)
    for index in np.sort(picks[np.unique(plots, return_index=True)[1]]):
        paste_pine(
            picture, int(xs[index]), int(ys[index]) + 2, round(height * random.uniform(0.7, 1.25)), tones
        )


def draw_mountains(picture: Picture, skyline: Points, light: Color, shadow: Color) -> None:
    """A range in two tones: each slope that climbs to the right catches the sun."""
    body = create_polygon_mask(picture, [*skyline, (skyline[-1][0], HEIGHT), (skyline[0][0], HEIGHT)])
    fill_mask(picture, body, shadow)
    for (x0, y0), (x1, y1) in pairwise(skyline):
        if (rise := y0 - y1) > 3:
            spur = [(x1 - rise * 0.2, y1 + rise * 0.5), (x1 + rise * 0.15, y1 + rise * 0.8)]
            face = [(x0, y0), (x1, y1), *spur, (x1 - rise * 0.6, y1 + rise * 1.5), (x0 - 6, y0 + rise * 0.3)]
            # The ridge stays dark, or the slope would melt into a sky of its own colour.
            fill_mask(picture, create_polygon_mask(picture, face) & shift_mask(body, 1, 1), light)


def draw_wooded_hill(picture: Picture, skyline: Points, height: int, tones: Tones, seed: int) -> None:
    depth = YS - interpolate_profile(skyline)
    fill_mask(picture, depth >= 0, tones[2])
    edge = (depth >= 0) & (depth < height * 0.7)
    draw_forest(picture, edge, int(edge.sum() * 8 / height**2), height, tones, seed)


def draw_boulder(picture: Picture, x: int, y: int, width: int, height: int, tones: Ramp) -> None:
    """A rock standing on x, y, toned (top, lit side, front, shadow)."""
    part = create_blank_picture(width + 3, height + 3)
    corners = [(0, 0.95), (0.08, 0.4), (0.32, 0), (0.72, 0.08), (0.95, 0.5), (1, 0.95), (0.65, 1), (0.28, 1)]
    corners += [(0.36, 0.45), (0.68, 0.38)]
    spots = [(1 + u * width, 1 + v * height) for u, v in corners]
    faces = ((1, 2, 3, 9, 8), (0, 1, 8, 7), (7, 8, 9, 6), (3, 4, 5, 6, 9))
    for face, tone in zip(faces, tones, strict=True):
        draw_polygon(part, tone, *(spots[index] for index in face))
    paste_picture(picture, add_outline(part, p.NIGHT), x - width // 2, y - height - 1)


def draw_tufts(picture: Picture, where: Mask, count: int, color: Color, seed: int, height: int = 3) -> None:
    random = np.random.default_rng(seed)
    ys, xs = np.nonzero(where)
    for index in random.integers(len(xs), size=count):
        x, y = int(xs[index]), int(ys[index])
        for lean in (-1, 0, 1):
            rise = int(random.integers(1, height + 1)) + (lean == 0)
            draw_line(picture, color, (x + lean, y), (x + lean * (2 + height // 4), y - rise))


def draw_flowers(picture: Picture, where: Mask, count: int, petals: Ramp, seed: int) -> None:
    random = np.random.default_rng(seed)
    ys, xs = np.nonzero(where)
    for number, index in enumerate(random.integers(len(xs), size=count)):
        x, y, color = int(xs[index]), int(ys[index]), petals[number % len(petals)]
        draw_box(picture, p.FERN, x, y - 2, 1, 3)
        draw_box(picture, color, x - 1, y - 3, 3, 1)
        draw_box(picture, color, x, y - 4, 1, 3)
        draw_box(picture, p.GOLD, x, y - 3)
