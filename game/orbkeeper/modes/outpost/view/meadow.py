"""The ground, its light, and what lives on it by day."""

import math

import numpy as np

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas, FloatArray, make_tint
from orbkeeper.modes.outpost import field
from orbkeeper.modes.outpost.simulation.rules import Outpost
from orbkeeper.modes.outpost.view import art
from orbkeeper.modes.outpost.view.depth_sorter import Tint
from orbkeeper.ui import theme

# Ticks from day to night.
TWILIGHT_TICKS = 80
_MIDDLE = field.WIDTH / 2, field.HEIGHT / 2
_HARES = ((62, 296), (560, 66))


class Meadow:
    def __init__(self, outpost: Outpost, seed: int) -> None:
        self._outpost = outpost
        self.darkness = float(outpost.phase != "day")
        random = np.random.default_rng(abs(seed))
        self._anchors = random.random((18, 2)) * (field.WIDTH - 60, field.HEIGHT - 90) + (30, 45)
        self._phases = random.random((18, 2)) * math.tau

    def step(self) -> None:
        self.darkness = min(
            max(self.darkness + (-1 if self._outpost.phase == "day" else 1) / TWILIGHT_TICKS, 0), 1
        )

    @property
    def light(self) -> Tint:
        """The tint of structures, which at night must be dimmer than creatures."""
        return 1 - 0.2 * self.darkness, 1 - 0.2 * self.darkness, 1 - 0.08 * self.darkness, 1.0

    def draw_ground(self, canvas: Canvas, time: float, hero: tuple[float, float]) -> None:
        darkness = self.darkness
        if darkness < 1:
            # The day reddens as it goes.
            glow = min(darkness * 2.5, 1)
            canvas.draw_sprite(art.DAY, *_MIDDLE, color=(255, round(255 - 62 * glow), round(255 - 85 * glow)))
            self._draw_wildlife(canvas, time)
        if darkness == 1:
            canvas.draw_cached_background(Canvas.draw_sprite, art.NIGHT, *_MIDDLE)
        elif darkness > 0:
            canvas.draw_sprite(art.NIGHT, *_MIDDLE, alpha=darkness * darkness * (3 - 2 * darkness))
        if darkness > 0:
            canvas.draw_sprite(
                art.POOL, hero[0], hero[1] + 4, color=palette.GOLD, alpha=0.17 * darkness, glow=True
            )
        for cell in self._outpost.base.fissures:
            x, y = field.get_cell_center(cell)
            piece = self._outpost.base.pieces.get(cell)
            if darkness and not (piece and piece.broken):
                strength = (0.42 if piece else 0.2) * darkness
                canvas.draw_sprite(art.POOL, x, y + 3, color=palette.VIOLET, alpha=strength, glow=True)
            dim = round(255 - 80 * darkness)
            canvas.draw_sprite(art.FISSURE, x, y + 3 * bool(piece), time * 3, color=(dim, dim, 255))

    def _compute_insect_positions(self, time: float) -> FloatArray:
        sway = np.sin(self._phases + np.array((0.31, 0.43)) * time) * (28, 16)
        return np.asarray(self._anchors + sway + np.sin(self._phases * 7 + time * 2.3) * 3)

    def _draw_wildlife(self, canvas: Canvas, time: float) -> None:
        for index, (x, y) in enumerate(_HARES):
            # It hops for a second in every four, out and then back.
            cycle, phase = divmod(time / 4 + index * 0.4, 1)
            progress = min(phase * 4, 1)
            is_returning = cycle % 2 == 1
            hop = abs(math.sin(progress * math.pi * 3))
            column = 2 + (hop > 0.5) if progress < 1 else time * 1.5 % 2
            hare_x = x + 26 * (1 - progress if is_returning else progress)
            canvas.draw_sprite(art.WILDLIFE, hare_x, y - 4 * hop, column, 1, flip=is_returning)

    def draw_air(self, canvas: Canvas, time: float) -> None:
        positions = self._compute_insect_positions(time)
        day = 1 - self.darkness
        if day:
            frames = time * 8 + np.arange(7, dtype=np.float64)
            canvas.draw_sprites(art.WILDLIFE, positions[:7], frames, np.zeros(7), np.full(7, day))
            for index in range(3):
                x, y = (time * 26 - index * 13) % 1100 - 60, 96 + index * 7 + 30 * math.sin(time / 7)
                canvas.draw_sprite(
                    theme.BIRD, x, y + 44, time * 6 + index, color=palette.INK, alpha=0.25 * day
                )
                canvas.draw_sprite(theme.BIRD, x - 14, y, time * 6 + index, alpha=day, flash=0.8)
        if self.darkness:
            glimmer = np.clip(np.sin(self._phases[:, :1] * 5 + time * 1.1), 0, 1) * self.darkness * 0.6
            canvas.draw_dots(positions, 1, glimmer * make_tint(palette.LIME))
