"""The rows that each placement tool creates from a click or a drag."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from orbkeeper.modes.defenders.schema import Repeat, Row
from orbkeeper_editor.plugins.defenders.model.grid import normalize_bearing, round_degrees, round_seconds
from orbkeeper_editor.plugins.defenders.model.operations import MIN_HOLD

MAX_STAMP_ATTACKS = 500


@dataclass(frozen=True)
class Stroke:
    """Where the mouse went down, and how far it has been dragged in seconds and degrees, both snapped."""

    at: float
    bearing: float
    beat: float
    length: float = 0.0
    turn: float = 0.0

    def count_attacks(self, every: float, default: int) -> int:
        return min(max(round(self.length / every) + 1, 2), MAX_STAMP_ATTACKS) if self.length > 0 else default

    @property
    def direction(self) -> int:
        """-1 when dragged upward, which reverses a pattern's rotation, and otherwise 1."""
        return -1 if self.turn < 0 else 1


def _create_row(kind: str, at: float, from_: float, **extra: object) -> Row:
    return Row.model_validate(
        {"at": round_seconds(max(at, 0)), "kind": kind, "from": normalize_bearing(from_), **extra}
    )


def _create_repeat(at: float, from_: float, count: int, every: float, turn: float = 0) -> Row:
    return _create_row(
        "spell",
        at,
        from_,
        repeat=Repeat(count=count, every=round_seconds(every, 4), turn=round_degrees(turn)),
    )


def create_spell(stroke: Stroke) -> list[Row]:
    return [_create_row("spell", stroke.at + stroke.length, stroke.bearing + stroke.turn)]


def create_beam(stroke: Stroke) -> list[Row]:
    hold = max(round_seconds(stroke.length if stroke.length > 0 else 4 * stroke.beat), MIN_HOLD)
    sweep = round_degrees(min(max(stroke.turn, -720), 720))
    return [_create_row("beam", stroke.at, stroke.bearing, hold=hold, sweep=sweep or None)]


def create_spiral(stroke: Stroke) -> list[Row]:
    return [
        _create_repeat(
            stroke.at,
            stroke.bearing,
            stroke.count_attacks(stroke.beat, 8),
            stroke.beat,
            45 * stroke.direction,
        )
    ]


def create_alternating(stroke: Stroke) -> list[Row]:
    every = 2 * stroke.beat
    return [_create_repeat(stroke.at, stroke.bearing, stroke.count_attacks(every, 4), every, 180)]


def create_burst(stroke: Stroke) -> list[Row]:
    every = stroke.beat / 2
    return [_create_repeat(stroke.at, stroke.bearing, stroke.count_attacks(every, 4), every)]


def create_pincer(stroke: Stroke) -> list[Row]:
    """Return two repeats that converge on the stroke's bearing."""
    every = 2 * stroke.beat
    count = stroke.count_attacks(every, 3)
    # A long pincer uses smaller steps, or its arms would cross on the opposite side.
    step = 45 if count <= 3 else math.floor(150 / count * 100) / 100
    return [
        _create_repeat(stroke.at, stroke.bearing - direction * step * count, count, every, direction * step)
        for direction in (1, -1)
    ]


Stamp = Callable[[Stroke], list[Row]]
STAMPS: dict[str, Stamp] = {
    "Spell": create_spell,
    "Beam": create_beam,
    "Spiral": create_spiral,
    "Alternating": create_alternating,
    "Burst": create_burst,
    "Pincer": create_pincer,
}
