"""Workarounds for pyglet's Cocoa window and event loops."""

import ctypes
import math
from ctypes import c_uint16, c_uint32, c_ulong, c_void_p
from dataclasses import replace
from functools import cache
from importlib import import_module
from typing import Any, cast

import pyglet
from pyglet.window import key

from orbkeeper.adapter.key_events import KeyEvent, Modifiers
from orbkeeper.adapter.keyboard_layout import US_LAYOUT, KeyboardLayout, KeyCharacters
from orbkeeper.adapter.window_system import WindowSystem

# Each macOS virtual key code from 0, as the US character on that key. A space is not a character key.
_US_CHARACTERS = "asdfhgzxcv bqweryt123465=97-80]ou[ip lj'k;\\,/nm.  `"
_CODES_BY_VIRTUAL_KEY = {
    virtual_key: US_LAYOUT.find_key(character)
    for virtual_key, character in enumerate(_US_CHARACTERS)
    if character != " "
} | {0x0A: "IntlBackslash"}
_NS_KEY_DOWN = 10
_NS_KEY_UP = 11
_NS_SCROLL_WHEEL = 22
_KEY_ACTION_DISPLAY = 3
_NO_DEAD_KEYS = 1
# UCKeyTranslate's modifier states: none, Shift and Option.
_MODIFIER_STATES = (0, 2, 8)
_COMMAND_CODES = {"LCOMMAND", "RCOMMAND"}
_MODIFIER_CODES = {*_COMMAND_CODES, "LSHIFT", "RSHIFT", "LCTRL", "RCTRL", "LOPTION", "ROPTION"}
# In points: the menu bar and a title bar.
_RESERVED_HEIGHT = 66
_MAX_SLEEP_SECONDS = 1.0


@cache
def load_carbon() -> Any:
    carbon = ctypes.CDLL("/System/Library/Frameworks/Carbon.framework/Carbon")
    carbon.TISCopyCurrentKeyboardLayoutInputSource.restype = c_void_p
    carbon.TISGetInputSourceProperty.argtypes = [c_void_p, c_void_p]
    carbon.TISGetInputSourceProperty.restype = c_void_p
    carbon.CFDataGetBytePtr.argtypes = carbon.CFRelease.argtypes = [c_void_p]
    carbon.CFDataGetBytePtr.restype = c_void_p
    carbon.LMGetKbdType.restype = ctypes.c_uint8
    carbon.UCKeyTranslate.argtypes = [
        *(c_void_p, c_uint16, c_uint16, c_uint32, c_uint32, c_uint32),
        *(ctypes.POINTER(c_uint32), c_ulong, ctypes.POINTER(c_ulong), c_void_p),
    ]
    carbon.layout_data_property = c_void_p.in_dll(carbon, "kTISPropertyUnicodeKeyLayoutData")  # type: ignore[attr-defined]
    return carbon


class CocoaWindowSystem(WindowSystem):
    def __init__(self, window: Any) -> None:
        super().__init__(window)
        self._cocoa: Any = import_module("pyglet.app.cocoa")
        self._loop = cast(Any, pyglet.app.platform_event_loop)
        self._held_codes: set[str] = set()
        # pyglet's Quit item, and so Cmd+Q, would end the process with nothing saved and nothing asked.
        menu = self._loop.NSApp.mainMenu().itemAtIndex_(0).submenu()
        menu.itemAtIndex_(menu.numberOfItems() - 1).setAction_(self._cocoa.get_selector("windowShouldClose:"))

    @staticmethod
    def get_available_size(screen: Any) -> tuple[int, int]:
        """Only macOS measures its screens in points."""
        return screen.width, screen.height - _RESERVED_HEIGHT

    def read_layout(self) -> KeyboardLayout:
        carbon = load_carbon()
        source = carbon.TISCopyCurrentKeyboardLayoutInputSource()
        if not source:
            return US_LAYOUT
        try:
            data = carbon.TISGetInputSourceProperty(source, carbon.layout_data_property)
            if not data:
                return US_LAYOUT
            table = carbon.CFDataGetBytePtr(data)
            return KeyboardLayout.read(_CODES_BY_VIRTUAL_KEY, lambda code: _read_characters(table, code))
        finally:
            carbon.CFRelease(source)

    def _get_current_event(self, *event_types: int) -> Any:
        """Return the NSEvent being handled. One of another type raises when asked for the wrong property."""
        event = self._loop.NSApp.currentEvent()
        return event if event and event.type() in event_types else None

    def get_current_key_code(self) -> str | None:
        event = self._get_current_event(_NS_KEY_DOWN, _NS_KEY_UP)
        return _CODES_BY_VIRTUAL_KEY.get(event.keyCode()) if event else None

    def translate_modifiers(self, modifiers: int) -> Modifiers:
        """Command and Control both count as Ctrl: Cmd+Tab is the system's, so tabs change with Control."""
        flags = super().translate_modifiers(modifiers)
        if modifiers & key.MOD_COMMAND:
            flags |= Modifiers.CTRL
        if modifiers & key.MOD_OPTION:
            flags |= Modifiers.ALT_GRAPH
        return flags

    def dispatch_key(self, event: KeyEvent) -> None:
        """Cocoa sends no key release while Command is held, so releases are synthesized."""
        is_command_held = bool(self._held_codes & _COMMAND_CODES)
        if event.down:
            self._held_codes.add(event.code)
        else:
            self._held_codes.discard(event.code)
        super().dispatch_key(event)
        if event.code in _COMMAND_CODES and not event.down:
            for code in sorted(self._held_codes - _MODIFIER_CODES):
                self.dispatch_key(KeyEvent(code, False))
        elif event.down and is_command_held and event.code not in _MODIFIER_CODES:
            self.dispatch_key(replace(event, down=False))

    def handle_focus_change(self) -> None:
        super().handle_focus_change()
        self._held_codes.clear()

    def normalize_scroll(self, scroll_x: float, scroll_y: float) -> tuple[float, float]:
        """pyglet gives both axes reversed, and a slow notch of a wheel as 0.1."""
        event = self._get_current_event(_NS_SCROLL_WHEEL)
        if event and not event.hasPreciseScrollingDeltas():
            return -_round_away_from_zero(scroll_x), -_round_away_from_zero(scroll_y)
        return -scroll_x, -scroll_y

    def prepare_event_loop(self) -> None:
        # On an M1, pyglet steps its loop from a repeating timer with an interval of 0, so it never sleeps.
        run_step = self._loop.nsapp_step

        def run_step_and_sleep() -> None:
            run_step()
            self.wake_event_loop()

        self._loop.nsapp_step = run_step_and_sleep

        # Quit in the Dock ends the process. pyglet's only response is to set this attribute first.
        def handle_termination(loop: object, has_exit: bool) -> None:
            self.window.dispatch_event("on_terminate")

        type(self._loop).has_exit = property(fset=handle_termination)

    def wake_event_loop(self) -> None:
        if self._loop._timer:
            seconds = pyglet.clock.get_sleep_time(True)
            seconds = _MAX_SLEEP_SECONDS if seconds is None else min(seconds, _MAX_SLEEP_SECONDS)
            self._loop._timer.setFireDate_(self._cocoa.NSDate.dateWithTimeIntervalSinceNow_(seconds))


def _round_away_from_zero(value: float) -> float:
    return math.copysign(math.ceil(abs(value)), value)


def _read_characters(table: int, virtual_key: int) -> KeyCharacters:
    carbon = load_carbon()
    characters = []
    for modifier_state in _MODIFIER_STATES:
        dead_key_state = c_uint32()
        length = c_ulong()
        buffer = (c_uint16 * 8)()
        carbon.UCKeyTranslate(
            *(table, virtual_key, _KEY_ACTION_DISPLAY, modifier_state, carbon.LMGetKbdType(), _NO_DEAD_KEYS),
            *(dead_key_state, len(buffer), length, buffer),
        )
        characters.append(bytes(buffer)[: 2 * length.value].decode("utf-16-le", "ignore"))
    return KeyCharacters(*characters)
