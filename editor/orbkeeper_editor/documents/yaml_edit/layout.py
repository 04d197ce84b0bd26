"""Losslessly splits the text of a sequence or mapping into entries and the gaps between them."""

import re
from dataclasses import dataclass

from orbkeeper.content.yaml.nodes import Mapping, Node, Scalar, Sequence
from orbkeeper_editor.documents.moved_nodes import MovedGroup
from orbkeeper_editor.documents.yaml_edit.gaps import NEWLINE, get_last_line, has_newline, strip_comments

_BLANK = r"(?:\s|#[^\r\n]*)*"
_SPACE = re.compile(_BLANK)
_SPACE_AND_COMMA = re.compile(f"{_BLANK},?{_BLANK}")
_PROPERTY = r"(?:!<[^>]*>|&[\w-]+|![^\s,\[\]{}]*)"
_PROPERTIES = re.compile(f"(?:{_PROPERTY}(?:{_BLANK}{_PROPERTY})?)?")
# Inside braces, the colon of a key with no value still needs its space.
_SPACE_FOR_NOTHING = re.compile(r" +(?=[,}])")
_LINE = re.compile(r"[^\r\n]*")
_TRAILING_COMMENT = re.compile(r"([^\S\r\n]*,)?([^\S\r\n]*#[^\r\n]*)")


@dataclass(slots=True)
class Entry:
    """An item with its dash, or a key with its value."""

    key: Scalar | None
    node: Node
    start: int
    # Just after the dash or the colon.
    value_start: int
    end: int
    # The rest of its last line, which moves with the entry.
    comment: str

    @property
    def name(self) -> str:
        return self.key.text.strip() if self.key else ""


@dataclass
class Layout:
    entries: list[Entry]
    # One before each entry, and one after the last.
    gaps: list[str]
    # Where the first gap begins.
    start: int
    # False for a block, and for the lone pair of `[a: 1]`.
    bracketed: bool
    indent: str
    newline: str

    def build_separator(self, index: int, *, flow: bool) -> str:
        """Return a gap for a new entry, in the style of those near gap `index`."""
        near = self.gaps[min(max(index, 1), len(self.entries) - 1)] if len(self.entries) > 1 else None
        if not flow:
            match = NEWLINE.search(self.gaps[index])
            newline = match[0] if match else self.newline
            inner = (self.gaps[gap_index] for gap_index in range(1, min(len(self.entries), 6)))
            spaced = near is not None and all(len(NEWLINE.findall(gap)) > 1 for gap in inner)
            return newline * (2 if spaced and "#" not in (near or "") else 1) + self.indent
        if near is not None:
            return strip_comments(near) if has_newline(near) or near == "," else ", "
        return "," + strip_comments(self.gaps[0]) if has_newline(self.gaps[0]) else ", "


def is_block(node: Node) -> bool:
    return not isinstance(node, Scalar) and not node.style and not node.original


def is_block_scalar(node: Node) -> bool:
    return node.style in ("|", ">") and not node.original


def _skip_pattern(pattern: re.Pattern[str], text: str, index: int) -> int:
    match = pattern.match(text, index)
    return match.end() if match else index


def find_line_end(text: str, index: int) -> int:
    return _skip_pattern(_LINE, text, index)


def find_properties_end(text: str, node: Node) -> int:
    """Return the offset after the node's anchor and tag, or its start if it has neither."""
    # In a block group that begins with its first key, they belong to that key.
    limit = node.source_keys[0].start if isinstance(node, Mapping) and node.source_keys else len(text)
    match = None if node.original else _PROPERTIES.match(text, node.start, limit)
    return match.end() if match else node.start


def find_content_start(text: str, node: Node) -> int:
    index = find_properties_end(text, node)
    if index == node.start or (isinstance(node, Scalar) and node.is_empty):
        return index
    return _skip_pattern(_SPACE, text, index)


def find_node_end(text: str, node: Node, moved_by: int = 0) -> int:
    """Return the offset at which the node's text ends. A block includes the rest of its last line."""
    start, end = node.start + moved_by, node.end + moved_by
    if is_block_scalar(node):
        return find_line_end(text, start + len(text[start:end].rstrip(" \r\n")))
    if not is_block(node):
        return end
    # Accessing a shifted row's children would copy them, and this runs for every row.
    if isinstance(node, MovedGroup):
        return find_node_end(text, node.unmoved, start - node.unmoved.start)
    return find_line_end(text, find_node_end(text, _get_last_child(node), moved_by))


def _get_last_child(node: Node) -> Node:
    if isinstance(node, Sequence):
        return node.items[-1]
    assert isinstance(node, Mapping)
    return _get_value_node(node, node.source_keys[-1])


def _get_value_node(node: Mapping, key: Scalar) -> Node:
    return node.values.get(key.text.strip()) or node.merge or key


def _list_children(node: Node) -> list[tuple[Scalar | None, Node]]:
    if isinstance(node, Sequence):
        return [(None, item) for item in node.items]
    assert isinstance(node, Mapping)
    return [(key, _get_value_node(node, key)) for key in node.source_keys]


def detect_newline(text: str, index: int) -> str:
    match = NEWLINE.search(text, index) or NEWLINE.search(text)
    return match[0] if match else "\n"


def get_indent_at(text: str, index: int) -> str:
    """Return whitespace as wide as the column of `index`."""
    return re.sub(r"[^\t]", " ", get_last_line(text[max(index - 500, 0) : index]))


def compute_layout(text: str, node: Node, value_start: int) -> Layout:
    flow = bool(node.style)
    children = _list_children(node)
    start = find_content_start(text, node)
    first_key = children[0][0] if children else None
    bracketed = flow and text[start] == node.style and not (first_key and first_key.start == start)
    if bracketed:
        start += 1
    elif not flow:
        after_properties = find_properties_end(text, node)
        start = after_properties if after_properties > node.start else value_start
    entries: list[Entry] = []
    gaps: list[str] = []
    index = start
    for key, child in children:
        entry_start = _skip_pattern(_SPACE_AND_COMMA if flow else _SPACE, text, index)
        gaps.append(text[index:entry_start])
        if key is None:
            entry_value_start = entry_start if flow else entry_start + 1
        else:
            colon = _skip_pattern(_SPACE, text, key.end)
            entry_value_start = colon + 1 if text[colon : colon + 1] == ":" else key.end
        is_void = isinstance(child, Scalar) and child.start == child.end
        end = (
            _skip_pattern(_SPACE_FOR_NOTHING, text, entry_value_start)
            if is_void
            else find_node_end(text, child)
        )
        index = end if flow else find_line_end(text, end)
        entries.append(Entry(key, child, entry_start, entry_value_start, end, text[end:index]))
    gaps.append(text[index : node.end - bracketed] if flow else "")
    if flow:
        for number, entry in enumerate(entries, 1):
            if match := _TRAILING_COMMENT.match(gaps[number]):
                entry.comment = match[2]
                gaps[number] = (match[1] or "") + gaps[number][match.end() :]
    indent = get_indent_at(text, entries[0].start if entries else start)
    return Layout(entries, gaps, start, bracketed, indent, detect_newline(text, index))
