"""Lookups of content types, and of keys in the content models."""

from typing import Any

from orbkeeper.content.content_type import ContentType
from orbkeeper.content.diagnostics import KeyPath
from orbkeeper.content.schema import ContentModel, FileSchema, iter_nested_models
from orbkeeper.registry import get_content_types, get_file_schemas
from orbkeeper_editor.documents.fields import list_fields


def get_content_type(spec: FileSchema) -> ContentType[Any]:
    return next(content_type for content_type in get_content_types() if isinstance(spec, content_type.schema))


def get_level_file_type() -> ContentType[Any]:
    """Return the first directory type, which is also the type of a file outside the content directory."""
    return next(content_type for content_type in get_content_types() if content_type.is_directory)


def list_known_keys(values: Any, path: KeyPath) -> list[str]:
    """Return the valid keys of the mapping at `path`, in model order. Empty if no model applies."""
    model = find_model(values, path)
    return model.get_key_names() if model else []


def list_key_choices(values: Any, path: KeyPath, key: str) -> tuple[str, ...]:
    """Return the choices of `key` in the mapping at `path`. Empty if it has none or no model applies."""
    model = find_model(values, path)
    fields = list_fields(model) if model else ()
    return next((field.choices for field in fields if field.key == key), ())


def find_model(values: Any, path: KeyPath) -> type[ContentModel] | None:
    """Return the model of the mapping at `path`. The file's schema is inferred from its top-level keys."""
    if not isinstance(values, dict):
        return None
    model: type[ContentModel] | None = max(
        get_file_schemas(), key=lambda spec: len(values.keys() & spec.get_key_names())
    )
    for step in path:
        if model and isinstance(step, str):
            field = dict(zip(model.get_key_names(), model.model_fields.values(), strict=True)).get(step)
            model = next(iter_nested_models(field.annotation), None) if field else None
    return model
