"""Composes nodes from YAML parser events, and enforces the limits before any alias is expanded."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import replace
from typing import Any

import yaml

from orbkeeper.content.diagnostics import ContentParseError, SourceLocation, quote_for_message
from orbkeeper.content.scalars import MAX_CHARACTERS
from orbkeeper.content.yaml import syntax_errors
from orbkeeper.content.yaml.nodes import Mapping, Node, Scalar, Sequence

MAX_DEPTH = 32
MAX_VALUES = 500_000

_PLAIN_TAGS = {None, "!"} | {
    f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "seq", "map", "merge")
}
_PAIR_WITHOUT_SPACE = re.compile(r"([a-z_]+):(\S.*)")
_DIGITS = re.compile(r"[\d.]+")
_cached_parse: ContextVar[tuple[str, Node] | None] = ContextVar("known", default=None)


@contextmanager
def reuse_parse_result(text: str, root: Node) -> Iterator[None]:
    """Within this context, `parse_yaml(text)` returns `root` without parsing again."""
    token = _cached_parse.set((text, root))
    try:
        yield
    finally:
        _cached_parse.reset(token)


def parse_yaml(text: str) -> Node:
    """Return the root node of `text`. Raise ContentParseError on a syntax error or an exceeded limit."""
    if (cached := _cached_parse.get()) and cached[0] == text:
        return cached[1]
    try:
        return _Composer(yaml.parse(text, Loader=yaml.CSafeLoader)).compose_document()
    except yaml.MarkedYAMLError as error:
        raise syntax_errors.translate_yaml_error(error, text) from None
    except (yaml.YAMLError, UnicodeError) as error:
        raise ContentParseError(SourceLocation(), f"This cannot be read as YAML: {error}.") from None


def _get_location(event: Any) -> SourceLocation:
    return SourceLocation(event.start_mark.line + 1, event.start_mark.column + 1)


def _get_end_index(event: Any) -> int:
    return int(event.end_mark.index)


class _Composer:
    def __init__(self, events: Iterator[Any]) -> None:
        self._events = events
        # Each complete anchor's node, with the value count and nesting depth that an alias of it adds.
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        self._value_count = 0
        self._max_depth = 0

    def compose_document(self) -> Node:
        root: Node | None = None
        for event in self._events:
            if not isinstance(event, yaml.DocumentStartEvent):
                continue
            node = self._compose_node(next(self._events), 0)
            if isinstance(node, Scalar) and node.is_empty:
                continue
            if root is not None:
                raise ContentParseError(
                    _get_location(event), "A second document starts here. A file holds only one."
                )
            root = node
        if root is None:
            raise ContentParseError(SourceLocation(), "This file is empty. It should begin with 'format: 1'.")
        return root

    def _enforce_limits(self, location: SourceLocation, value_count: int, depth: int) -> None:
        self._value_count += value_count
        self._max_depth = max(self._max_depth, depth)
        if depth > MAX_DEPTH:
            raise ContentParseError(location, f"This is over the limit of {MAX_DEPTH} levels of nesting.")
        if self._value_count > MAX_VALUES:
            raise ContentParseError(
                location, f"This file is over the limit of {MAX_VALUES:,} values, with aliases expanded."
            )

    def _compose_node(self, event: Any, depth: int, *, is_key: bool = False) -> Node:
        mark = event.start_mark
        location = SourceLocation(mark.line + 1, mark.column + 1)
        start = mark.index
        end = event.end_mark.index
        if isinstance(event, yaml.AliasEvent):
            original = self._resolve_alias(str(event.anchor), location, depth)
            return replace(original, location=location, start=start, end=end, original=original)
        if event.tag not in _PLAIN_TAGS:
            tag = event.tag.replace("tag:yaml.org,2002:", "!!")
            raise ContentParseError(
                location, f"The tag {quote_for_message(tag)} is not allowed. If it is text, put it in quotes."
            )
        previous_value_count = self._value_count
        previous_max_depth = self._max_depth
        self._max_depth = depth
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            self._enforce_limits(location, 0 if is_key else 1, depth)
            node = Scalar(location, start, end, event.style or "", event.anchor, None, event.value)
        else:
            self._enforce_limits(location, 1, depth + 1)
            if isinstance(event, yaml.SequenceStartEvent):
                node = Sequence(location, start, end, "[" if event.flow_style else "", event.anchor, None)
                self._fill_sequence(node, depth + 1)
            else:
                node = Mapping(location, start, end, "{" if event.flow_style else "", event.anchor, None)
                self._fill_mapping(node, depth + 1)
        if event.anchor:
            self._anchors[event.anchor] = (
                node,
                self._value_count - previous_value_count,
                self._max_depth - depth,
            )
        self._max_depth = max(self._max_depth, previous_max_depth)
        return node

    def _resolve_alias(self, name: str, location: SourceLocation, depth: int) -> Node:
        if name not in self._anchors:
            raise ContentParseError(
                location,
                f"The alias {quote_for_message('*' + name)} needs an anchor {quote_for_message('&' + name)} "
                "that ends above it. "
                "Inside its own anchor it would be a cycle.",
            )
        node, value_count, level_count = self._anchors[name]
        self._enforce_limits(location, value_count, depth + level_count)
        return node

    def _fill_sequence(self, node: Sequence, depth: int) -> None:
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            node.items.append(self._compose_node(event, depth))
        node.end = _get_end_index(event)

    def _fill_mapping(self, node: Mapping, depth: int) -> None:
        previous_key = ""
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            key = self._compose_node(event, depth, is_key=True)
            if not isinstance(key, Scalar):
                raise ContentParseError(key.location, "A key must be a single word, not a list or a group.")
            name = key.text.strip()
            value = self._compose_node(next(self._events), depth)
            if isinstance(value, Scalar) and value.is_empty and not key.is_quoted:
                previous_value = node.values.get(previous_key)
                if isinstance(previous_value, Scalar) and _is_split_number(previous_value, key):
                    node.values[previous_key] = replace(
                        previous_value, end=key.end, text=f"{previous_value.text},{name}"
                    )
                    continue
                if pair := _PAIR_WITHOUT_SPACE.fullmatch(name):
                    name = pair[1]
                    offset = pair.start(2)
                    location = SourceLocation(key.location.line, key.location.column + offset)
                    value = Scalar(location, key.start + offset, key.end, "", None, None, pair[2])
                    key = replace(key, end=key.start + len(name), text=name)
            if name in node.values:
                raise ContentParseError(
                    key.location,
                    f"The key {quote_for_message(name)} is repeated: line {node.key_locations[name].line} "
                    "has it too.",
                )
            node.values[name] = value
            node.key_locations[name] = key.location
            previous_key = name
            node.source_keys.append(key)
        node.end = _get_end_index(event)
        if "<<" in node.values:
            _apply_merge_key(node)


def _is_split_number(value: Scalar, key: Scalar) -> bool:
    """Inside braces, the comma of `1,15` splits one number into a value and a key."""
    is_adjacent = key.location == (value.location.line, value.location.column + len(value.text) + 1)
    is_number = len(value.text) < MAX_CHARACTERS and value.text[-1:].isdigit()
    return is_adjacent and is_number and bool(_DIGITS.fullmatch(key.text))


def _apply_merge_key(node: Mapping) -> None:
    merge = node.values.pop("<<")
    location = node.key_locations.pop("<<")
    node.merge = merge
    for source in merge.items if isinstance(merge, Sequence) else [merge]:
        if not isinstance(source, Mapping):
            raise ContentParseError(location, "'<<' merges a group of keys, as in '<<: *name'.")
        for name, value in source.values.items():
            node.values.setdefault(name, value)
            node.key_locations.setdefault(name, source.key_locations[name])
