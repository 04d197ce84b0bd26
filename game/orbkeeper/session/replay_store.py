"""A profile's replays."""

import os
from collections.abc import Collection
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from orbkeeper.content.scalars import slugify
from orbkeeper.simulation.replay import Replay, serialize_replay
from orbkeeper.system.files import find_unused_path, write_atomically

MAX_REPLAY_COUNT = 200
ARCHIVE_DIRECTORY_NAME = "older"


class ReplayStore:
    def __init__(self, directory: Path, source_directory: Path | None = None) -> None:
        """For a test copy, `source_directory` holds the real profile's replays, which are only read."""
        self.directory = directory
        self._directories = [directory, source_directory] if source_directory else [directory]

    def list_paths(self) -> list[Path]:
        """Newest first."""
        try:
            paths = (path for directory in self._directories for path in directory.glob("*.replay"))
            return sorted(paths, key=lambda path: path.stat().st_mtime_ns, reverse=True)
        except OSError:
            return []

    def find_path(self, filename: str) -> Path:
        """Return the path of `filename`, which a save restored from a backup may have in the archive."""
        directories = [*self._directories, self._directories[-1] / ARCHIVE_DIRECTORY_NAME]
        paths = [directory / filename for directory in directories]
        return next((path for path in paths if os.path.lexists(path)), paths[0])

    def add(self, replay: Replay, protected_filenames: Collection[str]) -> Path:
        """Write `replay`, and archive the oldest files beyond MAX_REPLAY_COUNT, except
        `protected_filenames`.
        """
        candidates = [
            path
            for path in self.list_paths()
            if path.parent == self.directory and path.name not in protected_filenames
        ]
        name = f"{datetime.now():%Y%m%d-%H%M%S}-{slugify(replay.title)[:40] or replay.mode}.replay"
        new_path = find_unused_path(self.directory / name)
        write_atomically(new_path, serialize_replay(replay))
        archive_directory = self.directory / ARCHIVE_DIRECTORY_NAME
        for path in candidates[MAX_REPLAY_COUNT - 1 :]:
            with suppress(OSError):
                archive_directory.mkdir(exist_ok=True)
                path.rename(find_unused_path(archive_directory / path.name))
        return new_path
