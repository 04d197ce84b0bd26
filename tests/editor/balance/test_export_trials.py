"""The Trials' sheets, and import of their numbers."""

import pytest

from orbkeeper.modes.trials.schema import TrialsFile
from orbkeeper.modes.trials.simulation.bot import play_game, run_bot
from orbkeeper.modes.trials.simulation.courses import StageCourse
from orbkeeper.modes.trials.simulation.microgame import Setup
from orbkeeper.modes.trials.simulation.rules import Run
from orbkeeper_editor.balance.export.changes import compare_snapshots
from orbkeeper_editor.plugins.trials.model import runs
from orbkeeper_editor.registry import load_mode_sheets
from tests.support.import_builders import get_import_report, get_single_import_fault, write_csv
from tests.support.sheet_builders import (
    QUICK,
    export_sheets,
    load_valid_content,
    read_csv_rows,
    write_content,
)
from tests.support.small_trials import TRIALS

FEINTS, SPARES = "games.draw.numbers.feints.easy", "games.shoot.numbers.spare_shots.hard"


def _create_content(directory, text=TRIALS):
    (write_content(directory, None) / "trials.yaml").write_text(text)
    return directory


def test_sheets_match_bot_runs_and_second_export_uses_cache(tmp_path, monkeypatch):
    directory = _create_content(tmp_path / "own")
    output_path, spec = (
        export_sheets(directory, tmp_path / "out"),
        load_valid_content(directory).require(TrialsFile),
    )
    stage = {row["bot"]: row for row in read_csv_rows(output_path, "trials")}
    run = run_bot(Run(StageCourse(spec, spec.stages[0]), 0), "casual")
    figures = [float(stage["casual"][key]) for key in ("clear_rate", "seconds", "lives_left")]
    assert figures == pytest.approx([int(run.outcome == "won"), run.tick / 60, run.lives], abs=0.006)
    games = {(row["game"], row["difficulty"]): row for row in read_csv_rows(output_path, "microgames")}
    played = [
        play_game(Setup("shoot", 3, spec.get_parameters("shoot", 3), 100, seed), "casual") for seed in (0, 1)
    ]
    assert float(games["shoot", "hard"]["casual"]) == sum(game.outcome == "won" for game in played) / 2
    assert games["shoot", "easy"]["numbers"].startswith("plates 1, ")
    assert games["count", "easy"]["casual"] == stage["expert"]["clear_rate"] == "not run"
    assert {"clears of Attic", "wins at Draw"} <= {
        row["subject"] for row in read_csv_rows(output_path, "summary")
    }
    assert {row["path"]: row["label"] for row in read_csv_rows(output_path, "inputs")}[
        FEINTS
    ] == "Draw: feints at easy"
    monkeypatch.delattr(runs, "run_bot")
    monkeypatch.delattr(runs, "play_game")
    assert read_csv_rows(export_sheets(directory, tmp_path / "again"), "microgames") == list(games.values())


def test_changes_are_listed_with_their_effects(tmp_path):
    narrow = "      - {id: reach, easy: 20, medium: 20, hard: 20}\n"
    text = TRIALS.replace("[draw, shoot]", "[shoot]") + narrow
    comparison = compare_snapshots(
        load_valid_content(_create_content(tmp_path / "old")),
        load_valid_content(_create_content(tmp_path / "new", text)),
        QUICK,
        modes=load_mode_sheets(),
    )
    reaches = [f"Shoot: reach at {level}" for level in ("easy", "medium", "hard")]
    assert sorted(item.label for item in comparison.changes) == sorted(["Attic: pool", *reaches])
    assert any(str(item).startswith("casual: wins at Shoot ") for item in comparison.effects)


def test_import_inserts_numbers_omitted_from_file(tmp_path):
    directory = _create_content(tmp_path / "own")
    error = get_single_import_fault(write_csv(directory, ("trials.yaml", SPARES, "99", "")), directory)
    assert f"{SPARES}: 'spare_shots' must be a whole number" in error
    sheet = write_csv(directory, ("trials.yaml", FEINTS, "2", ""), ("trials.yaml", SPARES, "0", ""))
    assert get_import_report(sheet, directory, "--apply")["new"] == {FEINTS: "2", SPARES: "0"}
    spec = load_valid_content(directory).require(TrialsFile)
    assert (spec.get_parameters("draw", 1)["feints"], spec.get_parameters("shoot", 3)["spare_shots"]) == (
        2,
        0,
    )
    assert (directory / "trials.yaml").read_text().startswith(TRIALS)
