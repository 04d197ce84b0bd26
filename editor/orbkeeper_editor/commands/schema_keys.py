"""A full description of each key of a content model, for the JSON schemas and the reference."""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Literal, get_args, get_origin

from pydantic.fields import FieldInfo

from orbkeeper.content import scalars
from orbkeeper.content.scalars import Choices, Unit
from orbkeeper.content.schema import ContentModel, FileSchema, iter_nested_models, to_json_number
from orbkeeper.registry import get_file_schemas, get_root_file_schemas
from orbkeeper_editor.registry import PLUGINS

Kind = Literal[
    "group",
    "choice",
    "whole number",
    "time",
    "degrees",
    "bearing",
    "number",
    "text",
    "id",
    "picture",
    "switch",
]

_STEMS = {spec: stem for stem, spec in get_root_file_schemas().items()}
FILES: dict[str, type[FileSchema]] = {_STEMS.get(spec, "round"): spec for spec in get_file_schemas()}

# A scalar type is identified by its validator.
_READERS: dict[Kind, Any] = {
    "whole number": scalars.Integer,
    "time": scalars.Seconds,
    "degrees": scalars.Degrees,
    "bearing": scalars.Bearing,
    "number": scalars.Number,
    "text": scalars.Text,
    "id": scalars.Id,
    "picture": scalars.Sprite,
    "switch": scalars.Boolean,
}
_LIMITS = ("ge", "gt", "le", "min_length", "max_length")


@dataclass(frozen=True)
class Key:
    name: str
    description: str
    required: bool
    # For a list, the kind of its items.
    kind: Kind
    is_list: bool
    unit: str
    choices: tuple[str, ...]
    model: type[ContentModel] | None
    # Keyed by pydantic's constraint names. For a list, the lengths apply to the list.
    limits: dict[str, int | float]
    # None if there is no fixed default.
    default: str | int | float | None


def list_keys(model: type[ContentModel]) -> list[Key]:
    return [_describe_key(model, name, info) for name, info in model.model_fields.items()]


def _walk_annotation(part: Any) -> Iterator[Any]:
    yield part
    for inner in part.metadata if isinstance(part, FieldInfo) else get_args(part):
        yield from _walk_annotation(inner)


def _describe_key(owner: type[ContentModel], name: str, info: FieldInfo) -> Key:
    parts = [*_walk_annotation(info.annotation), *_walk_annotation(info)]
    model = next(iter_nested_models(info.annotation), None)
    choices = next(
        (get_args(part) for part in parts if get_origin(part) is Literal),
        _list_plugin_choices(owner, name),
    )
    choices = next((part.options for part in parts if isinstance(part, Choices)), choices)
    limits = {
        limit: to_json_number(Decimal(getattr(part, limit)))
        for part in parts
        for limit in _LIMITS
        if getattr(part, limit, None) is not None
    }
    is_list = get_origin(info.annotation) is tuple
    items = get_args(info.annotation)
    if is_list and ... not in items:
        limits |= {"min_length": len(items), "max_length": len(items)}
    read_as = (kind for kind, scalar in _READERS.items() if get_args(scalar)[1] in parts)
    description = info.description or ""
    # If the description states the default, the field's own default is only a placeholder.
    is_fixed = isinstance(info.default, str | int | Decimal) and "Default:" not in description
    default = info.default if is_fixed and info.default != "" else None
    return Key(
        name=info.alias or name,
        description=description,
        required=info.is_required(),
        kind="group" if model else "choice" if choices else next(read_as),
        is_list=is_list,
        unit=next((part.symbol for part in reversed(parts) if isinstance(part, Unit)), ""),
        choices=choices,
        model=model,
        limits=limits,
        default=to_json_number(default) if isinstance(default, Decimal) else default,
    )


def _list_plugin_choices(owner: type[ContentModel], name: str) -> tuple[str, ...]:
    for plugin in PLUGINS:
        if plugin.list_key_choices and (choices := plugin.list_key_choices(owner, name)):
            return choices
    return ()
