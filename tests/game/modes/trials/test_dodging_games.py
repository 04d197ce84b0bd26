"""Scenario tests of Dodge!, Switch!, Leap! and Freeze!."""

import pytest

from orbkeeper.modes.trials.games.dodge import spells
from orbkeeper.modes.trials.simulation.microgame import MicrogameInput
from tests.support.pointer_microgames import click, start_microgame, step_until

HELD = MicrogameInput(held=True)


def hold_input(game, done=lambda: False, inputs=HELD):
    while not game.outcome and not done():
        game.step(inputs)


def start_duel(look):
    return next(game for seed in range(50) if (game := start_microgame("dodge", seed)).look == look)


@pytest.mark.parametrize("look", ["fire", "mana", "beam", "lightning"])
def test_every_spell_is_visible_at_start_and_hits_stationary_heart_after_first_beat(look):
    game = start_duel(look)
    assert len(game.visible_shots) >= 3
    step_until(game, lambda: False)
    assert game.outcome == "lost" and game.ended_at > 1


def test_sidestep_avoids_bolts_and_next_ones_target_new_position():
    game = start_duel("lightning")
    hold_input(game, lambda: game.beat > 0.6, MicrogameInput(move_y=1))
    step_until(game, lambda: False)
    assert game.hit_by in game.shots[3:6]


def test_the_heart_stays_in_its_box():
    game = start_duel("beam")
    hold_input(game, lambda: game.beat > 2.5, MicrogameInput(move_x=1, move_y=1))
    assert spells.RIGHT - 20 < game.x < spells.RIGHT and spells.BOTTOM - 20 < game.y < spells.BOTTOM


def test_a_held_key_hops_one_track_and_the_wall_stops_the_cart():
    game = next(game for seed in range(50) if (game := start_microgame("switch", seed)).lane == -1)
    hold_input(game, lambda: game.beat > 0.5, MicrogameInput(move_x=-1))
    assert game.lane == -1 and game.get_recent_cues("scrape", 1)
    hold_input(game, lambda: game.beat > 1.5, MicrogameInput(move_x=1))
    assert game.lane == 0


def test_a_hop_at_the_last_moment_misses_the_keg():
    game = start_microgame("switch", pairs=0)
    step_until(game, lambda: game.beat + game.dt >= game.rows[0].beat)
    game.step(MicrogameInput(move_x=-game.lane or 1))
    assert (game.outcome, game.passed) == (None, 1)


@pytest.mark.parametrize(("short_by", "outcome"), [(0.1, None), (0.6, "lost")])
def test_leap_lands_at_marker_and_partial_pad_overlap_counts(short_by, outcome):
    game = start_microgame("leap")
    hold_input(game, lambda: game.mark_x >= game.pads[0].left - short_by - 0.05)
    mark = game.mark_x
    step_until(game, lambda: game.beat > 3)
    assert (game.x, game.outcome) == (mark, outcome)


def test_tap_does_not_leap_and_overshooting_marker_reverses():
    game = start_microgame("leap")
    click(game)
    assert game.landing_x is None
    hold_input(game, lambda: game.mark_x > game.pads[0].right)
    hold_input(game, lambda: game.mark_x < game.pads[0].middle)
    step_until(game, lambda: game.x > game.pads[0].left)
    assert not game.outcome


@pytest.mark.parametrize(("held", "leaps"), [(False, False), (True, True)])
def test_crouch_persists_after_pause_only_if_button_is_held(held, leaps):
    game = start_microgame("leap")
    hold_input(game, lambda: game.mark_x >= game.pads[0].middle)
    game.sync_input(MicrogameInput(held=held))
    game.step(MicrogameInput())
    assert (game.landing_x is not None) == leaps


def test_key_press_during_pause_does_not_hop():
    game = next(game for seed in range(50) if (game := start_microgame("switch", seed)).lane == 0)
    game.sync_input(MicrogameInput(move_x=1))
    game.step(MicrogameInput(move_x=1))
    assert game.lane == 0


@pytest.mark.parametrize("twice", [0, 1])
def test_moving_while_eye_is_open_is_detected_and_stopping_is_not(twice):
    for seed in range(5):
        bold, careful = (
            start_microgame("freeze", seed, twice=twice),
            start_microgame("freeze", seed, twice=twice),
        )
        hold_input(bold)
        while not careful.outcome:
            careful.step(MicrogameInput(held=careful.state.eye != "open"))
        assert (bold.outcome, careful.outcome) == ("lost", "won")
