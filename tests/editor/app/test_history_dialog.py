def test_round_emptied_with_live_on_is_restored_after_its_tab_was_closed(editor_driver, sketch_round_path):
    original = sketch_round_path.read_text()
    editor_driver.press("ctrl+l", "ctrl+a", "BackSpace")
    editor_driver.wait_until(lambda: "spell" not in sketch_round_path.read_text())
    editor_driver.press("ctrl+w")
    editor_driver.click("###file1")
    editor_driver.press("ctrl+shift+h")
    editor_driver.click("Restore")
    editor_driver.wait_until(lambda: sketch_round_path.read_text() == original)
    editor_driver.press("ctrl+z")
    assert not editor_driver.session.rows


def test_deleted_round_is_offered_and_restored(editor_driver, sketch_round_path):
    original = sketch_round_path.read_text()
    editor_driver.editor.workspace.delete_round(sketch_round_path)
    editor_driver.run_frames()
    editor_driver.press("ctrl+shift+h", "Return")
    assert (sketch_round_path.read_text(), editor_driver.editor.tab.document.path) == (
        original,
        sketch_round_path,
    )
