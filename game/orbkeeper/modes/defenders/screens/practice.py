"""Selects the start time of a practice run."""

from orbkeeper.graphics import palette
from orbkeeper.modes.defenders.round_file import RoundFile, find_matching_round
from orbkeeper.modes.defenders.screens.play import PlayScene
from orbkeeper.modes.defenders.screens.scene_base import DefendersSceneBase
from orbkeeper.modes.defenders.simulation.rules import Defence
from orbkeeper.modes.defenders.view.hud import draw_timeline
from orbkeeper.screens.context import GameContext
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.ui.theme import Icon, format_clock_time


class PracticeScene(DefendersSceneBase):
    """Shows the arena at the time that the slider selects."""

    def __init__(self, game: GameContext, round: RoundFile) -> None:
        super().__init__(game)
        self._round = round
        self._set_start_time(1)

    @property
    def heading(self) -> str:
        return "Practice"

    def _set_start_time(self, start_seconds: int) -> None:
        self._start_seconds = min(start_seconds, self._max_start_seconds)
        self.set_simulation(
            Defence(self._round.schedule, self._start_seconds * TICKS_PER_SECOND + 1, lead_in_ticks=0)
        )

    @property
    def _max_start_seconds(self) -> int:
        return max(self._round.schedule.last_tick // TICKS_PER_SECOND - 1, 1)

    def on_content_changed(self) -> None:
        self._round = find_matching_round(self.game.content.snapshot, self._round) or self._round
        self._set_start_time(self._start_seconds)

    def draw(self, ui: Overlay) -> None:
        bounds = ui.draw_panel(
            Rect(60, 255, 520, 100), f"Practise from {format_clock_time(self._start_seconds)}"
        )
        left, right = bounds._replace(top=bounds.top - 2, height=bounds.height + 4).split_columns(
            3.6, 1, gap=6
        )
        score_rect = left._replace(height=46)
        draw_timeline(ui, self._round.schedule, score_rect)
        fraction_per_second = TICKS_PER_SECOND / self._round.schedule.last_tick
        timeline = score_rect.inset(5, 2)
        ui.fill_rect(
            Rect(
                timeline.left + timeline.width * fraction_per_second * self._start_seconds,
                timeline.top,
                1,
                timeline.height,
            ),
            palette.WHITE,
        )
        slider = left.get_row(-1, 22)
        track = Rect(
            timeline.left + timeline.width * fraction_per_second,
            slider.y - 2,
            max(timeline.width * fraction_per_second * (self._max_start_seconds - 1), 1),
            4,
        )
        self.menu.add_track(
            ui,
            slider,
            "Second",
            track,
            self._start_seconds,
            range(1, self._max_start_seconds + 1),
            self._set_start_time,
        )
        self.menu.widgets["Second"].on_press = self._start_practice
        self.menu.add_button(ui, right.get_row(0, 33), "Start", self._start_practice, Icon.PLAY)
        self.menu.add_button(ui, right.get_row(-1, 33), "Back", self.go_back, Icon.LEFT)

    def _start_practice(self) -> None:
        self.game.screens.replace_screens(
            PlayScene(self.game, self._round, self._start_seconds * TICKS_PER_SECOND)
        )
