"""Editor settings that persist between runs."""

import json
import logging
import os
from pathlib import Path
from typing import Any

from orbkeeper.system.files import write_atomically
from orbkeeper_editor.documents.disk import SaveError
from orbkeeper_editor.documents.local_history import LocalHistory

MAX_RECENT = 10
# In percent.
TEXT_SIZES = (100, 125, 150, 175, 200)
# In points.
DEFAULT_WINDOW_SIZE = (1440, 860)
MIN_WINDOW_SIZE = (960, 600)

log = logging.getLogger(__name__)


class Preferences:
    """A missing or invalid setting takes its default."""

    def __init__(self, state_directory: Path) -> None:
        self._path = state_directory / "preferences.json"
        stored = self._read()
        names = stored["recent"] if isinstance(stored.get("recent"), list) else []
        self.recent = [Path(name) for name in names if isinstance(name, str) and name and "\0" not in name]
        del self.recent[MAX_RECENT:]
        self.live = stored.get("live") is True
        self.text_size = next((size for size in TEXT_SIZES if size == stored.get("text_size")), TEXT_SIZES[0])
        self.window_size = DEFAULT_WINDOW_SIZE
        match stored.get("window_size"):
            case [int(width), int(height)]:
                self.window_size = max(width, MIN_WINDOW_SIZE[0]), max(height, MIN_WINDOW_SIZE[1])

    def add_recent_directory(self, directory: Path) -> None:
        directory = Path(os.path.normpath(directory.absolute()))
        self.recent = [directory, *(path for path in self.recent if path != directory)][:MAX_RECENT]

    def save(self) -> None:
        stored = {**self._read(), "recent": [str(directory) for directory in self.recent], "live": self.live}
        stored["text_size"] = self.text_size
        stored["window_size"] = self.window_size
        data = json.dumps(stored, indent=2).encode()
        try:
            # A file that does not parse may be a user's edit with one syntax error.
            if not self._read():
                LocalHistory(self._path.parent).back_up_file(self._path, data)
            write_atomically(self._path, data)
        except SaveError as error:
            log.warning("%s", error)
        except OSError as error:
            log.warning("Cannot keep the editor's preferences in %s: %s", self._path, error.strerror)

    def _read(self) -> dict[str, Any]:
        try:
            stored = json.loads(self._path.read_bytes())
        except OSError, ValueError, RecursionError:
            return {}
        return stored if isinstance(stored, dict) else {}
