"""The editor's state: a content directory, its tabs, and shared services."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import Final

from arcade import gl

from orbkeeper.audio.engine import AudioEngine
from orbkeeper.content.diagnostics import Diagnostic
from orbkeeper.content.directories import Assets, is_sound_name
from orbkeeper.graphics.canvas import Canvas, create_world_framebuffer
from orbkeeper.graphics.quad_batch import QuadBatch
from orbkeeper.graphics.sprites import Sprites
from orbkeeper_editor.app.balance_dialogs.menu import SheetsMenu
from orbkeeper_editor.app.copy_dialog import create_copy_dialog
from orbkeeper_editor.app.preferences import Preferences
from orbkeeper_editor.app.saving import Saving
from orbkeeper_editor.app.tabs import Tab
from orbkeeper_editor.documents.asset_monitor import AssetMonitor
from orbkeeper_editor.documents.document import Document, EditRejectedError, SaveError
from orbkeeper_editor.documents.workspace import Workspace
from orbkeeper_editor.jobs.background_checks import BackgroundChecks, CheckRequest
from orbkeeper_editor.jobs.game_client import GameClient
from orbkeeper_editor.jobs.job_queue import JobQueue
from orbkeeper_editor.registry import PLUGINS, get_plugin_for_path
from orbkeeper_editor.widgets import controls
from orbkeeper_editor.widgets.context import EditorContext
from orbkeeper_editor.widgets.dialogs import Dialog, Question
from orbkeeper_editor.widgets.icons import Icons

MESSAGE_SECONDS = 12

Step = tuple[str, Callable[[], None]]


class Editor:
    def __init__(
        self, ctx: gl.Context, directory: Path, file_path: Path | None, state_directory: Path
    ) -> None:
        self._ctx = ctx
        self._state_directory = state_directory
        self._world_framebuffer = create_world_framebuffer(ctx)
        # Successive canvases share one atlas, since a driver may retain a deleted texture.
        self._quads = QuadBatch(ctx)
        self.preferences = Preferences(state_directory)
        # Shared with the context, so it is only ever changed in place.
        self.dialogs: Final[list[Dialog]] = []
        self.is_quitting = False
        self._deferred: list[Callable[[], object]] = []
        self._message = ("", False, 0.0)
        self._open_workspace(directory, file_path)

    def _open_workspace(self, directory: Path, file_path: Path | None = None) -> None:
        self.workspace = Workspace(directory, self._state_directory)
        assets = Assets(directory)
        sprites = Sprites(assets, self._report_asset_error)
        self.context = EditorContext(
            workspace=self.workspace,
            jobs=JobQueue(),
            checks=BackgroundChecks(),
            game=GameClient(self.workspace.directory),
            audio_engine=AudioEngine(assets.find_files, self._report_asset_error),
            world_framebuffer=self._world_framebuffer,
            canvas=Canvas(self._ctx, sprites, self._quads),
            icons=Icons(self._ctx, Assets(self.workspace.directory), sprites),
            dialogs=self.dialogs,
            defer=self.defer,
            show_status=self.show_status,
            report_errors=self.report_errors,
            list_problems=lambda: self.problems,
            play_in_game=self.play_in_game,
        )
        self.context.audio_engine.set_volumes(0.8, 0.9)
        self.asset_monitor = AssetMonitor(self.workspace.directory / "assets")
        self.tabs: list[Tab] = []
        self.tab: Tab | None = None
        # The tab that the tab bar has yet to activate.
        self.pending_tab: Tab | None = None
        self.saving = Saving(self.context, self.preferences)
        self.sheets = SheetsMenu(self.context, self._deactivate_tab)
        self.preferences.add_recent_directory(directory)
        self.preferences.save()
        if first := file_path or next(iter(self.workspace.documents or self.workspace.files), None):
            with self.report_errors():
                self.open(first)
        if not self.workspace.is_writable:
            text = "This content is part of the installed game, which the editor never changes."
            self.context.show_dialog(
                Question(
                    "Make it yours",
                    text,
                    [("Copy it to a folder…", self.show_copy_dialog)],
                    "Just look",
                )
            )

    def _clear_textures(self) -> None:
        sprites = self.context.canvas.sprites
        self.context.canvas = Canvas(self._ctx, sprites, self._quads)
        self.context.icons = Icons(self._ctx, Assets(self.workspace.directory), sprites)

    def close(self, discard: bool = False) -> None:
        """Unless `discard` is true, unsaved changes are recovered when the directory is next opened."""
        # After an error any callback may fail, and the others must still run. They run in reverse order.
        with ExitStack() as closing:
            for part in (
                self.sheets,
                self.context.jobs,
                self.context.checks,
                self.asset_monitor,
                self.context.audio_engine,
                self.context.game,
            ):
                closing.callback(part.close)
            closing.callback(self.workspace.shutdown, discard)
            if self.tab and not discard:
                self.tab.commit_typing()

    @property
    def message(self) -> tuple[str, bool]:
        text, is_failure, when = self._message
        return (
            (text, is_failure)
            if time.monotonic() - when < MESSAGE_SECONDS
            else ("F1 lists the shortcuts.", False)
        )

    def show_status(self, text: str, is_failure: bool = False) -> None:
        self._message = (text, is_failure, time.monotonic())

    def _report_asset_error(self, file_path: Path, reason: str) -> None:
        self.show_status(f"{file_path.name}: {reason}", True)

    @contextmanager
    def report_errors(self) -> Iterator[None]:
        try:
            yield
        except EditRejectedError as rejection:
            self.show_status(str(rejection), True)
        except OSError as error:
            self.show_status(f"{error.filename or 'The disk'}: {error.strerror}.", True)
        except SaveError as failure:
            self.show_status(str(failure), True)
            if not any(document.conflict for document in self.workspace.documents.values()):
                buttons = [("Copy the content elsewhere…", self.show_copy_dialog)]
                self.context.show_dialog(
                    Question(
                        "Not saved", f"{failure}\n\nYour edits are still here.", buttons, "Carry on", False
                    )
                )

    def defer(self, action: Callable[[], object]) -> None:
        """Run `action` between frames, where it cannot invalidate a document that a panel is drawing."""
        self._deferred.append(action)

    @property
    def problems(self) -> list[Diagnostic]:
        active_path = self.tab.document.path if self.tab else None
        return sorted(
            self.context.checks.problems + self.workspace.problems + self.asset_monitor.problems,
            key=lambda problem: (not problem.is_error, problem.path != active_path),
        )

    @property
    def display_state(self) -> object:
        """A value that changes whenever the window needs redrawing without input."""
        tabs = [
            (tab, tab.document.revision, tab.document.has_unsaved_changes, tab.document.is_missing)
            for tab in self.tabs
        ]
        analysis_state = list(self.context.checks.by_path.values()), self.context.jobs.finished_count
        directory_state = (
            self.workspace.files,
            self.workspace.problems,
            self.asset_monitor.problems,
            analysis_state,
        )
        return (
            tabs,
            directory_state,
            self.message,
            self.context.game.state,
            len(self.dialogs),
            self.context.canvas.sprites.revision,
        )

    def update(self, delta_time: float) -> None:
        workspace = self.workspace
        workspace.update()
        while workspace.messages:
            self.show_status(workspace.messages.pop(0))
        self.asset_monitor.update(workspace.overview.get_contents().snapshot, workspace.asset_revision)
        for name in workspace.pop_changed_assets():
            (self.context.audio_engine if is_sound_name(name) else self.context.canvas.sprites).reload(name)
        self._sync_tabs()
        self.saving.save_live()
        active_path, view = (self.tab.document.path, self.tab.view) if self.tab else (None, None)
        workspace.overview.allows_stale = tuning = bool(view and view.is_tuning)
        self.context.checks.update(self._list_checks(), active_path, is_paused=tuning)
        self.context.game.update(
            {file_path: document.saved_data for file_path, document in workspace.documents.items()}
        )
        with self.report_errors():
            if view:
                view.update(delta_time)
            elif self.tab:
                self.tab.deactivate()
        self.context.jobs.update(view.generate_background_jobs() if view else ())
        self.sheets.update()
        self.context.audio_engine.update(delta_time)
        self.saving.ask_about_conflicts()

    def _list_checks(self) -> dict[Path, CheckRequest]:
        requests: dict[Path, CheckRequest] = {}
        for plugin in PLUGINS:
            if plugin.list_checks:
                requests.update(plugin.list_checks(self.workspace))
        return requests

    def run_deferred(self) -> None:
        while self._deferred:
            with self.report_errors():
                self._deferred.pop(0)()
            self._sync_tabs()

    def _sync_tabs(self) -> None:
        documents = list(self.workspace.documents.values())
        tabs = [tab for tab in self.tabs if tab.document in documents]
        if self.tabs and not documents:
            self._clear_textures()
        self.tabs = tabs + [
            Tab(self.context, document, self.tabs)
            for document in documents
            if all(tab.document is not document for tab in tabs)
        ]
        if self.tab not in self.tabs:
            self.activate_tab(self.tabs[-1] if self.tabs else None)

    def activate_tab(self, tab: Tab | None) -> None:
        if self.tab and self.tab is not tab:
            self.tab.deactivate()
        self.tab = self.pending_tab = tab

    def _deactivate_tab(self) -> None:
        if self.tab:
            self.tab.deactivate()

    def save_active_tab(self) -> None:
        self.saving.save(self.tab)

    def save_every_tab(self) -> None:
        self.saving.save_tabs(self.tabs)

    def show_copy_dialog(self) -> None:
        def open_copy(directory: Path, uncopied_documents: list[Document]) -> None:
            switch = partial(self.switch_directory, directory)
            self.defer(partial(self.saving.confirm_close, uncopied_documents, switch))

        self.context.show_dialog(create_copy_dialog(self.workspace, open_copy))

    def open(self, file_path: Path) -> None:
        document = self.workspace.open(file_path)
        self._sync_tabs()
        self.activate_tab(next(tab for tab in self.tabs if tab.document is document))

    def go_to_problem(self, problem: Diagnostic) -> None:
        if problem.path == self.workspace.directory:
            self.show_status(problem.message, True)
            return
        if problem.path.is_relative_to(self.asset_monitor.root):
            self.show_status(f"{problem.path.relative_to(self.workspace.directory)}: {problem.message}", True)
            return
        self.open(problem.path)
        if self.tab:
            self.tab.go_to(problem.location)

    def activate_next_tab(self) -> None:
        if self.tab:
            self.activate_tab(self.tabs[(self.tabs.index(self.tab) + 1) % len(self.tabs)])

    def get_undo_step(self) -> Step | None:
        """Return the latest step of the active document or of the file history."""
        workspace = self.workspace
        tab = self.tab
        if tab and tab.document.undo_sequence > workspace.files_undo_sequence:
            return tab.document.undo_label or "", partial(self._run_history_step, tab, tab.document.undo)
        return (workspace.files_undo_label, workspace.undo_files) if workspace.files_undo_label else None

    def get_redo_step(self) -> Step | None:
        workspace = self.workspace
        tab = self.tab
        if tab and tab.document.redo_sequence > workspace.files_redo_sequence:
            return tab.document.redo_label or "", partial(self._run_history_step, tab, tab.document.redo)
        return (workspace.files_redo_label, workspace.redo_files) if workspace.files_redo_label else None

    def _run_history_step(self, tab: Tab, step: Callable[[], None]) -> None:
        step()
        if view := tab.view:
            view.reveal_selection()

    def play_in_game(self) -> None:
        if tab := self.tab:
            tab.deactivate()
            self.saving.save_all()
            if view := tab.view:
                view.play_in_game()
            elif tab.document.path in self.workspace.root_files.values():
                plugin = get_plugin_for_path(tab.document.path)
                self.context.game.play_mode(plugin.play_mode_id or plugin.id)
            else:
                self.context.game.play_level_file(tab.document.path, 0)

    def close_tab(self, tab: Tab | None) -> None:
        if tab:
            tab.deactivate()
            self.saving.confirm_close([tab.document], partial(self.workspace.close, tab.document))

    def open_directory(self, directory: Path) -> None:
        self.saving.confirm_close(
            self.workspace.documents.values(), partial(self.switch_directory, directory)
        )

    def switch_directory(self, directory: Path) -> None:
        self.close(discard=True)
        self._open_workspace(directory.resolve())

    def quit(self) -> None:
        def leave() -> None:
            self.close(discard=True)
            self.is_quitting = True

        self._deactivate_tab()
        self.dialogs.clear()
        self.saving.confirm_close(self.workspace.documents.values(), leave)

    @property
    def title(self) -> str:
        unsaved = "• " if self.workspace.unsaved_documents else ""
        return f"{unsaved}{controls.escape_label(self.workspace.directory.name)} – Orbkeeper editor"
