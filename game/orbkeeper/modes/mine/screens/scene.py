"""The Diamond Mine's scene: converts input to simulation actions, and their results to visual and sound
effects.
"""

import random

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import HEIGHT, WIDTH, Canvas
from orbkeeper.modes.mine.background import Mining
from orbkeeper.modes.mine.schema import Generator
from orbkeeper.modes.mine.screens.digging import DigScreen
from orbkeeper.modes.mine.screens.model import MineModel
from orbkeeper.modes.mine.screens.panels import CAVE_RECT, MineActions, Panels
from orbkeeper.modes.mine.screens.reveals import pop_reveal_toasts
from orbkeeper.modes.mine.screens.tutorial import MineTutorial
from orbkeeper.modes.mine.simulation.events import FrenzyOver, GemAppeared, Paid
from orbkeeper.modes.mine.simulation.rules import Mine
from orbkeeper.modes.mine.simulation.wares import Ware
from orbkeeper.modes.mine.view import cave
from orbkeeper.modes.mine.view.offers import get_pickaxe_index
from orbkeeper.modes.mine.view.rack import draw_rack
from orbkeeper.persistence.amounts import format_amount, format_fixed_point
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.screen import Scene
from orbkeeper.ui import shop
from orbkeeper.ui.actions import Button, InputEvent, Pointer, Scroll
from orbkeeper.ui.overlay import Overlay, Rect

# Seconds for which a key must be down before it counts as held.
HOLD_DELAY_SECONDS = 0.3
DIAMOND_RECT = Rect(CAVE_RECT.left + cave.DIAMOND[0], CAVE_RECT.top + cave.DIAMOND[1], *cave.DIAMOND[2:])


class MineScene(Scene):
    save_status_anchor = (0.02, 0.97)
    mode_id = "mine"
    has_static_widgets = True

    def __init__(self, game: GameContext, mine: Mine) -> None:
        super().__init__(game)
        self.model = MineModel(mine)
        self._cave = cave.Cave(game.launch.seed)
        actions = MineActions(
            self.strike_diamond, self.catch_gem, self.buy_item, self.buy_frenzy, self.show_dig_confirmation
        )
        self._panels = Panels(game, self.menu, self.model, actions, DIAMOND_RECT)
        self._random = random.Random(game.launch.seed)
        self._held_sources: set[str] = set()
        self._seconds_to_next_strike = 0.0
        self._alpha = 1.0
        self.tutorial = MineTutorial(game, self.menu, self.model)
        self.menu.focus = "Diamond"

    @property
    def toast_rect(self) -> Rect:
        return Rect(CAVE_RECT.left + 4, self._panels.cave_top + 3, CAVE_RECT.width - 8, 0)

    def get_goal_rect(self, ui: Overlay) -> Rect | None:
        return self._panels.get_goal_rect(ui)

    def handle_event(self, event: InputEvent) -> None:
        if isinstance(event, Button) and event.action == "mine":
            self._set_held("key", event.down)
        elif isinstance(event, Button) and event.action == "catch":
            if event.down:
                self.catch_gem()
        elif (
            isinstance(event, Pointer)
            and event.kind == "press"
            and self.menu.find_widget_at(event) == "Diamond"
        ):
            self.menu.focus = "Diamond"
            self._set_held("mouse", True)
        elif isinstance(event, Scroll):
            self._panels.handle_scroll(event)
        else:
            if isinstance(event, Pointer) and (
                event.kind == "release" or not DIAMOND_RECT.contains_point(event.x, event.y)
            ):
                self._set_held("mouse", False)
            super().handle_event(event)

    def _set_held(self, source: str, down: bool) -> None:
        if down:
            self._held_sources.add(source)
            self._seconds_to_next_strike = HOLD_DELAY_SECONDS
            self.strike_diamond()
        else:
            self._held_sources.discard(source)

    def on_focus_lost(self) -> None:
        self._held_sources.clear()

    def go_back(self) -> None:
        self.game.navigator.open_home()

    def strike_diamond(self) -> None:
        frenzy = self.model.mine.frenzy_left
        scaled_amount = self.model.mine.click()
        self._cave.animate_strike()
        text = "+" + format_fixed_point(scaled_amount, self.game.settings.scientific)
        # Above the diamond: their dark plates would flicker as they crossed it.
        self.model.ledger.record_click(
            text, DIAMOND_RECT.x, DIAMOND_RECT.top, palette.LEMON if frenzy else palette.WHITE
        )
        pitch = self._random.choice((0.89, 1.0, 1.12))
        self.game.audio.play("strike-frenzy" if frenzy else "strike", pan=-0.3, pitch=pitch, volume=1.2)

    def buy_item(self, item_id: str) -> None:
        ware: Ware | None = self.model.mine.wares.get(item_id)
        if not ware or not self.model.mine.buy(ware, self.model.purchase_count):
            self.game.audio.play("deny")
        elif isinstance(ware.item, Generator):
            self._cave.animate_hire(ware.item.look)
            self.game.audio.play("boost" if ware.is_boost else "hire")
        else:
            self._cave.spawn_burst(
                DIAMOND_RECT.left - CAVE_RECT.left,
                DIAMOND_RECT.y - CAVE_RECT.top,
                (palette.LIME, palette.LEMON, palette.WHITE),
            )
            self.game.audio.play("boost" if ware.is_boost else "buy")

    def buy_frenzy(self) -> None:
        self.game.audio.play("frenzy" if self.model.mine.start_frenzy() else "deny")

    def catch_gem(self) -> None:
        if gem := self.model.mine.gem:
            x, y = self._panels.get_gem_position(gem)
            reward = self.model.mine.catch_gem()
            text = f"{gem.kind.name}! +{format_amount(reward, self.game.settings.scientific)}"
            self._cave.spawn_burst(
                x - CAVE_RECT.left, y - CAVE_RECT.top, (palette.LEMON, palette.PINK, palette.WHITE)
            )
            self.model.ledger.add_floating_text(text, x, y, palette.LEMON)
            self.game.audio.play("gem-caught")

    def show_dig_confirmation(self) -> None:
        if self.model.mine.unlocked_depth_count:
            self.game.audio.play("confirm")
            self.game.screens.push_screen(DigScreen(self.game, self.model, self.dig_deeper))
        else:
            self.game.audio.play("deny")

    def dig_deeper(self) -> None:
        if self.model.mine.dig_deeper():
            self._cave.animate_dig()
            self.game.audio.play("dig")
            self.game.session.save_changes()
            self.menu.focus = "Diamond"
            # With no diamonds, ten of any item is unaffordable for a long time.
            self.model.purchase_count = self.model.purchase_count and 1

    def update(self, delta_time: float) -> None:
        game = self.game
        mining = self.game.session.get_activity(Mining)
        game.audio.play_music("mine")
        self._repeat_held_strikes(min(delta_time, 0.25))
        events = mining.events
        mining.events = []
        for event in events:
            match event:
                case Paid():
                    self._cave.animate_payout()
                case FrenzyOver():
                    game.audio.play("frenzy-end")
                case GemAppeared():
                    game.audio.play("gem", pan=-0.3)
        game.toasts.queue += pop_reveal_toasts(self.model.mine)
        if game.screens.top_screen is self:
            self.tutorial.update(delta_time)
        self._cave.update(delta_time)
        self.model.ledger.update(delta_time, self.model.mine.save.diamonds)

    def _repeat_held_strikes(self, delta_time: float) -> None:
        # A release goes to whatever is on top, so a hold ends when anything covers the Mine.
        if self.game.screens.top_screen is not self:
            self._held_sources.clear()
        if self._held_sources and (strike_rate := float(self.model.mine.spec.clicks.held)):
            self._seconds_to_next_strike -= delta_time
            while self._seconds_to_next_strike <= 0:
                self._seconds_to_next_strike += 1 / strike_rate
                self.strike_diamond()

    def on_content_changed(self) -> None:
        if mine := self.game.session.get_activity(Mining).mine:
            self.model.mine = mine
        else:
            self.game.navigator.open_mode("mine")

    def draw_world(self, canvas: Canvas) -> None:
        mine = self.model.mine
        settings = self.game.settings
        crew = dict.fromkeys(cave.LOOKS, 0)
        for ware in mine.wares.values():
            if isinstance(ware.terms, Generator):
                crew[ware.terms.look] += mine.get_owned_count(ware)
        hovered = self.game.screens.top_screen is self and self.menu.focus == "Diamond"
        cave_state = cave.CaveState(
            mine.depth, crew, get_pickaxe_index(mine), bool(mine.frenzy_left), hovered
        )
        shop.draw_wall(canvas, settings.light_wall)
        with canvas.clip_to(
            int(CAVE_RECT.left), int(self._panels.cave_top), int(CAVE_RECT.right), int(CAVE_RECT.bottom)
        ):
            self._cave.draw(
                canvas,
                int(CAVE_RECT.left),
                int(CAVE_RECT.top),
                cave_state,
                settings.shake / 100,
                settings.flash / 100,
            )
        if self._panels.rack_position:
            draw_rack(canvas, *self._panels.rack_position, cave_state.pickaxe)

    def draw_hud(self, ui: Overlay) -> None:
        self._alpha = ui.alpha
        if self.game.screens.top_screen is not self:
            self._panels.draw(ui)
            ui.fill_rect(Rect(0, 0, WIDTH, HEIGHT), palette.INK, 0.6)

    def draw(self, ui: Overlay) -> None:
        # The panels were on screen under the pop-up that has just closed, so they do not ease in.
        ui.alpha = self._alpha
        ui.y_offset = 0
        self._panels.draw(ui)
        self.tutorial.draw(ui)
