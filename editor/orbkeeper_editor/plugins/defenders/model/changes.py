"""Converts a change to a round's rows into minimal file edits."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any

from orbkeeper.content.diagnostics import KeyPath
from orbkeeper.modes.defenders.schema import Row
from orbkeeper_editor.documents.edits import Edit, Insert, Remove, Set
from orbkeeper_editor.plugins.defenders.model.grid import format_bearing

ATTACKS = ("attacks",)


@dataclass(frozen=True)
class Change:
    """Replaced and added rows become the selection."""

    label: str
    replaced: Mapping[int, Row] = field(default_factory=dict)
    added: Sequence[Row] = ()
    removed: frozenset[int] = frozenset()


def serialize_row(row: Row) -> dict[str, Any]:
    """Return a row's values for a file, without defaults."""
    values = row.model_dump(by_alias=True, exclude_defaults=True)
    if not values.get("sweep"):
        values.pop("sweep", None)
    return {**values, "from": format_bearing(row.bearing)}


def build_edits(change: Change, rows: Sequence[Row]) -> tuple[list[Edit], frozenset[int]]:
    """Return the edits for `change`, and the selection after them."""
    edits: list[Edit] = []
    for index, row in change.replaced.items():
        edits += _diff_values((*ATTACKS, index), serialize_row(rows[index]), serialize_row(row))
    edits += [Remove((*ATTACKS, index)) for index in sorted(change.removed, reverse=True)]
    retained = [index for index in range(len(rows)) if index not in change.removed]
    # A new row is inserted after the last row that lands no later, so a file in time order stays sorted.
    earliest_from = list(accumulate((rows[index].at for index in reversed(retained)), min))[::-1]
    added = sorted(change.added, key=lambda row: row.at)
    slots = [bisect_right(earliest_from, row.at) for row in added]
    selection = set()
    for before, (slot, row) in enumerate(zip(slots, added, strict=True)):
        edits.append(Insert(ATTACKS, slot + before, serialize_row(row)))
        selection.add(slot + before)
    selection.update(
        n + bisect_right(slots, n) for n, index in enumerate(retained) if index in change.replaced
    )
    return edits, frozenset(selection)


def _diff_values(path: KeyPath, old: dict[str, Any], new: dict[str, Any]) -> Iterator[Edit]:
    for key, value in new.items():
        if isinstance(value, dict) and key in old:
            yield from _diff_values((*path, key), old[key], value)
        elif old.get(key) != value:
            yield Set((*path, key), value)
    yield from (Remove((*path, key)) for key in old if key not in new)
