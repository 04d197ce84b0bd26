from itertools import combinations

from orbkeeper.modes.trials.games.balance.rules import Observation
from orbkeeper.modes.trials.simulation.microgame_bot import MicrogameBot, Steps


class Bot(MicrogameBot[Observation]):
    def play(self) -> Steps:
        weights = [animal[0] for animal in self.observation.animals]
        selected = next(
            subset
            for count in range(1, len(weights) + 1)
            for subset in combinations(range(len(weights)), count)
            if sum(weights[index] for index in subset) == self.observation.iron
        )
        yield from self.wait_to_think(len(weights) * self.random.uniform(0.4, 1))
        for index in selected:
            yield from self.wait_to_think(self.random.uniform(0.5, 2.5))
            if self.makes_mistake(1 + len(selected)):
                # Tries one that does not fit, watches the beam, and takes it off.
                other = self.random.choice([n for n in range(len(weights)) if n not in selected])
                yield from self.click(*self.observation.animals[other][1:])
                yield from self.wait_to_think(4)
                yield from self.click(*self.observation.animals[other][1:])
            yield from self.click(*self.observation.animals[index][1:])
