"""The macOS workarounds, over fakes that follow pyglet's source and Apple's docs."""

import runpy
import string
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pyglet
import pytest
from pyglet.window import key

from orbkeeper.adapter import cocoa, key_events
from orbkeeper.adapter.key_events import KeyEvent, localize_modifier_names
from orbkeeper.adapter.keyboard_layout import US_LAYOUT, get_active_layout, set_active_layout

RUSSIAN_KEYS = {0x0D: "цЦ", 0x01: "ыЫ", 0x06: "яЯ"}


def translate_key(table, virtual_key, action, modifiers, kind, options, dead_keys, size, length, buffer):
    text = RUSSIAN_KEYS.get(virtual_key, "жЖ")[modifiers == 2]
    buffer[0], length.value = ord(text), 1


@pytest.fixture
def mac(monkeypatch):
    class PlatformEventLoop:
        NSApp = Mock()
        nsapp_step = Mock()
        _timer = Mock()

    loop = PlatformEventLoop()
    loop.NSApp.mainMenu().itemAtIndex_().submenu().numberOfItems.return_value = 3
    module = Mock(get_selector=str, NSDate=Mock(dateWithTimeIntervalSinceNow_=float))
    monkeypatch.setitem(sys.modules, "pyglet.app.cocoa", module)
    monkeypatch.setattr(pyglet.app, "platform_event_loop", loop)
    monkeypatch.setattr(cocoa, "load_carbon", lambda: Mock(UCKeyTranslate=translate_key))
    monkeypatch.setattr(key_events, "sys", SimpleNamespace(platform="darwin"))
    events = []
    window = Mock(dispatch_event_now=lambda event_type, event: events.append(event))
    system = cocoa.CocoaWindowSystem(window)

    def send_key(symbol, virtual_key, modifiers=0, down=True):
        loop.NSApp.currentEvent.return_value = Mock(
            type=lambda: 10 if down else 11, keyCode=lambda: virtual_key
        )
        system.handle_key_symbol(symbol, modifiers, down)

    yield SimpleNamespace(loop=loop, window=window, system=system, events=events, send_key=send_key)
    set_active_layout(US_LAYOUT)


def test_key_with_no_pyglet_symbol_is_identified_and_labelled(mac):
    mac.send_key(None, 0x0D)
    mac.send_key(None, 0x68)
    assert mac.events == [KeyEvent("KeyW", True)]
    assert get_active_layout().get_label("KeyW") == "Ц"


def test_command_shortcut_is_released_though_cocoa_sends_no_release(mac):
    mac.send_key(None, 0x0D)
    mac.send_key(key.LCOMMAND, 0x37, key.MOD_COMMAND)
    mac.send_key(None, 0x06, key.MOD_COMMAND)
    mac.send_key(key.LCOMMAND, 0x37, down=False)
    assert mac.events[2].list_shortcuts() == ["Ctrl+Z"]
    releases = [event.code for event in mac.events if not event.down]
    assert releases == ["KeyZ", "LCOMMAND", "KeyW"]


def test_shortcuts_use_the_names_on_a_mac_keyboard(mac):
    mac.send_key(key.TAB, 0x30, key.MOD_CTRL)
    mac.send_key(key.BACKSPACE, 0x33)
    assert [event.list_shortcuts() for event in mac.events] == [["Ctrl+Tab"], ["Delete"]]
    assert localize_modifier_names("Ctrl+S Ctrl+Tab Alt+drag") == "Cmd+S Ctrl+Tab Option+drag"


@pytest.mark.parametrize(("is_touchpad", "expected"), [(False, (-1, 1)), (True, (-0.1, 0.1))])
def test_scroll_has_the_platform_direction_and_a_slow_notch_counts(mac, is_touchpad, expected):
    mac.loop.NSApp.currentEvent.return_value = Mock(
        type=lambda: 22, hasPreciseScrollingDeltas=lambda: is_touchpad
    )
    # For a scroll up and to the left, pyglet gives deltaX and the negative of deltaY.
    assert mac.system.normalize_scroll(0.1, -0.1) == expected


def test_alternate_event_loop_sleeps_until_the_next_frame(mac, monkeypatch):
    monkeypatch.setattr(pyglet.clock, "get_sleep_time", lambda _: 0.25)
    mac.system.prepare_event_loop()
    mac.loop.nsapp_step()
    type(mac.loop).nsapp_step.assert_called_once()
    mac.loop._timer.setFireDate_.assert_called_once_with(0.25)


def test_quit_closes_the_window_from_the_menu_and_saves_from_the_dock(mac):
    quit_item = mac.loop.NSApp.mainMenu().itemAtIndex_().submenu().itemAtIndex_()
    quit_item.setAction_.assert_called_once_with("windowShouldClose:")
    mac.system.prepare_event_loop()
    mac.loop.has_exit = True
    mac.window.dispatch_event.assert_called_once_with("on_terminate")


def test_virtual_key_table_matches_pyglets_constants():
    path = Path(pyglet.__file__).parent / "libs" / "darwin" / "quartzkey.py"
    constants = runpy.run_path(str(path))
    for character in string.ascii_lowercase + string.digits:
        assert cocoa._CODES_BY_VIRTUAL_KEY[constants[f"QZ_{character}"]] == US_LAYOUT.find_key(character)
    assert cocoa._CODES_BY_VIRTUAL_KEY[constants["QZ_BACKQUOTE"]] == "Backquote"
    assert sorted(cocoa._CODES_BY_VIRTUAL_KEY.values()) == sorted([*US_LAYOUT.keys, "IntlBackslash"])
