import pytest

from tests.stress.scenarios import directory_changes


@pytest.mark.stress
def test_full_run(run_scenario, stress_seed):
    assert run_scenario(directory_changes.run_full, stress_seed) == []
