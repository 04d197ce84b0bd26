"""The Journey tab: chapters and goals beside the casual bot's trip, and a form for the selected row."""

from dataclasses import replace
from functools import partial

from imgui_bundle import imgui

from orbkeeper.content.diagnostics import KeyPath
from orbkeeper_editor.plugins.journey.panels import overview
from orbkeeper_editor.plugins.journey.panels.details import draw_details
from orbkeeper_editor.plugins.journey.panels.tab_model import JourneyTabModel
from orbkeeper_editor.plugins.journey.panels.table import draw_table
from orbkeeper_editor.widgets import controls
from orbkeeper_editor.widgets.commands import Command


class JourneyTab(JourneyTabModel):
    def list_row_commands(self, path: KeyPath) -> list[Command]:
        """Moving a goal past either end of its chapter moves it to the adjacent chapter."""
        commands = super().list_row_commands(path)
        if len(path) == 4 and self.session.can_remove(path):
            for index, chapter in ((1, int(path[1]) - 1), (2, int(path[1]) + 1)):
                if not commands[index].enabled and 0 <= chapter < len(self.session.spec.chapters):
                    move = self.with_reveal(partial(self.session.move_to_chapter, path, chapter))
                    commands[index] = replace(commands[index], run=move, enabled=True)
        return commands

    def list_commands(self) -> list[Command]:
        session = self.session
        create_command = partial(self.create_add_command, "Journey")
        return [
            create_command("New goal", lambda: session.add_goal(self.selected_index, self.snapshot), "N"),
            create_command(
                "New chapter", lambda: session.add_chapter(self.selected_index, self.snapshot), "C"
            ),
            create_command("New opening shot", partial(session.add_shot, "opening"), ""),
            create_command("New ending shot", partial(session.add_shot, "ending"), ""),
            *super().list_commands(),
        ]

    def draw(self, commands: list[Command]) -> None:
        self.update_routes()
        self.begin_frame()
        available_size = imgui.get_content_region_avail().x
        with controls.begin_panel("overview", 0, overview.HEIGHT, imgui.WindowFlags_.no_scrollbar):
            overview.draw_overview(self)
        with controls.begin_panel(
            "table", available_size - min(max(round(available_size * 0.29), 270), 440) - 6
        ):
            draw_table(self, {command.label: command for command in commands})
        imgui.same_line()
        # The table may just have changed the file.
        self.update_routes()
        with controls.begin_panel("form"):
            draw_details(self)
