import errno
import shutil

import pytest
from PIL import Image

from orbkeeper.content.loader import ContentLoader
from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.registry import get_content_types
from orbkeeper_editor.app.preferences import Preferences
from orbkeeper_editor.documents import disk
from orbkeeper_editor.documents.document import EditRejectedError, SaveError
from orbkeeper_editor.documents.edits import Set
from tests.editor.documents.support import build_round_yaml, read_files, rewrite_file


def get_round_ids(directory):
    snapshot = ContentLoader(get_content_types(), directory).load()
    assert not snapshot.errors
    return [round_entry.round.id for round_entry in snapshot.get_all(RoundFile)]


def get_file_names(workspace):
    return [path.name for path in workspace.files]


def set_lives(workspace, file):
    document = workspace.open(file)
    document.apply("Type", [Set(("lives",), 9)])
    return document


@pytest.fixture
def png(tmp_path):
    Image.new("RGBA", (4, 4), "red").save(tmp_path / "picture.png")
    return tmp_path / "picture.png"


def test_problems_and_names_come_from_unsaved_documents(workspace, file):
    assert workspace.problems == []
    document = workspace.open(file)
    document.apply("Type", [Set(("id",), "two"), Set(("name",), "Uno")])
    assert ["belongs to 01-one.yaml" in problem.message for problem in workspace.problems] == [True]
    assert workspace.problems is workspace.problems
    assert [workspace.get_display_name(path) for path in workspace.files] == ["Uno", "Two", "Three"]
    workspace.close(document)
    assert workspace.problems == [] and workspace.unsaved_documents == []


def test_a_file_has_one_document_by_any_path(workspace, file, tmp_path):
    (tmp_path / "link.yaml").symlink_to(file)
    assert workspace.open(tmp_path / "link.yaml") is workspace.open(file.parent / ".." / "rounds" / file.name)
    assert list(workspace.documents) == [file]


def test_external_changes_are_detected_inside_and_outside_directory(workspace, file, tmp_path, clock):
    external_round = shutil.copy(file, tmp_path / "guest.yaml")
    documents = [set_lives(workspace, file), set_lives(workspace, external_round)]
    for document in documents:
        rewrite_file(document.path, "One", "Merged")
    (file.parent / "04-four.yaml").write_text("format: 1\nname: [")
    clock.run(workspace, 0.2)
    assert [(item.values["name"], item.values["lives"]) for item in documents] == [("Merged", "9")] * 2
    assert [problem.path for problem in workspace.problems] == workspace.files[3:] != []
    assert len(workspace.messages) == 2


def test_own_save_is_not_an_external_change(workspace, file, clock):
    document = set_lives(workspace, file)
    workspace.save_all()
    document.apply("Type", [Set(("lives",), 8)])
    clock.run(workspace)
    assert (document.undo_label, document.values["lives"], workspace.messages) == ("Type", "8", [])


def test_briefly_missing_file_is_not_reported_deleted(workspace, file, clock):
    document, data = set_lives(workspace, file), file.read_bytes()
    file.unlink()
    clock.run(workspace, 0.2)
    assert not document.is_missing
    clock.run(workspace)
    assert document.is_missing
    file.write_bytes(data)
    clock.run(workspace)
    assert not document.is_missing and document.has_unsaved_changes


def test_a_document_follows_a_rename_outside(workspace, file, clock):
    document = set_lives(workspace, file)
    renamed = file.rename(file.with_name("09-one.yaml"))
    clock.run(workspace)
    assert (
        workspace.documents == {renamed: document}
        and document.has_unsaved_changes
        and not document.is_missing
    )


def test_new_and_copied_rounds_have_unique_ids(workspace, content_root, file):
    rewrite_file(file, "name:", "was: [two-2]\nname:")
    set_lives(workspace, file)
    assert workspace.create_round("Two").name == "04-two.yaml"
    workspace.create_round("../Ключ: 1")
    copy = workspace.duplicate_round(file)
    assert get_round_ids(content_root)[3] == "two-3" and len(get_round_ids(content_root)) == 6
    assert workspace.get_display_name(copy) == "One copy" and b"lives: 9" in copy.read_bytes()
    assert [problem.message for problem in workspace.problems] == ["This round has no attacks."] * 2


def test_renaming_keeps_the_id_and_leaves_unsaved_edits_unsaved(workspace, content_root, file):
    document = set_lives(workspace, file)
    renamed = workspace.rename_round(file, "First Light")
    assert renamed.name == "01-first-light.yaml" and workspace.documents == {renamed: document}
    assert get_round_ids(content_root) == ["one", "two", "three"]
    assert b"id: one\nname: First Light\n" in renamed.read_bytes()
    assert document.data.replace(b"lives: 9\n", b"") == renamed.read_bytes() != document.data


def test_a_rename_never_changes_the_order(workspace, content_root, file):
    for path in workspace.files:
        path.rename(path.with_name(path.name[3:]))
    before = get_round_ids(content_root)
    workspace.rename_round(file.with_name("one.yaml"), "Zenith")
    assert get_round_ids(content_root) == before


def test_stamps_undo_and_redo_everything_in_order(workspace, content_root, file, png):
    def capture_state():
        return read_files(content_root), {file: item.data for file, item in workspace.documents.items()}

    document = workspace.open(file)
    states = [capture_state()]
    for step in [
        lambda: document.apply("Type", [Set(("lives",), 9)]),
        lambda: workspace.rename_round(document.path, "Uno"),
        lambda: document.apply("Type", [Set(("lives",), 8)]),
        lambda: workspace.move_round(document.path, 2),
        lambda: workspace.duplicate_round(document.path),
        lambda: workspace.import_sprite("hero", png),
        lambda: workspace.delete_round(document.path),
    ]:
        step()
        states.append(capture_state())
    for expected in reversed(states[:-1]):
        (workspace.undo_files if workspace.files_undo_sequence > document.undo_sequence else document.undo)()
        assert capture_state() == expected
    assert (workspace.files_undo_label, document.undo_label) == (None, None)
    for expected in states[1:]:
        (workspace.redo_files if workspace.files_redo_sequence > document.redo_sequence else document.redo)()
        assert capture_state() == expected


@pytest.mark.parametrize("stems", [("01-a", "02-b", "03-c"), ("1", "2", "3"), ("01", "02", "03")])
def test_every_round_id_resolves_throughout_a_move(open_workspace, content_root, monkeypatch, stems):
    for path, stem in zip(sorted((content_root / "rounds").iterdir()), stems, strict=True):
        path.rename(path.with_stem(stem))
    workspace, before, moments = open_workspace(), get_round_ids(content_root), []
    rename = type(content_root).rename
    monkeypatch.setattr(
        type(content_root),
        "rename",
        lambda *paths: (rename(*paths), moments.append(get_round_ids(content_root))),
    )
    moved = workspace.move_round(workspace.files[2], 0)
    assert get_round_ids(content_root) == [before[2], *before[:2]] and workspace.files[0] == moved
    assert len(moments) >= 3 and all(sorted(moment) == sorted(before) for moment in moments)


def test_a_step_that_fails_half_way_is_rolled_back(workspace, content_root, file, inject_os_error):
    before, document = read_files(content_root), set_lives(workspace, file)
    mine = document.data
    inject_os_error("os.rename", errno.EACCES)
    with pytest.raises(SaveError, match="read-only"):
        workspace.rename_round(file, "Uno")
    assert (read_files(content_root), document.data, workspace.files_undo_label) == (before, mine, None)


def test_undo_never_overwrites_a_file_made_since(workspace, file):
    workspace.rename_round(file, "Uno")
    file.write_text(theirs := build_round_yaml(9))
    with pytest.raises(SaveError, match="another file has that name"):
        workspace.undo_files()
    assert file.read_text() == theirs and "01-uno.yaml" in get_file_names(workspace)


def test_deleted_round_is_recoverable_after_editor_exit(workspace, file, tmp_path):
    document = set_lives(workspace, file)
    workspace.delete_round(file)
    assert get_file_names(workspace) == ["02-two.yaml", "03-three.yaml"] and not workspace.documents
    assert workspace.local_history.list_versions(file)[0].read_bytes() == document.data


def test_an_imported_sprite_can_replace_one_and_be_undone(workspace, content_root, png, clock):
    target = workspace.import_sprite("hero", png)
    first = png.read_bytes()
    assert target == content_root / "assets" / "sprites" / "hero.png"
    assert workspace.pop_changed_assets() == ["sprites/hero.png"] and workspace.pop_changed_assets() == []
    Image.new("RGBA", (8, 8), "blue").save(png)
    workspace.import_sprite("hero", png)
    assert target.read_bytes() == png.read_bytes()
    workspace.pop_changed_assets()
    workspace.undo_files()
    clock.run(workspace)
    assert target.read_bytes() == first and "sprites/hero.png" in workspace.pop_changed_assets()


def test_sprite_import_replaces_a_file_with_an_upper_case_suffix(workspace, content_root, png):
    existing_path = content_root / "assets" / "sprites" / "sketch.PNG"
    existing_path.parent.mkdir(parents=True)
    existing_path.write_bytes(b"old")
    assert workspace.import_sprite("sketch.PNG", png) == existing_path
    assert existing_path.read_bytes() == png.read_bytes()


def test_sprite_import_rejects_an_image_smaller_than_its_grid(workspace, png):
    with pytest.raises(EditRejectedError, match="grid of 8×3"):
        workspace.import_sprite("defenders/orb", png)


def test_sprite_must_be_png_inside_content_directory(workspace, content_root, png, file, tmp_path):
    (content_root / "assets").mkdir()
    for name, source in [("../up", png), ("/top", png), ("", png), ("hero", file), ("hero", content_root)]:
        with pytest.raises(EditRejectedError):
            workspace.import_sprite(name, source)
    (content_root / "assets" / "sprites").symlink_to(tmp_path)
    with pytest.raises(EditRejectedError, match="leads out"):
        workspace.import_sprite("hero", png)


def test_installed_content_is_never_written(open_workspace, content_root, tmp_path, monkeypatch):
    (tmp_path / "bundled").mkdir()
    installed = content_root.rename(tmp_path / "bundled" / "content")
    content_root.symlink_to(installed)
    monkeypatch.setattr(disk, "GAME_CONTENT", installed)
    before, workspace = read_files(installed), open_workspace()
    path = set_lives(workspace, workspace.files[0]).path
    for step in (
        workspace.save_all,
        lambda: workspace.delete_round(path),
        lambda: workspace.move_round(path, 1),
    ):
        with pytest.raises(SaveError, match="installed game"):
            step()
    assert not workspace.is_writable and read_files(installed) == before


def test_preferences_persist_with_latest_directory_first(tmp_path):
    preferences = Preferences(tmp_path)
    for name in "aba":
        preferences.add_recent_directory(tmp_path / name)
    preferences.live = True
    preferences.save()
    repeated = Preferences(tmp_path)
    assert (repeated.recent, repeated.live) == ([tmp_path / "a", tmp_path / "b"], True)


@pytest.mark.parametrize(
    "damage", [b"", b"\xff\x00", b"[1]", b'{"recent": [1, null], "live": "x"}', b'{"recent": 1}']
)
def test_corrupt_preferences_fall_back_to_defaults(tmp_path, damage):
    (tmp_path / "preferences.json").write_bytes(damage)
    assert (Preferences(tmp_path).recent, Preferences(tmp_path).live) == ([], False)
