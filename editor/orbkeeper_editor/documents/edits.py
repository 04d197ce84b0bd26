"""The four edit operations, and their application to a file's raw values."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from orbkeeper.content.diagnostics import KeyPath
from orbkeeper.content.scalars import parse_boolean, parse_number

# A raw string, an int, a Decimal, a bool, or a dict or list of those.
Value = Any


@dataclass(frozen=True)
class Set:
    """Sets a key or a list item. A missing key is created, with its parent mappings."""

    path: KeyPath
    value: Value


@dataclass(frozen=True)
class Insert:
    """Adds an item to the list at `path`, which is created if it is absent."""

    path: KeyPath
    index: int
    value: Value


@dataclass(frozen=True)
class Remove:
    """Deletes a key or a list item. Removing an absent key has no effect."""

    path: KeyPath


@dataclass(frozen=True)
class Move:
    """Moves an item of the list at `path` from `index` to `new_index`."""

    path: KeyPath
    index: int
    new_index: int


Edit = Set | Insert | Remove | Move


class EditRejectedError(Exception):
    """An edit was rejected. The message gives the reason for the user."""


@dataclass(frozen=True, slots=True)
class Origin:
    """An item's index in its list before the edits."""

    index: int
    moved: bool = False


class TracedList(list[Any]):
    """A list that records each item's origin, so that its comment and style can follow it."""

    origins: list[Origin | None]
    # True if the origins index a list that an earlier edit in the batch inserted, not the file's own.
    is_inserted: bool


class _InsertedList(list[Any]):
    """A list that is part of an edit's value."""


def format_key_path(path: KeyPath) -> str:
    return ".".join(map(str, path))


def get_at_path(root: Any, path: KeyPath) -> Any:
    """Return the value at `path` in a model or in raw values, or None if there is none."""
    for step in path:
        if isinstance(step, int):
            root = root[step] if isinstance(root, list | tuple) and step < len(root) else None
        else:
            root = root.get(step) if isinstance(root, dict) else getattr(root, step, None)
    return root


def to_raw_value(value: Value) -> Any:
    """Return `value` as parsing it from a file would: dicts, lists and strings."""
    if isinstance(value, dict):
        return {str(key): to_raw_value(child) for key, child in value.items()}
    if isinstance(value, list | tuple):
        return _InsertedList(map(to_raw_value, value))
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, Decimal) and value.is_finite() and abs(value.adjusted()) < 30:
        return format(value if value else abs(value), "f")
    return None if value is None else str(value)


def apply_edits(values: Any, edits: Iterable[Edit]) -> Any:
    """Return the values after `edits`.

    `values` is not mutated, and shares unchanged parts with the result.
    """
    draft = _Draft(values)
    for edit in edits:
        draft.apply(edit)
    return draft.root_holder[0]


class _Draft:
    def __init__(self, values: Any) -> None:
        self.root_holder = [values]
        # Each container is copied once per batch, which keeps the time linear.
        self._copies: dict[int, Any] = {}

    def apply(self, edit: Edit) -> None:
        path = edit.path
        if isinstance(edit, Insert | Move):
            items = self._get_mutable(path, [])
            if isinstance(edit, Insert):
                _validate_key(items, edit.index, path, extra_count=1)
                items.insert(edit.index, to_raw_value(edit.value))
                items.origins.insert(edit.index, None)
            else:
                _validate_key(items, edit.index, path)
                _validate_key(items, edit.new_index, path)
                if edit.index != edit.new_index:
                    origin = items.origins.pop(edit.index)
                    items.origins.insert(edit.new_index, origin and Origin(origin.index, moved=True))
                    items.insert(edit.new_index, items.pop(edit.index))
        elif not path:
            if isinstance(edit, Remove):
                raise EditRejectedError("The whole file cannot be removed.")
            self.root_holder[0] = to_raw_value(edit.value)
        elif isinstance(edit, Set):
            parent = self._get_mutable(path[:-1], {})
            _validate_key(parent, path[-1], path[:-1])
            if not _parses_as(_get_child(parent, path[-1]), edit.value):
                parent[path[-1]] = to_raw_value(edit.value)
        elif not self._is_absent(path):
            parent = self._get_mutable(path[:-1], {})
            _validate_key(parent, path[-1], path[:-1])
            del parent[path[-1]]
            if isinstance(parent, TracedList):
                del parent.origins[int(path[-1])]

    def _is_absent(self, path: KeyPath) -> bool:
        value = self.root_holder[0]
        for depth, step in enumerate(path):
            _validate_key(value, step, path[:depth])
            if isinstance(step, str) and step not in value:
                return True
            value = value[step]
        return False

    def _get_mutable(self, path: KeyPath, empty: Any) -> Any:
        """Return a mutable copy of the list or mapping at `path`. `empty` is used if it is absent."""
        parent: Any = self.root_holder
        for depth, step in enumerate((0, *path)):
            _validate_key(parent, step, path[: max(depth - 1, 0)])
            child = _get_child(parent, step)
            if child is None:
                child = empty if depth == len(path) else {}
            if id(child) not in self._copies:
                child = _copy_container(child)
                self._copies[id(child)] = parent[step] = child
            parent = child
        return parent


def _get_child(parent: Any, step: str | int) -> Any:
    return parent.get(step) if isinstance(parent, dict) else parent[step]


def _copy_container(value: Any) -> Any:
    if not isinstance(value, list):
        return dict(value) if isinstance(value, dict) else value
    items = TracedList(value)
    items.is_inserted = isinstance(value, _InsertedList)
    items.origins = [Origin(index) for index in range(len(value))]
    return items


def _validate_key(parent: Any, step: str | int, path: KeyPath, extra_count: int = 0) -> None:
    name = f"'{format_key_path(path)}'" if path else "The file"
    if isinstance(step, str):
        if not isinstance(parent, dict):
            raise EditRejectedError(f"{name} is not a group of keys, so it has no '{step}'.")
    elif not isinstance(parent, list):
        raise EditRejectedError(f"{name} is not a list.")
    elif not 0 <= step < len(parent) + extra_count:
        raise EditRejectedError(f"{name} has no item {step}: it has {len(parent)}, counted from 0.")


def _parses_as(raw_value: Any, value: Value) -> bool:
    """Return whether `raw_value` already parses as `value`, as `12.0` does as 12 and `yes` as True."""
    if isinstance(raw_value, str) and isinstance(value, int | Decimal):
        with suppress(ValueError):
            return (parse_boolean(raw_value) if isinstance(value, bool) else parse_number(raw_value)) == value
    return False
