"""The Windows workarounds, over fakes that follow pyglet's source and Win32's docs."""

from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from pyglet.window import key

from orbkeeper.adapter import win32
from orbkeeper.adapter.keyboard_layout import (
    CODES_BY_SCAN_CODE,
    US_LAYOUT,
    get_active_layout,
    set_active_layout,
)

# By scan code: the virtual key, and the plain, shifted and AltGr characters. These are from French.
FRENCH_KEYS = {
    0x03: (ord("2"), "é", "2", "~"),
    0x06: (ord("5"), "(", "5", "["),
    0x10: (ord("A"), "a", "A", ""),
    0x11: (ord("Z"), "z", "Z", ""),
    0x1A: (0xDD, "^", "¨", ""),
    0x28: (0xC0, "ù", "%", ""),
    0x35: (0xDF, "!", "§", ""),
}
# 1080p at 150%, with the taskbar at the bottom.
SCREEN = Mock(get_scale=lambda: 1.5)
SCREEN._get_monitor_info().rcWork = SimpleNamespace(left=0, top=0, right=1920, bottom=1008)


class FakeUser32:
    def GetKeyboardLayout(self, thread):
        return 0x040C

    def MapVirtualKeyW(self, scan_code, mode):
        assert scan_code in CODES_BY_SCAN_CODE and mode == 1
        return FRENCH_KEYS[scan_code][0] if scan_code in FRENCH_KEYS else 0x100 + scan_code

    def ToUnicode(self, virtual_key, scan_code, key_states, buffer, size, flags):
        assert flags & 4, "ToUnicode would consume a pending dead key"
        level = 3 if key_states[0x11] and key_states[0x12] else 2 if key_states[0x10] else 1
        buffer.value = FRENCH_KEYS[scan_code][level] if scan_code in FRENCH_KEYS else ""
        return -1 if buffer.value in ("^", "¨") else len(buffer.value)


@pytest.fixture
def window(monkeypatch):
    """`send_key` gives pyglet's symbol and modifiers with the scan code, and returns the key event."""
    monkeypatch.setattr(win32, "load_user32", FakeUser32)
    window = Mock(screen=SCREEN, _mouse_x=3, _mouse_y=4, get_framebuffer_size=lambda: (1896, 949))
    pyglet_handler = Mock()
    window._event_handlers = dict.fromkeys((0x100, 0x101, 0x104, 0x105), pyglet_handler)
    system = win32.Win32WindowSystem(window)

    def send_key(symbol, modifiers, scan_code, is_extended=False):
        pyglet_handler.side_effect = lambda *_: system.handle_key_symbol(symbol, modifiers, True)
        window._event_handlers[win32.WM_KEYDOWN](win32.WM_KEYDOWN, 0, is_extended << 24 | scan_code << 16 | 1)
        return window.dispatch_event_now.call_args.args[1]

    window.send_key = send_key
    yield window
    set_active_layout(US_LAYOUT)


def test_key_is_identified_by_scan_code_and_labelled_by_layout(window):
    event = window.send_key(key.Z, key.MOD_CTRL, 0x11)
    assert (event.code, event.list_shortcuts()) == ("KeyW", ["Ctrl+Z"])
    labels = [get_active_layout().get_label(code) for code in ("KeyW", "Digit2", "BracketLeft", "Quote")]
    assert labels == ["Z", "2", "^", "Ù"]
    assert get_active_layout().resolve_name("user_key(c0)") == "Quote"


def test_keypad_divide_is_not_the_slash_key(window):
    assert window.send_key(key.NUM_DIVIDE, 0, 0x35, is_extended=True).code == "NUM_DIVIDE"


def test_alt_graph_selects_a_character_and_is_not_ctrl(window):
    assert window.send_key(key._5, key.MOD_CTRL | key.MOD_ALT, 0x06).list_shortcuts() == ["["]


def test_window_and_its_frame_fit_the_work_area(window):
    assert win32.Win32WindowSystem.get_available_size(SCREEN) == (1264, 633)
    left, top = window.set_location.call_args.args
    assert left >= 0 and top >= 31 * 1.5 and top + 949 <= 1008


def test_horizontal_wheel_scrolls(window):
    window._event_handlers[win32.WM_MOUSEHWHEEL](win32.WM_MOUSEHWHEEL, (-120 & 0xFFFF) << 16, 0)
    window.dispatch_event.assert_called_once_with("on_mouse_scroll", 3, 4, -1, 0)


def test_logoff_saves_unless_it_was_cancelled(window):
    for is_ending in (0, 1):
        window._event_handlers[win32.WM_ENDSESSION](win32.WM_ENDSESSION, is_ending, 0)
    window.dispatch_event.assert_called_once_with("on_terminate")
