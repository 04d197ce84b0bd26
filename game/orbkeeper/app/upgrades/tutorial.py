"""The lessons of the upgrade tree."""

from collections.abc import Iterator

from orbkeeper.app.upgrades.model import VIEWPORT, TreeModel
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.tutorial.controller import TutorialController
from orbkeeper.screens.tutorial.hint import TutorialHint
from orbkeeper.screens.tutorial.input_pictures import get_action_pictures, get_widget_pictures
from orbkeeper.ui import theme
from orbkeeper.ui.menu import Menu
from orbkeeper.ui.overlay import Rect
from orbkeeper.ui.theme import Icon


class TreeTutorial(TutorialController):
    mode_id = "tree"
    lessons = ("buy", "leave")

    def __init__(self, game: GameContext, menu: Menu, model: TreeModel) -> None:
        super().__init__(game)
        self._menu = menu
        self._model = model
        self._has_visited = bool(self.get_counter("tree.nodes"))

    def get_completion(self) -> dict[str, object]:
        return {"buy": self.get_counter("tree.nodes"), "leave": self._has_visited}

    def iter_hints(self) -> Iterator[TutorialHint]:
        game = self.game
        model = self._model
        widgets = self._menu.widgets
        affordable_ids = [
            node_id for node_id, state in model.states.items() if state == "affordable" and node_id in widgets
        ]
        if affordable_ids and not model.is_refund_mode and not self.is_learned("buy"):
            node_id = (
                self._menu.focus
                if self._menu.focus in affordable_ids
                else min(affordable_ids, key=model.tree.spec.prices.__getitem__)
            )
            if VIEWPORT.contains_point(widgets[node_id].rect.x, widgets[node_id].rect.y):
                yield TutorialHint(
                    "buy",
                    "Buy an upgrade",
                    (theme.OUTPOST_MARKS, 0),
                    get_widget_pictures(game, node_id),
                    widgets[node_id].rect,
                )
        elif back := widgets.get("Back"):
            inputs = get_action_pictures(game, "confirm" if game.input_state.device == "mouse" else "back")
            yield TutorialHint("leave", "Back to play", (theme.ICONS, Icon.PLAY), inputs, back.rect)

    def iter_protected_rects(self) -> Iterator[Rect]:
        model = self._model
        if model.tooltip:
            yield model.tooltip[1]
        yield from (
            widget.rect for name, widget in self._menu.widgets.items() if model.states.get(name) != "locked"
        )
