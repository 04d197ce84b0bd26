"""The edits that must accompany a new id: its `was`, and the references to it in any content file."""

import itertools
import re
from collections.abc import Container, Iterator
from typing import Any, NamedTuple

from orbkeeper.content.diagnostics import KeyPath
from orbkeeper.content.scalars import slugify
from orbkeeper.persistence.achievements import COUNTERS
from orbkeeper_editor.documents.edits import Edit, Remove, Set, get_at_path
from orbkeeper_editor.documents.schema import find_model, list_key_choices

# The names that the editor gives to new and duplicated items.
_PLACEHOLDER_NAME = re.compile(
    r"New (Chapter|Cliff|Enemy|Fissure|Goal|Node|Rock|Stage)( [IVX]+| \d+)?|.* copy", re.DOTALL
)
_GOALS = "chapters.*.goals.*"
_COUNTED_IDS = ("achievements.*.of", f"{_GOALS}.of")


class _Namespace(NamedTuple):
    """Patterns are dotted paths with `*` for an index. Their first keys are unique across all files."""

    item_patterns: tuple[str, ...]
    reference_patterns: tuple[str, ...] = ()
    # The `of` that a reference's counter must have.
    counted_kind: str | None = None


_NAMESPACES = (
    # A round is the whole of its file.
    _Namespace(("",), (f"{_GOALS}.round", "chapters.*.opens")),
    _Namespace(("generators.*", "click_upgrades.*"), _COUNTED_IDS, "item"),
    _Namespace(("gems.kinds.*",), _COUNTED_IDS, "gem"),
    _Namespace(("nodes.*",), ("nodes.*.requires.*",)),
    _Namespace(("enemies.*",), ("enemies.*.summons.enemy", "nights.*.waves.*.enemy")),
    _Namespace(("cliffs.*",), ("extractors.fissures.*.opened_by", f"{_GOALS}.cliff")),
    _Namespace(("stages.*",), ("nodes.*.blueprint", f"{_GOALS}.stage")),
)


def derive_id(name: str, taken_ids: Container[str]) -> str:
    stem = _derive_id_stem(name) or "item"
    candidates = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
    return next(candidate for candidate in candidates if candidate not in taken_ids)


def can_derive_id(name: str) -> bool:
    """False for a name with no Latin letter."""
    return bool(_derive_id_stem(name))


def is_derived_id(item_id: str, name: str) -> bool:
    return bool(re.fullmatch(rf"{re.escape(derive_id(name, ()))}(-\d+)?", item_id))


def has_placeholder_id(item: dict[str, Any]) -> bool:
    """Return whether the id of `item`, whose values are unvalidated, came from a generated name."""
    name = str(item.get("name"))
    return bool(_PLACEHOLDER_NAME.fullmatch(name)) and is_derived_id(str(item.get("id")), name)


def list_ids(values: Any, item_path: KeyPath) -> list[str]:
    """Return the current ids in `values` of the kind of item at `item_path`."""
    return [
        item_id.strip()
        for pattern in _get_namespace(item_path).item_patterns
        for _, item_id in _expand_pattern(values, f"{pattern}.id".lstrip(".").split("."))
        if isinstance(item_id, str)
    ]


def find_references(values: Any, item_path: KeyPath, item_id: str) -> list[KeyPath]:
    """Return the paths in `values`, which may be another file's, that refer to the item at `item_path`."""
    namespace = _get_namespace(item_path)
    return [
        path
        for pattern in namespace.reference_patterns
        for path, value in _expand_pattern(values, pattern.split("."))
        if isinstance(value, str)
        and value.strip() == item_id
        and _get_counted_kind(get_at_path(values, path[:-1])) in (namespace.counted_kind, None)
    ]


def build_rename_edits(
    values: Any, item_path: KeyPath, old_id: str, new_id: str, *, keeps_old_id: bool = True
) -> list[Edit]:
    """Return the edits to the item's own file, except the one to `id`. `keeps_old_id` adds it to `was`."""
    model = find_model(values, item_path)
    if old_id == new_id or model is None or "was" not in model.get_key_names():
        return []
    item = get_at_path(values, item_path)
    former_ids = list(item["was"]) if isinstance(item.get("was"), list) else []
    if keeps_old_id and old_id not in former_ids:
        former_ids.append(old_id)
    former_ids = [former_id for former_id in former_ids if former_id != new_id]
    was_path = (*item_path, "was")
    edits: list[Edit] = [Set(was_path, former_ids) if former_ids else Remove(was_path)]
    edits += [Set(path, new_id) for path in find_references(values, item_path, old_id)]
    # A default that came from `old_id` is written out, so that its value does not change.
    for key in model.keys_defaulting_to_id:
        if key not in item and old_id in list_key_choices(values, item_path, key):
            edits.append(Set((*item_path, key), old_id))
    return edits


def _derive_id_stem(name: str) -> str:
    return slugify(name)[:60].lstrip("0123456789_-").rstrip("-")


def _get_namespace(item_path: KeyPath) -> _Namespace:
    pattern = ".".join("*" if isinstance(key, int) else key for key in item_path)
    matches = (namespace for namespace in _NAMESPACES if pattern in namespace.item_patterns)
    return next(matches, _Namespace((pattern,)))


def _get_counted_kind(group: Any) -> str | None:
    counter = COUNTERS.get(str(group.get("counter")).strip().lower()) if isinstance(group, dict) else None
    return counter.filter_kind if counter else None


def _expand_pattern(values: Any, keys: list[str], path: KeyPath = ()) -> Iterator[tuple[KeyPath, Any]]:
    if not keys:
        yield path, values
    elif keys[0] == "*" and isinstance(values, list):
        for index, item in enumerate(values):
            yield from _expand_pattern(item, keys[1:], (*path, index))
    elif isinstance(values, dict) and keys[0] in values:
        yield from _expand_pattern(values[keys[0]], keys[1:], (*path, keys[0]))
