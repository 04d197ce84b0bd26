"""The wreck, the extractors and what is built."""

import math
from collections.abc import Hashable, Mapping

import numpy as np

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.modes.outpost import field
from orbkeeper.modes.outpost.field import Cell
from orbkeeper.modes.outpost.simulation.rules import Outpost
from orbkeeper.modes.outpost.simulation.state import Piece
from orbkeeper.modes.outpost.view import art
from orbkeeper.modes.outpost.view.depth_sorter import DepthSorter, Tint
from orbkeeper.ui import theme

WALL_ROWS = {"dirt": 0, "stone": 1, "crystal": 2}
GATE_ROWS = {"wood-gate": 0, "iron-gate": 1}
ORB = (318.0, 164.0)
# The ground that the balloon hides.
BEHIND_WRECK = (274.0, 120.0, 366.0, 162.0)
_SIDES = ((0, -1, 1), (1, 0, 2), (0, 1, 4), (-1, 0, 8))
_GATE_OPEN_DISTANCE = 28
# Ticks that a new piece takes to land.
_LANDING_TICKS = 7


def get_look(piece: Piece) -> str:
    return structure.effective_look if (structure := piece.structure) else piece.kind


def compute_connection_mask(looks: Mapping[Cell, str], cell: Cell) -> int:
    """Return a bitmask of the sides of `cell` that have a wall or a gate."""
    total = 0
    for dx, dy, bit in _SIDES:
        look = looks.get((cell[0] + dx, cell[1] + dy))
        if look in WALL_ROWS or look in GATE_ROWS:
            total += bit
    return total


def get_wreck_damage_level(wreck: Piece) -> int:
    fraction = wreck.health / wreck.max_health
    return (fraction < 0.7) + (fraction < 0.35) + (fraction <= 0)


def add_structure_sprites(
    sorter: DepthSorter,
    look: str,
    cell: Cell,
    sides: int,
    color: Tint,
    flash: float = 0.0,
    *,
    phase: int = 0,
    facing: float = -0.8,
    lift: float = 0.0,
) -> None:
    """`phase` is how open a gate is, whether a turret has fired or a bomb is lit, or a spire's frame."""
    x, y = field.get_cell_center(cell)
    bottom = y + 12 - lift
    if look in WALL_ROWS:
        sorter.add_sprite(y, art.WALLS, x, bottom, sides, WALL_ROWS[look], color, flash)
    elif look in GATE_ROWS:
        upright = bool(sides & 5) and not sides & 10
        sorter.add_sprite(y, art.GATES, x, bottom, 4 * upright + phase, GATE_ROWS[look], color, flash)
    elif look in ("ballista", "cannon"):
        column = art.FIXTURE[look]
        bearing = round(facing / math.tau * art.HEADS.columns)
        sorter.add_sprite(y, art.FIXTURES, x, bottom, column, 0, color, flash)
        sorter.add_sprite(y, art.HEADS, x, bottom - 2, bearing, 2 * column + phase, color, flash)
    else:
        depth = y - field.TILE * (look == "mine")
        sorter.add_sprite(depth, art.FIXTURES, x, bottom, art.FIXTURE[look] + phase, 0, color, flash)


class Pieces:
    def __init__(self, outpost: Outpost) -> None:
        self._outpost = outpost
        # Keyed by cell, since a reload replaces the pieces.
        self._gate_openness: dict[Cell, float] = {}
        self._facing: dict[Cell, float] = {}
        self._placement_ticks: dict[Cell, int] = {}
        self._looks: dict[Cell, str] = {}
        self._sides: dict[Cell, int] = {}
        self._known: list[Piece] = []
        # Walls are many and keep still, so they are drawn as one table.
        self._walls: list[Piece] = []
        self._wall_table = np.zeros((0, 5))
        self._others: list[Piece] = []
        self._layout = object()
        self.fell_at = -999

    def record_placement(self, cell: Cell) -> None:
        self._placement_ticks[cell] = self._outpost.clock

    def step(self) -> None:
        outpost = self._outpost
        hero = self._outpost.hero.body
        column, row = field.get_cell(hero.x, hero.y)
        nearby_gates = {
            cell
            for cell in ((column + dx, row + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1))
            if (piece := outpost.base.pieces.get(cell))
            and piece.kind == "gate"
            and math.dist(piece.center, (hero.x, hero.y)) < _GATE_OPEN_DISTANCE
        }
        self._gate_openness = {
            cell: min(opened, 3)
            for cell in nearby_gates | set(self._gate_openness)
            if (opened := self._gate_openness.get(cell, 0) + (0.6 if cell in nearby_gates else -0.3)) > 0
        }
        self._placement_ticks = {
            cell: placement_tick
            for cell, placement_tick in self._placement_ticks.items()
            if outpost.clock - placement_tick < _LANDING_TICKS
        }
        for piece in outpost.base.armed:
            current_facing = self._facing.get(piece.cell, piece.facing)
            self._facing[piece.cell] = (
                current_facing + math.remainder(piece.facing - current_facing, math.tau) * 0.6
            )

    def get_connection_mask(self, cell: Cell) -> int:
        return compute_connection_mask(self._looks, cell)

    def _refresh_layout(self) -> None:
        pieces = list(self._outpost.base.pieces.values())
        if pieces == self._known:
            return
        self._known = pieces
        self._layout = object()
        self._looks = looks = {piece.cell: get_look(piece) for piece in pieces}
        self._sides = {cell: compute_connection_mask(looks, cell) for cell in looks}
        self._walls = [piece for piece in pieces if looks[piece.cell] in WALL_ROWS]
        self._others = [piece for piece in pieces if looks[piece.cell] not in WALL_ROWS]
        rows = [
            (y, x, y + 12, self._sides[piece.cell], WALL_ROWS[looks[piece.cell]])
            for piece in self._walls
            for x, y in [piece.center]
        ]
        self._wall_table = np.array(rows).reshape(-1, 5)

    def draw_shadows(self, canvas: Canvas) -> None:
        self._refresh_layout()

        def draw_all() -> None:
            for cell, look in self._looks.items():
                x, y = field.get_cell_center(cell)
                if look in WALL_ROWS:
                    canvas.draw_rect(x - 6, y - 8, 20, 20, palette.INK, 0.28)
                elif look != "mine":
                    canvas.draw_sprite(theme.SHADOW, x + 3, y + 8, alpha=0.5)

        if canvas.origin == (0, 0):
            canvas.quads.add_cached(self._layout, draw_all)
        else:
            draw_all()

    def add_sprites(
        self, sorter: DepthSorter, time: float, light: Tint, flashing: set[Hashable], flash: float
    ) -> list[tuple[float, float, float]]:
        """Add the pieces to `sorter`, and return the health bars to draw."""
        outpost = self._outpost
        bars = []
        flash = 0.45 * flash
        self._refresh_layout()
        walls = self._wall_table.copy()
        if self._placement_ticks:
            walls[:, 2] -= [self._get_landing_offset(piece.cell) for piece in self._walls]
        sorter.add_sprites(
            art.WALLS, walls, light, np.array([flash * (wall.cell in flashing) for wall in self._walls])
        )
        for piece in self._others:
            self._add_piece_sprites(sorter, piece, time, light, flash * (piece.cell in flashing))
        for piece in self._known:
            if piece.health < piece.max_health:
                (x, y) = piece.center
                fraction = piece.health / piece.max_health
                bars.append((x, y + 9, fraction))
                if fraction < 0.75 and not piece.fissure and piece.cell not in self._gate_openness:
                    sorter.add_sprite(y + 0.01, art.FIXTURES, x, y + 12, art.CRACKS + (fraction < 0.4))
        self._add_wreck_sprites(sorter, time, 0.6 * flash * (outpost.base.wreck.cell in flashing))
        return bars

    def _get_landing_offset(self, cell: Cell) -> float:
        return max(self._placement_ticks.get(cell, -99) + _LANDING_TICKS - self._outpost.clock, 0) ** 2 / 5

    def _add_piece_sprites(
        self, sorter: DepthSorter, piece: Piece, time: float, light: Tint, flash: float
    ) -> None:
        outpost = self._outpost
        cell = piece.cell
        look = self._looks[cell]
        lift = self._get_landing_offset(cell)
        facing = 0.0
        if look == "extractor":
            x, y = piece.center
            column = 6 if piece.broken else int(time * 8) % 6 * (outpost.phase == "night")
            sorter.add_sprite(y, art.EXTRACTOR, x, y + 12 - lift, column, flash=flash)
            return
        if look in GATE_ROWS:
            phase = int(self._gate_openness.get(cell, 0))
        elif look == "spire":
            phase = int(time * 3 + cell[0]) % 4
        elif look in ("mine", "barrel"):
            phase = piece.explodes_at is not None or (look == "mine" and (time + cell[0] / 3) % 2 < 0.4)
        else:
            phase = outpost.clock - piece.used_at < 12
            facing = _get_idle_facing(cell, time) if outpost.phase == "day" else self._facing.get(cell, 0)
        add_structure_sprites(
            sorter, look, cell, self._sides[cell], light, flash, phase=phase, facing=facing, lift=lift
        )

    def _add_wreck_sprites(self, sorter: DepthSorter, time: float, flash: float) -> None:
        wreck = self._outpost.base.wreck
        elapsed = self._outpost.clock - self.fell_at
        (x, y) = wreck.center
        state = get_wreck_damage_level(wreck)
        # It shudders, and then gives way.
        falling = state == 3 and elapsed < 30
        shudder = elapsed // 3 % 2 * 2 - 1 if falling else 0
        sorter.add_sprite(y, art.WRECK, x + shudder, y + 26, state - falling, flash=flash)
        if state < 3:
            sorter.add_sprite(y, art.ORB, ORB[0], ORB[1] + 8 + math.sin(time * 2), int(time * 6))
        else:
            # The wizards have it back.
            sorter.add_sprite(999, art.ORB, ORB[0], ORB[1] + 8 - elapsed**2 / 36, int(time * 12))
        for dx, dy in ((-26, -6), (22, 4), (-6, 10), (34, 8))[: (0, 0, 2, 4)[state]]:
            sorter.add_sprite(y, theme.FLAME, x + dx, y + dy, int(time * 9) + dx)


def _get_idle_facing(cell: Cell, time: float) -> float:
    """By day a turret sweeps the ground that lies away from the wreck."""
    x, y = field.get_cell_center(cell)
    return math.atan2(y - field.HEIGHT / 2, x - field.WIDTH / 2) + 0.6 * math.sin(time * 0.7 + x)
