"""The Mine tab: the table and form on the left, and simulation results on the right."""

from functools import partial

from imgui_bundle import imgui

from orbkeeper.content.diagnostics import KeyPath
from orbkeeper.modes.mine.schema import Item
from orbkeeper_editor.documents.document import Document
from orbkeeper_editor.plugins.mine.model.lines import Row, list_lines
from orbkeeper_editor.plugins.mine.panels.charts import Charts
from orbkeeper_editor.plugins.mine.panels.details import draw_details
from orbkeeper_editor.plugins.mine.panels.goal_dialog import GoalDialog
from orbkeeper_editor.plugins.mine.panels.pace import ROW_HEIGHT, draw_pace
from orbkeeper_editor.plugins.mine.panels.tab_model import ITEM_NOUNS, MineTabModel
from orbkeeper_editor.plugins.mine.panels.table import draw_table
from orbkeeper_editor.widgets import controls
from orbkeeper_editor.widgets.commands import Command
from orbkeeper_editor.widgets.context import EditorContext

FORM_HEIGHT = 132
ABOVE_MILESTONES = 121

_NO_SCROLL_FLAGS = imgui.WindowFlags_.no_scrollbar | imgui.WindowFlags_.no_scroll_with_mouse


class MineTab(MineTabModel):
    def __init__(self, context: EditorContext, document: Document) -> None:
        super().__init__(context, document)
        self.charts = Charts(self)
        self.cells.get_extra_commands = lambda path: [
            Command("", "Goal seek with this…", partial(self.show_goal_seek, path))
        ]

    def show_goal_seek(self, number: KeyPath | None = None, milestone: str = "", player: str = "") -> None:
        """Omitted arguments are inferred from the given ones, or else from the selected row."""
        rows = {line.milestone: line.path for line in list_lines(self.mine) if isinstance(line, Row)}
        row = number[:-1] if number else self.session.selection
        row = rows.get(milestone.replace("all:", "first:"), row) if milestone else row
        touched = self.cells.last_touched
        default_path = (
            touched if touched and touched[:-1] == row else next(self.session.list_number_paths(row), ())
        )
        milestone = milestone or self._get_row_milestone(row)
        self.context.show_dialog(
            GoalDialog(self, player or self.forecast.player, milestone, number or default_path)
        )

    def list_row_commands(self, path: KeyPath) -> list[Command]:
        item = self.session.get_value(path)
        commands = super().list_row_commands(path)
        if isinstance(item, Item) and not self.session.get_value((*path, "boost")):
            add = partial(self.session.enable_feature, (*path, "boost"))
            commands.insert(0, Command("Mine", "Give it a boost", add, "B", icon="bolt"))
        return commands

    def list_commands(self) -> list[Command]:
        add_commands = [
            Command(
                "Mine",
                f"New {noun}…",
                partial(self.ask_to_add, list_path),
                keys,
                self.session.get_value(list_path) is not None,
            )
            for (list_path, noun), keys in zip(ITEM_NOUNS.items(), ("N", "Shift+N", ""), strict=True)
        ]
        seek = Command("Mine", "Goal seek…", self.show_goal_seek, "G", icon="bullseye", apart=True)
        return [*add_commands, *super().list_commands(), seek]

    def draw(self, commands: list[Command]) -> None:
        self.begin_frame()
        available_size = imgui.get_content_region_avail()
        width = min(max(round(available_size.x * 0.43), 432), 620)
        imgui.begin_group()
        with controls.begin_panel("table", width, -FORM_HEIGHT - 5):
            draw_table(self)
        with controls.begin_panel("details", width):
            draw_details(self)
        imgui.end_group()
        imgui.same_line()
        imgui.begin_group()
        with controls.begin_panel(
            "pace",
            0,
            ABOVE_MILESTONES
            + max(round((available_size.y * 0.38 - ABOVE_MILESTONES) / ROW_HEIGHT), 3) * ROW_HEIGHT,
            _NO_SCROLL_FLAGS,
        ):
            draw_pace(self, {command.keys: command for command in commands}, self.show_goal_seek)
        with controls.begin_panel("charts", flags=_NO_SCROLL_FLAGS):
            self.draw_chart_bar()
            self.charts.draw()
        imgui.end_group()
