"""The cliff face's measurements, in world pixels from the top left of the screen."""

import math
from typing import Literal

Shape = Literal["round", "block", "wedge", "slab"]

# The climber's centre keeps to this row, between these columns.
ROW = 304
LEFT, RIGHT = 160, 480
MIDDLE = (LEFT + RIGHT) // 2
# Rocks spawn off screen, already moving, and are removed off screen.
TOP, BOTTOM = -32, 400
RELEASE_SPEED = 50.0
# Below this line nothing deflects a rock, so that its visible trajectory is final.
BOUNCE_LINE = 140
# A ledge below this, where even its low end is at the line, breaks on impact and deflects no rock.
BRITTLE_LINE = BOUNCE_LINE - 16
# The time that a player is given to notice a rock, from its release.
REACTION_SECONDS = 0.5

LEDGE_LENGTH = 56
LEDGE_THICKNESS = 8
LEDGE_TILT = math.radians(24)
HELMET_SPEED = 85.0

# At a radius of 1.
OUTLINES: dict[Shape, tuple[tuple[float, float], ...]] = {
    "round": (
        *((1, 0), (0.72, 0.66), (0.05, 0.98), (-0.68, 0.72)),
        *((-0.98, 0.02), (-0.7, -0.68), (0, -1), (0.74, -0.66)),
    ),
    "block": ((0.78, 0.62), (-0.66, 0.75), (-0.78, -0.6), (0.1, -0.85), (0.72, -0.66)),
    "wedge": ((0.9, 0.44), (-0.84, 0.54), (-0.5, -0.3), (0.08, -1), (0.5, -0.5)),
    "slab": ((1, 0.05), (0.72, 0.5), (-0.8, 0.46), (-1, -0.08), (-0.62, -0.5), (0.76, -0.46)),
}


def compute_fall_seconds(gravity: float, drop: float = ROW - TOP - 40, speed: float = RELEASE_SPEED) -> float:
    """Return the time to fall `drop` pixels; by default, from release to near the climber."""
    return (math.sqrt(max(speed * speed + 2 * gravity * drop, 0)) - speed) / gravity


def clamp_x(x: float) -> float:
    return min(max(x, LEFT), RIGHT)
