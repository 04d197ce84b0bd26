"""Base classes for gameplay scenes that have pause, retry and a resume countdown."""

import math
from collections.abc import Callable
from typing import Protocol

from orbkeeper.graphics import palette
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.popups import MenuEntry, PauseScreen, PressCallback
from orbkeeper.screens.screen import Scene, Screen
from orbkeeper.ui import theme
from orbkeeper.ui.actions import InputEvent, get_pressed_action
from orbkeeper.ui.overlay import Overlay

# The duration of each of the three counts.
COUNTDOWN_STEP_SECONDS = 0.4


class Countdown:
    """A 3-2-1 countdown, which gives the player time to return to the controls."""

    def __init__(self, play_sound: Callable[[str], object]) -> None:
        self._play_sound = play_sound
        self._remaining_seconds = 0.0

    @property
    def count(self) -> int:
        return max(math.ceil(self._remaining_seconds / COUNTDOWN_STEP_SECONDS - 1e-9), 0)

    def start(self) -> None:
        self._remaining_seconds = 3 * COUNTDOWN_STEP_SECONDS
        self._play_sound("count")

    def update(self, delta_time: float) -> None:
        if previous_count := self.count:
            self._remaining_seconds -= min(delta_time, 0.1)
            if self.count != previous_count:
                self._play_sound("count" if self.count else "go")

    def draw(self, ui: Overlay) -> None:
        if self.count:
            ui.draw_text(str(self.count), 320, 92, theme.BANNER, palette.GOLD, align="centre")


class Controls(Protocol):
    def handle_event(self, event: InputEvent) -> None: ...
    def release_inputs(self) -> None: ...


class GameplayScene(Scene):
    """A subclass calls `reset_run_state` for each run, and `record_game_speed` on each tick."""

    is_realtime = True
    controls: Controls
    # The pause menu ignores the retry key for this long.
    pause_retry_delay_seconds = 0.0

    @property
    def has_begun(self) -> bool:
        raise NotImplementedError

    @property
    def has_ended(self) -> bool:
        raise NotImplementedError

    @property
    def exit_action(self) -> MenuEntry:
        """The pause menu's last button."""
        raise NotImplementedError

    def retry(self) -> None:
        raise NotImplementedError

    def reset_run_state(self) -> None:
        self.countdown = Countdown(self.game.audio.play)
        # The lowest game speed of the run, in percent, which its record is marked with.
        self.min_game_speed = 100

    def record_game_speed(self) -> None:
        self.min_game_speed = min(self.min_game_speed, self.game.settings.game_speed)

    @property
    def is_running(self) -> bool:
        return self.game.screens.top_screen is self and not self.countdown.count

    def update(self, delta_time: float) -> None:
        if self.game.screens.top_screen is self:
            self.countdown.update(delta_time)

    def on_focus_lost(self) -> None:
        self.controls.release_inputs()
        if self.game.screens.top_screen is self and not self.has_ended:
            self.game.screens.push_screen(
                PauseScreen(
                    self.game, self.resume, self.retry, self.exit_action, self.pause_retry_delay_seconds
                )
            )

    def resume(self) -> None:
        self.game.screens.replace_screens(self, fade=self.game.screens.scene is not self)
        # Replay the keys that were pressed while the pop-up was open.
        for event in self.game.input_state.get_active_events():
            self.controls.handle_event(event)
        if self.has_begun:
            self.countdown.start()


class GameplayPopup(Screen):
    """A pop-up over a run, where the retry key still works."""

    save_status_anchor = None
    # Other action keys are ignored for this long, because they were meant for the run.
    input_delay_seconds = 0.0

    def __init__(self, game: GameContext, on_retry: PressCallback) -> None:
        super().__init__(game)
        self.on_retry = on_retry

    def handle_event(self, event: InputEvent) -> None:
        is_input_blocked = (
            self.input_delay_seconds > 0 and self.game.time - self.open_time <= self.input_delay_seconds
        )
        if get_pressed_action(event) == "retry":
            self.on_retry()
        elif not (is_input_blocked and get_pressed_action(event)):
            super().handle_event(event)
