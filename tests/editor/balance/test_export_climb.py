"""The Climb's sheets."""

import pytest

from orbkeeper.modes.climb.schema import ClimbFile
from orbkeeper.modes.climb.simulation.bot import create_bot, run_bot
from orbkeeper.modes.climb.simulation.rules import Climb
from orbkeeper_editor.balance.export.changes import compare_snapshots
from orbkeeper_editor.plugins.climb import sheets
from orbkeeper_editor.registry import load_mode_sheets
from tests.support.sheet_builders import (
    QUICK,
    export_sheets,
    load_valid_content,
    read_csv_rows,
    write_content,
)

CLIMB = """format: 1
rocks:
  - {id: pebble, name: Pebble, size: 8, chance: 3}
  - {id: slab, name: Slab, size: 20}
cliffs:
  - {id: knoll, name: Knoll, dodge: 4}
  - {id: sky, name: Sky, endless: true}
"""


def _create_content(directory, text=CLIMB):
    (write_content(directory, None) / "climb.yaml").write_text(text)
    return directory


def test_sheets_match_bot_runs_and_second_export_uses_cache(tmp_path, monkeypatch):
    directory = _create_content(tmp_path / "own")
    output_path, spec = (
        export_sheets(directory, tmp_path / "out"),
        load_valid_content(directory).require(ClimbFile),
    )
    rows = {(row["name"], row["bot"]): row for row in read_csv_rows(output_path, "climb")}
    runs = [run_bot(Climb(spec, spec.cliffs[0], seed), create_bot("casual", seed)) for seed in range(2)]
    casual = rows["Knoll", "casual"]
    assert float(casual["win_rate"]) == sum(run.won for run in runs) / 2
    assert float(casual["seconds"]) == pytest.approx(sum(run.seconds for run in runs) / 2, abs=0.006)
    assert (rows["Sky", "idle"]["win_rate"], rows["Sky", "expert"]["win_rate"]) == ("", "not run")
    assert [row["share"] for row in read_csv_rows(output_path, "rocks")] == ["0.75", "0.25"]
    assert "wins on Knoll" in [row["subject"] for row in read_csv_rows(output_path, "summary")]
    monkeypatch.delattr(sheets, "run_bot")
    assert read_csv_rows(export_sheets(directory, tmp_path / "again"), "climb") == list(rows.values())


def test_a_changed_cliff_is_listed_with_its_effect(tmp_path):
    old = load_valid_content(_create_content(tmp_path / "old"))
    comparison = compare_snapshots(
        old,
        load_valid_content(_create_content(tmp_path / "new", CLIMB.replace("dodge: 4", "dodge: 40"))),
        QUICK,
        modes=load_mode_sheets(),
    )
    assert list(map(str, comparison.changes)) == ["Knoll: dodge 4 → 40"]
    assert "expert: wins on Knoll 2 of 2 (34-100%) → not run" in map(str, comparison.effects)
