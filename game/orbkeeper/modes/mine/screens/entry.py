"""Entry point of the Diamond Mine."""

from orbkeeper.modes.mine.background import Mining
from orbkeeper.modes.mine.screens.scene import MineScene
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.launch_options import LaunchOptions


def enter(game: GameContext, launch: LaunchOptions) -> None:
    if mine := game.session.get_activity(Mining).mine:
        game.screens.replace_screens(MineScene(game, mine))
    else:
        game.navigator.open_home()
        game.notifications.show_notification("This content has no mine.yaml, so there is no Mine.")
