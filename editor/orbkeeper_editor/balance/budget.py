"""The simulation budget, and progress reporting."""

from collections.abc import Callable
from dataclasses import dataclass

# Receives the fraction done, from 0 to 1, and the current activity. It may raise to cancel the work.
ProgressCallback = Callable[[float, str], None]


def ignore_progress(done: float, doing: str) -> None:
    pass


@dataclass(frozen=True)
class SimulationBudget:
    # Seeded runs of each level, for a bot that plays differently each time.
    runs: int = 5
    # The simulated hours of each bot's play in the Mine.
    hours: int = 2


@dataclass(frozen=True)
class Progress:
    """A subrange of a long job's progress."""

    report: ProgressCallback
    start: float = 0
    end: float = 1

    def __call__(self, done: float, doing: str) -> None:
        self.report(self._to_overall(done), doing)

    def get_subrange(self, start: float, end: float) -> Progress:
        return Progress(self.report, self._to_overall(start), self._to_overall(end))

    def get_part(self, index: int, count: int) -> Progress:
        return self.get_subrange(index / count, (index + 1) / count)

    def _to_overall(self, done: float) -> float:
        return min(self.start + done * (self.end - self.start), self.end)
