"""Two wizards turn a rope, which comes down slowly and steadily, or once a beat."""

from bisect import bisect
from functools import cache
from itertools import accumulate, pairwise, product
from typing import NamedTuple

from orbkeeper.modes.trials.simulation.microgame import Cue, Setup
from orbkeeper.modes.trials.simulation.tapping import Tapping

# Beats in a turn of the rope. Each pair of wizards has one of the slow paces.
SLOW_PERIODS = (1.5, 2.0, 2.5)
QUICK_PERIOD = 1
FIRST_BEAT, LAST_BEAT = 2, 7
# The rope is underfoot this many beats after the beat, when a jump made on the beat is well clear.
SWEEP_DELAY_BEATS = 0.22
# A change of pace is called this many beats before the last jump at the old pace.
WARNING_BEATS = 1.0
TURNERS = ("fire", "mana", "lightning", "beam")
ROPES = 4


class Observation(NamedTuple):
    turners: tuple[str, ...]
    # 1 if the rope comes down in front of the hero, and -1 if behind.
    direction: int
    # Which of the ropes they have brought.
    rope: int
    # The jumps so far, and those that the rope's pace and the wizards' call foretell.
    jumps: tuple[float, ...]


@cache
def _list_routines(changes: int) -> list[tuple[float, tuple[float, ...]]]:
    """Return every routine with `changes` changes of period, each with its slow period.

    All start slowly and fill the game.
    """
    results = []
    for slow, first, count in product(
        SLOW_PERIODS, (FIRST_BEAT, FIRST_BEAT + 0.5, FIRST_BEAT + 1), range(2, 5)
    ):
        for turns in product((slow, QUICK_PERIOD), repeat=count):
            beats = tuple(accumulate(turns, initial=first))
            if (
                sum(a != b for a, b in pairwise((slow, *turns))) == changes
                and LAST_BEAT - turns[-1] < beats[-1] <= LAST_BEAT
                # The first turn fills the count-in, and must be a fair guide to the next.
                and first - slow <= 1
                # With more than two quick turns, a jump on every beat would do.
                and turns.count(QUICK_PERIOD) <= 2
            ):
                results.append((slow, beats))
    return results


class SkipGame(Tapping[Observation]):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.turners = tuple(self.random.sample(TURNERS, 2))
        self.slow_period, jumps = self.random.choice(_list_routines(self.get_int_parameter("changes")))
        self.target_beats = list(jumps)
        self.span = FIRST_BEAT, self.target_beats[-1]
        self.direction = self.random.choice((1, -1))
        self.rope = self.random.randrange(ROPES)
        # The rope starts at his feet, its first turn fills the count-in, and it goes on after the last jump.
        self._passes = [-SWEEP_DELAY_BEATS, *self.target_beats, self.target_beats[-1] + max(SLOW_PERIODS)]
        # The beat of each call, and the pace that it calls.
        paces = [self.slow_period, *(later - beat for beat, later in pairwise(self.target_beats))]
        self.changes = [
            (beat - WARNING_BEATS, pace)
            for beat, (previous, pace) in zip(self.target_beats, pairwise(paces), strict=False)
            if pace != previous
        ]
        self.notes = [Cue("slap", beat) for beat in self.target_beats] + [
            Cue("count", beat) for beat in range(LAST_BEAT + 1)
        ]
        self.notes += [
            Cue("faster" if pace == QUICK_PERIOD else "slower", beat + 0.5) for beat, pace in self.changes
        ]

    @property
    def rotation_count(self) -> float:
        """How often the rope has gone round. It is underfoot at each whole number."""
        beat = min(self.beat, self.ended_at) - SWEEP_DELAY_BEATS
        index = min(bisect(self._passes, beat), len(self._passes) - 1)
        start, end = self._passes[index - 1 : index + 1]
        return index + (beat - start) / (end - start)

    @property
    def announced_period(self) -> float:
        return next((pace for beat, pace in reversed(self.changes) if beat <= self.beat), self.slow_period)

    def update(self) -> None:
        if self.pressed:
            self.emit_cue("jump" if self.judge_tap() in ("good", None) else "stumble")
        # The rope is at his ankles as soon as the window closes.
        self.resolve_missed_steps(self.parameters["window"] + 0.1)

    def get_observation(self) -> Observation:
        known = 1 + sum(beat - WARNING_BEATS <= self.beat for beat in self.target_beats)
        return Observation(self.turners, self.direction, self.rope, tuple(self.target_beats[:known]))
