"""Builders for a small content directory and for edited input sheets."""

import json
from pathlib import Path

import openpyxl
from click.testing import CliRunner

from orbkeeper_editor.cli import main
from tests.support.sheet_builders import ROUND, write_content

MINE = """format: 1
generators:
  - {id: mole, name: Mole, cost: 10, growth: 2, rate: 1}   # the first
  - id: drill
    was: [auger]
    name: Drill
    cost: 1e6   # dear
    growth: 1.10
    rate: 0.5
    limit: 3
  - {id: long, name: Long, cost: 12345678901234567890.5, growth: 2, rate: 0.12345678901234567891, limit: 2}
away: {cap: 8:00:00}
"""
HEADER = ("file", "path", "value", "exported")
COST = "generators.mole.cost"
DASH = "rounds/01-dash.yaml"


def write_small_content(tmp_path: Path, mine=MINE) -> Path:
    return write_content(tmp_path / "small", mine, **{"01-dash": ROUND})


def write_csv(directory: Path, *rows, header=HEADER, separator=",", encoding="utf-8") -> Path:
    file = directory.with_name("inputs.csv")
    lines = (separator.join(f'"{cell}"' for cell in row) + "\r\n" for row in (header, *rows))
    file.write_bytes("".join(lines).encode(encoding))
    return file


def write_workbook(directory: Path, *rows, header=HEADER, formats=None) -> Path:
    book = openpyxl.Workbook()
    book.active.title = "Inputs"
    for row in (header, *rows):
        book.active.append(row)
    for address, number_format in (formats or {}).items():
        book.active[address].number_format = number_format
    book.save(file := directory.with_name("sheet.xlsx"))
    return file


def run_import(sheet: Path, directory: Path, *options):
    arguments = ["import", str(sheet), "--content", str(directory), *options]
    return CliRunner().invoke(main, arguments, catch_exceptions=False)


def get_import_report(sheet: Path, directory: Path, *options) -> dict:
    """Return the JSON report of `import`, plus `new`, which maps each changed path to its value."""
    result = run_import(sheet, directory, "--json", "--no-effects", *options)
    report = json.loads(result.stdout)
    assert result.exit_code == bool(report["faults"] or [c for c in report["conflicts"] if not c["settled"]])
    return {**report, "new": {each["path"]: each["new"] for each in report["changes"]}}


def get_single_import_fault(sheet: Path, directory: Path) -> str:
    """Import with --apply, assert that no file changed, and return the only fault."""
    before = snapshot_files(directory)
    (fault,) = get_import_report(sheet, directory, "--apply")["faults"]
    assert snapshot_files(directory) == before
    return f"{fault['cell']}: {fault['message']}"


def snapshot_files(directory: Path) -> dict[Path, tuple[bytes, int]]:
    return {
        each: (each.read_bytes(), each.stat().st_mtime_ns) for each in directory.rglob("*") if each.is_file()
    }


def find_changed_lines(before: str, file: Path) -> list[str]:
    return [
        new for old, new in zip(before.splitlines(), file.read_text().splitlines(), strict=True) if old != new
    ]
