"""A summary of an edit's effect, and the time at which each bot reaches each milestone."""

from functools import partial
from typing import Protocol

from imgui_bundle import imgui

from orbkeeper.graphics import palette
from orbkeeper.modes.mine.simulation.bot import HOUR, PLAYERS
from orbkeeper.modes.mine.simulation.pacing import MAX_WAIT_SECONDS, SIGNIFICANT_GAIN_PERCENT
from orbkeeper.simulation.clock import format_duration
from orbkeeper_editor.plugins.mine.model.effects import Shift, list_milestone_shifts
from orbkeeper_editor.plugins.mine.model.traces import Trace
from orbkeeper_editor.plugins.mine.panels.bots_view import draw_shift, get_shift_color
from orbkeeper_editor.plugins.mine.panels.tab_model import MineTabModel
from orbkeeper_editor.widgets import controls, theme
from orbkeeper_editor.widgets.commands import Command, draw_command_button
from orbkeeper_editor.widgets.table_view import use_compact_style

ROW_HEIGHT = 18


class GoalSeekCallback(Protocol):
    def __call__(self, *, milestone: str, player: str) -> None: ...


def draw_pace(model: MineTabModel, by_key: dict[str, Command], on_goal_seek: GoalSeekCallback) -> None:
    _draw_bar(model, by_key)
    top = imgui.get_cursor_pos_y()
    _draw_headline(model)
    imgui.set_cursor_pos_y(top + 42)
    available_width = imgui.get_content_region_avail().x - imgui.get_style().scrollbar_size - 3
    width = min((available_width - 140) // 3, 136)
    left = available_width - 3 * width
    with use_compact_style(20):
        imgui.align_text_to_frame_padding()
        imgui.text_disabled("Milestone")
        model.draw_bot_headers(left + imgui.get_style().window_padding.x, width)
    with use_compact_style(ROW_HEIGHT):
        _draw_waits(model, left, width)
    imgui.begin_child("milestones", window_flags=imgui.WindowFlags_.always_vertical_scrollbar)
    with use_compact_style(ROW_HEIGHT):
        if trace := model.forecast.traces.get(model.forecast.player):
            _draw_milestones(model, trace, left, width, on_goal_seek)
    imgui.end_child()


def _draw_bar(model: MineTabModel, by_key: dict[str, Command]) -> None:
    imgui.align_text_to_frame_padding()
    with theme.use_font("bold"):
        imgui.text_colored(theme.to_rgba(palette.GOLD), "Pacing (simulated)")
    buttons = [
        (by_key["P"], "Pin ghost" if imgui.get_window_width() > 370 else ""),
        (by_key["G"], "Goal seek"),
    ]
    width = sum(
        imgui.calc_text_size(f"{theme.get_icon(command.icon)} {text}").x + 20 for command, text in buttons
    )
    imgui.same_line(imgui.get_window_width() - width - 2)
    for command, text in buttons:
        if draw_command_button(command, text):
            model.context.run_command(command)
        imgui.same_line()
    imgui.new_line()


def _draw_headline(model: MineTabModel) -> None:
    forecast = model.forecast
    width = imgui.get_content_region_avail().x
    first, color, second = build_headline(model)
    trace = forecast.traces.get(forecast.player)
    second_color = palette.SILVER
    if trace and trace.has_diverged:
        second = f"Income runs away, and the bot stops at {format_duration(trace.seconds)}."
        second_color = theme.ERROR
    elif (casual := forecast.traces.get("casual")) and (
        wait := casual.longest_wait
    ).seconds > MAX_WAIT_SECONDS:
        second = (
            f"Stall: from {format_duration(wait.start)} the casual bot "
            f"waits {format_duration(wait.seconds)} for a real gain."
        )
        second_color = theme.ERROR
    with theme.use_font("bold", 17):
        imgui.text_colored(theme.to_rgba(color), controls.truncate_text(first, width))
    with theme.use_font(size=13.5):
        imgui.set_cursor_pos_y(imgui.get_cursor_pos_y() - 2)
        imgui.text_colored(theme.to_rgba(second_color), controls.truncate_text(second, width))
    controls.set_item_tooltip(second)


def build_headline(model: MineTabModel) -> tuple[str, palette.Color, str]:
    """Return the first line, its colour, and the second line."""
    forecast = model.forecast
    player = model.forecast.player
    current = forecast.traces.get(player)
    baseline = forecast.baseline_traces.get(player)
    if forecast.failure:
        return "The bots could not play", theme.ERROR, forecast.failure
    if current and model.session.data == model.baseline.data:
        return (
            "Drag a number to see what it does",
            theme.MUTED,
            f"Edits are compared with the ghost: the file {model.baseline.origin_label}.",
        )
    if not current or not baseline:
        return "Simulating…", theme.MUTED, ""
    moved = list(list_milestone_shifts(model.session.spec, current, baseline, model.selected_milestone))
    if not moved:
        text = "No milestone moves" if player in forecast.up_to_date_players else "Simulating…"
        return text, palette.SILVER, f"For the {player} bot, against the file {model.baseline.origin_label}."
    (label, shift) = moved[0]
    remainder = moved[1:]
    extra = f", and {len(remainder) - 1} more" if len(remainder) > 1 else ""
    also = f"Also {remainder[0][0]} {remainder[0][1]}{extra}." if remainder else "No other milestone moves."
    return f"{label[0].upper()}{label[1:]} {shift}", get_shift_color(shift), also


def _draw_label(
    id: str, label: str, selected: bool, left: float, available_width: float = 0
) -> tuple[bool, float, float]:
    """Return whether the row was clicked, and the x and y of its text."""
    origin = imgui.get_cursor_screen_pos()
    clicked = imgui.selectable(f"###milestone {id}", selected, size=(available_width, ROW_HEIGHT - 2))[0]
    text = controls.truncate_text(label[0].upper() + label[1:], left - 2)
    imgui.get_window_draw_list().add_text(
        (origin.x + 2, origin.y + 1), theme.to_imgui_color(palette.WHITE), text
    )
    return clicked, origin.x, origin.y + 1


def _get_hovered_player(model: MineTabModel, left: float, width: float) -> str:
    column = int((imgui.get_mouse_pos().x - left) // width)
    return list(PLAYERS)[column] if 0 <= column < len(PLAYERS) else model.forecast.player


def _draw_waits(model: MineTabModel, left: float, width: float) -> None:
    def get_longest_wait_seconds(trace: Trace | None) -> int | None:
        return trace.longest_wait.seconds if trace and trace.covers(HOUR) else None

    forecast = model.forecast
    clicked, x, y = _draw_label("wait", "longest wait", False, left, left + 3 * width)
    controls.set_item_tooltip(
        f"In the first hour, for a purchase that raises income by {SIGNIFICANT_GAIN_PERCENT}%. "
        f"For the casual bot, more than {format_duration(MAX_WAIT_SECONDS)} is a stall. Click to go there."
    )
    if clicked and (trace := forecast.traces.get(player := _get_hovered_player(model, x + left, width))):
        model.select_time(player, trace.longest_wait.start)
    for column, player in enumerate(PLAYERS, 1):
        shift = Shift(
            get_longest_wait_seconds(forecast.traces.get(player)),
            get_longest_wait_seconds(forecast.baseline_traces.get(player)),
        )
        draw_shift(shift, x + left + column * width - 3, y, width - 6, player in forecast.up_to_date_players)


def _draw_milestones(
    model: MineTabModel, trace: Trace, left: float, width: float, on_goal_seek: GoalSeekCallback
) -> None:
    selected_milestone = model.selected_milestone
    for row, (id, milestone) in enumerate(trace.milestones.items()):
        clicked, x, y = _draw_label(id, milestone.label, id == selected_milestone, left)
        if id == selected_milestone and model.scrolled_to != selected_milestone:
            model.scrolled_to = selected_milestone
            visible_count = imgui.get_window_height() // ROW_HEIGHT
            # Scroll by the minimum number of whole rows.
            first = min(max(imgui.get_scroll_y() // ROW_HEIGHT, row + 1 - visible_count), row)
            imgui.set_scroll_y(first * ROW_HEIGHT)
        if not imgui.is_item_visible():
            continue
        if imgui.is_item_hovered():
            player = _get_hovered_player(model, x + left, width)
            shift = model.get_shift(id, player)
            controls.set_item_tooltip(
                f"{player.title()}: {shift}\nClick to go there. Right-click to seek another time."
            )
            if clicked and (known := model.forecast.traces.get(player)) and id in known.milestones:
                second = known.milestones[id].second
                if second is None:
                    model.forecast.player = player
                else:
                    model.select_time(player, second)
            if imgui.is_mouse_released(1):
                model.context.defer(partial(on_goal_seek, milestone=id, player=player))
        for column, player in enumerate(PLAYERS, 1):
            right = x + left + column * width - 3
            draw_shift(
                model.get_shift(id, player), right, y, width - 6, player in model.forecast.up_to_date_players
            )
