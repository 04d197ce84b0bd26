"""Compare the no-hit solver with the brute-force grid search and the game's rules, on random rounds."""

import time
from random import Random

import pytest

from tests.game.modes.defenders.solver import claims, rounds


def check_solver(seed):
    rng = Random(seed)
    grid_round = rounds.generate_grid_round(rng)
    free_round = rounds.generate_continuous_round(rng)
    claims.check_verdict_against_grid(grid_round)
    claims.check_slack_against_grid(grid_round)
    claims.check_attack_slacks_against_grid(grid_round)
    claims.check_conflict_is_minimal(grid_round)
    claims.check_delay_is_minimal(grid_round)
    claims.check_simulation_agrees(grid_round, rng)
    claims.check_simulation_agrees(free_round, rng)
    claims.check_relaxation_agrees(rounds.generate_clustered_round(rng), rng)


@pytest.mark.stress
def test_full_run(stress_seed, pytestconfig):
    seed = stress_seed
    deadline = time.monotonic() + pytestconfig.option.solver_seconds
    while time.monotonic() < deadline:
        try:
            check_solver(seed)
        except BaseException as error:
            error.add_note(f"To reproduce: --stress-seed {seed}")
            raise
        seed += 1
    assert seed > stress_seed, "No seed was checked: --solver-seconds must be positive."
    print(f"Seeds {stress_seed} to {seed - 1}: no disagreement.")
