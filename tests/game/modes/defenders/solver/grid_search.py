"""A brute-force search that shares nothing with the proof: every position, every tick, every choice.

It is exact when bearings, reach, turn and sweep a tick are all multiples of CELL.
"""

from itertools import product

import numpy as np

CELL = 15
CELLS = 360 // CELL


def _find_covering_positions(bearing, reach):
    return np.abs((np.arange(CELLS) * CELL - bearing + 180) % 360 - 180) <= reach + 1e-9


def find_first_hit(schedule, pause=0, only=None, attacks=None):
    """The first tick that no play survives, or None. `pause` follows every attack, or `only` that one."""
    shields = schedule.round.shields
    count, reach = shields.count, float(shields.arc) / 2 + 3
    step = int(shields.turn_speed) // 60 // CELL
    attacks = schedule.attacks if attacks is None else attacks
    start = np.zeros((CELLS,) * count, bool)
    start[(0, CELLS // 2)[:count]] = True
    # Positions, by the ticks for which each shield is still frozen and by who held which beam.
    states = {((0,) * count, ()): start}
    for tick in range(max((attack.ends for attack in attacks), default=0)):
        live = [attack for attack in attacks if attack.lands <= tick < attack.ends]
        pausing = [attack for attack in live if pause and only in (None, attack)]
        covers = {}
        for attack in live:
            line = _find_covering_positions(attack.bearing_at(tick), reach)
            covers[attack] = [line] if count == 1 else [line[:, None], line[None, :]]
        following = {}
        for ((frozen, held), grid), takers in product(
            states.items(), product(range(count), repeat=len(pausing))
        ):
            taken = tuple(zip(pausing, takers, strict=True))
            waits, cells = list(frozen), grid
            for attack, shield in held:
                if (attack, shield) not in taken:
                    waits[shield] = pause
            for shield in range(count):
                if waits[shield]:
                    waits[shield] -= 1
                elif tick:
                    for _ in range(step):
                        cells = cells | cells.take(_NEXT, shield) | cells.take(_PREVIOUS, shield)
            for attack in live:
                cells = cells & (covers[attack][0] | covers[attack][-1])
            for attack, shield in taken:
                cells = cells & covers[attack][shield]
            if cells.any():
                key = tuple(waits), taken
                following[key] = following.get(key, False) | cells
        if not (states := following):
            return tick
    return None


_NEXT, _PREVIOUS = np.roll(np.arange(CELLS), 1), np.roll(np.arange(CELLS), -1)


def is_slack(schedule, ticks, only=None):
    bears = find_first_hit(schedule, ticks, only) is None
    return bears and (ticks == 60 or find_first_hit(schedule, ticks + 1, only) is not None)
