"""A vectorized particle system."""

from collections.abc import Sequence

import numpy as np

from orbkeeper.graphics.canvas import Canvas
from orbkeeper.graphics.palette import Color

# Columns of the table of particles.
_POSITION = slice(0, 2)
_VELOCITY = slice(2, 4)
_REMAINING_SECONDS = 4
_LIFETIME = 5
_SIZE = 6
_GRAVITY = 7
_COLOR = slice(8, 11)


class Particles:
    def __init__(self, seed: int, max_count: int = 4000, drag: float = 0.12) -> None:
        """`drag` is the fraction of its speed that a particle retains after one second."""
        self._random = np.random.default_rng(abs(seed))
        self._max_count = max_count
        self._drag = drag
        self._table = np.zeros((0, 11))

    def __len__(self) -> int:
        return len(self._table)

    def emit_burst(
        self,
        position: tuple[float, float],
        count: int,
        colors: Sequence[Color],
        *,
        speed: float,
        life: float,
        bearing: float = 0.0,
        spread: float = 180.0,
        fall: float = 0.0,
        size: int = 2,
    ) -> None:
        """Emit `count` particles within `spread` degrees of `bearing`.

        `life` is in seconds, and `fall` is gravity in px/s².
        """
        samples = self._random.random((5, count))
        angles = np.radians(bearing + spread * (2 * samples[0] - 1))
        speeds = speed * (0.35 + 0.65 * samples[1])
        new_rows = np.empty((count, 11))
        new_rows[:, _POSITION] = position
        new_rows[:, _VELOCITY] = np.column_stack([np.sin(angles) * speeds, -np.cos(angles) * speeds])
        new_rows[:, _REMAINING_SECONDS] = new_rows[:, _LIFETIME] = life * (0.5 + 0.5 * samples[2])
        new_rows[:, _SIZE] = 1 + np.floor(samples[3] * size)
        new_rows[:, _GRAVITY] = fall
        new_rows[:, _COLOR] = np.array(colors)[(samples[4] * len(colors)).astype(int)] / 255
        self._table = np.concatenate([self._table, new_rows])[-self._max_count :]

    def update(self, delta_time: float) -> None:
        table = self._table
        table[:, _REMAINING_SECONDS] -= delta_time
        table[:, _VELOCITY] *= self._drag**delta_time
        table[:, 3] += table[:, _GRAVITY] * delta_time
        table[:, _POSITION] += table[:, _VELOCITY] * delta_time
        self._table = table[table[:, _REMAINING_SECONDS] > 0]

    def draw(self, canvas: Canvas) -> None:
        if len(table := self._table):
            alphas = np.minimum(table[:, _REMAINING_SECONDS] / table[:, _LIFETIME] * 2.5, 1)[:, None]
            canvas.draw_dots(
                table[:, _POSITION], table[:, _SIZE], np.hstack([table[:, _COLOR] * alphas, alphas])
            )
