"""Loads and autosaves a profile, and handles a held lock, a full disk or a corrupt file."""

from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress

from orbkeeper.persistence.profile import Profile
from orbkeeper.persistence.save import Save
from orbkeeper.persistence.save_library import SaveLibrary, read_profile_name
from orbkeeper.persistence.stored_files import UnsupportedVersionError, quarantine_file

AUTOSAVE_SECONDS = 3.0
BACKUP_SECONDS = 180.0


class Autosaver:
    def __init__(
        self, library: SaveLibrary, profile: Profile, warnings: list[str], name: str, *, is_deferred: bool
    ) -> None:
        """`name` is for a profile that has no save yet. Messages for the player are appended to `warnings`.

        If `is_deferred`, `profile` is neither locked nor written.
        """
        self.profile = profile
        # The target of every write: `profile`, or a test copy of it. The lock on `profile` covers both.
        self.storage = profile
        self.is_deferred = is_deferred
        # Whether another game held the lock when this was created.
        self.is_in_use = False
        self.save = Save(name=name)
        # The reason that this session cannot be saved, or None.
        self.read_only_reason: str | None = None
        self._warnings = warnings
        # Set while the simulation modifies the save without marking it dirty, so that every autosave writes.
        self.is_always_dirty = False
        self._is_dirty = self._is_failing = self._has_lock = False
        self._seconds_until_autosave = AUTOSAVE_SECONDS
        self._seconds_until_backup = BACKUP_SECONDS
        # Blocking on the disk would drop a frame, so autosaves are written on a thread.
        self._writer = ThreadPoolExecutor(1, "save")
        self._pending_write: Future[None] | None = None
        if is_deferred:
            self.read_only_reason = "The profile is not open."
            self.save.name = read_profile_name(profile) if profile.exists else name
            return
        self._open_profile(library)
        if self.read_only_reason and not self.is_in_use:
            warnings.append(
                f"{self.read_only_reason} You can play, but nothing is saved. Another profile would be."
            )

    @property
    def is_test_copy(self) -> bool:
        return self.storage is not self.profile

    @property
    def is_saving(self) -> bool:
        """Whether writes are allowed, and the latest one succeeded."""
        return not (self.read_only_reason or self._is_failing)

    def _open_profile(self, library: SaveLibrary) -> None:
        # The lock comes first, so that no other game can write after the save is read.
        try:
            self._acquire_lock()
            self.is_in_use = not self._has_lock
        except OSError as error:
            self._handle_write_error(error)
        self._file_signature = self.profile.file_signature
        try:
            read_result = self.profile.read()
        except UnsupportedVersionError:
            self.read_only_reason = "This profile's save is from a newer Orbkeeper, and is left untouched."
            return
        except OSError as error:
            self.read_only_reason = f"This profile's save cannot be opened: {error.strerror}."
            return
        self.save = read_result.save or self.save
        if self.read_only_reason:
            return
        self._is_dirty = read_result.save is None or read_result.corruption is not None
        if read_result.corruption:
            self._handle_corrupt_save(read_result.corruption, restored=read_result.save is not None)
        self.write()
        self._back_up()
        try:
            library.set_last_profile(self.profile)
        except OSError as error:
            self._handle_write_error(error)

    def _switch_to_test_copy(self, *, resume: bool) -> None:
        """Write the real profile for the last time. If `resume`, load the test copy made from that state."""
        self._is_dirty |= self.is_always_dirty
        self.write()
        self.storage = self.profile.get_test_copy(self.save)
        if self.read_only_reason:
            return
        try:
            read_result = self.storage.read()
        except UnsupportedVersionError, OSError:
            self.read_only_reason = "The test copy cannot be opened."
            self._warnings.append(f"{self.read_only_reason} Nothing is saved here.")
            return
        if read_result.corruption:
            self._handle_corrupt_save(read_result.corruption, restored=read_result.save is not None)
        self._back_up()
        if resume and read_result.save:
            self.save = read_result.save
        self.save_changes()
        with suppress(OSError):
            self.profile.prune_test_copies()

    def _acquire_lock(self) -> None:
        self._has_lock = self.profile.acquire_lock()
        if not self._has_lock:
            self.read_only_reason = "This profile is open in another game."

    def _retry_lock(self) -> None:
        """A directory that could not be locked at start-up may have become writable."""
        self._acquire_lock()
        if self._has_lock and self.profile.file_signature != self._file_signature:
            self.read_only_reason = "Another game has saved this profile since it was opened here."
            self.profile.release_lock()

    def _handle_corrupt_save(self, corruption: str, restored: bool) -> None:
        outcome_message = (
            "The newest good backup was loaded."
            if restored
            else "No backup was good, so this is a new start."
        )
        try:
            quarantine_message = (
                f" It is kept as {quarantine_file(self.storage.save_path).name}."
                if self.storage.save_path.exists()
                else ""
            )
        except OSError as error:
            quarantine_message = ""
            self.read_only_reason = f"The damaged save cannot be moved aside: {error.strerror}."
        self._warnings.append(f"The save was damaged ({corruption}).{quarantine_message} {outcome_message}")

    def autosave(self, delta_time: float) -> None:
        """Advance the timers by `delta_time` seconds, and start a write or a backup if one is due."""
        self._is_dirty |= self.is_always_dirty
        self._seconds_until_autosave -= delta_time
        self._seconds_until_backup -= delta_time
        if self._pending_write and self._pending_write.done():
            self._finish_writing()
        if self._seconds_until_autosave <= 0 and not self._pending_write:
            self._start_writing()
        if self._is_failing:
            self._finish_writing()
        if self._seconds_until_backup <= 0:
            self._back_up()

    def save_changes(self) -> None:
        """Mark the save as modified, and write it synchronously."""
        self._is_dirty = True
        self.write()

    def write(self) -> None:
        """Write any unsaved changes. Block until the write has succeeded or failed."""
        self._finish_writing()
        self._start_writing()
        self._finish_writing()

    def _start_writing(self) -> None:
        self._seconds_until_autosave = AUTOSAVE_SECONDS
        if self.read_only_reason or not self._is_dirty:
            return
        try:
            if not self._has_lock:
                self._retry_lock()
            if self.read_only_reason:
                self._warnings.append(f"{self.read_only_reason} Nothing is saved here.")
                return
        except OSError as error:
            self._handle_write_error(error)
            return
        self._pending_write = self._writer.submit(self.storage.write, self.save.model_copy(deep=True))
        self._is_dirty = False

    def _finish_writing(self) -> None:
        pending_write = self._pending_write
        self._pending_write = None
        if not pending_write:
            return
        try:
            pending_write.result()
        except OSError as error:
            self._handle_write_error(error)
            return
        except Exception:
            self._is_dirty = True
            raise
        if self._is_failing:
            self._warnings.append("Saving works again. Your progress is safe.")
        self._is_failing = False

    def _back_up(self) -> None:
        self._seconds_until_backup = BACKUP_SECONDS
        # Windows cannot replace a save that is open for its backup.
        self._finish_writing()
        try:
            if self._has_lock and not self.read_only_reason:
                self.storage.back_up()
        except OSError as error:
            self._handle_write_error(error)

    def _handle_write_error(self, error: OSError) -> None:
        if not self._is_failing:
            self._warnings.append(f"Could not save: {error.strerror}. Play on; the game keeps trying.")
        self._is_dirty = self._is_failing = True

    def close(self) -> None:
        self._is_dirty |= self.is_always_dirty
        try:
            self.write()
        finally:
            self.profile.release_lock()
        if self._is_failing and not self.read_only_reason:
            self._warnings.append(
                f"{self.save.name}'s latest progress could not be saved in {self.storage.directory}."
            )

    @property
    def save_status(self) -> str:
        """A sentence that says whether progress was saved. Valid after `close`."""
        if self.read_only_reason or self.is_test_copy:
            return "The saved profile is untouched."
        return (
            "Your progress is as it was at the last autosave."
            if self._is_dirty
            else "Your progress was saved."
        )
