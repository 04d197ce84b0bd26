"""Empty, missing, read-only or unusually named directories and files, and a killed editor process."""

import os
import shutil
import subprocess
import sys
import time

from orbkeeper_editor.app.file_commands import list_commands
from tests.support.editor_driver import EditorDriver, run_xdotool
from tests.support.real_game import run_xdotool as ask_x


def get_dialog_titles(editor_driver):
    return [dialog.title for dialog in editor_driver.editor.dialogs]


def test_first_round_is_created_in_empty_directory(display, tmp_path):
    with EditorDriver(tmp_path) as editor_driver:
        editor_driver.press("ctrl+s", "ctrl+z", "F2", "ctrl+n")
        editor_driver.type_text("First")
        editor_driver.wait_for_bots()
        assert editor_driver.session.findings.proof.slacks.effective == ()
    assert [path.name for path in (tmp_path / "rounds").iterdir()] == ["01-first.yaml"]


def test_closing_tab_with_only_copy_prompts(editor_driver, content, sketch_round_path):
    text = sketch_round_path.read_text()
    shutil.rmtree(content)
    editor_driver.wait_until(lambda: editor_driver.editor.tab.document.is_missing)
    editor_driver.press("ctrl+w")
    assert get_dialog_titles(editor_driver) == ["Save first?"]
    editor_driver.click("Save")
    assert (sketch_round_path.read_text(), editor_driver.editor.tabs) == (text, [])


def test_copying_content_preserves_edits_to_external_file(display, content, sketch_round_path, tmp_path):
    external_round = sketch_round_path.rename(tmp_path / "guest.yaml")
    with EditorDriver(content, external_round) as editor_driver:
        editor_driver.press("ctrl+a", "Right")
        next(
            command
            for command in list_commands(editor_driver.editor)
            if command.label == "Copy this content to…"
        ).run()
        editor_driver.run_frames()
        editor_driver.type_text(str(tmp_path / "copy"))
        editor_driver.click("Save")
        assert editor_driver.editor.workspace.directory == tmp_path / "copy"
    assert "at: 2.25" in external_round.read_text()


def test_live_mode_reports_save_failure_and_retains_edit(editor_driver, sketch_round_path):
    sketch_round_path.chmod(0o444)
    editor_driver.press("ctrl+l", "ctrl+a", "Right")
    assert editor_driver.editor.message[0].startswith("Live could not save")
    assert (get_dialog_titles(editor_driver), editor_driver.session.document.has_unsaved_changes) == (
        [],
        True,
    )


def test_conflicts_in_two_files_can_be_deferred(editor_driver, content):
    files = sorted((content / "rounds").iterdir())
    for path in files:
        editor_driver.editor.open(path)
        document = editor_driver.editor.tab.document
        document.replace_text("Typing", document.text.replace("name: ", "name: My "))
        path.write_text(path.read_text().replace("name: ", "name: Their "))
    editor_driver.wait_until(lambda: all(tab.document.conflict for tab in editor_driver.editor.tabs))
    editor_driver.run_frames()
    for _ in files:
        editor_driver.click("Decide later")
    assert get_dialog_titles(editor_driver) == []


def test_unusual_names_and_duplicate_id_are_reported_and_fixable(editor_driver, content, sketch_round_path):
    odd = content / "rounds" / os.fsdecode(b"03-%s##\xff.yaml")
    odd.write_text(sketch_round_path.read_text().replace("name: Sketch", 'id: sketch\nname: "%n ### Щит 影"'))
    editor_driver.wait_until(lambda: any(problem.is_error for problem in editor_driver.editor.problems))
    editor_driver.click("###problem0")
    assert editor_driver.session.document.path == odd
    editor_driver.press("ctrl+a")
    editor_driver.type_text("odd", then="ctrl+s")
    assert [problem for problem in editor_driver.editor.problems if problem.is_error] == []


def test_killed_editor_leaves_journal_and_no_child_process(
    display, content, sketch_round_path, user_directories
):
    def wait_for(done):
        deadline = time.monotonic() + 60
        while not done():
            assert time.monotonic() < deadline
            time.sleep(0.05)

    command = [sys.executable, "-m", "orbkeeper_editor", "--content", content, "open", sketch_round_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as editor:
        try:
            (window,) = ask_x("search", "--sync", "--onlyvisible", "--name", "Orbkeeper editor").split()
            run_xdotool("windowfocus", "--sync", window, "key", "ctrl+a", "Right")
            wait_for(lambda: list(user_directories.glob("state/**/recovery/*/*.json")))
        finally:
            editor.kill()
        # The worker inherits this pipe, which reaches EOF only after the worker exits too.
        editor.communicate(timeout=60)
    with EditorDriver(content) as editor_driver:
        assert [float(row.at) for row in editor_driver.session.rows] == [2.25, 3.25]
    assert "2.25" not in sketch_round_path.read_text()


def test_clicking_missing_image_diagnostic_scrolls_to_field(editor_driver, sketch_round_path):
    editor_driver.resize(960, 600)
    sketch_round_path.write_text(sketch_round_path.read_text() + "sky: nowhere\n")
    editor_driver.wait_until(
        lambda: any("no picture" in problem.message for problem in editor_driver.editor.problems)
    )
    index = next(
        n for n, problem in enumerate(editor_driver.editor.problems) if "no picture" in problem.message
    )
    editor_driver.click(f"###problem{index}")
    editor_driver.click("###sky")
    assert get_dialog_titles(editor_driver) == ["Choose a picture"]


def test_game_launch_failure_reports_cause(editor_driver, sketch_round_path):
    sketch_round_path.write_text("format: [")
    editor_driver.wait_until(lambda: editor_driver.tab is None)
    editor_driver.press("F5")
    editor_driver.wait_until(lambda: editor_driver.editor.context.game.state.kind in ("failed", "rejected"))
    assert sketch_round_path.name in editor_driver.editor.context.game.state.detail
