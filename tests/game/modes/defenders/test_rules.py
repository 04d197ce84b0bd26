"""Tick-level tests of the Defenders rules."""

import pytest

from orbkeeper.modes.defenders.simulation.events import Appeared, Blocked, Cast, Ended, Fizzled, Hit
from orbkeeper.modes.defenders.simulation.rules import Defence, ShieldInput
from tests.support.defenders_builders import (
    build_beam_row,
    build_spell_row,
    compile_schedule,
    find_event_ticks,
    run_to_tick,
)


@pytest.mark.parametrize(
    ("at", "tick"),
    # As floats, 4.15 × 60 and 8.05 × 60 are slightly above their integer ticks.
    [(0, 0), (1, 60), (4.15, 249), (8.05, 483), (1.001, 61), ("1.00000000000000000001", 61), ("0:02.5", 150)],
)
def test_a_spell_is_judged_on_the_exact_tick(at, tick):
    assert find_event_ticks(Hit, run_to_tick(Defence(compile_schedule(build_spell_row(at, "E"))))) == [tick]


def test_repeats_accumulate_no_rounding_error():
    attacks = compile_schedule(build_spell_row(1, 10, "repeat: {count: 500, every: 0.1, turn: -45}")).attacks
    assert [attack.lands for attack in attacks] == list(range(60, 3060, 6))
    assert [attack.bearing for attack in attacks[:3]] == [10, 325, 280]


def test_rows_may_be_in_any_order():
    assert find_event_ticks(
        Hit, run_to_tick(Defence(compile_schedule(build_spell_row(5, "E"), build_spell_row(2, "W"))))
    ) == [120, 300]


@pytest.mark.parametrize(("length", "tick"), [(0, 390), (6.5, 390), (10, 600)])
def test_round_ends_two_seconds_after_last_attack_unless_length_is_greater(length, tick):
    defence = Defence(compile_schedule(build_beam_row(3, "N", 1.5), length=length))
    assert run_to_tick(defence)[-1] == (tick, Ended("won"))
    assert (defence.step(ShieldInput(90)), defence.tick) == ([], tick)


def test_a_wizard_appears_winds_up_and_casts():
    events = run_to_tick(Defence(compile_schedule(build_spell_row(4, "N", "speed: 90, warn: 0.5"))))
    assert [(tick, type(event)) for tick, event in events] == [
        (150, Appeared),
        (180, Cast),
        (240, Blocked),
        (360, Ended),
    ]


@pytest.mark.parametrize("dress", ["speed: 5", "speed: 9000, warn: 0", "warn: 30", "look: mana"])
def test_look_does_not_affect_impact_time_or_bearing(dress):
    assert compile_schedule(build_spell_row(4, 33, dress)).attacks[0].threat_key == ("spell", 240, 241, 33, 0)


def test_spells_are_a_mix_of_three_looks():
    attacks = compile_schedule(build_spell_row(2, 0, "repeat: {count: 3, every: 0.5}")).attacks
    assert {attack.look for attack in attacks} == {"fire", "mana", "lightning"}


@pytest.mark.parametrize(
    ("target", "path"),
    [(20, [0, 6, 12, 18, 20, 20]), (345, [0, 354, 348, 345, 345, 345]), (180, [0, 6, 12, 18, 24, 30])],
)
def test_shield_turns_shortest_direction_at_turn_speed(target, path):
    defence, observed = Defence(compile_schedule()), []
    for _ in path:
        defence.step(ShieldInput(target))
        observed.append(defence.bearings[0])
    assert observed == path


def test_shield_arrival_boundary_is_tick_exact():
    # Ten ticks turn it 60°, and it reaches 33° further.
    for bearing, hits in ((93, 0), (93.1, 1)):
        defence = Defence(compile_schedule(build_spell_row(1, bearing)))
        run_to_tick(defence, 50)
        run_to_tick(defence, aim=ShieldInput(bearing))
        assert defence.hits == hits


def test_two_shields_start_opposite_and_pass_through_each_other():
    defence = Defence(compile_schedule(count=2))
    assert defence.bearings == [0, 180]
    run_to_tick(defence, 25, ShieldInput(150, 30))
    assert defence.bearings == [150, 30]


@pytest.mark.parametrize(("count", "hits"), [(1, 1), (2, 0)])
def test_only_the_rounds_own_shields_block(count, hits):
    defence = Defence(compile_schedule(build_spell_row(1, "S"), count=count))
    run_to_tick(defence)
    assert defence.hits == hits


def test_linked_input_turns_the_second_shield_opposite_within_its_turn_speed():
    defence = Defence(compile_schedule(count=2))
    run_to_tick(defence, 5, ShieldInput(90, linked=True))
    assert defence.bearings == [30, 210]
    run_to_tick(defence, 60, ShieldInput(90, 90))
    run_to_tick(defence, 61, ShieldInput(90, linked=True))
    assert defence.bearings == [90, 96]


def test_three_hits_break_the_orb():
    defence = Defence(compile_schedule(build_spell_row(1, "E", "repeat: {count: 5, every: 1}")))
    assert run_to_tick(defence)[-1] == (180, Ended("lost"))
    assert (defence.hits, defence.lives) == (3, 0)


def test_a_hit_gives_a_short_immunity():
    events = run_to_tick(
        Defence(
            compile_schedule(
                build_spell_row(1, "E"),
                build_spell_row(1, "W"),
                build_spell_row(1.73, "E"),
                build_spell_row(1.75, "E"),
            )
        )
    )
    assert (find_event_ticks(Hit, events), find_event_ticks(Fizzled, events)) == ([60, 105], [60, 104])


def test_the_last_life_is_lost_only_once():
    defence = Defence(compile_schedule(build_spell_row(1, "E"), build_spell_row(1, "W"), lives=1, immunity=0))
    run_to_tick(defence)
    assert (defence.hits, defence.lives, defence.outcome) == (1, 0, "lost")


def test_beam_costs_one_life_regardless_of_duration():
    assert find_event_ticks(Hit, run_to_tick(Defence(compile_schedule(build_beam_row(1, "E", 10))))) == [60]


def test_beam_longer_than_immunity_deals_damage():
    assert find_event_ticks(
        Hit, run_to_tick(Defence(compile_schedule(build_spell_row(1, "W"), build_beam_row(1.1, "E", 3))))
    ) == [60, 105]


@pytest.mark.parametrize(("leaves_after", "hits", "blocks"), [(118, [119], []), (119, [], [119])])
def test_a_beam_is_judged_through_the_last_tick_of_its_hold(leaves_after, hits, blocks):
    defence = Defence(compile_schedule(build_beam_row(1, 33, 1)))
    events = run_to_tick(defence, leaves_after) + run_to_tick(defence, aim=ShieldInput(270))
    assert (find_event_ticks(Hit, events), find_event_ticks(Blocked, events)) == (hits, blocks)


def test_sweeping_beam_passes_stationary_shield_and_is_blocked_by_tracking_one():
    sweeping = compile_schedule(build_beam_row(1, "N", 2, "sweep: -120"))
    assert find_event_ticks(Hit, run_to_tick(Defence(sweeping))) == [94]
    defence = Defence(sweeping)
    while not defence.outcome:
        defence.step(ShieldInput(-max(defence.tick - 60, 0) % 360))
    assert (defence.hits, defence.blocks) == (0, 1)


@pytest.mark.parametrize(("second", "hits"), [(66, 0), (68, 1)])
def test_shields_hand_a_beam_over_if_they_leave_no_gap(second, hits):
    defence = Defence(compile_schedule(build_beam_row(1, "N", 1.5, "sweep: 90"), count=2))
    run_to_tick(defence, 70, ShieldInput(0, second))
    assert list(defence.beams.values()) == [0]
    run_to_tick(defence, 140, ShieldInput(0, second))
    assert (list(defence.beams.values()), defence.hits) == ([1], hits)


def test_practice_lead_in_skips_earlier_attacks():
    defence = Defence(
        compile_schedule(build_spell_row(9, "E"), build_beam_row(9.5, "W", 3), build_spell_row(10, "S")),
        from_tick=600,
    )
    assert defence.tick == 479
    events = run_to_tick(defence)
    assert (find_event_ticks(Hit, events), defence.outcome) == ([600], "won")
    assert 508 in find_event_ticks(Appeared, events)


def test_practice_start_is_clamped_to_round_end():
    assert run_to_tick(Defence(compile_schedule(build_spell_row(1, "E")), from_tick=99_999)) == [
        (180, Ended("won"))
    ]
