"""The editor plug-in for achievements."""

from orbkeeper.persistence.achievements import AchievementsFile
from orbkeeper_editor.plugin import EditorPlugin
lazy from orbkeeper_editor.plugins.achievements.tab import AchievementsTab

PLUGIN = EditorPlugin(
    id="achievements",
    schema=AchievementsFile,
    title="Achievements",
    icon="trophy",
    play_mode_id="mine",
    create_view=lambda context, document: AchievementsTab(context, document),
)
