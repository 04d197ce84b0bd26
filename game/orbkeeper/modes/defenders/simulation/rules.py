"""One run of a round: its state, and what each tick does to it."""

import struct
import zlib
from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from orbkeeper.modes.defenders.schema import TAIL_SECONDS
from orbkeeper.modes.defenders.simulation.events import Appeared, Blocked, Cast, Ended, Event, Fizzled, Hit
from orbkeeper.modes.defenders.simulation.geometry import ShieldShape
from orbkeeper.modes.defenders.simulation.schedule import MIN_WARNING_TICKS, Attack, Schedule
from orbkeeper.simulation.bearings import get_signed_angle, turn_toward
from orbkeeper.simulation.clock import TICKS_PER_SECOND, seconds_to_tick
from orbkeeper.simulation.replay import Outcome

# Increment this when the same inputs could give a different result.
VERSION = 1
START_BEARINGS = (0.0, 180.0)
# Practice starts this many ticks early, so that its first attack is announced like any other.
LEAD_IN_TICKS = 2 * TICKS_PER_SECOND


class ShieldInput(NamedTuple):
    """A tick's input: the bearing that each shield turns toward. None leaves a shield where it is."""

    first: float | None = None
    second: float | None = None
    # Set only by replays from 0.1, whose assist turned the second shield opposite the first.
    linked: bool = False


class Defence:
    def __init__(self, schedule: Schedule, from_tick: int = 0, lead_in_ticks: int = LEAD_IN_TICKS) -> None:
        self.from_tick = min(from_tick, schedule.last_tick)
        # The last tick played.
        self.tick = max(self.from_tick - lead_in_ticks, 0) - 1
        self.bearings = list(START_BEARINGS)
        self.hits = 0
        self.blocks = 0
        self.immune_until = -1
        self.outcome: Outcome | None = None
        # Each beam that has landed, and the shield that holds it on this tick.
        self.beams: dict[Attack, int | None] = {}
        # Attacks that cause no damage: they were not announced, or have already cost a life.
        self.harmless: set[Attack] = set()
        self._leaked: set[Attack] = set()
        self._load_schedule(schedule)
        self.harmless.update(attack for attack in schedule.attacks if attack.lands < self.from_tick)

    def _load_schedule(self, schedule: Schedule) -> None:
        self.schedule = schedule
        self.last_tick = schedule.last_tick
        self.lives = 0 if self.outcome == "lost" else max(1, schedule.round.lives - self.hits)
        self.shield_count = schedule.round.shields.count
        self.arc = float(schedule.round.shields.arc)
        self.turn_per_tick = float(schedule.round.shields.turn_speed) / TICKS_PER_SECOND
        self._shape = ShieldShape(self.arc)
        # Every attack on screen, as an ordered set.
        self.announced: dict[Attack, None] = {}
        self._pending_events: dict[int, list[Appeared | Cast]] = defaultdict(list)
        self._landing: dict[int, list[Attack]] = defaultdict(list)
        self.beams = {}
        for attack in schedule.attacks:
            if attack.ends <= max(self.tick + 1, self.from_tick):
                continue
            if attack.appears <= self.tick:
                self.announced[attack] = None
            if attack.lands <= self.tick:
                self.beams[attack] = self._find_blocking_shield(self._shape.blocks_beam, attack)
            self._pending_events[attack.appears].append(Appeared(attack))
            self._pending_events[attack.casts].append(Cast(attack))
            self._landing[attack.lands].append(attack)

    def reload(self, schedule: Schedule) -> None:
        """Continue with an edited round, keeping the tick, hits and bearings."""
        previous_attacks = {attack.threat_key: attack for attack in self.schedule.attacks}
        harmless = set()
        leaked = set()
        for attack in schedule.attacks:
            if old := previous_attacks.get(attack.threat_key):
                is_harmless = old in self.harmless
                if old in self._leaked:
                    leaked.add(attack)
            else:
                is_harmless = attack.lands < max(self.tick + MIN_WARNING_TICKS[attack.kind], self.from_tick)
            if is_harmless:
                harmless.add(attack)
        self.harmless = harmless
        self._leaked = leaked
        self._load_schedule(schedule)
        # A partially written file parses as a short round, and must not end the run immediately.
        self.last_tick = max(
            self.last_tick, self.tick + (0 if self.outcome else TAIL_SECONDS * TICKS_PER_SECOND)
        )

    def activate_ongoing_attacks(self) -> None:
        """Continue as if the run had been played up to this tick: an active beam causes damage, and can be
        held.
        """
        self.harmless.clear()
        self._load_schedule(self.schedule)

    def step(self, aim: ShieldInput) -> list[Event]:
        if self.outcome:
            return []
        self.tick += 1
        if self.tick > 0:
            self._rotate_shields(aim)
        events: list[Event] = []
        for event in self._pending_events.pop(self.tick, ()):
            self.announced[event.attack] = None
            events.append(event)
        for attack in self._landing.pop(self.tick, ()):
            if attack.kind == "beam":
                self.beams[attack] = None
            else:
                self._resolve_spell(attack, events)
        for beam in list(self.beams):
            self._resolve_beam(beam, events)
        if self.lives == 0 or self.tick >= self.last_tick:
            self.outcome = "won" if self.lives else "lost"
            events.append(Ended(self.outcome))
        return events

    @property
    def is_immune(self) -> bool:
        return self.tick < self.immune_until

    def compute_checksum(self) -> int:
        # Rounded, so that floating-point differences between platforms are not reported as a divergence.
        bearings = (round(bearing * 1000) for bearing in self.bearings)
        return zlib.crc32(struct.pack("<5q", self.tick, self.hits, self.blocks, *bearings))

    def _rotate_shields(self, aim: ShieldInput) -> None:
        if aim.first is not None:
            self.bearings[0] = turn_toward(self.bearings[0], aim.first, self.turn_per_tick)
        second = self.bearings[0] + 180.0 if aim.linked else aim.second
        if second is not None and self.shield_count == 2:
            self.bearings[1] = turn_toward(self.bearings[1], second, self.turn_per_tick)

    def _find_blocking_shield(self, blocks: Callable[[float, float], bool], attack: Attack) -> int | None:
        """Return the shield that blocks `attack` on this tick; if both do, the one nearer its bearing."""
        bearing = attack.bearing_at(self.tick)
        shields = sorted(
            range(self.shield_count), key=lambda index: abs(get_signed_angle(self.bearings[index], bearing))
        )
        return next((shield for shield in shields if blocks(self.bearings[shield], bearing)), None)

    def _resolve_spell(self, spell: Attack, events: list[Event]) -> None:
        del self.announced[spell]
        if (shield := self._find_blocking_shield(self._shape.blocks_spell, spell)) is not None:
            self.blocks += 1
            events.append(Blocked(spell, shield))
        else:
            events.append(Hit(spell) if self._apply_damage(spell) else Fizzled(spell))

    def _resolve_beam(self, beam: Attack, events: list[Event]) -> None:
        shield = self.beams[beam] = self._find_blocking_shield(self._shape.blocks_beam, beam)
        if shield is None:
            self._leaked.add(beam)
            if self._apply_damage(beam):
                self.harmless.add(beam)
                events.append(Hit(beam))
        if self.tick + 1 >= beam.ends:
            del self.beams[beam], self.announced[beam]
            if shield is not None and beam not in self._leaked:
                self.blocks += 1
                events.append(Blocked(beam, shield))

    def _apply_damage(self, attack: Attack) -> bool:
        """Take a life, unless `attack` is harmless or the orb is immune. Return whether one was taken."""
        if attack in self.harmless or self.is_immune or self.lives == 0:
            return False
        self.hits += 1
        self.lives -= 1
        self.immune_until = self.tick + seconds_to_tick(Fraction(self.schedule.round.immunity))
        return True
