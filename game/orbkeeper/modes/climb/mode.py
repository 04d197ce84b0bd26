"""The registry entry of Mountain Climb."""

from orbkeeper.modes.climb.content_type import ClimbContent
from orbkeeper.modes.climb.journey_bot import ClimbJourneyBot
from orbkeeper.modes.climb.progress import ClimbProgress
from orbkeeper.modes.climb.schema import MODE
from orbkeeper.plugin import GameMode, ReplaySupport
lazy from orbkeeper.modes.climb.screens import entry
lazy from orbkeeper.modes.climb.simulation.replay import Playback
lazy from orbkeeper.modes.climb.view.replay_thumbnail import draw_replay_thumbnail

CLIMB = GameMode(
    id=MODE,
    title="Mountain Climb",
    content_types=(ClimbContent(),),
    progress=ClimbProgress(MODE, ClimbJourneyBot),
    enter=lambda game, launch: entry.enter(game, launch),
    replay=ReplaySupport(
        create_playback=lambda replay, _: Playback(replay),
        create_scene=lambda game, replay: entry.WatchScene(game, replay),
        draw_thumbnail=lambda *arguments: draw_replay_thumbnail(*arguments),
    ),
    launch_options=("level",),
    emblem_name="climb/icon",
)
