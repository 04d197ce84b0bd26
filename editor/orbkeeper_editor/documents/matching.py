"""Matches the items of a changed list to those of the old list."""

from bisect import bisect_left
from collections import defaultdict, deque
from collections.abc import Hashable, Iterator, Sequence
from typing import Any

from orbkeeper_editor.documents.edits import Origin

# The maximum index distance searched for a changed row's origin, which keeps the time linear.
_SEARCH_RADIUS = 12
# Rows that also moved are compared pairwise, up to this many pairs.
_MAX_PAIRS = 40_000


def get_row_id(item: Any) -> str | None:
    name = item.get("id") if isinstance(item, dict) else None
    return name if isinstance(name, str) else None


def to_hashable(value: Any) -> Hashable:
    if isinstance(value, dict):
        return frozenset((key, to_hashable(child)) for key, child in value.items())
    return tuple(map(to_hashable, value)) if isinstance(value, list) else value


def trace_origins(old: Sequence[Any], new: Sequence[Any]) -> list[Origin | None]:
    """Return the origin in `old` of each item of `new`: the item with its id, an equal item, or the most
    similar.
    """
    matches = match_equal(
        *([get_row_id(item) or (to_hashable(item),) for item in items] for items in (old, new))
    )
    for old_indexes, new_indexes in list(_find_unmatched_ranges(matches, len(old), len(new))):
        nearby_pairs = (
            (old_index, new_index)
            for rank, new_index in enumerate(new_indexes)
            for middle in {rank, rank + len(old_indexes) - len(new_indexes)}
            for old_index in old_indexes[max(middle - _SEARCH_RADIUS, 0) : max(middle + _SEARCH_RADIUS, 0)]
        )
        _match_similar(old, new, matches, nearby_pairs, min_similarity=0)
    old_indexes = sorted(set(range(len(old))) - set(matches.values()))
    new_indexes = [new_index for new_index in range(len(new)) if new_index not in matches]
    if len(old_indexes) * len(new_indexes) <= _MAX_PAIRS:
        _match_similar(
            old,
            new,
            matches,
            ((old_index, new_index) for old_index in old_indexes for new_index in new_indexes),
            min_similarity=0.6,
        )
    unmoved = select_ordered_matches(matches)
    return [
        Origin(matches[new_index], new_index not in unmoved) if new_index in matches else None
        for new_index in range(len(new))
    ]


def match_equal(old: Sequence[Hashable], new: Sequence[Hashable]) -> dict[int, int]:
    """Map indexes of `new` to those of equal items in `old`: the common prefix and suffix first, then the
    rest in order.
    """
    matches: dict[int, int] = {}
    shorter = min(len(old), len(new))
    head = 0
    tail = 0
    while head < shorter and old[head] == new[head]:
        matches[head] = head
        head += 1
    while head + tail < shorter and old[-1 - tail] == new[-1 - tail]:
        tail += 1
        matches[len(new) - tail] = len(old) - tail
    indexes_by_item: dict[Hashable, deque[int]] = defaultdict(deque)
    for old_index in range(head, len(old) - tail):
        indexes_by_item[old[old_index]].append(old_index)
    for new_index in range(head, len(new) - tail):
        if indexes_by_item[new[new_index]]:
            matches[new_index] = indexes_by_item[new[new_index]].popleft()
    return matches


def select_ordered_matches(matches: dict[int, int]) -> dict[int, int]:
    """Return the longest increasing subsequence of `matches`."""
    ends: list[int] = []
    before: dict[int, int | None] = {}
    for new_index in sorted(matches):
        length = bisect_left(ends, matches[new_index], key=matches.__getitem__)
        before[new_index] = ends[length - 1] if length else None
        ends[length : length + 1] = [new_index]
    run = []
    last = ends[-1] if ends else None
    while last is not None:
        run.append(last)
        last = before[last]
    return {new_index: matches[new_index] for new_index in reversed(run)}


def _find_unmatched_ranges(
    matches: dict[int, int], old_count: int, new_count: int
) -> Iterator[tuple[list[int], list[int]]]:
    """The unmatched items of both lists that lie between the same two matches."""
    matched_old = set(matches.values())
    last_new = last_old = -1
    for new_index, old_index in [*select_ordered_matches(matches).items(), (new_count, old_count)]:
        if new_index > last_new + 1 and old_index > last_old + 1:
            yield (
                [index for index in range(last_old + 1, old_index) if index not in matched_old],
                [index for index in range(last_new + 1, new_index) if index not in matches],
            )
        last_new, last_old = new_index, old_index


def _match_similar(
    old: Sequence[Any],
    new: Sequence[Any],
    matches: dict[int, int],
    pairs: Iterator[tuple[int, int]],
    min_similarity: float,
) -> None:
    matched_old = set(matches.values())
    ranked = sorted(
        (
            -_compute_similarity(old[old_index], new[new_index]),
            abs(old_index - new_index),
            old_index,
            new_index,
        )
        for old_index, new_index in pairs
    )
    for negated_similarity, _, old_index, new_index in ranked:
        if -negated_similarity > min_similarity and old_index not in matched_old and new_index not in matches:
            matches[new_index] = old_index
            matched_old.add(old_index)


def _compute_similarity(old: Any, new: Any) -> float:
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return 0.1 if type(old) is type(new) else 0
    similarity = sum(key in new and new[key] == value for key, value in old.items()) / len(
        old.keys() | new.keys()
    )
    # Rows with different ids do not match, unless only the id changed.
    if get_row_id(old) and get_row_id(new):
        return similarity if {**old, "id": None} == {**new, "id": None} and len(old) > 1 else 0
    return similarity + 0.01
