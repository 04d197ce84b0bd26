"""The hero tiptoes to the dragon's crown, and must stand still whenever its eye is open."""

from typing import Literal, NamedTuple

from orbkeeper.modes.trials.simulation.microgame import Microgame, Setup

# Beats at the start of a stare in which a step is overlooked.
GRACE_BEATS = 0.18
# The earliest that the dragon stirs, and its shortest nap between two looks.
EARLIEST_STIR_BEAT = 0.4
MIN_NAP_BEATS = 0.6
# By this beat its eye has opened for the last time, unless the first look ran late.
LAST_STARE_BEAT = 5.5

Eye = Literal["shut", "stirring", "open"]


class Stare(NamedTuple):
    stir_beat: float
    open_beat: float
    close_beat: float


class Observation(NamedTuple):
    eye: Eye
    # The beat at which it became so.
    change_beat: float


class FreezeGame(Microgame[Observation]):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        random = self.random
        warning = self.parameters["warning"]
        count = 1 + (random.random() < self.parameters["twice"])
        # A single look is a long one. Two share the time unevenly.
        fraction = random.uniform(0.35, 0.65) if count == 2 else random.uniform(0.6, 1)
        durations = [self.parameters["stare"] * part for part in (fraction, 1 - fraction)[:count]]
        # Someone who starts late and waits out every look still has time.
        self.required_walk_beats = (
            self.metadata.beats - self.parameters["spare"] - count * warning - sum(durations)
        )
        # The first look comes before anyone could have arrived, and a second soon after it.
        earliest, latest = EARLIEST_STIR_BEAT, self.required_walk_beats - warning - 2 * GRACE_BEATS
        self.stares = []
        for duration in durations:
            # Early and late are likelier than between, so that no one pause covers most looks.
            stir_beat = latest - max(latest - earliest, 0) * random.betavariate(0.4, 0.4)
            self.stares.append(Stare(stir_beat, stir_beat + warning, stir_beat + warning + duration))
            earliest = self.stares[-1].close_beat + MIN_NAP_BEATS
            latest = max(earliest, LAST_STARE_BEAT - warning)
        self.walked_beats = 0.0
        self.state = Observation("shut", 0)

    def update(self) -> None:
        stare = next(
            (stare for stare in self.stares if stare.stir_beat <= self.beat < stare.close_beat), None
        )
        eye: Eye = "shut" if not stare else "stirring" if self.beat < stare.open_beat else "open"
        if eye != self.state.eye:
            self.state = Observation(eye, self.beat)
            self.emit_cue(eye, 400)
        if not self.input.held:
            return
        if stare and self.beat > stare.open_beat + GRACE_BEATS:
            self.lose()
            return
        if self.walked_beats % 0.5 < self.dt:
            fraction = self.walked_beats / self.required_walk_beats
            self.emit_cue("step", 70 + 440 * fraction, pitch=1 + 0.5 * fraction)
        self.walked_beats += self.dt
        if self.walked_beats >= self.required_walk_beats:
            self.win()

    def get_observation(self) -> Observation:
        return self.state
