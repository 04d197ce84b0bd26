"""The lesson of the Trials' tower. Each game brings its own prompt."""

from collections.abc import Iterator

from orbkeeper.modes.trials.schema import MODE
from orbkeeper.modes.trials.view.art import ICONS, Emblem
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.tutorial.controller import TutorialController
from orbkeeper.screens.tutorial.hint import TutorialHint
from orbkeeper.screens.tutorial.input_pictures import get_widget_pictures
from orbkeeper.ui.menu import Menu
from orbkeeper.ui.overlay import Rect

_FIRST_STAGE_WIDGET = "Stage 1"


class TrialsTutorial(TutorialController):
    mode_id = MODE
    lessons = ("enter",)

    def __init__(self, game: GameContext, menu: Menu) -> None:
        super().__init__(game)
        self._menu = menu

    def get_completion(self) -> dict[str, object]:
        return {"enter": self.get_counter("trials.met")}

    def iter_hints(self) -> Iterator[TutorialHint]:
        if door := self._menu.widgets.get(_FIRST_STAGE_WIDGET):
            yield TutorialHint(
                "enter",
                "Start here",
                (ICONS, Emblem.STAR),
                get_widget_pictures(self.game, _FIRST_STAGE_WIDGET),
                door.rect,
            )

    def iter_protected_rects(self) -> Iterator[Rect]:
        return (widget.rect for widget in self._menu.widgets.values())
