"""The entities on a cliff. Times are ticks; angles are radians, clockwise on screen."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from orbkeeper.modes.climb import face
from orbkeeper.modes.climb.face import Shape
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper.simulation.physics.tumbling import Pose, Trajectory


@dataclass(eq=False)
class Rock:
    """From `announce_tick` until `release_tick` it is only dust, at the x of its first pose."""

    shape: Shape
    size: float
    strength: float
    announce_tick: int
    release_tick: int
    # Its whole fall, from `release_tick`. The remainder changes if a later rock strikes it.
    flight: Trajectory
    # Whether it has passed the climber.
    passed: bool = False
    # By tick, a bitmask of the positions on the climber's row that it makes unsafe.
    unsafe: dict[int, int] = field(default_factory=dict)

    @property
    def last_tick(self) -> int:
        return self.release_tick + len(self.flight.poses) - 1

    def get_pose(self, tick: int) -> Pose:
        poses = self.flight.poses
        return poses[min(max(tick - self.release_tick, 0), len(poses) - 1)]


class Ledge(NamedTuple):
    x: float
    # Positive slopes down to the right.
    tilt: float
    # The tick on which it is at face.TOP, and its pixels a tick.
    spawn_tick: int
    speed: float

    def get_y(self, tick: float) -> float:
        return face.TOP + (tick - self.spawn_tick) * self.speed


class Helmet(NamedTuple):
    lane: float
    spawn_tick: int

    def get_position(self, tick: float) -> tuple[float, float]:
        seconds = (tick - self.spawn_tick) / TICKS_PER_SECOND
        return self.lane + 12 * math.sin(seconds * 2.5), face.TOP + seconds * face.HELMET_SPEED


class Cut(NamedTuple):
    """The wizard's beam runs along the top from `start` to `end`, and skips the `gap`."""

    start: float
    end: float
    gap: tuple[float, float]
    first_tick: int
    last_tick: int

    def get_x(self, tick: float) -> float:
        fraction = (tick - self.first_tick) / max(self.last_tick - self.first_tick, 1)
        return self.start + (self.end - self.start) * min(max(fraction, 0), 1)


@dataclass
class Hideout:
    """Where the goat hides. It goes by with the cliff."""

    x: float
    y: float


@dataclass
class Guide:
    """The goat, once found. `x` is where to stand."""

    x: float
    end_tick: int
