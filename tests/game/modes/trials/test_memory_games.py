"""Scenario tests of Repeat!, Follow!, Match! and Count!."""

import math
from functools import partial

from orbkeeper.modes.trials.games.count.rules import TILES
from orbkeeper.modes.trials.simulation.microgame import MicrogameInput
from tests.support.pointer_microgames import click, start_microgame, step_until


def test_clicks_during_tune_and_double_clicks_are_ignored():
    game = start_microgame("repeat")
    click(game, *game.positions[game.tune[1]])
    step_until(game, lambda: game.is_player_turn)
    for stone in game.tune:
        click(game, *game.positions[stone])
        click(game, *game.positions[stone])
    assert game.outcome == "won"


def test_the_right_stones_in_the_wrong_order_lose():
    game = start_microgame("repeat")
    step_until(game, lambda: game.is_player_turn)
    click(game, *game.positions[game.tune[1]])
    assert game.outcome == "lost"


def test_orb_position_matches_displayed_shuffle():
    for seed in range(5):
        game = start_microgame("follow", seed, hats=5, swaps=12, swap=2.5)
        eye = game.get_observation().orb
        while not game.get_observation().is_question_shown:
            game.step(MicrogameInput())
            eye = min(game.hat_positions, key=partial(math.dist, eye))
        click(game, *eye)
        assert game.outcome == "won" and game.beat < 12


def find_pairs(game):
    return [[n for n, item in enumerate(game.faces) if item == face] for face in sorted(set(game.faces))]


def test_one_wrong_pair_is_allowed_and_last_pair_is_revealed_automatically():
    game = start_microgame("match")
    step_until(game, lambda: game.is_player_turn)
    assert not any(game.get_observation().faces)
    one, other, _ = find_pairs(game)
    for card in (one[0], other[0], *one, *other):
        click(game, *game.positions[card])
    assert game.outcome == "won" and game.spare_tries == 0 and all(game.is_face_up)


def test_a_card_is_not_its_own_pair_and_two_wrong_pairs_lose():
    game = start_microgame("match")
    step_until(game, lambda: game.is_player_turn)
    one, other, _ = find_pairs(game)
    for card in (one[0], one[0], other[0], one[1], other[1]):
        click(game, *game.positions[card])
    assert game.outcome == "lost" and not game.matched


def test_answer_counts_visible_bats_and_excludes_ghosts():
    for with_ghosts, outcome in ((False, "won"), (True, "lost")):
        game, observed = start_microgame("count", most_bats=6), {}
        while not game.is_question_shown:
            observed |= game.get_observation().flyers
            game.step(MicrogameInput())
        click(game, *TILES[len(observed) if with_ghosts else sum(observed.values())])
        assert game.outcome == outcome
