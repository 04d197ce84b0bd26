import math

from orbkeeper.modes.trials.games.shoot.rules import Observation
from orbkeeper.modes.trials.simulation.microgame_bot import MicrogameBot, Steps

# A moving target is this many times as hard to point at as a still one.
_MOVING_AIM_ERROR_FACTOR = 2.6


class Bot(MicrogameBot[Observation]):
    def play(self) -> Steps:
        shot_at: dict[int, float] = {}
        while True:
            yield
            # A plate that was shot at is left alone until the shot's result is seen.
            intact = [n for n in self.observation if shot_at.get(n, -1) < self.beat - self.lag]
            if intact:
                yield from self._track_and_shoot(min(intact))
                shot_at[min(intact)] = self.beat

    def _track_and_shoot(self, plate: int) -> Steps:
        dx, dy = self.sample_aim_error()
        lead = self.lag + 2 * self.dt + self.sample_timing_error()
        on_target_beats = 0.0
        while plate in self.observation:
            x, y = self.observation[plate].get_position_after(lead)
            self.target = x + _MOVING_AIM_ERROR_FACTOR * dx, y + _MOVING_AIM_ERROR_FACTOR * dy
            on_target_beats += self.dt * (math.dist(self.input[:2], self.target) < 20)
            if on_target_beats > self.seconds_to_beats(self.skill.think_seconds / 3):
                yield from self.tap()
                return
            yield
