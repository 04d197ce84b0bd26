"""Real X key, button and wheel events in the editor's window, under real keyboard layouts."""

import pytest
from imgui_bundle import imgui

from orbkeeper.adapter.key_events import localize_shortcut
from orbkeeper_editor.plugins.defenders.model.recorder import RING_CODES
from orbkeeper_editor.plugins.defenders.panels.key_labels import format_ring_keys
from tests.support.editor_driver import EditorDriver
from tests.support.keyboard_layouts import LAYOUTS, to_keycodes, use_layout

# The physical key for each letter, where it is not that of the US layout.
LETTER_KEYS = {
    "fr": {"A": "KeyQ", "Z": "KeyW"},
    "de": {"Z": "KeyY"},
    "cz": {"Z": "KeyY"},
    "us(dvorak)": {"S": "Semicolon", "Z": "Slash", "R": "KeyO"},
}
ZOOM_IN_KEYS = {"de": "BracketRight", "cz": "Minus", "us(dvorak)": "Shift+BracketRight", "us": "Shift+Equal"}
ZOOM_OUT_KEYS = {"de": "Slash", "cz": "Slash", "us(dvorak)": "Quote"}


def press_chords(driver, *chords):
    driver.press(*map(to_keycodes, chords))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_shortcuts_follow_letters_and_tools_and_recording_follow_positions(
    editor_driver, sketch_round_path, layout
):
    def get_key(letter):
        return LETTER_KEYS.get(layout, {}).get(letter, f"Key{letter}")

    session, axes = editor_driver.session, editor_driver.tab.timeline.axes
    with use_layout(layout):
        press_chords(editor_driver, f"Ctrl+{get_key('A')}", "Delete")
        assert len(session.rows) == 0
        press_chords(editor_driver, f"Ctrl+{get_key('Z')}")
        assert len(session.rows) == 2

        press_chords(editor_driver, "Digit2")
        assert session.tool == "Spell"
        initial_span = axes.span_seconds
        press_chords(editor_driver, ZOOM_IN_KEYS.get(layout, "Equal"))
        assert axes.span_seconds < initial_span
        press_chords(editor_driver, ZOOM_OUT_KEYS.get(layout, "Minus"))
        assert axes.span_seconds == pytest.approx(initial_span)

        press_chords(editor_driver, get_key("R"))
        for code in RING_CODES:
            editor_driver.run_frames(1, 0.1)
            press_chords(editor_driver, code)
        press_chords(editor_driver, "Escape", f"Ctrl+{get_key('S')}")
    assert not editor_driver.editor.tab.document.has_unsaved_changes
    assert sorted(row.bearing for row in session.rows if row.at < 2) == list(range(0, 360, 45))


def test_prompts_show_the_keys_of_the_layout(editor_driver):
    with use_layout("fr"):
        press_chords(editor_driver, "Shift")
        assert format_ring_keys() == "Z E D C X W Q A"
        # The minus sign is on the key of tool 6.
        assert localize_shortcut("-") == ")"
    for layout, expected in (("ru", "Ц У В С Ч Я Ф Й"), ("ara", "W E D C X Z A Q")):
        with use_layout(layout):
            press_chords(editor_driver, "Shift")
            assert format_ring_keys() == expected


def test_text_field_takes_select_all_and_cyrillic_text(editor_driver):
    editor_driver.click("##name")
    with use_layout("ru"):
        press_chords(editor_driver, "Ctrl+KeyA", "KeyL", "KeyF", "Return")
    assert "name: да " in editor_driver.editor.tab.document.text


def test_surrogate_pair_from_windows_becomes_one_character(editor_driver):
    editor_driver.click("##name")
    editor_driver.press("ctrl+a")
    for half in ("\ud83d", "\ude00"):
        editor_driver.window.dispatch_event("on_text", half)
    editor_driver.press("Return")
    assert "name: 😀 " in editor_driver.editor.tab.document.text


@pytest.mark.parametrize("button", [8, 9])
def test_side_button_of_the_mouse_places_no_attack(editor_driver, button):
    editor_driver.press("2")
    editor_driver.click(editor_driver.locate_timeline_position(5, 180), button)
    assert len(editor_driver.session.rows) == 2
    editor_driver.click(editor_driver.locate_timeline_position(5, 180))
    assert len(editor_driver.session.rows) == 3


def test_scrolling_right_moves_the_timeline_later(editor_driver):
    editor_driver.press("equal", "equal", "equal")
    axes = editor_driver.tab.timeline.axes
    initial_start = axes.start_seconds
    editor_driver.click(editor_driver.locate_timeline_position(initial_start + 1, 180), 7)
    assert axes.start_seconds > initial_start


def test_scrolling_right_pans_the_tree(tree_editor):
    node = next(iter(tree_editor.session.layout.positions))
    initial_x, initial_y = tree_editor.locate_tree_position(node)
    tree_editor.click((initial_x, initial_y), 7)
    x, y = tree_editor.locate_tree_position(node)
    assert x < initial_x and y == initial_y


def test_focus_event_during_close_does_not_reach_imgui(editor_driver):
    """Windows and macOS send one while the native window is destroyed."""
    editor_driver.window._enable_event_queue = False
    editor_driver.window.close()
    editor_driver.window.dispatch_event("on_deactivate")
    assert imgui.get_current_context() is None


def test_window_reopens_at_its_last_size(display, content, sketch_round_path):
    with EditorDriver(content, sketch_round_path) as driver:
        driver.resize(1100, 700)
    with EditorDriver(content, sketch_round_path) as driver:
        assert driver.window.get_size() == (1100, 700)
