"""The Outpost's toolbar, and the daytime cards for new creatures and fissures."""

import math
from functools import partial

from orbkeeper.graphics import palette
from orbkeeper.graphics.sprites import SpriteSheet
from orbkeeper.modes.outpost import field
from orbkeeper.modes.outpost.schema import Fissure
from orbkeeper.modes.outpost.screens.input_prompts import get_select_action
from orbkeeper.modes.outpost.simulation import building
from orbkeeper.modes.outpost.simulation.rules import Outpost
from orbkeeper.modes.outpost.view import hud
from orbkeeper.modes.outpost.view.art import LOOKS, PORTRAITS
from orbkeeper.modes.outpost.view.controls import TOOLS, Controls
from orbkeeper.modes.outpost.view.forecast import list_new_enemies
from orbkeeper.persistence.amounts import format_amount
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.popups import PressCallback
from orbkeeper.screens.prompts import get_prompt_label
from orbkeeper.screens.tree_button import add_tree_button
from orbkeeper.ui import theme
from orbkeeper.ui.menu import Menu, Widget
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.ui.theme import Style
from orbkeeper.upgrades.schema import Node

_BAR_TOP = 326
_BAR_HEIGHT = 30


def draw_bar(
    ui: Overlay, game: GameContext, menu: Menu, outpost: Outpost, controls: Controls, on_pause: PressCallback
) -> None:
    get_label = partial(get_prompt_label, game)
    row = Rect(0, 356 - ui.row_height, 0, ui.row_height)
    pause = row._replace(
        left=4, width=36 * ui.text_scale + 14 + ui.measure_text(get_label("pause"), theme.SMALL)
    )
    menu.add_subtle_button(ui, pause, "Pause", on_pause, get_label("pause"))
    hud.draw_vitals(ui, outpost, Rect(130, _BAR_TOP, 72, _BAR_HEIGHT))
    for index, tool in enumerate(TOOLS):
        rect = Rect(205 + 33 * index, _BAR_TOP, 31, _BAR_HEIGHT)
        node = getattr(outpost.loadout, tool)
        ui.draw_cached(
            _draw_slot,
            rect,
            node and _get_slot_icon(node, tool),
            controls.tool == tool,
            get_label(get_select_action(game, controls, tool)),
        )
        menu.register_widget(tool, Widget(rect, partial(setattr, controls, "tool", tool)))
        if (
            controls.tool == tool
            and (cooldown_ticks := outpost.hero.ready_at - outpost.clock) > 0
            and outpost.phase == "night"
        ):
            cooldown_fraction = cooldown_ticks / max(
                outpost.hero.ready_at - outpost.hero.used_at, cooldown_ticks
            )
            ui.fill_rect(
                Rect(rect.left + 3, rect.bottom - 4, (rect.width - 6) * cooldown_fraction, 2), palette.WHITE
            )
    if (node := building.get_selected_structure(outpost, controls.build)) and node.structure:
        rect = Rect(306, _BAR_TOP, 130, _BAR_HEIGHT)
        ui.draw_cached(
            _draw_slot, rect, _get_slot_icon(node, "build"), controls.tool == "hammer", get_label("build")
        )
        menu.register_widget("build", Widget(rect, partial(controls.cycle_structure, outpost, 1)))
        style = Style("bold", 10.5 / ui.text_scale**0.5)
        ui.draw_text(
            node.structure.name or node.name, rect.left + 33, rect.y - 6, style, width=rect.width - 38
        )
        ui.draw_sprite(hud.MARKS, rect.left + 38, rect.y + 6, hud.SCRAP, scale=0.75)
        ui.draw_text(
            format_amount(node.structure.scrap, game.settings.scientific),
            rect.left + 46,
            rect.y + 6,
            style,
            palette.SAND,
            width=44,
        )
        structures = outpost.loadout.structures
        index_text = f"{structures.index(node) + 1}/{len(structures)}" if len(structures) > 1 else ""
        ui.draw_text(index_text, rect.right - 6, rect.y + 6, style, palette.SILVER, align="right", width=36)
    add_tree_button(
        ui, game, menu, Rect(636 - 128, row.top, 128, row.height), subtle=outpost.phase == "night"
    )
    if outpost.phase == "day":
        # Where the wreck's health shows at night, clear of every plot.
        rect = Rect(250, 3, 140, row.height + 1)
        menu.add_button(ui, rect, "Start night", controls.request_night, hint=get_label("dusk"))


def _draw_slot(ui: Overlay, rect: Rect, icon: SpriteSheet | None, is_selected: bool, key: str) -> None:
    ui.draw_frame(theme.BUTTON if is_selected else theme.PLATE, rect, int(is_selected))
    if icon:
        ui.draw_fitted_sprite(icon, rect.left + 15.5, rect.y, 24)
    if key:
        ui.fill_rect(Rect(rect.left - 1, rect.top - 3, 5 + 5 * len(key[:2]), 10), palette.INK)
        ui.draw_text(
            key[:2],
            rect.left + 1.5 + 2.5 * len(key[:2]),
            rect.top + 2,
            Style("bold", 9 / ui.text_scale),
            palette.LEMON,
            align="centre",
        )


def _get_slot_icon(node: Node, slot: str) -> SpriteSheet:
    """A node that is both a hammer and a structure has the hammer for its icon."""
    if slot == "build" and node.hammer and node.structure:
        return SpriteSheet(f"outpost/icon-{node.structure.effective_look}")
    return SpriteSheet(node.icon)


def draw_new_fissures(ui: Overlay, fissures: list[Fissure], aim: tuple[float, float], time: float) -> None:
    """Label each of `fissures`, except the one under `aim`, which is in world pixels."""
    hop = round(max(2 * math.sin(time * 5), 0))
    for fissure in fissures:
        if field.get_cell(*aim) != fissure.at:
            (x, y) = field.get_cell_center(fissure.at)
            text = f"New: {fissure.name}"
            rect = Rect.from_centre(
                x,
                y - 16 - 6 * ui.text_scale - hop,
                ui.measure_text(text, theme.SMALL) + 28,
                ui.row_height - 4,
            )
            # With large text, the new creatures' cards cover the space above the fissure.
            if rect.top < 60 * ui.text_scale:
                rect = rect._replace(
                    left=x + 22 if x < 440 else x - 22 - rect.width, top=y - rect.height / 2 - hop
                )
            ui.draw_frame(theme.PLATE, rect)
            ui.draw_fitted_sprite(theme.CLIMB_ICONS, rect.left + 11, rect.y, 12, theme.FLAG_COLUMN)
            ui.draw_text(text, rect.left + 20, rect.y, theme.SMALL, palette.LEMON)


def draw_newcomers(ui: Overlay, outpost: Outpost, aim: tuple[float, float]) -> None:
    """Draw a card for each enemy that the next night introduces. `aim` is in world pixels."""
    notes = [
        (LOOKS.index(creature.look), creature.name, creature.about) for creature in list_new_enemies(outpost)
    ]
    top = ui.row_height + 5
    width = 60 + 120 * ui.text_scale
    # One in each top corner, clear of the signs at the sides.
    for left, (look, heading, text) in zip((4, 636 - width), notes, strict=False):
        lines = ui.wrap_text(text, width - 34, theme.SMALL, max_lines=5)
        rect = Rect(
            left,
            top,
            width,
            ui.get_line_height(theme.LABEL) + len(lines) * ui.get_line_height(theme.SMALL) + 8,
        )
        # It fades under the aim, since the ground beneath can be built on.
        alpha = ui.alpha
        ui.alpha = ui.alpha * (0.25 if rect.contains_point(*aim) else 1)
        ui.draw_frame(theme.PLATE, rect)
        ui.draw_fitted_sprite(PORTRAITS, rect.left + 15, rect.top + 15, 20, look)
        ui.draw_text(
            heading,
            rect.left + 28,
            rect.top + 4 + ui.get_line_height(theme.LABEL) / 2,
            theme.LABEL,
            palette.GOLD,
            width=width - 34,
        )
        ui.draw_paragraph(
            lines,
            Rect(rect.left + 28, rect.top + 3 + ui.get_line_height(theme.LABEL), width - 34, 0),
            theme.SMALL,
        )
        ui.alpha = alpha
