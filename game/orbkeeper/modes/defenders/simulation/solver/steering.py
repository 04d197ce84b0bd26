"""Converts one shield's assigned threats to the target bearings of a skilled player."""

from collections import defaultdict
from collections.abc import Iterable

from orbkeeper.modes.defenders.simulation.geometry import TOLERANCE
from orbkeeper.modes.defenders.simulation.solver.arcs import (
    CIRCLE,
    FULL_ARC,
    Arc,
    clamp_to_arc,
    compute_turn,
    create_centered_arc,
    degrees_to_units,
    intersect_arcs,
    widen_arc,
)
from orbkeeper.modes.defenders.simulation.solver.constraints import ShieldLimits, Threat

# With enough spare time, a shield holds its position for this many ticks after a block, so that the block is
# visible.
HOLD_TICKS = 6


def compute_targets(limits: ShieldLimits, bearing: int, threats: Iterable[Threat]) -> list[int | None] | None:
    """Return the target on each tick until the last threat ends, or None if one shield cannot block them all.

    Targets are None until the first move.
    """
    threats_by_tick: dict[int, list[Threat]] = defaultdict(list)
    for threat in threats:
        for tick in range(threat.first_tick, threat.last_tick + 1):
            threats_by_tick[tick].append(threat)
    safe = _compute_safe_arcs(limits, threats_by_tick)
    aims: list[int | None] = [None]
    for tick in sorted(threats_by_tick):
        current_tick = len(aims) - 1
        aim = aims[-1]
        if (
            target := _select_target(
                limits,
                bearing,
                tick - current_tick,
                safe[tick],
                _compute_middle_bearing(threats_by_tick[tick], tick),
            )
        ) is None:
            return None
        spare_ticks = tick - current_tick - abs(compute_turn(bearing, target)) // limits.speed
        hold_ticks = HOLD_TICKS if current_tick and spare_ticks > 3 * HOLD_TICKS else 0
        aims += [aim] * hold_ticks + [aim if target == bearing else target] * (
            tick - current_tick - hold_ticks
        )
        bearing = target
    return aims


def _compute_safe_arcs(
    limits: ShieldLimits, threats_by_tick: dict[int, list[Threat]]
) -> dict[int, list[Arc]]:
    """Return, for each tick with a threat, the bearings that block it and leave time for all
    later threats.
    """
    # Slightly more reach than the search used, since it rounds a sweep at stops and this rounds on every
    # tick.
    reach = limits.reach + degrees_to_units(TOLERANCE / 100)
    safe = {}
    arcs = [FULL_ARC]
    next_tick = max(threats_by_tick, default=0)
    for tick in sorted(threats_by_tick, reverse=True):
        arcs = list({widen_arc(*arc, (next_tick - tick) * limits.speed) for arc in arcs})
        for bearing, spread in {
            (threat.get_bearing(tick), threat.spread) for threat in threats_by_tick[tick]
        }:
            arcs = [
                piece
                for arc in arcs
                for piece in intersect_arcs(*arc, *create_centered_arc(bearing, reach - spread))
            ]
        safe[tick] = arcs = _merge_arcs(arcs)
        next_tick = tick
    return safe


def _merge_arcs(arcs: list[Arc]) -> list[Arc]:
    merged: list[Arc] = []
    for low, width in sorted(arcs):
        if merged and low <= sum(merged[-1]):
            merged[-1] = merged[-1][0], max(merged[-1][1], low + width - merged[-1][0])
        else:
            merged.append((low, width))
    return merged


def _compute_middle_bearing(threats: list[Threat], tick: int) -> int:
    first = threats[0].get_bearing(tick)
    turns = [compute_turn(first, threat.get_bearing(tick)) for threat in threats]
    return (first + (min(turns) + max(turns)) // 2) % CIRCLE


def _select_target(
    limits: ShieldLimits, bearing: int, ticks: int, safe: list[Arc], middle: int
) -> int | None:
    """Return the reachable bearing closest to `middle` that leaves a margin for later threats."""
    reachable = widen_arc(bearing, 0, ticks * limits.speed)
    candidates = [
        clamp_to_arc(piece, clamp_to_arc(((low + width // 4) % CIRCLE, width // 2), middle))
        for low, width in safe
        for piece in intersect_arcs(low, width, *reachable)
    ]
    return min(candidates, key=lambda candidate: abs(compute_turn(middle, candidate)), default=None)
