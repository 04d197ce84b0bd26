"""An export keeps a copy of any file that it did not write itself, and refuses formats that it lacks."""

import zipfile

import openpyxl
import pytest
from click.testing import CliRunner

from orbkeeper_editor.cli import main
from tests.support.sheet_builders import MINE, write_content


@pytest.fixture
def run_export(tmp_path):
    directory = write_content(tmp_path / "content")
    costs = iter(range(11, 100))

    def run(output_path, *options):
        """Export content that differs from that of every earlier call."""
        (directory / "mine.yaml").write_text(MINE.replace("cost: 10,", f"cost: {next(costs)},"))
        arguments = ["export", output_path, "--content", directory, "--runs", 1, "--hours", 1, *options]
        return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)

    return run


def read_backups(directory):
    return {path.name: path.read_bytes() for path in directory.rglob("*.backup*")}


@pytest.mark.parametrize("name", ["book.xlsx", "sheets"])
def test_untouched_export_is_replaced_silently(run_export, tmp_path, name):
    run_export(tmp_path / name, "--against", tmp_path / "content")
    result = run_export(tmp_path / name)
    assert (result.exit_code, len(result.output.splitlines()), read_backups(tmp_path)) == (0, 1, {})


def test_each_edited_workbook_is_kept_under_its_own_name(run_export, tmp_path):
    path = tmp_path / "book.xlsx"
    run_export(path)
    workbook = openpyxl.load_workbook(path)
    workbook["Inputs"]["B2"] = 99
    workbook.save(path)
    expected = {"book.backup.xlsx": path.read_bytes()}
    assert str(tmp_path / "book.backup.xlsx") in run_export(path).output
    # Appending a part keeps the archive's comment, and so its checksum.
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr("xl/worksheets/mine.xml", "<worksheet/>")
    expected["book.backup-2.xlsx"] = path.read_bytes()
    result = run_export(path)
    assert (result.exit_code, read_backups(tmp_path)) == (0, expected)
    assert str(tmp_path / "book.backup-2.xlsx") in result.output


def test_only_foreign_and_edited_csv_files_are_kept(run_export, tmp_path):
    directory = tmp_path / "sheets"
    directory.mkdir()
    (directory / "summary.csv").write_text("my,own")
    assert "summary.backup.csv" in run_export(directory, "--against", tmp_path / "content").output
    expected = {"summary.backup.csv": b"my,own"}
    for stem in ("inputs", "changes"):
        path = directory / f"{stem}.csv"
        path.write_bytes(path.read_bytes() + b"my note\r\n")
        expected[f"{stem}.backup.csv"] = path.read_bytes()
    run_export(directory)
    assert read_backups(directory) == expected


@pytest.mark.parametrize("name", ["b.csv", "b.ods", "b.XLS"])
def test_unsupported_format_is_a_usage_error(run_export, tmp_path, name):
    result = run_export(tmp_path / name)
    assert (result.exit_code, (tmp_path / name).exists()) == (2, False)
    assert "b.xlsx" in result.stderr
    assert "directory of CSV files" in result.stderr
