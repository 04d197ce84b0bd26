from orbkeeper.modes.trials.games.freeze.rules import Observation
from orbkeeper.modes.trials.simulation.microgame_bot import MicrogameBot, Steps


class Bot(MicrogameBot[Observation]):
    def play(self) -> Steps:
        yield from self.wait_until(lambda: self.beat >= self.lag)
        while True:
            yield from self.wait_to_think(0.2)
            self.holding = True
            yield from self.wait_until(lambda: self.observation.eye != "shut")
            # One more step is tempting.
            yield from self.wait_to_think(0.8 if self.makes_mistake(2) else self.random.uniform(0, 0.5))
            self.holding = False
            yield from self.wait_until(lambda: self.observation.eye == "shut")
