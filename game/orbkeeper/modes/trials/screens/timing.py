"""Calibrates the audio and video latency from the player's taps."""

import math
from functools import partial
from statistics import median
from typing import Literal

from orbkeeper.audio.catalog import select_trials_piece
from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.modes.trials.view.art import ICONS, Emblem
from orbkeeper.modes.trials.view.hall import draw_hall
from orbkeeper.persistence.settings import LATENCY_RANGE_MS
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.prompts import get_prompt_label
from orbkeeper.screens.screen import Scene
from orbkeeper.ui import theme
from orbkeeper.ui.actions import InputEvent, Pointer, get_pressed_action, get_pressed_command
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.ui.theme import Icon
from orbkeeper.ui.vista import VistaTime, draw_standing_sprite, draw_vista

Delay = Literal["sound_delay", "picture_delay"]

BPM = 100
BEAT_SECONDS = 60 / BPM
# The first taps only find the beat.
TAP_COUNT = 12
WARM_UP_TAP_COUNT = 4
# The limit on the taps' median absolute deviation.
MAX_DEVIATION_MS = 60
_ROWS: dict[Delay, tuple[str, str]] = {
    "sound_delay": ("Sound", "Listen, and tap {key} on each beat of the music."),
    "picture_delay": ("Picture", "Watch, and tap {key} each time that the orb lands."),
}


def get_beat_offset_ms(seconds: float) -> float:
    """Return the offset of `seconds` from its beat.

    The range is skewed, because taps are more often late than early.
    """
    return ((seconds + BEAT_SECONDS / 3) % BEAT_SECONDS - BEAT_SECONDS / 3) * 1000


def estimate_latency_ms(taps: list[float]) -> int | None:
    """Return the median of `taps`, rounded to a setting's step. Return None if they vary too much."""
    median_offset = median(taps[WARM_UP_TAP_COUNT:])
    if median(abs(tap - median_offset) for tap in taps[WARM_UP_TAP_COUNT:]) > MAX_DEVIATION_MS:
        return None
    return min(LATENCY_RANGE_MS, key=lambda delay: abs(delay - median_offset))


class TimingScene(Scene):
    def __init__(self, game: GameContext) -> None:
        super().__init__(game)
        self.active_setting: Delay | None = None
        self._start_time = 0.0
        self._tap_offsets_ms: list[float] = []
        self._message = "If rhythm games feel off the beat, measure both. Wireless headphones are often late."

    @property
    def is_interruptible(self) -> bool:
        return False

    def _set_measurement(self, setting: Delay | None) -> None:
        self.active_setting = setting
        self._start_time = self.game.time
        self._tap_offsets_ms = []
        # So that taps are answered at once, and not after the next frame.
        self.is_realtime = setting is not None

    def update(self, delta_time: float) -> None:
        if self.active_setting == "sound_delay":
            self.game.audio.sync_music_to_beat(
                select_trials_piece(BPM), (self.game.time - self._start_time) / BEAT_SECONDS, BPM, True
            )
        else:
            self.game.audio.play_music(None if self.active_setting else "trials-map")

    def handle_event(self, event: InputEvent) -> None:
        is_confirm = get_pressed_command(event) == "confirm"
        is_click = (
            isinstance(event, Pointer) and event.kind == "press" and not self.menu.find_widget_at(event)
        )
        if not (self.active_setting and (is_confirm or is_click or get_pressed_action(event) == "mine")):
            # The taps that run on after the last must not press a button.
            if not (
                is_confirm and self._start_time and self.game.time - self._start_time < 1.5 * BEAT_SECONDS
            ):
                super().handle_event(event)
            return
        self._tap_offsets_ms.append(get_beat_offset_ms(self.game.time - self._start_time))
        if len(self._tap_offsets_ms) == TAP_COUNT:
            delay = estimate_latency_ms(self._tap_offsets_ms)
            name = _ROWS[self.active_setting][0].lower()
            self._message = "Those taps were too uneven to tell. Try again."
            if delay is not None:
                setattr(self.game.settings, self.active_setting, delay)
                timing_label = "early" if delay < 0 else "late"
                self._message = (
                    f"Your taps follow the {name} {abs(delay)} ms {timing_label}. The games now allow for it."
                )
            self._set_measurement(None)

    def draw_world(self, canvas: Canvas) -> None:
        # Nothing may animate during a measurement, or it would give a visual cue for the beat.
        draw_hall(
            canvas, 0.0 if self.active_setting else self.game.time, 0.0, "waiting", 9.0, 4, 4, "lightning"
        )

    def draw(self, ui: Overlay) -> None:
        bounds = ui.draw_panel(Rect.from_centre(320, 186, 480, 216), "Timing")
        text = (
            _ROWS[self.active_setting][1].format(key=get_prompt_label(self.game, "mine"))
            if self.active_setting
            else self._message
        )
        lines = ui.wrap_text(text, bounds.width, max_lines=3)
        ui.draw_paragraph(
            lines,
            bounds._replace(top=bounds.top + 20 - len(lines) * ui.get_line_height() / 2),
            color=palette.SAND,
            align="centre",
        )
        if self.active_setting:
            self._draw_taps(ui, bounds)
        else:
            for index, (delay, (label, _)) in enumerate(_ROWS.items()):
                view, row = bounds._replace(top=bounds.top + 48).get_row(index, 50, 3).split_columns(1, 4.6)
                self._draw_illustration(ui, view, delay)
                slider, button = row.inset(0, 10).split_columns(2.4, 1)
                self.menu.add_button(
                    ui,
                    button,
                    "Measure",
                    partial(self._set_measurement, delay),
                    Icon.TARGET,
                    name=f"Measure {label}",
                )
                value = getattr(self.game.settings, delay)
                on_change = partial(setattr, self.game.settings, delay)
                self.menu.add_slider(ui, slider, label, value, LATENCY_RANGE_MS, on_change, " ms")
        self.menu.add_button(ui, bounds.get_row(-1, 26).inset(160), "Back", self.go_back, Icon.LEFT)

    def _draw_illustration(self, ui: Overlay, rect: Rect, delay: Delay) -> None:
        time = self.game.time
        is_audio = delay == "sound_delay"
        ground_y = draw_vista(ui, rect, VistaTime.NIGHT if is_audio else VistaTime.DUSK, 40)
        draw_standing_sprite(ui, theme.HERO, rect.x - 20, ground_y, time * 4)
        hop = abs(math.sin(math.pi * time / BEAT_SECONDS))
        if is_audio:
            ui.draw_sprite(ICONS, rect.x + 4, ground_y - 18 - 6 * hop, Emblem.RHYTHM)
            ui.draw_sprite(ICONS, rect.x + 22, ground_y - 28 + 6 * hop, Emblem.RHYTHM)
        else:
            draw_standing_sprite(ui, theme.ORB, rect.x + 14, ground_y + 4 - 7 * hop, time * 8)

    def _draw_taps(self, ui: Overlay, bounds: Rect) -> None:
        view = Rect(bounds.left, bounds.top + 40, bounds.width, 94)
        floor = draw_vista(ui, view, VistaTime.NIGHT, 100) - 6
        draw_standing_sprite(ui, theme.HERO, bounds.x + 74, floor + 6, flip=True)
        if self.active_setting == "picture_delay":
            height = 44 * abs(math.sin(math.pi * (self.game.time - self._start_time) / BEAT_SECONDS))
            ui.draw_frame(theme.BUTTON, Rect.from_centre(bounds.x, floor + 3, 96, 14), int(height < 9))
            ui.draw_sprite(theme.ORB, bounds.x, floor - 18 - height, self.game.time * 8)
        else:
            ui.draw_sprite(ICONS, bounds.x, floor - 34, Emblem.RHYTHM, scale=3)
        for index in range(TAP_COUNT):
            rect = Rect.from_centre(bounds.x + (index - (TAP_COUNT - 1) / 2) * 16, floor + 22, 10, 10)
            ui.fill_rect(
                rect if index < len(self._tap_offsets_ms) else rect.inset(3, 3),
                palette.GOLD if index < len(self._tap_offsets_ms) else palette.SLATE,
            )

    def on_focus_lost(self) -> None:
        self._set_measurement(None)

    def go_back(self) -> None:
        if self.active_setting:
            self._set_measurement(None)
        else:
            self.game.settings_file.write()
            super().go_back()
