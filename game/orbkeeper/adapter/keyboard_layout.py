"""Physical keys, and the characters that the active keyboard layout puts on them.

pyglet reports a key only by the symbol that it types, and has no symbol for most non-ASCII characters. So the
adapter identifies each character key by a key code, as W3C's `KeyboardEvent.code` does: "KeyW" is the key
above "KeyS" in every layout. Every other key has pyglet's name as its code: "UP", "SPACE", "NUM_0".
"""

import string
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple


class KeyCharacters(NamedTuple):
    """The characters of one key: alone, with Shift, and with AltGr or Option. Each may be empty."""

    plain: str
    shifted: str = ""
    alt_graph: str = ""


def _list_letter_codes(letters: str) -> list[str]:
    return [f"Key{letter}" for letter in letters]


# Each row: its first PC scan code, its key codes, and their plain and shifted characters in the US layout.
_ROWS = (
    (0x02, [*(f"Digit{digit}" for digit in "1234567890"), "Minus", "Equal"], "1234567890-=", "!@#$%^&*()_+"),
    (
        0x10,
        [*_list_letter_codes("QWERTYUIOP"), "BracketLeft", "BracketRight"],
        "qwertyuiop[]",
        "QWERTYUIOP{}",
    ),
    (
        0x1E,
        [*_list_letter_codes("ASDFGHJKL"), "Semicolon", "Quote", "Backquote"],
        "asdfghjkl;'`",
        'ASDFGHJKL:"~',
    ),
    (0x2B, ["Backslash"], "\\", "|"),
    (0x2C, [*_list_letter_codes("ZXCVBNM"), "Comma", "Period", "Slash"], "zxcvbnm,./", "ZXCVBNM<>?"),
)
# Windows reports these scan codes, and Linux's evdev numbers the character keys in the same way.
CODES_BY_SCAN_CODE = {
    scan_code: code for first, codes, _, _ in _ROWS for scan_code, code in enumerate(codes, first)
} | {0x56: "IntlBackslash"}
_US_KEYS = {
    code: KeyCharacters(plain, shifted)
    for _, codes, plain_row, shifted_row in _ROWS
    for code, plain, shifted in zip(codes, plain_row, shifted_row, strict=True)
}
_US_CODES = {character: code for code, key in _US_KEYS.items() for character in key if character}
LETTER_CODES = _list_letter_codes(string.ascii_uppercase)

_PUNCTUATION_NAMES = """
    EXCLAMATION DOUBLEQUOTE POUND DOLLAR PERCENT AMPERSAND APOSTROPHE PARENLEFT PARENRIGHT ASTERISK PLUS COMMA
    MINUS PERIOD SLASH COLON SEMICOLON LESS EQUAL GREATER QUESTION AT BRACKETLEFT BACKSLASH BRACKETRIGHT
    ASCIICIRCUM UNDERSCORE QUOTELEFT BRACELEFT BAR BRACERIGHT ASCIITILDE
"""
# The character for each of pyglet's symbol names. Importing pyglet's own table would need a display.
_SYMBOL_CHARACTERS = (
    dict(zip(_PUNCTUATION_NAMES.split(), string.punctuation, strict=True))
    | {letter: letter.lower() for letter in string.ascii_uppercase}
    | {f"_{digit}": digit for digit in string.digits}
)
_ARROW_LABELS = {"UP": "↑", "DOWN": "↓", "LEFT": "←", "RIGHT": "→"}


def format_user_key(native_code: int) -> str:
    """Return pyglet's name for a key that has no symbol. `native_code` is an X11 or a virtual-key code."""
    return f"user_key({native_code:x})"


@dataclass(frozen=True)
class KeyboardLayout:
    # By key code.
    keys: Mapping[str, KeyCharacters]
    # The key code for each `format_user_key` name that is a character key on this platform.
    user_keys: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def read(
        cls,
        native_codes: Mapping[int, str],
        read_characters: Callable[[int], KeyCharacters],
    ) -> KeyboardLayout:
        """Build a layout from the key code for each native code, and a function of the native code."""
        # A key that the platform does not map still counts as a character key.
        keys = dict.fromkeys(CODES_BY_SCAN_CODE.values(), KeyCharacters(""))
        keys |= {code: read_characters(native_code) for native_code, code in native_codes.items()}
        return cls(keys, {format_user_key(native_code): code for native_code, code in native_codes.items()})

    def find_key(self, character: str) -> str:
        """Return the code of the key that types the ASCII `character`, or else of the US key that does."""
        for code, key in self.keys.items():
            if key.plain == character:
                return code
        if not character.isalpha():
            for code, key in self.keys.items():
                if key.shifted == character:
                    return code
        return _US_CODES[character]

    def resolve_name(self, name: str) -> str:
        """Return the key code for `name`, which is a key code already or one of pyglet's symbol names."""
        if name in _SYMBOL_CHARACTERS:
            return self.find_key(_SYMBOL_CHARACTERS[name])
        return self.user_keys.get(name, name)

    def get_label(self, code: str) -> str:
        """Return what is printed on the key. A key with a digit on either level shows the digit."""
        key = self.keys.get(code)
        if key is None or not key.plain.strip():
            key = _US_KEYS.get(code)
        if key is None:
            return _ARROW_LABELS.get(code) or code.replace("_", " ").strip().title()
        if key.shifted.isdecimal() and not key.plain.isdecimal():
            return key.shifted
        capital = key.plain.upper()
        # The capital of ß is two letters, and that of the Greek final sigma is on another key.
        return capital if capital.lower() == key.plain else key.plain

    def get_latin_letter(self, code: str) -> str:
        """Return the capital letter that the key stands for in shortcuts, or "" if there is none.

        That is its own letter, or its US letter if the layout lacks that letter, as a non-Latin one does.
        """
        for candidate in (self.keys.get(code), _US_KEYS.get(code)):
            is_latin = candidate and candidate.plain.isascii() and candidate.plain.isalpha()
            if candidate and is_latin and self.find_key(candidate.plain.lower()) == code:
                return candidate.plain.upper()
        return ""

    def get_fallback_punctuation(self, code: str) -> str:
        """Return the key's US punctuation mark if the key also stands for it in shortcuts, or else ""."""
        us_key = _US_KEYS.get(code)
        key = self.keys.get(code)
        if not us_key or not key or us_key.plain.isalnum():
            return ""
        if not key.plain.isascii() or not self._has_punctuation_key(us_key.plain):
            return us_key.plain
        return ""

    def get_punctuation_label(self, character: str) -> str:
        """Return the label of the key to press for a shortcut that is the punctuation mark `character`."""
        is_shadowed = any(
            key.plain == character for code, key in self.keys.items() if code.startswith("Digit")
        )
        if is_shadowed and not self._has_punctuation_key(character):
            return self.get_label(_US_CODES[character])
        return character

    def _has_punctuation_key(self, character: str) -> bool:
        """The number row's plain level does not count, since its keys stand for digits in every layout."""
        return any(
            key.shifted == character or (key.plain == character and not code.startswith("Digit"))
            for code, key in self.keys.items()
        )


US_LAYOUT = KeyboardLayout(_US_KEYS)
_active_layout = US_LAYOUT


def get_active_layout() -> KeyboardLayout:
    """Return the system's layout as of the last key or focus event. With no window it is the US layout."""
    return _active_layout


def set_active_layout(layout: KeyboardLayout) -> None:
    global _active_layout
    if layout != _active_layout:
        _active_layout = layout
