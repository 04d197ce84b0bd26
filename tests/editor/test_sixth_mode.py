"""A mode that is defined and registered in tests/ alone works in both programs."""

import json
import time
from contextlib import closing

import pytest
from click.testing import CliRunner

from orbkeeper.content.hot_reload import ContentChanged, ContentReloader
from orbkeeper.registry import get_content_types, register_mode
from orbkeeper_editor.cli import main
from orbkeeper_editor.registry import register_plugin
from tests.support.dice_mode import DICE_MODE, DICE_PLUGIN, DiceFile
from tests.support.sheet_builders import load_valid_content, read_csv_rows, write_content

RELOAD_TIMEOUT_SECONDS = 30


@pytest.fixture
def content_directory(tmp_path):
    directory = write_content(tmp_path / "content", mine=None)
    write_dice_file(directory, target=5)
    with register_mode(DICE_MODE), register_plugin(DICE_PLUGIN):
        yield directory


def write_dice_file(directory, target):
    (directory / "dice.yaml").write_text(f"format: 1\ntarget: {target}\n", "utf-8")


def run_command(directory, *arguments):
    result = CliRunner().invoke(main, ["--content", str(directory), *map(str, arguments)])
    assert result.exit_code == 0, result.output
    return result.stdout


def wait_for_snapshot(reloader):
    deadline = time.monotonic() + RELOAD_TIMEOUT_SECONDS
    while time.monotonic() < deadline:
        for change in reloader.drain_changes():
            if isinstance(change, ContentChanged):
                return change.snapshot
        time.sleep(0.02)
    raise TimeoutError(f"No reload within {RELOAD_TIMEOUT_SECONDS} s.")


def test_content_is_loaded_with_defaults(content_directory):
    spec = load_valid_content(content_directory).require(DiceFile)
    assert (spec.sides, spec.target) == (6, 5)


def test_check_reports_located_warning(content_directory):
    write_dice_file(content_directory, target=7)
    problems = json.loads(run_command(content_directory, "check", "--json"))["problems"]
    dice_problems = [problem for problem in problems if problem["file"].endswith("dice.yaml")]
    assert [(problem["line"], problem["message"]) for problem in dice_problems] == [
        (2, "No roll reaches the target.")
    ]


def test_edited_file_is_reloaded(content_directory):
    with closing(ContentReloader(get_content_types(), content_directory)) as reloader:
        reloader.start()
        assert reloader.initial_snapshot.require(DiceFile).target == 5
        write_dice_file(content_directory, target=2)
        assert wait_for_snapshot(reloader).require(DiceFile).target == 2


def test_simulate_command_runs_mode(content_directory):
    rows = json.loads(run_command(content_directory, "simulate", "dice", "--runs", 40, "--json"))
    assert len(rows) == 40
    assert {row["roll"] for row in rows if row["outcome"] == "won"} == {5, 6}


def test_export_has_inputs_summary_and_sheet(content_directory, tmp_path):
    output_directory = tmp_path / "sheets"
    run_command(content_directory, "export", output_directory, "--runs", 1)
    inputs = read_csv_rows(output_directory, "inputs")
    assert {row["path"]: row["value"] for row in inputs if row["file"] == "dice.yaml"} == {
        "sides": "6",
        "target": "5",
    }
    summary = read_csv_rows(output_directory, "summary")
    assert [row["detail"] for row in summary if row["section"] == "Dice"] == ["2 of 6"]
    assert [row["outcome"] for row in read_csv_rows(output_directory, "dice")] == ["lost"] * 4 + ["won"] * 2
