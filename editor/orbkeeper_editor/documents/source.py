"""A file's bytes, with the text, nodes and values that the game reads from them."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from orbkeeper.content.content_type import ContentType, ValidationResult
from orbkeeper.content.diagnostics import ContentParseError
from orbkeeper.content.loader import validate_bytes
from orbkeeper.content.text_decoding import DecodedText, decode_content_file, normalize_yaml_text
from orbkeeper.content.yaml import nodes
from orbkeeper.content.yaml.composer import parse_yaml, reuse_parse_result
from orbkeeper.registry import get_content_types
from orbkeeper_editor.documents.row_checking import check_rows
from orbkeeper_editor.documents.row_parsing import ParsedRow, ParsedRows, parse_rows


class _RowList(NamedTuple):
    content_type: ContentType[Any]
    rows: ParsedRows


class Source:
    """Each representation is computed lazily and cached."""

    def __init__(self, data: bytes, similar_source: Source | None = None) -> None:
        """`similar_source` is another version of the file. Rows that the two share are not parsed again."""
        self.data = data
        # By content type name, then by row text. Holds the rows of one version only, so that a long history
        # retains no memory.
        self._row_caches: dict[str, dict[str, ParsedRow]] = (
            similar_source._row_caches if similar_source else {}
        )

    @cached_property
    def _decoded(self) -> DecodedText | ContentParseError:
        try:
            return decode_content_file(self.data)
        except ContentParseError as error:
            return error.with_traceback(None)

    @cached_property
    def _editable(self) -> DecodedText:
        """In a file that cannot be decoded, invalid bytes become lone surrogates, which `encode` restores."""
        if isinstance(self._decoded, ContentParseError):
            return DecodedText(self.data.decode("utf-8", "surrogateescape"))
        return self._decoded

    @property
    def codec(self) -> str:
        return self._editable.codec

    @property
    def text(self) -> str:
        return self._editable.text

    def encode(self, text: str) -> bytes:
        """Return `text` in this file's encoding, or in UTF-8 if that encoding cannot represent it."""
        try:
            return self._editable.bom + text.encode(self.codec, "surrogateescape")
        except UnicodeEncodeError:
            return text.encode("utf-8", "replace")

    @cached_property
    def _parsed(self) -> tuple[str, nodes.Node, _RowList | None] | ContentParseError:
        if isinstance(self._decoded, ContentParseError):
            return self._decoded
        try:
            with pause_garbage_collector():
                normalized_text = normalize_yaml_text(self.text)
                if row_list := self._parse_row_list(normalized_text):
                    return normalized_text, row_list.rows.root, row_list
                return normalized_text, parse_yaml(normalized_text), None
        except ContentParseError as error:
            return error.with_traceback(None)

    def _parse_row_list(self, text: str) -> _RowList | None:
        """Parse `text` incrementally, if it has the list of some content type's `row_compiler`."""
        for content_type in get_content_types():
            if content_type.row_compiler and (key := content_type.schema.row_list_key):
                cache = self._row_caches.get(content_type.name, {})
                if rows := parse_rows(text, key, cache):
                    self._row_caches = {content_type.name: rows.by_text}
                    return _RowList(content_type, rows)
        return None

    @property
    def parse_error(self) -> ContentParseError | None:
        """Why the file does not parse."""
        return self._parsed if isinstance(self._parsed, ContentParseError) else None

    @property
    def root(self) -> nodes.Node | None:
        return None if isinstance(self._parsed, ContentParseError) else self._parsed[1]

    @cached_property
    def values(self) -> Any:
        if isinstance(self._parsed, ContentParseError):
            return None
        _, root, row_list = self._parsed
        with pause_garbage_collector():
            return row_list.rows.values if row_list else nodes.to_python(root)

    def validate(self, file_path: Path) -> ValidationResult:
        if isinstance(self._parsed, ContentParseError):
            return validate_bytes(get_content_types(), file_path, self.data)
        text, root, row_list = self._parsed
        with pause_garbage_collector(), reuse_parse_result(text, root):
            if row_list and (
                result := check_rows(row_list.content_type, file_path, self.data, row_list.rows.parsed_rows)
            ):
                return result
            return validate_bytes(get_content_types(), file_path, self.data)


@contextmanager
def pause_garbage_collector() -> Iterator[None]:
    """Parsed nodes have no cycles, and collecting would double the time to parse a large file."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
