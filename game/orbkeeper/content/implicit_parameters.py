"""The interface to a file's parameters whose names and defaults are defined outside its schema."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Any, NamedTuple, Protocol

from orbkeeper.content.diagnostics import KeyPath
from orbkeeper.content.schema import ContentModel, FileSchema


class ParameterValue(NamedTuple):
    """`segments` (by id) and `keys` (by index) are relative to the list item that has the parameter."""

    segments: tuple[str, ...]
    keys: KeyPath
    label: str
    description: str
    # The model in which the last of `keys` is a field.
    owner: ContentModel
    value: Decimal


class DefaultItem(NamedTuple):
    """An item of the list at `list_key`. `values` includes its `id`, and excludes its nested lists."""

    list_key: str
    values: dict[str, Any]


class ImplicitParameters[S: FileSchema](Protocol):
    def expand_defaults(self, spec: S) -> S:
        """Return `spec` with the parameters that the file omits."""

    def list_values(self, item: ContentModel) -> Sequence[ParameterValue] | None:
        """Return the parameters of `item`, a model in the file, or None if it has only ordinary fields."""

    def list_default_items(self, segments: Sequence[str]) -> Sequence[DefaultItem]:
        """Return the nested items, outermost first, that hold the parameter at a split dotted path.

        The result is empty if `segments` names no parameter.
        """
