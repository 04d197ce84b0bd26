import pytest

from orbkeeper_editor.documents.document import Document, SaveError
from orbkeeper_editor.documents.edits import Insert, Move, Remove, Set
from orbkeeper_editor.documents.merging import merge_sources
from orbkeeper_editor.documents.source import Source
from orbkeeper_editor.documents.yaml_edit.splice import splice_bytes
from tests.editor.documents.support import ATTACKS, CORPUS, build_round_yaml, make_spell, rewrite_file


def make_row_path(index, key):
    return (*ATTACKS, index, key)


def open_edited_document(file, *edits):
    document = Document(file)
    document.apply("Edit", edits)
    return document


def get_attack_times(document):
    return [int(attack["at"]) for attack in document.values["attacks"]]


def test_external_change_to_clean_document_is_applied_and_undoable(file):
    document, before = Document(file), file.read_bytes()
    rewrite_file(file, "One", "Uno")
    document.sync_with_disk()
    assert document.data == file.read_bytes() and not document.has_unsaved_changes
    document.undo()
    assert document.data == before and document.has_unsaved_changes


def test_two_keys_on_one_line_merge_and_the_outside_comment_stays(file):
    document = open_edited_document(file, Set(make_row_path(0, "at"), 2))
    mine = document.data
    rewrite_file(file, "from: N}", "from: S}  # theirs")
    document.save()
    assert b"  - {at: 2, kind: spell, from: S}  # theirs\n" in file.read_bytes()
    document.undo()
    assert document.data == mine


@pytest.mark.parametrize(
    ("edits", "outside", "merged"),
    [
        ([Insert(ATTACKS, 3, make_spell(7))], [3, 4, 5, 6], [3, 4, 5, 7, 6]),
        ([Insert(ATTACKS, 3, make_spell(6))], [3, 4, 5, 6], [3, 4, 5, 6]),
        ([Remove((*ATTACKS, 0))], [3, 4, 5, 6], [4, 5, 6]),
        ([Remove((*ATTACKS, 1))], [3, 5], [3, 5]),
        ([Set(make_row_path(2, "at"), 9)], [1, 2, 3, 5], [1, 2, 3, 9]),
        ([Move(ATTACKS, 0, 2)], [6, 4, 5], [4, 5, 6]),
        ([Set(make_row_path(0, "at"), 6)], [5, 4, 3], [5, 4, 6]),
    ],
)
def test_rows_changed_on_both_sides_merge(file, edits, outside, merged):
    document = open_edited_document(file, *edits)
    file.write_text(build_round_yaml(*outside))
    document.sync_with_disk()
    assert document.conflict is None and get_attack_times(document) == merged


def test_rows_with_ids_are_matched_by_id():
    base = CORPUS["rows-with-ids"]
    mine = splice_bytes(
        base, [Set(("generators", 0, "cost"), 12), Insert(("nodes", 1, "requires"), 1, "mine")]
    )
    theirs = splice_bytes(base, [Move(("generators",), 0, 1), Set(("generators", 1, "name"), "Farmer")])
    merged = merge_sources(Source(base), Source(mine), Source(theirs), keep_mine=True)
    assert not merged.conflicts
    assert merged.source.data == theirs.replace(b"cost: 10", b"cost: 12") + b"      - mine\n"


@pytest.mark.parametrize(("keep_mine", "at"), [(True, 2), (False, 1)])
def test_conflict_is_deferred_and_other_changes_merge(file, keep_mine, at):
    document = open_edited_document(file, Set(make_row_path(0, "at"), 2), Set(("lives",), 9))
    mine = document.data
    rewrite_file(file, "at: 3", "at: 1")
    rewrite_file(file, "One", "Uno")
    theirs = file.read_bytes()
    with pytest.raises(SaveError, match="changed outside"):
        document.save()
    assert (document.data, file.read_bytes()) == (mine, theirs)
    assert document.conflict.descriptions == [
        "'at' of the row (at: 3, kind: spell, from: N) of 'attacks': set to '2' here, but set to '1' outside."
    ]
    document.resolve_conflict(keep_mine)
    assert (get_attack_times(document)[0], document.values["lives"], document.values["name"]) == (
        at,
        "9",
        "Uno",
    )
    document.save()
    assert file.read_bytes() == document.data


@pytest.mark.parametrize(("keep_mine", "merged"), [(True, [3, 9, 5]), (False, [3, 5])])
def test_a_row_changed_here_and_deleted_outside_is_a_conflict(file, keep_mine, merged):
    document = open_edited_document(file, Set(make_row_path(1, "at"), 9))
    file.write_text(build_round_yaml(3, 5))
    document.sync_with_disk()
    assert "changed here, but deleted outside" in document.conflict.descriptions[0]
    document.resolve_conflict(keep_mine)
    assert get_attack_times(document) == merged


def test_externally_reformatted_number_is_not_a_conflict(file):
    document = open_edited_document(file, Set(make_row_path(0, "at"), 2))
    rewrite_file(file, "at: 3", "at: 3.0")
    document.sync_with_disk()
    assert document.conflict is None and get_attack_times(document) == [2, 4, 5]


def test_comments_added_on_both_sides_are_preserved(file):
    document = Document(file)
    document.replace_text("Type", document.text.replace("attacks:", "# Mine\nattacks:"))
    rewrite_file(file, "name: One", "name: Uno  # theirs")
    document.save()
    assert b"# Mine" in file.read_bytes() and b"Uno  # theirs" in file.read_bytes()


def test_text_that_does_not_parse_here_merges_by_lines(file):
    document = Document(file)
    document.replace_text("Type", document.text + "  - {at: 6, ki")
    rewrite_file(file, "One", "Uno")
    document.sync_with_disk()
    assert document.data == file.read_bytes() + b"  - {at: 6, ki"


def test_partial_external_write_preserves_unsaved_edits(file):
    whole = file.read_bytes()
    edits = [Set(make_row_path(0, "from"), "E"), Remove((*ATTACKS, 2))]
    for theirs in (whole, whole.replace(b"One", b"Uno")):
        for cut in range(len(theirs)):
            document = Document(file, whole)
            document.apply("Edit", edits)
            document.apply_external_data(theirs[:cut])
            assert document.values["attacks"][0]["from"] == "E", cut
            document.apply_external_data(theirs)
            assert (document.conflict, document.data) == (None, splice_bytes(theirs, edits)), cut


@pytest.mark.parametrize("damage", [lambda file: file.unlink(), lambda file: file.write_bytes(b"")])
def test_save_restores_deleted_or_emptied_file(file, damage):
    document = open_edited_document(file, Set(("lives",), 9))
    damage(file)
    document.sync_with_disk()
    assert document.is_missing != file.exists() and document.values["lives"] == "9"
    document.save()
    assert file.read_bytes() == document.data and not document.is_missing


def test_invalid_external_edit_is_overwritten_only_on_request(file):
    document = open_edited_document(file, Set(("lives",), 9))
    rewrite_file(file, "name: One", "name: [Their idea")
    document.sync_with_disk()
    assert document.conflict is None
    with pytest.raises(SaveError):
        document.save()
    assert b"Their idea" in file.read_bytes() and "cannot be read" in document.conflict.descriptions[0]
    document.resolve_conflict(keep_mine=True)
    document.save()
    assert b"lives: 9" in file.read_bytes()
