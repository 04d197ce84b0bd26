"""Drags on the timeline. Each is a preview until its release, when the document changes once."""

from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Literal

from orbkeeper.modes.defenders.schema import MAX_ATTACKS, Row
from orbkeeper_editor.plugins.defenders.model import operations
from orbkeeper_editor.plugins.defenders.model.changes import Change
from orbkeeper_editor.plugins.defenders.model.grid import (
    compute_time_offset,
    get_exact_time,
    round_degrees,
    round_seconds,
)
from orbkeeper_editor.plugins.defenders.model.marks import Marks
from orbkeeper_editor.plugins.defenders.model.session import RoundSession
from orbkeeper_editor.plugins.defenders.model.stamps import STAMPS, Stroke
from orbkeeper_editor.widgets.controls import format_count

HandleKind = Literal["end", "count", "every", "turn", "stretch"]


@dataclass(frozen=True)
class DragDelta:
    """The mouse displacement in seconds and degrees. `is_unsnapped` is true while Alt is held."""

    time: float = 0.0
    turn: float = 0.0
    is_unsnapped: bool = False


@dataclass
class Drag:
    session: RoundSession
    delta: DragDelta = field(default_factory=DragDelta, kw_only=True)

    def get_preview(self, selected: Marks) -> Marks:
        """Return the marks to draw instead of the selected attacks."""
        return selected

    def get_caption(self) -> str:
        return ""

    def build_change(self) -> Change | None:
        return None


@dataclass
class Move(Drag):
    # The time of the attack that was grabbed, which is the one that snaps.
    grabbed: Decimal
    earliest: float

    def _get_offsets(self) -> tuple[float, float]:
        grid = self.session.grid
        delta = self.delta
        target_time = grid.snap_time(float(self.grabbed) + delta.time, delta.is_unsnapped)
        time = compute_time_offset(self.grabbed, target_time, grid.beat) if delta.time else 0.0
        return max(time, -self.earliest), grid.snap_turn(delta.turn, delta.is_unsnapped)

    def get_preview(self, selected: Marks) -> Marks:
        return selected.translate(*self._get_offsets())

    def get_caption(self) -> str:
        time, turn = self._get_offsets()
        return f"{time:+.2f} s, {turn:+g}°" if time or turn else ""

    def build_change(self) -> Change | None:
        time, turn = self._get_offsets()
        if abs(time) <= 1e-3 and not turn:
            return None
        return operations.move_rows(self.session.selected, time, turn, beat=self.session.grid.beat)


@dataclass
class Stretch(Drag):
    start: float
    end: float

    def _get_factor(self) -> float:
        end = self.session.grid.snap_time(self.end + self.delta.time, self.delta.is_unsnapped)
        length = self.end - self.start
        return max((end - self.start) / length, 0.02) if self.delta.time and length > 0 else 1.0

    def get_preview(self, selected: Marks) -> Marks:
        return selected.scale_time(self.start, self._get_factor())

    def get_caption(self) -> str:
        return f"{self._get_factor():.0%} as long"

    def build_change(self) -> Change | None:
        session = self.session
        factor = self._get_factor()
        return operations.stretch_rows(session.selected, factor, session.grid.beat) if factor != 1 else None


@dataclass
class Reshape(Drag):
    """A drag of one of a row's handles."""

    index: int
    handle: HandleKind

    def _build_row(self) -> Row:
        row = self.session.rows[self.index]
        grid = self.session.grid
        delta = self.delta
        turn = grid.snap_turn(delta.turn, delta.is_unsnapped)
        if self.handle == "end" and row.hold:
            end = grid.snap_time(float(row.at + row.hold) + delta.time, delta.is_unsnapped)
            hold = (
                max(round_seconds(end - get_exact_time(row.at, grid.beat)), operations.MIN_HOLD)
                if delta.time
                else row.hold
            )
            sweep = round_degrees(min(max(float(row.sweep or 0) + turn, -720), 720)) if turn else row.sweep
            return operations.copy_row(row, hold=hold, sweep=sweep)
        assert row.repeat
        every = float(row.repeat.every)
        if self.handle == "count":
            count = row.count + round(delta.time / max(every, 0.05))
            return operations.copy_row(row, count=min(max(count, 1), MAX_ATTACKS))
        if self.handle == "every" and delta.time:
            snapped = grid.snap_time(every + delta.time, delta.is_unsnapped)
            return operations.copy_row(
                row, every=round_seconds(max(snapped, 1 / 60 if delta.is_unsnapped else grid.step), 4)
            )
        return (
            operations.copy_row(row, turn=round_degrees(float(row.repeat.turn) + turn))
            if self.handle == "turn" and turn
            else row
        )

    def get_preview(self, selected: Marks) -> Marks:
        return Marks.from_rows([self._build_row()], self.index)

    def get_caption(self) -> str:
        return describe_rows([self._build_row()])

    def build_change(self) -> Change | None:
        return Change(
            "Shape beam" if self.handle == "end" else "Shape repeat", {self.index: self._build_row()}
        )


@dataclass
class PlacementDrag(Drag):
    tool: str
    stroke: Stroke

    def _build_rows(self) -> list[Row]:
        grid = self.session.grid
        delta = self.delta
        stroke = self.stroke
        length = grid.snap_time(delta.time, delta.is_unsnapped)
        return STAMPS[self.tool](
            replace(stroke, length=length, turn=grid.snap_turn(delta.turn, delta.is_unsnapped))
        )

    def get_preview(self, selected: Marks) -> Marks:
        return Marks.from_rows(self._build_rows())

    def get_caption(self) -> str:
        return describe_rows(self._build_rows())

    def build_change(self) -> Change | None:
        return Change(f"Place {self.tool.lower()}", added=self._build_rows())


@dataclass
class Box(Drag):
    time: float
    bearing: float
    # The selection before the drag, which stays selected.
    initial_selection: frozenset[int]

    def get_selected_rows(self) -> frozenset[int]:
        times = sorted((self.time, self.time + self.delta.time))
        bearings = sorted((self.bearing, self.bearing + self.delta.turn))
        return self.initial_selection | self.session.marks.find_rows_within(
            times[0], times[1], bearings[0], bearings[1]
        )


def describe_rows(rows: list[Row]) -> str:
    row = rows[0]
    parts = [
        f"{format_count(sum(member.count for member in rows), row.kind)} at {row.at} s from {row.bearing}°"
    ]
    if row.hold:
        sweep_text = f", sweeping {row.sweep}°" if row.sweep else ""
        parts.append(f"held {row.hold} s{sweep_text}")
    if row.repeat:
        turn_text = f", turning {row.repeat.turn}°" if row.repeat.turn else ""
        parts.append(f"every {row.repeat.every} s{turn_text}")
    return "\n".join(parts)
