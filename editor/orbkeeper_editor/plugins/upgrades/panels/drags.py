"""Drags on the tree's canvas. None changes the file until it ends."""

import numpy as np
from imgui_bundle import imgui

from orbkeeper.content.diagnostics import quote_for_message
from orbkeeper.graphics import palette
from orbkeeper.upgrades.layout import Camera, Point
from orbkeeper_editor.documents.edits import EditRejectedError
from orbkeeper_editor.plugins.upgrades.model.arranging import (
    FINE_STEP,
    GRID_STEP,
    Positions,
    overlaps_node,
    shift_positions,
    snap_point,
)
from orbkeeper_editor.plugins.upgrades.model.session import TreeSession
from orbkeeper_editor.plugins.upgrades.panels import marks
from orbkeeper_editor.plugins.upgrades.panels.picture import DragLayers
from orbkeeper_editor.widgets import theme
from orbkeeper_editor.widgets.icons import Icons

# With more dragged nodes than this, only the grabbed one is checked for overlaps.
_MAX_OVERLAP_CHECKS = 12


def snap_to_grid(point: Point) -> Point:
    return snap_point(point, FINE_STEP if imgui.get_io().key_alt else GRID_STEP)


class Drag:
    def __init__(self, session: TreeSession, start: Point) -> None:
        self.session = session
        self.layout = session.layout
        self.start = start
        self.point = start
        # Whether it has gone far enough not to be a click.
        self.has_moved = False

    @property
    def node_ids(self) -> tuple[str, ...]:
        """The nodes that the drag starts from."""
        return ()

    def adopt_layout(self) -> bool:
        """Continue in the session's new layout. Return False if one of `node_ids` has moved or is gone."""
        layout = self.session.layout
        if any(layout.positions.get(node_id) != self.layout.positions[node_id] for node_id in self.node_ids):
            return False
        self.layout = layout
        if self.has_moved:
            self.move_to(self.point)
        return True

    def move_to(self, point: Point) -> None:
        self.point = point
        self.has_moved = True

    def draw(self, camera: Camera) -> None:
        pass

    def finish(self) -> None:
        pass

    def cancel(self) -> None:
        pass


class Box(Drag):
    def __init__(self, session: TreeSession, start: Point, is_additive: bool) -> None:
        super().__init__(session, start)
        self._before = session.selected_ids
        self._initial_selection = self._before if is_additive else ()
        session.select_ids(self._initial_selection)

    def move_to(self, point: Point) -> None:
        super().move_to(point)
        self.session.select_ids(
            [*self._initial_selection, *self.layout.find_nodes_in_rect(self.start, point)]
        )

    def draw(self, camera: Camera) -> None:
        low, high = np.sort([camera.to_pixel(self.start), camera.to_pixel(self.point)], 0).tolist()
        imgui.get_window_draw_list().add_rect_filled(low, high, theme.to_imgui_color(palette.SKY, 0.15))
        imgui.get_window_draw_list().add_rect(low, high, theme.to_imgui_color(palette.SKY))

    def cancel(self) -> None:
        self.session.select_ids(self._before)


class MoveDrag(Drag):
    """The grabbed node snaps to the grid, and the others keep their offsets from it."""

    def __init__(self, session: TreeSession, start: Point, grabbed_id: str, is_additive: bool) -> None:
        super().__init__(session, start)
        self._grabbed_id = grabbed_id
        selected = session.selected_ids
        # A click narrows the selection to the node, or with Shift takes the node out of it.
        if not is_additive:
            self._after_click = [grabbed_id]
        elif grabbed_id in selected:
            self._after_click = [id for id in selected if id != grabbed_id]
        else:
            self._after_click = [*selected, grabbed_id]
        if grabbed_id not in selected:
            session.select_ids(self._after_click)
        self._ids = session.selected_ids
        self.offset: Point = (0, 0)
        self.drag_layers: DragLayers | None = None
        self.positions: Positions = {}

    @property
    def node_ids(self) -> tuple[str, ...]:
        return self._grabbed_id, *self._ids

    def adopt_layout(self) -> bool:
        self.drag_layers = None
        return super().adopt_layout()

    def move_to(self, point: Point) -> None:
        super().move_to(point)
        self.drag_layers = self.drag_layers or DragLayers(self.layout, self._ids)
        x, y = self.layout.positions[self._grabbed_id]
        target = snap_to_grid((x + point[0] - self.start[0], y + point[1] - self.start[1]))
        self.offset = (target[0] - x, target[1] - y)
        self.positions = shift_positions(self.layout.positions, self._ids, self.offset)

    def draw(self, camera: Camera) -> None:
        assert self.drag_layers
        remainder = self.drag_layers.static_layout
        grabbed_position = self.positions[self._grabbed_id]
        for axis in (0, 1):
            level = remainder.points[np.abs(remainder.points[:, axis] - grabbed_position[axis]) < 1e-6]
            if len(level):
                nearest = level[np.abs(level[:, 1 - axis] - grabbed_position[1 - axis]).argmin()].tolist()
                marks.draw_route(camera, (grabbed_position, nearest), palette.ICE, 1)
        watched = (
            self.positions.values() if len(self.positions) <= _MAX_OVERLAP_CHECKS else [grabbed_position]
        )
        overlapping = [position for position in watched if overlaps_node(remainder, position)]
        for position in overlapping:
            marks.draw_outline(camera, position, theme.ERROR)
        text = f"{grabbed_position[0]:g}, {grabbed_position[1]:g}"
        if overlapping:
            text += ": it overlaps another node"
        color = theme.ERROR if overlapping else palette.GOLD
        note = "Alt leaves the grid. Esc cancels."
        marks.draw_caption(
            camera, grabbed_position, self.layout.positions[self._grabbed_id], text, color, note
        )

    def finish(self) -> None:
        if self.has_moved:
            self.session.move_nodes("Move", self.positions)
        else:
            self.session.select_ids(self._after_click)


class LinkDrag(Drag):
    """A drag from a node's handle: to empty space to add a child, or to another node to link it."""

    def __init__(self, session: TreeSession, start: Point, parent: str, icons: Icons) -> None:
        super().__init__(session, start)
        self._parent = parent
        self._icons = icons
        self._name = session.generate_child_name(parent)
        self._at = start
        self._target: str | None = None
        self.error: str | None = None

    @property
    def node_ids(self) -> tuple[str, ...]:
        return (self._parent,)

    def move_to(self, point: Point) -> None:
        super().move_to(point)
        self._target = self.layout.find_node_at(point)
        if self._target:
            self._at = self.layout.positions[self._target]
            self.error = self.session.find_link_error(self._parent, self._target)
        else:
            self._at = snap_to_grid(point)
            self.error = "There is no room for a node here." if overlaps_node(self.layout, self._at) else None

    def draw(self, camera: Camera) -> None:
        nodes = self.layout.tree.nodes_by_id
        color = theme.ERROR if self.error else theme.SUCCESS
        parent = nodes[self._parent]
        target = nodes.get(self._target or "")
        route = self.layout.find_route(
            self.layout.positions[parent.id], self._at, len(target.requires) + 1 if target else 1
        )
        marks.draw_route(camera, route, color)
        (left, top), (right, bottom) = marks.get_node_rect(camera, self._at)
        if target:
            text = f"{quote_for_message(target.name)} will require {quote_for_message(parent.name)}"
        else:
            text = f"New child: {self._name}"
            inset = (right - left) / 10
            imgui.get_window_draw_list().add_rect_filled(
                (left, top), (right, bottom), theme.to_imgui_color(palette.DUSK)
            )
            self._icons.draw(parent.icon, left + inset, top + inset, right - left - 2 * inset)
        marks.draw_outline(camera, self._at, color)
        if self.error:
            marks.draw_badge((right, top), "xmark", theme.ERROR)
        marks.draw_caption(camera, self._at, route[0], self.error or text, color)

    def finish(self) -> None:
        if self.error:
            raise EditRejectedError(self.error)
        if self._target:
            self.session.link(self._parent, self._target)
        else:
            self.session.add_child(self._parent, self._at if self.has_moved else None)
