"""Switches the test display's keyboard layout, and names physical keys for xdotool."""

import subprocess
from contextlib import contextmanager

from orbkeeper.adapter.keyboard_layout import CODES_BY_SCAN_CODE, US_LAYOUT, set_active_layout

LAYOUTS = ["us", "fr", "de", "cz", "ru", "gr", "ara", "us(dvorak)"]
# xdotool takes a number of two digits or more as an X keycode.
X_KEYCODES = {code: str(scan_code + 8) for scan_code, code in CODES_BY_SCAN_CODE.items()}
X_KEYCODES |= {"Ctrl": "37", "Shift": "50", "AltGr": "108"}


def to_keycodes(chord):
    """Convert "Ctrl+KeyS" to xdotool's "37+39"."""
    return "+".join(X_KEYCODES.get(name, name) for name in chord.split("+"))


@contextmanager
def use_layout(name, option=""):
    subprocess.run(["setxkbmap", "-layout", name, "-option", option], check=True)
    try:
        yield
    finally:
        subprocess.run(["setxkbmap", "-layout", "us", "-option", ""], check=True)
        set_active_layout(US_LAYOUT)
