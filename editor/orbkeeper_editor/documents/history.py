"""A document's undo and redo history, stored as patches to keep it small for large files."""

import itertools
import zlib
from collections.abc import Hashable
from dataclasses import dataclass, replace
from typing import Any

_sequence_numbers = itertools.count(1)


def next_sequence_number() -> int:
    """Return a number that orders steps across all documents and files. 0 means no step."""
    return next(_sequence_numbers)


@dataclass(frozen=True)
class Patch:
    """Converts one version of a file to another by replacing the bytes between their common prefix and
    suffix.
    """

    head: int
    tail: int
    compressed: bytes

    @classmethod
    def from_versions(cls, old: bytes, new: bytes) -> Patch:
        head = _get_common_prefix_length(old, new)
        tail = _get_common_prefix_length(old[head:][::-1], new[head:][::-1])
        return cls(head, tail, zlib.compress(new[head : len(new) - tail], 1))

    def apply(self, old: bytes) -> bytes:
        return old[: self.head] + zlib.decompress(self.compressed) + old[len(old) - self.tail :]


def _get_common_prefix_length(first: bytes, second: bytes) -> int:
    low, high = 0, min(len(first), len(second))
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if first[low:middle] == second[low:middle] else (low, middle - 1)
    return low


@dataclass(frozen=True)
class Step:
    label: str
    # Converts the current bytes to the bytes after undoing or redoing the step.
    patch: Patch
    # None if unknown, as after an external change.
    selection_before: Any
    selection_after: Any
    sequence: int
    merge_key: Hashable | None = None


class History:
    def __init__(self) -> None:
        self.done: list[Step] = []
        self.undone: list[Step] = []
        self._merge_key: Hashable | None = None

    def record(
        self,
        label: str,
        old: bytes,
        new: bytes,
        selections: tuple[Any, Any],
        merge_key: Hashable | None = None,
    ) -> None:
        before, after = selections
        if merge_key is not None and merge_key == self._merge_key:
            first = self.done.pop()
            old = first.patch.apply(old)
            before = first.selection_before
        self.undone.clear()
        # A drag that ends where it began leaves no step.
        self._merge_key = merge_key if old != new else None
        if old != new:
            self.done.append(
                Step(label, Patch.from_versions(new, old), before, after, next_sequence_number(), merge_key)
            )

    def is_merging(self, merge_key: Hashable) -> bool:
        """Whether the last step was made with this key, and can still grow."""
        return merge_key == self._merge_key

    def undo(self, data: bytes) -> bytes:
        return self._transfer_step(self.done, self.undone, data)

    def redo(self, data: bytes) -> bytes:
        return self._transfer_step(self.undone, self.done, data)

    def _transfer_step(self, source: list[Step], target: list[Step], data: bytes) -> bytes:
        step = source.pop()
        result = step.patch.apply(data)
        target.append(
            replace(
                step, patch=Patch.from_versions(result, data), sequence=next_sequence_number(), merge_key=None
            )
        )
        self._merge_key = None
        return result
