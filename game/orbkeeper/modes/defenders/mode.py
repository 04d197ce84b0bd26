"""The registry entry of Crystal Defenders."""

from orbkeeper.modes.defenders.content_type import RoundContent
from orbkeeper.modes.defenders.journey_bot import DefendersJourneyBot
from orbkeeper.modes.defenders.progress import DefendersProgress
from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.modes.defenders.schema import MAX_SECONDS, MODE
from orbkeeper.plugin import GameMode, LevelSelection, ReplaySupport
lazy from orbkeeper.modes.defenders.screens import entry
lazy from orbkeeper.modes.defenders.screens.rounds import RoundsScreen
lazy from orbkeeper.modes.defenders.simulation.replay import Playback
lazy from orbkeeper.modes.defenders.view.replay_thumbnail import draw_replay_thumbnail

DEFENDERS = GameMode(
    id=MODE,
    title="Crystal Defenders",
    content_types=(RoundContent(),),
    progress=DefendersProgress(MODE, DefendersJourneyBot),
    enter=lambda game, launch: entry.enter(game, launch),
    replay=ReplaySupport(
        create_playback=lambda replay, file: Playback(
            replay, file.schedule if isinstance(file, RoundFile) else None
        ),
        create_scene=lambda game, replay: entry.WatchScene(game, replay),
        draw_thumbnail=lambda *arguments: draw_replay_thumbnail(*arguments),
    ),
    launch_options=("round",),
    max_start_seconds=MAX_SECONDS,
    emblem_name="defenders/orb",
    level_selection=LevelSelection("Rounds", lambda game: RoundsScreen(game)),
    is_required=True,
)
