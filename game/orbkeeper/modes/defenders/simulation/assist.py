"""Shield assist: computes the second shield's input from the attacks on screen.

The result is an ordinary `ShieldInput`, so the rules and replays do not depend on this module.
"""

import heapq
import math
from typing import NamedTuple

from orbkeeper.modes.defenders.simulation.geometry import compute_reach
from orbkeeper.modes.defenders.simulation.rules import Defence, ShieldInput
from orbkeeper.modes.defenders.simulation.schedule import Attack
from orbkeeper.simulation.bearings import get_signed_angle

PLAYER_SHIELD = 0
ASSIST_SHIELD = 1
# The number of attacks that a plan covers, in landing order.
PLANNED_ATTACK_COUNT = 10
# A plan is recomputed at this interval, and whenever the list of attacks changes.
PLAN_INTERVAL_TICKS = 4
# The mean and scale of the logistic distribution that models the player's reaction time.
PLAYER_REACTION_TICKS = 27
PLAYER_REACTION_SCALE_TICKS = 6

# Each cost is an estimated probability of a hit.
MISS_COST = 1.0
PLAYER_HOLD_COST = 0.03
PLAYER_TURN_COST = 0.15
PLAYER_SWEEP_COST = 0.4
# Hysteresis: the costs of moving an attack from one shield to the other between plans.
REASSIGN_TO_PLAYER_COST = 0.1
REASSIGN_TO_ASSIST_COST = 0.05


class _Plan(NamedTuple):
    cost: float = 0.0
    player_attacks: tuple[Attack, ...] = ()
    assist_attacks: tuple[Attack, ...] = ()


# The attack that each shield stops last in a partial plan, indexed by shield.
type _PlanState = tuple[Attack | None, Attack | None]


class ShieldAssist:
    """Assigns each attack to a shield. Call `compute_aim` before each step, `update_plan` after."""

    def __init__(self, defence: Defence) -> None:
        self._defence = defence
        self._player_target = defence.bearings[PLAYER_SHIELD]
        self._attacks: list[Attack] = []
        self._plan = _Plan()

    @property
    def assigned_attacks(self) -> tuple[Attack, ...]:
        """The attacks that the second shield will stop, in landing order."""
        return self._plan.assist_attacks

    def compute_aim(self, player_target: float | None) -> ShieldInput:
        """Return the next tick's input, in which `player_target` steers the first shield."""
        defence = self._defence
        self._player_target = defence.bearings[PLAYER_SHIELD] if player_target is None else player_target
        if not self.assigned_attacks:
            return ShieldInput(player_target)
        # Rounded to keep replays small.
        return ShieldInput(
            player_target, round(self.assigned_attacks[0].bearing_at(defence.tick + 1), 1) % 360
        )

    def update_plan(self) -> None:
        defence = self._defence
        threats = (attack for attack in defence.announced if attack not in defence.harmless)
        attacks = heapq.nsmallest(PLANNED_ATTACK_COUNT, threats, key=lambda attack: attack.lands)
        if attacks != self._attacks or defence.tick % PLAN_INTERVAL_TICKS == 0:
            self._attacks = attacks
            self._plan = self._compute_plan()

    def _compute_plan(self) -> _Plan:
        """Return the cheapest assignment, by dynamic programming over `_PlanState`."""
        plans: dict[_PlanState, _Plan] = {(None, None): _Plan()}
        for attack in self._attacks:
            extended_plans: dict[_PlanState, _Plan] = {}
            for state, plan in plans.items():
                for new_state, new_plan in self._extend_plan(state, plan, attack):
                    if new_state not in extended_plans or new_plan.cost < extended_plans[new_state].cost:
                        extended_plans[new_state] = new_plan
            plans = extended_plans
        return min(plans.values(), key=lambda plan: plan.cost)

    def _extend_plan(self, state: _PlanState, plan: _Plan, attack: Attack) -> list[tuple[_PlanState, _Plan]]:
        """Return `plan` with `attack` given to the player and, if it is reachable, given to the assist."""
        player_previous, assist_previous = state
        cost = plan.cost + self._estimate_player_cost(player_previous, attack)
        if attack in self._plan.assist_attacks:
            cost += REASSIGN_TO_PLAYER_COST
        player_state: _PlanState = (_select_last_ending(player_previous, attack), assist_previous)
        extensions = [(player_state, _Plan(cost, (*plan.player_attacks, attack), plan.assist_attacks))]
        if self._count_spare_ticks(ASSIST_SHIELD, assist_previous, attack) >= 0:
            cost = plan.cost
            if attack in self._plan.player_attacks:
                cost += REASSIGN_TO_ASSIST_COST
            assist_state: _PlanState = (player_previous, _select_last_ending(assist_previous, attack))
            extensions.append(
                (assist_state, _Plan(cost, plan.player_attacks, (*plan.assist_attacks, attack)))
            )
        return extensions

    def _estimate_player_cost(self, previous: Attack | None, attack: Attack) -> float:
        """Return the cost of leaving `attack` to the player, whose shield stops `previous` before it."""
        impact_tick = max(attack.lands, self._defence.tick + 1)
        start_bearing = previous.bearing_at(impact_tick) if previous else self._player_target
        spare_ticks = self._count_spare_ticks(PLAYER_SHIELD, previous, attack)
        sweep_cost = PLAYER_SWEEP_COST if attack.sweep else 0.0
        if spare_ticks < 0:
            return MISS_COST + sweep_cost
        if self._compute_turn_degrees(start_bearing, attack, impact_tick) <= 0:
            return PLAYER_HOLD_COST + sweep_cost
        margin = (spare_ticks - PLAYER_REACTION_TICKS) / PLAYER_REACTION_SCALE_TICKS
        late_probability = (1 - math.tanh(margin / 2)) / 2
        return PLAYER_TURN_COST + (MISS_COST - PLAYER_TURN_COST) * late_probability + sweep_cost

    def _count_spare_ticks(self, shield: int, previous: Attack | None, attack: Attack) -> float:
        """Return the ticks that `shield` can spare between `previous` and `attack`; negative if late."""
        defence = self._defence
        impact_tick = max(attack.lands, defence.tick + 1)
        start_tick = previous.ends - 1 if previous else defence.tick
        start_bearing = previous.bearing_at(impact_tick) if previous else defence.bearings[shield]
        turn_degrees = self._compute_turn_degrees(start_bearing, attack, impact_tick)
        if turn_degrees > 0:
            return impact_tick - start_tick - turn_degrees / defence.turn_per_tick
        if previous and previous.ends > impact_tick:
            # The attacks overlap in time, so one shield stops both only if their bearings stay close.
            last_tick = min(previous.ends, attack.ends) - 1
            if self._compute_turn_degrees(previous.bearing_at(last_tick), attack, last_tick) > 0:
                return -1
        return max(impact_tick - start_tick, 0)

    def _compute_turn_degrees(self, bearing: float, attack: Attack, tick: int) -> float:
        """Return the turn that a shield at `bearing` needs to stop `attack` on `tick`; at most 0 for none."""
        return abs(get_signed_angle(bearing, attack.bearing_at(tick))) - compute_reach(self._defence.arc)


def _select_last_ending(previous: Attack | None, attack: Attack) -> Attack:
    return previous if previous and previous.ends >= attack.ends else attack
