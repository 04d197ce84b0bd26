"""The base of the climb's gameplay, replay and splash scenes."""

from orbkeeper.audio.catalog import CLIMB_EFFECTS
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.modes.climb.simulation.events import Event
from orbkeeper.modes.climb.simulation.rules import Climb
from orbkeeper.modes.climb.view import sounds
from orbkeeper.modes.climb.view.hud import draw_hud
from orbkeeper.modes.climb.view.mountainside import Mountainside
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.screen import Scene
from orbkeeper.simulation.clock import Ticker
from orbkeeper.ui.overlay import Overlay, Rect


class ClimbSceneBase(Scene):
    """Simulates and draws a climb at the fixed timestep. A subclass supplies each tick's input."""

    def __init__(self, game: GameContext) -> None:
        super().__init__(game)
        game.audio.preload(CLIMB_EFFECTS)

    @property
    def toast_rect(self) -> Rect:
        """Beside the result, and above the summit."""
        return Rect(4, 4, 172, 0)

    def set_simulation(self, climb: Climb) -> None:
        self.climb = climb
        self.mountainside = Mountainside(climb, climb.seed)
        self._ticker = Ticker()

    def tick(self) -> list[Event]:
        raise NotImplementedError

    def advance(self, delta_time: float, speed: float, running: bool) -> None:
        """After the climb ends its effects keep running, even under a pop-up."""
        is_over = self.climb.outcome is not None
        audio = self.game.audio
        # The music is silent during the ending's jingle.
        audio.play_music(None if is_over and self.mountainside.seconds_since_end < 3 else "climb")
        if running or is_over:
            for _ in range(self._ticker.advance(delta_time * (1 if is_over else speed))):
                events = [] if self.climb.outcome else self.tick()
                self.mountainside.step(events)
                sounds.play_events(audio, self.climb, events)

    def draw_world(self, canvas: Canvas) -> None:
        settings = self.game.settings
        self.mountainside.draw(
            canvas, self.game.time, self._ticker.tick_fraction, settings.shake / 100, settings.flash / 100
        )

    def draw_hud(self, ui: Overlay) -> None:
        if not self.game.screens.top_screen.is_result:
            draw_hud(ui, self.climb)
