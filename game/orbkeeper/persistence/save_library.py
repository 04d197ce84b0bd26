"""Locates the settings and profiles, and tracks the last played profile."""

import shutil
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from platformdirs import user_data_path

from orbkeeper.content.directories import GAME_CONTENT
from orbkeeper.persistence.content_origin import find_saves_directory, read_origin, write_origin
from orbkeeper.persistence.profile import LOCK_FILENAME, TEST_COPIES_DIRECTORY_NAME, Profile
from orbkeeper.persistence.stored_files import UnsupportedVersionError
from orbkeeper.system.files import find_unused_path, glob_files, remove_stale_temp_files, write_atomically
from orbkeeper.system.retry import retry_on_permission_error


class SaveLibrary:
    def __init__(self, saves_directory: Path | None, content_directory: Path) -> None:
        self.root = saves_directory or user_data_path("Orbkeeper", appauthor=False)
        self.settings_path = self.root / "settings.json"
        self.log_directory = self.root / "logs"
        self._content_directory = content_directory.resolve()
        # A designer's experiments must not touch the records of the real game.
        self._is_per_content = saves_directory is None and self._content_directory != GAME_CONTENT

    @cached_property
    def _saves_directory(self) -> Path:
        if self._is_per_content:
            return find_saves_directory(self.root / "content", self._content_directory)
        return self.root

    @property
    def _profiles_directory(self) -> Path:
        return self._saves_directory / "profiles"

    @property
    def _last_profile_path(self) -> Path:
        return self._profiles_directory / "last.txt"

    def list_profiles(self) -> list[Profile]:
        return _list_profiles(self._profiles_directory)

    def get_last_profile(self) -> Profile | None:
        """Return the last played profile, else the first, else None."""
        profiles = self.list_profiles()
        name = ""
        with suppress(OSError):
            name = self._last_profile_path.read_text("utf-8", "replace").strip()
        return next(
            (profile for profile in profiles if profile.directory.name == name),
            profiles[0] if profiles else None,
        )

    def set_last_profile(self, profile: Profile) -> None:
        remove_stale_temp_files(self._profiles_directory)
        write_atomically(self._last_profile_path, profile.directory.name.encode("utf-8", "replace"))
        self.record_content_origin()

    def record_content_origin(self) -> None:
        """Store the content directory's path and state, by which its profiles are found after a move."""
        if self._is_per_content:
            # The content directory may have been moved during play. The earlier record then still applies.
            with suppress(OSError):
                write_origin(self._saves_directory, self._content_directory)

    def create_profile(self) -> Profile:
        # Directories are numbered, so that a profile's name is unrestricted and can change.
        return Profile(find_unused_path(self._profiles_directory / "profile"))

    def discard_profile(self, profile: Profile) -> Path | None:
        """Move `profile` to the `deleted` directory and return its new path.

        Return None if a game has it locked.
        """
        if not profile.acquire_lock():
            return None
        profile.release_lock()
        destination = find_unused_path(self._saves_directory / "deleted" / profile.directory.name)
        destination.parent.mkdir(exist_ok=True)
        return retry_on_permission_error(profile.directory.rename, destination)

    def list_importable_profiles(self) -> list[tuple[str, Profile]]:
        """Return the profiles of the other content directories, each with its directory's name."""
        if not self._is_per_content:
            return []
        results = []
        for directory in sorted(glob_files(self.root / "content", "*")):
            if directory != self._saves_directory:
                origin = read_origin(directory)
                content_name = origin.path.name if origin else directory.name.rpartition("-")[0]
                results += [(content_name, profile) for profile in _list_profiles(directory / "profiles")]
        return results

    def import_profile(self, source: Profile) -> Profile:
        """Copy `source`, with its backups and replays, to a new profile of this library."""
        profile = self.create_profile()
        ignore = shutil.ignore_patterns(LOCK_FILENAME, TEST_COPIES_DIRECTORY_NAME)
        shutil.copytree(source.directory, profile.directory, ignore=ignore)
        return profile


def _list_profiles(profiles_directory: Path) -> list[Profile]:
    try:
        # Shorter names first, so that profile-2 comes before profile-10.
        directories = sorted(profiles_directory.iterdir(), key=lambda path: (len(path.name), path.name))
        return [profile for directory in directories if (profile := Profile(directory)).exists]
    except OSError:
        return []


def read_profile_name(profile: Profile) -> str:
    """Return the player's name, or a placeholder if the save cannot be loaded."""
    try:
        save = profile.read().save
    except UnsupportedVersionError:
        return "(from a newer Orbkeeper)"
    except OSError:
        save = None
    return save.name if save else "(damaged)"
