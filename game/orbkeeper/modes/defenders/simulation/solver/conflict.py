"""Finds the attacks that make a round impossible, and the smallest delay that resolves the conflict."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

from orbkeeper.modes.defenders.simulation.schedule import Schedule
from orbkeeper.modes.defenders.simulation.solver.budget import Budget, BudgetExceededError
from orbkeeper.modes.defenders.simulation.solver.constraints import (
    ShieldLimits,
    Threat,
    build_threats,
    clip_threats,
    get_shield_limits,
)
from orbkeeper.modes.defenders.simulation.solver.delays import Delay, find_delay
from orbkeeper.modes.defenders.simulation.solver.reasons import explain_conflict
from orbkeeper.modes.defenders.simulation.solver.search import (
    find_first_hit_tick,
    is_blockable,
    solve_threats,
)

__all__ = ["Conflict", "Delay", "find_conflict", "find_smallest_delay"]

# The number of threats that one minimization may process. Only a chain of many hundreds of required threats
# exhausts it.
_MAX_MINIMIZE_STEPS = 400_000


@dataclass(frozen=True)
class Conflict:
    # Rows that cannot all be blocked, though they can once any one of them is left out. In file order.
    rows: tuple[int, ...]
    # Indices into `schedule.attacks`: the attacks of those rows that cause it.
    attacks: tuple[int, ...]
    # The first tick by which those rows must have dealt a hit.
    tick: int
    reason: str


def find_conflict(schedule: Schedule) -> Conflict | None:
    """Return a minimal conflict, or None if the round can be played without a hit."""
    limits = get_shield_limits(schedule)
    threats = build_threats(schedule)
    if (earliest := _find_earliest_conflict(limits, threats)) is None:
        return None

    def group_by_row(subset: list[Threat]) -> dict[int, list[Threat]]:
        rows = defaultdict(list)
        for threat in subset:
            rows[schedule.attacks[threat.attack_index].row].append(threat)
        return rows

    def minimize_rows(rows: list[int], threats_by_row: dict[int, list[Threat]]) -> list[int]:
        return _find_minimal_subset(
            limits, rows, lambda subset: [threat for row in subset for threat in threats_by_row[row]]
        )

    tick = earliest[0]
    nearby_by_row = group_by_row(earliest[1])
    all_by_row = group_by_row(threats)
    conflicting_rows = minimize_rows(list(nearby_by_row)[::-1], nearby_by_row)
    candidates = [threat for row in conflicting_rows for threat in nearby_by_row[row]]
    # A subset of these rows may be enough to conflict again later.
    if len(rows := minimize_rows(conflicting_rows, all_by_row)) < len(conflicting_rows):
        earliest = _find_earliest_conflict(limits, [threat for row in rows for threat in all_by_row[row]])
        assert earliest
        tick, candidates = earliest
    minimal_threats = _find_minimal_subset(limits, sorted(candidates, reverse=True), list)
    attacks = tuple(sorted({threat.attack_index for threat in minimal_threats}))
    reason = explain_conflict(limits, clip_threats((threats[index] for index in attacks), 0, tick), tick)
    return Conflict(tuple(sorted(rows)), attacks, tick, reason)


def find_smallest_delay(schedule: Schedule, conflict: Conflict) -> Delay | None:
    return find_delay(schedule, conflict.rows, conflict.attacks)


def _find_earliest_conflict(limits: ShieldLimits, threats: list[Threat]) -> tuple[int, list[Threat]] | None:
    """Return the first tick by which a hit is certain, and a short sequence of threats that causes it."""
    search_result = solve_threats(limits, threats)
    if (tick := find_first_hit_tick(search_result)) is None:
        return None
    span = 1
    while is_blockable(limits, run := clip_threats(search_result.constraints.threats, tick + 1 - span, tick)):
        span *= 4
    return tick, run


def _find_minimal_subset[T](
    limits: ShieldLimits, items: list[T], get_threats: Callable[[list[T]], list[Threat]]
) -> list[T]:
    """Return a minimal conflicting subset of `items`, preferring early items (QuickXplain)."""
    budget = Budget(_MAX_MINIMIZE_STEPS)

    def has_conflict(subset: list[T]) -> bool:
        budget.spend(len(threats := get_threats(subset)))
        return not is_blockable(limits, threats)

    def find_required(background: list[T], candidates: list[T], background_changed: bool) -> list[T]:
        try:
            if background_changed and has_conflict(background):
                return []
        except BudgetExceededError:
            return candidates
        if len(candidates) == 1:
            return candidates
        front, back = candidates[: len(candidates) // 2], candidates[len(candidates) // 2 :]
        required_back = find_required(background + front, back, True)
        return find_required(background + required_back, front, bool(required_back)) + required_back

    # With thousands of items, an evenly spaced sample often conflicts too, and is much faster to minimize.
    size = 64
    while size < len(items) and is_blockable(limits, get_threats(items[:: len(items) // size])):
        size *= 4
    return find_required([], items[:: max(len(items) // size, 1)], False)
