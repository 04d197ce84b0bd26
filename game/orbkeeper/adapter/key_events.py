"""The key event that replaces pyglet's, and the shortcuts that it can mean."""

import sys
from dataclasses import dataclass
from enum import Flag, auto

from orbkeeper.adapter.keyboard_layout import KeyCharacters, get_active_layout

_SHORTCUT_NAMES = {"ESCAPE": "Esc", "+": "Plus"}


class Modifiers(Flag):
    NONE = 0
    # Command on macOS, and Ctrl elsewhere.
    CTRL = auto()
    SHIFT = auto()
    ALT = auto()
    # AltGr, or Option on macOS: it selects a key's third character.
    ALT_GRAPH = auto()


_PREFIXES = {Modifiers.CTRL: "Ctrl+", Modifiers.SHIFT: "Shift+", Modifiers.ALT: "Alt+"}


@dataclass(frozen=True)
class KeyEvent:
    """A press or release of the physical key `code`. Auto-repeat gives no event."""

    code: str
    down: bool
    modifiers: Modifiers = Modifiers.NONE

    @property
    def letter(self) -> str:
        """The capital Latin letter that the key stands for in shortcuts, or ""."""
        return get_active_layout().get_latin_letter(self.code)

    @property
    def character(self) -> str:
        """The character that Shift and AltGr select on the key, or "" if it is not a character key."""
        key = get_active_layout().keys.get(self.code, KeyCharacters(""))
        if Modifiers.ALT_GRAPH in self.modifiers:
            return key.alt_graph
        return key.shifted if Modifiers.SHIFT in self.modifiers else key.plain

    def list_shortcuts(self) -> list[str]:
        """Return the shortcuts that the event can mean, such as "Ctrl+S", with the best match first."""
        layout = get_active_layout()
        if self.code not in layout.keys:
            return [_format_shortcut(self.modifiers, _get_function_key_name(self.code))]
        shortcuts = []
        is_third_level = Modifiers.ALT_GRAPH in self.modifiers
        name = self.code.removeprefix("Digit") if self.code.startswith("Digit") else self.letter
        if name and not is_third_level:
            shortcuts.append(_format_shortcut(self.modifiers, name))
        if self.character and not self.character.isalpha():
            # The modifiers that select the character are not part of the shortcut.
            consumed = Modifiers.SHIFT | (Modifiers.ALT if is_third_level else Modifiers.NONE)
            shortcuts.append(_format_shortcut(self.modifiers & ~consumed, self.character))
        if not is_third_level and (punctuation := layout.get_fallback_punctuation(self.code)):
            shortcuts.append(_format_shortcut(self.modifiers, punctuation))
        return shortcuts


def _get_function_key_name(code: str) -> str:
    # A Mac labels its Backspace key "delete".
    if sys.platform == "darwin" and code == "BACKSPACE":
        return "Delete"
    return _SHORTCUT_NAMES.get(code) or code.removeprefix("NUM_").title()


def _format_shortcut(modifiers: Modifiers, name: str) -> str:
    prefix = "".join(text for modifier, text in _PREFIXES.items() if modifier in modifiers)
    return prefix + _SHORTCUT_NAMES.get(name, name)


def localize_modifier_names(text: str) -> str:
    """Return `text` with each modifier named as this platform's keyboards label it."""
    if sys.platform != "darwin":
        return text
    return text.replace("Ctrl", "Cmd").replace("Cmd+Tab", "Ctrl+Tab").replace("Alt", "Option")


def localize_shortcut(shortcut: str) -> str:
    """Return the label for a shortcut such as "Ctrl+-" on this platform and in the active layout."""
    prefix, separator, name = shortcut.rpartition("+")
    if len(name) == 1 and not name.isalnum():
        name = get_active_layout().get_punctuation_label(name)
    return localize_modifier_names(prefix + separator + name)
