"""Decides which rows of a list are the same row in two versions of a file's unvalidated values.

`matching.trace_origins` gives a best guess, which is enough to keep a comment with its row. Applying an edit
to a row requires knowing whether the pairing is certain.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from orbkeeper.content.diagnostics import KeyPath
from orbkeeper.content.scalars import parse_number, parse_seconds
from orbkeeper_editor.documents.item_identity import NAME_KEY, ItemDescription, describe_values, pair_items
from orbkeeper_editor.documents.matching import get_row_id, select_ordered_matches, to_hashable, trace_origins

# A row with no id or name that stays in position with one value changed needs this many unchanged values.
MIN_UNCHANGED_VALUE_COUNT = 2


class RowOrigin(NamedTuple):
    old_index: int
    is_certain: bool


def pair_rows(old_rows: Sequence[Any], new_rows: Sequence[Any]) -> dict[int, RowOrigin]:
    """Map indexes in `new_rows` to `old_rows`. An inserted row is left out."""
    rows = [*old_rows, *new_rows]
    # In a list of numbers, such as a position, the index is the meaning.
    if old_rows == new_rows or (len(old_rows) == len(new_rows) and all(map(_is_number, rows))):
        return {index: RowOrigin(index, is_certain=True) for index in range(len(old_rows))}
    guesses = {
        index: origin.index for index, origin in enumerate(trace_origins(old_rows, new_rows)) if origin
    }
    if not all(isinstance(row, dict) for row in rows):
        return {
            new_index: RowOrigin(old_index, old_rows[old_index] == new_rows[new_index])
            for new_index, old_index in guesses.items()
        }
    if any("id" in row or NAME_KEY in row for row in rows):
        return _pair_named_rows(old_rows, new_rows, guesses)
    certain_indexes = _find_certain_indexes(old_rows, new_rows, guesses)
    return {index: RowOrigin(old_index, index in certain_indexes) for index, old_index in guesses.items()}


def map_indexes(
    old_rows: Sequence[Any], new_rows: Sequence[Any], *, accepts_likely: bool = False
) -> dict[int, int]:
    """Map indexes in `old_rows` to `new_rows`. `accepts_likely` adds pairs that differ in one value."""
    return {
        old_index: new_index
        for new_index, (old_index, is_certain) in pair_rows(old_rows, new_rows).items()
        if is_certain or (accepts_likely and _is_small_edit(old_rows[old_index], new_rows[new_index]))
    }


def translate_path(path: KeyPath, old_values: Any, new_values: Any) -> KeyPath | None:
    """Return where `path` in `old_values` is in `new_values`, or None if a row on it is not found."""
    new_path: KeyPath = ()
    for depth, key in enumerate(path):
        if old_values is new_values:
            return (*new_path, *path[depth:])
        if isinstance(key, int) and isinstance(old_values, list):
            new_indexes = map_indexes(old_values, new_values if isinstance(new_values, list) else [])
            if key not in new_indexes:
                return None
            old_values = old_values[key]
            key = new_indexes[key]
            new_values = new_values[key]
        else:
            old_values = old_values.get(key) if isinstance(old_values, dict) else None
            new_values = new_values.get(key) if isinstance(new_values, dict) else None
        new_path = (*new_path, key)
    return new_path


def is_same_value(first: Any, second: Any) -> bool:
    """Return whether the values are equal, or are two spellings of one number."""
    if isinstance(first, str) and isinstance(second, str) and first != second:
        try:
            return parse_seconds(first) == parse_seconds(second)
        except ValueError:
            return False
    return bool(first == second)


def count_changed_keys(old_row: dict[str, Any], new_row: dict[str, Any]) -> int:
    return sum(not is_same_value(old_row.get(key), new_row.get(key)) for key in old_row | new_row)


def _is_number(value: Any) -> bool:
    if not isinstance(value, str):
        return False
    try:
        parse_number(value)
    except ValueError:
        return False
    return True


def _get_ids(row: dict[str, Any]) -> tuple[str, ...]:
    former_ids = row["was"] if isinstance(row.get("was"), list) else []
    return tuple(value for value in (get_row_id(row), *former_ids) if isinstance(value, str))


def _pair_named_rows(
    old_rows: Sequence[Any], new_rows: Sequence[Any], guesses: dict[int, int]
) -> dict[int, RowOrigin]:
    has_all_ids = all(map(get_row_id, (*old_rows, *new_rows)))

    def describe_rows(rows: Sequence[Any]) -> list[ItemDescription]:
        if has_all_ids:
            return [ItemDescription(index, _get_ids(row), {}) for index, row in enumerate(rows)]
        return describe_values([(_get_ids(row), row) for row in rows])

    pairings = pair_items(describe_rows(old_rows), describe_rows(new_rows))
    origins = {
        new_index: RowOrigin(old_index, is_certain) for old_index, (new_index, is_certain) in pairings.items()
    }
    for new_index, old_index in guesses.items():
        if new_index not in origins and old_index not in pairings:
            origins[new_index] = RowOrigin(old_index, is_certain=False)
    return origins


def _find_certain_indexes(
    old_rows: Sequence[Any], new_rows: Sequence[Any], guesses: dict[int, int]
) -> set[int]:
    """Return the keys of `guesses` whose rows are unchanged, or have one value changed in position."""
    old_keys = [to_hashable(row) for row in old_rows]
    new_keys = [to_hashable(row) for row in new_rows]
    old_counts = Counter(old_keys)
    new_counts = Counter(new_keys)
    unchanged = {new: old for new, old in guesses.items() if new_keys[new] == old_keys[old]}
    # Adding a step to every `at` of evenly spaced rows also reads as one deletion and one insertion.
    if (
        len(old_rows) == len(new_rows)
        and old_counts != new_counts
        and all(map(_is_small_edit, old_rows, new_rows, strict=True))
    ):
        return {new for new, old in guesses.items() if new == old}
    # If one of several equal rows was deleted or changed, it is unknown which.
    certain_indexes = {new for new in unchanged if new_counts[new_keys[new]] >= old_counts[new_keys[new]]}
    anchors = [(-1, -1), *select_ordered_matches(unchanged).items(), (len(new_rows), len(old_rows))]
    for (new_start, old_start), (new_end, old_end) in pairwise(anchors):
        if new_end - new_start != old_end - old_start:
            continue
        pairs = list(zip(range(new_start + 1, new_end), range(old_start + 1, old_end), strict=True))
        if all(
            guesses.get(new) == old and _is_small_edit(old_rows[old], new_rows[new]) for new, old in pairs
        ):
            certain_indexes.update(new for new, _ in pairs)
    return certain_indexes


def _is_small_edit(old_row: dict[str, Any], new_row: dict[str, Any]) -> bool:
    if old_row == new_row:
        return True
    changed_count = count_changed_keys(old_row, new_row)
    return changed_count <= 1 and len(old_row | new_row) - changed_count >= MIN_UNCHANGED_VALUE_COUNT
