"""Reloads a content directory on a background thread when its files change."""

import logging
import queue
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from orbkeeper.content.cache import load_cache, save_cache
from orbkeeper.content.content_type import ValidationResult
from orbkeeper.content.diagnostics import Diagnostic
from orbkeeper.content.directories import Assets, is_asset_filename, is_yaml
from orbkeeper.content.loader import ContentLoader, ContentTypes, validate_bytes
from orbkeeper.content.snapshot import ContentSnapshot
from orbkeeper.system.file_watcher import (
    DEBOUNCE_SECONDS,
    PARTIAL_WRITE_DEBOUNCE_SECONDS,
    PARTIAL_WRITE_SIZE_RATIO,
    FileWatcher,
    StatSnapshot,
    stat_files,
    watch_directories,
)
from orbkeeper.system.worker import Worker

# Parsing a larger file on a thread would hold the GIL long enough to delay a frame.
WORKER_BYTES = 24_000
# Scanning every asset takes longer than a frame, so it happens on one timeout in this many.
TIMEOUTS_PER_ASSET_SCAN = 10

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class ContentChanged:
    snapshot: ContentSnapshot
    paths: tuple[Path, ...]


@dataclass(frozen=True)
class AssetChanged:
    name: str
    path: Path


class ContentReloader:
    def __init__(
        self, content_types: ContentTypes, directory: Path, external_path: Path | None = None
    ) -> None:
        self.directory = directory
        self.assets = Assets(directory)
        self._loader = ContentLoader(content_types, directory, external_path, self._validate_file)
        self._changes: queue.SimpleQueue[ContentChanged | AssetChanged] = queue.SimpleQueue()
        self._stop_event = threading.Event()
        self._is_reload_requested = False
        self._timeout_counter = count()
        self._thread = threading.Thread(target=self._watch_files, name="content", daemon=True)
        self._worker = Worker()
        self._start_time_ns = time.time_ns()
        # The first scan of the assets is on the background thread, where it does not delay the first frame.
        self._should_scan_assets = False
        self._asset_stats: StatSnapshot = {}
        self._watcher = FileWatcher(self._scan_files)
        self._cached_results = load_cache(directory)
        self.initial_snapshot = self._published = self._loader.load()
        # Called on the background thread when `drain_changes` has something to yield.
        self.on_change: Callable[[], object] = lambda: None
        self._sources = self._loader.sources

    def start(self) -> None:
        """Start the background thread. It also detects changes made since the first load."""
        self._thread.start()

    def drain_changes(self) -> Iterator[ContentChanged | AssetChanged]:
        """Yield the queued changes, and remove them from the queue."""
        while not self._changes.empty():
            yield self._changes.get()

    def request_reload(self) -> None:
        """Reload at the next event or timeout, even if no file's stat values have changed."""
        self._is_reload_requested = True

    def close(self) -> None:
        self._stop_event.set()
        self._worker.stop()
        if self._thread.is_alive():
            self._thread.join(2)

    def _scan_files(self) -> StatSnapshot:
        """There are hundreds of assets, so their last scan is reused unless `_should_scan_assets` is set."""
        if self._should_scan_assets:
            self._asset_stats = stat_files(self.assets.list_directories(), is_asset_filename)
        external_filename = self._loader.external_path and self._loader.external_path.name
        return self._asset_stats | stat_files(
            self._loader.list_directories(), lambda name: is_yaml(Path(name)) or name == external_filename
        )

    def _watch_files(self) -> None:
        if (results := self._loader.results) != self._cached_results:
            save_cache(self.directory, results)
        self._cached_results = {}
        self._should_scan_assets = True
        self._watcher.rescan(time.monotonic())
        startup_period_ns = range(self._start_time_ns, time.time_ns())
        self._watcher.acknowledge(
            path for path, (mtime_ns, _, _) in self._asset_stats.items() if mtime_ns not in startup_period_ns
        )
        while not self._stop_event.is_set():
            self._reload_if_changed([])
            directories = self._loader.list_directories() + self.assets.list_directories()
            for event_paths in watch_directories(directories, self._stop_event):
                # A change without an event means that a watch has ended or a directory is new.
                if self._reload_if_changed(event_paths) and not event_paths:
                    break

    def _reload_if_changed(self, event_paths: list[Path]) -> bool:
        """Reload and publish after an event, a request or a stat change. Return whether there was one."""
        if event_paths:
            self._should_scan_assets = any(map(self._is_asset, event_paths))
        else:
            self._should_scan_assets = next(self._timeout_counter) % TIMEOUTS_PER_ASSET_SCAN == 0
        self._watcher.rescan(time.monotonic())
        if not (event_paths or self._is_reload_requested or self._watcher.get_pending_paths()):
            return False
        self._is_reload_requested = False
        while True:
            # Loading overlaps the debounce delay. Its result is discarded if a file changes meanwhile.
            deadline = time.monotonic()
            snapshot = self._loader.load()
            deadline += self._get_debounce_seconds(snapshot)
            if self._watcher.wait_while_unchanged(deadline, self._stop_event):
                self._publish_changes(snapshot)
                return True
            if self._stop_event.wait(DEBOUNCE_SECONDS):
                return True

    def _is_asset(self, path: Path) -> bool:
        return any(path.is_relative_to(directory) for directory in self.assets.roots)

    def _get_debounce_seconds(self, snapshot: ContentSnapshot) -> float:
        """Most partly written files still parse, so a missing or truncated file also gets a longer delay."""
        if snapshot.errors or any(
            _is_possibly_truncated(old_data, self._loader.sources.get(path))
            for path, old_data in self._sources.items()
        ):
            return PARTIAL_WRITE_DEBOUNCE_SECONDS
        return DEBOUNCE_SECONDS

    def _publish_changes(self, snapshot: ContentSnapshot) -> None:
        pending_paths = self._watcher.get_pending_paths()
        self._watcher.acknowledge(pending_paths)
        for path in pending_paths:
            if name := self.assets.get_name(path):
                self._changes.put(AssetChanged(name, path))
        sources = self._loader.sources
        changed_paths = tuple(
            path for path in {**sources, **self._sources} if sources.get(path) != self._sources.get(path)
        )
        if changed_paths or snapshot.diagnostics != self._published.diagnostics:
            self._changes.put(ContentChanged(snapshot, changed_paths))
        self._sources = sources
        self._published = snapshot
        if not self._changes.empty():
            self.on_change()

    def _validate_file(self, path: Path, data: bytes | Diagnostic) -> ValidationResult:
        if (cached := self._cached_results.get(path)) and cached[0] == data:
            return cached[1]
        if (
            threading.current_thread() is self._thread
            and isinstance(data, bytes)
            and len(data) > WORKER_BYTES
        ):
            try:
                return self._worker.submit(validate_bytes, self._loader.content_types, path, data).result()
            except (BrokenExecutor, CancelledError, OSError) as error:
                log.info("The worker process failed, so %s is validated on this thread: %s", path, error)
        return validate_bytes(self._loader.content_types, path, data)


def _is_possibly_truncated(old_data: bytes | Diagnostic, new_data: bytes | Diagnostic | None) -> bool:
    if not isinstance(new_data, bytes):
        return True
    if not isinstance(old_data, bytes):
        return False
    has_lost_final_newline = old_data.endswith(b"\n") and not new_data.endswith(b"\n")
    return has_lost_final_newline or len(new_data) < PARTIAL_WRITE_SIZE_RATIO * len(old_data)
