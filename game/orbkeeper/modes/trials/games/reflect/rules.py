"""The hero's lantern throws a beam across the crypt, at a vampire. A click flips a mirror."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from orbkeeper.modes.trials.simulation.microgame import Microgame, Setup
from orbkeeper.simulation.camera import Camera, Point

# A column and a row, or a step between two cells.
Cell = tuple[int, int]

COLUMNS, ROWS = 6, 4
CAMERA = Camera.from_orbit((-0.7, 0.9, -0.2), 24.3, pitch=47, fov=21)
# In the scene's units: a cell's size, and the height of the beam.
CELL_SIZE = 1.95
BEAM_HEIGHT = 0.85
# In pixels: how near to a mirror a click must be.
REACH = 36


def get_world_position(cell: tuple[float, float], height: float = BEAM_HEIGHT) -> Point:
    return (cell[0] - (COLUMNS - 1) / 2) * CELL_SIZE, height, (cell[1] - (ROWS - 1) / 2) * CELL_SIZE


def get_screen_position(cell: Cell) -> tuple[float, float]:
    return CAMERA.to_screen(get_world_position(cell))


def reflect_direction(direction: Cell, slant: int) -> Cell:
    """Reflect `direction` off a mirror.

    A `slant` of 1 runs from the far left to the near right, and -1 is the opposite diagonal.
    """
    return direction[1] * slant, direction[0] * slant


def _is_inside(cell: Cell) -> bool:
    return 0 <= cell[0] < COLUMNS and 0 <= cell[1] < ROWS


class Crypt(NamedTuple):
    lantern: Cell
    vampire: Cell
    # Each one's slant.
    mirrors: Mapping[Cell, int]

    def trace_beam(self) -> list[Cell]:
        """Return the cells where the beam starts, turns and ends."""
        corners = [self.lantern]
        cell = self.lantern
        direction = (1, 0)
        while _is_inside(cell := (cell[0] + direction[0], cell[1] + direction[1])) and cell != self.vampire:
            if cell in self.mirrors:
                corners.append(cell)
                direction = reflect_direction(direction, self.mirrors[cell])
        return [*corners, cell]

    def with_flipped(self, *cells: Cell) -> Crypt:
        slants = {cell: -slant if cell in cells else slant for cell, slant in self.mirrors.items()}
        return self._replace(mirrors=slants)


class ReflectGame(Microgame[Crypt]):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        while not self._try_generate_puzzle():
            pass
        self.beam = self.crypt.trace_beam()
        self.flipped_at: dict[Cell, float] = {}
        self.lit_at = math.inf

    def _try_generate_puzzle(self) -> bool:
        """Generate a puzzle from a random beam path.

        Return False if the path does not fit, or the puzzle is too easy.
        """
        random = self.random
        direction = (1, 0)
        path = [(-1, random.randrange(ROWS))]
        self.solution: dict[Cell, int] = {}
        for turns_left in range(self.get_int_parameter("mirrors"), -1, -1):
            # A mirror would hide a short stretch of the beam behind it.
            for _ in range(random.randint(1 if direction[0] and turns_left and len(path) > 1 else 2, 3)):
                if (
                    not _is_inside(cell := (path[-1][0] + direction[0], path[-1][1] + direction[1]))
                    or cell in path
                ):
                    return False
                path.append(cell)
            if turns_left:
                self.solution[cell] = random.choice((-1, 1))
                direction = reflect_direction(direction, self.solution[cell])
        # He would hide whatever stood behind him.
        behind = (cell[0], cell[1] - 1)
        if cell[0] < COLUMNS - 2 or behind in self.solution:
            return False
        taken = {*path, behind, (cell[0], cell[1] + 1)}
        free = [(x, y) for x in range(COLUMNS) for y in range(ROWS) if (x, y) not in taken]
        spares = {
            mirror_cell: random.choice((-1, 1))
            for mirror_cell in random.sample(free, min(self.get_int_parameter("spares"), len(free)))
        }
        wrong = random.sample(list(self.solution), min(self.get_int_parameter("wrong"), len(self.solution)))
        self.crypt = Crypt(path[0], cell, {**self.solution, **spares}).with_flipped(*wrong)
        shortcuts = [
            self.crypt.with_flipped(mirror_cell) for mirror_cell in self.crypt.mirrors if len(wrong) > 1
        ]
        return all(crypt.trace_beam()[-1] != cell for crypt in (self.crypt, *shortcuts))

    @property
    def hovered_cell(self) -> Cell | None:
        distance, cell = min(
            (math.dist(self.input[:2], get_screen_position(cell)), cell) for cell in self.crypt.mirrors
        )
        return cell if distance <= REACH else None

    def update(self) -> None:
        if self.pressed and (cell := self.hovered_cell):
            self.crypt = self.crypt.with_flipped(cell)
            self.flipped_at[cell] = self.beat
            self.beam = self.crypt.trace_beam()
            self.emit_cue("flip", *get_screen_position(cell), pitch=0.8 + 0.1 * len(self.beam))
            if self.beam[-1] != self.crypt.vampire:
                self.lit_at = math.inf
            elif self.lit_at > self.beat:
                self.lit_at = self.beat
                self.emit_cue("sizzle", *get_screen_position(self.crypt.vampire))
        if self.beat - self.lit_at >= self.parameters["sizzle"]:
            self.win()

    def on_timeout(self) -> None:
        if self.lit_at <= self.beat:
            self.win()
        else:
            self.lose()

    def get_observation(self) -> Crypt:
        return self.crypt
