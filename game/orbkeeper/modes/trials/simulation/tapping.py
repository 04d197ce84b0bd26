"""The base of the rhythm microgames, which judge each tap against the target beats."""

import math
import random
from collections.abc import Sequence
from itertools import combinations, pairwise
from typing import Literal, NamedTuple

from orbkeeper.modes.trials.simulation.microgame import Microgame, Setup

Verdict = Literal["good", "early", "late", "wrong", "missed", "stray"]

# A tap within so many beats of a step was meant for it, and so is one mistake rather than two.
MATCH_WINDOW_BEATS = 0.5
# Beats for which a mistake shows on the hero.
_MISTAKE_DISPLAY_BEATS = 0.8


class Judgement(NamedTuple):
    verdict: Verdict
    beat: float


def generate_pattern(
    random: random.Random, beats: Sequence[int], count: int, max_half_beats: int
) -> list[float]:
    """Return `count` of `beats`, including the first, plus up to `max_half_beats` half beats."""
    whole_beats = [beats[0], *random.sample(beats[1:], min(count, len(beats)) - 1)]
    return add_half_beats(random, whole_beats, max_half_beats, beats[-1])


def add_half_beats(
    random: random.Random, whole_beats: Sequence[int], max_half_beats: int, last: int
) -> list[float]:
    """Return `whole_beats` plus up to `max_half_beats` half beats, each after a whole beat and none after
    `last`.
    """
    # At most three taps are half a beat apart: a longer sequence is hard to tap, and a late tap in it is
    # ambiguous.
    eligible = sorted(beat for beat in whole_beats if beat < last)
    choices = [
        subset
        for size in range(max_half_beats + 1)
        for subset in combinations(eligible, size)
        if all(later - beat > 1 for beat, later in pairwise(subset))
    ]
    doubled = random.choice([subset for subset in choices if len(subset) == len(choices[-1])])
    return sorted([*whole_beats, *(beat + 0.5 for beat in doubled)])


class Tapping[Sight](Microgame[Sight]):
    """A subclass fills `target_beats`, and its metadata has the parameters `window` and `mistakes`."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.target_beats: list[float] = []
        # The first and last beats on which any seed has a step. A tap in a rest between them is stray.
        self.span: tuple[float, float] | None = None
        # By index into `target_beats`.
        self.judged: dict[int, Judgement] = {}
        self.judgements: list[Judgement] = []
        self.tapped_at = -math.inf

    @property
    def pending_steps(self) -> list[int]:
        return [step for step in range(len(self.target_beats)) if step not in self.judged]

    @property
    def _beat_range(self) -> tuple[float, float]:
        return self.span or (self.target_beats[0], self.target_beats[-1])

    @property
    def mistake_count(self) -> int:
        return sum(judgement.verdict != "good" for judgement in self.judgements)

    @property
    def beats_to_next_step(self) -> float:
        """Beats until the next step is due."""
        return min((self.target_beats[step] - self.beat for step in self.pending_steps), default=math.inf)

    @property
    def has_recent_mistake(self) -> bool:
        """Whether the last judgement was a mistake within _MISTAKE_DISPLAY_BEATS."""
        return any(
            judgement.verdict != "good" and self.beat - judgement.beat < _MISTAKE_DISPLAY_BEATS
            for judgement in self.judgements[-1:]
        )

    def is_correct_input(self, step: int) -> bool:
        """Whether this tick's tap is of the kind that the step asks for."""
        return True

    def judge_tap(self) -> Verdict | None:
        """Judge a tap on this tick. Return None during the count-in."""
        self.tapped_at = self.beat
        if self.latency_adjusted_beat < self._beat_range[0] - MATCH_WINDOW_BEATS:
            return None
        errors = {step: self.latency_adjusted_beat - self.target_beats[step] for step in self.pending_steps}
        for step, error in errors.items():
            if abs(error) <= self.parameters["window"]:
                return self._record_judgement("good" if self.is_correct_input(step) else "wrong", step)
        nearest = min(errors, key=lambda step: abs(errors[step]), default=None)
        if nearest is None or abs(errors[nearest]) > MATCH_WINDOW_BEATS:
            return self._record_judgement("stray", None)
        return self._record_judgement("early" if errors[nearest] < 0 else "late", nearest)

    def resolve_missed_steps(self, missed_after: float = MATCH_WINDOW_BEATS) -> None:
        """Mark overdue steps as missed, and end the game once it is decided."""
        for step in self.pending_steps:
            if self.latency_adjusted_beat > self.target_beats[step] + missed_after:
                self._record_judgement("missed", step)
                self.emit_cue("missed")
        if self._exceeds_mistake_limit(self.mistake_count):
            self.lose()
        elif not self.pending_steps and (
            self.target_beats[-1] >= self._beat_range[1]
            or self.latency_adjusted_beat > self._beat_range[1] + MATCH_WINDOW_BEATS
        ):
            self.win()

    @property
    def deadline_beat(self) -> float:
        """Extended by the latency, so that the last step keeps its whole window."""
        return self.metadata.beats + max(self.seconds_to_beats(self.setup.latency), 0)

    def on_timeout(self) -> None:
        if self._exceeds_mistake_limit(self.mistake_count + len(self.pending_steps)):
            self.lose()
        else:
            self.win()

    def _exceeds_mistake_limit(self, mistakes: int) -> bool:
        return mistakes > min(self.get_int_parameter("mistakes"), len(self.target_beats) - 1)

    def _record_judgement(self, verdict: Verdict, step: int | None) -> Verdict:
        self.judgements.append(Judgement(verdict, self.beat))
        if step is not None:
            self.judged[step] = self.judgements[-1]
        return verdict
