from decimal import Decimal

import pytest

from orbkeeper_editor.documents.edits import EditRejectedError, Insert, Move, Remove, Set
from orbkeeper_editor.documents.source import Source
from orbkeeper_editor.documents.yaml_edit.splice import splice_bytes
from tests.editor.documents.support import ATTACKS, CORPUS, HEAD, build_round_yaml, make_spell

ROWS = ("rows",)
NEW = {"a": 9, "b": "x"}


def apply_splice(text, *edits):
    return splice_bytes(text.encode(), edits).decode()


@pytest.mark.parametrize(
    ("old", "value", "new"),
    [
        ("a", "No", "No"),
        ("a", "0:42.5", "0:42.5"),
        ("a", -90, "-90"),
        ("a", Decimal("1E+3"), "1000"),
        ("a", True, "true"),
        ("12.0", Decimal(12), "12.0"),
        ("yes", True, "yes"),
        ("a", "One: two", '"One: two"'),
        ("a", "Two\nlines", '"Two\\nlines"'),
        ("a", "", '""'),
        ("'a'", "it's", "'it''s'"),
        ('"a"', 5, '"5"'),
        ("[a]", "b, c", "b, c"),
        ("a", ["b, c", "d"], '["b, c", d]'),
        ("!!str a", "b", "!!str b"),
    ],
)
def test_a_value_is_written_as_typed_in_the_old_quotes(old, value, new):
    assert (
        apply_splice(f"key:  {old}  # note\n", Set(("key",), value)).replace(":  ", ": ")
        == f"key: {new}  # note\n"
    )


@pytest.mark.parametrize(
    ("old", "edits", "new"),
    [
        # New rows copy their neighbours.
        ("rows:\n- {a: 1}\n", [Insert(ROWS, 1, NEW)], "rows:\n- {a: 1}\n- {a: 9, b: x}\n"),
        ("rows:\n  - { b: 'y' }", [Insert(ROWS, 1, NEW)], "rows:\n  - { b: 'y' }\n  - { a: 9, b: 'x' }"),
        ("rows:\r\n -  a: 1\r\n", [Insert(ROWS, 0, NEW)], "rows:\r\n -  a: 9\r\n    b: x\r\n -  a: 1\r\n"),
        ("rows: [{a: 1}]\n", [Insert(ROWS, 1, NEW)], "rows: [{a: 1}, {a: 9, b: x}]\n"),
        ("rows: [\n  1  # one\n]\n", [Insert(ROWS, 1, 2)], "rows: [\n  1,  # one\n  2\n]\n"),
        ("rows:\n- 1\n\n- 2\n", [Insert(ROWS, 2, 3)], "rows:\n- 1\n\n- 2\n\n- 3\n"),
        # Empty and absent lists.
        ("rows: []  # to do\n", [Insert(ROWS, 0, NEW)], "rows:  # to do\n  - {a: 9, b: x}\n"),
        ("rows: []\n", [Insert(ROWS, 0, "a")], "rows: [a]\n"),
        ("k: 1\n", [Insert(ROWS, 0, NEW)], "k: 1\nrows:\n  - {a: 9, b: x}\n"),
        ("rows:\n  # Title\n  - 1  # one\nk: 1\n", [Remove((*ROWS, 0))], "rows: []\n  # Title\nk: 1\n"),
        # Trailing comments travel, and headings stay.
        ("rows:\n# A\n- 1  # one\n# B\n- 2\n", [Move(ROWS, 0, 1)], "rows:\n# A\n# B\n- 2\n- 1  # one\n"),
        ("rows:\n- 1\n# B\n- 2  # two\n- 3\n", [Remove((*ROWS, 1))], "rows:\n- 1\n# B\n- 3\n"),
        ("rows: [\n 1,  # one\n 2  # two\n]", [Move(ROWS, 1, 0)], "rows: [\n 2,  # two\n 1  # one\n]"),
        ("rows: [\n 1,  # one\n 2  # two\n]", [Remove((*ROWS, 1))], "rows: [\n 1  # one\n]"),
        ("rows:\n- 1\n# B\n- 2\n", [Remove((*ROWS, 1)), Insert(ROWS, 1, 3)], "rows:\n- 1\n# B\n- 3\n"),
        ("rows:\n- 1  # one\n- 2\n", [Set(ROWS, [0, 2, 1])], "rows:\n- 0\n- 2\n- 1  # one\n"),
        ("rows:\n- 1  # one\n", [Set(ROWS, [1, 2]), Move(ROWS, 1, 0)], "rows:\n- 2\n- 1  # one\n"),
        # Keys.
        ("rows:\n- a: 1\n  b: 2\n", [Remove((*ROWS, 0, "a"))], "rows:\n- b: 2\n"),
        ("k: 1\n", [Set(("g", "h"), 2), Remove(("absent",))], "k: 1\ng: {h: 2}\n"),
        ("k:   # none yet\n", [Set(("k",), 2)], "k: 2   # none yet\n"),
        ("g: {at:1,5, b: 2}\n", [Set(("g", "at"), 2)], "g: {at: 2, b: 2}\n"),
        ("g: {a: , b: 2}\n", [Remove(("g", "b"))], "g: {a: }\n"),
        ("g:\n\t- k: []\n", [Insert(("g", 0, "k"), 0, {"a": 1})], "g:\n\t- k:\n\t    - {a: 1}\n"),
        # Block scalars.
        ("k: |  # note\n  a\nj: 1\n", [Set(("k",), "b\nc")], "k: |-  # note\n  b\n  c\nj: 1\n"),
        ("k: >\n  aa bb\n  cc\n", [Set(("k",), "dd ee ff\n")], "k: >\n  dd ee\n  ff\n"),
        ("k: |\n  a", [Set(("j",), 1)], "k: a\nj: 1"),
        # Aliases.
        ("a: &n 1\nb: *n\nc: *n\n", [Set(("b",), 2)], "a: &n 1\nb: 2\nc: *n\n"),
        ("a: &n 1\nb: *n\nc: *n\n", [Set(("a",), 2)], "a: 2\nb: &n 1\nc: *n\n"),
        ("a: &n 1\nb: *n\n", [Remove(("a",))], "b: &n 1\n"),
        ("a: &g {x: 1, y: 2}\nb: *g\n", [Set(("b", "x"), 3)], "a: &g {x: 1, y: 2}\nb: {<<: *g, x: 3}\n"),
        ("a: &g {x: 1}\nb: {<<: *g}\n", [Set(("b", "x"), 3)], "a: &g {x: 1}\nb: {<<: *g, x: 3}\n"),
        ("a: &g {x: 1, y: 2}\nb: {<<: *g}\n", [Remove(("b", "x"))], "a: &g {x: 1, y: 2}\nb: {y: 2}\n"),
        ("a: &g {x: 1}\nb: {<<: *g, x: 2}\n", [Set(("a", "x"), 3)], "a: &g {x: 3}\nb: {<<: *g, x: 2}\n"),
        ("rows: [&n a, b, *n]\n", [Move(ROWS, 0, 2)], "rows: [b, &n a, a]\n"),
    ],
)
def test_edit_produces_expected_text(old, edits, new):
    assert apply_splice(old, *edits) == new


def test_new_keys_follow_model_field_order():
    edits = [Set(("lives",), 4), Set((*ATTACKS, 0, "look"), "fire"), Set((*ATTACKS, 0, "speed"), 50)]
    expected = (
        build_round_yaml(3).replace("shields", "lives: 4\nshields").replace("N}", "N, speed: 50, look: fire}")
    )
    assert apply_splice(build_round_yaml(3), *edits) == expected


def test_edits_apply_sequentially():
    edits = [
        Insert(ATTACKS, 0, make_spell(1)),
        Set((*ATTACKS, 0, "at"), 2),
        Move(ATTACKS, 0, 2),
        Remove((*ATTACKS, 0)),
    ]
    assert apply_splice(build_round_yaml(3, 4), *edits) == build_round_yaml(4, 2)


def test_a_long_batch_changes_every_row():
    edits = [Set((*ATTACKS, row, "at"), row + 1) for row in range(2000)]
    edits += [Remove((*ATTACKS, row)) for row in reversed(range(0, 2000, 2))]
    assert apply_splice(build_round_yaml(*range(2000)), *edits) == build_round_yaml(*range(2, 2001, 2))


def test_a_letter_that_the_encoding_lacks_is_escaped():
    result = splice_bytes(CORPUS["windows-1252"], [Set(("name",), "Łé")])
    assert result == CORPUS["windows-1252"].replace(b"Caf\xe9", b'"\\u0141\xe9"')


def test_rows_keep_their_line_ends_in_a_mixed_file():
    assert apply_splice("rows:\n- 1\r\n- 2\n- 3\r\n", Remove((*ROWS, 1))) == "rows:\n- 1\r\n- 3\r\n"
    assert apply_splice("rows:\n- 1\r\n- 2\n", Insert(ROWS, 1, 5)) == "rows:\n- 1\r\n- 5\r\n- 2\n"


@pytest.mark.parametrize(
    ("text", "edit", "words"),
    [
        (build_round_yaml(3), Remove((*ATTACKS, 1)), "'attacks' has no item 1"),
        (build_round_yaml(3), Insert(("name",), 0, 1), "'name' is not a list"),
        (build_round_yaml(3), Set(("name", "x"), 1), "'name' is not a group"),
        (build_round_yaml(3), Move(ATTACKS, 0, -1), "no item -1"),
        (HEAD + "attacks: [\n", Set(("name",), "x"), "Mend line"),
        # Written down, this key would merge its value into the group.
        (build_round_yaml(3), Set(("shields", "<<"), {"x": 1}), "cannot be written"),
    ],
)
def test_impossible_edit_reports_reason(text, edit, words):
    with pytest.raises(EditRejectedError, match=words):
        apply_splice(text, edit)


def test_an_anchored_row_can_change_while_its_uses_do_not():
    before = Source(CORPUS["anchors"]).values["attacks"]
    after = Source(splice_bytes(CORPUS["anchors"], [Set((*ATTACKS, 0, "repeat", "count"), 5)])).values[
        "attacks"
    ]
    assert after[0]["repeat"]["count"] == "5"
    assert after[1:] == before[1:]
