"""Three-way merges of a file that was changed both in the editor and externally."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

from orbkeeper.content.diagnostics import quote_for_message
from orbkeeper_editor.documents.edits import EditRejectedError
from orbkeeper_editor.documents.matching import get_row_id, match_equal, select_ordered_matches, to_hashable
from orbkeeper_editor.documents.row_identity import RowOrigin, count_changed_keys, is_same_value, pair_rows
from orbkeeper_editor.documents.source import Source
from orbkeeper_editor.documents.yaml_edit.splice import rewrite_source

_ABSENT: Any = object()
_COMMENT = re.compile(r"(?:^|\s)(#[^\r\n]*)")


@dataclass(frozen=True)
class Merged:
    source: Source
    # A description of each conflict, which was resolved in favor of the preferred side.
    conflicts: list[str]


def merge_sources(base: Source, mine: Source, theirs: Source, *, keep_mine: bool) -> Merged:
    if mine.data in (base.data, theirs.data):
        return Merged(theirs, [])
    if not all(isinstance(side.values, dict) for side in (base, mine, theirs)):
        return _merge_lines(base, mine, theirs, keep_mine=keep_mine)
    merger = _ValueMerger(keep_mine)
    values = merger.merge(base.values, mine.values, theirs.values, ())
    # The merged values are written into the external text, after adding the comments from the editor's
    # version.
    texts = [theirs]
    if _COMMENT.findall(mine.text) != _COMMENT.findall(base.text):
        line_merge = _merge_lines(base, mine, theirs, keep_mine=False).source
        texts = [line_merge, theirs] if isinstance(line_merge.values, dict) else texts
    for text in texts:
        try:
            result = rewrite_source(text, values)
        except EditRejectedError:
            continue
        added_comments = set(_COMMENT.findall(mine.text)) - set(_COMMENT.findall(base.text))
        # A hash inside quoted text is a value, and has been merged as one.
        lost = sorted(
            comment
            for comment in added_comments
            if comment not in result.text and not re.search("['\"]", comment)
        )
        if not lost:
            return Merged(result, merger.conflicts)
        comment_conflicts = [
            f"Your comment {quote_for_message(comment)} is on a line that changed outside."
            for comment in lost
        ]
        return Merged(
            _merge_keeping_comments(base, mine, theirs, values) if keep_mine else result,
            merger.conflicts + comment_conflicts,
        )
    return Merged(mine if keep_mine else theirs, ["The two versions of the file cannot be joined."])


def _merge_keeping_comments(base: Source, mine: Source, theirs: Source, values: Any) -> Source:
    line_merge = _merge_lines(base, mine, theirs, keep_mine=True).source
    try:
        return rewrite_source(line_merge if isinstance(line_merge.values, dict) else mine, values)
    except EditRejectedError:
        return mine


class _ValueMerger:
    def __init__(self, keep_mine: bool) -> None:
        self._keep_mine = keep_mine
        self.conflicts: list[str] = []

    def merge(self, base: Any, mine: Any, theirs: Any, location: tuple[str, ...]) -> Any:
        if mine in (base, theirs):
            return theirs
        if is_same_value(theirs, base):
            return mine
        if is_same_value(mine, base) or is_same_value(mine, theirs):
            return theirs
        if isinstance(mine, dict) and isinstance(theirs, dict):
            base_items = base if isinstance(base, dict) else {}
            merged = {
                key: self._merge_at(key, base_items, mine, theirs, (*location, f"'{key}'"))
                for key in {**theirs, **mine}
            }
            return {key: value for key, value in merged.items() if value is not _ABSENT}
        if isinstance(mine, list) and isinstance(theirs, list):
            return self._merge_lists(base if isinstance(base, list) else [], mine, theirs, location)
        self.conflicts.append(
            f"{_format_location(location)}: {_describe_change(mine)} here, but {_describe_change(theirs)} "
            "outside."
        )
        return mine if self._keep_mine else theirs

    def _merge_at(self, key: Hashable, base: Any, mine: Any, theirs: Any, location: tuple[str, ...]) -> Any:
        return self.merge(base.get(key, _ABSENT), mine.get(key, _ABSENT), theirs.get(key, _ABSENT), location)

    def _merge_lists(
        self, base: list[Any], mine: list[Any], theirs: list[Any], location: tuple[str, ...]
    ) -> Any:
        base_items: dict[Hashable, Any] = dict(enumerate(base))
        my_origins, their_origins = _pair_sides(base, mine, theirs)
        my_items = _key_by_identity(mine, my_origins)
        their_items = _key_by_identity(theirs, their_origins)
        my_uncertain_indexes, their_uncertain_indexes = (
            {origin.old_index for origin in origins.values() if not origin.is_certain}
            for origins in (my_origins, their_origins)
        )
        shared = [
            [key for key in side if key in base_items and key in my_items and key in their_items]
            for side in (base_items, my_items, their_items)
        ]
        follow_mine = shared[1] != shared[0]
        if follow_mine and shared[2] not in (shared[0], shared[1]):
            self.conflicts.append(
                f"{_format_location(location)}: put in one order here, but in another outside."
            )
            follow_mine = self._keep_mine
        merged = []
        for key in (
            _interleave_keys(my_items, their_items)
            if follow_mine
            else _interleave_keys(their_items, my_items)
        ):
            row = next(side[key] for side in (base_items, my_items, their_items) if key in side)
            row_location = (*location, _describe_row(row))
            is_uncertain = key in my_uncertain_indexes, key in their_uncertain_indexes
            if any(is_uncertain) and isinstance(row, dict):
                sides = my_items.get(key, _ABSENT), their_items.get(key, _ABSENT)
                value = self._merge_uncertain_row(row, sides, is_uncertain, row_location)
            else:
                value = self._merge_at(key, base_items, my_items, their_items, row_location)
            if value is not _ABSENT:
                merged.append(value)
        return merged

    def _merge_uncertain_row(
        self, base: Any, sides: tuple[Any, Any], is_uncertain: tuple[bool, bool], location: tuple[str, ...]
    ) -> Any:
        """A side may hold a different row, so the values of the two sides are never combined."""
        mine, theirs = sides
        is_mine_uncertain, is_theirs_uncertain = is_uncertain
        if mine == theirs or (mine == base and not is_mine_uncertain):
            return theirs
        if theirs == base and not is_theirs_uncertain:
            return mine
        their_change = "deleted" if theirs is _ABSENT else "changed or replaced"
        self.conflicts.append(
            f"{_format_location(location)}: {_describe_change(mine)} here, but {their_change} outside."
        )
        return mine if self._keep_mine else theirs


def _pair_sides(
    base: list[Any], mine: list[Any], theirs: list[Any]
) -> tuple[dict[int, RowOrigin], dict[int, RowOrigin]]:
    """Return the origins in `base` of the rows of `mine` and of `theirs`."""
    my_origins = pair_rows(base, mine)
    my_changes = {
        origin.old_index: mine[index]
        for index, origin in my_origins.items()
        if mine[index] != base[origin.old_index]
    }
    their_origins = {}
    for index, origin in pair_rows(base, theirs).items():
        old_row = base[origin.old_index]
        new_row = theirs[index]
        # An unrelated row counts as inserted, so that keeping an edit to the old row does not remove it.
        is_unrelated = (
            not origin.is_certain
            and isinstance(old_row, dict)
            and isinstance(new_row, dict)
            and 2 * count_changed_keys(old_row, new_row) > len(old_row | new_row)
            and new_row != my_changes.get(origin.old_index)
        )
        if not is_unrelated:
            their_origins[index] = origin
    return my_origins, their_origins


def _key_by_identity(side: list[Any], origins: dict[int, RowOrigin]) -> dict[Hashable, Any]:
    """Key old items by their former index, and new items by id or value, since both sides may add the same
    item.
    """
    seen: Counter[Hashable] = Counter()
    items: dict[Hashable, Any] = {}
    for index, item in enumerate(side):
        if index in origins:
            items[origins[index].old_index] = item
        else:
            name = get_row_id(item) or (to_hashable(item),)
            seen[name] += 1
            items[name, seen[name]] = item
    return items


def _interleave_keys(leader: dict[Hashable, Any], other: dict[Hashable, Any]) -> list[Hashable]:
    """Return the keys of `leader` in order, with each key that only `other` has after its predecessor in
    `other`.
    """
    following: dict[Hashable, list[Hashable]] = defaultdict(list)
    last = None
    for key in other:
        if key in leader:
            last = key
        else:
            following[last].append(key)
    return [*following[None], *(merged_key for key in leader for merged_key in (key, *following[key]))]


def _format_location(location: tuple[str, ...]) -> str:
    name = " of ".join(reversed(location))
    return name[:1].upper() + name[1:]


def _describe_row(row: Any) -> str:
    if not isinstance(row, dict):
        return f"the item {quote_for_message(row)}" if isinstance(row, str) else "an item"
    if name := get_row_id(row):
        return f"the row {quote_for_message(name)}"
    first = [f"{key}: {value[:20]}" for key, value in row.items() if isinstance(value, str)][:3]
    return f"the row ({', '.join(first)})"


def _describe_change(value: Any) -> str:
    if value is _ABSENT:
        return "deleted"
    return f"set to {quote_for_message(value)}" if isinstance(value, str) else "changed"


def _merge_lines(base: Source, mine: Source, theirs: Source, *, keep_mine: bool) -> Merged:
    """Merge by line, for text that does not parse. Line endings follow `theirs` where it has the line."""
    base_items, my_items, their_items = (side.text.splitlines(keepends=True) for side in (base, mine, theirs))
    my_indexes, their_indexes = (
        {
            old: new
            for new, old in select_ordered_matches(
                match_equal(_strip_line_endings(base_items), _strip_line_endings(side))
            ).items()
        }
        for side in (my_items, their_items)
    )
    common_lines = [(old, my_indexes[old], their_indexes[old]) for old in my_indexes if old in their_indexes]
    lines: list[str] = []
    conflicts = []
    last = (-1, -1, -1)
    for marks in [*common_lines, (len(base_items), len(my_items), len(their_items))]:
        old, ours, other = (
            side[start + 1 : end]
            for side, start, end in zip((base_items, my_items, their_items), last, marks, strict=True)
        )
        # Hunks of equal length are compared line by line, so that changes to adjacent lines merge.
        has_equal_lengths = len(old) == len(ours) == len(other)
        parts = (
            [[[line] for line in trio] for trio in zip(old, ours, other, strict=True)]
            if has_equal_lengths
            else [[old, ours, other]]
        )
        for old, ours, other in parts:
            if _strip_line_endings(ours) in (_strip_line_endings(old), _strip_line_endings(other)):
                lines += other
            elif _strip_line_endings(other) == _strip_line_endings(old):
                lines += ours
            else:
                conflicts.append(f"The text near line {len(lines) + 1} was changed both here and outside.")
                lines += ours if keep_mine else other
        lines += their_items[marks[2] : marks[2] + 1]
        last = marks
    ended = [line if line.splitlines() != [line] else line + "\n" for line in lines[:-1]]
    return Merged(Source(theirs.encode("".join(ended + lines[-1:]))), conflicts)


def _strip_line_endings(lines: list[str]) -> list[str]:
    return [line.rstrip("\r\n") for line in lines]
