"""The arena's dimensions, in world pixels from the orb's centre, and the collision shapes."""

import math

from orbkeeper.simulation.bearings import bearing_to_offset
from orbkeeper.simulation.physics.bodies import Barrier, Point

ORB_RADIUS = 15
RING_RADIUS = 48
# Attacks leave the staff at this distance, and the wizard stands just behind.
STAFF_DISTANCE = 138
WIZARD_DISTANCE = 150
FLIGHT_DISTANCE = STAFF_DISTANCE - RING_RADIUS

# A shield stops what lands up to this many degrees past either end.
GRACE_DEGREES = 3
# Keeps an attack exactly on that edge from being lost to rounding.
TOLERANCE = 1e-6

# A shield's ends lie on the ring, so these radii convert GRACE_DEGREES to a chord and to a distance from a
# ray.
_SPELL_RADIUS = 2 * RING_RADIUS * math.sin(math.radians(GRACE_DEGREES + TOLERANCE) / 2)
_BEAM_RADIUS = RING_RADIUS * math.sin(math.radians(GRACE_DEGREES + TOLERANCE))


def compute_reach(arc: float) -> float:
    """Return the maximum angle, in degrees, between a shield's centre and an attack that it blocks."""
    return arc / 2 + GRACE_DEGREES


def compute_arc_points(start: float, end: float, radius: float) -> list[Point]:
    return [bearing_to_offset(start + (end - start) * step / 12, radius) for step in range(13)]


class ShieldShape:
    def __init__(self, arc: float) -> None:
        # In halves: the chord across a whole wide shield would pass nearer a spell than its end does.
        self._barrier = Barrier(
            [compute_arc_points(-arc / 2, 0, RING_RADIUS), compute_arc_points(0, arc / 2, RING_RADIUS)]
        )

    def blocks_spell(self, shield: float, spell: float) -> bool:
        self._barrier.set_angle(math.radians(shield))
        return self._barrier.touches_circle(bearing_to_offset(spell, RING_RADIUS), _SPELL_RADIUS)

    def blocks_beam(self, shield: float, beam: float) -> bool:
        self._barrier.set_angle(math.radians(shield))
        return self._barrier.touches_ray(
            bearing_to_offset(beam, STAFF_DISTANCE), bearing_to_offset(beam, RING_RADIUS * 0.9), _BEAM_RADIUS
        )
