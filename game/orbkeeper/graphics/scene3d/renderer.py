"""Renders a scene in four draw calls: outlined meshes, scenery, the sky, and translucent meshes."""

from collections.abc import Hashable
from functools import cached_property

import numpy as np
from arcade import gl
from arcade.gl.geometry import quad_2d_fs

from orbkeeper.adapter.gl_calls import clear_depth_buffer, set_depth_writes
from orbkeeper.adapter.gl_sync import flush_with_fence
from orbkeeper.graphics.palette import Color
from orbkeeper.graphics.scene3d import shaders
from orbkeeper.graphics.scene3d.lighting import FOG_BANDS, Light
from orbkeeper.graphics.scene3d.obj import GLOW_OFFSET, PackedMesh
from orbkeeper.graphics.scene3d.scene import INSTANCE_STRUCT, MAX_POINT_LIGHTS, Scene
from orbkeeper.simulation.camera import HALF_HEIGHT, HALF_WIDTH

VERTEX_BYTES = 28
UNUSED_POINT_LIGHT = (1e4, 1e4, 1e4, 1.0)
NEAREST_FILTER = (gl.NEAREST, gl.NEAREST)


def _build_sky_pixels(bands: tuple[Color, ...], horizon: int) -> bytes:
    """Two columns, in which each band is dithered into the next."""
    rows = np.arange(2 * HALF_HEIGHT)[:, None]
    dithered_rows = rows + np.tile([[-6, 2], [6, -2]], (HALF_HEIGHT, 1))
    band = np.clip(dithered_rows * len(bands) // horizon, 0, len(bands) - 1)
    return bytes(np.array([(*color, 255) for color in bands], np.uint8)[band])


def _set_camera_uniforms(program: gl.Program, scene: Scene, origin: tuple[int, int]) -> None:
    camera = scene.camera
    light = scene.light
    right, up, forward = camera.axes
    x, y, z = light.sun
    program["view"] = (*right, *up, *forward)
    program["eye"] = camera.eye
    program["sun"] = (right[0] * x - right[2] * z, y, right[2] * x + right[0] * z)
    shift = (origin[0] / HALF_WIDTH, -origin[1] / HALF_HEIGHT)
    program["lens"] = (camera.focal_length / HALF_WIDTH, camera.focal_length / HALF_HEIGHT, *shift)
    depth = max(light.fog_to - light.fog_from, 0.01)
    program["air"] = (camera.distance + light.fog_from, FOG_BANDS / depth, light.gloom)


class Renderer:
    def __init__(self, ctx: gl.Context) -> None:
        self._ctx = ctx
        self._outlined_program = self._compile_program(shaders.OUTLINED_VERTEX, shaders.OUTLINED_FRAGMENT)
        self._fullscreen_quad = quad_2d_fs()
        self._vertices = ctx.buffer(reserve=VERTEX_BYTES, usage="stream")
        self._instance_ids = ctx.buffer(reserve=4, usage="stream")
        self._indices = ctx.buffer(reserve=4, usage="stream")
        self._geometry = ctx.geometry(
            [
                gl.BufferDescription(self._vertices, "3f 3f 1f", ["position", "normal", "paint"]),
                gl.BufferDescription(self._instance_ids, "1f", ["placing"]),
            ],
            index_buffer=self._indices,
        )
        self._instance_texture = self._create_instance_texture(4)
        self._lookup_textures: dict[Hashable, gl.Texture2D] = {}
        self._sky_texture = ctx.texture((2, 2 * HALF_HEIGHT), filter=NEAREST_FILTER)
        self._sky_cache_key: tuple[tuple[Color, ...], int] | None = None

    def _compile_program(self, vertex_shader: str, fragment_shader: str) -> gl.Program:
        program = self._ctx.program(vertex_shader=vertex_shader, fragment_shader=fragment_shader)
        program["table"] = 0
        program["placings"] = 1
        return program

    @cached_property
    def _lit_program(self) -> gl.Program:
        return self._compile_program(shaders.VERTEX, shaders.FRAGMENT)

    @cached_property
    def _unlit_program(self) -> gl.Program:
        return self._compile_program(shaders.VERTEX, shaders.UNLIT_FRAGMENT)

    @cached_property
    def _sky_program(self) -> gl.Program:
        """Compiled on first use, since the first frame has a painted sky."""
        return self._ctx.program(vertex_shader=shaders.SKY_VERTEX, fragment_shader=shaders.SKY_FRAGMENT)

    def draw(self, scene: Scene, origin: tuple[int, int], keep_depth: bool) -> None:
        """Draw over the content of the active framebuffer, which must have a depth buffer."""
        ctx = self._ctx
        light = scene.light
        if not keep_depth:
            clear_depth_buffer()
        outlined_count, opaque_count = (
            sum(len(part.indices) for part, _ in instances) // 4
            for instances in (scene.outlined, scene.opaque)
        )
        index_count = self._upload_instances(scene.outlined + scene.opaque + scene.translucent)
        scenery_program = self._lit_program if scene.point_lights else self._unlit_program
        for program in (scenery_program, self._outlined_program):
            _set_camera_uniforms(program, scene, origin)
        if scene.point_lights:
            point_lights = scene.point_lights + [UNUSED_POINT_LIGHT] * (
                MAX_POINT_LIGHTS - len(scene.point_lights)
            )
            scenery_program["lamps"] = [number for point_light in point_lights for number in point_light]
        with ctx.enabled_only(gl.DEPTH_TEST, gl.CULL_FACE):
            self._render(self._outlined_program, light, 0, outlined_count)
            self._render(scenery_program, light, outlined_count, opaque_count)
        set_depth_writes(False)
        if scene.horizon:
            self._draw_sky(light.sky, scene.horizon)
        with ctx.enabled_only(gl.DEPTH_TEST, gl.CULL_FACE, gl.BLEND):
            # The world stays opaque, for a host that blends it.
            ctx.blend_func = gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ONE, gl.ONE_MINUS_SRC_ALPHA
            self._render(
                scenery_program,
                light,
                outlined_count + opaque_count,
                index_count - outlined_count - opaque_count,
            )
            ctx.blend_func = ctx.BLEND_DEFAULT
        set_depth_writes(True)

    def _draw_sky(self, bands: tuple[Color, ...], horizon: int) -> None:
        """Drawn after the opaque meshes, so that only the uncovered pixels are shaded."""
        if self._sky_cache_key != (bands, horizon):
            self._sky_cache_key = bands, horizon
            flush_with_fence(self._ctx)
            self._sky_texture.write(_build_sky_pixels(bands, horizon))
        self._sky_texture.use(0)
        with self._ctx.enabled_only(gl.DEPTH_TEST):
            self._fullscreen_quad.render(self._sky_program)

    def _create_instance_texture(self, row_count: int) -> gl.Texture2D:
        return self._ctx.texture(
            (shaders.INSTANCES_PER_ROW * INSTANCE_STRUCT.size // 16, row_count),
            dtype="f4",
            filter=NEAREST_FILTER,
        )

    def _upload_instances(self, instances: list[tuple[PackedMesh, bytes]]) -> int:
        """Upload the geometry and instance data, and return the index count."""
        if not instances:
            return 0
        parts, instance_records = zip(*instances, strict=True)
        vertices, index_buffers = zip(*parts, strict=True)
        counts = np.array([len(chunk) // VERTEX_BYTES for chunk in vertices], np.uint32)
        instance_ids = np.arange(len(instances), dtype=np.float32).repeat(counts)
        starts = (counts.cumsum(dtype=np.uint32) - counts).repeat(
            [len(chunk) // 4 for chunk in index_buffers]
        )
        indices = np.frombuffer(b"".join(index_buffers), np.uint32) + starts
        for buffer, data in (
            (self._vertices, b"".join(vertices)),
            (self._instance_ids, instance_ids.tobytes()),
            (self._indices, indices.tobytes()),
        ):
            buffer.orphan(len(data))
            buffer.write(data)
        row_count = -(-len(instances) // shaders.INSTANCES_PER_ROW)
        if row_count > self._instance_texture.height:
            self._instance_texture = self._create_instance_texture(2 * row_count)
        padded_records = b"".join(instance_records).ljust(
            row_count * shaders.INSTANCES_PER_ROW * INSTANCE_STRUCT.size, b"\0"
        )
        self._instance_texture.write(padded_records, viewport=(0, 0, self._instance_texture.width, row_count))
        return len(indices)

    def _render(self, program: gl.Program, light: Light, first: int, count: int) -> None:
        if not count:
            return
        if (key := (light.fog, light.tones)) not in self._lookup_textures:
            table = light.build_lookup_table()
            size = (GLOW_OFFSET, table.size // 4 // GLOW_OFFSET)
            self._lookup_textures[key] = self._ctx.texture(size, data=table.tobytes(), filter=NEAREST_FILTER)
        self._instance_texture.use(1)
        self._lookup_textures[key].use(0)
        self._geometry.render(program, first=first, vertices=count)
