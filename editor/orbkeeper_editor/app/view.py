"""The view that runs the editor: its input, updates, drawing and idle throttling."""

import time

import arcade
from imgui_bundle import imgui

from orbkeeper.adapter.imgui_backend import ImGuiBackend
from orbkeeper.adapter.key_events import KeyEvent
from orbkeeper.adapter.window import BaseWindow
from orbkeeper.graphics import palette
from orbkeeper.ui.gc_tuning import SceneGarbageCollector
from orbkeeper_editor.app.editor import Editor
from orbkeeper_editor.app.keyboard import Keyboard
from orbkeeper_editor.app.layout import draw_editor
from orbkeeper_editor.app.preferences import MIN_WINDOW_SIZE

FRAME_SECONDS = 1 / 60
# The time without input after which the frame rate drops.
IDLE_DELAY_SECONDS = 0.8
# The frame intervals after that time, with and without work in progress.
BUSY_FRAME_SECONDS = 0.12
IDLE_FRAME_SECONDS = 5.0
AUDIO_IDLE_DELAY_SECONDS = 5.0


class EditorView(arcade.View):
    window: BaseWindow

    def __init__(self, window: BaseWindow, backend: ImGuiBackend, editor: Editor) -> None:
        super().__init__(window)
        self.editor = editor
        self.backend = backend
        self._keyboard = Keyboard(editor, backend.context)
        self._garbage_collector = SceneGarbageCollector()
        # While idle, the view polls for changes only a few times per second.
        self._is_idle = False
        self._is_stopping = False
        self._drawn_state: object = None
        self._last_activity_time = self._last_draw_time = time.monotonic()

    def stop(self) -> None:
        """Close the window in the next update."""
        self._is_stopping = True

    @property
    def has_input_waiting(self) -> bool:
        return not self.window.closed and self._keyboard.has_input_waiting

    def reset_idle_timer(self) -> None:
        self._last_activity_time = time.monotonic()
        self._set_idle(False)

    def on_key_event(self, event: KeyEvent) -> None:
        self.reset_idle_timer()
        self._keyboard.add(event)
        self.backend.add_key(event)

    def on_scroll(self, notches_right: float, notches_up: float) -> None:
        self.backend.add_scroll(notches_right, notches_up)

    def on_deactivate(self) -> None:
        # Keys released in another window would otherwise remain pressed here.
        self._keyboard.stop_repeating()
        imgui.get_io().add_focus_event(False)
        if self.editor.tab and (view := self.editor.tab.view):
            view.on_focus_lost()

    def on_activate(self) -> None:
        imgui.get_io().add_focus_event(True)

    def on_update(self, delta_time: float) -> None:
        editor = self.editor
        now = time.monotonic()
        self._garbage_collector.collect_if_closed([editor.workspace, *editor.tabs, *editor.dialogs])
        is_busy = editor.context.checks.is_busy or editor.context.jobs.is_busy
        self._set_idle(now - self._last_activity_time > IDLE_DELAY_SECONDS and not is_busy)
        editor.context.audio_engine.set_idle(now - self._last_activity_time > AUDIO_IDLE_DELAY_SECONDS)
        editor.run_deferred()
        if self._keyboard.update():
            self._last_activity_time = time.monotonic()
        if editor.is_quitting or self._is_stopping:
            self.window.close()
            return
        editor.update(delta_time)
        if self.window.caption != editor.title:
            self.window.set_caption(editor.title)

    def _set_idle(self, is_idle: bool) -> None:
        if is_idle != self._is_idle and not self.window.closed:
            self._is_idle = is_idle
            self.window.set_update_rate(BUSY_FRAME_SECONDS if is_idle else FRAME_SECONDS)

    def poll_redraw(self) -> bool:
        """Record any activity since the last call, and return whether this frame must be drawn."""
        editor = self.editor
        now = time.monotonic()
        view = editor.tab.view if editor.tab else None
        if self.has_input_waiting or imgui.get_io().mouse_down[0] or (view and view.is_animating):
            self._last_activity_time = now
        is_busy = editor.context.checks.is_busy or editor.context.jobs.is_busy or editor.sheets.is_busy
        is_active = is_busy or imgui.get_io().want_text_input
        if (display_state := None if is_active else editor.display_state) != self._drawn_state:
            self._drawn_state = display_state
            self._last_activity_time = now
        if now - self._last_activity_time < IDLE_DELAY_SECONDS:
            return True
        return now - self._last_draw_time > (BUSY_FRAME_SECONDS if is_active else IDLE_FRAME_SECONDS)

    def on_draw(self) -> None:
        # Larger text is the layout of a smaller window, though never of one below the minimum size.
        width, height = self.window.get_size()
        min_width, min_height = MIN_WINDOW_SIZE
        text_scale = self.editor.preferences.text_size / 100
        self.backend.zoom = max(min(text_scale, width / min_width, height / min_height), 1)
        now = time.monotonic()
        self.backend.start_frame(now - self._last_draw_time)
        self._last_draw_time = now
        draw_editor(self.editor)
        self.window.ctx.screen.use(force=True)
        self.window.clear((*palette.INK, 255))
        self.backend.render()
