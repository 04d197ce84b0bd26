"""The Trials tab: a list of stages and games, a form for the selected one, and bot results."""

from imgui_bundle import imgui

from orbkeeper_editor.plugins.trials.panels import charts
from orbkeeper_editor.plugins.trials.panels.details import draw_details
from orbkeeper_editor.plugins.trials.panels.tab_model import TrialsTabModel
from orbkeeper_editor.plugins.trials.panels.table import draw_table
from orbkeeper_editor.widgets import controls
from orbkeeper_editor.widgets.commands import Command

# A tab this wide has a wider list.
WIDE_LAYOUT_WIDTH = 1000

# The form's preferred height, and the height limits of the chart panels below it.
FORM_HEIGHT = 310
MIN_CHARTS_HEIGHT = 272
MAX_CHARTS_HEIGHT = 460


class TrialsTab(TrialsTabModel):
    def list_commands(self) -> list[Command]:
        return [
            self.create_add_command("Trials", "New stage", self.session.add_stage, "N"),
            Command(
                "Trials", "Play or stop the preview", self.preview.toggle, "Space", bool(self.game), "film"
            ),
            *super().list_commands(),
        ]

    def draw(self, commands: list[Command]) -> None:
        self.begin_frame()
        available_size = imgui.get_content_region_avail()
        with controls.begin_panel("table", 236 if available_size.x >= WIDE_LAYOUT_WIDTH else 204):
            draw_table(self, {command.label: command for command in commands})
        imgui.same_line()
        imgui.begin_group()
        with controls.begin_panel(
            "form",
            0,
            available_size.y - min(max(available_size.y - FORM_HEIGHT, MIN_CHARTS_HEIGHT), MAX_CHARTS_HEIGHT),
        ):
            draw_details(self)
        # The list or the form may just have changed the file.
        self.plan_runs()
        if game := self.game:
            charts.draw_game_charts(self, game)
        else:
            charts.draw_stage_charts(self)
        imgui.end_group()
