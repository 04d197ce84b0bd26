"""Flat and faceted shapes for painting backdrops."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np
from PIL import Image, ImageDraw

from orbkeeper.graphics.palette import Color
from source.art.pixels import Field, Mask, Picture, fill_mask

Point = tuple[float, float]
Points = Sequence[Point]
Ramp = Sequence[Color]

WIDTH, HEIGHT = 640, 360
YS, XS = np.indices((HEIGHT, WIDTH), dtype=np.float64)


def create_polygon_mask(picture: Picture, points: Points) -> Mask:
    image = Image.new("1", (picture.shape[1], picture.shape[0]))
    ImageDraw.Draw(image).polygon([(round(x), round(y)) for x, y in points], fill=1)
    return np.array(image)


def create_line_mask(picture: Picture, points: Points, width: int = 1) -> Mask:
    image = Image.new("1", (picture.shape[1], picture.shape[0]))
    ImageDraw.Draw(image).line([(round(x), round(y)) for x, y in points], fill=1, width=width)
    return np.array(image)


def create_oval_mask(picture: Picture, x: float, y: float, rx: float, ry: float) -> Mask:
    ys, xs = np.ogrid[: picture.shape[0], : picture.shape[1]]
    mask: Mask = ((xs - x) / rx) ** 2 + ((ys - y) / ry) ** 2 <= 1
    return mask


def draw_polygon(picture: Picture, color: Color, *points: Point) -> None:
    fill_mask(picture, create_polygon_mask(picture, points), color)


def draw_line(picture: Picture, color: Color, *points: Point, width: int = 1) -> None:
    fill_mask(picture, create_line_mask(picture, points, width), color)


def draw_box(picture: Picture, color: Color, x: int, y: int, width: int = 1, height: int = 1) -> None:
    picture[max(y, 0) : y + height, max(x, 0) : x + width] = (*color, 255)


def get_opaque_mask(picture: Picture) -> Mask:
    return picture[..., 3] > 0


def get_color_mask(picture: Picture, color: Color) -> Mask:
    mask: Mask = (picture == (*color, 255)).all(axis=2)
    return mask


def swap_colors(picture: Picture, mask: Mask, colors: dict[Color, Color]) -> None:
    """Relight the pixels in `mask` by replacing each colour according to `colors`."""
    before = picture.copy()
    for old, new in colors.items():
        fill_mask(picture, mask & get_color_mask(before, old), new)


def shift_mask(mask: Mask, dx: int, dy: int) -> Mask:
    margin = max(abs(dx), abs(dy))
    height, width = mask.shape
    padded = np.pad(mask, margin, "edge")
    return padded[margin - dy : margin - dy + height, margin - dx : margin - dx + width]


def apply_veil(picture: Picture, color: Color, alpha: Field, step: int = 12) -> None:
    """Draw mist or light with quantized alpha, only on transparent pixels, so that no colours are blended."""
    level = (np.clip(alpha, 0, 255) // step * step).astype(np.uint8)
    mask = (level > 0) & ~get_opaque_mask(picture)
    fill_mask(picture, mask, color)
    picture[mask, 3] = level[mask]


def sample_curve(*points: Point) -> list[Point]:
    """Return the points of a polyline with rounded corners."""
    path = np.array(points, float)
    for _ in range(3):
        cuts = np.stack([path[:-1] * 0.75 + path[1:] * 0.25, path[:-1] * 0.25 + path[1:] * 0.75], axis=1)
        path = np.vstack([path[:1], cuts.reshape(-1, 2), path[-1:]])
    return [(x, y) for x, y in path]


def interpolate_profile(points: Points) -> Field:
    """Interpolate `points`, ordered from left to right, to a y value for each screen column."""
    heights: Field = np.interp(XS[0], [x for x, _ in points], [y for _, y in points])
    return heights


def generate_noise(seed: int, width: float, height: float) -> Field:
    """Return screen-sized smooth noise from -1 to 1, with features of about the given size."""
    knots = np.random.default_rng(seed).uniform(-1, 1, (int(HEIGHT / height) + 2, int(WIDTH / width) + 2))
    row, column = (YS // height).astype(int), (XS // width).astype(int)
    down, along = YS / height - row, XS / width - column
    upper = knots[row, column] * (1 - along) + knots[row, column + 1] * along
    lower = knots[row + 1, column] * (1 - along) + knots[row + 1, column + 1] * along
    blend: Field = upper * (1 - down) + lower * down
    return blend


def generate_triangles(points: Points) -> list[list[Point]]:
    """Compute a Delaunay triangulation by brute force, which is fast enough for a few dozen points."""
    spots = np.array(points, float)
    trios = spots[np.array(list(combinations(range(len(spots)), 3)))]
    sides = trios[:, 1:] - trios[:, :1]
    proper = abs(np.linalg.det(sides)) > 1
    trios, sides = trios[proper], sides[proper]
    reach = np.linalg.solve(2 * sides, (sides**2).sum(axis=2, keepdims=True))[..., 0]
    nearest = (((trios[:, 0] + reach)[:, None] - spots) ** 2).sum(axis=2).min(axis=1)
    return [[(x, y) for x, y in trio] for trio in trios[nearest > (reach**2).sum(axis=1) - 1e-4]]


def draw_facets(picture: Picture, outline: Points, tones: Ramp, size: float = 22, seed: int = 0) -> Mask:
    """Fill `outline` with triangles. `tones` are ordered approximately from upper left to lower right."""
    random = np.random.default_rng(seed)
    mask = create_polygon_mask(picture, outline)
    points = list(outline)
    ys, xs = np.nonzero(mask)
    for index in random.integers(len(xs), size=80):
        x, y = float(xs[index]), float(ys[index])
        if len(points) < 48 and all(np.hypot(x - a, y - b) > size for a, b in points):
            points.append((x, y))
    fill_mask(picture, mask, tones[len(tones) // 2])
    mesh = [
        t
        for t in generate_triangles(points)
        if (create_polygon_mask(picture, t) & mask).sum() > create_polygon_mask(picture, t).sum() / 2
    ]
    across = np.array([sum(x + y / 2 for x, y in triangle) for triangle in mesh])
    order = np.argsort(across + random.normal(0, 0.9, len(mesh)) * across.std(), kind="stable")
    for rank, index in enumerate(order):
        fill_mask(
            picture, create_polygon_mask(picture, mesh[index]) & mask, tones[rank * len(tones) // len(mesh)]
        )
    return mask
