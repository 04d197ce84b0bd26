"""Simulated players. They observe only what is on screen, and return the same input type as a player.

Every balance figure depends on them, so they are fixed: tune the rounds, never the bots.
"""

import heapq
from collections import deque
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from orbkeeper.modes.defenders.simulation.assist import ShieldAssist
from orbkeeper.modes.defenders.simulation.events import Hit
from orbkeeper.modes.defenders.simulation.geometry import compute_reach
from orbkeeper.modes.defenders.simulation.rules import Defence, ShieldInput
from orbkeeper.modes.defenders.simulation.schedule import Attack
from orbkeeper.simulation.bearings import get_signed_angle
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper.simulation.random_streams import create_random_stream

# The number of attacks that a bot observes, in landing order.
MAX_OBSERVED_ATTACKS = 6


class Observation(NamedTuple):
    """What the screen shows on one tick."""

    tick: int
    attacks: tuple[Attack, ...]
    bearings: tuple[float, ...]
    reach: float
    turn_per_tick: float


def get_observation(defence: Defence) -> Observation:
    return Observation(
        defence.tick,
        tuple(heapq.nsmallest(MAX_OBSERVED_ATTACKS, defence.announced, key=lambda attack: attack.lands)),
        tuple(defence.bearings[: defence.shield_count]),
        compute_reach(defence.arc),
        defence.turn_per_tick,
    )


def observe_with_assist(defence: Defence, assigned_attacks: Collection[Attack]) -> Observation:
    """Return the view of a player with shield assist: one shield, and the attacks without a moon crest."""
    attacks = (attack for attack in defence.announced if attack not in assigned_attacks)
    return get_observation(defence)._replace(
        attacks=tuple(heapq.nsmallest(MAX_OBSERVED_ATTACKS, attacks, key=lambda attack: attack.lands)),
        bearings=(defence.bearings[0],),
    )


class Bot(Protocol):
    def compute_input(self, observation: Observation) -> ShieldInput: ...


class Idle:
    def compute_input(self, observation: Observation) -> ShieldInput:
        return ShieldInput()


class _ShieldState(NamedTuple):
    """A shield's bearing at the end of a plan, and the tick from which it may move again."""

    bearing: float
    free_tick: float


class Expert:
    """Acts on the screen as it was 200 ms ago, with both shields at once, on eight-way keys."""

    REACTION_TICKS = round(0.2 * TICKS_PER_SECOND)

    def __init__(self) -> None:
        self._observations: deque[Observation] = deque()
        self._attacks: tuple[Attack, ...] = ()
        self._assignments: dict[int, Attack] = {}
        self._keys: list[float | None] = [None, None]

    def compute_input(self, observation: Observation) -> ShieldInput:
        self._observations.append(observation)
        if len(self._observations) <= self.REACTION_TICKS:
            return ShieldInput()
        observation = self._observations.popleft()
        current_tick = observation.tick + self.REACTION_TICKS
        if observation.attacks != self._attacks:
            self._attacks = observation.attacks
            # It knows which keys it has pressed since.
            pressed = zip(observation.bearings, self._keys, strict=False)
            shield_states = tuple(
                _ShieldState(bearing if key is None else key, current_tick) for bearing, key in pressed
            )
            shields = self._plan_assignments(observation, observation.attacks, shield_states)[1]
            self._assignments = dict(reversed(list(zip(shields, observation.attacks, strict=True))))
        for shield in range(len(observation.bearings)):
            if attack := self._assignments.get(shield):
                self._keys[shield] = _snap_to_key_bearing(attack.bearing_at(current_tick + 1))
        return ShieldInput(self._keys[0], self._keys[1])

    def _plan_assignments(
        self, observation: Observation, attacks: tuple[Attack, ...], shield_states: tuple[_ShieldState, ...]
    ) -> tuple[float, tuple[int, ...]]:
        """Return the lowest total risk, and the shield that it assigns to each attack."""
        if not attacks:
            return 0.0, ()
        attack = attacks[0]
        plans = []
        impact_tick = max(attack.lands, observation.tick + self.REACTION_TICKS)
        for shield, state in enumerate(shield_states):
            distance = abs(get_signed_angle(state.bearing, attack.bearing_at(impact_tick)))
            spare_ticks = (
                impact_tick
                - state.free_tick
                - max(distance - observation.reach, 0) / observation.turn_per_tick
            )
            if distance <= observation.reach and not (
                spare_ticks < 0 and self._involves_sweep(shield, attack)
            ):
                risk = 0.0
            else:
                risk = (
                    1 / (1 + spare_ticks) + distance / 3600 if spare_ticks >= 0 else 100 - spare_ticks / 100
                )
            next_state = _ShieldState(
                _snap_to_key_bearing(attack.bearing_at(attack.ends)),
                max(state.free_tick, attack.ends + self.REACTION_TICKS),
            )
            remaining_risk, shields = self._plan_assignments(
                observation, attacks[1:], (*shield_states[:shield], next_state, *shield_states[shield + 1 :])
            )
            plans.append((risk + remaining_risk, (shield, *shields)))
        return min(plans)

    def _involves_sweep(self, shield: int, attack: Attack) -> bool:
        assigned = self._assignments.get(shield)
        return bool(attack.sweep or (assigned and assigned is not attack and assigned.sweep))


def _snap_to_key_bearing(bearing: float) -> float:
    return round(bearing / 45) % 8 * 45.0


class Casual:
    """Moves one shield at a time, with a reaction time of 350 ± 80 ms and a Gaussian aim error."""

    REACTION_SECONDS = (0.35, 0.08)
    AIM_ERROR_DEGREES = 8.0

    def __init__(self, seed: int) -> None:
        self._random = create_random_stream(seed, "casual")
        self._targets: list[float] = []
        self._beams: dict[Attack, int] = {}
        # The tick of the next move, the shield, and the attack.
        self._pending_move: tuple[int, int, Attack] | None = None

    def compute_input(self, observation: Observation) -> ShieldInput:
        if len(self._targets) != len(observation.bearings):
            self._targets = list(observation.bearings)
            self._beams = {}
            self._pending_move = None
        if self._pending_move and self._pending_move[0] <= observation.tick:
            _, shield, attack = self._pending_move
            error = self._random.gauss(0, self.AIM_ERROR_DEGREES)
            self._targets[shield] = round((self._predict_bearing(attack, observation, 0.5) + error) % 360, 2)
            self._pending_move = None
        if not self._pending_move and (assignment := self._find_next_assignment(observation)):
            delay = max(self._random.gauss(*self.REACTION_SECONDS), 0.1)
            self._pending_move = (observation.tick + round(delay * TICKS_PER_SECOND), *assignment)
        return ShieldInput(self._targets[0], self._targets[1] if len(self._targets) == 2 else None)

    def _predict_bearing(self, attack: Attack, observation: Observation, lookahead_seconds: float) -> float:
        """Return the bearing of `attack` after `lookahead_seconds`, limited to a lead of half the shield's
        reach.
        """
        current = attack.bearing_at(observation.tick)
        lead = get_signed_angle(
            current, attack.bearing_at(observation.tick + lookahead_seconds * TICKS_PER_SECOND)
        )
        return current + max(-observation.reach / 2, min(lead, observation.reach / 2))

    def _find_next_assignment(self, observation: Observation) -> tuple[int, Attack] | None:
        """Return the nearest free shield, and the earliest attack that no shield targets."""
        free = list(range(len(self._targets)))
        for attack in observation.attacks:
            bearing = self._predict_bearing(attack, observation, 0.7)
            distances = [abs(get_signed_angle(target, bearing)) for target in self._targets]
            covering = [
                index for index, degrees in enumerate(distances) if degrees <= observation.reach * 0.85
            ]
            if not covering and not free:
                return None
            shield = min(covering or free, key=distances.__getitem__)
            if attack.kind == "beam" and attack.lands <= observation.tick:
                shield = self._beams.setdefault(attack, shield)
            if shield not in covering:
                return shield, attack
            if shield in free:
                free.remove(shield)
        return None


def create_bot(player: str, seed: int) -> Bot:
    bots: dict[str, Bot] = {"idle": Idle(), "casual": Casual(seed), "expert": Expert()}
    return bots[player]


@dataclass(frozen=True)
class BotRun:
    won: bool
    ticks: int
    # The tick of each hit, and the attack that dealt it.
    hits: tuple[tuple[int, Attack], ...]


def run_bot(
    defence: Defence,
    bot: Bot,
    *,
    is_assisted: bool = False,
    on_step: Callable[[Defence], object] | None = None,
) -> BotRun:
    """Play `defence` to its end, and call `on_step` after each tick.

    If `is_assisted`, `bot` steers only the first shield.
    """
    hits = []
    assist = ShieldAssist(defence) if is_assisted and defence.shield_count == 2 else None
    while not defence.outcome:
        if assist:
            player_aim = bot.compute_input(observe_with_assist(defence, assist.assigned_attacks))
            events = defence.step(assist.compute_aim(player_aim.first))
            assist.update_plan()
        else:
            events = defence.step(bot.compute_input(get_observation(defence)))
        for event in events:
            if isinstance(event, Hit):
                hits.append((defence.tick, event.attack))
        if on_step:
            on_step(defence)
    return BotRun(defence.outcome == "won", defence.tick, tuple(hits))
