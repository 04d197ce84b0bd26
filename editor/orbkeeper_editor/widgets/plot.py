"""An ImPlot chart in the editor's colours, with explicit ticks, since amounts are logarithms."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from imgui_bundle import imgui, implot

from orbkeeper.graphics import palette
from orbkeeper.graphics.palette import Color
from orbkeeper_editor.widgets import theme
from orbkeeper_editor.widgets.chart_data import Curve

_FLAGS = implot.Flags_.canvas_only | implot.Flags_.no_inputs | implot.Flags_.no_frame
_AXIS = implot.AxisFlags_.no_tick_marks | implot.AxisFlags_.no_highlight
_COLORS = {
    implot.Col_.plot_bg: (palette.INK, 1.0),
    implot.Col_.plot_border: (palette.DUSK, 1.0),
    implot.Col_.axis_text: (palette.MIST, 1.0),
    implot.Col_.axis_grid: (palette.DUSK, 0.9),
}


class Axis(NamedTuple):
    low: float
    high: float
    ticks: Mapping[float, str]


@contextmanager
def begin_chart(name: str, size: tuple[float, float], x: Axis, y: Axis) -> Iterator[bool]:
    """Yield whether the chart is visible, and so can be drawn in."""
    for part, (color, alpha) in _COLORS.items():
        implot.push_style_color(part, theme.to_rgba(color, alpha))
    implot.push_style_var(implot.StyleVar_.plot_padding, imgui.ImVec2(1, 2))
    implot.push_style_var(implot.StyleVar_.label_padding, imgui.ImVec2(4, 3))
    with theme.use_font(size=12):
        if is_visible := implot.begin_plot(f"##{name}", size, _FLAGS):
            for which, axis in ((implot.ImAxis_.x1, x), (implot.ImAxis_.y1, y)):
                implot.setup_axis(which, None, _AXIS)
                implot.setup_axis_limits(which, axis.low, axis.high, implot.Cond_.always)
                ticks = axis.ticks or {axis.low: " "}
                implot.setup_axis_ticks(which, [*map(float, ticks)], [*ticks.values()])
            implot.setup_finish()
        yield is_visible
        if is_visible:
            implot.end_plot()
    implot.pop_style_var(2)
    implot.pop_style_color(len(_COLORS))


def draw_line(curve: Curve, color: Color, weight: float = 1, alpha: float = 1) -> None:
    if len(curve.xs):
        implot.plot_line("##line", *curve, implot.Spec(theme.to_rgba(color, alpha), weight))


def draw_dots(curve: Curve, color: Color, size: float, alpha: float = 1) -> None:
    if len(curve.xs):
        # Squares cost a fifth of what circles do, and a day has thousands.
        marker = implot.Marker_.circle if size > 2 else implot.Marker_.square
        spec = implot.Spec(marker=marker, marker_size=size, marker_fill_color=theme.to_rgba(color, alpha))
        spec.marker_line_color = theme.to_rgba(color, 0)
        implot.plot_scatter("##dots", *curve, spec)


def draw_stems(curve: Curve, color: Color, weight: float, alpha: float = 1) -> None:
    if len(curve.xs):
        spec = implot.Spec(theme.to_rgba(color, alpha), weight, marker=implot.Marker_.none, marker_size=0)
        implot.plot_stems("##stems", *curve, 0, spec)


def draw_shaded_between(one: Curve, other: Curve, color: Color) -> None:
    """The curves must have equal xs over their common length."""
    if count := min(len(one.xs), len(other.xs)):
        spec = implot.Spec(fill_color=theme.to_rgba(color), fill_alpha=0.3)
        implot.plot_shaded("##between", one.xs[:count], one.ys[:count], other.ys[:count], spec)


def get_plot_area() -> tuple[float, float, float, float]:
    """Left, top, right and bottom, in pixels."""
    origin = implot.get_plot_pos()
    size = implot.get_plot_size()
    return origin.x, origin.y, origin.x + size.x, origin.y + size.y


def draw_band(start: float, end: float, color: Color, alpha: float = 1) -> None:
    """Draw a full-height band, at least one pixel wide.

    `start` and `end` are fractions of the chart's width.
    """
    left, top, right, bottom = get_plot_area()
    start, end = (round(left + (right - left - 1) * min(fraction, 1)) for fraction in (start, end))
    implot.get_plot_draw_list().add_rect_filled(
        (start, top), (end + 1, bottom), theme.to_imgui_color(color, alpha)
    )


def get_pointer_fraction() -> float | None:
    """Return the mouse's x as a fraction of the chart's width, if it hovers over the chart or is dragged from
    it.
    """
    left, top, right, bottom = get_plot_area()
    at = imgui.get_mouse_pos() - imgui.get_mouse_drag_delta(0, 0)
    hovered = imgui.is_window_hovered(imgui.HoveredFlags_.allow_when_blocked_by_active_item)
    if left <= at.x <= right and top <= at.y <= bottom and hovered:
        return min(max((imgui.get_mouse_pos().x - left) / max(right - left, 1), 0), 1)
    return None
