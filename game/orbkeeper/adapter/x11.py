"""Workarounds for pyglet's Xlib window.

Its key handler is replaced, because it raises TypeError for a key that types two characters, loses dead keys
while the pointer is over its child window, and ignores the next press of a key released in another window.
"""

import ctypes
import locale
import time
from collections.abc import Callable
from typing import Any

from pyglet.libs.linux.x11 import xlib
from pyglet.window import key

from orbkeeper.adapter.key_events import KeyEvent, Modifiers
from orbkeeper.adapter.keyboard_layout import (
    CODES_BY_SCAN_CODE,
    KeyboardLayout,
    KeyCharacters,
    format_user_key,
    get_active_layout,
)
from orbkeeper.adapter.window_system import WindowSystem

CLIPBOARD_TIMEOUT_SECONDS = 1.0
# An X keycode is the evdev code plus 8.
_CODES_BY_KEYCODE = {scan_code + 8: code for scan_code, code in CODES_BY_SCAN_CODE.items()}
_XKB_USE_CORE_KEYBOARD = 0x100
_XKB_GROUP_SHIFT = 13
# Keysyms in this range are function keys, whichever physical key a layout puts them on.
_FUNCTION_KEYSYMS = range(0xFF00, 0x10000)
# The keysym of Shift+Tab.
_ISO_LEFT_TAB = 0xFE20
_TEXT_BUFFER_BYTES = 256

_libx11: Any = xlib._lib


class X11WindowSystem(WindowSystem):
    def __init__(self, window: Any) -> None:
        super().__init__(window)
        # The code that each held keycode was pressed as.
        self._held_keys: dict[int, str] = {}
        # pyglet asks this of a process's first connection only. Without it, a held key comes as taps.
        _libx11.XkbSetDetectableAutoRepeat(window._x_display, 1, None)
        for handlers in (window._event_handlers, window._view_event_handlers):
            handlers[xlib.KeyPress] = handlers[xlib.KeyRelease] = self._handle_key

    def read_layout(self) -> KeyboardLayout:
        # An XkbStateRec, whose first byte is the active group.
        keyboard_state = (ctypes.c_ubyte * 32)()
        _libx11.XkbGetState(self.window._x_display, _XKB_USE_CORE_KEYBOARD, keyboard_state)
        probe = xlib.XKeyEvent(type=xlib.KeyPress, display=self.window._x_display)

        def read_characters(keycode: int) -> KeyCharacters:
            probe.keycode = keycode
            characters = []
            for modifier_mask in (0, xlib.ShiftMask, xlib.Mod5Mask):
                probe.state = keyboard_state[0] << _XKB_GROUP_SHIFT | modifier_mask
                characters.append(_look_up_key(probe)[1])
            return KeyCharacters(*characters)

        return KeyboardLayout.read(_CODES_BY_KEYCODE, read_characters)

    def _handle_key(self, event: Any) -> None:
        native = event.xkey
        is_press = event.type == xlib.KeyPress
        keycode = native.keycode
        state = native.state
        keysym, text = _look_up_key(native)
        # The input method listens to the top-level window, and the event may name the child.
        native.window = self.window._window
        is_filtered = xlib.XFilterEvent(event, self.window._window)
        modifiers = self.translate_modifiers(self.window._translate_modifiers(state))
        if state & xlib.Mod5Mask:
            modifiers |= Modifiers.ALT_GRAPH

        # Keycode 0 carries the text of a finished compose sequence.
        if is_press and keycode and keycode not in self._held_keys:
            self.refresh_layout()
            self._held_keys[keycode] = _get_key_code(keycode, keysym)
            self.dispatch_key(KeyEvent(self._held_keys[keycode], True, modifiers))
        elif not is_press and keycode in self._held_keys:
            # The key may have been the one that switches layouts.
            self.refresh_layout()
            self.dispatch_key(KeyEvent(self._held_keys.pop(keycode), False, modifiers))

        if is_press and not is_filtered and not modifiers & (Modifiers.CTRL | Modifiers.ALT):
            # pyglet makes no input context in a locale that is not UTF-8.
            if self.window._x_ic:
                text = self._look_up_composed_text(native)
            if text:
                self.window.dispatch_event("on_text", text)

    def _look_up_composed_text(self, native: Any) -> str:
        buffer = ctypes.create_string_buffer(_TEXT_BUFFER_BYTES)
        status = ctypes.c_int()
        byte_count = xlib.Xutf8LookupString(self.window._x_ic, native, buffer, len(buffer), None, status)
        return _decode_printable(buffer.raw[:byte_count], "utf-8")

    def handle_focus_change(self) -> None:
        super().handle_focus_change()
        self._held_keys.clear()

    def prepare_recreate(self) -> None:
        self._held_keys.clear()
        # pyglet would keep the input context of the destroyed window, and dead keys would stop working.
        if self.window._x_ic:
            xlib.XDestroyIC(self.window._x_ic)
            self.window._x_ic = None

    def read_clipboard(self, read: Callable[[], str]) -> str:
        """pyglet waits without limit for the clipboard's owner, calling only `dispatch_platform_event`."""
        deadline = time.monotonic() + CLIPBOARD_TIMEOUT_SECONDS

        def check_deadline(event: object) -> None:
            if time.monotonic() > deadline:
                raise TimeoutError

        self.window.dispatch_platform_event = check_deadline
        try:
            return read()
        except TimeoutError, UnicodeDecodeError:
            return ""
        finally:
            del self.window.dispatch_platform_event

    def prepare_event_loop(self) -> None:
        """Xlib exits the process when it loses the X server, as at logout, after calling this handler."""

        def handle_io_error(display: int) -> int:
            self.window.dispatch_event("on_terminate")
            return 0

        self._io_error_handler = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p)(handle_io_error)
        xlib.XSetIOErrorHandler(ctypes.cast(self._io_error_handler, xlib.XIOErrorHandler))


def _look_up_key(native: Any) -> tuple[int, str]:
    """Return the keysym and the text of an XKeyEvent, without the input method."""
    keysym = xlib.KeySym()
    buffer = ctypes.create_string_buffer(_TEXT_BUFFER_BYTES)
    byte_count = xlib.XLookupString(native, buffer, len(buffer), keysym, None)
    return keysym.value, _decode_printable(buffer.raw[:byte_count], locale.getencoding())


def _decode_printable(data: bytes, encoding: str) -> str:
    return "".join(
        character for character in data.decode(encoding, "ignore") if character >= " " and character != "\x7f"
    )


def _get_key_code(keycode: int, keysym: int) -> str:
    if keysym == _ISO_LEFT_TAB:
        return "TAB"
    if keycode in _CODES_BY_KEYCODE and keysym not in _FUNCTION_KEYSYMS:
        return _CODES_BY_KEYCODE[keycode]
    if keysym in key._key_names:
        return get_active_layout().resolve_name(key.symbol_string(keysym))
    return format_user_key(keycode)
