"""Suits of armour lift a foot on the drum's beat and stamp it between beats. The hero must do the same."""

from typing import NamedTuple

from orbkeeper.modes.trials.simulation.microgame import Cue, Setup
from orbkeeper.modes.trials.simulation.tapping import Tapping

# The armour stamps half a beat after each of the first seven beats.
STAMP_BEATS = tuple(beat + 0.5 for beat in range(7))
LEFT, RIGHT = -1, 1


class Observation(NamedTuple):
    # The hero's steps, as the row of arrows shows them: the beat and the foot.
    steps: tuple[tuple[float, int], ...]
    # The colour of the company's plumes.
    company: int


class MarchGame(Tapping[Observation]):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        # The stamps before the hero joins in show him the step.
        self.lead_in = len(STAMP_BEATS) - self.get_int_parameter("steps")
        self.target_beats = list(STAMP_BEATS[self.lead_in :])
        later = range(self.lead_in + 1, len(STAMP_BEATS))
        hops = self.random.sample(later, min(self.get_int_parameter("hops"), len(later)))
        self.feet = [self.random.choice((LEFT, RIGHT))]
        for stamp in range(1, len(STAMP_BEATS)):
            self.feet.append(self.feet[-1] * (1 if stamp in hops else -1))
        self.company = self.random.randrange(4)
        # The foot that the hero last put down.
        self.foot = 0
        self.notes = [Cue("drum", beat) for beat in range(len(STAMP_BEATS))]
        self.notes += [
            Cue("stamp", beat, 320 + 160 * foot, pitch=1 + 0.12 * foot)
            for beat, foot in zip(STAMP_BEATS, self.feet, strict=True)
        ]

    def is_correct_input(self, step: int) -> bool:
        return self.foot == self.feet[self.lead_in + step]

    def update(self) -> None:
        if self.pressed_direction[0]:
            self.foot = self.pressed_direction[0]
            name = "step" if self.judge_tap() in ("good", None) else "trip"
            self.emit_cue(name, 320 + 40 * self.foot, pitch=1 + 0.12 * self.foot)
        self.resolve_missed_steps()

    def get_observation(self) -> Observation:
        return Observation(
            tuple(zip(self.target_beats, self.feet[self.lead_in :], strict=True)), self.company
        )
