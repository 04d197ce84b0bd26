import pickle
from decimal import Decimal

import pytest

from orbkeeper.modes.defenders.simulation.events import Blocked
from orbkeeper.modes.defenders.simulation.replay import Playback
from orbkeeper.modes.defenders.simulation.solver.conflict import Delay, find_conflict, find_smallest_delay
from orbkeeper.modes.defenders.simulation.solver.verdict import (
    compute_attack_slacks,
    compute_slack_ticks,
    is_no_hit_possible,
)
from orbkeeper.modes.defenders.simulation.solver.witness import build_witness_replay
from tests.game.modes.defenders.solver.rounds import (
    make_beam,
    make_repeat,
    make_round,
    make_spell,
    replace_time,
)

# Unless a scene says otherwise, a shield covers 33° to either side and turns 6° a tick.
# Each scene is given the value that is exactly on the edge.
EDGES = {
    "tick 0 has no move": (lambda x: make_round(make_spell(0, x), count=1), 33),
    "from the start": (lambda x: make_round(make_spell(0.1, x), count=1), 69),
    "the second shield starts south": (lambda x: make_round(make_spell(0.1, 180 + x)), 69),
    "a dash across north": (lambda x: make_round(make_spell(1, 300), make_spell(1.2, x), count=1), 78),
    "two at once on one shield": (lambda x: make_round(make_spell(1, 350), make_spell(1, x), count=1), 56),
    "three at once": (lambda x: make_round(make_spell(1, 0), make_spell(1, x), make_spell(1, 200)), 66),
    "a spiral": (lambda x: make_round(make_spell(1, 0, repeat=make_repeat(12, 0.1, x)), count=1), 42),
    "a beam holds one shield": (
        lambda x: make_round(make_beam(1, 250, 2), make_spell(2, 0), make_spell(2.2, x)),
        138,
    ),
    "a beam faster than the shield": (lambda x: make_round(make_beam(1, 0, 1, 60 * x), count=1), 6 + 66 / 59),
    "a beam handed over": (lambda x: make_round(make_beam(4, 0, 0.1, 6 * x), turn_speed=60, arc=14), 11),
    "wide shields close the ring": (
        lambda x: make_round(make_spell(1, 0, repeat=make_repeat(72, 0, 5)), arc=f"{180 - x:.6f}"),
        11,
    ),
}


@pytest.mark.parametrize("name", EDGES)
def test_attack_at_arc_edge_is_blocked_and_just_beyond_is_not(name):
    scene, edge = EDGES[name]
    assert build_witness_replay(scene(edge)).result.hits == 0
    past = scene(edge + 1e-5)
    assert not is_no_hit_possible(past)
    assert (build_witness_replay(past), compute_slack_ticks(past), compute_attack_slacks(past)) == (
        None,
        None,
        None,
    )


def test_round_without_attacks_is_solvable():
    empty = make_round()
    assert (compute_slack_ticks(empty), compute_attack_slacks(empty).own, find_conflict(empty)) == (
        60,
        (),
        None,
    )
    assert build_witness_replay(empty).inputs == []


def test_slow_beam_is_handed_over_when_free_shield_is_on_wrong_side():
    # The shield that blocks the first spell cannot pass the beam in time for the last.
    schedule = make_round(make_beam(1, 0, 3), make_spell(2, 270), make_spell(2.25, 90))
    playback, holders = Playback(build_witness_replay(schedule)), set()
    while not playback.defence.outcome:
        playback.step()
        holders.update(playback.defence.beams.values())
    assert holders == {0, 1}


def test_slack_equals_margin_of_tightest_turn():
    # 90° less 66° takes 4 of the 30 ticks, and half a turn 19 of the 60.
    schedule = make_round(make_spell(1, 0), make_spell(1.5, 90), make_spell(2.5, 270), count=1)
    assert compute_slack_ticks(schedule) == 26
    assert compute_attack_slacks(schedule).own == (26, 41, 60)


def test_a_beam_freezes_its_shield_from_its_last_tick():
    assert compute_slack_ticks(make_round(make_beam(1, 0, 1), make_spell(2.5, 90), count=1)) == 31 - 4


def test_a_frozen_shield_blocks_and_freezes_anew():
    schedule = make_round(make_spell(1, 0), make_spell(1.2, 0), make_spell(1.7, 90), count=1)
    assert compute_slack_ticks(schedule) == 26
    assert compute_attack_slacks(schedule).own == (38, 26, 60)


def test_of_two_shields_that_cover_a_spell_only_one_freezes():
    assert (
        compute_slack_ticks(
            make_round(make_spell(0, 90), make_spell(0.1, 300), make_spell(0.1, 120), arc=180)
        )
        == 60
    )


@pytest.mark.parametrize(
    ("schedule", "why"),
    [
        (
            make_round(make_beam(1, 250, 2), make_spell(2, 0), make_spell(2.2, 150)),
            "The beam holds one shield; the other needs 84° in 0.20 s and can turn 72°.",
        ),
        (
            make_round(make_spell(1, 0), make_spell(1.2, 180), count=1),
            "Between the two spells, the shield needs 114° in 0.20 s and can turn 72°.",
        ),
        (
            make_round(make_spell(1, 0), make_spell(1.2, 138.01), count=1),
            "Between the two spells, the shield needs 72.01° in 0.20 s and can turn 72°.",
        ),
        (
            make_round(make_beam(1, 0, 2), make_spell(2, 90), count=1),
            "Two attacks must be blocked at once, 90° apart, and the one shield covers 66°.",
        ),
        (
            make_round(make_spell(1, 0, repeat=make_repeat(3, 0, 120))),
            "Three attacks must be blocked at once, from 0°, 120° and 240°, "
            "and two shields cover only 66° each.",
        ),
        (
            make_round(make_spell(0.1, 100)),
            "The spell lands too soon: from where it starts, the nearer shield needs 47° in 0.10 s "
            "and can turn 36°.",
        ),
        (
            make_round(make_spell(0.1, 60), make_spell(0.1, 300)),
            "The shield that starts at 180° is too far from both attacks; "
            "the other cannot cover both at once.",
        ),
        (
            make_round(make_beam(1, 0, 1, 720), count=1),
            "The beam sweeps 720° a second and a shield turns 360°, so it slips past after 0.20 s.",
        ),
        (
            make_round(make_spell(1, 0, repeat=make_repeat(3, 0.05, 120))),
            "One shield must take two of these three attacks; at best it needs 54° in 0.10 s "
            "and can turn 36°.",
        ),
        (
            make_round(make_spell(1, 0, repeat=make_repeat(6, 0.1, 50)), count=1),
            "To follow these three spells round, the shield needs 184° in 0.50 s and can turn 180°.",
        ),
        (
            make_round(
                make_spell(1, 0, repeat=make_repeat(6, 0.1, 50)),
                make_spell(1, 180, repeat=make_repeat(6, 0.1, 50)),
            ),
            "Two shields cannot share out these seven attacks between 1.00 s and 1.50 s, "
            "turning 360° a second and covering 66°.",
        ),
    ],
)
def test_conflict_reason_includes_values(schedule, why):
    assert find_conflict(schedule).reason == why


def find_fix(schedule):
    return find_smallest_delay(schedule, find_conflict(schedule))


def test_first_of_two_conflicts_is_reported_and_fixed():
    schedule = make_round(
        make_spell(9, 0),
        make_spell(9, 180),
        make_spell(3, 45),
        make_spell(1.2, 180),
        make_spell(1, 0),
        count=1,
    )
    actual, delay = find_conflict(schedule), find_fix(schedule)
    assert (actual.rows, actual.attacks, actual.tick) == ((3, 4), (0, 1), 72)
    assert delay == Delay(row=3, ticks=7, at=Decimal("1.31"))
    assert find_conflict(replace_time(schedule, delay.row, delay.at)).rows == (0, 1)
    assert pickle.loads(pickle.dumps((actual, delay))) == (actual, delay)


def test_suggested_delay_avoids_new_conflict():
    delay = find_fix(make_round(make_spell(1, 0), make_spell(1.2, 180), make_spell(1.5, 0), count=1))
    assert (delay.row, delay.ticks) == (1, 37)


def test_self_conflicting_row_is_reported_alone_without_delay():
    # The first hit comes sooner, with the other row's help, but that row is not needed for a hit.
    schedule = make_round(make_spell(1, 180), make_beam(1, 0, 1, 720), count=1)
    assert find_conflict(schedule).rows == (1,)
    assert find_fix(schedule) is None


def test_delay_never_exceeds_round_duration_limit():
    assert find_fix(make_round(make_spell(3597.9, 0), make_spell(3597.9, 180), count=1)) is None


def test_witness_centers_nearer_shield_with_one_input_per_attack():
    replay = build_witness_replay(
        make_round(
            make_spell(1, 45), make_spell(2, 200), make_spell(3, 0), make_spell(4, 0), make_spell(5, 170)
        )
    )
    playback, blocks = Playback(replay), []
    while not playback.defence.outcome:
        events = playback.step()
        blocks += [(e.shield, playback.defence.bearings[e.shield]) for e in events if isinstance(e, Blocked)]
    assert blocks == [(0, 45), (1, 200), (0, 0), (0, 0), (1, 170)]
    assert len(replay.inputs) == 3


def test_thousands_of_simultaneous_beams_are_handled():
    assert compute_slack_ticks(make_round(make_beam(1, 0, 1000, repeat=make_repeat(3000, 0.1, 0.01)))) == 60
    assert find_conflict(make_round(make_beam(1, 0, 1000, repeat=make_repeat(1000, 0.1, 1)))).rows == (0,)


def test_conflict_inside_hour_long_beam_is_found():
    schedule = make_round(
        make_beam(1, 240, 3590), make_spell(9, 0), make_spell(3000, 0), make_spell(3000, 120)
    )
    assert (find_conflict(schedule).rows, find_conflict(schedule).tick) == ((0, 2, 3), 180_000)
