"""The button that opens the upgrade tree from any other screen."""

import math
from functools import lru_cache

from orbkeeper.graphics import palette
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.prompts import get_prompt_label
from orbkeeper.ui import theme
from orbkeeper.ui.menu import Menu, Widget
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.upgrades.rules import Tree

WIDGET_NAME = "Upgrade Tree"


@lru_cache(maxsize=1)
def _get_lowest_price(tree: Tree, paid: frozenset[str], blueprints: int) -> float:
    """`paid` and `blueprints` are only the cache's key."""
    return tree.spec.prices[node.id] if (node := tree.find_cheapest_available()) else math.inf


def can_afford_node(tree: Tree) -> bool:
    return tree.save.nebulite >= _get_lowest_price(
        tree, frozenset(tree.save.tree.paid), len(tree.save.tree.blueprints)
    )


def add_tree_button(ui: Overlay, game: GameContext, menu: Menu, rect: Rect, subtle: bool = False) -> None:
    """A `subtle` button has low contrast, for the mouse during play."""
    if not game.session.tree:
        return
    if subtle:
        menu.widgets[WIDGET_NAME] = Widget(rect, game.navigator.open_upgrade_tree)
        ui.draw_frame(theme.PLATE, rect)
    else:
        menu.add_row(ui, rect, WIDGET_NAME, game.navigator.open_upgrade_tree)
    draw_tree_button_content(ui, game, rect, subtle)


def draw_tree_button_content(ui: Overlay, game: GameContext, rect: Rect, subtle: bool = False) -> None:
    """The emblem, the name and the key, for a button of any style."""
    can_afford = bool(game.session.tree and can_afford_node(game.session.tree))
    hop = round(max(2 * math.sin(game.time * 5), 0)) if can_afford and not subtle else 0
    ui.draw_sprite(theme.TREE, rect.left + 13, rect.y - hop, int(can_afford))
    key_width = ui.draw_keycap(get_prompt_label(game, "tree")[:5], rect.right - 4, rect.y, "right")
    label_rect = Rect(rect.left + 23, rect.top, rect.width - 29 - key_width, rect.height)
    style, color = (theme.SMALL, palette.SILVER) if subtle else (theme.LABEL, palette.WHITE)
    ui.draw_text(
        WIDGET_NAME, label_rect.x, rect.y - 0.5, style, color, align="centre", width=label_rect.width
    )
