"""The base class of every microgame's bot. It limits the bot to human reaction time and input speed."""

import math
from collections import deque
from collections.abc import Callable, Iterator
from typing import NamedTuple

from orbkeeper.modes.trials.simulation.microgame import Microgame, MicrogameInput
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper.simulation.random_streams import create_random_stream

# Each `yield` lets one tick pass.
Steps = Iterator[None]


class Skill(NamedTuple):
    """Times are in seconds."""

    reaction: float
    # By how much the reaction varies either way, from game to game.
    reaction_variation: float
    # In pixels a second.
    pointer_speed: float
    presses_per_second: float
    # Standard deviations: of a click, in pixels, and of a tap whose moment can be foreseen.
    aim_error: float
    timing_deviation: float
    # The probability of an error in one item that must be remembered or computed.
    mistake_probability: float
    # For one step of a puzzle.
    think_seconds: float


SKILLS = {
    "expert": Skill(0.2, 0.0, 1500, 6, 0, 0.0, 0.0, 0.1),
    "casual": Skill(0.35, 0.08, 700, 4, 6, 0.05, 0.05, 0.5),
}


class MicrogameBot[Sight]:
    """A subclass implements `play` from `observation`, `beat` and `player_state`.

    It has no access to the game object.
    """

    observation: Sight

    def __init__(self, skill: Skill, game: Microgame[Sight]) -> None:
        self.skill = skill
        self.random = create_random_stream(game.setup.seed, "player")
        # Beats per tick, and the reaction time in beats, which is the age of `observation`.
        self.dt = game.dt
        ticks = round(
            (skill.reaction + self.random.uniform(-1, 1) * skill.reaction_variation) * TICKS_PER_SECOND
        )
        self.lag = ticks * self.dt
        self.beat = 0.0
        self.player_state: tuple[float, ...] = ()
        self.input = game.input._replace(move_x=0, move_y=0, held=False)
        # The requested input. The actual input follows it within the skill's limits.
        self.target = (self.input.x, self.input.y)
        self.direction = (0, 0)
        self.holding = False
        self._observations = deque([game.get_observation()] * (ticks + 1), ticks + 1)
        self._press_cooldown = self._direction_cooldown = 0.0
        self._steps = self.play()

    def play(self) -> Steps:
        raise NotImplementedError

    def step(self, game: Microgame[Sight]) -> MicrogameInput:
        self._observations.append(game.get_observation())
        self.observation, self.beat, self.player_state = (
            self._observations[0],
            game.beat,
            game.get_player_state(),
        )
        next(self._steps, None)
        self._press_cooldown = self._press_cooldown - 1
        self._direction_cooldown = self._direction_cooldown - 1
        press_interval = TICKS_PER_SECOND / self.skill.presses_per_second
        x, y, *direction, held = self.input
        if self.holding and not held and self._press_cooldown <= 0:
            held = True
            self._press_cooldown = press_interval
        # Directions have several fingers, so they change twice as often as one button.
        if self.direction != tuple(direction) and (self._direction_cooldown <= 0 or self.direction == (0, 0)):
            direction = list(self.direction)
            self._direction_cooldown = (
                self._direction_cooldown if self.direction == (0, 0) else press_interval / 2
            )
        target_x, target_y = min(max(self.target[0], 0), 640), min(max(self.target[1], 0), 360)
        distance = math.hypot(target_x - x, target_y - y)
        fraction = min(self.skill.pointer_speed / TICKS_PER_SECOND / distance, 1) if distance else 0
        moved = x + (target_x - x) * fraction, y + (target_y - y) * fraction
        self.input = MicrogameInput(*moved, int(direction[0]), int(direction[1]), bool(held and self.holding))
        return self.input

    def seconds_to_beats(self, seconds: float) -> float:
        return seconds * TICKS_PER_SECOND * self.dt

    def makes_mistake(self, difficulty: float = 1) -> bool:
        """Return True with the skill's mistake probability multiplied by `difficulty`."""
        return self.random.random() < self.skill.mistake_probability * difficulty

    def sample_aim_error(self) -> tuple[float, float]:
        return self.random.gauss(0, self.skill.aim_error), self.random.gauss(0, self.skill.aim_error)

    def sample_timing_error(self) -> float:
        """Return a random timing error, in beats."""
        return self.seconds_to_beats(self.random.gauss(0, self.skill.timing_deviation))

    def wait_until(self, predicate: Callable[[], object]) -> Steps:
        while not predicate():
            yield

    def wait_until_beat(self, beat: float) -> Steps:
        """Wait so that the next action falls on `beat`, plus a timing error."""
        beat += self.sample_timing_error() - 1.5 * self.dt
        yield from self.wait_until(lambda: self.beat >= beat)

    def wait_to_think(self, steps: float = 1) -> Steps:
        for _ in range(round(steps * self.skill.think_seconds * TICKS_PER_SECOND)):
            yield

    def move_pointer(self, x: float, y: float) -> Steps:
        dx, dy = self.sample_aim_error()
        self.target = min(max(x + dx, 0), 640), min(max(y + dy, 0), 360)
        yield from self.wait_until(lambda: math.dist(self.input[:2], self.target) < 0.5)

    def tap(self) -> Steps:
        self.holding = True
        yield from self.wait_until(lambda: self.input.held)
        self.holding = False
        yield

    def click(self, x: float, y: float) -> Steps:
        yield from self.move_pointer(x, y)
        yield from self.tap()

    def tap_direction(self, move_x: int, move_y: int = 0) -> Steps:
        """One tap of a direction."""
        self.direction = move_x, move_y
        yield from self.wait_until(lambda: self.input[2:4] == self.direction)
        self.direction = 0, 0
        yield
