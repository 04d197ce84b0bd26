"""The `export` command: writes the balance sheets as a workbook or a directory of CSV files."""

import codecs
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from orbkeeper.content.snapshot import ContentSnapshot
from orbkeeper_editor.balance.budget import Progress, ProgressCallback, SimulationBudget, ignore_progress
from orbkeeper_editor.balance.cache import Cache
from orbkeeper_editor.balance.context import BalanceContext, ModeSheets, collect_findings
from orbkeeper_editor.balance.export import backups, changes
from orbkeeper_editor.balance.export.csv_files import encode_csv, get_csv_filename
from orbkeeper_editor.balance.export.output import (
    SheetExportError,
    read_existing,
    replace_files,
    require_replaceable,
)
from orbkeeper_editor.balance.export.summary import build_inputs_sheet, build_summary_sheet
from orbkeeper_editor.balance.helper_sheet import HelperSheet
from orbkeeper_editor.balance.inputs import get_specs_by_path
from orbkeeper_editor.balance.tables import Sheet
from orbkeeper_editor.documents import disk

__all__ = ["SheetExportError", "SimulationBudget", "export", "is_workbook"]

# A path with one of these names a file in a format that is not written, and not a directory for CSV files.
_UNSUPPORTED_SUFFIXES = frozenset(
    {".csv", ".tsv", ".txt", ".xls", ".xlsb", ".xlsm", ".xltx", ".ods", ".fods", ".numbers"}
    | {".json", ".yaml", ".yml", ".html", ".pdf", ".zip"}
)


class ExportResult(NamedTuple):
    sheet_names: list[str]
    # For each replaced file that was not an untouched export, the path of its copy.
    backup_paths: dict[Path, Path]

    def describe_backups(self) -> list[str]:
        return [
            f"{path.name} was edited, or was not an export, so it is kept as {backup_path}"
            for path, backup_path in self.backup_paths.items()
        ]


def find_format_error(output_path: Path) -> str | None:
    if output_path.suffix.lower() not in _UNSUPPORTED_SUFFIXES or output_path.is_dir():
        return None
    return (
        f"A {output_path.suffix} file cannot be exported. The formats are a workbook "
        f"({output_path.stem}.xlsx), "
        f"and a directory of CSV files, one for each sheet ({output_path.stem})."
    )


def is_workbook(output_path: Path) -> bool:
    return output_path.name.lower().endswith(".xlsx")


def export(
    snapshot: ContentSnapshot,
    directory: Path,
    output_path: Path,
    *,
    modes: Sequence[ModeSheets],
    baseline_snapshot: ContentSnapshot | None = None,
    budget: SimulationBudget = SimulationBudget(),  # noqa: B008
    progress: ProgressCallback = ignore_progress,
) -> ExportResult:
    """`snapshot` is the content of `directory`, and `baseline_snapshot` the older content.

    Raise SheetExportError, or whatever `progress` raises. In both cases `output_path` is unchanged.
    """
    if errors := [*snapshot.errors, *(baseline_snapshot.errors if baseline_snapshot else ())]:
        raise SheetExportError("\n".join(map(str, errors)))
    require_replaceable(output_path if is_workbook(output_path) else output_path / get_csv_filename("Inputs"))
    overall = Progress(progress)
    sheets = _build_sheets(
        BalanceContext(snapshot, budget, Cache(), modes),
        directory,
        baseline_snapshot,
        overall.get_subrange(0, 0.85),
    )
    writing = overall.get_subrange(0.85, 1)
    files: dict[Path, bytes | None] = {}
    if is_workbook(output_path):
        # Imported lazily, because the library is slow to load.
        from orbkeeper_editor.balance.export.workbook import encode_workbook

        files[output_path] = backups.add_workbook_checksum(encode_workbook(sheets, writing))
    else:
        csv_files = {
            get_csv_filename(sheet.name): encode_csv(sheet, writing.get_part(index, len(sheets)))
            for index, sheet in enumerate(sheets)
        }
        csv_files[backups.SUMMARY_FILE_NAME] = backups.add_csv_checksums(csv_files)
        if _is_exported_changes_file(earlier := output_path / get_csv_filename("Changes")):
            files[earlier] = None
        files.update({output_path / name: data for name, data in csv_files.items()})
    overall(1, "Saving")
    old_summary = None if is_workbook(output_path) else read_existing(output_path / backups.SUMMARY_FILE_NAME)
    backup_paths = _replace_with_backups(files, old_summary or b"")
    return ExportResult([sheet.name for sheet in sheets if not sheet.hidden], backup_paths)


def _replace_with_backups(files: Mapping[Path, bytes | None], old_summary: bytes) -> dict[Path, Path]:
    backup_paths: dict[Path, Path] = {}
    backup_files: dict[Path, bytes | None] = {}
    for path, new_data in files.items():
        old_data = read_existing(path)
        if (
            old_data
            and old_data != new_data
            and not backups.is_untouched_export(old_data, path.name, old_summary)
        ):
            backup_paths[path] = backups.choose_backup_path(path)
            backup_files[backup_paths[path]] = old_data
    # The backups come first, so that each is on disk before its original is replaced.
    replace_files({**backup_files, **files})
    return backup_paths


def _build_sheets(
    context: BalanceContext, directory: Path, baseline_snapshot: ContentSnapshot | None, progress: Progress
) -> list[Sheet]:
    helper_sheet = HelperSheet()
    simulated = 0.6 if baseline_snapshot else 0.9
    findings = collect_findings(
        context, get_specs_by_path(context.snapshot), progress.get_subrange(0, simulated)
    )
    last = []
    if baseline_snapshot:
        sub_progress = progress.get_subrange(simulated, 0.9)
        comparison = changes.compare_snapshots(
            baseline_snapshot,
            context.snapshot,
            context.budget,
            sub_progress,
            context.cache,
            modes=context.modes,
        )
        last.append(changes.build_changes_sheet(comparison, helper_sheet))
    sheets = [build_inputs_sheet(context)]
    for index, mode in enumerate(context.modes):
        sheets += mode.build_sheets(
            context, helper_sheet, progress.get_subrange(0.9, 1).get_part(index, len(context.modes))
        )
    sheets += last
    return [
        build_summary_sheet(context, directory, baseline_snapshot, findings, sheets, helper_sheet),
        *sheets,
        helper_sheet.sheet,
    ]


def _is_exported_changes_file(file_path: Path) -> bool:
    """Whether an earlier export wrote it. A designer's own file of that name is left alone."""
    header = ",".join(column.header for column in changes.COLUMNS).encode()
    with suppress(OSError):
        return (disk.read_file(file_path) or b"").removeprefix(codecs.BOM_UTF8).startswith(header)
    return False
