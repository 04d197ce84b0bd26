"""A content directory's files and diagnostics, with open documents overriding the files on disk."""

import time
from dataclasses import dataclass
from pathlib import Path

from orbkeeper.content.content_type import ValidationResult
from orbkeeper.content.diagnostics import Diagnostic
from orbkeeper.content.loader import ContentLoader, validate_bytes
from orbkeeper.content.schema import FileSchema
from orbkeeper.content.snapshot import ContentSnapshot
from orbkeeper.registry import get_content_types, get_root_file_schemas
from orbkeeper_editor.documents.document import Document

# The maximum age of the cache while a drag changes a file every frame.
MAX_STALE_SECONDS = 0.3


@dataclass(frozen=True)
class Contents:
    rounds: list[Path]
    # By stem. Includes a file that was deleted externally while its document is open.
    root_files: dict[str, Path]
    problems: list[Diagnostic]
    # The current bytes of each file, including unsaved changes.
    sources: dict[Path, bytes]
    snapshot: ContentSnapshot


class Overview:
    """Recomputed only when a document or the directory has changed."""

    def __init__(self, directory: Path, documents: dict[Path, Document]) -> None:
        self._directory = directory
        self._documents = documents
        self._closed: dict[Path, tuple[bytes | Diagnostic, ValidationResult]] = {}
        self._contents = Contents([], {}, [], {}, ContentSnapshot())
        self._cached_revisions: list[tuple[Document, int]] | None = None
        self._cache_time = 0.0
        self.allows_stale = False

    def invalidate(self) -> None:
        self._cached_revisions = None

    def get_validation(self, file_path: Path) -> ValidationResult:
        self.get_contents()
        return (
            self._documents[file_path].validation
            if file_path in self._documents
            else self._closed[file_path][1]
        )

    def get_root_spec(self, stem: str) -> FileSchema | None:
        """Return the model of the root file `stem`, or None if it is missing or has an error."""
        file_path = self.get_contents().root_files.get(stem)
        return self.get_validation(file_path).spec if file_path else None

    def get_display_name(self, file_path: Path) -> str:
        if document := self._documents.get(file_path):
            name = document.values.get("name") if isinstance(document.values, dict) else None
            return name if isinstance(name, str) and name else file_path.stem
        self.get_contents()
        file = self._closed[file_path][1].compiled_file if file_path in self._closed else None
        return getattr(file.spec, "name", file_path.stem) if file else file_path.stem

    def get_contents(self) -> Contents:
        state = [(document, document.revision) for document in self._documents.values()]
        if state != self._cached_revisions and not (
            self.allows_stale and time.monotonic() - self._cache_time < MAX_STALE_SECONDS
        ):
            self._contents = self._load()
            self._cached_revisions = state
            self._cache_time = time.monotonic()
        return self._contents

    def _load(self) -> Contents:
        loader = ContentLoader(get_content_types(), self._directory, validate=self._validate_file)
        snapshot = loader.load()
        problems = list(snapshot.diagnostics)
        for file_path, document in self._documents.items():
            if file_path not in loader.sources:
                problems += document.validation.diagnostics
        self._closed = {
            file_path: cached for file_path, cached in self._closed.items() if file_path in loader.sources
        }
        closed = {file_path: data for file_path, (data, _) in self._closed.items() if isinstance(data, bytes)}
        root_paths = [
            file_path
            for file_path in (*self._documents, *loader.sources)
            if file_path.parent == self._directory
        ]
        return Contents(
            [file_path for file_path in loader.sources if file_path.parent != self._directory],
            {
                stem: file_path
                for file_path in root_paths
                if (stem := file_path.stem.casefold()) in get_root_file_schemas()
            },
            problems,
            closed | {file_path: document.data for file_path, document in self._documents.items()},
            snapshot,
        )

    def _validate_file(self, file_path: Path, data: bytes | Diagnostic) -> ValidationResult:
        if document := self._documents.get(file_path):
            return document.validation
        if file_path not in self._closed or self._closed[file_path][0] != data:
            self._closed[file_path] = (data, validate_bytes(get_content_types(), file_path, data))
        return self._closed[file_path][1]
