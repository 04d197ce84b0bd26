"""Operations on selected rows. Each takes the rows by index and returns a Change.

`beat` is in seconds. Files store rounded times, and `beat` keeps an attack that was on the grid on it.
"""

import math
from collections.abc import Callable, Collection, Iterable, Mapping
from decimal import Decimal
from typing import Any

from orbkeeper.modes.defenders.schema import Row
from orbkeeper_editor.plugins.defenders.model.changes import Change
from orbkeeper_editor.plugins.defenders.model.grid import (
    compute_time_offset,
    find_grid_time,
    get_exact_time,
    normalize_bearing,
    normalize_time,
    round_degrees,
    round_seconds,
    shift_time,
)

Rows = Mapping[int, Row]

MIN_HOLD = Decimal("0.1")
# Seconds by which times that were rounded by hand may fall short of a beat.
ROUNDING_TOLERANCE_SECONDS = 0.005


def copy_row(row: Row, **values: Any) -> Row:
    """Return a copy of `row` with `values` replaced, including those of its repeat."""
    repeat: dict[str, Any] = {key: values.pop(key) for key in ("count", "every", "turn") if key in values}
    if row.repeat and repeat:
        values["repeat"] = row.repeat.model_copy(update=repeat)
    return row.model_copy(update=values)


def get_time_span(rows: Iterable[Row]) -> tuple[Decimal, Decimal]:
    spans = [(row.at, row.end_time) for row in rows]
    return min(start for start, _ in spans), max(end for _, end in spans)


def _map_rows(label: str, rows: Rows, transform: Callable[[Row], Row]) -> Change:
    return Change(label, {index: transform(row) for index, row in rows.items()})


def _get_exact_end(row: Row, beat: float) -> float:
    run = get_exact_time(row.repeat.every, beat) * (row.count - 1) if row.repeat else 0
    return get_exact_time(row.at, beat) + run + get_exact_time(row.hold or Decimal(0), beat)


def get_exact_span(rows: Collection[Row], beat: float) -> tuple[float, float]:
    return get_exact_time(min(row.at for row in rows), beat), max(_get_exact_end(row, beat) for row in rows)


def _is_on_beat(row: Row, beat: float) -> bool:
    """Return whether each time of `row` is a grid time as the editor writes it, and not merely near one."""
    for time in filter(None, (row.at, row.hold, row.repeat.every if row.repeat else None)):
        grid_time = find_grid_time(time, beat)
        if grid_time is None or time not in (round_seconds(grid_time), round_seconds(grid_time, 4)):
            return False
    return True


def shift_row(row: Row, time: float, beat: float, turn: float = 0.0) -> Row:
    return copy_row(
        row,
        at=shift_time(row.at, time, beat) if time else row.at,
        bearing=normalize_bearing(row.bearing + round_degrees(turn)) if turn else row.bearing,
    )


def move_rows(rows: Rows, time: float, turn: float, label: str = "Move", beat: float = 0.5) -> Change:
    """Shift by `time` seconds and `turn` degrees.

    The shift is clamped at the round's start, to preserve spacing.
    """
    time = max(time, compute_time_offset(get_time_span(rows.values())[0], 0, beat))
    return _map_rows(label, rows, lambda row: shift_row(row, time, beat, turn))


def _reverse_rotation(row: Row, **values: Any) -> Row:
    # A 180° turn is the same in both directions.
    turn = row.repeat and (row.repeat.turn if abs(row.repeat.turn) == 180 else -row.repeat.turn)
    return copy_row(row, sweep=row.sweep and -row.sweep, turn=turn, **values)


def mirror_rows(rows: Rows, axis: int = 0) -> Change:
    """Reflect in the line through bearing `axis`: 0 swaps east and west, 90 north and south."""
    return _map_rows(
        "Mirror", rows, lambda row: _reverse_rotation(row, bearing=normalize_bearing(2 * axis - row.bearing))
    )


def reverse_rows(rows: Rows, beat: float) -> Change:
    start, end = get_time_span(rows.values())
    on_grid = all(_is_on_beat(row, beat) for row in rows.values())
    both_ends = sum(get_exact_span(rows.values(), beat))

    def reverse_row(row: Row) -> Row:
        last = row.bearing + (row.sweep or 0) + (row.repeat.turn * (row.count - 1) if row.repeat else 0)
        at = (
            round_seconds(both_ends - _get_exact_end(row, beat))
            if on_grid
            else normalize_time(start + end - row.end_time)
        )
        return _reverse_rotation(row, at=at, bearing=normalize_bearing(last))

    return _map_rows("Reverse", rows, reverse_row)


def stretch_rows(rows: Rows, factor: float, beat: float) -> Change:
    """Scale every time about the start of the first attack."""
    first = get_time_span(rows.values())[0]
    start = get_exact_time(first, beat)

    def scale_row(row: Row) -> Row:
        return copy_row(
            row,
            at=row.at
            if row.at == first
            else round_seconds(start + (get_exact_time(row.at, beat) - start) * factor),
            hold=row.hold and max(round_seconds(get_exact_time(row.hold, beat) * factor), MIN_HOLD),
            every=row.repeat and round_seconds(get_exact_time(row.repeat.every, beat) * factor, 4),
        )

    return _map_rows("Stretch", rows, scale_row)


def duplicate_rows(rows: Rows, beat: float) -> Change:
    """The copy starts after the original ends: whole bars later, or whole beats for a short selection."""
    start = get_exact_span(rows.values(), beat)[0]
    # A beam may follow straight on from a beam, but a spell must not land on the last one.
    end = max(
        _get_exact_end(row, beat) + (-ROUNDING_TOLERANCE_SECONDS if row.hold else ROUNDING_TOLERANCE_SECONDS)
        for row in rows.values()
    )
    beats = math.ceil((end - start) / beat)
    beats = beats if beats <= 2 else 4 * math.ceil(beats / 4)
    return Change("Duplicate", added=[shift_row(row, beats * beat, beat) for row in rows.values()])


def paste_rows(rows: list[Row], at: float, beat: float) -> Change:
    time = compute_time_offset(get_time_span(rows)[0], at, beat)
    return Change("Paste", added=[shift_row(row, time, beat) for row in rows])


def delete_rows(rows: Rows) -> Change:
    return Change("Delete", removed=frozenset(rows))


def split_repeats(rows: Rows) -> Change:
    """Give each attack of a repeat a row of its own. The first keeps the old row, and its comment."""
    added = [
        copy_row(
            row,
            repeat=None,
            at=normalize_time(row.at + n * row.repeat.every),
            bearing=normalize_bearing(row.bearing + n * row.repeat.turn),
        )
        for row in rows.values()
        if row.repeat
        for n in range(1, row.count)
    ]
    return Change("Split", {index: copy_row(row, repeat=None) for index, row in rows.items()}, added)
