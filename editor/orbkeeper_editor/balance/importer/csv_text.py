"""CSV as spreadsheets save it, in any country."""

import csv
import io
import re
from contextlib import suppress
from itertools import islice

from orbkeeper.content.diagnostics import ContentParseError
from orbkeeper.content.text_decoding import decode_text
from orbkeeper_editor.balance.importer.grid import HEADERS, MAX_ROWS, Grid, SheetImportError, create_text_cell

MAX_BYTES = 10_000_000
MAX_CELLS = 1_000_000
_SEPARATORS = ",;\t|"
_SEPARATOR_DECLARATION = re.compile(r'"?sep=(.)[^\r\n]*(\r\n|\r|\n)', re.IGNORECASE)


def read_csv_grid(name: str, data: bytes, limit_scale: int) -> Grid:
    max_bytes = MAX_BYTES * limit_scale
    max_cells = MAX_CELLS * limit_scale
    if len(data) > max_bytes:
        raise SheetImportError(f"It is over the limit of {max_bytes // 10**6} MB for a CSV file.")
    try:
        text = decode_text(data).text.lstrip("\ufeff").rstrip("\x1a")
    except ContentParseError as error:
        raise SheetImportError(
            f"It is neither a workbook (.xlsx) nor CSV text in one encoding: line {error.location.line} "
            "is not valid UTF-8. Save it as CSV in UTF-8."
        ) from None
    if "\0" in text:
        raise SheetImportError("It is damaged, or is neither a workbook (.xlsx) nor CSV text.")
    separators = _SEPARATORS
    # A spreadsheet hides this line, so rows are counted without it.
    if declared := _SEPARATOR_DECLARATION.match(text):
        text = text[declared.end() :]
        separators = declared[1].strip('"') + separators
    if max(map(text.count, "\r\n")) <= max_cells:
        text = _unwrap_rows(text)
    separator = max(separators, key=lambda candidate: _count_headers(text[:200_000], candidate))
    grid = Grid(name, separator, max_rows=MAX_ROWS * limit_scale)
    if text.count(grid.separator) + max(map(text.count, "\r\n")) > max_cells:
        raise SheetImportError(f"It is over the limit of {max_cells:,} cells.")
    # Spaces after a closing quote are unambiguous, but the strict reader rejects them.
    normalized_text = re.sub(r'" +(?=[,;\t|\r\n]|\Z)', '"', text)
    reader = csv.reader(
        io.StringIO(normalized_text, newline=""), delimiter=grid.separator, skipinitialspace=True, strict=True
    )
    row = 0
    try:
        for row, fields in enumerate(reader, 1):
            cells = [create_text_cell(field) for field in fields]
            for column, cell in enumerate(cells if any(cell.text for cell in cells) else (), 1):
                grid.set_cell(row, column, cell._replace(formula=cell.text) if cell.text[:1] == "=" else cell)
    except csv.Error as error:
        if "limit" in str(error):
            cause = f"has a cell over the limit of {csv.field_size_limit():,} characters"
        else:
            cause = 'has a quote mark (") that is not closed where its cell ends'
        raise SheetImportError(f"It is damaged: row {row + 1} {cause}.") from None
    grid.unterminated_row = 0 if text.endswith(("\r", "\n")) else row
    return grid


def _unwrap_rows(text: str) -> str:
    """Undo a save by a spreadsheet that expected semicolons, and so read each comma-separated row as a cell.

    It quotes such a cell if the cell has a quote mark, and starts another cell at each semicolon in the row.
    """
    if _count_headers(text[:200_000], ";") == len(HEADERS):
        return text
    try:
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=";", strict=True)
        unwrapped = "\n".join(";".join(fields).rstrip(";") for fields in reader)
    except csv.Error:
        return text
    if _count_headers(unwrapped[:200_000], ",") < len(HEADERS):
        return text
    return unwrapped + "\n" if text.endswith(("\r", "\n")) else unwrapped


def _count_headers(text: str, separator: str) -> int:
    max_count = 0
    with suppress(csv.Error):
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
        for fields in islice(reader, 1000):
            max_count = max(
                max_count,
                len({create_text_cell(field).folded_text for field in fields}.intersection(HEADERS)),
            )
    return max_count
