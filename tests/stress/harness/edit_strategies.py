"""Hypothesis strategies for edits, and a reference model of their effect."""

from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from hypothesis import strategies as st

from orbkeeper.content.diagnostics import KeyPath
from orbkeeper_editor.documents.edits import Edit, Insert, Move, Remove, Set

_AWKWARD = [
    "a: b",
    "# no",
    "x #y",
    "-",
    "- a",
    "[",
    "a, b",
    "it's",
    '"',
    " ",
    "",
    "a\nb",
    "a\n",
    "\n",
    "é",
    "Ł",
]
_AWKWARD += [
    "🔮",
    "*a",
    "&a",
    "|",
    "---",
    "a:",
    "\xa0",
    "\t",
    "\\",
    "?",
    "<<",
    "1,5",
    "0:42.5",
    "-90",
    "\u2028",
]
_SCALARS = st.one_of(
    st.sampled_from([*_AWKWARD, "N", "No", True, Decimal("1.50")]),
    st.integers(-99, 99),
    st.text("ab -:#,'\n", max_size=6),
)
_KEYS = st.sampled_from(["at", "from", "lives", "repeat", "intro", "extra", "was"])
_VALUES = st.one_of(
    _SCALARS,
    st.builds(lambda at: {"at": at, "kind": "spell", "from": "N"}, st.integers(0, 99)),
    st.recursive(
        _SCALARS,
        lambda inner: st.lists(inner, max_size=2) | st.dictionaries(_KEYS, inner, max_size=2),
        max_leaves=4,
    ),
)


def walk_key_paths(value: Any, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Any]]:
    yield path, value
    if isinstance(value, dict | list):
        for step, child in value.items() if isinstance(value, dict) else enumerate(value):
            yield from walk_key_paths(child, (*path, step))


@st.composite
def draw_edit(draw: st.DrawFn, values: Any) -> Edit:
    """An edit that fits the shape of `values`, whatever the game would make of it."""
    matches = list(walk_key_paths(values))
    lists = [(path, value) for path, value in matches if isinstance(value, list)]
    kind = draw(st.sampled_from(["set", "add", "remove", "insert", "drop", "move"]))
    if kind in ("insert", "drop", "move") and lists:
        path, items = draw(st.sampled_from(lists))
        if kind == "insert" or not items:
            return Insert(path, draw(st.integers(0, len(items))), draw(_VALUES))
        index = st.integers(0, len(items) - 1)
        return Remove((*path, draw(index))) if kind == "drop" else Move(path, draw(index), draw(index))
    if kind == "add" or len(matches) == 1:
        path = draw(st.sampled_from([path for path, value in matches if isinstance(value, dict)]))
        return Set((*path, draw(_KEYS)), draw(_VALUES))
    path = draw(st.sampled_from(matches[1:]))[0]
    return Remove(path) if kind == "remove" else Set(path, draw(_VALUES))


def apply_edit_to_model(values: Any, edit: Edit) -> None:
    """What an edit means, worked out in place and apart from the code under test."""
    is_list_edit = isinstance(edit, Insert | Move)
    for step in edit.path if is_list_edit else edit.path[:-1]:
        values = values[step]
    match edit:
        case Insert():
            values.insert(edit.index, _to_text_values(edit.value))
        case Move():
            values.insert(edit.new_index, values.pop(edit.index))
        case Remove():
            del values[edit.path[-1]]
        case Set():
            values[edit.path[-1]] = _to_text_values(edit.value)


def _to_text_values(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _to_text_values(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_to_text_values(each) for each in value]
    return "true" if value is True else str(value)
