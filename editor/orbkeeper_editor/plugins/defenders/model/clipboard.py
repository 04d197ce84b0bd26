"""Converts rows to and from YAML lines, so that they can also be pasted in a text editor."""

from collections.abc import Iterable
from textwrap import dedent
from typing import Any

from pydantic import ValidationError

from orbkeeper.content.diagnostics import ContentParseError
from orbkeeper.content.schema import translate_validation_error
from orbkeeper.content.text_decoding import normalize_yaml_text
from orbkeeper.content.yaml import nodes
from orbkeeper.content.yaml.composer import parse_yaml
from orbkeeper.modes.defenders.schema import Row
from orbkeeper_editor.documents.edits import EditRejectedError, to_raw_value
from orbkeeper_editor.plugins.defenders.model.changes import serialize_row

_NOT_ROWS = "The clipboard holds no attacks."


def _format_flow(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_format_flow(child)}" for key, child in value.items()) + "}"
    return str(value)


def format_rows(rows: Iterable[Row]) -> str:
    lines = []
    for row in rows:
        values = serialize_row(row)
        # `serialize_row` omits a sweep of 0, which the designer may have typed.
        if row.sweep is not None:
            values["sweep"] = row.sweep
        lines.append(f"  - {_format_flow(to_raw_value(values))}\n")
    return "".join(lines)


def parse_clipboard_rows(text: str) -> list[Row]:
    try:
        items = nodes.to_python(parse_yaml(normalize_yaml_text(dedent(text))))
    except ContentParseError:
        raise EditRejectedError(_NOT_ROWS) from None
    items = items if isinstance(items, list) else [items]
    if not items or not all(isinstance(item, dict) and "at" in item for item in items):
        raise EditRejectedError(_NOT_ROWS)
    try:
        return [Row.model_validate(item) for item in items]
    except ValidationError as error:
        raise EditRejectedError(
            f"The clipboard's attacks cannot be pasted: {next(translate_validation_error(Row, error))[2]}"
        ) from None
