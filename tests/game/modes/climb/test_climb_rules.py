"""Scores, helmets, endings and the goat."""

from collections import Counter

import pytest

from orbkeeper.modes.climb import face
from orbkeeper.modes.climb.simulation import events as ev
from orbkeeper.modes.climb.simulation.bot import Bot, Casual, Expert, run_bot
from orbkeeper.modes.climb.simulation.rules import MAX_PUSH, Climb
from tests.support.climb_builders import (
    CLIMB,
    build_climb_yaml,
    compute_push_toward,
    create_climb,
    create_quiet_climb,
    drop_helmet,
    drop_rock,
    run_ticks,
)
from tests.support.mine_builders import parse_spec, validate_yaml


def get_climb_state(climb):
    return climb.outcome, climb.score, climb.dodged, climb.hits, climb.helmets


def test_first_cliff_has_fifty_rocks_at_five_points_and_no_modifier():
    first = CLIMB.cliffs[0]
    assert (first.dodge, first.wind, first.beam, first.endless) == (50, None, None, False)
    assert dict(CLIMB.points) == {"dodge": 5, "helmet": 5, "hit": 5}


def test_a_dodged_rock_earns_five_once():
    drop_rock(climb := create_quiet_climb(), 200)
    run_ticks(climb, 40)
    assert get_climb_state(climb) == (None, 5, 1, 0, 0)


def test_a_hit_costs_five_and_ends_the_climb_below_zero_and_nothing_counts_after():
    climb = create_quiet_climb()
    drop_rock(climb, climb.x)
    drop_rock(climb, climb.x + 4)
    drop_rock(climb, 200)
    events = run_ticks(climb, 40)
    assert get_climb_state(climb) == ("lost", -5, 0, 1, 0)
    assert events[-1] == ev.Ended(won=False)


def test_a_helmet_earns_five_and_takes_one_hit():
    climb = create_quiet_climb()
    drop_helmet(climb, climb.x)
    run_ticks(climb, 30)
    assert get_climb_state(climb) == (None, 5, 0, 0, 1)
    # The second rock arrives during invulnerability, and is neither a hit nor a dodge.
    drop_rock(climb, climb.x)
    drop_rock(climb, climb.x, after=20)
    run_ticks(climb, 80)
    assert get_climb_state(climb) == (None, 0, 0, 1, 0)
    drop_rock(climb, climb.x)
    run_ticks(climb, 20)
    assert get_climb_state(climb) == ("lost", -5, 0, 2, 0)


def test_the_last_rock_ends_the_climb_even_if_another_passes_with_it():
    climb = create_quiet_climb(dodge=2)
    for x in (170, 200, 230):
        drop_rock(climb, x)
    drop_rock(climb, climb.x, after=12)
    run_ticks(climb, 60)
    assert get_climb_state(climb) == ("won", 10, 2, 0, 0)


@pytest.mark.parametrize(("off", "outcome"), [(18, "lost"), (20, None)])
def test_climber_hitbox_is_central_circle(off, outcome):
    climb = create_quiet_climb()
    drop_rock(climb, climb.x - off)
    run_ticks(climb, 30)
    assert climb.outcome == outcome


def test_input_is_clamped_to_climber_speed_and_cliff_bounds():
    climb = create_quiet_climb()
    run_ticks(climb, 15, 50 * MAX_PUSH)
    assert climb.x == face.MIDDLE + 60
    run_ticks(climb, 120, -MAX_PUSH)
    assert climb.x == face.LEFT


@pytest.mark.parametrize("cliff", CLIMB.cliffs[:3], ids=lambda cliff: cliff.id)
def test_the_score_is_exactly_the_sum_and_rocks_strike_and_shatter(cliff):
    climb, bot, observed = Climb(CLIMB, cliff, 3, helmets=5), Casual(3), Counter()
    while not climb.outcome:
        observed.update(type(event) for event in climb.step(bot.compute_input(climb)))
    assert (climb.outcome, climb.dodged) == ("won", cliff.dodge)
    assert climb.score == 5 * (observed[ev.Dodged] + observed[ev.Caught] - observed[ev.Hit])
    assert climb.helmets == 5 + observed[ev.Caught] - observed[ev.Hit]
    assert observed[ev.Dusted] >= observed[ev.Dodged] + observed[ev.Hit] + observed[ev.Shattered]
    assert observed[ev.Struck] > observed[ev.Shattered] > 0
    assert (observed[ev.GustBegan] > 0, observed[ev.CutBegan] > 0) == (bool(cliff.wind), bool(cliff.beam))


def test_rocks_strike_each_other_where_there_is_no_ledge():
    climb = create_climb(helmets=99, ledge_every=0, together=4)
    assert any(isinstance(event, ev.Struck) for event in run_ticks(climb, 900))


def test_wind_moves_rocks_in_its_direction():
    climb = create_climb(helmets=99, ledge_every=0, together=1, wind="{push: 100, gust: 600, calm: 1}")
    run_ticks(climb, 200)
    first, middle, last = (pose[0] for pose in climb.rocks[-1].flight.poses[0:61:30])
    assert last - 2 * middle + first == pytest.approx(25 * climb.weather.get_wind_direction(200))


def test_an_endless_cliff_has_no_top():
    climb = create_climb(dodge=3, endless=True, helmets=99)
    run_ticks(climb, 600)
    assert climb.dodged > 3 and climb.outcome is None


def test_the_goat_is_found_at_the_edge_and_changes_no_count():
    def run_test_climb(chance, side):
        climb = create_climb(f"goat: {{chance: {chance}, earliest: 0, latest: 0, guides: 2}}", helmets=99)
        side = side or (climb.hideout.x > face.MIDDLE) * 2 - 1
        return climb, side, [type(event) for event in run_ticks(climb, 700, side * MAX_PUSH)]

    met, side, observed = run_test_climb(1, None)
    alone = run_test_climb(0, side)[0]
    assert observed.count(ev.GoatFound) == observed.count(ev.GoatLeft) == 1
    assert met.met_goat and not alone.met_goat and not run_test_climb(1, -side)[0].met_goat
    assert get_climb_state(met) == get_climb_state(alone)


@pytest.mark.parametrize("seed", range(3))
def test_following_goat_avoids_all_hits(seed):
    climb = create_climb("goat: {earliest: 0, latest: 0, guides: 15}", seed, helmets=99, rise=150)
    while not climb.guide:
        climb.step(compute_push_toward(climb, climb.hideout.x))
    hits, dodged, displayed = climb.hits, climb.dodged, [climb.x] * 12
    while climb.guide:
        displayed.append(climb.guide.x)
        climb.step(compute_push_toward(climb, displayed.pop(0)))
    assert climb.hits == hits and climb.dodged > dodged + 12


def test_reload_preserves_climb_state_and_affects_later_rocks():
    climb = create_climb(helmets=99)
    run_ticks(climb, 300)
    before, edited = (
        get_climb_state(climb),
        parse_spec(build_climb_yaml("points: {dodge: 1000}", dodge=climb.dodged + 1)),
    )
    climb.reload(edited, edited.cliffs[0])
    assert get_climb_state(climb) == before
    run_ticks(climb, 400)
    assert climb.outcome == "won" and climb.score > 900


@pytest.mark.parametrize(
    ("top", "cliff", "severity", "words"),
    [
        ("climber: {speed: 60}", {"gravity": 600}, "error", "Nothing can be dodged on 'A'"),
        ("goat: {earliest: 9, latest: 8}", {}, "error", "must not be before 'earliest'"),
        ("", {"ledge_every": 0.1}, "error", "must be 0, or else 0.5 or more"),
        ("", {"scene": "medow"}, "error", "Did you mean 'meadow'?"),
        ("", {"aimed": 0, "patience": 16}, "warning", "Standing still is nearly safe"),
        ("", {"beam": "{gap: 37}"}, "warning", "its gap is 37 px, and the climber needs 38"),
        ("", {"rise": 29, "ledge_every": 1}, "warning", "29 px apart, and need 30"),
        ("", {"rise": 30, "ledge_every": 1, "aimed": 0, "patience": 15, "beam": "{gap: 38}"}, None, None),
    ],
)
def test_validation_reports_expected_diagnostics(top, cliff, severity, words):
    problems = validate_yaml(build_climb_yaml(top, **cliff)).diagnostics
    assert [(diagnostic.severity, words in diagnostic.message) for diagnostic in problems] == [
        (severity, True)
    ] * bool(words)


@pytest.mark.parametrize(
    ("top", "cliff"),
    [
        ("climber: {speed: 1200, size: 1, grace: 0, room: 2}", {"every": 0.2, "together": 6, "gravity": 600}),
        ("climber: {speed: 60, size: 20, room: 30}", {"gravity": 50, "rise": 15, "ledge_every": 0.5}),
        ("points: {dodge: 0}", {"wind": "{push: 300}", "beam": "{every: 3, rocks: 12, gap: 30, sweep: 0}"}),
    ],
)
def test_extreme_cliffs_terminate(top, cliff):
    for bot in (Bot(), Expert()):
        run = run_bot(create_climb(top, dodge=2, **cliff), bot)
        assert run.dodged == 2 or run.hits
