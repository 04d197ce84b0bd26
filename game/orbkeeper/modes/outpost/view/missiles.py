"""Draws shots, hexes and dropped scrap."""

import math
from itertools import chain

import numpy as np

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.modes.outpost.simulation.horde import HEX_RADIUS, MELEE_REACH
from orbkeeper.modes.outpost.simulation.rules import Outpost
from orbkeeper.modes.outpost.simulation.state import Shot
from orbkeeper.modes.outpost.view import art
from orbkeeper.modes.outpost.view.depth_sorter import create_rotated_quad, draw_ring
from orbkeeper.ui import theme

_COLUMN = {look: index for index, look in enumerate(art.SHOT_LOOKS)}
# Turns a second. The rest point the way that they fly.
_SPIN = {"boomerang": 4.0, "bluemerang": 4.0, "grenade": 1.5, "stone": 2.0, "ball": 0.0}
_MAX_MARKERS = 16
_WARNING_TICKS = 45


def compute_shot_height(shot: Shot) -> float:
    if not shot.attack.lobs or shot.returning:
        return 3.0
    fraction = min(shot.distance_flown / (shot.range or 1), 1)
    return 5 * (1 - fraction) + min(shot.range * 0.3, 50) * 4 * fraction * (1 - fraction)


def draw_drops(canvas: Canvas, outpost: Outpost, time: float) -> None:
    if outpost.drops:
        rows = [(drop.x, drop.y, outpost.clock - drop.dropped_at) for drop in outpost.drops[-150:]]
        drops = np.fromiter(chain.from_iterable(rows), float).reshape(-1, 3)
        hop = np.abs(np.sin(drops[:, 2] / 24 * math.tau)) * np.clip(1 - drops[:, 2] / 24, 0, 1) * 14
        drops[:, 1] -= hop + (np.sin(time * 3 + drops[:, 0]) > 0.6)
        ones = np.ones(len(drops))
        canvas.draw_sprites(art.SCRAP, drops[:, :2], ones * 0, ones * 0, ones)


def draw_warnings(canvas: Canvas, outpost: Outpost) -> None:
    """Draw the area that each pending melee blast will hit."""
    winding_up = [
        creature
        for creature in outpost.horde.creatures
        if creature.attacking and creature.kind.blast and not creature.kind.reach
    ]
    for creature in winding_up[:_MAX_MARKERS]:
        if (remaining_ticks := creature.ready_at - outpost.clock) < _WARNING_TICKS:
            body = creature.body
            radius = float(creature.kind.blast)
            distance = body.radius + MELEE_REACH
            position = (
                body.x + distance * math.cos(creature.facing),
                body.y + distance * math.sin(creature.facing),
            )
            draw_ring(canvas, position, radius, palette.LIME)
            draw_ring(
                canvas,
                position,
                radius * min(1 - remaining_ticks / _WARNING_TICKS, 1),
                palette.LEMON,
                0.8,
                dash=2,
            )


def draw_shots(canvas: Canvas, outpost: Outpost, time: float, tick_fraction: float) -> None:
    for shot in outpost.combat.shots:
        x, y = (
            shot.previous_position[0] + (shot.x - shot.previous_position[0]) * tick_fraction,
            shot.previous_position[1] + (shot.y - shot.previous_position[1]) * tick_fraction,
        )
        look = shot.attack.shot
        if shot.attack.lobs:
            canvas.draw_sprite(theme.SHADOW, x, y, alpha=0.7, scale=0.45)
        angle = time * math.tau * _SPIN[look] if look in _SPIN else shot.heading
        frame = canvas.get_frame_region(art.SHOTS, _COLUMN[look])
        canvas.quads.add(create_rotated_quad(canvas, frame, (x, y - compute_shot_height(shot)), angle))


def draw_hexes(canvas: Canvas, outpost: Outpost, time: float, tick_fraction: float) -> None:
    """Call last, so that nothing hides a hazard that must be dodged."""
    for index, thrown_hex in enumerate(outpost.horde.hexes):
        fraction = min(
            (outpost.clock - 1 + tick_fraction - thrown_hex.thrown_at)
            / (thrown_hex.lands_at - thrown_hex.thrown_at),
            1,
        )
        (x0, y0), (x1, y1) = thrown_hex.start, thrown_hex.end
        if index < _MAX_MARKERS:
            radius = max(float(thrown_hex.kind.blast), HEX_RADIUS)
            draw_ring(canvas, thrown_hex.end, radius, palette.LIME)
            draw_ring(canvas, thrown_hex.end, radius * fraction, palette.LEMON, 0.8, dash=2)
        canvas.draw_sprite(art.SIGNS, x1, y1, art.SPOT)
        x, y = x0 + (x1 - x0) * fraction, y0 + (y1 - y0) * fraction
        canvas.draw_sprite(theme.SHADOW, x, y, alpha=0.6, scale=0.4)
        canvas.draw_sprite(art.HEX, x, y - 14 * (1 - fraction) - 120 * fraction * (1 - fraction), time * 10)
