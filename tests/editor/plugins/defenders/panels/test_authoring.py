"""Making a round with real clicks and keys."""

from orbkeeper.content.loader import validate_file
from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.registry import get_content_types


def get_attacks(editor_driver, rows=None):
    """Time and bearing of each attack of some rows; by default, the selected ones."""
    rows = editor_driver.session.selection if rows is None else rows
    return [
        (attack.lands / 60, attack.bearing)
        for attack in editor_driver.session.round.schedule.attacks
        if attack.row in rows
    ]


def find_handle(editor_driver, kind):
    session = editor_driver.session
    actual = editor_driver.tab.timeline.gestures.list_handles(session.marks.select(session.selected_mask))
    return next((item.x, item.y) for item in actual if item.kind == kind)


def count_gestures(editor_driver, *steps):
    before = editor_driver.gesture_count
    for step in steps:
        step()
    return editor_driver.gesture_count - before


def test_authoring_sequence_needs_few_gestures_and_undo_restores_bytes(editor_driver, sketch_round_path):
    original = sketch_round_path.read_bytes()
    editor_driver.press("ctrl+l")

    spiral = (
        lambda: editor_driver.press("4"),
        lambda: editor_driver.drag(
            editor_driver.locate_timeline_position(4, 90), editor_driver.locate_timeline_position(9.5, 90)
        ),
    )
    assert count_gestures(editor_driver, *spiral) <= 3
    assert get_attacks(editor_driver) == [(4 + n / 2, (90 + 45 * n) % 360) for n in range(12)]

    assert count_gestures(editor_driver, lambda: editor_driver.press("ctrl+d", "m", "bracketright")) <= 4
    assert get_attacks(editor_driver) == [(10 + n / 4, (270 - 45 * n) % 360) for n in range(12)]

    # It starts on the far side from the echo's last spell, a quarter of a second after it.
    beam = (
        lambda: editor_driver.press("3"),
        lambda: editor_driver.drag(
            editor_driver.locate_timeline_position(13, 315), editor_driver.locate_timeline_position(16, 315)
        ),
    )
    editor_driver.tab.timeline.axes.pan_to(5)
    assert count_gestures(editor_driver, *beam) <= 3
    (row,) = editor_driver.session.selected.values()
    assert (row.kind, row.at, row.bearing, row.hold) == ("beam", 13, 315, 3)

    editor_driver.press("Escape", "Escape", "Home")
    conflict = editor_driver.wait_for_verdict().conflict
    assert conflict.rows == (3, 4)
    assert [
        diagnostic.location.line
        for diagnostic in editor_driver.editor.problems
        if "cannot be avoided" in diagnostic.message
    ] == [11]
    before = editor_driver.gesture_count
    editor_driver.click("Show me")
    assert (editor_driver.session.transport.tick, editor_driver.session.selection) == (conflict.tick, {3, 4})
    editor_driver.click("###Fix")
    assert editor_driver.gesture_count - before <= 2
    assert editor_driver.wait_for_verdict().slack is not None
    assert (
        validate_file(get_content_types(), sketch_round_path)
        .get_compiled(RoundFile)
        .schedule.attacks[-1]
        .lands
        == 765 + (180 - 2 * 33) / 6
    )

    editor_driver.press(*["ctrl+z"] * 6)
    assert editor_driver.editor.get_undo_step() is None
    assert sketch_round_path.read_bytes() == original


def test_drag_is_one_step_and_one_line_and_undo_restores_selection(editor_driver):
    document = editor_driver.session.document
    before = document.text
    editor_driver.press_mouse(editor_driver.locate_timeline_position(3, 90))
    for position in (
        editor_driver.locate_timeline_position(3.4, 120),
        editor_driver.locate_timeline_position(4.1, 170),
    ):
        editor_driver.move_pointer(position)
        assert document.text == before
    editor_driver.release_mouse()
    assert document.text == before.replace("at: 3.0, kind: spell, from: E", "at: 4.0, kind: spell, from: S")
    editor_driver.click(editor_driver.locate_timeline_position(2, 0))
    editor_driver.press("ctrl+z")
    assert (document.text, document.selection, document.undo_label) == (before, {1}, None)


def test_navigation_and_selection_do_not_modify_document(editor_driver, sketch_round_path):
    written = sketch_round_path.stat().st_mtime_ns
    editor_driver.click(editor_driver.locate_timeline_position(2, 0))
    editor_driver.click(editor_driver.locate_timeline_position(3, 90), holding="shift")
    assert editor_driver.session.selection == {0, 1}
    editor_driver.drag(
        editor_driver.locate_timeline_position(2.5, 45), editor_driver.locate_timeline_position(5, 200)
    )
    assert editor_driver.session.selection == {1}
    editor_driver.click("##at")
    editor_driver.press("Return")
    editor_driver.click(editor_driver.locate_timeline_position(6, 225))
    assert (editor_driver.session.selection, editor_driver.session.transport.seconds) == (set(), 6)
    editor_driver.press("equal", "minus", "f", "space", "space", "ctrl+e", "ctrl+e", "ctrl+s")
    assert editor_driver.session.document.undo_label is None
    assert sketch_round_path.stat().st_mtime_ns == written


def test_escape_cancels_drag(editor_driver):
    editor_driver.press_mouse(editor_driver.locate_timeline_position(3, 90))
    editor_driver.move_pointer(editor_driver.locate_timeline_position(5, 180))
    editor_driver.press("Escape")
    editor_driver.release_mouse()
    assert not editor_driver.session.document.has_unsaved_changes


def test_a_repeat_is_shaped_by_its_handles_and_split_up(editor_driver):
    editor_driver.press("4")
    editor_driver.click(editor_driver.locate_timeline_position(4, 45))
    second, degree = (
        editor_driver.tab.timeline.axes.pixels_per_second,
        editor_driver.tab.timeline.axes.pixels_per_degree,
    )
    for kind, across, down in (
        ("count", -2 * second, 0),
        ("every", 0.5 * second, 0),
        ("turn", 0, 45 * degree),
    ):
        x, y = find_handle(editor_driver, kind)
        editor_driver.drag((x, y), (x + across, y + down))
    expected = [(4, 45), (5, 135), (6, 225), (7, 315)]
    assert get_attacks(editor_driver) == expected
    editor_driver.press("ctrl+k")
    assert (editor_driver.session.selection, get_attacks(editor_driver)) == ({2, 3, 4, 5}, expected)
    x, y = find_handle(editor_driver, "stretch")
    editor_driver.drag((x, y), (x - 1.5 * second, y))
    assert [time for time, _ in get_attacks(editor_driver)] == [4, 4.5, 5, 5.5]


def test_dragging_a_beams_end_sets_its_hold_and_sweep(editor_driver):
    editor_driver.press("3")
    editor_driver.click(editor_driver.locate_timeline_position(4, 90))
    editor_driver.press("1", "Escape")
    editor_driver.drag(
        editor_driver.locate_timeline_position(6, 90), editor_driver.locate_timeline_position(7.5, 180)
    )
    assert "{at: 4.0, kind: beam, from: E, hold: 3.5, sweep: 90}" in editor_driver.session.document.text


def test_rows_are_pasted_into_another_round_at_its_playhead(editor_driver):
    editor_driver.press("ctrl+a", "ctrl+c")
    editor_driver.click("###file0")
    editor_driver.click(editor_driver.locate_timeline_position(1.2, 135))
    editor_driver.press("ctrl+v")
    assert editor_driver.session.round.round.id == "sparks"
    assert get_attacks(editor_driver) == [(1.2, 0), (2.2, 90)]


def test_a_click_in_the_arena_places_an_attack_at_the_playhead(editor_driver):
    editor_driver.click(editor_driver.locate_timeline_position(5, 225))
    left, top = editor_driver.locate_widget("###file0")[0] + 120, 60
    editor_driver.click((left + 10, top + 175))
    assert get_attacks(editor_driver) == [(5, 270)]


def test_keys_tapped_during_playback_become_attacks_in_one_step(editor_driver):
    before = editor_driver.session.document.text
    editor_driver.click(editor_driver.locate_timeline_position(4, 225))
    editor_driver.press("r", "q")
    editor_driver.run_frames(10, 0.1)
    editor_driver.set_key_state("d", down=True)
    editor_driver.run_frames(15, 0.1)
    editor_driver.set_key_state("d", down=False)
    editor_driver.press("Escape")
    assert editor_driver.session.document.text == before + (
        "  - {at: 4.0, kind: spell, from: NW}\n  - {at: 5.0, kind: beam, from: E, hold: 1.5}\n"
    )
    editor_driver.press("ctrl+z")
    assert editor_driver.session.document.text == before


def test_manual_control_returns_to_time_of_hit(editor_driver):
    transport = editor_driver.session.transport
    editor_driver.click(editor_driver.locate_timeline_position(1.5, 225))
    editor_driver.press("t", "w")
    editor_driver.run_frames(40, 0.1)
    assert (transport.is_playing, transport.seconds, editor_driver.session.selection) == (False, 3, {1})

    editor_driver.press("t")
    editor_driver.run_frames(15, 0.1)
    editor_driver.press("d")
    editor_driver.run_frames(10, 0.1)
    assert transport.is_user_controlled
    assert transport.seconds > 3


def test_ruler_loop_repeats_at_any_speed(editor_driver):
    axes, transport = editor_driver.tab.timeline.axes, editor_driver.session.transport
    editor_driver.drag(
        (axes.time_to_x(2.0), axes.top - 12), (axes.time_to_x(4.0), axes.top - 12), holding="shift"
    )
    editor_driver.drag((axes.time_to_x(1.0), axes.top - 12), (axes.time_to_x(3.0), axes.top - 12))
    assert transport.loop == (120, 240)
    start = transport.tick
    editor_driver.press("ctrl+Up", "ctrl+Up", "space")
    editor_driver.run_frames(15, 0.05)
    assert abs(transport.tick - (start + 90 - 120)) <= 1


def test_proof_plays_without_hits_and_bot_results_are_shown(editor_driver):
    editor_driver.wait_for_bots()
    findings = editor_driver.session.findings
    assert (findings.bots["expert"].hits, len(findings.proof.slacks.effective)) == ((), 2)
    editor_driver.click("Watch the proof")
    editor_driver.run_frames(35, 0.1)
    defence = editor_driver.session.transport.defence
    assert (defence.blocks, defence.hits) == (2, 0)


def test_a_beam_is_placed_on_the_end_of_the_last_and_the_arena_follows(editor_driver):
    editor_driver.press("3")
    editor_driver.click(editor_driver.locate_timeline_position(4, 90))
    editor_driver.click(editor_driver.locate_timeline_position(6, 90))
    assert [(row.at, row.hold) for row in editor_driver.session.rows[2:]] == [(4, 2), (6, 2)]
    assert editor_driver.session.transport.seconds == 6
