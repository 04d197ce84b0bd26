"""Collecting runs from the worker, and the confidence intervals of their results."""

import time
from typing import NamedTuple

import pytest

from orbkeeper_editor.jobs.job_queue import JobQueue
from orbkeeper_editor.jobs.rates import TARGETS, Rate
from orbkeeper_editor.jobs.sampling import Level, Quota, Sampler, prioritize_quotas


class Toss(NamedTuple):
    seed: int
    won: bool
    seconds: float = 10


def simulate_run(player, seed):
    if player == "clumsy":
        raise ValueError("Dropped it.")
    return Toss(seed, seed % 2 == 0)


def test_runs_are_scheduled_in_seed_order_until_quotas_are_met():
    jobs, level = JobQueue(), Level("coin", simulate_run)
    sampler = Sampler(jobs)
    expected = [
        Quota(level, "clumsy", 9, 999),
        Quota(level, "counted", 40, 999),
        Quota(level, "timed", 40, 65),
    ]
    quotas, deadline = list(prioritize_quotas(expected, [], [])), time.monotonic() + 120
    try:
        sampler.update(quotas)
        while sampler.is_busy and time.monotonic() < deadline:
            time.sleep(0.002)
            sampler.update(quotas)
        assert not (sampler.is_busy or jobs.is_busy)
    finally:
        jobs.close()
    clumsy, counted, timed = (sampler.get_sample(*quota[:2]) for quota in expected)
    assert [run.seed for run in counted.runs] == list(range(40)) and counted.wins == 20
    assert (len(timed.runs), clumsy.failure) == (7, "Dropped it.")


def test_confidence_interval_is_wilson_score_interval():
    assert Rate(81, 263).interval == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert Rate(0, 20).interval == pytest.approx((0, 0.1611), abs=1e-4)


def test_change_or_missed_target_requires_sufficient_runs():
    assert Rate(70, 100).differs_from(Rate(50, 100)) and not Rate(7, 10).differs_from(Rate(5, 10))
    rates = (Rate(3, 4), Rate(15, 20), Rate(9, 20), Rate(30, 100))
    assert [TARGETS["casual"].evaluate(rate) for rate in rates] == [None, True, None, False]
