"""Bearings: degrees clockwise from up."""

import math


def get_signed_angle(start: float, end: float) -> float:
    """Return the shortest rotation from `start` to `end` in degrees, positive clockwise.

    A half turn is +180.
    """
    return 180.0 - (start - end + 180.0) % 360.0


def turn_toward(bearing: float, target: float, max_degrees: float) -> float:
    """Rotate `bearing` toward `target` by at most `max_degrees`."""
    turn = get_signed_angle(bearing, target)
    return (
        target % 360.0 if abs(turn) <= max_degrees else (bearing + math.copysign(max_degrees, turn)) % 360.0
    )


def bearing_to_offset(bearing: float, distance: float) -> tuple[float, float]:
    """Return the offset of length `distance` along `bearing`, with y down."""
    angle = math.radians(bearing)
    return distance * math.sin(angle), -distance * math.cos(angle)


def offset_to_bearing(x: float, y: float) -> float:
    return math.degrees(math.atan2(x, -y)) % 360.0
