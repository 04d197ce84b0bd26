"""Win rates and their confidence intervals."""

import math
from collections.abc import Sequence
from typing import NamedTuple, Protocol

# Standard deviations that hold 95% of a normal distribution.
_Z = 1.96
# A rate from fewer runs is not reported as on target.
MIN_RUNS_FOR_VERDICT = 20


class Rate(NamedTuple):
    wins: int
    # One or more.
    runs: int

    @property
    def fraction(self) -> float:
        return self.wins / self.runs

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% Wilson score interval, which is valid for few runs and at 0% or 100%."""
        z_squared = _Z * _Z
        middle = (self.wins + z_squared / 2) / (self.runs + z_squared)
        half = _Z * math.sqrt(self.wins * (1 - self.fraction) + z_squared / 4) / (self.runs + z_squared)
        return max(middle - half, 0), min(middle + half, 1)

    def format_interval(self) -> str:
        low, high = self.interval
        return f"{100 * low:.0f}-{high:.0%}"

    def format_count(self) -> str:
        """Return the short form, for a table: "4 of 5 (38-96%)"."""
        return f"{self.wins:,} of {self.runs:,} ({self.format_interval()})"

    def describe(self, noun: str = "runs") -> str:
        """Return the long form, for a sentence: "4 of 5 runs (80%, 95% interval 38-96%)"."""
        return (
            f"{self.wins} of {self.runs} {noun} ({self.fraction:.0%}, 95% interval {self.format_interval()})"
        )

    def differs_from(self, other: Rate) -> bool:
        """Return whether the difference is significant: its Newcombe interval excludes zero."""
        low, high = sorted((self, other), key=lambda rate: rate.fraction)
        margin = math.hypot(low.interval[1] - low.fraction, high.fraction - high.interval[0])
        return high.fraction - low.fraction > margin + 1e-9


class Played(Protocol):
    @property
    def won(self) -> bool: ...


def compute_rate(runs: Sequence[Played]) -> Rate | None:
    return Rate(sum(run.won for run in runs), len(runs)) if runs else None


class Target(NamedTuple):
    low: float
    high: float
    description: str

    def evaluate(self, rate: Rate) -> bool | None:
        """Return whether `rate` is on target, or None if there are too few runs or the deviation is not
        significant.
        """
        if self.low <= rate.fraction <= self.high:
            return rate.runs >= MIN_RUNS_FOR_VERDICT or None
        low, high = rate.interval
        return False if high < self.low or low > self.high else None


# For a mode's first level.
TARGETS = {
    "idle": Target(0, math.nextafter(0.02, 0), "under 2%"),
    "casual": Target(0.5, 0.85, "50 to 85%"),
    "expert": Target(0.98, 1, "98% or more"),
}
