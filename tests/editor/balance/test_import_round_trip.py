"""From the game's content to a workbook, through LibreOffice, and back."""

from decimal import Decimal
from itertools import accumulate

import openpyxl

from orbkeeper.modes.mine.schema import MineFile
from orbkeeper.modes.mine.simulation.prices import compute_price
from tests.support.import_builders import (
    DASH,
    MINE,
    find_changed_lines,
    get_import_report,
    get_single_import_fault,
    run_import,
    snapshot_files,
    write_small_content,
)
from tests.support.libreoffice import Calc
from tests.support.sheet_builders import export_sheets, load_valid_content, read_cached_rows


def test_libreoffice_edit_recalculates_ladder_and_imports_as_one_line(tmp_path):
    directory = write_small_content(tmp_path)
    original, before = export_sheets(directory, tmp_path / "exported.xlsx"), snapshot_files(directory)
    untouched, edited, resaved = (tmp_path / f"{name}.xlsx" for name in ("untouched", "edited", "resaved"))
    with Calc(tmp_path) as calc:
        calc.open(original).save(untouched).save(tmp_path / "other.ods").save(tmp_path / "old.xls")
        calc.type("generators.mole.growth", "=ROUND(1+0.1+0.05;2)").sort("Inputs", "path").save(edited)
    openpyxl.load_workbook(original).save(resaved)

    for workbook in (original, untouched, resaved):
        assert run_import(workbook, directory, "--apply").output == "Nothing to change.\n"
    assert snapshot_files(directory) == before
    assert ".ods" in get_single_import_fault(tmp_path / "other.ods", directory)
    assert ".xls " in get_single_import_fault(tmp_path / "old.xls", directory)

    ladder = [row for row in read_cached_rows(edited)["Ladder"] if row["id"] == "mole"]
    prices = [compute_price(Decimal(10), Decimal("1.15"), owned) for owned in range(100)]
    assert [row["price"] for row in ladder] == prices
    assert [row["cumulative"] for row in ladder] == list(accumulate(prices))

    assert get_import_report(edited, directory, "--apply")["new"] == {"generators.mole.growth": "1.15"}
    assert find_changed_lines(MINE, directory / "mine.yaml") == [
        "  - {id: mole, name: Mole, cost: 10, growth: 1.15, rate: 1}   # the first"
    ]
    assert snapshot_files(directory)[directory / DASH] == before[directory / DASH]
    mole = load_valid_content(directory).require(MineFile).generators[0]
    assert [compute_price(mole.cost, mole.growth, row["owned"]) for row in ladder] == prices
