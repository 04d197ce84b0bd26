"""The streak that a swing leaves, of the reach and the arc that the rules use."""

import math
from typing import NamedTuple

import numpy as np

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.graphics.palette import Color
from orbkeeper.graphics.sprites import Pixels
from orbkeeper.modes.outpost.simulation.events import Attacked
from orbkeeper.modes.outpost.view.depth_sorter import Point, create_rotated_quad
from orbkeeper.upgrades.gear import Attack

# A swing of this many degrees or fewer is a thrust.
MAX_THRUST_DEGREES = 55
SWING_TICKS = 12
_FRAMES = 6
# A longer reach is drawn by scaling up an image of this radius, to save atlas space.
_MAX_IMAGE_RADIUS = 64


class Swing(NamedTuple):
    event: Attacked
    start_tick: int
    backhand: bool


def get_streak_colors(attack: Attack) -> tuple[Color, Color, Color]:
    """Return the colours from a streak's tail to its edge."""
    if attack.burn:
        return palette.RED, palette.FLAME, palette.LEMON
    if attack.chain or attack.chill:
        return palette.BLUE, palette.SKY, palette.WHITE
    if attack.crushes:
        return palette.TAN, palette.SAND, palette.WHITE
    return palette.MIST, palette.SILVER, palette.WHITE


def create_streak_image(reach: int, arc: float, frame: int, colors: tuple[Color, ...]) -> Pixels:
    """Return a streak centred on an attacker who faces right and swings clockwise."""
    y, x = np.indices((2 * reach, 2 * reach)) + 0.5 - reach
    distance = np.hypot(x, y)
    age = frame / _FRAMES
    if arc <= MAX_THRUST_DEGREES:
        along = x / reach
        girth = max(reach * math.sin(math.radians(arc) / 2) * 0.7, 2.5) * (1 - age)
        width = girth * np.minimum(along / 0.75, (1 - along) / 0.25)
        light = np.where(along > 0.15 + age * 0.6, 1.2 - np.abs(y) / np.maximum(width, 1e-6) * 1.2, 0)
    else:
        arc_fraction = np.degrees(np.arctan2(y, x)) / arc + 0.5
        head, tail = min(0.6 + frame * 0.25, 1), max(age * 1.5 - 0.4, 0)
        along = np.clip((arc_fraction - tail) / (head - tail), 0, 1)
        thickness = reach * 0.46 * (1 - age * 0.7) * np.minimum(along, (1.04 - along) * 7) + 1
        inside = (arc_fraction >= tail) & (arc_fraction <= head) & (distance <= reach)
        light = inside * (1 - (reach - distance) / thickness) * (0.6 + 0.7 * along)
    pixels = np.array([(*color, 255) for color in colors], np.uint8)[np.clip(light * 3, 0, 2).astype(int)]
    pixels[light <= 0] = 0
    return np.asarray(pixels)


def draw_swing(canvas: Canvas, swing: Swing, position: Point, age: float) -> None:
    attack = swing.event.attack
    frame = min(int(age / SWING_TICKS * _FRAMES), _FRAMES - 1)
    shape = min(round(attack.reach), _MAX_IMAGE_RADIUS), float(attack.arc), frame, get_streak_colors(attack)
    texels = canvas.quads.get_region(("outpost swing", shape), lambda: (create_streak_image(*shape), 0, 0))
    scale = float(attack.reach) / shape[0]
    color = (0.9, 0.9, 0.9, 0.75)
    canvas.quads.add(
        create_rotated_quad(
            canvas, texels, position, swing.event.heading, scale=scale, mirror=swing.backhand, color=color
        )
    )
