import os
import subprocess
import sys

from orbkeeper.system.files import get_temp_path
from orbkeeper_editor.documents.edits import Set
from tests.editor.documents.support import rewrite_file

EDITOR = """
import sys
from pathlib import Path
from orbkeeper_editor.documents.edits import Set
from orbkeeper_editor.documents.workspace import Workspace

workspace = Workspace(Path(sys.argv[1]), Path(sys.argv[2]))
workspace.open(workspace.files[0]).apply("Type", [Set(("lives",), 9)])
workspace.update()
print("edited", flush=True)
sys.stdin.read()
"""


def apply_edit(workspace, file, lives=9):
    workspace.open(file).apply("Type", [Set(("lives",), lives)])


def get_lives(workspace):
    return [document.values["lives"] for document in workspace.unsaved_documents]


def test_edits_are_recovered_after_kill_and_merged_with_external_changes(
    open_workspace, content_root, file, tmp_path
):
    command = [sys.executable, "-c", EDITOR, content_root, tmp_path / "state"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as editor:
        try:
            assert editor.stdout.readline() == "edited\n"
            assert open_workspace().unsaved_documents == []
        finally:
            editor.kill()
    rewrite_file(file, "One", "Uno")
    workspace = open_workspace()
    assert get_lives(workspace) == ["9"] and workspace.get_display_name(file) == "Uno"
    assert b"lives" not in file.read_bytes() and "brought back" in workspace.messages[0]


def test_each_edit_is_journalled_within_a_second(workspace, file, clock, tmp_path):
    journals = set()
    for count in (7, 8):
        apply_edit(workspace, file, count)
        clock.run(workspace, 0.5)
        journals.update(path.read_bytes() for path in (tmp_path / "state").rglob("*.json"))
    assert len(journals) == 2


def test_recovered_work_is_journalled_again_until_it_is_saved_or_discarded(open_workspace, file, tmp_path):
    apply_edit(first := open_workspace(), file)
    first.shutdown(discard=False)
    open_workspace().shutdown(discard=False)
    third = open_workspace()
    assert get_lives(third) == ["9"]
    third.shutdown(discard=True)
    assert open_workspace().unsaved_documents == []
    assert [path for path in (tmp_path / "state").rglob("*") if path.is_file()] == []


def test_two_editors_use_separate_journals_and_both_recover(open_workspace, file, clock):
    editors = [open_workspace(), open_workspace()]
    for count, editor in enumerate(editors, 7):
        apply_edit(editor, file, count)
        clock.run(editor)
    for editor in editors:
        editor.shutdown(discard=False)
    assert sorted(get_lives(open_workspace()) + get_lives(open_workspace())) == ["7", "8"]


def test_edits_are_recovered_after_file_rename_or_deletion(open_workspace, file):
    apply_edit(first := open_workspace(), file)
    first.shutdown(discard=False)
    renamed = file.rename(file.with_name("07-one.yaml"))
    second = open_workspace()
    assert list(second.documents) == [renamed]
    second.shutdown(discard=False)
    renamed.unlink()
    open_workspace().save_all()
    assert b"lives: 9" in renamed.read_bytes()


def test_kill_after_save_recovers_no_older_edit(open_workspace, file, clock):
    apply_edit(first := open_workspace(), file, 7)
    clock.run(first)
    apply_edit(first, file, 8)
    first.open(file).save()
    first._journal.close()
    assert open_workspace().documents == {} and b"lives: 8" in file.read_bytes()


def test_stale_temp_files_are_removed_and_active_ones_preserved(open_workspace, file, tmp_path, clock):
    apply_edit(first := open_workspace(), file)
    clock.run(first)
    first.save_all()
    first._journal._lock.release()
    for path in (old := get_temp_path(file), new := get_temp_path(file.with_stem("new"))):
        path.touch()
    os.utime(old, (0, 0))
    open_workspace()
    assert (old.exists(), new.exists(), list(tmp_path.rglob("*.lock"))) == (False, True, [])


def test_corrupt_journal_is_quarantined(open_workspace, file, tmp_path):
    apply_edit(first := open_workspace(), file)
    first.shutdown(discard=False)
    (journal,) = (tmp_path / "state").rglob("*.json")
    journal.write_bytes(journal.read_bytes()[:40])
    assert "is damaged" in open_workspace().messages[0]
    assert open_workspace().messages == [] and journal.with_suffix(".damaged").exists()


def test_full_disk_is_reported_once_and_journal_write_is_retried(
    open_workspace, file, clock, inject_os_error, monkeypatch
):
    apply_edit(workspace := open_workspace(), file)
    inject_os_error("os.fsync")
    clock.run(workspace, 2)
    assert ["would not survive a crash" in message for message in workspace.messages] == [True]
    monkeypatch.undo()
    workspace.shutdown(discard=False)
    assert get_lives(open_workspace()) == ["9"]


def test_finished_edit_is_journaled_in_the_next_frame(open_workspace, file):
    workspace = open_workspace()
    document = workspace.open(file)
    for lives in (8, 9):
        document.apply("Edit", [Set(("lives",), lives)])
        workspace.update()
    workspace._journal._lock.release(force=True)
    assert open_workspace().documents[file].values["lives"] == "9"
