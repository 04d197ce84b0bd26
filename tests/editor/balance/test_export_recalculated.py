"""The workbook's formulas, recalculated by LibreOffice after the inputs are edited."""

import random
from decimal import Decimal
from fractions import Fraction
from itertools import accumulate

import pytest

from orbkeeper.content.directories import GAME_CONTENT
from orbkeeper.modes.mine.simulation.prices import compute_price
from tests.support.journey_builders import build_journey_yaml
from tests.support.libreoffice import Calc, require_libreoffice
from tests.support.sheet_builders import export_sheets, read_cached_rows, write_content

_chance = random.Random(5)
# As typed into the workbook, over items that were exported with other terms.
TERMS = [
    ("1000", "1.1"),
    ("0.5", "1.0001"),
    ("0.5", "2"),
    ("100", "1.07"),
    ("10000", "1.15"),
    ("7", "1"),
    ("0.001", "4.3"),
    ("1e12", "1.2"),
    ("123456789012.4", "1.0001"),
    ("999999999999999", "999.9999"),
    ("1e290", "2"),
    *((f"{_chance.uniform(1, 10):.4f}e{n}", f"{_chance.uniform(1, 3):.4f}") for n in range(-2, 16, 4)),
]
TYPED = {f"item{n}": terms for n, terms in enumerate(TERMS)}
ITEMS = "".join(f"  - {{id: {id}, name: Item, cost: 1e30, growth: 3, rate: 1}}\n" for id in TYPED)
MINE = """format: 1
generators:
  - {id: mole-boost, name: "=1+1", cost: 777, growth: 2, rate: 1, limit: 9}
  - {id: mole, name: Mole, cost: 10, growth: 2, rate: RATE, boost: {cost: BELL, growth: 4.3, multiply: 3}}
  - {id: long, name: Long, cost: 12345678901234567890.5, growth: 2, rate: 0, limit: 5}
  - {id: vast, name: Vast, cost: 1e400, growth: 2, rate: 1, limit: 5}
  - {id: speck, name: Speck, cost: 1e-400, growth: 1000, rate: 1, limit: 5}
  - {id: spoilt, name: Spoilt, cost: 1e6, growth: 2, rate: 1, limit: 5}
ITEMS
click_upgrades:
  - {id: luck, name: Luck, cost: 9, growth: 2, add: 2, limit: 30, boost: {cost: 72, growth: 8, multiply: 1.5}}
  - {id: tool, name: Tool, cost: 300, growth: 3, multiply: 2, limit: 5,
     boost: {cost: 1e5, growth: 9, multiply: 2}}
clicks: {pace: PACE}
"""


TREE = (GAME_CONTENT / "tree.yaml").read_text()
TREE_EDITS = [
    ("pricing.growth", "growth: 2.3", "growth: 1.1"),
    ("nodes.spear.weapon.damage", "damage: 18", "damage: 402"),
    ("nodes.cannon.structure.scrap", "scrap: 45", "scrap: 485"),
    ("nodes.deep-bore.price", "price: 420", "price: 3"),
]
OUTPOST = """format: 1
extractors: {rate: 2, fissures: [{id: a, name: A, at: [5, 5], cost: 0}]}
enemies: [{id: imp, name: Imp, health: 10, speed: 30, damage: 1}]
nights: [{name: "=Dusk", seconds: 5, toughness: 2, waves: [{at: 0, enemy: imp, count: 3}]}]
"""
CLIMB = """format: 1
rocks: [{id: pebble, name: Pebble, size: 8}]
cliffs: [{id: knoll, name: Knoll, dodge: 2}]
"""
TRIALS = """format: 1
stages: [{id: attic, name: Attic, games: 1, boss: range, pool: [draw]}]
"""


def _add_other_modes(directory, tree):
    (directory / "tree.yaml").write_text(tree)
    (directory / "outpost.yaml").write_text(OUTPOST)
    (directory / "climb.yaml").write_text(CLIMB)
    (directory / "trials.yaml").write_text(TRIALS)
    (directory / "journey.yaml").write_text(build_journey_yaml(["counter: outpost.nights, goal: 1"]))
    return directory


def _build_mine_yaml(rate, bell, pace, items=""):
    return MINE.replace("RATE", rate).replace("BELL", bell).replace("PACE", pace).replace("ITEMS", items)


@pytest.fixture(scope="module")
def workbooks(tmp_path_factory):
    require_libreoffice()
    scratch = tmp_path_factory.mktemp("calc")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(scratch))
        first = _add_other_modes(
            write_content(scratch / "first", _build_mine_yaml("1", "1500", "3", ITEMS)), TREE
        )
        first = export_sheets(first, scratch / "exported.xlsx")
        modified = TREE
        for _, old, new in TREE_EDITS:
            modified = modified.replace(old, new, 1)
        modified = _add_other_modes(
            write_content(scratch / "retuned", _build_mine_yaml("2.5", "640", "4")), modified
        )
        export_sheets(modified, scratch / "retuned.xlsx")
    with Calc(scratch) as calc:
        # The new rows are sorted in among the old, so inputs end up below where the table first ended.
        calc.open(first).insert_rows("Inputs", 1, 2).insert_column("Inputs", 1)
        calc.sort("Inputs", "path", ascending=False).save(scratch / "sorted.xlsx")
        for id, (cost, growth) in TYPED.items():
            calc.type(f"generators.{id}.cost", cost).type(f"generators.{id}.growth", growth)
        calc.type("generators.mole.rate", "=5/2").type("generators.mole.boost.cost", 640)
        calc.type("clicks.pace", 4).type("generators.spoilt.cost", "lots").type(
            "generators.mole-boost.limit", 7
        )
        for path, _, new in TREE_EDITS:
            calc.type(path, new.split()[-1], "tree.yaml")
        calc.sort("Tree", "id").sort("Inputs", "value").sort("Ladder", "owned", ascending=False).save(
            scratch / "edited.xlsx"
        )
    return {
        name: read_cached_rows(scratch / f"{name}.xlsx")
        for name in ("exported", "retuned", "sorted", "edited")
    }


def _get_ladder_rows(book, id):
    return sorted((row for row in book["Ladder"] if row["id"] == id), key=lambda row: row["owned"])


def _is_close(cell, exact):
    if exact > 1.7976e308:
        return cell == "too large"
    return abs(Fraction(cell) - exact) <= max(1, Fraction(exact, 10**12))


def _assert_rows_equal(rows, others):
    assert rows
    for row, other in zip(rows, others, strict=True):
        near = {
            key: pytest.approx(cell, rel=1e-12) for key, cell in other.items() if type(cell) in (int, float)
        }
        assert row == other | near


@pytest.mark.parametrize(("id", "terms"), TYPED.items(), ids=map(" x ".join, TERMS))
def test_ladder_recalculates_from_inputs_and_matches_game(workbooks, id, terms):
    rows = _get_ladder_rows(workbooks["edited"], id)
    prices = [compute_price(*map(Decimal, terms), owned) for owned in range(100)]
    for row, exact, total in zip(rows, prices, accumulate(prices), strict=True):
        assert _is_close(row["price"], exact), row
        assert _is_close(row["cumulative"], total), row
        assert row["price_log10"] == pytest.approx(float(Decimal(exact).log10()), abs=1e-9)
        if exact < 10**10:
            assert row["price"] == exact


def test_integer_price_is_not_rounded_up_by_float_error(workbooks):
    assert [row["price"] for row in _get_ladder_rows(workbooks["edited"], "item0")[:4]] == [
        1000,
        1100,
        1210,
        1331,
    ]
    assert _get_ladder_rows(workbooks["edited"], "item7")[3]["price"] == 1_728_000_000_000


def test_cached_values_match_formulas_after_inputs_are_reordered(workbooks):
    for name in workbooks["exported"].keys() - {"Inputs"}:
        _assert_rows_equal(workbooks["sorted"][name], workbooks["exported"][name])


@pytest.mark.parametrize("id", ["mole", "mole.boost", "luck", "luck.boost", "tool", "tool.boost"])
def test_recalculated_income_and_payback_match_new_export(workbooks, id):
    edited, modified, first = (
        [{**row, "order": None, "price_exact": None} for row in _get_ladder_rows(workbooks[name], id)]
        for name in ("edited", "retuned", "exported")
    )
    assert modified != first
    _assert_rows_equal(edited, modified)


def test_simulated_sheets_turn_stale_on_an_edit_and_not_on_a_sort(workbooks):
    for name in ("Summary", "Pacing", "Rounds", "Attacks"):
        assert {row["status"] for row in workbooks["sorted"][name]} - {None} == {"simulated"}
        assert {row["status"] for row in workbooks["edited"][name]} - {None} == {"STALE"}


def test_exact_digits_are_cleared_when_stale(workbooks):
    assert {row["price_exact"] for row in _get_ladder_rows(workbooks["edited"], "item0")} == {"export again"}
    assert _get_ladder_rows(workbooks["edited"], "mole")[99]["price_exact"] == str(10 * 2**99)
    huge = _get_ladder_rows(workbooks["edited"], "vast")[0]
    assert (huge["price"], huge["price_exact"], huge["price_log10"]) == ("too large", str(10**400), 400)


def test_uncomputable_cell_shows_reason_and_no_formula_error(workbooks):
    edited = workbooks["edited"]
    assert {row["price"] for row in _get_ladder_rows(edited, "spoilt")} == {"check Inputs"}
    assert [row["price"] for row in _get_ladder_rows(edited, "mole-boost")[6:]] == [
        777 * 64,
        *["past limit"] * 2,
    ]
    assert _get_ladder_rows(edited, "mole-boost")[0]["name"] == "=1+1"
    cells = [cell for rows in edited.values() for row in rows for cell in row.values()]
    assert not [cell for cell in cells if isinstance(cell, str) and cell.startswith(("#", "Err:"))]


def test_tree_sheet_recalculates_from_inputs_and_matches_game(workbooks):
    edited, modified, first = (
        sorted(workbooks[name]["Tree"], key=lambda row: row["id"])
        for name in ("edited", "retuned", "exported")
    )
    _assert_rows_equal(edited, modified)
    assert edited != first
    prices = {row["id"]: row["price"] for row in edited}
    assert (prices["cannon"], prices["maul"], prices["deep-bore"]) == (
        1100,
        prices["spear"] + 1,
        prices["plating"] + 1,
    )


def test_the_outpost_sheet_has_threat_and_yield_by_night(workbooks):
    first, endless = workbooks["exported"]["Outpost"][:2]
    assert [first[key] for key in ("name", "threat", "yield", "with_dawn", "casual", "earned")] == [
        "=Dusk",
        60,
        10,
        20,
        "held",
        20,
    ]
    assert (endless["threat"], endless["yield"], endless["casual"]) == (69, 11, None)
    assert workbooks["edited"]["Outpost"][0]["status"] == "STALE"
