"""Invariants of all microgames. scripts/balance/trials.py plays 100 seeds of each."""

import random

import pytest

from orbkeeper.content.directories import GAME_ASSETS, find_asset_files
from orbkeeper.modes.trials.metadata import get_microgame_metadata, import_microgame_module
from orbkeeper.modes.trials.schema import TrialsFile
from orbkeeper.modes.trials.simulation.bot import create_input_source, play_game
from orbkeeper.modes.trials.simulation.microgame import Setup, create_microgame
from tests.support.mine_builders import SHIPPED
from tests.support.trials_measurements import sample_game_states

pytestmark = pytest.mark.parametrize("name", get_microgame_metadata())


def create_setup(name, difficulty, seed=0):
    return Setup(name, difficulty, SHIPPED.require(TrialsFile).get_parameters(name, difficulty), 150, seed)


def test_at_top_tempo_the_expert_wins_and_doing_nothing_or_mashing_loses(name):
    seeds = range(1 if get_microgame_metadata()[name].kind == "boss" else 3)
    setups = [create_setup(name, difficulty, seed) for difficulty in (1, 2, 3) for seed in seeds]
    games = {
        player: [play_game(setup, player) for setup in setups] for player in ("expert", "idle", "masher")
    }
    wins = {player: sum(game.outcome == "won" for game in played) for player, played in games.items()}
    assert wins["expert"] == len(setups) and wins["idle"] == 0 and wins["masher"] < len(setups) / 2
    output = {cue.name for played in games.values() for game in played for cue in (*game.cues, *game.notes)}
    assert {"won", "lost"} < output & set(get_microgame_metadata()[name].sounds)


def test_game_differs_by_seed_and_is_deterministic(name):
    def record_observations(seed):
        inputs, sights = (
            create_input_source("idle", game := create_microgame(create_setup(name, 1, seed))),
            [],
        )
        while not game.outcome and game.beat < 16:
            game.step(inputs())
            sights.append(game.get_observation())
        return repr(sights)

    assert len({record_observations(seed) for seed in (0, 1, 2, 3, 0)}) == 4


def test_any_parameters_within_bounds_terminate(name):
    chance, metadata = random.Random(name), get_microgame_metadata()[name]
    assert all(
        parameter.minimum <= value <= parameter.maximum
        for parameter in metadata.parameters.values()
        for value in parameter.defaults
    )
    assert any(len(set(parameter.defaults)) == 3 for parameter in metadata.parameters.values())
    for seed in range(2 if metadata.kind == "boss" else 6):
        ends = {key: (parameter.minimum, parameter.maximum) for key, parameter in metadata.parameters.items()}
        numbers = {key: both[seed] if seed < 2 else chance.choice(both) for key, both in ends.items()}
        game = play_game(Setup(name, 2, numbers, (200, 60)[seed == 5], seed), ("casual", "masher")[seed == 4])
        assert game.beat < metadata.beats + 0.1


def test_microgame_renders_through_both_endings_with_its_models_and_sounds(name, display, capfd):
    from tests.support.offscreen_rendering import render_to_image

    draw, images = import_microgame_module(name, "view").draw, set()
    for game in sample_game_states(create_setup(name, 3)):
        images.add(render_to_image(lambda canvas, game=game: draw(canvas, game, 0.0)).tobytes())
    assert len(images) >= 6 and ".obj" not in capfd.readouterr().err
    assert all(
        find_asset_files(GAME_ASSETS, f"sounds/effects/trials/{name}-{cue}")
        for cue in get_microgame_metadata()[name].sounds
    )
