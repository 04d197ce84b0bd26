"""Draws the sky, the parallax landscape and the cliff. `height` is the cliff's scroll distance in pixels."""

import math

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import HEIGHT, WIDTH, Canvas
from orbkeeper.graphics.sprites import SpriteSheet
from orbkeeper.modes.climb.schema import Scene
from orbkeeper.modes.climb.view import art
from orbkeeper.modes.climb.view.layout import BANDS, FACE_HEIGHT, FACE_WIDTH, PERCHES, SUMMIT_SEAM
from orbkeeper.ui import theme

BAND_HEIGHT = FACE_HEIGHT // BANDS
# The landscape reaches half of its maximum parallax offset at this height.
_HALF_PARALLAX_HEIGHT = 2200
# Each is x, y, the sprite column, and the fraction of the cliff's speed.
_CLOUDS = (
    (40, 200, 0, 0.05),
    (590, 150, 0, 0.07),
    (600, 20, 1, 0.14),
    (70, 250, 1, 0.18),
    (560, 280, 2, 0.3),
)
_GLOWS = {"night": palette.ORCHID, "aurora": palette.SKY}


def _draw_from_top(
    canvas: Canvas, sheet: SpriteSheet, x: float, top: float, column: int = 0, row: int = 0
) -> None:
    canvas.draw_sprite(sheet, x, round(top) + canvas.get_frame_region(sheet)[3] // 2, column, row)


def draw_background(canvas: Canvas, scene: Scene, height: float, time: float, summit_progress: float) -> None:
    """Draw the parts of the background that the cliff does not cover.

    `summit_progress` goes from 0 to 1 as the summit scrolls in.
    """
    sheets = art.SCENE_SHEETS[scene]
    parallax = height / (height + _HALF_PARALLAX_HEIGHT)
    # From the summit even the far peaks lie below the hero's feet.
    parallax += (1.4 - parallax) * summit_progress

    def draw_strips(sheet: SpriteSheet, top: float, row: int = 0) -> None:
        for column in range(sheet.columns) if summit_progress else (0, sheet.columns - 1):
            _draw_from_top(canvas, sheet, (column + 0.5) * WIDTH / sheet.columns, top, column, row)

    for row in range(sheets.sky.rows - (not summit_progress)):
        draw_strips(sheets.sky, row * HEIGHT / sheets.sky.rows, row)
    draw_strips(sheets.far, 130 + 52 * parallax)
    draw_strips(sheets.near, 240 + 170 * parallax)
    for cloud_x, cloud_y, sprite_column, fraction in _CLOUDS:
        drift = 34 * math.sin(time * fraction * 0.5 + cloud_y)
        canvas.draw_sprite(
            sheets.clouds, cloud_x + drift, (cloud_y + height * fraction) % (HEIGHT + 60) - 30, sprite_column
        )
    color = palette.SLATE if scene in ("meadow", "windy") else palette.WHITE
    for index in range(6):
        flock, bird_index = divmod(index, 3)
        x = (time * (17 + flock * 5) + 50 + flock * 500 - bird_index * 12) % (WIDTH + 60) - 30
        y = (150 - flock * 40 + height * 0.1) % (HEIGHT + 40) - 20 + (bird_index * 7) % 11
        canvas.draw_sprite(theme.BIRD, x, y + 3 * math.sin(time + index), time * 6 + index, color=color)


def draw_face(canvas: Canvas, scene: Scene, height: float, time: float, wind: float, top: float) -> None:
    """Nothing is drawn above `top`, which is where the summit takes over."""
    scrolled = round(height)
    bands = range((-scrolled - 8) // BAND_HEIGHT, (HEIGHT + 8 - scrolled) // BAND_HEIGHT + 1)
    for band in bands:
        if (y := band * BAND_HEIGHT + scrolled) < top - 1:
            continue
        _draw_from_top(canvas, art.SCENE_SHEETS[scene].face, WIDTH / 2, y, row=band)
        perch_x, perch_y = PERCHES[band % BANDS]
        x, y = perch_x + (WIDTH - FACE_WIDTH) // 2, y + perch_y % BAND_HEIGHT
        outward = math.copysign(1, x - WIDTH / 2)
        if scene in _GLOWS:
            pulse = 0.22 + 0.07 * math.sin(time * 2 + band)
            canvas.draw_sprite(
                theme.GLOW, x - outward * 7, y - 10, color=_GLOWS[scene], alpha=pulse, glow=True
            )
        if scene != "night":
            flip = wind < 0 if abs(wind) > 0.1 else outward < 0
            canvas.draw_sprite(art.PENNANT, x + outward * 8, y - 11, time * 8 + band, flip=flip)


def draw_summit(canvas: Canvas, scene: Scene, seam: float) -> None:
    _draw_from_top(canvas, art.SCENE_SHEETS[scene].summit, WIDTH / 2, seam - SUMMIT_SEAM)


def draw_near_clouds(canvas: Canvas, scene: Scene, height: float, time: float) -> None:
    """They pass in front of the cliff's edges, and stay clear of the rocks."""
    for x, start in ((84, 500), (556, 1200)):
        y = (start + height * 1.6) % 1400 - 30
        if y < HEIGHT + 30:
            canvas.draw_sprite(
                art.SCENE_SHEETS[scene].clouds, x + 6 * math.sin(time * 0.4 + x), y, 2, alpha=0.85
            )
