"""Simulated players of the Trials."""

from collections.abc import Callable
from functools import partial

from orbkeeper.modes.trials.metadata import import_microgame_module
from orbkeeper.modes.trials.simulation.microgame import Microgame, MicrogameInput, Setup, create_microgame
from orbkeeper.modes.trials.simulation.microgame_bot import SKILLS, MicrogameBot, Skill, Steps
from orbkeeper.modes.trials.simulation.rules import Run

# "masher" hammers every key and waves the mouse about, as fast as a person can.
PLAYERS = ("expert", "casual", "idle", "masher")
# An endless run is stopped after this many games.
MAX_ENDLESS_GAMES = 100


class Masher(MicrogameBot[object]):
    def play(self) -> Steps:
        random = self.random
        while True:
            self.target = random.uniform(40, 600), random.uniform(30, 330)
            self.direction = random.randint(-1, 1), random.randint(-1, 1)
            self.holding = not self.holding
            for _ in range(random.randint(2, 6)):
                yield


def create_input_source(player: str, game: Microgame[object]) -> Callable[[], MicrogameInput]:
    """Return a function that gives the input of `player`. Call it once per tick of `game`."""
    if player == "idle":
        return MicrogameInput
    if player == "masher":
        return partial(Masher(Skill(0, 0, 2500, 10, 0, 0, 0, 0), game).step, game)
    return partial(import_microgame_module(game.setup.id, "bot").Bot(SKILLS[player], game).step, game)


def play_game(setup: Setup, player: str) -> Microgame[object]:
    get_input = create_input_source(player, game := create_microgame(setup))
    while not game.outcome:
        game.step(get_input())
    return game


class Bot:
    """Plays each game of a run, and gives no input between games."""

    def __init__(self, player: str) -> None:
        self._player = player
        self._game: Microgame[object] | None = None
        self._input_source: Callable[[], MicrogameInput] = MicrogameInput

    def compute_input(self, run: Run) -> MicrogameInput:
        if run.phase != "play" or not run.game:
            return MicrogameInput()
        if run.game is not self._game:
            self._game = run.game
            self._input_source = create_input_source(self._player, run.game)
        return self._input_source()


def run_bot(run: Run, player: str) -> Run:
    bot = Bot(player)
    while not run.outcome and (run.course.length is not None or len(run.played) < MAX_ENDLESS_GAMES):
        run.step(bot.compute_input(run))
    return run
