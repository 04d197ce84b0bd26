"""The mountain goat."""

import math

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.modes.climb import face
from orbkeeper.modes.climb.simulation.rules import Climb
from orbkeeper.modes.climb.view import art
from orbkeeper.modes.climb.view.art import GoatPose
from orbkeeper.simulation.clock import TICKS_PER_SECOND

# Its frames in hiding, five to a second: it looks about, blinks, and ducks.
_PEEKING = (0, 0, 0, 2, 0, 0, 1, 1, 1, 1, 2, 1, 1, 3, 4, 4, 3)
_EMPTY_BUSH = 5
# It guides from below the climber, where it hides nothing that is still to come.
_ROW = face.ROW + 38
_LEAVE_SECONDS = 1.0


class Goat:
    def __init__(self, climb: Climb) -> None:
        self._climb = climb
        self._x = self._last_x = climb.guide.x if climb.guide else climb.x
        self._faces_left = False
        # The bush's x, and its y minus the height climbed. The rules discard it once the goat is found.
        self._bush: tuple[float, float] | None = None
        self._is_guiding = False
        self._leave_time = -math.inf
        self.step(0.0)

    @property
    def position(self) -> tuple[float, float]:
        return self._x, _ROW

    def step(self, current_time: float) -> None:
        climb = self._climb
        self._last_x = self._x
        if climb.hideout:
            self._x = climb.hideout.x
            self._bush = climb.hideout.x, climb.hideout.y - climb.height
        guide = None if climb.outcome else climb.guide
        if guide:
            self._x += (guide.x - self._x) * 0.3
            if abs(self._x - self._last_x) > 0.3:
                self._faces_left = self._x < self._last_x
        elif self._is_guiding:
            self._leave_time = current_time
        self._is_guiding = guide is not None

    def draw_bush(self, canvas: Canvas, height: float, time: float, top: float) -> None:
        if self._bush and top < (y := self._bush[1] + round(height)) < face.BOTTOM:
            frame = _PEEKING[int(time * 5) % len(_PEEKING)] if self._climb.hideout else _EMPTY_BUSH
            canvas.draw_sprite(art.GOAT, self._bush[0], y, frame, GoatPose.HIDE)

    def draw(self, canvas: Canvas, current_time: float, tick_fraction: float) -> None:
        x = self._last_x + (self._x - self._last_x) * tick_fraction
        if self._is_guiding and (guide := self._climb.guide):
            canvas.draw_sprite(art.FOOTHOLD, x, face.ROW, alpha=0.85 + 0.15 * math.sin(current_time * 6))
            hop = 4 * abs(math.sin(current_time * 2 * math.pi))
            canvas.draw_sprite(
                art.GOAT, x, _ROW - hop, current_time * 12, GoatPose.HOP, flip=self._faces_left
            )
            ticks = guide.end_tick - self._climb.tick
            fraction = ticks / max(float(self._climb.spec.goat.guides) * TICKS_PER_SECOND, ticks)
            canvas.draw_rect(x - 13, _ROW + 13, 26, 4, palette.INK)
            canvas.draw_rect(x - 12, _ROW + 14, math.ceil(24 * fraction), 2, palette.ICE)
        elif (age := current_time - self._leave_time) < _LEAVE_SECONDS:
            direction = math.copysign(1, x - face.MIDDLE)
            position = x + direction * 190 * age, _ROW - 170 * age + 230 * age**2
            canvas.draw_sprite(art.GOAT, *position, 2 + min(age * 5, 2), GoatPose.HOP, flip=direction < 0)
