"""Hands batches of drawing to the graphics driver, and holds a fence on each.

Mesa's software renderer can free a finished batch's fence while one of its threads still has it locked,
which can corrupt the heap. It cannot free one that is held here. So call `flush_with_fence` wherever the
driver would end a batch by itself: at a change of framebuffer, a write to a texture in use, or a flip.
"""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from weakref import WeakKeyDictionary

from arcade import gl
from pyglet.graphics.api.gl import GL_SYNC_GPU_COMMANDS_COMPLETE, glDeleteSync, glFenceSync

# The oldest of so many has long been finished with.
MOST_HELD = 32

_held: WeakKeyDictionary[gl.Context, deque[object]] = WeakKeyDictionary()


def flush_with_fence(ctx: gl.Context) -> None:
    """End a batch, which is then filled while the rest is worked out."""
    fences = _held.setdefault(ctx, deque())
    fences.append(glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0))
    ctx.flush()
    if len(fences) > MOST_HELD:
        glDeleteSync(fences.popleft())


@contextmanager
def batch_into(target: gl.Framebuffer) -> Iterator[None]:
    """In place of `target.activate()`, since a change of framebuffer ends a batch too."""
    if target is not target.ctx.fbo:
        flush_with_fence(target.ctx)
    with target.activate():
        yield
        flush_with_fence(target.ctx)
