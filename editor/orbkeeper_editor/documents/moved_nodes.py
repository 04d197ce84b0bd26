"""Parsed nodes shifted to another position in the text. None has an anchor or is an alias."""

from dataclasses import replace
from typing import Any

from orbkeeper.content.diagnostics import SourceLocation
from orbkeeper.content.yaml.nodes import Mapping, Node, Scalar


class MovedGroup(Mapping):
    """A mapping shifted within the text. Its children are shifted lazily, since few are accessed."""

    __slots__ = ("unmoved",)

    def __init__(self, node: Mapping, offset: int, line_offset: int) -> None:
        self.location = SourceLocation(node.location.line + line_offset, node.location.column)
        self.start = node.start + offset
        self.end = node.end + offset
        self.style = node.style
        self.anchor = self.original = None
        self.unmoved = node

    def __getattr__(self, name: str) -> Any:
        if name not in ("values", "key_locations", "source_keys", "merge"):
            raise AttributeError(name)
        node = self.unmoved
        offset = self.start - node.start
        line_offset = self.location.line - node.location.line
        self.values = {key: _shift_node(value, offset, line_offset) for key, value in node.values.items()}
        self.key_locations = {
            key: SourceLocation(line + line_offset, column)
            for key, (line, column) in node.key_locations.items()
        }
        self.source_keys = [_shift_scalar(key, offset, line_offset) for key in node.source_keys]
        self.merge = node.merge and _shift_node(node.merge, offset, line_offset)
        return getattr(self, name)


def _shift_node(node: Node, offset: int, line_offset: int) -> Node:
    if isinstance(node, Scalar):
        return _shift_scalar(node, offset, line_offset)
    if isinstance(node, Mapping):
        return MovedGroup(node, offset, line_offset)
    location = SourceLocation(node.location.line + line_offset, node.location.column)
    items = [_shift_node(n, offset, line_offset) for n in node.items]
    return replace(node, location=location, start=node.start + offset, end=node.end + offset, items=items)


def _shift_scalar(node: Scalar, offset: int, line_offset: int) -> Scalar:
    location = SourceLocation(node.location.line + line_offset, node.location.column)
    return Scalar(location, node.start + offset, node.end + offset, node.style, None, None, node.text)
