"""Plans a night's spawns. The seed affects only the position along a side."""

import math
from bisect import bisect_left
from fractions import Fraction
from typing import NamedTuple

from orbkeeper.modes.outpost.field import SIDES, Side
from orbkeeper.modes.outpost.schema import MAX_ENEMIES, Enemy, OutpostFile
from orbkeeper.simulation.clock import seconds_to_tick
from orbkeeper.simulation.random_streams import create_random_stream


class Arrival(NamedTuple):
    tick: int
    enemy: Enemy
    side: Side
    side_fraction: float


class Plan(NamedTuple):
    number: int
    name: str
    ticks: int
    toughness: float
    richness: Fraction
    # In the order that they come. Any that would come after dawn are left out.
    arrivals: tuple[Arrival, ...]

    def count_arrivals_before(self, tick: int) -> int:
        """Return the number of creatures that spawn before `tick`."""
        return bisect_left(self.arrivals, tick, key=lambda arrival: arrival.tick)

    @property
    def total_health(self) -> float:
        """The total health of the night's creatures, excluding summoned ones."""
        return self.toughness * sum(float(arrival.enemy.health) for arrival in self.arrivals)


def plan_night(spec: OutpostFile, number: int, seed: int = 0) -> Plan:
    """`number` counts from 1."""
    endless_index = max(number - len(spec.nights), 0)
    endless = spec.endless
    cycle = spec.nights[-endless.repeat :]
    night = cycle[(endless_index - 1) % len(cycle)] if endless_index else spec.nights[number - 1]
    # An endless night has its own waves and length, but grows from the last night's toughness and richness.
    base = spec.nights[-1] if endless_index else night
    ticks = seconds_to_tick(Fraction(night.seconds))
    random = create_random_stream(seed, f"night/{number}")
    count_multiplier = min(
        1 + Fraction(endless.more) * endless_index,
        Fraction(MAX_ENEMIES, sum(night_wave.count for night_wave in night.waves) or 1),
    )
    arrivals = []
    for wave in night.waves:
        count = int(wave.count * count_multiplier)
        centre = random.random()
        for index in range(count):
            tick = seconds_to_tick(Fraction(wave.at) + Fraction(wave.over) * index / max(count - 1, 1))
            side = SIDES[index % 4] if wave.side == "all" else wave.side
            # A wave keeps loosely together.
            side_fraction = 0.6 * centre + 0.4 * random.random()
            if tick < ticks:
                arrivals.append(Arrival(tick, spec.kinds[wave.enemy], side, side_fraction))
    return Plan(
        number,
        night.name,
        ticks,
        float(base.toughness * (1 + endless.tougher * endless_index)),
        Fraction(base.richness) * (1 + Fraction(endless.richer) * endless_index),
        tuple(sorted(arrivals, key=lambda arrival: arrival.tick)),
    )


def compute_full_yield(spec: OutpostFile, plan: Plan) -> Fraction:
    """Return the yield of one extractor that survives the night, before works and the dawn bonus."""
    return Fraction(spec.extractors.rate) * plan.richness * plan.ticks / 60


def compute_dawn_bonus(spec: OutpostFile, potential_yield: Fraction) -> int:
    return math.ceil(potential_yield * Fraction(spec.extractors.dawn))
