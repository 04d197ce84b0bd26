"""Shield and debris bodies. Only `simulation.physics` imports pymunk, whose API changes between versions."""

import math
import threading
from collections import deque
from collections.abc import Iterable, Sequence
from functools import cache

import numpy as np
import pymunk
import pymunk.batch
from numpy.typing import NDArray

Point = tuple[float, float]

_POSE_FIELDS = (
    pymunk.batch.BodyFields.BODY_ID | pymunk.batch.BodyFields.POSITION | pymunk.batch.BodyFields.ANGLE
)
# pymunk's order of the fields in a batch differs between versions.
_LAYOUT = pymunk.batch.get_body_layout(_POSE_FIELDS)
_X_COLUMN = _LAYOUT[pymunk.batch.BodyFields.POSITION][0]
_POSE_COLUMNS = np.array([_X_COLUMN, _X_COLUMN + 1, _LAYOUT[pymunk.batch.BodyFields.ANGLE][0]])


@cache
def _get_buffer(thread_id: int) -> pymunk.batch.Buffer:
    """Return the thread's buffer. It is reused because pymunk never frees one."""
    return pymunk.batch.Buffer()


def read_poses(space: pymunk.Space) -> tuple[NDArray[np.uintp], NDArray[np.float64]]:
    """Return every body's id, and its x, y and angle. The id array is valid only until the next call."""
    buffer = _get_buffer(threading.get_ident())
    buffer.clear()
    pymunk.batch.get_space_bodies(space, _POSE_FIELDS, buffer)
    rows = np.frombuffer(buffer.float_buf()).reshape(-1, 3)
    return np.frombuffer(buffer.int_buf(), np.uintp), rows.take(_POSE_COLUMNS, axis=1)


class Barrier:
    """Convex polygons that rotate together about the origin. Angles are in radians, clockwise on screen."""

    def __init__(self, polygons: Iterable[Sequence[Point]], thickness: float = 0.0) -> None:
        self.body = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        self.shapes = [pymunk.Poly(self.body, list(polygon), radius=thickness) for polygon in polygons]
        self.set_angle(0.0)

    def set_angle(self, angle: float) -> None:
        self.body.angle = angle
        for shape in self.shapes:
            shape.cache_bb()

    def touches_circle(self, centre: Point, radius: float) -> bool:
        return any(shape.point_query(centre).distance <= radius for shape in self.shapes)

    def touches_ray(self, start: Point, end: Point, radius: float) -> bool:
        # A space query can miss when the ray has a radius, so each shape is queried.
        return any(shape.segment_query(start, end, radius) is not None for shape in self.shapes)


class Debris:
    """Chips that bounce off barriers and each other, in a separate space so that they cannot affect the
    outcome.
    """

    def __init__(self, max_count: int, damping: float, gravity: float = 0.0) -> None:
        self._space = pymunk.Space()
        self._space.gravity = (0, gravity)
        self._space.damping = damping
        self._space.iterations = 4
        self._max_count = max_count
        self._time = 0.0
        self._chips: deque[tuple[pymunk.Body, pymunk.Shape]] = deque()
        # One row per chip, oldest first: body id, kind, creation time.
        self._chip_records = np.zeros((0, 3))
        self._barriers: list[Barrier] = []

    def __len__(self) -> int:
        return len(self._chips)

    def set_barriers(self, barriers: Sequence[Barrier]) -> None:
        for old in self._barriers:
            self._space.remove(*old.shapes, old.body)
        self._barriers = list(barriers)
        for barrier in barriers:
            for shape in barrier.shapes:
                shape.elasticity = 0.9
                shape.friction = 0.4
            self._space.add(barrier.body, *barrier.shapes)

    def add(
        self, position: Point, velocity: Point, angular_velocity: float, kind: int, radius: float = 2.0
    ) -> None:
        body = pymunk.Body(1.0, pymunk.moment_for_circle(1.0, 0.0, radius))
        body.position = position
        body.velocity = velocity
        body.angular_velocity = angular_velocity
        shape = pymunk.Circle(body, radius)
        shape.elasticity = 0.7
        shape.friction = 0.4
        self._space.add(body, shape)
        self._chips.append((body, shape))
        self._chip_records = np.vstack([self._chip_records, (body.id, kind, self._time)])
        self._remove_oldest(len(self._chips) - self._max_count)

    def step(self, delta_time: float, angles: Sequence[float], lifetime: float) -> None:
        """Advance by `delta_time` seconds.

        Each barrier sweeps to its angle, so that it hits chips and does not tunnel through them.
        """
        for barrier, angle in zip(self._barriers, angles, strict=True):
            barrier.body.angular_velocity = math.remainder(angle - barrier.body.angle, math.tau) / delta_time
        self._space.step(delta_time)
        self._time += delta_time
        self._remove_oldest(int(np.searchsorted(self._chip_records[:, 2], self._time - lifetime)))

    def get_poses(self) -> NDArray[np.float64]:
        """Return one row per chip: x, y, angle, kind, age."""
        if not self._chips:
            return np.zeros((0, 5))
        ids, poses = read_poses(self._space)
        order = np.argsort(ids)
        rows = order[np.searchsorted(ids, self._chip_records[:, 0], sorter=order)]
        return np.column_stack([poses[rows], self._chip_records[:, 1], self._time - self._chip_records[:, 2]])

    def _remove_oldest(self, count: int) -> None:
        if count > 0:
            for _ in range(count):
                body, shape = self._chips.popleft()
                self._space.remove(shape, body)
            self._chip_records = self._chip_records[count:]
