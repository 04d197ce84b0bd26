"""The Outpost tab: its nights, enemies and camp in a table, a form for the selected row, and a chart."""

from collections.abc import Sequence
from functools import partial

from imgui_bundle import imgui

from orbkeeper.content.diagnostics import KeyPath
from orbkeeper_editor.plugins.outpost.model.session import ENEMIES, FISSURES, NIGHTS
from orbkeeper_editor.plugins.outpost.panels import play_bar
from orbkeeper_editor.plugins.outpost.panels.chart import draw_chart
from orbkeeper_editor.plugins.outpost.panels.details import draw_details
from orbkeeper_editor.plugins.outpost.panels.tab_model import OutpostTabModel
from orbkeeper_editor.plugins.outpost.panels.table import GROUPS, draw_table
from orbkeeper_editor.widgets import controls
from orbkeeper_editor.widgets.commands import Command


class OutpostTab(OutpostTabModel):
    def list_rows(self) -> Sequence[KeyPath]:
        path = self.session.selection
        lists = [path[:-1]] if path[-2:-1] == ("waves",) else [NIGHTS, ENEMIES, FISSURES]
        rows: list[KeyPath] = [
            (*list_path, n) for list_path in lists for n in range(len(self.session.get_value(list_path)))
        ]
        return rows if len(lists) == 1 else [*rows, *((key,) for key in GROUPS)]

    def list_commands(self) -> list[Command]:
        session = self.session
        night = self.night
        create_command = partial(self.create_add_command, "Outpost")
        return [
            create_command("New night", session.add_night, "N"),
            create_command("New wave", partial(session.add_wave, night), "W", bool(night)),
            create_command("New enemy", session.add_enemy, "E"),
            create_command("New fissure", session.add_fissure, "F"),
            *super().list_commands(),
        ]

    def draw(self, commands: list[Command]) -> None:
        self.begin_frame()
        by_label = {command.label: command for command in commands}
        available_size = imgui.get_content_region_avail()
        gap = imgui.get_style().item_spacing.y
        height = available_size.y - play_bar.HEIGHT - gap
        with controls.begin_panel("table", round(available_size.x * 0.52), height):
            draw_table(self, by_label)
        imgui.same_line()
        imgui.begin_group()
        chart = max(round(height * 0.42), 190)
        with controls.begin_panel("form", 0, height - chart - gap):
            draw_details(self, by_label["New wave"])
        with controls.begin_panel("chart", 0, chart, imgui.WindowFlags_.no_scrollbar):
            draw_chart(self)
        imgui.end_group()
        play_bar.draw_play_bar(self.context)
