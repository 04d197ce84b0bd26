"""Forms, file operations, diagnostics and data-loss prevention, in the real window."""

import errno
import os
import weakref

from PIL import Image

from orbkeeper.content.loader import ContentLoader
from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.registry import get_content_types
from orbkeeper_editor.app.file_commands import list_commands
from tests.support.editor_driver import EditorDriver


def fill_field(editor_driver, key, text):
    editor_driver.click(f"##{key}")
    editor_driver.press("ctrl+a")
    editor_driver.type_text(text)


def get_dialog_titles(editor_driver):
    return [dialog.title for dialog in editor_driver.editor.dialogs]


def test_a_typed_value_is_a_one_line_change(editor_driver, sketch_round_path):
    before = sketch_round_path.read_text()
    fill_field(editor_driver, "arc", "75")
    editor_driver.press("ctrl+s")
    assert sketch_round_path.read_text() == before.replace("arc: 60", "arc: 75")


def test_closed_tab_is_freed_immediately(editor_driver):
    editor = editor_driver.editor
    editor.saving.toggle_live()
    fill_field(editor_driver, "arc", "75")
    editor_driver.press("enter")
    assert "arc: 75" in editor.tab.document.path.read_text()
    held = [
        weakref.ref(item)
        for item in (editor.tab, editor.tab.document, editor.context.canvas, editor.context.icons)
    ]
    atlas = editor.context.canvas.quads
    editor.close_tab(editor.tab)
    editor_driver.run_frames(3)
    assert [item() for item in held] == [None] * 4
    assert editor.context.canvas.quads is atlas


def test_reopening_tab_or_dialog_creates_no_windows(editor_driver, sketch_round_path):
    editor, counts, held = editor_driver.editor, [], []
    for _ in range(3):
        editor.close_tab(editor.tab)
        editor_driver.run_frames(2)
        editor.open(sketch_round_path)
        editor_driver.press("F1")
        held.append((editor.tab, editor.dialogs[0]))
        editor_driver.press("Escape")
        counts.append(len(editor_driver.window.backend.context.windows))
    assert counts == counts[:1] * 3


def test_save_commits_pending_text_input(editor_driver, sketch_round_path):
    editor_driver.click("##arc")
    editor_driver.type_text("90", then="ctrl+s")
    assert "arc: 90" in sketch_round_path.read_text()


def test_invalid_value_shows_inline_error(editor_driver):
    fill_field(editor_driver, "arc", "500")
    draft = editor_driver.tab.form._drafts["round.shields.arc"]
    assert (draft.text, draft.error) == ("500", "'arc' must be 180 or less, not 500.")
    assert not editor_driver.session.document.has_unsaved_changes


def test_dragging_a_numbers_label_is_one_step(editor_driver):
    x, y = editor_driver.locate_widget("##arc")
    left = editor_driver.locate_widget("##name")[0] - (editor_driver.locate_widget("##name")[0] - x) - 150
    editor_driver.press_mouse((left, y))
    editor_driver.move_pointer((left + 20, y))
    editor_driver.move_pointer((left + 40, y))
    editor_driver.release_mouse()
    assert editor_driver.session.round.round.shields.arc == 70
    editor_driver.press("ctrl+z")
    assert not editor_driver.session.document.has_unsaved_changes


def test_a_form_edits_every_selected_row(editor_driver):
    editor_driver.press("ctrl+a")
    fill_field(editor_driver, "warn", "1.5")
    editor_driver.click("Repeat")
    assert [(float(row.warn), row.count) for row in editor_driver.session.rows] == [(1.5, 4), (1.5, 4)]


def test_changed_id_records_previous_id(editor_driver):
    editor_driver.tab.form.focus_key = "id"
    editor_driver.run_frames()
    editor_driver.type_text("study")
    round = editor_driver.session.round.round
    assert (round.id, round.was) == ("study", ("sketch",))


def test_round_create_rename_reorder_and_delete_are_undoable(editor_driver, content):
    def read_round_files():
        return {path.name: path.read_bytes() for path in (content / "rounds").iterdir()}

    def list_rounds():
        return [
            (round_entry.round.id, round_entry.round.name)
            for round_entry in ContentLoader(get_content_types(), content).load().get_all(RoundFile)
        ]

    before = read_round_files()
    editor_driver.press("ctrl+n")
    editor_driver.type_text("Duel ## 100%")
    editor_driver.press("F2")
    editor_driver.type_text("Showdown")
    editor_driver.drag("###file2", "###file0")
    assert list_rounds() == [("duel-100", "Showdown"), ("sparks", "First Sparks"), ("sketch", "Sketch")]
    editor_driver.click("###file2", button=3)
    editor_driver.click("Delete round")
    assert [id for id, _ in list_rounds()] == ["duel-100", "sparks"]
    editor_driver.press(*["ctrl+z"] * 4)
    assert read_round_files() == before


def test_clicking_diagnostic_selects_its_row(editor_driver):
    editor_driver.click(editor_driver.locate_timeline_position(3, 90))
    fill_field(editor_driver, "warn", "0.1")
    editor_driver.click("###file0")
    editor_driver.click("###problem0")
    assert (editor_driver.session.round.round.id, editor_driver.session.selection) == ("sketch", {1})
    assert editor_driver.session.transport.seconds == 3


def test_clicking_directory_diagnostic_shows_its_message(editor_driver, sketch_round_path):
    workspace = editor_driver.editor.workspace
    for document in list(workspace.documents.values()):
        workspace.close(document)
    for path in list(sketch_round_path.parent.iterdir()):
        path.unlink()
    editor_driver.wait_until(lambda: workspace.problems and workspace.problems[0].path == workspace.directory)
    editor_driver.click("###problem0")
    assert editor_driver.editor.message[0] == "This content folder has no YAML file in 'rounds'."


def test_invalid_file_is_fixable_in_text_view(editor_driver, sketch_round_path):
    good = sketch_round_path.read_text()
    sketch_round_path.write_text(good.replace("length: 8", "lenght: 8"))
    editor_driver.wait_until(lambda: editor_driver.tab is None)
    editor_driver.click("###problem0")
    editor_driver.type_text("length: 8", then="ctrl+s")
    assert sketch_round_path.read_text() == good
    editor_driver.click("Timeline")
    assert editor_driver.tab


def test_external_change_merges_and_only_conflict_prompts(editor_driver, sketch_round_path):
    fill_field(editor_driver, "arc", "75")
    sketch_round_path.write_text(sketch_round_path.read_text().replace("turn_speed: 360", "turn_speed: 400"))
    editor_driver.wait_until(lambda: "arc: 75, turn_speed: 400" in editor_driver.session.document.text)
    assert get_dialog_titles(editor_driver) == []
    sketch_round_path.write_text(sketch_round_path.read_text().replace("arc: 60", "arc: 90"))
    editor_driver.wait_until(lambda: get_dialog_titles(editor_driver))
    editor_driver.run_frames()
    editor_driver.click("Keep mine")
    editor_driver.press("ctrl+s")
    assert "arc: 75, turn_speed: 400" in sketch_round_path.read_text()


def test_closing_with_unsaved_edits_prompts(editor_driver, sketch_round_path):
    fill_field(editor_driver, "arc", "75")
    editor_driver.window.dispatch_event("on_close")
    editor_driver.run_frames()
    assert get_dialog_titles(editor_driver) == ["Save first?"]
    editor_driver.click("Cancel")
    assert not editor_driver.window.closed
    editor_driver.press("ctrl+q")
    editor_driver.click("Save")
    assert editor_driver.window.closed
    assert "arc: 75" in sketch_round_path.read_text()


def test_unsaved_edits_are_restored_at_next_start(display, content, sketch_round_path):
    with EditorDriver(content, sketch_round_path) as editor_driver:
        fill_field(editor_driver, "arc", "75")
    with EditorDriver(content) as editor_driver:
        assert (
            editor_driver.session.round.round.shields.arc,
            editor_driver.session.document.has_unsaved_changes,
        ) == (
            75,
            True,
        )
    assert "arc: 60" in sketch_round_path.read_text()


def test_unsavable_edits_can_be_saved_to_another_path(
    editor_driver, sketch_round_path, tmp_path, monkeypatch
):
    replace = os.replace

    def raise_disk_full(source, target):
        if sketch_round_path.parent in type(sketch_round_path)(target).parents:
            raise OSError(errno.ENOSPC, "No space left on device")
        replace(source, target)

    fill_field(editor_driver, "arc", "75")
    monkeypatch.setattr(os, "replace", raise_disk_full)
    editor_driver.press("ctrl+s")
    assert get_dialog_titles(editor_driver) == ["Not saved"]
    editor_driver.click("Copy the content elsewhere")
    editor_driver.type_text(str(tmp_path / "elsewhere"))
    assert editor_driver.editor.workspace.directory == tmp_path / "elsewhere"
    assert "arc: 75" in (tmp_path / "elsewhere" / "rounds" / sketch_round_path.name).read_text()
    assert "arc: 60" in sketch_round_path.read_text()


def test_asset_problem_is_listed_until_the_file_is_removed(editor_driver, content):
    path = content / "assets" / "sounds" / "effects" / "hit.OGG"
    path.parent.mkdir(parents=True)
    path.write_bytes(b"junk")

    def get_asset_problems():
        return [problem for problem in editor_driver.editor.problems if problem.path == path]

    [problem] = editor_driver.wait_until(get_asset_problems)
    tab = editor_driver.tab
    editor_driver.editor.go_to_problem(problem)
    assert editor_driver.tab is tab
    assert "hit.OGG: This is not a valid WAV" in editor_driver.editor.message[0]
    path.unlink()
    editor_driver.wait_until(lambda: not get_asset_problems())


def test_imported_image_becomes_round_sky(editor_driver, content, tmp_path):
    Image.new("RGB", (640, 360), (1, 200, 3)).save(png := tmp_path / "Green Sky.png")
    editor_driver.tab.form.focus_key = "id"
    editor_driver.run_frames()
    editor_driver.press("Escape")
    editor_driver.click("###sky")
    editor_driver.click("Import a PNG")
    editor_driver.type_text(str(png))
    assert editor_driver.session.round.round.sky == "green-sky"
    assert (content / "assets" / "sprites" / "green-sky.png").read_bytes() == png.read_bytes()
    assert any(color == (1, 200, 3) for _, color in editor_driver.take_screenshot().getcolors(1 << 20))


def test_no_two_commands_share_a_shortcut_and_f1_lists_them(editor_driver):
    firsts = [command.shortcut for command in list_commands(editor_driver.editor) if command.keys]
    assert len(firsts) == len(set(firsts))
    editor_driver.press("F1")
    assert get_dialog_titles(editor_driver) == ["Shortcuts"]
    editor_driver.press("Escape")
    assert get_dialog_titles(editor_driver) == []


def test_shortcut_list_renders_below_minimum_window_size(editor_driver):
    editor_driver.press("F1")
    editor_driver.window.get_size = lambda: (900, 3)
    editor_driver.run_frames()
    assert editor_driver.editor.dialogs[0].title == "Shortcuts"


def test_a_frame_is_painted_after_the_shader_last_in_use_was_freed(editor_driver):
    """Closing a tab or a content directory frees its shader."""
    editor_driver.press("ctrl+e")
    editor_driver.take_screenshot()
    program = editor_driver.editor.context.canvas.quads._program
    program.use()
    program.delete()
    editor_driver.run_frames()
    assert editor_driver.take_screenshot().getbbox()
