"""Reads a workbook's Inputs sheet. Only the parts that it needs are decompressed, within size limits."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from typing import IO, Any

from defusedxml import DefusedXmlException
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.stylesheet import apply_stylesheet

from orbkeeper.content.diagnostics import quote_for_message
from orbkeeper_editor.balance.importer.grid import (
    EMPTY,
    MAX_ROWS,
    Cell,
    Grid,
    SheetImportError,
    create_text_cell,
)

MAX_UNPACKED_BYTES = 1_000_000_000
MAX_PART_BYTES = 20_000_000
MAX_TAGS = 1_000_000
# Counts each row's cells up to its last stored one, including the empty ones.
MAX_SPANNED_CELLS = 20_000_000
# The limits of the .xlsx format.
_LAST_ROW, _LAST_COLUMN = 1_048_576, 16_384


def read_workbook_grid(data: bytes, limit_scale: int) -> Grid:
    """Return the Inputs sheet of an .xlsx file. `limit_scale` multiplies each size limit."""
    try:
        # openpyxl warns of every feature that it would lose on saving.
        with warnings.catch_warnings(action="ignore"), _LimitedArchive(data, limit_scale) as archive:
            archive.require_workbook()
            return _read_inputs_sheet(data, archive)
    except SheetImportError:
        raise
    except DefusedXmlException:
        raise SheetImportError(
            "It declares XML entities, which no spreadsheet does, so it is not read."
        ) from None
    # For a corrupt file, zipfile, zlib, the XML parser and openpyxl raise many exception types.
    except Exception as error:
        cause = "cut short" if isinstance(error, zipfile.BadZipFile) else "not a workbook"
        raise SheetImportError(f"It is damaged or {cause} ({str(error)[:100]}).") from None


class _LimitedArchive(zipfile.ZipFile):
    def __init__(self, data: bytes, limit_scale: int) -> None:
        super().__init__(io.BytesIO(data))
        self.max_rows = MAX_ROWS * limit_scale
        self.max_spanned_cells = MAX_SPANNED_CELLS * limit_scale
        self._max_unpacked_bytes = MAX_UNPACKED_BYTES * limit_scale
        self._max_part_bytes = MAX_PART_BYTES * limit_scale
        self._max_tags = MAX_TAGS * limit_scale

    def require_workbook(self) -> None:
        names = set(self.namelist())
        if sum(part.file_size for part in self.filelist) > self._max_unpacked_bytes:
            raise SheetImportError(
                f"Unpacked, it is over the limit of {self._max_unpacked_bytes // 10**9} GB."
            )
        if any(part.flag_bits & 1 for part in self.filelist):
            raise SheetImportError("It is encrypted. Save it without a password.")
        if {"mimetype", "META-INF/manifest.xml"} <= names:
            raise SheetImportError("It is an OpenDocument file (.ods). Save it as .xlsx or as CSV.")
        if "xl/workbook.bin" in names:
            raise SheetImportError("It is a binary workbook (.xlsb). Save it as .xlsx.")
        if "[Content_Types].xml" not in names:
            raise SheetImportError("It is a zip archive, but not a workbook (.xlsx).")

    def open(self, name: str | zipfile.ZipInfo, *_: Any, **__: Any) -> IO[bytes]:
        part = self.getinfo(name) if isinstance(name, str) else name
        subject = f"Its part {quote_for_message(part.filename)}"
        # With other compression methods, zipfile decompresses more than the requested size.
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise SheetImportError(f"{subject} is packed as no spreadsheet packs it.")
        if part.file_size > self._max_part_bytes:
            raise SheetImportError(
                f"{subject} unpacks to over the limit of {self._max_part_bytes // 10**6} MB."
            )
        with super().open(part) as stream:
            data = stream.read(part.file_size + 1)
        if data.count(b"<") > self._max_tags:
            raise SheetImportError(f"{subject} is over the limit of {self._max_tags:,} XML tags.")
        return io.BytesIO(data)


def _read_inputs_sheet(data: bytes, archive: _LimitedArchive) -> Grid:
    sheet = _load_inputs_sheet(data, archive, data_only=False).wb.worksheets[0]
    grid = Grid(sheet.title, max_rows=archive.max_rows)
    formulas: dict[tuple[int, int], str] = {}
    for source_cell in _iterate_cells(sheet, archive.max_spanned_cells):
        if source_cell.data_type == "f":
            value = source_cell.value
            formula = value if isinstance(value, str) else getattr(value, "text", "=")
            formulas[source_cell.row, source_cell.column] = formula
            grid.set_cell(source_cell.row, source_cell.column, Cell(formula=formula))
        elif (cell := _convert_cell(source_cell.data_type, source_cell.value)).text:
            grid.set_cell(source_cell.row, source_cell.column, cell)
    if not formulas:
        return grid
    # openpyxl returns either formulas or their stored results, so the results need a second pass.
    reader = _load_inputs_sheet(data, archive, data_only=True)
    # A writer that does not calculate sets this flag, and stores 0 for every result. openpyxl's own
    # attribute for it is also true if the flag is absent.
    is_uncalculated = b'fullCalcOnLoad="1"' in archive.read(reader.parser.workbook_part_name)
    for source_cell in _iterate_cells(reader.wb.worksheets[0], archive.max_spanned_cells):
        formula = formulas.pop((source_cell.row, source_cell.column), "")
        if formula and not (is_uncalculated and source_cell.value == 0):
            cell = _convert_cell(source_cell.data_type, source_cell.value)
            grid.set_cell(source_cell.row, source_cell.column, cell._replace(formula=formula))
        if not formulas:
            break
    return grid


def _load_inputs_sheet(data: bytes, archive: _LimitedArchive, *, data_only: bool) -> Any:
    """Return an ExcelReader whose workbook has only the Inputs sheet.

    These are the steps of `load_workbook`, which would open every sheet, and without the archive's limits.
    """
    reader: Any = ExcelReader(io.BytesIO(data), read_only=True, data_only=data_only, keep_links=False)
    reader.archive = archive
    reader.read_manifest()
    reader.read_workbook()
    sheets_by_name = {sheet.name: sheet for sheet, _ in reader.parser.find_sheets()}
    reader.parser.sheets = [sheets_by_name[_select_sheet_name(list(sheets_by_name))]]
    reader.read_strings()
    apply_stylesheet(archive, reader.wb)
    reader.read_worksheets()
    return reader


def _iterate_cells(sheet: Any, max_spanned_cells: int) -> Iterator[ReadOnlyCell]:
    """Yield the stored cells. openpyxl fills the gaps between them, so the gaps have limits too."""
    # The size that a sheet declares may be wrong.
    sheet.reset_dimensions()
    spanned_cell_count = 0
    for row_number, row in enumerate(sheet.iter_rows(), 1):
        _require_within_sheet(row_number, len(row))
        spanned_cell_count += len(row)
        if spanned_cell_count > max_spanned_cells:
            raise SheetImportError(f"Its rows span more than the limit of {max_spanned_cells:,} cells.")
        for cell in row:
            if isinstance(cell, ReadOnlyCell):
                _require_within_sheet(cell.row, cell.column)
                yield cell


def _require_within_sheet(row_number: int, column_number: int) -> None:
    if not 0 < row_number <= _LAST_ROW or column_number > _LAST_COLUMN:
        raise SheetImportError(
            f"It has a cell past a sheet's limit of {_LAST_ROW:,} rows and {_LAST_COLUMN:,} columns."
        )


def _select_sheet_name(names: list[str]) -> str:
    for name in names:
        if name.strip().casefold() == "inputs" or len(names) == 1:
            return name
    raise SheetImportError(
        f"It has no sheet named Inputs, only {', '.join(map(quote_for_message, names[:12]))}."
    )


def _convert_cell(data_type: str, value: object) -> Cell:
    if value is None:
        return EMPTY
    if data_type == "n":
        return Cell("number", str(value))
    if data_type in ("d", "e"):
        return Cell("date" if data_type == "d" else "error", str(value).removesuffix(" 00:00:00"))
    return create_text_cell(str(value).upper() if data_type == "b" else str(value))
