"""Data for the Mine's charts. Amounts are base-10 logarithms, and chart x runs from 0 to 1."""

import math
from decimal import Decimal
from functools import lru_cache
from itertools import pairwise
from typing import Any

import numpy as np

from orbkeeper.modes.mine.simulation.bot import DAY, HOUR
from orbkeeper.modes.mine.simulation.prices import compute_price
from orbkeeper.simulation.clock import format_duration
from orbkeeper_editor.plugins.mine.model.effects import format_log_amount
from orbkeeper_editor.plugins.mine.model.traces import Trace, to_log10
from orbkeeper_editor.widgets.chart_data import Curve, Series, choose_tick_step

SAMPLES = 130
BINS = 24
# Most tuning concerns the first minutes, so longer charts expand them with a nonlinear time axis.
_TIME_EXPONENTS = {300: 1, HOUR: 2, DAY: 3}
TIME_TICKS = {
    300: {0: "0", 60: "1:00", 120: "2:00", 180: "3:00", 240: "4:00"},
    HOUR: {0: "0", 60: "1:00", 300: "5:00", 900: "15:00", 1800: "30:00", 2700: "45:00"},
    DAY: {0: "0", 300: "5:00", HOUR: "1 h", 4 * HOUR: "4 h", 12 * HOUR: "12 h"},
}
_DURATION_LABELS = {0.1: "0.1 s", 1: "1 s", 10: "10 s", 60: "1 min", 600: "10 min", HOUR: "1 h", DAY: "1 day"}


def seconds_to_x(second: Any, horizon: int) -> Any:
    return (second / horizon) ** (1 / _TIME_EXPONENTS[horizon])


def x_to_seconds(x: Any, horizon: int) -> Any:
    return x ** _TIME_EXPONENTS[horizon] * horizon


@lru_cache(maxsize=32)
def build_income_curve(trace: Trace, horizon: int) -> Curve:
    xs = np.linspace(0, 1, SAMPLES)
    seconds = x_to_seconds(xs, horizon)
    mask = seconds <= trace.seconds
    return Curve(xs[mask], trace.income[np.searchsorted(trace.second, seconds[mask])])


@lru_cache(maxsize=32)
def build_achievement_curve(trace: Trace, horizon: int) -> Curve:
    xs = build_income_curve(trace, horizon).xs
    counts = np.searchsorted(sorted(trace.achievements.values()), x_to_seconds(xs, horizon), "right")
    return Curve(xs, counts.astype(np.float64))


@lru_cache(maxsize=64)
def build_purchase_curve(trace: Trace, horizon: int, measure: str, id: str | None = None) -> Curve:
    """Return the `measure`, "wait" or "payback", of every purchase, or of those of the item `id`."""
    ys: Series = getattr(trace, measure)
    mask = (trace.second <= horizon) & ~np.isnan(ys) & (True if id is None else trace.ids == id)
    return Curve(seconds_to_x(trace.second[mask], horizon), ys[mask])


@lru_cache(maxsize=64)
def build_trend_curve(trace: Trace, horizon: int, measure: str) -> Curve:
    """Return a curve through each bin's longest wait or median payback."""
    xs, ys = build_purchase_curve(trace, horizon, measure)
    edges = [*np.unique((xs * BINS).astype(int), return_index=True)[1].tolist(), len(xs)]
    indexes = [
        start + np.argsort(ys[start:end])[-1 if measure == "wait" else (end - start) // 2]
        for start, end in pairwise(edges)
    ]
    return Curve(xs[indexes], ys[indexes])


@lru_cache(maxsize=256)
def build_price_curve(cost: Decimal, growth: Decimal, count: int) -> Curve:
    """Return the price of each of the first `count` purchases."""
    owned = sorted({*range(0, count, max(count // 50, 1)), count - 1})
    ys = [to_log10(compute_price(cost, growth, owned_count) or 0) for owned_count in owned]
    return Curve(np.array(owned, np.float64) + 1, np.array(ys, np.float64))


def build_amount_ticks(low: float, high: float, max_count: int) -> dict[float, str]:
    step = choose_tick_step(high - low, max_count, (1, 2, 3, 6, 9))
    powers = range(math.ceil(low / step) * step, math.floor(high) + 1, step)
    return {
        exponent: format_log_amount(exponent) if exponent < 15 else f"1e{exponent}" for exponent in powers
    }


def build_duration_ticks(low: float, high: float, max_count: int) -> dict[float, str]:
    ticks = [
        (math.log10(span), text) for span, text in _DURATION_LABELS.items() if low <= math.log10(span) <= high
    ]
    if high - low > 12:
        return {exponent: f"{text} s" for exponent, text in build_amount_ticks(low, high, max_count).items()}
    return dict(ticks[:: math.ceil(len(ticks) / (max_count + 1))])


def build_clock_ticks(high: float, max_count: int) -> dict[float, str]:
    """The last tick is at or above `high`."""
    steps = (5, 10, 15, 30, 60, 120, 300, 600, 1800 * math.ceil(high / 1800 / max_count))
    step = next(seconds for seconds in steps if high <= seconds * max_count)
    return {seconds: format_duration(seconds) for seconds in range(0, math.ceil(high) + step, step)}
