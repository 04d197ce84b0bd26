"""The timeline, with time on the x axis and bearing on the y axis."""

from collections.abc import Sequence

import numpy as np
from imgui_bundle import imgui

from orbkeeper.graphics import palette
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper_editor.plugins.defenders.model.marks import Marks
from orbkeeper_editor.plugins.defenders.model.session import RoundSession
from orbkeeper_editor.plugins.defenders.panels import lanes, strips
from orbkeeper_editor.plugins.defenders.panels.axes import Axes
from orbkeeper_editor.plugins.defenders.panels.drags import Box, PlacementDrag
from orbkeeper_editor.plugins.defenders.panels.gestures import Gestures
from orbkeeper_editor.plugins.defenders.panels.key_labels import format_ring_keys
from orbkeeper_editor.widgets import theme
from orbkeeper_editor.widgets.theme import to_imgui_color

GUTTER_WIDTH = 40
OVERVIEW_HEIGHT = 20
RULER_HEIGHT = 20
STRIP_HEIGHT = 15
GAP = 2
COMPASS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")
_MOUSE = (
    ("Click", "Select, or place with a tool"),
    ("Shift+click", "Add to the selection"),
    ("Drag", "Move, box-select or draw a pattern"),
    ("Alt+drag", "The same, without snapping"),
    ("Right click", "The Attacks menu"),
    ("Wheel", "Pan (the middle button drags)"),
    ("Ctrl+wheel", "Zoom"),
    ("Ruler", "Drag to scrub, Shift-drag to loop"),
    ("Arena", "Click to place at the playhead"),
)


def list_gestures() -> dict[str, Sequence[tuple[str, str]]]:
    """Return the rows that the list of shortcuts adds for a round, by section."""
    recording = (
        (format_ring_keys(), "A spell from N, NE, E … NW"),
        ("Arrows", "A spell from that side"),
        ("Hold one", "A beam"),
    )
    return {"Mouse": _MOUSE, "While recording": recording}


class Timeline:
    def __init__(self, session: RoundSession) -> None:
        self._session = session
        self.axes = Axes(span_seconds=min(max(session.round.schedule.last_tick / TICKS_PER_SECOND, 16), 24))
        self.axes.pan_to(-1)
        self.gestures = Gestures(session, self.axes)
        self.is_menu_requested = False
        self._ruler = strips.Ruler()
        self._tick = 0

    def draw(self) -> None:
        session = self._session
        axes = self.axes
        origin = imgui.get_cursor_screen_pos()
        available_size = imgui.get_content_region_avail()
        axes.left = origin.x + GUTTER_WIDTH
        axes.width = max(available_size.x - GUTTER_WIDTH, 50)
        axes.top = origin.y + OVERVIEW_HEIGHT + STRIP_HEIGHT + RULER_HEIGHT + 3 * GAP
        axes.height = max(available_size.y - OVERVIEW_HEIGHT - RULER_HEIGHT - 3 * STRIP_HEIGHT - 5 * GAP, 40)
        self._pan_and_zoom()
        strips.draw_overview_strip(session, axes, origin.y, OVERVIEW_HEIGHT)
        strips.draw_music_strip(session, axes, origin.y + OVERVIEW_HEIGHT + GAP, STRIP_HEIGHT)
        self._ruler.draw(session, axes, axes.top - RULER_HEIGHT - GAP, RULER_HEIGHT)
        strips.draw_slack_strip(session, axes, axes.bottom + GAP, STRIP_HEIGHT)
        strips.draw_bots_strip(session, axes, axes.bottom + STRIP_HEIGHT + 2 * GAP, STRIP_HEIGHT)
        imgui.set_cursor_screen_pos((axes.left, axes.top))
        imgui.invisible_button("lanes", (axes.width, axes.height))
        self.is_menu_requested = imgui.is_item_hovered() and imgui.is_mouse_released(1)
        try:
            self.gestures.update(session.marks.select(session.selected_mask))
        finally:
            # A rejected change must not leave a blank frame.
            self._draw_lanes()
            self._draw_gutter(origin.x, origin.y)

    def _pan_and_zoom(self) -> None:
        axes = self.axes
        io = imgui.get_io()
        transport = self._session.transport
        if (
            imgui.is_window_hovered(imgui.HoveredFlags_.allow_when_blocked_by_active_item)
            and io.mouse_pos.y > axes.top - 64
        ):
            if io.key_ctrl and io.mouse_wheel:
                axes.zoom(1.25**io.mouse_wheel, axes.x_to_time(io.mouse_pos.x))
            elif wheel := io.mouse_wheel + io.mouse_wheel_h:
                axes.pan_to(axes.start_seconds - wheel * axes.span_seconds / 12)
            if imgui.is_mouse_down(2):
                axes.pan_to(axes.start_seconds - io.mouse_delta.x / axes.pixels_per_second)
        # The view pages when the playhead leaves it, but the user may pan away from the playhead.
        if (
            transport.tick != self._tick
            and not self.gestures.drag
            and not axes.start_seconds <= transport.seconds <= axes.end_seconds
        ):
            was_in_view = axes.start_seconds <= self._tick / TICKS_PER_SECOND <= axes.end_seconds
            if was_in_view or not transport.is_playing:
                axes.pan_to(transport.seconds - axes.span_seconds * (0.05 if transport.is_playing else 0.5))
        self._tick = transport.tick

    def _draw_lanes(self) -> None:
        session = self._session
        axes = self.axes
        gestures = self.gestures
        draw_list = imgui.get_window_draw_list()
        draw_list.push_clip_rect((axes.left, axes.top), (axes.right, axes.bottom), True)
        lanes.draw_lanes(axes, session.grid, session.round.schedule.last_tick / TICKS_PER_SECOND)
        transport = session.transport
        drag = gestures.drag
        if transport.loop and transport.is_looping:
            self._draw_band(transport.loop[0], transport.loop[1], to_imgui_color(palette.BLUE, 0.14))
        selected = session.marks.select(session.selected_mask)
        lanes.draw_marks(
            axes,
            session.marks
            if isinstance(drag, PlacementDrag)
            else session.marks.select(~session.selected_mask),
        )
        if gestures.hovered_row is not None and gestures.hovered_row not in session.selection:
            lanes.draw_marks(
                axes, session.marks.select(session.marks.row == gestures.hovered_row), palette.MIST
            )
        if gestures.placement_preview and not drag:
            lanes.draw_marks(axes, gestures.placement_preview.get_preview(selected), alpha=0.45)
        selected = drag.get_preview(selected) if drag else selected
        lanes.draw_marks(axes, selected, palette.WHITE)
        if isinstance(drag, Box):
            corners = [
                (axes.time_to_x(drag.time), axes.bearing_to_y(drag.bearing)),
                tuple(imgui.get_mouse_pos()),
            ]
            low, high = np.min(corners, 0).tolist(), np.max(corners, 0).tolist()
            draw_list.add_rect_filled(low, high, to_imgui_color(palette.SKY, 0.15))
            draw_list.add_rect(low, high, to_imgui_color(palette.SKY))
        elif not isinstance(drag, PlacementDrag):
            self._draw_handles(selected)
        if not len(session.marks) and not drag:
            text = "Pick a tool above, then click or drag here. Or press R and tap the round in."
            draw_list.add_text(
                (axes.left + (axes.width - imgui.calc_text_size(text).x) / 2, axes.bearing_to_y(157.5) - 8),
                to_imgui_color(palette.MIST),
                text,
            )
        draw_list.pop_clip_rect()
        # Rings on the outer lanes extend beyond the lanes.
        draw_list.push_clip_rect((axes.left, axes.top - 10), (axes.right, axes.bottom + 10), True)
        self._draw_conflict()
        draw_list.pop_clip_rect()
        if axes.start_seconds <= transport.seconds <= axes.end_seconds:
            x = axes.time_to_x(transport.seconds)
            top = axes.top - RULER_HEIGHT - GAP
            color = to_imgui_color(palette.FLAME if transport.is_recording else palette.WHITE)
            draw_list.add_line((x, top), (x, axes.bottom + 2 * (STRIP_HEIGHT + GAP)), color, 1.5)
            draw_list.add_triangle_filled((x - 6, top), (x + 7, top), (x + 0.5, top + 9), color)

    def _draw_band(self, start: float, end: float, color: int) -> None:
        axes = self.axes
        left, right = axes.time_to_x(start / TICKS_PER_SECOND), axes.time_to_x(end / TICKS_PER_SECOND)
        imgui.get_window_draw_list().add_rect_filled((left, axes.top), (right, axes.bottom), color)

    def _draw_handles(self, selected: Marks) -> None:
        for handle in self.gestures.list_handles(selected):
            if handle.kind == "stretch":
                left = self.axes.time_to_x(float(selected.start.min()))
                imgui.get_window_draw_list().add_line(
                    (left, handle.y), (handle.x, handle.y), to_imgui_color(palette.SAND, 0.5)
                )
            lanes.draw_handle(handle)

    def _draw_conflict(self) -> None:
        session = self._session
        verdict = self._session.findings.verdict
        if verdict and verdict.conflict and not self.gestures.drag:
            tick = verdict.conflict.tick
            margin = 5 / self.axes.pixels_per_second * TICKS_PER_SECOND
            self._draw_band(tick - margin, tick + margin, to_imgui_color(palette.RED, 0.3))
            conflict_mask = np.isin(np.arange(len(session.marks)), verdict.conflict.attacks)
            lanes.draw_rings(self.axes, session.marks.select(conflict_mask), tick / TICKS_PER_SECOND)

    def _draw_gutter(self, left: float, top: float) -> None:
        axes = self.axes
        draw_list = imgui.get_window_draw_list()
        labels = [(name, axes.bearing_to_y(45.0 * lane)) for lane, name in enumerate(COMPASS)]
        labels += [("All", top + OVERVIEW_HEIGHT / 2), ("Bar", axes.top - GAP - RULER_HEIGHT / 2)]
        labels += [("Music", top + OVERVIEW_HEIGHT + GAP + STRIP_HEIGHT / 2)]
        labels += [
            ("Slack", axes.bottom + GAP + STRIP_HEIGHT / 2),
            ("Bots", axes.bottom + 2 * GAP + 1.5 * STRIP_HEIGHT),
        ]
        with theme.use_font(size=theme.SMALL_FONT_SIZE):
            for name, y in labels:
                size = imgui.calc_text_size(name)
                color = palette.SILVER if len(name) == 1 else palette.MIST
                draw_list.add_text(
                    (left + GUTTER_WIDTH - 6 - size.x, y - size.y / 2), to_imgui_color(color), name
                )
