from orbkeeper.modes.trials.games.forge.rules import Observation
from orbkeeper.modes.trials.simulation.microgame_bot import MicrogameBot, Steps


class Bot(MicrogameBot[Observation]):
    def play(self) -> Steps:
        strike_count = 0
        while True:
            while len(self.observation.lumps) <= strike_count:
                yield
            beat = self.observation.lumps[strike_count]
            # Quick doubles are what a child fumbles most.
            error = self.random.uniform(0.2, 0.5) if self.makes_mistake(8 if beat % 1 else 2.5) else 0
            yield from self.wait_until_beat(beat + error)
            yield from self.tap()
            strike_count += 1
