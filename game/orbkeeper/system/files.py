"""Atomic file replacement: after a crash or on a full disk, the previous content is intact."""

import os
import shutil
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from orbkeeper.system.retry import retry_on_permission_error

TEMP_FILE_PATTERN = ".*.orbkeeper-*.tmp"
# No write takes this long, so an older temporary file belongs to a process that was killed.
STALE_AGE_SECONDS = 60.0


def get_temp_path(path: Path) -> Path:
    """Return a hidden sibling of `path` that is unique to its name and to this process."""
    # The name is truncated to fit the file system's limit, so the checksum keeps long names distinct.
    checksum = zlib.crc32(os.fsencode(path.name))
    return path.with_name(f".{path.name[:50]}.orbkeeper-{os.getpid()}-{checksum:08x}.tmp")


def glob_files(directory: Path, pattern: str) -> list[Path]:
    """Return the paths in `directory` that match `pattern`, or an empty list if it cannot be read."""
    try:
        return list(directory.glob(pattern))
    except OSError:
        return []


def remove_stale_temp_files(directory: Path, min_age_seconds: float = STALE_AGE_SECONDS) -> None:
    """Remove the temporary files that killed processes left in `directory`."""
    for temp_path in glob_files(directory, TEMP_FILE_PATTERN):
        with suppress(OSError):
            if abs(time.time() - temp_path.stat().st_mtime) >= min_age_seconds:
                temp_path.unlink()


def is_read_only(path: Path) -> bool:
    """Whether `path` exists and is write-protected. On POSIX, a rename would replace it regardless."""
    return path.exists() and not (path.stat().st_mode & 0o222 and os.access(path, os.W_OK))


@contextmanager
def stage_file(
    path: Path, data: bytes, *, durable: bool = True, keep_permissions: bool = False
) -> Iterator[Callable[[], object]]:
    """Write `data` to a temporary file, and yield a function that renames it to `path`.

    The temporary file is removed on exit if that function was not called.

    Args:
        durable: Call fsync, so that the data also survives a power failure.
        keep_permissions: Copy the owner and mode of the existing file at `path`.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    temp_path = get_temp_path(path)
    try:
        with temp_path.open("wb") as stream:
            if keep_permissions:
                _copy_permissions(path, temp_path)
            stream.write(data)
            if durable:
                stream.flush()
                os.fsync(stream.fileno())
        yield partial(retry_on_permission_error, temp_path.replace, path)
    finally:
        with suppress(OSError):
            temp_path.unlink()


def write_atomically(
    path: Path, data: bytes, *, durable: bool = True, keep_permissions: bool = False
) -> None:
    """Replace the file at `path` with `data` in one rename. See `stage_file` for the options."""
    with stage_file(path, data, durable=durable, keep_permissions=keep_permissions) as commit:
        commit()


def find_unused_path(path: Path) -> Path:
    """Return `path`, or the first of `name-2`, `name-3` and so on that does not exist."""
    candidate = path
    number = 1
    while os.path.lexists(candidate):
        number += 1
        candidate = path.with_stem(f"{path.stem}-{number}")
    return candidate


def _copy_permissions(source: Path, destination: Path) -> None:
    # `source` may not exist, Windows has no chown, and some file systems have no owners or modes.
    with suppress(OSError, AttributeError):
        status = source.stat()
        os.chown(destination, status.st_uid, status.st_gid)
    with suppress(OSError):
        shutil.copymode(source, destination)
