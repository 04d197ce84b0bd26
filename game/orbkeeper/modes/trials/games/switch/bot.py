from orbkeeper.modes.trials.games.switch.rules import LANES, Observation, Row
from orbkeeper.modes.trials.simulation.microgame_bot import MicrogameBot, Steps


class Bot(MicrogameBot[Observation]):
    def play(self) -> Steps:
        yield from self.wait_until(lambda: self.beat >= self.lag)
        while True:
            if upcoming := [row for row in self.observation if row.beat > self.beat]:
                yield from self._avoid_row(upcoming[0])
            yield

    def _avoid_row(self, row: Row) -> Steps:
        yield from self.wait_to_think(0.6)
        if self.makes_mistake(len(row.blocked)):
            yield from self.wait_to_think(0.8)
        clear = min(
            set(LANES) - set(row.blocked), key=lambda lane: (abs(lane - self.player_state[0]), abs(lane))
        )
        while self.player_state[0] != clear:
            yield from self.tap_direction(1 if clear > self.player_state[0] else -1)
        yield from self.wait_until(lambda: self.beat >= row.beat)
