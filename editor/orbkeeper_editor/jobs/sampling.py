"""Seeded runs of any mode's levels, collected incrementally from the worker."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from orbkeeper.content.schema import Named
from orbkeeper_editor.jobs.incremental_runner import TIME_SLICE_SECONDS, IncrementalJobRunner
from orbkeeper_editor.jobs.job_queue import Job, JobQueue
from orbkeeper_editor.jobs.rates import Rate

# Enough that the charts are still cached after an undo.
MAX_CACHED_SAMPLES = 600


@dataclass(frozen=True)
class Level:
    # Identifies every input of the runs. An edit that does not change it keeps them cached.
    key: str
    # Takes a bot's name and a seed. It must be picklable, and its result must have `won` and `seconds`.
    play: Callable[[str, int], Any] = field(compare=False)


class Quota(NamedTuple):
    """Satisfied after `run_count` runs, or earlier if they total `seconds` of play."""

    level: Level
    player: str
    run_count: int
    seconds: float

    def scale(self, fraction: float) -> Quota:
        return self._replace(
            run_count=max(round(self.run_count * fraction), 1), seconds=self.seconds * fraction
        )


@dataclass
class Sample:
    """One bot's runs of one level, with seeds from 0 up."""

    runs: list[Any] = field(default_factory=list)
    wins: int = 0
    seconds: float = 0
    failure: str | None = None

    def add(self, run: Any) -> None:
        self.runs.append(run)
        self.wins += run.won
        self.seconds += run.seconds

    @property
    def rate(self) -> Rate | None:
        return Rate(self.wins, len(self.runs)) if self.runs else None

    def satisfies(self, quota: Quota) -> bool:
        return bool(self.failure) or len(self.runs) >= quota.run_count or self.seconds >= quota.seconds


def match_baseline_levels(items: Sequence[Named], baseline_levels: Mapping[str, Level]) -> list[Level | None]:
    """Return each item's level in `baseline_levels`, which is keyed by id. Former ids also match."""
    return [next((baseline_levels[id] for id in item.ids if id in baseline_levels), None) for item in items]


def prioritize_quotas(
    selected: Sequence[Quota], baselines: Sequence[Quota], others: Sequence[Quota]
) -> Iterator[Quota]:
    """Yield increasing fractions of the quotas, so that coarse results come first and the selected level
    leads.
    """
    for quotas, fraction in ((selected, 0.05), (selected, 0.1), (baselines, 0.1), (others, 0.1)):
        yield from (quota.scale(fraction) for quota in quotas)
    for fraction in (0.25, 0.5, 1):
        yield from (quota.scale(fraction) for quota in (*selected, *baselines, *others))


def play_time_slice(quota: Quota, first_seed: int, seconds: float) -> list[Any]:
    """`seconds` were already played. The end of a sample does not depend on the slice boundaries."""
    runs = []
    deadline = time.monotonic() + TIME_SLICE_SECONDS
    for seed in range(first_seed, quota.run_count):
        runs.append(quota.level.play(quota.player, seed))
        seconds += runs[-1].seconds
        if seconds >= quota.seconds or time.monotonic() > deadline:
            break
    return runs


class Sampler(IncrementalJobRunner[Quota]):
    def __init__(self, jobs: JobQueue) -> None:
        super().__init__(jobs)
        self._samples: dict[tuple[Level, str], Sample] = {}

    def get_sample(self, level: Level | None, player: str) -> Sample:
        return (level and self._samples.get((level, player))) or Sample()

    def _is_complete(self, quota: Quota) -> bool:
        return self.get_sample(*quota[:2]).satisfies(quota)

    def _create_next_job(self, quota: Quota) -> Callable[[], Any]:
        sample = self.get_sample(*quota[:2])
        return partial(play_time_slice, quota, len(sample.runs), sample.seconds)

    def _store_result(self, quota: Quota, job: Job, quotas: Sequence[Quota]) -> None:
        sample = self._samples.setdefault(quota[:2], Sample())
        sample.failure = job.failure
        for run in job.result or ():
            sample.add(run)
        if len(self._samples) > MAX_CACHED_SAMPLES:
            requested_keys = {quota[:2] for quota in quotas}
            if evicted_key := next((key for key in self._samples if key not in requested_keys), None):
                del self._samples[evicted_key]
