"""An edit, a selection or a drag stays with its own row through changes by another program."""

import random
from pathlib import Path

import pytest
import yaml

from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper_editor.documents.document import Document
from orbkeeper_editor.documents.edits import Remove, Set
from orbkeeper_editor.documents.merging import merge_sources
from orbkeeper_editor.documents.source import Source
from orbkeeper_editor.plugins.defenders.model.session import RoundSession
from orbkeeper_editor.plugins.outpost.model.session import OutpostSession
from tests.editor.documents.support import ATTACKS, HEAD, build_round_yaml

UNRELATED_ROW = "{at: 9, kind: spell, from: S}"
SECOND_ROW = "{at: 4, kind: spell, from: N}"
OUTPOST = """\
format: 1
enemies:
  - {id: imp, name: Imp, health: 20, speed: 35, damage: 5}
nights:
  - {id: first, name: First, seconds: 60, waves: [{at: 1, enemy: imp, count: 5}]}
  - {id: second, name: Second, seconds: 70, waves: [{at: 2, enemy: imp, count: 6}]}
"""
NEW_NIGHT = "nights:\n  - {id: new, name: New, seconds: 80, waves: []}\n"


def make_source(key, rows):
    return Source(yaml.safe_dump({key: rows}, default_flow_style=None, sort_keys=False).encode())


def make_attack(serial):
    return {"at": str(serial), "kind": "spell", "from": str(serial * 7)}


def make_night(serial):
    return {"name": f"Night {serial}", "seconds": "60", "toughness": "1"}


def make_night_with_id(serial):
    return {"id": f"night-{serial}", "name": "Night", "seconds": "60"}


def make_night_with_optional_id(serial):
    return make_night_with_id(serial) if serial % 2 else make_night(serial)


@pytest.mark.parametrize(
    "make_row", [make_attack, make_night, make_night_with_id, make_night_with_optional_id]
)
def test_unsaved_edit_changes_its_own_row_or_is_a_conflict(make_row):
    conflict_count = 0
    for seed in range(120):
        generator = random.Random(seed)
        serials = list(range(generator.randint(1, 6)))
        edited_serial = generator.choice(serials)
        # A drag changes two values of an attack at once.
        edit = generator.choice([{"extra": "x"}, {"extra": "x", list(make_row(edited_serial))[-1]: "y"}])

        def build_rows(serials, edit, edited_serial=edited_serial):
            return [make_row(serial) | (edit if serial == edited_serial else {}) for serial in serials]

        their_serials = serials.copy()
        for new_serial in range(10, 10 + generator.randint(1, 4)):
            index = generator.randrange(len(their_serials) + 1)
            operation = generator.choice(["insert", "delete", "replace", "reorder"])
            if operation == "reorder":
                generator.shuffle(their_serials)
            else:
                their_serials[index : index + (operation != "insert")] = [new_serial] * (
                    operation != "delete"
                )
        sides = build_rows(serials, {}), build_rows(serials, edit), build_rows(their_serials, {})
        merged = merge_sources(*(make_source("rows", rows) for rows in sides), keep_mine=False)
        assert bool(merged.conflicts) == (edited_serial not in their_serials), seed
        assert merged.source.values["rows"] == build_rows(their_serials, edit), seed
        conflict_count += bool(merged.conflicts)
    assert 10 < conflict_count < 110


@pytest.mark.parametrize(("keep_mine", "expected_times"), [(True, "3 4 9 5"), (False, "3 9 5")])
def test_edited_row_replaced_outside_is_a_conflict_and_replacement_is_kept(file, keep_mine, expected_times):
    document = Document(file)
    document.apply("Edit", [Set((*ATTACKS, 1, "speed"), 70)])
    document.apply_external_data(file.read_text().replace(SECOND_ROW, UNRELATED_ROW).encode())
    assert "changed here, but deleted outside" in document.conflict.descriptions[0]
    document.resolve_conflict(keep_mine)
    rows = document.values["attacks"]
    assert [row["at"] for row in rows] == expected_times.split()
    assert [row["at"] for row in rows if "speed" in row] == (["4"] if keep_mine else [])


@pytest.mark.parametrize(
    ("base_times", "edits", "their_text"),
    [
        ((3, 4, 5), [Set((*ATTACKS, 0, "speed"), 70)], build_round_yaml(4, 5, 9)),
        ((3, 4, 5), [Set((*ATTACKS, 0, "speed"), 70)], build_round_yaml(1, 2, 4, 5)),
        ((3, 3, 5), [Set((*ATTACKS, 0, "speed"), 70)], build_round_yaml(3, 5)),
        ((3, 4, 5), [Remove((*ATTACKS, 0))], build_round_yaml(4, 5, 9)),
        (
            (3, 4),
            [Set((*ATTACKS, 0, "at"), 4), Set((*ATTACKS, 1, "at"), 5)],
            build_round_yaml(3, 4).replace("4, kind: spell, from: N", "4, kind: spell, from: S"),
        ),
    ],
    ids=["similar row elsewhere", "two candidates", "equal rows", "deleted here", "every row shifted here"],
)
def test_row_changed_on_both_sides_with_uncertain_identity_is_a_conflict(base_times, edits, their_text):
    document = Document(Path("01-one.yaml"), build_round_yaml(*base_times).encode())
    document.apply("Edit", edits)
    document.apply_external_data(their_text.encode())
    assert document.conflict


def test_same_large_edit_on_both_sides_is_no_conflict():
    base = build_round_yaml(3, 4, 5)
    mine = base.replace(SECOND_ROW, UNRELATED_ROW)
    theirs = mine.replace(HEAD, HEAD + "lives: 2\n") + f"  - {SECOND_ROW.replace('4', '12')}\n"
    merged = merge_sources(*(Source(text.encode()) for text in (base, mine, theirs)), keep_mine=True)
    assert (merged.conflicts, merged.source.text) == ([], theirs)


def test_coordinates_merge_by_index():
    merged = merge_sources(*(make_source("at", point) for point in ([0, 2], [2, 4], [0, 6])), keep_mine=True)
    assert (len(merged.conflicts), merged.source.values["at"]) == (1, ["2", "4"])


def test_selected_attack_replaced_outside_is_deselected(file):
    document = Document(file)
    session = RoundSession(document, document.validation.get_compiled(RoundFile))
    session.select([1, 2])
    document.apply_external_data(file.read_text().replace(SECOND_ROW, UNRELATED_ROW).encode())
    session.refresh()
    assert session.selection == {2}


@pytest.fixture
def outpost():
    return OutpostSession(Document(Path("outpost.yaml"), OUTPOST.encode()))


def test_table_selection_follows_its_row_through_outside_change_undo_and_redo(outpost):
    document = outpost.document
    outpost.select(("nights", 1, "waves", 0))
    document.apply_external_data(OUTPOST.replace("nights:\n", NEW_NIGHT).encode())
    for step, night_index in ((outpost.refresh, 2), (document.undo, 1), (document.redo, 2)):
        step()
        outpost.refresh()
        assert outpost.selection == ("nights", night_index, "waves", 0)


def test_night_replaced_outside_is_deselected_and_has_no_ghost(outpost):
    baseline = outpost.spec
    outpost.select(("nights", 1))
    outpost.document.apply_external_data(
        OUTPOST.replace("id: second, name: Second", "id: new, name: New").encode()
    )
    outpost.refresh()
    assert (outpost.selection, outpost.find_counterpart(("nights", 1), baseline)) == ((), None)


@pytest.mark.parametrize("is_cancelled", [False, True])
def test_drag_across_outside_change_is_one_step_after_it(outpost, is_cancelled):
    document = outpost.document
    their_text = OUTPOST.replace("nights:\n", NEW_NIGHT)
    outpost.set_number(("nights", 1, "seconds"), "75", merge_key="drag")
    document.apply_external_data(their_text.encode())
    outpost.refresh()
    if is_cancelled:
        document.cancel_step("drag")
    else:
        outpost.set_number(("nights", 2, "seconds"), "90", merge_key="drag")
        document.undo()
    assert document.text == their_text
    document.undo()
    assert (document.text, document.undo_label) == (OUTPOST, None)
