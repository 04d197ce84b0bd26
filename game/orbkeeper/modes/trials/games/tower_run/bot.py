import math

from orbkeeper.modes.trials.games.tower_run.rules import Observation
from orbkeeper.modes.trials.games.tower_run.runner import GRAVITY, SPEED
from orbkeeper.modes.trials.simulation.microgame_bot import MicrogameBot, Steps

# How far before an edge, and before a hurdle, it means to jump.
_EDGE_JUMP_DISTANCE = 0.35
_HURDLE_JUMP_DISTANCE = 1.9


class Bot(MicrogameBot[Observation]):
    def play(self) -> Steps:
        yield from self.wait_to_think(1)
        while True:
            # Now and then a child stops to look, jumps far too soon or too late, or only taps.
            self.direction = (0, 0)
            self.holding = False
            yield from self.wait_to_think(1.5 * self.makes_mistake(4))
            self.direction = 1, 0
            error = self.sample_timing_error() * SPEED * (7 if self.makes_mistake(8) else 2)
            taps = self.makes_mistake(7)
            yield
            while self.player_state[3] and self._compute_distance_to_jump() > error:
                yield
            self.holding = self.player_state[2] <= 0
            yield from self.wait_until(lambda: not self.player_state[3])
            while not self.player_state[3]:
                self.direction, self.holding = (int(not self._will_overshoot()), 0), self.holding and not taps
                yield

    def _list_ground_segments(self) -> list[tuple[float, float, float]]:
        """Return the left, right and top of each continuous segment of ground."""
        segments: list[tuple[float, float, float]] = []
        for ledge in (candidate for candidate in self.observation.ledges if candidate.kind != "doomed"):
            left, right, top = ledge.get_bounds(self.beat)
            if segments and left < segments[-1][1] + 0.01:
                left = segments.pop()[0]
            segments.append((left, right, top))
        return segments

    def _compute_distance_to_jump(self) -> float:
        """How far it can run before it must jump."""
        x = self.player_state[0]
        edge = next((right for _, right, _ in self._list_ground_segments() if right + 0.4 > x), math.inf)
        hurdles = (
            hurdle.get_x(self.beat + 0.7) - _HURDLE_JUMP_DISTANCE
            for hurdle in self.observation.hurdles
            if hurdle.get_x(self.beat) > x
        )
        return min((edge - _EDGE_JUMP_DISTANCE, *hurdles)) - x

    def _will_overshoot(self) -> bool:
        x, y, vy, _ = self.player_state
        for left, right, top in self._list_ground_segments():
            if left < x < right and y > top and vy < 0:
                landing_x = x + SPEED * (vy + math.sqrt(vy**2 + 2 * GRAVITY * (y - top))) / GRAVITY
                return landing_x > right - 0.4
        return False
