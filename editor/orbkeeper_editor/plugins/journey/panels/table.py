"""The journey's rows: the opening's shots, each chapter's goals with their bars, and the ending's shots."""

from imgui_bundle import imgui

from orbkeeper.content.diagnostics import KeyPath
from orbkeeper.graphics import palette
from orbkeeper.graphics.palette import Color
from orbkeeper.journey.bot import ALL_MODES_TARGET_SECONDS
from orbkeeper.journey.schema import Chapter, Goal
from orbkeeper.simulation.clock import format_duration
from orbkeeper_editor.plugins.journey.model.session import CHAPTERS
from orbkeeper_editor.plugins.journey.model.trips import MODE_NAMES
from orbkeeper_editor.plugins.journey.panels.scale import COLORS, ICONS, Scale, compute_horizon, describe_span
from orbkeeper_editor.plugins.journey.panels.tab_model import JourneyTabModel
from orbkeeper_editor.widgets import controls, theme
from orbkeeper_editor.widgets.commands import Command, draw_command_button
from orbkeeper_editor.widgets.lists import draw_heading
from orbkeeper_editor.widgets.table_view import use_compact_style

ROW_HEIGHT = 22
INDENT = 26
# An edit shifts every later goal slightly, and smaller changes are not highlighted.
MIN_NOTABLE_CHANGE_SECONDS = 10


def draw_table(model: JourneyTabModel, commands: dict[str, Command]) -> None:
    top = imgui.get_cursor_screen_pos().y
    with use_compact_style(ROW_HEIGHT + 2):
        for label in ("New goal", "New chapter"):
            if draw_command_button(commands[label], label.removeprefix("New ").capitalize()):
                model.context.run_command(commands[label])
            imgui.same_line()
    imgui.new_line()
    imgui.begin_child("rows", window_flags=imgui.WindowFlags_.always_vertical_scrollbar)
    with use_compact_style(ROW_HEIGHT):
        table = _Table(model)
        table.draw_scene("opening", commands["New opening shot"])
        for index, chapter in enumerate(model.session.spec.chapters):
            table.draw_chapter(index, chapter)
        table.draw_scene("ending", commands["New ending shot"])
    imgui.end_child()
    table.scale.draw_ticks(top + 7)


class _Table:
    def __init__(self, model: JourneyTabModel) -> None:
        self._model = model
        available_width = imgui.get_content_region_avail().x
        self._name_width = min(round(available_width * 0.36), 320)
        self._requirement_width = min(round(available_width * 0.15), 150)
        self._left = imgui.get_cursor_pos_x()
        self._origin = imgui.get_cursor_screen_pos().x
        self._summary = model.report.summary
        self._baseline_summary = model.baseline_report and model.baseline_report.summary
        self._chapters = {id: (start, end) for id, start, end in self._summary.list_chapter_times()}
        start = self._origin + self._name_width + self._requirement_width + 8
        self.scale = Scale(
            start, self._origin + available_width - 2, compute_horizon(model.report, model.baseline_report)
        )

    def _draw_text(self, x: float, top: float, text: str, color: Color, right: float) -> None:
        display_text = controls.truncate_text(text, right - x)
        imgui.get_window_draw_list().add_text((x, top + 3), theme.to_imgui_color(color), display_text)

    def _begin_lane(self) -> float:
        top = imgui.get_cursor_screen_pos().y
        if imgui.is_rect_visible((1, ROW_HEIGHT)):
            self.scale.draw_background(top - 1, top + ROW_HEIGHT - 1)
        return top

    def _draw_caption(self, left: float, right: float, top: float, text: str, color: Color) -> None:
        """Draw `text` after a bar, or before it if that side has more space."""
        # Clear of the line that marks the first target.
        right = max(right, self.scale.get_x(ALL_MODES_TARGET_SECONDS))
        width = imgui.calc_text_size(text).x
        after = self.scale.right - right
        before = left - self.scale.left
        if width + 8 < after or after > before:
            self._draw_text(right + 5, top, text, color, self.scale.right)
        else:
            self._draw_text(max(left - width - 5, self.scale.left), top, text, color, left - 4)

    def draw_scene(self, scene: str, add: Command) -> None:
        draw_heading(self._model, scene.capitalize(), add)
        for index, shot in enumerate(self._model.session.get_value((scene,))):
            top = imgui.get_cursor_screen_pos().y
            self._model.draw_name((scene, index), shot.shot.capitalize(), 110, INDENT)
            self._draw_text(self._origin + 6, top, theme.get_icon("film"), theme.MUTED, self.scale.left)
            self._draw_text(self._origin + 110, top, shot.says, theme.MUTED, self.scale.right)

    def draw_chapter(self, index: int, chapter: Chapter) -> None:
        path = (*CHAPTERS, index)
        draw_list = imgui.get_window_draw_list()
        top = self._begin_lane()
        draw_list.add_rect_filled(
            (self._origin, top - 1),
            (self.scale.right, top + ROW_HEIGHT - 1),
            theme.to_imgui_color(palette.SLATE, 0.35),
        )
        with theme.use_font("bold", 13.5):
            self._model.draw_name(
                path, f"{index + 1}  {chapter.name}", self._name_width + self._requirement_width, 2
            )
        if times := self._chapters.get(chapter.id):
            left, right = map(self.scale.get_x, times)
            for low, high in (
                ((left, 10), (right, 11)),
                ((left, 5), (left + 1, 16)),
                ((right, 5), (right + 1, 16)),
            ):
                draw_list.add_rect_filled(
                    (low[0], top + low[1]), (high[0], top + high[1]), theme.to_imgui_color(palette.WHITE)
                )
            self._draw_caption(
                left, right, top, f"{format_duration(times[0])} to {format_duration(times[1])}", palette.WHITE
            )
        for number, goal in enumerate(chapter.goals):
            self._draw_goal((*path, "goals", number), goal)

    def _draw_goal(self, path: KeyPath, goal: Goal) -> None:
        model = self._model
        top = self._begin_lane()
        model.draw_name(path, goal.name, self._name_width, INDENT)
        is_visible = imgui.is_item_visible()
        if not goal.level:
            imgui.same_line(self._left + self._name_width + 3)
            model.cells.draw((*path, "goal"), self._requirement_width - 3)
        if not is_visible:
            return
        self._draw_text(
            self._origin + 6, top, theme.get_icon(ICONS[goal.mode_id]), COLORS[goal.mode_id], self.scale.left
        )
        if goal.level:
            level = model.snapshot.find_level(*goal.level)
            display_text = controls.truncate_text(
                level.name if level else goal.level[1], self._requirement_width - 6
            )
            controls.draw_right_aligned(
                self.scale.left - 11, top + 3, display_text, theme.to_imgui_color(palette.SILVER)
            )
        if error := model.unreachable_reasons.get(goal.id):
            lane = (self.scale.left, top), (self.scale.right, top + ROW_HEIGHT - 2)
            imgui.get_window_draw_list().add_rect_filled(*lane, theme.to_imgui_color(palette.BARK))
            self._draw_text(
                self.scale.left + 5, top, error[0].upper() + error[1:], theme.WARNING, self.scale.right
            )
        else:
            self._draw_bar(goal, top)

    def _draw_bar(self, goal: Goal, top: float) -> None:
        draw_list = imgui.get_window_draw_list()
        old = self._baseline_summary and self._baseline_summary.find_span(goal.ids)
        if old:
            left, right = self.scale.get_bar_edges(old)
            draw_list.add_rect_filled((left, top + 17), (right, top + 20), theme.to_imgui_color(palette.MIST))
        if not (span := self._summary.find_span(goal.ids)):
            return
        left, right = self.scale.get_bar_edges(span)
        draw_list.add_rect_filled(
            (left, top + 4), (right, top + 16), theme.to_imgui_color(COLORS[span.mode_id]), 2
        )
        duration_text = format_duration(span.seconds) if span.seconds else "on the way"
        moved = old and abs(old.seconds - span.seconds) >= MIN_NOTABLE_CHANGE_SECONDS
        text = f"{MODE_NAMES[span.mode_id]} {duration_text}" + (
            f" (was {format_duration(old.seconds)})" if old and moved else ""
        )
        if span.is_met:
            self._draw_caption(left, right, top, text, palette.GOLD if moved else palette.SILVER)
        else:
            self._draw_caption(left, right, top, f"Gave up after {duration_text}", theme.ERROR)
        lane = (self.scale.left, top), (self.scale.right, top + ROW_HEIGHT)
        if imgui.is_window_hovered() and imgui.is_mouse_hovering_rect(*lane):
            controls.draw_tooltip(describe_span(goal.name, span))
