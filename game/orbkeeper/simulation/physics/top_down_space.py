"""A top-down pymunk space of circular bodies and rectangular blocks."""

import math
from collections.abc import Iterable
from typing import Any

import pymunk

from orbkeeper.simulation.physics.bodies import Point, read_poses

BlockShape = pymunk.Shape


class CircleBody:
    """A circular body that never rotates. `x` and `y` are its position after the last step."""

    __slots__ = ("body", "radius", "shape", "was", "x", "y")

    def __init__(self, position: Point, radius: float, mass: float) -> None:
        self.body = pymunk.Body(mass, math.inf)
        self.body.position = self.was = position
        self.x, self.y = position
        self.radius = radius
        self.shape = pymunk.Circle(self.body, radius)

    def steer(self, vx: float, vy: float, blend: float) -> None:
        """Move the velocity toward (`vx`, `vy`) by the fraction `blend`, so that knockback
        decays gradually.
        """
        current_vx, current_vy = self.body.velocity
        self.body.velocity = current_vx + (vx - current_vx) * blend, current_vy + (vy - current_vy) * blend

    def apply_impulse(self, x: float, y: float, max_speed: float) -> None:
        self.body.apply_impulse_at_local_point((x, y))
        # Above this speed it could tunnel through a block in one step.
        if (speed := self.body.velocity.length) > max_speed:
            self.body.velocity *= max_speed / speed


class TopDownSpace[T]:
    """`layer` and `mask` are bit masks: two shapes collide if the mask of each includes the other's layer."""

    def __init__(self) -> None:
        self._space = pymunk.Space()
        self._space.iterations = 5
        # Overlapping bodies separate quickly.
        self._space.collision_bias = 0.7**60
        self._circles: dict[Any, tuple[int, CircleBody, T]] = {}
        self._circles_by_body_id: dict[int, CircleBody] = {}
        self._added_count = 0

    def add_circle(self, circle: CircleBody, owner: T, layer: int, mask: int) -> None:
        circle.shape.filter = pymunk.ShapeFilter(categories=layer, mask=mask)
        self._space.add(circle.body, circle.shape)
        self._added_count += 1
        self._circles[circle.shape] = self._added_count, circle, owner
        self._circles_by_body_id[circle.body.id] = circle

    def remove_circle(self, circle: CircleBody) -> None:
        if self._circles.pop(circle.shape, None):
            del self._circles_by_body_id[circle.body.id]
            self._space.remove(circle.shape, circle.body)

    def add_block(self, bounds: tuple[float, float, float, float], layer: int, mask: int) -> BlockShape:
        # Rounded, so that a body slides along a row of them without catching on the joins.
        left, top, right, bottom = bounds[0] + 2, bounds[1] + 2, bounds[2] - 2, bounds[3] - 2
        corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
        block = pymunk.Poly(self._space.static_body, corners, radius=2)
        block.filter = pymunk.ShapeFilter(categories=layer, mask=mask)
        self._space.add(block)
        return block

    def remove_block(self, block: BlockShape) -> None:
        self._space.remove(block)

    def step(self, delta_time: float) -> None:
        self._space.step(delta_time)
        ids, poses = read_poses(self._space)
        for body_id, x, y in zip(ids.tolist(), *poses.T[:2].tolist(), strict=True):
            if circle := self._circles_by_body_id.get(body_id):
                circle.was = (circle.x, circle.y)
                circle.x = x
                circle.y = y

    def query_circle(self, centre: Point, radius: float, layers: int) -> list[T]:
        """Return the owners of the bodies that a circle touches, nearest first."""
        hits = self._space.point_query(centre, radius, pymunk.ShapeFilter(mask=layers))
        return self._sort_owners((hit.distance, hit.shape) for hit in hits)

    def query_segment(self, start: Point, end: Point, radius: float, layers: int) -> list[T]:
        """Return the owners of the bodies that a circle touches as it moves from `start` to `end`, in order
        of contact.
        """
        (x0, x1), (y0, y1) = sorted((start[0], end[0])), sorted((start[1], end[1]))
        box = pymunk.BB(x0 - radius, y0 - radius, x1 + radius, y1 + radius)
        # A space query can miss when the ray has a radius, so each shape is queried.
        shapes = self._space.bb_query(box, pymunk.ShapeFilter(mask=layers))
        hits = (shape.segment_query(start, end, radius) for shape in shapes)
        return self._sort_owners((hit.alpha, hit.shape) for hit in hits if hit)

    def _sort_owners(self, ranked_shapes: Iterable[tuple[float, Any]]) -> list[T]:
        # Ties go to the older body, so that the result never depends on pymunk's internal order.
        return [
            owner
            for _, (_, _, owner) in sorted((rank, self._circles[shape]) for rank, shape in ranked_shapes)
        ]
