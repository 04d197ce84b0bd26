"""Builders for small content directories, and readers for their exported sheets."""

import csv
from pathlib import Path

import openpyxl

from orbkeeper.content.loader import ContentLoader
from orbkeeper.registry import get_content_types
from orbkeeper_editor.balance.export.command import SimulationBudget, export
from orbkeeper_editor.registry import load_mode_sheets
from tests.support.defenders_builders import build_beam_row, build_round_yaml, build_spell_row

QUICK = SimulationBudget(runs=2, hours=1)
ROUND = build_round_yaml(
    build_spell_row(2, 0), build_spell_row(2.5, 90), build_beam_row(4, 180, 1), name="Dash"
)
MINE = """format: 1
generators:
  - {id: mole, name: Mole, cost: 10, growth: 2, rate: 1,
     boost: {name: Bell, cost: 500, growth: 9, multiply: 2}}
  - {id: drill, name: Drill, cost: 1000, growth: 1.1, rate: 0.5, limit: 3}
click_upgrades:
  - {id: luck, name: Luck, cost: 15, growth: 3, add: 1, limit: 4}
"""


def write_content(directory: Path, mine=MINE, **rounds) -> Path:
    (directory / "rounds").mkdir(parents=True)
    for name, text in (rounds or {"dash": ROUND}).items():
        (directory / "rounds" / f"{name}.yaml").write_text(text, "utf-8")
    if mine:
        (directory / "mine.yaml").write_text(mine, "utf-8")
    return directory


def load_valid_content(directory: Path):
    snapshot = ContentLoader(get_content_types(), directory).load()
    assert not snapshot.errors
    return snapshot


def export_sheets(directory: Path, output_path: Path, against: Path | None = None, **options) -> Path:
    older = load_valid_content(against) if against else None
    export(
        load_valid_content(directory),
        directory,
        output_path,
        baseline_snapshot=older,
        **{"budget": QUICK, **options},
        modes=load_mode_sheets(),
    )
    return output_path


def read_csv_rows(directory: Path, name: str) -> list[dict[str, str]]:
    with (directory / f"{name}.csv").open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))


def read_cached_rows(workbook: Path) -> dict[str, list[dict]]:
    """Return each sheet's rows with the cached formula results, without recalculating."""
    book = openpyxl.load_workbook(workbook, data_only=True, read_only=True)
    tables = {sheet.title: list(sheet.values) for sheet in book}
    book.close()
    return {
        name: [dict(zip(header, row, strict=True)) for row in rows]
        for name, (header, *rows) in tables.items()
    }
