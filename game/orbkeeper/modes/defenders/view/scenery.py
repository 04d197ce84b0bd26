"""Draws the summit scenery around the arena."""

import math

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.graphics.sprites import SpriteSheet
from orbkeeper.modes.defenders.schema import SKIES
from orbkeeper.modes.defenders.view import art
from orbkeeper.ui import theme

_BRAZIERS = ((154, 64), (486, 64), (154, 268), (486, 268))
_BANNERS = ((198, 16), (442, 16), (503, 154), (579, 164), (618, 164))
# The ground is dimmed a little, so that hazards are the brightest thing on it.
_DUSK = (218, 214, 235)


def draw_scenery(canvas: Canvas, sky: str, time: float, shake: tuple[int, int]) -> None:
    canvas.origin = (0, 0)
    # A custom sky image may be missing or transparent, and the previous frame must not show through it.
    if sky != SKIES["summit"]:
        canvas.draw_layer(SpriteSheet(SKIES["summit"]))
    canvas.draw_layer(SpriteSheet(sky))
    canvas.draw_layer(art.CLOUDS, scroll=1 + time * 4)
    for index in range(3):
        x = (time * 14 + 520 + index * 13) % 700 - 30
        canvas.draw_sprite(
            theme.BIRD, x, 78 + index * index * 3 + 3 * math.sin(time + index), time * 6 + index
        )
    canvas.origin = shake
    canvas.draw_layer(art.GROUND, color=_DUSK)
    for index, pole in enumerate(_BANNERS):
        canvas.draw_sprite(art.BANNER, *pole, time * 7 + index * 2, color=_DUSK)
    for index, (x, y) in enumerate(_BRAZIERS):
        flicker = 0.16 + 0.03 * math.sin(time * 5 + index * 2)
        canvas.draw_sprite(theme.GLOW, x, y + 2, color=palette.FLAME, alpha=flicker, glow=True)
        canvas.draw_sprite(theme.FLAME, x, y, time * 10 + index * 2)
    for index in range(4):
        phase = (time * 0.22 + index / 4) % 1
        smoke = 97 + 14 * phase + 3 * math.sin(phase * 7 + index), 205 - 46 * phase
        alpha = 0.5 * math.sin(math.pi * phase)
        canvas.draw_sprite(theme.GLOW, *smoke, color=palette.MIST, alpha=alpha, scale=0.2 + 0.35 * phase)
