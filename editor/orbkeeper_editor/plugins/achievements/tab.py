"""The achievements' tab: their list with the second at which each bot earns each, a form and a chart."""

from collections.abc import Sequence
from functools import partial

from imgui_bundle import imgui

from orbkeeper.content.diagnostics import KeyPath
from orbkeeper.graphics import palette
from orbkeeper.modes.mine.schema import MineFile
from orbkeeper.modes.mine.simulation.bot import PLAYERS
from orbkeeper.persistence.achievements import COUNTERS, Achievement
from orbkeeper.simulation.clock import format_duration
from orbkeeper_editor.documents.document import Document
from orbkeeper_editor.documents.edits import Set
from orbkeeper_editor.plugins.achievements.model import (
    ACHIEVEMENTS,
    AchievementsSession,
)
from orbkeeper_editor.plugins.mine.model import curves
from orbkeeper_editor.plugins.mine.model.effects import Shift, compute_achievement_shift
from orbkeeper_editor.plugins.mine.model.pacing_check import get_mine_version
from orbkeeper_editor.plugins.mine.model.traces import Version
from orbkeeper_editor.plugins.mine.panels import over_time
from orbkeeper_editor.plugins.mine.panels.bots_view import BotsView, draw_shift
from orbkeeper_editor.widgets import chart_data, controls, plot, theme
from orbkeeper_editor.widgets.commands import Command, draw_command_button
from orbkeeper_editor.widgets.context import EditorContext
from orbkeeper_editor.widgets.table_view import use_compact_style

ICON_SIZE = 24
ROW_HEIGHT = 26
GOAL_WIDTH = 62
FORM_WIDTH, FORM_HEIGHT = 336, 316


def _bots_can_earn(achievement: Achievement) -> bool:
    """The bots play only the Mine, and are never offline."""
    return achievement.counter.startswith("mine.") and achievement.counter != "mine.away"


class AchievementsTab(BotsView[AchievementsSession]):
    def __init__(self, context: EditorContext, document: Document) -> None:
        super().__init__(context, AchievementsSession(document))
        self.session.select((*ACHIEVEMENTS, 0))
        self.form.label_width = 62

    @property
    def mine(self) -> MineFile | None:
        file_path = self.context.workspace.root_files.get("mine")
        spec = self.context.workspace.overview.get_validation(file_path).spec if file_path else None
        return spec if isinstance(spec, MineFile) else None

    def get_versions(self) -> tuple[Version, Version]:
        mine = get_mine_version(self.context.workspace).mine
        return Version(mine, self.session.data), Version(mine, self.baseline.data)

    def list_rows(self) -> Sequence[KeyPath]:
        return [(*ACHIEVEMENTS, index) for index in range(len(self.session.spec.achievements))]

    def list_commands(self) -> list[Command]:
        ask = partial(self.ask_for_name, "New achievement", self.session.add)
        return [
            Command("Edit", "New achievement…", ask, "N", icon="plus", apart=True),
            *super().list_commands(),
        ]

    def draw(self, commands: list[Command]) -> None:
        self.begin_frame()
        available_size = imgui.get_content_region_avail()
        with controls.begin_panel(
            "list", available_size.x - max(FORM_WIDTH, round(available_size.x * 0.34)) - 6
        ):
            self._draw_list(next(command for command in commands if command.keys == "N"))
        imgui.same_line()
        imgui.begin_group()
        with controls.begin_panel("form", 0, min(FORM_HEIGHT, available_size.y - 200)):
            self._draw_form()
        with controls.begin_panel("chart", flags=imgui.WindowFlags_.no_scrollbar):
            self._draw_chart()
        imgui.end_group()

    def _draw_list(self, add: Command) -> None:
        achievements = self.session.spec.achievements
        available_size = imgui.get_content_region_avail().x - 14
        padding = imgui.get_style().window_padding.x
        width = 96 if available_size > 620 else 62
        times = available_size - 3 * width
        counter = min(times - GOAL_WIDTH - 190, 190)
        counter = counter if counter > 90 else 0
        imgui.align_text_to_frame_padding()
        with theme.use_font("bold"):
            imgui.text_colored(
                theme.to_rgba(palette.GOLD), controls.format_count(len(achievements), "achievement")
            )
        imgui.same_line()
        if draw_command_button(add, "New"):
            self.context.run_command(add)
        origin = imgui.get_window_pos().x + padding
        y = imgui.get_item_rect_min().y + 4
        with use_compact_style(25):
            controls.draw_right_aligned(origin + times - 3, y, "Goal", theme.to_imgui_color(theme.MUTED))
            self.draw_bot_headers(padding + times, width)
        imgui.begin_child("rows", window_flags=imgui.WindowFlags_.always_vertical_scrollbar)
        has_mine = self.mine is not None
        with use_compact_style(ROW_HEIGHT):
            for index, achievement in enumerate(achievements):
                path = (*ACHIEVEMENTS, index)
                top_left = imgui.get_cursor_screen_pos()
                self.draw_name(path, achievement.name, times - GOAL_WIDTH - counter - 4, ICON_SIZE + 7)
                if not imgui.is_item_visible() and path != self.session.selection:
                    continue
                self.context.icons.draw(achievement.icon, top_left.x + 1, top_left.y, ICON_SIZE)
                imgui.same_line(times - GOAL_WIDTH)
                self.cells.draw((*path, "goal"), GOAL_WIDTH)
                if counter:
                    filter_text = f": {achievement.of}" if achievement.of else ""
                    text = controls.truncate_text(achievement.counter + filter_text, counter - 6)
                    position = (top_left.x + times - GOAL_WIDTH - counter, top_left.y + 5)
                    imgui.get_window_draw_list().add_text(position, theme.to_imgui_color(theme.MUTED), text)
                self._draw_times(achievement, top_left.x + times, top_left.y + 5, width, has_mine)
        imgui.end_child()

    def _draw_times(
        self, achievement: Achievement, left: float, y: float, width: float, has_mine: bool
    ) -> None:
        outlook = self.forecast
        for column, player in enumerate(PLAYERS, 1):
            right = left + column * width - 3
            if has_mine and _bots_can_earn(achievement):
                draw_shift(
                    self._get_shift(achievement, player),
                    right,
                    y,
                    width - 6,
                    player in outlook.up_to_date_players,
                )
            else:
                controls.draw_right_aligned(right, y, "–", theme.to_imgui_color(palette.STONE))

    def _get_shift(self, achievement: Achievement, player: str) -> Shift:
        is_old = any(
            old_achievement.id in achievement.ids for old_achievement in self.baseline.spec.achievements
        )
        baseline = self.forecast.baseline_traces.get(player) if is_old else None
        return compute_achievement_shift(achievement.ids, self.forecast.traces.get(player), baseline)

    def _draw_form(self) -> None:
        if not (path := self.session.selection):
            controls.draw_wrapped_text("Choose an achievement, or make one with N.", theme.MUTED)
            return
        achievement = self.session.get_value(path)
        snapshot = self.context.workspace.overview.get_contents().snapshot
        counter = COUNTERS[achievement.counter]
        self.draw_row_buttons(path, achievement.name)
        self.form.options = {"of": [item.id for item in snapshot.list_countable_items(counter.filter_kind)]}
        subject = self.create_form_subject(path)
        field_names = ["name", "about", "icon", "counter"]
        if counter.filter_kind:
            field_names.append("of")
        self.form.draw(Achievement, subject, field_names)
        controls.draw_field_label("Goal")
        imgui.same_line(imgui.get_style().window_padding.x + self.form.label_width)
        with use_compact_style(25):
            self.cells.draw((*path, "goal"), 80, "form ")
        if description := self.session.suggest_description(path, self.baseline.spec):
            imgui.same_line()
            if controls.draw_button(
                "Put it in About",
                f"About still has the old goal. This makes it: {description}",
                highlighted=True,
            ):
                self.context.defer(
                    partial(self.session.apply, "Change about", [Set((*path, "about"), description)])
                )
        imgui.spacing()
        self.form.draw(Achievement, subject, ["id", "was"])
        imgui.separator()
        with theme.use_font(size=13.5):
            controls.draw_wrapped_text(
                f"Counts: {counter.description[0].lower()}{counter.description[1:]}.", theme.MUTED
            )
            if not _bots_can_earn(achievement):
                controls.draw_wrapped_text("The bots only play the Mine, and are never away.", theme.MUTED)
            elif self.mine:
                shifts = (f"{player} {self._get_shift(achievement, player)}" for player in PLAYERS)
                controls.draw_wrapped_text(f"Simulated: {', '.join(shifts)}.", palette.SILVER)

    def _draw_chart(self) -> None:
        outlook = self.forecast
        controls.draw_section_title("Earned so far (simulated)", palette.SAND)
        if not self.mine:
            controls.draw_wrapped_text("The bots need a mine.yaml that has no errors.", theme.MUTED)
            return
        self.draw_chart_bar()
        current, baseline = (
            {
                player: curves.build_achievement_curve(trace, outlook.horizon)
                for player, trace in traces.items()
            }
            for traces in (outlook.traces, outlook.baseline_traces)
        )
        high = chart_data.compute_extent([*current.values(), *baseline.values()], 0, 5)[1]
        available_size = imgui.get_content_region_avail()
        y = plot.Axis(0, high * 1.05, chart_data.build_count_ticks(high, max(int(available_size.y // 30), 2)))
        with plot.begin_chart(
            "earned",
            (available_size.x, max(available_size.y, 40)),
            over_time.build_time_axis(outlook.horizon, available_size.x),
            y,
        ) as is_visible:
            if not is_visible:
                return
            over_time.draw_bots(outlook.player, current, baseline.get(outlook.player), shade=True)
            second = over_time.handle_time_selection(self)
        if second is not None and (trace := outlook.traces.get(outlook.player)):
            count = sum(earned_second <= second for earned_second in trace.achievements.values())
            controls.draw_tooltip(f"By {format_duration(second)} the {outlook.player} bot has {count}.")
