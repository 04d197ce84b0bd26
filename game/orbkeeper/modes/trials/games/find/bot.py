import math
from itertools import pairwise

from orbkeeper.modes.trials.games.find.rules import DuckObservation, Observation
from orbkeeper.modes.trials.simulation.microgame_bot import MicrogameBot, Steps
from orbkeeper.modes.trials.simulation.picking import ScreenPoint

# Beats of watching that show which duck is the fastest, and where it circles.
_OBSERVATION_BEATS = 1.0


class Bot(MicrogameBot[Observation]):
    def play(self) -> Steps:
        yield from self.wait_until(lambda: self.observation.ducks)
        self._history: list[tuple[DuckObservation, ...]] = [self.observation.ducks]
        for _ in self._find_target():
            yield
            self._history.append(self.observation.ducks)

    def _find_target(self) -> Steps:
        ducks = self.observation.ducks
        poster = self.observation.poster
        fastest = None
        if poster is None:
            yield from self.wait_until(lambda: len(self._history) * self.dt >= _OBSERVATION_BEATS)
            fastest = max(
                range(len(ducks)),
                key=lambda n: sum(math.dist(*segment) for segment in pairwise(self._get_track(n))),
            )
        while True:
            # One duck at a time, and the right one may be passed over.
            for n in self.random.sample(range(len(ducks)), len(ducks)):
                # A hat of another colour is ruled out at a glance.
                yield from self.wait_to_think(0.8 if poster in (ducks[n].color_index, ducks[n].hat) else 0.4)
                if self.makes_mistake(0.3) or (
                    (n == fastest or ducks[n].hat == poster) and not self.makes_mistake(3)
                ):
                    yield from self.wait_until(lambda: not self.observation.soaked)
                    yield from self.move_pointer(*self.observation.ducks[n].position)
                    # The fastest is gone before a click lands, so aim at the middle of its circle.
                    yield from self.click(
                        *(self._get_track_center(n) if n == fastest else self.observation.ducks[n].position)
                    )

    def _get_track(self, n: int) -> list[ScreenPoint]:
        return [ducks[n].position for ducks in self._history]

    def _get_track_center(self, n: int) -> ScreenPoint:
        xs, ys = zip(*self._get_track(n), strict=True)
        return (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
