"""Scenario tests of Grab!, Shoot!, Draw! and Find!."""

from orbkeeper.modes.trials.games.grab.rules import MIN_CATCH_DROP
from tests.support.pointer_microgames import click, start_microgame, step_until


def test_click_carried_over_from_command_phase_is_ignored():
    grab, draw, shoot = games = (
        start_microgame("grab"),
        start_microgame("draw"),
        start_microgame("shoot", plates=1, spare_shots=0),
    )
    for game in games:
        click(game)
        step_until(game, lambda game=game: game.beat > 1.5)
    assert (grab.outcome, draw.outcome, shoot.shots) == (None, None, 1)


def test_a_clap_just_ahead_of_the_wand_still_catches_it():
    game = start_microgame("grab")
    step_until(game, lambda: game.drop_distance > MIN_CATCH_DROP - 20)
    click(game)
    assert not game.outcome
    step_until(game, lambda: False)
    assert game.outcome == "won"


def test_clapping_at_feint_loses_before_drop():
    game = start_microgame("grab")
    step_until(game, lambda: game.drop_distance)
    click(game)
    step_until(game, lambda: False)
    assert game.outcome == "lost" and game.ended_at < game.drop_at


def test_a_shot_that_trails_a_plate_breaks_it_but_the_next_plate_must_not_land():
    game = start_microgame("shoot", reach=20)
    step_until(game, lambda: game.flying_plates)
    click(game, *game.plates[0].get_position(game.beat - 0.12))
    step_until(game, lambda: False)
    assert (game.broken, game.landed, game.outcome) == ({0}, 1, "lost")


def test_the_last_shot_may_win_and_an_empty_sling_loses():
    for aims, outcome in ((True, "won"), (False, "lost")):
        game = start_microgame("shoot", plates=1, spare_shots=1)
        step_until(game, lambda game=game: game.flying_plates)
        click(game, 320, 10)
        click(game, *(game.plates[0].get_position(game.beat) if aims else (320, 10)))
        assert game.outcome == outcome


def test_drawing_at_a_feint_loses_and_at_the_wand_wins():
    fooled, patient = start_microgame("draw"), start_microgame("draw")
    step_until(fooled, lambda: fooled.shown)
    step_until(patient, lambda: patient.shown == "wand")
    click(fooled)
    click(patient)
    assert (fooled.outcome, patient.outcome) == ("lost", "won")


def test_only_one_duck_matches_poster():
    for seed in range(20):
        twins, race = start_microgame("find", seed, races=0, alike=1), start_microgame("find", seed, races=1)
        assert [n for n, duck in enumerate(twins.ducks) if duck.hat == twins.poster] == [twins.target_index]
        assert [n for n, duck in enumerate(race.ducks) if abs(duck.angular_speed) > 2] == [race.target_index]


def test_wrong_duck_starts_selection_cooldown():
    game = start_microgame("find")
    step_until(game, lambda: game.beat > 1)
    click(game, *game.ducks[game.target_index - 1].get_position(game.beat))
    click(game, *game.ducks[game.target_index].get_position(game.beat))
    assert game.is_soaked and not game.outcome
    step_until(game, lambda: not game.is_soaked)
    click(game, *game.ducks[game.target_index].get_position(game.beat))
    assert game.outcome == "won"
