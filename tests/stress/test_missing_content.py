import pytest

from tests.stress.scenarios import missing_content


@pytest.mark.stress
def test_full_run(run_scenario, stress_seed):
    assert run_scenario(missing_content.run_full, stress_seed) == []
