"""Positions on the mountain, whose meadow is at y = 0. The mountain's model is built around them."""

from orbkeeper.simulation.camera import Point

RING: Point = (-14, 3, 4.5)
MINE: Point = (2.4, 3, 0.6)
SHIP: Point = (20, 0, 6.2)
TOWER: Point = (23.5, 10.5, -9)
KINGDOM: Point = (-38, -6.6, -30)
CAMPFIRE: Point = (3.6, 0, 10.6)
# The top of each cliff, from the lowest.
LEDGES: tuple[Point, ...] = ((-5, 8.2, -3.6), (0.2, 12.4, -5.2), (5.4, 16.2, -6.4))
FISSURES: tuple[Point, ...] = (
    (16.4, 0, 12.6),
    (19.6, 0, 12.6),
    (22.8, 0, 12.4),
    (13.4, 0, 13.2),
    (25.8, 0, 10.4),
    (6, 0, 13.2),
)
# The lip of each waterfall, and how far it drops.
FALLS: tuple[tuple[Point, float], ...] = (((11.9, 7.5, -0.5), 7.5), ((9.3, 0, 14.9), 10))

_FORK: Point = (0.2, 3, 3.9)
_WEST: tuple[Point, ...] = (_FORK, (-3.6, 3, 3.2))
_EAST: tuple[Point, ...] = (_FORK, (5, 3, 4))
# The hero's path to each mode's landmark. All start at the same fork.
TRAILS: dict[str, tuple[Point, ...]] = {
    "defenders": (*_WEST, (-5.6, 3, 3.6), (-9.6, 3, 4.4), (-12.5, 3, 5)),
    "climb": (*_WEST, (-4, 3, 1.4)),
    "mine": (_FORK, (-0.4, 3, 2.8)),
    "outpost": (*_EAST, (5.6, 3, 5), (6.8, 0, 8.6), (8.2, 0, 9.6), (11.4, 0, 9.8), (13.2, 0, 10)),
    "trials": (
        *_EAST,
        (6.6, 3, 2.4),
        (9.6, 7.5, -1.7),
        (14.2, 7.5, -2.4),
        (19.8, 10.5, -6.4),
        (21, 10.5, -6.4),
    ),
}
