"""The Diamond Mine's scene: a stratum, the big diamond, and the crew at work round it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import inf, pi, sin
from typing import NamedTuple

import numpy as np

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas, make_tint
from orbkeeper.graphics.palette import Color
from orbkeeper.graphics.particles import Particles
from orbkeeper.graphics.sprites import SpriteSheet
from orbkeeper.modes.mine.view import cave_art as art
from orbkeeper.modes.mine.view import crew
from orbkeeper.modes.mine.view.big_diamond import STRIKE_POSITION, draw_diamond, draw_miner
from orbkeeper.ui import theme

SIZE = art.SIZE
DIAMOND = (62, 64, 96, 96)
LOOKS = tuple(crew.WORKER_LAYOUTS)
PORTRAITS = SpriteSheet("mine/crew", 7)
PICKAXES = SpriteSheet("mine/pickaxes", 6)

DIG_SECONDS = 1.2
HOP_SECONDS = 0.6
CHEER_SECONDS = 0.45
# Every effect is over by then, so a longer step would look the same.
MAX_DELTA_TIME = 5.0
MAX_FLYING_DIAMONDS = 40


@dataclass(frozen=True)
class CaveState:
    depth: int
    crew: Mapping[str, int]
    pickaxe: int
    frenzy: bool
    hovered: bool


class FlyingDiamond(NamedTuple):
    """A small diamond that hops from x, y at the time `start`."""

    start: float
    x: float
    y: float
    drift: float
    rise: float


class Cave:
    def __init__(self, seed: int) -> None:
        self._random = np.random.default_rng(abs(seed))
        self._particles = Particles(seed, max_count=300, drag=0.25)
        self._motes = self._random.random((14, 3))
        self._state = CaveState(0, {}, 0, False, False)
        self._clock = 0.0
        self._strike_time = self._dig_time = -MAX_DELTA_TIME
        self._hover = self._frenzy_blend = 0.0
        self._hire_times: dict[str, float] = {}
        self._flying_diamonds: list[FlyingDiamond] = []

    def update(self, delta_time: float) -> None:
        delta_time = min(max(delta_time, 0.0), MAX_DELTA_TIME)
        self._clock += delta_time
        self._particles.update(delta_time)
        self._flying_diamonds = [
            diamond
            for diamond in self._flying_diamonds[-MAX_FLYING_DIAMONDS:]
            if self._clock < diamond.start + HOP_SECONDS
        ]
        self._hover = _step_toward(self._hover, self._state.hovered, delta_time * 6)
        self._frenzy_blend = _step_toward(self._frenzy_blend, self._state.frenzy, delta_time * 4)
        if self._clock - self._dig_time < DIG_SECONDS and self._random.random() < delta_time * 30:
            position = (self._random.uniform(0, SIZE[0]), SIZE[1])
            self._particles.emit_burst(position, 4, art.RUBBLE, speed=420, life=0.6, spread=8, size=4)
        if self._state.frenzy and self._random.random() < delta_time * 14:
            position = (art.CENTRE[0] + self._random.uniform(-46, 46), art.CENTRE[1] - 18)
            self._particles.emit_burst(position, 2, art.FRENZY_CHIPS, speed=80, life=0.9, spread=30, fall=-50)

    def animate_strike(self) -> None:
        self._strike_time = self._clock
        colors = art.FRENZY_CHIPS if self._state.frenzy else art.CHIPS
        self._particles.emit_burst(
            STRIKE_POSITION, 12, colors, speed=190, life=0.65, bearing=-80, spread=90, fall=380, size=3
        )
        self._flying_diamonds.append(
            FlyingDiamond(self._clock, art.CENTRE[0], 74, self._random.uniform(-55, 55), 34)
        )

    def animate_payout(self) -> None:
        for look, slot in crew.iterate_workers(self._state.crew):
            x, y = crew.get_worker_center(look, slot)
            start = self._clock + self._random.uniform(0, 0.4)
            self._flying_diamonds.append(FlyingDiamond(start, x, y - 8, (art.CENTRE[0] - x) * 0.16, 24))

    def animate_hire(self, look: str) -> None:
        if look in crew.WORKER_LAYOUTS:
            self._hire_times[look] = self._clock

    def animate_dig(self) -> None:
        self._dig_time = self._clock
        self._flying_diamonds.clear()

    def spawn_burst(self, x: float, y: float, colors: Sequence[Color]) -> None:
        self._particles.emit_burst((x, y), 28, colors or art.CHIPS, speed=120, life=0.8, fall=90, size=3)

    def draw(
        self, canvas: Canvas, left: int, top: int, cave_state: CaveState, shake: float, flash: float
    ) -> None:
        self._state = cave_state
        dig_progress = min((self._clock - self._dig_time) / DIG_SECONDS, 1.0)
        # How far the new stratum still has to rise.
        rise_offset = round(SIZE[1] * (1 - dig_progress * dig_progress * (3 - 2 * dig_progress)))
        rumble = round(3 * shake * sin(dig_progress * pi) * sin(self._clock * 55))
        origin = canvas.origin
        x, y = origin[0] + left, origin[1] + top
        try:
            canvas.origin = (x, y)
            if rise_offset:
                _draw_stratum(canvas, cave_state.depth - 1, rise_offset - SIZE[1], rumble)
            _draw_stratum(canvas, cave_state.depth, rise_offset, rumble)
            canvas.origin = (x + rumble, y + rise_offset)
            self._draw_lamps(canvas, SIZE[1] - rise_offset, flash)
            self._draw_crew(canvas, SIZE[1] - rise_offset)
            canvas.origin = (x, y)
            self._draw_motes(canvas)
            seconds_since_strike = self._clock - self._strike_time
            draw_diamond(
                canvas, self._clock, seconds_since_strike, self._hover, self._frenzy_blend, shake, flash
            )
            draw_miner(canvas, self._clock, seconds_since_strike, cave_state.pickaxe, falling=rise_offset > 0)
            self._draw_flying_diamonds(canvas)
            self._particles.draw(canvas)
        finally:
            canvas.origin = origin

    def _draw_lamps(self, canvas: Canvas, max_y: int, flash: float) -> None:
        stratum = self._state.depth % len(art.AMBIENCES)
        for x, y in art.LAMPS:
            if y - 20 < max_y:
                alpha = 0.3 + 0.05 * flash * (sin(self._clock * 7 + x) + sin(self._clock * 3 + y))
                canvas.draw_sprite(
                    theme.GLOW, x, y - 7, color=art.AMBIENCES[stratum][0], alpha=alpha, glow=True, scale=0.6
                )
                canvas.draw_sprite(art.LAMP, x, y - 10, self._clock * 7 + x, stratum)

    def _draw_crew(self, canvas: Canvas, max_y: int) -> None:
        for look, slot in crew.iterate_workers(self._state.crew):
            if slot.y - 40 > max_y:
                continue
            cheer = (self._clock - self._hire_times.get(look, -inf)) / CHEER_SECONDS
            crew.draw_worker(canvas, look, slot, self._clock, 6 * sin(cheer * pi) if cheer < 1 else 0)
            if cheer < 1:
                x, y = crew.get_worker_center(look, slot)
                canvas.draw_sprite(art.PUFF, x, y, cheer * art.PUFF.columns, alpha=0.8 * (1 - cheer))
                canvas.draw_sprite(
                    art.GLINT, x, y - 12 - 8 * cheer, cheer * art.GLINT.columns, color=palette.LEMON
                )

    def _draw_motes(self, canvas: Canvas) -> None:
        _, color, speed = art.AMBIENCES[self._state.depth % len(art.AMBIENCES)]
        x_fractions, y_fractions, rates = self._motes.T
        x = 14 + x_fractions * (SIZE[0] - 28) + 4 * np.sin(self._clock * rates + y_fractions * 9)
        y = 30 + (y_fractions * 150 + self._clock * speed * (0.6 + rates)) % 150
        canvas.draw_dots(np.column_stack([x, y]), 1, make_tint(color, 0.7))

    def _draw_flying_diamonds(self, canvas: Canvas) -> None:
        for start, x, y, drift, rise in self._flying_diamonds:
            if (age := (self._clock - start) / HOP_SECONDS) >= 0:
                x, y = x + drift * age, y - rise * theme.ease_out(age)
                canvas.draw_sprite(art.SMALL_DIAMOND, x, y, self._state.frenzy, alpha=min(4 * (1 - age), 1))


def _step_toward(value: float, on: bool, step: float) -> float:
    return min(value + step, 1.0) if on else max(value - step, 0.0)


def _draw_stratum(canvas: Canvas, depth: int, y_offset: int, rumble: int) -> None:
    """Draw the visible part of a stratum that is shifted down by `y_offset`."""
    u, v, w, h = canvas.get_frame_region(art.STRATA, depth)
    # Texels to a pixel, which is 1 unless an artist's replacement has another size.
    texel_width, texel_height = w / (SIZE[0] + 2 * art.MARGIN), h / SIZE[1]
    height = SIZE[1] - abs(y_offset)
    texels = (
        u + (art.MARGIN - rumble) * texel_width,
        v + max(-y_offset, 0) * texel_height,
        SIZE[0] * texel_width,
        height * texel_height,
    )
    left, top = canvas.origin
    canvas.quads.add((left, top + max(y_offset, 0), SIZE[0], 0, 0, height, *texels, 1, 1, 1, 1, 0))
