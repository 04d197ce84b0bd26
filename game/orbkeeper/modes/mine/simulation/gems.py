"""Generates each gem's kind, timing and position from the seed."""

from dataclasses import dataclass

from orbkeeper.modes.mine.schema import GemKind, Gems
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper.simulation.random_streams import create_random_stream


@dataclass(frozen=True)
class Gem:
    kind: GemKind
    # In ticks with the Mine on screen, counted from the removal of the previous gem.
    appear_tick: int
    expire_tick: int
    # From 0 to 1. The view maps it to a screen position.
    position: float


def generate_gem(gems: Gems, seed: int, index: int) -> Gem:
    random = create_random_stream(seed, f"gem/{index}")
    # The first comes at once, so that the player sees what has just been announced.
    gap = float(gems.every) * (0.5 + random.random()) if index else 1
    kind = random.choices(gems.kinds, [max(float(gem_kind.weight), 1e-300) for gem_kind in gems.kinds])[0]
    appear_tick = round(gap * TICKS_PER_SECOND)
    return Gem(kind, appear_tick, appear_tick + round(gems.lasts * TICKS_PER_SECOND), random.random())
