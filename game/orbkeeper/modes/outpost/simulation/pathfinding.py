"""A flow field to the nearest target from every tile. A wall is a high-cost tile, so a path always exists."""

import heapq
import math
from collections.abc import Iterable, Mapping

from orbkeeper.modes.outpost.field import COLUMNS, ROWS, Cell

_CELLS = [(x, y) for y in range(ROWS) for x in range(COLUMNS)]
_NEIGHBORS = [
    [
        (y + dy) * COLUMNS + x + dx
        for dx, dy in ((1, 0), (0, 1), (-1, 0), (0, -1))
        if 0 <= x + dx < COLUMNS and 0 <= y + dy < ROWS
    ]
    for x, y in _CELLS
]


class FlowField:
    def __init__(self, goals: Iterable[Cell], costs: Mapping[Cell, float]) -> None:
        """`costs` is the extra cost of crossing each blocked tile, in tiles of walking."""
        self._blocked = {y * COLUMNS + x: extra_cost for (x, y), extra_cost in costs.items()}
        self._distances = distances = [math.inf] * len(_CELLS)
        self._next: dict[int, Cell] = {}
        queue = [(0.0, y * COLUMNS + x) for x, y in sorted(goals, key=lambda cell: cell[::-1])]
        for _, index in queue:
            distances[index] = 0.0
        extra_cost = self._blocked.get
        while queue:
            distance, index = heapq.heappop(queue)
            for neighbor in _NEIGHBORS[index]:
                # A tile's cost is the same from every side, so the first path found to it is the shortest.
                if distances[neighbor] == math.inf:
                    distances[neighbor] = distance + 1 + extra_cost(neighbor, 0)
                    heapq.heappush(queue, (distances[neighbor], neighbor))

    def get_next_cell(self, cell: Cell) -> Cell:
        """Return the next tile toward a goal. For a `cell` off the field, return the nearest tile on it."""
        x, y = min(max(cell[0], 0), COLUMNS - 1), min(max(cell[1], 0), ROWS - 1)
        if (x, y) != cell:
            return x, y
        if (index := y * COLUMNS + x) not in self._next:
            self._next[index] = _CELLS[self._find_next_index(index)]
        return self._next[index]

    def _find_next_index(self, index: int) -> int:
        distances = self._distances
        blocked = self._blocked
        best = min(_NEIGHBORS[index], key=distances.__getitem__)
        if best not in blocked:
            # Move diagonally if no tile blocks the corner and it is closer to the goal.
            for neighbor in _NEIGHBORS[index]:
                corner = best + neighbor - index
                if (
                    neighbor != best
                    and corner != index
                    and neighbor not in blocked
                    and corner not in blocked
                    and distances[corner] < distances[best]
                ):
                    return corner
        return best
