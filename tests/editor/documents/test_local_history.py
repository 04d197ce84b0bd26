import itertools
import os

import pytest
from click.testing import CliRunner

from orbkeeper.content.loader import ContentLoader
from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.registry import get_content_types
from orbkeeper_editor.app.preferences import Preferences
from orbkeeper_editor.cli import main
from orbkeeper_editor.documents import local_history, restoring
from orbkeeper_editor.documents.disk import SaveError
from orbkeeper_editor.documents.edits import Set
from orbkeeper_editor.documents.local_history import FALLBACK_DIRECTORY_NAME, LocalHistory
from orbkeeper_editor.documents.restoring import Restoration
from orbkeeper_editor.documents.workspace import Workspace
from tests.editor.documents.support import ATTACKS, build_round_yaml, read_files, rewrite_file


def read_versions(history, file):
    return [version.read_bytes() for version in history.list_versions(file)]


def save_edit(workspace, file, key="lives", value=9):
    document = workspace.open(file)
    document.apply("Edit", [Set((key,), value)])
    document.save()
    return document


def restore_oldest_version(workspace, file):
    version = workspace.local_history.list_versions(file)[-1]
    restoring.restore_version(workspace, restoring.plan_restoration(workspace, file, version))


def get_round_ids(content_directory):
    snapshot = ContentLoader(get_content_types(), content_directory).load()
    assert not snapshot.errors
    return [round_file.round.id for round_file in snapshot.get_all(RoundFile)]


def test_version_before_first_save_is_restored_as_one_undo_step_after_restart(open_workspace, file):
    original = file.read_bytes()
    save_edit(open_workspace(), file, *ATTACKS, [])
    workspace = open_workspace()
    restore_oldest_version(workspace, file)
    document = workspace.documents[file]
    assert document.data == original
    document.undo()
    assert (document.values["attacks"], document.undo_label) == ([], None)


def test_burst_of_saves_evicts_neither_older_versions_nor_the_one_before_a_truncation(tmp_path, file):
    day_ns = 86400 * 10**9
    times = itertools.chain(range(day_ns, 6 * day_ns, day_ns), itertools.count(7 * day_ns, 10**8))
    now = [0]
    history = LocalHistory(tmp_path / "state", lambda: now[0])
    older_versions = [build_round_yaml(*range(3, 40 + index)).encode() for index in range(6)]
    original = file.read_bytes()
    for data in [*older_versions, *(build_round_yaml(index).encode() for index in range(150))]:
        now[0] = next(times)
        history.write_file(file, data)
    versions = read_versions(history, file)
    assert versions[-7:] == [*reversed(older_versions), original]
    assert len(versions) == 7 + local_history.RECENT_VERSION_COUNT


def test_total_size_limit_evicts_oldest_versions(tmp_path, monkeypatch):
    monkeypatch.setattr(local_history, "MAX_TOTAL_BYTES", 2500)
    history = LocalHistory(tmp_path / "state")
    files = [tmp_path / f"{index}.png" for index in range(4)]
    for path in files:
        path.write_bytes(os.urandom(1000))
        history.back_up_file(path, b"new")
    assert history.list_files() == files[2:]


def test_outside_version_is_stored_before_keep_mine_replaces_it(workspace, file):
    document = save_edit(workspace, file)
    document.apply("Edit", [Set(("lives",), 8)])
    rewrite_file(file, "lives: 9", "lives: 7")
    outside_data = file.read_bytes()
    document.sync_with_disk()
    document.resolve_conflict(keep_mine=True)
    document.save()
    assert read_versions(workspace.local_history, file)[:2] == [document.data, outside_data]


def test_deleted_round_keeps_saved_and_unsaved_versions_and_is_restored(workspace, content_root, file):
    original = file.read_bytes()
    document = workspace.open(file)
    document.apply("Edit", [Set(ATTACKS, [])])
    workspace.delete_round(file)
    assert restoring.list_files(workspace) == ([file], [])
    assert read_versions(workspace.local_history, file) == [document.data, original]
    restore_oldest_version(workspace, file)
    assert file.read_bytes() == original
    workspace.undo_files()
    assert not file.exists()


def test_history_follows_rename_and_restoring_keeps_round_id(workspace, content_root, file):
    save_edit(workspace, file)
    renamed = workspace.move_round(workspace.rename_round(file, "Uno"), 2)
    assert restoring.list_files(workspace) == ([renamed], [])
    restore_oldest_version(workspace, renamed)
    workspace.save_all()
    assert "lives" not in renamed.read_text()
    assert get_round_ids(content_root) == ["two", "three", "one"]


def test_version_of_round_renamed_by_another_program_is_restored_into_it(open_workspace, content_root, file):
    original = file.read_bytes()
    save_edit(open_workspace(), file)
    renamed = file.rename(file.with_stem("07-one"))
    workspace = open_workspace()
    restore_oldest_version(workspace, file)
    workspace.save_all()
    assert (renamed.read_bytes(), get_round_ids(content_root)) == (original, ["two", "three", "one"])


def test_version_from_moved_content_directory_is_restored_into_open_one(
    workspace, tmp_path, content_root, file
):
    original = file.read_bytes()
    save_edit(workspace, file)
    moved = Workspace(content_root.rename(tmp_path / "moved"), tmp_path / "state")
    restore_oldest_version(moved, *restoring.list_files(moved)[1])
    assert [document.data for document in moved.unsaved_documents] == [original]
    moved.shutdown(discard=True)


def test_save_keeps_its_copy_beside_the_file_if_the_state_directory_is_unusable(workspace, tmp_path, file):
    (tmp_path / "state").mkdir(exist_ok=True)
    (tmp_path / "state" / "history").touch()
    original = file.read_bytes()
    save_edit(workspace, file)
    assert file.read_bytes() != original
    assert LocalHistory(tmp_path / "state").list_versions(file)[-1].read_bytes() == original


def test_file_is_neither_replaced_nor_deleted_if_no_copy_can_be_stored(
    workspace, tmp_path, content_root, file
):
    (tmp_path / "state").mkdir(exist_ok=True)
    (tmp_path / "state" / "history").touch()
    (file.parent / FALLBACK_DIRECTORY_NAME).touch()
    before = read_files(content_root)
    with pytest.raises(SaveError, match=r"without a copy in .*history"):
        save_edit(workspace, file)
    with pytest.raises(SaveError, match="without a copy"):
        workspace.delete_round(file)
    assert read_files(content_root) == before


def test_damaged_archive_is_reported_and_does_not_block_saving(workspace, file):
    saved = save_edit(workspace, file).data
    newest = workspace.local_history.list_versions(file)[0]
    newest.archive_path.write_bytes(newest.archive_path.read_bytes()[:30])
    with pytest.raises(OSError, match="damaged"):
        newest.read_bytes()
    save_edit(workspace, file, value=8)
    assert workspace.local_history.list_versions(file)[1].read_bytes() == saved


@pytest.mark.parametrize(
    ("replaced_name", "arguments"),
    [
        ("rounds/01-one.yaml", ["set", "rounds/01-one.yaml", "lives", "9"]),
        ("rounds/01-one.yaml", ["import", "sheet.csv", "--apply", "--no-effects"]),
        ("schemas/round.json", ["schemas"]),
        ("01-one.replay", ["check", "rounds/01-one.yaml", "--proofs", "."]),
    ],
)
def test_command_stores_the_file_that_it_replaces(content_root, monkeypatch, replaced_name, arguments):
    monkeypatch.chdir(content_root)
    (content_root / "sheet.csv").write_text("file,path,value\nrounds/01-one.yaml,lives,9\n")
    path = content_root / replaced_name
    if not path.exists():
        path.parent.mkdir(exist_ok=True)
        path.write_text("A user's file")
    original = path.read_bytes()
    assert CliRunner().invoke(main, [*arguments, "--content", str(content_root)]).exit_code == 0
    assert read_versions(LocalHistory(), path)[-1] == original != path.read_bytes()


def test_unparsable_preferences_are_stored_before_they_are_replaced(tmp_path):
    path = tmp_path / "preferences.json"
    path.write_text('{"live": true,}')
    Preferences(tmp_path).save()
    assert read_versions(LocalHistory(tmp_path), path) == [b'{"live": true,}']


def test_diff_has_line_numbers_and_context(file):
    current_data = build_round_yaml(*range(1, 20)).encode()
    data = current_data.replace(b"at: 9,", b"at: 9.5,")
    diff = Restoration(file, data, current_data).compute_diff()
    assert [line.line_number for line in diff] == [11, 12, 13, 13, 14, 15]
    assert [(line.kind, line.text) for line in diff[2:4]] == [
        ("removed", "  - {at: 9, kind: spell, from: N}"),
        ("added", "  - {at: 9.5, kind: spell, from: N}"),
    ]
