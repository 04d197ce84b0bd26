"""Decides whether a round can be played without a hit, and measures its slack."""

from dataclasses import dataclass

from orbkeeper.modes.defenders.simulation.schedule import Schedule
from orbkeeper.modes.defenders.simulation.solver.bottlenecks import find_bottlenecks
from orbkeeper.modes.defenders.simulation.solver.constraints import build_threats, get_shield_limits
from orbkeeper.modes.defenders.simulation.solver.search import is_blockable, solve_threats
from orbkeeper.modes.defenders.simulation.solver.slack import MAX_SLACK, LocalSlackSolver, find_max_slack
from orbkeeper.simulation.clock import TICKS_PER_SECOND


def is_no_hit_possible(schedule: Schedule) -> bool:
    return is_blockable(get_shield_limits(schedule), build_threats(schedule))


@dataclass(frozen=True)
class Slack:
    """The longest freeze after every block, up to `MAX_SLACK`, that leaves a no-hit play."""

    ticks: int
    # False for a lower bound: `ticks` is `MAX_SLACK`, or the search ran out of its budget.
    is_exact: bool

    def describe(self) -> str:
        return (
            f"no-hit, with {ticks_to_milliseconds(self.ticks)} "
            f"ms of slack{'' if self.is_exact else ' or more'}"
        )


def measure_slack(schedule: Schedule) -> Slack | None:
    """Return None if the round cannot be played without a hit."""
    search_result = solve_threats(get_shield_limits(schedule), build_threats(schedule))
    if search_result.failure_tick is not None:
        return None
    ticks, _, is_exact = find_max_slack(search_result)
    return Slack(ticks, is_exact)


def compute_slack_ticks(schedule: Schedule) -> int | None:
    slack = measure_slack(schedule)
    return slack.ticks if slack else None


@dataclass(frozen=True)
class AttackSlacks:
    """In ticks, with one value for each of `schedule.attacks`."""

    # When the freeze follows that attack alone.
    own: tuple[int, ...] = ()
    # The same, but the round's slack for an attack whose freeze is part of a bottleneck.
    effective: tuple[int, ...] = ()
    # In order, each group of attacks that sets the round's slack, as indexes into `schedule.attacks`.
    bottlenecks: tuple[tuple[int, ...], ...] = ()


def compute_attack_slacks(schedule: Schedule) -> AttackSlacks | None:
    """Return None if the round cannot be played without a hit."""
    threats = build_threats(schedule)
    search_result = solve_threats(get_shield_limits(schedule), threats)
    if search_result.failure_tick is not None:
        return None
    slack = find_max_slack(search_result)[0]
    if slack == MAX_SLACK or search_result.constraints.has_proxies:
        return AttackSlacks((slack,) * len(threats), (slack,) * len(threats))
    local_solver = LocalSlackSolver(search_result)
    own_slacks = {
        marked[0].trajectory: local_solver.compute_slack(marked, slack)
        for landing in search_result.constraints.landing.values()
        for marked in landing
    }
    effective_slacks = dict(own_slacks)
    bottlenecks = list(find_bottlenecks(search_result.constraints, slack))
    for bottleneck in bottlenecks:
        # Where one freeze is enough, the others play no part.
        if all(own_slacks[threat.trajectory] > slack for threat in bottleneck.threats):
            frozen_tracks = (
                threat.trajectory for threat in bottleneck.threats if threat.last_tick < bottleneck.tick
            )
            effective_slacks.update(dict.fromkeys(frozen_tracks, slack))
    return AttackSlacks(
        tuple(own_slacks[threat.trajectory] for threat in threats),
        tuple(effective_slacks[threat.trajectory] for threat in threats),
        tuple(
            tuple(sorted(threat.attack_index for threat in bottleneck.threats)) for bottleneck in bottlenecks
        ),
    )


def ticks_to_milliseconds(ticks: int) -> int:
    return round(ticks * 1000 / TICKS_PER_SECOND)
