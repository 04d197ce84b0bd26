"""Two imps toss plates over the fairground, and the hero has a few shots to break them all."""

import math
from typing import NamedTuple

from orbkeeper.modes.trials.simulation.microgame import Microgame, Setup
from orbkeeper.modes.trials.simulation.picking import ScreenPoint, find_pointed_key

# In pixels: the imps' hands, and the height at which plates start and land.
IMPS = (62, 578)
LAUNCH_Y = 262
# A hand trails what it follows, so a shot at where a plate was this many beats ago also hits.
AIM_LAG_BEATS = 0.15


class Trajectory(NamedTuple):
    """A plate in the air, in pixels and beats."""

    x: float
    y: float
    vx: float
    vy: float
    gravity: float

    def get_position_after(self, beats: float) -> ScreenPoint:
        return self.x + self.vx * beats, self.y + self.vy * beats + self.gravity * beats**2 / 2


class Plate(NamedTuple):
    thrown_at: float
    toss: Trajectory

    def get_position(self, beat: float) -> ScreenPoint:
        return self.toss.get_position_after(beat - self.thrown_at)


Observation = dict[int, Trajectory]


class ShootGame(Microgame[Observation]):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        count = self.get_int_parameter("plates")
        flight = self.parameters["flight"]
        side = self.random.randrange(2)
        gap = min((7 - flight) / max(count - 1, 1), 2.2)
        self.plates = []
        for n in range(count):
            x = IMPS[(side + n) % 2]
            vx = math.copysign(self.random.uniform(250, 430), 320 - x) / flight
            rise = self.random.uniform(140, 205)
            toss = Trajectory(x, LAUNCH_Y, vx, -4 * rise / flight, 8 * rise / flight**2)
            self.plates.append(Plate(0.6 + n * gap + self.random.uniform(0, 0.3), toss))
        self.shots = count + self.get_int_parameter("spare_shots")
        self.broken: set[int] = set()
        self.landed: int | None = None

    @property
    def flying_plates(self) -> dict[int, Plate]:
        return {
            n: plate
            for n, plate in enumerate(self.plates)
            if plate.thrown_at <= min(self.beat, self.ended_at) and n not in self.broken
        }

    @property
    def aimed_plate(self) -> int | None:
        for beat in (self.beat, self.beat - AIM_LAG_BEATS):
            positions = {n: plate.get_position(beat) for n, plate in self.flying_plates.items()}
            if (plate_index := find_pointed_key(positions, self.input, self.parameters["reach"])) is not None:
                return plate_index
        return None

    def update(self) -> None:
        # No shot is wasted before there is anything to hit.
        if self.pressed and self.beat >= self.plates[0].thrown_at:
            self._shoot()
        for n, plate in self.flying_plates.items():
            if self.beat - plate.thrown_at < self.dt:
                self.emit_cue("throw", plate.toss.x, LAUNCH_Y)
            if plate.get_position(self.beat)[1] > LAUNCH_Y + 25:
                self.landed = n
                self.lose()

    def _shoot(self) -> None:
        self.shots -= 1
        self.emit_cue("shot", *self.input[:2])
        if (hit := self.aimed_plate) is not None:
            self.emit_cue(
                "smash", *self.plates[hit].get_position(self.beat), pitch=1 + 0.08 * len(self.broken)
            )
            self.broken.add(hit)
        if len(self.broken) == len(self.plates):
            self.win()
        elif not self.shots:
            self.lose()

    def get_observation(self) -> Observation:
        return {
            n: Trajectory(
                *toss.get_position_after(age := self.beat - thrown_at),
                toss.vx,
                toss.vy + toss.gravity * age,
                toss.gravity,
            )
            for n, (thrown_at, toss) in self.flying_plates.items()
        }
