"""The File menu's export and import, in the real window."""

import multiprocessing
import time
from functools import partial

import pytest

from orbkeeper_editor.app.balance_dialogs.job import Failure, ProcessJob
from orbkeeper_editor.app.balance_dialogs.work import run_export
from orbkeeper_editor.commands.set_value import set_value
from orbkeeper_editor.documents.edits import Set
from tests.support.editor_driver import FILE_MENU_POSITION, EditorDriver
from tests.support.import_builders import COST, DASH, MINE, snapshot_files, write_small_content
from tests.support.sheet_builders import QUICK, ROUND, read_csv_rows


@pytest.fixture
def content_root(tmp_path):
    return write_small_content(tmp_path)


@pytest.fixture
def editor_driver(display, content_root):
    with EditorDriver(content_root, content_root / DASH) as driver:
        # As text, since drawing the arena behind every dialog would double the time.
        driver.editor.tab.prefers_text = True
        driver.resize(960, 600)
        yield driver


def _choose_file_menu_item(editor_driver, command):
    editor_driver.click(FILE_MENU_POSITION)
    editor_driver.click(command)
    return editor_driver.editor.sheets.dialog


def test_import_resolves_conflicts_and_applies_as_one_undo_step(editor_driver, content_root):
    editor, document = editor_driver.editor, editor_driver.editor.tab.document
    document.apply("Set", [Set(("bpm",), 90)])
    unsaved = document.text
    _choose_file_menu_item(editor_driver, "Export balance sheets…")
    editor_driver.click("Folder of CSV files")
    editor_driver.click("Export")
    editor_driver.wait_until(lambda: not editor.dialogs)
    sheets = content_root.with_name("small-balance")
    assert [row["value"] for row in read_csv_rows(sheets, "inputs") if row["path"] == "bpm"] == ["90"]

    text = (inputs := sheets / "inputs.csv").read_text("utf-8")
    inputs.write_text(text.replace("Mole: cost,10,", "Mole: cost,25,").replace("arc,60,", "arc,80,"), "utf-8")
    set_value(content_root / "mine.yaml", COST, "12")
    _choose_file_menu_item(editor_driver, "Import balance sheet…")
    editor_driver.click("Preview")
    dialog = editor.sheets.dialog
    editor_driver.wait_until(lambda: dialog.plan)
    editor_driver.run_frames()
    editor_driver.click("Apply")
    assert (content_root / DASH).read_text() == ROUND
    editor_driver.click("###sheet ")
    editor_driver.wait_until(lambda: dialog.effects)
    editor_driver.click("Apply")
    assert (content_root / "mine.yaml").read_text() == MINE.replace("cost: 10,", "cost: 25,")
    assert (content_root / DASH).read_text() == ROUND.replace("arc: 60", "arc: 80") != ROUND
    assert document.text == unsaved.replace("arc: 60", "arc: 80")

    editor_driver.press("ctrl+z")
    assert (content_root / "mine.yaml").read_text() == MINE.replace("cost: 10,", "cost: 12,")
    assert ((content_root / DASH).read_text(), document.text) == (ROUND, unsaved)


def test_cancel_terminates_worker_and_preserves_old_file(editor_driver, content_root):
    content_root.with_name("small-balance.xlsx").write_text("An earlier export.")
    before = snapshot_files(content_root.parent)
    dialog = _choose_file_menu_item(editor_driver, "Export balance sheets…")
    editor_driver.click("Long")
    others = set(multiprocessing.active_children())
    editor_driver.click("Export")
    (worker,) = set(multiprocessing.active_children()) - others
    editor_driver.wait_until(lambda: dialog.job.activity != "Starting")
    editor_driver.click("Cancel")
    assert not worker.is_alive()
    assert "cancelled" in editor_driver.editor.message[0]
    assert snapshot_files(content_root.parent) == before


def test_export_dialog_stays_open_to_name_a_backup(editor_driver, content_root):
    content_root.with_name("small-balance.xlsx").write_text("My own workbook.")
    dialog = _choose_file_menu_item(editor_driver, "Export balance sheets…")
    editor_driver.click("Export")
    editor_driver.wait_until(lambda: not dialog.is_busy)
    assert content_root.with_name("small-balance.backup.xlsx").read_text() == "My own workbook."
    assert "small-balance.backup.xlsx" in editor_driver.editor.message[0]
    editor_driver.run_frames()
    editor_driver.click("Close")
    assert not editor_driver.editor.dialogs


def test_export_in_save_phase_is_awaited(content_root):
    out = content_root.with_name("out")
    job, results = ProcessJob(partial(run_export, content_root, {}, out, None, QUICK)), []
    while job.is_running and job.fraction_done < 1:
        results += job.poll()
        time.sleep(0.01)
    (result,) = results + job.stop()
    assert {f"{name.lower()}.csv" for name in result.sheet_names} <= {path.name for path in out.iterdir()}
    assert not list(out.glob(".*"))


def test_worker_crash_is_reported(content_root):
    others = set(multiprocessing.active_children())
    job = ProcessJob(partial(run_export, content_root, {}, content_root.with_name("out"), None, QUICK))
    (worker,) = set(multiprocessing.active_children()) - others
    worker.kill()
    worker.join()
    assert ([type(item) for item in job.poll()], job.is_running) == ([Failure], False)
