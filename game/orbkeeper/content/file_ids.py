"""Derives the default id of a file in a content subdirectory."""

import re
import unicodedata
import zlib
from pathlib import Path

from orbkeeper.content.directories import decode_surrogate_escapes
from orbkeeper.content.scalars import (
    MAX_ID_LENGTH,
    slugify,
)


def derive_id_from_path(path: Path) -> str:
    """Return the slug of the filename without its numeric prefix. Saves store it, so it must not change."""
    stem = decode_surrogate_escapes(path.stem)
    name = unicodedata.normalize("NFC", re.sub(r"^[0-9]+[\s._-]*", "", stem) or stem)
    # Leaves space for a prefix and a digest.
    file_id = slugify(name)[: MAX_ID_LENGTH - 15]
    # Names in other scripts would all come to the same id without a digest.
    if any(letter.isalnum() and not slugify(letter) for letter in name):
        file_id = f"{file_id}-{zlib.crc32(name.encode('utf-8', 'replace')):08x}".lstrip("-")
    return file_id if file_id[:1].isalpha() else f"round-{file_id}".rstrip("-")
