"""Closed arcs of the ring, in integer units, so that no rounding error accumulates and equal edges compare
equal.
"""

# Chosen so that a speed typed in degrees a second is a whole number of units a tick.
DEGREE = 60 * 10**12
CIRCLE = 360 * DEGREE

# The anticlockwise end, from 0 up to CIRCLE, and the width.
Arc = tuple[int, int]
FULL_ARC: Arc = (0, CIRCLE)
# Where held keys can aim a shield.
KEY_BEARINGS = range(0, CIRCLE, CIRCLE // 8)


def degrees_to_units(degrees: float) -> int:
    return round(degrees * 10**9) * (DEGREE // 10**9)


def create_centered_arc(bearing: int, reach: int) -> Arc:
    return (bearing - reach) % CIRCLE, 2 * reach


def widen_arc(low: int, width: int, margin: int) -> Arc:
    width += 2 * margin
    return FULL_ARC if width >= CIRCLE else ((low - margin) % CIRCLE, width)


def intersect_arcs(low: int, width: int, other_low: int, other_width: int) -> list[Arc]:
    """Return the intersection of two arcs: no arc, one, or two if they overlap at both ends."""
    if width == CIRCLE:
        return [(other_low, other_width)]
    if other_width == CIRCLE:
        return [(low, width)]
    start_offset = (other_low - low) % CIRCLE
    pieces = [(other_low, min(other_width, width - start_offset))] if start_offset <= width else []
    if (wrapped_width := start_offset + other_width - CIRCLE) >= 0:
        pieces.append((low, min(width, wrapped_width)))
    return pieces


def compute_turn(start: int, end: int) -> int:
    """Return the shorter rotation from `start` to `end`, clockwise positive."""
    return CIRCLE // 2 - (start - end + CIRCLE // 2) % CIRCLE


def clamp_to_arc(arc: Arc, bearing: int) -> int:
    """Return the point of `arc` that is closest to `bearing`."""
    low, width = arc
    if (bearing - low) % CIRCLE <= width:
        return bearing % CIRCLE
    return min(low, (low + width) % CIRCLE, key=lambda end: abs(compute_turn(bearing, end)))
