"""Animated pictures of the inputs to press, for the current device."""

import math
from typing import Literal, NamedTuple

from orbkeeper.graphics import palette
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.prompts import CLICK_LABEL, get_prompt_label
from orbkeeper.ui import theme
from orbkeeper.ui.actions import Device
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.ui.theme import Icon

Direction = Literal["up", "left", "down", "right"]
DIRECTION_VECTORS: dict[Direction, tuple[int, int]] = {
    "up": (0, -1),
    "left": (-1, 0),
    "down": (0, 1),
    "right": (1, 0),
}
# The duration of one press and release.
_CYCLE_SECONDS = 0.8


class InputPicture(NamedTuple):
    kind: Literal["key", "pad", "click", "mouse", "stick"]
    label: str = ""
    # The directions in which a stick or the mouse moves, in sequence.
    directions: tuple[tuple[float, float], ...] = ()


def get_action_pictures(game: GameContext, action: str, device: Device | None = None) -> list[InputPicture]:
    label = get_prompt_label(game, action, device)
    if label == CLICK_LABEL:
        return [InputPicture("click")]
    return (
        [InputPicture("pad"), InputPicture("key", label)]
        if game.input_state.is_using_gamepad
        else [InputPicture("key", label)]
    )


def get_direction_pictures(
    game: GameContext, hand: str, *directions: Direction, together: bool = False, mouse: bool = False
) -> list[InputPicture]:
    """`hand` is "first" or "second".

    `mouse` says whether the mouse can replace it, and `together` sums the directions.
    """
    vectors: tuple[tuple[float, float], ...] = tuple(DIRECTION_VECTORS[direction] for direction in directions)
    if together:
        vectors = ((sum(x for x, _ in vectors), sum(y for _, y in vectors)),)
    if game.input_state.is_using_gamepad:
        return [InputPicture("pad"), InputPicture("stick", "L" if hand == "first" else "R", vectors)]
    if mouse and game.input_state.device == "mouse":
        return [InputPicture("mouse", directions=vectors)]
    return [InputPicture("key", game.bindings.get_label(f"{hand}_{direction}")) for direction in directions]


def get_widget_pictures(game: GameContext, name: str) -> list[InputPicture]:
    """Without a mouse, return the next direction toward widget `name`, or the confirm input once it has the
    focus.
    """
    direction = (
        None if game.input_state.device == "mouse" else game.screens.top_screen.menu.find_direction_to(name)
    )
    if direction in DIRECTION_VECTORS:
        return get_direction_pictures(
            game, "first" if game.input_state.is_using_gamepad else "second", direction
        )
    return get_action_pictures(game, "confirm")


def measure_input_picture(ui: Overlay, picture: InputPicture) -> float:
    return (
        ui.measure_keycap(picture.label)
        if picture.kind == "key"
        else 18
        if picture.kind in ("pad", "click")
        else 24
    )


def draw_input_picture(ui: Overlay, picture: InputPicture, x: float, y: float, time: float) -> None:
    """Centred on x, y."""
    cycle_index, phase = divmod(time / _CYCLE_SECONDS, 1)
    is_down = phase > 0.55
    deflection = 4 * math.sin(phase * math.pi)
    dx, dy = picture.directions[int(cycle_index) % len(picture.directions)] if picture.directions else (0, 0)
    if picture.kind == "key":
        if is_down:
            ui.fill_rect(
                Rect.from_centre(x, y + 1.5, ui.measure_keycap(picture.label) + 2, 7 + 10 * ui.text_scale),
                palette.GOLD,
            )
        ui.draw_keycap(picture.label, x, y + 1.5 * is_down)
    elif picture.kind == "pad":
        ui.draw_icon(Icon.GAMEPAD, x, y)
    elif picture.kind == "stick":
        for color, side, (offset_x, offset_y) in (
            (palette.STONE, 20, (0.0, 0.0)),
            (palette.INK, 18, (0.0, 0.0)),
            (palette.SILVER, 12, (dx * deflection, dy * deflection)),
        ):
            for width_scale, height_scale in ((1, 0.45), (0.8, 0.8), (0.45, 1)):
                ui.fill_rect(
                    Rect.from_centre(x + offset_x, y + offset_y, side * width_scale, side * height_scale),
                    color,
                )
        ui.draw_text(
            picture.label,
            x + dx * deflection,
            y + dy * deflection,
            ui.get_fixed_style(9, "bold"),
            palette.INK,
            align="centre",
        )
    else:
        ui.draw_fitted_sprite(
            theme.MOUSE,
            x + dx * deflection,
            y + dy * deflection / 2,
            20,
            int(is_down and picture.kind == "click"),
        )
