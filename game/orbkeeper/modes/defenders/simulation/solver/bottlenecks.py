"""The groups of attacks that set a round's slack.

A freeze after any one attack may be harmless, as when the other shield can take the next, while freezes after
a few attacks in a row are not.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from orbkeeper.modes.defenders.simulation.solver.budget import Budget, BudgetExceededError
from orbkeeper.modes.defenders.simulation.solver.constraints import Constraints, ShieldLimits, Threat
from orbkeeper.modes.defenders.simulation.solver.search import search_constraints
from orbkeeper.modes.defenders.simulation.solver.walk import Pause

MAX_BOTTLENECK_COUNT = 32
_MAX_STEP_COUNT = 6_000_000
# What exploring one threat costs, in the budget's comparisons of boxes.
_STEPS_PER_THREAT = 30


class Bottleneck(NamedTuple):
    """Threats that cannot all be blocked with a longer freeze, but can once any one of them is left out."""

    threats: tuple[Threat, ...]
    # The tick by which that freeze makes a hit certain.
    tick: int


def find_bottlenecks(constraints: Constraints, slack: int) -> Iterator[Bottleneck]:
    """Yield, in order, bottlenecks that share no threat. `slack` is the course's, in ticks."""
    search = _BottleneckSearch(constraints.limits, Pause(slack + 1))
    threats = constraints.threats
    with suppress(BudgetExceededError):
        for _ in range(MAX_BOTTLENECK_COUNT):
            if (hit_tick := search.find_hit_tick(threats)) is None:
                return
            end_index = bisect_right(threats, hit_tick, key=lambda threat: threat.first_tick)
            yield search.minimize_threats(threats[:end_index], hit_tick)
            threats = threats[end_index:]


class _BottleneckSearch:
    def __init__(self, limits: ShieldLimits, pause: Pause) -> None:
        self._limits = limits
        self._pause = pause
        self._budget = Budget(_MAX_STEP_COUNT)

    def find_hit_tick(self, threats: Sequence[Threat]) -> int | None:
        self._budget.spend(_STEPS_PER_THREAT * len(threats))
        return search_constraints(
            Constraints(self._limits, threats), self._pause, budget=self._budget
        ).failure_tick

    def minimize_threats(self, threats: list[Threat], hit_tick: int) -> Bottleneck:
        """`threats` make a hit certain by `hit_tick`. Drop the earliest ones that are not needed for that."""
        count = 2
        while count < len(threats) and self.find_hit_tick(threats[-count:]) is None:
            count *= 2
        needed = threats[-count:]
        for threat in threats[-count:]:
            others = [other for other in needed if other is not threat]
            if (tick := self.find_hit_tick(others)) is not None:
                needed = others
                hit_tick = tick
        return Bottleneck(tuple(needed), hit_tick)
