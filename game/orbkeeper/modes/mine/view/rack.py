"""Draws the owned pickaxes, and silhouettes of the rest."""

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import UNTINTED, Canvas
from orbkeeper.graphics.sprites import SpriteSheet
from orbkeeper.modes.mine.view.cave import PICKAXES

_RACK = SpriteSheet("shop/rack")


def draw_rack(canvas: Canvas, x: float, y: float, best_index: int) -> None:
    canvas.draw_sprite(_RACK, x, y)
    for column in range(PICKAXES.columns):
        canvas.draw_sprite(
            PICKAXES,
            x - 65 + 26 * column,
            y + 1,
            column,
            color=UNTINTED if column <= best_index else palette.INK,
        )
