"""The base of a round's gameplay, practice and replay scenes."""

from orbkeeper.graphics.canvas import Canvas
from orbkeeper.modes.defenders.simulation.events import Event
from orbkeeper.modes.defenders.simulation.rules import Defence
from orbkeeper.modes.defenders.view import sounds
from orbkeeper.modes.defenders.view.arena import Arena
from orbkeeper.modes.defenders.view.hud import draw_hud
from orbkeeper.screens.screen import Scene
from orbkeeper.simulation.clock import Ticker
from orbkeeper.ui.overlay import Overlay, Rect


class DefendersSceneBase(Scene):
    """Simulates and draws an arena at the fixed timestep. A subclass supplies each tick's input."""

    save_status_anchor = (0.0, 0.2)

    @property
    def heading(self) -> str:
        raise NotImplementedError

    @property
    def toast_rect(self) -> Rect:
        """Beside the result, under the clock."""
        return Rect(462, 62, 174, 0)

    def set_simulation(self, defence: Defence) -> None:
        self.defence = defence
        self.arena = Arena(defence, self.game.launch.seed)
        self._ticker = Ticker()

    def tick(self) -> list[Event]:
        raise NotImplementedError

    def advance(self, delta_time: float, speed: float, running: bool) -> None:
        """After the run ends its effects keep running, even under a pop-up."""
        is_over = self.defence.outcome is not None
        if running or is_over:
            for _ in range(self._ticker.advance(delta_time * (1 if is_over else speed))):
                events = [] if self.defence.outcome else self.tick()
                self.arena.step(events)
                sounds.play_events(self.game.audio, self.arena, events)
        sounds.sync_audio(self.game.audio, self.defence, self._ticker.tick_fraction, speed, running)

    @property
    def seconds_since_end(self) -> float:
        effects = self.arena.effects
        return 0.0 if effects.ended_at is None else effects.time - effects.ended_at

    def draw_world(self, canvas: Canvas) -> None:
        settings = self.game.settings
        self.arena.draw(
            canvas, self.game.time, self._ticker.tick_fraction, settings.shake / 100, settings.flash / 100
        )

    def draw_hud(self, ui: Overlay) -> None:
        draw_hud(ui, self.defence, self.heading)
