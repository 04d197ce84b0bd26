"""One profile's directory: its save, its backups and its lock."""

import hashlib
import shutil
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from orbkeeper.persistence.save import FORMAT, Save
from orbkeeper.persistence.stored_files import (
    CorruptFileError,
    UnsupportedVersionError,
    parse_stored,
    quarantine_file,
    read_stored,
)
from orbkeeper.system.files import find_unused_path, glob_files, remove_stale_temp_files, write_atomically
from orbkeeper.system.retry import retry_on_permission_error

BACKUP_COUNT = 5
MAX_TEST_COPIES = 5
LOCK_FILENAME = "lock"
TEST_COPIES_DIRECTORY_NAME = "test-copies"


@dataclass(frozen=True)
class ProfileReadResult:
    """The newest valid save in a profile, and the reason that the main file was not used, if it was not."""

    save: Save | None
    corruption: str | None = None


class Profile:
    def __init__(self, directory: Path) -> None:
        self.directory = directory
        self.save_path = directory / "save.json"
        self.replay_directory = directory / "replays"
        self._backup_paths = [directory / f"backup-{number}.json" for number in range(1, BACKUP_COUNT + 1)]
        # The operating system releases the lock when its process ends for any reason.
        self._lock = FileLock(directory / LOCK_FILENAME)
        # The save's bytes as last read or written here. Any other bytes are another program's.
        self._known_bytes: bytes | None = None

    @property
    def exists(self) -> bool:
        return any(path.exists() for path in (self.save_path, *self._backup_paths))

    @property
    def file_signature(self) -> tuple[int, int] | None:
        """The save file's inode and mtime, which change with every write."""
        try:
            stat = self.save_path.stat()
        except OSError:
            return None
        return stat.st_ino, stat.st_mtime_ns

    def acquire_lock(self) -> bool:
        """Acquire exclusive write access. Return False if another game holds the lock."""
        self.directory.mkdir(parents=True, exist_ok=True)
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            return False
        for directory in (self.directory, self.replay_directory):
            remove_stale_temp_files(directory, min_age_seconds=0)
        return True

    def release_lock(self) -> None:
        self._lock.release(force=True)

    def is_locked_elsewhere(self) -> bool:
        """Return whether another game, or another instance of this class, holds the lock."""
        try:
            with self._lock.acquire(blocking=False):
                return False
        except OSError as error:
            return isinstance(error, Timeout)

    def get_test_copy(self, source: Save) -> Profile:
        """Return the test copy that starts from `source`. It need not exist yet."""
        name = hashlib.sha256(source.to_bytes()).hexdigest()[:12]
        return Profile(self.directory / TEST_COPIES_DIRECTORY_NAME / name)

    def prune_test_copies(self) -> None:
        """Delete all but the MAX_TEST_COPIES most recently saved."""
        save_paths = glob_files(self.directory / TEST_COPIES_DIRECTORY_NAME, "*/save.json")
        save_paths.sort(key=lambda path: path.stat().st_mtime_ns, reverse=True)
        for path in save_paths[MAX_TEST_COPIES:]:
            shutil.rmtree(path.parent, ignore_errors=True)

    def read(self) -> ProfileReadResult:
        """Load the save or its newest valid backup, without writing.

        Raise UnsupportedVersionError, or OSError if it exists but cannot be opened.
        """
        try:
            self._known_bytes = self.save_path.read_bytes()
            return ProfileReadResult(parse_stored(self._known_bytes, Save, FORMAT))
        except CorruptFileError as error:
            corruption = str(error)
        except FileNotFoundError, NotADirectoryError:
            if not self.exists:
                return ProfileReadResult(None)
            corruption = "it is missing"
        for backup in self._backup_paths:
            with suppress(CorruptFileError, OSError):
                return ProfileReadResult(read_stored(backup, Save, FORMAT), corruption)
        return ProfileReadResult(None, corruption)

    def write(self, save: Save) -> None:
        """Raise CorruptFileError, and keep the old file, if `save` would fail validation when loaded."""
        data = save.to_bytes()
        parse_stored(data, Save, FORMAT)
        self._copy_external_change()
        write_atomically(self.save_path, data)
        self._known_bytes = data

    def _copy_external_change(self) -> None:
        """If another program has written the save, such as a file synchronizer, keep a copy of its bytes."""
        try:
            data = self.save_path.read_bytes()
        except FileNotFoundError:
            return
        if data != self._known_bytes:
            write_atomically(find_unused_path(self.save_path.with_stem("save-replaced")), data)
            self._known_bytes = data

    def back_up(self) -> None:
        """Rotate the backups and add the save on disk, unless it is corrupt or equals the newest backup."""
        try:
            read_stored(self.save_path, Save, FORMAT)
        except CorruptFileError, UnsupportedVersionError, FileNotFoundError:
            return
        data = self.save_path.read_bytes()
        newest = self._backup_paths[0]
        if newest.exists() and newest.read_bytes() == data:
            return
        # Written before any backup moves, so that a full disk costs none of them.
        staged_path = self.directory / "backup-new.json"
        write_atomically(staged_path, data)
        self._quarantine_unreadable_oldest_backup()
        for newer, older in reversed(
            list(zip([staged_path, *self._backup_paths], self._backup_paths, strict=False))
        ):
            if newer.exists():
                retry_on_permission_error(newer.replace, older)

    def _quarantine_unreadable_oldest_backup(self) -> None:
        """A backup that could not be loaded may hold progress that no later save has."""
        try:
            read_stored(self._backup_paths[-1], Save, FORMAT)
        except FileNotFoundError:
            pass
        except CorruptFileError, UnsupportedVersionError, OSError:
            quarantine_file(self._backup_paths[-1])
