"""Simplified problems that decide a round with hundreds of simultaneous beams, where the full search is too
slow.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterator

from orbkeeper.modes.defenders.simulation.solver.arcs import compute_turn
from orbkeeper.modes.defenders.simulation.solver.constraints import Threat

DENSE_BEAM_COUNT = 16
# Active beams, summed over all landings. Below this, the full search is fast enough.
_MAX_LOAD = 50_000


def is_dense(threats: list[Threat]) -> bool:
    beams = [threat for threat in threats if threat.last_tick > threat.first_tick]
    if len(beams) <= DENSE_BEAM_COUNT:
        return False
    last_ticks: list[int] = []
    load = 0
    for threat in sorted(threats):
        while last_ticks and last_ticks[0] < threat.first_tick:
            heapq.heappop(last_ticks)
        if threat.last_tick > threat.first_tick:
            heapq.heappush(last_ticks, threat.last_tick)
        load += len(last_ticks) if len(last_ticks) > DENSE_BEAM_COUNT else 0
    return load > _MAX_LOAD


def relax_threats(threats: list[Threat]) -> Iterator[Threat]:
    """Yield an easier problem: a few beams at a time, and only the landing tick of the rest."""
    last_ticks: list[int] = []
    for threat in sorted(threats):
        last_ticks = [last for last in last_ticks if last >= threat.first_tick]
        if len(last_ticks) < DENSE_BEAM_COUNT // 4:
            last_ticks.append(threat.last_tick)
            yield threat
        else:
            yield threat._replace(last_tick=threat.first_tick)


def build_proxy_threats(threats: list[Threat], resolution: int) -> list[Threat]:
    """Return a harder problem: a subset of the beams, each spread to cover the beams within `resolution` of
    it.

    With the spreads removed, it is an easier problem.
    """
    # Keyed by the next tick on which a beam is not covered. On a tie, the longest beam becomes the proxy.
    queue = [(beam.first_tick, -beam.last_tick, beam) for beam in threats if beam.last_tick > beam.first_tick]
    heapq.heapify(queue)
    spreads: dict[Threat, int] = defaultdict(int)
    active: list[Threat] = []
    while queue:
        tick, _, beam = heapq.heappop(queue)
        active = [proxy for proxy in active if proxy.last_tick >= tick]
        bearing = beam.get_bearing(tick)
        covering = [
            (_find_last_covered_tick(beam, proxy, tick, resolution), proxy)
            for proxy in active
            if abs(compute_turn(proxy.get_bearing(tick), bearing)) <= resolution
        ]
        if not covering:
            active.append(beam._replace(first_tick=tick))
            spreads[active[-1]] = 0
            continue
        end_tick, best_proxy = max(covering)
        # Two units more, for the rounding of the two sweeps.
        distance = (
            max(
                abs(compute_turn(best_proxy.get_bearing(end), beam.get_bearing(end)))
                for end in (tick, end_tick)
            )
            + 2
        )
        spreads[best_proxy] = max(spreads[best_proxy], distance)
        if end_tick < beam.last_tick:
            heapq.heappush(queue, (end_tick + 1, -beam.last_tick, beam))
    spells = [threat for threat in threats if threat.last_tick == threat.first_tick]
    return spells + [beam._replace(spread=spread) for beam, spread in spreads.items()]


def _find_last_covered_tick(beam: Threat, proxy: Threat, tick: int, resolution: int) -> int:
    end_tick = min(beam.last_tick, proxy.last_tick)
    if not (relative_speed := beam.sweep * proxy.span - proxy.sweep * beam.span):
        return end_tick
    separation = compute_turn(proxy.get_bearing(tick), beam.get_bearing(tick))
    margin = resolution - separation if relative_speed > 0 else resolution + separation
    return min(end_tick, tick + margin * beam.span * proxy.span // abs(relative_speed))
