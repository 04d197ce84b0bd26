"""Sets of shield positions, as unions of boxes: the Cartesian product of one arc for each shield."""

from orbkeeper.modes.defenders.simulation.rules import START_BEARINGS
from orbkeeper.modes.defenders.simulation.solver.arcs import (
    CIRCLE,
    FULL_ARC,
    degrees_to_units,
    intersect_arcs,
    widen_arc,
)
from orbkeeper.modes.defenders.simulation.solver.constraints import Threat

# Plain tuples: a search makes millions of them.
# Where a shield may be (an arc), the ticks for which it is still frozen, and the bits of the beams it holds.
ShieldState = tuple[int, int, int, int]
# A linked list of the assignments that produced a box, latest first: start tick, threat, shield, tail.
Assignments = tuple[int, Threat, int, "Assignments"] | None
Box = tuple[ShieldState, ShieldState, Assignments]

FREE_SHIELD: ShieldState = (*FULL_ARC, 0, 0)
UNIVERSAL_BOX: Box = (FREE_SHIELD, FREE_SHIELD, None)


def create_start_box(shield_count: int) -> Box:
    first, second = ((degrees_to_units(bearing), 0, 0, 0) for bearing in START_BEARINGS)
    return first, second if shield_count == 2 else FREE_SHIELD, None


def _contains(outer: ShieldState, inner: ShieldState, tracked_mask: int) -> bool:
    return (
        (outer[1] == CIRCLE or (inner[0] - outer[0]) % CIRCLE + inner[1] <= outer[1])
        and outer[2] <= inner[2]
        and not outer[3] & tracked_mask & ~inner[3]
    )


def _get_size_key(box: Box) -> tuple[int, int]:
    first, second, _ = box
    return -first[1] - second[1], first[2] + second[2]


def prune_boxes(boxes: list[Box], shield_count: int, tracked_mask: int) -> list[Box]:
    """Return `boxes`, largest first, without those contained in another. Beam ownership is compared only for
    the bits in `tracked_mask`.

    Two shields are interchangeable, so a box also represents its mirror image.
    """
    if len(boxes) < 2:
        return boxes
    retained: list[Box] = []
    for box in sorted(boxes, key=_get_size_key):
        first, second, _ = box
        for one, other, _ in retained:
            if _contains(one, first, tracked_mask) and _contains(other, second, tracked_mask):
                break
            if (
                shield_count == 2
                and _contains(one, second, tracked_mask)
                and _contains(other, first, tracked_mask)
            ):
                break
        else:
            retained.append(box)
    return retained


def _compute_hull(one: ShieldState, other: ShieldState) -> ShieldState:
    """Return the smallest state that contains both."""
    width, low = min(
        (max(a[1], (b[0] - a[0]) % CIRCLE + b[1]), a[0]) for a, b in ((one, other), (other, one))
    )
    low, width = widen_arc(low, width, 0)
    return low, width, min(one[2], other[2]), one[3] & other[3]


def reduce_boxes(boxes: list[Box], max_count: int, shield_count: int, grow: bool) -> list[Box]:
    """Reduce the pruned `boxes` to `max_count` by dropping one of each similar pair.

    If `grow`, the other becomes their hull.
    """
    while len(boxes) > max_count:
        pairs = []
        for index, (a, b, _) in enumerate(boxes):
            for later, (c, d, _) in enumerate(boxes[index + 1 : index + 3], index + 1):
                for first, second in ((c, d), (d, c))[:shield_count]:
                    one = _compute_hull(a, first)
                    other = _compute_hull(b, second)
                    pairs.append((one[1] + other[1] - c[1] - d[1], index, later, one, other))
        retained = dict(enumerate(boxes))
        paired = set()
        for _, index, later, one, other in sorted(pairs)[: len(boxes)]:
            if index not in paired and later not in paired:
                paired |= {index, later}
                del retained[later]
                if grow:
                    retained[index] = one, other, None
        boxes = list(retained.values())
    return boxes


def sets_intersect(first_boxes: list[Box], second_boxes: list[Box], shield_count: int) -> bool:
    """Whether two sets share a position."""

    def arcs_intersect(one: ShieldState, other: ShieldState) -> bool:
        return bool(intersect_arcs(one[0], one[1], other[0], other[1]))

    return any(
        (arcs_intersect(a, c) and arcs_intersect(b, d))
        or (shield_count == 2 and arcs_intersect(a, d) and arcs_intersect(b, c))
        for a, b, _ in first_boxes
        for c, d, _ in second_boxes
    )
