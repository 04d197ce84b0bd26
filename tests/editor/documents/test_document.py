import errno
import stat

import pytest

from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper_editor.documents.document import Document, EditRejectedError, SaveError
from orbkeeper_editor.documents.edits import Insert, Set
from tests.editor.documents.support import (
    ATTACKS,
    CORPUS,
    build_round_yaml,
    make_spell,
    read_files,
    rewrite_file,
)

FIRST_AT = (*ATTACKS, 0, "at")


@pytest.fixture
def document(file):
    return Document(file)


def test_undo_and_redo_restore_the_selection(document):
    document.selection = frozenset({2})
    assert (document.revision, document.undo_label, document.has_unsaved_changes) == (0, None, False)
    document.apply("Place", [Insert(ATTACKS, 0, make_spell(2))], select=frozenset({0}))
    assert len(document.validation.get_compiled(RoundFile).round.attacks) == 4
    document.selection = frozenset()
    document.undo()
    assert (document.selection, document.redo_label, document.has_unsaved_changes) == ({2}, "Place", False)
    assert len(document.validation.get_compiled(RoundFile).round.attacks) == 3
    document.redo()
    assert (document.selection, document.revision, document.has_unsaved_changes) == ({0}, 3, True)


def test_a_drag_is_one_step_and_the_next_drag_another(document):
    for drag, at in [(1, 6), (1, 7), (2, 8), (2, 9)]:
        document.apply("Drag", [Set(FIRST_AT, at)], merge_key=drag)
    document.undo()
    assert document.values["attacks"][0]["at"] == "7"
    document.undo()
    assert not document.has_unsaved_changes and document.undo_label is None


def test_no_op_edit_or_drag_adds_no_undo_step(document):
    document.apply("Type", [Set(FIRST_AT, 3)])
    assert document.revision == 0
    for at in (6, 3):
        document.apply("Drag", [Set(FIRST_AT, at)], merge_key="drag")
    assert document.undo_label is None


def test_a_new_error_is_refused_and_changes_nothing(document):
    with pytest.raises(EditRejectedError, match="'arc' must be 180 or less"):
        document.apply("Type", [Set(("name",), "New"), Set(("shields", "arc"), 999)], select=frozenset({1}))
    assert (document.revision, document.has_unsaved_changes, document.selection) == (0, False, frozenset())


def test_existing_errors_do_not_block_edits_even_if_masked(file):
    rewrite_file(file, "name: One", "name:")
    rewrite_file(file, "arc: 60", "arc: 999")
    document = Document(file)
    document.apply("Type", [Set(("lives",), 2)])
    document.apply("Type", [Set(("name",), "Named")])
    with pytest.raises(EditRejectedError, match="'lives'"):
        document.apply("Type", [Set(("shields", "arc"), 90), Set(("lives",), 0)])
    document.apply("Type", [Set(("shields", "arc"), 90)])
    assert document.validation.get_compiled(RoundFile)


@pytest.mark.parametrize("name", ["mixed-ends", "utf16-le", "windows-1252"])
def test_text_edit_can_invalidate_and_fix_file_without_reformatting(file, name):
    document = Document(file, CORPUS[name])
    document.replace_text("Type", document.text.replace("360}", "360"))
    assert document.values is None and "\r" not in document.text
    with pytest.raises(EditRejectedError, match="Mend line"):
        document.apply("Type", [Set(("lives",), 2)])
    document.replace_text("Type", document.text.replace("360", "360}"))
    assert document.data == CORPUS[name]


def test_saving_keeps_permissions_and_links(file, tmp_path):
    file.chmod(0o640)
    (link := tmp_path / "link.yaml").symlink_to(file)
    document = Document(link)
    document.apply("Type", [Set(("name",), "Saved")])
    document.save()
    assert link.is_symlink() and b"name: Saved" in file.read_bytes() and not document.has_unsaved_changes
    assert stat.S_IMODE(file.stat().st_mode) == 0o640
    document.undo()
    assert document.has_unsaved_changes


def test_saving_unmodified_document_writes_nothing(document, file):
    before = file.stat()
    document.save()
    assert (file.stat().st_ino, file.stat().st_mtime_ns) == (before.st_ino, before.st_mtime_ns)


@pytest.mark.parametrize(
    ("call", "code", "words"),
    [("os.fsync", errno.ENOSPC, "disk is full"), ("os.replace", errno.EROFS, "read-only")],
)
def test_failed_save_preserves_edits(document, content_root, inject_os_error, monkeypatch, call, code, words):
    before = read_files(content_root)
    document.apply("Type", [Set(("name",), "Saved")])
    inject_os_error(call, code)
    with pytest.raises(SaveError, match=words):
        document.save()
    assert read_files(content_root) == before and document.has_unsaved_changes
    monkeypatch.undo()
    document.save()
    assert b"Saved" in document.path.read_bytes()


def test_read_only_file_is_unchanged_and_copy_can_be_saved(document, file, tmp_path):
    file.chmod(0o444)
    document.apply("Type", [Set(("name",), "Saved")])
    with pytest.raises(SaveError, match="read-only"):
        document.save()
    document.save_copy(tmp_path / "copy.yaml")
    assert (tmp_path / "copy.yaml").read_bytes() == document.data != file.read_bytes()


def test_history_stores_only_deltas(file):
    document = Document(file, build_round_yaml(*range(500)).encode())
    document.apply("Type", [Set((*ATTACKS, 250, "from"), "SW")])
    assert len(document._history.done[0].patch.compressed) < 50
