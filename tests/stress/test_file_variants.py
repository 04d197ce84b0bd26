import pytest

from tests.stress.harness.editor_commands import run_in_ascii_locale
from tests.stress.scenarios import file_variants
from tests.stress.scenarios.file_variants import run_sample


def test_file_and_sheet_variants_load_in_ascii_locale(tmp_path):
    rows = run_in_ascii_locale(run_sample, tmp_path)
    assert [(row.run_count > 0, row.faults) for row in rows] == [(True, [])] * len(rows)


@pytest.mark.stress
def test_full_run(run_scenario, stress_seed):
    assert run_scenario(file_variants.run_full, stress_seed) == []
