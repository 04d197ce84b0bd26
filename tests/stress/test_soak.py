import pytest

from tests.stress.scenarios import soak


@pytest.mark.stress
def test_full_run(run_scenario, stress_seed, pytestconfig):
    assert (
        run_scenario(
            soak.run_full, stress_seed, pytestconfig.option.soak_minutes, pytestconfig.option.soak_cores
        )
        == []
    )
