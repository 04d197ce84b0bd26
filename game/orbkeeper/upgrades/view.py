"""Draws a tree into a canvas of any size, for the game and the editor alike."""

from collections.abc import Mapping, Set
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import pairwise
from typing import get_args

import numpy as np

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas, FloatArray
from orbkeeper.graphics.quad_batch import QUAD_FIELD_COUNT
from orbkeeper.graphics.sprites import SpriteSheet
from orbkeeper.upgrades.layout import NODE_SIZE, PIXELS_PER_UNIT, Camera, Layout
from orbkeeper.upgrades.rules import State
from orbkeeper.upgrades.schema import Branch

STATES: tuple[State, ...] = get_args(State)
BRANCHES: tuple[Branch, ...] = get_args(Branch)
COLORS = dict(zip(BRANCHES, (palette.FLAME, palette.LIME, palette.SKY, palette.ORCHID), strict=True))

# A column for each state, and a row for each branch.
FRAMES = SpriteSheet("tree/ui/frames", 4, 4)
# One row per state of each branch. The last row is the highlighted path.
LINES = SpriteSheet("tree/ui/lines", 1, 17)
# A column for each state, and then for each `Trim`.
TRIMS = SpriteSheet("tree/ui/trims", 7)
TRIM_SIZE = 42
ICON_SIZE = 24
LINE_WIDTH = 8
# Dashes repeat after this many pixels.
_DASH_PERIOD = 8
_ICON_TINTS = np.array([(0.68, 0.68, 0.8, 1), (1, 1, 1, 1), (1, 1, 1, 1), (1, 1, 1, 1)])
# Below this zoom the details would only be noise.
_MIN_DETAIL_ZOOM = 0.3
# At some zooms a pixel falls between two texels, and rounding alone would make like links differ.
_TEXEL_BIAS = 0.004


class Trim(IntEnum):
    EQUIPPED = 4
    LIT = 5
    SELECTED = 6


@dataclass(frozen=True)
class NodeState:
    """The display state of every node. A node that is absent from `states` is drawn as owned."""

    states: Mapping[str, State] = field(default_factory=dict)
    equipped: Set[str] = frozenset()
    # A link is highlighted if both of its nodes are.
    highlighted: Set[str] = frozenset()
    # Drawn with brackets: the focused or selected nodes.
    selected: Set[str] = frozenset()


class TreeView:
    """Stores a tree as arrays, so that drawing has no Python loop over nodes. Create one for each layout."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        nodes = layout.tree.nodes
        self._node_indexes = layout.tree.node_indexes
        self._centres = np.rint(layout.points * PIXELS_PER_UNIT)
        self._branches = np.array([BRANCHES.index(node.branch) for node in nodes], int)
        self._icons, self._icon_indexes = np.unique(
            np.array([node.icon for node in nodes], str), return_inverse=True
        )
        segments = np.array(
            [
                (*a, *b, self._node_indexes[link.parent], self._node_indexes[link.child])
                for link in layout.links
                for a, b in pairwise(link.route)
            ]
        ).reshape(-1, 6)
        starts, ends = np.rint(segments[:, :2] * PIXELS_PER_UNIT), np.rint(segments[:, 2:4] * PIXELS_PER_UNIT)
        self._parents = segments[:, 4].astype(int)
        self._children = segments[:, 5].astype(int)
        self._is_vertical = starts[:, 0] == ends[:, 0]
        self._directions = np.sign((ends - starts).sum(1))
        # A pixel longer at each end, to close the corners.
        self._segment_mins, self._segment_maxes = np.minimum(starts, ends) - 1, np.maximum(starts, ends) + 1
        self._cached_states: Mapping[str, State] | None = None
        self._states = np.zeros(len(nodes), int)

    def draw(self, canvas: Canvas, camera: Camera, node_state: NodeState, time: float = 0.0) -> None:
        """The camera's viewport is in canvas pixels. A node that crosses its edge is not clipped."""
        if node_state.states != self._cached_states:
            self._cached_states = dict(node_state.states)
            self._states[:] = [STATES.index(node_state.states.get(id, "owned")) for id in self._node_indexes]
        corner = np.array(camera.to_point((camera.left, camera.top))) * PIXELS_PER_UNIT
        low, high = (
            corner - TRIM_SIZE,
            corner + np.array([camera.width, camera.height]) / camera.zoom + TRIM_SIZE,
        )
        highlighted = self._create_node_mask(node_state.highlighted)
        self._draw_links(
            canvas,
            camera,
            ((self._segment_maxes >= low) & (self._segment_mins <= high)).all(1),
            highlighted,
            time,
        )
        visible = ((self._centres >= low) & (self._centres <= high)).all(1)
        self._draw_node_quads(
            canvas,
            camera,
            visible & highlighted,
            TRIM_SIZE,
            np.array(canvas.get_frame_region(TRIMS, Trim.LIT)),
        )
        frames = _get_frame_regions(canvas, FRAMES)[
            self._branches[visible] * FRAMES.columns + self._states[visible]
        ]
        self._draw_node_quads(canvas, camera, visible, NODE_SIZE, frames)
        if camera.zoom >= _MIN_DETAIL_ZOOM and visible.any():
            used_icons, icon_indexes = np.unique(self._icon_indexes[visible], return_inverse=True)
            icons = np.array(
                [canvas.get_frame_region(SpriteSheet(name)) for name in self._icons[used_icons].tolist()]
            )
            self._draw_node_quads(
                canvas, camera, visible, ICON_SIZE, icons[icon_indexes], _ICON_TINTS[self._states[visible]]
            )
            trims = np.where(self._create_node_mask(node_state.equipped), Trim.EQUIPPED, self._states)
            crops = canvas.sprites.get_opaque_bounds(TRIMS)[trims[visible]]
            self._draw_node_quads(
                canvas,
                camera,
                visible,
                TRIM_SIZE,
                _get_frame_regions(canvas, TRIMS)[trims[visible]],
                crops=crops,
            )
        brackets = np.array(canvas.get_frame_region(TRIMS, Trim.SELECTED))
        self._draw_node_quads(
            canvas, camera, visible & self._create_node_mask(node_state.selected), TRIM_SIZE, brackets
        )

    def get_extent(self, zoom: float) -> tuple[FloatArray, FloatArray]:
        """Return the minimum and maximum corners of the drawing, in pixels from the tree's origin."""
        points = np.concatenate([self._centres, self._segment_mins, self._segment_maxes])
        return np.floor((points.min(0) - TRIM_SIZE) * zoom), np.ceil((points.max(0) + TRIM_SIZE) * zoom)

    def _create_node_mask(self, ids: Set[str]) -> np.ndarray:
        mask = np.zeros(len(self._centres), bool)
        mask[[self._node_indexes[id] for id in ids if id in self._node_indexes]] = True
        return mask

    def _draw_node_quads(
        self,
        canvas: Canvas,
        camera: Camera,
        mask: np.ndarray,
        side_length: int,
        texels: FloatArray,
        tints: FloatArray | float = 1.0,
        crops: FloatArray | None = None,
    ) -> None:
        size = max(round(side_length * camera.zoom), 2)
        quads = np.zeros((int(mask.sum()), QUAD_FIELD_COUNT), np.float32)
        quads[:, :2] = _to_canvas_pixels(canvas, camera, self._centres[mask]) - size // 2
        quads[:, 2] = quads[:, 5] = size
        quads[:, 6:10] = texels
        quads[:, 10:14] = tints
        if crops is not None:
            scales = size / np.maximum(quads[:, 8:10], 1)
            quads[:, :2] += crops[:, :2] * scales
            quads[:, [2, 5]] = crops[:, 2:] * scales
            quads[:, 6:8] += crops[:, :2]
            quads[:, 8:10] = crops[:, 2:]
        quads[:, 6:8] += _TEXEL_BIAS
        canvas.quads.add_many(quads)

    def _draw_links(
        self, canvas: Canvas, camera: Camera, visible: np.ndarray, highlighted: np.ndarray, time: float
    ) -> None:
        states = self._states[self._children]
        highlighted_segments = np.flatnonzero(
            visible & highlighted[self._parents] & highlighted[self._children]
        )
        # Where links overlap, the one with the most advanced state is drawn on top.
        plain_segments = np.flatnonzero(visible)[np.argsort(states[visible], kind="stable")]
        segments = np.concatenate([highlighted_segments, plain_segments])
        rows = self._branches[self._children[segments]] * len(STATES) + states[segments]
        rows[: len(highlighted_segments)] = LINES.rows - 1
        mins = self._segment_mins[segments]
        maxes = self._segment_maxes[segments]
        axis = self._is_vertical[segments].astype(int)
        quad_indexes = np.arange(len(segments))
        thickness = max(round(LINE_WIDTH * camera.zoom), 4)
        first, last = _to_canvas_pixels(canvas, camera, mins), _to_canvas_pixels(canvas, camera, maxes)
        quads = np.zeros((len(segments), QUAD_FIELD_COUNT), np.float32)
        # A highlight is wider than its line, so it must extend farther at a corner.
        first[: len(highlighted_segments)] -= round(3 * camera.zoom)
        last[: len(highlighted_segments)] += round(3 * camera.zoom)
        quads[quad_indexes, axis] = first[quad_indexes, axis]
        quads[quad_indexes, 1 - axis] = (
            _to_canvas_pixels(canvas, camera, mins + 1)[quad_indexes, 1 - axis] - thickness // 2
        )
        quads[quad_indexes, 2 + axis] = (last - first)[quad_indexes, axis]
        quads[quad_indexes, 5 - axis] = thickness
        quads[:, 6:10] = _get_frame_regions(canvas, LINES)[rows] + (_TEXEL_BIAS, _TEXEL_BIAS, 0, 0)
        # The dash phase depends on position, so overlapping links match. Dashes move toward an affordable
        # child.
        dash_offset = (
            int(time * 14) * self._directions[segments] * (states[segments] == STATES.index("affordable"))
        )
        quads[:, 6] += (mins[quad_indexes, axis] - dash_offset) % _DASH_PERIOD
        quads[:, 8] = np.minimum((maxes - mins)[quad_indexes, axis], quads[:, 8] - _DASH_PERIOD)
        quads[:, 10:14] = 1
        canvas.quads.add_many(quads)


def _get_frame_regions(canvas: Canvas, sheet: SpriteSheet) -> FloatArray:
    return np.array(
        [
            canvas.get_frame_region(sheet, column, row)
            for row in range(sheet.rows)
            for column in range(sheet.columns)
        ]
    )


def _to_canvas_pixels(canvas: Canvas, camera: Camera, positions: FloatArray) -> FloatArray:
    # The camera offset is rounded separately, so that distances between nodes are constant during a pan.
    pixels: FloatArray = np.rint(positions * camera.zoom) + np.rint(camera.to_pixel((0, 0))) + canvas.origin
    return pixels
