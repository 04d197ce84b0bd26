"""The worker-process functions of the balance dialogs. `unsaved` has the files that differ from the disk."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from orbkeeper.content.loader import ContentLoader
from orbkeeper.registry import get_content_types
from orbkeeper_editor.app.balance_dialogs.job import Failure
from orbkeeper_editor.balance.budget import ProgressCallback, SimulationBudget
from orbkeeper_editor.balance.export.command import SheetExportError, export
from orbkeeper_editor.balance.importer.content import Content
from orbkeeper_editor.balance.importer.effects import compute_effects
from orbkeeper_editor.balance.importer.grid import SheetImportError
from orbkeeper_editor.balance.importer.plan import Choices
from orbkeeper_editor.balance.importer.planning import plan_import
from orbkeeper_editor.registry import estimate_plugin_row_count, load_mode_sheets


def run_export(
    directory: Path,
    unsaved: Mapping[Path, bytes],
    output_path: Path,
    baseline_path: Path | None,
    budget: SimulationBudget,
    report_progress: ProgressCallback,
) -> Iterator[object]:
    """Yield the `ExportResult`."""
    report_progress(0, "Reading the content")
    snapshot = Content.load(directory, unsaved).snapshot
    older = ContentLoader(get_content_types(), baseline_path).load() if baseline_path else None
    try:
        yield export(
            snapshot,
            directory,
            output_path,
            modes=load_mode_sheets(),
            baseline_snapshot=older,
            budget=budget,
            progress=report_progress,
        )
    except SheetExportError as error:
        yield Failure(str(error))


def run_import_preview(
    directory: Path,
    unsaved: Mapping[Path, bytes],
    sheet: Path,
    choices: Choices,
    report_progress: ProgressCallback,
) -> Iterator[object]:
    """Yield the plan, and then its effects."""
    report_progress(0, f"Reading {sheet.name}")
    content = Content.load(directory, unsaved)
    try:
        yield (
            plan := plan_import(
                sheet, content, choices, plugin_row_count=estimate_plugin_row_count(content.snapshot)
            )
        )
        yield compute_effects(plan, content, report_progress, load_mode_sheets())
    except SheetImportError as error:
        yield Failure(str(error))
