from orbkeeper.modes.trials.games.match.rules import Observation
from orbkeeper.modes.trials.simulation.microgame_bot import MicrogameBot, Steps


class Bot(MicrogameBot[Observation]):
    def play(self) -> Steps:
        yield from self.wait_until(lambda: any(self.observation.faces))
        faces = self.observation.faces
        shown_beat = self.beat
        yield from self.wait_until(lambda: self.observation.is_player_turn)
        # The more cards there were for each beat of looking, the more are misremembered.
        difficulty = 1.3 * (len(faces) / (self.beat - shown_beat)) ** 2 * len(faces) / 6
        remaining = list(range(len(faces)))
        while remaining:
            first = remaining[0]
            partner = next(card for card in remaining[1:] if faces[card] == faces[first])
            second = self.random.choice(remaining[1:]) if self.makes_mistake(2 * difficulty) else partner
            for card in (first, second):
                yield from self.wait_to_think(0.7)
                yield from self.click(*self.observation.positions[card])
            if second == partner:
                remaining = [card for card in remaining if card not in (first, partner)]
