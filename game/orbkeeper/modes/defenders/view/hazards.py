"""Spells, beams, and the signs that announce them. They are drawn last, so that no effect hides them."""

import heapq
import math
from collections.abc import Collection

import numpy as np

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas, FloatArray, make_tint
from orbkeeper.modes.defenders.simulation.assist import ASSIST_SHIELD
from orbkeeper.modes.defenders.simulation.geometry import ORB_RADIUS, STAFF_DISTANCE, WIZARD_DISTANCE
from orbkeeper.modes.defenders.simulation.rules import Defence
from orbkeeper.modes.defenders.simulation.schedule import Attack
from orbkeeper.modes.defenders.view import art
from orbkeeper.simulation.bearings import bearing_to_offset
from orbkeeper.ui import theme

MAX_DRAWN_ATTACKS = 150
# A harmless attack is translucent, and has no signs.
HARMLESS_ALPHA = 0.35
_SIGN_RADIUS = art.SHIELD_FACE_RADIUS + 12


def get_next_attacks(defence: Defence) -> list[Attack]:
    return heapq.nsmallest(MAX_DRAWN_ATTACKS, defence.announced, key=lambda attack: attack.lands)


def get_color_ramp(attack: Attack) -> tuple[palette.Color, ...]:
    return art.COLOR_RAMPS["beam" if attack.look == "mixed" else attack.look]


def compute_distance(attack: Attack, tick: float) -> float:
    """Return the distance from the orb to the attack's head, in pixels."""
    progress = min(max((tick - attack.casts) / (attack.lands - attack.casts), 0), 1)
    return STAFF_DISTANCE + (art.SHIELD_FACE_RADIUS + 3 - STAFF_DISTANCE) * progress


def _polar_to_points(bearings: FloatArray | float, distances: FloatArray | float) -> FloatArray:
    angles = np.radians(bearings)
    return np.column_stack([distances * np.sin(angles), -distances * np.cos(angles)])


def find_marked_attacks(
    defence: Defence, attacks: list[Attack], assist_attacks: Collection[Attack]
) -> list[Attack]:
    """Return the next of `attacks` to land that the player must stop. `attacks` is in landing order."""
    upcoming = [
        attack
        for attack in attacks
        if attack.lands > defence.tick and attack not in defence.harmless and attack not in assist_attacks
    ]
    return [attack for attack in upcoming if attack.lands == upcoming[0].lands]


def draw_signs(
    canvas: Canvas, defence: Defence, attacks: list[Attack], tick: float, assist_attacks: Collection[Attack]
) -> None:
    """On the floor: where each attack will land, and where a beam will go."""
    marked = find_marked_attacks(defence, attacks, assist_attacks)
    for attack in reversed(attacks):
        if attack in defence.harmless and attack not in defence.beams:
            continue
        color = get_color_ramp(attack)[0]
        is_next = attack in marked
        if attack.kind == "beam":
            _draw_sweep(canvas, attack, tick)
        if tick >= attack.lands:
            continue
        if attack in assist_attacks:
            canvas.draw_sprite(
                art.CREST, *bearing_to_offset(attack.bearing, _SIGN_RADIUS + 4), ASSIST_SHIELD, alpha=0.7
            )
            continue
        if attack.kind == "beam" or is_next:
            lane = np.arange(_SIGN_RADIUS + 6 - tick / 3 % 6, compute_distance(attack, tick), 6)
            is_beam = attack.kind == "beam"
            canvas.draw_dots(
                _polar_to_points(attack.bearing, lane),
                2.0 if is_beam else 1.0,
                make_tint(color if is_beam else palette.WHITE, 0.75),
            )
        proximity = max(1 - (attack.lands - tick) / 100, 0)
        canvas.draw_sprite(
            art.POINTER,
            *bearing_to_offset(attack.bearing, _SIGN_RADIUS),
            art.get_direction_index(attack.bearing + 180),
            color=palette.WHITE if is_next else color,
            alpha=1.0 if is_next else 0.35 + 0.5 * proximity,
        )


def _draw_sweep(canvas: Canvas, beam: Attack, tick: float) -> None:
    remaining_degrees = beam.sweep * (1 - max(tick - beam.lands, 0) / (beam.ends - beam.lands))
    if abs(remaining_degrees) < 4:
        return
    end = beam.bearing + beam.sweep
    direction = math.copysign(1, remaining_degrees)
    radius = 96
    offsets = np.arange(0, min(abs(remaining_degrees), 360), 3.0) + max(abs(remaining_degrees) - 360, 0)
    canvas.draw_dots(
        _polar_to_points(end - direction * offsets, radius), 2.0, make_tint(get_color_ramp(beam)[0], 0.7)
    )
    for bearing in end - direction * offsets[::10]:
        canvas.draw_sprite(
            art.POINTER,
            *bearing_to_offset(bearing, radius),
            art.get_direction_index(bearing + 90 * direction),
            color=get_color_ramp(beam)[0],
        )


def draw_hazards(
    canvas: Canvas, defence: Defence, attacks: list[Attack], tick: float, assist_attacks: Collection[Attack]
) -> None:
    # Spells go over beams, and sooner ones over later.
    for attack in sorted(attacks, key=lambda attack: (attack.kind == "spell", -attack.lands)):
        is_harmless = attack in defence.harmless
        if attack.kind == "beam":
            _draw_beam(canvas, defence, attack, tick, 0.55 if is_harmless else 1.0)
        elif tick >= attack.casts:
            x, y = bearing_to_offset(attack.bearing, compute_distance(attack, tick))
            if not is_harmless:
                canvas.draw_sprite(
                    theme.GLOW, x, y, color=get_color_ramp(attack)[0], alpha=0.4, glow=True, scale=0.6
                )
            row = art.get_direction_index(attack.bearing + 180)
            canvas.draw_sprite(
                art.SPELLS[attack.look], x, y, tick / 4, row, alpha=HARMLESS_ALPHA if is_harmless else 1.0
            )
    for attack in find_marked_attacks(defence, attacks, assist_attacks):
        radius = compute_distance(attack, tick) if tick >= attack.casts else WIZARD_DISTANCE
        canvas.draw_sprite(
            art.MARK,
            *bearing_to_offset(attack.bearing, radius),
            tick / 7,
            scale=1.5 if radius == WIZARD_DISTANCE else 1,
        )


def _draw_beam(canvas: Canvas, defence: Defence, beam: Attack, tick: float, alpha: float) -> None:
    bearing = beam.bearing_at(tick)
    start = bearing_to_offset(bearing, STAFF_DISTANCE - 4)
    if tick >= beam.casts:
        is_unblocked = beam in defence.beams and defence.beams[beam] is None
        end = bearing_to_offset(bearing, ORB_RADIUS if is_unblocked else compute_distance(beam, tick) - 3)
        canvas.draw_tiled_line(art.BEAM, start, end, tick / 3, alpha)
        canvas.draw_sprite(
            theme.GLOW, *end, color=get_color_ramp(beam)[0], alpha=0.45 * alpha, glow=True, scale=0.8
        )
        canvas.draw_sprite(art.BURST, *end, tick / 3, art.ROWS["beam"], alpha=alpha)
    canvas.draw_sprite(art.CHARGE, *start, tick / 4, alpha=alpha)
    if tick >= beam.lands:
        # How much of the beam is left, under its wizard.
        x, y = bearing_to_offset(bearing, WIZARD_DISTANCE)
        canvas.draw_rect(x - 13, y + 21, 26, 5, palette.INK)
        canvas.draw_rect(
            x - 12, y + 22, round(24 * (beam.ends - tick) / (beam.ends - beam.lands)), 3, palette.LIME
        )
