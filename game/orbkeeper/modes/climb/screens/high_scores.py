"""The high scores of each cliff."""

from functools import partial

from orbkeeper.modes.climb.schema import MODE, Cliff
from orbkeeper.modes.climb.view.art import ICONS
from orbkeeper.modes.climb.view.art import Icon as Emblem
from orbkeeper.persistence import scores
from orbkeeper.screens import scoreboard
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.screen import Screen
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.ui.theme import Icon

WIDTH = 456
WON_BADGE = (ICONS, Emblem.FLAG, "reached the top")
ASSISTED_BADGE = (ICONS, Emblem.HELMET, "began in a helmet")


class ScoresScreen(Screen):
    def __init__(self, game: GameContext, cliffs: list[Cliff], initial_cliff: Cliff) -> None:
        super().__init__(game)
        self._cliffs = cliffs
        self._index = cliffs.index(initial_cliff)

    def _change_cliff(self, direction: int) -> None:
        self._index = (self._index + direction) % len(self._cliffs)

    def draw(self, ui: Overlay) -> None:
        cliff = self._cliffs[self._index]
        high_scores = scores.get_high_scores(self.game.session.save, MODE, cliff.ids)
        height = 42 + ui.row_height + scoreboard.measure_height(ui, high_scores)
        # Anchored at the bottom, so that the arrows stay under the mouse from one cliff to the next.
        bounds = ui.draw_panel(
            Rect(320 - WIDTH / 2, 150 + 110 * ui.text_scale - height, WIDTH, height), cliff.name
        )
        scoreboard.draw_scores(
            ui,
            bounds._replace(top=bounds.top + 2),
            high_scores,
            WON_BADGE,
            ASSISTED_BADGE,
            None,
            self.game.time,
        )
        previous_rect, back_rect, next_rect = (
            bounds.get_row(-1, ui.row_height + 2).inset(80).split_columns(1, 3, 1)
        )
        self.menu.add_button(ui, back_rect, "Back", self.go_back)
        if len(self._cliffs) > 1:
            self.menu.add_button(
                ui, previous_rect, "", partial(self._change_cliff, -1), Icon.LEFT, name="Previous cliff"
            )
            self.menu.add_button(
                ui, next_rect, "", partial(self._change_cliff, 1), Icon.RIGHT, name="Next cliff"
            )
