"""Rocks, the dust that announces them, and the wizard who cuts them loose."""

import math

import numpy as np

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas, make_tint
from orbkeeper.graphics.sprites import SpriteSheet
from orbkeeper.modes.climb.simulation.state import Cut, Rock
from orbkeeper.modes.climb.view import art
from orbkeeper.simulation.physics.tumbling import Pose
from orbkeeper.ui import theme
from orbkeeper.ui.theme import WizardPose

# Below the HUD, and clear of the cliff.
WIZARD_POSITION = (556, 104)
CUT_ROW = 9
# Ticks for which a cut glows after it is made.
_CUT_GLOW_TICKS = 70
_GRAINS = np.arange(12)


def interpolate_pose(rock: Rock, tick: float) -> Pose:
    base_tick = math.floor(tick)
    x, y, angle = (
        a + (b - a) * (tick - base_tick)
        for a, b in zip(rock.get_pose(base_tick), rock.get_pose(base_tick + 1), strict=True)
    )
    return x, y, angle


def draw_rocks(canvas: Canvas, rocks: list[Rock], tick: float) -> None:
    frames = []
    for rock in rocks:
        x, y, angle = interpolate_pose(rock, tick)
        if y > -rock.size - 2:
            radius = art.find_nearest_radius(rock.size)
            sheet = art.ROCKS[radius]
            column = round(angle / math.tau * sheet.columns)
            frames.append((sheet, x, y, column, art.ROCK_ROWS[rock.shape], rock.size / radius))
    for sheet, x, y, column, row, scale in frames:
        canvas.draw_sprite(sheet, x + 4, y + 6, column, row, color=palette.INK, alpha=0.4, scale=scale)
    for sheet, x, y, column, row, scale in frames:
        canvas.draw_sprite(sheet, x, y, column, row, scale=scale)


def draw_warnings(canvas: Canvas, rocks: list[Rock], tick: float) -> None:
    """Draw each rock's dust warning until the rock is on screen."""
    for rock in rocks:
        x, y, _ = interpolate_pose(rock, tick)
        if (age := tick - rock.announce_tick) < 0 or y > 0:
            continue
        fall_distances = (age * (1.1 + _GRAINS % 4 * 0.25) - _GRAINS * 6).clip(0) % 64
        grains = np.column_stack([x + np.sin(_GRAINS * 2.4) * rock.size * 0.7, fall_distances])
        canvas.draw_dots(
            grains, 1.0 + (_GRAINS % 3 == 0), np.outer(1 - fall_distances / 64, make_tint(palette.SAND))
        )
        for side in (-1, 0, 1):
            canvas.draw_sprite(
                art.DUST, x + side * rock.size * 0.7, -2, age / 5 + side * 2, color=art.DUST_TINT
            )
        drop = 32 * theme.ease_out(age / 10) + 2 * math.sin(age / 4)
        canvas.draw_sprite(art.CHEVRON, x, drop, list(art.ROCKS).index(art.find_nearest_radius(rock.size)))


def draw_wizard(
    canvas: Canvas, cloud: SpriteSheet, cut: Cut | None, tick: float, time: float, flee_seconds: float
) -> None:
    """`flee_seconds` is the time since the wizard's defeat, or 0."""
    x, y = (
        WIZARD_POSITION[0] + 160 * flee_seconds**2,
        WIZARD_POSITION[1] + 3 * math.sin(time * 1.8) - 6 - 50 * flee_seconds**2,
    )
    casting = cut is not None and tick <= cut.last_tick + 6 and not flee_seconds
    pose = WizardPose.FLEE if flee_seconds else WizardPose.CAST if casting else WizardPose.IDLE
    canvas.draw_sprite(theme.WIZARDS["beam"], x, y, 0 if casting else time * 5, pose, flip=not flee_seconds)
    canvas.draw_sprite(cloud, WIZARD_POSITION[0], WIZARD_POSITION[1] + 3 * math.sin(time * 1.8) + 14)
    if not cut or flee_seconds or tick > cut.last_tick + _CUT_GLOW_TICKS:
        return
    tip = cut.get_x(tick)
    heat = min((cut.last_tick + _CUT_GLOW_TICKS - tick) / 30, 1)
    left, right = sorted((cut.start, tip))
    for start, end in ((left, min(right, cut.gap[0])), (max(left, cut.gap[1]), right)):
        if end > start:
            canvas.draw_tiled_line(art.BEAM, (start, CUT_ROW), (end, CUT_ROW), tick / 4, heat)
    if casting:
        staff = (x - 13, y - 9)
        # The beam only dims over the gap, so that it does not flash.
        is_over_gap = cut.gap[0] < tip < cut.gap[1]
        canvas.draw_tiled_line(art.BEAM, staff, (tip, CUT_ROW), tick / 3, 0.45 if is_over_gap else 1.0)
        canvas.draw_sprite(art.CHARGE, *staff, tick / 4)
        if not is_over_gap:
            canvas.draw_sprite(art.CHARGE, tip, CUT_ROW, tick / 3)
