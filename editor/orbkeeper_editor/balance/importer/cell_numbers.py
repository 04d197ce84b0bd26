"""Reads a number from a cell that holds a number, text or a formula."""

import math
import re
from decimal import Decimal

from orbkeeper.content.diagnostics import quote_for_message
from orbkeeper_editor.balance.importer.arithmetic import UnsupportedFormulaError, evaluate_formula
from orbkeeper_editor.balance.importer.grid import Cell, Grid
from orbkeeper_editor.balance.importer.numerals import (
    InvalidNumberError,
    Notation,
    create_date_error,
    normalize_decimal,
)
from orbkeeper_editor.balance.tables import SPREADSHEET_PRECISION

_ADDRESS = re.compile(r"\$?([A-Z]+)\$?(\d+)")


class CellNumbers:
    def __init__(self, grid: Grid, notation: Notation) -> None:
        self._grid = grid
        self._notation = notation

    def read(self, cell: Cell, unit: str = "", known: Decimal | None = None) -> Decimal:
        """Raise InvalidNumberError.

        If the text is ambiguous and `known` is one of its readings, return `known`.
        """
        if cell.kind == "error" or cell.text.startswith(("#", "Err:")):
            raise InvalidNumberError(f"This cell shows the error {quote_for_message(cell.text)}.")
        if cell.kind == "date":
            raise create_date_error(cell.text)
        if cell.kind == "number":
            return self._read_stored(cell)
        if cell.kind == "text" and not cell.text.startswith("="):
            return self._notation.read(cell.text, unit, known)
        if not (formula := cell.formula or cell.text):
            raise InvalidNumberError("This cell is empty. Give it a number, or delete its row.")
        try:
            return self._evaluate(formula, is_typed=cell.kind == "text")
        except UnsupportedFormulaError:
            raise InvalidNumberError(
                f"The formula {quote_for_message(formula)} has no stored result, and is more than plain "
                "arithmetic. "
                "Save the file from a spreadsheet, or type the number."
            ) from None

    def _read_stored(self, cell: Cell) -> Decimal:
        if not math.isfinite(float(cell.number)):
            raise InvalidNumberError("This number is too large for a spreadsheet. Type it as text.")
        stored = normalize_decimal(SPREADSHEET_PRECISION.plus(cell.number))
        try:
            computed = self._evaluate(cell.formula, is_typed=False)
        except UnsupportedFormulaError, InvalidNumberError:
            return stored
        if math.isclose(stored, computed, rel_tol=1e-9, abs_tol=1e-12):
            # Avoids the binary floating-point error of a difference such as 1000.1 - 1000.
            return min(stored, computed, key=lambda number: len(number.as_tuple().digits))
        raise InvalidNumberError(
            f"The formula {quote_for_message(cell.formula)} comes to {computed}, but {stored} is stored for "
            "it. "
            "Have the spreadsheet calculate again, and save."
        )

    def _evaluate(self, formula: str, is_typed: bool) -> Decimal:
        """A workbook stores formulas with decimal points in every locale."""
        notation = self._notation if is_typed else Notation("", ())

        def evaluate_operand(token: str) -> Decimal:
            if not (address := _ADDRESS.fullmatch(token.upper())):
                return notation.read(token)
            column = sum(
                (ord(letter) - 64) * 26**position for position, letter in enumerate(address[1][::-1])
            )
            cell = self._grid.get_cell(int(address[2]), column)
            # Following another formula could lead to a cycle.
            if cell.formula or not cell.text or cell.text.startswith("="):
                raise UnsupportedFormulaError
            return self.read(cell)

        return normalize_decimal(SPREADSHEET_PRECISION.plus(evaluate_formula(formula, evaluate_operand)))
