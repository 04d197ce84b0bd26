from orbkeeper.modes.trials.games.draw.rules import Observation
from orbkeeper.modes.trials.simulation.microgame_bot import MicrogameBot, Steps


class Bot(MicrogameBot[Observation]):
    def play(self) -> Steps:
        while True:
            yield from self.wait_until(lambda: self.observation.shown)
            if self.observation.shown == "wand" or self.makes_mistake(2):
                # Telling a wand from a fish takes a moment.
                yield from self.wait_to_think(self.random.uniform(0.1, 0.45))
                yield from self.tap()
            yield from self.wait_until(lambda: not self.observation.shown)
