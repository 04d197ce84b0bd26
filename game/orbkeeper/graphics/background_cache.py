"""Caches the static background in a framebuffer, because a copy is much faster than a redraw."""

from collections.abc import Callable
from dataclasses import dataclass

from arcade import gl

from orbkeeper.adapter.gl_calls import clip_to_box, copy_framebuffer
from orbkeeper.adapter.gl_sync import batch_into

# Each strip processes every vertex again, so more strips would gain little.
STRIP_COUNT = 2


@dataclass
class _CacheEntry:
    target: gl.Framebuffer
    key: object = None
    rendered_strip_count: int = 0


class BackgroundCache:
    def __init__(self, create_framebuffer: Callable[[], gl.Framebuffer]) -> None:
        self._create_framebuffer = create_framebuffer
        self._current = _CacheEntry(create_framebuffer())
        self._next: _CacheEntry | None = None

    def activate(self, key: object, render: Callable[[], None]) -> None:
        """Make `key` the current background. Call `render` unless it is cached or fully prepared."""
        if key == self._current.key:
            return
        if self._next and (self._next.key, self._next.rendered_strip_count) == (key, STRIP_COUNT):
            self._current, self._next = self._next, self._current
            return
        with batch_into(self._current.target):
            render()
        self._current.key = key
        self._current.rendered_strip_count = STRIP_COUNT

    def prepare(self, key: object, render: Callable[[], None]) -> None:
        """Render one more strip of the next background, `key`."""
        entry = self._next = self._next or _CacheEntry(self._create_framebuffer())
        if key != entry.key:
            entry.key = key
            entry.rendered_strip_count = 0
        if entry.rendered_strip_count < STRIP_COUNT:
            target = entry.target
            strip_width = entry.target.width // STRIP_COUNT
            left = entry.rendered_strip_count * strip_width
            with batch_into(target), clip_to_box(target, left, 0, left + strip_width, target.height):
                render()
            entry.rendered_strip_count += 1

    def copy_to(self, target: gl.Framebuffer, depth: bool, shift: tuple[int, int]) -> None:
        """Copy the current background into the active framebuffer `target`, offset by `shift` pixels."""
        # The unshifted copy fills the edge that a shifted one leaves bare.
        copy_framebuffer(self._current.target, target, dict.fromkeys([(0, 0), shift]), depth)
