"""The state that the upgrade tree's scene shares with its panels and its tutorial."""

from orbkeeper.app.upgrades.camera_controller import CameraController
from orbkeeper.app.upgrades.tooltip import Tooltip
from orbkeeper.graphics.canvas import WIDTH
from orbkeeper.ui.overlay import Rect
from orbkeeper.upgrades.layout import Layout
from orbkeeper.upgrades.rules import Tree
from orbkeeper.upgrades.view import TreeView

# The area between the top and the bottom bar.
VIEWPORT = Rect(0, 30, WIDTH, 303)


class TreeModel:
    def __init__(self, tree: Tree) -> None:
        self.set_tree(tree)
        self.camera_controller = CameraController(VIEWPORT, self.view.layout.bounds)
        self.is_refund_mode = False
        # The tooltip and its rectangle, as last drawn.
        self.tooltip: tuple[Tooltip, Rect] | None = None

    def set_tree(self, tree: Tree) -> None:
        self.tree = tree
        self.view = TreeView(Layout(tree.spec))
        deepest_first = sorted(tree.spec.nodes, key=lambda node: tree.spec.depths[node.id])[::-1]
        self.branch_roots = {node.branch: node.id for node in deepest_first}
        self.refresh_states()

    def refresh_states(self) -> None:
        """Recompute each node's state, which depends on the purchases and on the Nebulite balance."""
        self.states = {node.id: self.tree.get_state(node) for node in self.tree.spec.nodes}
        self.nebulite_at_refresh = self.tree.save.nebulite
