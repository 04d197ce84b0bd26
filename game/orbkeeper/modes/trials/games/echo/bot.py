from orbkeeper.modes.trials.games.echo.rules import BAR_BEATS, Observation
from orbkeeper.modes.trials.simulation.microgame_bot import MicrogameBot, Steps


class Bot(MicrogameBot[Observation]):
    def play(self) -> Steps:
        yield from self.wait_until(lambda: self.beat > BAR_BEATS - 1)
        for singer in self.observation.singers:
            # A beat is harder to place once its frog has dived, or when it falls between two others.
            is_mistimed = self.makes_mistake(2.5 + singer.dives + 3 * bool(singer.beat % 1))
            error = self.random.choice((-1, 1)) * self.random.uniform(0.2, 0.5) if is_mistimed else 0
            yield from self.wait_until_beat(BAR_BEATS + singer.beat + error)
            yield from self.tap()
