"""The edits that write omitted list items to a file, so that their values can be set."""

from collections.abc import Iterable, Sequence
from typing import Any

from orbkeeper.content.diagnostics import KeyPath
from orbkeeper.content.implicit_parameters import DefaultItem
from orbkeeper.registry import get_content_types
from orbkeeper_editor.documents.edits import Edit, Insert
from orbkeeper_editor.documents.matching import get_row_id


def build_default_item_edits(
    values: Any, item_chains: Iterable[Sequence[DefaultItem]]
) -> tuple[list[Edit], list[KeyPath]]:
    """Return the edits that insert the items missing from `values`, and the path of each chain's last item.

    A chain lists nested items, outermost first.
    """
    # Includes the items that `edits` inserts.
    ids_by_list_path: dict[KeyPath, list[str | None]] = {}
    edits: list[Edit] = []
    item_paths: list[KeyPath] = []
    for chain in item_chains:
        path: KeyPath = ()
        parent = values
        is_inserted = False
        for depth, item in enumerate(chain):
            list_path = (*path, item.list_key)
            existing_items = _get_items(parent, item.list_key)
            item_ids = ids_by_list_path.setdefault(list_path, list(map(get_row_id, existing_items)))
            if item.values["id"] not in item_ids:
                if not is_inserted:
                    edits.append(Insert(list_path, len(item_ids), _nest_items(chain[depth:])))
                    is_inserted = True
                item_ids.append(item.values["id"])
            index = item_ids.index(item.values["id"])
            path = (*list_path, index)
            parent = existing_items[index] if index < len(existing_items) else None
        item_paths.append(path)
    return edits, item_paths


def build_missing_row_edits(values: Any, paths: Iterable[str]) -> list[Edit]:
    """Return the edits that insert the omitted items of the implicit parameters at the dotted `paths`."""
    providers = [entry.implicit_parameters for entry in get_content_types() if entry.implicit_parameters]
    item_chains = [provider.list_default_items(path.split(".")) for path in paths for provider in providers]
    return build_default_item_edits(values, item_chains)[0]


def _nest_items(chain: Sequence[DefaultItem]) -> dict[str, Any]:
    if len(chain) == 1:
        return chain[0].values
    return {**chain[0].values, chain[1].list_key: [_nest_items(chain[1:])]}


def _get_items(parent: Any, key: str) -> list[Any]:
    items = parent.get(key) if isinstance(parent, dict) else None
    return items if isinstance(items, list) else []
