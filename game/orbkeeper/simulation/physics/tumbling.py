"""Precomputes the trajectories of falling, rotating and colliding polygons with pymunk."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

import pymunk

from orbkeeper.simulation.clock import TICKS_PER_SECOND

Point = tuple[float, float]
Outline = tuple[Point, ...]
# x, y and angle.
Pose = tuple[float, float, float]

_TIMESTEP_SECONDS = 1 / TICKS_PER_SECOND
# A body that is still falling after this many ticks is stuck, and shatters.
_MAX_FLIGHT_TICKS = 10 * TICKS_PER_SECOND


class Impact(NamedTuple):
    x: float
    y: float
    # The closing speed, in pixels per second.
    speed: float


@dataclass
class Trajectory:
    """One pose per tick from the first, and the impacts by tick."""

    poses: list[Pose]
    impacts: dict[int, Impact] = field(default_factory=dict)
    shatters: bool = False


class FallingBody(NamedTuple):
    outline: Outline
    size: float
    # The impact speed above which it shatters.
    strength: float
    tick: int
    pose: Pose
    # The change in pose per second.
    velocity: Pose


class Shelf(NamedTuple):
    """A bar that moves straight down, and collides until `last_tick`."""

    ends: tuple[Point, Point]
    thickness: float
    speed: float
    last_tick: int


def _create_polygon(body: pymunk.Body, outline: Outline, size: float) -> pymunk.Poly:
    return pymunk.Poly(body, [(x * size, y * size) for x, y in outline])


@lru_cache(maxsize=256)
def _get_static_polygon(outline: Outline, size: float) -> pymunk.Poly:
    shape = _create_polygon(pymunk.Body(body_type=pymunk.Body.STATIC), outline, size)
    shape.cache_bb()
    return shape


def polygon_touches_circle(outline: Outline, size: float, pose: Pose, centre: Point, radius: float) -> bool:
    dx = centre[0] - pose[0]
    dy = centre[1] - pose[1]
    cos = math.cos(pose[2])
    sin = math.sin(pose[2])
    return (
        _get_static_polygon(outline, size).point_query((dx * cos + dy * sin, dy * cos - dx * sin)).distance
        <= radius
    )


class TrajectorySimulator:
    """Reuses one pymunk space for every simulation."""

    def __init__(self, floor_y: float) -> None:
        self._floor_y = floor_y
        self._space = pymunk.Space()
        self._space.iterations = 5
        self._space.on_collision(begin=self._on_collision_begin)
        self._contacts: list[tuple[pymunk.Body, pymunk.Body, Impact]] = []

    def _on_collision_begin(self, arbiter: pymunk.Arbiter, space: pymunk.Space, data: object) -> None:
        first, second = arbiter.bodies
        contact = arbiter.contact_point_set
        # Two shelves may cross.
        if contact.points and pymunk.Body.DYNAMIC in (first.body_type, second.body_type):
            point = contact.points[0].point_a
            speed = abs((first.velocity - second.velocity).dot(contact.normal))
            self._contacts.append((first, second, Impact(point.x, point.y, speed)))

    def simulate(
        self, specs: Sequence[FallingBody], shelves: Sequence[Shelf], gravity: Callable[[int], Point]
    ) -> list[Trajectory]:
        """Return each body's trajectory until it passes the floor or shatters.

        `shelves` are positioned as at the first tick.
        """
        space = self._space
        tick = min(spec.tick for spec in specs)
        trajectories = [Trajectory([spec.pose]) for spec in specs]
        pending_indexes = sorted(range(len(specs)), key=lambda index: -specs[index].tick)
        shelf_bodies = sorted(
            ((shelf.last_tick, self._add_shelf(shelf)) for shelf in shelves), key=lambda entry: -entry[0]
        )
        falling: dict[pymunk.Body, int] = {}
        last_tick = max(spec.tick for spec in specs) + _MAX_FLIGHT_TICKS
        applied_gravity = None
        while pending_indexes or falling:
            while pending_indexes and specs[pending_indexes[-1]].tick <= tick:
                falling[self._add_body(specs[pending_indexes[-1]])] = pending_indexes[-1]
                pending_indexes.pop()
            while shelf_bodies and shelf_bodies[-1][0] <= tick:
                self._remove_body(shelf_bodies.pop()[1])
            if (tick_gravity := gravity(tick)) != applied_gravity:
                space.gravity = applied_gravity = tick_gravity
            space.step(_TIMESTEP_SECONDS)
            tick += 1
            for *bodies, impact in self._contacts:
                for index in (falling[body] for body in bodies if body in falling):
                    trajectories[index].impacts[tick] = impact
                    trajectories[index].shatters |= impact.speed > specs[index].strength
            self._contacts.clear()
            for body, index in list(falling.items()):
                trajectory = trajectories[index]
                (x, y) = body.position
                trajectory.poses.append((x, y, body.angle))
                trajectory.shatters |= tick >= last_tick
                if trajectory.shatters or y > self._floor_y:
                    self._remove_body(body)
                    del falling[body]
        for _, body in shelf_bodies:
            self._remove_body(body)
        return trajectories

    def _add_body(self, spec: FallingBody) -> pymunk.Body:
        mass = spec.size**2
        body = pymunk.Body(mass, 0.4 * mass * mass)
        body.position, body.angle = spec.pose[:2], spec.pose[2]
        body.velocity, body.angular_velocity = spec.velocity[:2], spec.velocity[2]
        shape = _create_polygon(body, spec.outline, spec.size)
        shape.elasticity = 0.7
        shape.friction = 0.5
        self._space.add(body, shape)
        return body

    def _add_shelf(self, shelf: Shelf) -> pymunk.Body:
        body = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        body.velocity = (0, shelf.speed)
        shape = pymunk.Segment(body, *shelf.ends, shelf.thickness / 2)
        shape.elasticity = 0.75
        shape.friction = 0.5
        self._space.add(body, shape)
        return body

    def _remove_body(self, body: pymunk.Body) -> None:
        self._space.remove(*body.shapes, body)
