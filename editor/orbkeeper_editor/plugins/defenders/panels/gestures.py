"""Mouse handling on the timeline's lanes: hit testing, and starting drags."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from operator import attrgetter

import numpy as np
from imgui_bundle import imgui

from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper_editor.plugins.defenders.model import operations
from orbkeeper_editor.plugins.defenders.model.grid import get_exact_time, shift_time
from orbkeeper_editor.plugins.defenders.model.marks import BEAM, Marks
from orbkeeper_editor.plugins.defenders.model.session import SELECT, RoundSession
from orbkeeper_editor.plugins.defenders.model.stamps import Stroke
from orbkeeper_editor.plugins.defenders.panels.axes import Axes
from orbkeeper_editor.plugins.defenders.panels.drags import (
    Box,
    Drag,
    DragDelta,
    HandleKind,
    Move,
    PlacementDrag,
    Reshape,
    Stretch,
    describe_rows,
)
from orbkeeper_editor.widgets import controls

# The hit-test radius, and the distance at which a press becomes a drag.
HIT_RADIUS_PIXELS = 9
DRAG_THRESHOLD_PIXELS = 4

_get_geometry = attrgetter("at", "bearing", "hold", "sweep", "repeat")

HANDLE_HELP: dict[HandleKind, str] = {
    "end": "Drag across for how long the beam holds, and up or down for its sweep.",
    "count": "Drag for more or fewer.",
    "every": "Drag across for the time between them.",
    "turn": "Drag up or down for the turn between them.",
    "stretch": "Drag to stretch the selection in time.",
}


@dataclass(frozen=True)
class Handle:
    kind: HandleKind
    x: float
    y: float
    row: int = -1


class Gestures:
    def __init__(self, session: RoundSession, axes: Axes) -> None:
        self._session = session
        self._axes = axes
        self.drag: Drag | None = None
        # What the active tool would add on a click at the mouse position.
        self.placement_preview: PlacementDrag | None = None
        self.hovered_row: int | None = None
        self._drag_origin = (0.0, 0.0)
        # The version of the round and the selection that the drag refers to.
        self._rows = session.rows
        self._values = session.document.values
        self._selection = session.selection

    def list_handles(self, selected: Marks) -> Iterator[Handle]:
        axes = self._axes
        session = self._session
        # With a placement tool active, handles must not intercept clicks.
        if not len(selected) or session.tool != SELECT:
            return
        if len(session.selection) > 1:
            if (end := float(selected.end.max())) > selected.start.min():
                yield Handle("stretch", axes.time_to_x(end) + 16, axes.top + 10)
            return
        row = int(selected.row[0])
        order = np.argsort(selected.start, kind="stable")
        first, last = order[0], order[-1]
        if selected.look[first] == BEAM:
            yield Handle(
                "end",
                axes.time_to_x(selected.end[first]),
                axes.bearing_to_y(selected.bearing[first] + selected.sweep[first]),
                row,
            )
        if session.rows[row].repeat:
            yield Handle(
                "count",
                axes.time_to_x(selected.end[last]) + 22,
                axes.bearing_to_y(selected.bearing[last]),
                row,
            )
            if len(order) > 1:
                x, y = axes.time_to_x(selected.start[order[1]]), axes.bearing_to_y(selected.bearing[order[1]])
                side = 20 if y < axes.top + 34 else -20
                yield Handle("every", x - 10, y + side, row)
                yield Handle("turn", x + 10, y + side, row)

    def _find_mark_at(self, x: float, y: float) -> tuple[int, float, bool] | None:
        """Return the row and time of the attack under the mouse, and whether the mouse is at a beam's end."""
        axes = self._axes
        marks = self._session.marks
        if not len(marks):
            return None
        time = axes.x_to_time(x)
        x_distances = np.maximum(np.maximum(marks.start - time, time - marks.end), 0) * axes.pixels_per_second
        distances = np.hypot(x_distances, axes.bearing_to_y(marks.get_bearing_at(time)) - y)
        # Spells take priority over beams, and selected attacks over unselected ones.
        index = int(np.argmin(distances + 5 * (marks.look == BEAM) - 0.5 * self._session.selected_mask))
        if distances[index] > HIT_RADIUS_PIXELS:
            return None
        length = axes.time_to_x(marks.end[index]) - axes.time_to_x(marks.start[index])
        at_end = marks.look[index] == BEAM and x > axes.time_to_x(marks.end[index]) - min(
            HIT_RADIUS_PIXELS, length / 3
        )
        return int(marks.row[index]), float(marks.start[index]), bool(at_end)

    def cancel(self) -> None:
        self.drag = None

    def update(self, selected: Marks) -> None:
        """Call straight after the lanes' invisible button."""
        session = self._session
        axes = self._axes
        io = imgui.get_io()
        x, y = io.mouse_pos.x, io.mouse_pos.y
        self.placement_preview = self.hovered_row = None
        if self.drag and not self._relocate_drag(self.drag):
            self.drag = None
        if self.drag:
            self._update_drag(self.drag, x, y)
        elif imgui.is_item_hovered() and not imgui.is_mouse_down(2):
            handle = next(
                (
                    candidate
                    for candidate in self.list_handles(selected)
                    if math.dist((candidate.x, candidate.y), (x, y)) <= HIT_RADIUS_PIXELS
                ),
                None,
            )
            mark = None if handle else self._find_mark_at(x, y)
            if mark and mark[2] and session.tool == SELECT:
                handle = Handle("end", x, y, mark[0])
            if session.tool != SELECT:
                grid = session.grid
                is_unsnapped = io.key_alt
                stroke = Stroke(
                    max(grid.snap_time(axes.x_to_time(x), is_unsnapped), 0),
                    grid.snap_turn(axes.y_to_bearing(y), is_unsnapped),
                    grid.beat,
                )
                self.placement_preview = PlacementDrag(session, session.tool, stroke)
            self._show_hint(handle, mark)
            if imgui.is_mouse_clicked(0):
                self._drag_origin = axes.x_to_time(x), y
                self.drag = self._begin_drag(handle, mark)
            elif imgui.is_mouse_clicked(1) and mark and mark[0] not in session.selection:
                session.select([mark[0]])
        self._rows = session.rows
        self._values = session.document.values
        self._selection = session.selection

    def _relocate_drag(self, drag: Drag) -> bool:
        """Follow a change to the file. Return False if the dragged rows were deselected, moved or removed."""
        session = self._session
        if session.rows is self._rows:
            return isinstance(drag, Box) or session.selection == self._selection
        if session.document.conflict:
            return False
        new_indexes = session.map_rows_from(self._values)
        if isinstance(drag, Box):
            drag.initial_selection = frozenset(
                new_indexes[index] for index in drag.initial_selection if index in new_indexes
            )
        if isinstance(drag, Box | PlacementDrag):
            return True
        if {new_indexes.get(index) for index in self._selection} != session.selection:
            return False
        if isinstance(drag, Reshape):
            drag.index = new_indexes[drag.index]
        return all(
            _get_geometry(self._rows[index]) == _get_geometry(session.rows[new_indexes[index]])
            for index in self._selection
        )

    def _show_hint(self, handle: Handle | None, mark: tuple[int, float, bool] | None) -> None:
        if handle:
            cursors = {"turn": imgui.MouseCursor_.resize_ns, "end": imgui.MouseCursor_.resize_all}
            imgui.set_mouse_cursor(cursors.get(handle.kind, imgui.MouseCursor_.resize_ew))
            controls.set_item_tooltip(HANDLE_HELP[handle.kind])
        elif mark and not self.placement_preview:
            self.hovered_row = mark[0]
            line = self._session.round.row_locations[mark[0]].line
            controls.set_item_tooltip(f"{describe_rows([self._session.rows[mark[0]]])}\nLine {line}")

    def _begin_drag(self, handle: Handle | None, mark: tuple[int, float, bool] | None) -> Drag | None:
        session = self._session
        io = imgui.get_io()
        is_additive = io.key_shift or io.key_ctrl
        if handle and handle.kind == "stretch":
            return Stretch(session, *operations.get_exact_span(session.selected.values(), session.grid.beat))
        if handle:
            session.select([handle.row])
            return Reshape(session, handle.row, handle.kind)
        if self.placement_preview:
            return self.placement_preview
        if not mark:
            return Box(
                session,
                self._drag_origin[0],
                self._axes.y_to_bearing(self._drag_origin[1]),
                session.selection if is_additive else frozenset(),
            )
        row, time, _ = mark
        if imgui.is_mouse_double_clicked(0):
            session.transport.seek(time * TICKS_PER_SECOND)
        if is_additive:
            session.select(session.selection ^ {row})
            return None
        if row not in session.selection:
            session.select([row])
        # Use the file's times, since marks are rounded to ticks.
        at = session.rows[row].at
        repeat = session.rows[row].repeat
        if repeat and repeat.every:
            every = get_exact_time(repeat.every, session.grid.beat)
            beat = session.grid.beat
            at = shift_time(at, round((time - float(at)) / every) * every, beat)
        return Move(session, at, float(session.marks.start[session.selected_mask].min()))

    def _update_drag(self, drag: Drag, x: float, y: float) -> None:
        axes = self._axes
        io = imgui.get_io()
        session = self._session
        past_edge = max(x - axes.right, 0) + min(x - axes.left, 0)
        if past_edge:
            axes.pan_to(
                axes.start_seconds
                + min(max(past_edge, -80), 80) * 12 * io.delta_time / axes.pixels_per_second
            )
        time = axes.x_to_time(x) - self._drag_origin[0]
        down = y - self._drag_origin[1]
        time = time if abs(time * axes.pixels_per_second) >= DRAG_THRESHOLD_PIXELS else 0.0
        drag.delta = DragDelta(
            time, down / axes.pixels_per_degree if abs(down) >= DRAG_THRESHOLD_PIXELS else 0.0, io.key_alt
        )
        moved = bool(drag.delta.time or drag.delta.turn)
        if isinstance(drag, Box):
            session.select(drag.get_selected_rows() if moved else drag.initial_selection)
        if imgui.is_mouse_down(0):
            if caption := drag.get_caption():
                controls.draw_tooltip(caption)
            return
        self.drag = None
        if isinstance(drag, Box) and not moved:
            session.transport.seek(session.grid.snap_time(drag.time, io.key_alt) * TICKS_PER_SECOND)
        elif isinstance(drag, Move) and not moved and (mark := self._find_mark_at(x, y)):
            session.select([mark[0]])
        elif change := drag.build_change():
            # A pattern is usually adjusted next, whereas single attacks are placed repeatedly.
            if isinstance(drag, PlacementDrag) and drag.tool not in ("Spell", "Beam"):
                session.tool = SELECT
            session.apply(change)
            session.seek_to_selection()
