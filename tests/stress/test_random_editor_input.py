import pytest

from tests.stress.harness.editor_guards import confine_to_directory
from tests.stress.harness.extreme_cases import SMALL_CONTENT
from tests.stress.harness.monkey import run_sessions
from tests.stress.scenarios import random_editor_input
from tests.stress.scenarios.random_editor_input import open_monkey
from tests.support.fixtures.editor_window import (  # noqa: F401
    cache_pacing_checks,
    disable_rendering,
    use_forkserver_workers,
)


def test_random_editor_input_raises_no_exception(display):
    result, statistics, places = run_sessions(
        "editor",
        open_monkey,
        SMALL_CONTENT,
        seed=1,
        input_count=1000,
        inputs_per_session=1000,
        steps_per_screen=10,
    )
    assert result.faults == []
    assert sum(statistics.inputs[place] > 0 for place in places) >= 15
    assert statistics.mutation_count > 2 and statistics.content_version_count > 15


def test_typed_paths_are_confined_to_directory(display, tmp_path):
    from orbkeeper_editor.app.balance_dialogs import export_dialog
    from orbkeeper_editor.widgets import browser

    with confine_to_directory(tmp_path):
        for text in ("/", "/etc/x", "..", "~", "~root", "x", "", f"{tmp_path}/..", f"{tmp_path}/a/../../b"):
            for module in (browser, export_dialog):
                assert tmp_path in module.parse_path_input(text).resolve().parents


@pytest.mark.stress
def test_full_run(run_scenario, stress_seed, pytestconfig):
    assert run_scenario(random_editor_input.run_full, stress_seed, pytestconfig.option.random_inputs) == []
