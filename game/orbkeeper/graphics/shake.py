"""Screen shake after a hit."""

import math

# In seconds.
SHAKE_SECONDS = 0.22


def get_shake_strength(age: float) -> float:
    """Return the shake's remaining strength, from 1 to 0, after `age` seconds."""
    return max(1 - age / SHAKE_SECONDS, 0)


def get_shake_offset(amplitude: float, time: float) -> tuple[int, int]:
    """Return the screen offset at `time` for a shake of `amplitude` pixels."""
    return round(amplitude * math.sin(time * 95)), round(amplitude * math.cos(time * 71))
