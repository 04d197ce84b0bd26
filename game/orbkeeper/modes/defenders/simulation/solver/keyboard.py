"""Whether a two-shield round can be cleared with keys and a mouse.

Held keys aim the first shield at one of eight bearings, and the mouse aims only the second. Both tests here
are necessary conditions, so a round that a player can clear with held keys is never reported.
"""

from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from orbkeeper.modes.defenders.simulation.schedule import Schedule
from orbkeeper.modes.defenders.simulation.solver.arcs import CIRCLE, KEY_BEARINGS, compute_turn
from orbkeeper.modes.defenders.simulation.solver.budget import Budget, BudgetExceededError
from orbkeeper.modes.defenders.simulation.solver.constraints import (
    Constraints,
    Threat,
    build_threats,
    get_shield_limits,
)
from orbkeeper.modes.defenders.simulation.solver.search import search_constraints

_MAX_SEARCH_STEP_COUNT = 2_000_000
_MAX_BEARING_COUNT = 300_000


class KeyboardConflict(NamedTuple):
    tick: int
    # Indexes into `schedule.attacks` of those that are judged on that tick. The last one landed last.
    attack_indexes: tuple[int, ...]


def find_keyboard_conflict(schedule: Schedule) -> KeyboardConflict | None:
    """Return a moment of a no-hit round at which held keys and a mouse cannot avoid a hit."""
    limits = get_shield_limits(schedule)
    if limits.shield_count == 1:
        return None
    constraints = Constraints(limits, build_threats(schedule), first_shield_on_keys=True)
    tick = None
    with suppress(BudgetExceededError):
        tick = _find_uncovered_tick(constraints)
    # With a wider reach, a key covers any one bearing, and the search would only repeat the proof.
    if tick is None and 2 * limits.reach < CIRCLE // len(KEY_BEARINGS):
        with suppress(BudgetExceededError):
            tick = search_constraints(constraints, budget=Budget(_MAX_SEARCH_STEP_COUNT)).failure_tick
    if tick is None:
        return None
    return KeyboardConflict(
        tick, tuple(threat.attack_index for threat in _get_active_threats(constraints, tick))
    )


def _get_active_threats(constraints: Constraints, tick: int) -> list[Threat]:
    threats = [
        threat for threat, _ in (*constraints.get_active_beams(tick), *constraints.landing.get(tick, ()))
    ]
    return sorted(threats, key=lambda threat: (threat.first_tick, threat.attack_index))


def _find_uncovered_tick(constraints: Constraints) -> int | None:
    """Return the first tick on which no key bearing leaves threats that one shield can cover."""
    budget = Budget(_MAX_BEARING_COUNT)
    for previous_stop, stop in pairwise(constraints.ticks):
        has_sweep = any(threat.sweep for threat, _ in constraints.get_active_beams(stop))
        for tick in range(previous_stop + 1, stop + 1) if has_sweep else (stop,):
            bearings = sorted(
                threat.get_bearing(tick) % CIRCLE for threat in _get_active_threats(constraints, tick)
            )
            budget.spend(len(bearings))
            if not any(
                _can_cover(bearings, key_bearing, constraints.limits.reach) for key_bearing in KEY_BEARINGS
            ):
                return tick
    return None


def _can_cover(bearings: list[int], key_bearing: int, reach: int) -> bool:
    """Return whether one arc covers the sorted `bearings` that a shield at `key_bearing` does not."""
    remaining = [bearing for bearing in bearings if abs(compute_turn(key_bearing, bearing)) > reach]
    if not remaining:
        return True
    widest_gap = max(later - earlier for earlier, later in pairwise([*remaining, remaining[0] + CIRCLE]))
    return CIRCLE - widest_gap <= 2 * reach
