"""Base classes of the content models, and the conversion of validation errors to messages for designers."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from functools import cache
from typing import Any, ClassVar, Protocol, get_args, get_origin

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic_core import ErrorDetails

from orbkeeper.content.diagnostics import ContentValidationError, KeyPath, quote_for_message
from orbkeeper.content.scalars import Id, Integer, Text, format_number, format_suggestion

FORMAT = 1

_BOUND_TEMPLATES = {
    "greater_than_equal": "{ge} or more",
    "greater_than": "more than {gt}",
    "less_than_equal": "{le} or less",
}


class ContentModel(BaseModel):
    # Deferred, so that start-up builds one validator per file type and none for its nested models.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)
    # The keys that default to the item's `id` if that is one of their choices.
    keys_defaulting_to_id: ClassVar[tuple[str, ...]] = ()

    @classmethod
    def get_key_names(cls) -> list[str]:
        return [field.alias or name for name, field in cls.model_fields.items()]

    def dump_with_defaults(self) -> dict[str, Any]:
        """Return the values by YAML key, including defaults."""
        return self.model_dump(by_alias=True, exclude_none=True)

    def dump_exact_json(self) -> dict[str, Any]:
        """Return JSON values that validate back to an equal model. Replays store these."""
        return dict(json.loads(json.dumps(self.dump_with_defaults(), default=format_number)))


class FileSchema(ContentModel):
    # The key of a list of rows that have no ids, each of which has a repeat `count`. The balance sheets
    # summarize such a list instead of listing its values.
    row_list_key: ClassVar[str | None] = None

    format: Integer = Field(ge=1, le=FORMAT, description="The version of the file format.")


class Named(ContentModel):
    """An item of a list, which saves and other files know by its id."""

    id: Id = Field(description="What saves know it by.")
    was: tuple[Id, ...] = Field(
        (), fail_fast=True, description="Ids it had before, so that players keep what they have."
    )
    name: Text = Field(min_length=1, max_length=200, description="The name that players see.")

    @property
    def ids(self) -> tuple[str, ...]:
        return self.id, *self.was


class Identified(Protocol):
    """A `Named`, or a list item whose id is optional."""

    @property
    def id(self) -> str | None: ...
    @property
    def ids(self) -> tuple[str, ...]: ...
    @property
    def name(self) -> str: ...


def validate_unique_ids(lists: Mapping[str, Sequence[Identified]]) -> None:
    """Raise ContentValidationError if two items share an id. `lists` is keyed by dotted key path."""
    owners: dict[str, Identified] = {}
    for path, items in lists.items():
        for index, item in enumerate(items):
            for item_id in item.ids:
                if (owner := owners.setdefault(item_id, item)) is not item:
                    key, advice = (
                        ("id", "Give this one its own.")
                        if item_id == item.id
                        else ("was", "Take it out of 'was'.")
                    )
                    raise ContentValidationError(
                        (
                            *(int(segment) if segment.isdigit() else segment for segment in path.split(".")),
                            index,
                            key,
                        ),
                        f"The id '{item_id}' belongs to {quote_for_message(owner.name)}. {advice}",
                    )


def to_json_number(value: Decimal) -> int | float:
    """For `json.dumps(default=...)`, where a reader expects numbers and not exact digits."""
    # Beyond the range of a float the fractional part is negligible, and JSON has no infinity.
    return int(value) if value == value.to_integral_value() or value.adjusted() > 300 else float(value)


@cache
def _get_length_limits(model: type[ContentModel]) -> dict[str, tuple[int | None, type[ContentModel] | None]]:
    """Return the keys that are, or contain, a list with a maximum length."""
    limits = {}
    for key, field in zip(model.get_key_names(), model.model_fields.values(), strict=True):
        max_lengths = (
            constraint.max_length for constraint in field.metadata if hasattr(constraint, "max_length")
        )
        max_length = next(max_lengths, None) if get_origin(field.annotation) is tuple else None
        nested_model = next(filter(_get_length_limits, iter_nested_models(field.annotation)), None)
        if max_length or nested_model:
            limits[key] = max_length, nested_model
    return limits


def find_overlong_lists(
    model: type[ContentModel], values: Any, path: KeyPath = ()
) -> Iterator[tuple[KeyPath, bool, str]]:
    """Run before validation, which holds every item's errors in memory.

    A list with no limit uses `fail_fast`.
    """
    for key, (max_length, nested_model) in (
        _get_length_limits(model).items() if isinstance(values, dict) else ()
    ):
        value = values.get(key)
        key_path = (*path, key)
        if isinstance(value, list) and max_length and len(value) > max_length:
            yield key_path, False, f"{describe_key_path(key_path)} is over the limit of {max_length:,} items."
        elif isinstance(value, list) and nested_model:
            for index, item in enumerate(value):
                yield from find_overlong_lists(nested_model, item, (*key_path, index))
        elif nested_model:
            yield from find_overlong_lists(nested_model, value, key_path)


def translate_validation_error(
    model: type[ContentModel], error: ValidationError
) -> Iterator[tuple[KeyPath, bool, str]]:
    """Yield each error's key path, whether it is in the key rather than the value, and its message."""
    details = error.errors(include_url=False)
    # A misspelt key is reported once, although it also causes a missing-key error.
    suggestions = {
        (
            detail["loc"][:-1],
            format_suggestion(str(detail["loc"][-1]), _get_keys_at(model, detail["loc"][:-1])),
        )
        for detail in details[:1000]
        if detail["type"] == "extra_forbidden"
    }
    for detail in details:
        path = detail["loc"]
        cause = detail.get("ctx", {}).get("error")
        # A list whose items are all invalid must not also be reported as empty.
        if detail["type"] == "too_short" and detail["input"]:
            continue
        if isinstance(cause, ContentValidationError):
            yield (*path, *cause.path), False, str(cause)
        elif detail["type"] == "extra_forbidden":
            key = str(path[-1])
            yield (
                path,
                True,
                f"Unknown key {quote_for_message(key)}. "
                f"{format_suggestion(key, _get_keys_at(model, path[:-1]))}",
            )
        elif detail["type"] != "missing" or (path[:-1], f"Did you mean '{path[-1]}'?") not in suggestions:
            yield path, False, f"{describe_key_path(path)} {_describe_error(model, detail)}"


def describe_key_path(path: KeyPath) -> str:
    if not path:
        return "The file"
    return (
        quote_for_message(path[-1])
        if isinstance(path[-1], str)
        else f"This item of {describe_key_path(path[:-1])}"
    )


def _describe_error(model: type[ContentModel], detail: ErrorDetails) -> str:
    error_type = detail["type"]
    context = detail.get("ctx", {})
    if error_type == "missing":
        return "is missing."
    if error_type == "value_error":
        return str(context["error"])
    if error_type in _BOUND_TEMPLATES:
        # pydantic gives a Decimal bound as its repr.
        bound = re.sub(r"Decimal\('(.*)'\)", r"\1", _BOUND_TEMPLATES[error_type].format(**context))
        return f"must be {bound}, not {str(detail['input'])[:40]}."
    if error_type == "tuple_type":
        return "must be a list: one item a line after a dash, or items in [brackets]."
    if error_type == "model_type":
        keys = ", ".join(_get_keys_at(model, detail["loc"]))
        return f"must be a group of keys ({keys}), each followed by a colon and a space."
    if error_type in ("too_short", "string_too_short"):
        return "is empty."
    if error_type in ("too_long", "string_too_long"):
        unit = "items" if context.get("field_type") == "Tuple" else "characters"
        return f"is over the limit of {context['max_length']:,} {unit}."
    return f"is wrong: {detail['msg']}."


def _get_keys_at(model: type[ContentModel], path: KeyPath) -> list[str]:
    for segment in path:
        if isinstance(segment, str):
            field = list(model.model_fields.values())[model.get_key_names().index(segment)]
            model = next(iter_nested_models(field.annotation))
    return model.get_key_names()


def iter_nested_models(annotation: Any) -> Iterator[type[ContentModel]]:
    """Yield each ContentModel subclass in the type `annotation`."""
    if isinstance(annotation, type) and issubclass(annotation, ContentModel):
        yield annotation
    for argument in get_args(annotation):
        yield from iter_nested_models(argument)
