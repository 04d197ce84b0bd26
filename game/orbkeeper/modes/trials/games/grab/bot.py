from orbkeeper.modes.trials.games.grab.rules import MIN_CATCH_DROP, TEASE_DISTANCE, Observation
from orbkeeper.modes.trials.simulation.microgame_bot import MicrogameBot, Steps


class Bot(MicrogameBot[Observation]):
    def play(self) -> Steps:
        # A fall looks like a tease until it has gone further than one.
        while self.observation.drop_distance <= TEASE_DISTANCE:
            yield from self.wait_until(lambda: self.observation.drop_distance)
            yield from self.wait_until(lambda: not 0 < self.observation.drop_distance <= TEASE_DISTANCE)
            if not self.observation.drop_distance and self.makes_mistake(2):
                yield from self.tap()
        first = self.observation.drop_distance**0.5
        observed_beat = self.beat - self.lag
        yield
        # How fast it gathers speed tells when it will be between the hands.
        rate = (self.observation.drop_distance**0.5 - first) / self.dt
        yield from self.wait_until_beat(
            observed_beat + ((self.observation.miss_distance**0.5 + MIN_CATCH_DROP**0.5) / 2 - first) / rate
        )
        yield from self.tap()
