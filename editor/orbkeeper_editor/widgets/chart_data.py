"""A chart's points, and the extent and ticks of its axes, for any mode."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Series = NDArray[np.float64]


class Curve(NamedTuple):
    xs: Series
    ys: Series


EMPTY_CURVE = Curve(np.zeros(0), np.zeros(0))


def compute_extent(curves: list[Curve], low: float, high: float) -> tuple[float, float]:
    """Return a range that covers `curves` and `low` to `high`, in multiples of 0.5 so that it is stable
    during a drag.
    """
    ys = np.concatenate([[low, high], *(curve.ys for curve in curves)])
    return math.floor(2 * np.nanmin(ys)) / 2, math.ceil(2 * np.nanmax(ys) + 0.1) / 2


def choose_tick_step(span: float, max_count: int, steps: tuple[int, ...] = (1, 2, 5)) -> int:
    """Return the smallest step that divides `span` into at most `max_count` intervals."""
    sizes: list[int] = [step * 10**scale for scale in range(12) for step in steps]
    return next(size for size in sizes if span <= max_count * size)


def build_count_ticks(high: float, max_count: int) -> dict[float, str]:
    return {value: f"{value:,}" for value in range(0, int(high) + 1, choose_tick_step(high, max_count))}
