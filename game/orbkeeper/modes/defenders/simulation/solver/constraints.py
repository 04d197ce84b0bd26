"""The solver's input: the bearings that must be covered, and the ticks on which they change."""

import heapq
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from orbkeeper.modes.defenders.simulation.geometry import TOLERANCE, compute_reach
from orbkeeper.modes.defenders.simulation.schedule import Schedule
from orbkeeper.modes.defenders.simulation.solver.arcs import DEGREE, degrees_to_units
from orbkeeper.simulation.clock import TICKS_PER_SECOND

# Nearly all of the rules' tolerance. The rest is left for the witness's rounding.
SOLVER_TOLERANCE = 0.9 * TOLERANCE
# A long beam gets a stop at this interval, so that an exact search of one moment need not start at its
# landing tick.
_MAX_STOP_INTERVAL_TICKS = TICKS_PER_SECOND
_BUCKET_TICKS = 4 * TICKS_PER_SECOND


class ShieldLimits(NamedTuple):
    shield_count: int
    reach: int
    # Units a tick.
    speed: int


class Threat(NamedTuple):
    """An attack, checked on every tick from `first_tick` to `last_tick`."""

    first_tick: int
    last_tick: int
    # It is at `bearing` on tick `origin`, and moves `sweep` in `span` ticks.
    origin: int
    bearing: int
    sweep: int
    span: int
    # The index into `schedule.attacks`.
    attack_index: int
    # The extra angle to cover on each side, when it represents other threats.
    spread: int = 0

    @property
    def trajectory(self) -> tuple[int, ...]:
        """A key that is equal for duplicates."""
        return self[:6]

    def get_bearing(self, tick: int) -> int:
        """Return the bearing on `tick`, not wrapped at north."""
        return self.bearing + self.sweep * (tick - self.origin) // self.span

    def with_delay(self, ticks: int) -> Threat:
        return Threat(self.first_tick + ticks, self.last_tick + ticks, self.origin + ticks, *self[3:])

    def reverse_time(self) -> Threat:
        """Return this threat with time reflected about tick 0."""
        return Threat(-self.last_tick, -self.first_tick, -self.origin, self.bearing, -self.sweep, *self[5:])


def get_shield_limits(schedule: Schedule) -> ShieldLimits:
    shields = schedule.round.shields
    speed = int(shields.turn_speed * (DEGREE // TICKS_PER_SECOND))
    return ShieldLimits(
        shields.count, degrees_to_units(compute_reach(float(shields.arc)) + SOLVER_TOLERANCE), speed
    )


def build_threats(schedule: Schedule) -> list[Threat]:
    return [
        Threat(
            attack.lands,
            attack.ends - 1,
            attack.lands,
            degrees_to_units(attack.bearing),
            degrees_to_units(attack.sweep),
            attack.ends - attack.lands,
            index,
        )
        for index, attack in enumerate(schedule.attacks)
    ]


def clip_threats(threats: Iterable[Threat], start: int, end: int) -> list[Threat]:
    """Return `threats` clipped to the ticks from `start` to `end`, inclusive."""
    return [
        threat
        if start <= threat.first_tick and threat.last_tick <= end
        else Threat(max(threat.first_tick, start), min(threat.last_tick, end), *threat[2:])
        for threat in threats
        if threat.first_tick <= end and threat.last_tick >= start
    ]


# A threat, and the bit that identifies it while it is active. A single-tick threat has 0.
MarkedThreat = tuple[Threat, int]


def _get_check_order_key(threat: Threat) -> int:
    """Return the order of checks within a tick.

    Distant attacks determine the assignment; the rest add little.
    """
    return threat.attack_index * 40503 % 65536


class Constraints:
    """Threats indexed by stop: a tick on which the constraints change.

    Stop 0 precedes the first tick and has no threats.
    """

    def __init__(
        self,
        limits: ShieldLimits,
        threats: Iterable[Threat],
        start_tick: int = 0,
        first_shield_on_keys: bool = False,
    ) -> None:
        self.limits = limits
        # If so, the first shield blocks only what it could cover from one of `KEY_BEARINGS`.
        self.first_shield_on_keys = first_shield_on_keys
        self.start_tick = start_tick
        self.landing: dict[int, list[MarkedThreat]] = defaultdict(list)
        self.ending: dict[int, list[MarkedThreat]] = defaultdict(list)
        self._buckets: dict[int, list[MarkedThreat]] = defaultdict(list)
        distinct = {threat.trajectory: threat for threat in threats}
        self.threats = sorted(
            distinct.values(), key=lambda threat: (threat.first_tick, _get_check_order_key(threat))
        )
        self.has_proxies = any(threat.spread for threat in self.threats)
        self.ticks = [start_tick, *sorted(self._index_threats())]

    def _index_threats(self) -> set[int]:
        ticks = set()
        last_interval_stop = self.start_tick
        # Bits are used again, which keeps the masks short. Pairs of last tick and bit:
        used_bits: list[tuple[int, int]] = []
        for threat in self.threats:
            first = threat.first_tick
            last = threat.last_tick
            bit = 0
            ticks.add(first)
            if last > first:
                bit = (
                    heapq.heappop(used_bits)[1]
                    if used_bits and used_bits[0][0] < first
                    else 1 << len(used_bits)
                )
                heapq.heappush(used_bits, (last, bit))
                ticks.add(last)
                ticks.update(
                    range(
                        max(first, last_interval_stop) + _MAX_STOP_INTERVAL_TICKS,
                        last,
                        _MAX_STOP_INTERVAL_TICKS,
                    )
                )
                last_interval_stop = max(last_interval_stop, last - _MAX_STOP_INTERVAL_TICKS)
            marked = threat, bit
            self.landing[first].append(marked)
            if bit:
                self.ending[last].append(marked)
                for bucket in range(first // _BUCKET_TICKS, last // _BUCKET_TICKS + 1):
                    self._buckets[bucket].append(marked)
        for beams in self._buckets.values():
            beams.sort(key=lambda marked: _get_check_order_key(marked[0]))
        return ticks

    def get_active_beams(self, tick: int) -> list[MarkedThreat]:
        """Return the beams that landed before `tick` and are still active on it."""
        return [
            marked
            for marked in self._buckets.get(tick // _BUCKET_TICKS, ())
            if marked[0].first_tick < tick <= marked[0].last_tick
        ]
