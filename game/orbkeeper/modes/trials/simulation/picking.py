"""Finds the on-screen target nearest to the pointer."""

import math
from collections.abc import Mapping

from orbkeeper.modes.trials.simulation.microgame import MicrogameInput

ScreenPoint = tuple[float, float]


def create_centered_row(count: int, gap: float, y: float) -> list[ScreenPoint]:
    """Return `count` points that are `gap` apart, centred on the screen."""
    return [(320 + gap * (index - (count - 1) / 2), y) for index in range(count)]


def find_pointed_key(
    points: Mapping[int, ScreenPoint], player_input: MicrogameInput, reach: float
) -> int | None:
    """Return the key of the nearest point within `reach`, so that large targets may overlap."""
    distance, key = min(
        ((math.dist(point, player_input[:2]), key) for key, point in points.items()), default=(reach, 0)
    )
    return key if distance < reach else None
