"""A snapshot of a content directory, with optional overrides for some files."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from orbkeeper.content.content_type import ValidationResult
from orbkeeper.content.diagnostics import Diagnostic
from orbkeeper.content.loader import ContentLoader, validate_bytes
from orbkeeper.content.snapshot import ContentSnapshot
from orbkeeper.registry import get_content_types


@dataclass(frozen=True)
class Content:
    directory: Path
    files: Mapping[Path, bytes]
    snapshot: ContentSnapshot

    @classmethod
    def load(cls, directory: Path, overrides: Mapping[Path, bytes] | None = None) -> Content:
        """`overrides` has the data that is not on disk: unsaved edits, or an import's changes."""
        files: dict[Path, bytes] = {}

        def check(file_path: Path, on_disk: bytes | Diagnostic) -> ValidationResult:
            if isinstance(data := (overrides or {}).get(file_path, on_disk), bytes):
                files[file_path] = data
            return validate_bytes(get_content_types(), file_path, data)

        snapshot = ContentLoader(get_content_types(), directory, validate=check).load()
        digests = {file_path: zlib.crc32(data) for file_path, data in files.items()}
        return cls(directory, files, replace(snapshot, digests=digests))
