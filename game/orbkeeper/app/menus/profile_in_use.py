"""The screen shown while another game holds the lock on the selected profile."""

from orbkeeper.app.menus.profiles import ProfilesScreen
from orbkeeper.app.time_of_day import draw_evening
from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.screen import Scene
from orbkeeper.ui import theme
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.ui.theme import Icon
from orbkeeper.ui.vista import VistaTime, draw_standing_sprite, draw_vista

POLL_INTERVAL_SECONDS = 0.5
MESSAGE = "This profile is open in another game. Close that one, and you carry on here from its latest save."


class ProfileInUseScene(Scene):
    can_open_tree = False

    def __init__(self, game: GameContext) -> None:
        super().__init__(game)
        self._next_poll_time = 0.0

    def update(self, delta_time: float) -> None:
        game = self.game
        if game.screens.top_screen is not self:
            return
        if game.session.is_in_use and game.time >= self._next_poll_time:
            self._next_poll_time = game.time + POLL_INTERVAL_SECONDS
            profile = game.session.profile
            if not profile.is_locked_elsewhere():
                game.navigator.switch_profile(profile)
        if not game.session.is_in_use:
            game.navigator.open_initial_screen()

    def draw_world(self, canvas: Canvas) -> None:
        draw_evening(canvas, self.game.time)

    def draw(self, ui: Overlay) -> None:
        game = self.game
        lines = ui.wrap_text(MESSAGE, 296)
        height = ui.get_line_height(theme.LABEL) + len(lines) * ui.get_line_height() + 12
        bounds = ui.draw_panel(
            Rect.from_centre(320, 185, 480, height + ui.row_height + 46), "Already playing"
        )
        image_rect = bounds._replace(width=150, height=height)
        draw_standing_sprite(
            ui, theme.HERO, image_rect.x, draw_vista(ui, image_rect, VistaTime.DUSK), game.time * 4
        )
        text_rect = Rect(image_rect.right + 10, bounds.top + 4, 296, 0)
        name_y = text_rect.top + ui.get_line_height(theme.LABEL) / 2
        ui.draw_text(game.session.save.name, text_rect.left, name_y, theme.LABEL, palette.GOLD, width=296)
        ui.draw_paragraph(lines, text_rect._replace(top=text_rect.top + ui.get_line_height(theme.LABEL)))
        profiles_rect, quit_rect = bounds.get_row(-1, ui.row_height).split_columns(1, 1, gap=8)
        self.menu.add_button(
            ui,
            profiles_rect,
            "Another profile",
            lambda: game.screens.push_screen(ProfilesScreen(game)),
            Icon.PERSON,
        )
        self.menu.add_button(ui, quit_rect, "Quit", game.navigator.quit, Icon.DOOR)

    def go_back(self) -> None:
        self.menu.focus = "Quit"
