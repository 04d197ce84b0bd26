"""Draws a game's command and the diagram of its controls."""

import math
from typing import NamedTuple

from orbkeeper.graphics import palette
from orbkeeper.modes.trials.metadata import MicrogameMetadata
from orbkeeper.ui import theme
from orbkeeper.ui.actions import Device
from orbkeeper.ui.bindings import Bindings
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.ui.theme import Icon, Style

_KEY_SIZE = 17
# Columns and rows, in each cluster of direction keys.
_CLUSTERS = {
    "arrows": {"up": (1, -0.5), "left": (0, 0.5), "down": (1, 0.5), "right": (2, 0.5)},
    "across": {"left": (0, 0.0), "right": (1, 0.0)},
}
_WIDTHS = {
    "arrows": 3 * _KEY_SIZE,
    "across": 2 * _KEY_SIZE,
    "mouse": 52,
    "click": 24,
    "key": 54,
    "pad": 22,
    "a": 20,
    "or": 12,
}
_ARROWS = {"up": "↑", "left": "←", "down": "↓", "right": "→"}


class Part(NamedTuple):
    kind: str
    # Whose keys.
    hand: str = "second"


def draw_banner(
    ui: Overlay, text: str, y: float, age: float, color: palette.Color = palette.LEMON, x: float = 320
) -> None:
    """Draw large text that drops into position."""
    ui.draw_outlined_text(text, x, y - 30 * (1 - theme.ease_out(age * 6)), 38, color)


def _draw_keycap(ui: Overlay, label: str, box: Rect, down: bool) -> None:
    box = box._replace(top=box.top + 1.5 * down)
    ui.draw_frame(theme.KEY, box)
    if down:
        ui.fill_rect(box.inset(2, 2), palette.GOLD, 0.6)
    style = ui.get_fixed_style(13 if label in "↑↓←→" else 10.5, "bold")
    ui.draw_text(label, box.x, box.y - 1, style, palette.INK, align="centre", width=box.width - 2)


def _list_parts(metadata: MicrogameMetadata, device: Device) -> list[Part]:
    controls = metadata.controls
    uses_pointer = "point" in metadata.controls
    # The right hand is busy, if there is a pointer.
    parts = [
        Part(cluster_name, "first" if uses_pointer else "second")
        for cluster_name in _CLUSTERS
        if cluster_name in controls
    ]
    uses_button = "press" in controls or "hold" in controls
    if device == "mouse" and uses_pointer:
        return [*parts, Part("mouse")]
    if uses_pointer:
        parts.append(Part("arrows"))
    accepts_click = device == "mouse" and not parts
    if uses_button:
        parts.append(Part("a" if device == "pad" else "key"))
    if accepts_click:
        parts += [Part("or"), Part("click")]
    return [Part("pad"), *parts] if device == "pad" else parts


def _compute_width(parts: list[Part]) -> float:
    return sum(_WIDTHS[part.kind] + 8 for part in parts) + 8


def draw_controls(
    ui: Overlay,
    metadata: MicrogameMetadata,
    bindings: Bindings,
    device: Device,
    right: float,
    y: float,
    time: float,
) -> None:
    """Draw the controls diagram, 44 pixels high, with animated key presses."""
    parts = _list_parts(metadata, device)
    controls = metadata.controls
    left = right - _compute_width(parts) + 8
    animation_step = int(time * 2.5)
    ui.draw_frame(theme.PLATE, Rect(left - 8, y - 22, _compute_width(parts), 44))
    down = time % 1.2 < 0.9 if "hold" in controls else "press" in controls and time % 0.6 < 0.25
    for kind, hand in parts:
        width = _WIDTHS[kind]
        x = left + width / 2
        if cluster := _CLUSTERS.get(kind):
            for index, (direction, (column, row)) in enumerate(cluster.items()):
                box = Rect.from_centre(
                    left + (column + 0.5) * _KEY_SIZE, y + row * _KEY_SIZE, _KEY_SIZE - 1, _KEY_SIZE - 1
                )
                label = (
                    _ARROWS[direction] if device == "pad" else bindings.get_short_label(f"{hand}_{direction}")
                )
                _draw_keycap(ui, label, box, animation_step % len(cluster) == index)
        elif kind in ("key", "a"):
            _draw_keycap(
                ui,
                bindings.get_label("mine") if kind == "key" else "A",
                Rect.from_centre(x, y, width, _KEY_SIZE + 3),
                down,
            )
        elif kind == "or":
            ui.draw_text("or", x, y, ui.get_fixed_style(11, "body"), palette.SILVER, align="centre")
        elif kind == "pad":
            ui.draw_sprite(theme.ICONS, x, y, Icon.GAMEPAD, scale=1.5)
        else:
            ui.draw_sprite(theme.MOUSE, x + 13 * math.sin(time * 5) * (kind == "mouse"), y, int(down))
        left += width + 8


def draw_command(
    ui: Overlay, metadata: MicrogameMetadata, bindings: Bindings, device: Device, age: float, time: float
) -> None:
    """In one row at the top, to hide as little of the game as it can."""
    text_width = ui.measure_text(metadata.command, ui.get_fixed_style(38))
    plate_width = _compute_width(_list_parts(metadata, device))
    left = 320 - (text_width + 12 + plate_width) / 2
    draw_banner(ui, metadata.command, 28, age, x=left + text_width / 2)
    draw_controls(ui, metadata, bindings, device, left + text_width + 12 + plate_width, 28, time)


def draw_hint(
    ui: Overlay, metadata: MicrogameMetadata, top: float, max_width: float, style: Style = theme.LABEL
) -> None:
    lines = ui.wrap_text(metadata.description, max_width - 18, style)
    width = max(ui.measure_text(line, style) for line in lines) + 18
    box = Rect(320 - width / 2, top, width, len(lines) * ui.get_line_height(style) + 10)
    ui.draw_frame(theme.PLATE, box)
    ui.draw_paragraph(lines, box.inset(8, 5), style, align="centre")
