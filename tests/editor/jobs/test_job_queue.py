import os
import time
from functools import partial

import pytest

from orbkeeper_editor.jobs.job_queue import Job, JobQueue

TIMEOUT_SECONDS = 60


@pytest.fixture
def queue():
    queue = JobQueue(abort_timeout_seconds=0, first_abort_timeout_seconds=0)
    yield queue
    queue.close()


def run_until_idle(queue, background_jobs=()):
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while True:
        queue.update(job for job in background_jobs if not job.done)
        if not queue.is_busy:
            return
        assert time.monotonic() < deadline
        time.sleep(0.002)


def test_submitted_jobs_run_before_background_jobs(queue):
    background_jobs = [Job(time.perf_counter), Job(time.perf_counter)]
    submitted_jobs = [queue.submit(time.perf_counter), queue.submit(time.perf_counter)]
    run_until_idle(queue, background_jobs)
    start_times = [job.result for job in submitted_jobs + background_jobs]
    assert start_times == sorted(start_times)


def test_obsolete_job_is_aborted_and_next_job_runs(queue):
    obsolete_job = Job(partial(time.sleep, 2 * TIMEOUT_SECONDS), is_obsolete=lambda: True)
    queue.update([obsolete_job])
    next_job = queue.submit(partial(abs, -3))
    run_until_idle(queue)
    assert not obsolete_job.done
    assert next_job.result == 3


def test_job_that_repeatedly_terminates_worker_fails(queue):
    job = queue.submit(partial(os._exit, 1))
    run_until_idle(queue)
    assert job.has_crashed
    assert job.failure
