"""Tells an untouched export from a user's work, by checksums that the export carries, and names backups.

A workbook has its checksum in its ZIP comment. CSV files have theirs in the last rows of summary.csv.
"""

import hashlib
import io
import re
import zipfile
from collections.abc import Mapping
from pathlib import Path

from orbkeeper.system.files import find_unused_path
from orbkeeper_editor.balance.export.summary import SUMMARY_COLUMNS

SUMMARY_FILE_NAME = "summary.csv"
_CHECKSUM_LENGTH = len("sha256:") + 64
_CHECKSUM_ROW = re.compile(rb"^Checksums,([^,\r\n]+),+(sha256:[0-9a-f]{64})", re.MULTILINE)


def compute_checksum(data: bytes) -> bytes:
    return f"sha256:{hashlib.sha256(data).hexdigest()}".encode()


def add_workbook_checksum(data: bytes) -> bytes:
    stream = io.BytesIO(data)
    with zipfile.ZipFile(stream, "a") as archive:
        archive.comment = bytes(_CHECKSUM_LENGTH)
    body = stream.getvalue()[:-_CHECKSUM_LENGTH]
    return body + compute_checksum(body)


def add_csv_checksums(files: Mapping[str, bytes]) -> bytes:
    """Return summary.csv with a row for each of `files`, which are by name. Its own row is the last."""

    def start_row(name: str) -> bytes:
        return f"Checksums,{name}{',' * (len(SUMMARY_COLUMNS) - 2)}".encode()

    summary = files[SUMMARY_FILE_NAME]
    for name, data in files.items():
        if name != SUMMARY_FILE_NAME:
            summary += start_row(name) + compute_checksum(data) + b"\r\n"
    summary += start_row(SUMMARY_FILE_NAME)
    return summary + compute_checksum(summary) + b"\r\n"


def is_untouched_export(data: bytes, name: str, old_summary: bytes) -> bool:
    """Return whether file `name` ends with its own checksum, or has the one that `old_summary` lists."""
    body = data.removesuffix(b"\r\n")
    if body[-_CHECKSUM_LENGTH:] == compute_checksum(body[:-_CHECKSUM_LENGTH]):
        return True
    return (name.encode(), compute_checksum(data)) in _CHECKSUM_ROW.findall(old_summary)


def choose_backup_path(path: Path) -> Path:
    """Return the first unused one of `name.backup.xlsx`, `name.backup-2.xlsx` and so on."""
    return find_unused_path(path.with_name(f"{path.stem[:200]}.backup{path.suffix}"))
