"""Simulated climbers. They use a player's keys, and act on delayed observations of the screen."""

import math
from collections import deque
from dataclasses import dataclass
from typing import NamedTuple

from orbkeeper.modes.climb import face
from orbkeeper.modes.climb.simulation import pathfinding
from orbkeeper.modes.climb.simulation.rules import MAX_PUSH, Climb
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper.simulation.random_streams import create_random_stream

# An endless climb is stopped after MAX_ENDLESS_TICKS, and any climb after STALL_TIMEOUT_TICKS without a
# dodge.
MAX_ENDLESS_TICKS = 5 * 60 * TICKS_PER_SECOND
STALL_TIMEOUT_TICKS = 60 * TICKS_PER_SECOND
# The interval between observations of the screen.
_OBSERVATION_INTERVAL_TICKS = 6


class Threat(NamedTuple):
    """The predicted ticks and x range in which a rock crosses the climber's row."""

    first_tick: int
    last_tick: int
    left: float
    right: float


class Observation(NamedTuple):
    threats: list[Threat]
    # Where each helmet will come within reach, and the tick.
    helmets: list[tuple[float, int]]


def get_observation(climb: Climb) -> Observation:
    """Extrapolate each visible rock from its last movement, assuming no collisions."""
    tick = climb.tick
    gravity = float(climb.cliff.gravity)
    threats = []
    wind = climb.weather.push * climb.weather.get_wind_direction(tick)
    body = float(climb.spec.climber.size)
    for rock in climb.rocks:
        if rock.passed or tick <= rock.release_tick or (current := rock.get_pose(tick))[1] < -rock.size:
            continue
        previous = rock.get_pose(tick - 1)
        reach = rock.size + body
        dx, dy = (current[0] - previous[0]) * TICKS_PER_SECOND, (current[1] - previous[1]) * TICKS_PER_SECOND
        times = [
            face.compute_fall_seconds(gravity, y - current[1], dy)
            for y in (face.ROW - reach, face.ROW + body)
        ]
        xs = [current[0] + (dx + wind * seconds / 2) * seconds for seconds in times]
        first, last = (tick + seconds * TICKS_PER_SECOND for seconds in times)
        threats.append(Threat(math.floor(first), math.ceil(last), min(xs) - reach, max(xs) + reach))
    helmets = []
    for helmet in climb.falling_helmets:
        x, y = helmet.get_position(tick)
        if 0 < y < face.ROW:
            helmets.append((x, tick + round((face.ROW - y) / face.HELMET_SPEED * TICKS_PER_SECOND)))
    return Observation(threats, helmets)


class Bot:
    """The idle bot, which gives no input."""

    def compute_input(self, climb: Climb) -> int:
        return 0


class _Climber(Bot):
    def __init__(self) -> None:
        self._observations: deque[tuple[int, Observation]] = deque()
        self._target_x = float(face.MIDDLE)

    def get_reaction_ticks(self) -> int:
        raise NotImplementedError

    def choose_target(self, climb: Climb, observation: Observation) -> float:
        raise NotImplementedError

    def compute_input(self, climb: Climb) -> int:
        if climb.tick % _OBSERVATION_INTERVAL_TICKS == 0:
            self._observations.append((climb.tick + self.get_reaction_ticks(), get_observation(climb)))
        while self._observations and self._observations[0][0] <= climb.tick:
            self._target_x = face.clamp_x(self.choose_target(climb, self._observations.popleft()[1]))
        error = self._target_x - climb.x
        return 0 if abs(error) <= climb.stride / 2 else MAX_PUSH if error > 0 else -MAX_PUSH


class Expert(_Climber):
    """Considers every visible rock at once."""

    def get_reaction_ticks(self) -> int:
        return round(0.2 * TICKS_PER_SECOND)

    def choose_target(self, climb: Climb, observation: Observation) -> float:
        unsafe: dict[int, int] = {}
        for first, last, left, right in observation.threats:
            positions = pathfinding.create_range_mask(left - 3, right + 3)
            for tick in range(first, last + 1):
                unsafe[tick] = unsafe.get(tick, 0) | positions
        # Away from the edges, the climber can escape in both directions.
        preferred_x = min(max(self._target_x, face.LEFT + 50), face.RIGHT - 50)
        preferred_x = next((x for x, tick in observation.helmets if 0 < tick - climb.tick < 90), preferred_x)
        return pathfinding.find_safest_position(
            unsafe, climb.x, climb.tick, math.floor(climb.stride), 8, preferred_x
        )


class Casual(_Climber):
    """Considers one object at a time: the next rock in its path, or else a helmet."""

    def __init__(self, seed: int) -> None:
        super().__init__()
        self._random = create_random_stream(seed, "casual climber")

    def get_reaction_ticks(self) -> int:
        return round(self._random.uniform(0.27, 0.43) * TICKS_PER_SECOND)

    def choose_target(self, climb: Climb, observation: Observation) -> float:
        error = self._random.gauss(0, 5)
        x = climb.x
        low, high = sorted((x, self._target_x))
        incoming = [
            candidate
            for candidate in observation.threats
            if candidate.last_tick >= climb.tick and candidate.left - 6 < high and low < candidate.right + 6
        ]
        if incoming:
            threat = min(incoming)
            sides = [side for side in (threat.left - 14, threat.right + 14) if side == face.clamp_x(side)]
            return min(sides or [face.MIDDLE], key=lambda side: abs(side - x)) + error
        return next(
            (helmet_x + error for helmet_x, tick in observation.helmets if 0 < tick - climb.tick < 90),
            self._target_x,
        )


def create_bot(player: str, seed: int) -> Bot:
    return Expert() if player == "expert" else Casual(seed) if player == "casual" else Bot()


@dataclass(frozen=True)
class Run:
    won: bool
    seconds: float
    score: int
    dodged: int
    hits: int
    # Caught.
    helmets: int
    max_helmets_worn: int = 0


def run_bot(climb: Climb, bot: Bot) -> Run:
    dodged = last_dodge_tick = max_worn = 0
    while not climb.outcome and climb.tick - last_dodge_tick < STALL_TIMEOUT_TICKS:
        climb.step(bot.compute_input(climb))
        max_worn = max(max_worn, climb.helmets)
        if climb.dodged > dodged:
            dodged = climb.dodged
            last_dodge_tick = climb.tick
        if climb.tick >= MAX_ENDLESS_TICKS and climb.cliff.endless:
            break
    seconds = climb.tick / TICKS_PER_SECOND
    return Run(climb.outcome == "won", seconds, climb.score, climb.dodged, climb.hits, climb.caught, max_worn)
