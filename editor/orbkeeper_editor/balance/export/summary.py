"""The two sheets that every mode shares: Summary and Inputs."""

import hashlib
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path

from orbkeeper.content.snapshot import ContentSnapshot
from orbkeeper_editor.balance.context import PLAYERS, BalanceContext, Findings
from orbkeeper_editor.balance.helper_sheet import STALE, STATUS, HelperSheet
from orbkeeper_editor.balance.inputs import get_specs_by_path
from orbkeeper_editor.balance.item_column import ItemCellFormatter
from orbkeeper_editor.balance.tables import Cell, Column, Exact, Formula, Sheet
from orbkeeper_editor.documents.disk import resolve_path

INPUT_COLUMNS = [
    Column("label", "text", 38),
    Column("value", "editable", 15, "The only cells to edit. Then: orbkeeper-editor import FILE"),
    Column("unit", "text", 12),
    Column("exported", "faint", 15, "The value when this was exported. Leave it: import compares with it."),
    Column("file", "text", 30),
    Column("path", "text", 36),
    Column("about", "text", 80),
    Column(
        "item", "text", 60, "A list item without an id, as exported. Leave it: import finds the item by it."
    ),
]
SUMMARY_COLUMNS = [
    Column("section", "section", 14),
    Column("subject", "text", 34),
    *(Column(player, "plain", 21) for player in PLAYERS),
    STATUS,
    Column("detail", "prose", 96),
]


def build_inputs_sheet(context: BalanceContext) -> Sheet:
    formatters = {
        filename: ItemCellFormatter(spec) for filename, spec in get_specs_by_path(context.snapshot).items()
    }
    generate_rows: list[list[Cell]] = []
    for entry in context.inputs.values():
        value = Exact(entry.value)
        item = formatters[entry.file].format_cell(entry.keys)
        generate_rows.append(
            [entry.label, value, entry.unit, value, entry.file, entry.path, entry.description, item]
        )
    description = (
        "Every tunable number. Edit the yellow cells, and bring them back with orbkeeper-editor import."
    )
    return Sheet("Inputs", description, INPUT_COLUMNS, generate_rows, frozen_columns=1, grouped_by="file")


def compute_content_fingerprint(snapshot: ContentSnapshot) -> str:
    """Equal for equal files, regardless of their directory."""
    files = sorted((file_path.name, digest) for file_path, digest in snapshot.digests.items())
    return hashlib.sha256(ascii(files).encode()).hexdigest()[:10]


def build_summary_sheet(
    context: BalanceContext,
    directory: Path,
    baseline_snapshot: ContentSnapshot | None,
    findings: Findings,
    sheets: list[Sheet],
    helper_sheet: HelperSheet,
) -> Sheet:
    def create_note(section: str, subject: str, detail: Cell) -> list[Cell]:
        return [section, subject, *[None] * len(PLAYERS), None, detail]

    def generate_rows() -> Iterator[list[Cell]]:
        snapshot = context.snapshot
        content_label = (
            f"{len(snapshot.digests):,} files in '{resolve_path(directory).name}', "
            f"fingerprint {compute_content_fingerprint(snapshot)}"
        )
        yield create_note(
            "Content", "exported from", f"{content_label}. Exported by Orbkeeper {version('orbkeeper')}."
        )
        if baseline_snapshot:
            yield create_note(
                "Content",
                "compared with",
                f"Fingerprint {compute_content_fingerprint(baseline_snapshot)}: see Changes.",
            )
        fresh = "None. The simulated figures fit the inputs."
        stale = (
            f'{helper_sheet.edit_count_cell}&". The simulated '
            f'figures are {STALE}: import this, then export again."'
        )
        yield create_note(
            "Content",
            "inputs changed",
            Formula(f'IF({helper_sheet.edit_count_cell}=0,"{fresh}",{stale})', fresh),
        )
        for problem in findings.warnings:
            yield create_note(
                "Warnings", f"{context.get_relative_path(problem)}:{problem.location.line}", problem.message
            )
        if not findings.warnings:
            yield create_note("Warnings", "none", None)
        for result in findings.results:
            figures = (result.by_player.get(player) for player in PLAYERS)
            yield [result.section, result.label, *figures, helper_sheet.status, result.verdict]
        yield create_note(
            "Bots", "rates", "A count such as 4 of 5 is followed by the 95% interval of its rate."
        )
        for mode in context.modes:
            yield from (create_note("Bots", *assumption) for assumption in mode.list_assumptions(context))
        for sheet in sheets:
            chart_position = "under" if sheet.charts_below else "to the right of"
            yield create_note(
                "Sheets",
                sheet.name,
                f"{sheet.description} Charts are {chart_position} it." if sheet.charts else sheet.description,
            )

    return Sheet("Summary", "", SUMMARY_COLUMNS, list(generate_rows()), grouped_by="section")
