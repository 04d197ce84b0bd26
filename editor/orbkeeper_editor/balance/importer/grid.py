"""A sheet's cells as they were saved, whatever kind of file held them."""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal, NamedTuple

MAX_ROWS = 50_000
HEADERS = ("file", "path", "value")


class SheetImportError(Exception):
    """Nothing was changed. The message names the cause."""


class Cell(NamedTuple):
    kind: Literal["empty", "text", "number", "date", "error"] = "empty"
    text: str = ""
    # If set, `kind` and `text` describe the formula's stored result.
    formula: str = ""

    @property
    def number(self) -> Decimal:
        return Decimal(self.text)

    @property
    def folded_text(self) -> str:
        return self.text.casefold()


EMPTY = Cell()
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\u00ad"))


def create_text_cell(text: str) -> Cell:
    text = text.translate(_INVISIBLE).strip()
    return Cell("text", text) if text else EMPTY


@dataclass
class Grid:
    name: str
    # The delimiter of a CSV file. Empty for a workbook.
    separator: str = ""
    # By row and then column, both from 1.
    rows: dict[int, dict[int, Cell]] = field(default_factory=dict)
    # The last row of a CSV file, if no line break ends it.
    unterminated_row: int = 0
    max_rows: int = MAX_ROWS

    def set_cell(self, row: int, column: int, cell: Cell) -> None:
        self.rows.setdefault(row, {})[column] = cell
        if len(self.rows) > self.max_rows:
            raise SheetImportError(f"It is over the limit of {self.max_rows:,} rows.")

    def get_cell(self, row: int, column: int) -> Cell:
        return self.rows.get(row, {}).get(column, EMPTY)

    def format_address(self, row: int, column: int) -> str:
        letters = ""
        while column:
            column, last = divmod(column - 1, 26)
            letters = chr(ord("A") + last) + letters
        return f"{self.name}!{letters}{row}"
