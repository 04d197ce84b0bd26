"""Finds the list items that a sheet's rows were exported from, after the YAML's lists have been edited.

The evidence for an item is the name in its rows' labels, their `item` cells and their `exported` numbers.
Sheets from 0.1 have no `item` column.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import NamedTuple

from orbkeeper.content.schema import ContentModel
from orbkeeper_editor.balance.importer.cell_numbers import CellNumbers
from orbkeeper_editor.balance.importer.matching import (
    Match,
    Matcher,
    MissingItem,
    UnknownInputError,
    normalize_text,
    split_path,
)
from orbkeeper_editor.balance.importer.numerals import InvalidNumberError
from orbkeeper_editor.balance.importer.rows import Row
from orbkeeper_editor.balance.item_column import parse_item_cell
from orbkeeper_editor.documents.edits import get_at_path
from orbkeeper_editor.documents.item_identity import (
    COPIES_KEY,
    NAME_KEY,
    ItemDescription,
    Pairing,
    describe_items,
    get_ids,
    has_optional_ids,
    normalize_value,
    pair_items,
)


@dataclass
class _TrackedRow:
    row: Row
    match: Match | UnknownInputError
    # The path as the sheet has it.
    segments: tuple[str, ...]
    # The same path, in which each relocated item is replaced by its current index.
    new_segments: list[str] = field(default_factory=list)
    has_moved: bool = False
    is_certain: bool = True
    is_missing: bool = False


class _Evidence(NamedTuple):
    description: ItemDescription
    # False if no row has an export's label or `item` cell, so that the path may have been typed by hand.
    is_exported: bool


def relocate_rows(
    rows: Sequence[tuple[Row, Match | UnknownInputError]], matcher: Matcher, numbers: CellNumbers
) -> Iterator[tuple[Row, Match | UnknownInputError | MissingItem]]:
    """`rows` are matched by path alone. Yield each one with the input that it was exported from."""
    tracked_rows = []
    rows_by_file: dict[str, list[_TrackedRow]] = defaultdict(list)
    for row, match in rows:
        segments = split_path(row.path)
        tracked_rows.append(tracked := _TrackedRow(row, match, segments, list(segments)))
        if not row.is_remark and (filename := matcher.find_file(row.file)):
            rows_by_file[filename].append(tracked)
    for filename, file_rows in rows_by_file.items():
        _relocate_in_group(matcher.specs[filename], file_rows, 0, numbers)
    for tracked in tracked_rows:
        row = tracked.row
        if tracked.is_missing:
            yield row, MissingItem()
            continue
        result = (
            matcher.find(row.file, ".".join(tracked.new_segments)) if tracked.has_moved else tracked.match
        )
        if isinstance(result, Match):
            result = Match(result.input, result.is_renamed or tracked.has_moved, tracked.is_certain)
            result = matcher.verify_level(result, row.file, row.get_cell("label").text)
        yield row, result


def _group_by_segment(rows: Sequence[_TrackedRow], depth: int) -> dict[str, list[_TrackedRow]]:
    """Group the rows whose paths continue past `depth` by their segment at `depth`."""
    groups: dict[str, list[_TrackedRow]] = defaultdict(list)
    for tracked in rows:
        if len(tracked.segments) > depth + 1:
            groups[tracked.segments[depth]].append(tracked)
    return groups


def _relocate_in_group(
    group: ContentModel, rows: Sequence[_TrackedRow], depth: int, numbers: CellNumbers
) -> None:
    for key, child_rows in _group_by_segment(rows, depth).items():
        child = get_at_path(group, (key,)) if key in group.get_key_names() else None
        if isinstance(child, ContentModel):
            _relocate_in_group(child, child_rows, depth + 1, numbers)
        elif isinstance(child, tuple) and (not child or has_optional_ids(child)):
            _relocate_in_list(child, child_rows, depth + 1, numbers)


def _relocate_in_list(
    items: Sequence[ContentModel], rows: Sequence[_TrackedRow], depth: int, numbers: CellNumbers
) -> None:
    rows_by_segment = _group_by_segment(rows, depth)
    evidence = {
        segment: _collect_evidence(segment, item_rows, depth, numbers)
        for segment, item_rows in rows_by_segment.items()
    }
    current_items = [_normalize_name(item) for item in describe_items(items)]
    pairings = pair_items([item_evidence.description for item_evidence in evidence.values()], current_items)
    paired_indexes = {pairing.new_index for pairing in pairings.values()}
    for position, (segment, item_rows) in enumerate(rows_by_segment.items()):
        description, is_exported = evidence[segment]
        pairing = pairings.get(position)
        if pairing and segment not in get_ids(items[pairing.new_index]):
            is_trusted = _is_complete(description, current_items[pairing.new_index]) or (
                not is_exported and pairing.new_index == description.index
            )
            pairing = Pairing(pairing.new_index, pairing.is_certain and is_trusted)
        elif not pairing and not is_exported:
            # A path that was typed by hand means what it means to `set`.
            if description.index is None or description.index >= len(items):
                continue
            if not description.values or description.index not in paired_indexes:
                pairing = Pairing(description.index, is_certain=not description.values)
        if not pairing:
            for tracked in item_rows:
                tracked.is_missing = True
            continue
        item = items[pairing.new_index]
        for tracked in item_rows:
            tracked.new_segments[depth] = str(pairing.new_index)
            tracked.has_moved |= segment not in (str(pairing.new_index), *get_ids(item))
            tracked.is_certain &= pairing.is_certain
        _relocate_in_group(item, item_rows, depth + 1, numbers)


def _normalize_name(item: ItemDescription) -> ItemDescription:
    if NAME_KEY not in item.values:
        return item
    return replace(item, values={**item.values, NAME_KEY: normalize_text(str(item.values[NAME_KEY]))})


def _is_complete(description: ItemDescription, item: ItemDescription) -> bool:
    """Return whether `description` has the unique name of `item`, or else all of its numbers."""
    # A sheet from 0.1 does not say that the name was unique, so there the index must agree as well.
    was_unique = COPIES_KEY in description.values or description.index == item.index
    if NAME_KEY in description.values and item.values[COPIES_KEY] == 1 and was_unique:
        return True
    keys = item.own_keys if item.values[COPIES_KEY] == 1 else item.values
    numeric_keys = {key for key in keys if isinstance(item.values[key], Decimal)}
    return all(key in description.values for key in numeric_keys - {COPIES_KEY})


def _collect_evidence(
    segment: str, rows: Sequence[_TrackedRow], depth: int, numbers: CellNumbers
) -> _Evidence:
    """Describe the item that is `segment` at `depth` in the paths of `rows`."""
    index = int(segment) if segment.isascii() and segment.isdigit() and len(segment) < 10 else None
    described: dict[str, set[Hashable]] = defaultdict(set)
    exported: dict[str, set[Hashable]] = defaultdict(set)
    edited: dict[str, Hashable] = {}
    is_exported = False
    for tracked in rows:
        row = tracked.row
        key = ".".join(tracked.segments[depth + 1 :])
        label = normalize_text(row.get_cell("label").text)
        name, separator, label_suffix = label.rpartition(": ")
        has_export_label = bool(separator) and f" {label_suffix}".endswith(
            " " + key.replace(".", " ").replace("_", " ")
        )
        if has_export_label and len(label_suffix.split()) == len(key.replace("_", ".").split(".")):
            described[NAME_KEY].add(name)
        groups = parse_item_cell(row.get_cell("item").text)
        group_index = sum(earlier_segment.isdigit() for earlier_segment in tracked.segments[:depth])
        if index is not None and group_index < len(groups):
            for item_key, value in groups[group_index].items():
                described[item_key].add(value)
        is_exported |= has_export_label or bool(groups)
        new_value = _read_number(tracked, "value", numbers)
        if new_value is not None:
            edited[key] = new_value
        old_value = _read_number(tracked, "exported", numbers)
        if old_value is None and has_export_label and not groups:
            old_value = new_value
        if old_value is not None:
            exported[key].add(old_value)
    # Rows that disagree, as from two exports, give a value that no item has.
    values = {
        key: next(iter(readings)) if len(readings) == 1 else frozenset(readings)
        for key, readings in (described | exported).items()
    }
    edited = {key: value for key, value in edited.items() if values.get(key, value) != value}
    ids = (segment,) if index is None else ()
    return _Evidence(ItemDescription(index, ids, values, edited), is_exported)


def _read_number(tracked: _TrackedRow, column: str, numbers: CellNumbers) -> Hashable:
    """Return None for a cell that is not a number. Planning reports it."""
    unit = ""
    known = None
    if isinstance(tracked.match, Match):
        unit = tracked.match.input.unit
        known = tracked.match.input.value
    with suppress(InvalidNumberError):
        return normalize_value(numbers.read(tracked.row.get_cell(column), unit, known))
    return None
