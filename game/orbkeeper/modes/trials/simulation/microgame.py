"""The base of every microgame's rules. Time is in beats, so that a whole game quickens with the tempo."""

import math
import random
from collections.abc import Mapping
from typing import NamedTuple

from orbkeeper.modes.trials.metadata import get_microgame_metadata, import_microgame_module
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper.simulation.random_streams import create_random_stream
from orbkeeper.simulation.replay import Outcome


class MicrogameInput(NamedTuple):
    """The input for one tick."""

    # The pointer, in the world's 640×360.
    x: float = 320
    y: float = 180
    # -1, 0 or 1: to the right, and down the screen.
    move_x: int = 0
    move_y: int = 0
    # The mouse's button, or the strike key.
    held: bool = False


class Cue(NamedTuple):
    """An event or a scheduled note, for the view and the audio to handle."""

    name: str
    beat: float
    # On screen.
    x: float = 320
    y: float = 180
    pitch: float = 1.0
    # Whether the screen shakes.
    shakes_screen: bool = False


class Setup(NamedTuple):
    id: str
    # From 1 to 3.
    difficulty: int
    parameters: Mapping[str, float]
    bpm: float
    seed: int
    # Seconds by which the player's taps come late.
    latency: float = 0.0


class Microgame[Sight]:
    """A subclass sets its initial state in `__init__`, and implements `update` and `get_observation`."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.metadata = get_microgame_metadata()[setup.id]
        self.parameters = setup.parameters
        self.random: random.Random = create_random_stream(setup.seed, setup.id)
        # Beats in a tick.
        self.dt = setup.bpm / 60 / TICKS_PER_SECOND
        self.beat = 0.0
        self.input = MicrogameInput()
        # On this tick: whether the button went down, and any direction that did.
        self.pressed = False
        self.pressed_direction = (0, 0)
        self.outcome: Outcome | None = None
        self.ended_at = math.inf
        self.cues: list[Cue] = []
        # Sounds known ahead, which are started early enough to be heard on their beat.
        self.notes: list[Cue] = []

    def update(self) -> None:
        """Advance by one tick. Called only while the game has no outcome."""
        raise NotImplementedError

    def get_observation(self) -> Sight:
        """Return an immutable snapshot of what is on screen. A bot receives it after its reaction time."""
        raise NotImplementedError

    def get_player_state(self) -> tuple[float, ...]:
        """Return the position of the player's own piece. A bot receives this without delay."""
        return ()

    @property
    def deadline_beat(self) -> float:
        return self.metadata.beats

    def on_timeout(self) -> None:
        self.lose()

    def sync_input(self, player_input: MicrogameInput) -> None:
        """Set the input while the game is not running, so that the change does not count as a press when it
        resumes.
        """
        self.input = player_input
        self.pressed = False
        self.pressed_direction = (0, 0)

    def step(self, player_input: MicrogameInput) -> None:
        """Advance by one tick. The beat keeps advancing after the end, to time the ending animation."""
        previous = self.input
        self.input = player_input
        self.beat += self.dt
        if self.outcome:
            return
        self.pressed = player_input.held and not previous.held
        self.pressed_direction = (
            player_input.move_x * (player_input.move_x != previous.move_x),
            player_input.move_y * (player_input.move_y != previous.move_y),
        )
        self.update()
        if not self.outcome and self.beat >= self.deadline_beat:
            self.on_timeout()

    def emit_cue(
        self, name: str, x: float = 320, y: float = 180, pitch: float = 1.0, shakes_screen: bool = False
    ) -> None:
        self.cues.append(Cue(name, self.beat, x, y, pitch, shakes_screen))

    def win(self) -> None:
        self._set_outcome("won")

    def lose(self) -> None:
        self._set_outcome("lost")

    def _set_outcome(self, outcome: Outcome) -> None:
        if not self.outcome:
            self.outcome, self.ended_at = outcome, self.beat
            self.emit_cue(outcome, shakes_screen=outcome == "lost")

    def get_int_parameter(self, name: str) -> int:
        return round(self.parameters[name])

    def seconds_to_beats(self, seconds: float) -> float:
        return seconds * self.setup.bpm / 60

    @property
    def latency_adjusted_beat(self) -> float:
        """The beat that a tap on this tick was meant for. Rhythm games judge taps against it."""
        return self.beat - self.seconds_to_beats(self.setup.latency)

    def get_seconds_since(self, beat: float) -> float:
        return (self.beat - beat) * 60 / self.setup.bpm

    @property
    def seconds_since_end(self) -> float:
        """Seconds since the end, or 0 before it."""
        return self.get_seconds_since(self.ended_at) if self.outcome else 0.0

    def get_recent_cues(self, name: str, max_age_seconds: float) -> list[tuple[Cue, float]]:
        """Return each cue called `name` that is younger than `max_age_seconds`, with its age."""
        results = []
        for cue in reversed(self.cues):
            if (age := self.get_seconds_since(cue.beat)) >= max_age_seconds:
                break
            if cue.name == name:
                results.append((cue, age))
        return results


def create_microgame(setup: Setup) -> Microgame[object]:
    class_name = setup.id.title().replace("_", "") + "Game"
    game: Microgame[object] = getattr(import_microgame_module(setup.id, "rules"), class_name)(setup)
    return game
