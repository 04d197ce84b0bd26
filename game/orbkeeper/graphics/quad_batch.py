"""Batches textured quads, using one texture atlas that is filled on demand."""

from collections.abc import Callable, Hashable
from struct import Struct
from typing import NamedTuple

import numpy as np
from arcade import gl
from numpy.typing import NDArray

from orbkeeper.adapter.atlas import Allocator, AllocatorException
from orbkeeper.adapter.gl_sync import flush_with_fence
from orbkeeper.graphics.sprites import Pixels

ATLAS_SIZE = 2048
# A quad is: corner x, y; across x, y; down x, y; texel left, top, width, height; tint r, g, b, a; flash.
QUAD_FIELD_COUNT = 15
MAX_CACHE_ENTRIES = 2000
# Mesa's software renderer fills rectangles faster than triangles. It sees them only in a call that it
# need not split, and only if no input of the shader is `flat`.
_QUADS_PER_DRAW_CALL = 160

_pack_quad = Struct(f"{QUAD_FIELD_COUNT}f").pack

_VERTEX_SHADER = """#version 330
uniform vec2 size;
in vec2 position;
in vec2 texel;
in vec4 tint;
in float flash;
out vec2 v_uv;
out vec4 v_tint;
out float v_flash;
void main() {
    gl_Position = vec4(2.0 * position.x / size.x - 1.0, 1.0 - 2.0 * position.y / size.y, 0.0, 1.0);
    v_uv = texel / ATLAS.0;
    v_tint = tint;
    v_flash = flash;
}
""".replace("ATLAS", str(ATLAS_SIZE))
# The result is premultiplied, so a tint with no alpha adds light in the same draw call.
# A bare product of texel and tint would take a short cut in Mesa 22.3 that gives the wrong colours.
_FRAGMENT_SHADER = """#version 330
uniform sampler2D atlas;
in vec2 v_uv;
in vec4 v_tint;
in float v_flash;
out vec4 color;
void main() {
    vec4 texel = texture(atlas, v_uv);
    color = vec4(mix(texel.rgb, vec3(1.0), v_flash) * texel.a, texel.a) * v_tint;
}
"""


def _build_corner_matrix() -> NDArray[np.float32]:
    """Return the matrix that converts a quad's fields to four vertices of nine floats each."""
    matrix = np.zeros((QUAD_FIELD_COUNT, 4, 9), np.float32)
    for corner, (across, down) in enumerate([(0, 0), (1, 0), (1, 1), (0, 1)]):
        matrix[[0, 2, 4], corner, 0] = matrix[[1, 3, 5], corner, 1] = 1, across, down
        matrix[[6, 8], corner, 2] = 1, across
        matrix[[7, 9], corner, 3] = 1, down
        matrix[10:, corner, 4:] = np.eye(5)
    return matrix.reshape(QUAD_FIELD_COUNT, 36)


class Region(NamedTuple):
    """An image's rectangle in the atlas, and its offset from the point at which it is drawn."""

    left: int
    top: int
    width: int
    height: int
    dx: int
    dy: int


class QuadBatch:
    def __init__(self, ctx: gl.Context) -> None:
        self._ctx = ctx
        self._program = ctx.program(vertex_shader=_VERTEX_SHADER, fragment_shader=_FRAGMENT_SHADER)
        self._atlas = ctx.texture((ATLAS_SIZE, ATLAS_SIZE), filter=(gl.NEAREST, gl.NEAREST))
        self._vertices = ctx.buffer(reserve=4 * 36, usage="stream")
        self._indices = ctx.buffer(reserve=4)
        layout = gl.BufferDescription(self._vertices, "2f 2f 4f 1f", ["position", "texel", "tint", "flash"])
        self._geometry = ctx.geometry([layout], index_buffer=self._indices)
        self._capacity = 0
        # The render target's size, in pixels.
        self.size = (1, 1)
        self._pending: list[bytes] = []
        self.clear_atlas()

    def clear_atlas(self) -> None:
        self._regions: dict[Hashable, Region] = {}
        self._quad_cache: dict[Hashable, bytes] = {}
        self._allocator = Allocator(ATLAS_SIZE, ATLAS_SIZE)

    def get_region(self, key: Hashable, generate: Callable[[], tuple[Pixels, int, int]]) -> Region:
        """Return the atlas region for `key`. On a miss, upload the pixels that `generate` returns."""
        if region := self._regions.get(key):
            return region
        pixels, dx, dy = generate()
        pixels = pixels[: ATLAS_SIZE - 2, : ATLAS_SIZE - 2]
        height, width = pixels.shape[:2]
        try:
            left, top = self._allocator.alloc(width + 2, height + 2)
        except AllocatorException:
            # Pending quads are drawn before their atlas regions are overwritten.
            self.flush()
            self.clear_atlas()
            left, top = self._allocator.alloc(width + 2, height + 2)
        bordered = np.zeros((height + 2, width + 2, 4), np.uint8)
        bordered[1:-1, 1:-1] = pixels
        flush_with_fence(self._ctx)
        self._atlas.write(bordered.tobytes(), viewport=(left, top, width + 2, height + 2))
        region = self._regions[key] = Region(left + 1, top + 1, width, height, dx, dy)
        return region

    def add(self, quad: tuple[float, ...]) -> None:
        self._pending.append(_pack_quad(*quad))

    def add_many(self, quads: NDArray[np.float32]) -> None:
        self._pending.append(quads.tobytes())

    def add_cached(self, key: Hashable, draw: Callable[[], object]) -> None:
        """Add the quads that `draw` adds. Call it only if `key` is not cached from an earlier frame."""
        if (data := self._quad_cache.get(key)) is not None:
            self._pending.append(data)
            return
        if len(self._quad_cache) > MAX_CACHE_ENTRIES:
            self._quad_cache.clear()
        cache = self._quad_cache
        start = len(self._pending)
        draw()
        # If the atlas was cleared during `draw`, this writes to the discarded dict.
        cache[key] = b"".join(self._pending[start:])

    def flush(self) -> None:
        """Draw what has been added, in order, into the active framebuffer."""
        quads = np.frombuffer(b"".join(self._pending), np.float32).reshape(-1, QUAD_FIELD_COUNT)
        self._pending.clear()
        count = len(quads)
        if count > self._capacity:
            self._capacity = 2 * count
            indices = (np.arange(self._capacity)[:, None] * 4 + [0, 1, 2, 0, 2, 3]).astype(np.uint32)
            self._indices.orphan(indices.nbytes)
            self._indices.write(indices.tobytes())
        if count:
            vertices = quads @ _CORNER_MATRIX
            self._vertices.orphan(vertices.nbytes)
            self._vertices.write(vertices.tobytes())
            self._program["size"] = self.size
            self._atlas.use(0)
            with self._ctx.enabled_only(gl.BLEND):
                self._ctx.blend_func = gl.ONE, gl.ONE_MINUS_SRC_ALPHA
                for first in range(0, count, _QUADS_PER_DRAW_CALL):
                    corners = 6 * min(count - first, _QUADS_PER_DRAW_CALL)
                    self._geometry.render(self._program, first=6 * first, vertices=corners)
                self._ctx.blend_func = self._ctx.BLEND_DEFAULT


_CORNER_MATRIX = _build_corner_matrix()
