"""Shared parts of the Mine's time charts: the time axis, one line per bot, and the selected time."""

from collections.abc import Mapping
from typing import Any

from imgui_bundle import imgui

from orbkeeper.graphics import palette
from orbkeeper_editor.plugins.mine.model import curves
from orbkeeper_editor.plugins.mine.panels.bots_view import BotsView
from orbkeeper_editor.widgets import plot, theme
from orbkeeper_editor.widgets.chart_data import Curve


def build_time_axis(horizon: int, width: float) -> plot.Axis:
    ticks = [
        (curves.seconds_to_x(second, horizon), text) for second, text in curves.TIME_TICKS[horizon].items()
    ]
    return plot.Axis(
        0, 1, dict(ticks[:5] if width > 250 else ticks[1:5:2] if horizon == 300 else ticks[:5:2])
    )


def draw_bots(selected: str, current: Mapping[str, Curve], baseline: Curve | None, shade: bool) -> None:
    """Draw the selected bot last and thickest, over its baseline."""
    for player, curve in current.items():
        if player != selected:
            plot.draw_line(curve, theme.BOT_COLORS[player], 1, 0.6)
    if baseline:
        if shade and selected in current:
            plot.draw_shaded_between(current[selected], baseline, theme.BOT_COLORS[selected])
        plot.draw_line(baseline, theme.BASELINE, 1.5, 0.85)
    if selected in current:
        plot.draw_line(current[selected], theme.BOT_COLORS[selected], 2)


def handle_time_selection(view: BotsView[Any]) -> int | None:
    """Draw the selected time and let the mouse move it. Return the second under the mouse."""
    horizon = view.forecast.horizon
    fraction = plot.get_pointer_fraction()
    second = None if fraction is None else round(curves.x_to_seconds(fraction, horizon))
    if fraction is not None:
        plot.draw_band(fraction, fraction, palette.MIST, 0.6)
        if imgui.is_mouse_down(0):
            view.selected_second = second
        if imgui.is_mouse_double_clicked(0):
            view.context.defer(view.context.play_in_game)
    if view.selected_second is not None and view.selected_second <= horizon:
        at = curves.seconds_to_x(view.selected_second, horizon)
        plot.draw_band(at, at, palette.WHITE)
    return second
