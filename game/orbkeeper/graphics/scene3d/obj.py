"""Reads Wavefront OBJ files whose objects are parts and whose materials are the palette's names."""

import re
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from orbkeeper.content.diagnostics import ContentParseError, SourceLocation, quote_for_message
from orbkeeper.graphics import palette
from orbkeeper.graphics.scene3d.polygons import triangulate

MAX_BYTES = 4_000_000
MAX_FACE_VERTICES = 200
MAX_COORDINATE_SUM = 1e6
# A face's material is its colour's palette index, plus GLOW_OFFSET if it is unlit.
PALETTE_INDEXES = {color: index for index, color in enumerate(palette.ALL.values())}
GLOW_OFFSET = len(PALETTE_INDEXES)
MATERIALS = [*palette.ALL, *(f"{name}_GLOW" for name in palette.ALL)]
OUTLINE_MATERIAL = -1
DEFAULT_MATERIAL = PALETTE_INDEXES[palette.SILVER]
# What exporters write after `usemtl` for faces with no material.
_UNASSIGNED_MATERIALS = ("", "NONE", "(NULL)")
# A run of plain vertices or of plain triangles and quads, which is read at once; or else any one line.
_RUNS = re.compile(r"((?:v(?: -?[0-9]{1,5}(?:\.[0-9]+)?){3}\n)+)|((?:f(?: [1-9][0-9]{0,8}){3,4}\n)+)|(.*\n)")


class PackedMesh(NamedTuple):
    """A part's vertex and index buffers."""

    vertices: bytes
    # Three for each triangle, as 32-bit numbers.
    indices: bytes


class Part:
    """Triangles, wound anticlockwise as seen from outside.

    A vertex is x, y, z, a normal and a material index.
    """

    def __init__(self, points: NDArray[np.float64], runs: list[NDArray[np.int64]]) -> None:
        """Each run has rows of four vertex indices and a material.

        They are triangulated and sorted on first use.
        """
        self._points = points
        self._runs = runs
        self._packed_cache: dict[tuple[bool, bool], PackedMesh] = {}

    @cached_property
    def _sorted_triangles(self) -> tuple[NDArray[np.float64], NDArray[np.int64], NDArray[np.float64]]:
        table = _triangulate_quads(self._points, np.concatenate(self._runs))
        triangles = self._points[table[:, :3]]
        a, b, c = triangles.swapaxes(0, 1)
        normals = np.cross(b - a, c - a)
        normals /= np.linalg.norm(normals, axis=1, keepdims=True) + 1e-12
        # Outermost first, so that the depth test rejects most hidden fragments before shading.
        order = np.argsort(-(normals * a).sum(1).round(4), kind="stable")
        return triangles[order], table[order, 3], normals[order]

    @property
    def triangles(self) -> NDArray[np.float64]:
        return self._sorted_triangles[0]

    @property
    def materials(self) -> NDArray[np.int64]:
        return self._sorted_triangles[1]

    def get_packed(self, outline: bool, mirrored: bool) -> PackedMesh:
        if (data := self._packed_cache.get((outline, mirrored))) is None:
            vertices = np.concatenate([self._faces, self._build_outline_hull()]) if outline else self._faces
            data = self._packed_cache[outline, mirrored] = _deduplicate_vertices(
                vertices[:, :: -1 if mirrored else 1]
            )
        return data

    @cached_property
    def _faces(self) -> NDArray[np.float32]:
        faces = np.empty((len(self.materials), 3, 7), np.float32)
        faces[..., :3], faces[..., 6] = self.triangles, self.materials[:, None]
        faces[..., 3:6] = self._sorted_triangles[2][:, None]
        return faces

    def _build_outline_hull(self) -> NDArray[np.float32]:
        """Return the part with reversed winding and shared vertex normals, along which the
        shader expands it.
        """
        hull = self._faces.copy()
        edges = np.roll(self.triangles, -1, 1) - self.triangles
        edges /= np.linalg.norm(edges, axis=2, keepdims=True) + 1e-12
        angles = np.arccos(np.clip(-(edges * np.roll(edges, 1, 1)).sum(2), -1, 1))
        _, vertex_ids = np.unique(self.triangles.round(4) @ (1, 1009.7, 1e6 / 3), return_inverse=True)
        vertex_ids = vertex_ids.reshape(-1, 3)
        normals = np.zeros((vertex_ids.size, 3))
        np.add.at(normals, vertex_ids, hull[..., 3:6] * angles[..., None])
        hull[..., 3:6] = normals[vertex_ids]
        hull[..., 6] = OUTLINE_MATERIAL
        return hull[:, ::-1]


def _deduplicate_vertices(triangles: NDArray[np.float32]) -> PackedMesh:
    """Index the vertices in order of first use, because a software renderer's cost is per vertex."""
    vertices = triangles.reshape(-1, 7)
    keys = np.ascontiguousarray(vertices.round(3) + np.float32(0)).view("V28").ravel()
    _, first_indexes, inverse = np.unique(keys, return_index=True, return_inverse=True)
    order = np.argsort(first_indexes)
    return PackedMesh(
        vertices[first_indexes[order]].tobytes(), np.argsort(order)[inverse].astype(np.uint32).tobytes()
    )


def _parse_name(tokens: list[str]) -> str:
    """Remove the suffix that Blender appends to a duplicate name, as in RED.001."""
    return re.sub(r"\.[0-9]{3}$", "", " ".join(tokens))


def _parse_vertex(tokens: list[str]) -> tuple[float, float, float]:
    try:
        x, y, z = map(float, tokens[:3])
    except ValueError:
        raise ValueError("A vertex needs three numbers.") from None
    if not abs(x) + abs(y) + abs(z) < MAX_COORDINATE_SUM:
        raise ValueError(f"A vertex must lie within {MAX_COORDINATE_SUM:,.0f} units of the origin.")
    return x, y, z


def _parse_face(tokens: list[str], vertex_count: int) -> list[int]:
    if not 3 <= len(tokens) <= MAX_FACE_VERTICES:
        raise ValueError(f"A face needs from 3 to {MAX_FACE_VERTICES} corners, and this has {len(tokens)}.")
    try:
        numbers = [int(token.partition("/")[0]) for token in tokens]
    except ValueError:
        raise ValueError("A face's corners must be whole numbers.") from None
    for number in numbers:
        if not 0 < abs(number) <= vertex_count:
            raise ValueError(f"There is no vertex {quote_for_message(str(number))} above this line.")
    return [number - 1 if number > 0 else vertex_count + number for number in numbers]


def _parse_material(tokens: list[str]) -> int:
    name = _parse_name(tokens)
    if name.upper() in _UNASSIGNED_MATERIALS:
        return DEFAULT_MATERIAL
    if name.upper() not in MATERIALS:
        raise ValueError(
            f"The material {quote_for_message(name)} is not a palette colour, such as RED or RED_GLOW."
        )
    return MATERIALS.index(name.upper())


def _parse_vertex_run(run: str) -> list[list[float]]:
    vertices: list[list[float]] = np.fromstring(run.replace("v", ""), sep=" ").reshape(-1, 3).tolist()
    return vertices


def _parse_face_run(run: str, vertex_count: int) -> NDArray[np.int64] | None:
    """Return four indices per face, with -1 as a triangle's last. Return None if an index is out of range."""
    numbers = np.fromstring(run.replace("f", "0") + "0 0", np.int64, sep=" ")
    indices = numbers[np.flatnonzero(numbers == 0)[:-2, None] + (1, 2, 3, 4)] - 1
    return indices if indices.max() < vertex_count else None


def _triangulate_quads(points: NDArray[np.float64], faces: NDArray[np.int64]) -> NDArray[np.int64]:
    """Convert rows of four indices and a material to rows of three and a material.

    A quad is split along an interior diagonal.
    """
    a, b, c, d = points[faces[:, :4]].swapaxes(0, 1)
    is_quad = faces[:, 3] >= 0
    is_concave = is_quad & ((np.cross(b - a, c - a) * np.cross(c - a, d - a)).sum(1) < 0)
    halves = np.where(
        is_concave[:, None], faces[:, [1, 2, 3, 4, 0, 1, 3, 4]], faces[:, [0, 1, 2, 4, 0, 2, 3, 4]]
    )
    return halves.reshape(-1, 2, 4)[np.stack([np.ones_like(is_quad), is_quad], 1)]


def _join_continued_lines(text: str) -> str:
    """Join each line that ends in a backslash to the next. Blank lines keep later line numbers correct."""
    lines = text.splitlines()
    if "\\" not in text:
        return "\n".join([*lines, ""])
    statements = []
    fragments = []
    for line in [*lines, ""]:
        # A comment, such as one that ends in a Windows path, does not continue.
        code = line.partition("#")[0].rstrip()
        fragments.append(code.removesuffix("\\"))
        if not code.endswith("\\"):
            statements.append(" ".join(fragments) + "\n" * len(fragments))
            fragments.clear()
    return "".join(statements)


def parse_obj(text: str) -> dict[str, Part]:
    """Raise ContentParseError if `text` is invalid.

    Normals, texture coordinates and other statements are ignored.
    """
    vertices: list[Sequence[float]] = []
    faces: dict[str, list[NDArray[np.int64]]] = {}
    name = ""
    material = DEFAULT_MATERIAL
    has_objects = False
    line_number = 0
    for plain_vertices, plain_faces, other_line in _RUNS.findall(_join_continued_lines(text)):
        if plain_vertices:
            vertices += _parse_vertex_run(plain_vertices)
            line_number += plain_vertices.count("\n")
        elif plain_faces and (rows := _parse_face_run(plain_faces, len(vertices))) is not None:
            faces.setdefault(name, []).append(np.column_stack([rows, np.full(len(rows), material)]))
            line_number += len(rows)
        else:
            for line in (plain_faces or other_line).splitlines():
                line_number += 1
                keyword, *tokens = line.partition("#")[0].split() or [""]
                try:
                    if keyword == "v":
                        vertices.append(_parse_vertex(tokens))
                    elif keyword == "f":
                        indices = _parse_face(tokens, len(vertices))
                        local_triangles = triangulate([vertices[index] for index in indices])
                        triangles = [
                            (indices[a], indices[b], indices[c], -1, material) for a, b, c in local_triangles
                        ]
                        faces.setdefault(name, []).append(np.array(triangles))
                    elif keyword == "usemtl":
                        material = _parse_material(tokens)
                    elif keyword == "o" or (keyword == "g" and not has_objects):
                        name = _parse_name(tokens)
                        has_objects = keyword == "o"
                except ValueError as error:
                    raise ContentParseError(SourceLocation(line_number), str(error)) from None
    if not faces:
        raise ContentParseError(SourceLocation(), "This model has no faces.")
    points = np.array(vertices)
    return {name: Part(points, runs) for name, runs in faces.items()}


def read_obj(path: Path) -> dict[str, Part]:
    try:
        with path.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise ContentParseError(SourceLocation(), f"{error.strerror}.") from None
    if len(data) > MAX_BYTES:
        raise ContentParseError(
            SourceLocation(), f"This model is over the limit of {MAX_BYTES // 1_000_000} MB."
        )
    return parse_obj(data.decode("utf-8-sig", "replace"))
