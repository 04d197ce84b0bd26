"""The registry entry of the Wizards' Trials."""

from orbkeeper.modes.trials.content_type import TrialsContent
from orbkeeper.modes.trials.journey_bot import TrialsJourneyBot
from orbkeeper.modes.trials.progress import TrialsProgress
from orbkeeper.modes.trials.schema import MODE
from orbkeeper.plugin import GameMode
lazy from orbkeeper.modes.trials.screens import entry

TRIALS = GameMode(
    id=MODE,
    title="Wizards' Trials",
    content_types=(TrialsContent(),),
    progress=TrialsProgress(MODE, TrialsJourneyBot),
    enter=lambda game, launch: entry.enter(game, launch),
    launch_options=("level", "difficulty"),
    emblem_name="trials/icon",
)
