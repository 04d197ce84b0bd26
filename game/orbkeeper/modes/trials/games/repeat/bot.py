from orbkeeper.modes.trials.games.repeat.rules import Observation
from orbkeeper.modes.trials.simulation.microgame_bot import MicrogameBot, Steps


class Bot(MicrogameBot[Observation]):
    def play(self) -> Steps:
        heard: list[int] = []
        while not self.observation.is_player_turn:
            if self.observation.singing is not None and [self.observation.singing] != heard[-1:]:
                heard.append(self.observation.singing)
            yield
        for n, stone in enumerate(heard):
            yield from self.wait_to_think(0.6)
            # The later a note comes, the likelier it is to be forgotten.
            positions = self.observation.positions
            yield from self.click(
                *(self.random.choice(positions) if self.makes_mistake(0.8 * n) else positions[stone])
            )
