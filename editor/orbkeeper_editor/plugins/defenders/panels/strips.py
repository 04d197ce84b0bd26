"""The timeline's narrow strips: the whole round, its music, the ruler, slack, and the bots' hits."""

from itertools import pairwise

import numpy as np
from imgui_bundle import imgui

from orbkeeper.graphics import palette
from orbkeeper.graphics.palette import Color
from orbkeeper.modes.defenders.simulation.solver.slack import MAX_SLACK
from orbkeeper.modes.defenders.simulation.solver.verdict import ticks_to_milliseconds
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper.ui.theme import format_clock_time
from orbkeeper_editor.plugins.defenders.model.musical_time import list_music_sections
from orbkeeper_editor.plugins.defenders.model.session import RoundSession
from orbkeeper_editor.plugins.defenders.panels.axes import Axes
from orbkeeper_editor.plugins.defenders.panels.lanes import list_beat_lines
from orbkeeper_editor.widgets import controls, theme
from orbkeeper_editor.widgets.theme import to_imgui_color

BINS = 110
NO_SLACK = 999
_SECTION_COLORS = {
    "Variation": palette.PLUM,
    "Build": palette.BARK,
    "Breath": palette.PINE,
    "Climax": palette.WINE,
}
# The minimum slack in milliseconds for each colour. Less slack is also drawn taller.
SLACK_COLORS = (
    (800, palette.FERN),
    (550, palette.LEAF),
    (350, palette.LIME),
    (200, palette.GOLD),
    (100, palette.FLAME),
    (0, palette.RED),
)


def get_slack_color(ticks: int) -> Color:
    return next(color for min_slack, color in SLACK_COLORS if ticks_to_milliseconds(ticks) >= min_slack)


def format_slack(ticks: int, is_exact: bool) -> str:
    return f"{ticks_to_milliseconds(ticks):,} ms{'' if is_exact else ' or more'}"


def _begin_strip(
    name: str, axes: Axes, top: float, height: float, color: Color = palette.INK
) -> imgui.ImDrawList:
    imgui.set_cursor_screen_pos((axes.left, top))
    imgui.invisible_button(name, (axes.width, height))
    draw_list = imgui.get_window_draw_list()
    draw_list.add_rect_filled((axes.left, top), (axes.right, top + height), to_imgui_color(color))
    return draw_list


def draw_overview_strip(session: RoundSession, axes: Axes, top: float, height: float) -> None:
    draw_list = _begin_strip("overview", axes, top, height)
    marks = session.marks
    length = session.round.schedule.last_tick / TICKS_PER_SECOND
    bins = (np.concatenate([marks.start, marks.end[marks.end > marks.start]]) / length * BINS).astype(int)
    counts = np.bincount(bins, minlength=BINS)[:BINS]
    width = axes.width / BINS
    for index, fraction in enumerate((counts / max(int(counts.max()), 1)).tolist()):
        if fraction:
            left, bottom = axes.left + index * width, top + height - 1
            draw_list.add_rect_filled(
                (left, bottom - 2 - fraction * (height - 5)),
                (left + width - 1, bottom),
                to_imgui_color(palette.VIOLET),
            )

    def time_to_x(time: float) -> float:
        return axes.left + axes.width * min(max(time / length, 0), 1)

    draw_list.add_rect_filled(
        (time_to_x(axes.start_seconds), top),
        (time_to_x(axes.end_seconds), top + height),
        to_imgui_color(palette.WHITE, 0.1),
    )
    draw_list.add_rect(
        (time_to_x(axes.start_seconds), top),
        (time_to_x(axes.end_seconds), top + height),
        to_imgui_color(palette.SILVER),
        2,
    )
    lines = [(session.transport.tick, palette.WHITE)]
    if (verdict := session.findings.verdict) and verdict.conflict:
        lines.append((verdict.conflict.tick, palette.RED))
    for tick, color in lines:
        draw_list.add_line(
            (time_to_x(tick / TICKS_PER_SECOND), top),
            (time_to_x(tick / TICKS_PER_SECOND), top + height),
            to_imgui_color(color),
            2,
        )
    controls.set_item_tooltip("How busy the whole round is. Click or drag to go there.")
    if imgui.is_item_active():
        axes.pan_to((imgui.get_mouse_pos().x - axes.left) / axes.width * length - axes.span_seconds / 2)


class Ruler:
    """Drag to scrub. Shift-drag marks a loop, whose ends can then be dragged."""

    def __init__(self) -> None:
        # The end of the loop that is fixed during a drag.
        self._anchor: int | None = None

    def draw(self, session: RoundSession, axes: Axes, top: float, height: float) -> None:
        draw_list = _begin_strip("ruler", axes, top, height, palette.DUSK)
        transport = session.transport
        self._handle_mouse(session, axes)
        draw_list.push_clip_rect((axes.left, top), (axes.right, top + height), True)
        if transport.loop:
            left, right = (axes.time_to_x(tick / TICKS_PER_SECOND) for tick in transport.loop)
            color = palette.BLUE if transport.is_looping else palette.SLATE
            draw_list.add_rect_filled((left, top), (right, top + height), to_imgui_color(color, 0.8))
            for x in (left, right):
                draw_list.add_rect_filled((x - 2, top), (x + 2, top + height), to_imgui_color(palette.SKY))
        with theme.use_font(size=theme.SMALL_FONT_SIZE):
            for x, beat in list_beat_lines(axes, session.grid, 9):
                if beat % 1 == 0:
                    draw_list.add_line(
                        (x, top + height - 4), (x, top + height), to_imgui_color(palette.STONE)
                    )
            for x, beat in list_beat_lines(axes, session.grid, 64):
                if beat % 1 == 0:
                    time = beat * session.grid.beat
                    label = session.grid.format_bar_and_beat(time).removesuffix(".1")
                    draw_list.add_line((x, top + 3), (x, top + height), to_imgui_color(palette.MIST))
                    draw_list.add_text((x + 4, top + 3), to_imgui_color(palette.WHITE), label)
                    tenths = round(time * 10)
                    clock = f"{format_clock_time(tenths // 10)}.{tenths % 10}"
                    draw_list.add_text(
                        (x + 9 + imgui.calc_text_size(label).x, top + 3), to_imgui_color(palette.MIST), clock
                    )
        draw_list.pop_clip_rect()

    def _handle_mouse(self, session: RoundSession, axes: Axes) -> None:
        io = imgui.get_io()
        transport = session.transport
        if not (imgui.is_item_hovered() or imgui.is_item_active()):
            return
        time = max(axes.x_to_time(io.mouse_pos.x), 0)
        snapped = round(session.grid.snap_time(time, io.key_alt) * TICKS_PER_SECOND)
        ends = transport.loop or ()
        near = [
            n
            for n, tick in enumerate(ends)
            if abs(axes.time_to_x(tick / TICKS_PER_SECOND) - io.mouse_pos.x) <= 5
        ]
        if near:
            imgui.set_mouse_cursor(imgui.MouseCursor_.resize_ew)
        if imgui.is_item_activated():
            self._anchor = snapped if io.key_shift else ends[1 - near[0]] if near and ends else None
        if not imgui.is_item_active():
            controls.set_item_tooltip("Bars and time. Drag to scrub, or Shift-drag to mark a loop.")
        elif self._anchor is None:
            transport.seek(time * TICKS_PER_SECOND)
        elif snapped != self._anchor:
            transport.loop = (min(snapped, self._anchor), max(snapped, self._anchor))
            transport.is_looping = True


def draw_slack_strip(session: RoundSession, axes: Axes, top: float, height: float) -> None:
    draw_list = _begin_strip("slack", axes, top, height)
    proof = session.findings.proof
    marks = session.marks
    if not proof or len(proof.slacks.effective) != len(marks):
        controls.set_item_tooltip("Each attack's slack shows here once the round is proved no-hit.")
        return
    # Slack is the pause that could follow an attack, so it is drawn from where the attack is over.
    cell = 4
    slacks = np.array(proof.slacks.effective)
    count = int(axes.width // cell)
    cells = np.floor((axes.time_to_x(marks.end) - axes.left) / cell).astype(int)
    min_slack = np.full(count, NO_SLACK)
    for along in range(min(max(round(0.3 * axes.pixels_per_second / cell), 2), 12)):
        seen = (cells + along >= 0) & (cells + along < count)
        np.minimum.at(min_slack, cells[seen] + along, slacks[seen])
    edges = np.flatnonzero(np.diff(min_slack, prepend=-1, append=-1)).tolist()
    for start, end in pairwise(edges):
        if (ticks := int(min_slack[start])) != NO_SLACK:
            bar_height = height * (1 - 0.6 * ticks / 60)
            origin = (axes.left + start * cell, top + height - bar_height)
            draw_list.add_rect_filled(
                origin, (axes.left + end * cell, top + height), to_imgui_color(get_slack_color(ticks))
            )
    if imgui.is_item_hovered() and len(filled := np.flatnonzero(min_slack != NO_SLACK)):
        nearest = filled[np.abs(filled - (imgui.get_mouse_pos().x - axes.left) / cell).argmin()]
        slack_text = format_slack(int(min_slack[nearest]), is_exact=min_slack[nearest] < MAX_SLACK)
        cause = "this attack"
        if any(
            proof.slacks.own[index] > slacks[index] for index in np.flatnonzero(abs(cells - nearest) < 12)
        ):
            cause = "each of the attacks here"
        controls.draw_tooltip(f"Slack: {slack_text}. A shield could stay frozen for that long after {cause}.")


def draw_bots_strip(session: RoundSession, axes: Axes, top: float, height: float) -> None:
    draw_list = _begin_strip("bots", axes, top, height)
    mouse = imgui.get_mouse_pos().x
    messages = []
    cell = 6
    for player, color in (("casual", palette.ORCHID), ("expert", palette.RED)):
        if not (bot_runs := session.findings.bots.get(player)):
            continue
        cells = ((axes.time_to_x(bot_runs.hit_times) - axes.left) // cell).astype(int)
        counts = np.bincount(cells[(cells >= 0) & (cells < axes.width // cell)])
        for index in np.flatnonzero(counts).tolist():
            left = axes.left + index * cell
            count = int(counts[index])
            if player == "casual":
                bar_height = 3 + (height - 4) * min(count / bot_runs.runs, 1)
                draw_list.add_rect_filled(
                    (left, top + height - bar_height), (left + cell, top + height), to_imgui_color(color)
                )
            else:
                draw_list.add_text((left - 4, top), to_imgui_color(palette.WHITE), theme.get_icon("xmark"))
            if abs(left + cell / 2 - mouse) <= cell:
                times = controls.format_count(count, "time")
                runs = controls.format_count(bot_runs.runs, "run")
                messages.append(f"The {player} bot is hit here {times} in {runs}.")
    if imgui.is_item_hovered():
        controls.draw_tooltip(
            "\n".join(messages)
            or "Where the bots get hit, playing on sight: bars for the casual one, crosses for the expert."
        )


def draw_music_strip(session: RoundSession, axes: Axes, top: float, height: float) -> None:
    """The parts of the round's music, and a mark for each comment in its file."""
    draw_list = _begin_strip("music", axes, top, height)
    mouse = imgui.get_mouse_pos().x
    messages = []
    draw_list.push_clip_rect((axes.left, top), (axes.right, top + height), True)
    with theme.use_font(size=theme.SMALL_FONT_SIZE):
        for start, end, name in list_music_sections(
            session.grid.bpm, axes.start_seconds, axes.end_seconds, session.round.round.arena
        ):
            left, right = max(axes.time_to_x(start), axes.left), min(axes.time_to_x(end), axes.right)
            if left < right:
                draw_list.add_rect_filled(
                    (left, top),
                    (right - 1, top + height),
                    to_imgui_color(_SECTION_COLORS.get(name, palette.NAVY)),
                )
            if right - left > 76:
                draw_list.add_text((left + 11, top + 1), to_imgui_color(palette.SILVER), name)
        seen = [
            (axes.time_to_x(time), text)
            for time, text in session.comments
            if axes.start_seconds <= time <= axes.end_seconds
        ]
        for x, text in seen[:BINS]:
            draw_list.add_triangle_filled((x, top), (x + 9, top), (x, top + 7), to_imgui_color(palette.SAND))
            if -5 <= mouse - x <= 12:
                messages.append(text[:400])
    draw_list.pop_clip_rect()
    if imgui.is_item_hovered():
        controls.draw_tooltip(
            "\n".join(messages[:4])
            or "The form of the music at this tempo. A corner mark is a comment in the file."
        )
