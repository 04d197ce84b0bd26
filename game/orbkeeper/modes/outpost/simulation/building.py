"""Determines and performs the hammer's action on a tile."""

import math

from orbkeeper.modes.outpost import field
from orbkeeper.modes.outpost.field import Cell
from orbkeeper.modes.outpost.simulation.events import Refused, Removed, Worked
from orbkeeper.modes.outpost.simulation.outpost_state import OutpostState
from orbkeeper.modes.outpost.simulation.state import HERO, WALKERS, Job, Piece
from orbkeeper.upgrades.schema import Node

_BLOCKED_REASON = "Something is in the way"


def get_selected_structure(outpost: OutpostState, id: str | None) -> Node | None:
    structures = outpost.loadout.structures
    return next((node for node in structures if id in node.ids), structures[0] if structures else None)


def _is_out_of_reach(outpost: OutpostState, cell: Cell) -> bool:
    hammer = outpost.loadout.hammer and outpost.loadout.hammer.hammer
    body = outpost.hero.body
    area = piece.area if (piece := outpost.base.get_piece(cell)) else field.get_cell_area(cell)
    distance = math.dist(field.clamp_to_area(area, body.x, body.y), (body.x, body.y))
    return not hammer or (outpost.phase != "day" and distance > hammer.reach)


def get_job(outpost: OutpostState, cell: Cell, build: str | None) -> Job:
    job = _determine_job(outpost, cell, get_selected_structure(outpost, build))
    if job.action == "nothing" or job.refusal_reason:
        return job
    if job.action == "extractor":
        funds_reason = "Not enough diamonds" if outpost.save.diamonds < job.cost else ""
        return job._replace(refusal_reason="Only by day" if outpost.phase != "day" else funds_reason)
    if _is_out_of_reach(outpost, cell):
        return job._replace(refusal_reason="Too far")
    return job._replace(refusal_reason="Not enough scrap") if outpost.base.scrap < job.cost else job


def _determine_job(outpost: OutpostState, cell: Cell, node: Node | None) -> Job:
    base = outpost.base
    selected = node.structure if node else None
    if piece := base.get_piece(cell):
        old = piece.structure
        upgrade_cost = selected.scrap - old.scrap if old and selected and selected.kind == old.kind else 0
        damaged = piece.health < piece.max_health
        if upgrade_cost > 0 and (upgrade_cost <= base.scrap or not damaged):
            return Job("upgrade", cell, upgrade_cost, node=node)
        return Job("repair" if damaged else "nothing", cell)
    if fissure := base.fissures.get(cell):
        return Job(
            "extractor", cell, fissure.cost, _BLOCKED_REASON if _is_crowded(outpost, cell, True) else ""
        )
    if not selected or not field.is_buildable(cell):
        return Job("nothing", cell)
    crowded = selected.kind != "mine" and _is_crowded(outpost, cell, selected.kind != "gate")
    return Job("place", cell, selected.scrap, _BLOCKED_REASON if crowded else "", node)


def _is_crowded(outpost: OutpostState, cell: Cell, by_hero: bool) -> bool:
    return bool(
        outpost.space.query_circle(field.get_cell_center(cell), field.TILE / 2 - 2, WALKERS | HERO * by_hero)
    )


def perform_job(outpost: OutpostState, job: Job, is_new_press: bool) -> bool:
    """Perform `job` and return whether it succeeded. Only a new press emits a refusal or spends diamonds."""
    base = outpost.base
    hammer = outpost.loadout.hammer and outpost.loadout.hammer.hammer
    if job.refusal_reason and is_new_press:
        outpost.events.append(Refused(job))
    if (
        job.refusal_reason
        or job.action == "nothing"
        or not hammer
        or (job.action == "extractor" and not is_new_press)
    ):
        return False
    piece = base.get_piece(job.cell)
    if job.action == "extractor":
        outpost.save.diamonds -= job.cost
        piece = base.add_extractor(base.fissures[job.cell])
        outpost.add_to_counter("extractors", 1)
    elif job.node:
        if piece:
            base.remove(piece)
        base.scrap -= job.cost
        piece = base.build(job.node, job.cell)
        outpost.add_to_counter("built", 1)
    assert piece
    if job.action == "repair":
        # By day, a repair restores full health at once.
        piece.health = (
            piece.max_health
            if outpost.phase == "day"
            else min(piece.health + float(hammer.repair), piece.max_health)
        )
        if piece.broken and piece.health == piece.max_health:
            piece.broken = False
            base.invalidate_flow_fields()
    outpost.events.append(Worked(job, piece))
    return True


def compute_refund(outpost: OutpostState, piece: Piece) -> int:
    """Return the scrap refunded: the full cost by day, and the cost times the health fraction at night."""
    scrap = piece.structure.scrap if piece.structure else 0
    return scrap if outpost.phase == "day" else int(scrap * piece.health / piece.max_health)


def remove_structure(outpost: OutpostState, cell: Cell) -> bool:
    piece = outpost.base.pieces.get(cell)
    if not piece or not piece.node or piece.explodes_at is not None or _is_out_of_reach(outpost, cell):
        return False
    scrap = compute_refund(outpost, piece)
    outpost.base.scrap += scrap
    outpost.base.remove(piece)
    outpost.events.append(Removed(piece, scrap))
    return True
