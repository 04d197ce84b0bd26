import pytest

from tests.stress.harness.resource_limits import CaseRunner
from tests.stress.harness.result import StressResult
from tests.stress.scenarios import storage_faults


def test_truncated_save_falls_back_to_backup(driver):
    storage_faults.check_truncated_saves(driver, runner := CaseRunner(StressResult(""), 60), step=4000)
    assert runner.result.faults == [] and runner.result.run_count > 1


@pytest.mark.stress
def test_full_run(run_scenario, stress_seed):
    assert run_scenario(storage_faults.run_full, stress_seed) == []
