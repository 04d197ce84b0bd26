"""Detects a file's format from its bytes, and reads its Inputs sheet."""

import stat
from pathlib import Path

from orbkeeper.content.snapshot import ContentSnapshot
from orbkeeper_editor.balance.importer import csv_text
from orbkeeper_editor.balance.importer.grid import Grid, SheetImportError
from orbkeeper_editor.balance.inputs import list_inputs

MAX_FILE_BYTES = 50_000_000
# The unscaled limits hold about three times this many exported rows.
ROWS_PER_LIMIT_SCALE = 10_000
_OLE_SIGNATURE = bytes.fromhex("d0cf11e0a1b11ae1")


def compute_limit_scale(snapshot: ContentSnapshot, plugin_row_count: int) -> int:
    """Return the factor for every size limit, so that any export of `snapshot` is within them.

    `plugin_row_count` estimates the rows of the plug-ins' sheets, which share a workbook with Inputs.
    """
    return 1 + (len(list_inputs(snapshot)) + plugin_row_count) // ROWS_PER_LIMIT_SCALE


def read_grid(file_path: Path, limit_scale: int = 1) -> Grid:
    """Read a workbook, a CSV file, or the `inputs.csv` in a directory."""
    try:
        file_path = _find_inputs_csv(file_path) if file_path.is_dir() else file_path
        return _parse_grid(file_path, _read_limited(file_path, MAX_FILE_BYTES * limit_scale), limit_scale)
    except OSError as error:
        raise SheetImportError(f"{file_path}: It cannot be read: {error.strerror}.") from None
    except SheetImportError as rejection:
        raise SheetImportError(f"{file_path}: {rejection}") from None


def _find_inputs_csv(directory: Path) -> Path:
    if results := [
        file_path for file_path in directory.iterdir() if file_path.name.casefold() == "inputs.csv"
    ]:
        return max(results)
    raise SheetImportError("This is a folder with no inputs.csv in it.")


def _read_limited(file_path: Path, max_bytes: int) -> bytes:
    status = file_path.stat()
    # Opening a pipe or a device could block indefinitely.
    if not stat.S_ISREG(status.st_mode):
        raise SheetImportError("It is not an ordinary file.")
    if status.st_size > max_bytes:
        raise SheetImportError(
            f"It is over the limit of {max_bytes // 10**6} MB. Save the Inputs sheet alone."
        )
    with file_path.open("rb") as stream:
        return stream.read(max_bytes)


def _parse_grid(file_path: Path, data: bytes, limit_scale: int) -> Grid:
    if not data.strip():
        raise SheetImportError("It is empty.")
    if data.startswith(b"PK\x03\x04"):
        # Imported lazily, because openpyxl is slow to load.
        from orbkeeper_editor.balance.importer.workbooks import read_workbook_grid

        return read_workbook_grid(data, limit_scale)
    if data.startswith(_OLE_SIGNATURE):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise SheetImportError("It is encrypted. Save it without a password.")
        raise SheetImportError(
            "It is an old .xls workbook, or encrypted. Save it as .xlsx, with no password."
        )
    if file_path.name.startswith("~$"):
        raise SheetImportError("It is the lock file of a workbook that is open. Choose the workbook itself.")
    if file_path.suffix.lower() in (".xlsx", ".xlsm"):
        raise SheetImportError("It is damaged, or is not a workbook despite its name.")
    return csv_text.read_csv_grid(file_path.name, data, limit_scale)
