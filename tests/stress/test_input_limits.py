import pytest

from tests.stress.scenarios import input_limits


@pytest.mark.stress
def test_full_run(run_scenario, stress_seed):
    assert run_scenario(input_limits.run_full, stress_seed) == []
