"""The layout of the Mine's screen."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, get_args

from orbkeeper.graphics import palette
from orbkeeper.modes.mine.schema import GemLook
from orbkeeper.modes.mine.screens.model import MineModel
from orbkeeper.modes.mine.screens.reveals import GEMS
from orbkeeper.modes.mine.simulation.gems import Gem
from orbkeeper.modes.mine.simulation.wares import CLICK_SOURCE
from orbkeeper.modes.mine.view import cave
from orbkeeper.modes.mine.view.ledger import get_ledger_height
from orbkeeper.modes.mine.view.offers import DIG, FRENZY, Offers
from orbkeeper.modes.mine.view.shelf import Choice, Row, Shelf
from orbkeeper.screens import goal_banner, tree_button
from orbkeeper.screens.background_button import add_background_button
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.popups import HOME_LABEL, HOME_WIDGET_NAME
from orbkeeper.screens.prompts import get_prompt_label
from orbkeeper.ui import shop, theme
from orbkeeper.ui.actions import Scroll
from orbkeeper.ui.menu import Menu, Widget
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.ui.theme import Frame, Icon

DIAMOND_PANEL_RECT = Rect(4, 30, 228, 326)
CLICK_PANEL_RECT = Rect(235, 30, 196, 326)
AUTO_PANEL_RECT = Rect(434, 30, 202, 326)
CAVE_RECT = Rect(DIAMOND_PANEL_RECT.left + 4, DIAMOND_PANEL_RECT.bottom - 4 - cave.SIZE[1], *cave.SIZE)
# Where a gem may show, in the cave: clear of the diamond, the miner and a message.
_GEM_POSITIONS = ((188, 116), (30, 196), (80, 200), (140, 200), (190, 196))
_BUY_AMOUNTS = (("1", 1), ("10", 10), ("Max", None))


class MineActions(NamedTuple):
    """The callbacks of the panels' widgets."""

    strike_diamond: Callable[[], None]
    catch_gem: Callable[[], None]
    # Receives the id of the ware.
    buy_item: Callable[[str], None]
    buy_frenzy: Callable[[], None]
    show_dig_confirmation: Callable[[], None]


class Panels:
    def __init__(
        self, game: GameContext, menu: Menu, model: MineModel, actions: MineActions, diamond_rect: Rect
    ) -> None:
        self._game = game
        self._menu = menu
        self._model = model
        self._actions = actions
        self._diamond_rect = diamond_rect
        self._click_list = Shelf()
        self._auto_list = Shelf()
        # Larger text reduces the cave's height from the top.
        self.cave_top = CAVE_RECT.top
        # Where the wall has room for the pickaxes.
        self.rack_position: tuple[float, float] | None = None

    def handle_scroll(self, event: Scroll) -> None:
        mouse = self._game.mouse_position
        (
            self._click_list if mouse and CLICK_PANEL_RECT.contains_point(*mouse) else self._auto_list
        ).pages.handle_event(event)

    def get_gem_position(self, gem: Gem) -> tuple[float, float]:
        x, y = _GEM_POSITIONS[int(gem.position * len(_GEM_POSITIONS))]
        return CAVE_RECT.left + x, CAVE_RECT.top + y

    def get_goal_rect(self, ui: Overlay) -> Rect | None:
        if not self._game.session.next_goal:
            return None
        return CLICK_PANEL_RECT.inset(7, 8).get_row(-1, goal_banner.measure_height(ui))

    def draw(self, ui: Overlay) -> None:
        model = self._model
        settings = self._game.settings
        text_colors = shop.get_text_colors(settings.light_wall)
        offers = model.build_offers(settings.scientific)
        bounds = shop.draw_panel(ui, DIAMOND_PANEL_RECT, "Diamond Mine")
        self.cave_top = max(CAVE_RECT.top, bounds.top + get_ledger_height(ui))
        for offset_y, color in enumerate(
            (palette.INK, palette.FLAME, palette.RED, palette.WINE, palette.INK), -2
        ):
            ui.fill_rect(Rect(CAVE_RECT.left + 2, self.cave_top + offset_y, CAVE_RECT.width - 4, 1), color)
        model.ledger.draw(ui, bounds, model.mine, text_colors, settings.scientific)
        self._draw_cave(ui)
        bounds = shop.draw_panel(ui, CLICK_PANEL_RECT, "Click Upgrades")
        if goal_rect := self.get_goal_rect(ui):
            bounds = bounds._replace(height=goal_rect.top - 3 - bounds.top)
        bounds = self._draw_bonuses(ui, bounds, offers.describe_bonuses(), text_colors)
        free_rect = self._click_list.draw(
            ui, self._menu, bounds, self._build_click_rows(offers), text_colors, "upgrades"
        )
        self.rack_position = (free_rect.x, free_rect.y) if free_rect.height > 52 else None
        ui.canvas.submit_pending()
        rows = self._build_rows(offers, shop.BLUE, clicks=False)
        self._auto_list.draw(
            ui,
            self._menu,
            shop.draw_panel(ui, AUTO_PANEL_RECT, "Auto Clickers"),
            rows,
            text_colors,
            "auto clickers",
        )
        self._draw_bar(ui, text_colors)

    def _draw_cave(self, ui: Overlay) -> None:
        model = self._model
        time = self._game.time
        self._menu.register_widget(
            "Diamond", Widget(self._diamond_rect, self._actions.strike_diamond, silent=True)
        )
        if gem := model.mine.gem:
            x, y = self.get_gem_position(gem)
            remaining_fraction = (gem.expire_tick - model.mine.save.mine.gem_clock) / (
                gem.expire_tick - gem.appear_tick
            )
            focused, _ = self._menu.register_widget(
                "Gem", Widget(Rect.from_centre(x, y, 40, 40), self._actions.catch_gem, silent=True)
            )
            y += 2 * math.sin(time * 3)
            # The dark halo separates it from the background, and the sparks attract attention.
            for side in (96, 80, 64):
                ui.draw_fitted_sprite(theme.GLOW, x, y, side, color=palette.INK)
            for spark in range(8):
                angle = time * 1.5 + spark * math.tau / 8
                radius = 24 if focused else 21
                position = x + radius * math.cos(angle), y + radius * math.sin(angle)
                ui.fill_rect(Rect.from_centre(*position, 2 + spark % 2, 2 + spark % 2), palette.LEMON)
            look = get_args(GemLook).index(gem.kind.look)
            ui.draw_sprite(
                GEMS,
                x,
                y,
                _get_glint_column(time),
                look,
                scale=1.5 * theme.ease_out((1 - remaining_fraction) * 30),
            )
            ui.fill_rect(Rect(x - 15, y + 25, 30, 4), palette.INK)
            ui.fill_rect(Rect(x - 14, y + 26, 28 * remaining_fraction, 2), palette.LEMON)
            ui.draw_keycap(get_prompt_label(self._game, "catch"), x, y - 31)
        model.ledger.draw_floating_texts(ui, CAVE_RECT)

    def _build_rows(self, offers: Offers, frame: Frame, clicks: bool) -> list[Row]:
        model = self._model
        rows = list[Row]()
        mine = model.mine
        for ware in mine.wares.values():
            # A boost is offered once there is something to boost.
            useful = not ware.is_boost or mine.get_owned_count(mine.wares[ware.item.id])
            if (ware.source == CLICK_SOURCE) == clicks and mine.is_revealed(ware.reveal) and useful:
                choice = Choice(
                    ware.id, partial(offers.build_ware_offer, ware), partial(self._actions.buy_item, ware.id)
                )
                rows.append(rows.pop()._replace(boost=choice) if ware.is_boost else Row(frame, choice))
        return rows

    def _build_click_rows(self, offers: Offers) -> list[Row]:
        rows = self._build_rows(offers, shop.GREEN, clicks=True)
        if frenzy := offers.build_frenzy_offer(_get_glint_column(self._game.time)):
            rows.append(Row(shop.GREEN, Choice(FRENZY, lambda: frenzy, self._actions.buy_frenzy)))
        if dig := offers.build_dig_offer():
            rows.append(Row(shop.RED, Choice(DIG, lambda: dig, self._actions.show_dig_confirmation)))
        return rows

    def _draw_bonuses(
        self, ui: Overlay, bounds: Rect, lines: list[str], text_colors: shop.TextColors
    ) -> Rect:
        """Draw `lines` at the bottom of `bounds`, in two columns if there are more than two.

        Return the remaining space.
        """
        column_count = 1 + (len(lines) > 2)
        line_height = ui.get_line_height(theme.SMALL) + 1
        row_count = -(-len(lines) // column_count)
        for index, line in enumerate(lines):
            rect = bounds.get_row(index // column_count - row_count, line_height, 0).split_columns(
                *[1] * column_count, gap=1
            )[index % column_count]
            sheet, column = (theme.RELIC, 0) if line.startswith("Relics") else (shop.MARKS, shop.Mark.STAR)
            ui.draw_fitted_sprite(sheet, rect.left + 6, rect.y, 10, column)
            ui.draw_text(
                line, rect.left + 13, rect.y, theme.SMALL, text_colors.primary, width=rect.width - 13
            )
        return bounds._replace(height=bounds.height - row_count * line_height)

    def _draw_bar(self, ui: Overlay, text_colors: shop.TextColors) -> None:
        model = self._model
        game = self._game
        menu = self._menu
        shop.add_labelled_button(
            ui,
            menu,
            Rect(4, 4, 72, 23),
            shop.RED,
            HOME_LABEL,
            game.navigator.open_home,
            Icon.HOME,
            HOME_WIDGET_NAME,
        )
        open_settings = game.navigator.open_settings
        shop.add_labelled_button(
            ui, menu, Rect(79, 4, 26, 23), shop.RED, "", open_settings, Icon.GEAR, "Settings"
        )
        add_background_button(ui, game, menu, Rect(108, 4, 36, 23))
        if game.session.tree:
            rect = Rect(147, 4, 122, 23)
            shop.add_button(
                ui, menu, rect, shop.PURPLE, tree_button.WIDGET_NAME, game.navigator.open_upgrade_tree
            )
            tree_button.draw_tree_button_content(ui, game, rect)
        ui.draw_text("Buy", 302, 15, theme.LABEL, text_colors.primary, align="right", width=30)
        for rect, (label, amount) in zip(
            Rect(305, 4, 126, 23).split_columns(1, 1, 1.2, gap=2), _BUY_AMOUNTS, strict=True
        ):
            is_selected = model.purchase_count == amount
            shop.add_button(
                ui,
                menu,
                rect,
                shop.RED,
                f"Buy {label}",
                partial(setattr, model, "purchase_count", amount),
                is_selected,
            )
            ui.draw_text(label, rect.x, rect.y - 0.5, theme.LABEL, align="centre", width=rect.width - 6)
            if is_selected:
                ui.fill_rect(Rect(rect.left + 8, rect.bottom - 5, rect.width - 16, 1), palette.WHITE)
        tracker = game.session.tracker
        if tracker.achievements:
            rect = Rect(AUTO_PANEL_RECT.left, 4, AUTO_PANEL_RECT.width, 23)
            label = f"Achievements  {tracker.earned_count} / {len(tracker.achievements)}"
            shop.add_labelled_button(
                ui,
                menu,
                rect,
                shop.PURPLE,
                label,
                game.navigator.open_achievements,
                name="Achievements",
            )
            ui.draw_sprite(shop.ICONS, rect.left + 14, rect.y, shop.ShopIcon.TROPHY, scale=0.75)


def _get_glint_column(time: float) -> int:
    column = int(time * 10) % 16
    return column if column < GEMS.columns else 0
