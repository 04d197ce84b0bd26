"""Copies of the files that the editor and its commands replace or delete, in the user's state directory.

Each file has a directory, which holds the file's path and one gzip file for each version.
"""

import gzip
import hashlib
import os
import time
import zlib
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from platformdirs import user_state_path

from orbkeeper.system.files import glob_files, remove_stale_temp_files, write_atomically
from orbkeeper_editor.documents import disk

RECENT_VERSION_COUNT = 20
CHECKPOINT_COUNT = 30
# For each period in seconds: the number of periods with a save whose last version is retained.
RETAINED_PERIOD_COUNTS = {60: 30, 3600: 24, 86400: 30}
MAX_TOTAL_BYTES = 200_000_000
FALLBACK_DIRECTORY_NAME = ".orbkeeper"

_PATH_FILENAME = "path"


def get_state_directory() -> Path:
    return user_state_path("Orbkeeper", appauthor=False) / "editor"


class Reason(StrEnum):
    """Why a version was stored. All but SAVED are checkpoints, which later saves do not evict."""

    SAVED = "saved"
    # The file's content when it was first replaced, or after another program wrote it.
    EXTERNAL = "external"
    # The next save removed more than half of the file.
    TRUNCATED = "truncated"
    DELETED = "deleted"


@dataclass(frozen=True, order=True)
class Version:
    time_ns: int
    reason: Reason
    archive_path: Path

    def read_bytes(self) -> bytes:
        """Raise OSError if the archive is missing or damaged."""
        try:
            return gzip.decompress(self.archive_path.read_bytes())
        except (EOFError, zlib.error, gzip.BadGzipFile) as error:
            raise OSError(0, f"The archive is damaged ({error})", str(self.archive_path)) from None


class LocalHistory:
    def __init__(self, state_directory: Path | None = None, clock: Callable[[], int] = time.time_ns) -> None:
        self._root = (state_directory or get_state_directory()) / "history"
        self._clock = clock

    def write_file(self, file_path: Path, data: bytes) -> None:
        """Write `data` to `file_path`, and store both versions.

        Raise SaveError with `file_path` unchanged.
        """
        disk.require_writable(file_path)
        self.back_up_file(file_path, data)
        disk.write_file(file_path, data)
        # `file` holds this version, and the next write stores it if this attempt fails.
        with suppress(disk.SaveError):
            self.add_version(file_path, data, Reason.SAVED)

    def back_up_file(self, file_path: Path, new_data: bytes) -> None:
        """Store what `new_data` is about to replace in `file_path`. Raise SaveError if that fails."""
        try:
            old_data = disk.read_file(file_path)
        except OSError as error:
            raise disk.create_save_error(file_path, error) from None
        if old_data and old_data != new_data:
            is_truncated = 2 * len(new_data) < len(old_data)
            self.add_version(file_path, old_data, Reason.TRUNCATED if is_truncated else Reason.EXTERNAL)

    def add_version(self, file_path: Path, data: bytes, reason: Reason) -> None:
        """Raise SaveError if `data` can be stored neither in the state directory nor beside `file_path`."""
        try:
            self._store_version(file_path, data, reason)
        except disk.SaveError:
            self._get_fallback(file_path)._store_version(file_path, data, reason)

    def _get_fallback(self, file_path: Path) -> LocalHistory:
        """Return the history that keeps saving possible when the state directory cannot be written."""
        return LocalHistory(file_path.parent / FALLBACK_DIRECTORY_NAME, self._clock)

    def _store_version(self, file_path: Path, data: bytes, reason: Reason) -> None:
        directory = self._get_directory(file_path)
        versions = _list_directory(directory)
        # The order of versions must hold when the system clock is set back.
        time_ns = max(self._clock(), versions[0].time_ns + 1 if versions else 0)
        try:
            if versions and _has_data(versions[0], data):
                if reason in (Reason.TRUNCATED, Reason.DELETED):
                    versions[0].archive_path.replace(directory / f"{versions[0].time_ns}.{reason}.gz")
                return
            self._create_directory(file_path)
            archive = gzip.compress(data, compresslevel=1)
            write_atomically(directory / f"{time_ns}.{reason}.gz", archive, durable=reason != Reason.SAVED)
        except OSError as error:
            raise disk.create_save_error(
                file_path, error, f"changed without a copy in {self._root}"
            ) from None
        _evict_versions(_list_directory(directory))
        if reason != Reason.SAVED:
            self._enforce_total_size()

    def follow_rename(self, old_file: Path, new_file: Path) -> None:
        """Versions that cannot be moved stay listed under `old_file`."""
        old_directory = self._get_directory(old_file)
        versions = _list_directory(old_directory)
        if not versions:
            return
        with suppress(OSError):
            new_directory = self._create_directory(new_file)
            for version in versions:
                version.archive_path.replace(new_directory / version.archive_path.name)
            _remove_if_empty(old_directory)

    def list_versions(self, file_path: Path) -> list[Version]:
        """Return the newest version first."""
        directories = self._get_directory(file_path), self._get_fallback(file_path)._get_directory(file_path)
        return sorted(
            (version for directory in directories for version in _list_directory(directory)), reverse=True
        )

    def list_files(self) -> list[Path]:
        """Return every file that has a version, in the form that `normalize_path` gives."""
        files = []
        for path_file in glob_files(self._root, f"*/{_PATH_FILENAME}"):
            with suppress(OSError):
                if _list_directory(path_file.parent):
                    files.append(Path(os.fsdecode(path_file.read_bytes())))
        return sorted(files)

    def remove_stale_temp_files(self) -> None:
        for directory in glob_files(self._root, "*"):
            remove_stale_temp_files(directory)

    def _get_directory(self, file_path: Path) -> Path:
        return self._root / hashlib.sha256(os.fsencode(normalize_path(file_path))).hexdigest()[:16]

    def _create_directory(self, file_path: Path) -> Path:
        directory = self._get_directory(file_path)
        if not (directory / _PATH_FILENAME).exists():
            write_atomically(directory / _PATH_FILENAME, os.fsencode(normalize_path(file_path)))
        return directory

    def _enforce_total_size(self) -> None:
        """Delete the oldest versions of all files that exceed MAX_TOTAL_BYTES, but never the newest."""
        directories = glob_files(self._root, "*")
        versions = [version for directory in directories for version in _list_directory(directory)]
        total_bytes = 0
        for index, version in enumerate(sorted(versions, reverse=True)):
            with suppress(OSError):
                total_bytes += version.archive_path.stat().st_size
                if index and total_bytes > MAX_TOTAL_BYTES:
                    version.archive_path.unlink()
                    _remove_if_empty(version.archive_path.parent)


def normalize_path(file_path: Path) -> Path:
    """Resolve the links that lead to `file_path`. A file that is itself a link keeps its own name."""
    return disk.resolve_path(file_path.parent) / file_path.name


def _list_directory(directory: Path) -> list[Version]:
    versions = []
    for archive_path in glob_files(directory, "*.gz"):
        with suppress(ValueError):
            time_text, reason, _ = archive_path.name.split(".")
            versions.append(Version(int(time_text), Reason(reason), archive_path))
    return sorted(versions, reverse=True)


def _has_data(version: Version, data: bytes) -> bool:
    try:
        return version.read_bytes() == data
    except OSError:
        return False


def _remove_if_empty(directory: Path) -> None:
    if not _list_directory(directory):
        (directory / _PATH_FILENAME).unlink()
        directory.rmdir()


def _evict_versions(versions: Sequence[Version]) -> None:
    """`versions` are one file's, newest first. The oldest is always retained."""
    checkpoints = [version for version in versions if version.reason != Reason.SAVED]
    retained = {*versions[:RECENT_VERSION_COUNT], *checkpoints[:CHECKPOINT_COUNT], *versions[-1:]}
    for period_seconds, period_count in RETAINED_PERIOD_COUNTS.items():
        last_by_period: dict[int, Version] = {}
        for version in versions:
            last_by_period.setdefault(version.time_ns // (period_seconds * 10**9), version)
        retained.update(list(last_by_period.values())[:period_count])
    for version in set(versions) - retained:
        with suppress(OSError):
            version.archive_path.unlink()
