"""Journals of unsaved changes, for recovery after a crash.

Each editor process has its own journal and holds a lock file beside it. The operating system releases the
lock when the process ends for any reason, and only then may another editor claim the journal.
"""

import base64
import hashlib
import json
import os
import uuid
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from orbkeeper.system.files import glob_files, remove_stale_temp_files, write_atomically
from orbkeeper_editor.documents.disk import resolve_path


@dataclass(frozen=True)
class UnsavedEntry:
    path: Path
    saved_data: bytes
    data: bytes


class Journal:
    def __init__(self, state_directory: Path, directory: Path, report_message: Callable[[str], None]) -> None:
        self._content_directory = directory
        self._report_message = report_message
        self._journal_directory = (
            state_directory
            / "recovery"
            / hashlib.sha256(os.fsencode(resolve_path(directory))).hexdigest()[:16]
        )
        self._path = self._journal_directory / f"{uuid.uuid4().hex}.json"
        self._lock = FileLock(self._path.with_suffix(".lock"), timeout=0)
        self._written: list[UnsavedEntry] = []
        self.is_failing = False

    def claim_orphaned_entries(self) -> list[UnsavedEntry]:
        """Move the entries that terminated editors left for this directory into this journal, and return
        them.
        """
        claimed: list[UnsavedEntry] = []
        for file_path in self._list_other_journals():
            lock = FileLock(file_path.with_suffix(".lock"), timeout=0)
            with suppress(Timeout, OSError):
                with lock:
                    entries = self._read(file_path)
                    # Two versions of one file cannot both be open. The older one is recovered on the next
                    # start.
                    if {entry.path for entry in entries} & {entry.path for entry in claimed}:
                        self._report_message(
                            "Older unsaved work is waiting too. It comes back when you next open this folder."
                        )
                        continue
                    claimed += entries
                    if not self.write(claimed):
                        continue
                    file_path.unlink(missing_ok=True)
                file_path.with_suffix(".lock").unlink(missing_ok=True)
        self._remove_stale_files()
        return claimed

    def _remove_stale_files(self) -> None:
        """Remove temporary files, and the locks of editors that were killed with no unsaved changes."""
        remove_stale_temp_files(self._journal_directory)
        for file_path in glob_files(self._journal_directory, "*.lock"):
            with suppress(Timeout, OSError):
                if not file_path.with_suffix(".json").exists():
                    FileLock(file_path, timeout=0).acquire().lock.release()
                    file_path.unlink()

    def contains(self, file_path: Path, data: bytes | None = None) -> bool:
        """Return whether the journal has `data` for `file_path`, or any version if `data` is None."""
        return any(entries.path == file_path and data in (None, entries.data) for entries in self._written)

    def write(self, entries: Iterable[UnsavedEntry]) -> bool:
        """Replace the journal's content with `entries`. Return whether that succeeded."""
        entries = list(entries)
        if entries == self._written:
            return True
        try:
            if entries:
                if not self._lock.is_locked:
                    self._journal_directory.mkdir(parents=True, exist_ok=True)
                    self._lock.acquire()
                write_atomically(
                    self._path, json.dumps([self._serialize_entry(entry) for entry in entries]).encode()
                )
            else:
                self._path.unlink(missing_ok=True)
        except OSError as error:
            if not self.is_failing:
                self._report_message(
                    f"Unsaved work would not survive a crash: {self._journal_directory}: {error.strerror}."
                )
            self.is_failing = True
            return False
        self._written = entries
        self.is_failing = False
        return True

    def close(self) -> None:
        self._lock.release(force=True)
        if not self._written:
            with suppress(OSError):
                self._path.with_suffix(".lock").unlink()

    def _list_other_journals(self) -> list[Path]:
        """Return the paths, newest first."""
        dated = []
        for file_path in glob_files(self._journal_directory, "*.json"):
            with suppress(OSError):
                dated.append((file_path.stat().st_mtime_ns, file_path))
        return [file_path for _, file_path in sorted(dated, reverse=True) if file_path != self._path]

    def _serialize_entry(self, entry: UnsavedEntry) -> dict[str, str]:
        # Relative, because the directory may next be opened through another link.
        inside = entry.path.is_relative_to(self._content_directory)
        file_path = entry.path.relative_to(self._content_directory) if inside else entry.path
        return {
            "file": str(file_path),
            "saved": _encode_data(entry.saved_data),
            "data": _encode_data(entry.data),
        }

    def _read(self, file_path: Path) -> list[UnsavedEntry]:
        try:
            return [
                UnsavedEntry(
                    self._content_directory / entry["file"],
                    _decode_data(entry["saved"]),
                    _decode_data(entry["data"]),
                )
                for entry in json.loads(file_path.read_bytes())
            ]
        except ValueError, KeyError, TypeError, zlib.error:
            damaged_path = file_path.replace(file_path.with_suffix(".damaged"))
            self._report_message(f"Some unsaved work could not be brought back: {damaged_path} is damaged.")
            return []


def _encode_data(data: bytes) -> str:
    return base64.b64encode(zlib.compress(data, 1)).decode()


def _decode_data(text: str) -> bytes:
    return zlib.decompress(base64.b64decode(text))
