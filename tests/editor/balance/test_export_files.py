"""Sheet export: the command, the cache, and file state after a failure."""

import errno
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from unittest.mock import Mock

import pytest
from click.testing import CliRunner

from orbkeeper.content import cache as content_cache
from orbkeeper_editor import cli
from orbkeeper_editor.balance import cache
from orbkeeper_editor.balance.export.command import SheetExportError
from orbkeeper_editor.balance.export.output import replace_files
from tests.support.sheet_builders import (
    MINE,
    ROUND,
    export_sheets,
    read_cached_rows,
    read_csv_rows,
    write_content,
)


@pytest.fixture
def content_root(tmp_path):
    return write_content(tmp_path / "own")


@pytest.fixture
def retuned_content(tmp_path):
    return write_content(tmp_path / "retuned", MINE.replace("cost: 10,", "cost: 40,"))


def _run_export(directory, *arguments):
    words = ["export", *arguments, "--content", directory, "--runs", 1, "--hours", 1]
    return CliRunner().invoke(cli.main, list(map(str, words)), catch_exceptions=False)


def _read_files(directory):
    return {path.name: path.read_bytes() for path in directory.iterdir()}


def _export_and_list_simulations(directory, out):
    """Return the simulations that ran and the exported sheets."""
    observed = set()
    export_sheets(directory, out, progress=lambda done, activity: observed.add(activity))
    return {activity.partition(":")[0] for activity in observed if activity.endswith(" bot")}, _read_files(
        out
    )


def test_export_creates_directories_and_ignores_suffix_case(content_root, retuned_content, tmp_path):
    output_path = tmp_path / "new" / "deep" / "Book.XLSX"
    assert _run_export(retuned_content, output_path, "--against", content_root).exit_code == 0
    assert read_cached_rows(output_path)["Changes"][0]["path"] == "generators.mole.cost"


def test_the_command_refuses_content_with_errors_on_either_side(content_root, tmp_path):
    broken = write_content(tmp_path / "broken", MINE.replace("cost: 10,", "cost: -1,"))
    for result in (
        _run_export(broken, tmp_path / "out"),
        _run_export(content_root, tmp_path / "out", "--against", broken),
    ):
        assert result.exit_code == 1
        assert f"{broken / 'mine.yaml'}:3:" in result.stderr
    assert not (tmp_path / "out").exists()


def test_other_commands_do_not_load_the_workbook_libraries():
    code = "import sys, orbkeeper_editor.cli; sys.exit(bool({'xlsxwriter', 'openpyxl'} & set(sys.modules)))"
    assert subprocess.call([sys.executable, "-c", code]) == 0


def test_export_is_byte_identical_with_or_without_cache(content_root, tmp_path):
    first = export_sheets(content_root, tmp_path / "first.xlsx").read_bytes()
    assert (
        export_sheets(write_content(tmp_path / "elsewhere" / "own"), tmp_path / "again.xlsx").read_bytes()
        == first
    )


def test_only_what_has_changed_is_simulated_again(content_root, tmp_path, monkeypatch):
    output_path, both = tmp_path / "out", {"Diamond Mine", "dash.yaml"}
    assert _export_and_list_simulations(content_root, output_path)[0] == both
    (content_root / "rounds" / "dash.yaml").write_text(f"# A note.\n{ROUND.replace('Dash', 'Renamed')}")
    assert _export_and_list_simulations(content_root, output_path)[0] == set()
    (content_root / "rounds" / "dash.yaml").write_text(ROUND + "lives: 1\n")
    assert _export_and_list_simulations(content_root, output_path)[0] == {"dash.yaml"}
    (content_root / "mine.yaml").write_text(MINE.replace("rate: 1,", "rate: 2,"))
    assert _export_and_list_simulations(content_root, output_path)[0] == {"Diamond Mine"}
    monkeypatch.setattr(cache, "compute_code_digest", lambda: "other rules")
    assert _export_and_list_simulations(content_root, output_path)[0] == both


def test_corrupt_or_unwritable_cache_does_not_affect_output(content_root, tmp_path, monkeypatch):
    first = _export_and_list_simulations(content_root, tmp_path / "out")
    for index, path in enumerate(cache.Cache().directory.iterdir()):
        seal, _, body = path.read_bytes().partition(b"\n")
        path.write_bytes(seal + b"\n" + body.replace(b"0", b"1") + b" " if index % 2 else b"\xff\0")
    assert _export_and_list_simulations(content_root, tmp_path / "out") == first
    monkeypatch.setenv("XDG_CACHE_HOME", str(content_root / "mine.yaml"))
    assert _export_and_list_simulations(content_root, tmp_path / "out") == first


def test_cache_size_is_bounded(content_root, tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "MAX_CACHE_BYTES", 2000)
    export_sheets(content_root, tmp_path / "out")
    assert 0 < sum(path.stat().st_size for path in cache.Cache().directory.iterdir()) <= 2000


def test_stale_changes_file_is_removed_and_user_file_is_preserved(content_root, retuned_content, tmp_path):
    output_path = export_sheets(retuned_content, tmp_path / "out", against=content_root)
    assert (
        read_csv_rows(export_sheets(retuned_content, output_path, against=retuned_content), "changes")[0][
            "kind"
        ]
        == "none"
    )
    assert not (export_sheets(retuned_content, output_path) / "changes.csv").exists()
    (output_path / "changes.csv").write_text("my own notes")
    assert (export_sheets(retuned_content, output_path) / "changes.csv").read_text() == "my own notes"


@pytest.mark.parametrize(("name", "locked"), [("book.xlsx", "book.xlsx"), (".", "pacing.csv")])
def test_locked_file_leaves_all_old_files_intact(
    content_root, retuned_content, tmp_path, monkeypatch, name, locked
):
    output_path = tmp_path / "out"
    export_sheets(content_root, output_path / name, against=retuned_content)
    before, replace = _read_files(output_path), Path.replace

    def raise_if_locked(draft, target):
        if target.name == locked:
            raise PermissionError(errno.EACCES, "Permission denied")
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", raise_if_locked)
    with pytest.raises(SheetExportError, match=f"{locked} cannot be written. It is open in another program"):
        export_sheets(retuned_content, output_path / name)
    assert _read_files(output_path) == before


@pytest.mark.parametrize("share", [0.1, 0.5, 0.9, 1])
def test_a_cancelled_export_leaves_the_old_files(content_root, retuned_content, tmp_path, share):
    output_path = export_sheets(content_root, tmp_path / "out")
    before, observed = _read_files(output_path), []

    def cancel(done, activity):
        observed.append(round(done, 9))
        if done >= share:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        export_sheets(retuned_content, output_path, against=content_root, progress=cancel)
    assert _read_files(output_path) == before
    assert observed == sorted(observed)


def test_unwritable_path_is_reported(content_root, tmp_path):
    (tmp_path / "file").write_text("mine")
    (tmp_path / "folder.xlsx").mkdir()
    (tmp_path / "kept.xlsx").touch(0o444)
    causes = {
        "file": "is a file",
        "file/a/b.xlsx": "is a file",
        "folder.xlsx": "a folder",
        "kept.xlsx": "read-only",
    }
    for name, cause in causes.items():
        result = _run_export(content_root, tmp_path / name)
        assert result.exit_code == 1
        assert str(tmp_path / name) in result.stderr
        assert cause in result.stderr


@pytest.mark.parametrize(
    "source_path", ["orbkeeper/app/game.py", "orbkeeper_editor/model/rounds/analysis.py"]
)
def test_code_digest_changes_with_a_source_file_of_either_package(tmp_path, monkeypatch, source_path):
    for package_name in ("orbkeeper", "orbkeeper_editor"):
        (tmp_path / package_name).mkdir()
    (tmp_path / source_path).parent.mkdir(parents=True)
    monkeypatch.setattr(content_cache, "find_spec", lambda name: Mock(origin=tmp_path / name / "__init__.py"))
    monkeypatch.setattr(cache, "compute_code_fingerprint", content_cache.compute_code_fingerprint.__wrapped__)
    digests = set()
    for source in ("LIMIT = 1", "LIMIT = 20"):
        (tmp_path / source_path).write_text(source)
        digests.add(cache.compute_code_digest.__wrapped__())
    monkeypatch.setattr(cache, "version", lambda name: "99" if name == "pymunk" else version(name))
    digests.add(cache.compute_code_digest.__wrapped__())
    assert len(digests) == 3


def test_long_names_with_the_same_prefix_are_replaced_separately(tmp_path):
    contents = {tmp_path / f"{'x' * 60}-{number}.yaml": b"%d" % number for number in (1, 2)}
    replace_files(contents)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == contents
