"""The field: one screen of square tiles, with the wreck in the middle.

Positions are in pixels, with y down.
"""

from typing import Literal

TILE = 20
COLUMNS, ROWS = 32, 18
WIDTH, HEIGHT = COLUMNS * TILE, ROWS * TILE

Cell = tuple[int, int]
# Left, top, right, bottom.
Area = tuple[float, float, float, float]
Side = Literal["north", "east", "south", "west"]

SIDES: tuple[Side, ...] = ("north", "east", "south", "west")
WRECK_CELLS = tuple((x, y) for y in (8, 9) for x in range(14, 18))
WRECK: Area = (14 * TILE, 8 * TILE, 18 * TILE, 10 * TILE)
HOME = (16.0 * TILE, 10.7 * TILE)
# Where the hero can go: inside the cliffs, and clear of the screen's panels.
GROUND: Area = (24, 30, WIDTH - 24, HEIGHT - 30)
# The tiles that can be built on. The margin is the creatures' way in, and lies under the screen's panels.
FIRST_BUILDABLE_CELL, LAST_BUILDABLE_CELL = (2, 2), (COLUMNS - 3, ROWS - 3)


def get_cell(x: float, y: float) -> Cell:
    return int(x // TILE), int(y // TILE)


def get_cell_center(cell: Cell) -> tuple[float, float]:
    return (cell[0] + 0.5) * TILE, (cell[1] + 0.5) * TILE


def get_cell_area(cell: Cell) -> Area:
    return cell[0] * TILE, cell[1] * TILE, (cell[0] + 1) * TILE, (cell[1] + 1) * TILE


def is_buildable(cell: Cell) -> bool:
    return (
        FIRST_BUILDABLE_CELL[0] <= cell[0] <= LAST_BUILDABLE_CELL[0]
        and FIRST_BUILDABLE_CELL[1] <= cell[1] <= LAST_BUILDABLE_CELL[1]
        and cell not in WRECK_CELLS
    )


def clamp_to_area(area: Area, x: float, y: float) -> tuple[float, float]:
    left, top, right, bottom = area
    return left if x < left else right if x > right else x, top if y < top else bottom if y > bottom else y


def is_on_ground(x: float, y: float) -> bool:
    return clamp_to_area(GROUND, x, y) == (x, y)


def get_spawn_position(side: Side, fraction: float) -> tuple[float, float]:
    """Return a position just off the screen. `fraction` runs from 0 to 1 along `side`."""
    x, y = WIDTH * (0.1 + 0.8 * fraction), HEIGHT * (0.15 + 0.7 * fraction)
    return {"north": (x, -12.0), "south": (x, HEIGHT + 12.0), "west": (-12.0, y), "east": (WIDTH + 12.0, y)}[
        side
    ]
