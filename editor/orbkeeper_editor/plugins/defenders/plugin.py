"""The editor plug-in for Defenders rounds."""

from pathlib import Path

from orbkeeper.content.snapshot import ContentSnapshot
from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.modes.defenders.schema import Round
from orbkeeper_editor.plugin import EditorPlugin
lazy from orbkeeper_editor.documents.workspace import Workspace
lazy from orbkeeper_editor.jobs.background_checks import CheckRequest
lazy from orbkeeper_editor.plugins.defenders import sheets
lazy from orbkeeper_editor.plugins.defenders.metrics import compute_metrics
lazy from orbkeeper_editor.plugins.defenders.model.findings import Findings
lazy from orbkeeper_editor.plugins.defenders.panels.tab import RoundTab
lazy from orbkeeper_editor.plugins.defenders.round_report import check_round

_ATTACKS_PER_SHEET_ROW = 20


def _list_checks(workspace: Workspace) -> dict[Path, CheckRequest]:
    root_paths = set(workspace.root_files.values())
    return {
        path: CheckRequest(Findings, data)
        for path, data in workspace.sources.items()
        if path not in root_paths
    }


def _estimate_row_count(snapshot: ContentSnapshot) -> int:
    attack_count = sum(round_file.expanded_row_count for round_file in snapshot.get_all(RoundFile))
    return attack_count // _ATTACKS_PER_SHEET_ROW


PLUGIN = EditorPlugin(
    id="defenders",
    schema=Round,
    title="Round",
    icon="chart_gantt",
    view_name="Timeline",
    create_view=lambda context, document: RoundTab(context, document),
    load_sheets=lambda: sheets,
    sheet_order=40,
    estimate_row_count=_estimate_row_count,
    compute_metrics=lambda *arguments: compute_metrics(*arguments),
    list_checks=_list_checks,
    check_compiled_file=lambda file: check_round(file),
)
