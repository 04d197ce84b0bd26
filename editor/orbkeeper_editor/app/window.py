"""The editor's Arcade window, which hosts Dear ImGui and the editor's view."""

from pathlib import Path
from typing import Any

from imgui_bundle import imgui

from orbkeeper.adapter.crash_handler import NO_LOG_MESSAGE, SEE_LOG_MESSAGE, Crash
from orbkeeper.adapter.imgui_backend import ImGuiBackend
from orbkeeper.adapter.window import BaseWindow
from orbkeeper.ui import theme
from orbkeeper.ui.gc_tuning import freeze_startup_objects
from orbkeeper_editor.app.editor import Editor
from orbkeeper_editor.app.preferences import MIN_WINDOW_SIZE, Preferences
from orbkeeper_editor.app.view import EditorView
from orbkeeper_editor.widgets import theme as editor_theme
from orbkeeper_editor.widgets.dialogs import DialogButton, Question

_ACTIVITY_EVENT_PREFIXES = ("on_mouse", "on_text", "on_resize", "on_expose", "on_close")


class EditorWindow(BaseWindow):
    def __init__(self, directory: Path, file_path: Path | None, state_directory: Path) -> None:
        super().__init__(Preferences(state_directory).window_size, "Orbkeeper editor")
        self.set_minimum_size(*MIN_WINDOW_SIZE)
        self.backend = ImGuiBackend(self)
        imgui.get_io().set_ini_filename("")
        editor_theme.apply_theme()
        # Before any content is loaded, since content objects must remain collectable.
        freeze_startup_objects()
        self.editor = Editor(self.ctx, directory, file_path, state_directory)
        self.set_icon_pixels(self.editor.context.canvas.sprites.get_pixels(theme.APP_ICON))
        self._initial_size = self._last_size = self.get_size()
        self.editor_view = EditorView(self, self.backend, self.editor)
        self.show_view(self.editor_view)

    def stop(self) -> None:
        self.editor_view.stop()

    def draw(self, dt: float) -> None:
        if self.editor_view.poll_redraw():
            super().draw(dt)

    def shut_down(self) -> None:
        self.editor.close()
        # A window that was only shrunk to fit a small screen does not replace the stored size.
        if self._last_size != self._initial_size:
            self.editor.preferences.window_size = self._last_size
            self.editor.preferences.save()

    def on_resize(self, width: int, height: int) -> None:
        # Windows reports a minimised window as empty.
        if width >= MIN_WINDOW_SIZE[0] and height >= MIN_WINDOW_SIZE[1]:
            self._last_size = width, height

    @property
    def save_status(self) -> str:
        return self.editor.workspace.save_status

    def show_crash_notice(self, crash: Crash) -> None:
        text = crash.format_notice("editor") + (
            f"\n\n{SEE_LOG_MESSAGE}\n{crash.log_path}" if crash.log_path else f"\n\n{NO_LOG_MESSAGE}"
        )
        buttons: list[DialogButton] = []
        if crash.log_path:
            buttons.append(("Copy the log's path", lambda: imgui.set_clipboard_text(crash.log_path)))
        self.editor.context.show_dialog(Question("Sorry about that", text, buttons, "Carry on", False))

    def close(self) -> None:
        if not self.closed:
            self.backend.close()
        super().close()

    def on_close(self) -> None:
        self.editor.defer(self.editor.quit)

    def dispatch_event(self, *args: Any) -> None:
        # Some events arrive during construction, before there is a view.
        if args[0].startswith(_ACTIVITY_EVENT_PREFIXES) and hasattr(self, "editor_view"):
            self.editor_view.reset_idle_timer()
        super().dispatch_event(*args)
