"""Encodes sheets as CSV files, with each formula replaced by its value."""

import csv
import io
import re
from decimal import Decimal

from orbkeeper_editor.balance.budget import Progress
from orbkeeper_editor.balance.tables import Cell, Duration, Formula, Percentage, Sheet, make_printable

# Matches where a spreadsheet would start a formula. In many locales a semicolon also ends a cell.
_FORMULA = re.compile(r"(^|;)(?=[\s\"]*[=+\-@＝＋－＠])")


def get_csv_filename(sheet_name: str) -> str:
    return f"{sheet_name.lower()}.csv"


def encode_csv(sheet: Sheet, progress: Progress) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(sheet.headers)
    for index, row in enumerate(sheet.rows):
        if index % 500 == 0:
            progress(index / len(sheet.rows), f"Writing {sheet.name}")
        writer.writerow(map(_format_field, row))
    # Without the byte order mark, Excel reads accents in the machine's own code page.
    return text.getvalue().encode("utf-8-sig")


def _format_field(cell: Cell) -> str:
    match cell:
        case None:
            return ""
        case str():
            return _FORMULA.sub(r"\1'", make_printable(cell))
        case Formula(_, value):
            return _format_field(value)
        case Duration(seconds):
            # Include the hours, or a spreadsheet reads the minutes as hours.
            return f"{seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}"
        case Percentage(of_one):
            return f"{of_one:.4g}"
        case float():
            return f"{cell:.15g}"
        case Decimal() if abs(cell.adjusted()) < 15:
            return f"{cell:f}"
    return str(cell)
