"""Parses one content file to a model, or to a list of diagnostics."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain, islice
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from orbkeeper.content.diagnostics import ContentParseError, Diagnostic, Finding, KeyPath, SourceLocation
from orbkeeper.content.scalars import parse_integer
from orbkeeper.content.schema import (
    FORMAT,
    FileSchema,
    describe_key_path,
    find_overlong_lists,
    translate_validation_error,
)
from orbkeeper.content.text_decoding import (
    MAX_BYTES,
    decode_content_file,
    locate_invalid_utf8,
    normalize_yaml_text,
)
from orbkeeper.content.yaml import nodes

MAX_DIAGNOSTICS = 100


@dataclass(frozen=True)
class ParseResult:
    path: Path
    diagnostics: tuple[Diagnostic, ...]
    # Both are None when there is an error.
    spec: FileSchema | None = None
    root: nodes.Node | None = None

    def get_location(self, key_path: KeyPath) -> SourceLocation:
        return nodes.locate_value(self.root, key_path) if self.root else SourceLocation()

    def create_warnings(self, findings: Iterable[Finding]) -> list[Diagnostic]:
        return [
            Diagnostic(self.path, self.get_location(finding.path), finding.message, "warning")
            for finding in findings
        ]

    def get_item_locations(self, key: str) -> tuple[SourceLocation, ...]:
        """Return the location of each item of the top-level list `key`."""
        node = self.root.values.get(key) if isinstance(self.root, nodes.Mapping) else None
        return tuple([item.location for item in node.items]) if isinstance(node, nodes.Sequence) else ()


def read_content_bytes(path: Path) -> bytes | Diagnostic:
    """Read at most MAX_BYTES + 1 bytes of `path`. Return a diagnostic if it cannot be read."""
    try:
        if path.exists() and not path.is_file():
            return Diagnostic(path, SourceLocation(), "This is not an ordinary file.")
        with path.open("rb") as stream:
            return stream.read(MAX_BYTES + 1)
    except OSError as error:
        return Diagnostic(path, SourceLocation(), f"This file cannot be read: {error.strerror}.")


def parse_content(
    path: Path,
    data: bytes | Diagnostic,
    models: Sequence[type[FileSchema]],
    validated_values: Mapping[str, Any] | None = None,
) -> ParseResult:
    """Parse `data` as the one of `models` that shares the most keys with it.

    `validated_values` holds the values of top-level keys that the caller has already validated.
    """
    if isinstance(data, Diagnostic):
        return ParseResult(path, (data,))
    try:
        decoded = decode_content_file(data)
        root = _parse_text(decoded.text)
        model = _select_model(root, models)
    except ContentParseError as error:
        return ParseResult(path, (Diagnostic(path, error.location, str(error)),))
    assert isinstance(root, nodes.Mapping)
    validated_values = validated_values or {}
    unvalidated_root = replace(
        root, values={key: node for key, node in root.values.items() if key not in validated_values}
    )
    values = nodes.to_python(unvalidated_root)
    errors = list(
        islice(
            chain(_find_empty_values(unvalidated_root, ()), find_overlong_lists(model, values)),
            MAX_DIAGNOSTICS,
        )
    )
    if not errors:
        try:
            spec = model.model_validate({**values, **validated_values}, context={"file": path})
        except ValidationError as error:
            errors = list(islice(translate_validation_error(model, error), MAX_DIAGNOSTICS))
        else:
            if decoded.codec != "cp1252":
                return ParseResult(path, (), spec, root)
            warning = "This file is not UTF-8, so it was read as Windows-1252. Save it as UTF-8."
            return ParseResult(
                path, (Diagnostic(path, locate_invalid_utf8(data), warning, "warning"),), spec, root
            )
    located_errors = {
        (nodes.locate_value(root, key_path, key=key), message) for key_path, key, message in errors
    }
    return ParseResult(
        path, tuple(Diagnostic(path, location, message) for location, message in sorted(located_errors))
    )


def _parse_text(text: str) -> nodes.Node:
    # Most start-ups find every file in the cache, and need not import PyYAML.
    from orbkeeper.content.yaml.composer import parse_yaml
    from orbkeeper.content.yaml.syntax_errors import attribute_error_to_tabs

    try:
        return parse_yaml(normalize_yaml_text(text))
    except ContentParseError as error:
        raise attribute_error_to_tabs(error, text) from None


def _select_model(root: nodes.Node, models: Sequence[type[FileSchema]]) -> type[FileSchema]:
    if not isinstance(root, nodes.Mapping):
        raise ContentParseError(
            root.location, "A content file is a group of keys that begins with 'format: 1'."
        )
    # The format is checked first, because a newer file's keys would all be reported as unknown.
    if isinstance(version := root.values.get("format"), nodes.Scalar):
        with suppress(ValueError):
            if (number := parse_integer(version.text)) > FORMAT:
                raise ContentParseError(
                    version.location,
                    f"This file has format {number}, from a newer Orbkeeper. This one reads format {FORMAT}.",
                )
    return max(models, key=lambda model: len(root.values.keys() & model.get_key_names()))


def _find_empty_values(node: nodes.Node, path: KeyPath) -> Iterator[tuple[KeyPath, bool, str]]:
    if isinstance(node, nodes.Scalar):
        if node.is_empty:
            yield path, False, f"{describe_key_path(path)} is empty. Give it a value, or delete it."
        return
    children = node.values.items() if isinstance(node, nodes.Mapping) else enumerate(node.items)
    for segment, child in children:
        if not isinstance(child, nodes.Scalar) or child.is_empty:
            yield from _find_empty_values(child, (*path, segment))
