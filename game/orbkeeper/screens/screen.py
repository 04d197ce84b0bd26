"""The classes that every screen derives from."""

from orbkeeper.screens.context import GameContext
from orbkeeper.screens.screen_base import SceneBase, ScreenBase
from orbkeeper.ui.actions import InputEvent, get_pressed_command
from orbkeeper.ui.menu import Menu


class Screen(ScreenBase):
    """A menu or pop-up, with access to the game's services."""

    def __init__(self, game: GameContext) -> None:
        super().__init__(Menu(game.audio.play), game.time)
        self.game = game

    def handle_event(self, event: InputEvent) -> None:
        if get_pressed_command(event) == "back":
            self.game.audio.play("back")
            self.go_back()
        else:
            super().handle_event(event)

    def go_back(self) -> None:
        self.game.screens.pop_screen()


class Scene(Screen, SceneBase):
    """A screen with a world, with access to the game's services."""
