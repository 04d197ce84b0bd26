"""Entry points of Mountain Climb."""

from orbkeeper.content.diagnostics import quote_for_message
from orbkeeper.modes.climb.progress import BRIEFED
from orbkeeper.modes.climb.schema import ClimbFile
from orbkeeper.modes.climb.screens.play import PlayScene
from orbkeeper.modes.climb.screens.replay_scene import WatchScene
from orbkeeper.modes.climb.screens.splash import SplashScene
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.launch_options import LaunchOptions

__all__ = ["WatchScene", "enter"]


def enter(game: GameContext, launch: LaunchOptions) -> None:
    if launch.replay:
        game.screens.replace_screens(WatchScene(game, launch.replay))
    elif not (spec := game.content.snapshot.get(ClimbFile)):
        game.navigator.open_home()
        game.notifications.show_notification("Mountain Climb needs climb.yaml, and this content has none.")
    elif launch.show_intro and BRIEFED not in game.session.save.counters:
        # The first rock can end a climb, so a new player sees the instructions first.
        game.screens.replace_screens(splash := SplashScene(game, spec))
        splash.show_instructions()
    elif launch.level and (cliff := spec.find_cliff(launch.level)):
        play = PlayScene(game, spec, cliff)
        if launch.show_intro:
            play.show_with_intro()
        else:
            game.screens.replace_screens(play)
    else:
        game.screens.replace_screens(SplashScene(game, spec))
        if launch.level:
            game.notifications.show_notification(
                f"climb.yaml has no cliff {quote_for_message(launch.level)}."
            )
