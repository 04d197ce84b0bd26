"""Commands that are not specific to a tab: directories, files, saving and undo."""

from bisect import bisect_left
from functools import partial
from pathlib import Path

from orbkeeper_editor.app.editor import Editor
from orbkeeper_editor.app.history_dialog import HistoryDialog
from orbkeeper_editor.app.preferences import TEXT_SIZES
from orbkeeper_editor.documents.content_directory import find_content_root
from orbkeeper_editor.documents.document import EditRejectedError
from orbkeeper_editor.widgets.browser import Browser
from orbkeeper_editor.widgets.commands import Command
from orbkeeper_editor.widgets.dialogs import Prompt, Question, Shortcuts


def list_round_file_commands(editor: Editor, file_path: Path | None) -> list[Command]:
    """Return the commands that act on one round's file."""
    workspace = editor.workspace
    index = workspace.rounds.index(file_path) if file_path in workspace.rounds else -1
    is_listed = index >= 0
    target = file_path or workspace.directory

    def rename() -> None:
        on_accept = partial(workspace.rename_round, target)
        editor.context.show_dialog(
            Prompt(
                "Rename round",
                "Players' records stay with it.",
                workspace.get_display_name(target),
                "Rename",
                on_accept,
            )
        )

    def delete() -> None:
        name = workspace.get_display_name(target)
        workspace.delete_round(target)
        editor.show_status(f"Deleted {name}. Undo brings it back.")

    def move(direction: int) -> None:
        workspace.move_round(target, index + direction)

    return [
        Command(
            "Round",
            "Duplicate round",
            lambda: editor.open(workspace.duplicate_round(target)),
            "Ctrl+Shift+D",
            is_listed,
        ),
        Command("Round", "Rename round…", rename, "F2", is_listed),
        Command("Round", "Move up", partial(move, -1), "Alt+Up", index > 0),
        Command(
            "Round",
            "Move down",
            partial(move, 1),
            "Alt+Down",
            is_listed and index < len(workspace.rounds) - 1,
        ),
        Command("Round", "Delete round", delete, enabled=is_listed, apart=True),
    ]


def open_root_file(editor: Editor, stem: str, title: str) -> None:
    """Open the root file `stem`, or offer to create it."""
    workspace = editor.workspace
    if file_path := workspace.root_files.get(stem):
        editor.open(file_path)
    else:
        text = f"This folder has no {stem}.yaml. Start from a copy of the game's own?"
        editor.context.show_dialog(
            Question(title, text, [("Create it", lambda: editor.open(workspace.create_root_file(stem)))])
        )


def _list_text_size_commands(editor: Editor) -> list[Command]:
    preferences = editor.preferences
    index = bisect_left(TEXT_SIZES, preferences.text_size)

    def resize(step: int) -> None:
        preferences.text_size = TEXT_SIZES[index + step]
        preferences.save()
        editor.show_status(
            f"Text size: {preferences.text_size}%, or as much of that as the window has room for."
        )

    return [
        Command("View", "Larger text", partial(resize, 1), "Ctrl+= Ctrl+Plus", index < len(TEXT_SIZES) - 1),
        Command("View", "Smaller text", partial(resize, -1), "Ctrl+-", index > 0),
    ]


def list_commands(editor: Editor) -> list[Command]:
    """Return the commands of the shell and of the active tab."""
    return _list_shell_commands(editor) + (editor.tab.list_commands() if editor.tab else [])


def _list_shell_commands(editor: Editor) -> list[Command]:
    workspace = editor.workspace
    tab = editor.tab
    undo, redo = editor.get_undo_step(), editor.get_redo_step()

    def open_directory(path: Path) -> None:
        if not (directory := find_content_root(path)):
            raise EditRejectedError("That is not a content folder: it has no 'rounds' in it.")
        editor.defer(partial(editor.open_directory, directory))

    def prompt_new_round() -> None:
        editor.context.show_dialog(
            Prompt(
                "New round",
                "Its name, as players will see it:",
                "",
                "Create",
                lambda name: editor.open(workspace.create_round(name)),
            )
        )

    def show_shortcuts() -> None:
        view = tab.view if tab else None
        editor.context.show_dialog(Shortcuts(list_commands(editor), view.list_gestures() if view else {}))

    def show_history() -> None:
        if tab:
            tab.commit_typing()
        editor.context.show_dialog(
            HistoryDialog(editor.context, tab.document.path if tab else None, editor.open)
        )

    def save_copy() -> None:
        def on_accept(path: Path) -> None:
            if path.exists():
                raise EditRejectedError("There is a file or folder of that name. Type a new one.")
            assert tab
            tab.document.save_copy(path)

        assert tab
        editor.context.show_dialog(
            Browser("Save a copy", Path.home() / tab.document.path.name, "Save", on_accept, ".yaml")
        )

    return [
        Command(
            "File",
            "Open folder…",
            lambda: editor.context.show_dialog(
                Browser("Open a content folder", workspace.directory, "Open", open_directory)
            ),
            "Ctrl+O",
        ),
        Command("File", "Copy this content to…", editor.show_copy_dialog),
        Command("File", "Save", editor.save_active_tab, "Ctrl+S", bool(tab), apart=True),
        Command("File", "Save all", editor.save_every_tab, "Ctrl+Shift+S"),
        Command("File", "Save a copy…", save_copy, enabled=bool(tab)),
        Command("File", "Local history…", show_history, "Ctrl+Shift+H"),
        Command(
            "File",
            "Live: save each edit",
            editor.saving.toggle_live,
            "Ctrl+L",
            checked=editor.preferences.live,
        ),
        *editor.sheets.list_commands(),
        Command("File", "Next tab", editor.activate_next_tab, "Ctrl+Tab", len(editor.tabs) > 1, apart=True),
        Command("File", "Close tab", partial(editor.close_tab, tab), "Ctrl+W", bool(tab)),
        Command("File", "Quit", editor.quit, "Ctrl+Q"),
        Command(
            "Edit",
            f"Undo {undo[0].lower()}" if undo else "Undo",
            undo[1] if undo else print,
            "Ctrl+Z",
            bool(undo),
            repeats=True,
        ),
        Command(
            "Edit",
            f"Redo {redo[0].lower()}" if redo else "Redo",
            redo[1] if redo else print,
            "Ctrl+Shift+Z Ctrl+Y",
            bool(redo),
            repeats=True,
        ),
        Command("Round", "New round…", prompt_new_round, "Ctrl+N"),
        *list_round_file_commands(editor, tab.document.path if tab else None),
        Command("Play", "Play in the game", editor.play_in_game, "F5", bool(tab), icon="play"),
        *_list_text_size_commands(editor),
        Command("Help", "Shortcuts", show_shortcuts, "F1"),
    ]
