import math

from orbkeeper.modes.trials.games.range.rules import TargetObservation
from orbkeeper.modes.trials.games.range.targets import FLOOR
from orbkeeper.modes.trials.simulation.microgame_bot import MicrogameBot, Steps


class Bot(MicrogameBot[tuple[TargetObservation, ...]]):
    def play(self) -> Steps:
        # When each was last shot at. It is left alone until the result can be seen.
        shot_beats: dict[int, float] = {}
        mistaken: dict[int, bool] = {}
        while True:
            for observed in self.observation:
                if observed.kind == "friend" and observed.number not in mistaken:
                    mistaken[observed.number] = self.makes_mistake(3)
            choices = [
                observed
                for observed in self.observation
                if mistaken.get(observed.number, True)
                and self.beat > shot_beats.get(observed.number, -9) + self.lag + 0.2
                and 30 < self._predict_position(observed)[1] < FLOOR - 45
            ]
            if choices:
                selected = min(choices, key=lambda observed: (observed.kind != "fireball", observed.number))
                yield from self._shoot(selected.number)
                shot_beats[selected.number] = self.beat
                yield from self.wait_to_think(0.5)
            yield

    def _predict_position(self, observed: TargetObservation, delay: float = 0) -> tuple[float, float]:
        lookahead = self.lag + self.dt + delay
        return observed.x + observed.vx * lookahead, observed.y + (
            observed.vy + observed.gravity * lookahead / 2
        ) * lookahead

    def _shoot(self, number: int) -> Steps:
        # A hasty shot goes much wider.
        error_scale = 5 if self.makes_mistake(5) else 1.5
        delay = 2 * self.sample_timing_error()
        dx, dy = self.sample_aim_error()
        while observed := next(
            (observed for observed in self.observation if observed.number == number), None
        ):
            x, y = self._predict_position(observed, delay)
            if not 10 < y < FLOOR - 10:
                return
            self.target = x + dx * error_scale, y + dy * error_scale
            if math.dist(self.input[:2], self.target) < 9:
                yield from self.tap()
                return
            yield
