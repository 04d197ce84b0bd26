"""A firefly circles the pond once a bar. On its first lap the frogs sing, and then the hero drums."""

from itertools import combinations
from typing import NamedTuple

from orbkeeper.modes.trials.simulation.microgame import Cue, Setup
from orbkeeper.modes.trials.simulation.tapping import MATCH_WINDOW_BEATS, Tapping, add_half_beats

BAR_BEATS = 4
# From this beat it is the hero's turn.
PLAYER_TURN_BEAT = BAR_BEATS - MATCH_WINDOW_BEATS
# In semitones, which suit the music.
SCALE = (0, 3, 5, 7, 10)


class Singer(NamedTuple):
    beat: float
    # A step of `SCALE`. The lower the voice, the bigger the frog.
    voice: int
    # Whether it hides during the answer, so that its beat must be remembered.
    dives: bool

    @property
    def pitch(self) -> float:
        return 2 ** (SCALE[self.voice] / 12)


class Observation(NamedTuple):
    singers: tuple[Singer, ...]


class EchoGame(Tapping[Observation]):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        croaks = self.get_int_parameter("croaks")
        doubles = self.get_int_parameter("doubles")
        # Without doubles there are few tunes, so shorter ones are dealt too.
        counts = range(croaks if doubles else max(croaks - 1, 2), croaks + 1)
        # A tune starts in the first half of the bar, so that the answer is not long in coming.
        tunes = [
            tune
            for count in counts
            for tune in combinations(range(BAR_BEATS), count)
            if tune[0] < BAR_BEATS / 2
        ]
        tune_beats = add_half_beats(self.random, self.random.choice(tunes), doubles, BAR_BEATS - 1)
        self.span = BAR_BEATS, 2 * BAR_BEATS - 1
        # The first frog stays, to show where the answer starts.
        divers = self.random.sample(
            tune_beats[1:], min(self.get_int_parameter("divers"), len(tune_beats) - 1)
        )
        self.singers = [
            Singer(beat, self.random.randrange(len(SCALE)), beat in divers) for beat in tune_beats
        ]
        self.target_beats = [beat + BAR_BEATS for beat in tune_beats]
        self.notes = [Cue("croak", singer.beat, pitch=singer.pitch) for singer in self.singers]
        self.notes += [Cue("drip", beat) for beat in range(2 * BAR_BEATS)]

    def is_submerged(self, step: int) -> bool:
        return self.singers[step].dives and self.beat > PLAYER_TURN_BEAT and step not in self.judged

    def update(self) -> None:
        if self.pressed:
            pending_before = self.pending_steps
            if self.judge_tap() == "good":
                (step,) = set(pending_before) - set(self.pending_steps)
                self.emit_cue("drum", pitch=self.singers[step].pitch)
            else:
                self.emit_cue("thud")
        self.resolve_missed_steps()

    def get_observation(self) -> Observation:
        return Observation(
            tuple(singer for step, singer in enumerate(self.singers) if not self.is_submerged(step))
        )
