"""The replay viewer for a round."""

from orbkeeper.modes.defenders.round_file import RoundFile, find_matching_round
from orbkeeper.modes.defenders.screens.scene_base import DefendersSceneBase
from orbkeeper.modes.defenders.simulation.events import Event
from orbkeeper.modes.defenders.simulation.replay import Playback
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.replay_scene import ReplayScene
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper.simulation.replay import Replay


class WatchScene(DefendersSceneBase, ReplayScene):
    playback: Playback
    # The simulation is fast enough to seek through a typical round in one frame.
    max_seek_ticks_per_frame = 120 * TICKS_PER_SECOND
    first_tick = -1

    def __init__(
        self,
        game: GameContext,
        replay: Replay,
        other_round: RoundFile | None = None,
        heading: str = "Replay",
    ) -> None:
        super().__init__(game)
        self._replay = replay
        self._other_round = other_round
        self._heading = heading
        self.rewind()
        self.rebuild_view()

    @property
    def heading(self) -> str:
        return self._heading

    @property
    def last_tick(self) -> int:
        return self.defence.last_tick

    def rewind(self) -> None:
        self.playback = Playback(self._replay, self._other_round.schedule if self._other_round else None)

    def rebuild_view(self) -> None:
        self.set_simulation(self.playback.defence)

    def tick(self) -> list[Event]:
        return self.playback.step()

    def on_content_changed(self) -> None:
        if self._other_round and (
            new_round := find_matching_round(self.game.content.snapshot, self._other_round)
        ):
            self._other_round, position_seconds = new_round, int(self.position_seconds)
            self.rewind()
            self.seek(position_seconds)
