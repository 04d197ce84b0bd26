"""The theme of the Mine and the gallery: a wall, red frames, and coloured buttons."""

from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import HEIGHT, WIDTH, Canvas
from orbkeeper.graphics.palette import Color
from orbkeeper.graphics.sprites import SpriteSheet
from orbkeeper.ui import theme
from orbkeeper.ui.menu import Menu, Paginator, Widget
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.ui.theme import Frame, Style

GREEN, BLUE, PURPLE, RED = (
    Frame(SpriteSheet(f"shop/button-{hue}", 4)) for hue in ("green", "blue", "purple", "red")
)
BORDER = Frame(SpriteSheet("shop/frame"))
# Separate from the border, whose sides would otherwise be drawn twice as wide.
CORNERS = SpriteSheet("shop/corners", 2, 2)
RIBBON = Frame(SpriteSheet("shop/ribbon"), 1 / 3)
WALL = SpriteSheet("shop/wall", 2)
CUT_DIAMOND = SpriteSheet("shop/cut-diamond", 6)
ICONS = SpriteSheet("shop/icons", 5)
MARKS = SpriteSheet("shop/marks", 5)
# The sheet column of a disabled button.
DISABLED_COLUMN = 3


class ShopIcon(IntEnum):
    CLOVER = 0
    HAND = 1
    SHOVEL = 2
    TROPHY = 3
    MOON = 4


class Mark(IntEnum):
    DIAMOND = 0
    BOOST = 1
    HOURGLASS = 2
    STAR = 3
    LOCK = 4


class TextColors(NamedTuple):
    """The colours of text on the wall."""

    primary: Color
    secondary: Color


def get_text_colors(is_light: bool) -> TextColors:
    return TextColors(palette.INK, palette.INK) if is_light else TextColors(palette.WHITE, palette.SILVER)


def draw_wall(canvas: Canvas, is_light: bool) -> None:
    canvas.draw_cached_background(_tile_wall, is_light)


def _tile_wall(canvas: Canvas, is_light: bool) -> None:
    u, v, w, h = canvas.get_frame_region(WALL, int(is_light))
    # A replacement too small to tile is stretched, rather than drawn thousands of times.
    tile_width, tile_height = max(w, 32), max(h, 32)
    for x in range(0, WIDTH, tile_width):
        for y in range(0, HEIGHT, tile_height):
            canvas.quads.add((x, y, tile_width, 0, 0, tile_height, u, v, w, h, 1, 1, 1, 1, 0))


def draw_panel(ui: Overlay, rect: Rect, title: str) -> Rect:
    """Draw a red frame with a heading. Return its content rectangle."""
    ui.draw_cached(_draw_panel_uncached, rect, title)
    return Rect(rect.left + 7, rect.top + 27, rect.width - 14, rect.height - 34)


def _draw_panel_uncached(ui: Overlay, rect: Rect, title: str) -> None:
    border_rect = Rect(rect.left, rect.top + 7, rect.width, rect.height - 7)
    ui.draw_frame(BORDER, border_rect, hollow=True)
    for row, y in enumerate((border_rect.top + 6, border_rect.bottom - 6)):
        for column, x in enumerate((border_rect.left + 6, border_rect.right - 6)):
            ui.draw_sprite(CORNERS, x, y, column, row)
    # On a white ribbon, because red text is illegible on dark blue.
    style = Style("title", 11.5 * min(1, 1.2 / ui.text_scale))
    ribbon_rect = Rect.from_centre(
        rect.x, rect.top + 12, min(ui.measure_text(title, style) + 64, rect.width - 24), 26
    )
    ui.draw_frame(RIBBON, ribbon_rect)
    ui.draw_text(
        title,
        rect.x,
        ribbon_rect.y - 1.5,
        style,
        palette.RED,
        align="centre",
        width=ribbon_rect.width - 50,
        shadow=False,
    )


def add_button(
    ui: Overlay,
    menu: Menu,
    rect: Rect,
    frame: Frame,
    name: str,
    on_press: Callable[[], object],
    enabled: bool = True,
    silent: bool = False,
) -> None:
    """Add a button whose content the caller draws.

    A disabled one can still take the focus, so that it can be read.
    """
    is_focused, is_pressed = menu.register_widget(name, Widget(rect, on_press, silent=silent))
    ui.draw_frame(frame, rect, DISABLED_COLUMN if not enabled else 2 if is_pressed else int(is_focused))
    if is_focused and not enabled:
        horizontal, vertical = rect.inset(5, 1), rect.inset(1, 5)
        for edge in (
            horizontal._replace(height=1),
            horizontal.get_row(-1, 1),
            vertical._replace(width=1),
            vertical._replace(left=vertical.right - 1, width=1),
        ):
            ui.fill_rect(edge, palette.SILVER)


def add_labelled_button(
    ui: Overlay,
    menu: Menu,
    rect: Rect,
    frame: Frame,
    label: str,
    on_press: Callable[[], object],
    icon: theme.Icon | None = None,
    name: str = "",
) -> None:
    add_button(ui, menu, rect, frame, name or label, on_press)
    if icon is not None:
        ui.draw_icon(icon, rect.left + 13 if label else rect.x, rect.y)
    label_rect = (
        rect.inset(4) if icon is None else Rect(rect.left + 22, rect.top, rect.width - 26, rect.height)
    )
    ui.draw_text(label, label_rect.x, rect.y - 0.5, theme.LABEL, align="centre", width=label_rect.width)


def add_page_buttons(
    ui: Overlay, menu: Menu, pages: Paginator, rect: Rect, frame: Frame, text_colors: TextColors, name: str
) -> None:
    if pages.page_count > 1:
        previous_rect, label_rect, next_rect = rect.split_columns(1, 1.3, 1)
        add_labelled_button(
            ui,
            menu,
            previous_rect,
            frame,
            "",
            lambda: pages.change_page(-1),
            theme.Icon.LEFT,
            f"Previous {name}",
        )
        ui.draw_text(
            f"{pages.page + 1} / {pages.page_count}",
            label_rect.x,
            label_rect.y,
            color=text_colors.primary,
            align="centre",
            width=label_rect.width,
        )
        add_labelled_button(
            ui, menu, next_rect, frame, "", lambda: pages.change_page(1), theme.Icon.RIGHT, f"Next {name}"
        )
