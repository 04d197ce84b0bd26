import pytest

from tests.stress.scenarios import sheet_variants


@pytest.mark.stress
def test_full_run(run_scenario, stress_seed):
    assert run_scenario(sheet_variants.run_full, stress_seed) == []
