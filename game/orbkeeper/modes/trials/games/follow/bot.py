import math
from functools import partial

from orbkeeper.modes.trials.games.follow.rules import Observation
from orbkeeper.modes.trials.simulation.microgame_bot import MicrogameBot, Steps

# The chance of losing sight of a hat grows with the square of its speed, in these pixels a tick.
_TRACKING_SPEED_LIMIT = 45


class Bot(MicrogameBot[Observation]):
    def play(self) -> Steps:
        tracked = self.observation.hats[0]
        while not self.observation.is_question_shown:
            previous = tracked
            tracked = self.observation.orb or min(self.observation.hats, key=partial(math.dist, tracked))
            if not self.observation.orb and self.makes_mistake(
                (math.dist(previous, tracked) / _TRACKING_SPEED_LIMIT) ** 2
            ):
                tracked = self.random.choice(self.observation.hats)
            yield
        yield from self.wait_to_think()
        yield from self.click(*tracked)
