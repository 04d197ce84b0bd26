"""Finds the input that a row names. A row's text is only ever looked up, and never becomes a path on disk."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import get_close_matches
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from orbkeeper.content.diagnostics import KeyPath, quote_for_message
from orbkeeper.content.file_ids import derive_id_from_path
from orbkeeper.content.schema import ContentModel
from orbkeeper.content.snapshot import ContentSnapshot
from orbkeeper.registry import get_file_schemas
from orbkeeper_editor.balance.importer.grid import create_text_cell
from orbkeeper_editor.balance.importer.numerals import normalize_decimal
from orbkeeper_editor.balance.inputs import (
    Input,
    format_relative_path,
    get_specs_by_path,
    list_inputs,
)
from orbkeeper_editor.balance.tables import make_printable
from orbkeeper_editor.documents.item_identity import get_ids


class Match(NamedTuple):
    input: Input
    # Whether the row uses a former name of the item or its file.
    is_renamed: bool
    # False if the row may have been exported from another list item or level.
    is_certain: bool = True


class MissingItem:
    """The row's list item was removed, or cannot be distinguished from the others."""


class UnknownInputError(NamedTuple):
    column: str
    text: str
    message: str
    options: Sequence[str] = ()

    def explain(self) -> str:
        """Return the message with a suggestion. It is slow, so it is computed on demand."""
        suggestions = get_close_matches(self.text[:100].casefold(), self.options, n=1, cutoff=0.5)
        return f"{self.message} Did you mean '{suggestions[0]}'?" if suggestions else self.message


class Matcher:
    def __init__(self, snapshot: ContentSnapshot) -> None:
        specs = self.specs = get_specs_by_path(snapshot)
        self._files = list(specs)
        self._files_by_normalized_name: dict[str, list[str]] = {}
        for filename in specs:
            self._files_by_normalized_name.setdefault(_normalize_filename(filename), []).append(filename)
        self._levels_by_file = {format_relative_path(file): file.level for file in snapshot.compiled_files}
        # The first element of each key is the file's directory.
        self._files_by_level_id: dict[tuple[str, str], str] = {}
        self._files_by_level_name: dict[tuple[str, str], list[str]] = {}
        for filename, level in self._levels_by_file.items():
            directory = filename.partition("/")[0]
            for level_id in level.ids:
                self._files_by_level_id[directory, level_id] = filename
            self._files_by_level_name.setdefault((directory, normalize_text(level.name)), []).append(filename)
        self._row_list_keys = [schema.row_list_key for schema in get_file_schemas() if schema.row_list_key]
        self._paths: dict[str, list[str]] = {filename: [] for filename in specs}
        self._matches: dict[tuple[str, str], Match] = {}
        # Normalized, so that 1e6 in a file is displayed as in the sheet.
        for item in (
            replace(raw_value, value=normalize_decimal(raw_value.value))
            for raw_value in list_inputs(snapshot)
        ):
            self._paths[item.file].append(item.path)
            self._matches[item.file, item.path] = Match(item, False)
            self._matches.setdefault((item.file, ".".join(map(str, item.keys))), Match(item, False))
            for segments in _list_path_aliases(specs[item.file], item.keys):
                self._matches.setdefault((item.file, ".".join(segments)), Match(item, True))

    def find_file(self, filename: str) -> str | None:
        """Return the current name of the file that a row calls `filename`."""
        normalized = _normalize_filename(filename)
        if similar_files := self._files_by_normalized_name.get(normalized):
            return (
                filename
                if filename in similar_files
                else similar_files[0]
                if len(similar_files) == 1
                else None
            )
        directory, _, name = normalized.partition("/")
        if "/" in name or not name.endswith((".yaml", ".yml")):
            return None
        # Reordering a level renumbers its file, and renaming it preserves its id.
        return self._files_by_level_id.get((directory, derive_id_from_path(Path(name))))

    def verify_level(self, match: Match, filename: str, label: str) -> Match:
        """Check a level file's `match` against the name in its row's `label`: files can exchange names."""
        level = self._levels_by_file.get(match.input.file)
        if level is None:
            return match
        name, separator, label_suffix = normalize_text(label).rpartition(": ")
        is_export_label = separator and normalize_text(match.input.label).endswith(f": {label_suffix}")
        if not is_export_label or name == normalize_text(level.name):
            return match
        directory = match.input.file.partition("/")[0]
        named_files = self._files_by_level_name.get((directory, name), [])
        if len(named_files) == 1 and (other := self._matches.get((named_files[0], match.input.path))):
            return Match(other.input, is_renamed=True, is_certain=False)
        derived_id = derive_id_from_path(Path(_normalize_filename(filename)))
        return match._replace(is_certain=not named_files and derived_id in level.ids)

    def find(self, filename: str, path: str) -> Match | UnknownInputError:
        if not (current_filename := self.find_file(filename)):
            message = (
                f"The content folder has no file {quote_for_message(filename)}."
                if filename
                else "This cell is empty."
            )
            return UnknownInputError("file", filename, message, self._files)
        segments = ".".join(split_path(path))
        if match := self._matches.get((current_filename, segments)):
            return Match(
                match.input,
                match.is_renamed or _normalize_filename(filename) not in self._files_by_normalized_name,
            )
        for row_key in self._row_list_keys:
            if segments.startswith(f"{row_key}."):
                message = f"Single {row_key} are not inputs. Change them in the editor."
                return UnknownInputError("path", path, message)
        message = (
            f"{current_filename} has no input {quote_for_message(path)}." if path else "This cell is empty."
        )
        return UnknownInputError("path", path, message, self._paths[current_filename])


def split_path(path: str) -> tuple[str, ...]:
    return tuple("".join(path.casefold().split()).split("."))


def normalize_text(text: str) -> str:
    """Undo what an export and a spreadsheet do to text, such as the apostrophe before a possible formula."""
    text = unicodedata.normalize("NFC", create_text_cell(make_printable(text)).text).casefold()
    return " ".join(text.replace(";'", ";").lstrip("'").split())


@lru_cache(maxsize=1024)
def _normalize_filename(filename: str) -> str:
    parts = normalize_text(filename).replace("\\", "/").split("/")
    return "/".join(part.strip() for part in parts).removeprefix("./")


def _list_path_aliases(holder: object, keys: KeyPath) -> Iterator[tuple[str, ...]]:
    """Yield the path under every id that its items have had."""
    if not keys:
        yield ()
        return
    step = keys[0]
    if isinstance(holder, ContentModel):
        inner = getattr(holder, list(type(holder).model_fields)[holder.get_key_names().index(str(step))])
        names = [str(step)]
    else:
        assert isinstance(holder, tuple)
        inner = holder[int(step)]
        names = list(get_ids(inner)) or [str(step)]
    yield from ((name, *remainder) for remainder in _list_path_aliases(inner, keys[1:]) for name in names)
