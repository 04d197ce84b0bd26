"""Finds paths through the rocks. A set of positions on the climber's row is an integer bitmask."""

import math
from collections.abc import Iterable, Mapping

from orbkeeper.modes.climb import face
from orbkeeper.simulation.physics.tumbling import Trajectory

ALL_POSITIONS = (1 << face.RIGHT - face.LEFT + 1) - 1

# The mask of unsafe positions, by tick.
Unsafe = Mapping[int, int]


def create_range_mask(left: float, right: float) -> int:
    low, high = max(math.floor(left), face.LEFT), min(math.ceil(right), face.RIGHT)
    return (2 << high - face.LEFT) - (1 << low - face.LEFT) if low <= high else 0


def compute_unsafe_masks(flight: Trajectory, first_tick: int, reach: float) -> dict[int, int]:
    """Return, by tick, the positions within `reach` of the rock's centre."""
    unsafe = {}
    for tick, (x, y, _) in enumerate(flight.poses, first_tick):
        if abs(y - face.ROW) < reach:
            half = math.sqrt(reach * reach - (y - face.ROW) ** 2)
            if mask := create_range_mask(x - half, x + half):
                unsafe[tick] = mask
    return unsafe


def merge_masks(sources: Iterable[Unsafe]) -> dict[int, int]:
    unsafe: dict[int, int] = {}
    for source in sources:
        for tick, mask in source.items():
            unsafe[tick] = unsafe.get(tick, 0) | mask
    return unsafe


def dilate_mask(mask: int, radius: int) -> int:
    dilated_by = 0
    while dilated_by < radius and 0 < mask < ALL_POSITIONS:
        shift = min(dilated_by + 1, radius - dilated_by)
        mask = (mask | mask << shift | mask >> shift) & ALL_POSITIONS
        dilated_by += shift
    return mask


def find_escapable_positions(unsafe: Unsafe, tick: int, stride: int) -> int:
    """Return the positions at `tick` from which a climber who moves `stride` pixels per tick can dodge every
    rock.
    """
    positions = ALL_POSITIONS
    next_tick = max(unsafe, default=tick)
    for unsafe_tick in sorted((unsafe_tick for unsafe_tick in unsafe if unsafe_tick >= tick), reverse=True):
        positions = dilate_mask(positions, stride * (next_tick - unsafe_tick)) & ~unsafe[unsafe_tick]
        next_tick = unsafe_tick
    return dilate_mask(positions, stride * (next_tick - tick))


def find_nearest_position(mask: int, x: float) -> int | None:
    bit = round(x) - face.LEFT
    above, below = mask >> bit, mask & (1 << bit) - 1
    candidates = [bit + (above & -above).bit_length() - 1] if above else []
    candidates += [below.bit_length() - 1] if below else []
    return min(candidates, key=lambda candidate: abs(candidate - bit)) + face.LEFT if candidates else None


def find_safest_position(
    unsafe: Unsafe, x: float, tick: int, stride: int, margin: int, preferred_x: float
) -> int:
    """Return a position that a climber at `x` can move to directly, and that stays safe the longest."""
    candidates = ALL_POSITIONS
    start_bit = round(x) - face.LEFT
    for unsafe_tick in sorted(unsafe_tick for unsafe_tick in unsafe if unsafe_tick > tick):
        reach = stride * (unsafe_tick - tick)
        low, high = max(start_bit - reach, 0), min(start_bit + reach, face.RIGHT - face.LEFT)
        reachable = (2 << high) - (1 << low)
        # A climber with a more distant target is at one end of the reachable range on that tick.
        hit_mask = unsafe[unsafe_tick] & reachable
        hit_mask |= (1 << low) - 1 if unsafe[unsafe_tick] >> low & 1 else 0
        hit_mask |= ALL_POSITIONS >> high << high if unsafe[unsafe_tick] >> high & 1 else 0
        if not candidates & ~hit_mask:
            break
        candidates &= ~hit_mask
    with_margin = ALL_POSITIONS & ~dilate_mask(ALL_POSITIONS & ~candidates, margin)
    return find_nearest_position(with_margin or candidates, preferred_x) or round(x)
