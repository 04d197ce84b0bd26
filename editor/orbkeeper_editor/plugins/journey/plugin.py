"""The editor plug-in for the journey."""

from orbkeeper.journey.schema import JourneyFile
from orbkeeper_editor.plugin import EditorPlugin
lazy from orbkeeper_editor.plugins.journey import sheets
lazy from orbkeeper_editor.plugins.journey.metrics import compute_metrics
lazy from orbkeeper_editor.plugins.journey.panels.tab import JourneyTab

PLUGIN = EditorPlugin(
    id="journey",
    schema=JourneyFile,
    title="Journey",
    icon="route",
    view_name="Chapters",
    create_view=lambda context, document: JourneyTab(context, document),
    load_sheets=lambda: sheets,
    sheet_order=10,
    compute_metrics=lambda *arguments: compute_metrics(*arguments),
)
