from orbkeeper.modes.trials.games.skip.rules import QUICK_PERIOD, Observation
from orbkeeper.modes.trials.simulation.microgame_bot import MicrogameBot, Steps


class Bot(MicrogameBot[Observation]):
    def play(self) -> Steps:
        jump_count = 0
        is_quick = False
        while True:
            while len(self.observation.jumps) <= jump_count:
                yield
            beat = self.observation.jumps[jump_count]
            was_quick = is_quick
            if jump_count:
                is_quick = beat - self.observation.jumps[jump_count - 1] == QUICK_PERIOD
            # A change of pace is what catches a child out.
            is_mistimed = self.makes_mistake(2 if is_quick == was_quick else 8)
            error = (1 if is_quick > was_quick else -1) * self.random.uniform(0.2, 0.5) if is_mistimed else 0
            yield from self.wait_until_beat(beat + error)
            yield from self.tap()
            jump_count += 1
