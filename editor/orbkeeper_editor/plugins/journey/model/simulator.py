"""The casual bot's journeys, simulated incrementally in the worker."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from orbkeeper.journey.bot import GoalResult, JourneyResult
from orbkeeper.persistence.save import Save
from orbkeeper_editor.jobs.incremental_runner import TIME_SLICE_SECONDS, IncrementalJobRunner
from orbkeeper_editor.jobs.job_queue import Job, JobQueue
from orbkeeper_editor.plugins.journey.model.trips import Route, TripSummary, summarize_trip

# The number of unfinished trips that the worker retains, and of reports cached for undo.
MAX_ACTIVE_TRIPS = 4
MAX_CACHED_REPORTS = 60

_active_trips: dict[str, tuple[JourneyResult, Iterator[GoalResult]]] = {}


@dataclass(frozen=True)
class Report:
    summary: TripSummary = field(default_factory=TripSummary)
    # The save at the start of each chapter, by chapter id.
    saves: dict[str, bytes] = field(default_factory=dict)
    failure: str | None = None

    def get_chapter_save(self, chapter: str) -> Save | None:
        """Return the save from the start of `chapter`, with the opening marked as seen so that the game opens
        at home.
        """
        if chapter not in self.saves:
            return None
        save = Save.model_validate_json(self.saves[chapter])
        save.journey.scenes = ["opening"]
        return save


def advance_trip(route: Route) -> Report:
    """Simulate one time slice. Runs in the worker, which retains the trip's state between jobs."""
    if route.key not in _active_trips:
        bot = route.create_bot("casual")
        _active_trips[route.key] = bot.result, bot.play_goals()
    trip, legs = _active_trips.pop(route.key)
    deadline = time.monotonic() + TIME_SLICE_SECONDS
    is_finished = not any(time.monotonic() > deadline for _ in legs)
    if not is_finished:
        _active_trips[route.key] = trip, legs
    for key in list(_active_trips)[:-MAX_ACTIVE_TRIPS]:
        del _active_trips[key]
    return Report(summarize_trip(trip, is_finished), {id: save.to_bytes() for id, save in trip.saves.items()})


class JourneySimulator(IncrementalJobRunner[Route]):
    def __init__(self, jobs: JobQueue) -> None:
        super().__init__(jobs)
        self._reports: dict[Route, Report] = {}

    def get_report(self, route: Route | None) -> Report:
        return (route and self._reports.get(route)) or Report()

    def _is_complete(self, route: Route) -> bool:
        report = self.get_report(route)
        return report.summary.is_finished or bool(report.failure)

    def _create_next_job(self, route: Route) -> Callable[[], Report]:
        return partial(advance_trip, route)

    def _store_result(self, route: Route, job: Job, routes: Sequence[Route]) -> None:
        report: Report = job.result or Report(failure=job.failure)
        # A restarted worker's report can be shorter than the cached one.
        if report.failure or len(report.summary.spans) >= len(self.get_report(route).summary.spans):
            self._reports[route] = report
        if len(self._reports) > MAX_CACHED_REPORTS:
            del self._reports[
                next(cached_route for cached_route in self._reports if cached_route not in routes)
            ]
