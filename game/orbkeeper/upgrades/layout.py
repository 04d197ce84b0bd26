"""Positions of a tree's nodes and links, and a camera. Points are in `at` units unless named as pixels."""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from orbkeeper.upgrades.schema import TreeFile

# In pixels at zoom 1: one `at` unit, and a node's side.
PIXELS_PER_UNIT = 32
NODE_SIZE = 30
NODE_HALF_SIZE = NODE_SIZE / PIXELS_PER_UNIT / 2
MAX_ZOOM = 4.0
MIN_ZOOM = 1e-5

Point = tuple[float, float]
Route = tuple[Point, ...]
# Left, top, right, bottom.
Bounds = tuple[float, float, float, float]


class Link(NamedTuple):
    parent: str
    child: str
    # From the parent's centre to the child's. Each step is horizontal or vertical.
    route: Route


class Layout:
    """Create one for each version of a tree.

    `position_overrides` replaces node positions, as during a drag.
    """

    def __init__(self, tree: TreeFile, position_overrides: Mapping[str, Point] | None = None) -> None:
        self.tree = tree
        self.positions: dict[str, Point] = {
            node.id: (position_overrides or {}).get(node.id) or (float(node.at[0]), float(node.at[1]))
            for node in tree.nodes
        }
        # In the file's order.
        self.points = np.array(list(self.positions.values()), float).reshape(-1, 2)

    @cached_property
    def bounds(self) -> Bounds:
        points = self.points if self.positions else np.zeros((1, 2))
        (left, top), (right, bottom) = (points.min(0) - 0.5).tolist(), (points.max(0) + 0.5).tolist()
        return left, top, right, bottom

    def find_node_at(self, point: Point, max_distance: float = NODE_HALF_SIZE) -> str | None:
        """Return the id of the node at `point`. If nodes overlap, the nearest centre wins."""
        if not self.positions:
            return None
        distances = np.abs(self.points - point).max(1)
        nearest = int(distances.argmin())
        return self.tree.nodes[nearest].id if distances[nearest] <= max_distance else None

    def find_nodes_in_rect(self, corner: Point, opposite: Point) -> list[str]:
        """Return the ids of the nodes that intersect the rectangle from `corner` to `opposite`."""
        low, high = (
            np.minimum(corner, opposite) - NODE_HALF_SIZE,
            np.maximum(corner, opposite) + NODE_HALF_SIZE,
        )
        inside = ((self.points >= low) & (self.points <= high)).all(1)
        return [self.tree.nodes[index].id for index in np.flatnonzero(inside).tolist()]

    @cached_property
    def links(self) -> list[Link]:
        return [
            Link(
                parent,
                node.id,
                self.find_route(self.positions[parent], self.positions[node.id], len(node.requires)),
            )
            for node in self.tree.nodes
            for parent in node.requires
        ]

    def find_route(self, start: Point, end: Point, parent_count: int = 1) -> Route:
        """Return the first candidate route that crosses no other node, or else the simplest."""
        for candidate in _generate_routes(start, end, parent_count > 1):
            if not any(self._is_blocked(a, b, (start, end)) for a, b in pairwise(candidate)):
                return candidate
        return next(_generate_routes(start, end, parent_count > 1))

    @cached_property
    def _lanes(self) -> list[dict[int, list[Point]]]:
        """For each axis, the nodes that overlap each unit-wide lane, as coordinates along and across the
        axis.
        """
        axes: list[dict[int, list[Point]]] = [defaultdict(list), defaultdict(list)]
        for axis, lanes in enumerate(axes):
            for along, across in sorted(
                (position[axis], position[1 - axis]) for position in self.positions.values()
            ):
                for lane in {math.floor(across - NODE_HALF_SIZE), math.floor(across + NODE_HALF_SIZE)}:
                    lanes[lane].append((along, across))
        return axes

    def _is_blocked(self, a: Point, b: Point, ends: tuple[Point, Point]) -> bool:
        axis = int(a[0] == b[0])
        cross_coordinate = a[1 - axis]
        (low, high) = sorted((a[axis], b[axis]))
        lane = self._lanes[axis].get(math.floor(cross_coordinate), [])
        for index in range(bisect_left(lane, (low - NODE_HALF_SIZE,)), len(lane)):
            along, across = lane[index]
            if along > high + NODE_HALF_SIZE:
                break
            if (
                abs(across - cross_coordinate) < NODE_HALF_SIZE
                and ((across, along) if axis else (along, across)) not in ends
            ):
                return True
        return False


def _generate_routes(start: Point, end: Point, has_multiple_parents: bool) -> Iterator[Route]:
    """Siblings share their first segment.

    Links to one child enter by different sides, so that they do not look like a fork.
    """
    (x0, y0), (x1, y1) = start, end
    if x0 == x1 or y0 == y1:
        yield start, end
    else:
        step_x, step_y = (math.copysign(min(abs(gap) / 2, 1), gap) for gap in (x1 - x0, y1 - y0))
        if has_multiple_parents and abs(y1 - y0) > NODE_HALF_SIZE:
            yield start, (x1, y0), end
        if abs(x1 - x0) > 1:
            for x in (x1 - step_x, x0 + step_x):
                yield start, (x, y0), (x, y1), end
        yield start, (x0, y1 - step_y), (x1, y1 - step_y), end
        yield start, (x1, y0), end
        yield start, (x0, y1), end
    for detour in (-0.625, 0.625):
        if x0 != x1:
            yield start, (x0, y1 + detour), (x1, y1 + detour), end
        else:
            yield start, (x0 + detour, y0), (x0 + detour, y1), end


@dataclass
class Camera:
    """Centres the point (`x`, `y`) in a viewport that is measured in pixels."""

    width: float
    height: float
    left: float = 0.0
    top: float = 0.0
    x: float = 0.0
    y: float = 0.0
    zoom: float = 1.0

    @property
    def pixels_per_unit(self) -> float:
        return PIXELS_PER_UNIT * self.zoom

    def to_pixel(self, point: Point) -> Point:
        return (
            self.left + self.width / 2 + (point[0] - self.x) * self.pixels_per_unit,
            self.top + self.height / 2 + (point[1] - self.y) * self.pixels_per_unit,
        )

    def to_point(self, pixel: Point) -> Point:
        return (
            self.x + (pixel[0] - self.left - self.width / 2) / self.pixels_per_unit,
            self.y + (pixel[1] - self.top - self.height / 2) / self.pixels_per_unit,
        )

    def pan(self, dx: float, dy: float) -> None:
        """Move the view's content by (`dx`, `dy`) pixels."""
        self.x, self.y = self.x - dx / self.pixels_per_unit, self.y - dy / self.pixels_per_unit

    def zoom_to(self, zoom: float, pixel: Point | None = None) -> None:
        """Set the zoom, and keep the point under `pixel` fixed."""
        pixel = pixel or self.to_pixel((self.x, self.y))
        point = self.to_point(pixel)
        self.zoom = min(max(zoom, MIN_ZOOM), MAX_ZOOM)
        new_pixel = self.to_pixel(point)
        self.pan(pixel[0] - new_pixel[0], pixel[1] - new_pixel[1])

    def fit(self, bounds: Bounds, max_zoom: float = 1.0) -> None:
        left, top, right, bottom = bounds
        self.x, self.y = (left + right) / 2, (top + bottom) / 2
        fit_zoom = min(self.width / (right - left), self.height / (bottom - top)) / PIXELS_PER_UNIT
        self.zoom = max(min(fit_zoom, max_zoom), MIN_ZOOM)

    def scroll_into_view(self, point: Point, margin: float = 0.5) -> None:
        """Pan by the minimum that puts `point` at least `margin` units inside the viewport."""
        max_dx, max_dy = (
            max(side / 2 / self.pixels_per_unit - margin, 0) for side in (self.width, self.height)
        )
        self.x = min(max(self.x, point[0] - max_dx), point[0] + max_dx)
        self.y = min(max(self.y, point[1] - max_dy), point[1] + max_dy)

    def clamp_to_bounds(self, bounds: Bounds) -> None:
        self.x, self.y = min(max(self.x, bounds[0]), bounds[2]), min(max(self.y, bounds[1]), bounds[3])

    def with_scale(self, factor: float) -> Camera:
        """Return the same view for a canvas that is `factor` times as large."""
        viewport = (side * factor for side in (self.width, self.height, self.left, self.top))
        width, height, left, top = viewport
        return Camera(width, height, left, top, self.x, self.y, self.zoom * factor)
