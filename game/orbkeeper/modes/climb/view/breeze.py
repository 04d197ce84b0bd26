"""Leaves and streaks that show the wind."""

import numpy as np

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import HEIGHT, WIDTH, Canvas
from orbkeeper.modes.climb.simulation.weather import Weather
from orbkeeper.modes.climb.view import art
from orbkeeper.simulation.clock import TICKS_PER_SECOND

_LEAF_COUNT = 34
_CALM_LEAF_COUNT = 10
_STREAK_COUNT = 16
_FIELD = np.array([WIDTH + 120, HEIGHT + 20])
# Pixels a tick, in a full gust.
_SPEED = 5.0


class Breeze:
    def __init__(self, seed: int) -> None:
        # From -1, a full gust to the left, to 1.
        self.strength = 0.0
        self._displacement = 0.0
        random = np.random.default_rng(abs(seed))
        self._starts = random.random((_LEAF_COUNT + _STREAK_COUNT, 2)) * _FIELD
        self._rates = random.uniform(0.6, 1.3, _LEAF_COUNT + _STREAK_COUNT)

    def step(self, weather: Weather, tick: int, is_over: bool) -> None:
        # A weak wind starts one second before a gust, as a warning.
        warning_strength = (
            0.25 * weather.get_gust_direction(tick) * (weather.count_ticks_to_gust(tick) < TICKS_PER_SECOND)
        )
        self.strength += (
            (0 if is_over else weather.get_wind_direction(tick) or warning_strength) - self.strength
        ) * 0.09
        self._displacement += self.strength * _SPEED

    def draw(self, canvas: Canvas, row: int, height: float, time: float, tick_fraction: float) -> None:
        rates = self._rates
        force = abs(self.strength)
        displacement = self._displacement - self.strength * _SPEED * (1 - tick_fraction)
        x_offsets = displacement * rates + 9 * np.sin(time * rates * 1.7 + rates * 40)
        x_offsets[_LEAF_COUNT:] += displacement * 0.8
        positions = (
            self._starts + np.column_stack([x_offsets, height * 0.8 + time * 13 * rates])
        ) % _FIELD - (
            60,
            10,
        )
        alphas = np.where(np.arange(_LEAF_COUNT) < _CALM_LEAF_COUNT, 0.7, 0.7 * force)
        spins = time * 5 * rates[:_LEAF_COUNT] + displacement / 40
        canvas.draw_sprites(
            art.LEAVES, positions[:_LEAF_COUNT], spins, np.full(_LEAF_COUNT, float(row)), alphas
        )
        if force > 0.1:
            for (x, y), rate in zip(positions[_LEAF_COUNT:], rates[_LEAF_COUNT:], strict=True):
                length = round(46 * rate * force)
                canvas.draw_rect(x - length / 2, y, length, 1, palette.WHITE, 0.3 * force)
                # A brighter head shows the direction.
                canvas.draw_rect(
                    x + length / 2 * np.sign(self.strength) - 5, y - 1, 10, 1, palette.WHITE, 0.5 * force
                )
