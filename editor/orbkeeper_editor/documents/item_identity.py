"""Pairs the items of a list in two versions of the content: by id, or by their values where they have none.

An item's index is never taken as evidence alone, and a pairing that could be wrong is marked as uncertain.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Context, Decimal
from typing import Any, NamedTuple

from orbkeeper.content.diagnostics import KeyPath
from orbkeeper.content.schema import ContentModel
from orbkeeper_editor.documents.edits import get_at_path

NAME_KEY = "name"
# Not a content key: the number of items in the list with this one's name or, if it has none, its values.
COPIES_KEY = "copies"
# An item that stays in place with one value changed is certain if at least this many others are unchanged.
MIN_UNCHANGED_VALUE_COUNT = 4
# Numbers are compared at a spreadsheet's precision.
_PRECISION = Context(prec=15)


@dataclass(frozen=True)
class ItemDescription:
    """What is known about one list item. A sheet may give only some of its values."""

    # None if the index is unknown.
    index: int | None
    # The current id first.
    ids: tuple[str, ...]
    # By key. The values of nested items are included under dotted keys, such as "waves.0.at".
    values: Mapping[str, Hashable]
    # Values that replace those in `values` if the sheet was imported before.
    edited_values: Mapping[str, Hashable] = field(default_factory=dict)

    @property
    def own_keys(self) -> list[str]:
        return [key for key in self.values if "." not in key]


class Pairing(NamedTuple):
    new_index: int
    is_certain: bool


def get_ids(item: object) -> tuple[str, ...]:
    """Return the current id and the former ids of `item`. A string in a list is its own id."""
    if isinstance(item, str):
        return (item,)
    current_id = getattr(item, "id", None)
    former_ids = getattr(item, "was", ())
    return (current_id, *former_ids) if current_id else former_ids


def has_optional_ids(items: Sequence[object]) -> bool:
    """Return whether `items` are groups of keys that may lack an id, such as nights and waves."""
    if not items or not isinstance(items[0], ContentModel):
        return False
    id_field = type(items[0]).model_fields.get("id")
    return id_field is None or not id_field.is_required()


def normalize_value(value: Any) -> Hashable:
    is_number = isinstance(value, int | Decimal) and not isinstance(value, bool)
    return _PRECISION.plus(Decimal(value)) if is_number else str(value)


def describe_items(items: Sequence[Any]) -> list[ItemDescription]:
    if not has_optional_ids(items):
        return [ItemDescription(index, get_ids(item), {}) for index, item in enumerate(items)]
    return describe_values([(get_ids(item), item.dump_with_defaults()) for item in items])


def describe_values(items: Sequence[tuple[tuple[str, ...], Mapping[str, Any]]]) -> list[ItemDescription]:
    """Describe a whole list, given each item's ids and its values by key."""
    value_maps = [
        dict(_flatten_values({key: value for key, value in values.items() if key not in ("id", "was")}))
        for _, values in items
    ]
    signatures = [values.get(NAME_KEY, tuple(values.items())) for values in value_maps]
    copy_counts = Counter(signatures)
    return [
        ItemDescription(index, ids, {**values, COPIES_KEY: Decimal(copy_counts[signature])})
        for index, ((ids, _), values, signature) in enumerate(zip(items, value_maps, signatures, strict=True))
    ]


def _flatten_values(value: Any, keys: tuple[str, ...] = ()) -> Iterator[tuple[str, Hashable]]:
    if isinstance(value, dict | tuple | list):
        for key, child in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _flatten_values(child, (*keys, str(key)))
    else:
        yield ".".join(keys), normalize_value(value)


def pair_items(
    old_items: Sequence[ItemDescription], new_items: Sequence[ItemDescription]
) -> dict[int, Pairing]:
    """Map positions in `old_items` to `new_items`, which is a whole list. Unpaired items are left out."""
    return _ItemMatcher(old_items, new_items).run_passes()


# For each position in the old list, the indexes in the new list that it could be.
type _Candidates = dict[int, set[int]]


class _ItemMatcher:
    """Runs passes from the strongest evidence to the weakest, each on the items that are still unpaired."""

    def __init__(self, old_items: Sequence[ItemDescription], new_items: Sequence[ItemDescription]) -> None:
        self._old_items = old_items
        self._new_items = new_items
        self._pairings: dict[int, Pairing] = {}
        self._unpaired_old = dict(enumerate(old_items))
        self._unpaired_new = set(range(len(new_items)))
        self._new_without_id = {index for index, item in enumerate(new_items) if not item.ids}
        self._new_by_value: dict[tuple[str, Hashable], set[int]] = defaultdict(set)
        for index, item in enumerate(new_items):
            for key_and_value in item.values.items():
                self._new_by_value[key_and_value].add(index)

    def run_passes(self) -> dict[int, Pairing]:
        self._pair_by_id()
        self._pair_unchanged_list()
        for allow_edits in (False, True):
            candidates = {
                position: self._find_candidates(item, item.values, allow_edits)
                for position, item in self._unpaired_old.items()
            }
            for position, new_index in _select_unique_pairs(candidates):
                self._add_pairing(position, new_index, is_certain=True)
        self._pair_by_name()
        self._pair_with_one_changed_value()
        for position, item in list(self._unpaired_old.items()):
            # One of several equal items: the one at the same index is only the best guess.
            if item.index is not None and item.index in self._find_candidates(item, item.values):
                self._add_pairing(position, item.index, is_certain=False)
        return self._pairings

    def _add_pairing(self, position: int, new_index: int, is_certain: bool) -> None:
        self._pairings[position] = Pairing(new_index, is_certain)
        del self._unpaired_old[position]
        self._unpaired_new.remove(new_index)

    def _find_candidates(
        self, item: ItemDescription, keys: Collection[str], allow_edits: bool = True
    ) -> set[int]:
        """Return the unpaired new items that agree with `item` on `keys`. Two different ids never pair."""
        if not keys:
            return set()
        index_sets = [self._unpaired_new, self._new_without_id] if item.ids else [self._unpaired_new]
        for key in keys:
            indexes = self._new_by_value[key, item.values[key]]
            if allow_edits and key in item.edited_values:
                indexes = indexes | self._new_by_value[key, item.edited_values[key]]
            index_sets.append(indexes)
        return set.intersection(*sorted(index_sets, key=len))

    def _pair_by_id(self) -> None:
        new_by_id = {item_id: index for index, item in enumerate(self._new_items) for item_id in item.ids}
        for position, item in list(self._unpaired_old.items()):
            for item_id in item.ids:
                if (new_index := new_by_id.get(item_id, -1)) in self._unpaired_new:
                    self._add_pairing(position, new_index, is_certain=True)
                    break

    def _pair_unchanged_list(self) -> None:
        """Pair by index if every item is as it was, or every item is as an earlier import left it."""
        if {item.index for item in self._unpaired_old.values()} != self._unpaired_new:
            return
        pairs = [(item, self._new_items[item.index or 0]) for item in self._unpaired_old.values()]
        if any(old.ids and new.ids for old, new in pairs):
            return
        is_unchanged = all(old.values.items() <= new.values.items() for old, new in pairs)
        is_imported = all(
            {**old.values, **old.edited_values}.items() <= new.values.items() for old, new in pairs
        )
        if not (is_unchanged or is_imported):
            return
        # Items that differ only in values that the sheet lacks could have been swapped.
        signatures = [hash(tuple(item.values.items())) for item in self._new_items]
        ambiguous = set()
        for position, item in self._unpaired_old.items():
            candidates = self._find_candidates(item, item.values, allow_edits=False)
            if len({signatures[index] for index in candidates}) > 1:
                ambiguous.add(position)
        for position, item in list(self._unpaired_old.items()):
            self._add_pairing(position, item.index or 0, is_certain=position not in ambiguous)

    def _pair_by_name(self) -> None:
        named = {position: item for position, item in self._unpaired_old.items() if NAME_KEY in item.values}
        renamed = {
            position: self._find_candidates(item, item.values.keys() - {NAME_KEY})
            for position, item in named.items()
        }
        contested_new = set[int]().union(*renamed.values())
        for use_own_values in (True, False):
            candidates = {
                position: self._find_candidates(
                    item, item.own_keys if use_own_values else item.values.keys() & {NAME_KEY, COPIES_KEY}
                )
                for position, item in named.items()
                if position in self._unpaired_old
            }
            for position, new_index in _select_unique_pairs(candidates):
                # If the name points to one item and the values to another, names may have been renumbered.
                if renamed[position] or new_index in contested_new:
                    del self._unpaired_old[position]
                    continue
                values = named[position].values
                shared_count = len(values.items() & self._new_items[new_index].values.items())
                self._add_pairing(position, new_index, use_own_values or 2 * shared_count > len(values))

    def _pair_with_one_changed_value(self) -> None:
        candidates: _Candidates = {}
        for position, item in self._unpaired_old.items():
            candidates[position] = set[int]().union(
                *(self._find_candidates(item, item.values.keys() - {key}) for key in item.own_keys)
            )
        pairs = _select_unique_pairs(candidates)
        new_indexes = {position: pairing.new_index for position, pairing in self._pairings.items()}
        new_indexes.update(pairs)
        is_order_unchanged = len(new_indexes) == len(self._old_items) == len(self._new_items) and all(
            self._old_items[position].index == new_index for position, new_index in new_indexes.items()
        )
        for position, new_index in pairs:
            item = self._old_items[position]
            is_edit_in_place = (
                is_order_unchanged
                and NAME_KEY not in item.values
                and item.values.get(COPIES_KEY) == self._new_items[new_index].values[COPIES_KEY]
                and len(set(item.own_keys) - {COPIES_KEY}) > MIN_UNCHANGED_VALUE_COUNT
            )
            self._add_pairing(position, new_index, is_edit_in_place)


def _select_unique_pairs(candidates: _Candidates) -> list[tuple[int, int]]:
    """Return the pairs in which the old item has one candidate, and no other old item has that candidate."""
    claim_counts = Counter(index for indexes in candidates.values() for index in indexes)
    return [
        (position, min(indexes))
        for position, indexes in candidates.items()
        if len(indexes) == 1 and claim_counts[min(indexes)] == 1
    ]


class KeyTranslator:
    """Translates key paths from one version of a file to another."""

    def __init__(self, old_spec: ContentModel, new_spec: ContentModel, accept_uncertain: bool = True) -> None:
        self._old_spec = old_spec
        self._new_spec = new_spec
        self._accept_uncertain = accept_uncertain
        self._index_maps: dict[KeyPath, dict[int, int]] = {}

    def is_between(self, old_spec: ContentModel, new_spec: ContentModel) -> bool:
        return old_spec is self._old_spec and new_spec is self._new_spec

    def translate_prefix(self, old_keys: KeyPath) -> KeyPath:
        """Return the new keys, up to the first list item that the new version lacks."""
        new_keys: KeyPath = ()
        for depth, key in enumerate(old_keys):
            if isinstance(key, int):
                index_map = self._get_index_map(old_keys[:depth], new_keys)
                if key not in index_map:
                    break
                key = index_map[key]
            new_keys = (*new_keys, key)
        return new_keys

    def translate_keys(self, old_keys: KeyPath) -> KeyPath | None:
        new_keys = self.translate_prefix(old_keys)
        return new_keys if len(new_keys) == len(old_keys) else None

    def _get_index_map(self, old_list_keys: KeyPath, new_list_keys: KeyPath) -> dict[int, int]:
        if old_list_keys not in self._index_maps:
            old_items = get_at_path(self._old_spec, old_list_keys) or ()
            new_items = get_at_path(self._new_spec, new_list_keys) or ()
            self._index_maps[old_list_keys] = self._map_indexes(old_items, new_items)
        return self._index_maps[old_list_keys]

    def _map_indexes(self, old_items: Sequence[Any], new_items: Sequence[Any]) -> dict[int, int]:
        # In a tuple of numbers, such as a position, the index is the meaning.
        if old_items == new_items or all(isinstance(item, int | Decimal) for item in old_items):
            return {index: index for index in range(min(len(old_items), len(new_items)))}
        pairings = pair_items(describe_items(old_items), describe_items(new_items))
        return {
            old_index: pairing.new_index
            for old_index, pairing in pairings.items()
            if pairing.is_certain or self._accept_uncertain
        }
