"""Rubble, puffs, sparks, pop-ups and shake. None of it affects a result."""

import math

import numpy as np

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.graphics.palette import Color
from orbkeeper.graphics.particles import Particles
from orbkeeper.graphics.shake import get_shake_offset, get_shake_strength
from orbkeeper.modes.climb.view import art
from orbkeeper.simulation.bearings import bearing_to_offset
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper.simulation.physics.bodies import Debris, Point
from orbkeeper.simulation.random_streams import create_random_stream
from orbkeeper.ui import theme

# In seconds.
RUBBLE_SECONDS = 1.1
PUFF_SECONDS = 0.42
POP_UP_SECONDS = 0.8
HELMET_SECONDS = 1.1

GRIT = (palette.TAN, palette.WOOD, palette.MIST)
GLINTS = (palette.LEMON, palette.WHITE, palette.ICE)
CONFETTI = (palette.GOLD, palette.PINK, palette.SKY, palette.LIME, palette.WHITE)


class Effects:
    def __init__(self, seed: int) -> None:
        self.time = 0.0
        self.rubble = Debris(max_count=300, damping=0.6, gravity=420)
        self.particles = Particles(seed)
        self._random = create_random_stream(seed, "debris")
        # Each starts with the time at which it began.
        self._puffs: list[tuple[float, Point]] = []
        self._pop_ups: list[tuple[float, Point, str, Color]] = []
        self._helmets: list[tuple[float, Point, float]] = []
        self._shake_state = (0.0, 0.0)

    def step(self) -> None:
        self.time += 1 / TICKS_PER_SECOND
        self.rubble.step(1 / TICKS_PER_SECOND, [], RUBBLE_SECONDS)
        self.particles.update(1 / TICKS_PER_SECOND)
        self._puffs = [effect for effect in self._puffs if self.time - effect[0] < PUFF_SECONDS]
        self._pop_ups = [effect for effect in self._pop_ups if self.time - effect[0] < POP_UP_SECONDS]
        self._helmets = [effect for effect in self._helmets if self.time - effect[0] < HELMET_SECONDS]

    def spawn_puff(self, position: Point) -> None:
        self._puffs.append((self.time, position))

    def spawn_chips(self, position: Point, count: int, scatter: float = 3) -> None:
        random = self._random
        self.particles.emit_burst(position, 2 * count, GRIT, speed=110, life=0.5, fall=260)
        for _ in range(count):
            direction = random.uniform(0, 360)
            (x, y), (dx, dy) = (
                bearing_to_offset(direction, random.uniform(2, scatter)),
                bearing_to_offset(direction, random.uniform(30, 110)),
            )
            self.rubble.add(
                (position[0] + x, position[1] + y),
                (dx, dy - 30),
                random.uniform(-14, 14),
                random.randrange(4),
            )

    def spawn_shatter(self, position: Point, size: float) -> None:
        self.spawn_chips(position, round(size * 0.8), size * 0.8)
        for direction in (0, 120, 240):
            x, y = bearing_to_offset(direction + self._random.uniform(-40, 40), size * 0.5)
            self.spawn_puff((position[0] + x, position[1] + y))

    def spawn_score_popup(self, position: Point, points: int, color: Color) -> None:
        if points:
            self._pop_ups.append((self.time, position, f"{points:+}", color))

    def spawn_lost_helmet(self, position: Point, direction: float) -> None:
        self._helmets.append((self.time, position, direction))

    def start_shake(self, pixels: float) -> None:
        if pixels >= self._get_shake_amplitude():
            self._shake_state = (self.time, pixels)

    def _get_shake_amplitude(self) -> float:
        start_time, pixels = self._shake_state
        return pixels * get_shake_strength(self.time - start_time)

    def get_shake_offset(self, strength: float) -> tuple[int, int]:
        return get_shake_offset(self._get_shake_amplitude() * strength, self.time)

    def draw_rubble(self, canvas: Canvas) -> None:
        if len(poses := self.rubble.get_poses()):
            alphas = np.clip((RUBBLE_SECONDS - poses[:, 4]) / 0.6, 0, 1)
            turns = poses[:, 2] / math.tau * art.RUBBLE.columns
            canvas.draw_sprites(art.RUBBLE, poses[:, :2], turns, poses[:, 3], alphas)
        for start_time, position in self._puffs:
            frame = (self.time - start_time) / PUFF_SECONDS * art.DUST.columns
            canvas.draw_sprite(art.DUST, *position, frame, color=art.DUST_TINT, alpha=0.8)

    def draw_sparks(self, canvas: Canvas) -> None:
        self.particles.draw(canvas)
        for start_time, (x, y), direction in self._helmets:
            age = self.time - start_time
            canvas.draw_sprite(
                art.LOOSE_HELMET,
                x + direction * 120 * age,
                y - 210 * age + 360 * age**2,
                age * 14 * direction,
            )
        for start_time, (x, y), text, color in self._pop_ups:
            fraction = (self.time - start_time) / POP_UP_SECONDS
            for index, digit in enumerate(text):
                position = x + (index - (len(text) - 1) / 2) * 8, y - 16 * theme.ease_out(fraction)
                alpha = min((1 - fraction) * 3, 1)
                canvas.draw_sprite(
                    art.FIGURES, *position, art.FIGURE_ORDER.index(digit), color=color, alpha=alpha
                )
