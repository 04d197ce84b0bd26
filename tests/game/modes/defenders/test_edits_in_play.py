"""Hot reload of a round during a run."""

import pytest

from orbkeeper.modes.defenders.simulation.events import Blocked, Fizzled, Hit
from orbkeeper.modes.defenders.simulation.rules import Defence, ShieldInput
from tests.support.defenders_builders import (
    NO_INPUT,
    build_beam_row,
    build_spell_row,
    compile_schedule,
    find_event_ticks,
    run_to_tick,
)


def simulate_five_seconds(*rows, aim=NO_INPUT, **keys):
    defence = Defence(compile_schedule(*rows, length=20, **keys))
    run_to_tick(defence, 300, aim)
    return defence


def collect_hits(defence, *rows, **keys):
    defence.reload(compile_schedule(*rows, length=20, **keys))
    return find_event_ticks(Hit, run_to_tick(defence))


def test_reload_preserves_time_hits_and_bearings():
    defence = simulate_five_seconds(build_spell_row(1, "W"), count=2, aim=ShieldInput(90, 135))
    defence.reload(compile_schedule(build_spell_row(9, "N"), count=2, lives=5))
    assert (defence.tick, defence.hits, defence.lives, defence.bearings) == (300, 1, 4, [90, 135])


def test_reload_leaves_at_least_one_life():
    defence = simulate_five_seconds(build_spell_row(1, "W"), build_spell_row(2, "W"))
    defence.reload(compile_schedule(length=20, lives=1))
    run_to_tick(defence)
    assert (defence.lives, defence.outcome) == (1, "won")


@pytest.mark.parametrize(("bearing", "gear"), [(60, {"arc": 120}), (180, {"count": 2})])
def test_new_shield_settings_apply_on_next_tick(bearing, gear):
    row = build_spell_row(5.01, bearing)
    assert collect_hits(simulate_five_seconds(row), row) == [301]
    defence = simulate_five_seconds(row)
    defence.reload(compile_schedule(row, **gear))
    assert find_event_ticks(Blocked, run_to_tick(defence)) == [301]


def test_a_new_turn_speed_applies_at_once():
    defence = simulate_five_seconds()
    defence.reload(compile_schedule(turn_speed=1200))
    defence.step(ShieldInput(90))
    assert defence.bearings[0] == 20


def test_past_attacks_never_land_and_removed_ones_are_gone():
    defence = simulate_five_seconds(build_spell_row(5.2, "W"))
    assert collect_hits(
        defence,
        build_spell_row(1, "E"),
        build_spell_row(5, "E"),
        build_beam_row(2, "E", 3),
        build_spell_row(9, "E"),
    ) == [540]


@pytest.mark.parametrize(
    ("row", "hits"),
    [
        (build_spell_row(5.58, "E"), []),
        (build_spell_row(5.6, "E"), [336]),
        (build_beam_row(5.98, "E", 1), []),
        (build_beam_row(6, "E", 1), [360]),
        (build_beam_row(4, "E", 5), []),
    ],
)
def test_a_new_attack_is_harmless_if_it_comes_unannounced(row, hits):
    assert collect_hits(simulate_five_seconds(), row) == hits


def test_spell_moved_in_flight_deals_no_damage():
    defence = simulate_five_seconds(build_spell_row(5.2, "N"))
    defence.reload(compile_schedule(build_spell_row(5.2, "E")))
    assert find_event_ticks(Fizzled, run_to_tick(defence)) == [312]


def test_cosmetic_edit_to_attack_in_flight_keeps_damage():
    assert collect_hits(
        simulate_five_seconds(build_spell_row(5.2, "E")),
        build_spell_row(9, "N"),
        build_spell_row(5.2, "E", "look: mana"),
    ) == [312]


@pytest.mark.parametrize(
    "row", [build_spell_row(5.3, "E"), build_spell_row(5.3, "E", "warn: 0, speed: 9000")]
)
def test_harmless_attack_stays_harmless_after_second_reload(row):
    defence = simulate_five_seconds()
    defence.reload(compile_schedule(row))
    run_to_tick(defence, 305)
    assert collect_hits(defence, row, name="Saved again") == []


def test_beam_does_not_damage_twice_after_reload():
    row = build_beam_row(4, "E", 5)
    defence = simulate_five_seconds(row)
    assert (collect_hits(defence, row), defence.hits) == ([], 1)


def test_blocked_beam_still_requires_blocking_after_reload():
    row = build_beam_row(4, 33, 5)
    defence = simulate_five_seconds(row)
    defence.reload(compile_schedule(row, name="Renamed"))
    assert find_event_ticks(Hit, run_to_tick(defence, aim=ShieldInput(270))) == [301]


def test_shortened_round_ends_after_two_seconds():
    defence = simulate_five_seconds()
    defence.reload(compile_schedule(build_spell_row(1, "N")))
    run_to_tick(defence)
    assert defence.tick == 420


def test_practice_skips_earlier_attacks_after_reload():
    defence = Defence(compile_schedule(build_spell_row(12, "N")), from_tick=600)
    assert collect_hits(
        defence, build_spell_row(9.9, "E"), build_beam_row(9.9, "E", 2), build_spell_row(11, "W")
    ) == [660]
