"""The base class for the workarounds of one window system. Alone, it serves a headless window."""

from collections.abc import Callable
from typing import Any

from pyglet.window import key

from orbkeeper.adapter.key_events import KeyEvent, Modifiers
from orbkeeper.adapter.keyboard_layout import US_LAYOUT, KeyboardLayout, get_active_layout, set_active_layout

# In points: the height left free for a title bar, where the work area is not known.
_TITLE_BAR_HEIGHT = 40


class WindowSystem:
    """`window` is typed loosely, since each subclass uses the private members of its own pyglet class."""

    def __init__(self, window: Any) -> None:
        self.window = window

    @staticmethod
    def get_available_size(screen: Any) -> tuple[int, int]:
        """Return the size in points of the largest window that fits on the pyglet `screen`."""
        scale = screen.get_scale()
        reserved_height = _TITLE_BAR_HEIGHT if screen.height > 720 else 0
        return int(screen.width / scale), int(screen.height / scale) - reserved_height

    def read_layout(self) -> KeyboardLayout:
        return US_LAYOUT

    def refresh_layout(self) -> None:
        set_active_layout(self.read_layout())

    def handle_key_symbol(self, symbol: int | None, modifiers: int, down: bool) -> None:
        """Dispatch `on_key_event` for pyglet's `on_key_press` or `on_key_release`."""
        self.refresh_layout()
        code = self.get_current_key_code()
        # pyglet's symbol is None for a non-ASCII key on macOS.
        if not code and symbol:
            code = get_active_layout().resolve_name(key.symbol_string(symbol))
        if code:
            self.dispatch_key(KeyEvent(code, down, self.translate_modifiers(modifiers)))

    def get_current_key_code(self) -> str | None:
        """Return the code of the character key whose native event is being handled, if it is known."""
        return None

    def translate_modifiers(self, modifiers: int) -> Modifiers:
        """Convert pyglet's `MOD_*` bits."""
        flags = Modifiers.NONE
        for bit, flag in (
            (key.MOD_CTRL, Modifiers.CTRL),
            (key.MOD_SHIFT, Modifiers.SHIFT),
            (key.MOD_ALT, Modifiers.ALT),
        ):
            if modifiers & bit:
                flags |= flag
        return flags

    def dispatch_key(self, event: KeyEvent) -> None:
        self.window.dispatch_event_now("on_key_event", event)

    def normalize_scroll(self, scroll_x: float, scroll_y: float) -> tuple[float, float]:
        """Return pyglet's scroll amounts in wheel notches, with right and up positive."""
        return scroll_x, scroll_y

    def read_clipboard(self, read: Callable[[], str]) -> str:
        """Return the clipboard's text. `read` is pyglet's own method."""
        return read()

    def handle_focus_change(self) -> None:
        """Call when the window gains or loses keyboard focus."""
        self.refresh_layout()

    def prepare_recreate(self) -> None:
        """Call before pyglet recreates the native window, as it does to enter or leave full screen."""

    def prepare_event_loop(self) -> None:
        """Call once, before pyglet's event loop runs."""

    def wake_event_loop(self) -> None:
        """Call after a function has been scheduled, which may be due before the loop next wakes."""
