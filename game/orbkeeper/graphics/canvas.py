"""The world's 2D drawing API. Coordinates are integer pixels from the top left, and calls draw in order."""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING

import numpy as np
from arcade import gl
from numpy.typing import NDArray

from orbkeeper.adapter.gl_calls import clear_color_buffer, clip_to_box, set_pixel_viewport, store_as_bgra
from orbkeeper.adapter.gl_sync import batch_into, flush_with_fence
from orbkeeper.graphics.background_cache import BackgroundCache
from orbkeeper.graphics.palette import INK, Color
from orbkeeper.graphics.quad_batch import QUAD_FIELD_COUNT, QuadBatch, Region
from orbkeeper.graphics.sprites import Pixels, Sprites, SpriteSheet

if TYPE_CHECKING:
    from orbkeeper.graphics.scene3d.lighting import Light
    from orbkeeper.graphics.scene3d.renderer import Renderer
    from orbkeeper.graphics.scene3d.scene import Scene
    from orbkeeper.simulation.camera import Camera

WIDTH, HEIGHT = 640, 360
UNTINTED: Color = (255, 255, 255)
# Shows where a replaced background image is transparent or too small.
CLEAR_COLOR = (*INK, 255)
_MAX_SHAKE_PIXELS = 6

FloatArray = NDArray[np.float64]


def make_tint(color: Color, alpha: float = 1.0, glow: bool = False) -> tuple[float, float, float, float]:
    """Return `color` as premultiplied RGBA from 0 to 1. `glow` gives additive blending."""
    scale = alpha / 255
    return color[0] * scale, color[1] * scale, color[2] * scale, 0.0 if glow else alpha


def _create_white_pixel() -> tuple[Pixels, int, int]:
    return np.full((1, 1, 4), 255, np.uint8), 0, 0


def create_world_framebuffer(ctx: gl.Context) -> gl.Framebuffer:
    texture = ctx.texture((WIDTH, HEIGHT), filter=(gl.NEAREST, gl.NEAREST))
    texture.wrap_x = texture.wrap_y = gl.CLAMP_TO_EDGE
    store_as_bgra(texture)
    return ctx.framebuffer(color_attachments=[texture], depth_attachment=ctx.depth_texture((WIDTH, HEIGHT)))


def build_polyline(points: FloatArray, width: int) -> NDArray[np.float32]:
    """Return geometry-only quads for a line through `points`. They can be cached between frames."""
    segments = np.diff(points, axis=0)
    tangents = segments * (width / np.maximum(np.hypot(*segments.T), 1e-6))[:, None]
    quads = np.zeros((len(segments), QUAD_FIELD_COUNT), np.float32)
    quads[:, 2:4], quads[:, 4], quads[:, 5] = segments + tangents / 2, -tangents[:, 1], tangents[:, 0]
    quads[:, :2] = points[:-1] - tangents / 4 - quads[:, 4:6] / 2
    return quads


class Canvas:
    def __init__(self, ctx: gl.Context, sprites: Sprites, quads: QuadBatch | None = None) -> None:
        self.sprites = sprites
        self.quads = quads or QuadBatch(ctx)
        self.quads.clear_atlas()
        # Added to every position, for a view's own origin or for screen shake.
        self.origin = (0, 0)
        self._revision = sprites.revision
        self._ctx = ctx
        self._renderer: Renderer | None = None
        self.background_cache: BackgroundCache | None = None

    @contextmanager
    def draw_into(
        self,
        target: gl.Framebuffer,
        viewport: tuple[int, int, int, int] | None = None,
        background: tuple[int, int, int, int] = CLEAR_COLOR,
    ) -> Iterator[None]:
        """Context manager that clears and draws all of `target`, or draws over `viewport` (left, bottom,
        width, height).
        """
        if self._revision != self.sprites.revision:
            self._revision = self.sprites.revision
            self.quads.clear_atlas()
        self.origin = (0, 0)
        with batch_into(target):
            if viewport:
                set_pixel_viewport(*viewport)
            else:
                clear_color_buffer(background)
            self.quads.size = viewport[2:] if viewport else target.size
            yield
            self.quads.flush()

    @contextmanager
    def clip_to(self, left: int, top: int, right: int, bottom: int) -> Iterator[None]:
        """Context manager that clips drawing to these edges, in world pixels."""
        self.quads.flush()
        with clip_to_box(self._ctx.fbo, left, top, right, bottom):
            yield
            self.quads.flush()

    @contextmanager
    def draw_scene3d(self, camera: Camera, light: Light, keep_depth: bool = False) -> Iterator[Scene]:
        """Yield a 3D scene, and draw it on exit: over earlier drawing, and under quads that are added inside
        the block.

        With `keep_depth` it is depth-tested against the previous scene.
        """
        # Imported here so that they do not delay the first frame.
        from orbkeeper.graphics.scene3d.renderer import Renderer
        from orbkeeper.graphics.scene3d.scene import Scene

        self.quads.flush()
        scene = Scene(self.sprites.models, camera, light)
        origin = self.origin
        yield scene
        self._renderer = self._renderer or Renderer(self._ctx)
        self._renderer.draw(scene, origin, keep_depth)

    def draw_cached_background(
        self, draw: Callable[..., object], *arguments: object, depth: bool = False
    ) -> None:
        """Fill the world with `draw(self, *arguments)`, or with its cached result.

        `depth` also restores the depth buffer, for a later scene with `keep_depth`.
        """
        target = self._ctx.fbo
        self._update_background_cache(BackgroundCache.activate, draw, arguments).copy_to(
            target, depth, self._shake_offset
        )

    def prepare_background(self, draw: Callable[..., object], *arguments: object) -> None:
        """Render part of the next background, which spreads its cost over several frames."""
        self._update_background_cache(BackgroundCache.prepare, draw, arguments)

    def _update_background_cache(
        self, cache_method: Callable[..., None], draw: Callable[..., object], arguments: tuple[object, ...]
    ) -> BackgroundCache:
        def render() -> None:
            clear_color_buffer(CLEAR_COLOR)
            draw(self, *arguments)
            self.quads.flush()

        self.quads.flush()
        self.background_cache = self.background_cache or BackgroundCache(
            partial(create_world_framebuffer, self._ctx)
        )
        origin = self.origin
        # A shake offsets the cached copy. Redrawing in every frame of a shake would be too slow.
        self.origin = (0, 0) if self._shake_offset == origin else origin
        cache_method(self.background_cache, (draw, arguments, self.origin, self._revision), render)
        self.origin = origin
        return self.background_cache

    @property
    def _shake_offset(self) -> tuple[int, int]:
        return self.origin if max(map(abs, self.origin)) <= _MAX_SHAKE_PIXELS else (0, 0)

    def submit_pending(self) -> None:
        """Submit the queued quads, so that the driver rasterizes them while the rest of the
        frame is built.
        """
        self.quads.flush()
        flush_with_fence(self._ctx)

    def get_frame_region(
        self, sheet: SpriteSheet, column: int = 0, row: int = 0
    ) -> tuple[int, int, int, int]:
        """Return a frame's left, top, width and height in the atlas.

        `column` wraps, so it can be derived from time.
        """
        name, columns, rows = sheet
        left, top, width, height, _, _ = self.quads.get_region(
            name, lambda: (self.sprites.get_pixels(sheet), 0, 0)
        )
        width, height = width // columns, height // rows
        return left + column % columns * width, top + row % rows * height, width, height

    def get_white_region(self) -> Region:
        return self.quads.get_region("", _create_white_pixel)

    def draw_sprite(
        self,
        sheet: SpriteSheet,
        x: float,
        y: float,
        column: float = 0,
        row: int = 0,
        *,
        flip: bool = False,
        color: Color = UNTINTED,
        alpha: float = 1.0,
        glow: bool = False,
        flash: float = 0.0,
        scale: float = 1.0,
    ) -> None:
        """Draw a frame centred on x, y."""
        u, v, w, h = self.get_frame_region(sheet, int(column), row)
        width, height = round(w * scale), round(h * scale)
        left, top = round(x) - width // 2 + self.origin[0], round(y) - height // 2 + self.origin[1]
        if flip:
            u, w = u + w, -w
        self.quads.add((left, top, width, 0, 0, height, u, v, w, h, *make_tint(color, alpha, glow), flash))

    def draw_layer(self, sheet: SpriteSheet, scroll: float = 0.0, color: Color = UNTINTED) -> None:
        """Fill the world with an image that is scrolled left by `scroll` pixels and wraps."""
        frame = self.get_frame_region(sheet)
        left = self.origin[0] - round(scroll) % WIDTH
        for x in (left, left + WIDTH) if scroll else (left,):
            self.quads.add((x, self.origin[1], WIDTH, 0, 0, HEIGHT, *frame, *make_tint(color), 0))

    def draw_generated_image(
        self,
        key: Hashable,
        generate: Callable[[], tuple[Pixels, int, int]],
        x: float,
        y: float,
        flash: float = 0.0,
        rgba: tuple[float, ...] = (1, 1, 1, 1),
    ) -> None:
        """Draw the image cached under `key`.

        On first use, `generate` returns its pixels and its offset from x, y.
        """
        u, v, w, h, dx, dy = self.quads.get_region(key, generate)
        left, top = round(x) + dx + self.origin[0], round(y) + dy + self.origin[1]
        self.quads.add((left, top, w, 0, 0, h, u, v, w, h, *rgba, flash))

    def draw_rect(
        self, left: float, top: float, width: float, height: float, color: Color, alpha: float = 1.0
    ) -> None:
        x, y = round(left) + self.origin[0], round(top) + self.origin[1]
        self.quads.add((x, y, width, 0, 0, height, *self.get_white_region()[:4], *make_tint(color, alpha), 0))

    def draw_tiled_line(
        self,
        sheet: SpriteSheet,
        start: tuple[float, float],
        end: tuple[float, float],
        column: float,
        alpha: float = 1.0,
    ) -> None:
        """Tile a frame along a line."""
        u, v, w, h = self.get_frame_region(sheet, int(column))
        length = math.dist(start, end)
        if not length or not w:
            return
        cos, sin = (end[0] - start[0]) / length, (end[1] - start[1]) / length
        left, top = start[0] + sin * h / 2 + self.origin[0], start[1] - cos * h / 2 + self.origin[1]
        for distance in range(0, math.ceil(length), w):
            tile_length = min(w, length - distance)
            corner = (left + cos * distance, top + sin * distance)
            sides = (cos * tile_length, sin * tile_length, -sin * h, cos * h)
            self.quads.add((*corner, *sides, u, v, tile_length, h, *make_tint(UNTINTED, alpha), 0))

    def draw_sprites(
        self,
        sheet: SpriteSheet,
        positions: FloatArray,
        columns: FloatArray,
        rows: FloatArray,
        alphas: FloatArray,
    ) -> None:
        """Draw many frames of one sheet, vectorized."""
        u, v, w, h = self.get_frame_region(sheet)
        quads = self._create_quads(positions - (w // 2, h // 2), w, h)
        quads[:, 6] = u + np.floor(columns) % sheet.columns * w
        quads[:, 7] = v + rows % sheet.rows * h
        quads[:, 8:10] = w, h
        quads[:, 10:14] = alphas[:, None]
        self.quads.add_many(quads)

    def draw_dots(
        self, positions: FloatArray, sizes: FloatArray | float, tints: FloatArray | tuple[float, ...]
    ) -> None:
        """Draw many squares centred on `positions`, vectorized."""
        self.draw_rects(positions - np.reshape(sizes, (-1, 1)) // 2, sizes, sizes, tints)

    def draw_rects(
        self,
        corners: FloatArray,
        widths: FloatArray | float,
        heights: FloatArray | float,
        tints: FloatArray | tuple[float, ...],
    ) -> None:
        quads = self._create_quads(corners, widths, heights)
        quads[:, 6:10] = self.get_white_region()[:4]
        quads[:, 10:14] = tints
        self.quads.add_many(quads)

    def draw_polyline(self, polyline: NDArray[np.float32], rgba: tuple[float, ...]) -> None:
        """Draw the result of `build_polyline`."""
        self.quads.add_many(
            polyline
            + np.array((*self.origin, 0, 0, 0, 0, *self.get_white_region()[:4], *rgba, 0), np.float32)
        )

    def _create_quads(
        self, corners: FloatArray, widths: FloatArray | float, heights: FloatArray | float
    ) -> NDArray[np.float32]:
        quads = np.zeros((len(corners), QUAD_FIELD_COUNT), np.float32)
        quads[:, :2] = np.rint(corners) + self.origin
        quads[:, 2] = widths
        quads[:, 5] = heights
        return quads
