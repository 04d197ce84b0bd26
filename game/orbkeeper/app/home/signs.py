"""Each mode's sign, and a menu in which its landmark is part of the button."""

from collections.abc import Callable
from math import sin
from typing import NamedTuple

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import WIDTH
from orbkeeper.graphics.sprites import SpriteSheet
from orbkeeper.ui import theme
from orbkeeper.ui.actions import Pointer
from orbkeeper.ui.menu import Menu, Widget
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.ui.theme import Style

# The goal's marker, and the arrows on each side of the focused sign.
MARKER = SpriteSheet("home/marker")
POINTER = SpriteSheet("home/pointer")


class Sign(NamedTuple):
    widget_name: str
    title: str
    # Its centre. Signs are fixed while the camera drifts, so that none moves from under the mouse.
    x: float
    y: float
    landmark: Rect


SIGNS = {
    "defenders": Sign("Play", "Crystal Defenders", 182, 251, Rect(126, 168, 112, 80)),
    "mine": Sign("Diamond Mine", "Diamond Mine", 332, 244, Rect(310, 160, 74, 72)),
    "outpost": Sign("Outpost", "Outpost", 540, 304, Rect(464, 164, 156, 140)),
    "climb": Sign("Mountain Climb", "Mountain Climb", 262, 100, Rect(244, 60, 160, 140)),
    "trials": Sign("Trials", "Wizards' Trials", 556, 125, Rect(496, 34, 76, 92)),
}


class MapMenu(Menu):
    """Its widgets are scattered, so a direction selects the nearest one that lies roughly in
    that direction.
    """

    def find_widget_at(self, event: Pointer) -> str | None:
        visible_signs = (sign for sign in SIGNS.values() if sign.widget_name in self.widgets)
        return super().find_widget_at(event) or next(
            (sign.widget_name for sign in visible_signs if sign.landmark.contains_point(event.x, event.y)),
            None,
        )

    def _find_neighbour(self, start: Rect, dx: int, dy: int) -> str | None:
        costs = {}
        for name, widget in self.widgets.items():
            x, y = widget.rect.x - start.x, widget.rect.y - start.y
            distance = x * dx + y * dy
            cross_offset = abs(x * dy + y * dx)
            combined_size = start.height + widget.rect.height if dx else start.width + widget.rect.width
            # The gap between it and the strip that lies straight ahead.
            cross_gap = max(cross_offset - combined_size / 2, 0)
            # Sideways neither enters the bottom bar nor leaves it.
            if (
                distance > 1
                and cross_gap < 1.5 * distance
                and (dy or _is_in_bottom_bar(start) == _is_in_bottom_bar(widget.rect))
            ):
                costs[name] = distance + 2 * cross_gap + cross_offset / 2
        return min(costs, key=costs.__getitem__, default=None)


def _is_in_bottom_bar(rect: Rect) -> bool:
    return rect.bottom > 350


def draw_sign(
    ui: Overlay, menu: Menu, sign: Sign, on_press: Callable[[], object], caption: str, time: float
) -> Rect:
    """The focused sign is drawn between two arrows, with `caption` under it. Return the sign's rectangle."""
    # A sign grows less than other text, or it would hide its landmark.
    style = Style("bold", 10 * min(1, 1.25 / ui.text_scale))
    width = ui.measure_text(sign.title, style) + 14
    rect = Rect.from_centre(
        min(sign.x, WIDTH - 14 - width / 2), sign.y, width, round(ui.get_line_height(style)) + 5
    )
    is_focused, is_pressed = menu.register_widget(sign.widget_name, Widget(rect, on_press))
    if is_focused:
        caption_style = Style("body", theme.SMALL.size * min(1, 1.25 / ui.text_scale))
        caption_height = ui.get_line_height(caption_style) + 1
        caption_rect = Rect.from_centre(
            rect.x,
            rect.bottom + caption_height / 2,
            ui.measure_text(caption, caption_style) + 10,
            caption_height,
        )
        ui.fill_rect(caption_rect, palette.INK, 0.85)
        ui.draw_text(caption, caption_rect.x, caption_rect.y, caption_style, palette.LEMON, align="centre")
        pointer_offset = width / 2 + 7 + round(1.4 * sin(time * 6))
        ui.draw_sprite(POINTER, rect.x - pointer_offset, rect.y)
        ui.draw_sprite(POINTER, rect.x + pointer_offset, rect.y, flip=True)
    ui.draw_frame(theme.BUTTON, rect, 2 if is_pressed else int(is_focused))
    ui.draw_text(sign.title, rect.x, rect.y - 0.5, style, align="centre")
    return rect


def draw_marker(ui: Overlay, x: float, y: float, time: float) -> None:
    """Draw the bobbing goal marker with its tip at x, y."""
    ui.draw_sprite(MARKER, x, y - 12 - round(4 * abs(sin(time * 3))), scale=1.5)
