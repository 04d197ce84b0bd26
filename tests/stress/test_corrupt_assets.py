import pytest

from tests.stress.scenarios import corrupt_assets


@pytest.mark.stress
def test_full_run(run_scenario, stress_seed):
    assert run_scenario(corrupt_assets.run_full, stress_seed) == []
