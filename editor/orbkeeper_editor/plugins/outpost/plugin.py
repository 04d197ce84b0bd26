"""The editor plug-in for the Outpost."""

from orbkeeper.modes.outpost.schema import OutpostFile
from orbkeeper_editor.plugin import EditorPlugin
lazy from orbkeeper_editor.plugins.outpost import sheets
lazy from orbkeeper_editor.plugins.outpost.metrics import compute_metrics
lazy from orbkeeper_editor.plugins.outpost.panels.tab import OutpostTab

PLUGIN = EditorPlugin(
    id="outpost",
    schema=OutpostFile,
    title="Outpost",
    icon="chess_rook",
    create_view=lambda context, document: OutpostTab(context, document),
    load_sheets=lambda: sheets,
    sheet_order=50,
    compute_metrics=lambda *arguments: compute_metrics(*arguments),
)
