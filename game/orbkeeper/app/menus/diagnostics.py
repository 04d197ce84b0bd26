"""The screen that lists content errors at start-up, until they are fixed."""

import math

from orbkeeper.app.time_of_day import draw_evening
from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.screen import Scene
from orbkeeper.ui import theme
from orbkeeper.ui.actions import InputEvent
from orbkeeper.ui.menu import Paginator
from orbkeeper.ui.notifications import draw_diagnostic, measure_diagnostic
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.ui.theme import Icon
from orbkeeper.ui.vista import VistaTime, draw_standing_sprite, draw_vista


class DiagnosticsScene(Scene):
    def __init__(self, game: GameContext) -> None:
        super().__init__(game)
        self._paginator = Paginator()

    def draw_world(self, canvas: Canvas) -> None:
        draw_evening(canvas, self.game.time)

    def draw(self, ui: Overlay) -> None:
        content = self.game.content
        diagnostics = content.diagnostics
        page_size = 3 if ui.text_scale < 1.2 else 2
        lines = ui.wrap_text("The game starts by itself as soon as these are fixed and saved.", 330)
        visible_indexes = self._paginator.paginate(len(diagnostics), page_size)
        # With pages it keeps one height, so that the arrows stay under the mouse.
        list_height = sum(measure_diagnostic(ui, diagnostics[index], 496) + 3 for index in visible_indexes)
        height = 322 if self._paginator.page_count > 1 else 100 + list_height + ui.row_height
        bounds = ui.draw_panel(Rect.from_centre(320, 185, 520, height), "The content needs mending")
        image_rect = bounds._replace(width=150, height=58)
        ground_y = draw_vista(ui, image_rect, VistaTime.DUSK)
        time = self.game.time
        draw_standing_sprite(ui, theme.HERO, image_rect.x - 6, ground_y, time * 4)
        draw_standing_sprite(
            ui, theme.WIZARDS["fire"], image_rect.x + 40, ground_y, time * 5, theme.WizardPose.STARTLED, True
        )
        ui.draw_icon(Icon.WARNING, image_rect.x + 16, image_rect.top + 16 + round(math.sin(time * 4)))
        text_rect = Rect(image_rect.right + 10, bounds.top, 330, 0)
        text_rect = text_rect._replace(top=image_rect.y - (len(lines) + 1) * ui.get_line_height() / 2)
        top = ui.draw_paragraph(lines, text_rect)
        ui.draw_paragraph([str(content.directory)], text_rect._replace(top=top), theme.SMALL, palette.MIST)
        top = image_rect.bottom + 4
        for index in visible_indexes:
            top = draw_diagnostic(ui, diagnostics[index], content.directory, bounds._replace(top=top)) + 3
        pages, _, quit = bounds.get_row(-1, ui.row_height).split_columns(1, 1.4, 1)
        self.menu.add_button(ui, quit, "Quit", self.game.navigator.quit, Icon.DOOR)
        self._paginator.add_buttons(ui, self.menu, pages)

    def handle_event(self, event: InputEvent) -> None:
        self._paginator.handle_event(event)
        super().handle_event(event)

    def on_content_changed(self) -> None:
        self.game.navigator.open_initial_screen()
