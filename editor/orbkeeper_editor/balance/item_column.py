"""The Inputs sheet's `item` column, by which an import recognizes a list item that has no id.

A cell has one group for each such item on the row's path, such as `at=16 enemy=imp count=6 over=6 from=west`.
"""

from collections.abc import Hashable
from decimal import Decimal
from functools import cache

from orbkeeper.content.diagnostics import KeyPath
from orbkeeper.content.scalars import format_number, parse_number
from orbkeeper.content.schema import ContentModel
from orbkeeper_editor.documents.edits import get_at_path
from orbkeeper_editor.documents.item_identity import (
    COPIES_KEY,
    NAME_KEY,
    ItemDescription,
    describe_items,
    has_optional_ids,
    normalize_value,
)

_GROUP_SEPARATOR = " / "


class ItemCellFormatter:
    """Formats the cells for the inputs of one file."""

    def __init__(self, spec: ContentModel) -> None:
        self._spec = spec
        self._format_list = cache(self._format_groups)

    def format_cell(self, keys: KeyPath) -> str:
        groups = [
            self._format_list(keys[:depth]).get(key) for depth, key in enumerate(keys) if isinstance(key, int)
        ]
        return _GROUP_SEPARATOR.join(filter(None, groups))

    def _format_groups(self, list_keys: KeyPath) -> dict[int, str]:
        items = get_at_path(self._spec, list_keys)
        if not has_optional_ids(items):
            return {}
        descriptions = enumerate(describe_items(items))
        return {
            index: _format_group(item)
            for index, item in descriptions
            if not getattr(items[index], "id", None)
        }


def _format_group(item: ItemDescription) -> str:
    # The name is in the row's label.
    values = {key: item.values[key] for key in item.own_keys if key != NAME_KEY}
    if values[COPIES_KEY] == 1:
        del values[COPIES_KEY]
    return " ".join(
        f"{key}={format_number(value) if isinstance(value, Decimal) else value}"
        for key, value in values.items()
    )


def parse_item_cell(text: str) -> list[dict[str, Hashable]]:
    """Return the values of each group, outermost first. Text that is not such a cell gives no groups."""
    groups = []
    for group_text in text.split(_GROUP_SEPARATOR):
        pairs = [word.split("=") for word in group_text.split()]
        if not pairs or any(len(pair) != 2 for pair in pairs):
            return []
        groups.append({COPIES_KEY: Decimal(1), **{key: _parse_value(value) for key, value in pairs}})
    return groups


def _parse_value(text: str) -> Hashable:
    try:
        return normalize_value(parse_number(text))
    except ValueError:
        return text
