"""Draws the preview of the hammer's action, and the build grid."""

import math

import numpy as np

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.modes.outpost import field
from orbkeeper.modes.outpost.simulation.rules import Outpost
from orbkeeper.modes.outpost.simulation.state import Job
from orbkeeper.modes.outpost.view import art
from orbkeeper.modes.outpost.view.depth_sorter import DepthSorter, Point, draw_ring
from orbkeeper.modes.outpost.view.pieces import add_structure_sprites

_SIGNS = {"repair": art.PLUS, "upgrade": art.UP}


def draw_build_grid(canvas: Canvas, darkness: float) -> None:
    left, top, _, _ = field.get_cell_area(field.FIRST_BUILDABLE_CELL)
    _, _, right, bottom = field.get_cell_area(field.LAST_BUILDABLE_CELL)
    alpha = 0.13 - 0.06 * darkness
    for x in np.arange(left, right + 1, field.TILE):
        canvas.draw_rect(x, top, 1, bottom - top, palette.WHITE, alpha * (2.5 if x in (left, right) else 1))
    for y in np.arange(top, bottom + 1, field.TILE):
        canvas.draw_rect(left, y, right - left, 1, palette.WHITE, alpha * (2.5 if y in (top, bottom) else 1))


def draw_fissure_markers(canvas: Canvas, outpost: Outpost, time: float) -> None:
    """A crystal hovers over each empty fissure, with a plus once it can be afforded."""
    for cell, fissure in outpost.base.fissures.items():
        if cell not in outpost.base.pieces:
            x, y = field.get_cell_center(cell)
            canvas.draw_sprite(art.SIGNS, x, y - 15 + 2 * math.sin(time * 2.5 + x), art.CRYSTAL)
            if outpost.save.diamonds >= fissure.cost:
                canvas.draw_sprite(art.SIGNS, x + 10, y - 19 - 3 * abs(math.sin(time * 4)), art.PLUS)


def draw_build_preview(
    canvas: Canvas, outpost: Outpost, job: Job, sides: int, time: float, hero: Point
) -> None:
    (x, y) = field.get_cell_center(job.cell)
    piece = outpost.base.get_piece(job.cell)
    structure = job.node.structure if job.node else piece.structure if piece else None
    if structure and (structure.attack or structure.explodes):
        reach = (
            structure.attack.reach if structure.attack else structure.explodes and structure.explodes.blast
        )
        draw_ring(canvas, (x, y + 1), float(reach or 0), palette.INK, 0.5, dash=4)
        draw_ring(
            canvas, (x, y), float(reach or 0), palette.WHITE if structure.attack else palette.GOLD, dash=4
        )
    if outpost.phase == "night" and (hammer := outpost.loadout.hammer and outpost.loadout.hammer.hammer):
        draw_ring(canvas, hero, float(hammer.reach), palette.SAND, 0.5, dash=1)
    alpha = 0.75 + 0.08 * math.sin(time * 4)
    color = (0.6, 0.3, 0.3, 0.5) if job.refusal_reason else (alpha, alpha, alpha, alpha)
    sorter = DepthSorter(canvas)
    if job.node and structure:
        add_structure_sprites(sorter, structure.effective_look, job.cell, sides, color, 0.15)
    elif job.action == "extractor":
        sorter.add_sprite(y, art.EXTRACTOR, x, y + 12, color=color)
    sorter.draw()
    if job.refusal_reason or (job.action == "nothing" and not piece):
        canvas.draw_sprite(art.SIGNS, x, y, art.BARRED, alpha=1 if job.refusal_reason else 0.5)
        return
    canvas.draw_sprite(art.SIGNS, x, y, art.FITS, alpha=0.5 if job.action == "nothing" else 1)
    if job.action in _SIGNS:
        canvas.draw_sprite(art.SIGNS, x, y - 2 * abs(math.sin(time * 4)), _SIGNS[job.action])
