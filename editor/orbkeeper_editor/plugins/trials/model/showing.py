"""A bot's playback of one microgame, which runs once and then stops."""

from collections.abc import Callable

from orbkeeper.modes.trials.schema import TrialsFile
from orbkeeper.modes.trials.simulation.bot import create_input_source
from orbkeeper.modes.trials.simulation.microgame import Microgame, MicrogameInput, Setup, create_microgame
from orbkeeper.simulation.clock import Ticker
from orbkeeper_editor.plugins.trials.model.runs import get_bot_tempo

# How long the ending animation is shown.
ENDING_SECONDS = 1.2


class MicrogamePlayback:
    def __init__(self) -> None:
        self.player = "expert"
        self.seed = 0
        self.game: Microgame[object] | None = None
        self.is_playing = False
        self._get_input: Callable[[], MicrogameInput] = MicrogameInput
        self._ticker = Ticker()
        self._current_setup: tuple[Setup, str] | None = None

    def apply_setup(self, spec: TrialsFile, game: str | None, difficulty: int) -> None:
        """Restart if any input has changed. The run is the same one that the charts count."""
        if not game:
            self.game = None
            self.is_playing = False
            self._current_setup = None
            return
        setup = Setup(
            game,
            difficulty,
            spec.get_parameters(game, difficulty),
            get_bot_tempo(spec, self.player),
            self.seed,
        )
        if self._current_setup != (setup, self.player):
            self._current_setup = (setup, self.player)
            self.game = create_microgame(setup)
            self.is_playing = True
            self._get_input = create_input_source(self.player, self.game)

    def set_player(self, player: str, seed: int) -> None:
        self.player = player
        self.seed = seed
        self._current_setup = None

    def toggle(self) -> None:
        """Pause or resume. A finished game restarts with the next seed."""
        if self.game and self.game.outcome:
            self.seed += 1
        else:
            self.is_playing = bool(self.game) and not self.is_playing

    def update(self, delta_time: float) -> None:
        if (game := self.game) and self.is_playing:
            for _ in range(self._ticker.advance(delta_time)):
                game.step(game.input if game.outcome else self._get_input())
            self.is_playing = game.seconds_since_end < ENDING_SECONDS
