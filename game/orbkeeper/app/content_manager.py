"""Holds the active content.

It applies each valid change atomically, and keeps the diagnostics of an invalid one.
"""

import logging
from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path

from orbkeeper.audio.engine import AudioEngine
from orbkeeper.content.diagnostics import Diagnostic, SourceLocation
from orbkeeper.content.directories import is_sound_name
from orbkeeper.content.hot_reload import AssetChanged, ContentChanged, ContentReloader
from orbkeeper.content.snapshot import ContentSnapshot
from orbkeeper.graphics.scene3d.models import Models
from orbkeeper.graphics.sprites import Sprites
from orbkeeper.system.ipc import EditorConnection, Status
from orbkeeper.ui.notifications import Notifications, format_relative_path
from orbkeeper.ui.theme import Icon

log = logging.getLogger(__name__)


class ContentManager:
    def __init__(
        self, reloader: ContentReloader, saves_directory: Path, notifications: Notifications
    ) -> None:
        self.directory = reloader.directory
        self._reloader = reloader
        self.sprites = Sprites(
            reloader.assets, self._on_asset_error, Models(reloader.assets, self._add_asset_diagnostic)
        )
        self.audio = AudioEngine(reloader.assets.find_files, self._on_asset_error)
        self.editor_connection = EditorConnection(self.directory)
        self._saves_directory = saves_directory
        self._notifications = notifications
        self._latest_snapshot = self._reloader.initial_snapshot
        # The last snapshot without errors. It is empty until there has been one.
        self.snapshot = ContentSnapshot() if self._latest_snapshot.errors else self._latest_snapshot
        self._asset_diagnostics: dict[Path, Diagnostic] = {}
        # The files with a diagnostic that existed when it was reported.
        self._rejected_paths: set[Path] = set()
        # Files that changed while some file was invalid, and so are not applied yet.
        self._deferred_paths: dict[Path, None] = {}
        # Log lines for -v, which are deferred until the frame that shows their change.
        self._pending_log_lines = [
            "ready",
            *(f"rejected {diagnostic}" for diagnostic in self._latest_snapshot.errors),
        ]
        self._is_reloader_started = self._is_status_published = False

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return [*self._latest_snapshot.errors, *self._asset_diagnostics.values()]

    def update(self, on_content_changed: Callable[[], None]) -> None:
        for change in self._reloader.drain_changes():
            if isinstance(change, AssetChanged):
                self._apply_asset_change(change)
            elif self._apply_content_change(change):
                on_content_changed()
        # A loader can read a file that is removed again before the watcher has scanned it.
        for path in [path for path in self._rejected_paths if not path.exists()]:
            self._rejected_paths.remove(path)
            if path in self._asset_diagnostics and (name := self._reloader.assets.get_name(path)):
                self._apply_asset_change(AssetChanged(name, path))

    def request_reload(self) -> None:
        self._reloader.request_reload()

    def on_frame_shown(self) -> None:
        for line in self._pending_log_lines:
            log.info("%s", line)
        self._pending_log_lines.clear()
        if not self._is_reloader_started:
            self._is_reloader_started = True
            self._reloader.start()
        if not self._is_status_published:
            self._is_status_published = True
            digests = {str(path): digest for path, digest in self._latest_snapshot.digests.items()}
            rejected = str(errors[0]) if (errors := self._latest_snapshot.errors) else None
            self.editor_connection.publish_status(
                Status(saves=str(self._saves_directory), digests=digests, rejected=rejected)
            )

    def _apply_content_change(self, change: ContentChanged) -> bool:
        self._latest_snapshot = change.snapshot
        self._is_status_published = False
        self._deferred_paths.update(dict.fromkeys(change.paths))
        if errors := change.snapshot.errors:
            self._pending_log_lines += [f"rejected {diagnostic}" for diagnostic in errors]
            self.audio.play("rejected")
            return False
        self.snapshot = change.snapshot
        self._announce_reload(list(self._deferred_paths))
        self._deferred_paths.clear()
        return True

    def _apply_asset_change(self, change: AssetChanged) -> None:
        if is_sound_name(change.name):
            self.audio.reload(change.name, partial(self._finish_sound_reload, change))
        else:
            self._clear_asset_diagnostics(change.name)
            self.sprites.reload(change.name)
            self._announce_asset(change)

    def _finish_sound_reload(self, change: AssetChanged, rejected_paths: Collection[Path]) -> None:
        self._clear_asset_diagnostics(change.name, rejected_paths)
        self._announce_asset(change)

    def _clear_asset_diagnostics(self, name: str, rejected_paths: Collection[Path] = ()) -> None:
        """Remove the diagnostics of every file that provides the asset `name`, except `rejected_paths`."""
        for path in list(self._asset_diagnostics):
            if path not in rejected_paths and self._reloader.assets.get_name(path) == name:
                del self._asset_diagnostics[path]

    def _announce_asset(self, change: AssetChanged) -> None:
        if change.path in self._asset_diagnostics:
            return
        active_path = self._reloader.assets.find(change.name)
        if active_path and active_path != change.path and change.path.exists():
            self._pending_log_lines.append(f"ignored {change.path}: {active_path} takes precedence")
            active_name = (
                active_path.name
                if active_path.parent == change.path.parent
                else format_relative_path(active_path, self.directory)
            )
            self._notifications.show_notification(
                f"{change.path.name} is overridden by {active_name}", Icon.WARNING
            )
        else:
            self._announce_reload([change.path])

    def _announce_reload(self, paths: list[Path]) -> None:
        if paths:
            self._pending_log_lines += [f"reloaded {path}" for path in paths]
            suffix = f" and {len(paths) - 1} more" if len(paths) > 1 else ""
            verb = "Reloaded" if paths[0].exists() else "Removed"
            self._notifications.show_notification(
                f"{verb} {format_relative_path(paths[0], self.directory)}{suffix}", Icon.RELOAD
            )
            self.audio.play("reloaded")

    def _on_asset_error(self, path: Path, reason: str) -> None:
        self._add_asset_diagnostic(Diagnostic(path, SourceLocation(), reason))

    def _add_asset_diagnostic(self, diagnostic: Diagnostic) -> None:
        self._asset_diagnostics[diagnostic.path] = diagnostic
        if diagnostic.path.exists():
            self._rejected_paths.add(diagnostic.path)
        self._pending_log_lines.append(f"rejected {diagnostic}")

    def close(self) -> None:
        self.editor_connection.close()
        self.audio.close()
        self._reloader.close()
