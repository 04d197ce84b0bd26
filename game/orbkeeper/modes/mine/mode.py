"""The registry entry of the Diamond Mine."""

from orbkeeper.modes.mine.content_type import MineContent
from orbkeeper.modes.mine.journey_bot import MineJourneyBot
from orbkeeper.modes.mine.progress import MineProgress
from orbkeeper.modes.mine.schema import MODE
from orbkeeper.plugin import GameMode
lazy from orbkeeper.modes.mine.screens import entry

MINE = GameMode(
    id=MODE,
    title="Diamond Mine",
    content_types=(MineContent(),),
    progress=MineProgress(MODE, MineJourneyBot),
    enter=lambda game, launch: entry.enter(game, launch),
    emblem_name="shop/cut-diamond",
)
