"""A common type for everything that can be bought repeatedly, and its yield."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from orbkeeper.content.diagnostics import KeyPath
from orbkeeper.modes.mine.schema import MAX_OWNED, Boost, ClickUpgrade, Generator, MineFile
from orbkeeper.modes.mine.simulation.prices import WIDE_CONTEXT
from orbkeeper.persistence.amounts import FIXED_POINT_SCALE, MAX_AMOUNT

# The source that is not an auto clicker. No id can be empty.
CLICK_SOURCE = ""

_MAX_GRAINS = Decimal("1e4012")


@dataclass(frozen=True, eq=False)
class Ware:
    """An auto clicker, a click upgrade, or the boost of either."""

    # The current id, then former ids. A boost's is its item's plus ".boost".
    ids: tuple[str, ...]
    terms: Generator | ClickUpgrade | Boost
    item: Generator | ClickUpgrade
    # The auto clicker whose yield it raises, or CLICK_SOURCE.
    source: str
    path: KeyPath
    limit: int
    reveal: int

    @property
    def id(self) -> str:
        return self.ids[0]

    @property
    def name(self) -> str:
        return self.terms.name

    @property
    def is_boost(self) -> bool:
        return self.terms is not self.item


def iterate_wares(spec: MineFile) -> Iterator[Ware]:
    lists: dict[str, Sequence[Generator | ClickUpgrade]] = {
        "generators": spec.generators,
        "click_upgrades": spec.click_upgrades,
    }
    for key, items in lists.items():
        for index, item in enumerate(items):
            source = item.id if key == "generators" else CLICK_SOURCE
            reveal = math.ceil(item.reveal)
            yield Ware(item.ids, item, item, source, (key, index), item.limit or MAX_OWNED, reveal)
            if boost := item.boost:
                ids = tuple(f"{name}.boost" for name in item.ids)
                path = (key, index, "boost")
                yield Ware(
                    ids,
                    boost,
                    item,
                    source,
                    path,
                    boost.limit or MAX_OWNED,
                    max(reveal, math.ceil(boost.reveal)),
                )


class Yield(NamedTuple):
    """The yield per second of one auto clicker's wares, or the yield per click of the click wares.

    Additions apply before multiplications, so the order of purchase does not matter.
    """

    total: Decimal
    multiplier: Decimal

    def with_more(self, ware: Ware, count: int) -> Yield:
        terms = ware.terms
        if isinstance(terms, Generator):
            return Yield(WIDE_CONTEXT.fma(terms.rate, count, self.total), self.multiplier)
        if terms.multiply is not None:
            return Yield(
                self.total, WIDE_CONTEXT.multiply(self.multiplier, WIDE_CONTEXT.power(terms.multiply, count))
            )
        add = terms.add if isinstance(terms, ClickUpgrade) else None
        return Yield(WIDE_CONTEXT.fma(add or 0, count, self.total), self.multiplier)

    @property
    def grains(self) -> int:
        grains = WIDE_CONTEXT.multiply(WIDE_CONTEXT.multiply(self.total, self.multiplier), FIXED_POINT_SCALE)
        return int(grains) if grains < _MAX_GRAINS else MAX_AMOUNT * FIXED_POINT_SCALE


def compute_yield(wares: list[Ware], get_owned_count: Callable[[Ware], int], multiplier: Decimal) -> Yield:
    result = Yield(Decimal(1 if not wares or wares[0].source == CLICK_SOURCE else 0), multiplier)
    for ware in wares:
        if count := get_owned_count(ware):
            result = result.with_more(ware, count)
    return result
