"""The first screen after a crash."""

from orbkeeper.adapter.crash_handler import NO_LOG_MESSAGE, SEE_LOG_MESSAGE, Crash
from orbkeeper.app.time_of_day import draw_evening
from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.screen import Scene
from orbkeeper.ui import theme
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.ui.theme import Icon
from orbkeeper.ui.vista import VistaTime, draw_standing_sprite, draw_vista


class CrashNoticeScene(Scene):
    can_open_tree = False

    def __init__(self, game: GameContext, crash: Crash) -> None:
        super().__init__(game)
        self._crash = crash

    @property
    def is_interruptible(self) -> bool:
        return False

    def draw_world(self, canvas: Canvas) -> None:
        draw_evening(canvas, self.game.time)

    def draw(self, ui: Overlay) -> None:
        crash = self._crash
        time = self.game.time
        lines = ui.wrap_text(crash.format_notice("game"), 296, max_lines=5)
        log_lines = ui.wrap_text(crash.log_path or NO_LOG_MESSAGE, 440, theme.SMALL, max_lines=5)
        image_height = max(len(lines) * ui.get_line_height(), 64)
        line_height = ui.get_line_height(theme.SMALL)
        height = image_height + (len(log_lines) + 1) * line_height + ui.row_height + 62
        bounds = ui.draw_panel(Rect.from_centre(320, 185, 480, height), "Sorry about that")
        image_rect = bounds._replace(width=150, height=image_height)
        ground_y = draw_vista(ui, image_rect, VistaTime.DUSK)
        draw_standing_sprite(ui, theme.HERO, image_rect.x - 20, ground_y, 0, theme.HeroPose.FLINCH)
        draw_standing_sprite(ui, theme.ORB, image_rect.x + 20, ground_y + 2, time * 8, 2)
        ui.draw_paragraph(
            lines, Rect(image_rect.right + 10, image_rect.y - len(lines) * ui.get_line_height() / 2, 296, 0)
        )
        label = [SEE_LOG_MESSAGE]
        top = ui.draw_paragraph(label, bounds._replace(top=image_rect.bottom + 6), theme.SMALL, palette.GOLD)
        field = Rect(bounds.left, top + 2, bounds.width, len(log_lines) * line_height + 10)
        ui.draw_frame(theme.FIELD, field)
        ui.draw_paragraph(log_lines, field.inset(8, 5), theme.SMALL)
        self.menu.add_button(
            ui,
            bounds.get_row(-1, ui.row_height).split_columns(1, 1, 1)[1],
            "Play on",
            self.go_back,
            Icon.PLAY,
        )

    def go_back(self) -> None:
        self.game.navigator.open_initial_screen()
