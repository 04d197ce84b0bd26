"""The table of every cost, growth and yield in the Mine."""

from functools import partial

from imgui_bundle import imgui

from orbkeeper.graphics import palette
from orbkeeper_editor.documents.edits import format_key_path
from orbkeeper_editor.plugins.mine.model.lines import COLUMNS, Heading, Row, list_lines
from orbkeeper_editor.plugins.mine.panels.bots_view import draw_shift
from orbkeeper_editor.plugins.mine.panels.tab_model import MineTabModel
from orbkeeper_editor.widgets import controls, theme
from orbkeeper_editor.widgets.table_view import use_compact_style

WIDTHS = (57, 52, 51, 36, 57)
FIRST_COLUMN_WIDTH = 50


def draw_table(model: MineTabModel) -> None:
    lines = list(list_lines(model.session.spec))
    available_size = imgui.get_content_region_avail()
    row_height = min(max((available_size.y + 2) // len(lines), 18), 24)
    # Spare width goes to the numbers as well as to the names.
    width_scale = 1 + min(max(available_size.x - 430, 0) / 500, 0.4)
    widths = [round(column_width * width_scale) for column_width in WIDTHS]
    left = imgui.get_cursor_pos_x()
    name_width = available_size.x - sum(widths) - 3 * len(widths) - FIRST_COLUMN_WIDTH
    columns = [
        (left + name_width + sum(widths[:index]) + 3 * index, column_width)
        for index, column_width in enumerate(widths)
    ]
    with use_compact_style(row_height):
        for line in lines:
            if isinstance(line, Heading):
                _draw_heading(model, line, columns, available_size.x)
            else:
                _draw_row(model, line, columns, name_width, available_size.x)


def _draw_heading(
    model: MineTabModel, heading: Heading, columns: list[tuple[float, int]], width: float
) -> None:
    top_left = imgui.get_cursor_screen_pos()
    origin = imgui.get_window_pos().x
    y = top_left.y + imgui.get_style().frame_padding.y
    imgui.align_text_to_frame_padding()
    with theme.use_font("bold", 13.5):
        imgui.text_colored(theme.to_rgba(palette.GOLD), heading.title)
    if heading.list_path:
        imgui.same_line(0, 5)
        if controls.draw_button(
            f"{theme.get_icon('plus')}###add {format_key_path(heading.list_path)}", "Add one"
        ):
            model.context.defer(partial(model.ask_to_add, heading.list_path))
    for (x, column_width), label in zip(columns, heading.columns, strict=False):
        controls.draw_right_aligned(
            origin + x + column_width - 3, y, label, theme.to_imgui_color(theme.MUTED)
        )
    if heading.columns == COLUMNS:
        controls.draw_right_aligned(
            top_left.x + width, y, "First", theme.to_imgui_color(theme.BOT_COLORS[model.forecast.player])
        )


def _draw_row(
    model: MineTabModel, row: Row, columns: list[tuple[float, int]], name_width: float, width: float
) -> None:
    top_left = imgui.get_cursor_screen_pos()
    origin = imgui.get_window_pos().x
    y = top_left.y + imgui.get_style().frame_padding.y
    is_boost = row.path[-1] == "boost"
    absent = model.session.get_value(row.path) is None
    model.draw_name(row.path, row.name, name_width, 14 if is_boost else 2, dim=is_boost or absent)
    if absent:
        imgui.same_line(columns[0][0])
        if controls.draw_button(f"Switch on###on {row.path[0]}", f"This Mine has no {row.name}."):
            model.context.defer(partial(model.session.enable_feature, row.path))
        return
    for (x, column_width), key in zip(columns, row.keys, strict=False):
        if key.endswith(":"):
            controls.draw_right_aligned(
                origin + x + column_width - 1, y, key[:-1], theme.to_imgui_color(theme.MUTED)
            )
        elif key:
            imgui.same_line(x)
            model.cells.draw((*row.path, key), column_width)
    forecast = model.forecast
    if (trace := forecast.traces.get(forecast.player)) and row.milestone in trace.milestones:
        shift = model.get_shift(row.milestone, forecast.player)
        draw_shift(shift, top_left.x + width, y, 0, forecast.player in forecast.up_to_date_players)
