"""Parsing of value cells, and the errors for unparsable ones."""

import datetime
from decimal import Decimal

import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st

from orbkeeper_editor.balance.importer.numerals import InvalidNumberError, Notation
from tests.support.import_builders import (
    COST,
    HEADER,
    get_import_report,
    get_single_import_fault,
    write_csv,
    write_small_content,
    write_workbook,
)


@pytest.fixture
def content_root(tmp_path):
    return write_small_content(tmp_path)


def _build_cost_row(value):
    return "mine.yaml", COST, value, 10


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *((f"1{mark}250{mark}000", "1250000") for mark in ",. \u00a0\u202f'’_"),
        ("1,250.5", "1250.5"),
        ("1.250,5", "1250.5"),
        ("1 250,125", "1250.125"),
        ("12,50,000", "1250000"),
        ("1,15", "1.15"),
        ("0,125", "0.125"),
        ("1.125", "1.125"),
        ("1,250E+03", "1250"),
        (" +.5 ", "0.5"),
        ("'25", "25"),
        ("12.5 %", "0.125"),
        ("25 diamonds", "25"),
        ("1.1500000000000001", "1.15"),
        ("0.30000000000000004", "0.3"),
        ("1.1499999999999999112", "1.15"),
        ("1.00000000000000000001", "1.00000000000000000001"),
        ("10000000000000002", "10000000000000002"),
        ("=10*2", "20"),
        ("=0.1+0.2", "0.3"),
        ("=1,5*(3+1)", "6"),
        ("=-2^2+2^3^2-8/4/2", "67"),
        ("=$D$2*110%", "11"),
        ("=1/3", "0.333333333333333"),
    ],
)
def test_number_text_is_parsed(content_root, typed, meant):
    assert get_import_report(write_csv(content_root, _build_cost_row(typed)), content_root)["new"] == {
        COST: meant
    }


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("1,000", "two ways. Type 1000 or 1."),
        ("1,125", "Type 1125 or 1,1250."),
        ("=2*1,500", "two ways"),
        *((text, "date or a time") for text in ("1-Jan", "01.02.2026", "Jan-15", "04. Mrz", "1/2", "1:30")),
        *((text, "not a number") for text in ("lots", "NaN", "1,23,4", "12 34", "10²", "10*2", "TRUE")),
        ("", "empty"),
        ("#DIV/0!", "error"),
        ("1e9999", "limit"),
        ("=1/0", "no result"),
        ("=9^9^9^9^9", "no result"),
        *((text, "plain arithmetic") for text in ("=SUM(1;2)", "=C2+1", "=2 3", "=(2", "=" + "(" * 5000)),
        ("-5", "must be more than 0"),
    ],
    ids=lambda each: each[:20],
)
def test_ambiguous_number_text_is_reported(content_root, typed, cause):
    error = get_single_import_fault(write_csv(content_root, _build_cost_row(typed)), content_root)
    assert error.startswith("inputs.csv!C2: ")
    assert cause in error


@pytest.mark.parametrize(
    ("separator", "elsewhere", "typed", "meant"),
    [
        (";", ["0,5"], "1,125", "1.125"),
        (";", ["0,750"], "1,500", "1.5"),
        (";", ["0,5"], "1,000", None),
        (";", ["0,5"], "1.000", None),
        (";", [], "1.125", None),
        (";", ["0.5"], "1.125", "1.125"),
        (";", ["0,5", "2.000.000"], "1.000", "1000"),
        (",", ["0.5"], "1,000", None),
        (",", ["0.5", "2,000,000"], "1,000", "1000"),
        (",", ["0,5", "2,000,000"], "1,000", None),
        ("\t", ["0,5"], "1.125", None),
    ],
)
def test_other_cells_disambiguate_number_notation(content_root, separator, elsewhere, typed, meant):
    paths = ("generators.drill.rate", "generators.drill.cost")
    others = [("mine.yaml", path, text, text) for path, text in zip(paths, elsewhere, strict=False)]
    report = get_import_report(
        write_csv(content_root, _build_cost_row(typed), *others, separator=separator), content_root
    )
    assert report["new"].get(COST) == meant
    assert [error["cell"] for error in report["faults"]] == ["inputs.csv!C2"] * (meant is None)


def test_known_number_determines_thousands_separator(content_root):
    sheet = write_csv(
        content_root, _build_cost_row("1.500"), ("mine.yaml", "away.cap", "28.800", "28.800"), separator=";"
    )
    assert get_import_report(sheet, content_root)["new"] == {COST: "1500"}


def test_thousand_replacing_one_is_not_parsed_as_one(content_root):
    assert "two ways" in get_single_import_fault(
        write_csv(content_root, ("mine.yaml", "generators.mole.rate", "1,000", 1)), content_root
    )


@given(
    st.decimals(0, 10**9, places=3),
    st.sampled_from([(".", ""), (".", ","), (",", ""), (",", "."), (",", " "), (".", "'")]),
    st.lists(st.decimals(0, 10**7, places=3), max_size=3),
)
def test_a_sheet_in_one_notation_is_never_misread(number, marks, others):
    def format_decimal(item: Decimal) -> str:
        return f"{item.normalize():,f}".translate({ord("."): marks[0], ord(","): marks[1]})

    notation = Notation(";", [(format_decimal(item), item) for item in (number, *others)])
    try:
        read = notation.read(format_decimal(number))
    except InvalidNumberError as error:
        assert "two ways" in str(error)
    else:
        assert read == number


@pytest.mark.parametrize(
    ("value", "number_format", "meant"),
    [
        (1.1 + 2.2, "General", "3.3"),
        (0.05, "0%", "0.05"),
        (1250.5, "#,##0", "1250.5"),
        (1e25, "General", "1E+25"),
        ("123456789012345678901", "@", "123456789012345678901"),
        ("=D2*2.125", "General", "21.25"),
    ],
)
def test_workbook_cell_is_parsed_as_displayed(content_root, value, number_format, meant):
    sheet = write_workbook(content_root, _build_cost_row(value), formats={"C2": number_format})
    assert get_import_report(sheet, content_root)["new"] == {COST: meant}


@pytest.mark.parametrize(
    ("value", "number_format", "cause"),
    [
        (datetime.date(2026, 1, 15), "d-mmm", "date or a time, '2026-01-15'"),
        (0.0625, "h:mm", "date or a time"),
        (1.5, "[h]:mm:ss", "date or a time"),
        ("#REF!", "General", "error '#REF!'"),
        (True, "General", "'TRUE' is not a number"),
        (None, "General", "empty"),
        ("=ROUND(D2*1.5,0)", "General", "no stored result"),
    ],
)
def test_non_numeric_workbook_cell_is_reported(content_root, value, number_format, cause):
    error = get_single_import_fault(
        write_workbook(content_root, _build_cost_row(value), formats={"C2": number_format}), content_root
    )
    assert error.startswith("Inputs!C2: ")
    assert cause in error


@pytest.mark.parametrize(
    ("formula", "stored", "outcome"),
    [
        ("=ROUND(D2*1.5,0)", 15, "15"),
        ("=1000.1-1000", 0.100000000000023, "0.1"),
        ("=10*2", 0, "20"),
        ("=ROUND(D2*1.5,0)", 0, "no stored result"),
        ("=D2*2", 14, "comes to 20, but 14 is stored"),
    ],
)
def test_cached_formula_result_is_used_unless_placeholder_or_stale(content_root, formula, stored, outcome):
    with xlsxwriter.Workbook(sheet := content_root.with_name("sheet.xlsx")) as book:
        page = book.add_worksheet()
        page.write_row(0, 0, HEADER)
        page.write_row(1, 0, _build_cost_row(None))
        page.write_formula("C2", formula, None, stored)
    report = get_import_report(sheet, content_root)
    assert report["new"] == {COST: outcome} or outcome in report["faults"][0]["message"]
