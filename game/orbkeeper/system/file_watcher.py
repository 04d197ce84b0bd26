"""Detects changes to files by their stat values. File-system events only say when to compare them."""

import logging
import math
import os
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

# A change is complete when the file's stat values have been constant for this long.
DEBOUNCE_SECONDS = 0.01
# Applies instead if the change looks like a save that is still in progress.
PARTIAL_WRITE_DEBOUNCE_SECONDS = 0.3
# A file that shrinks below this fraction of its size may be partly written.
PARTIAL_WRITE_SIZE_RATIO = 0.9
# A file that keeps changing delays the report of the others by at most this long.
MAX_BATCH_DELAY_SECONDS = 1.0
# A native watch ends with its directory and gets no events on some drives, so it also times out.
WATCH_TIMEOUT_MS = 400
FORCED_POLL_INTERVAL_MS = 100

log = logging.getLogger(__name__)
# Constructing and hashing a Path takes longer than its stat call.
_get_cached_path = lru_cache(maxsize=8192)(Path)

# Each file's (mtime_ns, size, inode). A NamedTuple would make each scan measurably slower.
type StatSnapshot = dict[Path, tuple[int, int, int]]


def stat_files(
    directories: Iterable[Path], filename_predicate: Callable[[str], bool], extra_paths: Iterable[Path] = ()
) -> StatSnapshot:
    """Stat the matching entries of each directory, and `extra_paths`. Omit those that cannot be read."""
    snapshot: StatSnapshot = {}
    for directory in directories:
        with suppress(OSError), os.scandir(directory) as entries:
            for entry in entries:
                if filename_predicate(entry.name):
                    _add_stat(snapshot, _get_cached_path(entry.path), entry)
    for path in extra_paths:
        if path not in snapshot:
            _add_stat(snapshot, path, path)
    return snapshot


def _add_stat(snapshot: StatSnapshot, path: Path, entry: Path | os.DirEntry[str]) -> None:
    try:
        status = entry.stat()
    except OSError:
        return
    snapshot[path] = (status.st_mtime_ns, status.st_size, status.st_ino)


def watch_directories(directories: list[Path], stop_event: threading.Event) -> Iterator[list[Path]]:
    """Yield the paths in each batch of file-system events, and an empty list after each timeout.

    Directories are watched because a watch on a file misses a save by rename. The iterator ends when
    `stop_event` is set or the directories cannot be watched.
    """
    # Not a `lazy import`: resolving one holds the global import lock, which would block the main thread.
    import watchfiles

    # None selects native events where watchfiles knows that they work. They fail at the system's watch limit.
    for force_polling, timeout_ms in ((None, WATCH_TIMEOUT_MS), (True, FORCED_POLL_INTERVAL_MS)):
        try:
            for events in watchfiles.watch(
                *(directory for directory in directories if directory.is_dir()),
                watch_filter=None,
                debounce=20,
                # Each step wakes the thread, even if nothing has changed.
                step=10,
                stop_event=stop_event,
                rust_timeout=timeout_ms,
                yield_on_timeout=True,
                force_polling=force_polling,
                poll_delay_ms=WATCH_TIMEOUT_MS,
                recursive=False,
                ignore_permission_denied=force_polling,
            ):
                yield [Path(filename) for _, filename in events]
            return
        except (OSError, RuntimeError) as error:
            log.info("Cannot watch for changes with force_polling=%s: %s", force_polling, error)
    # A caller that retries must not spin.
    stop_event.wait(FORCED_POLL_INTERVAL_MS / 1000)


class FileWatcher:
    """Tracks which files differ from their last acknowledged state, and debounces their changes.

    It starts no thread. A frame loop calls `poll`, so that an external change cannot race an edit or a save.
    A background thread blocks in `watch_directories`, and then calls `rescan` and `wait_while_unchanged`.
    """

    def __init__(self, scan: Callable[[], StatSnapshot], poll_interval_seconds: float = 0.0) -> None:
        self._scan = scan
        self._poll_interval_seconds = poll_interval_seconds
        self.latest = scan()
        self._acknowledged = dict(self.latest)
        self._change_times: dict[Path, float] = {}
        self._next_poll_time = -math.inf

    def rescan(self, now: float) -> bool:
        """Update `latest` at time `now`, in seconds. Return whether it differs from the previous scan."""
        previous = self.latest
        self.latest = self._scan()
        changed_paths = _find_differences(previous, self.latest)
        self._change_times.update(dict.fromkeys(changed_paths, now))
        return bool(changed_paths)

    def get_pending_paths(self) -> list[Path]:
        """Return the paths that were added, modified or removed and are not yet acknowledged, sorted."""
        return _find_differences(self._acknowledged, self.latest)

    def acknowledge(self, paths: Iterable[Path]) -> None:
        """Make the latest state of `paths` the one that later scans are compared with."""
        for path in paths:
            self._change_times.pop(path, None)
            if path in self.latest:
                self._acknowledged[path] = self.latest[path]
            else:
                self._acknowledged.pop(path, None)

    def wait_while_unchanged(self, deadline: float, stop_event: threading.Event) -> bool:
        """Rescan until `deadline`, a `time.monotonic` value. Return False early on a change or a stop."""
        while not (self.rescan(time.monotonic()) or stop_event.is_set()):
            remaining_seconds = deadline - time.monotonic()
            if remaining_seconds <= 0:
                return True
            stop_event.wait(min(remaining_seconds, 2 * DEBOUNCE_SECONDS))
        return False

    def poll(self, now: float) -> dict[Path, bool]:
        """Rescan if due, and acknowledge the complete changes. Map each one's path to whether it is new."""
        if now < self._next_poll_time:
            return {}
        self._next_poll_time = now + self._poll_interval_seconds
        self.rescan(now)
        ages = {path: now - self._change_times[path] for path in self.get_pending_paths()}
        if not ages:
            return {}
        self._next_poll_time = min(self._next_poll_time, now + PARTIAL_WRITE_DEBOUNCE_SECONDS)
        complete_paths = [path for path, age in ages.items() if age >= self._get_debounce_seconds(path)]
        # Changes are batched so that a rename's removal and addition are reported together.
        if len(complete_paths) < len(ages) and max(ages.values()) < MAX_BATCH_DELAY_SECONDS:
            return {}
        changes = {path: path not in self._acknowledged for path in complete_paths}
        self.acknowledge(complete_paths)
        return changes

    def _get_debounce_seconds(self, path: Path) -> float:
        """Most partly written files still parse, so a missing or much smaller file gets a longer delay."""
        if path not in self.latest:
            return PARTIAL_WRITE_DEBOUNCE_SECONDS
        _, old_size, _ = self._acknowledged.get(path, (0, 0, 0))
        _, new_size, _ = self.latest[path]
        if new_size < PARTIAL_WRITE_SIZE_RATIO * old_size:
            return PARTIAL_WRITE_DEBOUNCE_SECONDS
        return DEBOUNCE_SECONDS


def _find_differences(old: StatSnapshot, new: StatSnapshot) -> list[Path]:
    if old == new:
        return []
    return sorted({path for path, _ in old.items() ^ new.items()})
