"""The table and the books on it.

A position or a direction is a complex number: x to the right, and y down the screen.
"""

import math
from random import Random
from typing import NamedTuple

from orbkeeper.simulation.camera import Camera, Point

WIDTH, DEPTH = 14, 8
CAMERA = Camera.from_orbit((0, 0, -0.75), 22, pitch=54, fov=27)
# A tank's radius, and the height at which shells fly.
RADIUS = 0.46
GUN_HEIGHT = 0.5
START = 1.5 + 4j


class Book(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int


# Every gap is two wide or more, and the row from the start is open to halfway.
_LAYOUTS = (
    ((3, 0, 4, 2), (3, 6, 5, 8), (8, 3, 9, 6), (11, 0, 12, 2)),
    ((3, 2, 6, 3), (6, 6, 7, 8), (9, 2, 10, 5), (12, 5, 14, 6)),
    ((4, 5, 7, 6), (5, 0, 6, 2), (9, 2, 12, 3), (10, 5, 11, 8)),
    ((2, 2, 4, 3), (4, 5, 5, 8), (8, 0, 9, 3), (9, 5, 12, 6)),
)


def to_world_position(position: complex, height: float = 0) -> Point:
    return position.real - WIDTH / 2, height, position.imag - DEPTH / 2


def to_screen_position(position: complex) -> tuple[float, float]:
    return CAMERA.to_screen(to_world_position(position, GUN_HEIGHT))


def from_screen_position(x: float, y: float) -> complex:
    world_x, _, world_z = CAMERA.unproject_to_ground(x, y, GUN_HEIGHT)
    return complex(world_x + WIDTH / 2, world_z + DEPTH / 2)


def normalize(direction: complex) -> complex:
    return direction / abs(direction) if direction else 0j


def compute_closest_approach(offset: complex, velocity: complex, max_beats: float) -> float:
    """Return the minimum distance, within `max_beats`, of an object at `offset` that moves at `velocity`."""
    beats = -(offset * velocity.conjugate()).real / (abs(velocity) ** 2 or 1)
    return abs(offset + velocity * min(max(beats, 0), max_beats))


class Field(NamedTuple):
    books: tuple[Book, ...]

    @classmethod
    def generate(cls, random: Random) -> Field:
        books = [Book(*book) for book in random.choice(_LAYOUTS)]
        if random.random() < 0.5:
            books = [book._replace(top=DEPTH - book.bottom, bottom=DEPTH - book.top) for book in books]
        return cls(tuple(books))

    def resolve_collisions(self, position: complex) -> complex:
        """Return the nearest position where a tank fits, so that it slides along books and around their
        corners.
        """
        x, y = (
            min(max(position.real, RADIUS), WIDTH - RADIUS),
            min(max(position.imag, RADIUS), DEPTH - RADIUS),
        )
        for left, top, right, bottom in self.books:
            if left - RADIUS < x < right + RADIUS and top - RADIUS < y < bottom + RADIUS:
                dx, dy = x - min(max(x, left), right), y - min(max(y, top), bottom)
                if 0 < (distance := math.hypot(dx, dy)) < RADIUS:
                    x, y = x + dx * (RADIUS / distance - 1), y + dy * (RADIUS / distance - 1)
        return complex(x, y)

    def cast_ray(self, start: complex, direction: complex, margin: float = 0) -> tuple[float, complex]:
        """Return the distance to a wall along `direction`, and the direction of the bounce."""
        x, y, dx, dy = start.real, start.imag, direction.real or 1e-9, direction.imag or 1e-9
        to_side = (WIDTH * (dx > 0) - x) / dx
        to_end = (DEPTH * (dy > 0) - y) / dy
        distance = min(to_side, to_end)
        sideways = to_side < to_end
        for left, top, right, bottom in self.books:
            x_in, x_out = sorted(((left - margin - x) / dx, (right + margin - x) / dx))
            y_in, y_out = sorted(((top - margin - y) / dy, (bottom + margin - y) / dy))
            if 0 < (entry := max(x_in, y_in)) < min(x_out, y_out, distance):
                distance = entry
                sideways = x_in > y_in
        # It stops just short, so that the bounce starts outside the wall.
        return max(distance - 0.01, 0), -direction.conjugate() if sideways else direction.conjugate()

    def is_clear(self, start: complex, end: complex, margin: float = 0) -> bool:
        return self.cast_ray(start, normalize(end - start), margin)[0] > abs(end - start) - 0.05

    def list_free_squares(self) -> list[complex]:
        """The middles of the free squares."""
        return [
            complex(x + 0.5, y + 0.5)
            for x in range(WIDTH)
            for y in range(DEPTH)
            if not any(left <= x < right and top <= y < bottom for left, top, right, bottom in self.books)
        ]

    def find_bank_shot(self, start: complex, goal: complex) -> complex | None:
        """A direction that reaches `goal` off one of the table's edges."""
        mirrored_x, mirrored_y = -goal.conjugate(), goal.conjugate()
        images = mirrored_y, mirrored_y + 2j * DEPTH, mirrored_x, mirrored_x + 2 * WIDTH
        for image in sorted(images, key=lambda image: abs(image - start)):
            distance, bounce = self.cast_ray(start, direction := normalize(image - start))
            wall = start + direction * distance
            if (
                distance > 1
                and compute_closest_approach(wall - goal, bounce, self.cast_ray(wall, bounce)[0]) < 0.3
            ):
                return direction
        return None
