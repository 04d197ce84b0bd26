"""Standing stones sing a tune, each with its own rune and note, and the hero plays it back."""

from typing import NamedTuple

from orbkeeper.modes.trials.simulation.microgame import Cue, Microgame, Setup
from orbkeeper.modes.trials.simulation.picking import ScreenPoint, create_centered_row, find_pointed_key

RUNES = ("sun", "moon", "bolt", "drop", "ring")
# From left to right: A, C, D, E and G.
PITCHES = tuple(2 ** (semitones / 12) for semitones in (0, 3, 5, 7, 10))
FIRST_NOTE = 1.0
REACH = 72
# The share of its step that a stone sings for.
NOTE_FRACTION = 0.8


class Observation(NamedTuple):
    runes: tuple[str, ...]
    positions: tuple[ScreenPoint, ...]
    singing: int | None
    is_player_turn: bool


class RepeatGame(Microgame[Observation]):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        count = self.get_int_parameter("stones")
        step = self.parameters["step"]
        self.runes = tuple(self.random.sample(RUNES, count))
        self.positions = tuple(create_centered_row(count, 104, 195))
        self.tune: list[int] = []
        for n in range(self.get_int_parameter("notes")):
            # The same stone twice running would look like one long note.
            self.tune.append(stone := self.random.choice([s for s in range(count) if [s] != self.tune[-1:]]))
            self.notes.append(Cue("note", FIRST_NOTE + n * step, *self.positions[stone], PITCHES[stone]))
        self.turn_at = self.notes[-1].beat + NOTE_FRACTION * step
        self.played: list[int] = []

    @property
    def is_player_turn(self) -> bool:
        return self.beat >= self.turn_at

    @property
    def singing(self) -> int | None:
        note, part = divmod((self.beat - FIRST_NOTE) / self.parameters["step"], 1)
        return self.tune[int(note)] if 0 <= note < len(self.tune) and part < NOTE_FRACTION else None

    @property
    def hovered_stone(self) -> int | None:
        if self.outcome or not self.is_player_turn:
            return None
        return find_pointed_key(dict(enumerate(self.positions)), self.input, REACH)

    def update(self) -> None:
        if self.beat - self.dt < self.turn_at <= self.beat:
            self.emit_cue("turn")
        if not self.pressed or (stone := self.hovered_stone) is None:
            return
        self.emit_cue("note", *self.positions[stone], PITCHES[stone])
        # No tune has a stone twice running, so that can only be a double click.
        if [stone] != self.played[-1:]:
            self.played.append(stone)
        if self.played == self.tune:
            self.win()
        elif self.played != self.tune[: len(self.played)]:
            self.lose()

    def get_observation(self) -> Observation:
        return Observation(self.runes, self.positions, self.singing, self.is_player_turn)
