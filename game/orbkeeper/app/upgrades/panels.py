"""The text on the tree's screen: its two bars, the branch names and the prices."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from orbkeeper.app.upgrades.model import VIEWPORT, TreeModel
from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import HEIGHT, WIDTH
from orbkeeper.persistence.amounts import format_amount
from orbkeeper.screens.context import GameContext
from orbkeeper.ui import theme
from orbkeeper.ui.menu import Menu, Widget
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.ui.theme import Icon, Style
from orbkeeper.upgrades import view
from orbkeeper.upgrades.layout import NODE_SIZE

_MAX_PRICE_LABELS = 80


class TreeActions(NamedTuple):
    """The callbacks of the bars' buttons."""

    go_back: Callable[[], None]
    toggle_refund_mode: Callable[[], None]
    # Receives 1 to zoom in, or -1 to zoom out.
    zoom: Callable[[int], None]
    zoom_to_fit: Callable[[], None]


def draw_labels(ui: Overlay, game: GameContext, model: TreeModel) -> None:
    """They grow with the zoom and not the text size, since they must fit between nodes."""
    camera = model.camera_controller.camera
    positions = model.view.layout.positions
    spec = model.tree.spec
    zoom = max(round(camera.zoom * 4) / 4, 0.75)
    half_size = NODE_SIZE * camera.zoom / 2
    for branch, node_id in model.branch_roots.items():
        x, y = camera.to_pixel(positions[node_id])
        style = Style("title", 11 * zoom / ui.text_scale)
        ui.draw_text(branch.title(), x, y - half_size - 11 * zoom, style, view.COLORS[branch], align="centre")
    _draw_blueprints(ui, model, half_size, zoom, game.time)
    if camera.zoom < 0.7:
        return
    style = Style("bold", 9 * zoom / ui.text_scale)
    visible_ids = model.view.layout.find_nodes_in_rect(
        camera.to_point((0, 0)), camera.to_point((WIDTH, HEIGHT))
    )
    for node_id in [
        node_id for node_id in visible_ids if model.states[node_id] in ("available", "affordable")
    ][:_MAX_PRICE_LABELS]:
        (x, y) = camera.to_pixel(positions[node_id])
        is_affordable = model.states[node_id] == "affordable"
        price = format_amount(spec.prices[node_id], game.settings.scientific, round_up=True)
        rect = Rect.from_centre(
            x, y + half_size + 1.5 * zoom, round(ui.measure_text(price, style) + 6), 9 * zoom
        )
        ui.fill_rect(rect.inset(-1, -1), palette.INK)
        ui.fill_rect(rect, palette.GOLD if is_affordable else palette.DUSK)
        ui.draw_text(
            price, x, rect.y - 0.3, style, palette.INK if is_affordable else palette.SILVER, align="centre"
        )


def _draw_blueprints(ui: Overlay, model: TreeModel, half_size: float, zoom: float, time: float) -> None:
    """Draw a faint icon on a node that needs a blueprint.

    Once it is won, the icon hops until the node is bought.
    """
    hop = round(max(2 * math.sin(time * 5), 0))
    for node in model.tree.spec.nodes:
        if node.blueprint and model.states[node.id] != "owned":
            x, y = model.camera_controller.camera.to_pixel(model.view.layout.positions[node.id])
            won = not model.tree.lacks_blueprint(node)
            x, y = x - half_size + 2, y - half_size + 2 - hop * won
            ui.draw_sprite(
                theme.TRIALS_ICONS,
                x,
                y,
                theme.BLUEPRINT_COLUMN,
                scale=zoom * (1.25 if won else 1),
                alpha=1 if won else 0.55,
            )
            if won:
                ui.draw_fitted_sprite(theme.ICONS, x + 7 * zoom, y - 5 * zoom, 12 * zoom, Icon.TICK)


def draw_bars(
    ui: Overlay, game: GameContext, menu: Menu, model: TreeModel, actions: TreeActions, nebulite: int
) -> None:
    for top, bottom, edge in (
        (0, VIEWPORT.top, VIEWPORT.top - 1),
        (VIEWPORT.bottom, HEIGHT, VIEWPORT.bottom),
    ):
        ui.fill_rect(Rect(0, top, WIDTH, bottom - top), palette.INK)
        ui.fill_rect(Rect(0, edge, WIDTH, 1), palette.PLUM)
    menu.add_button(ui, Rect(4, 3, 76, 23), "Back", actions.go_back, Icon.LEFT)
    ui.draw_ribbon("Upgrade Tree", 320, 16, 260)
    text = f"{format_amount(nebulite, game.settings.scientific)} Nebulite"
    width = min(ui.measure_text(text, theme.LABEL) + 34, 180)
    balance_rect = Rect(636 - width, 3, width, 23)
    ui.draw_frame(theme.PLATE, balance_rect)
    ui.draw_sprite(theme.OUTPOST_MARKS, balance_rect.left + 13, balance_rect.y)
    ui.draw_text(text, balance_rect.left + 25, balance_rect.y, theme.LABEL, palette.PINK, width=width - 30)
    row = Rect(4, VIEWPORT.bottom + 3, 104, 22)
    label = "Done" if model.is_refund_mode else "Refund"
    menu.add_button(ui, row, label, actions.toggle_refund_mode, Icon.RETRY, name="Refund")
    zoom_out_rect, fit_rect, zoom_in_rect = Rect(528, row.top, 108, row.height).split_columns(
        1, 1.6, 1, gap=2
    )
    for rect, label, name, on_press in (
        (zoom_out_rect, "−", "Zoom out", partial(actions.zoom, -1)),
        (fit_rect, "Fit", "Fit", actions.zoom_to_fit),
        (zoom_in_rect, "+", "Zoom in", partial(actions.zoom, 1)),
    ):
        menu.add_button(ui, rect, label, on_press, name=name)
        menu.widgets[name] = Widget(rect, on_press, silent=True)
    middle_rect = Rect(row.right + 10, row.top, zoom_out_rect.left - row.right - 16, row.height)
    if model.is_refund_mode:
        text = "Choose a node to give back, for all that you paid."
    elif (
        not any(state == "affordable" for state in model.states.values()) and not game.session.save.tree.paid
    ):
        text = "Extractors in the Outpost yield Nebulite through the night."
    else:
        ui.draw_cached(_draw_legend, middle_rect)
        return
    ui.draw_text(
        text, middle_rect.x, middle_rect.y, theme.BODY, palette.LEMON, align="centre", width=middle_rect.width
    )


def _draw_legend(ui: Overlay, bounds: Rect) -> None:
    for index, rect in enumerate(bounds.split_columns(1, 1.1, 1.2, 1)):
        u, v, _, h = ui.canvas.get_frame_region(view.LINES, 0, 3 * len(view.STATES) + index)
        corner = round(rect.left * ui.scale), round((rect.y - 4 + ui.y_offset) * ui.scale)
        sides = (round(21 * ui.scale), 0, 0, round(view.LINE_WIDTH * ui.scale))
        ui.canvas.quads.add((*corner, *sides, u, v, 21, h, *[ui.alpha] * 4, 0))
        ui.draw_sprite(view.FRAMES, rect.left + 27, rect.y, index, 3, scale=0.5)
        name = view.STATES[index].title()
        ui.draw_text(name, rect.left + 38, rect.y, theme.SMALL, palette.SILVER, width=rect.width - 38)
