"""Shapes to model with, y up. Boxes and turned shapes stand on y = 0; the rest are centred on the origin."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import ArrayLike

from orbkeeper.graphics.palette import Color
from orbkeeper.graphics.scene3d.obj import PALETTE_INDEXES
from orbkeeper.graphics.scene3d.polygons import triangulate
from orbkeeper.simulation.camera import Point
from source.models.mesh import Mesh, Numbers, join_meshes

Outline = Sequence[tuple[float, float]]
# What a module's `generate_models()` yields: a file's name, and its parts.
ModelFile = tuple[str, dict[str, Mesh]]


def _build_mesh(triangles: ArrayLike, color: Color) -> Mesh:
    corners = np.array(triangles, float).reshape(-1, 3, 3)
    mesh = Mesh(corners, np.full(len(corners), PALETTE_INDEXES[color]))
    kept = np.linalg.norm(mesh.normals, axis=1) > 1e-9
    return Mesh(corners[kept], mesh.paints[kept])


def _compute_circle(sides: int) -> Numbers:
    """Return the vertices of a regular polygon with one edge facing +z."""
    angles = (np.arange(sides) + 0.5) * 2 * np.pi / sides
    return np.stack([np.sin(angles), np.zeros(sides), np.cos(angles)], 1)


def build_face(points: Sequence[Point], color: Color) -> Mesh:
    """One polygon, seen only from the side on which its points run anticlockwise."""
    return _build_mesh(np.array(points)[np.array(triangulate(points))], color)


def build_decal(outline: Outline, color: Color) -> Mesh:
    """An outline in x and y with no thickness, seen from +z."""
    flat = build_face([(x, y, 0) for x, y in outline], color)
    return flat if flat.normals[:, 2].sum() > 0 else flat.scaled(1, 1, -1)


def build_loft(rings: ArrayLike, color: Color | Sequence[Color], caps: bool = True) -> Mesh:
    """A skin over rings of equally many points, in one colour or one for each stretch."""
    points = np.array(rings, float)
    colors = [(r, g, b) for r, g, b in np.broadcast_to(color, (len(points) - 1, 3)).tolist()]
    following = np.roll(points, -1, 1)
    quads = np.stack([points[:-1], following[:-1], following[1:], points[1:]], 2)
    skin = join_meshes(
        _build_mesh(band[:, [0, 1, 2, 0, 2, 3]], paint) for band, paint in zip(quads, colors, strict=True)
    )
    whole = (
        skin + build_face(points[0, ::-1].tolist(), colors[0]) + build_face(points[-1].tolist(), colors[-1])
    )
    inside_out = (whole.triangles[:, 0] * whole.normals).sum() < 0
    mesh = whole if caps else skin
    return Mesh(mesh.triangles[:, [0, 2, 1]], mesh.paints) if inside_out else mesh


def build_box(
    width: float, height: float, depth: float, color: Color, taper: float = 1, bevel: float = 0
) -> Mesh:
    """`taper` is the size of the top, as a share of the bottom's."""
    x, z, b = width / 2, depth / 2, bevel

    def ring(y: float, inset: float) -> list[Point]:
        width, deep, fraction = x - inset, z - inset, 1 + (taper - 1) * y / height
        cut = b - inset * 0.6
        half = (
            [(cut - width, deep), (width - cut, deep), (width, deep - cut), (width, cut - deep)]
            if b
            else [(-x, z), (x, z)]
        )
        return [(side * u * fraction, y, side * v * fraction) for side in (1, -1) for u, v in half]

    levels = [(0, b), (b, 0), (height - b, 0), (height, b)] if b else [(0, 0), (height, 0)]
    return build_loft([ring(*level) for level in levels], color)


def build_lathe(profile: Outline, color: Color | Sequence[Color], sides: int = 8, caps: bool = True) -> Mesh:
    """Turns (radius, y) pairs round the y axis."""
    return build_loft([_compute_circle(sides) * radius + (0, y, 0) for radius, y in profile], color, caps)


def build_cylinder(radius: float, height: float, color: Color, sides: int = 8, taper: float = 1) -> Mesh:
    return build_lathe([(radius, 0), (radius * taper, height)], color, sides)


def build_cone(radius: float, height: float, color: Color, sides: int = 8) -> Mesh:
    return build_cylinder(radius, height, color, sides, 0)


def build_disc(radius: float, color: Color, sides: int = 12) -> Mesh:
    """Level, and seen from above."""
    return build_face((_compute_circle(sides) * radius).tolist(), color)


def build_ball(radius: float, color: Color, sides: int = 8, rings: int = 5) -> Mesh:
    angles = np.linspace(0, np.pi, rings + 1)
    return build_lathe([(radius * np.sin(a).round(9), -radius * np.cos(a)) for a in angles], color, sides)


def build_torus(radius: float, thickness: float, color: Color, sides: int = 10, round_sides: int = 4) -> Mesh:
    """Lies level. `thickness` is the radius of its tube."""
    angles = np.linspace(0, 2 * np.pi, round_sides + 1)
    return build_lathe(
        [(radius + thickness * np.cos(a), thickness * np.sin(a)) for a in angles], color, sides, False
    )


def extrude_outline(outline: Outline, depth: float, color: Color) -> Mesh:
    """Extrude an outline in x and y, which may be concave, by `depth` along z."""
    return build_loft([[(x, y, z) for x, y in outline] for z in (-depth / 2, depth / 2)], color)


def build_tube(
    path: Sequence[Point], radii: float | Sequence[float], color: Color | Sequence[Color], sides: int = 6
) -> Mesh:
    """Follows a path, with one radius or one for each point: a tail, a horn, a crooked hat."""
    points, circle, rings = np.array(path, float), _compute_circle(sides), []
    aheads = np.gradient(points, axis=0)
    across = np.eye(3)[np.abs(aheads[0]).argmin()]
    for point, ahead, radius in zip(points, aheads, np.broadcast_to(radii, len(points)), strict=True):
        ahead = ahead / np.linalg.norm(ahead)
        across = across - ahead * (across @ ahead)
        across /= np.linalg.norm(across)
        rings.append(point + radius * circle @ np.array([across, ahead, np.cross(across, ahead)]))
    return build_loft(rings, color)


def build_rod(
    start: Point, end: Point, radius: float, color: Color, sides: int = 5, taper: float = 1
) -> Mesh:
    return build_tube([start, end], [radius, radius * taper], color, sides)


def build_rock(radius: float, color: Color, seed: int = 0) -> Mesh:
    return build_ball(radius, color, 6, 4).roughened(radius * 0.2, seed).turned(seed * 47, seed * 5 % 20)


def build_star_outline(outer: float, inner: float, points: int = 5) -> Outline:
    angles = np.arange(2 * points) * np.pi / points
    return [(r * np.sin(a), r * np.cos(a)) for a, r in zip(angles, [outer, inner] * points, strict=True)]


def build_ground(
    width: float,
    depth: float,
    color: Color,
    cell: float = 1.5,
    bumps: float = 0.1,
    seed: int = 0,
    height: Callable[[Numbers, Numbers], Numbers] | None = None,
) -> Mesh:
    """Jittered facets that dip up to `bumps` below y = 0, or below `height(x, z)`."""
    rng = np.random.default_rng(seed)
    x, z = np.meshgrid(
        *(np.linspace(-side / 2, side / 2, max(round(side / cell), 1) + 1) for side in (width, depth))
    )
    for axis in (x, z):
        axis[1:-1, 1:-1] += rng.uniform(-0.28, 0.28, axis[1:-1, 1:-1].shape) * cell
    grid = np.stack([x, (height(x, z) if height else 0) - rng.uniform(0, bumps, x.shape), z], 2)
    a, b, c, d = grid[:-1, :-1], grid[1:, :-1], grid[1:, 1:], grid[:-1, 1:]
    flipped = rng.random(a.shape[:2])[..., None, None] < 0.5
    return _build_mesh(
        np.where(flipped, np.stack([a, b, c, a, c, d], 2), np.stack([b, c, d, b, d, a], 2)), color
    )
