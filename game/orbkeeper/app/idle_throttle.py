"""Lowers the update and frame rates of an unfocused game, so that it can idle cheaply while the
Mine earns.
"""

import math

# The time without activity before throttling starts, and the intervals while it applies.
IDLE_TIMEOUT_SECONDS = 3.0
IDLE_UPDATE_INTERVAL_SECONDS = 0.25
IDLE_DRAW_INTERVAL_SECONDS = 4.0


class IdleThrottle:
    def __init__(self) -> None:
        self.is_focused = True
        self.is_minimised = False
        self._idle_seconds = 0.0
        self._seconds_since_draw = math.inf

    @property
    def is_idle(self) -> bool:
        return self._idle_seconds > IDLE_TIMEOUT_SECONDS

    def reset_idle_timer(self) -> None:
        self._idle_seconds = 0.0

    def update(self, delta_time: float, is_busy: bool) -> None:
        self._idle_seconds = (
            0.0 if is_busy or (self.is_focused and not self.is_minimised) else self._idle_seconds + delta_time
        )
        self._seconds_since_draw += delta_time

    def try_begin_frame(self) -> bool:
        """Return whether a frame should be drawn now, and if so restart the draw timer."""
        if self.is_idle and (self.is_minimised or self._seconds_since_draw < IDLE_DRAW_INTERVAL_SECONDS):
            return False
        self._seconds_since_draw = 0.0
        return True
