"""Positions and draws a tutorial hint."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import HEIGHT, WIDTH
from orbkeeper.graphics.sprites import SpriteSheet
from orbkeeper.screens.tutorial.input_pictures import InputPicture, draw_input_picture, measure_input_picture
from orbkeeper.ui import theme
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.ui.theme import Icon

# In order of preference: below, above, beside, and then the corners.
_SIDES = ((0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1))
_GAPS = (9, 30, 60, 100)


class TutorialHint(NamedTuple):
    """A lesson's hint for the current frame."""

    name: str
    text: str
    icon: tuple[SpriteSheet, int]
    inputs: Sequence[InputPicture]
    # The object that the hint points at.
    target: Rect
    # The rectangle that the bubble is placed beside, if it is not `target`.
    anchor: Rect | None = None


def iter_bubble_rects(ui: Overlay, hint: TutorialHint) -> Iterator[Rect]:
    """Yield every candidate rectangle for the bubble, in order of preference."""
    width = (
        ui.measure_text(hint.text, theme.LABEL)
        + sum(measure_input_picture(ui, picture) + 2 for picture in hint.inputs)
        + 38
    )
    height = ui.row_height + 4
    anchor = hint.anchor or hint.target
    for gap in _GAPS:
        for dx, dy in _SIDES:
            x = anchor.x + dx * ((anchor.width + width) / 2 + gap)
            y = anchor.y + dy * ((anchor.height + height) / 2 + gap)
            left = min(max(x - width / 2, 3), WIDTH - 3 - width)
            top = min(max(y - height / 2, 3), HEIGHT - 3 - height)
            yield Rect(round(left), round(top), round(width), height)


def draw_bubble(
    ui: Overlay, hint: TutorialHint, rect: Rect, time: float, seconds_since_learned: float | None
) -> None:
    """`seconds_since_learned` is None until the lesson is learned."""
    color = palette.GOLD if seconds_since_learned is None else palette.LIME
    if seconds_since_learned is None:
        _draw_brackets(ui, hint.target.inset(*[-2 - round(1 + math.sin(time * 5))] * 2))
        _draw_leader(ui, rect, hint.anchor or hint.target)
    for inset, fill in ((-1, palette.INK), (0, color), (1, palette.NIGHT)):
        ui.fill_rect(rect.inset(inset + 2, inset), fill)
        ui.fill_rect(rect.inset(inset, inset + 2), fill)
    if seconds_since_learned is None:
        ui.draw_fitted_sprite(hint.icon[0], rect.left + 15, rect.y, 18, hint.icon[1])
    else:
        ui.draw_fitted_sprite(
            theme.ICONS,
            rect.left + 15,
            rect.y,
            32 - 12 * theme.ease_out(seconds_since_learned * 4),
            Icon.TICK,
        )
    ui.draw_text(
        hint.text,
        rect.left + 28,
        rect.y - 0.5,
        theme.LABEL,
        palette.WHITE if seconds_since_learned is None else color,
    )
    x = rect.right - 5
    for picture in reversed(hint.inputs):
        width = measure_input_picture(ui, picture)
        draw_input_picture(ui, picture, x - width / 2, rect.y, time if seconds_since_learned is None else 0)
        x -= width + 2


def _draw_brackets(ui: Overlay, rect: Rect) -> None:
    for color, thickness in ((palette.INK, 4), (palette.GOLD, 2)):
        for x, dx in ((rect.left, 1), (rect.right, -1)):
            for y, dy in ((rect.top, 1), (rect.bottom, -1)):
                ui.fill_rect(Rect.from_centre(x + 2 * dx, y, 4 + thickness, thickness), color)
                ui.fill_rect(Rect.from_centre(x, y + 2 * dy, thickness, 4 + thickness), color)


def _draw_leader(ui: Overlay, rect: Rect, target: Rect) -> None:
    """Draw a dotted line from the bubble to `target`."""
    x, y = rect.inset(3).clamp_point(target.x, target.y)
    to_x, to_y = target.clamp_point(x, y)
    count = max(round(math.dist((x, y), (to_x, to_y)) / 6), 2)
    for color, border in ((palette.INK, 2), (palette.GOLD, 0)):
        for index in range(count):
            fraction = index / count
            side = border + (4 if index == 0 else 2)
            ui.fill_rect(
                Rect.from_centre(x + (to_x - x) * fraction, y + (to_y - y) * fraction, side, side), color
            )
