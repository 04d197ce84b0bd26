"""A wall of glass pipes lies between a vat and a cauldron. A click turns one a quarter clockwise."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from orbkeeper.modes.trials.simulation.microgame import Microgame, Setup

# A column and a row.
Cell = tuple[int, int]
# Clockwise from the top. A side is an index into these.
DIRECTIONS = ((0, -1), (1, 0), (0, 1), (-1, 0))
RIGHT, LEFT = 1, 3
ROWS = 3
# In pixels: a cell's size, and the middle of the wall of pipes.
CELL_SIZE = 76
MIDDLE = (312, 168)
# Pipes that the potion fills in a beat.
PIPES_PER_BEAT = 9


class Pipe(NamedTuple):
    bent: bool
    # Quarter turns. With none it is open at the top, and at the right if bent or else at the bottom.
    turns: int

    @property
    def ends(self) -> set[int]:
        return {self.turns % 4, (self.turns + (1 if self.bent else 2)) % 4}

    def count_clicks_to(self, ends: set[int]) -> int | None:
        return next((n for n in range(4) if Pipe(self.bent, self.turns + n).ends == ends), None)


class Board(NamedTuple):
    columns: int
    # The rows at which the potion comes in on the left, and must leave on the right.
    inlet: int
    outlet: int
    pipes: Mapping[Cell, Pipe]

    def get_screen_position(self, cell: Cell) -> tuple[float, float]:
        return MIDDLE[0] + (cell[0] - (self.columns - 1) / 2) * CELL_SIZE, MIDDLE[1] + (
            cell[1] - 1
        ) * CELL_SIZE

    @property
    def drain(self) -> Cell:
        return self.columns, self.outlet

    def trace_flow(self) -> list[Cell]:
        """Return the connected pipes from the inlet, then the cell into which the potion spills."""
        cells = [(0, self.inlet)]
        side = LEFT
        while (pipe := self.pipes.get(cells[-1])) and side in pipe.ends:
            (exit_side,) = pipe.ends - {side}
            cells.append(get_neighbor(cells[-1], exit_side))
            side = (exit_side + 2) % 4
        return cells


def get_neighbor(cell: Cell, side: int) -> Cell:
    return cell[0] + DIRECTIONS[side][0], cell[1] + DIRECTIONS[side][1]


def get_side_toward(cell: Cell, other: Cell) -> int:
    return DIRECTIONS.index((other[0] - cell[0], other[1] - cell[1]))


class ConnectGame(Microgame[Board]):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._generate_board()
        # Spare pipes may form a complete path by chance.
        while self.board.trace_flow()[-1] == self.board.drain:
            self._generate_board()
        self.flow_path = self.board.trace_flow()
        # How many pipes along its course the potion has come.
        self.filled = len(self.flow_path) - 1.0
        self.turned_at: dict[Cell, float] = {}

    def _generate_board(self) -> None:
        random = self.random
        columns = self.get_int_parameter("columns")
        # The row at which the path enters each column. The last is above the cauldron's rim.
        rows = [random.randrange(ROWS) for _ in range(columns)] + [random.randrange(ROWS - 1)]
        path = [(-1, rows[0])]
        for column in range(columns):
            step = 1 if rows[column + 1] >= rows[column] else -1
            path += [(column, row) for row in range(rows[column], rows[column + 1] + step, step)]
        path.append((columns, rows[-1]))
        self.solution = {
            cell: {get_side_toward(cell, previous), get_side_toward(cell, after)}
            for previous, cell, after in zip(path, path[1:], path[2:], strict=False)
        }
        wrong = random.sample(list(self.solution), min(self.get_int_parameter("wrong"), len(self.solution)))
        pipes = {}
        for cell, ends in self.solution.items():
            bent = sum(ends) % 2 == 1
            turns = Pipe(bent, 0).count_clicks_to(ends) or 0
            if cell in wrong:
                turns -= random.randint(1, self.get_int_parameter("clicks")) if bent else 1
            pipes[cell] = Pipe(bent, turns)
        # A spare pipe beside the cauldron's rim would look like a way into it.
        taken = {*pipes, (columns - 1, ROWS - 1)}
        free = [(x, y) for x in range(columns) for y in range(ROWS) if (x, y) not in taken]
        for cell in random.sample(free, min(self.get_int_parameter("spares"), len(free))):
            pipes[cell] = Pipe(random.random() < 0.6, random.randrange(4))
        self.board = Board(columns, rows[0], rows[-1], pipes)

    @property
    def hovered_cell(self) -> Cell | None:
        left, top = self.board.get_screen_position((0, 0))
        cell = (
            math.floor((self.input.x - left) / CELL_SIZE + 0.5),
            math.floor((self.input.y - top) / CELL_SIZE + 0.5),
        )
        return cell if cell in self.board.pipes else None

    def update(self) -> None:
        if self.pressed and (cell := self.hovered_cell):
            self._rotate_pipe(cell)
        previous = self.filled
        self.filled = min(self.filled + PIPES_PER_BEAT * self.dt, len(self.flow_path) - 1)
        if int(self.filled) > int(previous):
            self.emit_cue(
                "glug",
                *self.board.get_screen_position(self.flow_path[int(previous)]),
                pitch=1 + 0.07 * int(previous),
            )
        if self.flow_path[-1] == self.board.drain:
            self.filled = len(self.flow_path) - 1
            self.win()

    def _rotate_pipe(self, cell: Cell) -> None:
        pipe = self.board.pipes[cell]
        self.board = self.board._replace(pipes={**self.board.pipes, cell: Pipe(pipe.bent, pipe.turns + 1)})
        if cell in self.flow_path:
            self.filled = min(self.filled, self.flow_path.index(cell))
        self.flow_path, self.turned_at[cell] = self.board.trace_flow(), self.beat
        self.emit_cue("turn", *self.board.get_screen_position(cell))

    def get_observation(self) -> Board:
        return self.board
