"""Routes key events to a field, a menu, the preview's play or recording, or a shortcut."""

import time

from imgui_bundle import imgui

from orbkeeper.adapter.key_events import KeyEvent, Modifiers
from orbkeeper_editor.app.editor import Editor
from orbkeeper_editor.app.file_commands import list_commands
from orbkeeper_editor.widgets.commands import find_command

REPEAT_DELAY_SECONDS = 0.4
REPEAT_INTERVAL_SECONDS = 0.08
# These work while a text field has focus. The field receives every other key.
FIELD_SHORTCUTS = {"Ctrl+S", "Ctrl+Shift+S", "Ctrl+E", "Ctrl+L", "Ctrl+Q", "Ctrl+W", "F1", "F5"}
TEXT_VIEW_SHORTCUTS = {*FIELD_SHORTCUTS, "Ctrl+Z", "Ctrl+Shift+Z", "Ctrl+Y", "Ctrl+Tab"}


class Keyboard:
    """Shortcuts come from the window's own events, which keep a chord whole however fast it is typed."""

    def __init__(self, editor: Editor, context: imgui.internal.Context) -> None:
        self._editor = editor
        self._imgui = context
        # Each event is ordered by id after Dear ImGui's earlier events, of which it handles only a few per
        # frame.
        self._pending: list[tuple[int, KeyEvent]] = []
        # The key that is held to repeat, and the time of its next repeat.
        self._repeat: tuple[KeyEvent, float] | None = None

    @property
    def has_input_waiting(self) -> bool:
        return bool(self._pending or self._imgui.input_events_queue.size())

    def add(self, event: KeyEvent) -> None:
        self._pending.append((self._imgui.input_events_next_event_id, event))

    def stop_repeating(self) -> None:
        self._repeat = None

    def update(self) -> bool:
        """Handle the events that are due. Return whether a key is being held to repeat."""
        queue = self._imgui.input_events_queue
        while self._pending and not self._editor.is_quitting:
            event_id, event = self._pending[0]
            if queue.size() and queue[0].event_id < event_id:
                break
            del self._pending[0]
            self._handle_key(event, REPEAT_DELAY_SECONDS)
        if self._repeat and time.monotonic() >= self._repeat[1]:
            self._handle_key(self._repeat[0], REPEAT_INTERVAL_SECONDS)
        return self._repeat is not None

    def _handle_key(self, event: KeyEvent, repeat_delay: float) -> None:
        with self._editor.report_errors():
            self._repeat = None
            repeats = self._route_key(event)
            self._editor.run_deferred()
            # Counted from the end of the edit, or a slow one would be repeated by a single tap.
            self._repeat = (event, time.monotonic() + repeat_delay) if repeats else None

    def _route_key(self, event: KeyEvent) -> bool:
        """Return whether holding the key should repeat it."""
        editor = self._editor
        shortcuts = event.list_shortcuts()
        tab = editor.tab
        view = tab.view if tab else None
        if not event.down:
            # Whatever has opened since, a key that was holding a beam or a shield has been released.
            if view:
                view.handle_key(event)
            return False
        if editor.dialogs:
            return False
        if menu_count := self._imgui.open_popup_stack.size():
            if "Esc" in shortcuts:
                imgui.internal.close_popup_to_level(menu_count - 1, True)
                return False
            if FIELD_SHORTCUTS.isdisjoint(shortcuts):
                return False
            imgui.internal.close_popup_to_level(0, True)
        allowed = TEXT_VIEW_SHORTCUTS if tab and tab.text.is_active else FIELD_SHORTCUTS
        if (imgui.get_io().want_text_input or (view and view.is_typing)) and allowed.isdisjoint(shortcuts):
            return False
        if view and Modifiers.CTRL not in event.modifiers and view.handle_key(event):
            return False
        if tab:
            tab.commit_typing()
        command = find_command(list_commands(editor), shortcuts)
        editor.context.run_command(command)
        return bool(command and command.repeats)
