"""Workarounds for pyglet's Win32 window."""

import ctypes
from functools import cache, partial
from typing import Any

from orbkeeper.adapter.key_events import Modifiers
from orbkeeper.adapter.keyboard_layout import CODES_BY_SCAN_CODE, KeyboardLayout, KeyCharacters
from orbkeeper.adapter.window_system import WindowSystem

WM_ENDSESSION = 0x0016
WM_KEYDOWN = 0x0100
WM_KEYUP = 0x0101
WM_SYSKEYDOWN = 0x0104
WM_SYSKEYUP = 0x0105
WM_MOUSEHWHEEL = 0x020E
_WHEEL_DELTA = 120
_EXTENDED_KEY_BIT = 1 << 24
_MAPVK_VSC_TO_VK = 1
_VK_SHIFT = 0x10
_VK_CONTROL = 0x11
_VK_MENU = 0x12
# The ToUnicode flag that leaves a pending dead key as it is.
_KEEP_KEYBOARD_STATE = 4
# In points: the sizing borders on both sides, and the title bar with the bottom border.
_FRAME_WIDTH = 16
_FRAME_HEIGHT = 39
_TITLE_BAR_HEIGHT = 31


@cache
def load_user32() -> Any:
    """Return a handle of our own, since pyglet sets argument types on its handle."""
    return ctypes.WinDLL("user32")  # type: ignore[attr-defined]


class Win32WindowSystem(WindowSystem):
    def __init__(self, window: Any) -> None:
        super().__init__(window)
        self._current_key_code: str | None = None
        self._layouts: dict[int, KeyboardLayout] = {}
        handlers = window._event_handlers
        for message in (WM_KEYDOWN, WM_KEYUP, WM_SYSKEYDOWN, WM_SYSKEYUP):
            handlers[message] = partial(self._handle_key, handlers[message])
        # pyglet handles neither of these.
        handlers[WM_MOUSEHWHEEL] = self._handle_horizontal_wheel
        handlers[WM_ENDSESSION] = self._handle_session_end
        self._center_in_work_area()

    @staticmethod
    def get_available_size(screen: Any) -> tuple[int, int]:
        """pyglet's screen size includes the taskbar."""
        work_area = screen._get_monitor_info().rcWork
        scale = screen.get_scale()
        width = int((work_area.right - work_area.left) / scale) - _FRAME_WIDTH
        height = int((work_area.bottom - work_area.top) / scale) - _FRAME_HEIGHT
        return width, height

    def _center_in_work_area(self) -> None:
        """Windows cascades new windows downward, which would put a tall one behind the taskbar."""
        screen = self.window.screen
        work_area = screen._get_monitor_info().rcWork
        scale = screen.get_scale()
        width, height = self.window.get_framebuffer_size()
        frame_top = (work_area.top + work_area.bottom - height - _FRAME_HEIGHT * scale) / 2
        left = (work_area.left + work_area.right - width) // 2
        self.window.set_location(left, round(frame_top + _TITLE_BAR_HEIGHT * scale))

    def read_layout(self) -> KeyboardLayout:
        user32 = load_user32()
        # Each layout is read once, since a pending dead key would change what ToUnicode gives.
        layout_id = user32.GetKeyboardLayout(0)
        if layout_id not in self._layouts:
            scan_codes = {user32.MapVirtualKeyW(scan, _MAPVK_VSC_TO_VK): scan for scan in CODES_BY_SCAN_CODE}
            codes = {virtual_key: CODES_BY_SCAN_CODE[scan] for virtual_key, scan in scan_codes.items()}
            self._layouts[layout_id] = KeyboardLayout.read(
                codes, lambda virtual_key: _read_characters(virtual_key, scan_codes[virtual_key])
            )
        return self._layouts[layout_id]

    def _handle_key(self, pyglet_handler: Any, message: int, w_param: int, l_param: int) -> Any:
        """pyglet discards the scan code, so it is kept while pyglet dispatches its event."""
        # The keypad's divide key shares its scan code with Slash.
        if not l_param & _EXTENDED_KEY_BIT:
            self._current_key_code = CODES_BY_SCAN_CODE.get(l_param >> 16 & 0xFF)
        try:
            return pyglet_handler(message, w_param, l_param)
        finally:
            self._current_key_code = None

    def get_current_key_code(self) -> str | None:
        return self._current_key_code

    def translate_modifiers(self, modifiers: int) -> Modifiers:
        """Windows reports AltGr as Ctrl and Alt together."""
        flags = super().translate_modifiers(modifiers)
        ctrl_alt = Modifiers.CTRL | Modifiers.ALT
        return flags & ~ctrl_alt | Modifiers.ALT_GRAPH if ctrl_alt in flags else flags

    def _handle_horizontal_wheel(self, message: int, w_param: int, l_param: int) -> int:
        notches = ctypes.c_short(w_param >> 16).value / _WHEEL_DELTA
        self.window.dispatch_event("on_mouse_scroll", self.window._mouse_x, self.window._mouse_y, notches, 0)
        return 0

    def _handle_session_end(self, message: int, is_ending: int, l_param: int) -> int:
        """At logoff or shutdown, Windows ends the process as soon as this returns."""
        if is_ending:
            self.window.dispatch_event("on_terminate")
        return 0


def _read_characters(virtual_key: int, scan_code: int) -> KeyCharacters:
    characters = []
    for held_keys in ((), (_VK_SHIFT,), (_VK_CONTROL, _VK_MENU)):
        key_states = (ctypes.c_ubyte * 256)()
        for held_key in held_keys:
            key_states[held_key] = 0x80
        buffer = ctypes.create_unicode_buffer(8)
        # A dead key gives -1, and its spacing character.
        length = load_user32().ToUnicode(
            virtual_key, scan_code, key_states, buffer, len(buffer), _KEEP_KEYBOARD_STATE
        )
        characters.append(buffer.value[: abs(length)])
    return KeyCharacters(*characters)
