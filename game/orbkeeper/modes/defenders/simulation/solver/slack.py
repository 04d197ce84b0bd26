"""Finds the longest pause that the constraints allow, after every threat or after one.

Pauses can multiply the boxes without limit. A pause that is not decided within its budget counts as too long,
so a slack is never overstated.
"""

from bisect import bisect_left
from collections.abc import Callable

from orbkeeper.modes.defenders.simulation.solver.boxes import (
    UNIVERSAL_BOX,
    Box,
    create_start_box,
    sets_intersect,
)
from orbkeeper.modes.defenders.simulation.solver.budget import Budget, BudgetExceededError
from orbkeeper.modes.defenders.simulation.solver.constraints import Constraints, MarkedThreat, Threat
from orbkeeper.modes.defenders.simulation.solver.search import (
    SearchResult,
    iterate_search_limits,
    search_constraints,
)
from orbkeeper.modes.defenders.simulation.solver.walk import NO_PAUSE, Pause, Propagator
from orbkeeper.simulation.clock import TICKS_PER_SECOND

MAX_SLACK = TICKS_PER_SECOND
# In box comparisons: the base budget of a query, and the addition for each threat.
_BASE_STEP_COUNT = 6_000_000
_STEPS_PER_THREAT = 3_000


def _find_longest_pause(allows: Callable[[int], bool], low: int) -> int:
    """Bisect upward from `low`, which is allowed.

    A solution for one pause is also a solution for any shorter pause.
    """
    if low == MAX_SLACK or allows(MAX_SLACK):
        return MAX_SLACK
    return low + bisect_left(range(low + 1, MAX_SLACK), True, key=lambda ticks: not allows(ticks))


def find_max_slack(search_result: SearchResult) -> tuple[int, SearchResult, bool]:
    """Return the slack for the successful `search_result`, a search that achieves it, and whether it is
    exact.
    """
    constraints = search_result.constraints
    # Only fast propagation models how proxy threats freeze a shield.
    steps = (
        0
        if constraints.has_proxies
        else _BASE_STEP_COUNT + _STEPS_PER_THREAT // 10 * len(constraints.threats)
    )
    refuted_pauses = set()

    def allows(ticks: int) -> bool:
        nonlocal search_result, steps
        try:
            attempt = search_constraints(constraints, Pause(ticks), budget=Budget(steps))
        except BudgetExceededError:
            # A shorter pause is likely to be as expensive, so halve the budget to bound the total time.
            steps //= 2
            return False
        if attempt.failure_tick is None:
            search_result = attempt
        elif not constraints.has_proxies:
            refuted_pauses.add(ticks)
        return attempt.failure_tick is None

    slack = _find_longest_pause(allows, 0)
    return slack, search_result, slack + 1 in refuted_pauses


def _compute_upper_bounds(constraints: Constraints, origin: Box) -> list[list[Box]]:
    propagator = Propagator(constraints, NO_PAUSE, is_lower_bound=False, max_boxes=16)
    sets = [[origin]]
    for stop in range(1, len(constraints.ticks)):
        sets.append(propagator.advance_to(stop, sets[-1]))
    return sets


class LocalSlackSolver:
    """Holds forward and backward reachable sets, so that a pause is propagated only for its duration."""

    def __init__(self, search_result: SearchResult) -> None:
        constraints = self._constraints = search_result.constraints
        self._budget = Budget(_BASE_STEP_COUNT)
        mirror = Constraints(
            constraints.limits, map(Threat.reverse_time, constraints.threats), -constraints.ticks[-1]
        )
        mirror.ticks[1:] = (-tick for tick in reversed(constraints.ticks[1:]))
        # By `is_lower_bound`, then by stop: the reachable positions, and those from which the rest is
        # feasible.
        self._forward_sets = {
            True: search_result.reachable_sets,
            False: _compute_upper_bounds(constraints, create_start_box(constraints.limits.shield_count)),
        }
        self._backward_sets = {
            True: [
                [],
                *search_constraints(mirror, origin=UNIVERSAL_BOX).reachable_sets[:1:-1],
                [UNIVERSAL_BOX],
            ],
            False: [[], *_compute_upper_bounds(mirror, UNIVERSAL_BOX)[:1:-1], [UNIVERSAL_BOX]],
        }

    def compute_slack(self, marked: MarkedThreat, min_slack: int) -> int:
        self._budget.remaining_steps += _STEPS_PER_THREAT

        def allows_approximately(ticks: int, is_lower_bound: bool = True) -> bool:
            return self._is_feasible(
                Propagator(self._constraints, Pause(ticks, marked), is_lower_bound, budget=self._budget), 0
            )

        def allows_exactly(ticks: int) -> bool:
            return self._allows_pause(Pause(ticks, marked))

        slack = min_slack
        try:
            slack = _find_longest_pause(allows_approximately, slack)
            if (
                slack < MAX_SLACK
                and allows_approximately(slack + 1, is_lower_bound=False)
                and allows_exactly(slack + 1)
            ):
                return _find_longest_pause(allows_exactly, slack + 1)
        except BudgetExceededError:
            pass
        return slack

    def _allows_pause(self, pause: Pause) -> bool:
        for stop_count, max_boxes in iterate_search_limits():
            upper, lower = (
                Propagator(self._constraints, pause, is_lower_bound, True, max_boxes, self._budget)
                for is_lower_bound in (False, True)
            )
            if not self._is_feasible(upper, stop_count - 2):
                break
            if self._is_feasible(lower, stop_count - 2):
                return True
        return False

    def _is_feasible(self, propagator: Propagator, margin: int) -> bool:
        assert propagator.pause.marked_threat
        threat = propagator.pause.marked_threat[0]
        ticks = self._constraints.ticks
        start_stop = max(bisect_left(ticks, threat.first_tick, 1) - 1 - margin, 0)
        end = min(bisect_left(ticks, threat.last_tick + propagator.pause.ticks, 1) + margin, len(ticks) - 1)
        boxes = propagator.advance_across(
            start_stop, end, self._forward_sets[propagator.is_lower_bound][start_stop]
        )
        return sets_intersect(
            boxes, self._backward_sets[propagator.is_lower_bound][end], self._constraints.limits.shield_count
        )
