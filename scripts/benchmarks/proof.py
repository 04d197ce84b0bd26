"""The no-hit verdict against a tick-by-tick search of reachable bearings, and against its own size."""

import time
from collections import defaultdict
from collections.abc import Callable
from random import Random

import numpy as np

from orbkeeper.modes.defenders.schema import Round
from orbkeeper.modes.defenders.simulation.geometry import compute_reach
from orbkeeper.modes.defenders.simulation.schedule import Attack, Schedule, build_schedule
from orbkeeper.modes.defenders.simulation.solver.verdict import is_no_hit_possible
from orbkeeper.simulation.clock import TICKS_PER_SECOND

# The baseline's grid, in degrees: the coarsest that holds both the reach (33°) and a tick's turn (6°).
CELL = 3


def build_dense_round(attacks: int, seed: int) -> Schedule:
    """A no-hit round of 2.5 attacks a second: a sweeping beam every four seconds, and spells all round."""
    random = Random(seed)
    rows: list[dict[str, object]] = []
    for index in range(attacks):
        row: dict[str, object] = {"at": f"{2 + index * 0.4:.1f}", "kind": "spell"}
        row["from"] = str(CELL * random.randrange(360 // CELL))
        if index % 10 == 0:
            row.update(kind="beam", hold="1.5", sweep=str(random.choice([-90, 0, 90])))
        rows.append(row)
    shields = {"count": 2, "arc": "60", "turn_speed": "360"}
    return build_schedule(
        Round.model_validate({"format": 1, "name": "Busy", "shields": shields, "attacks": rows})
    )


def tick_by_tick(schedule: Schedule) -> bool:
    """Keeps every reachable pair of bearings in a grid, which each tick spreads and its attacks then mask."""
    shields = schedule.round.shields
    bearings = np.arange(0, 360, CELL)
    step, covers = int(shields.turn_speed) // TICKS_PER_SECOND // CELL, compute_reach(float(shields.arc))
    live: dict[int, list[Attack]] = defaultdict(list)
    for attack in schedule.attacks:
        for tick in range(attack.lands, attack.ends):
            live[tick].append(attack)
    grid = np.zeros((len(bearings), len(bearings)), bool)
    grid[0, len(bearings) // 2] = True
    for tick in range(max(live) + 1):
        if tick:
            rows = np.concatenate([grid[-step:], grid, grid[:step]])
            for shift in range(2 * step + 1):
                grid |= rows[shift : shift + len(grid)]
            columns = np.concatenate([grid[:, -step:], grid, grid[:, :step]], axis=1)
            for shift in range(2 * step + 1):
                grid |= columns[:, shift : shift + len(grid)]
        for attack in live.get(tick, ()):
            near = np.abs((bearings - attack.bearing_at(tick) + 180) % 360 - 180) <= covers
            grid &= near[:, None] | near[None, :]
    return bool(grid.any())


def _measure_milliseconds(verdict: Callable[[Schedule], bool], schedules: list[Schedule]) -> float:
    """The mean time for one of `schedules`."""
    start = time.process_time()
    for schedule in schedules:
        # The solver could exit early on an unsolvable round, which would invalidate the measurement.
        if not verdict(schedule):
            raise RuntimeError("The benchmark's round must be no-hit.")
    return (time.process_time() - start) * 1000 / len(schedules)


def run_benchmark() -> list[tuple[str, float, float, str, float]]:
    # Ten short rounds, since one alone may be easier or harder than a long round's average minute.
    short, long = [build_dense_round(150, seed) for seed in range(10)], [build_dense_round(1500, seed=0)]
    # Interleave runs of similar duration, so that varying machine load affects all three equally.
    turns = [
        (
            _measure_milliseconds(is_no_hit_possible, short),
            _measure_milliseconds(is_no_hit_possible, long),
            _measure_milliseconds(tick_by_tick, [item]),
        )
        for item in short
    ]
    ours, ours_long, baseline = map(float, np.median(turns, axis=0))
    return [
        ("No-hit verdict, 150 attacks, against a tick-by-tick search", ours, baseline, ">=", 5.0),
        ("No-hit verdict, 1,500 attacks, against 150", ours_long, ours, "<=", 12.0),
    ]
