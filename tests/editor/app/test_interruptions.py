"""Events that interrupt text input, a drag, a menu or a recording."""

import pytest
from imgui_bundle import imgui

from orbkeeper.audio.music import PauseCue, SyncCue

EARLIER = "attacks:\n  - {at: 1.0, kind: spell, from: W}\n"


def start_typing(editor_driver, key, text):
    editor_driver.click(f"##{key}")
    editor_driver.type_text(text, then="End")


def edit_externally(editor_driver, file, old, new):
    file.write_text(file.read_text().replace(old, new))
    editor_driver.wait_until(lambda: new in editor_driver.editor.tab.document.text)


def get_speeds(editor_driver):
    return {float(row.at): row.speed for row in editor_driver.session.rows}


def test_text_input_stays_bound_to_row_after_click_or_external_move(editor_driver, sketch_round_path):
    editor_driver.click(editor_driver.locate_timeline_position(2, 0))
    start_typing(editor_driver, "speed", "70")
    editor_driver.click(editor_driver.locate_timeline_position(3, 90))
    start_typing(editor_driver, "speed", "9")
    edit_externally(editor_driver, sketch_round_path, "attacks:\n", EARLIER)
    editor_driver.type_text("5")
    assert (get_speeds(editor_driver), editor_driver.session.selection) == ({1: None, 2: 70, 3: 95}, {2})


def test_rejected_value_is_reported_when_field_is_hidden(editor_driver):
    start_typing(editor_driver, "arc", "500")
    editor_driver.click(editor_driver.locate_timeline_position(3, 90))
    assert editor_driver.editor.message == ("'arc' must be 180 or less, not 500.", True)


def test_partial_input_persists_after_tab_switch_and_crash(editor_driver, sketch_round_path):
    document = editor_driver.session.document
    start_typing(editor_driver, "arc", "75")
    editor_driver.click("###file0")
    assert "arc: 75" in document.text
    start_typing(editor_driver, "arc", "85")
    editor_driver.editor.close()
    assert "arc: 85" in editor_driver.session.document.text


def test_escape_keeps_what_was_typed_in_the_text(editor_driver):
    document = editor_driver.session.document
    editor_driver.press("ctrl+e")
    editor_driver.type_text("  # mine", then="Escape")
    assert document.text.startswith("format: 1  # mine\n")


def test_text_undo_is_per_line_and_continues_into_timeline_history(editor_driver):
    document = editor_driver.session.document
    editor_driver.press("ctrl+a", "Right", "Escape", "ctrl+e")
    nudged = document.text
    editor_driver.type_text("  # one")
    editor_driver.type_text("# two", then="ctrl+z")
    assert document.text == nudged.replace("format: 1\n", "format: 1  # one\n\n")
    editor_driver.type_text("# three", then="End")
    assert document.text == nudged.replace("format: 1\n", "format: 1  # one\n# three\n")
    editor_driver.press("ctrl+z", "ctrl+z", "ctrl+z")
    assert not document.has_unsaved_changes


def test_text_input_continues_after_external_change(editor_driver, sketch_round_path):
    editor_driver.click(editor_driver.locate_timeline_position(2, 0))
    editor_driver.press("ctrl+e")
    editor_driver.type_text("  # first", then="ctrl+s")
    edit_externally(editor_driver, sketch_round_path, "name: Sketch", "name: Étude in blue")
    editor_driver.type_text(" of all", then="ctrl+s")
    assert "name: Étude in blue" in sketch_round_path.read_text()
    assert "from: N}  # first of all\n" in sketch_round_path.read_text()


@pytest.mark.parametrize("interruption", ["ctrl+shift+a", "ctrl+z"])
def test_drag_ends_when_its_rows_are_removed(editor_driver, interruption):
    editor_driver.press("ctrl+a", "Right", "End")
    editor_driver.press_mouse(editor_driver.locate_timeline_position(3.25, 90))
    editor_driver.move_pointer(editor_driver.locate_timeline_position(5, 180))
    editor_driver.press(interruption)
    text = editor_driver.session.document.text
    editor_driver.release_mouse()
    assert editor_driver.session.document.text == text


def test_open_menu_captures_keys_and_escape_closes_it(editor_driver):
    editor_driver.click(editor_driver.locate_timeline_position(3, 90), button=3)
    editor_driver.press("Delete", "Escape")
    assert (editor_driver.session.document.has_unsaved_changes, editor_driver.session.selection) == (
        False,
        {1},
    )
    assert "Reverse in time" not in editor_driver.widgets
    editor_driver.press("Delete")
    assert len(editor_driver.session.rows) == 1


def test_rejected_gesture_reports_reason_and_changes_nothing(editor_driver):
    editor_driver.tab.timeline.axes.pan_to(3590)
    editor_driver.press("3")
    editor_driver.click(editor_driver.locate_timeline_position(3597, 90))
    assert "limit of one hour" in editor_driver.editor.message[0]
    assert not editor_driver.session.document.has_unsaved_changes


def test_recorded_beam_ends_on_key_release_during_dialog(editor_driver):
    editor_driver.press("r")
    editor_driver.set_key_state("d", down=True)
    editor_driver.run_frames(10, 0.1)
    editor_driver.press("F1")
    editor_driver.set_key_state("d", down=False)
    editor_driver.run_frames(10, 0.1)
    editor_driver.press("Escape", "Escape")
    assert [row.hold for row in editor_driver.session.rows] == [1, None, None]


def test_the_music_follows_the_playhead_at_any_speed_and_stops_with_the_tab(editor_driver):
    transport, music = editor_driver.session.transport, editor_driver.editor.context.audio_engine._mixer.music
    editor_driver.press("space")
    for transport.speed in (0.25, 2.0):
        editor_driver.run_frames(4, 0.05)
        assert isinstance(music.cue, SyncCue)
        assert music.cue.bpm == 120 * transport.speed
        assert music.cue.beat == pytest.approx(2 * transport.seconds, abs=0.05)
    editor_driver.press("ctrl+w")
    assert isinstance(music.cue, PauseCue)


def test_toolbar_fits_minimum_window_size(editor_driver):
    editor_driver.resize(960, 600)
    editor_driver.press("5")
    assert imgui.get_io().display_size.x == 960
    assert (
        editor_driver.locate_widget("###7")[0]
        < editor_driver.locate_widget("##beats")[0]
        < editor_driver.locate_widget("##angles")[0]
        < 960 - 36
    )


def test_paste_times_out_on_unresponsive_clipboard_owner(editor_driver):
    from pyglet.window import Window

    silent = Window(visible=False)
    try:
        silent.set_clipboard_text("- {at: 1, kind: spell, from: N}")
        editor_driver.window.switch_to()
        editor_driver.window.dispatch_event("on_key_press", ord("v"), 2)
        editor_driver.run_frames()
    finally:
        silent.close()
        editor_driver.window.switch_to()
    assert editor_driver.editor.message == ("The clipboard holds no attacks.", True)
