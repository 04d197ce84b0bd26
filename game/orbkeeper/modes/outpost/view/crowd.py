"""The creatures, drawn as arrays since there may be hundreds."""

from collections.abc import Hashable
from functools import lru_cache
from struct import Struct

import numpy as np
from numpy.typing import NDArray

from orbkeeper.graphics.canvas import Canvas, FloatArray
from orbkeeper.graphics.quad_batch import QUAD_FIELD_COUNT
from orbkeeper.graphics.sprites import Sprites
from orbkeeper.modes.outpost.simulation.horde import WIND_UP_TICKS
from orbkeeper.modes.outpost.simulation.rules import Outpost
from orbkeeper.modes.outpost.simulation.state import Creature
from orbkeeper.modes.outpost.view import art
from orbkeeper.modes.outpost.view.depth_sorter import NO_TINT, DepthSorter
from orbkeeper.ui import theme

_LOOK_INDEXES = {look: index for index, look in enumerate(art.LOOKS)}
# For each look: the radius that it is drawn for, its frames a second, and how far below its middle it ends.
_BASE_RADII = np.array([6.0, 9, 6, 7, 15])
_FRAME_RATES = np.array([9.0, 4, 11, 6, 3.5])
_FOOT_OFFSETS = np.array([7.0, 10, 8, 9, 14])
_HEAD_OFFSETS = (17, 23, 20, 24, 42)
_CHILLED = (0.65, 1.1, 1.7, 1)
_BURNING = (1.25, 0.9, 0.55, 1)
_pack = Struct("14d").pack
# Ticks that a body takes to fall, and the most that lie at once.
DEATH_TICKS = 22
_MAX_CORPSES = 220


class Crowd:
    def __init__(self, outpost: Outpost) -> None:
        self._outpost = outpost
        # Look, x, y, size, whether it faces left, tick of death, whether the dawn took it.
        self._dead = np.zeros((0, 7))
        # Cached, since a high-refresh display draws each tick more than once.
        self._table_key = (-1, 0)
        self._table = np.zeros((0, 14))

    def add_corpse(self, creature: Creature, delay: int = 0, dawn: bool = False) -> None:
        body = creature.body
        faces_left = abs(creature.facing) > np.pi / 2
        row = (
            _LOOK_INDEXES[creature.kind.look],
            body.x,
            body.y,
            body.radius,
            faces_left,
            self._outpost.clock + delay,
            dawn,
        )
        self._dead = np.vstack([self._dead[-_MAX_CORPSES:], row])

    def step(self) -> None:
        if len(self._dead):
            self._dead = self._dead[self._outpost.clock - self._dead[:, 5] < DEATH_TICKS]

    def add_sprites(
        self, sorter: DepthSorter, time: float, tick_fraction: float, flashing: set[Hashable], flash: float
    ) -> list[tuple[float, float, float]]:
        """Add the creatures to `sorter` and draw their shadows immediately.

        Return the health bars to draw.
        """
        canvas = sorter.canvas
        clock = self._outpost.clock
        creatures = self._outpost.horde.creatures
        if len(self._dead):
            self._add_corpse_sprites(sorter, flash)
        if not creatures:
            return []
        if self._table_key != (clock, len(creatures)):
            self._table_key = (clock, len(creatures))
            self._table = _build_table(creatures, flashing)
        table = self._table
        looks = table[:, 0].astype(int)
        positions = table[:, 1:3] + (table[:, 3:5] - table[:, 1:3]) * tick_fraction
        radius, serial, facing, ready, used, chilled_until, burning_until, struck, health = table[:, 5:].T
        chilled = chilled_until > clock
        burning = burning_until > clock
        columns = np.floor(time * _FRAME_RATES[looks] / (1 + chilled) + serial * 0.37) % 4
        columns[ready < 1e9] = 0
        columns[ready - clock < WIND_UP_TICKS] = art.WIND_UP
        columns[clock - used < 12] = art.BLOW
        # A flier is drawn where it can be hit, so it is the shadow that moves away.
        flies = looks == _LOOK_INDEXES["bat"]
        _draw_shadows(canvas, positions + np.outer(flies, (2, 8)), radius)
        # A small bias, so that one walking straight up or down does not flicker from side to side.
        quads = _build_quads(canvas, looks, positions, radius, columns, np.cos(facing) < -0.15)
        quads[chilled, 10:14] = _CHILLED
        quads[burning, 10:14] = _BURNING
        quads[:, 14] = np.maximum(struck * flash * 0.75, chilled * 0.18)
        depths = positions[:, 1] + 100 * flies
        sorter.add_many(depths, quads)
        for mask, row, drop in ((burning, art.FIRE, 2), (chilled, art.FROST, 11)):
            if mask.any():
                frames = np.floor(time * 10 + serial) % art.PUFFS.columns
                marks = np.array(
                    [depths + 0.01, positions[:, 0], positions[:, 1] + drop, frames, frames * 0 + row]
                )
                sorter.add_sprites(art.PUFFS, marks.T[mask], NO_TINT)
        # Only on the big ones, since a pack of bars would hide the pack. A boss has its bar on the panel.
        hurt = np.flatnonzero((health < 1) & (radius > 6))
        bar_indexes = [index for index in hurt[:24] if not creatures[index].kind.boss]
        return [
            (positions[index, 0], positions[index, 1] - _HEAD_OFFSETS[looks[index]], health[index])
            for index in bar_indexes
        ]

    def _add_corpse_sprites(self, sorter: DepthSorter, flash: float) -> None:
        dead = self._dead
        fraction = np.clip((self._outpost.clock - dead[:, 5]) / DEATH_TICKS, 0, 1)
        dawn = dead[:, 6] > 0
        poses = np.full(len(dead), float(art.WIND_UP))
        quads = _build_quads(
            sorter.canvas, dead[:, 0].astype(int), dead[:, 1:3], dead[:, 3], poses, dead[:, 4] > 0
        )
        # Killed creatures are flattened, and those removed at dawn are stretched upward.
        width_gain, height_gain = (
            np.where(dawn, -0.8, 0.4) * fraction,
            np.where(dawn, 0.5, -0.9) * fraction**0.7,
        )
        quads[:, 0] -= quads[:, 2] * width_gain / 2
        quads[:, 1] -= quads[:, 5] * height_gain
        quads[:, 2] *= 1 + width_gain
        quads[:, 5] *= 1 + height_gain
        quads[:, 10:14] = np.where(dawn[:, None], _BURNING, 1) * (1 - fraction**2)[:, None]
        quads[:, 14] = np.where(dawn, fraction, 0.7 * (1 - fraction)) * flash
        sorter.add_many(dead[:, 2], quads)


def _build_table(creatures: list[Creature], flashing: set[Hashable]) -> FloatArray:
    rows = [
        _pack(
            _LOOK_INDEXES[creature.kind.look],
            (body := creature.body).was[0],
            body.was[1],
            body.x,
            body.y,
            body.radius,
            creature.serial,
            creature.facing,
            creature.ready_at if creature.attacking else 1e9,
            creature.used_at,
            creature.chilled_until,
            creature.burning_until,
            creature in flashing,
            creature.health / creature.max_health,
        )
        for creature in creatures
    ]
    return np.frombuffer(b"".join(rows)).reshape(len(rows), -1)


def _build_quads(
    canvas: Canvas,
    looks: NDArray[np.int_],
    positions: FloatArray,
    radii: FloatArray,
    columns: FloatArray,
    faces_left: NDArray[np.bool_],
) -> NDArray[np.float32]:
    frames = np.array([canvas.get_frame_region(sheet) for sheet in art.CREATURES], np.float64)[looks]
    u, v, width, height = frames.T
    x, y, w, h = _compute_bounds(canvas.sprites, canvas.sprites.revision)[looks, columns.astype(int)].T
    # A designer's giant imp is as big as it is to hit.
    scales = radii / _BASE_RADII[looks]
    direction = 1 - 2 * faces_left
    quads = np.zeros((len(looks), QUAD_FIELD_COUNT), np.float32)
    quads[:, 0] = np.rint(positions[:, 0] + (x - width // 2) * scales * direction) + canvas.origin[0]
    quads[:, 1] = np.rint(positions[:, 1] + (_FOOT_OFFSETS[looks] - height + y) * scales) + canvas.origin[1]
    quads[:, 2], quads[:, 5] = np.rint(w * scales) * direction, np.rint(h * scales)
    quads[:, 6] = u + columns * width + x
    quads[:, 7] = v + y
    quads[:, 8] = w
    quads[:, 9] = h
    quads[:, 10:14] = 1
    return quads


@lru_cache(maxsize=1)
def _compute_bounds(sprites: Sprites, revision: int) -> FloatArray:
    bounds = np.zeros((len(art.CREATURES), art.BLOW + 1, 4))
    for look, sheet in enumerate(art.CREATURES):
        bounds[look, : sheet.columns] = sprites.get_opaque_bounds(sheet)
    return bounds


def _draw_shadows(canvas: Canvas, positions: FloatArray, radii: FloatArray) -> None:
    quads = np.zeros((len(positions), QUAD_FIELD_COUNT), np.float32)
    quads[:, 2], quads[:, 5] = np.rint(radii * 2.2), np.rint(radii * 0.8)
    quads[:, 0] = np.rint(positions[:, 0] - radii) + canvas.origin[0]
    quads[:, 1] = np.rint(positions[:, 1] + radii * 0.45) + canvas.origin[1]
    quads[:, 6:10] = canvas.get_frame_region(theme.SHADOW)
    quads[:, 10:14] = 0.6
    canvas.quads.add_many(quads)
