"""Sheets as one workbook."""

import io
import math
import re
from datetime import datetime
from decimal import Decimal
from typing import Any

from xlsxwriter import Workbook
from xlsxwriter.utility import xl_col_to_name

from orbkeeper_editor.balance.budget import Progress
from orbkeeper_editor.balance.export import styles
from orbkeeper_editor.balance.export.charts import add_charts
from orbkeeper_editor.balance.tables import (
    TOO_LARGE,
    Cell,
    Duration,
    Exact,
    Figure,
    Formula,
    Percentage,
    Sheet,
    Style,
    make_printable,
)

MAX_ROWS = 1_000_000
# A referenced column range extends this far past its rows, to cover rows that a user inserts.
_SPARE_ROWS = 500
_REFERENCE = re.compile(r"(\w*)\[(@?)(\w+)\]")
_ROW = "\0"


def encode_workbook(sheets: list[Sheet], progress: Progress) -> bytes:
    stream = io.BytesIO()
    workbook = Workbook(stream, {"in_memory": True})
    # A fixed date, so that the same content gives the same bytes.
    workbook.set_properties({"title": "Orbkeeper balance sheets", "created": datetime(2000, 1, 1)})
    workbook.set_size(2400, 1400)
    writer = _Writer(workbook, sheets)
    total = sum(len(sheet.rows) for sheet in sheets)
    done = 0
    for sheet in sheets:
        sub_progress = progress.get_subrange(
            0.6 * done / total, 0.6 * (done := done + len(sheet.rows)) / total
        )
        writer.add_sheet(sheet, sub_progress)
    progress(0.6, "Packing the workbook")
    workbook.close()
    return stream.getvalue()


def _to_cell_value(figure: Figure) -> str | float | None:
    """Return `figure` as a cell stores it. A number that is too large becomes infinity."""
    match figure:
        case None:
            return None
        case str():
            return make_printable(figure)
        case Duration(seconds):
            return seconds / 86_400
        case Percentage(of_one):
            return of_one
        case Exact(number):
            return float(number) if figure.fits_in_cell else str(figure)
    return float(Decimal(figure))


class _Writer:
    def __init__(self, workbook: Any, sheets: list[Sheet]) -> None:
        self._book = workbook
        self._sheets = {sheet.name: sheet for sheet in sheets}
        self._formats = styles.Formats(workbook)
        self._resolved: dict[tuple[str, str], str] = {}

    def add_sheet(self, sheet: Sheet, progress: Progress) -> None:
        worksheet = self._book.add_worksheet(sheet.name)
        rows = sheet.rows[:MAX_ROWS]
        styles.configure_worksheet(worksheet, sheet, len(rows), self._formats)
        for index, row in enumerate(rows):
            if index % 500 == 0:
                progress(index / len(rows), f"Writing {sheet.name}")
            if height := styles.compute_row_height(sheet, row):
                worksheet.set_row(index + 1, height)
            for column_index, (cell, column) in enumerate(zip(row, sheet.columns, strict=True)):
                self._write_cell(worksheet, sheet, index + 1, column_index, cell, column.style)
        if omitted_count := len(sheet.rows) - len(rows):
            worksheet.write_string(
                len(rows) + 1, 0, f"{omitted_count:,} more rows do not fit: export as CSV for them."
            )
        add_charts(self._book, worksheet, sheet)

    def _write_cell(
        self, worksheet: Any, sheet: Sheet, row: int, column_index: int, cell: Cell, style: Style
    ) -> None:
        figure = cell.value if isinstance(cell, Formula) else cell
        stored = _to_cell_value(figure)
        format = self._formats.get_format(style, figure)
        if isinstance(cell, Formula):
            formula = self._resolve_references(sheet, cell.formula).replace(_ROW, str(row + 1))
            worksheet.write_formula(
                row, column_index, formula, format, TOO_LARGE if stored == math.inf else stored
            )
        elif isinstance(figure, int | Decimal) and stored == math.inf:
            worksheet.write_string(row, column_index, f"{Decimal(figure):.3E}", format)
        elif isinstance(stored, float):
            worksheet.write_number(row, column_index, stored, format)
        elif stored:
            # Never `write`, which treats a name that starts with = as a formula.
            worksheet.write_string(row, column_index, stored, format)

    def _resolve_references(self, current_sheet: Sheet, formula: str) -> str:
        def format_address(match: re.Match[str]) -> str:
            sheet = self._sheets[match[1]] if match[1] else current_sheet
            letter = xl_col_to_name(sheet.headers.index(match[3]))
            if match[2]:
                return f"{letter}{_ROW}"
            prefix = f"{sheet.name}!" if match[1] else ""
            return f"{prefix}${letter}$1:${letter}${len(sheet.rows) + 1 + _SPARE_ROWS}"

        if (key := (current_sheet.name, formula)) not in self._resolved:
            self._resolved[key] = _REFERENCE.sub(format_address, formula)
        return self._resolved[key]
