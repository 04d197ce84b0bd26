"""The tanks and their shells. Speeds are in squares a beat."""

import cmath
import math
from dataclasses import dataclass
from typing import Literal

from orbkeeper.modes.trials.games.tanks.field import Field

Kind = Literal["hero", "sitter", "roamer", "witch"]
MUZZLE = 0.8


def rotate_toward(direction: complex, towards: complex, max_radians: float) -> complex:
    """Rotate `direction` toward `towards` by at most `max_radians`."""
    return (
        direction * cmath.rect(1, min(max(cmath.phase(towards / direction), -max_radians), max_radians))
        if towards
        else direction
    )


@dataclass
class Tank:
    kind: Kind
    position: complex
    armour: int
    # Where the hull and the gun point.
    heading: complex = -1
    aim: complex = -1
    velocity: complex = 0
    # Beats.
    lands_at: float = -math.inf
    hurt_at: float = -math.inf
    fired_at: float = -math.inf

    def drive(self, field: Field, velocity: complex, dt: float) -> None:
        """It moves at once, and the hull swings round after it."""
        previous = self.position
        if velocity:
            self.position = field.resolve_collisions(previous + velocity * dt)
            self.heading = rotate_toward(self.heading, velocity, 7 * dt)
        self.velocity = (self.position - previous) / dt


@dataclass
class Shell:
    is_from_hero: bool
    position: complex
    direction: complex
    speed: float
    # The distance to the next wall, and the direction after it.
    wall_distance: float
    bounce: complex
    distance_flown: float = 0
    has_bounced: bool = False
    is_spent: bool = False

    @classmethod
    def from_tank(cls, field: Field, tank: Tank, speed: float) -> Shell:
        distance, bounce = field.cast_ray(tank.position, tank.aim)
        muzzle_offset = min(MUZZLE, distance)
        return cls(
            tank.kind == "hero",
            tank.position + tank.aim * muzzle_offset,
            tank.aim,
            speed,
            distance - muzzle_offset,
            bounce,
        )

    def advance(self, field: Field, dt: float) -> bool:
        """Advance by `dt` beats, and return whether it hit a wall.

        It bounces off the first, and bursts on the second.
        """
        step = min(self.speed * dt, self.wall_distance)
        self.position += self.direction * step
        self.distance_flown = self.distance_flown + step
        self.wall_distance = self.wall_distance - step
        if self.wall_distance > 0:
            return False
        self.is_spent, self.has_bounced, self.direction = self.has_bounced, True, self.bounce
        self.wall_distance, self.bounce = field.cast_ray(self.position, self.direction)
        return True
