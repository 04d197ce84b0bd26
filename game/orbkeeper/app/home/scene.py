"""The main menu: a mountain whose landmarks are its buttons."""

from collections.abc import Callable
from functools import partial

from orbkeeper.app.home.progress_summary import summarize_progress
from orbkeeper.app.home.signs import SIGNS, MapMenu, draw_marker, draw_sign
from orbkeeper.app.home.view import HomeView
from orbkeeper.app.menus.credits import CreditsScreen
from orbkeeper.app.menus.profiles import ProfilesScreen
from orbkeeper.app.menus.replays import ReplaysScreen
from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import HEIGHT, WIDTH, Canvas
from orbkeeper.graphics.sprites import SpriteSheet
from orbkeeper.registry import get_modes
from orbkeeper.screens import goal_banner
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.screen import Scene
from orbkeeper.screens.tree_button import add_tree_button
from orbkeeper.ui import theme
from orbkeeper.ui.menu import Widget
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.ui.theme import Icon
lazy from orbkeeper.app.journey.log import JourneyScreen

_MAP = SpriteSheet("home/map")
_QUILL = SpriteSheet("home/quill")
_MODE_BY_WIDGET = {sign.widget_name: mode_id for mode_id, sign in SIGNS.items()}


class HomeScene(Scene):
    save_status_anchor = (0.6, 0.0)

    def __init__(self, game: GameContext) -> None:
        super().__init__(game)
        self.menu = MapMenu(game.audio.play)
        # While set, the camera frames the skyship in the upper part of the screen.
        self.is_framing_ship = False
        progress = summarize_progress(game.session)
        # The mode whose landmark the hero is at, or is walking to.
        self.selected_mode_id = (
            progress.goal_mode_id
            if progress.goal_mode_id and progress.goal_mode_id in SIGNS
            else next(iter(SIGNS))
        )
        self.view = HomeView(progress, self.selected_mode_id)

    @property
    def toast_rect(self) -> Rect:
        """Under the tree's button."""
        return super().toast_rect._replace(top=40)

    def set_ship_framing(self, is_framing_ship: bool) -> None:
        self.is_framing_ship = is_framing_ship

    def update(self, delta_time: float) -> None:
        self.game.audio.play_music("menu")
        progress = summarize_progress(self.game.session)
        focused_mode_id = (
            progress.goal_mode_id
            if self.menu.focus == goal_banner.WIDGET_NAME
            else _MODE_BY_WIDGET.get(self.menu.focus or "")
        )
        self.selected_mode_id = (
            focused_mode_id if focused_mode_id and focused_mode_id in SIGNS else self.selected_mode_id
        )
        self.view.update(delta_time, progress, self.selected_mode_id, self.is_framing_ship)

    def draw_world(self, canvas: Canvas) -> None:
        self.view.draw(canvas, self.game.time)

    def draw(self, ui: Overlay) -> None:
        game = self.game
        progress = self.view.progress
        ui.draw_sprite(theme.LOGO, 160, 40)
        bar = Rect(0, HEIGHT - ui.row_height - 2, WIDTH, ui.row_height + 2)
        banner_height = goal_banner.measure_height(ui) + 4
        goal_banner.draw_goal(
            ui, game, self, Rect(6, bar.top - 4 - banner_height, 110 + 110 * ui.text_scale, banner_height)
        )
        for mode_id, sign in SIGNS.items():
            if mode_id in progress.available_modes:
                caption = game.session.modes[mode_id].format_summary(
                    game.session.snapshot, game.session.save, game.settings.scientific
                )
                rect = draw_sign(
                    ui, self.menu, sign, partial(game.navigator.open_mode, mode_id), caption, game.time
                )
                if mode_id == progress.goal_mode_id:
                    draw_marker(ui, rect.left - 1, rect.top + 3, game.time)
        self._draw_bar(ui, bar)
        width = 60 + 76 * ui.text_scale
        tree_rect = Rect(634 - width, 6, width, ui.row_height)
        add_tree_button(ui, game, self.menu, tree_rect)
        if progress.goal_mode_id == "tree":
            draw_marker(ui, tree_rect.left - 10, tree_rect.bottom, game.time)
        self._draw_profile(ui)

    def _open_journey(self) -> None:
        self.game.screens.push_screen(JourneyScreen(self.game))

    def _draw_bar(self, ui: Overlay, bar: Rect) -> None:
        game = self.game
        entries: list[tuple[str, Icon | SpriteSheet, Callable[[], object]]] = [
            (
                mode.level_selection.button_label,
                Icon.TARGET,
                partial(game.navigator.open_level_selection, mode.id),
            )
            for mode in get_modes().values()
            if mode.level_selection and mode.id in self.view.progress.available_modes
        ]
        entries += [
            ("Replays", Icon.SCROLL, lambda: game.screens.push_screen(ReplaysScreen(game))),
            ("Achievements", Icon.TICK, game.navigator.open_achievements),
            ("Profiles", Icon.PERSON, lambda: game.screens.push_screen(ProfilesScreen(game))),
            ("Settings", Icon.GEAR, game.navigator.open_settings),
            ("Credits", _QUILL, lambda: game.screens.push_screen(CreditsScreen(game))),
            ("Quit", Icon.DOOR, game.navigator.quit),
        ]
        if game.session.journey:
            entries.insert(0, ("Journey", _MAP, self._open_journey))
        ui.fill_rect(bar, palette.NIGHT, 0.92)
        lengths = [ui.measure_text(label, theme.SMALL) for label, _, _ in entries]
        boxes = bar.inset(4, 1).split_columns(*(length + 30 for length in lengths), gap=0)
        for (label, icon, on_press), length, rect in zip(entries, lengths, boxes, strict=True):
            if label == self.menu.focus:
                self.menu.add_row(ui, rect, label, on_press)
            else:
                self.menu.register_widget(label, Widget(rect, on_press))
            length = min(length + 1, rect.width - 26)
            x = rect.x - length / 2 - 2
            if isinstance(icon, SpriteSheet):
                ui.draw_sprite(icon, x, rect.y)
            else:
                ui.draw_icon(icon, x, rect.y)
            ui.draw_text(label, x + 11, rect.y - 0.5, theme.SMALL, width=length)

    def _draw_profile(self, ui: Overlay) -> None:
        session = self.game.session
        name = session.save.name
        relics = f"× {len(session.save.relics)}" if session.save.relics else ""
        relics_width = ui.measure_text(relics, theme.SMALL) + 24 if relics else 0
        width = min(ui.measure_text(name, theme.SMALL) + 1, 164 - relics_width)
        rect = Rect(6, 76, width + 31 + relics_width, ui.row_height - 2)
        ui.draw_frame(theme.PLATE, rect)
        ui.draw_icon(Icon.PERSON, rect.left + 12, rect.y)
        ui.draw_text(name, rect.left + 23, rect.y, theme.SMALL, width=width)
        if relics:
            ui.draw_sprite(theme.RELIC, rect.right - relics_width + 6, rect.y)
            ui.draw_text(relics, rect.right - 7, rect.y, theme.SMALL, palette.GOLD, align="right")

    def go_back(self) -> None:
        self.menu.focus = "Quit"
