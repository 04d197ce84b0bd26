"""A client of the job queue that submits long work in time slices, for the highest-priority request."""

from collections.abc import Callable, Sequence
from typing import Any

from orbkeeper_editor.jobs.job_queue import Job, JobQueue

# A job starts no further work after this time, which bounds the latency after an edit.
TIME_SLICE_SECONDS = 0.2

# W is the request type, such as a quota of runs.


class IncrementalJobRunner[W]:
    def __init__(self, jobs: JobQueue) -> None:
        self._jobs = jobs
        self._running: tuple[W, Job] | None = None

    @property
    def is_busy(self) -> bool:
        return self._running is not None

    def update(self, requests: Sequence[W]) -> None:
        """Call every frame, with `requests` in priority order. Never blocks."""
        # Updated first, so that the next job starts in the same frame.
        self._jobs.update()
        if self._running and self._running[1].done:
            self._store_result(*self._running, requests)
            self._running = None
        next_request = next((request for request in requests if not self._is_complete(request)), None)
        if self._running and self._running[0] != next_request:
            self.cancel()
        if next_request and not self._running:
            self._running = next_request, self._jobs.submit(self._create_next_job(next_request))

    def cancel(self) -> None:
        if self._running:
            self._running[1].cancelled = True
            self._running = None

    def _is_complete(self, request: W, /) -> bool:
        raise NotImplementedError

    def _create_next_job(self, request: W, /) -> Callable[[], Any]:
        """Return the work for the next time slice. It must be picklable."""
        raise NotImplementedError

    def _store_result(self, request: W, job: Job, requests: Sequence[W], /) -> None:
        raise NotImplementedError
