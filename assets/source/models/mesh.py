"""Triangle meshes with one palette colour per face.

Every method returns a new mesh. Angles are as in `Joint.put`.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from orbkeeper.graphics.palette import Color
from orbkeeper.graphics.scene3d.obj import GLOW_OFFSET, PALETTE_INDEXES

Numbers = NDArray[np.float64]
# Takes arrays of x, y and z.
Where = Callable[[Numbers, Numbers, Numbers], NDArray[np.bool_]]


@dataclass(frozen=True)
class Mesh:
    # Indexed by face, vertex and axis. Winding is anticlockwise from outside.
    triangles: Numbers
    paints: NDArray[np.int64]

    def __add__(self, other: Mesh) -> Mesh:
        return join_meshes([self, other])

    def __len__(self) -> int:
        return len(self.paints)

    @property
    def normals(self) -> Numbers:
        """Face normals, each with a length of twice the face's area."""
        a, b, c = self.triangles.swapaxes(0, 1)
        return np.cross(b - a, c - a).astype(float)

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> Mesh:
        return Mesh(self.triangles + np.array([x, y, z]), self.paints)

    def turned(self, yaw: float = 0, pitch: float = 0, roll: float = 0) -> Mesh:
        points = self.triangles.copy()
        for angle, a, b in ((roll, 0, 1), (pitch, 1, 2), (yaw, 2, 0)):
            turned = (points[..., a] + 1j * points[..., b]) * np.exp(1j * np.radians(angle))
            points[..., a], points[..., b] = turned.real, turned.imag
        return Mesh(points, self.paints)

    def scaled(self, x: float, y: float | None = None, z: float | None = None) -> Mesh:
        """Scale along each axis. `y` and `z` default to `x`."""
        factors = np.array([x, x if y is None else y, x if z is None else z])
        return Mesh(
            (self.triangles * factors)[:, [0, 2, 1] if factors.prod() < 0 else [0, 1, 2]], self.paints
        )

    def mirrored(self) -> Mesh:
        return self.scaled(-1, 1, 1)

    def paired(self) -> Mesh:
        """Return this mesh joined with its mirror image, as for eyes."""
        return self + self.mirrored()

    def around(self, count: int) -> Mesh:
        """Return `count` copies, evenly rotated about the y axis."""
        return join_meshes(self.turned(360 * n / count) for n in range(count))

    def bent(self, move: Callable[[Numbers, Numbers, Numbers], tuple[Numbers, Numbers, Numbers]]) -> Mesh:
        """Transform the vertices with `move`, as in `bent(lambda x, y, z: (x + y * y / 4, y, z))`."""
        return Mesh(np.stack(move(*np.moveaxis(self.triangles, 2, 0)), 2), self.paints)

    def roughened(self, by: float, seed: int = 0) -> Mesh:
        """Offset each vertex randomly by up to `by`. Shared vertices stay shared."""
        vertices, vertex_indices = np.unique(
            self.triangles.reshape(-1, 3).round(4) + 0.0, axis=0, return_inverse=True
        )
        vertices += np.random.default_rng(seed).uniform(-by, by, vertices.shape)
        return Mesh(vertices[vertex_indices.ravel()].reshape(-1, 3, 3), self.paints)

    def painted(self, color: Color, where: Where | None = None) -> Mesh:
        """Set the colour of all faces, or of those whose centroids satisfy `where`, such as `lambda x, y, z:
        y > 1`.
        """
        return Mesh(self.triangles, np.where(self._chosen(where), PALETTE_INDEXES[color], self.paints))

    def without(self, where: Where) -> Mesh:
        keep_mask = ~self._chosen(where)
        return Mesh(self.triangles[keep_mask], self.paints[keep_mask])

    def from_above(self) -> Mesh:
        """Cull faces that point down or backwards, for scenery that is seen only from the front and above."""
        normals = self.normals
        keep_mask = normals[:, 1:].min(1) > -0.9 * np.linalg.norm(normals, axis=1)
        return Mesh(self.triangles[keep_mask], self.paints[keep_mask])

    def glowing(self) -> Mesh:
        """Return an emissive copy, which lighting does not affect."""
        return Mesh(self.triangles, self.paints % GLOW_OFFSET + GLOW_OFFSET)

    def _chosen(self, where: Where | None) -> NDArray[np.bool_]:
        return where(*self.triangles.mean(1).T) if where else np.ones(len(self), bool)


def join_meshes(meshes: Iterable[Mesh]) -> Mesh:
    all_meshes = [Mesh(np.zeros((0, 3, 3)), np.zeros(0, np.int64)), *meshes]
    return Mesh(
        np.concatenate([m.triangles for m in all_meshes]), np.concatenate([m.paints for m in all_meshes])
    )
