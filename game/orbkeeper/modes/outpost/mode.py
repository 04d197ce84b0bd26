"""The registry entry of The Outpost."""

from orbkeeper.modes.outpost.content_type import OutpostContent
from orbkeeper.modes.outpost.journey_bot import OutpostJourneyBot
from orbkeeper.modes.outpost.progress import OutpostProgress
from orbkeeper.modes.outpost.schema import MODE
from orbkeeper.plugin import GameMode
from orbkeeper.upgrades.content_type import TreeContent
lazy from orbkeeper.modes.outpost.screens import entry

OUTPOST = GameMode(
    id=MODE,
    title="The Outpost",
    content_types=(TreeContent(), OutpostContent()),
    progress=OutpostProgress(MODE, OutpostJourneyBot),
    enter=lambda game, launch: entry.enter(game, launch),
    emblem_name="outpost/icon-ballista",
)
