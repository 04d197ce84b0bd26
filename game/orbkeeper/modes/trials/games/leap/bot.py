from collections.abc import Generator

from orbkeeper.modes.trials.games.leap.rules import MARK_OVERSHOOT, Observation
from orbkeeper.modes.trials.simulation.microgame_bot import MicrogameBot, Steps

# Letting go on a sliding mark is this many times as hard to time as a tap on a beat.
_RELEASE_ERROR_FACTOR = 2.4


class Bot(MicrogameBot[Observation]):
    def play(self) -> Steps:
        yield from self.wait_until(lambda: self.beat >= self.lag)
        mark_speed = 0.0
        for pad in self.observation.pads:
            yield from self.wait_to_think(0.6)
            self.holding = True
            yield from self.wait_until(lambda: self.input.held)
            crouched_at = self.beat
            x = self.player_state[0]
            if not mark_speed:
                mark_speed = yield from self._measure_mark_speed()
            distance = min(pad.middle, pad.left + 1) - x
            if (self.beat + self.dt - crouched_at) * mark_speed > pad.right - x:
                # It has gone by already, so catch it on its way back.
                distance = 2 * (pad.right + MARK_OVERSHOOT - x) - (pad.middle - x)
            yield from self.wait_until_beat(
                crouched_at + distance / mark_speed + _RELEASE_ERROR_FACTOR * self.sample_timing_error()
            )
            self.holding = False
            yield
            yield from self.wait_until(lambda: not self.player_state[1])

    def _measure_mark_speed(self) -> Generator[None, None, float]:
        """Return the mark's speed, in units per beat."""
        yield from self.wait_until(lambda: self.observation.reach)
        previous = self.observation.reach
        yield
        return (self.observation.reach - previous) / self.dt
