import random

import pytest

from tests.stress.scenarios import save_fuzzing


def test_fuzzed_replays_are_rejected_or_played(driver):
    rng = random.Random(1)
    for _, attempt, whole in list(save_fuzzing.generate_valid_files(driver.game.content.snapshot))[2:]:
        for _, data in rng.sample(list(save_fuzzing.generate_variants(whole, rng, 3)), 3):
            attempt(driver, data)


@pytest.mark.stress
def test_full_run(run_scenario, stress_seed):
    assert run_scenario(save_fuzzing.run_full, stress_seed) == []
