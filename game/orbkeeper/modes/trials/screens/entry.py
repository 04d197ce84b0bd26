"""Entry points of the Wizards' Trials."""

from orbkeeper.content.diagnostics import quote_for_message
from orbkeeper.modes.trials.metadata import get_microgame_metadata
from orbkeeper.modes.trials.schema import TrialsFile
from orbkeeper.modes.trials.screens.play import PlayScene
from orbkeeper.modes.trials.screens.tower import TowerScene
from orbkeeper.modes.trials.simulation.courses import PracticeCourse, StageCourse
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.launch_options import LaunchOptions


def enter(game: GameContext, launch: LaunchOptions) -> None:
    level = launch.level or ""
    if not (spec := game.content.snapshot.get(TrialsFile)):
        game.navigator.open_home()
        game.notifications.show_notification(
            "The Wizards' Trials need trials.yaml, and this content has none."
        )
    elif (stage := spec.find_stage(level)) and not (launch.difficulty and level in get_microgame_metadata()):
        game.screens.replace_screens(PlayScene(game, StageCourse(spec, stage)))
    elif level in get_microgame_metadata():
        game.screens.replace_screens(PlayScene(game, PracticeCourse(spec, level, launch.difficulty)))
    else:
        game.screens.replace_screens(TowerScene(game, spec))
        if level:
            game.notifications.show_notification(
                f"The Trials have no stage or game {quote_for_message(level)}."
            )
