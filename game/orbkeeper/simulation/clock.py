"""The fixed timestep of every mode's simulation."""

import math
from fractions import Fraction

TICKS_PER_SECOND = 60
# After a long frame the backlog is dropped, because the player could not react to those ticks.
MAX_TICKS_PER_FRAME = 8


def seconds_to_tick(seconds: Fraction) -> int:
    """Return the first tick at or after `seconds`."""
    return math.ceil(seconds * TICKS_PER_SECOND)


class Ticker:
    """Accumulates frame times and converts them to whole ticks."""

    def __init__(self) -> None:
        # The fraction of a tick since the last one, from 0 to 1. Views interpolate with it.
        self.tick_fraction = 0.0

    def advance(self, delta_time: float) -> int:
        """Add `delta_time` seconds, and return the number of ticks to simulate."""
        ticks, self.tick_fraction = divmod(self.tick_fraction + delta_time * TICKS_PER_SECOND, 1.0)
        return min(int(ticks), MAX_TICKS_PER_FRAME)


def format_duration(seconds: int | None) -> str:
    """Return `seconds` as m:ss or h:mm:ss, or "never" for None."""
    if seconds is None:
        return "never"
    hours, remainder = divmod(seconds, 3600)
    if hours:
        return f"{hours}:{remainder // 60:02}:{remainder % 60:02}"
    return f"{remainder // 60}:{remainder % 60:02}"
