"""A round's attacks as arrays, so that thousands can be culled, picked and dragged with no Python loop."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, fields, replace

import numpy as np
from numpy.typing import NDArray

from orbkeeper.modes.defenders.schema import Row
from orbkeeper.modes.defenders.simulation.schedule import LOOKS, Attack, expand_row
from orbkeeper.simulation.clock import TICKS_PER_SECOND

Column = NDArray[np.float64]
Mask = NDArray[np.bool_]

BEAM = len(LOOKS)


@dataclass(frozen=True)
class Marks:
    # In seconds. A spell's start and end are the same.
    start: Column
    end: Column
    bearing: Column
    sweep: Column
    # An index into LOOKS, or BEAM.
    look: Column
    row: Column
    # Seconds from the wizard's appearing to the start.
    lead: Column

    @classmethod
    def from_attacks(cls, attacks: Iterable[Attack]) -> Marks:
        table = [
            (
                attack.lands / TICKS_PER_SECOND,
                (attack.ends if attack.kind == "beam" else attack.lands) / TICKS_PER_SECOND,
                attack.bearing,
                attack.sweep,
                BEAM if attack.kind == "beam" else LOOKS.index(attack.look),
                attack.row,
                (attack.lands - attack.appears) / TICKS_PER_SECOND,
            )
            for attack in attacks
        ]
        return cls(*np.array(table, np.float64).reshape(-1, 7).T)

    @classmethod
    def from_rows(cls, rows: Iterable[Row], index: int = -1) -> Marks:
        return cls.from_attacks(attack for row in rows for attack in expand_row(row, index))

    def __len__(self) -> int:
        return len(self.start)

    def select(self, mask: Mask) -> Marks:
        return Marks(*(getattr(self, column.name)[mask] for column in fields(self)))

    def get_row_mask(self, rows: Collection[int]) -> Mask:
        return np.isin(self.row, np.fromiter(rows, np.float64, len(rows)))

    def translate(self, time: float, turn: float) -> Marks:
        return replace(
            self, start=self.start + time, end=self.end + time, bearing=(self.bearing + turn) % 360
        )

    def scale_time(self, origin: float, factor: float) -> Marks:
        return replace(
            self, start=origin + (self.start - origin) * factor, end=origin + (self.end - origin) * factor
        )

    def get_bearing_at(self, time: float | Column) -> Column:
        fraction = np.clip((time - self.start) / np.maximum(self.end - self.start, 1e-9), 0, 1)
        bearings: Column = self.bearing + self.sweep * fraction
        return bearings

    def find_rows_within(self, start: float, end: float, low: float, high: float) -> frozenset[int]:
        """Return the rows with an attack that intersects the given ranges of time and bearing."""
        ends = self.get_bearing_at(start), self.get_bearing_at(end)
        min_bearing, max_bearing = np.minimum(*ends), np.maximum(*ends)
        touching = (
            (self.start <= end)
            & (self.end >= start)
            & ((max_bearing - low) % 360 <= high - low + max_bearing - min_bearing)
        )
        return frozenset(self.row[touching].astype(int).tolist())
