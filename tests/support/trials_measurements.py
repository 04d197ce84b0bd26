"""Fixed input rhythms and sampled states for the microgames."""

from collections.abc import Iterator
from copy import deepcopy
from typing import NamedTuple

from orbkeeper.modes.trials.simulation.bot import create_input_source, play_game
from orbkeeper.modes.trials.simulation.microgame import Microgame, MicrogameInput, Setup, create_microgame

# The share of starts that one blind rhythm may win: half, and a margin since it is the luckiest of many.
MAX_BLIND_WIN_RATE = 0.55


class Rhythm(NamedTuple):
    """From `phase` on, the button or a direction is down for `hold` beats in every `period`."""

    period: float
    hold: float
    phase: float = 0
    # Directions, across and down, that are taken in turn. With none, it is the button.
    ways: tuple[tuple[int, int], ...] = ()

    def wins(self, setup: Setup) -> bool:
        game, rest = create_microgame(setup), MicrogameInput()
        presses = [MicrogameInput(move_x=across, move_y=down) for across, down in self.ways] or [
            MicrogameInput(held=True)
        ]
        while not game.outcome:
            count, into = divmod(game.beat + game.dt - self.phase, self.period)
            game.step(presses[int(count) % len(presses)] if count >= 0 and into < self.hold else rest)
        return game.outcome == "won"


def sample_game_states(setup: Setup) -> Iterator[Microgame[object]]:
    """The start, three moments of the expert's play, and the gags of a win and of two losses."""
    length = play_game(setup, "expert").beat
    for player, beats in (
        ("expert", [0, length * 0.3, length * 0.6, length * 0.9]),
        ("idle", []),
        ("masher", []),
    ):
        hands = create_input_source(player, game := create_microgame(setup))
        for beat in beats:
            while game.beat < beat:
                game.step(hands())
            yield deepcopy(game)
        for seconds in (0.6,) if player == "masher" else (0.25, 0.9):
            while game.seconds_since_end < seconds:
                game.step(hands() if not game.outcome else game.input)
            yield deepcopy(game)
