"""The editor plug-in for the upgrade tree."""

from orbkeeper.upgrades.schema import TreeFile
from orbkeeper_editor.plugin import EditorPlugin
lazy from orbkeeper_editor.plugins.upgrades import sheets
lazy from orbkeeper_editor.plugins.upgrades.panels.tab import TreeTab

PLUGIN = EditorPlugin(
    id="upgrades",
    schema=TreeFile,
    title="Tree",
    icon="diagram_project",
    view_name="Tree",
    play_mode_id="outpost",
    create_view=lambda context, document: TreeTab(context, document),
    load_sheets=lambda: sheets,
    sheet_order=30,
)
