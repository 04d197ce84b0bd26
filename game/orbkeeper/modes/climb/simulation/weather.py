"""The wind."""

from orbkeeper.modes.climb.schema import Wind
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper.simulation.random_streams import create_random_stream


class Weather:
    """Alternates calm and gusts. Each gust's direction is derived from the seed."""

    def __init__(self, wind: Wind | None, seed: int) -> None:
        self.push = float(wind.push) if wind else 0.0
        self._calm_ticks = round(wind.calm * TICKS_PER_SECOND) if wind else 1
        self._cycle_ticks = self._calm_ticks + (round(wind.gust * TICKS_PER_SECOND) if wind else 0)
        self._random = create_random_stream(seed, "wind")
        self._directions: list[int] = []

    def get_gust_direction(self, tick: int) -> int:
        """Return the direction of the current or next gust: 1 for right, -1 for left, or 0 for none."""
        if not self.push:
            return 0
        while len(self._directions) <= tick // self._cycle_ticks:
            self._directions.append(self._random.choice((-1, 1)))
        return self._directions[tick // self._cycle_ticks]

    def count_ticks_to_gust(self, tick: int) -> int:
        return max(self._calm_ticks - tick % self._cycle_ticks, 0)

    def get_wind_direction(self, tick: int) -> int:
        return self.get_gust_direction(tick) if tick % self._cycle_ticks >= self._calm_ticks else 0
