"""Applies a plan's changes to the files' text, validates the result, and writes it atomically."""

from collections.abc import Iterator
from pathlib import Path

from orbkeeper.content.diagnostics import KeyPath
from orbkeeper.content.yaml import nodes
from orbkeeper_editor.balance.export.output import SheetExportError, replace_files
from orbkeeper_editor.balance.importer.content import Content
from orbkeeper_editor.balance.importer.grid import SheetImportError
from orbkeeper_editor.balance.importer.plan import Entry, Plan, Remark, Rewrite
from orbkeeper_editor.balance.inputs import format_relative_path
from orbkeeper_editor.documents import disk
from orbkeeper_editor.documents.default_items import build_missing_row_edits
from orbkeeper_editor.documents.dotted_paths import resolve_dotted_path
from orbkeeper_editor.documents.edits import EditRejectedError, Set, apply_edits
from orbkeeper_editor.documents.local_history import LocalHistory
from orbkeeper_editor.documents.source import Source
from orbkeeper_editor.documents.yaml_edit.splice import splice_source


def add_rewrites(plan: Plan, content: Content) -> None:
    """A file that would be invalid adds errors to the plan instead of a rewrite."""
    by_file: dict[Path, list[Entry]] = {}
    rounds = {
        format_relative_path(candidate): candidate.path for candidate in content.snapshot.compiled_files
    }
    for entry in plan.changes:
        by_file.setdefault(rounds.get(entry.input.file, content.directory / entry.input.file), []).append(
            entry
        )
    for file_path, entries in by_file.items():
        before = Source(content.files[file_path])
        try:
            _require_exclusive(file_path, content)
            rows = build_missing_row_edits(before.values, (entry.input.path for entry in entries))
            expanded = apply_edits(before.values, rows)
            # A newly inserted row may have a different index from the input's.
            entries_by_path = {
                resolve_dotted_path(expanded, candidate.input.path)[0]
                if rows
                else candidate.input.keys: candidate
                for candidate in entries
            }
            # Applied together, since two values may be valid only in combination.
            after = splice_source(
                before, [*rows, *(Set(keys, entry.value) for keys, entry in entries_by_path.items())]
            )
        except EditRejectedError as error:
            plan.errors += (Remark(entry.cell, f"{entry.input.file}: {error}") for entry in entries)
            continue
        if errors := list(_list_errors(file_path, after, entries_by_path)):
            plan.errors += errors
        else:
            values = {entry.input.path: entry.value for entry in entries}
            plan.rewrites[file_path] = Rewrite(before.data, after.data, values)
    rejected_cells = {error.cell for error in plan.errors}
    plan.changes = [entry for entry in plan.changes if entry.cell not in rejected_cells]


def require_inside(file_path: Path, directory: Path) -> None:
    if not disk.resolve_path(file_path).is_relative_to(disk.resolve_path(directory)):
        raise EditRejectedError(
            "It is a link that leads out of the content folder, where a sheet may change nothing."
        )


def _require_exclusive(file_path: Path, content: Content) -> None:
    """Writing through a link would change its target too."""
    require_inside(file_path, content.directory)
    target = disk.resolve_path(file_path)
    if linked_path := next(
        (
            candidate
            for candidate in content.files
            if candidate != file_path and disk.resolve_path(candidate) == target
        ),
        None,
    ):
        raise EditRejectedError(
            f"It and {linked_path.name} are links to one file, so it cannot be changed alone."
        )


def _list_errors(file_path: Path, after: Source, entries_by_path: dict[KeyPath, Entry]) -> Iterator[Remark]:
    assert after.root
    entries = list(entries_by_path.values())
    entries_by_location = {
        nodes.locate_value(after.root, keys): entry for keys, entry in entries_by_path.items()
    }
    for error in (problem for problem in after.validate(file_path).diagnostics if problem.is_error):
        if entry := entries_by_location.get(error.location):
            yield Remark(entry.cell, f"{entry.input.path}: {error.message}")
        else:
            context_message = (
                f"With the changes to {entries[0].input.file}, its line {error.location.line} is wrong."
            )
            yield Remark(entries[0].cell, f"{context_message} {error.message}")


def write_plan(plan: Plan, content: Content) -> None:
    """Raise SheetImportError with every file unchanged."""
    assert not plan.is_blocked
    try:
        for file_path, rewrite in plan.rewrites.items():
            disk.require_writable(file_path)
            _require_exclusive(file_path, content)
            # Computing the effects can take long enough for the file to be saved again.
            if disk.read_file(file_path) != rewrite.before:
                raise SheetImportError(
                    f"{file_path} was changed during the import. Nothing was written: try again."
                )
            LocalHistory().back_up_file(file_path, rewrite.after)
        replace_files({file_path: rewrite.after for file_path, rewrite in plan.rewrites.items()})
    except (SheetExportError, disk.SaveError, EditRejectedError, OSError) as failure:
        raise SheetImportError(str(failure)) from None
