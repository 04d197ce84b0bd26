"""File-based IPC between an editor and the games that run on its content directory. It uses no socket."""

import json
import os
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Literal

from filelock import FileLock, Timeout
from platformdirs import user_cache_path
from pydantic import BaseModel

from orbkeeper.system.files import glob_files, write_atomically


class Status(BaseModel):
    """What a game has read."""

    saves: str
    # Checksums by file path, as in `ContentSnapshot.digests`.
    digests: dict[str, int]
    # The reason that the game rejected this content, if it did.
    rejected: str | None = None


class Request(BaseModel):
    """Play this round from this tick, or with no file, this mode at this level or from this save."""

    mode: str = "mine"
    file: str = ""
    tick: int = 0
    level: str | None = None
    difficulty: Literal[1, 2, 3] | None = None
    # The JSON text of a save file.
    save: str | None = None


def _serialize_message(message: BaseModel) -> bytes:
    # Pydantic's own JSON garbles or refuses a file name that is not valid UTF-8.
    return json.dumps(dict(message)).encode()


def _get_ipc_directory(content_directory: Path) -> Path:
    return (
        user_cache_path("Orbkeeper", appauthor=False)
        / "links"
        / f"{zlib.crc32(bytes(content_directory.resolve())):08x}"
    )


class EditorConnection:
    """A game's IPC endpoint. I/O errors are ignored, so the game runs without it."""

    def __init__(self, content_directory: Path) -> None:
        self._content_directory = content_directory
        self._status_path = _get_ipc_directory(content_directory) / f"{os.getpid()}.status"
        self._request_path = self._status_path.with_suffix(".request")
        self._lock = FileLock(self._status_path.with_suffix(".lock"))

    def publish_status(self, status: Status) -> None:
        with suppress(OSError):
            self._status_path.parent.mkdir(parents=True, exist_ok=True)
            if not self._lock.is_locked:
                # This removes the files of killed games.
                list_running_games(self._content_directory)
                self._lock.acquire(timeout=0.2)
            write_atomically(self._status_path, _serialize_message(status), durable=False)

    def pop_request(self) -> Request | None:
        """Read and delete the pending request. Return None if there is no valid one."""
        # Called every frame, and os.access is much cheaper than a failed open.
        if os.access(self._request_path, os.F_OK):
            with suppress(OSError, ValueError):
                data = self._request_path.read_bytes()
                self._request_path.unlink()
                return Request.model_validate(json.loads(data))
        return None

    def close(self) -> None:
        self._lock.release(force=True)
        _remove_ipc_files(self._status_path)


def list_running_games(content_directory: Path) -> dict[Path, Status]:
    """Return the status of each game on `content_directory`, keyed by the path that `send_request` takes."""
    games = {}
    for status_path in glob_files(_get_ipc_directory(content_directory), "*.status"):
        with suppress(OSError, ValueError):
            try:
                # A lock that can be acquired belongs to a game that was killed.
                FileLock(status_path.with_suffix(".lock")).acquire(blocking=False).lock.release()
                _remove_ipc_files(status_path)
            except Timeout:
                games[status_path] = Status.model_validate(json.loads(status_path.read_bytes()))
    return games


def send_request(status_path: Path, request: Request) -> None:
    write_atomically(status_path.with_suffix(".request"), _serialize_message(request), durable=False)


def _remove_ipc_files(status_path: Path) -> None:
    for suffix in (".status", ".request", ".lock"):
        with suppress(OSError):
            status_path.with_suffix(suffix).unlink()
