"""The beat grid, and the rounding and formatting of times and bearings."""

import math
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from orbkeeper.content.scalars import COMPASS
from orbkeeper.simulation.clock import TICKS_PER_SECOND

# Steps per beat, and degrees. Zero disables snapping.
DIVISIONS = (1, 2, 3, 4, 6, 8, 0)
ANGLES = (45.0, 22.5, 15.0, 5.0, 0.0)

_TICK = 1 / TICKS_PER_SECOND
_MILLISECOND = 1e-3
_EPSILON = 1e-7
_POINTS = {bearing: point for point, bearing in COMPASS.items() if len(point) <= 2}


def round_seconds(value: float | Fraction | Decimal, decimal_count: int = 3) -> Decimal:
    """Round a time down to `decimal_count` decimals. Rounding up could land one tick late."""
    return normalize_time(
        Decimal(math.floor(Fraction(value) * 10**decimal_count + Fraction(1, 1000))).scaleb(-decimal_count)
    )


def normalize_time(value: Decimal) -> Decimal:
    return value.quantize(Decimal("0.1")) if value == round(value, 1) else value.normalize()


def find_grid_time(stored_time: Decimal, beat: float) -> float | None:
    """Return the exact grid time that `stored_time` represents, or None. At 140 bpm, 0.428 is one beat."""
    for step in (beat / 8, beat / 6):
        point = round(float(stored_time) / step) * step
        if -_EPSILON < point - float(stored_time) < _MILLISECOND - _EPSILON:
            return point
    return None


def get_exact_time(stored_time: Decimal, beat: float) -> float:
    return find_grid_time(stored_time, beat) or float(stored_time)


def compute_time_offset(at: Decimal, target_time: float, beat: float) -> float:
    """Return the offset for `shift_time` that moves `at` to where a click at `target_time` would place an
    attack.
    """
    point = find_grid_time(at, beat)
    return float(round_seconds(target_time) - at) if point is None else target_time - point


def shift_time(at: Decimal, offset: float, beat: float) -> Decimal:
    """Shift `at` by `offset` relative to its nearest grid point, so that rounding errors do not
    accumulate.
    """
    if _is_multiple(offset, _MILLISECOND):
        return normalize_time(max(at + round_seconds(offset), Decimal(0)))
    # Every division of the beat is a multiple of a 24th.
    step = _TICK if _is_multiple(offset, _TICK) and not _is_multiple(offset, beat / 24) else beat / 24
    point = round(float(at) / step) * step
    remainder = at - round_seconds(point)
    return normalize_time(
        max(
            round_seconds(point + offset) + (0 if round_seconds(at) == round_seconds(point) else remainder),
            Decimal(0),
        )
    )


def _is_multiple(value: float, step: float) -> bool:
    return abs(math.remainder(value, step)) < _EPSILON


def round_degrees(value: float | Decimal) -> Decimal:
    rounded = Decimal(round(Fraction(value) * 100)).scaleb(-2)
    return Decimal(int(rounded)) if rounded == int(rounded) else rounded.normalize()


def normalize_bearing(value: float | Decimal) -> Decimal:
    """Wrap to the range 0 to 360.

    A Decimal keeps all its digits, so that a rotation and its inverse are lossless.
    """
    turned = (value if isinstance(value, Decimal) else round_degrees(value)) % 360
    turned += 360 * (turned < 0)
    return Decimal(int(turned)) if turned == int(turned) else turned.normalize()


def format_bearing(value: Decimal) -> str | Decimal:
    return _POINTS.get(value, value)


@dataclass
class Grid:
    bpm: float = 120.0
    division: int = 2
    angle: float = 45.0

    @property
    def beat(self) -> float:
        return 60 / self.bpm

    @property
    def step(self) -> float:
        """The nudge size in seconds: one grid step, or one tick if snapping is off."""
        return self.beat / self.division if self.division else _TICK

    @property
    def turn(self) -> float:
        return self.angle or 1.0

    def snap_time(self, time: float, is_unsnapped: bool = False) -> float:
        step = _TICK if is_unsnapped else self.step
        return round(time / step) * step

    def snap_turn(self, turn: float, is_unsnapped: bool = False) -> float:
        step = 1.0 if is_unsnapped else self.turn
        return round(turn / step) * step

    def format_bar_and_beat(self, time: float) -> str:
        bar, beat = divmod(int(time / self.beat + 1e-6), 4)
        return f"{bar + 1}.{beat + 1}"
