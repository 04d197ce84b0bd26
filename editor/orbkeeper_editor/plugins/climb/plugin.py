"""The editor plug-in for the Climb."""

from orbkeeper.modes.climb.schema import ClimbFile
from orbkeeper_editor.plugin import EditorPlugin
lazy from orbkeeper_editor.plugins.climb import sheets
lazy from orbkeeper_editor.plugins.climb.metrics import compute_metrics
lazy from orbkeeper_editor.plugins.climb.panels.tab import ClimbTab

PLUGIN = EditorPlugin(
    id="climb",
    schema=ClimbFile,
    title="Climb",
    icon="mountain",
    create_view=lambda context, document: ClimbTab(context, document),
    load_sheets=lambda: sheets,
    sheet_order=60,
    compute_metrics=lambda *arguments: compute_metrics(*arguments),
)
