"""The diamond that is clicked, and the hero who strikes it."""

from math import cos, exp, sin, tau

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import UNTINTED, Canvas, make_tint
from orbkeeper.modes.mine.view import cave_art as art
from orbkeeper.ui import theme

MINER_POSITION = (58, 112)
# Where the pick lands.
STRIKE_POSITION = (86, 122)
# Columns of the miner's sheet: each shows until this long after a strike.
SWING = ((0.035, 4), (0.075, 5), (0.17, 6))
FALLING = 7
GLINTS = ((-26, -36), (34, -14), (-6, 18), (16, -38), (-40, -12), (14, 6))


def draw_diamond(
    canvas: Canvas,
    clock: float,
    seconds_since_strike: float,
    hover: float,
    frenzy_blend: float,
    shake: float,
    flash: float,
) -> None:
    """`hover` and `frenzy_blend` ease between 0 and 1."""
    x, y = art.CENTRE[0], art.CENTRE[1] + round(1.4 * sin(clock * 1.7))
    pulse = 0.05 * flash * sin(clock * tau * (1 if frenzy_blend else 0.3))
    halo = palette.FLAME if frenzy_blend > 0.5 else palette.BLUE
    canvas.draw_sprite(
        theme.GLOW, x, y - 6, color=halo, alpha=0.6 + 0.25 * hover + pulse, glow=True, scale=2.5
    )
    # A strike changes only its shape, since a flash at the pace of clicking would be a strobe.
    squash = 0.085 * shake * exp(-seconds_since_strike * 11) * cos(seconds_since_strike * 26)
    shimmer = int(clock * 12) % (12 if frenzy_blend else 30)
    column = shimmer if shimmer < art.GEM.columns else 0
    for row, alpha in enumerate((float(frenzy_blend < 1), frenzy_blend)):
        if alpha:
            u, v, w, h = canvas.get_frame_region(art.GEM, column, row)
            grow = 1 + 0.04 * hover
            # Mostly sideways: its long bright top would flicker if it moved far at every strike.
            width, height = round(w * (grow + squash * 0.7)), round(h * (grow - squash * 0.3))
            left, top = (
                canvas.origin[0] + x - width // 2,
                canvas.origin[1] + y + round(h * grow) // 2 - height,
            )
            canvas.quads.add(
                (left, top, width, 0, 0, height, u, v, w, h, *make_tint(UNTINTED, alpha), 0.1 * hover)
            )
    for phase in (clock * 0.9, clock * 0.7 + 2.5):
        if (step := phase % 1 * 12) < art.GLINT.columns:
            dx, dy = GLINTS[int(phase) % len(GLINTS)]
            canvas.draw_sprite(art.GLINT, x + dx, y + dy, step)


def draw_miner(
    canvas: Canvas, clock: float, seconds_since_strike: float, pickaxe: int, falling: bool
) -> None:
    # The blink is the last of the resting frames, and is held back for most breaths.
    idle_column = min(int(clock * 4) % 4, 3 if clock % 4 >= 3 else 2)
    column = next(
        (column for end_seconds, column in SWING if seconds_since_strike < end_seconds),
        FALLING if falling else idle_column,
    )
    canvas.draw_sprite(art.MINER, *MINER_POSITION, column, min(max(pickaxe, 0), art.MINER.rows - 1))
