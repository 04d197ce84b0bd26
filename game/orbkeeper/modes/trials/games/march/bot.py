from orbkeeper.modes.trials.games.march.rules import Observation
from orbkeeper.modes.trials.simulation.microgame_bot import MicrogameBot, Steps


class Bot(MicrogameBot[Observation]):
    def play(self) -> Steps:
        last_foot = 0
        for beat, foot in self.observation.steps:
            # A child is drawn towards the drum's beat, and forgets to use the same foot twice.
            yield from self.wait_until_beat(
                beat - (self.random.uniform(0.2, 0.5) if self.makes_mistake(3) else 0)
            )
            yield from self.tap_direction(-foot if foot == last_foot and self.makes_mistake(6) else foot)
            last_foot = foot
