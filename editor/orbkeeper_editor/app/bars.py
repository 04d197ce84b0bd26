"""The menu bar and the status bar."""

from functools import partial

from imgui_bundle import imgui

from orbkeeper.adapter.key_events import localize_modifier_names
from orbkeeper.graphics import palette
from orbkeeper_editor.app.editor import Editor
from orbkeeper_editor.widgets import controls, theme
from orbkeeper_editor.widgets.commands import Command, draw_menu_items
from orbkeeper_editor.widgets.document_view import DocumentView

# A view's own menus go between these.
FIRST_MENUS, LAST_MENUS = ("File", "Edit", "Round"), ("Play", "View", "Help")
_GAME_STATUS_STYLES = {
    "none": ("circle", theme.MUTED, "No game is running"),
    "starting": ("hourglass_half", theme.MUTED, "The game is starting…"),
    "reading": ("hourglass_half", theme.WARNING, "The game has not read the last save yet"),
    "taken": ("circle_check", theme.SUCCESS, "The game has the last save"),
    "rejected": ("circle_xmark", theme.ERROR, "The game rejected the last save"),
    "failed": ("circle_xmark", theme.ERROR, "The game stopped with an error"),
}


def draw_menu_bar(editor: Editor, commands: list[Command]) -> None:
    if not imgui.begin_menu_bar():
        return
    view_menus = dict.fromkeys(
        command.menu for command in commands if command.menu not in FIRST_MENUS + LAST_MENUS
    )
    for menu in (*FIRST_MENUS, *view_menus, *LAST_MENUS):
        listed = [command for command in commands if command.menu == menu]
        if imgui.begin_menu(menu, bool(listed)):
            if menu == "File":
                _draw_recent_directories(editor)
            editor.context.run_command(draw_menu_items(listed))
            imgui.end_menu()
    by_key = {command.keys: command for command in commands}
    imgui.set_cursor_pos_x(max(imgui.get_window_width() - 220, imgui.get_cursor_pos_x()))
    live = editor.preferences.live
    label = f"{theme.get_icon('toggle_on' if live else 'toggle_off')} Live###Live"
    help = localize_modifier_names(
        "Save each finished edit, so that a running game shows it at once.  (Ctrl+L)"
    )
    if controls.draw_button(label, help, highlighted=live, width=62):
        editor.context.run_command(by_key["Ctrl+L"])
    play = by_key["F5"]
    view = editor.tab.view if editor.tab else None
    if controls.draw_button(
        f"{theme.get_icon('play')} Play in the game",
        f"{(view or DocumentView).play_help}  (F5)",
        enabled=play.enabled,
        width=146,
    ):
        editor.context.run_command(play)
    imgui.end_menu_bar()


def _draw_recent_directories(editor: Editor) -> None:
    others = [directory for directory in editor.preferences.recent if directory != editor.workspace.directory]
    if imgui.begin_menu("Recent folders", bool(others)):
        for index, directory in enumerate(others):
            if imgui.menu_item(
                f"{controls.escape_label(str(directory))}###{index}", "", False, directory.is_dir()
            )[0]:
                editor.defer(partial(editor.open_directory, directory))
        imgui.end_menu()


def draw_status_bar(editor: Editor) -> None:
    state = editor.context.game.state
    icon, color, message = _GAME_STATUS_STYLES[state.kind]
    message = f"{theme.get_icon(icon)} {message}"
    right = imgui.get_window_width() - imgui.calc_text_size(message).x - 12
    text, is_failure = editor.message
    imgui.text_colored(
        theme.to_rgba(theme.ERROR if is_failure else palette.SILVER), controls.truncate_text(text, right - 30)
    )
    controls.set_item_tooltip(text)
    imgui.same_line(right)
    imgui.text_colored(theme.to_rgba(color), message)
    controls.set_item_tooltip(state.detail)
