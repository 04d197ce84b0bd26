"""Finds the header row in a grid, and accesses the rows below it by column name."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from orbkeeper_editor.balance.importer.grid import HEADERS, Cell, Grid, SheetImportError

_KNOWN_HEADERS = (*HEADERS, "exported", "label", "item")
_FILE_AND_PATH = re.compile(r'\.ya?ml"?[,;\t]"?[\w.-]+"?[,;\t]')


@dataclass(frozen=True)
class Row:
    grid: Grid
    number: int
    # By header. `exported`, `label` and `item` may be absent.
    columns: dict[str, int]
    # How many cells the header has, counting those without a name.
    width: int

    def get_cell(self, header: str) -> Cell:
        return self.grid.get_cell(self.number, self.columns.get(header, 0))

    def format_address(self, header: str = "value") -> str:
        return self.grid.format_address(self.number, self.columns[header])

    def has_value(self, header: str) -> bool:
        return any(self.get_cell(header)[1:])

    @property
    def file(self) -> str:
        return self.get_cell("file").text

    @property
    def path(self) -> str:
        return self.get_cell("path").text

    @property
    def is_remark(self) -> bool:
        """Whether the row is not an input, such as a heading or a total that a user added."""
        names_file = self.file.casefold().endswith((".yaml", ".yml"))
        return not (names_file or self.path) or not (self.has_value("value") or (self.file and self.path))

    @property
    def is_merged(self) -> bool:
        """Whether a whole input row is in one cell, as when a spreadsheet expected another separator."""
        cells = self.grid.rows[self.number].values()
        return self.is_remark and any(_FILE_AND_PATH.search(cell.text) for cell in cells)

    @property
    def split_number(self) -> str:
        """A number with an unquoted comma that was split across two cells, or an empty string."""
        if self.grid.separator != "," or self._length <= self.width:
            return ""
        whole = self.get_cell("value").text
        remainder = self.grid.get_cell(self.number, self.columns["value"] + 1).text
        return f"{whole},{remainder}" if whole[-1:].isdigit() and remainder[:1].isdigit() else ""

    @property
    def is_truncated(self) -> bool:
        is_last = self.number == self.grid.unterminated_row
        return (
            is_last
            and self.has_value("value")
            and self._length < max(self.columns[header] for header in HEADERS)
        )

    @property
    def _length(self) -> int:
        return max(self.grid.rows[self.number])


def list_rows(grid: Grid) -> Iterator[Row]:
    """A repeated header, as when two sheets are concatenated, applies to the rows below it."""
    columns: dict[str, int] = {}
    width = 0
    nearest = set[str]()
    for number, cells in sorted(grid.rows.items()):
        headers = {cell.folded_text for cell in cells.values()}.intersection(HEADERS)
        nearest = max(nearest, headers, key=len)
        if len(headers) == len(HEADERS):
            columns = _map_columns(grid, number)
            width = max(cells)
        elif columns:
            row = Row(grid, number, columns, width)
            if row.is_truncated:
                raise SheetImportError(f"{grid.name} is damaged: it ends in the middle of row {number}.")
            yield row
    if not columns:
        missing = " or ".join(f"'{header}'" for header in HEADERS if header not in nearest)
        raise SheetImportError(
            f"{grid.name} has no column headed {missing}. One row must head the columns file, path and value."
        )


def _map_columns(grid: Grid, row: int) -> dict[str, int]:
    columns: dict[str, int] = {}
    for column, cell in sorted(grid.rows[row].items()):
        first = columns.setdefault(cell.folded_text, column) if cell.folded_text in _KNOWN_HEADERS else column
        # A designer's own column may also be headed `label` or `item`.
        if first != column and cell.folded_text not in ("label", "item"):
            raise SheetImportError(
                f"{grid.format_address(row, first)} and {grid.format_address(row, column)} both head a "
                "column "
                f"'{cell.folded_text}'. Rename the one that is not to be read."
            )
    return columns
