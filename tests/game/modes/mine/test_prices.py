import math
from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from orbkeeper.modes.mine.simulation.prices import CumulativePrices, compute_price
from orbkeeper.persistence.amounts import (
    FIXED_POINT_SCALE,
    MAX_AMOUNT,
    format_amount,
    format_duration,
    format_fixed_point,
)
from tests.support.mine_builders import build_single_generator_yaml, create_mine

costs = st.builds(
    lambda digits, power: Decimal(digits).scaleb(power), st.integers(1, 10**9), st.integers(-12, 40)
)
growths = st.one_of(st.integers(10_000, 30_000), st.integers(1, 1000).map(lambda n: n * 10_000)).map(
    lambda n: Decimal(n).scaleb(-4)
)


def compute_exact_price(cost, growth, owned):
    return math.ceil(Fraction(cost) * Fraction(growth) ** owned)


@pytest.mark.parametrize(
    ("cost", "growth", "owned", "expected"),
    [
        ("1000", "1.1", 2, 1210),
        ("100", "1.15", 1, 115),
        ("10", "1.15", 1, 12),
        ("0.5", "2", 1, 1),
        ("1e-1000", "2", 3, 1),
        ("1000", "2", 1100, 1000 * 2**1100),
        # An integer, although the intermediate power has 100 decimal places.
        (str(2**100), "1.5", 100, 3**100),
        ("1." + "0" * 90 + "1", "1", 7, 2),
        ("1e1000", "1000", 1000, MAX_AMOUNT),
        ("1e1000", "1000", 1001, None),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_price_is_rounded_up_from_the_decimals_as_typed(cost, growth, owned, expected):
    assert compute_price(Decimal(cost), Decimal(growth), owned) == expected


@settings(derandomize=True, deadline=None, max_examples=150)
@given(costs, growths, st.integers(0, 900), st.integers(1, 40))
def test_bulk_price_is_sum_of_exact_prices(cost, growth, owned, count):
    total = sum(compute_exact_price(cost, growth, owned + n) for n in range(count))
    assert compute_price(cost, growth, owned) == compute_exact_price(cost, growth, owned)
    assert CumulativePrices(cost, growth, owned).get_total(count) == (count, total)
    assert [CumulativePrices(cost, growth, owned).count_affordable(total - short) for short in (0, 1)] == [
        count,
        count - 1,
    ]


def test_low_growth_price_is_exact_at_high_count():
    assert compute_price(Decimal(7), Decimal("1.0001"), 200_000) == compute_exact_price(
        7, Fraction(10001, 10000), 200_000
    )


@pytest.mark.parametrize(
    ("diamonds", "wanted", "bought"), [(10_229, 10, 0), (10_230, 10, 10), (10_229, None, 9), (9, None, 0)]
)
def test_buying_ten_is_atomic(diamonds, wanted, bought):
    mine = create_mine(diamonds=diamonds)
    assert mine.buy(mine.wares["villager"], wanted) == bought
    assert mine.save.diamonds == diamonds - 10 * (2**bought - 1)


def test_bulk_purchase_is_capped_at_1000_and_balance_is_exact():
    mine = create_mine(diamonds=10**400 + 7)
    assert mine.buy(mine.wares["dragon"], None) == 1000
    assert mine.save.diamonds == 10**400 + 7 - 1000 * (2**1000 - 1)
    assert mine.buy(mine.wares["tool"], 10) == 5
    assert mine.get_quote(mine.wares["tool"], 1) is None


def test_amounts_are_clamped_to_limit_and_serializable():
    mine = create_mine(
        build_single_generator_yaml("cost: 1e1000, growth: 1000, rate: 1e1000"), diamonds=MAX_AMOUNT
    )
    assert mine.buy(mine.wares["mole"], None) == 1000
    mine.save.diamonds = MAX_AMOUNT - 1
    mine.pass_time(60)
    assert mine.save.diamonds == MAX_AMOUNT
    assert type(mine.save).model_validate_json(mine.save.to_bytes()) == mine.save


@pytest.mark.parametrize(
    ("amount", "short", "scientific", "as_price"),
    [
        (999_999, "999,999", "999,999", "999,999"),
        (10**6, "1.000M", "1.000e6", "1.000M"),
        (12_345_678, "12.34M", "1.234e7", "12.35M"),
        (10**9 - 1, "999.9M", "9.999e8", "1.000B"),
        (10**35, "100.0Dc", "1.000e35", "100.0Dc"),
        (10**36, "1.000e36", "1.000e36", "1.000e36"),
        (MAX_AMOUNT - 1, "9.999e3999", "9.999e3999", "1.000e4000"),
    ],
    ids=range(7),
)
def test_amounts_are_abbreviated(amount, short, scientific, as_price):
    assert (format_amount(amount), format_amount(amount, True), format_amount(amount, round_up=True)) == (
        short,
        scientific,
        as_price,
    )


def test_small_rates_and_durations_are_formatted():
    rates = [
        0,
        FIXED_POINT_SCALE // 1000,
        FIXED_POINT_SCALE // 2,
        10 * FIXED_POINT_SCALE,
        1239 * FIXED_POINT_SCALE // 100,
        1239 * FIXED_POINT_SCALE // 10,
    ]
    assert [format_fixed_point(item) for item in rates] == ["0", "0.001", "0.5", "10", "12.3", "123"]
    spans = [59, 60, 3725, 90_000, 10**400]
    assert [format_duration(item) for item in spans] == ["59 s", "1 min", "1 h 2 min", "1 d 1 h", "ages"]
