"""The hero: climbing, struck, falling, and going over the top."""

import math

import numpy as np

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas, make_tint
from orbkeeper.modes.climb import face
from orbkeeper.modes.climb.simulation.rules import Climb
from orbkeeper.modes.climb.view import art
from orbkeeper.modes.climb.view.art import ClimberPose
from orbkeeper.simulation.bearings import bearing_to_offset
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper.ui import theme
from orbkeeper.ui.theme import HeroPose

# In seconds.
HIT_STOP = 5 / TICKS_PER_SECOND
STAGGER_SECONDS = 0.5
FLASH_SECONDS = 0.12
# Nothing flashes more than three times a second.
MIN_FLASH_INTERVAL = 0.34
# After a win: the summit has come down, he is at its lip, and he has landed on it.
ARRIVED = 1.15
AT_LIP = 1.45
LANDED = 1.75
# Where he stands to cheer, clear of the results.
VICTORY_POSITION = (110, 232)
MAX_HELMETS_DRAWN = 3

_LONG_AGO = -99.0
_CIRCLE = np.array([bearing_to_offset(degrees, 1) for degrees in range(0, 360, 3)])


def smoothstep(fraction: float) -> float:
    fraction = min(max(fraction, 0), 1)
    return fraction * fraction * (3 - 2 * fraction)


class Climber:
    def __init__(self, climb: Climb) -> None:
        self._climb = climb
        self._hit_time = self._flash_time = self._helmet_time = _LONG_AGO
        self._faces_left = False

    def step(self) -> None:
        if self._climb.x != self._climb.last_x:
            self._faces_left = self._climb.x < self._climb.last_x

    def record_hit(self, current_time: float) -> None:
        self._hit_time = current_time
        if current_time - self._flash_time >= MIN_FLASH_INTERVAL:
            self._flash_time = current_time

    def get_flash_intensity(self, current_time: float) -> float:
        return max(1 - (current_time - self._flash_time) / FLASH_SECONDS, 0)

    def record_helmet_catch(self, current_time: float) -> None:
        self._helmet_time = current_time

    def draw(
        self, canvas: Canvas, x: float, height: float, current_time: float, time: float, flash: float
    ) -> None:
        climb = self._climb
        elapsed = current_time - self._hit_time
        if elapsed < STAGGER_SECONDS:
            pose = ClimberPose.STRUCK
            frame = max(elapsed - HIT_STOP, 0) / (STAGGER_SECONDS - HIT_STOP) * 8
        elif not climb.tick:
            pose = ClimberPose.WAIT
            frame = time * 6
        elif abs(climb.x - climb.last_x) > 0.2 * climb.stride:
            pose = ClimberPose.SIDLE
            frame = current_time * 20
        else:
            pose = ClimberPose.CLIMB
            frame = height / 4
        self._draw_figure(
            canvas,
            x,
            face.ROW,
            pose,
            frame,
            current_time,
            flash,
            pose == ClimberPose.SIDLE and self._faces_left,
        )
        if (remaining_ticks := climb.safe_until - climb.tick) > 0:
            # A shrinking ring, since blinking would flash too often.
            fraction = remaining_ticks / max(
                float(climb.spec.climber.grace) * TICKS_PER_SECOND, remaining_ticks
            )
            ring = _CIRCLE[: math.ceil(len(_CIRCLE) * fraction)] * 25 + (x, face.ROW)
            canvas.draw_dots(ring, 2.0, make_tint(palette.ICE, 0.9))

    def draw_fall(self, canvas: Canvas, seconds: float, current_time: float, flash: float) -> None:
        x = self._climb.x
        age = max(seconds - 2 * HIT_STOP, 0)
        y = face.ROW - 150 * age + 330 * age**2
        if y < face.BOTTOM:
            pose = ClimberPose.FALL if age else ClimberPose.STRUCK
            self._draw_figure(
                canvas, x + math.copysign(30, face.MIDDLE - x) * age, y, pose, age * 14, current_time, flash
            )

    def draw_victory(self, canvas: Canvas, seconds: float, current_time: float, flash: float) -> None:
        target_x, ground = VICTORY_POSITION
        if seconds < AT_LIP:
            start = self._climb.x
            below = target_x + 34
            x = start + (below - start) * smoothstep(seconds / ARRIVED)
            y = face.ROW + (ground + 8 - face.ROW) * smoothstep((seconds - 0.7) / (AT_LIP - 0.7))
            moves_sideways = start - below > 60 and 0.1 < seconds < ARRIVED - 0.2
            pose = ClimberPose.SIDLE if moves_sideways else ClimberPose.CLIMB
            self._draw_figure(canvas, x, y, pose, seconds * 26, current_time, flash, moves_sideways)
        elif seconds < LANDED:
            fraction = (seconds - AT_LIP) / (LANDED - AT_LIP)
            y = ground + 4 - 20 * fraction - 26 * math.sin(math.pi * fraction)
            canvas.draw_sprite(theme.HERO, target_x + 34 * (1 - fraction), y, 2, HeroPose.CHEER, flip=True)
        else:
            canvas.draw_sprite(theme.HERO, target_x, ground - 16, (seconds - LANDED) * 7, HeroPose.CHEER)

    def _draw_figure(
        self,
        canvas: Canvas,
        x: float,
        y: float,
        pose: ClimberPose,
        frame: float,
        current_time: float,
        flash: float,
        flip: bool = False,
    ) -> None:
        flash_intensity = self.get_flash_intensity(current_time) * flash
        # The orb in his pack lights the rock round him, so that he is found at a glance.
        canvas.draw_sprite(theme.GLOW, x, y, color=palette.SKY, alpha=0.26, glow=True, scale=1.3)
        canvas.draw_sprite(art.CLIMBER, x + 3, y + 4, frame, pose, flip=flip, color=palette.INK, alpha=0.4)
        canvas.draw_sprite(art.CLIMBER, x, y, frame, pose, flip=flip, flash=flash_intensity)
        count = min(self._climb.helmets, MAX_HELMETS_DRAWN)
        for index in range(count):
            # The stack wobbles, and a new helmet drops on to it.
            wobble = math.sin(current_time * 7 - index) * index * 0.9 + (0, 2, -1)[index]
            drop = 12 * (1 - theme.ease_out((current_time - self._helmet_time) / 0.25)) * (index == count - 1)
            canvas.draw_sprite(
                art.WORN, x + wobble, y - 6 * index - drop, frame, pose, flip=flip, flash=flash_intensity
            )
