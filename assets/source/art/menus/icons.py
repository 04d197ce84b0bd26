"""The menu icons, in the order that the game indexes them."""

from collections.abc import Iterator

from orbkeeper.graphics import palette as p
from source.art.menus.glyphs import GLYPHS
from source.art.pixels import (
    Picture,
    add_outline,
    build_sheet,
    create_blank_picture,
    parse_grid,
    paste_picture,
)

KEY = {
    "k": p.INK, "d": p.DUSK, "O": p.STONE, "M": p.MIST, "S": p.SILVER, "W": p.WHITE,
    "b": p.BARK, "u": p.UMBER, "w": p.WOOD, "t": p.TAN, "s": p.SAND,
    "V": p.WINE, "R": p.RED, "F": p.FLAME, "G": p.GOLD, "L": p.LEMON,
    "f": p.FERN, "e": p.LEAF, "l": p.LIME, "r": p.ROSE, "P": p.PEACH,
    "N": p.NAVY, "B": p.BLUE, "Y": p.SKY, "I": p.ICE,
}  # fmt: skip


def draw_icon(text: str) -> Picture:
    """A glyph centred in its cell, with an outline."""
    glyph = parse_grid(text, KEY)
    picture = create_blank_picture(16, 16)
    paste_picture(picture, glyph, (16 - glyph.shape[1]) // 2, (16 - glyph.shape[0]) // 2)
    return add_outline(picture)


def generate_pictures() -> Iterator[tuple[str, Picture]]:
    yield "ui/icons", build_sheet([[draw_icon(text) for text in GLYPHS.values()]])
