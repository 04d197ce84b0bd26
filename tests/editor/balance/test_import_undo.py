"""An import in the editor: one step, whichever files are open and whatever is unsaved in them."""

import pytest

from orbkeeper_editor.balance.importer.content import Content
from orbkeeper_editor.balance.importer.planning import plan_import
from orbkeeper_editor.balance.importer.undoable import apply_plan, is_current
from orbkeeper_editor.documents import disk
from orbkeeper_editor.documents.disk import SaveError
from orbkeeper_editor.documents.edits import Insert, Set
from orbkeeper_editor.documents.workspace import Workspace
from tests.support.import_builders import COST, DASH, MINE, write_csv, write_small_content
from tests.support.sheet_builders import ROUND
from tests.support.small_trials import TRIALS

ROWS = ("mine.yaml", COST, 25, 10), (DASH, "lives", 9, "")
BAT = {"id": "bat", "name": "Bat", "cost": 7, "growth": 2, "rate": 1}


@pytest.fixture
def workspace(tmp_path):
    workspace = Workspace(write_small_content(tmp_path), tmp_path / "state")
    yield workspace
    workspace.shutdown(discard=True)


def _create_plan(workspace, *rows):
    return plan_import(
        write_csv(workspace.directory, *rows), Content.load(workspace.directory, workspace.sources)
    )


def _read_from_disk(workspace):
    return tuple((workspace.directory / name).read_text() for name in ("mine.yaml", DASH))


def test_omitted_microgame_parameter_is_inserted_and_undone(tmp_path):
    (path := write_small_content(tmp_path) / "trials.yaml").write_text(TRIALS)
    workspace = Workspace(path.parent, tmp_path / "state")
    workspace.open(path).apply("Set", [Set(("lives",), 2)])
    apply_plan(workspace, _create_plan(workspace, ("trials.yaml", "games.draw.numbers.feints.easy", 2, "")))
    assert "{id: feints, easy: 2," in path.read_text() and "lives" not in path.read_text()
    workspace.undo_files()
    assert path.read_text() == TRIALS
    workspace.shutdown(discard=True)


def test_unsaved_edits_stay_unsaved_through_apply_undo_and_redo(workspace):
    mine = workspace.open(workspace.directory / "mine.yaml")
    mine.apply("Add", [Insert(("generators",), 0, BAT)])
    edited = mine.text
    apply_plan(workspace, _create_plan(workspace, *ROWS, ("mine.yaml", "generators.bat.cost", 8, 7)))
    after = mine.text, _read_from_disk(workspace)
    assert mine.text == edited.replace("cost: 10,", "cost: 25,").replace("cost: 7,", "cost: 8,")
    assert _read_from_disk(workspace)[0] == MINE.replace("cost: 10,", "cost: 25,")
    workspace.undo_files()
    assert (mine.text, mine.undo_label, _read_from_disk(workspace)) == (edited, "Add", (MINE, ROUND))
    workspace.redo_files()
    assert (mine.text, _read_from_disk(workspace)) == after


def test_undo_reverts_only_values_not_modified_since(workspace):
    apply_plan(workspace, _create_plan(workspace, *ROWS, ("mine.yaml", "away.share", 0.5, 1)))
    mine = workspace.open(workspace.directory / "mine.yaml")
    mine.apply("Set", [Set(("generators", 0, "cost"), 30)])
    mine.save()
    workspace.undo_files()
    assert _read_from_disk(workspace) == (MINE.replace("cost: 10,", "cost: 30,"), ROUND)


def test_unwritable_file_leaves_all_files_unchanged(workspace):
    mine = workspace.open(workspace.directory / "mine.yaml")
    (workspace.directory / DASH).chmod(0o444)
    with pytest.raises(SaveError):
        apply_plan(workspace, _create_plan(workspace, *ROWS))
    assert (mine.text, _read_from_disk(workspace), workspace.files_undo_label) == (MINE, (MINE, ROUND), None)
    assert mine.redo_label is None


@pytest.mark.parametrize("is_open", [True, False])
def test_plan_is_stale_after_its_file_changes(workspace, is_open):
    if is_open:
        workspace.open(workspace.directory / DASH)
    plan = _create_plan(workspace, *ROWS)
    assert is_current(plan, workspace)
    (workspace.directory / DASH).write_text(f"{ROUND}# new\n")
    assert not is_current(plan, workspace)


def test_full_disk_during_apply_leaves_all_files_unchanged(workspace, monkeypatch):
    mine, write = workspace.open(workspace.directory / "mine.yaml"), disk.write_file

    def fail_on_the_round(file, data):
        if file == workspace.directory / DASH:
            assert "cost: 25" in _read_from_disk(workspace)[0]
            raise SaveError("The disk is full.")
        write(file, data)

    monkeypatch.setattr(disk, "write_file", fail_on_the_round)
    with pytest.raises(SaveError):
        apply_plan(workspace, _create_plan(workspace, *ROWS))
    assert (mine.text, _read_from_disk(workspace), workspace.files_undo_label) == (MINE, (MINE, ROUND), None)
