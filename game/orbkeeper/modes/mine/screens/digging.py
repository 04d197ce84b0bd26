"""The confirmation for Dig Deeper, which lists what is lost and what is kept."""

from orbkeeper.graphics import palette
from orbkeeper.modes.mine.screens.model import MineModel
from orbkeeper.modes.mine.view.cave_art import STRATA
from orbkeeper.persistence.amounts import format_amount
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.popups import PressCallback
from orbkeeper.screens.screen import Screen
from orbkeeper.ui import shop, theme
from orbkeeper.ui.actions import Button, InputEvent
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.ui.theme import Icon
from orbkeeper.ui.vista import draw_standing_sprite


class DigScreen(Screen):
    def __init__(self, game: GameContext, model: MineModel, on_confirm: PressCallback) -> None:
        super().__init__(game)
        self._model = model
        self._on_confirm = on_confirm

    def handle_event(self, event: InputEvent) -> None:
        # A player who is still pressing the mining key must not confirm by accident.
        if not (isinstance(event, Button) and event.action == "mine"):
            super().handle_event(event)

    def draw(self, ui: Overlay) -> None:
        mine = self._model.mine
        settings = self.game.settings
        format_multiplier = self._model.build_offers(settings.scientific).format_multiplier
        depth = mine.depth + mine.unlocked_depth_count
        current_multiplier, new_multiplier = (
            format_multiplier(mine.get_depth_multiplier(level)) for level in (mine.depth, depth)
        )
        diamonds_text = format_amount(mine.save.diamonds, settings.scientific)
        consequences = [
            (
                Icon.TICK,
                f"At depth {depth}, all mining goes from {current_multiplier} to {new_multiplier}, for good.",
            ),
            (
                Icon.CROSS,
                f"You leave {diamonds_text} diamonds and all you bought here.",
            ),
            (Icon.TICK, "You keep achievements, relics and everything outside the Mine."),
        ]
        row_height = ui.get_line_height() + 7
        text_colors = shop.get_text_colors(settings.light_wall)
        rect = Rect.from_centre(320, 180, 150 + 230 * ui.text_scale, 140 + 3 * row_height)
        ui.fill_rect(
            Rect(rect.left + 4, rect.top + 11, rect.width - 8, rect.height - 15),
            palette.WHITE if settings.light_wall else palette.NAVY,
        )
        bounds = shop.draw_panel(ui, rect, "Dig deeper?").inset(6)
        self._draw_depth_comparison(
            ui, bounds._replace(height=62), (mine.depth, current_multiplier), (depth, new_multiplier)
        )
        for index, (icon, text) in enumerate(consequences):
            y = bounds.top + 67 + (index + 0.5) * row_height
            ui.draw_icon(icon, bounds.left + 8, y)
            ui.draw_text(text, bounds.left + 22, y, color=text_colors.primary, width=bounds.width - 22)
        stay, dig = bounds._replace(height=bounds.height - 4).get_row(-1, 26).split_columns(1, 1, gap=10)
        shop.add_labelled_button(ui, self.menu, stay, shop.BLUE, "Not yet", self.go_back, Icon.LEFT)
        shop.add_labelled_button(ui, self.menu, dig, shop.RED, "Dig!", self._confirm_dig)

    def _draw_depth_comparison(self, ui: Overlay, rect: Rect, *depths: tuple[int, str]) -> None:
        """Draw the current and the new stratum, each with its multiplier."""
        current_rect, new_rect = views = rect.split_columns(1, 1, gap=22)
        for view, (depth, multiplier_text) in zip(views, depths, strict=True):
            view = Rect.from_centre(view.x, view.y, min(view.width, 224), view.height)
            ui.draw_frame(theme.FIELD, view)
            left = depth % STRATA.columns * 240 + 122 - view.width / 2
            ui.draw_cropped(
                STRATA._replace(columns=1), view.inset(2, 2), left, 178, size=(240 * STRATA.columns, 240)
            )
            tag = Rect.from_centre(view.x, view.y, 76, 28)
            ui.draw_frame(theme.PLATE, tag)
            ui.draw_text(
                multiplier_text,
                tag.x,
                tag.y,
                ui.get_fixed_style(18),
                palette.LEMON,
                align="centre",
                width=tag.width - 10,
            )
        draw_standing_sprite(ui, theme.HERO, current_rect.x - 66, current_rect.bottom - 7, self.game.time * 4)
        draw_standing_sprite(ui, shop.CUT_DIAMOND, new_rect.x + 66, new_rect.bottom - 7)
        ui.draw_icon(Icon.RIGHT, rect.x, rect.y)

    def _confirm_dig(self) -> None:
        self.go_back()
        self._on_confirm()

    def on_content_changed(self) -> None:
        if self.game.screens.top_screen is self and not self._model.mine.unlocked_depth_count:
            self.go_back()
