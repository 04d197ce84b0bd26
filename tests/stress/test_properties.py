import pytest

from tests.stress.scenarios import properties
from tests.stress.scenarios.properties import FULL_EXAMPLE_COUNTS, check_property


@pytest.mark.parametrize("check", FULL_EXAMPLE_COUNTS)
def test_property_holds_for_sample(check):
    result = check_property(check, FULL_EXAMPLE_COUNTS[check] // 100 + 2, seed=1)
    assert result.faults == [] and result.run_count > 2


@pytest.mark.stress
def test_full_run(run_scenario, stress_seed):
    assert run_scenario(properties.run_full, stress_seed) == []
