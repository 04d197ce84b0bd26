"""Every achievement, with its progress. It reads the save each frame, so it is never stale."""

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.graphics.sprites import SpriteSheet
from orbkeeper.persistence.achievements import Achievement
from orbkeeper.persistence.amounts import format_amount
from orbkeeper.screens.background_button import add_background_button
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.screen import Scene
from orbkeeper.ui import shop, theme
from orbkeeper.ui.actions import InputEvent
from orbkeeper.ui.menu import Paginator
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.ui.theme import Icon


class GalleryScene(Scene):
    save_status_anchor = (0.03, 0.94)

    def __init__(self, game: GameContext) -> None:
        super().__init__(game)
        self._paginator = Paginator()

    @property
    def toast_rect(self) -> Rect:
        return Rect(4, 316, 232, 40)

    def draw_world(self, canvas: Canvas) -> None:
        shop.draw_wall(canvas, self.game.settings.light_wall)

    def draw(self, ui: Overlay) -> None:
        game = self.game
        tracker = self.game.session.tracker
        text_colors = shop.get_text_colors(game.settings.light_wall)
        shop.add_labelled_button(
            ui, self.menu, Rect(4, 4, 72, 23), shop.PURPLE, "Back", self.go_back, Icon.LEFT
        )
        add_background_button(ui, game, self.menu, Rect(79, 4, 36, 23))
        shop.add_labelled_button(
            ui, self.menu, Rect(546, 4, 90, 23), shop.PURPLE, "Reload", self._reload, Icon.RELOAD
        )
        bounds = shop.draw_panel(ui, Rect(4, 30, 632, 326), "Achievements")
        ui.draw_text(
            self._format_summary(), 320, 15, theme.LABEL, text_colors.primary, align="centre", width=400
        )
        column_count = 3 if ui.text_scale < 1.2 else 2
        card_height = round(9 + 33 * ui.text_scale)
        row_count = int((bounds.height - 20) // (card_height + 3))
        columns = bounds.split_columns(*[1] * column_count, gap=3)
        for slot, index in enumerate(
            self._paginator.paginate(len(tracker.achievements), column_count * row_count)
        ):
            self._draw_card(
                ui,
                columns[slot % column_count].get_row(slot // column_count, card_height),
                tracker.achievements[index],
            )
        if not tracker.achievements:
            ui.draw_text(
                "This content has no achievements.", 320, 180, color=text_colors.primary, align="centre"
            )
        shop.add_page_buttons(
            ui,
            self.menu,
            self._paginator,
            bounds.get_row(-1, 21).inset(240),
            shop.PURPLE,
            text_colors,
            "page",
        )

    def _format_summary(self) -> str:
        tracker = self.game.session.tracker
        text = f"{tracker.earned_count} of {len(tracker.achievements)} earned"
        for activity in self.game.session.activities.values():
            if bonus_text := activity.describe_achievement_bonus():
                text += f", {bonus_text}"
        return text

    def _draw_card(self, ui: Overlay, rect: Rect, achievement: Achievement) -> None:
        save = self.game.session.save
        scientific = self.game.settings.scientific
        is_earned = achievement.is_earned(save)
        ui.draw_frame(shop.PURPLE, rect, 0 if is_earned else shop.DISABLED_COLUMN)
        ui.draw_frame(theme.FIELD, Rect.from_centre(rect.left + 21, rect.y, 30, 30))
        ui.draw_fitted_sprite(
            SpriteSheet(achievement.icon),
            rect.left + 21,
            rect.y,
            24,
            color=palette.WHITE if is_earned else palette.MIST,
        )
        left = rect.left + 40
        width = rect.width - 46
        line_height = 11 * ui.text_scale
        color = palette.WHITE if is_earned else palette.SILVER
        ui.draw_text(
            achievement.name,
            left,
            rect.y - line_height,
            theme.LABEL,
            palette.LEMON if is_earned else palette.WHITE,
            width=width,
        )
        ui.draw_text(achievement.about, left, rect.y, theme.SMALL, color, width=width)
        if is_earned:
            ui.draw_sprite(shop.MARKS, left + 4, rect.y + line_height, shop.Mark.STAR, scale=0.75)
            ui.draw_text("Earned", left + 11, rect.y + line_height, theme.SMALL)
            return
        count = achievement.get_progress(save.counters)
        progress_text = (
            f"{format_amount(count, scientific)} / "
            f"{format_amount(achievement.goal, scientific, round_up=True)}"
        )
        bar = Rect(left, rect.y + line_height - 2, width * 0.46, 5)
        ui.fill_rect(bar, palette.INK)
        ui.fill_rect(
            Rect(bar.left + 1, bar.top + 1, (bar.width - 2) * (count / achievement.goal), 3), palette.GOLD
        )
        ui.draw_text(
            progress_text,
            bar.right + 5,
            rect.y + line_height,
            theme.SMALL,
            color,
            width=width - bar.width - 5,
        )

    def _reload(self) -> None:
        self.game.content.request_reload()
        self.game.notifications.show_notification(f"Reloaded: {self._format_summary()}.", Icon.RELOAD)

    def handle_event(self, event: InputEvent) -> None:
        self._paginator.handle_event(event)
        super().handle_event(event)
