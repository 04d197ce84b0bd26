"""Writes meshes as OBJ text, the same every time."""

from collections.abc import Iterator

import numpy as np

from orbkeeper.graphics import palette
from orbkeeper.graphics.scene3d.obj import GLOW_OFFSET, MATERIALS
from source.models.mesh import Mesh

LIBRARY = "palette.mtl"


def format_mtl() -> str:
    """Return the MTL library, for modelling programs. The game uses only the material names."""
    lines = []
    for paint, (name, color) in enumerate(zip(MATERIALS, 2 * list(palette.ALL.values()), strict=True)):
        linear = " ".join(f"{(channel / 255) ** 2.2:.3f}" for channel in color)
        lines += [f"newmtl {name}", f"Kd {linear}", *[f"Ke {linear}"] * (paint >= GLOW_OFFSET)]
    return "\n".join(lines) + "\n"


def _format_faces(mesh: Mesh, corners: list[list[int]], paint: int) -> Iterator[list[int]]:
    """Yield OBJ face lines. Two consecutive triangles that form a planar quad are written as one face."""
    normals = mesh.normals / (np.linalg.norm(mesh.normals, axis=1, keepdims=True) + 1e-12)
    waiting = np.flatnonzero(mesh.paints == paint).tolist()[::-1]
    while waiting:
        first = waiting.pop()
        a, b, c = face = corners[first]
        if waiting and normals[first] @ normals[waiting[-1]] > 0.9999:
            d, e, f = corners[waiting[-1]]
            if (d, e) == (a, c) or (d, f) == (a, b):
                face = [a, b, c, f] if e == c else [a, e, b, c]
                waiting.pop()
        if len(set(face)) > 2:
            yield face


def format_obj(parts: dict[str, Mesh], directory_depth: int = 0) -> str:
    lines, before = [f"mtllib {'../' * directory_depth}{LIBRARY}"], 0
    for name, mesh in parts.items():
        # The small offset keeps halves from rounding differently on another machine.
        rounded = (mesh.triangles.reshape(-1, 3) + 1e-7).round(3) + 0.0
        points, which = np.unique(rounded, axis=0, return_inverse=True)
        corners = (which.reshape(-1, 3) + before + 1).tolist()
        lines += [f"o {name}", *(f"v {x:g} {y:g} {z:g}" for x, y, z in points.tolist())]
        for paint in np.unique(mesh.paints).tolist():
            lines.append(f"usemtl {MATERIALS[paint]}")
            lines += ["f " + " ".join(map(str, face)) for face in _format_faces(mesh, corners, paint)]
        before += len(points)
    return "\n".join(lines) + "\n"
