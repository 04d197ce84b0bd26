"""Resolves dotted paths such as `attacks.3.from`."""

from typing import Any

from orbkeeper.content.diagnostics import KeyPath, quote_for_message
from orbkeeper.content.scalars import format_suggestion
from orbkeeper_editor.documents.edits import EditRejectedError, format_key_path
from orbkeeper_editor.documents.matching import get_row_id
from orbkeeper_editor.documents.schema import list_known_keys


def resolve_dotted_path(values: Any, path: str) -> tuple[KeyPath, Any]:
    """Return the key path for the dotted `path`, and the value there, or None if it is absent."""
    keys: KeyPath = ()
    value = values
    for segment in path.strip().split("."):
        owner = quote_for_message(format_key_path(keys)) if keys else "The file"
        if isinstance(value, list):
            index = _resolve_index(value, segment, owner)
            keys = (*keys, index)
            value = value[index]
        elif isinstance(value, str):
            raise EditRejectedError(f"{owner} is a single value, so it has no {quote_for_message(segment)}.")
        else:
            options = list(dict.fromkeys([*list_known_keys(values, keys), *(value or ())]))
            if segment not in options:
                raise EditRejectedError(
                    (
                        f"{owner} has no {quote_for_message(segment)}. "
                        f"{format_suggestion(segment, options) if options else ''}"
                    ).strip()
                )
            keys = (*keys, segment)
            value = (value or {}).get(segment)
    return keys, value


def _resolve_index(items: list[Any], segment: str, owner: str) -> int:
    ids = [get_row_id(item) for item in items]
    if segment in ids:
        return ids.index(segment)
    if segment.isascii() and segment.isdigit() and len(segment) < 10 and int(segment) < len(items):
        return int(segment)
    if not segment.isdigit() and any(ids):
        raise EditRejectedError(
            f"{owner} has no item {quote_for_message(segment)}. "
            f"{format_suggestion(segment, [item_id for item_id in ids if item_id])}"
        )
    choice = f"Its items go from 0 to {len(items) - 1}." if items else "It is empty."
    raise EditRejectedError(f"{owner} has no item {quote_for_message(segment)}. {choice}")
