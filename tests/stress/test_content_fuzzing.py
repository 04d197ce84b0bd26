import pytest

from tests.stress.harness.extreme_cases import ROUND, SMALL_CONTENT
from tests.stress.scenarios import content_fuzzing
from tests.stress.scenarios.content_fuzzing import check_boundary_values, fuzz_files, is_accepted

ROUND_FILE = SMALL_CONTENT / f"{ROUND}.yaml"


def test_mutated_files_never_raise():
    assert fuzz_files(SMALL_CONTENT, seed=0, count=1200).faults == []


def test_boundary_values_in_round_fields_never_raise():
    assert check_boundary_values([ROUND_FILE]).faults == []


def test_truncated_file_is_accepted_or_rejected():
    data = ROUND_FILE.read_bytes()
    assert {is_accepted(data[:length], ROUND_FILE) for length in range(len(data))} == {True, False}


@pytest.mark.stress
def test_full_run(run_scenario, stress_seed):
    assert run_scenario(content_fuzzing.run_full, stress_seed) == []
