"""Finds the smallest delay of one row that resolves a conflict."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from itertools import count, product

from orbkeeper.modes.defenders.schema import MAX_SECONDS, TAIL_SECONDS, Row
from orbkeeper.modes.defenders.simulation.schedule import Schedule
from orbkeeper.modes.defenders.simulation.solver.budget import Budget, BudgetExceededError
from orbkeeper.modes.defenders.simulation.solver.constraints import (
    ShieldLimits,
    Threat,
    build_threats,
    clip_threats,
    get_shield_limits,
)
from orbkeeper.modes.defenders.simulation.solver.search import (
    find_first_hit_tick,
    is_blockable,
    solve_threats,
)
from orbkeeper.simulation.clock import TICKS_PER_SECOND, seconds_to_tick

# A longer delay would be a redesign, not a fix.
MAX_DELAY_TICKS = 30 * TICKS_PER_SECOND
# In a longer chain, only this many of the rows that land last are tried.
MAX_ROWS = 12
# In comparisons of boxes: what one scan of the delays may use, and what a stop costs.
_MAX_STEP_COUNT = 30_000_000
_STEPS_PER_STOP = 60
_LAST_TICK = MAX_SECONDS * TICKS_PER_SECOND
_FAILURE_WINDOW_TICKS = 2 * TICKS_PER_SECOND


@dataclass(frozen=True)
class Delay:
    row: int
    ticks: int
    # The row's new `at`. It moves every tick of every attack in the row by exactly `ticks`.
    at: Decimal


class _DelayCheck:
    """Checks whether `moved`, delayed, can be blocked together with `fixed` up to `end_tick`."""

    def __init__(
        self, limits: ShieldLimits, moved: list[Threat], fixed: list[Threat], end_tick: int = _LAST_TICK
    ) -> None:
        self._limits = limits
        self._moved = moved
        self._fixed = fixed
        self._end_tick = end_tick
        # The threats of the last failure usually fail again one tick later, and are much faster to check.
        self._last_failure: tuple[list[Threat], list[Threat]] = [], []

    def passes(self, ticks: int, budget: Budget) -> bool:
        if self._find_hit_tick(*self._last_failure, ticks, budget) is not None:
            return False
        if (tick := self._find_hit_tick(self._moved, self._fixed, ticks, budget)) is None:
            return True
        self._last_failure = (
            clip_threats(self._moved, tick - ticks - _FAILURE_WINDOW_TICKS, tick - ticks),
            clip_threats(self._fixed, tick - _FAILURE_WINDOW_TICKS, tick + _FAILURE_WINDOW_TICKS),
        )
        return False

    def _find_hit_tick(
        self, moved: list[Threat], fixed: list[Threat], ticks: int, budget: Budget
    ) -> int | None:
        threats = clip_threats([*fixed, *(threat.with_delay(ticks) for threat in moved)], 0, self._end_tick)
        search_result = solve_threats(self._limits, threats, budget)
        budget.spend(_STEPS_PER_STOP * (len(search_result.reachable_sets) + len(threats) // 4))
        return search_result.failure_tick


def find_delay(schedule: Schedule, rows: Sequence[int], attacks: Sequence[int]) -> Delay | None:
    limits = get_shield_limits(schedule)
    threats = build_threats(schedule)
    row_by_attack = [attack.row for attack in schedule.attacks]
    conflicting_rows = set(rows)
    # For each row, checks of increasing strictness: its conflict is resolved, then no new conflict is
    # created.
    local_checks: dict[int, list[_DelayCheck]] = {}
    prefix_checks: dict[int, list[_DelayCheck]] = {}
    full_checks: dict[int, list[_DelayCheck]] = {}
    for row in list(dict.fromkeys(row_by_attack[index] for index in reversed(attacks)))[:MAX_ROWS]:
        moved = [threat for threat in threats if row_by_attack[threat.attack_index] == row]
        others = [threat for threat in threats if row_by_attack[threat.attack_index] != row]
        if not is_blockable(limits, (threat.with_delay(MAX_DELAY_TICKS) for threat in moved)):
            continue
        local_checks[row] = [
            _DelayCheck(
                limits,
                moved,
                [threat for threat in others if row_by_attack[threat.attack_index] in conflicting_rows],
            )
        ]
        if (next_hit_tick := find_first_hit_tick(solve_threats(limits, others))) is None:
            full_checks[row] = [*local_checks[row], _DelayCheck(limits, moved, others)]
        else:
            # A conflict that does not involve this row must not reject the delay.
            prefix_checks[row] = [*local_checks[row], _DelayCheck(limits, moved, others, next_hit_tick - 1)]
    return (
        _find_first_passing_delay(schedule, full_checks)
        or _find_first_passing_delay(schedule, prefix_checks)
        or _find_first_passing_delay(schedule, local_checks)
    )


def _find_first_passing_delay(
    schedule: Schedule, checks_by_row: dict[int, list[_DelayCheck]]
) -> Delay | None:
    rows = schedule.round.attacks
    max_delays = {
        row: (MAX_SECONDS - TAIL_SECONDS - Fraction(rows[row].end_time)) * TICKS_PER_SECOND
        for row in checks_by_row
    }
    budget = Budget(_MAX_STEP_COUNT)
    with suppress(BudgetExceededError):
        # Linear search: a delay that passes implies nothing about a longer one.
        for ticks, (row, checks) in product(range(1, MAX_DELAY_TICKS + 1), checks_by_row.items()):
            if ticks <= max_delays[row] and all(check.passes(ticks, budget) for check in checks):
                return Delay(row, ticks, _compute_delayed_time(rows[row], ticks))
    return None


def _compute_delayed_time(row: Row, ticks: int) -> Decimal:
    """Return the shortest decimal `at` that delays the row by `ticks`, including its repeats and the ends of
    its beams.
    """
    at = Fraction(row.at)
    every = Fraction(row.repeat.every if row.repeat else 0)
    times = [
        at + every * n + hold for n in range(row.count) for hold in {Fraction(0), Fraction(row.hold or 0)}
    ]
    # The offset of each time from its tick. All times may move by at most the smallest offset.
    offsets = [Fraction(seconds_to_tick(time), TICKS_PER_SECOND) - time for time in times]
    latest = at + Fraction(ticks, TICKS_PER_SECOND) + min(offsets)
    lower_bound = at + Fraction(ticks - 1, TICKS_PER_SECOND) + max(offsets)
    decimal_places = next(n for n in count() if math.floor(latest * 10**n) > lower_bound * 10**n)
    return Decimal(f"{math.floor(latest * 10**decimal_places)}e-{decimal_places}")
