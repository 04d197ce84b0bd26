"""Render a draw function to an image, in a hidden window."""

import atexit
import sys
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from PIL import Image

from orbkeeper.content.directories import GAME_CONTENT, Assets
from orbkeeper.graphics import palette
from orbkeeper.graphics.sprites import Sprites

if TYPE_CHECKING:
    from arcade import gl

    from orbkeeper.graphics.canvas import Canvas

Draw = Callable[["Canvas"], object]


@cache
def _get_render_target() -> tuple[Canvas, gl.Framebuffer]:
    import arcade

    from orbkeeper.graphics.canvas import Canvas, create_world_framebuffer

    window = arcade.Window(64, 64, visible=False, antialiasing=False)
    atexit.register(window.close)
    sprites = Sprites(Assets(GAME_CONTENT), lambda file, reason: print(f"{file}: {reason}", file=sys.stderr))
    return Canvas(window.ctx, sprites), create_world_framebuffer(window.ctx)


def render_to_image(draw: Draw) -> Image.Image:
    canvas, target = _get_render_target()
    with canvas.draw_into(target, background=(*palette.SLATE, 255)):
        draw(canvas)
    return Image.frombytes("RGB", target.size, target.read()).transpose(Image.Transpose.FLIP_TOP_BOTTOM)
