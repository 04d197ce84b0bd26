"""Parses a file's long list row by row, so that after an edit only the changed rows are parsed again.

An item of a block list reads the same wherever in the list it stands, unless anchors tie it to others. So the
list is cut at its dashes, each new piece is parsed once, and the rest of the file is parsed with the pieces
blanked out. The parser must confirm every cut. If it does not, the caller parses the file whole.
"""

import re
from dataclasses import dataclass
from typing import Any

from orbkeeper.content.diagnostics import ContentParseError, SourceLocation
from orbkeeper.content.schema import ContentModel
from orbkeeper.content.yaml.composer import MAX_VALUES, parse_yaml
from orbkeeper.content.yaml.nodes import Mapping, Sequence, to_python
from orbkeeper_editor.documents.moved_nodes import MovedGroup

_NEXT_KEY = re.compile(r"\n[^\s#-]")
# Anchors and tag directives span rows, and line numbers are counted by LF only.
_UNSUPPORTED_PATTERNS = [
    re.compile(pattern) for pattern in (r"&[\w-]", "%TAG", r"\r(?!\n)", "\u2028", "\u2029")
]


@dataclass(slots=True)
class ParsedRow:
    """The cached parse result of one row's text, independent of its position."""

    node: Mapping
    # The row's position in the text that `node` was parsed from.
    start: int
    line: int
    values: dict[str, Any]
    # Filled in when the row is first checked.
    row: ContentModel | None = None
    compiled: object = None


@dataclass(frozen=True)
class ParsedRows:
    root: Mapping
    values: dict[str, Any]
    # One for each row. The last row is always parsed with the rest of the file, since it may end either way.
    parsed_rows: list[ParsedRow]
    by_text: dict[str, ParsedRow]


def parse_rows(text: str, key: str, cache: dict[str, ParsedRow]) -> ParsedRows | None:
    """Return the same result as a full parse, or None if `text` is invalid or uses unsupported syntax.

    `key` is the top-level key of the list. `cache` is the `by_text` of an earlier result for that `key`.
    """
    heading = re.search(rf"^{re.escape(key)}:(?: *(?:#[^\r\n]*)?\r?\n)+(?=( *)-\s)", text, re.MULTILINE)
    if not heading or any(pattern.search(text) for pattern in _UNSUPPORTED_PATTERNS):
        return None
    # The limit applies to the whole file, in which every value follows one of these characters.
    if sum(map(text.count, "-:,?[{")) > MAX_VALUES // 2:
        return None
    first = heading.end()
    indent = heading[1]
    after = _NEXT_KEY.search(text, first)
    *texts, _ = re.split(rf"\n(?={indent}-\s)", text[first : after.start() if after else None])
    last = first + sum(map(len, texts)) + len(texts)
    blanks = ("\n" * text.count("\n", first, last)).rjust(last - first)
    try:
        root = parse_yaml(text[:first] + blanks + text[last:])
        new = _parse_row_texts(
            [row_text for row_text in dict.fromkeys(texts) if row_text not in cache], key, indent
        )
    except ContentParseError:
        return None
    if new is None or not isinstance(root, Mapping) or not isinstance(rows := root.values.get(key), Sequence):
        return None
    if rows.start != last + len(indent) or len(rows.items) != 1 or not isinstance(rows.items[0], Mapping):
        return None

    values = to_python(root)
    pieces = [cache.get(row_text) or new[row_text] for row_text in texts]
    by_text = dict(zip(texts, pieces, strict=True))
    final = ParsedRow(rows.items[0], last, rows.location.line, values[key][0])
    start = first
    line = text.count("\n", 0, first) + 1
    rows.start, rows.location, rows.items = start + len(indent), SourceLocation(line, len(indent) + 1), []
    for entry, piece in zip(texts, pieces, strict=True):
        rows.items.append(MovedGroup(piece.node, start - piece.start, line - piece.line))
        start = start + len(entry) + 1
        line = line + entry.count("\n") + 1
    rows.items.append(final.node)
    pieces.append(final)
    values[key] = [piece.values for piece in pieces]
    return ParsedRows(root, values, pieces, by_text)


def _parse_row_texts(texts: list[str], key: str, indent: str) -> dict[str, ParsedRow] | None:
    """Return None unless each text is exactly one row. As in the file, another row follows the last one."""
    root = parse_yaml("\n".join([f"{key}:", *texts, f"{indent}- next"]))
    rows = root.values[key] if isinstance(root, Mapping) and len(root.source_keys) == 1 else None
    if not isinstance(rows, Sequence) or len(rows.items) != len(texts) + 1:
        return None
    pieces = {}
    start = len(f"{key}:\n")
    line = 2
    for text, node in zip(texts, rows.items, strict=False):
        end = start + len(text) + 1
        if not (isinstance(node, Mapping) and start < node.start < node.end <= end + len(indent)):
            return None
        pieces[text] = ParsedRow(node, start, line, to_python(node))
        start = end
        line = line + text.count("\n") + 1
    return pieces
