"""Structure of the story rounds, and the bots' results in them."""

from dataclasses import replace
from fractions import Fraction

import pytest

from orbkeeper.audio.catalog import ROUND_PIECES, select_defenders_piece
from orbkeeper.content.directories import GAME_CONTENT
from orbkeeper.content.loader import ContentLoader
from orbkeeper.modes.defenders.round_file import RoundFile, is_finale
from orbkeeper.modes.defenders.simulation.bot import Casual, run_bot
from orbkeeper.modes.defenders.simulation.rules import Defence
from orbkeeper.modes.defenders.simulation.solver.verdict import compute_slack_ticks
from orbkeeper.registry import get_content_types
from tests.support.defenders_measurements import CASUAL_WIN_RATE_RANGES, find_balance_faults, measure_bots


@pytest.fixture(scope="module")
def shipped_snapshot():
    return ContentLoader(get_content_types(), GAME_CONTENT).load()


@pytest.fixture
def story_schedules(shipped_snapshot):
    return [round_entry.schedule for round_entry in shipped_snapshot.get_all(RoundFile)[:3]]


@pytest.fixture
def homecoming_schedule(shipped_snapshot):
    return shipped_snapshot.get_all(RoundFile)[10].schedule


def test_the_content_has_no_problem_and_the_third_round_is_the_finale(shipped_snapshot):
    assert shipped_snapshot.diagnostics == ()
    assert [
        is_finale(shipped_snapshot, round_entry) for round_entry in shipped_snapshot.get_all(RoundFile)[:3]
    ] == [
        False,
        False,
        True,
    ]


def test_each_round_introduces_a_new_feature(story_schedules):
    assert [round_entry.round.shields.count for round_entry in story_schedules] == [1, 2, 2]
    assert [{a.kind for a in round_entry.attacks} for round_entry in story_schedules] == [
        {"spell"},
        {"spell"},
        {"spell", "beam"},
    ]
    assert len(story_schedules[1].attacks) > len(story_schedules[0].attacks)
    for round_entry in story_schedules:
        assert 45 <= round_entry.round.seconds <= 75
        assert (round_entry.round.lives, bool(round_entry.round.intro)) == (3, True)
        assert {a.look for a in round_entry.attacks if a.kind == "spell"} == {"fire", "mana", "lightning"}


def test_every_attack_is_announced(story_schedules):
    for attack in (attack for round_entry in story_schedules for attack in round_entry.attacks):
        assert attack.appears >= 0
        assert attack.casts - attack.appears >= {"spell": 36, "beam": 60}[attack.kind]


def test_every_attack_lands_on_a_beat_or_half_way_between_two(story_schedules, homecoming_schedule):
    for round_entry in [*story_schedules, homecoming_schedule]:
        half_beat = 30 / Fraction(round_entry.round.bpm)
        for row in round_entry.round.attacks:
            times = (row.at, row.hold or 0, row.repeat.every if row.repeat else 0)
            assert all(Fraction(time) % half_beat == 0 for time in times), row


def test_round_two_needs_both_shields(story_schedules):
    round = story_schedules[1].round
    alone = round.model_copy(update={"shields": round.shields.model_copy(update={"count": 1})})
    assert compute_slack_ticks(story_schedules[1]) is not None
    assert compute_slack_ticks(replace(story_schedules[1], round=alone)) is None


def test_spells_land_during_at_least_half_of_round_threes_beams(story_schedules):
    spells = [round_entry.lands for round_entry in story_schedules[2].attacks if round_entry.kind == "spell"]
    beams = [round_entry for round_entry in story_schedules[2].attacks if round_entry.kind == "beam"]
    assert sum(any(beam.lands <= tick < beam.ends for tick in spells) for beam in beams) >= len(beams) / 2


@pytest.mark.parametrize(("index", "least", "most"), [(0, 0.9, 1), (1, 0.6, 0.85), (2, 0.3, 0.6)])
def test_bot_results_meet_targets(story_schedules, index, least, most):
    figures = measure_bots(story_schedules[index], runs=30)
    assert figures["expert"] == (1, 0)
    assert figures["idle"] == (0, 3)
    assert least <= figures["casual"].win_rate <= most


def test_homecoming_is_airborne_finale_that_ends_with_its_music(homecoming_schedule):
    round = homecoming_schedule.round
    assert (round.id, round.finale, round.arena, round.shields.count) == ("homecoming", True, "skyship", 2)
    assert 85 <= round.seconds <= 100
    assert (
        round.seconds * round.bpm / 60
        == ROUND_PIECES[select_defenders_piece(float(round.bpm), round.arena)].beat_count
    )


def test_bot_results_meet_targets_in_homecoming(homecoming_schedule):
    figures = measure_bots(homecoming_schedule, runs=20)
    assert 11 in CASUAL_WIN_RATE_RANGES
    assert list(find_balance_faults(11, figures)) == []


def test_casual_bot_is_deterministic_for_a_seed(story_schedules):
    assert (
        run_bot(Defence(story_schedules[2]), Casual(7))
        == run_bot(Defence(story_schedules[2]), Casual(7))
        != run_bot(Defence(story_schedules[2]), Casual(8))
    )
