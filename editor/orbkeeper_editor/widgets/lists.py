"""Tables of named items, with their numbers in shared columns."""

from collections.abc import Sequence
from typing import Any

from imgui_bundle import imgui

from orbkeeper.content.diagnostics import KeyPath
from orbkeeper.graphics import palette
from orbkeeper_editor.widgets import controls, theme
from orbkeeper_editor.widgets.commands import Command
from orbkeeper_editor.widgets.table_view import TableView


def draw_heading(tab: TableView[Any], title: str, add: Command | None) -> None:
    imgui.align_text_to_frame_padding()
    with theme.use_font("bold", 13.5):
        imgui.text_colored(theme.to_rgba(palette.GOLD), title)
    if add:
        imgui.same_line(0, 6)
        if controls.draw_button(f"{theme.get_icon('plus')}###{add.label}", add.help):
            tab.context.run_command(add)


class Lists:
    def __init__(self, tab: TableView[Any], columns: int, min_name_width: float) -> None:
        self._tab = tab
        available_width = imgui.get_content_region_avail().x
        self._width = min((available_width - min_name_width) // columns, 72)
        self._name_width = available_width - columns * self._width
        self._left = imgui.get_cursor_pos_x()
        self._origin = imgui.get_cursor_screen_pos().x

    def draw_text(self, column: int, text: str, color: palette.Color = theme.MUTED) -> None:
        """Draw `text` in `column`, on the line of the last widget."""
        right = self._origin + self._name_width + (column + 1) * self._width - 3
        middle = (imgui.get_item_rect_min().y + imgui.get_item_rect_max().y) / 2
        controls.draw_right_aligned(right, round(middle - 7), text, theme.to_imgui_color(color))

    def draw_header(self, title: str, add: Command | None, columns: Sequence[str] = ()) -> None:
        draw_heading(self._tab, title, add)
        for column, text in enumerate(columns):
            self.draw_text(column, text)

    def draw_cell(self, column: int, path: KeyPath, span: int = 1) -> None:
        imgui.same_line(self._left + self._name_width + column * self._width + 3)
        self._tab.cells.draw(path, span * self._width - 3)

    def draw_row(self, path: KeyPath, name: str, keys: Sequence[str] = (), indent: float = 0) -> None:
        self._tab.draw_name(path, name, self._name_width, indent)
        for column, key in enumerate(keys):
            self.draw_cell(column, (*path, key))

    def draw_labelled_cells(self, paths: Sequence[KeyPath]) -> None:
        for index, path in enumerate(paths):
            self.draw_cell(2 * index + 1, path)
            self.draw_text(2 * index, str(path[-1]))
