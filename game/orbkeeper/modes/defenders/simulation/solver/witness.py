"""A no-hit play, recorded from the game's own rules."""

from itertools import chain, repeat

from orbkeeper.modes.defenders.simulation.replay import Recording
from orbkeeper.modes.defenders.simulation.rules import START_BEARINGS, ShieldInput
from orbkeeper.modes.defenders.simulation.schedule import Schedule
from orbkeeper.modes.defenders.simulation.solver.arcs import DEGREE, degrees_to_units
from orbkeeper.modes.defenders.simulation.solver.boxes import Assignments
from orbkeeper.modes.defenders.simulation.solver.constraints import (
    ShieldLimits,
    build_threats,
    get_shield_limits,
)
from orbkeeper.modes.defenders.simulation.solver.search import solve_threats
from orbkeeper.modes.defenders.simulation.solver.sharing import find_min_movement_assignments, split_by_shield
from orbkeeper.modes.defenders.simulation.solver.slack import find_max_slack
from orbkeeper.modes.defenders.simulation.solver.steering import compute_targets
from orbkeeper.simulation.replay import Replay


class WitnessMismatchError(Exception):
    """The rules dealt a hit to inputs that the solver proved safe: one of the two has a bug."""


def build_witness_replay(schedule: Schedule) -> Replay | None:
    """Return a no-hit replay, or None if none exists."""
    limits = get_shield_limits(schedule)
    search_result = solve_threats(limits, build_threats(schedule))
    if search_result.failure_tick is not None:
        return None
    # If the minimum-movement assignment is infeasible, use the one with the most slack.
    aims = _compute_all_targets(
        limits, find_min_movement_assignments(search_result.constraints)
    ) or _compute_all_targets(limits, find_max_slack(search_result)[1].reachable_sets[-1][0][2])
    if aims is None:
        raise WitnessMismatchError("The no-hit play could not be steered.")
    first, second = (chain(targets, repeat(None)) for targets in aims)
    recording = Recording(schedule)
    aim = ShieldInput()
    while not recording.defence.outcome:
        aim = ShieldInput(_to_degrees(next(first), aim.first), _to_degrees(next(second), aim.second))
        recording.step(aim)
        if recording.defence.hits:
            raise WitnessMismatchError(f"The no-hit play was hit on tick {recording.defence.tick}.")
    return recording.build_replay()


def _to_degrees(aim: int | None, default: float | None) -> float | None:
    return default if aim is None else aim / DEGREE


def _compute_all_targets(limits: ShieldLimits, assignments: Assignments) -> list[list[int | None]] | None:
    aims = []
    for bearing, threats in zip(START_BEARINGS, split_by_shield(assignments), strict=True):
        if (targets := compute_targets(limits, degrees_to_units(bearing), threats)) is None:
            return None
        aims.append(targets)
    return aims
