"""The balance and income display above the cave, and the floating numbers from each strike."""

import math
from collections import deque
from itertools import cycle
from typing import NamedTuple

from orbkeeper.graphics import palette
from orbkeeper.graphics.palette import Color
from orbkeeper.modes.mine.simulation.rules import Mine
from orbkeeper.persistence.amounts import format_amount, format_fixed_point
from orbkeeper.ui import shop, theme
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.ui.shop import Mark, TextColors

# The window for measuring the click rate, the pause that resets it, and a floating number's lifetime.
RATE_WINDOW_SECONDS = 3.0
CLICK_TIMEOUT_SECONDS = 1.0
FLOAT_SECONDS = 0.9


class FloatingText(NamedTuple):
    text: str
    x: float
    y: float
    color: Color
    start_time: float


class Ledger:
    def __init__(self, diamonds: int) -> None:
        self._clock = 0.0
        self._displayed_diamonds = diamonds
        self._clicks: deque[float] = deque(maxlen=200)
        self._floaters: deque[FloatingText] = deque(maxlen=14)
        # Taken in turn, so that quick strikes' numbers do not cover each other.
        self._lanes = cycle((0, 48, -48))

    def record_click(self, text: str, x: float, y: float, color: Color) -> None:
        self._clicks.append(self._clock)
        self.add_floating_text(text, x + next(self._lanes), y, color)

    def add_floating_text(self, text: str, x: float, y: float, color: Color) -> None:
        self._floaters.append(FloatingText(text, x, y, color, self._clock))

    def update(self, delta_time: float, diamonds: int) -> None:
        self._clock += delta_time
        while self._clicks and self._clicks[0] < self._clock - RATE_WINDOW_SECONDS:
            self._clicks.popleft()
        while self._floaters and self._floaters[0].start_time < self._clock - FLOAT_SECONDS:
            self._floaters.popleft()
        # The display eases up but drops immediately, so that it never shows spent diamonds.
        difference = diamonds - self._displayed_diamonds
        self._displayed_diamonds = (
            diamonds
            if difference <= 0
            else diamonds - difference * max(1000 - round(delta_time * 14_000), 0) // 1000
        )

    def estimate_income(self, mine: Mine) -> int:
        """Return grains per second at the current click rate, which is rounded to halves for a stable
        display.
        """
        clicks = self._clicks
        doubled_click_rate = 0
        if len(clicks) > 1 and self._clock - clicks[-1] < CLICK_TIMEOUT_SECONDS:
            doubled_click_rate = round(2 * (len(clicks) - 1) / max(clicks[-1] - clicks[0], 0.5))
        return mine.per_second + doubled_click_rate * mine.current_click_yield // 2

    def draw(self, ui: Overlay, bounds: Rect, mine: Mine, inks: TextColors, scientific: bool) -> None:
        title_style = theme.Style("title", 21 / ui.text_scale**0.5)
        text = format_amount(self._displayed_diamonds, scientific)
        y = bounds.top + 11 * ui.text_scale**0.5 + 1
        width = min(ui.measure_text(text, title_style), bounds.width - 30)
        ui.draw_sprite(shop.MARKS, bounds.x - width / 2 - 3, y, Mark.DIAMOND, scale=2)
        ui.draw_text(
            text, bounds.x + 14, y, title_style, inks.primary, align="centre", width=bounds.width - 30
        )
        y = y + 8 * ui.text_scale**0.5 + 11 * ui.text_scale
        step = 12.5 * ui.text_scale
        left, right = bounds.split_columns(1, 1.25)
        for box, grains, unit in (
            (left, mine.current_click_yield, "a click"),
            (right, self.estimate_income(mine), "a second (DPS)"),
        ):
            amount_text = format_fixed_point(grains, scientific)
            ui.draw_text(
                f"{amount_text} {unit}", box.x, y, theme.LABEL, inks.primary, align="centre", width=box.width
            )
        automatic = f"{format_fixed_point(mine.per_second, scientific)} automatic"
        ui.draw_text(
            automatic, right.x, y + step, theme.SMALL, inks.secondary, align="centre", width=right.width
        )

    def draw_floating_texts(self, ui: Overlay, bounds: Rect) -> None:
        alpha = ui.alpha
        for text, x, y, color, born in self._floaters:
            age = (self._clock - born) / FLOAT_SECONDS
            ui.alpha = alpha * min(3 - 3 * age, 1)
            half = min(ui.measure_text(text, theme.LABEL) / 2, bounds.width / 2)
            x = min(max(x, bounds.left + half), bounds.right - half)
            y -= 34 * age
            ui.fill_rect(Rect.from_centre(x, y, 2 * half + 4, 11 * ui.text_scale), palette.INK, 0.7)
            ui.draw_text(text, x, y, theme.LABEL, color, align="centre")
        ui.alpha = alpha


def get_ledger_height(ui: Overlay) -> int:
    return round(19 * math.sqrt(ui.text_scale) + 30 * ui.text_scale + 3)
