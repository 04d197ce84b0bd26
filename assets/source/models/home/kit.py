"""Thrifty shapes, since the whole mountain is drawn in every frame."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import ArrayLike

from orbkeeper.graphics import palette as p
from orbkeeper.graphics.palette import Color
from orbkeeper.simulation.camera import Point
from source.models.mesh import Mesh, join_meshes
from source.models.shapes import (
    Outline,
    build_ball,
    build_box,
    build_decal,
    build_face,
    build_lathe,
    build_rod,
)


def select_facing(mesh: Mesh, direction: Point, minimum: float) -> Mesh:
    """Return the faces whose alignment with the given direction is at least `least`."""
    kept = mesh.normals @ direction >= minimum * np.linalg.norm(mesh.normals, axis=1)
    return Mesh(mesh.triangles[kept], mesh.paints[kept])


def cull_hidden_faces(mesh: Mesh) -> Mesh:
    """Remove the faces that no camera in front and above can see."""
    return select_facing(mesh, (0, 0.37, 0.93), -0.36)


def reverse_winding(mesh: Mesh) -> Mesh:
    return Mesh(mesh.triangles[:, [0, 2, 1]], mesh.paints)


def make_two_sided(mesh: Mesh) -> Mesh:
    return mesh + reverse_winding(mesh)


def build_skin(grid: ArrayLike, paint: Callable[[int, int], Color | None]) -> Mesh:
    """Quads between rows of points, seen with rows running down and columns to the right."""
    points, parts = np.array(grid, float), []
    for row, column in np.ndindex(len(points) - 1, points.shape[1] - 1):
        if color := paint(row, column):
            (a, d), (b, c) = points[row : row + 2, column : column + 2].tolist()
            parts += [build_face([a, b, c], color), build_face([a, c, d], color)]
    return join_meshes(parts)


def build_spar(start: Point, end: Point, radius: float, color: Color, sides: int = 3) -> Mesh:
    """A rod with open ends."""
    whole = build_rod(start, end, radius, color, sides)
    return Mesh(whole.triangles[: 2 * sides], whole.paints[: 2 * sides])


def build_block(width: float, height: float, depth: float, color: Color, taper: float = 1) -> Mesh:
    return select_facing(build_box(width, height, depth, color, taper), (0, 1, 0), -0.95)


def build_panel(width: float, height: float, color: Color) -> Mesh:
    return build_decal([(-width / 2, 0), (width / 2, 0), (width / 2, height), (-width / 2, height)], color)


def build_pane(width: float, height: float, color: Color) -> Mesh:
    """A pointed window or door."""
    half, eaves = width / 2, height - width * 0.55
    return build_decal([(-half, 0), (half, 0), (half, eaves), (0, height), (-half, eaves)], color)


def build_flat_polygon(outline: Outline, color: Color) -> Mesh:
    """An outline in x and z, lying on the ground."""
    return build_decal([(x, -z) for x, z in outline], color).turned(pitch=-90)


def build_blot(radius: float, color: Color, seed: int, sides: int = 7) -> Mesh:
    reach = np.random.default_rng(seed).uniform(0.75, 1.1, sides) * radius
    turns = np.arange(sides) * 2 * np.pi / sides + seed
    return build_flat_polygon(list(zip(reach * np.cos(turns), reach * np.sin(turns), strict=True)), color)


def build_ribbon(path: Sequence[Point], widths: float | Sequence[float], color: Color) -> Mesh:
    """A level strip along a path, seen from above."""
    points = np.array(path, float)
    aside = np.cross((0, 1, 0), np.gradient(points, axis=0))
    aside *= np.reshape(widths, (-1, 1)) / 2 / np.linalg.norm(aside, axis=1, keepdims=True)
    return build_skin(np.stack([points - aside, points + aside], 1), lambda *_: color)


def build_boulder(radius: float, seed: int, color: Color = p.STONE) -> Mesh:
    lump = build_lathe([(radius, -0.3 * radius), (0.8 * radius, 0.6 * radius), (0, radius)], color, 5, False)
    return lump.roughened(radius * 0.2, seed).turned(seed * 47)


def build_crystal(height: float, colors: Sequence[Color]) -> Mesh:
    """Glows in two colours, the first on the side of the sun."""
    shard = build_lathe([(0.13, 0), (0.24, 0.6), (0, 1)], colors[0], 4, False).turned(45).scaled(height)
    return cull_hidden_faces(shard).painted(colors[1], lambda x, y, z: x > 0).glowing()


def build_cluster(size: float, colors: Sequence[Color]) -> Mesh:
    return join_meshes(
        build_crystal(size * height, colors).turned(roll=lean).moved(-lean * size / 130, 0, abs(lean) / 300)
        for height, lean in ((1, 4), (0.62, 34), (0.7, -28))
    )


def build_cloud(lumps: Sequence[tuple[float, float, float]]) -> Mesh:
    """Domes of (x, z, radius) on a flat base. Nothing else is silver, so each light can tint it."""
    domes = (
        build_ball(r, p.SILVER, 7, 5).turned(x * 40).scaled(1.2, 0.85, 1).moved(x, 0.2 * r, z)
        for x, z, r in lumps
    )
    whole = join_meshes(domes).without(lambda x, y, z: y < -0.35)
    return cull_hidden_faces(whole.bent(lambda x, y, z: (x, y.clip(-0.2), z)))
