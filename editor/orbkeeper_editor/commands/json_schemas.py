"""JSON schemas of the content files, for completion and validation in text editors.

The game reads a scalar by what its key expects, while a text editor's YAML guesses the type first. So
wherever a number is expected, a schema also takes text that reads as one. What relates one key to another is
left to `check`.
"""

import json
import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from orbkeeper.content.reader import read_content_bytes
from orbkeeper.content.scalars import COMPASS
from orbkeeper.content.schema import ContentModel
from orbkeeper.system.files import write_atomically
from orbkeeper_editor.commands.schema_keys import FILES, Key, Kind, list_keys
from orbkeeper_editor.documents.content_directory import SETTINGS
from orbkeeper_editor.documents.local_history import LocalHistory
from orbkeeper_editor.registry import PLUGINS

Schema = dict[str, Any]

SCHEMA_DIRECTORY = "schemas"
ASSOCIATIONS = {
    f"./{SCHEMA_DIRECTORY}/{stem}.json": [
        f"/{'rounds/*' if stem == 'round' else stem}.{suffix}" for suffix in ("yaml", "yml")
    ]
    for stem in FILES
}


def _build_case_insensitive_pattern(options: Iterable[str]) -> str:
    """JSON Schema patterns have no flags, so each letter becomes a character class."""
    return "|".join(
        re.sub("[a-z]", lambda letter: f"[{letter[0].upper()}{letter[0]}]", word.lower().replace(".", r"\."))
        for word in options
    )


def _build_pattern_schema(pattern: str, expected: str) -> Schema:
    return {"pattern": rf"^\s*({pattern})\s*$", "patternErrorMessage": f"Expected {expected}."}


def _build_enum_or_schema(options: Iterable[str], fallback: Schema) -> Schema:
    return {"anyOf": [{"enum": list(options)}, fallback]}


# A single comma before three digits is ambiguous, so the game rejects it.
_NUMBER = r"(?![-+]?[1-9]\d{0,2},\d{3}\s*$)[-+−]?(\d[\d_,]*\.?\d*|[.,]\d+)([eE][-+−]?\d+)?"
_CLOCK = r"(\d+:)?\d+:[0-5]\d([.,]\d+)?"
_COMPASS_POINT = (
    rf"(({_build_case_insensitive_pattern(['north', 'east', 'south', 'west'])}|[NESWnesw])[\s-]*){{1,3}}"
)
_NUMERIC = {"type": ["number", "string"]}
_SCALARS: dict[Kind, Schema] = {
    "number": _NUMERIC | _build_pattern_schema(_NUMBER, "a number"),
    "whole number": {"type": ["integer", "string"]} | _build_pattern_schema(_NUMBER, "a whole number"),
    "time": _NUMERIC | _build_pattern_schema(f"{_NUMBER}|{_CLOCK}", "a time, such as 42.5 or 0:42.5"),
    "degrees": _NUMERIC | _build_pattern_schema(f"{_NUMBER}°?", "a number of degrees"),
    "bearing": _NUMERIC
    | _build_pattern_schema(f"{_NUMBER}°?|{_COMPASS_POINT}", "degrees or a compass point, such as 90 or NW")
    | {"examples": list(COMPASS)},
    "text": {"type": ["string", "number", "boolean"]},
    "id": {"type": ["string", "boolean"]}
    | _build_pattern_schema("[a-z][a-z0-9_-]*", "an id: a letter, then a-z, 0-9, '-' or '_'"),
    "picture": {"type": ["string", "integer"]}
    | _build_pattern_schema(
        r"[^\s./\\]+(/[^\s./\\]+)*(\.png)?", "a picture in assets/sprites, such as title/sky"
    ),
    "switch": {"type": ["boolean", "string"]}
    | _build_pattern_schema(
        _build_case_insensitive_pattern(["true", "false", "yes", "no", "on", "off"]), "true or false"
    ),
}
_BOUNDS = {"ge": "minimum", "gt": "exclusiveMinimum", "le": "maximum"}


def _map_limits(key: Key, names: dict[str, str]) -> Schema:
    return {names[limit]: value for limit, value in key.limits.items() if limit in names}


def _build_value_schema(key: Key) -> Schema:
    if key.model:
        return _build_object_schema(key.model)
    if key.choices:
        pattern_schema = _build_pattern_schema(
            _build_case_insensitive_pattern(key.choices), f"one of: {', '.join(key.choices)}"
        )
        return _build_enum_or_schema(key.choices, {"type": "string"} | pattern_schema)
    return _SCALARS[key.kind] | _map_limits(key, _BOUNDS)


def _build_property_schema(key: Key) -> Schema:
    schema: Schema = {"description": key.description}
    if key.default is not None:
        schema["default"] = key.default
    if key.is_list:
        lengths = _map_limits(key, {"min_length": "minItems", "max_length": "maxItems"})
        return schema | {"type": "array", **lengths, "items": _build_value_schema(key)}
    return (
        schema
        | _build_value_schema(key)
        | _map_limits(key, {"min_length": "minLength", "max_length": "maxLength"})
    )


def _build_object_schema(model: type[ContentModel]) -> Schema:
    keys = list_keys(model)
    schema: Schema = {
        "type": "object",
        "additionalProperties": False,
        "required": [key.name for key in keys if key.required],
        "properties": {key.name: _build_property_schema(key) for key in keys},
    }
    for plugin in PLUGINS:
        if plugin.build_schema_extension:
            schema |= plugin.build_schema_extension(model)
    return schema


def build_schema(stem: str) -> Schema:
    # Draft 7 is what every version of yaml-language-server reads.
    head = {"$schema": "http://json-schema.org/draft-07/schema#", "title": f"Orbkeeper {stem}"}
    return head | _build_object_schema(FILES[stem])


def _encode_json(value: Schema) -> bytes:
    return (json.dumps(value, indent=2, ensure_ascii=False) + "\n").encode()


def write_schemas(content: Path) -> list[Path]:
    """Return the paths written. Up-to-date schemas and existing user settings are not changed."""
    expected_data = {
        content / SCHEMA_DIRECTORY / f"{stem}.json": _encode_json(build_schema(stem)) for stem in FILES
    }
    if not os.path.lexists(content / SETTINGS):
        expected_data[content / SETTINGS] = _encode_json({"yaml.schemas": ASSOCIATIONS})
    stale = [file_path for file_path, data in expected_data.items() if read_content_bytes(file_path) != data]
    for file_path in stale:
        LocalHistory().back_up_file(file_path, expected_data[file_path])
        write_atomically(file_path, expected_data[file_path])
    return stale


def find_missing_setting(content: Path) -> str | None:
    """Return the text to add to the directory's settings, or None if they list every schema."""
    # They may hold comments, so they are not read as JSON.
    data = read_content_bytes(content / SETTINGS)
    if isinstance(data, bytes) and all(name.removeprefix("./").encode() in data for name in ASSOCIATIONS):
        return None
    return f'"yaml.schemas": {json.dumps(ASSOCIATIONS)}'
