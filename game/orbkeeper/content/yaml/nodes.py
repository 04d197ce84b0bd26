"""YAML nodes that keep their source text and location."""

from dataclasses import dataclass, field
from typing import Any

from orbkeeper.content.diagnostics import KeyPath, SourceLocation


@dataclass(slots=True)
class BaseNode:
    """A value's location and style in the source text, which the editor needs for in-place edits."""

    location: SourceLocation
    # Indexes into the text, including anchor and tag. A block sequence or mapping has no end delimiter.
    start: int
    end: int
    # A scalar's quote or block indicator, or the bracket of a flow collection. Empty for the plain styles.
    style: str
    anchor: str | None
    # For an alias, the anchored node.
    original: Node | None


@dataclass(slots=True)
class Scalar(BaseNode):
    text: str

    @property
    def is_quoted(self) -> bool:
        return bool(self.style)

    @property
    def is_empty(self) -> bool:
        return not self.text and not self.style


@dataclass(slots=True)
class Sequence(BaseNode):
    items: list[Node] = field(default_factory=list)


@dataclass(slots=True)
class Mapping(BaseNode):
    values: dict[str, Node] = field(default_factory=dict)
    key_locations: dict[str, SourceLocation] = field(default_factory=dict)
    # The keys in the source text: including `<<`, and excluding the keys that it merges.
    source_keys: list[Scalar] = field(default_factory=list)
    merge: Node | None = None


Node = Scalar | Sequence | Mapping


def to_python(node: Node) -> Any:
    """Convert `node` to dicts, lists and strings.

    Fields parse the strings later. An empty scalar becomes None.
    """
    if isinstance(node, Scalar):
        return None if node.is_empty else node.text
    if isinstance(node, Sequence):
        return [to_python(item) for item in node.items]
    return {key: to_python(value) for key, value in node.values.items()}


def locate_value(node: Node, path: KeyPath, *, key: bool = False) -> SourceLocation:
    """Return the location of the value at `path`, or of its key.

    If `path` is absent, use its longest existing prefix.
    """
    key_location = node.location
    for segment in path:
        if isinstance(node, Mapping) and isinstance(segment, str) and segment in node.values:
            key_location = node.key_locations[segment]
            node = node.values[segment]
        elif isinstance(node, Sequence) and isinstance(segment, int) and segment < len(node.items):
            node = node.items[segment]
            key_location = node.location
        else:
            return key_location
    return key_location if key or (isinstance(node, Scalar) and node.is_empty) else node.location
