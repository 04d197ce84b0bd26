"""The Tree tab's canvas: its camera and mouse handling."""

from collections.abc import Callable, Iterable

from imgui_bundle import imgui

from orbkeeper.content.diagnostics import quote_for_message
from orbkeeper.graphics import palette
from orbkeeper.upgrades.layout import NODE_HALF_SIZE, Camera, Link, Point
from orbkeeper.upgrades.view import NodeState
from orbkeeper_editor.plugins.upgrades.model.arranging import get_outward_direction
from orbkeeper_editor.plugins.upgrades.model.pointing import LinkFinder
from orbkeeper_editor.plugins.upgrades.model.session import TreeSession
from orbkeeper_editor.plugins.upgrades.panels import marks
from orbkeeper_editor.plugins.upgrades.panels.drags import Box, Drag, LinkDrag, MoveDrag, snap_to_grid
from orbkeeper_editor.plugins.upgrades.panels.picture import TreeRenderer
from orbkeeper_editor.plugins.upgrades.panels.search import Search
from orbkeeper_editor.widgets import controls, theme
from orbkeeper_editor.widgets.commands import Command, draw_menu_items
from orbkeeper_editor.widgets.context import EditorContext

# The distance at which a press becomes a drag, and the hit-test radius of links.
DRAG_THRESHOLD_PIXELS = 4
HIT_RADIUS_PIXELS = 5
ZOOM_STEP = 1.25
MAX_FIT_ZOOM = 2.0
_BUTTONS = (
    imgui.ButtonFlags_.mouse_button_left
    | imgui.ButtonFlags_.mouse_button_right
    | imgui.ButtonFlags_.mouse_button_middle
)
SCROLL_PIXELS_PER_NOTCH = 60


class Board:
    def __init__(
        self, context: EditorContext, session: TreeSession, search: Search, commit_typing: Callable[[], None]
    ) -> None:
        self._context = context
        self._session = session
        self._search = search
        self._commit_typing = commit_typing
        # Warning messages by node id.
        self.warnings: dict[str, list[str]] = {}
        self.camera = Camera(1, 1)
        self.labels = marks.Labels()
        self.drag: Drag | None = None
        # A link that was clicked, as its parent and its child.
        self._link: tuple[str, str] | None = None
        self._renderer = TreeRenderer(context.world_framebuffer.ctx, context.canvas)
        self._finder: LinkFinder | None = None
        # The node whose handle shows. It stays while the pointer crosses from the node to the handle.
        self._hovered_id: str | None = None
        # Until the designer pans or zooms, the tree is fitted to the canvas whenever that is resized.
        self._is_auto_fit = True

    @property
    def link(self) -> Link | None:
        if not self._link or self._session.selected_ids:
            return None
        return next((link for link in self._session.layout.links if link[:2] == self._link), None)

    def fit(self) -> None:
        left, top, right, bottom = self._session.layout.bounds
        self.camera.fit((left - 0.5, top - 0.3, right + 0.5, bottom + 0.8), MAX_FIT_ZOOM)
        self._is_auto_fit = True

    def zoom(self, steps: float, pixel: Point | None = None) -> None:
        self.camera.zoom_to(self.camera.zoom * ZOOM_STEP**steps, pixel)
        self._is_auto_fit = False

    def reveal(self, ids: Iterable[str]) -> None:
        for id in ids:
            self.camera.scroll_into_view(self._session.layout.positions[id], 0.9)

    def cancel(self) -> bool:
        """Cancel any drag. Return whether there was one."""
        drag = self.drag
        self.drag = None
        self._link = None
        if drag:
            drag.cancel()
        return drag is not None

    def get_handle_position(self, id: str) -> Point:
        x, y = self.camera.to_pixel(self._session.layout.positions[id])
        return x + get_outward_direction(self._session.layout, id) * (
            NODE_HALF_SIZE * self.camera.pixels_per_unit + marks.HANDLE_RADIUS
        ), y

    def draw(self, list_context_commands: Callable[[Point], list[Command]]) -> None:
        camera = self.camera
        origin = imgui.get_cursor_screen_pos()
        available_size = imgui.get_content_region_avail()
        size = max(available_size.x // 1, 40), max(available_size.y // 1, 40)
        resized = size != (camera.width, camera.height)
        camera.left = origin.x
        camera.top = origin.y
        camera.width, camera.height = size
        if resized and self._is_auto_fit:
            self.fit()
        imgui.invisible_button("tree", size, _BUTTONS)
        hovered = imgui.is_item_hovered()
        with self._context.report_errors():
            self._handle_mouse(hovered)
        imgui.push_clip_rect(origin, (origin.x + size[0], origin.y + size[1]), True)
        self._draw_tree()
        if self.drag and self.drag.has_moved:
            self.drag.draw(camera)
        else:
            self._draw_hover_hints(hovered and not self.drag)
        imgui.pop_clip_rect()
        if imgui.begin_popup("tree menu"):
            at = imgui.get_mouse_pos_on_opening_current_popup()
            self._context.run_command(draw_menu_items(list_context_commands(camera.to_point((at.x, at.y)))))
            imgui.end_popup()

    @property
    def _mouse(self) -> Point:
        at = imgui.get_mouse_pos()
        return at.x, at.y

    def _list_handles(self) -> list[str]:
        # When zoomed out, a handle would cover the next node.
        if self.camera.pixels_per_unit < marks.HANDLE_RADIUS * 1.5:
            return []
        selected = self._session.selected_ids
        ids = dict.fromkeys([self._hovered_id, *selected] if len(selected) == 1 else [self._hovered_id])
        return [id for id in ids if id and id in self._session.spec.nodes_by_id]

    def _hit_test(self) -> tuple[str | None, str | None, Link | None]:
        """Return the hovered handle's node id, node id and link. At most one is not None."""
        layout = self._session.layout
        (x, y) = self._mouse
        point = self.camera.to_point(self._mouse)
        for id in self._list_handles():
            handle_x, handle_y = self.get_handle_position(id)
            if max(abs(handle_x - x), abs(handle_y - y)) <= marks.HANDLE_RADIUS + 1:
                return id, None, None
        if node := layout.find_node_at(
            point, max(NODE_HALF_SIZE, HIT_RADIUS_PIXELS / self.camera.pixels_per_unit)
        ):
            return None, node, None
        if not self._finder or self._finder.layout is not layout:
            self._finder = LinkFinder(layout)
        return None, None, self._finder.find_link(point, HIT_RADIUS_PIXELS / self.camera.pixels_per_unit)

    def _handle_mouse(self, hovered: bool) -> None:
        io = imgui.get_io()
        session = self._session
        if self.drag and self.drag.layout is not session.layout and not self.drag.adopt_layout():
            self.drag = None
        if hovered and io.mouse_wheel:
            self.zoom(io.mouse_wheel, self._mouse)
        if hovered and io.mouse_wheel_h:
            self.camera.pan(io.mouse_wheel_h * SCROLL_PIXELS_PER_NOTCH, 0)
            self._is_auto_fit = False
        is_space_held = imgui.is_key_down(imgui.Key.space) and not self.drag
        if imgui.is_item_active() and (is_space_held or imgui.is_mouse_down(1) or imgui.is_mouse_down(2)):
            if not imgui.is_item_activated() and (io.mouse_delta.x or io.mouse_delta.y):
                self.camera.pan(io.mouse_delta.x, io.mouse_delta.y)
                self._is_auto_fit = False
        elif hovered and imgui.is_mouse_clicked(0):
            self._handle_press()
        elif self.drag:
            self._update_drag(self.drag)
        elif (
            hovered
            and imgui.is_mouse_released(1)
            and not any(imgui.get_mouse_drag_delta(1, DRAG_THRESHOLD_PIXELS))
        ):
            self._open_menu()

    def _handle_press(self) -> None:
        self._commit_typing()
        io = imgui.get_io()
        session = self._session
        point = self.camera.to_point(self._mouse)
        (handle, node, link) = self._hit_test()
        is_additive = io.key_shift or io.key_ctrl
        self._link = link and (link.parent, link.child)
        if handle:
            self.drag = LinkDrag(session, point, handle, self._context.icons)
        elif node:
            self.drag = MoveDrag(session, point, node, is_additive)
        elif imgui.is_mouse_double_clicked(0) and not link:
            session.add_root_node(snap_to_grid(point))
        else:
            self.drag = Box(session, point, is_additive)

    def _update_drag(self, drag: Drag) -> None:
        if imgui.is_mouse_pos_valid() and (
            drag.has_moved or any(imgui.get_mouse_drag_delta(0, DRAG_THRESHOLD_PIXELS))
        ):
            self._link = None
            point = self.camera.to_point(self._mouse)
            drag.move_to(point)
            # Past an edge, the camera scrolls towards the pointer.
            camera = self.camera
            x = self.camera.x
            y = self.camera.y
            camera.scroll_into_view(point, 0)
            fraction = min(imgui.get_io().delta_time * 4, 0.2)
            camera.x, camera.y = x + (camera.x - x) * fraction, y + (camera.y - y) * fraction
        if not imgui.is_mouse_down(0):
            self.drag = None
            drag.finish()

    def _open_menu(self) -> None:
        self._commit_typing()
        handle, node, link = self._hit_test()
        node = handle or node
        self._link = link and (link.parent, link.child)
        if node not in self._session.selected_ids:
            self._session.select_ids([node] if node else [])
        imgui.open_popup("tree menu")

    def _draw_tree(self) -> None:
        layout = self._session.layout
        selected = self._session.selected_ids
        move_drag = self.drag if isinstance(self.drag, MoveDrag) else None
        highlighted = (
            layout.tree.get_required_ids(selected[0]) if len(selected) == 1 and not move_drag else set()
        )
        node_state = NodeState(self._search.states, highlighted=highlighted, selected=set(selected))
        self._renderer.draw(
            layout, self.camera, node_state, *((move_drag.drag_layers, move_drag.offset) if move_drag else ())
        )
        moved = move_drag.positions if move_drag else {}
        self.labels.draw(layout, self.camera, moved)
        marked = (
            (id for id in marks.list_visible_nodes(layout, self.camera) if id in self.warnings)
            if self.warnings
            else ()
        )
        marks.draw_warnings(self.camera, (moved.get(id) or layout.positions[id] for id in marked))
        if link := self.link:
            marks.draw_route(self.camera, link.route, palette.WHITE, 4)
        if not layout.positions:
            location = (self.camera.left + 16, self.camera.top + 16)
            imgui.get_window_draw_list().add_text(
                location, theme.to_imgui_color(theme.MUTED), "Double-click to place a node."
            )

    def _draw_hover_hints(self, hovered: bool) -> None:
        """Draw the handles, and a tooltip for the hovered element."""
        tree = self._session.spec
        handle, node, link = self._hit_test() if hovered else (None, None, None)
        self._hovered_id = handle or node
        for id in self._list_handles():
            marks.draw_badge(
                self.get_handle_position(id), "plus", palette.WHITE if id == handle else theme.SUCCESS
            )
        if handle:
            imgui.set_mouse_cursor(imgui.MouseCursor_.hand)
            controls.set_item_tooltip("Drag to empty ground for a child, or to a node to link it.")
        elif node:
            summary = (
                f"{tree.nodes_by_id[node].name}: {tree.prices[node]:,} "
                f"Nebulite, {tree.get_total_price(node):,} in all"
            )
            controls.set_item_tooltip("\n".join([summary, *self.warnings.get(node, [])]))
        elif link:
            marks.draw_route(self.camera, link.route, palette.WHITE, 2)
            child, parent = (quote_for_message(tree.nodes_by_id[id].name) for id in (link.child, link.parent))
            controls.set_item_tooltip(
                f"{child} requires {parent}.\nClick it and press Delete to remove the link."
            )
