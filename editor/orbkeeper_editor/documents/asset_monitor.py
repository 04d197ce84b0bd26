"""Keeps the problems of a content directory's assets current, without blocking a frame."""

from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from orbkeeper.content.diagnostics import Diagnostic
from orbkeeper.content.snapshot import ContentSnapshot
from orbkeeper.system.file_watcher import stat_files
from orbkeeper_editor.documents.asset_validation import get_referenced_sprites, validate_assets, validate_file


class AssetMonitor:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.problems: list[Diagnostic] = []
        self._executor = ThreadPoolExecutor(1, "asset-validator")
        self._future: Future[list[Diagnostic]] | None = None
        self._snapshot: ContentSnapshot | None = None
        self._referenced_sprites: frozenset[str] | None = None
        self._validated_inputs: object = None
        # Each file's stat values, and its problems at that time. Only the validator thread uses it.
        self._file_cache: dict[Path, tuple[object, list[Diagnostic]]] = {}

    def update(self, snapshot: ContentSnapshot, asset_revision: int) -> None:
        """Collect a finished validation, and start another if the assets or the references have changed."""
        if snapshot is not self._snapshot:
            self._snapshot = snapshot
            self._referenced_sprites = get_referenced_sprites(snapshot)
        if self._future and self._future.done():
            self.problems = self._future.result()
            self._future = None
        inputs = (asset_revision, self._referenced_sprites)
        if inputs != self._validated_inputs and not self._future:
            self._validated_inputs = inputs
            self._future = self._executor.submit(
                validate_assets, self.root, self._referenced_sprites, self._validate_with_cache
            )

    def close(self) -> None:
        self._executor.shutdown(wait=False, cancel_futures=True)

    def _validate_with_cache(self, name: str, path: Path) -> list[Diagnostic]:
        stat_values = stat_files([path.parent], lambda filename: filename == path.name)
        if path not in self._file_cache or self._file_cache[path][0] != stat_values:
            self._file_cache[path] = (stat_values, validate_file(name, path))
        return self._file_cache[path][1]
