"""A bar of hot iron slides over the anvil, and each lump on it reaches the hammer on a beat."""

from typing import NamedTuple

from orbkeeper.modes.trials.simulation.microgame import Cue, Setup
from orbkeeper.modes.trials.simulation.tapping import Tapping, generate_pattern

# In pixels: where the hammer lands, and how far the bar slides in a beat.
ANVIL_X = 262
PIXELS_PER_BEAT = 62


class Observation(NamedTuple):
    # The beat on which each lump that has come into view will be on the anvil.
    lumps: tuple[float, ...]


class ForgeGame(Tapping[Observation]):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.target_beats = generate_pattern(
            self.random, range(2, 8), self.get_int_parameter("lumps"), self.get_int_parameter("doubles")
        )
        self.notes = [Cue("puff", beat, 480) for beat in range(8)]
        self.notes += [Cue("lump", beat, ANVIL_X) for beat in self.target_beats]

    def get_bar_x(self, beat: float) -> float:
        """Where the part of the bar that is struck on `beat` is now."""
        return ANVIL_X + PIXELS_PER_BEAT * (beat - min(self.beat, self.ended_at))

    def update(self) -> None:
        if self.pressed:
            if self.judge_tap() == "good":
                self.emit_cue(
                    "clang", ANVIL_X, pitch=2 ** ((0, 3, 5, 7, 10, 12)[min(len(self.judged) - 1, 5)] / 12)
                )
            else:
                self.emit_cue("clunk", ANVIL_X)
        self.resolve_missed_steps()

    def get_observation(self) -> Observation:
        return Observation(tuple(beat for beat in self.target_beats if self.get_bar_x(beat) < 640))
