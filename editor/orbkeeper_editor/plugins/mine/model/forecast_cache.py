"""Caches the bots' traces of the Mine, and creates the jobs that compute the missing ones."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from orbkeeper_editor.jobs.job_queue import Job
from orbkeeper_editor.plugins.mine.model.traces import Trace, Version, advance_trace

# Enough that the charts are still cached after an undo.
MAX_CACHED_TRACES = 90


class ForecastRequest(NamedTuple):
    version: Version
    player: str
    seconds: int


class MineForecastCache:
    def __init__(self) -> None:
        # Incremented for each result.
        self.revision = 0
        self._traces: dict[tuple[Version, str], Trace] = {}
        self._failures: dict[Version, str] = {}
        self._requests: Sequence[ForecastRequest] = ()

    def get_trace(self, version: Version, player: str) -> Trace | None:
        return self._traces.get((version, player))

    def get_failure(self, version: Version) -> str | None:
        return self._failures.get(version)

    def needs_trace(self, request: ForecastRequest) -> bool:
        trace = self.get_trace(request.version, request.player)
        return not (trace and trace.covers(request.seconds)) and request.version not in self._failures

    def generate_jobs(self, requests: Sequence[ForecastRequest]) -> Iterator[Job]:
        """Return a job for each uncached request, in order. Jobs for other versions become obsolete."""
        self._requests = requests
        return (
            Job(
                partial(advance_trace, *request),
                partial(self._store_result, request),
                partial(self._is_obsolete, request.version),
            )
            for request in requests
            if self.needs_trace(request)
        )

    def _is_obsolete(self, version: Version) -> bool:
        return bool(self._requests) and all(request.version != version for request in self._requests)

    def _store_result(self, request: ForecastRequest, job: Job) -> None:
        self.revision += 1
        if job.failure:
            self._failures[request.version] = job.failure
            return
        # A restarted worker's trace can be shorter than the cached one.
        cached_trace = self.get_trace(request.version, request.player)
        if not cached_trace or job.result.seconds >= cached_trace.seconds:
            self._traces[request.version, request.player] = job.result
        if len(self._traces) > MAX_CACHED_TRACES:
            requested_versions = {pending.version for pending in self._requests}
            del self._traces[next(key for key in self._traces if key[0] not in requested_versions)]
