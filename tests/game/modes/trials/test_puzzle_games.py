from copy import deepcopy

import pytest

from orbkeeper.modes.trials.games.escape.maze import Maze
from orbkeeper.modes.trials.games.reflect.rules import Crypt, get_screen_position
from orbkeeper.modes.trials.metadata import get_microgame_metadata
from orbkeeper.modes.trials.simulation.microgame import MicrogameInput, Setup, create_microgame
from orbkeeper.simulation.physics.scales import HANGER_LENGTH, PAN_HALF_WIDTH, TILT_PER_WEIGHT


def create_game(name, difficulty=2, seed=0, **numbers):
    defaults = {
        key: parameter.defaults[difficulty - 1]
        for key, parameter in get_microgame_metadata()[name].parameters.items()
    }
    return create_microgame(Setup(name, difficulty, defaults | numbers, 150, seed))


def advance_beats(game, beats, **inputs):
    until = game.beat + beats
    while game.beat < until:
        game.step(MicrogameInput(**inputs))


def click_at(game, x, y, *_):
    game.step(MicrogameInput(x, y, held=True))
    game.step(MicrogameInput(x, y))


def test_pipe_and_mirror_puzzles_never_start_solved():
    for seed in range(60):
        board = create_game("connect", seed=seed, columns=2, wrong=1, spares=8).board
        crypt = create_game("reflect", seed=seed, wrong=1, spares=4).crypt
        assert board.trace_flow()[-1] != board.drain and crypt.trace_beam()[-1] != crypt.vampire


def test_flow_advances_with_each_correct_pipe():
    game = create_game("connect", 3, spares=0)
    for cell, ends in game.solution.items():
        if clicks := game.board.pipes[cell].count_clicks_to(ends):
            assert not game.outcome
            for _ in range(clicks):
                click_at(game, *game.board.get_screen_position(cell))
        assert cell in game.flow_path[:-1]
    assert game.outcome == "won"


def test_turning_a_full_pipe_cuts_the_flow_there():
    game = next(game for seed in range(50) if (game := create_game("connect", seed=seed)).filled >= 3)
    click_at(game, *game.board.get_screen_position(game.flow_path[0]))
    assert game.filled < 2


def test_beam_reflects_from_both_mirror_faces():
    loop = Crypt((-1, 1), (5, 3), {(1, 1): 1, (1, 3): 1, (3, 3): -1, (3, 1): 1})
    assert loop.trace_beam() == [(-1, 1), (1, 1), (1, 3), (3, 3), (3, 1), (1, 1), (1, -1)]


def test_brief_beam_contact_does_not_defeat_vampire():
    game = create_game("reflect")
    wrong = [cell for cell, slant in game.solution.items() if game.crypt.mirrors[cell] != slant]
    for cell in [*wrong, wrong[-1]]:
        click_at(game, *get_screen_position(cell))
    advance_beats(game, 3)
    assert not game.outcome and game.get_recent_cues("sizzle", 9)
    click_at(game, *get_screen_position(wrong[-1]))
    advance_beats(game, 1.5)
    assert game.outcome == "won"


@pytest.mark.parametrize("seed", range(4))
def test_a_heap_of_animals_stays_in_the_pan_and_outweighs_the_iron(seed):
    game = create_game("balance", 3, seed)
    assert game.scales.tilt * game.light_side < -2 * TILT_PER_WEIGHT
    for index in range(len(game.animals)):
        click_at(game, *game.get_pose(index))
    advance_beats(game, 5)
    x, y = game.scales.get_hook_position(game.light_side)
    assert game.scales.tilt * game.light_side > 1.5 * TILT_PER_WEIGHT and not game.outcome
    for index in range(len(game.animals)):
        assert (
            abs(game.get_pose(index)[0] - x) < PAN_HALF_WIDTH and game.get_pose(index)[1] < y + HANGER_LENGTH
        )


def test_taking_the_extra_animal_off_levels_the_beam():
    game = create_game("balance", 1)
    for index in range(3):
        click_at(game, *game.get_pose(index))
    advance_beats(game, 4)
    extra = [animal.weight for animal in game.animals].index(game.loaded_weight - game.iron)
    click_at(game, *game.get_pose(extra))
    advance_beats(game, 3)
    assert game.outcome == "won" and abs(game.scales.tilt) < TILT_PER_WEIGHT / 4


def test_copy_during_physics_motion_simulates_identically():
    game = create_game("balance", 3)
    for index in range(4):
        click_at(game, *game.get_pose(index))
    advance_beats(game, 1)
    copy, then = deepcopy(game), game.get_observation()
    advance_beats(game, 2)
    assert copy.get_observation() == then != game.get_observation()
    advance_beats(copy, 2)
    assert copy.get_observation() == game.get_observation()


def create_corridor_maze():
    """Along the top of a maze three cells wide, whose way out turns down from the middle."""
    game = create_game("escape", speed=1.0)
    onward = {(0, 0): (1, 0), (2, 0): (1, 0), (1, 0): (1, 1), (0, 1): (1, 1), (1, 1): (2, 1), (2, 1): (3, 1)}
    game.maze, game.x, game.y = Maze(3, 2, (3, 1), onward), 0.0, 0.0
    return game


@pytest.mark.parametrize("run", [0.3, 1.0, 1.4])
def test_early_or_late_turn_still_enters_opening(run):
    game = create_corridor_maze()
    advance_beats(game, run, move_x=1)
    advance_beats(game, 2, move_y=1)
    assert game.get_player_state() == (1, 1)
    advance_beats(game, 2, move_x=1)
    assert game.outcome == "won"


def test_hedges_stop_the_hero():
    game = create_corridor_maze()
    advance_beats(game, 1, move_y=1)
    assert game.get_player_state() == (0, 0) and game.cues[-1].name == "rustle"
    advance_beats(game, 4, move_x=1)
    assert game.get_player_state() == (2, 0)
