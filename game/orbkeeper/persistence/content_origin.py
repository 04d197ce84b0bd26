"""Maps a content directory to its saves directory, also after the content directory is renamed or moved.

Nothing is written to the content directory, which may be read-only or under version control.
"""

import os
import zlib
from contextlib import suppress
from pathlib import Path

from orbkeeper.content.directories import list_yaml_files
from orbkeeper.content.reader import read_content_bytes
from orbkeeper.content.scalars import slugify
from orbkeeper.persistence.stored_files import (
    CorruptFileError,
    StoredModel,
    UnsupportedVersionError,
    read_stored,
)
from orbkeeper.system.files import find_unused_path, glob_files, write_atomically

FORMAT = 1
ORIGIN_FILENAME = "origin.json"


class ContentOrigin(StoredModel):
    """A content directory as it was when a game last used it."""

    format: int = FORMAT
    # A URI, since a path need not be valid Unicode.
    uri: str
    inode: int
    # The CRC-32 of each YAML file, sorted.
    checksums: list[int]

    @property
    def path(self) -> Path:
        return Path.from_uri(self.uri)

    def find_current_path(self) -> Path | None:
        """Return the directory, at `path` or renamed within the same parent. None if it is at neither."""
        for candidate in (self.path, *glob_files(self.path.parent, "*")):
            with suppress(OSError):
                if candidate.stat().st_ino == self.inode and self.is_same_directory(scan_content(candidate)):
                    return candidate
        return None

    def is_same_directory(self, other: ContentOrigin) -> bool:
        """A file system reuses inodes, so at least one YAML file must also be unchanged."""
        return self.inode == other.inode and not set(self.checksums).isdisjoint(other.checksums)


def scan_content(content_directory: Path) -> ContentOrigin:
    """Raise OSError if `content_directory` does not exist."""
    checksums = []
    for path in (*list_yaml_files(content_directory), *list_yaml_files(content_directory / "rounds")):
        if isinstance(data := read_content_bytes(path), bytes):
            checksums.append(zlib.crc32(data))
    inode = content_directory.stat().st_ino
    return ContentOrigin(uri=content_directory.as_uri(), inode=inode, checksums=sorted(checksums))


def read_origin(saves_directory: Path) -> ContentOrigin | None:
    """Return None if the file is unreadable or absent. Release 0.1 did not write it."""
    with suppress(OSError, CorruptFileError, UnsupportedVersionError, ValueError):
        origin = read_stored(saves_directory / ORIGIN_FILENAME, ContentOrigin, FORMAT)
        return origin if origin.path.is_absolute() else None
    return None


def write_origin(saves_directory: Path, content_directory: Path) -> None:
    write_atomically(saves_directory / ORIGIN_FILENAME, scan_content(content_directory).to_bytes())


def find_saves_directory(parent_directory: Path, content_directory: Path) -> Path:
    """Return the child of `parent_directory` that belongs to `content_directory`, or an unused path."""
    origins = {
        directory: origin
        for directory in sorted(glob_files(parent_directory, "*"))
        if (origin := read_origin(directory))
    }
    try:
        current = scan_content(content_directory)
    except OSError:
        current = None
    # Renamed, or moved within one file system.
    for directory, origin in origins.items():
        if current and origin.is_same_directory(current):
            return directory
    # Replaced or wholly edited at the same path, and the earlier directory was not merely renamed.
    for directory, origin in origins.items():
        if origin.path == content_directory and not origin.find_current_path():
            return directory
    # Release 0.1 identified the directory by this name alone.
    name = f"{slugify(content_directory.name)[:40]}-{zlib.crc32(bytes(content_directory)):08x}"
    default_directory = parent_directory / name
    if default_directory.exists() and default_directory not in origins:
        return default_directory
    # Moved to another file system. A copy does not match, since its source still exists.
    for directory, origin in origins.items():
        has_same_files = current and current.checksums and current.checksums == origin.checksums
        if has_same_files and not os.path.lexists(origin.path) and not origin.find_current_path():
            return directory
    return find_unused_path(default_directory)
