"""`cost × growth^owned`, rounded up, exact on the decimals as typed however large it grows."""

import math
from bisect import bisect_right
from collections.abc import Iterator
from decimal import MAX_EMAX, MIN_EMIN, ROUND_CEILING, Context, Decimal, Inexact
from fractions import Fraction
from functools import lru_cache

from orbkeeper.persistence.amounts import MAX_AMOUNT

MAX_BULK_COUNT = 1000
# Holds any amount, and any sum of prices, with nothing rounded.
WIDE_CONTEXT = Context(prec=4100, Emax=MAX_EMAX, Emin=MIN_EMIN)

_MAX_PRICE = Decimal("1e4000")
# Extra fractional digits, and the distance from an integer within which rounding is ambiguous.
_GUARD_DIGITS = 40
_EPSILON = Decimal("1e-20")


def _iterate_prices(cost: Decimal, growth: Decimal, owned: int, count: int) -> Iterator[Decimal]:
    """Yield the next `count` prices, stopping at the first above _MAX_PRICE.

    Exact powers of a growth such as 1.0001 have millions of digits, so prices are computed with guard digits,
    and recomputed exactly only when the rounding is ambiguous.
    """
    digits = cost.adjusted() + 1 + (owned + count) * math.log10(growth)
    context = Context(prec=min(max(int(digits), 0), 4001) + _GUARD_DIGITS, Emax=MAX_EMAX, Emin=MIN_EMIN)
    value = context.multiply(cost, context.power(growth, owned))
    for number in range(owned, owned + count):
        if value > _MAX_PRICE:
            return
        price = value.to_integral_value(ROUND_CEILING)
        if (
            context.flags[Inexact]
            and 2 * value > 1
            and not _EPSILON < WIDE_CONTEXT.subtract(price, value) < 1 - _EPSILON
        ):
            price = Decimal(math.ceil(Fraction(cost) * Fraction(growth) ** number))
        yield price
        value = context.multiply(value, growth)


@lru_cache(maxsize=4096)
def compute_price(cost: Decimal, growth: Decimal, owned: int) -> int | None:
    """Return the price of the next unit, or None if it exceeds the maximum amount."""
    next_price = next(_iterate_prices(cost, growth, owned, 1), None)
    return None if next_price is None or int(next_price) > MAX_AMOUNT else int(next_price)


class CumulativePrices:
    """Cumulative totals of the next prices, computed lazily."""

    def __init__(self, cost: Decimal, growth: Decimal, owned: int) -> None:
        self._prices = _iterate_prices(cost, growth, owned, MAX_BULK_COUNT)
        self._totals = [Decimal(0)]

    def _append_next_total(self) -> bool:
        next_price = next(self._prices, None)
        if next_price is None or (total := WIDE_CONTEXT.add(self._totals[-1], next_price)) > _MAX_PRICE:
            self._prices = iter(())
            return False
        self._totals.append(total)
        return True

    def get_total(self, count: int) -> tuple[int, int]:
        """Return `count`, clamped so that the total is within the maximum amount, and that total."""
        while len(self._totals) <= count and self._append_next_total():
            pass
        count = min(count, len(self._totals) - 1)
        return count, int(self._totals[count])

    def count_affordable(self, diamonds: int) -> int:
        """Return the number of units that `diamonds` buys."""
        balance = Decimal(diamonds)
        while self._totals[-1] < balance and self._append_next_total():
            pass
        return bisect_right(self._totals, balance) - 1


get_cumulative_prices = lru_cache(maxsize=512)(CumulativePrices)
