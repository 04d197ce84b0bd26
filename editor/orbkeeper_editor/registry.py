"""The only module that lists the editor's plug-ins."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from orbkeeper.content.schema import FileSchema
from orbkeeper.content.snapshot import ContentSnapshot
from orbkeeper.registry import get_root_file_schemas
from orbkeeper_editor.plugin import EditorPlugin
from orbkeeper_editor.plugins.achievements.plugin import PLUGIN as ACHIEVEMENTS
from orbkeeper_editor.plugins.climb.plugin import PLUGIN as CLIMB
from orbkeeper_editor.plugins.defenders.plugin import PLUGIN as DEFENDERS
from orbkeeper_editor.plugins.journey.plugin import PLUGIN as JOURNEY
from orbkeeper_editor.plugins.mine.plugin import PLUGIN as MINE
from orbkeeper_editor.plugins.outpost.plugin import PLUGIN as OUTPOST
from orbkeeper_editor.plugins.trials.plugin import PLUGIN as TRIALS
from orbkeeper_editor.plugins.upgrades.plugin import PLUGIN as UPGRADES

if TYPE_CHECKING:
    from orbkeeper_editor.balance.context import ModeSheets

# The order is that of `simulate`'s choices and of the background checks.
PLUGINS: list[EditorPlugin] = [
    DEFENDERS,
    MINE,
    UPGRADES,
    OUTPOST,
    CLIMB,
    TRIALS,
    ACHIEVEMENTS,
    JOURNEY,
]


@contextmanager
def register_plugin(plugin: EditorPlugin) -> Iterator[None]:
    """Add `plugin` in this process, for the duration of the `with` block."""
    if any(other.id == plugin.id for other in PLUGINS):
        raise ValueError(f"A plug-in with id {plugin.id!r} is already registered.")
    PLUGINS.append(plugin)
    try:
        yield
    finally:
        PLUGINS.remove(plugin)


def get_plugin(schema: type[FileSchema]) -> EditorPlugin:
    """Return the plug-in for `schema`. A schema that has none gets a plug-in without hooks."""
    for plugin in PLUGINS:
        if plugin.schema is schema:
            return plugin
    title = schema.__name__.removesuffix("File")
    return EditorPlugin(id=title.lower(), schema=schema, title=title)


def get_plugin_for_path(file_path: Path) -> EditorPlugin:
    """Return the plug-in by filename, which also works for a file that has an error."""
    schema = get_root_file_schemas().get(file_path.stem.casefold())
    return get_plugin(schema) if schema else DEFENDERS


def load_mode_sheets() -> list[ModeSheets]:
    """Import each plug-in's sheets, and return them in export order."""
    plugins = sorted(PLUGINS, key=lambda plugin: plugin.sheet_order)
    return [plugin.load_sheets() for plugin in plugins if plugin.load_sheets]


def estimate_plugin_row_count(snapshot: ContentSnapshot) -> int:
    """Return the approximate number of rows that the plug-ins add to an export of `snapshot`."""
    return sum(plugin.estimate_row_count(snapshot) for plugin in PLUGINS if plugin.estimate_row_count)
