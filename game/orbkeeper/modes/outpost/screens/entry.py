"""Entry point of the Outpost."""

from orbkeeper.modes.outpost.schema import OutpostFile
from orbkeeper.modes.outpost.screens.scene import OutpostScene
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.launch_options import LaunchOptions
from orbkeeper.upgrades.schema import TreeFile


def enter(game: GameContext, launch: LaunchOptions) -> None:
    snapshot = game.content.snapshot
    if snapshot.get(OutpostFile) and snapshot.get(TreeFile):
        game.screens.replace_screens(OutpostScene(game, snapshot.require(OutpostFile)))
    else:
        game.navigator.open_home()
        game.notifications.show_notification(
            "The Outpost needs outpost.yaml and tree.yaml, and this content lacks one."
        )
