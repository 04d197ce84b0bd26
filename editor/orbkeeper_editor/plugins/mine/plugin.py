"""The editor plug-in for the Diamond Mine."""

from pathlib import Path

from orbkeeper.content.diagnostics import Diagnostic
from orbkeeper.content.reader import ParseResult
from orbkeeper.content.snapshot import ContentSnapshot
from orbkeeper.modes.mine.schema import MineFile
from orbkeeper.persistence.achievements import Achievement
from orbkeeper_editor.plugin import EditorPlugin
lazy from orbkeeper.modes.mine.validation import find_pacing_warnings
lazy from orbkeeper_editor.balance.inputs import list_values
lazy from orbkeeper_editor.documents.workspace import Workspace
lazy from orbkeeper_editor.jobs.background_checks import CheckRequest
lazy from orbkeeper_editor.plugins.mine import sheets
lazy from orbkeeper_editor.plugins.mine.metrics import compute_metrics
lazy from orbkeeper_editor.plugins.mine.model.pacing_check import PacingCheck, get_mine_version
lazy from orbkeeper_editor.plugins.mine.panels.tab import MineTab

_LADDER_ROWS_PER_COST = 100


def _list_checks(workspace: Workspace) -> dict[Path, CheckRequest]:
    if path := workspace.root_files.get("mine"):
        return {path: CheckRequest(PacingCheck, get_mine_version(workspace))}
    return {}


def _find_simulation_warnings(
    root_file: ParseResult, achievements: tuple[Achievement, ...]
) -> list[Diagnostic]:
    assert isinstance(root_file.spec, MineFile)
    return root_file.create_warnings(find_pacing_warnings(root_file.spec, achievements))


def _estimate_row_count(snapshot: ContentSnapshot) -> int:
    spec = snapshot.get(MineFile)
    if spec is None:
        return 0
    cost_count = sum(value.keys[-1] == "cost" and value.number is not None for value in list_values(spec))
    return cost_count * _LADDER_ROWS_PER_COST


PLUGIN = EditorPlugin(
    id="mine",
    schema=MineFile,
    title="Diamond Mine",
    icon="gem",
    create_view=lambda context, document: MineTab(context, document),
    load_sheets=lambda: sheets,
    sheet_order=20,
    estimate_row_count=_estimate_row_count,
    compute_metrics=lambda *arguments: compute_metrics(*arguments),
    list_checks=_list_checks,
    find_simulation_warnings=_find_simulation_warnings,
)
