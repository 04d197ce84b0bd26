"""A hidden sheet of what formulas and charts read, so that every other sheet can be sorted and filtered."""

from collections.abc import Iterable
from decimal import Decimal
from typing import NamedTuple

from orbkeeper_editor.balance.inputs import Input
from orbkeeper_editor.balance.tables import BAD_INPUT, TOO_LARGE, Cell, Column, Exact, Figure, Formula, Sheet

NAME = "Workings"
COLUMNS = [
    Column("what", "text", 40),
    Column("of", "text", 36),
    Column("x", "plain", 16),
    Column("value", "plain", 16),
]
WHAT, OF, X, VALUE = range(4)
SIMULATED = "simulated"
STALE = "STALE"
STATUS = Column(
    "status",
    "status",
    11,
    f"These figures come from bots and the proof, not from formulas. They turn {STALE} once a value in "
    "Inputs is changed: import the workbook, and export it again.",
)
# Above this a chart's own arithmetic overflows.
MAX_PLOTTED_VALUE = 10**300
_MIN_CELL_VALUE = Decimal("1e-307")


class Lookup(NamedTuple):
    # A cell that holds the input as a number, or else an error text.
    cell: str
    # A condition that holds while the input is as it was exported.
    unchanged_condition: str


class HelperSheet:
    def __init__(self) -> None:
        self.sheet = Sheet(NAME, "What formulas and charts read.", COLUMNS, [], hidden=True)
        # The ranges include the header, so that they also cover a row inserted below it. It counts as one
        # difference.
        differences = 'SUMPRODUCT((Inputs[path]<>"")*(Inputs[value]<>Inputs[exported]))-1'
        self.edit_count_cell = self.add_formula("inputs changed", "", f"IFERROR({differences},1)", 0)
        self.status = Formula(f'IF({self.edit_count_cell}=0,"{SIMULATED}","{STALE}")', SIMULATED)

    def add_formula(self, label: str, subject: str, formula: str, value: Figure, x: Cell = None) -> str:
        """Add a formula, and return its address."""
        self.sheet.rows.append([label, subject, x, Formula(formula, value)])
        return f"{NAME}!$D${len(self.sheet.rows) + 1}"

    def add_lookup(self, input: Input, allowed: str) -> Lookup:
        """Add a formula that finds `input` in any row. `allowed` is a comparison, such as ">0"."""
        # Compared with `=`, because MATCH and SUMIFS would treat a path's dots as a pattern.
        matches = (
            f"(Inputs[file]={quote_formula_text(input.file)})*(Inputs[path]={quote_formula_text(input.path)})"
        )
        exact = Exact(input.value)
        raw_value = Formula(
            f'IFERROR(INDEX(Inputs[value],SUMPRODUCT(MATCH(1,{matches},0))),"missing")', exact
        )
        read = 'IF(ISNUMBER([@x]),[@x],_xlfn.NUMBERVALUE([@x],".","_"))'
        formula = f'IFERROR(IF({read}{allowed},{read},"{BAD_INPUT}"),"{BAD_INPUT}")'
        literal = f"{float(input.value):.15G}" if exact.fits_in_cell else quote_formula_text(str(exact))
        if not exact.fits_in_cell:
            is_large = input.value.adjusted() >= 308
            nearest = (
                quote_formula_text(TOO_LARGE)
                if is_large
                else f"{float(max(input.value, _MIN_CELL_VALUE)):.17G}"
            )
            formula = f"IF([@x]={literal},{nearest},{formula})"
        cell = self.add_formula("input", input.path, formula, input.value, raw_value)
        return Lookup(cell, f"{cell.replace('$D$', '$C$')}={literal}")

    def add_series(self, chart: str, series: str, points: Iterable[tuple[Cell, Cell]]) -> range:
        """Add a chart series, and return its rows."""
        start = len(self.sheet.rows)
        self.sheet.rows += ([chart, series, x, y] for x, y in points)
        return range(start, len(self.sheet.rows))


def quote_formula_text(text: str) -> str:
    """Quote `text` for a formula, in which a string literal is limited to 255 characters."""
    pieces = [text[at : at + 250].replace('"', '""') for at in range(0, len(text) or 1, 250)]
    return "&".join(f'"{piece}"' for piece in pieces)
