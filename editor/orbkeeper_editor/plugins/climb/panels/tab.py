"""The Climb tab: a table of cliffs and rocks, a form for the selected row, and bot results."""

from collections.abc import Sequence

from imgui_bundle import imgui

from orbkeeper.content.diagnostics import KeyPath
from orbkeeper_editor.plugins.climb.model.session import CLIFFS, ROCKS
from orbkeeper_editor.plugins.climb.panels.charts import draw_charts
from orbkeeper_editor.plugins.climb.panels.details import draw_details
from orbkeeper_editor.plugins.climb.panels.tab_model import ClimbTabModel
from orbkeeper_editor.plugins.climb.panels.table import GROUPS, draw_table
from orbkeeper_editor.widgets import controls
from orbkeeper_editor.widgets.commands import Command

# A tall tab has its charts at the bottom, CHARTS_HEIGHT high. A wide one has three columns, and any other
# two.
TALL_LAYOUT_HEIGHT = 740
CHARTS_HEIGHT = 316
WIDE_LAYOUT_WIDTH = 1000


class ClimbTab(ClimbTabModel):
    def list_rows(self) -> Sequence[KeyPath]:
        rows: list[KeyPath] = [
            (*list_path, index)
            for list_path in (CLIFFS, ROCKS)
            for index in range(len(self.session.get_value(list_path)))
        ]
        return [*rows, *((key,) for key in GROUPS)]

    def list_commands(self) -> list[Command]:
        return [
            self.create_add_command("Climb", "New cliff", self.session.add_cliff, "N"),
            self.create_add_command("Climb", "New rock", self.session.add_rock, "R"),
            *super().list_commands(),
        ]

    def draw(self, commands: list[Command]) -> None:
        self.begin_frame()
        available_size = imgui.get_content_region_avail()
        is_tall = available_size.y >= TALL_LAYOUT_HEIGHT
        is_wide = available_size.x >= WIDE_LAYOUT_WIDTH
        if is_tall:
            table = (round(available_size.x / 2), available_size.y - CHARTS_HEIGHT)
            form = (0.0, table[1])
        else:
            form = (min(round(available_size.x * (0.3 if is_wide else 0.48)), 420), 0)
            table = (round(form[0]), 0 if is_wide else round(available_size.y * 0.42))
        imgui.begin_group()
        with controls.begin_panel("table", *table):
            draw_table(self, {command.label: command for command in commands})
        if is_tall or is_wide:
            imgui.same_line()
        with controls.begin_panel("form", *form):
            draw_details(self)
        imgui.end_group()
        if not is_tall:
            imgui.same_line()
        # The table or the form may just have changed the file.
        self.plan_runs()
        imgui.begin_group()
        draw_charts(self, side_by_side=is_tall)
        imgui.end_group()
