"""Runs jobs on a worker process, one at a time."""

import time
from collections.abc import Callable, Iterable
from concurrent.futures import BrokenExecutor, Future
from dataclasses import dataclass
from itertools import chain
from typing import Any, NamedTuple

from orbkeeper.system.worker import Worker

# A killed worker counts as a failure of its job only after this many consecutive retries.
MAX_RETRIES = 2


@dataclass(eq=False)
class Job:
    # Runs in the worker process, so it must be picklable.
    work: Callable[[], Any]
    # Called from `JobQueue.update`, after `result` or `failure` is set.
    on_done: Callable[[Job], None] | None = None
    # Returns whether the job's input is outdated. The queue then treats the running job as cancelled.
    is_obsolete: Callable[[], bool] = lambda: False
    done: bool = False
    cancelled: bool = False
    result: Any = None
    failure: str | None = None
    # Whether `failure` is a repeated termination of the worker, and not an exception from `work`.
    has_crashed: bool = False


class _RunningJob(NamedTuple):
    job: Job
    future: Future[Any]
    start_time: float


class JobQueue:
    """Submitted jobs run in order. While there is none, the worker takes the first background job."""

    def __init__(self, abort_timeout_seconds: float = 2, first_abort_timeout_seconds: float = 20) -> None:
        """A cancelled or obsolete job is aborted once it has run for `abort_timeout_seconds`.

        Aborting requires a new worker process. The first job includes the worker's start-up time, so
        `first_abort_timeout_seconds` applies until a job has finished.
        """
        self.finished_count = 0
        self._abort_timeout_seconds = abort_timeout_seconds
        self._first_abort_timeout_seconds = first_abort_timeout_seconds
        self._submitted_jobs: list[Job] = []
        self._worker = Worker()
        self._running: _RunningJob | None = None
        self._crash_count = 0

    @property
    def is_busy(self) -> bool:
        return self._running is not None

    def submit(self, work: Callable[[], Any]) -> Job:
        """Queue `work`, with priority over every background job."""
        job = Job(work)
        self._submitted_jobs.append(job)
        return job

    def update(self, background_jobs: Iterable[Job] = ()) -> None:
        """Collect the running job's result and start the next job. Call every frame. Never blocks.

        `background_jobs` is in priority order. It is not stored, so work for an outdated version never
        starts. It is iterated after the result is collected, so a generator can depend on that result.
        """
        if self._running:
            self._poll_running_job(self._running)
        self._submitted_jobs = [job for job in self._submitted_jobs if not (job.done or job.cancelled)]
        if not self._running and (job := next(chain(self._submitted_jobs, background_jobs), None)):
            self._running = _RunningJob(job, self._worker.submit(job.work), time.monotonic())

    def _poll_running_job(self, running: _RunningJob) -> None:
        job = running.job
        if running.future.done():
            self._running = None
            self._finish_job(job, running.future)
            return
        timeout = self._abort_timeout_seconds if self.finished_count else self._first_abort_timeout_seconds
        if time.monotonic() - running.start_time > timeout and (job.cancelled or job.is_obsolete()):
            self._running = None
            self._crash_count = 0
            self._worker.stop()

    def _finish_job(self, job: Job, future: Future[Any]) -> None:
        error = future.exception()
        if isinstance(error, BrokenExecutor):
            if self._crash_count < MAX_RETRIES:
                self._crash_count += 1
                return
            job.has_crashed = True
        self._crash_count = 0
        if error:
            job.failure = str(error) or type(error).__name__
        else:
            job.result = future.result()
        job.done = True
        self.finished_count += 1
        if job.on_done:
            job.on_done(job)

    def close(self) -> None:
        self._worker.stop()
