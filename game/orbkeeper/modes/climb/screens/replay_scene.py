"""The replay viewer for a climb."""

from orbkeeper.modes.climb.screens.scene_base import ClimbSceneBase
from orbkeeper.modes.climb.simulation.events import Event
from orbkeeper.modes.climb.simulation.replay import Playback
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.replay_scene import ReplayScene
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper.simulation.replay import Replay


class WatchScene(ClimbSceneBase, ReplayScene):
    save_status_anchor = (0.32, 1.0)
    playback: Playback
    # Low, because each rockfall's whole trajectory is simulated when it is announced.
    max_seek_ticks_per_frame = 2 * TICKS_PER_SECOND

    def __init__(self, game: GameContext, replay: Replay) -> None:
        super().__init__(game)
        self.playback = Playback(replay)
        self.rebuild_view()

    @property
    def last_tick(self) -> int:
        return min(self.playback.replay.result.ticks, self.playback.last_tick)

    def rewind(self) -> None:
        self.playback = Playback(self.playback.replay)

    def rebuild_view(self) -> None:
        self.set_simulation(self.playback.climb)

    def tick(self) -> list[Event]:
        return self.playback.step()
