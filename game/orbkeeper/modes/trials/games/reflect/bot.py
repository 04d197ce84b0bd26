from itertools import combinations

from orbkeeper.modes.trials.games.reflect.rules import Crypt, get_screen_position
from orbkeeper.modes.trials.simulation.microgame_bot import MicrogameBot, Steps


class Bot(MicrogameBot[Crypt]):
    def play(self) -> Steps:
        crypt = self.observation
        flips = next(
            cells
            for count in range(1, len(crypt.mirrors) + 1)
            for cells in combinations(crypt.mirrors, count)
            if crypt.with_flipped(*cells).trace_beam()[-1] == crypt.vampire
        )
        yield from self.wait_to_think(len(crypt.mirrors) * self.random.uniform(0.2, 0.6))
        for cell in crypt.with_flipped(*flips).trace_beam()[1:-1]:
            yield from self.wait_to_think(self.random.uniform(0.5, 2))
            if cell in flips:
                yield from self.click(*get_screen_position(cell))
                yield from self.wait_to_think()
            elif self.makes_mistake(6):
                # Tries a mirror that was right, and puts it back.
                yield from self.click(*get_screen_position(cell))
                yield from self.wait_to_think(3)
                yield from self.tap()
