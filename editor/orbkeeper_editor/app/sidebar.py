"""The list of files, and the list of problems."""

import os
import zlib
from functools import cache, partial
from pathlib import Path

from imgui_bundle import imgui

from orbkeeper.content.diagnostics import Diagnostic
from orbkeeper.content.directories import GAME_CONTENT, has_line_numbers
from orbkeeper.graphics import palette
from orbkeeper.graphics.palette import Color
from orbkeeper.registry import get_root_file_schemas
from orbkeeper_editor.app.editor import Editor
from orbkeeper_editor.app.file_commands import list_round_file_commands, open_root_file
from orbkeeper_editor.plugin import EditorPlugin
from orbkeeper_editor.registry import get_plugin
from orbkeeper_editor.widgets import controls, theme
from orbkeeper_editor.widgets.commands import Command, draw_context_menu

# In a window narrower than NARROW_WINDOW_WIDTH, the sidebar's width is COMPACT_WIDTH instead of WIDTH.
NARROW_WINDOW_WIDTH = 1100
COMPACT_WIDTH = 170
WIDTH = 204
MAX_LISTED_PROBLEMS = 60


@cache
def _is_shipped(stem: str) -> bool:
    return (GAME_CONTENT / f"{stem}.yaml").is_file()


def _get_severity_icon(problems: list[Diagnostic]) -> tuple[str, Color]:
    if any(problem.is_error for problem in problems):
        return theme.get_icon("circle_xmark"), theme.ERROR
    return (theme.get_icon("triangle_exclamation"), theme.WARNING) if problems else ("", theme.SUCCESS)


def draw_sidebar(editor: Editor, new_round: Command) -> None:
    problems = editor.problems
    files = editor.workspace.rounds
    imgui.begin_group()
    height = imgui.get_content_region_avail().y
    width = COMPACT_WIDTH if imgui.get_io().display_size.x < NARROW_WINDOW_WIDTH else WIDTH
    with controls.begin_panel("files", width, min(62 + 20 * len(files), height * 0.5)):
        controls.draw_section_title("Rounds")
        for index, file_path in enumerate(files):
            _draw_file(
                editor, index, file_path, [problem for problem in problems[:500] if problem.path == file_path]
            )
        if controls.draw_button(f"{theme.get_icon('plus')} New round", new_round.help, width=-1):
            editor.context.run_command(new_round)
    stems = [
        stem for stem in get_root_file_schemas() if stem in editor.workspace.root_files or _is_shipped(stem)
    ]
    with controls.begin_panel("tops", width, 12 + 20 * len(stems)):
        for stem in stems:
            _draw_root_file(editor, stem, get_plugin(get_root_file_schemas()[stem]), problems)
    with controls.begin_panel("problems", width):
        controls.draw_section_title(f"Problems ({len(problems):,})" if problems else "Problems")
        if not problems:
            controls.draw_wrapped_text(f"{theme.get_icon('circle_check')} None", theme.SUCCESS)
        for index, problem in enumerate(problems[:MAX_LISTED_PROBLEMS]):
            _draw_problem(editor, index, problem)
        if len(problems) > MAX_LISTED_PROBLEMS:
            imgui.text_disabled(f"and {len(problems) - MAX_LISTED_PROBLEMS:,} more")
    imgui.end_group()


def _get_payload_id(file_path: Path) -> int:
    return zlib.crc32(os.fsencode(file_path))


def _draw_file(editor: Editor, index: int, file_path: Path, problems: list[Diagnostic]) -> None:
    workspace = editor.workspace
    origin = imgui.get_cursor_screen_pos()
    width = imgui.get_content_region_avail().x
    document = workspace.documents.get(file_path)
    if imgui.selectable(f"###file{index}", bool(editor.tab and editor.tab.document.path == file_path))[0]:
        editor.defer(partial(editor.open, file_path))
    controls.set_item_tooltip(f"{file_path.name}\nDrag to reorder; right-click for more.")
    if imgui.begin_drag_drop_source():
        imgui.set_drag_drop_payload_py_id("round", _get_payload_id(file_path))
        imgui.text_unformatted(controls.truncate_text(workspace.get_display_name(file_path), 400))
        imgui.end_drag_drop_source()
    if imgui.begin_drag_drop_target():
        # Files can be removed from the directory during a drag.
        payload = imgui.accept_drag_drop_payload_py_id("round")
        for dragged_file in workspace.rounds if payload else ():
            if payload and _get_payload_id(dragged_file) == payload.data_id:
                editor.defer(partial(workspace.move_round, dragged_file, index))
        imgui.end_drag_drop_target()
    editor.context.run_command(draw_context_menu(lambda: list_round_file_commands(editor, file_path)))
    draw_list = imgui.get_window_draw_list()
    (icon, color) = _get_severity_icon(problems)
    name = controls.truncate_text(workspace.get_display_name(file_path), width - 56)
    if document and document.has_unsaved_changes:
        name += " •"
    draw_list.add_text(
        (origin.x + 16 - imgui.calc_text_size(str(index + 1)).x, origin.y),
        theme.to_imgui_color(palette.MIST),
        str(index + 1),
    )
    draw_list.add_text((origin.x + 24, origin.y), theme.to_imgui_color(palette.WHITE), name)
    draw_list.add_text((origin.x + width - 16, origin.y), theme.to_imgui_color(color), icon)


def _draw_root_file(editor: Editor, stem: str, plugin: EditorPlugin, problems: list[Diagnostic]) -> None:
    origin = imgui.get_cursor_screen_pos()
    width = imgui.get_content_region_avail().x
    file_path = editor.workspace.root_files.get(stem)
    document = editor.workspace.documents.get(file_path) if file_path else None
    if imgui.selectable(f"###top-{stem}", bool(editor.tab and editor.tab.document is document))[0]:
        editor.defer(partial(open_root_file, editor, stem, plugin.title))
    controls.set_item_tooltip(
        file_path.name if file_path else f"This folder has no {stem}.yaml. Click to make one."
    )
    file_problems = [problem for problem in problems[:500] if problem.path == file_path]
    draw_list = imgui.get_window_draw_list()
    (icon, color) = _get_severity_icon(file_problems) if file_path else (theme.get_icon("plus"), theme.MUTED)
    name = plugin.title
    if document and document.has_unsaved_changes:
        name += " •"
    draw_list.add_text(
        (origin.x + 2, origin.y),
        theme.to_imgui_color(palette.GOLD if file_path else theme.MUTED),
        theme.get_icon(plugin.icon),
    )
    draw_list.add_text(
        (origin.x + 24, origin.y), theme.to_imgui_color(palette.WHITE if file_path else theme.MUTED), name
    )
    draw_list.add_text((origin.x + width - 16, origin.y), theme.to_imgui_color(color), icon)


def _draw_problem(editor: Editor, index: int, problem: Diagnostic) -> None:
    icon, color = _get_severity_icon([problem])
    top = imgui.get_cursor_pos_y()
    width = imgui.get_content_region_avail().x
    with theme.use_font(size=13.5):
        height = 18 + imgui.calc_text_size(controls.sanitize_text(problem.message), wrap_width=width).y
        if imgui.selectable(f"###problem{index}", False, size=(0, height))[0]:
            editor.defer(partial(editor.go_to_problem, problem))
        imgui.set_cursor_pos_y(top)
        line_label = f":{problem.location.line}" if has_line_numbers(problem.path) else ""
        filename = controls.truncate_text(problem.path.name, width - 18 - imgui.calc_text_size(line_label).x)
        imgui.text_colored(theme.to_rgba(color), f"{icon} {filename}{line_label}")
        imgui.set_cursor_pos_y(top + 17)
        controls.draw_wrapped_text(problem.message, palette.SILVER)
    imgui.spacing()
