"""Summary statistics of the Outpost's nights."""

from typing import NamedTuple

from orbkeeper.modes.outpost.schema import OutpostFile
from orbkeeper.modes.outpost.simulation.nights import compute_dawn_bonus, compute_full_yield, plan_night
from orbkeeper.simulation.clock import TICKS_PER_SECOND

# How many of the endless nights are charted.
ENDLESS_NIGHT_COUNT = 3


class Tally(NamedTuple):
    """A night's figures, as the editor and the sheets show them."""

    name: str
    seconds: float
    creatures: int
    threat: int
    scrap: int
    # From one extractor that stands all night. The game pays only whole Nebulite.
    nebulite: int
    nebulite_with_dawn: int


def tally_night(spec: OutpostFile, number: int) -> Tally:
    """`number` counts from 1."""
    plan = plan_night(spec, number)
    exact_yield = compute_full_yield(spec, plan)
    return Tally(
        name=plan.name,
        seconds=plan.ticks / TICKS_PER_SECOND,
        creatures=len(plan.arrivals),
        threat=round(plan.total_health),
        scrap=int(sum(arrival.enemy.scrap for arrival in plan.arrivals)),
        nebulite=int(exact_yield),
        nebulite_with_dawn=int(exact_yield) + compute_dawn_bonus(spec, exact_yield),
    )


class Tallies:
    """The tallies of the file's nights, then of the first endless ones.

    Create one per version of the file.
    """

    def __init__(self, spec: OutpostFile, previous: Tallies | None = None) -> None:
        """Nights that are unchanged from `previous` are not planned again, which keeps a drag responsive."""
        self.spec = spec
        self._shared: object = (
            {enemy.id: (enemy.health, enemy.scrap) for enemy in spec.enemies},
            spec.extractors.rate,
            spec.extractors.dawn,
        )
        known = previous._cache if previous and previous._shared == self._shared else {}
        last = (spec.nights[-spec.endless.repeat :], spec.endless)
        keys = [*spec.nights, *((last, past) for past in range(ENDLESS_NIGHT_COUNT))]
        self.nights: list[Tally] = [
            known.get(key) or tally_night(spec, number) for number, key in enumerate(keys, 1)
        ]
        self._cache: dict[object, Tally] = dict(zip(keys, self.nights, strict=True))
