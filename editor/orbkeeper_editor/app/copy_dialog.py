"""The dialog that copies a content directory."""

from collections.abc import Callable
from pathlib import Path

from orbkeeper.content.directories import list_yaml_files
from orbkeeper_editor.documents.content_directory import copy_content
from orbkeeper_editor.documents.document import Document, EditRejectedError
from orbkeeper_editor.documents.workspace import Workspace
from orbkeeper_editor.widgets.browser import Browser


def create_copy_dialog(workspace: Workspace, on_copied: Callable[[Path, list[Document]], None]) -> Browser:
    """Return a dialog that copies the content, with its unsaved changes, to a new directory.

    `on_copied` receives that directory and the open documents that were not copied.
    """

    def on_accept(directory: Path) -> None:
        if (
            (directory / "rounds").exists()
            or list_yaml_files(directory)
            or directory.resolve().is_relative_to(workspace.directory)
        ):
            raise EditRejectedError("That folder has content in it already. Type the name of a new one.")
        if workspace.directory.is_dir():
            copy_content(workspace.directory, directory)
        inside = [
            open_document
            for open_document in workspace.documents.values()
            if open_document.path.is_relative_to(workspace.directory)
        ]
        for document in inside:
            if document.has_unsaved_changes or document.is_missing:
                document.save_copy(directory / document.path.relative_to(workspace.directory))
        # A file outside the directory is not copied, so switching directories would discard its edits.
        others = [
            open_document for open_document in workspace.documents.values() if open_document not in inside
        ]
        on_copied(directory, others)

    return Browser(
        "Copy the content to a folder of your own", Path.home() / "my-orbkeeper", "Copy and open", on_accept
    )
