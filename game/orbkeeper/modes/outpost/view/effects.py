"""Short-lived visual effects: puffs, blasts, lightning, rubble and shake. Each has a maximum count."""

import math
from collections import deque
from itertools import chain, pairwise

import numpy as np
from numpy.typing import NDArray

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas, build_polyline, make_tint
from orbkeeper.graphics.particles import Particles
from orbkeeper.modes.outpost.view import art
from orbkeeper.modes.outpost.view.depth_sorter import Point, draw_ring
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper.simulation.physics.bodies import Debris

_BLAST_TICKS = 22
_BOLT_TICKS = 14
_RUBBLE_SECONDS = 3.0
_MAX_PUFFS = 160


class Effects:
    def __init__(self, seed: int) -> None:
        self.random = np.random.default_rng(abs(seed))
        self.sparks = Particles(seed, max_count=500)
        self.rubble = Debris(70, damping=0.02)
        self._clock = 0
        # X, y, drift across and down in its life, tick of birth, ticks of life, row of the sheet.
        self._puffs: deque[tuple[float, ...]] = deque(maxlen=_MAX_PUFFS)
        self._blasts: deque[tuple[Point, float, bool, int]] = deque(maxlen=10)
        self._bolts: deque[tuple[list[NDArray[np.float32]], int]] = deque(maxlen=8)
        self._shake = (0.0, 0, 1)

    def spawn_puff(
        self, position: Point, row: int, life: int = 24, drift: Point = (0, 0), delay: int = 0
    ) -> None:
        self._puffs.append((*position, *drift, self._clock + delay, life, row))

    def spawn_blast(self, position: Point, radius: float, hostile: bool) -> None:
        self._blasts.append((position, radius, hostile, self._clock))

    def spawn_bolt(self, points: tuple[Point, ...]) -> None:
        corners = [np.array(points[:1])]
        for start, end in pairwise(points):
            segment = np.linspace(start, end, max(round(math.dist(start, end) / 8), 2) + 1)[1:]
            segment[:-1] += self.random.uniform(-4, 4, (len(segment) - 1, 2))
            corners.append(segment)
        path = np.concatenate(corners) - (0, 4)
        self._bolts.append(([build_polyline(path, width) for width in (3, 1)], self._clock))

    def spawn_rubble(self, position: Point, row: int, count: int, speed: float = 110) -> None:
        for angle, chip_speed, spin in self.random.random((count, 3)).tolist():
            x, y = math.cos(angle * math.tau), math.sin(angle * math.tau)
            chip_speed = speed * (0.3 + chip_speed)
            self.rubble.add(
                (position[0] + x * 5, position[1] + y * 5),
                (x * chip_speed, y * chip_speed),
                spin * 30 - 15,
                row,
                2.5,
            )

    def start_shake(self, pixels: float, ticks: int) -> None:
        strength, start_tick, length = self._shake
        if pixels >= strength * (1 - (self._clock - start_tick) / length):
            self._shake = pixels, self._clock, ticks

    def get_shake_offset(self, setting: float) -> tuple[int, int]:
        strength, start_tick, length = self._shake
        age = self._clock - start_tick
        size = strength * setting * max(1 - age / length, 0)
        return round(size * math.cos(age * 2.1)), round(size * math.sin(age * 1.7 + 1))

    def step(self) -> None:
        self._clock += 1
        self.sparks.update(1 / TICKS_PER_SECOND)
        if len(self.rubble):
            self.rubble.step(1 / TICKS_PER_SECOND, (), _RUBBLE_SECONDS)
        while self._puffs and self._clock >= self._puffs[0][4] + self._puffs[0][5]:
            self._puffs.popleft()
        while self._blasts and self._clock - self._blasts[0][3] >= _BLAST_TICKS:
            self._blasts.popleft()
        while self._bolts and self._clock - self._bolts[0][1] >= _BOLT_TICKS:
            self._bolts.popleft()

    def draw_below(self, canvas: Canvas, flash: float) -> None:
        """Under the creatures, which no effect may hide."""
        if len(chips := self.rubble.get_poses()):
            ages = chips[:, 4]
            chips[:, 1] -= np.abs(np.sin(ages * 9)) * np.clip(1 - ages / 0.7, 0, 1) * 14
            fade = np.clip((_RUBBLE_SECONDS - ages) * 2, 0, 1)
            canvas.draw_sprites(art.RUBBLE, chips[:, :2], chips[:, 2], chips[:, 3], fade)
        frame_width = canvas.get_frame_region(art.BLAST)[2]
        for position, radius, hostile, start_tick in self._blasts:
            fraction = (self._clock - start_tick) / _BLAST_TICKS
            column = fraction * art.BLAST.columns
            scale = 2 * max(radius, 5) / frame_width
            canvas.draw_sprite(art.BLAST, *position, column, hostile, scale=scale, alpha=0.55 + 0.45 * flash)
            if radius > 20:
                draw_ring(canvas, position, radius, palette.LIME if hostile else palette.LEMON, 1 - fraction)

    def draw_above(self, canvas: Canvas, flash: float) -> None:
        if self._puffs:
            puffs = np.fromiter(chain.from_iterable(self._puffs), float).reshape(len(self._puffs), -1)
            fractions = (self._clock - puffs[:, 4]) / puffs[:, 5]
            is_visible = (fractions >= 0) & (fractions < 1)
            puffs = puffs[is_visible]
            fractions = fractions[is_visible]
            positions = puffs[:, :2] + puffs[:, 2:4] * fractions[:, None]
            alphas = np.where(puffs[:, 6] == art.SMOKE, 0.55 - 0.3 * fractions, 1)
            canvas.draw_sprites(art.PUFFS, positions, fractions * art.PUFFS.columns, puffs[:, 6], alphas)
        for (halo, core), start_tick in self._bolts:
            alpha = min(2 - 2 * (self._clock - start_tick) / _BOLT_TICKS, 1) * (0.6 + 0.4 * flash)
            canvas.draw_polyline(halo, make_tint(palette.BLUE, alpha))
            canvas.draw_polyline(core, make_tint(palette.WHITE, alpha))
        self.sparks.draw(canvas)
