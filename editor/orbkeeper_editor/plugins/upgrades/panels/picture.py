"""Renders the tree with the game's view, cached in textures until it changes."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import astuple, replace

import numpy as np
from arcade import gl
from imgui_bundle import imgui

from orbkeeper.adapter.gl_sync import flush_with_fence
from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.upgrades.background import draw_background
from orbkeeper.upgrades.layout import PIXELS_PER_UNIT, Camera, Layout, Link, Point
from orbkeeper.upgrades.schema import TreeFile
from orbkeeper.upgrades.view import NodeState, TreeView
from orbkeeper_editor.plugins.upgrades.model.arranging import shift_positions

# At least this many dragged nodes are rendered once to a texture, if its sides are within MAX_TEXTURE_SIZE
# pixels.
MIN_CACHED_NODE_COUNT = 100
MAX_TEXTURE_SIZE = 2048


def _create_partial_layout(
    full_layout: Layout, ids: Iterable[str], links: list[Link], moved: Mapping[str, Point] | None = None
) -> Layout:
    nodes = tuple(full_layout.tree.nodes_by_id[id] for id in ids)
    # Not validated, since its nodes' parents may be elsewhere.
    part = Layout(TreeFile.model_construct(format=full_layout.tree.format, nodes=nodes), moved)
    part.links = links
    return part


class DragLayers:
    """A tree split into dragged and static nodes.

    During the drag, only the links between the two are routed again.
    """

    def __init__(self, layout: Layout, ids: Collection[str]) -> None:
        self._layout = layout
        self._ids = set(ids)
        by_ends: list[list[Link]] = [[], [], []]
        for link in layout.links:
            by_ends[(link.parent in self._ids) + (link.child in self._ids)].append(link)
        self._crossing_links = by_ends[1]
        self.static_layout = _create_partial_layout(
            layout, (id for id in layout.positions if id not in self._ids), by_ends[0]
        )
        self.static_view = TreeView(self.static_layout)
        self.dragged_view = TreeView(_create_partial_layout(layout, ids, by_ends[2]))

    def get_framing_camera(self, zoom: float) -> Camera | None:
        """Return a camera that covers the dragged nodes, or None if caching them in a texture is not
        worthwhile.
        """
        if len(self._ids) < MIN_CACHED_NODE_COUNT:
            return None
        low, high = self.dragged_view.get_extent(zoom)
        width, height = (high - low).tolist()
        x, y = ((low + high) / 2 / (PIXELS_PER_UNIT * zoom)).tolist()
        return Camera(width, height, x=x, y=y, zoom=zoom) if max(width, height) <= MAX_TEXTURE_SIZE else None

    def draw_crossing_links(
        self, canvas: Canvas, camera: Camera, node_state: NodeState, offset: Point
    ) -> None:
        """Draw the links between dragged and static nodes."""
        layout = self._layout
        ends = dict.fromkeys(id for link in self._crossing_links for id in link[:2])
        positions = {id: layout.positions[id] for id in ends} | shift_positions(
            layout.positions, self._ids & ends.keys(), offset
        )
        links = [
            Link(
                a,
                b,
                self.static_layout.find_route(
                    positions[a], positions[b], len(layout.tree.nodes_by_id[b].requires)
                ),
            )
            for a, b, _ in self._crossing_links
        ]
        if links:
            TreeView(_create_partial_layout(layout, ends, links, positions)).draw(canvas, camera, node_state)


class _Layer:
    """A texture that is redrawn only when its state has changed."""

    def __init__(self, ctx: gl.Context, size: tuple[int, int]) -> None:
        texture = ctx.texture(size, filter=(gl.NEAREST, gl.NEAREST))
        self.target = ctx.framebuffer(color_attachments=[texture])
        self._state: object = None

    def is_stale(self, state: object) -> bool:
        stale = state != self._state
        self._state = state
        return stale

    def draw(self, left: float, top: float, density: float) -> None:
        texture = self.target.color_attachments[0]
        image = imgui.ImTextureRef(texture.glo.value)  # type: ignore[attr-defined]
        bottom_right = (left + texture.width / density, top + texture.height / density)
        imgui.get_window_draw_list().add_image(image, (left, top), bottom_right, (0, 1), (1, 0))


class TreeRenderer:
    def __init__(self, ctx: gl.Context, canvas: Canvas) -> None:
        self._ctx = ctx
        self._canvas = canvas
        # The background with the static nodes, and a copy of that with the other nodes on top.
        self._background_layer = _Layer(ctx, (1, 1))
        self._composite_layer = _Layer(ctx, (1, 1))
        self._dragged_layer: _Layer | None = None
        self._view: TreeView | None = None

    def draw(
        self,
        layout: Layout,
        camera: Camera,
        node_state: NodeState,
        drag_layers: DragLayers | None = None,
        offset: Point = (0, 0),
    ) -> None:
        """Draw into the camera's viewport, in the current window."""
        canvas = self._canvas
        density = imgui.get_io().display_framebuffer_scale.x
        pixel_camera = replace(camera, left=0, top=0).with_scale(density)
        size = max(round(pixel_camera.width), 1), max(round(pixel_camera.height), 1)
        if self._composite_layer.target.size != size:
            self._background_layer = _Layer(self._ctx, size)
            self._composite_layer = _Layer(self._ctx, size)
        seen = (astuple(pixel_camera), node_state, drag_layers)
        if self._background_layer.is_stale((canvas.sprites.revision, drag_layers and seen)):
            with canvas.draw_into(self._background_layer.target):
                draw_background(canvas, Camera(*size), 0)
                # Dimmed, so that labels and marks can be read over it.
                canvas.draw_rect(0, 0, *size, palette.INK, 0.6)
                if drag_layers:
                    drag_layers.static_view.draw(canvas, pixel_camera, node_state)
        following = replace(pixel_camera, x=pixel_camera.x - offset[0], y=pixel_camera.y - offset[1])
        framing = drag_layers and drag_layers.get_framing_camera(pixel_camera.zoom)
        if self._composite_layer.is_stale((canvas.sprites.revision, seen, layout, offset)):
            if not self._view or self._view.layout is not layout:
                self._view = TreeView(layout)
            with canvas.draw_into(self._composite_layer.target):
                self._ctx.copy_framebuffer(
                    self._background_layer.target, self._composite_layer.target, depth=False
                )
                flush_with_fence(self._ctx)
                self._composite_layer.target.use(force=True)
                if drag_layers:
                    drag_layers.draw_crossing_links(canvas, pixel_camera, node_state, offset)
                    if not framing:
                        drag_layers.dragged_view.draw(canvas, following, node_state)
                else:
                    self._view.draw(canvas, pixel_camera, node_state)
        self._composite_layer.draw(camera.left, camera.top, density)
        if drag_layers and framing:
            x, y = (np.rint(following.to_pixel((0, 0))) - np.rint(framing.to_pixel((0, 0)))) / density
            self._get_dragged_layer(drag_layers, framing, node_state).draw(
                camera.left + x, camera.top + y, density
            )
        else:
            self._dragged_layer = None

    def _get_dragged_layer(self, drag_layers: DragLayers, framing: Camera, node_state: NodeState) -> _Layer:
        size = round(framing.width), round(framing.height)
        if not self._dragged_layer or self._dragged_layer.target.size != size:
            self._dragged_layer = _Layer(self._ctx, size)
        if self._dragged_layer.is_stale((self._canvas.sprites.revision, drag_layers, framing, node_state)):
            with self._canvas.draw_into(self._dragged_layer.target, background=(0, 0, 0, 0)):
                drag_layers.dragged_view.draw(self._canvas, framing, node_state)
        return self._dragged_layer
