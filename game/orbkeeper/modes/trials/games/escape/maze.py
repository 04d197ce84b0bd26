"""A maze with exactly one path between any two cells, and one gate in its right side."""

import random
from collections.abc import Mapping
from typing import NamedTuple

# A column and a row, or a step between two cells.
Cell = tuple[int, int]

DIRECTIONS = ((1, 0), (0, 1), (-1, 0), (0, -1))


class Maze(NamedTuple):
    columns: int
    rows: int
    # The cell just beyond the gate.
    exit_cell: Cell
    # For each cell, the next cell on the path to the exit.
    next_cells: Mapping[Cell, Cell]

    def is_open(self, cell: Cell, direction: Cell) -> bool:
        other = cell[0] + direction[0], cell[1] + direction[1]
        return self.next_cells.get(cell) == other or self.next_cells.get(other) == cell

    def find_route(self, cell: Cell) -> list[Cell]:
        cells = [cell]
        while cells[-1] != self.exit_cell:
            cells.append(self.next_cells[cells[-1]])
        return cells


def generate_maze(random: random.Random, columns: int, rows: int) -> Maze:
    exit_cell = columns, random.randrange(rows)
    frontier = [(columns - 1, exit_cell[1])]
    next_cells = {frontier[0]: exit_cell}
    while frontier:
        # Growing-tree algorithm: usually extend the newest cell, and sometimes branch from a random one.
        x, y = current = frontier[-1] if random.random() < 0.75 else random.choice(frontier)
        neighbors = ((x + dx, y + dy) for dx, dy in DIRECTIONS)
        if free := [c for c in neighbors if 0 <= c[0] < columns and 0 <= c[1] < rows and c not in next_cells]:
            frontier.append(random.choice(free))
            next_cells[frontier[-1]] = current
        else:
            frontier.remove(current)
    return Maze(columns, rows, exit_cell, next_cells)
