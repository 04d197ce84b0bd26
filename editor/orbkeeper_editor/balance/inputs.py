"""Every number that a designer can tune, found from the content models themselves."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any

from orbkeeper.content.diagnostics import KeyPath
from orbkeeper.content.directories import decode_surrogate_escapes
from orbkeeper.content.implicit_parameters import ImplicitParameters, ParameterValue
from orbkeeper.content.schema import ContentModel, FileSchema
from orbkeeper.content.snapshot import CompiledFile, ContentSnapshot
from orbkeeper_editor.documents.fields import FormField, get_fields_by_key, list_fields
from orbkeeper_editor.documents.schema import get_content_type


@dataclass(frozen=True)
class Input:
    # Relative to the content directory, with forward slashes.
    file: str
    # Dotted, as for `set`: by id where there is one.
    path: str
    keys: KeyPath
    label: str
    unit: str
    value: Decimal
    # What the number does, and its bounds.
    description: str = ""


@dataclass(frozen=True)
class Value:
    """One value of a file, of any type."""

    path: str
    keys: KeyPath
    label: str
    field: FormField
    value: object
    # The path and name of the innermost list item or optional group that holds it. Empty if none does.
    holder: str
    holder_label: str

    @property
    def number(self) -> Decimal | None:
        is_number = isinstance(self.value, int | Decimal) and not isinstance(self.value, bool)
        return Decimal(str(self.value)) if is_number else None


def format_relative_path(file: CompiledFile) -> str:
    """Return the path of `file` relative to the content directory, with a forward slash."""
    return f"{file.path.parent.name}/{decode_surrogate_escapes(file.path.name)}"


def get_specs_by_path(snapshot: ContentSnapshot) -> dict[str, FileSchema]:
    """Return the specs by path relative to the content directory.

    The order is: root files, compiled files, achievements.
    """
    root_files = sorted(snapshot.root_files.items(), key=lambda entry: entry[0] == "achievements")
    root_specs = [(file.path.name, _expand_defaults(file.spec)) for _, file in root_files if file.spec]
    compiled_specs = [
        (format_relative_path(file), _expand_defaults(file.spec)) for file in snapshot.compiled_files
    ]
    # Achievements are many and seldom tuned, so they go last.
    index = len(root_specs) - 1 if "achievements" in snapshot.root_files else len(root_specs)
    return dict([*root_specs[:index], *compiled_specs, *root_specs[index:]])


def _expand_defaults(spec: FileSchema) -> FileSchema:
    parameters: ImplicitParameters[FileSchema] | None = get_content_type(spec).implicit_parameters
    return parameters.expand_defaults(spec) if parameters else spec


def list_inputs(snapshot: ContentSnapshot) -> list[Input]:
    """Includes defaults that the file omits. Excludes the rows at `row_list_key`, and absent numbers."""
    return [
        Input(
            filename, value.path, value.keys, value.label, value.field.unit.symbol, number, value.field.help
        )
        for filename, spec in get_specs_by_path(snapshot).items()
        for value in list_values(spec)
        if (number := value.number) is not None
    ]


def list_values(spec: FileSchema) -> Iterator[Value]:
    """Yield every value except the format and the rows at `row_list_key`."""
    implicit_parameters = get_content_type(spec).implicit_parameters
    return _walk_values(spec, (), (), "", (), ("", ""), implicit_parameters, excluded_key=spec.row_list_key)


def _walk_values(
    spec: ContentModel,
    segments: tuple[str, ...],
    keys: KeyPath,
    owner: str,
    key_path: KeyPath,
    holder: tuple[str, str],
    implicit_parameters: ImplicitParameters[Any] | None,
    excluded_key: str | None = None,
) -> Iterator[Value]:
    """`key_path` leads from `owner`, the nearest named item, to `spec`."""
    if name := getattr(spec, "name", None):
        owner = name
        key_path = ()
    if holder[0] and not holder[1]:
        holder = holder[0], _format_label(owner, key_path)
    attributes = dict(zip(spec.get_key_names(), type(spec).model_fields, strict=True))
    for field in list_fields(type(spec)):
        field_value = getattr(spec, attributes[field.key])
        if field_value is None or field.key == excluded_key:
            continue
        is_list = isinstance(field_value, tuple)
        for index, value in enumerate(field_value if is_list else [field_value]):
            steps: KeyPath = (field.key, index) if is_list else (field.key,)
            # A pool is unordered, so adding or removing a game is one change.
            item = value if field.key == "pool" else getattr(value, "id", None) or index
            path = (*segments, field.key, str(item)) if is_list else (*segments, field.key)
            parameters = None
            if implicit_parameters and isinstance(value, ContentModel):
                parameters = implicit_parameters.list_values(value)
            if parameters is not None:
                for parameter in parameters:
                    yield _convert_parameter(parameter, path, (*keys, *steps))
            elif isinstance(value, ContentModel):
                is_optional = is_list or (not field.required and field.default is None)
                inner = (".".join(path), "") if is_optional else holder
                yield from _walk_values(
                    value, path, (*keys, *steps), owner, (*key_path, *steps), inner, implicit_parameters
                )
            else:
                label = _format_label(owner, (*key_path, *steps[: 1 if field.key == "pool" else None]))
                yield Value(".".join(path), (*keys, *steps), label, field, value, *holder)


def _convert_parameter(
    parameter: ParameterValue, item_segments: tuple[str, ...], item_keys: KeyPath
) -> Value:
    field = get_fields_by_key(parameter.owner)[str(parameter.keys[-1])]
    return Value(
        path=".".join((*item_segments, *parameter.segments)),
        keys=(*item_keys, *parameter.keys),
        label=parameter.label,
        field=replace(field, help=parameter.description),
        value=parameter.value,
        holder="",
        holder_label="",
    )


def _format_label(owner: str, key_path: KeyPath) -> str:
    """Such as "Villager: cost", "Frenzy: cost seconds" or "Sparks: shields turn speed"."""
    segments = [str(step).replace("_", " ") for step in key_path]
    if not owner:
        owner = segments.pop(0).capitalize()
    return f"{owner}: {' '.join(segments)}" if segments else owner
