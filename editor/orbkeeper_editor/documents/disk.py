"""Reading and atomic replacement of content files."""

import errno
import os
import stat
from pathlib import Path

from orbkeeper.content.directories import GAME_CONTENT
from orbkeeper.system.files import is_read_only, write_atomically


class SaveError(Exception):
    """A file could not be changed, and no data was lost. The message gives the cause for the user."""


def is_installed(path: Path) -> bool:
    """Whether `path` is in the data that an installed package carries, which an upgrade would replace."""
    return GAME_CONTENT.parent.name == "bundled" and resolve_path(path).is_relative_to(GAME_CONTENT.parent)


def resolve_path(path: Path) -> Path:
    return Path(os.path.realpath(path))


def read_file(file_path: Path) -> bytes | None:
    """Return the file's bytes, or None if it does not exist."""
    try:
        # Opening a pipe or a device could block indefinitely.
        if not stat.S_ISREG(file_path.stat().st_mode):
            raise OSError(errno.EINVAL, "It is not an ordinary file", str(file_path))
        return file_path.read_bytes()
    except FileNotFoundError, NotADirectoryError:
        return None


def create_save_error(file_path: Path, error: OSError, verb: str = "saved") -> SaveError:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        cause = "The disk is full"
    elif error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        cause = "The file or its folder is read-only"
    else:
        cause = error.strerror or str(error)
    return SaveError(f"{file_path.name} cannot be {verb}. {cause}.")


def require_writable(file_path: Path) -> None:
    if is_installed(file_path):
        raise SaveError(
            f"{file_path.name} is part of the installed game. Copy the content to a folder of your own."
        )


def write_file(file_path: Path, data: bytes) -> None:
    """Replace the file atomically, preserving its permissions. For a symbolic link, replace its target."""
    require_writable(file_path)
    target = resolve_path(file_path)
    try:
        if is_read_only(target):
            raise PermissionError(errno.EACCES, "Read-only")
        write_atomically(target, data, keep_permissions=True)
    except OSError as error:
        raise create_save_error(file_path, error) from None
