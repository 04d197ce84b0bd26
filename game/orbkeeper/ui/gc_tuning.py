"""Runs the garbage collector when a scene closes, and tunes memory allocation.

A screen holds its images and framebuffers in reference cycles. Python's collector is triggered by object
count and not size, so it would otherwise retain hundreds of megabytes for minutes.
"""

import ctypes
import gc
import sys
from collections.abc import Iterable
from contextlib import suppress

# The `mallopt` parameter numbers M_TRIM_THRESHOLD and M_MMAP_THRESHOLD.
_TRIM_THRESHOLD = -1
_MMAP_THRESHOLD = -3


def _call_glibc(function_name: str, *arguments: int) -> None:
    if sys.platform == "linux":
        with suppress(AttributeError):
            getattr(ctypes.CDLL(None), function_name)(*arguments)


def freeze_startup_objects() -> None:
    """Exclude all start-up objects from garbage collection, because scanning them takes several frames."""
    gc.freeze()
    gc.set_threshold(10_000)
    # With dynamic thresholds, glibc retains the memory of a music clip in each thread that has decoded one.
    _call_glibc("mallopt", _MMAP_THRESHOLD, 2 * 2**20)
    _call_glibc("mallopt", _TRIM_THRESHOLD, 4 * 2**20)


class SceneGarbageCollector:
    def __init__(self) -> None:
        self._open_scenes: list[object] = []

    def collect_if_closed(self, open_scenes: Iterable[object]) -> None:
        """Run a full collection if a scene from the previous call is not in `open_scenes`."""
        current_scenes = list(open_scenes)
        has_closed_scene = not {*map(id, self._open_scenes)} <= {*map(id, current_scenes)}
        self._open_scenes = current_scenes
        if has_closed_scene:
            gc.collect()
            _call_glibc("malloc_trim", 0)
