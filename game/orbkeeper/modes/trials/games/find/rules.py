"""Ducks in hats mill about the moat. The poster asks for its own duck's twin, or for the fastest."""

import math
from typing import NamedTuple

from orbkeeper.modes.trials.simulation.microgame import Microgame, Setup
from orbkeeper.modes.trials.simulation.picking import ScreenPoint, find_pointed_key

HATS = ("crown", "cone", "topper", "horns", "chef", "bow")
# Each duck orbits its own centre, so that none hides another for long. In pixels.
ORBIT_CENTERS = [
    (222 + 108 * across + 22 * (down % 2), 150 + 74 * down) for down in range(3) for across in range(4)
]
ORBIT_RADII = (30, 12)
REACH = 44
# They are bareheaded until this beat.
HATS_BEAT = 0.3


class Duck(NamedTuple):
    center: ScreenPoint
    hat: int
    # The hat whose colour this one has.
    color_index: int
    phase: float
    # In radians a beat, either way round.
    angular_speed: float

    def get_angle(self, beat: float) -> float:
        return self.phase + self.angular_speed * beat

    def get_position(self, beat: float) -> ScreenPoint:
        angle = self.get_angle(beat)
        return self.center[0] + ORBIT_RADII[0] * math.cos(angle), self.center[1] + ORBIT_RADII[1] * math.sin(
            angle
        )


class DuckObservation(NamedTuple):
    position: ScreenPoint
    hat: int
    color_index: int


class Observation(NamedTuple):
    # The hat on the poster, or None where it asks for the fastest.
    poster: int | None
    ducks: tuple[DuckObservation, ...]
    soaked: bool


class FindGame(Microgame[Observation]):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        random = self.random
        hat, *others = random.sample(range(len(HATS)), len(HATS))
        self.poster = None if random.random() < self.parameters["races"] else hat
        centers = sorted(random.sample(ORBIT_CENTERS, self.get_int_parameter("ducks")))
        self.target_index = random.randrange(len(centers))
        self.ducks = []
        for n, center in enumerate(centers):
            # In a race, the hats tell nothing.
            duck_hat = hat if n == self.target_index and self.poster is not None else random.choice(others)
            color_index = hat if random.random() < self.parameters["alike"] else duck_hat
            angular_speed = (
                4.2 if n == self.target_index and self.poster is None else random.uniform(0.7, 1.1)
            )
            self.ducks.append(
                Duck(
                    center,
                    duck_hat,
                    color_index,
                    random.uniform(0, math.tau),
                    angular_speed * random.choice((-1, 1)),
                )
            )
        self.wrong_picks: set[int] = set()
        self.dry_at = 0.0

    @property
    def is_soaked(self) -> bool:
        return self.beat < self.dry_at

    @property
    def hovered_index(self) -> int | None:
        if self.outcome or self.is_soaked or self.beat < HATS_BEAT:
            return None
        positions = {
            n: duck.get_position(self.beat) for n, duck in enumerate(self.ducks) if n not in self.wrong_picks
        }
        return find_pointed_key(positions, self.input, REACH)

    def update(self) -> None:
        if self.beat - self.dt < HATS_BEAT <= self.beat:
            self.emit_cue("hats")
        if not self.pressed:
            return
        if (picked := self.hovered_index) == self.target_index:
            self.win()
        elif picked is not None:
            self.wrong_picks.add(picked)
            self.dry_at = self.beat + self.parameters["soaking"]
            self.emit_cue("wrong", *self.ducks[picked].get_position(self.beat))
            if len(self.wrong_picks) > 1:
                self.lose()
        elif not self.is_soaked:
            self.emit_cue("ripple", *self.input[:2])

    def get_observation(self) -> Observation:
        ducks = tuple(
            DuckObservation(duck.get_position(self.beat), duck.hat, duck.color_index) for duck in self.ducks
        )
        return Observation(self.poster, ducks if self.beat >= HATS_BEAT else (), self.is_soaked)
