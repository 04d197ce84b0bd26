"""Changes one value of a file on disk, found by a dotted path."""

import os
from collections import Counter
from pathlib import Path
from typing import Any

from orbkeeper.content.content_type import ValidationResult
from orbkeeper.content.diagnostics import Diagnostic, KeyPath
from orbkeeper.content.directories import decode_surrogate_escapes, list_yaml_files
from orbkeeper.content.loader import ContentLoader, validate_bytes
from orbkeeper.content.reader import read_content_bytes
from orbkeeper.registry import get_content_types, get_root_file_schemas
from orbkeeper_editor.documents.default_items import build_missing_row_edits
from orbkeeper_editor.documents.disk import SaveError
from orbkeeper_editor.documents.document import Document
from orbkeeper_editor.documents.dotted_paths import resolve_dotted_path
from orbkeeper_editor.documents.edits import Edit, EditRejectedError, Set, get_at_path
from orbkeeper_editor.documents.level_files import get_level_ids
from orbkeeper_editor.documents.local_history import normalize_path
from orbkeeper_editor.documents.matching import get_row_id
from orbkeeper_editor.documents.renaming import build_rename_edits, find_references, list_ids
from orbkeeper_editor.documents.schema import get_level_file_type
from orbkeeper_editor.documents.source import Source


def set_value(file_path: Path, path: str, value_text: str) -> list[Path]:
    """Return the changed files: `file_path`, and any that referred to its old id.

    Raise EditRejectedError or SaveError.
    """
    data = read_content_bytes(file_path)
    if isinstance(data, Diagnostic):
        raise EditRejectedError(data.message)
    document = Document(file_path, data)
    if document.values is None:
        error = document.validation.diagnostics[0]
        raise EditRejectedError(f"Mend line {error.location.line} first. {error.message}")
    before = document.validation
    document.apply("Set", build_missing_row_edits(document.values, [path.strip()]))
    keys, old = resolve_dotted_path(document.values, path)
    expanded = document.validation
    value_text = decode_surrogate_escapes(value_text)
    old_id = _get_own_id(file_path, document.values, keys[:-1]) if keys[-1] == "id" else None
    rename_edits = (
        build_rename_edits(document.values, keys[:-1], old_id, value_text.strip()) if old_id else []
    )
    _apply_value(document, keys, value_text, rename_edits)
    after = document.validation
    # Existing errors can mask an invalid value, so a value is accepted only if it fixes one of them.
    if (errors := _list_errors(after)) and _count_error_messages(before) <= _count_error_messages(after):
        raise EditRejectedError(f"Mend line {errors[0].location.line} first. {errors[0].message}")
    # `90` for `E`, or `4.80` for `4.8`, equals the existing value.
    if not document.has_unsaved_changes or (
        old is not None and expanded.spec and expanded.spec == after.spec
    ):
        return []
    if keys[0] in ("id", "was"):
        _reject_duplicate_ids(file_path, before, after)
    document.save()
    if old_id and rename_edits:
        return [file_path, *_update_references(file_path, keys[:-1], old_id, value_text.strip())]
    return [file_path]


def _get_own_id(file_path: Path, values: Any, item_path: KeyPath) -> str | None:
    """Return the id of the item at `item_path`, or None if it has none or shares it with another item."""
    if item_path:
        item_id = (get_row_id(get_at_path(values, item_path)) or "").strip()
        return item_id if list_ids(values, item_path).count(item_id) == 1 else None
    level_id = get_level_ids(file_path, values)[0]
    file_path = normalize_path(file_path)
    for other_file in (
        list_yaml_files(file_path.parent) if file_path.parent.name == get_level_file_type().name else ()
    ):
        data = read_content_bytes(other_file)
        other_values = Source(data).values if isinstance(data, bytes) else None
        if other_file != file_path and level_id in get_level_ids(other_file, other_values):
            return None
    return level_id


def _update_references(file_path: Path, item_path: KeyPath, old_id: str, new_id: str) -> list[Path]:
    """Return the changed files. One that cannot be parsed is skipped, since `was` still resolves `old_id`."""
    directory = Path(os.path.normpath(file_path.absolute())).parent
    if not item_path and directory.name == get_level_file_type().name:
        directory = directory.parent
    elif not item_path or file_path.stem.casefold() not in get_root_file_schemas():
        return []
    changed_files = []
    for other_file in list_yaml_files(directory):
        data = read_content_bytes(other_file)
        if other_file.stem.casefold() not in get_root_file_schemas() or not isinstance(data, bytes):
            continue
        document = Document(other_file, data)
        if paths := find_references(document.values, item_path, old_id):
            try:
                document.apply("Set", [Set(path, new_id) for path in paths])
                document.save()
            except (EditRejectedError, SaveError) as error:
                raise SaveError(
                    f"The id is now '{new_id}', but {other_file.name} still has '{old_id}', "
                    f"which resolves through 'was'. {error}"
                ) from None
            changed_files.append(other_file)
    return changed_files


def _apply_value(document: Document, keys: KeyPath, value_text: str, dependent_edits: list[Edit]) -> None:
    """Set the value as a string, unless the key requires a list or mapping and `value_text` is one."""
    if not value_text.strip():
        raise EditRejectedError("The value is empty. Give it a value, or delete its key in the file.")
    if value_text.encode("utf-8", "ignore").decode() != value_text:
        raise EditRejectedError("The value is not UTF-8 text.")
    try:
        document.apply("Set", [Set(keys, value_text), *dependent_edits])
    except EditRejectedError:
        group = Source(value_text.encode()).values if value_text.lstrip().startswith(("[", "{")) else None
        if group is None:
            raise
        document.apply("Set", [Set(keys, group)])


def _list_errors(checked: ValidationResult) -> list[Diagnostic]:
    return [problem for problem in checked.diagnostics if problem.is_error]


def _count_error_messages(checked: ValidationResult) -> Counter[str]:
    return Counter(problem.message for problem in _list_errors(checked))


def _reject_duplicate_ids(file_path: Path, before: ValidationResult, after: ValidationResult) -> None:
    """If the file is in a content directory, reject an id that another round uses."""
    file_path = normalize_path(file_path)
    if file_path.parent.name != get_level_file_type().name:
        return

    def collect_errors(checked: ValidationResult) -> set[str]:
        loader = ContentLoader(
            get_content_types(),
            file_path.parent.parent,
            validate=lambda other, data: (
                checked if other == file_path else validate_bytes(get_content_types(), other, data)
            ),
        )
        return {problem.message for problem in loader.load().errors}

    if id_conflicts := collect_errors(after) - collect_errors(before):
        raise EditRejectedError(f"Two rounds would share an id. {min(id_conflicts)}")
