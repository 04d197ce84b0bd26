"""Bot simulations, their summaries, and goal seek."""

import math
import time
from pathlib import Path

import pytest

from orbkeeper.modes.mine.schema import MineFile
from orbkeeper.modes.mine.simulation.bot import DAY, HOUR, run_bot
from orbkeeper.persistence.achievements import list_earnable_achievements
from orbkeeper.simulation.clock import format_duration
from orbkeeper_editor.documents.edits import EditRejectedError
from orbkeeper_editor.documents.numeric_field import format_decimal
from orbkeeper_editor.jobs.job_queue import JobQueue
from orbkeeper_editor.plugins.mine.model import curves
from orbkeeper_editor.plugins.mine.model.effects import format_log_amount, list_milestone_shifts
from orbkeeper_editor.plugins.mine.model.forecast_cache import ForecastRequest, MineForecastCache
from orbkeeper_editor.plugins.mine.model.goal_seek import Goal, GoalSeek, parse_goal_time
from orbkeeper_editor.plugins.mine.model.outlook import Forecast
from orbkeeper_editor.plugins.mine.model.traces import (
    advance_trace,
    build_snapshot,
    find_pacing_problems,
    simulate_save,
)
from orbkeeper_editor.widgets.chart_data import compute_extent
from tests.support.small_mine import (
    DRAGON_COST,
    MINE,
    create_version,
    create_version_with_dragon_cost,
    open_mine,
)


def compute_trace(version, seconds=HOUR):
    while not (trace := advance_trace(version, "casual", seconds)).covers(seconds):
        pass
    return trace


def get_first_dragon_time(version):
    snapshot = build_snapshot(version)
    run = run_bot(snapshot.get(MineFile), list_earnable_achievements(snapshot), "casual", HOUR)
    return next(purchase.second for purchase in run.purchases if purchase.id == "dragon")


@pytest.fixture(scope="module")
def jobs():
    queue = JobQueue()
    yield queue
    queue.close()


def wait_until(done, step):
    deadline = time.monotonic() + 90
    while (step(), not done())[1]:
        assert time.monotonic() < deadline
        time.sleep(0.001)


def run_goal_seek(queue, second, path=DRAGON_COST):
    actual = GoalSeek(
        queue,
        create_version(),
        open_mine().get_numeric_field(path),
        Goal("casual", "first:dragon", second),
    )
    wait_until(lambda: not actual.is_running, lambda: (queue.update(), actual.update()))
    return actual


def test_edit_summary_uses_game_bot_times():
    spec, more_expensive = open_mine().spec, create_version_with_dragon_cost(90_000)
    label, shift = next(
        list_milestone_shifts(
            spec, compute_trace(more_expensive), compute_trace(create_version()), "first:dragon"
        )
    )
    assert (label, str(shift)) == (
        "first Dragon",
        f"{format_duration(get_first_dragon_time(create_version()))} → "
        f"{format_duration(get_first_dragon_time(more_expensive))}",
    )


def test_unreached_is_reported_only_after_full_day_simulation():
    spec, baseline, expensive = (
        open_mine().spec,
        compute_trace(create_version()),
        create_version_with_dragon_cost("1e900"),
    )
    summary = [
        next(list_milestone_shifts(spec, compute_trace(expensive, item), baseline, "first:dragon"))[1].text
        for item in (HOUR, DAY)
    ]
    assert summary == ["> 1 h", "never"]
    (problem,) = [
        item for item in find_pacing_problems(Path("mine.yaml"), expensive) if "never worth" in item.message
    ]
    assert open_mine(expensive.mine.decode()).find_path_at(problem.location) == DRAGON_COST


def test_amounts_beyond_float_range_are_charted():
    trace = compute_trace(create_version(MINE.replace("rate: 256", "rate: 2.5e400")), 300)
    low, high = compute_extent([curves.build_income_curve(trace, 300)], 0, 2)
    assert 400 < high < 405 and 2 <= len(curves.build_amount_ticks(low, high, 5)) <= 6
    assert [format_log_amount(item) for item in (math.log10(2.5) + 400, 7, 4, math.nan)] == [
        "2.5e400",
        "10M",
        "10,000",
        "0",
    ]


@pytest.mark.parametrize("second", [0, 31, 200, 1234])
def test_launch_state_matches_charted_bot_state(second):
    assert simulate_save(create_version(), "casual", second).mine.owned == compute_trace(
        create_version()
    ).get_owned_counts(second)


def test_intermediate_drag_versions_are_not_simulated(jobs):
    outlook, passed = (
        Forecast(MineForecastCache()),
        [create_version_with_dragon_cost(cost) for cost in range(2000, 2010)],
    )
    busy = jobs.submit(dict)
    for item in passed:
        outlook.update(item, create_version())
    wait_until(
        lambda: outlook.is_complete,
        lambda: (
            outlook.update(passed[-1], create_version()),
            jobs.update(outlook.cache.generate_jobs(outlook.requests)),
        ),
    )
    assert busy.done and outlook.up_to_date_players == set(outlook.baseline_traces) == {
        "idle",
        "casual",
        "expert",
    }
    assert [item for item in passed if outlook.cache.get_trace(item, "casual")] == passed[-1:]
    # The old chart lines are shown until the new ones are computed.
    outlook.update(passed[0], create_version())
    assert (outlook.traces["casual"], outlook.up_to_date_players) == (
        outlook.cache.get_trace(passed[-1], "casual"),
        set(),
    )


def test_unplayable_mine_aborts_forecast(jobs):
    request = ForecastRequest(create_version("format: ["), "idle", HOUR)
    cache = MineForecastCache()
    wait_until(lambda: not cache.needs_trace(request), lambda: jobs.update(cache.generate_jobs([request])))
    assert "has an error" in cache.get_failure(request.version)


def test_goal_seek_time_matches_simulation_of_its_value(jobs):
    goal = get_first_dragon_time(create_version_with_dragon_cost(250_000))
    value, second = run_goal_seek(jobs, goal).answer
    assert value > 1000 and second == goal == get_first_dragon_time(
        create_version_with_dragon_cost(format_decimal(value))
    )


@pytest.mark.parametrize(
    ("second", "path", "words"),
    [(200, ("away", "share"), "does not move it"), (2, ("click_upgrades", 0, "cost"), "the soonest is")],
)
def test_goal_seek_reports_why_no_value_satisfies_target(jobs, second, path, words):
    actual = run_goal_seek(jobs, second, path)
    assert not actual.goal.is_met(actual.answer[1]) and words in actual.failure_explanation


def test_cancelled_goal_seek_stops_simulating(jobs):
    GoalSeek(
        jobs,
        create_version(),
        open_mine().get_numeric_field(DRAGON_COST),
        Goal("casual", "first:dragon", 99),
    ).cancel()
    jobs.update()
    assert not jobs.is_busy


@pytest.mark.parametrize("text", ["", "soon", "0", "25:00:00"])
def test_a_goal_must_be_a_time_within_the_day(text):
    with pytest.raises(EditRejectedError, match="time"):
        parse_goal_time(text)
