"""Timing helpers shared by the benchmarks."""

import time
from collections.abc import Callable

Row = tuple[str, float, float, str, float | None]


def measure_milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000
