"""Labels for the keys that record attacks."""

from imgui_bundle import imgui

from orbkeeper.adapter.keyboard_layout import US_LAYOUT, get_active_layout
from orbkeeper_editor.plugins.defenders.model.recorder import RING_CODES


def format_ring_keys() -> str:
    """Return the labels of `RING_CODES` in the active layout, such as "W E D C X Z A Q".

    The editor's font lacks scripts such as Arabic, whose keyboards also have the US letters printed on them.
    """
    labels = [get_active_layout().get_label(code) for code in RING_CODES]
    font = imgui.get_io().fonts.fonts[0]
    if not all(font.is_glyph_in_font(ord(character)) for character in "".join(labels)):
        labels = [US_LAYOUT.get_label(code) for code in RING_CODES]
    return " ".join(labels)
