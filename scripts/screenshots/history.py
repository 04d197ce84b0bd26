"""The editor's local history: empty, with a round's versions, and with a deleted round."""

from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from orbkeeper_editor.documents.edits import Set
from tests.support.editor_driver import EditorDriver


def take_screenshots(
    content: Path, saves: Path, size: tuple[int, int], text_size: int
) -> Iterator[tuple[str, Image.Image]]:
    with EditorDriver(content, min((content / "rounds").iterdir())) as editor_driver:
        editor_driver.set_display_size(size, text_size)
        for name in _capture_dialogs(editor_driver):
            editor_driver.run_frames(12)
            yield name, editor_driver.take_screenshot()


def _capture_dialogs(editor_driver: EditorDriver) -> Iterator[str]:
    document = editor_driver.session.document
    editor_driver.press("ctrl+shift+h")
    yield "empty"
    editor_driver.press("Escape")
    for edit in (Set(("shields", "arc"), 75), Set(("attacks", 6, "from"), "SW"), Set(("lives",), 5)):
        document.apply("Edit", [edit])
        editor_driver.press("ctrl+s")
    editor_driver.press("ctrl+shift+h", "Down", "Down")
    yield "versions"
    editor_driver.press("Escape")
    editor_driver.editor.workspace.delete_round(document.path)
    editor_driver.run_frames()
    editor_driver.press("ctrl+shift+h")
    editor_driver.click("##history file")
    yield "deleted"
