"""Assigns attacks to shields for a no-hit replay that is shown to people."""

from typing import NamedTuple

from orbkeeper.modes.defenders.simulation.rules import START_BEARINGS
from orbkeeper.modes.defenders.simulation.solver.arcs import DEGREE, compute_turn, degrees_to_units
from orbkeeper.modes.defenders.simulation.solver.boxes import Assignments
from orbkeeper.modes.defenders.simulation.solver.constraints import Constraints, ShieldLimits, Threat

ThreatsByShield = tuple[list[Threat], list[Threat]]

_BEAM_SEARCH_WIDTH = 8
_UNREACHABLE_COST = 1e9


class _Plan(NamedTuple):
    cost: float
    # For each shield, its assigned threat that ends last.
    latest: tuple[Threat, ...]
    assignments: Assignments


def split_by_shield(assignments: Assignments) -> ThreatsByShield:
    """Return each shield's threats, with beams split at handovers."""
    threats_by_shield: ThreatsByShield = [], []
    last_ticks: dict[Threat, int] = {}
    while assignments:
        tick, threat, shield, assignments = assignments
        threats_by_shield[shield].append(
            threat._replace(first_tick=tick, last_tick=last_ticks.get(threat, threat.last_tick))
        )
        last_ticks[threat] = tick - 1
    return threats_by_shield


def find_min_movement_assignments(constraints: Constraints) -> Assignments:
    """Return the assignments with the lowest movement cost. This is a heuristic, and may be infeasible."""
    starts = tuple(Threat(0, 0, 0, degrees_to_units(bearing), 0, 1, -1) for bearing in START_BEARINGS)
    plans = [_Plan(0.0, starts, None)]
    for threat in constraints.threats:
        options = []
        for cost, latest, assignments in plans:
            for shield in range(constraints.limits.shield_count):
                next_latest = list(latest)
                next_latest[shield] = max(threat, latest[shield], key=lambda candidate: candidate.last_tick)
                added_cost = _compute_move_cost(constraints.limits, latest[shield], threat)
                options.append(
                    _Plan(
                        cost + added_cost,
                        tuple(next_latest),
                        (threat.first_tick, threat, shield, assignments),
                    )
                )
        best: dict[frozenset[Threat], _Plan] = {}
        for plan in sorted(options, key=lambda plan: plan.cost):
            best.setdefault(frozenset(plan.latest), plan)
        plans = list(best.values())[:_BEAM_SEARCH_WIDTH]
    return plans[0].assignments


def _compute_move_cost(limits: ShieldLimits, previous: Threat, threat: Threat) -> float:
    """Return a cost quadratic in the turn, so that two short turns cost less than one long one."""
    departure_tick = min(previous.last_tick, threat.first_tick)
    ticks = threat.first_tick - departure_tick
    distance = abs(compute_turn(previous.get_bearing(departure_tick), threat.get_bearing(threat.first_tick)))
    if (overlap_end := min(previous.last_tick, threat.last_tick)) > threat.first_tick:
        distance = max(
            distance, abs(compute_turn(previous.get_bearing(overlap_end), threat.get_bearing(overlap_end)))
        )
    if distance - 2 * limits.reach > ticks * limits.speed:
        return _UNREACHABLE_COST
    return (distance / DEGREE) ** 2 / (ticks + 1)
