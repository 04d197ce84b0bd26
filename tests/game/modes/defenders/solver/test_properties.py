from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st

from orbkeeper.modes.defenders.simulation.solver.verdict import is_no_hit_possible
from tests.game.modes.defenders.solver import claims
from tests.game.modes.defenders.solver.rounds import (
    generate_clustered_round,
    generate_continuous_round,
    generate_grid_round,
)
from tests.support.sampling import given_sampled

# Seeds give evenly spread rounds, and tests/stress/test_solver.py accepts one as --stress-seed.
seeds = st.integers(0, 2**32)
DETERMINISTIC = settings(derandomize=True, deadline=None, database=None)


@given_sampled(DETERMINISTIC, 300, seeds)
def test_the_verdict_matches_a_brute_force_search(seed):
    claims.check_verdict_against_grid(generate_grid_round(Random(seed)))


@given_sampled(DETERMINISTIC, 100, seeds)
def test_slack_matches_a_brute_force_search(seed):
    claims.check_slack_against_grid(generate_grid_round(Random(seed)))


@given_sampled(DETERMINISTIC, 60, seeds)
def test_each_attacks_slack_matches_a_brute_force_search(seed):
    claims.check_attack_slacks_against_grid(generate_grid_round(Random(seed)))


@given_sampled(DETERMINISTIC, 100, seeds)
def test_conflict_is_minimal(seed):
    claims.check_conflict_is_minimal(generate_grid_round(Random(seed)))


@given_sampled(DETERMINISTIC, 60, seeds)
def test_suggested_delay_is_minimal(seed):
    claims.check_delay_is_minimal(generate_grid_round(Random(seed)))


@pytest.mark.parametrize("draw", [generate_grid_round, generate_continuous_round])
@given_sampled(DETERMINISTIC, 80, seeds)
def test_simulation_confirms_witnesses_and_unsolvable_verdicts(draw, seed):
    random = Random(seed)
    claims.check_simulation_agrees(draw(random), random)


@given_sampled(DETERMINISTIC, 40, seeds)
def test_relaxation_preserves_verdict_and_never_overstates_slack(seed):
    random = Random(seed)
    claims.check_relaxation_agrees(generate_clustered_round(random), random)


def test_random_rounds_cover_both_verdicts():
    for draw in (generate_grid_round, generate_continuous_round, generate_clustered_round):
        assert 25 < sum(is_no_hit_possible(draw(Random(seed))) for seed in range(100)) < 75
