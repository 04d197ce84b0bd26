"""Draws the skyship's deck and the scrolling dawn scenery. The ship is stationary, since the orb must be."""

import math

import numpy as np

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import HEIGHT, WIDTH, Canvas, make_tint
from orbkeeper.graphics.sprites import SpriteSheet
from orbkeeper.modes.defenders.schema import SKIES
from orbkeeper.modes.defenders.view import art
from orbkeeper.ui import theme

# The land hides all but the top third of the sky, so no more of it is drawn.
_SKY = SpriteSheet(SKIES["skyship"], 1, 3)
_NIGHT = SpriteSheet("flight/night")
_SUN = SpriteSheet("flight/sun")
_MOUNTAIN = SpriteSheet("flight/mountain")
_KINGDOM = SpriteSheet("flight/kingdom")
_SHIP = SpriteSheet("flight/ship")
_PROPELLER = SpriteSheet("flight/propeller", 4)
_PENNANT = SpriteSheet("flight/pennant", 6)
_CLOUDS = SpriteSheet("flight/clouds", 4)
_PURSUER = SpriteSheet("flight/pursuer", 2, 3)
_FAR, _MIDDLE, _NEAR = (SpriteSheet(f"flight/land-{depth}") for depth in ("far", "middle", "near"))
# Each cloud's height on the screen, and its speed in pixels a second.
_CLOUD_LAYERS = ((176, 44), (236, 62), (280, 78), (322, 96), (356, 122))
# Clouds are dimmed, so that hazards are the brightest thing over them.
_HAZE = (225, 190, 235)
_LANTERNS = ((95, 106), (95, 211), (500, 120), (500, 230))
# The fraction of the round at which sunrise ends.
_SUNRISE = 0.66
_GUSTS = np.array([(index * 271 % WIDTH, 56 + index * 97 % 300, 260 + index % 4 * 50) for index in range(12)])
_STREAK = np.array([(along, 0) for along in range(14)])


def draw_flight(canvas: Canvas, sky: str, time: float, shake: tuple[int, int], progress: float) -> None:
    """`progress` is the elapsed fraction of the round, from 0 to 1."""
    canvas.origin = (0, 0)
    _draw_sky(canvas, sky, progress)
    canvas.origin = (0, round(1.6 * math.sin(time * 0.9)))
    canvas.draw_sprite(_MOUNTAIN, 78 - 46 * progress, 88 + 44 * progress)
    _draw_land(canvas, _FAR, 134, time * 4)
    canvas.draw_sprite(_KINGDOM, 648 - 68 * progress, 150 - 38 * progress)
    _draw_land(canvas, _MIDDLE, 184, time * 13)
    _draw_land(canvas, _NEAR, 284, time * 32)
    for index, (y, speed) in enumerate(_CLOUD_LAYERS):
        lap, x = divmod(index * 370 - time * speed, WIDTH + 200)
        canvas.draw_sprite(_CLOUDS, x - 100, y, index + lap, color=_HAZE, alpha=0.85)
    _draw_pursuit(canvas, time, progress)
    heads = np.column_stack([(_GUSTS[:, 0] - time * _GUSTS[:, 2]) % (WIDTH + 20) - 20, _GUSTS[:, 1]])
    canvas.draw_dots((heads[:, None] + _STREAK).reshape(-1, 2), 1.0, make_tint(palette.MIST, 0.35))
    canvas.origin = shake
    _draw_ship(canvas, time)


def _draw_sky(canvas: Canvas, sky: str, progress: float) -> None:
    canvas.draw_sprite(_SKY, WIDTH / 2, HEIGHT / 6)
    if sky != _SKY.name:
        canvas.draw_layer(SpriteSheet(sky))
        return
    if progress < _SUNRISE:
        canvas.draw_sprite(_NIGHT, WIDTH / 2, HEIGHT / 6, alpha=1 - (progress / _SUNRISE) ** 3)
    canvas.draw_sprite(_SUN, 104, 168 - 96 * progress)


def _draw_land(canvas: Canvas, strip: SpriteSheet, y: int, scroll: float) -> None:
    for x in (WIDTH / 2, WIDTH * 1.5):
        canvas.draw_sprite(strip, x - round(scroll) % WIDTH, y)


def _draw_pursuit(canvas: Canvas, time: float, progress: float) -> None:
    """Draw distant wizards behind the ship, more as `progress` increases."""
    for index in range(9):
        approach = theme.ease_out(min(max(progress * 8 + 2 - index, 0), 1))
        x = (22 + index * 23 % 40) * approach - 10 + 5 * math.sin(time * 0.7 + index * 2)
        y = 128 + index * 67 % 160 + 3 * math.sin(time * 2 + index)
        canvas.draw_sprite(_PURSUER, x, y, time * 8 + index, index)


def _draw_ship(canvas: Canvas, time: float) -> None:
    for index, anchor in enumerate(((177, 56), (186, 43))):
        canvas.draw_sprite(_PENNANT, *anchor, time * 10 + index * 2)
    canvas.draw_sprite(_SHIP, *art.CENTRE)
    for index, y in enumerate((141, 205)):
        canvas.draw_sprite(_PROPELLER, 77, y, time * 20 + index * 2)
        for puff in range(3):
            phase = (time * 0.9 + puff / 3 + index / 5) % 1
            position = 106 - 90 * phase**1.5, (134, 192)[index] - 12 * phase**0.5
            alpha = 0.6 * math.sin(math.pi * phase)
            canvas.draw_sprite(
                theme.GLOW, *position, color=palette.ORCHID, alpha=alpha, scale=0.12 + 0.3 * phase
            )
    for index, lantern in enumerate(_LANTERNS):
        flicker = 0.2 + 0.03 * math.sin(time * 5 + index * 2)
        canvas.draw_sprite(theme.GLOW, *lantern, color=palette.FLAME, alpha=flicker, glow=True, scale=0.6)
