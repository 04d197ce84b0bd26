"""Applies edits to a file's text, preserving comments, order, spacing, quotes and line endings."""

from collections.abc import Iterable, Iterator
from typing import Any

from orbkeeper.content.diagnostics import KeyPath
from orbkeeper.content.yaml.nodes import locate_value
from orbkeeper_editor.documents.edits import Edit, EditRejectedError, apply_edits, format_key_path
from orbkeeper_editor.documents.source import Source, pause_garbage_collector
from orbkeeper_editor.documents.yaml_edit.comments import restore_comments
from orbkeeper_editor.documents.yaml_edit.rewriting import Rewriter


def splice_bytes(data: bytes, edits: Iterable[Edit]) -> bytes:
    """Return `data` with `edits` applied.

    Raise EditRejectedError if the result would parse as other values.
    """
    return splice_source(Source(data), edits).data


def splice_source(source: Source, edits: Iterable[Edit]) -> Source:
    if error := source.parse_error:
        raise EditRejectedError(f"Mend line {error.location.line} first. {error}")
    with pause_garbage_collector():
        return rewrite_source(source, apply_edits(source.values, edits))


def rewrite_source(source: Source, values: Any) -> Source:
    """Return `source` with the minimal text changes that make it hold `values`."""
    if values == source.values:
        return source
    if not isinstance(values, dict | list) or type(source.values) not in type(values).__mro__:
        raise EditRejectedError("A content file is a group of keys that begins with 'format: 1'.")

    def try_rewrite(guard_aliases: bool, requoted: Iterable[KeyPath] = ()) -> Source:
        text = Rewriter(source, values, guard_aliases=guard_aliases, requoted=set(requoted)).rewrite()
        return Source(source.encode(text), source)

    # The minimal change is almost always correct, even for an anchored value. Parsing the result verifies it.
    result = try_rewrite(False)
    if guard := result.values != values and "*" in source.text:
        result = try_rewrite(True)
    # A block scalar's value depends on the lines after it, and on whether the file ends there.
    if not result.parse_error and result.values != values:
        result = try_rewrite(guard, _find_differences(values, result.values, ()))
    if result.parse_error:
        raise EditRejectedError(f"With this change the file could not be read. {result.parse_error}")
    if result.values != values:
        path = next(_find_differences(values, result.values, ()))
        raise EditRejectedError(
            f"This change cannot be written without disturbing '{format_key_path(path)}', because of the "
            "way that it "
            "is typed. Make the change in the file's text."
        )
    return result


def carry_comments(old: Source, new: Source, path: KeyPath) -> Source:
    """Return `new` with the comments that it lost since `old`, above the item that was moved to `path`."""
    assert new.root
    result = Source(new.encode(restore_comments(old.text, new.text, locate_value(new.root, path).line)), new)
    if result.parse_error or result.values != new.values:
        raise EditRejectedError("This item cannot be moved with its comments. Move it in the file's text.")
    return result


def _find_differences(expected: Any, actual: Any, path: KeyPath) -> Iterator[KeyPath]:
    if expected == actual:
        return
    if isinstance(expected, dict) and isinstance(actual, dict) and expected.keys() == actual.keys():
        for key in expected:
            yield from _find_differences(expected[key], actual[key], (*path, key))
    elif isinstance(expected, list) and isinstance(actual, list) and len(expected) == len(actual):
        for index, pair in enumerate(zip(expected, actual, strict=True)):
            yield from _find_differences(*pair, (*path, index))
    else:
        yield path
