"""Decodes sounds on a loader thread and caches the last valid version of each."""

from collections import deque
from collections.abc import Callable, Collection
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from orbkeeper.audio.decoding import load_clip
from orbkeeper.audio.samples import Clip
from orbkeeper.content.diagnostics import InvalidAssetError
from orbkeeper.content.directories import GAME_ASSETS

# Receives the files that were rejected during one load.
type LoadCallback = Callable[[Collection[Path]], object]


class ClipCache:
    """Any thread may read `clips`. The methods belong to the main thread, and only `wait` blocks."""

    def __init__(
        self, find_files: Callable[[str], list[Path]], on_error: Callable[[Path, str], None]
    ) -> None:
        self.clips: dict[str, Clip] = {}
        self._find_files = find_files
        self._on_error = on_error
        self._requested_names: set[str] = set()
        self._executor = ThreadPoolExecutor(1, "sound-loader")
        self._pending_loads: deque[tuple[Future[dict[Path, str]], LoadCallback | None]] = deque()
        self._closed = False

    def request_clip(self, name: str) -> None:
        """Load `name` unless it has been requested already."""
        if name not in self._requested_names:
            self._requested_names.add(name)
            self._submit_load(name, None, is_required=True)

    def reload_clip(self, name: str, on_complete: LoadCallback | None) -> None:
        """Validate the files for `name`, and replace its clip if it has been requested."""
        self._submit_load(name, on_complete, is_required=name in self._requested_names)

    def evict_clip(self, name: str) -> None:
        self._requested_names.discard(name)
        if not self._closed:
            # On the loader thread, so that it follows any pending load of `name`.
            self._executor.submit(self.clips.pop, name, None)

    def dispatch_results(self) -> None:
        """Call the callbacks of completed loads, in order. Re-raise a load's unexpected exception."""
        while self._pending_loads and self._pending_loads[0][0].done():
            future, on_complete = self._pending_loads.popleft()
            errors = future.result()
            for path, message in errors.items():
                self._on_error(path, message)
            if on_complete:
                on_complete(errors.keys())

    def wait(self) -> None:
        """Block until every load submitted so far is complete."""
        self._executor.submit(int).result()

    def close(self) -> None:
        self._closed = True
        self._pending_loads.clear()
        self._executor.shutdown(wait=False, cancel_futures=True)

    def _submit_load(self, name: str, on_complete: LoadCallback | None, is_required: bool) -> None:
        if not self._closed:
            self._pending_loads.append((self._executor.submit(self._load, name, is_required), on_complete))

    def _load(self, name: str, is_required: bool) -> dict[Path, str]:
        """Return a message for each rejected file. With no cached clip, the next file is the fallback."""
        paths = self._find_files(name)
        if is_required and not paths:
            return {GAME_ASSETS / f"{name}.wav": "There is no WAV, FLAC, Ogg or MP3 file of this name."}
        errors = {}
        for path in paths:
            try:
                clip = load_clip(name, path)
            except InvalidAssetError as error:
                errors[path] = str(error)
                if name in self.clips:
                    break
            else:
                if is_required:
                    self.clips[name] = clip
                break
        return errors
