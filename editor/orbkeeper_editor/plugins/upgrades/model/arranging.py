"""Computes node positions for snapping, alignment, distribution and automatic layout."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import count
from statistics import fmean

import numpy as np

from orbkeeper.upgrades.layout import Layout, Point
from orbkeeper.upgrades.schema import Node
from orbkeeper_editor.plugins.upgrades.model.pointing import LinkFinder

GRID_STEP = 0.25
FINE_STEP = 0.01
# In tree units, for automatic layout.
COLUMN_SPACING, ROW_SPACING = 2.0, 1.5
# From the centre of a new node to the nearest link.
LINK_CLEARANCE = 0.7

Positions = dict[str, Point]


def snap_point(point: Point, step: float = GRID_STEP) -> Point:
    return round(point[0] / step) * step, round(point[1] / step) * step


def shift_positions(positions: Mapping[str, Point], ids: Iterable[str], offset: Point) -> Positions:
    return {id: (positions[id][0] + offset[0], positions[id][1] + offset[1]) for id in ids}


def align_nodes(positions: Mapping[str, Point], ids: Sequence[str], axis: int) -> Positions:
    """Give every node the first node's coordinate on `axis`."""
    return {id: _replace_coordinate(positions[id], axis, positions[ids[0]][axis]) for id in ids}


def distribute_nodes(positions: Mapping[str, Point], ids: Sequence[str], axis: int) -> Positions:
    """Space the nodes evenly between the outermost two, which move apart if the nodes do not fit."""
    ordered = sorted(ids, key=lambda id: positions[id][axis])
    low, high = positions[ordered[0]][axis], positions[ordered[-1]][axis]
    step = max((high - low) / max(len(ids) - 1, 1), 1)
    return {
        id: _replace_coordinate(positions[id], axis, low + step * index) for index, id in enumerate(ordered)
    }


def _replace_coordinate(point: Point, axis: int, value: float) -> Point:
    return (point[0], value) if axis else (value, point[1])


def overlaps_node(layout: Layout, point: Point, min_distance: float = 1) -> bool:
    return layout.find_node_at(point, min_distance - 1e-6) is not None


def find_free_offset(layout: Layout, points: Sequence[Point]) -> Point:
    """Return the smallest vertical shift that keeps all of `points` clear of nodes and links."""
    link_finder = LinkFinder(layout)

    def is_free(point: Point) -> bool:
        return not overlaps_node(layout, point, 1.25) and not link_finder.find_link(point, LINK_CLEARANCE)

    shifts = (direction * steps * GRID_STEP for steps in count() for direction in (1, -1))
    return 0, next(dy for dy in shifts if all(is_free((x, y + dy)) for x, y in points))


def get_outward_direction(layout: Layout, id: str) -> int:
    """The side on which a node's children belong: -1 for left, 1 for right."""
    x = layout.positions[id][0]
    parents = layout.tree.nodes_by_id[id].requires
    if parents:
        return -1 if x < layout.positions[parents[0]][0] else 1
    children = [layout.positions[node.id][0] for node in layout.tree.nodes if id in node.requires]
    return -1 if children and fmean(children) < x else 1


def arrange_branches(layout: Layout, branches: Collection[str]) -> Positions:
    """Lay out each branch from its first node, in its current direction, shifted vertically to avoid
    overlaps.
    """
    tree = layout.tree
    result: Positions = {}
    occupied = [layout.positions[node.id] for node in tree.nodes if node.branch not in branches]
    for branch in dict.fromkeys(node.branch for node in tree.nodes if node.branch in branches):
        nodes = [node for node in tree.topological_order if node.branch == branch]
        positions = _arrange_branch(nodes, layout.positions)
        # A branch that starts from another branch moves with it.
        if stem := next((id for id in nodes[0].requires if id in result), None):
            (x, y), (was_x, was_y) = result[stem], layout.positions[stem]
            positions = shift_positions(positions, positions, snap_point((x - was_x, y - was_y)))
        positions = shift_positions(
            positions, positions, (0, _find_clearance(list(positions.values()), occupied))
        )
        occupied += positions.values()
        result.update(positions)
    return result


def _arrange_branch(nodes: list[Node], current_positions: Mapping[str, Point]) -> Positions:
    """`nodes` is in topological order. Each node is placed relative to its deepest parent in the branch."""
    columns: dict[str, int] = {}
    children: dict[str | None, list[str]] = defaultdict(list)
    parents: dict[str, list[str]] = {}
    for node in nodes:
        parents[node.id] = [id for id in node.requires if id in columns]
        parent = max(parents[node.id], key=columns.__getitem__, default=None)
        columns[node.id] = columns[parent] + 1 if parent else 0
        children[parent].append(node.id)
    widths = Counter(columns.values())
    rows: dict[str, float] = {}
    stack: list[str | None] = [None]
    while stack:
        if below := children[id := stack.pop()]:
            below.sort(key=lambda node_id: current_positions[node_id][1])
            stack += reversed(below)
        elif id:
            rows[id] = len(rows) * ROW_SPACING
    for node in reversed(nodes):
        if below := children[node.id]:
            rows[node.id] = (rows[below[0]] + rows[below[-1]]) / 2
    for id, above in parents.items():
        # A leaf with several parents is centered between them, if it is alone in its column.
        if len(above) > 1 and not children[id] and widths[columns[id]] == 1:
            rows[id] = fmean(rows[node_id] for node_id in above)
    head = children[None][0]
    x, y = snap_point(current_positions[head])
    direction = (
        -1 if fmean(current_positions[node.id][0] for node in nodes) < current_positions[head][0] else 1
    )
    return {
        id: snap_point((x + direction * COLUMN_SPACING * columns[id], y + rows[id] - rows[head]))
        for id in columns
    }


def _find_clearance(points: list[Point], others: list[Point]) -> float:
    """Return the smallest vertical shift after which none of `others` is in the bounding box of `points`."""
    (left, top), (right, bottom) = np.min(points, 0).tolist(), np.max(points, 0).tolist()
    levels = sorted(y for x, y in others if left - ROW_SPACING < x < right + ROW_SPACING)

    def is_clear(shift: float) -> bool:
        index = bisect_right(levels, top + shift - ROW_SPACING + 1e-6)
        return index == len(levels) or levels[index] >= bottom + shift + ROW_SPACING - 1e-6

    shifts = [0.0, *(y + ROW_SPACING - top for y in levels), *(y - ROW_SPACING - bottom for y in levels)]
    return float(next(filter(is_clear, sorted(shifts, key=abs))))
