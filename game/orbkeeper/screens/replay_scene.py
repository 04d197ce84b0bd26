"""The replay viewer for any mode: its entry points and playback controls."""

from pathlib import Path
from typing import Any

from orbkeeper.graphics import palette
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.screen import Scene
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper.simulation.recording import ReplayPlayer
from orbkeeper.simulation.replay import InvalidReplayError, Replay, format_hit_count, load_replay
from orbkeeper.ui import theme
from orbkeeper.ui.actions import InputEvent, get_pressed_action
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.ui.theme import Icon

PLAYBACK_SPEEDS = (1.0, 2.0, 0.25, 0.5)
# The slider's step.
SEEK_STEP_SECONDS = 2


def open_replay_file(game: GameContext, path: Path) -> None:
    try:
        game.navigator.push_replay(load_replay(path))
    except InvalidReplayError as error:
        game.notifications.show_notification(f"{path.name}: {error}")


def open_replay(game: GameContext, replay: Replay) -> None:
    try:
        game.navigator.push_replay(replay)
    except InvalidReplayError as error:
        game.notifications.show_notification(f"This replay cannot be played. {error}")


class ReplayScene(Scene):
    """A mixin for a mode's base scene."""

    playback: ReplayPlayer[Any]
    # The most ticks that a seek plays in one frame.
    max_seek_ticks_per_frame: int
    # The run's tick at second 0.
    first_tick = 0
    _speed = PLAYBACK_SPEEDS[0]
    _is_paused = False
    # The target of a seek in progress.
    _seek_target_seconds: int | None = None

    @property
    def last_tick(self) -> int:
        raise NotImplementedError

    def rewind(self) -> None:
        """Replace `playback` with a new one at its start."""
        raise NotImplementedError

    def rebuild_view(self) -> None:
        """Rebuild the view from the current state of `playback`."""
        raise NotImplementedError

    def advance(self, delta_time: float, speed: float, running: bool) -> None:
        raise NotImplementedError

    @property
    def position_seconds(self) -> float:
        """The playback position, or the target of a seek in progress."""
        return (
            self.playback.run.tick / TICKS_PER_SECOND
            if self._seek_target_seconds is None
            else self._seek_target_seconds
        )

    def seek(self, target_seconds: int) -> None:
        """A backward seek replays the run from its start. A long seek takes several frames."""
        if self._seconds_to_tick(target_seconds) < self.playback.run.tick:
            self.rewind()
        self._seek_target_seconds = target_seconds

    def _seconds_to_tick(self, seconds: int) -> int:
        return self.first_tick + seconds * TICKS_PER_SECOND

    def _fast_forward_to(self, tick: int) -> None:
        playback = self.playback
        stop_tick = min(tick, playback.run.tick + self.max_seek_ticks_per_frame)
        while playback.run.tick < stop_tick and not playback.is_over:
            playback.step()
        if playback.run.tick >= tick or playback.is_over:
            self._seek_target_seconds = None
        self.rebuild_view()

    def update(self, delta_time: float) -> None:
        if self._seek_target_seconds is not None:
            self._fast_forward_to(self._seconds_to_tick(self._seek_target_seconds))
        self.advance(delta_time, self._speed, not self._is_paused and self._seek_target_seconds is None)

    def handle_event(self, event: InputEvent) -> None:
        if get_pressed_action(event) == "pause":
            self._toggle_pause()
        elif get_pressed_action(event) == "retry":
            self.seek(0)
        else:
            super().handle_event(event)

    def _toggle_pause(self) -> None:
        if self.playback.is_over:
            self.seek(0)
            self._is_paused = False
        else:
            self._is_paused = not self._is_paused

    def _cycle_speed(self) -> None:
        self._speed = PLAYBACK_SPEEDS[(PLAYBACK_SPEEDS.index(self._speed) + 1) % len(PLAYBACK_SPEEDS)]

    def draw(self, ui: Overlay) -> None:
        run = self.playback.run
        height = ui.row_height
        bounds = Rect(6, 0, 140, 354)
        toggle_rect, speed_rect = bounds.get_row(-3, height).split_columns(1.9, 1)
        label, icon = (
            ("Again", Icon.RETRY)
            if run.outcome
            else ("Play", Icon.PLAY)
            if self._is_paused
            else ("Pause", Icon.HOURGLASS)
        )
        self.menu.add_button(ui, toggle_rect, label, self._toggle_pause, icon, name="Pause")
        self.menu.add_button(ui, speed_rect, f"{self._speed:g}×", self._cycle_speed, name="Speed")
        slider = bounds.get_row(-2, height)
        seconds = range(0, self.last_tick // TICKS_PER_SECOND + 1, SEEK_STEP_SECONDS)
        track = slider.inset(12, height / 2 - 2)
        self.menu.add_track(ui, slider, "Time", track, self.position_seconds, seconds, self.seek)
        self.menu.add_button(ui, bounds.get_row(-1, height), "Back", self.go_back, Icon.LEFT)
        if run.outcome:
            ui.draw_ribbon(f"{run.outcome.capitalize()} with {format_hit_count(run.hits)}", 320, 100, 300)
        if self.playback.diverged:
            lines = ui.wrap_text(self.playback.replay.format_divergence(), 330, theme.SMALL)
            rect = Rect(146, 6, 348, len(lines) * ui.get_line_height(theme.SMALL) + 12)
            ui.draw_frame(theme.ALERT, rect)
            ui.draw_paragraph(lines, rect.inset(9, 6), theme.SMALL, palette.WHITE, "centre")

    def go_back(self) -> None:
        self.game.audio.set_looping_effects(())
        if self.game.screens.stack[0] is self:
            self.game.navigator.open_home()
        else:
            super().go_back()
