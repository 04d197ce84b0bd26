"""A framed landscape inside a panel, for the game's characters to stand in."""

from enum import IntEnum

from orbkeeper.graphics.sprites import SpriteSheet
from orbkeeper.ui import theme
from orbkeeper.ui.overlay import Overlay, Rect

_VISTAS = SpriteSheet("ui/vistas", 1, 4)
_IMAGE_SIZE = 520, 220


class VistaTime(IntEnum):
    DAY = 0
    DAWN = 1
    DUSK = 2
    NIGHT = 3


def draw_vista(ui: Overlay, rect: Rect, time_of_day: VistaTime, offset_x: float = 0) -> float:
    """Draw the landscape `offset_x` pixels right of its centre. Return the y of the ground."""
    ui.draw_frame(theme.FIELD, rect, hollow=True)
    view_rect = rect.inset(2, 2)
    (image_width, image_height) = _IMAGE_SIZE
    left = min(max((image_width - view_rect.width) / 2 + offset_x, 0), image_width - view_rect.width)
    ui.draw_cropped(_VISTAS, view_rect, left, image_height - view_rect.height, time_of_day, _IMAGE_SIZE)
    return view_rect.bottom - 4


def draw_standing_sprite(
    ui: Overlay,
    sheet: SpriteSheet,
    x: float,
    ground_y: float,
    column: float = 0,
    row: int = 0,
    flip: bool = False,
) -> None:
    ui.draw_sprite(sheet, x, ground_y - ui.canvas.get_frame_region(sheet)[3] / 2 + 1, column, row, flip=flip)
