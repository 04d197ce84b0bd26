"""Properties of the solver for any round, checked against the grid search and the simulation."""

from unittest.mock import patch

from orbkeeper.modes.defenders.simulation.bot import create_bot, run_bot
from orbkeeper.modes.defenders.simulation.replay import Playback
from orbkeeper.modes.defenders.simulation.rules import Defence, ShieldInput
from orbkeeper.modes.defenders.simulation.solver import relaxation
from orbkeeper.modes.defenders.simulation.solver.conflict import find_conflict, find_smallest_delay
from orbkeeper.modes.defenders.simulation.solver.verdict import (
    compute_attack_slacks,
    compute_slack_ticks,
    is_no_hit_possible,
)
from orbkeeper.modes.defenders.simulation.solver.witness import build_witness_replay
from tests.game.modes.defenders.solver.grid_search import find_first_hit, is_slack
from tests.game.modes.defenders.solver.rounds import format_seconds, replace_rows, replace_time


def check_verdict_against_grid(schedule):
    assert is_no_hit_possible(schedule) == (find_first_hit(schedule) is None)


def check_slack_against_grid(schedule):
    slack = compute_slack_ticks(schedule)
    assert find_first_hit(schedule) is not None if slack is None else is_slack(schedule, slack)


def check_attack_slacks_against_grid(schedule):
    slacks = compute_attack_slacks(schedule)
    assert (slacks is None) == (find_first_hit(schedule) is not None)
    for attack, slack in zip(schedule.attacks, slacks.own, strict=True) if slacks else ():
        assert is_slack(schedule, slack, only=attack)


def check_conflict_is_minimal(schedule):
    if not (actual := find_conflict(schedule)):
        assert find_first_hit(schedule) is None
        return

    def find_first_hit_among(rows):
        return find_first_hit(schedule, attacks=[attack for attack in schedule.attacks if attack.row in rows])

    assert find_first_hit_among(actual.rows) == actual.tick
    assert all(find_first_hit_among(set(actual.rows) - {row}) is None for row in actual.rows)
    marked = [schedule.attacks[index] for index in actual.attacks]
    assert find_first_hit(schedule, attacks=marked) == actual.tick
    assert {attack.row for attack in marked} == set(actual.rows)
    if not any(row.repeat or row.hold for row in schedule.round.attacks):
        assert actual.tick == find_first_hit(schedule)


def check_delay_is_minimal(schedule):
    """Requires a round whose times come from `format_seconds`."""
    if not (actual := find_conflict(schedule)):
        return
    delay = find_smallest_delay(schedule, actual)

    def removes_conflict(ticks):
        later = (
            replace_time(schedule, n, schedule.round.attacks[n].at + format_seconds(ticks))
            for n in actual.rows
        )
        return any(map(is_no_hit_possible, later))

    if delay is None:
        assert not removes_conflict(120)
        return
    fixed = replace_time(schedule, delay.row, delay.at)
    before, after = ([(a.lands, a.ends) for a in s.attacks if a.row == delay.row] for s in (schedule, fixed))
    assert after == [(lands + delay.ticks, ends + delay.ticks) for lands, ends in before]
    assert find_first_hit(replace_rows(fixed, [fixed.round.attacks[row] for row in actual.rows])) is None
    assert not any(map(removes_conflict, range(1, delay.ticks)))
    assert is_no_hit_possible(fixed) or not removes_conflict(120)


def check_relaxation_agrees(schedule, random):
    exact = compute_slack_ticks(schedule)
    with patch.object(relaxation, "is_dense", return_value=True):
        slack, actual = compute_slack_ticks(schedule), find_conflict(schedule)
        check_simulation_agrees(schedule, random)
    if exact is None:
        assert slack is None
        assert not is_no_hit_possible(
            replace_rows(schedule, [schedule.round.attacks[row] for row in actual.rows])
        )
    else:
        assert slack <= exact


def check_simulation_agrees(schedule, random):
    if replay := build_witness_replay(schedule):
        playback = Playback(replay)
        result = playback.finish()
        assert (result.outcome, result.hits, playback.diverged) == ("won", 0, False)
        return
    assert not is_no_hit_possible(schedule)
    assert all(
        run_bot(Defence(schedule), create_bot(player, 0)).hits for player in ("idle", "casual", "expert")
    )
    defence, aim = Defence(schedule), ShieldInput()
    while not defence.outcome and not defence.hits:
        if defence.tick % 10 == 0:
            aim = ShieldInput(*(random.choice(schedule.attacks).bearing_at(defence.tick) for _ in range(2)))
        defence.step(aim)
    assert defence.hits
