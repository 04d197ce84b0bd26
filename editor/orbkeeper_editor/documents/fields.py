"""Form field descriptions, derived from the pydantic models."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from typing import Any, Literal, get_args, get_origin

from pydantic.fields import FieldInfo

from orbkeeper.content.scalars import SPRITE, Choices, Unit
from orbkeeper.content.schema import ContentModel

Kind = Literal["text", "number", "switch", "choice", "sprite", "words", "group", "rows"]

_BOUNDS = {"ge": "from {}", "gt": "above {}", "le": "up to {}"}


@dataclass(frozen=True)
class FormField:
    key: str
    kind: Kind
    required: bool
    help: str
    unit: Unit
    default: Any
    choices: tuple[str, ...]
    # The model of a nested mapping, or of each row.
    model: type[ContentModel] | None
    low: Decimal | None
    high: Decimal | None
    # Whether the text may span several lines.
    is_long: bool
    is_integer: bool

    @property
    def label(self) -> str:
        return self.key.replace("_", " ").capitalize()


@cache
def list_fields(model: type[ContentModel]) -> tuple[FormField, ...]:
    return tuple(_describe_field(name, info) for name, info in model.model_fields.items() if name != "format")


def get_fields_by_key(group: ContentModel) -> dict[str, FormField]:
    model: Any = type(group)
    return {field.key: field for field in list_fields(model)}


def _walk_annotation(annotation: Any) -> Iterator[Any]:
    yield annotation
    for inner in get_args(annotation):
        yield from _walk_annotation(inner)


def _describe_field(name: str, info: FieldInfo) -> FormField:
    parts = [*_walk_annotation(info.annotation), *info.metadata]
    unit = next((part for part in reversed(parts) if isinstance(part, Unit)), Unit(""))
    model = next((part for part in parts if isinstance(part, type) and issubclass(part, ContentModel)), None)
    choices = next((get_args(part) for part in parts if get_origin(part) is Literal), ())
    choices = next((part.options for part in parts if isinstance(part, Choices)), choices)
    bounds = {key: getattr(part, key) for part in info.metadata for key in _BOUNDS if hasattr(part, key)}
    limits = " ".join(_BOUNDS[key].format(f"{bounds[key]:,}") for key in _BOUNDS if key in bounds)
    is_list = get_origin(info.annotation) is tuple
    kinds: list[tuple[Any, Kind]] = [
        (model, "rows" if is_list else "group"),
        (is_list, "words"),
        (choices, "choice"),
        (unit == SPRITE, "sprite"),
        (bool in parts, "switch"),
        (int in parts or Decimal in parts, "number"),
        (True, "text"),
    ]
    return FormField(
        key=info.alias or name,
        kind=next(kind for matches, kind in kinds if matches),
        required=info.is_required(),
        help=f"{info.description or ''} {limits.capitalize()}{'.' if limits else ''}".strip(),
        unit=unit,
        default=None if info.is_required() else info.default,
        choices=choices,
        model=model,
        low=Decimal(bounds["ge"]) if "ge" in bounds else None,
        high=Decimal(bounds["le"]) if "le" in bounds else None,
        is_long=any(getattr(part, "max_length", 0) > 200 for part in info.metadata),
        is_integer=int in parts,
    )
