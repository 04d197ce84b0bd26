import pytest

from tests.stress.scenarios import process_kills


@pytest.mark.parametrize("program", [process_kills.SavingGame, process_kills.SavingEditor])
def test_kill_loses_no_saved_data_and_leaves_no_temp_files(program):
    assert process_kills.kill_repeatedly(program, 6, seed=1).faults == []


@pytest.mark.stress
def test_full_run(run_scenario, stress_seed):
    assert run_scenario(process_kills.run_full, stress_seed) == []
