"""Computes and formats the effect of an edit on the Mine's milestone times."""

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from orbkeeper.modes.mine.schema import MineFile
from orbkeeper.modes.mine.simulation.bot import DAY, HOUR
from orbkeeper.modes.mine.simulation.wares import iterate_wares
from orbkeeper.persistence.amounts import format_amount
from orbkeeper.simulation.clock import format_duration
from orbkeeper_editor.plugins.mine.model.traces import Trace


class Shift(NamedTuple):
    """An event's time in the current version and in the baseline. Infinite means never, and None unknown."""

    current: float | None
    baseline: float | None = None
    # True if `current` is only the time simulated so far, and the event has not occurred.
    is_lower_bound: bool = False

    @property
    def has_changed(self) -> bool:
        return self.current is not None and self.baseline is not None and self.current != self.baseline

    @property
    def is_later(self) -> bool:
        return self.has_changed and (self.current or 0) > (self.baseline or 0)

    @property
    def magnitude(self) -> float:
        """The relative change, so that a minute weighs more early in the game than late."""
        if not self.has_changed:
            return 0
        current, before = (min(seconds or 0, 2 * DAY) + 10 for seconds in (self.current, self.baseline))
        return abs(math.log(current / before))

    @property
    def text(self) -> str:
        if not self.is_lower_bound or not self.current:
            return format_event_time(self.current)
        return (
            f"> {self.current // HOUR:.0f} h"
            if self.current >= HOUR
            else f"> {format_event_time(self.current)}"
        )

    def __str__(self) -> str:
        return f"{format_event_time(self.baseline)} → {self.text}" if self.has_changed else self.text


def format_event_time(second: float | None) -> str:
    return "…" if second is None else format_duration(None if second == math.inf else int(second))


def format_log_amount(exponent: float) -> str:
    """Format 10**`exponent` to three significant digits, as the game does."""
    if math.isnan(exponent):
        return "0"
    if exponent < 3:
        return f"{10**exponent:.3g}"
    whole = math.floor(exponent)
    text = format_amount(round(10 ** (exponent - whole + 2)) * 10 ** (whole - 2))
    figures = text.rstrip("MBTQaiSxpOcND") if "e" not in text else text.partition("e")[0]
    return figures.rstrip("0").rstrip(".") + text[len(figures) :] if "." in figures else text


def _get_reached_time(trace: Trace, second: int | None) -> float | None:
    return second if second is not None else math.inf if trace.seconds >= DAY else None


def map_former_ids(spec: MineFile) -> dict[str, list[str]]:
    """For each milestone of a ware, the ids that it may have in an earlier version."""
    return {
        f"{kind}:{ware.id}": [f"{kind}:{former_id}" for former_id in ware.ids]
        for ware in iterate_wares(spec)
        for kind in ("first", "all")
    }


def compute_milestone_shift(
    id: str, current: Trace | None, baseline: Trace | None, former_ids_by_milestone: Mapping[str, list[str]]
) -> Shift:
    def get_time(trace: Trace | None) -> float | None:
        results = [
            trace.milestones[former_id]
            for former_id in former_ids_by_milestone.get(id, [id])
            if trace and former_id in trace.milestones
        ]
        return _get_reached_time(trace, results[0].second) if trace and results else None

    shift = Shift(get_time(current), get_time(baseline))
    # Report a lower bound at once, so that a drag does not wait for the whole day's simulation.
    if (
        current
        and shift.current is None
        and id in current.milestones
        and (shift.baseline or math.inf) < current.seconds
    ):
        return Shift(current.seconds, shift.baseline, is_lower_bound=True)
    return shift


def compute_achievement_shift(ids: tuple[str, ...], current: Trace | None, baseline: Trace | None) -> Shift:
    def get_time(trace: Trace) -> float | None:
        return _get_reached_time(
            trace, next((trace.achievements[id] for id in ids if id in trace.achievements), None)
        )

    return Shift(get_time(current) if current else None, get_time(baseline) if baseline else None)


def list_milestone_shifts(
    spec: MineFile, current: Trace, baseline: Trace, first: str = ""
) -> Iterator[tuple[str, Shift]]:
    """Yield the changed milestones: `first` if it changed, then the rest by decreasing magnitude."""
    former_ids_by_milestone = map_former_ids(spec)
    shifts = {
        id: compute_milestone_shift(id, current, baseline, former_ids_by_milestone)
        for id in current.milestones
    }
    for id in sorted(shifts, key=lambda id: (id != first, -shifts[id].magnitude)):
        if shifts[id].has_changed:
            yield current.milestones[id].label, shifts[id]
