"""The first screen of Mountain Climb: the player's name, and cliff selection."""

from functools import partial

from orbkeeper.graphics import palette
from orbkeeper.modes.climb.progress import BRIEFED, find_next_cliff, list_unlocked_cliffs
from orbkeeper.modes.climb.schema import MODE, Cliff, ClimbFile
from orbkeeper.modes.climb.screens.briefing import InstructionsScreen, StoryScreen
from orbkeeper.modes.climb.screens.cards import draw_card
from orbkeeper.modes.climb.screens.high_scores import ScoresScreen
from orbkeeper.modes.climb.screens.play import PlayScene
from orbkeeper.modes.climb.screens.scene_base import ClimbSceneBase
from orbkeeper.modes.climb.simulation.rules import Climb
from orbkeeper.modes.climb.view import art
from orbkeeper.screens import goal_banner
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.name_entry import NameScreen
from orbkeeper.screens.popups import TREE_ENTRY, MenuEntry, create_home_entry, draw_entry
from orbkeeper.ui import theme
from orbkeeper.ui.actions import InputEvent
from orbkeeper.ui.menu import Paginator
from orbkeeper.ui.name_formatting import insert_player_name
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.ui.theme import Icon
from orbkeeper.ui.vista import VistaTime, draw_standing_sprite, draw_vista

CARDS_PER_PAGE = 4


class SplashScene(ClimbSceneBase):
    def __init__(self, game: GameContext, spec: ClimbFile) -> None:
        super().__init__(game)
        self._paginator = Paginator()
        self._apply_spec(spec)

    def _apply_spec(self, spec: ClimbFile) -> None:
        self.spec, self._cliffs = spec, list_unlocked_cliffs(self.game.session.save, spec)
        self._preview_cliff(find_next_cliff(self.game.session.save, spec))
        self._paginator.page = spec.cliffs.index(self.climb.cliff) // CARDS_PER_PAGE
        self.menu.focus = f"Cliff {self.climb.cliff.id}" if self._is_briefed else "Begin"

    def _preview_cliff(self, cliff: Cliff) -> None:
        self.set_simulation(Climb(self.spec, cliff, 0, self.game.session.loadout.bonuses.helmets))

    def _get_preview(self) -> Climb:
        return self.climb

    @property
    def _is_briefed(self) -> bool:
        return BRIEFED in self.game.session.save.counters

    @property
    def toast_rect(self) -> Rect:
        """Between the cards and the goal."""
        return Rect(170, 270, 300, 53)

    def on_content_changed(self) -> None:
        if not (spec := self.game.content.snapshot.get(ClimbFile)):
            self.game.navigator.open_mode(MODE)
        elif spec != self.spec:
            self._apply_spec(spec)

    def update(self, delta_time: float) -> None:
        self.game.audio.play_music("climb")
        selected_cliff = next(
            (cliff for cliff in self._cliffs if self.menu.focus == f"Cliff {cliff.id}"), None
        )
        if selected_cliff and selected_cliff is not self.climb.cliff:
            self._preview_cliff(selected_cliff)

    def _start_cliff(self, cliff: Cliff) -> None:
        PlayScene(self.game, self.spec, cliff).show_with_intro()

    def _show_story(self) -> None:
        """Before the first climb, the player sees the story and then the instructions."""
        self.game.screens.push_screen(StoryScreen(self.game, self._get_preview, self.show_instructions))

    def show_instructions(self) -> None:
        def start_climb() -> None:
            self.game.session.increment_counter(BRIEFED)
            self._start_cliff(self.climb.cliff)

        self.game.screens.push_screen(InstructionsScreen(self.game, self._get_preview, start_climb))

    def draw_hud(self, ui: Overlay) -> None:
        if self.game.screens.top_screen is self:
            ui.draw_outlined_text("Mountain Climb", 320, 28, theme.BANNER.size, palette.GOLD)

    def get_goal_rect(self, ui: Overlay) -> Rect | None:
        return goal_banner.get_edge_rect(ui, "bottom", 0.5)

    def draw(self, ui: Overlay) -> None:
        game = self.game
        button_height = ui.row_height + 2
        greeting = "Welcome back" if self._is_briefed else "Hello"
        visible_indexes = self._paginator.paginate(len(self.spec.cliffs), CARDS_PER_PAGE)
        panel_width = (
            max(129 * len(visible_indexes) + 21, 408) if self._is_briefed else 200 + 80 * ui.text_scale
        )
        greeting_lines = ui.wrap_text(
            insert_player_name(greeting + ", {name}!", game.session.save.name), panel_width - 24, theme.LABEL
        )
        row_count = 1 + (self._paginator.page_count > 1) if self._is_briefed else 2
        image_height = (
            112 - 36 * (row_count - 1) + 2 * ui.get_line_height(theme.LABEL) if self._is_briefed else 80
        )
        height = (
            25
            + len(greeting_lines) * ui.get_line_height(theme.LABEL)
            + image_height
            + row_count * (button_height + 3)
        )
        rect = Rect(320 - panel_width / 2, 54, panel_width, height)
        ui.draw_frame(theme.PANEL, rect)
        bounds = rect.inset(12, 10)
        bounds = bounds._replace(
            top=ui.draw_paragraph(greeting_lines, bounds, theme.LABEL, palette.LEMON, "centre") + 4
        )
        view = bounds._replace(height=image_height)
        bounds = bounds._replace(top=bounds.top + image_height + 3)
        name_screen = NameScreen(game, "Your name", game.session.save.name, game.session.rename)
        entries: list[MenuEntry] = [
            (
                "Name" if self._is_briefed else "Change name",
                Icon.PERSON,
                partial(game.screens.push_screen, name_screen),
            )
        ]
        if self._is_briefed:
            cards = view.inset((view.width + 3 - 129 * len(visible_indexes)) / 2).split_columns(
                *[1] * len(visible_indexes), gap=3
            )
            for card, index in zip(cards, visible_indexes, strict=True):
                self._draw_cliff(ui, card, self.spec.cliffs[index])
            self._paginator.add_buttons(
                ui, self.menu, bounds.get_row(row_count - 2, button_height).inset(110)
            )
            entries += [
                (
                    "Story",
                    Icon.SCROLL,
                    lambda: game.screens.push_screen(StoryScreen(self.game, self._get_preview)),
                ),
                (
                    "Help",
                    Icon.GAMEPAD,
                    lambda: game.screens.push_screen(InstructionsScreen(self.game, self._get_preview)),
                ),
                (
                    "Scores",
                    Icon.TARGET,
                    lambda: game.screens.push_screen(ScoresScreen(game, self._cliffs, self.climb.cliff)),
                ),
            ]
        else:
            self._draw_welcome(ui, view)
            self.menu.add_button(ui, bounds.get_row(0, button_height), "Begin", self._show_story, Icon.PLAY)
        last_row = bounds.get_row(row_count - 1, button_height)
        for cell, entry in zip(last_row.split_columns(*[1] * len(entries)), entries, strict=True):
            draw_entry(ui, self, cell, entry)
        width = 60 + 76 * ui.text_scale
        draw_entry(
            ui, self, Rect(6, 354 - button_height, width * 0.7, button_height), create_home_entry(game)
        )
        draw_entry(ui, self, Rect(634 - width, 354 - button_height, width, button_height), TREE_ENTRY)

    def _draw_welcome(self, ui: Overlay, rect: Rect) -> None:
        ground_y = draw_vista(ui, rect, VistaTime.DAY)
        time = self.game.time
        draw_standing_sprite(ui, art.FLAG, rect.x + 44, ground_y, time * 8)
        draw_standing_sprite(ui, theme.HERO, rect.x - 4, ground_y, time * 5, theme.HeroPose.CHEER)
        draw_standing_sprite(ui, art.GOAT, rect.x - 84, ground_y + 2, time * 3, art.GoatPose.HIDE)
        draw_standing_sprite(ui, art.ROCKS[11], rect.x + 96, ground_y + 3)

    def _draw_cliff(self, ui: Overlay, rect: Rect, cliff: Cliff) -> None:
        if is_unlocked := any(unlocked_cliff is cliff for unlocked_cliff in self._cliffs):
            self.menu.add_row(ui, rect, f"Cliff {cliff.id}", partial(self._start_cliff, cliff))
        else:
            ui.draw_frame(theme.BUTTON, rect, 3)
        view = draw_card(ui, rect, cliff, self.game.session.save, is_unlocked)
        if cliff is self.climb.cliff:
            ui.draw_sprite(
                art.CLIMBER, view.right - 24, view.y + 4, self.game.time * 9, art.ClimberPose.CLIMB
            )

    def handle_event(self, event: InputEvent) -> None:
        self._paginator.handle_event(event)
        super().handle_event(event)

    def go_back(self) -> None:
        self.game.navigator.open_home()
