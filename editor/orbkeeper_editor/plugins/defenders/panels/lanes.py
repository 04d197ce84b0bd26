"""Draws the timeline's lanes and the attacks on them."""

import math
from collections.abc import Iterator

import numpy as np
from imgui_bundle import imgui

from orbkeeper.graphics import palette
from orbkeeper.graphics.palette import Color
from orbkeeper.modes.defenders.simulation.schedule import LOOKS
from orbkeeper.modes.defenders.view.art import COLOR_RAMPS
from orbkeeper_editor.plugins.defenders.model.grid import Grid
from orbkeeper_editor.plugins.defenders.model.marks import BEAM, Marks
from orbkeeper_editor.plugins.defenders.panels.axes import TOP_BEARING, Axes
from orbkeeper_editor.plugins.defenders.panels.gestures import Handle
from orbkeeper_editor.widgets import theme
from orbkeeper_editor.widgets.theme import to_imgui_color

COLORS = [COLOR_RAMPS[name][0] for name in (*LOOKS, "beam")]
# As in the game, a look has a shape as well as a colour.
_CORNERS = (12, 4, 3)
# With more visible attacks than this, only their density is drawn.
MAX_DRAWN_MARKS = 260
MAX_TAILS = 40
# Seconds on screen.
SLOW_ATTACK_SECONDS = 2.0
_HANDLE_ICONS = {"count": "plus", "every": "left_right", "turn": "up_down", "stretch": "left_right"}


def list_beat_lines(axes: Axes, grid: Grid, min_spacing: float) -> Iterator[tuple[float, float]]:
    """Yield the x and beat of each line of the finest grid whose lines are at least `min_spacing` pixels
    apart.
    """
    steps = [1 / (grid.division or 1), 1, *(4 * 2**n for n in range(14))]
    step = next(
        candidate for candidate in steps if candidate * grid.beat * axes.pixels_per_second >= min_spacing
    )
    for index in range(
        max(math.ceil(axes.start_seconds / grid.beat / step), 0),
        math.floor(axes.end_seconds / grid.beat / step) + 1,
    ):
        yield axes.time_to_x(index * step * grid.beat), round(index * step, 6)


def draw_lanes(axes: Axes, grid: Grid, length: float) -> None:
    draw_list = imgui.get_window_draw_list()
    draw_list.add_rect_filled((axes.left, axes.top), (axes.right, axes.bottom), to_imgui_color(palette.INK))
    for lane in range(8):
        y = round(axes.bearing_to_y(lane * 45.0))
        draw_list.add_rect_filled(
            (axes.left, y), (axes.right, y + 1), to_imgui_color(palette.NIGHT if lane % 2 else palette.DUSK)
        )
    for x, beat in list_beat_lines(axes, grid, 9):
        color = palette.SLATE if beat % 4 == 0 else palette.DUSK if beat % 1 == 0 else palette.NIGHT
        draw_list.add_rect_filled((round(x), axes.top), (round(x) + 1, axes.bottom), to_imgui_color(color))
    for start, end in ((axes.left, axes.time_to_x(0.0)), (axes.time_to_x(length), axes.right)):
        if start < end:
            draw_list.add_rect_filled(
                (max(start, axes.left), axes.top),
                (min(end, axes.right), axes.bottom),
                to_imgui_color(palette.DUSK, 0.45),
            )


def filter_visible(marks: Marks, axes: Axes) -> Marks:
    margin = 12 / axes.pixels_per_second
    return marks.select(
        (marks.end >= axes.start_seconds - margin) & (marks.start <= axes.end_seconds + margin)
    )


def draw_marks(axes: Axes, marks: Marks, outline: Color | None = None, alpha: float = 1.0) -> None:
    marks = filter_visible(marks, axes)
    if len(marks) > MAX_DRAWN_MARKS:
        _draw_density(axes, marks, outline or palette.STONE)
        return
    draw_list = imgui.get_window_draw_list()
    radius = min(max(axes.pixels_per_second / 9, 4.0), 7.0)
    starts = axes.time_to_x(marks.start).tolist()
    ends = axes.time_to_x(marks.end).tolist()
    ys = axes.bearing_to_y(marks.bearing).tolist()
    # A tail shows how long an attack is on screen before it lands: for what is selected, and what is slow.
    for index in np.flatnonzero(
        marks.lead > (0 if outline and len(marks) <= MAX_TAILS else SLOW_ATTACK_SECONDS)
    ).tolist():
        tail = (starts[index] - marks.lead[index] * axes.pixels_per_second, ys[index] - 1.5)
        color = COLORS[int(marks.look[index])]
        faint = to_imgui_color(color, 0.06 * alpha)
        strong = to_imgui_color(color, 0.45 * alpha)
        draw_list.add_rect_filled_multi_color(
            tail, (starts[index], ys[index] + 1.5), faint, strong, strong, faint
        )
    last: dict[float, tuple[float, float]] = {}
    for row, x, y in zip(marks.row.tolist(), starts, ys, strict=True):
        # A line connects the attacks of one repeat.
        if row in last and row >= 0 and abs(last[row][1] - y) <= axes.height / 2 + 1:
            draw_list.add_line(last[row], (x, y), to_imgui_color(outline or palette.STONE, 0.55 * alpha))
        last[row] = (x, y)
    for index in np.argsort(-marks.look, kind="stable").tolist():
        kind = int(marks.look[index])
        at = (starts[index], ys[index])
        if kind == BEAM:
            for start, end in _list_beam_segments(
                axes, at[0], ends[index], marks.bearing[index], marks.sweep[index]
            ):
                if outline:
                    draw_list.add_line(start, end, to_imgui_color(outline, alpha), radius + 5)
                draw_list.add_line(start, end, to_imgui_color(palette.LEAF, alpha), radius + 1)
                draw_list.add_line(start, end, to_imgui_color(palette.LIME, alpha), radius - 3)
            corners = 6
            size = radius
        else:
            corners = _CORNERS[kind]
            size = radius * (1, 1.2, 1.3)[kind]
        if outline:
            draw_list.add_ngon_filled(
                at, size + (6 if corners == 3 else 4), to_imgui_color(outline, alpha), corners
            )
        draw_list.add_ngon_filled(
            at, size + (2.5 if corners == 3 else 1.7), to_imgui_color(palette.INK, alpha), corners
        )
        draw_list.add_ngon_filled(at, size, to_imgui_color(COLORS[kind], alpha), corners)


def _list_beam_segments(
    axes: Axes, left: float, right: float, bearing: float, sweep: float
) -> Iterator[tuple[tuple[float, float], tuple[float, float]]]:
    """A beam that sweeps past one edge wraps to the other. The clip rectangle trims each segment."""
    y = axes.bearing_to_y(bearing)
    drop = sweep * axes.pixels_per_degree
    laps = math.floor(((bearing - TOP_BEARING) % 360 + sweep) / 360)
    for lap in range(min(laps, 0), max(laps, 0) + 1):
        yield (left, y - lap * axes.height), (right, y + drop - lap * axes.height)


def _draw_density(axes: Axes, marks: Marks, color: Color) -> None:
    lanes = 16
    cell = 3
    lane = ((marks.bearing - TOP_BEARING + 180 / lanes) % 360 * lanes / 360).astype(int) % lanes
    while True:
        columns = int(axes.width / cell) + 2
        first, last = (
            np.clip((axes.time_to_x(times) - axes.left) / cell, 0, columns - 2).astype(int)
            for times in (marks.start, marks.end)
        )
        size = lanes * columns
        edges = np.bincount(lane * columns + first, minlength=size) - np.bincount(
            lane * columns + last + 1, minlength=size
        )
        runs = np.flatnonzero(np.diff(np.cumsum(edges) > 0, prepend=False)).reshape(-1, 2)
        if len(runs) <= MAX_DRAWN_MARKS:
            break
        cell *= 2
    draw_list = imgui.get_window_draw_list()
    shade = to_imgui_color(color, 0.8)
    for start, end in runs.tolist():
        y = axes.top + start // columns * axes.height / lanes
        left = axes.left + start % columns * cell
        draw_list.add_rect_filled((left, y - 3), (left + (end - start) * cell - 1, y + 3), shade)


def draw_rings(axes: Axes, marks: Marks, time: float) -> None:
    """Circle the attacks of a conflict, each at its point nearest to the hit's `time`."""
    draw_list = imgui.get_window_draw_list()
    xs, ys = (
        axes.time_to_x(np.clip(time, marks.start, marks.end)),
        axes.bearing_to_y(marks.get_bearing_at(time)),
    )
    for at in list(zip(xs.tolist(), ys.tolist(), strict=True))[:MAX_DRAWN_MARKS]:
        draw_list.add_circle(at, 14, to_imgui_color(palette.RED), thickness=3)


def draw_handle(handle: Handle) -> None:
    draw_list = imgui.get_window_draw_list()
    x = handle.x
    y = handle.y
    half = 6 if handle.kind == "end" else 9
    draw_list.add_rect_filled((x - half, y - half), (x + half, y + half), to_imgui_color(palette.SAND), 3)
    draw_list.add_rect((x - half, y - half), (x + half, y + half), to_imgui_color(palette.INK), 3)
    if handle.kind in _HANDLE_ICONS:
        with theme.use_font(size=13):
            glyph = theme.get_icon(_HANDLE_ICONS[handle.kind])
            size = imgui.calc_text_size(glyph)
            draw_list.add_text((x - size.x / 2, y - size.y / 2), to_imgui_color(palette.INK), glyph)
