import numpy as np

from orbkeeper.modes.trials.games.dodge.rules import MARGIN, SPEED, Observation
from orbkeeper.modes.trials.games.dodge.spells import BOTTOM, HIT_RADIUS, LEFT, RIGHT, START, TOP
from orbkeeper.modes.trials.simulation.microgame_bot import MicrogameBot, Steps

_DIRECTIONS = [(across, down) for across in (-1, 0, 1) for down in (-1, 0, 1) if across or down]
# A move is a direction, and the beats for which it is held.
_MOVES = [
    ((0, 0), 0.0),
    *((direction, beats) for direction in _DIRECTIONS for beats in (0.15, 0.3, 0.45, 0.65, 0.9)),
]
_LOOKAHEAD_BEATS = np.arange(0.08, 1.7, 0.08)
# Positions are complex numbers. These are indexed by move, then by lookahead time.
_PATHS = np.array(
    [complex(*w) / (abs(complex(*w)) or 1) * SPEED * np.minimum(_LOOKAHEAD_BEATS, b) for w, b in _MOVES]
)


class Bot(MicrogameBot[Observation]):
    def play(self) -> Steps:
        yield from self.wait_until(lambda: self.beat >= self.lag)
        while True:
            self.direction, beats = self._find_safest_move()
            if beats:
                yield from self.wait_until(lambda: self.input[2:4] == self.direction)
            stop = self.beat + max(beats + 1.5 * self.sample_timing_error(), 0.1) - self.dt
            while self.beat < stop:
                yield
            self.direction = 0, 0
            yield
            yield from self.wait_to_think(0.5)

    def _find_safest_move(self) -> tuple[tuple[int, int], float]:
        """Return the move that keeps farthest from the shots, weighting the soonest most, and stays near the
        centre.
        """
        paths = _PATHS + complex(*self.player_state) + complex(*self.sample_aim_error())
        paths = paths.real.clip(LEFT + MARGIN, RIGHT - MARGIN) + 1j * paths.imag.clip(
            TOP + MARGIN, BOTTOM - MARGIN
        )
        cost = abs(paths[:, -1] - complex(*START)) / 4_000
        if self.observation:
            fired, x, y, vx, vy = np.array(self.observation).T
            shots = x + 1j * y + (vx + 1j * vy) * (self.beat + _LOOKAHEAD_BEATS[:, None] - fired).clip(0)
            nearest = abs(paths[..., None] - shots).min(2)
            cost += (
                np.exp((HIT_RADIUS - nearest.clip(HIT_RADIUS - 4)) / 6) / (0.3 + _LOOKAHEAD_BEATS) ** 2
            ).sum(1)
        return _MOVES[int(cost.argmin())]
