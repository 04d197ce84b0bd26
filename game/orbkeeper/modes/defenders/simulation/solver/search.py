"""Solves constraints exactly.

Tick-by-tick propagation runs only where the fast approximation is inconclusive.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from orbkeeper.modes.defenders.simulation.solver import relaxation
from orbkeeper.modes.defenders.simulation.solver.boxes import UNIVERSAL_BOX, Box, create_start_box
from orbkeeper.modes.defenders.simulation.solver.budget import Budget
from orbkeeper.modes.defenders.simulation.solver.constraints import (
    Constraints,
    ShieldLimits,
    Threat,
    clip_threats,
)
from orbkeeper.modes.defenders.simulation.solver.walk import NO_PAUSE, Pause, Propagator


class SearchResult(NamedTuple):
    constraints: Constraints
    # The reachable positions at each stop, up to the last feasible stop.
    reachable_sets: list[list[Box]]
    # The tick of the first infeasible stop.
    failure_tick: int | None


def iterate_search_limits() -> Iterator[tuple[int, int]]:
    """Yield increasing (stop count, box count) limits.

    Both are unbounded, so a search is eventually exact.
    """
    stop_count = 2
    max_boxes = 16
    while True:
        yield stop_count, max_boxes
        stop_count = 2 * stop_count
        max_boxes = max_boxes + max_boxes // 2


def search_constraints(
    constraints: Constraints, pause: Pause = NO_PAUSE, origin: Box | None = None, budget: Budget | None = None
) -> SearchResult:
    """Propagate reachable positions through every stop. Only the refinements consume `budget`."""
    sets = [[origin or create_start_box(constraints.limits.shield_count)]]
    fast_propagator = Propagator(constraints, pause, is_lower_bound=True)
    for stop in range(1, len(constraints.ticks)):
        if boxes := fast_propagator.advance_to(stop, sets[-1]):
            sets.append(boxes)
        elif not _refine_search(constraints, pause, sets, budget):
            return SearchResult(constraints, sets, constraints.ticks[stop])
    return SearchResult(constraints, sets, None)


def _refine_search(
    constraints: Constraints, pause: Pause, sets: list[list[Box]], budget: Budget | None
) -> bool:
    """Extend `sets` by the stop on which fast propagation failed. Return False if that stop is infeasible."""
    end = len(sets)
    for stop_count, max_boxes in iterate_search_limits():
        start_stop = max(end - stop_count, 0)
        # What is infeasible from every position is also infeasible from the reachable ones.
        upper_bound = [UNIVERSAL_BOX] if start_stop else sets[0]
        if not Propagator(
            constraints, pause, is_lower_bound=False, max_boxes=max_boxes, budget=budget
        ).advance_across(start_stop, end, upper_bound):
            break
        lenient = Propagator(
            constraints,
            pause,
            is_lower_bound=False,
            per_tick=True,
            max_boxes=max_boxes,
            budget=budget,
            free_handovers=True,
        )
        if pause.ticks and not lenient.advance_across(start_stop, end, upper_bound):
            break
        exact = Propagator(
            constraints, pause, is_lower_bound=True, per_tick=True, max_boxes=max_boxes, budget=budget
        )
        refined = [sets[start_stop]]
        while refined[-1] and start_stop + len(refined) <= end:
            refined.append(exact.advance_to(start_stop + len(refined), refined[-1]))
        if refined[-1]:
            sets[start_stop:] = refined
            return True
        if not Propagator(
            constraints, pause, is_lower_bound=False, per_tick=True, max_boxes=max_boxes, budget=budget
        ).advance_across(start_stop, end, upper_bound):
            break
    return False


def solve_threats(
    limits: ShieldLimits, threats: Iterable[Threat], budget: Budget | None = None
) -> SearchResult:
    """Return the deciding search.

    For dense threats, it may be a success on a harder problem or a failure on an easier one.
    """
    threats = list(threats)
    if relaxation.is_dense(threats):
        if (
            search_result := search_constraints(Constraints(limits, relaxation.relax_threats(threats)))
        ).failure_tick is not None:
            return search_result
        resolution = limits.reach // 4
        while resolution > limits.reach // 10_000:
            harder = relaxation.build_proxy_threats(threats, resolution)
            if (search_result := search_constraints(Constraints(limits, harder))).failure_tick is None:
                return search_result
            if (
                search_result := search_constraints(
                    Constraints(limits, (threat._replace(spread=0) for threat in harder))
                )
            ).failure_tick is not None:
                return search_result
            resolution //= 4
    return search_constraints(Constraints(limits, threats), budget=budget)


def is_blockable(limits: ShieldLimits, threats: Iterable[Threat]) -> bool:
    return solve_threats(limits, threats).failure_tick is None


def find_first_hit_tick(search_result: SearchResult) -> int | None:
    """Return the first tick by which a hit is certain, or None if the search succeeded."""
    if search_result.failure_tick is None:
        return None
    constraints = search_result.constraints

    def fails_by(tick: int) -> bool:
        return (
            search_constraints(
                Constraints(constraints.limits, clip_threats(constraints.threats, 0, tick))
            ).failure_tick
            is not None
        )

    # It is the stop's tick, unless a beam passed the shields between stops.
    if not constraints.get_active_beams(search_result.failure_tick) or not fails_by(
        search_result.failure_tick - 1
    ):
        return search_result.failure_tick
    ticks = range(constraints.ticks[len(search_result.reachable_sets) - 1] + 1, search_result.failure_tick)
    return ticks[bisect_left(ticks, True, key=fails_by)]
