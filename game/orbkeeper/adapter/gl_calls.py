"""OpenGL calls that Arcade does not offer, or makes in a way that is slow or wrong for us."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import numpy as np
from arcade import gl
from pyglet.graphics.api import gl as opengl

from orbkeeper.adapter.gl_sync import flush_with_fence


def create_viewport_quad(ctx: gl.Context) -> gl.Geometry:
    """Arcade's own is a triangle strip, which Mesa's software renderer does not fill as a rectangle."""
    corners = np.array([(0, 0), (1, 0), (1, 1), (0, 0), (1, 1), (0, 1)], np.float32)
    buffer = ctx.buffer(data=np.hstack([2 * corners - 1, corners]).tobytes())
    return ctx.geometry([gl.BufferDescription(buffer, "2f 2f", ["in_vert", "in_uv"])])


def disable_scissor_test() -> None:
    """Arcade's scissor box can lag behind a window that has grown."""
    opengl.glDisable(opengl.GL_SCISSOR_TEST)


@contextmanager
def clip_to_box(target: gl.Framebuffer, left: int, top: int, right: int, bottom: int) -> Iterator[None]:
    """Keep drawing inside a box, in pixels from the top left corner of the active framebuffer `target`.

    Arcade's own scissor box assumes a test that the game's window disables.
    """
    was_on = opengl.glIsEnabled(opengl.GL_SCISSOR_TEST)
    opengl.glEnable(opengl.GL_SCISSOR_TEST)
    opengl.glScissor(left, target.height - bottom, right - left, max(bottom - top, 0))
    try:
        yield
    finally:
        opengl.glScissor(0, 0, *target.size)
        if not was_on:
            opengl.glDisable(opengl.GL_SCISSOR_TEST)


def set_pixel_viewport(left: int, bottom: int, width: int, height: int) -> None:
    """Arcade would scale a window's viewport a second time on a high-density screen."""
    opengl.glViewport(left, bottom, width, height)


def clear_color_buffer(color: tuple[int, int, int, int]) -> None:
    """Clear the active framebuffer within its scissor box, which Arcade's `clear` would reset."""
    opengl.glClearColor(*(channel / 255 for channel in color))
    opengl.glClear(opengl.GL_COLOR_BUFFER_BIT)


def clear_depth_buffer() -> None:
    """Arcade's `clear` always clears the colour too."""
    opengl.glClear(opengl.GL_DEPTH_BUFFER_BIT)


def set_depth_writes(enabled: bool) -> None:
    """Arcade's `depth_mask` is a property of one framebuffer, which a caller may not hold."""
    opengl.glDepthMask(enabled)


def store_as_bgra(texture: gl.Texture2D) -> None:
    """Reallocate `texture` in a window's channel order, which Mesa's llvmpipe scales twice as fast."""
    texture.use(0)
    opengl.glTexImage2D(
        opengl.GL_TEXTURE_2D,
        0,
        opengl.GL_RGBA,
        *texture.size,
        0,
        opengl.GL_BGRA,
        opengl.GL_UNSIGNED_BYTE,
        None,
    )


def copy_framebuffer(
    source: gl.Framebuffer, target: gl.Framebuffer, offsets: Iterable[tuple[int, int]], with_depth: bool
) -> None:
    """Copy `source` into the active framebuffer `target` at each offset, in pixels right and down.

    Arcade's own copy has no offset, and always includes the depth, which doubles the time.
    """
    width, height = source.size
    mask = opengl.GL_COLOR_BUFFER_BIT | (opengl.GL_DEPTH_BUFFER_BIT if with_depth else 0)
    opengl.glBindFramebuffer(opengl.GL_READ_FRAMEBUFFER, source.glo)  # type: ignore[attr-defined]
    for x, y in offsets:
        flush_with_fence(target.ctx)
        opengl.glBlitFramebuffer(0, 0, width, height, x, -y, width + x, height - y, mask, opengl.GL_NEAREST)
    flush_with_fence(target.ctx)
    target.use(force=True)
