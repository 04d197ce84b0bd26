"""The screen for a completed chapter: shows the ship's repair and the reward, and then the next chapter."""

from collections.abc import Callable

from orbkeeper.graphics import palette
from orbkeeper.journey.schema import Chapter, Reward
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.goal_banner import WIDGET_NAME
from orbkeeper.screens.goal_display import draw_reward
from orbkeeper.screens.screen import Screen
from orbkeeper.ui.name_formatting import insert_player_name
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.ui.theme import Icon

# Seconds for the camera to reach the ship.
REPAIR_DELAY_SECONDS = 1.2


class ChapterScreen(Screen):
    def __init__(self, game: GameContext, chapter: Chapter, set_ship_framing: Callable[[bool], None]) -> None:
        """`set_ship_framing` turns the home screen's camera towards the skyship, or back."""
        super().__init__(game)
        self._set_ship_framing = set_ship_framing
        self.chapter = chapter
        # The chapter that follows, once the player has turned to it.
        self.next_chapter: Chapter | None = None
        self._is_announced = False
        self._set_ship_framing(True)
        game.audio.play("chapter")

    def on_content_changed(self) -> None:
        journey = self.game.session.journey
        chapters = journey.chapters if journey else ()
        self.chapter = next((chapter for chapter in chapters if self.chapter.id in chapter.ids), self.chapter)
        if self.next_chapter and journey and journey.chapter:
            self.next_chapter = journey.chapter

    def update(self, delta_time: float) -> None:
        if self.game.time - self.open_time >= REPAIR_DELAY_SECONDS:
            self._mark_announced()

    def _mark_announced(self) -> None:
        if not self._is_announced:
            self._is_announced = True
            self.game.session.save.journey.told += self.chapter.ids
            self.game.session.save_changes()
            self.game.audio.play("ship-mend")

    def draw(self, ui: Overlay) -> None:
        chapter = self.next_chapter or self.chapter
        text = chapter.story if self.next_chapter else chapter.ending
        width = 330 + 130 * ui.text_scale
        row_height = ui.row_height + 3
        lines = ui.wrap_text(insert_player_name(text, self.game.session.save.name), width - 28, max_lines=4)
        height = 40 + len(lines) * ui.get_line_height() + row_height
        title = f"Next: {chapter.name}" if self.next_chapter else f"Chapter complete: {chapter.name}"
        bounds = ui.draw_panel(Rect(320 - width / 2, 355 - height, width, height), title)
        ui.draw_paragraph(lines, bounds, align="centre")
        left, right = bounds.get_row(-1, row_height).split_columns(3, 1)
        if chapter.reward != Reward():
            label = "To be won:" if self.next_chapter else "Yours:"
            ui.draw_text(label, left.left + 2, left.y, color=palette.SILVER)
            label_width = ui.measure_text(label) + 8
            draw_reward(
                ui,
                left.left + label_width,
                left.y,
                chapter.reward,
                self.game.settings.scientific,
                left.width - label_width,
            )
        self.menu.add_button(ui, right, "Onward", self._advance_page, Icon.PLAY)

    def _advance_page(self) -> None:
        self._mark_announced()
        journey = self.game.session.journey
        if not self.next_chapter and journey and journey.chapter and not journey.unannounced_chapter:
            self.next_chapter = journey.chapter
        else:
            self.go_back()

    def go_back(self) -> None:
        self._mark_announced()
        self._set_ship_framing(False)
        self.game.screens.pop_screen()
        self.game.screens.top_screen.menu.focus = WIDGET_NAME
