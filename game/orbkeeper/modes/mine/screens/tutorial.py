"""The lessons of the Diamond Mine."""

from collections.abc import Iterator

from orbkeeper.graphics.sprites import SpriteSheet
from orbkeeper.modes.mine.schema import Generator
from orbkeeper.modes.mine.screens.model import MineModel
from orbkeeper.modes.mine.view import cave
from orbkeeper.modes.mine.view.offers import FRENZY, get_pickaxe_index
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.tutorial.controller import TutorialController
from orbkeeper.screens.tutorial.hint import TutorialHint
from orbkeeper.screens.tutorial.input_pictures import InputPicture, get_action_pictures, get_widget_pictures
from orbkeeper.ui import shop
from orbkeeper.ui.menu import Menu
from orbkeeper.ui.overlay import Rect

# Enough to see that it can be done again and again.
REQUIRED_STRIKES = 5
# A frenzy is taught only when it pays at this many clicks a second.
MAX_FRENZY_CLICK_RATE = 3


class MineTutorial(TutorialController):
    mode_id = "mine"
    lessons = ("strike", "hire", "frenzy", "gem")

    def __init__(self, game: GameContext, menu: Menu, model: MineModel) -> None:
        super().__init__(game)
        self._menu = menu
        self._model = model

    def get_completion(self) -> dict[str, object]:
        depth = self._model.mine.depth
        return {
            "strike": self.get_counter("mine.clicks") >= REQUIRED_STRIKES,
            "hire": depth or self._model.mine.per_second,
            "frenzy": depth or self.get_counter("mine.frenzies"),
            "gem": self.get_counter("mine.gems"),
        }

    def _get_input_pictures(self, action: str) -> list[InputPicture]:
        return get_action_pictures(
            self.game, "confirm" if self.game.input_state.device == "mouse" else action
        )

    def _create_purchase_hint(
        self, name: str, text: str, icon: tuple[SpriteSheet, int], widget_name: str, line_count: int
    ) -> TutorialHint:
        """The hint is placed below the `line_count` lines that describe the widget."""
        rect = self._menu.widgets[widget_name].rect
        anchor = rect._replace(height=rect.height + line_count * self.game.settings.text_size / 10 - 4)
        return TutorialHint(name, text, icon, get_widget_pictures(self.game, widget_name), rect, anchor)

    def iter_hints(self) -> Iterator[TutorialHint]:
        mine = self._model.mine
        widgets = self._menu.widgets
        if mine.gem and (gem := widgets.get("Gem")):
            yield TutorialHint(
                "gem",
                "Catch the gem!",
                (shop.MARKS, shop.Mark.STAR),
                self._get_input_pictures("catch"),
                gem.rect,
            )
        if diamond := widgets.get("Diamond"):
            pickaxe_icon = cave.PICKAXES, get_pickaxe_index(mine)
            yield TutorialHint(
                "strike", "Strike the diamond", pickaxe_icon, self._get_input_pictures("mine"), diamond.rect
            )
        for ware in () if self.is_learned("hire") else mine.wares.values():
            quote = mine.get_quote(ware, self._model.purchase_count) if ware.id in widgets else None
            if isinstance(ware.terms, Generator) and quote and quote.price <= mine.save.diamonds:
                portrait = cave.PORTRAITS, cave.LOOKS.index(ware.terms.look)
                yield self._create_purchase_hint("hire", "Hire a miner", portrait, ware.id, line_count=1)
                break
        if FRENZY in widgets and not self.is_learned("frenzy") and mine.can_frenzy:
            click_rate = mine.frenzy_break_even_rate
            if click_rate is not None and click_rate <= MAX_FRENZY_CLICK_RATE:
                yield self._create_purchase_hint(
                    "frenzy", "Buy, then strike fast!", (shop.CUT_DIAMOND, 0), FRENZY, line_count=2
                )

    def iter_protected_rects(self) -> Iterator[Rect]:
        widgets = self._menu.widgets
        return (widgets[name].rect for name in ("Diamond", "Gem") if name in widgets)
