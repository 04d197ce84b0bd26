"""The layout of the editor's panels."""

from functools import partial

from imgui_bundle import imgui

from orbkeeper.adapter.key_events import localize_modifier_names
from orbkeeper_editor.app.bars import draw_menu_bar, draw_status_bar
from orbkeeper_editor.app.editor import Editor
from orbkeeper_editor.app.file_commands import list_commands
from orbkeeper_editor.app.sidebar import draw_sidebar
from orbkeeper_editor.registry import get_plugin_for_path
from orbkeeper_editor.widgets import controls, theme
from orbkeeper_editor.widgets.commands import Command

_FLAGS = imgui.WindowFlags_
_WHOLE_WINDOW = (
    _FLAGS.no_decoration
    | _FLAGS.menu_bar
    | _FLAGS.no_move
    | _FLAGS.no_background
    | _FLAGS.no_scroll_with_mouse
)


def draw_editor(editor: Editor) -> None:
    commands = list_commands(editor)
    imgui.set_next_window_pos((0, 0))
    imgui.set_next_window_size(imgui.get_io().display_size)
    imgui.push_style_var(imgui.StyleVar_.window_padding, imgui.ImVec2(6, 6))
    imgui.push_style_var(imgui.StyleVar_.window_border_size, 0)
    imgui.begin("editor", None, _WHOLE_WINDOW | _FLAGS.no_bring_to_front_on_focus)
    imgui.pop_style_var(2)
    draw_menu_bar(editor, commands)
    imgui.begin_child("middle", (0, -imgui.get_text_line_height_with_spacing()))
    draw_sidebar(editor, next(command for command in commands if command.keys == "Ctrl+N"))
    imgui.same_line()
    imgui.begin_child("documents", window_flags=_FLAGS.no_scrollbar | _FLAGS.no_scroll_with_mouse)
    _draw_tabs(editor, commands)
    imgui.end_child()
    imgui.end_child()
    draw_status_bar(editor)
    if editor.dialogs:
        editor.dialogs[0].draw()
        editor.dialogs[:] = [dialog for dialog in editor.dialogs if not dialog.is_closed]
    imgui.end()


def _draw_tabs(editor: Editor, commands: list[Command]) -> None:
    if not editor.tab:
        imgui.set_cursor_pos((40, 60))
        controls.draw_wrapped_text(
            localize_modifier_names("Choose a round on the left, or make a new one with Ctrl+N."), theme.MUTED
        )
        return
    if imgui.begin_tab_bar(
        "tabs", imgui.TabBarFlags_.reorderable | imgui.TabBarFlags_.draw_selected_overline
    ):
        for tab in editor.tabs:
            # Without this flag, the close button would remove the tab before the save confirmation.
            flags: int = imgui.TabItemFlags_.no_assumed_closure
            if tab.document.has_unsaved_changes:
                flags |= imgui.TabItemFlags_.unsaved_document
            if tab is editor.pending_tab:
                flags |= imgui.TabItemFlags_.set_selected
            file_path = tab.document.path
            workspace = editor.workspace
            plugin = get_plugin_for_path(file_path)
            name = (
                plugin.title
                if file_path in workspace.root_files.values()
                else workspace.get_display_name(file_path)
            )
            label = (
                f"{theme.get_icon(plugin.icon)} "
                f"{controls.escape_label(controls.truncate_text(name, 220))}###{tab.key}"
            )
            is_visible, is_open = imgui.begin_tab_item(label, True, flags)
            if not is_open:
                editor.defer(partial(editor.close_tab, tab))
            if is_visible:
                imgui.end_tab_item()
                if tab is editor.pending_tab:
                    editor.pending_tab = None
                elif tab is not editor.tab and not editor.pending_tab:
                    editor.defer(partial(editor.activate_tab, tab))
        imgui.end_tab_bar()
    imgui.push_id(str(editor.tab.key))
    editor.tab.draw(commands)
    imgui.pop_id()
