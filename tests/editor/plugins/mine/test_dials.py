"""Dragging and typing one number."""

from decimal import Decimal

import pytest

from orbkeeper_editor.documents.edits import EditRejectedError
from orbkeeper_editor.documents.numeric_field import format_decimal
from tests.support.small_mine import DRAGON_COST, MINE, open_mine


def create_numeric_field(path=DRAGON_COST, old="", new=""):
    return open_mine(MINE.replace(old, new)).get_numeric_field(path)


@pytest.mark.parametrize(
    ("cost", "moved"), [("35", "53"), ("1e3", "1520"), ("7e30", "1.06e31"), ("1e900", "1.52e900")]
)
def test_drag_scales_any_price_to_three_significant_digits(cost, moved):
    assert format_decimal(create_numeric_field(old="1e3", new=cost).compute_dragged_value(0.6)) == moved


def test_factor_drag_scales_excess_over_one():
    growth = create_numeric_field(("generators", 1, "growth"), "growth: 2, rate", "growth: 1.15, rate")
    assert [format_decimal(growth.compute_dragged_value(item)) for item in (-50, -1, 1, 50)] == [
        "1",
        "1.08",
        "1.3",
        "1000",
    ]


def test_drag_never_produces_invalid_value():
    session = open_mine()
    for key in ("frenzy", "gems", "dig"):
        session.enable_feature((key,))
    paths = list(session.list_number_paths())
    assert {("away", "cap"), ("gems", "kinds", 0, "weight"), ("click_upgrades", 0, "limit")} <= set(paths)
    for start in map(session.get_numeric_field, paths):
        for doublings in (-1e9, -3.3, 0.7, 1e9):
            session.set_number(start.path, format_decimal(start.compute_dragged_value(doublings)))


def test_reveal_can_be_dragged_from_zero_and_back():
    reveal = create_numeric_field(("generators", 1, "reveal"))
    assert (reveal.compute_dragged_value(11), reveal.compute_dragged_value(0.1)) == (Decimal(1020), 0)


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("2.5M", "2.5e6"),
        ("12k", "12000"),
        ("*2", "2000"),
        ("/3", "333"),
        ("+10%", "1100"),
        ("1_500", "1_500"),
    ],
)
def test_valid_text_is_accepted(typed, written):
    assert create_numeric_field().parse_input(typed) == written


@pytest.mark.parametrize(
    ("typed", "words"), [("/0", "cannot be worked out"), ("*much", "Try"), (" ", "empty")]
)
def test_invalid_text_is_rejected(typed, words):
    with pytest.raises(EditRejectedError, match=words):
        create_numeric_field().parse_input(typed)
