from orbkeeper.modes.trials.games.count.rules import TILES, Observation
from orbkeeper.modes.trials.simulation.microgame_bot import MicrogameBot, Steps


class Bot(MicrogameBot[Observation]):
    def play(self) -> Steps:
        seen: set[int] = set()
        count = 0
        while not self.observation.is_question_shown:
            for n, is_bat in self.observation.flyers.items():
                if n not in seen:
                    seen.add(n)
                    # The busier the sky, the likelier one is taken for the other.
                    count += is_bat != self.makes_mistake(0.17 * len(self.observation.flyers))
            yield
        yield from self.wait_to_think()
        yield from self.click(*TILES[min(max(count, 1), len(TILES))])
