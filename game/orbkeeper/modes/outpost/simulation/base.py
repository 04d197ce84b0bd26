"""The wreck, the extractors and the structures, and their conversion to and from a save."""

import math
from collections.abc import Collection, Iterator
from typing import Any

from orbkeeper.modes.outpost import field
from orbkeeper.modes.outpost.field import Cell
from orbkeeper.modes.outpost.schema import Enemy, Fissure, OutpostFile
from orbkeeper.modes.outpost.simulation.pathfinding import FlowField
from orbkeeper.modes.outpost.simulation.state import BLOCKS, GATES, HERO, WALKERS, Piece
from orbkeeper.persistence.save import OutpostSave, StructureSave
from orbkeeper.simulation.physics.top_down_space import TopDownSpace
from orbkeeper.upgrades.rules import Loadout
from orbkeeper.upgrades.schema import Node


class Base:
    def __init__(
        self,
        space: TopDownSpace[Any],
        spec: OutpostFile,
        loadout: Loadout,
        outpost_save: OutpostSave,
        won_cliff_ids: Collection[str],
    ) -> None:
        self._space = space
        self._spec = spec
        self._loadout = loadout
        self.scrap = spec.scrap if outpost_save.scrap is None else outpost_save.scrap
        self.fissures = {
            fissure.at: fissure
            for fissure in spec.extractors.fissures
            if not fissure.opened_by
            or fissure.opened_by in won_cliff_ids
            or outpost_save.extractors.keys() & fissure.ids
        }
        self.wreck = Piece(field.WRECK_CELLS[0], field.WRECK, float(spec.wreck), float(spec.wreck))
        self.wreck.block = space.add_block(field.WRECK, BLOCKS, HERO | WALKERS)
        # Everything but the wreck.
        self.pieces: dict[Cell, Piece] = {}
        # The pieces that attack or explode automatically.
        self.armed: list[Piece] = []
        self.extractors: list[Piece] = []
        self._flow_fields: dict[tuple[str, float], FlowField] = {}
        self._stale_keys: set[tuple[str, float]] = set()
        self._last_compute_tick = -1
        # Structures that are unknown to the content, or have no free tile, are preserved in the save.
        self._unplaced_structures: list[StructureSave] = []
        self._other_extractors = dict(outpost_save.extractors)
        self._load_from_save(outpost_save)

    def _load_from_save(self, outpost_save: OutpostSave) -> None:
        for fissure in self.fissures.values():
            fraction = next(
                (outpost_save.extractors[name] for name in fissure.ids if name in outpost_save.extractors),
                None,
            )
            if fraction is not None or not fissure.cost:
                piece = self.add_extractor(fissure)
                # A broken extractor is stored as a negative fraction, since it may be partly repaired.
                piece.broken = fraction is not None and fraction <= 0
                piece.health *= 1 if fraction is None else abs(fraction)
        owned = {name: node for node in self._loadout.structures for name in node.ids}
        refunded = {name: node.structure for node in self._loadout.unowned_structures for name in node.ids}
        for saved in outpost_save.built:
            cell = saved.x, saved.y
            if structure := refunded.get(saved.id):
                self.scrap += structure.scrap
            elif saved.id in owned and cell in self.fissures and self.fissures[cell].opened_by:
                # A fissure has opened on its tile.
                self.scrap += getattr(owned[saved.id].structure, "scrap", 0)
            elif saved.id in owned and self.is_free(cell):
                self.build(owned[saved.id], cell).health *= saved.health
            else:
                self._unplaced_structures.append(saved)

    def to_save(self, outpost_save: OutpostSave) -> OutpostSave:
        built = [
            StructureSave(id=piece.node.id, x=x, y=y, health=piece.health / piece.max_health)
            for (x, y), piece in self.pieces.items()
            if piece.node
        ]
        extractors = {
            name: piece.health / piece.max_health * (-1 if piece.broken else 1)
            for piece in self.extractors
            if piece.fissure
            for name in piece.fissure.ids
        }
        changes = {
            "scrap": self.scrap,
            "built": built + self._unplaced_structures,
            "extractors": self._other_extractors | extractors,
        }
        return outpost_save.model_copy(update=changes)

    def remove_blocks(self) -> None:
        """Remove every block from the physics space."""
        for piece in (self.wreck, *self.pieces.values()):
            if piece.block:
                self._space.remove_block(piece.block)

    def get_piece(self, cell: Cell) -> Piece | None:
        return self.wreck if cell in field.WRECK_CELLS else self.pieces.get(cell)

    def is_free(self, cell: Cell) -> bool:
        return field.is_buildable(cell) and cell not in self.pieces and cell not in self.fissures

    def build(self, node: Node, cell: Cell) -> Piece:
        assert node.structure
        health = float(node.structure.health)
        piece = Piece(cell, field.get_cell_area(cell), health, health, node=node)
        if node.structure.kind == "gate":
            piece.block = self._space.add_block(piece.area, GATES, WALKERS)
        elif node.structure.kind != "mine":
            piece.block = self._space.add_block(piece.area, BLOCKS, HERO | WALKERS)
        if node.structure.attack or node.structure.explodes:
            self.armed.append(piece)
        return self._add_piece(piece)

    def add_extractor(self, fissure: Fissure) -> Piece:
        health = float(self._spec.extractors.health * (1 + self._loadout.bonuses.plating))
        piece = Piece(fissure.at, field.get_cell_area(fissure.at), health, health, fissure=fissure)
        piece.block = self._space.add_block(piece.area, BLOCKS, HERO | WALKERS)
        self.extractors.append(piece)
        return self._add_piece(piece)

    def _add_piece(self, piece: Piece) -> Piece:
        self.pieces[piece.cell] = piece
        self.invalidate_flow_fields()
        return piece

    def remove(self, piece: Piece) -> None:
        del self.pieces[piece.cell]
        if piece in self.armed:
            self.armed.remove(piece)
        if piece.block:
            self._space.remove_block(piece.block)
        self.invalidate_flow_fields()

    def invalidate_flow_fields(self) -> None:
        self._stale_keys = set(self._flow_fields)

    def find_pieces_in_radius(self, x: float, y: float, radius: float) -> Iterator[Piece]:
        for piece in (self.wreck, *self.pieces.values()):
            if math.dist(field.clamp_to_area(piece.area, x, y), (x, y)) <= radius:
                yield piece

    def list_targets(self, enemy: Enemy) -> list[Piece]:
        if enemy.seeks == "extractors":
            return [piece for piece in self.extractors if not piece.broken] or [self.wreck]
        if enemy.seeks == "turrets":
            return [piece for piece in self.armed if piece.kind == "turret"] or [self.wreck]
        return [self.wreck]

    def get_flow_field(self, enemy: Enemy, tick: int) -> FlowField:
        key = enemy.seeks, float(enemy.detour)
        # At most one stale field is recomputed per tick, so that a destroyed wall does not drop a frame.
        if key not in self._flow_fields or (key in self._stale_keys and tick != self._last_compute_tick):
            self._last_compute_tick = tick
            self._stale_keys.discard(key)
            targets = self.list_targets(enemy)
            goals = field.WRECK_CELLS if self.wreck in targets else [piece.cell for piece in targets]
            costs = dict.fromkeys(field.WRECK_CELLS, 100.0)
            for cell, piece in self.pieces.items():
                if piece.block:
                    # A broken extractor cannot be broken through.
                    costs[cell] = 1e6 if piece.broken else key[1] * piece.max_health / 100
            self._flow_fields[key] = FlowField(goals, costs)
        return self._flow_fields[key]
