"""Starts the editor. Nothing here needs a display until it is called."""

from pathlib import Path
from typing import TYPE_CHECKING

from orbkeeper.adapter.crash_handler import run_guarded
from orbkeeper.adapter.startup import StartupError, open_window
from orbkeeper.registry import get_root_file_schemas
from orbkeeper_editor.documents.content_directory import find_content_root
from orbkeeper_editor.documents.local_history import get_state_directory

if TYPE_CHECKING:
    from orbkeeper_editor.app.window import EditorWindow


def create_window(content: Path, target: Path | None = None) -> EditorWindow:
    file_path = None
    if target and target.is_dir():
        content = find_content_root(target.resolve()) or target
    elif target:
        if not target.is_file():
            raise StartupError(f"{target}: There is no such file.")
        file_path = target.parent.resolve() / target.name
        is_root_file = (
            file_path.stem.casefold() in get_root_file_schemas() and (file_path.parent / "rounds").is_dir()
        )
        content = (
            find_content_root(file_path) if is_root_file or file_path.parent.name == "rounds" else None
        ) or content
    if not content.is_dir():
        raise StartupError(f"{content}: There is no such folder. 'orbkeeper-editor new' makes one.")

    def construct_window() -> EditorWindow:
        from orbkeeper_editor.app.window import EditorWindow

        return EditorWindow(content.resolve(), file_path, get_state_directory())

    return open_window(construct_window)


def open_editor(content: Path, target: Path | None) -> None:
    run_guarded(
        "The Orbkeeper editor", get_state_directory() / "logs", lambda: create_window(content, target)
    )
