"""The upgrade tree's scene: converts input to purchases, and their results to visual and sound effects."""

from dataclasses import astuple
from fractions import Fraction
from functools import partial

from orbkeeper.app.upgrades.cards import PromptLabels, build_tooltip
from orbkeeper.app.upgrades.effects import Effects
from orbkeeper.app.upgrades.model import VIEWPORT, TreeModel
from orbkeeper.app.upgrades.panels import TreeActions, draw_bars, draw_labels
from orbkeeper.app.upgrades.tooltip import Tooltip, draw_tooltip
from orbkeeper.app.upgrades.tutorial import TreeTutorial
from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import HEIGHT, WIDTH, Canvas
from orbkeeper.persistence.amounts import format_amount
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.popups import PauseScreen
from orbkeeper.screens.prompts import get_prompt_label
from orbkeeper.screens.screen import Scene
from orbkeeper.ui.actions import Button, Device, InputEvent, Pointer, Scroll, Stick
from orbkeeper.ui.menu import Widget
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.upgrades.background import draw_motes_and_moths, draw_rock
from orbkeeper.upgrades.layout import NODE_SIZE, Camera, Point
from orbkeeper.upgrades.rules import Tree
from orbkeeper.upgrades.schema import Node
from orbkeeper.upgrades.view import COLORS, NodeState

_FADE_SECONDS = 0.2
_ZOOM_DIRECTIONS = {"-": -1, "Subtract": -1, "leftshoulder": -1}
_ZOOM_DIRECTIONS |= dict.fromkeys(("=", "Plus", "Add", "rightshoulder"), 1)


class TreeScene(Scene):
    """Each node is a widget, named by its id."""

    save_status_anchor = (1.0, 0.085)
    mode_id = "tree"

    def __init__(self, game: GameContext, tree: Tree) -> None:
        super().__init__(game)
        self.model = TreeModel(tree)
        self._actions = TreeActions(self.go_back, self.toggle_refund_mode, self.zoom, self.zoom_to_fit)
        self._widget_cache: tuple[object, dict[str, Widget]] = (None, {})
        self._effects = Effects(game.launch.seed)
        self._displayed_nebulite = tree.save.nebulite
        # None until the first input, so that no tooltip hides the tree at first sight.
        self._device: Device | None = None
        self._rejected_refund_node: Node | None = None
        self._pending_refund_node: Node | None = None
        self.tutorial = TreeTutorial(game, self.menu, self.model)
        melee_node = game.session.loadout.melee
        self.menu.focus = melee_node.id if melee_node else next(iter(self.model.branch_roots.values()), None)

    def on_content_changed(self) -> None:
        if tree := self.game.session.tree:
            focus = self.menu.focus
            self.model.set_tree(tree)
            self._widget_cache = (None, {})
            self.menu.focus = next((node.id for node in tree.spec.nodes if focus in node.ids), focus)
            self.model.camera_controller.bounds = self.model.view.layout.bounds
        elif self.game.screens.top_screen is self:
            self.game.screens.pop_screen()

    @property
    def toast_rect(self) -> Rect:
        return VIEWPORT.inset(4, 3)._replace(width=220)

    @property
    def active_node(self) -> Node | None:
        """The node under the mouse, or with keys or a gamepad the focus."""
        node_id = self.menu.focus
        mouse = self.game.mouse_position
        if self._device == "mouse":
            node_id = None
            if mouse and VIEWPORT.contains_point(*mouse) and not self.model.camera_controller.is_dragging:
                node_id = self.model.view.layout.find_node_at(
                    self.model.camera_controller.camera.to_point(mouse)
                )
        return self.model.tree.spec.nodes_by_id.get(node_id or "")

    def handle_event(self, event: InputEvent) -> None:
        if isinstance(event, Pointer):
            self._handle_pointer(event)
        elif isinstance(event, Scroll):
            self.zoom(-event.rows, self.game.mouse_position)
        elif isinstance(event, Stick) and event.side:
            self.model.camera_controller.stick = (event.x, event.y)
        elif isinstance(event, Button) and event.down:
            self._handle_button(event)

    def _handle_pointer(self, event: Pointer) -> None:
        self._device = "mouse"
        if not (self.model.camera_controller.is_pressed or VIEWPORT.contains_point(event.x, event.y)):
            # A node that has slid under a bar cannot be clicked there.
            if event.kind == "release" or self.menu.find_widget_at(event) not in self.model.states:
                self.menu.handle_event(event)
            return
        clicked = self.model.camera_controller.handle_pointer(event)
        if event.kind == "release":
            self.menu.handle_event(Pointer(-1e9, -1e9, "release"))
        if node := self.active_node:
            if node.id != self.menu.focus:
                self.menu.focus = node.id
                self.game.audio.play("move")
            if clicked:
                self.activate_node(node.id)

    def _handle_button(self, event: Button) -> None:
        # The right mouse button has neither a key nor a name on the pad, nor has a held key's repeat.
        name = event.key or event.pad
        zoom_names = [
            shortcut
            for shortcut in (*event.shortcuts, event.pad)
            if shortcut and shortcut in _ZOOM_DIRECTIONS
        ]
        if event.key:
            self._device = "keys"
        elif event.pad or (event.command and self._device != "keys"):
            self._device = "pad"
        if event.action == "remove" or (event.command == "erase" and name):
            self._device = self._device or "mouse"
            if node := self.active_node:
                self.refund_node(node)
        elif zoom_names and not event.command:
            self.zoom(_ZOOM_DIRECTIONS[zoom_names[0]])
        elif name in ("TAB", "y") and self.model.states:
            # Arrows can miss a node that stands far off by itself.
            spec = self.model.tree.spec
            self.menu.focus = spec.nodes[
                (spec.node_indexes.get(self.menu.focus or "", -1) + 1) % len(spec.nodes)
            ].id
            self.game.audio.play("move")
        elif event.command == "back" and self.model.is_refund_mode:
            self.game.audio.play("back")
            self.toggle_refund_mode()
        else:
            super().handle_event(event)
        if self._device != "mouse" and (node := self.active_node):
            self.model.camera_controller.scroll_into_view(self.model.view.layout.positions[node.id])

    def go_back(self) -> None:
        self.tutorial.mark_learned("leave")
        super().go_back()

    def on_focus_lost(self) -> None:
        self.model.camera_controller.release_inputs()

    def zoom(self, direction: int, pixel: Point | None = None) -> None:
        if self.model.camera_controller.zoom(1 if direction > 0 else -1, pixel):
            self.game.audio.play("move", pitch=1.2 if direction > 0 else 0.85)
        elif not pixel:
            self.game.audio.play("deny")

    def zoom_to_fit(self) -> None:
        self.model.camera_controller.zoom_to_fit()
        self.game.audio.play("confirm")

    def toggle_refund_mode(self) -> None:
        self.model.is_refund_mode = not self.model.is_refund_mode

    def activate_node(self, node_id: str) -> None:
        # A widget can outlive its node by a frame.
        if not (node := self.model.tree.spec.nodes_by_id.get(node_id)):
            return
        if self.model.is_refund_mode:
            self.refund_node(node)
        elif self.model.tree.buy(node):
            price = format_amount(
                self.model.tree.spec.prices[node_id], self.game.settings.scientific, round_up=True
            )
            self._commit_change(node, "boost" if node.works else "buy", f"−{price}", COLORS[node.branch], 90)
        elif self.model.tree.equip(node):
            self._commit_change(node, "confirm", "Equipped", palette.LEMON, 30)
        elif self.model.tree.is_owned(node):
            self._show_feedback(node, "move", "Owned", palette.SILVER, 0)
        else:
            self._show_rejection(node)

    def refund_node(self, node: Node) -> None:
        # A refund that removes structures needs a second press.
        if (
            self.model.tree.count_built_structures(node)
            and not self.model.tree.find_refund_blocker(node)
            and self._pending_refund_node is not node
        ):
            self._pending_refund_node = node
            self._show_feedback(node, "deny", "Again to refund", palette.PEACH, 0)
            return
        self._pending_refund_node = None
        if (paid := self.model.tree.refund(node)) is not None:
            self._commit_change(
                node, "back", f"+{format_amount(paid, self.game.settings.scientific)}", palette.PINK, 30
            )
            return
        self._rejected_refund_node = node
        self._show_rejection(node)
        if self.model.tree.get_paid_price(node) is not None and (
            blocker := self.model.tree.find_refund_blocker(node)
        ):
            self._effects.show_rejection(self.model.view.layout.positions[blocker.id])

    def _show_rejection(self, node: Node) -> None:
        self.game.audio.play("deny")
        self._effects.show_rejection(self.model.view.layout.positions[node.id])

    def _commit_change(
        self, node: Node, sound: str, text: str, color: palette.Color, spark_count: int
    ) -> None:
        self.game.session.on_tree_changed()
        self.model.refresh_states()
        self._show_feedback(node, sound, text, color, spark_count)

    def _show_feedback(
        self, node: Node, sound: str, text: str, color: palette.Color, spark_count: int
    ) -> None:
        self.game.audio.play(sound)
        self._effects.show_feedback(
            self.model.camera_controller.camera,
            self.model.view.layout.positions[node.id],
            node.icon,
            text,
            color,
            spark_count,
        )

    def update(self, delta_time: float) -> None:
        delta_time = min(delta_time, 0.1)
        nebulite = self.model.tree.save.nebulite
        self.model.camera_controller.update(delta_time)
        self._effects.update(delta_time)
        self.tutorial.update(delta_time)
        # Not in floats, which a large amount would overflow.
        self._displayed_nebulite = nebulite - int(
            (nebulite - self._displayed_nebulite) * Fraction(max(1 - delta_time * 14, 0))
        )
        if nebulite != self.model.nebulite_at_refresh:
            self.model.refresh_states()

    def draw_world(self, canvas: Canvas) -> None:
        camera = self.model.camera_controller.camera
        background_camera = Camera(WIDTH, HEIGHT, x=camera.x, y=camera.y)
        canvas.draw_cached_background(draw_rock, background_camera)
        draw_motes_and_moths(canvas, background_camera, self.game.time)
        self._effects.draw_sparks(canvas)

    def get_goal_rect(self, ui: Overlay) -> Rect | None:
        """Hidden above a paused run, which one click on it would discard."""
        if any(isinstance(screen, PauseScreen) for screen in self.game.screens.stack):
            return None
        # The ribbon beside it grows with the text, up to 120%.
        return Rect(83, 3, 158 - 50 * min(ui.text_scale - 1, 0.2), 23)

    def draw(self, ui: Overlay) -> None:
        game = self.game
        camera = self.model.camera_controller.camera
        loadout = self.game.session.loadout
        ui.alpha = 1.0
        ui.y_offset = 0.0
        active_node = self.active_node
        highlighted = (
            self.model.tree.spec.get_required_ids(active_node.id) if active_node and self._device else set()
        )
        equipped = {node.id for node in (loadout.melee, loadout.ranged, loadout.hammer) if node}
        node_state = NodeState(
            self.model.states, equipped, highlighted, {active_node.id} if active_node else set()
        )
        # At the window's resolution, so that every zoom is sharp.
        self.model.view.draw(ui.canvas, camera.with_scale(ui.scale), node_state, game.time)
        draw_labels(ui, game, self.model)
        nebulite = self.model.tree.save.nebulite
        draw_bars(
            ui,
            game,
            self.menu,
            self.model,
            self._actions,
            nebulite
            if abs(nebulite - self._displayed_nebulite) <= 1 + nebulite // 10_000
            else self._displayed_nebulite,
        )
        self.menu.widgets.update(self._get_node_widgets())
        self.model.tooltip = (
            self._draw_tooltip(ui, active_node, highlighted) if active_node and highlighted else None
        )
        tooltip_rect = self.model.tooltip[1] if self.model.tooltip else None
        self._effects.draw(ui, camera, game.settings.shake / 100, game.settings.flash / 100, tooltip_rect)
        self.tutorial.draw(ui)
        if (fade_alpha := 1 - (game.time - self.open_time) / _FADE_SECONDS) > 0:
            ui.fill_rect(Rect(0, 0, WIDTH, HEIGHT), palette.INK, fade_alpha)

    def _get_node_widgets(self) -> dict[str, Widget]:
        camera = self.model.camera_controller.camera
        if self._widget_cache[0] != (key := astuple(camera)):
            side = NODE_SIZE * camera.zoom
            self._widget_cache = (
                key,
                {
                    node_id: Widget(
                        Rect.from_centre(*camera.to_pixel(position), side, side),
                        partial(self.activate_node, node_id),
                        silent=True,
                    )
                    for node_id, position in self.model.view.layout.positions.items()
                },
            )
        return self._widget_cache[1]

    def _draw_tooltip(self, ui: Overlay, node: Node, highlighted: set[str]) -> tuple[Tooltip, Rect]:
        game = self.game
        select_label = get_prompt_label(game, "confirm", self._device)
        refund_label = get_prompt_label(game, "refund", self._device)
        labels = (
            PromptLabels(None, select_label)
            if self.model.is_refund_mode
            else PromptLabels(select_label, refund_label)
        )
        tooltip = build_tooltip(
            self.model.tree,
            game.session.loadout,
            node,
            labels,
            game.settings.scientific,
            self._rejected_refund_node is node,
        )
        corners = sorted(
            {
                point
                for link in self.model.view.layout.links
                if link.child in highlighted
                for point in link.route
            }
        )
        path = [self.model.camera_controller.camera.to_pixel(point) for point in corners[:60]]
        return tooltip, draw_tooltip(ui, tooltip, self.menu.widgets[node.id].rect, VIEWPORT.inset(3, 2), path)
