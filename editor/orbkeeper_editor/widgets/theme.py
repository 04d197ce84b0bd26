"""The editor's theme: the game's palette, a real font and icons."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import imgui_bundle
from imgui_bundle import icons_fontawesome_6, imgui

from orbkeeper.graphics import palette
from orbkeeper.graphics.palette import Color

FONT_SIZE = 15.0
SMALL_FONT_SIZE = 12.5
_FONTS = Path(imgui_bundle.__file__).parent / "assets" / "fonts"

ERROR = palette.FLAME
WARNING = palette.GOLD
SUCCESS = palette.LIME
MUTED = palette.MIST
BASELINE = palette.SILVER
BOT_COLORS = {"idle": palette.SKY, "casual": palette.LIME, "expert": palette.ORCHID}

_fonts: dict[str, imgui.ImFont] = {}


def get_icon(name: str) -> str:
    glyph: str = getattr(icons_fontawesome_6, f"ICON_FA_{name.upper()}")
    return glyph


def to_rgba(color: Color, alpha: float = 1.0) -> imgui.ImVec4:
    return imgui.ImVec4(color[0] / 255, color[1] / 255, color[2] / 255, alpha)


@cache
def to_imgui_color(color: Color, alpha: float = 1.0) -> int:
    """Return `color` packed for a draw list."""
    return imgui.IM_COL32(*color, round(255 * alpha))


@contextmanager
def use_font(face: str = "text", size: float = FONT_SIZE) -> Iterator[None]:
    imgui.push_font(_fonts[face], size)
    try:
        yield
    finally:
        imgui.pop_font()


def apply_theme() -> None:
    atlas = imgui.get_io().fonts
    icons = imgui.ImFontConfig()
    icons.merge_mode = True
    icons.glyph_min_advance_x = FONT_SIZE
    for face, filename in (
        ("text", "Roboto/Roboto-Regular.ttf"),
        ("bold", "Roboto/Roboto-Bold.ttf"),
        ("code", "Inconsolata-Medium.ttf"),
    ):
        _fonts[face] = atlas.add_font_from_file_ttf(str(_FONTS / filename), FONT_SIZE)
        extra = "Roboto/Roboto-Regular.ttf" if face == "code" else "Font_Awesome_6_Free-Solid-900.otf"
        atlas.add_font_from_file_ttf(str(_FONTS / extra), FONT_SIZE * 0.85, icons)

    style = imgui.get_style()
    style.window_padding = imgui.ImVec2(8, 8)
    style.frame_padding = imgui.ImVec2(7, 4)
    style.item_spacing = imgui.ImVec2(6, 5)
    style.frame_rounding = style.grab_rounding = style.tab_rounding = 3
    style.child_rounding = style.popup_rounding = style.window_rounding = 4
    style.scrollbar_size = 11
    style.tab_bar_overline_size = 2
    style.hover_delay_short = 0.3
    colors = {
        "text check_mark input_text_cursor": to_rgba(palette.WHITE),
        "text_disabled": to_rgba(palette.MIST),
        "window_bg menu_bar_bg tab tab_dimmed": to_rgba(palette.INK),
        "child_bg": to_rgba(palette.NIGHT, 0),
        "popup_bg": to_rgba(palette.NIGHT),
        "frame_bg tab_selected tab_dimmed_selected table_header_bg scrollbar_grab": to_rgba(palette.DUSK),
        "frame_bg_hovered frame_bg_active border separator tab_hovered header_hovered": to_rgba(
            palette.SLATE
        ),
        "table_border_light table_border_strong": to_rgba(palette.DUSK),
        "header header_active": to_rgba(palette.UMBER),
        "button": to_rgba(palette.UMBER),
        "title_bg title_bg_active": to_rgba(palette.DUSK),
        "button_hovered": to_rgba(palette.WOOD),
        "button_active": to_rgba(palette.TAN),
        "checkbox_selected_bg": to_rgba(palette.WOOD),
        "tab_selected_overline tab_dimmed_selected_overline nav_cursor drag_drop_target": to_rgba(
            palette.GOLD
        ),
        "text_selected_bg": to_rgba(palette.BLUE, 0.7),
        "scrollbar_bg": to_rgba(palette.INK, 0),
        "modal_window_dim_bg": to_rgba(palette.INK, 0.7),
    }
    for names, color in colors.items():
        for name in names.split():
            style.set_color_(getattr(imgui.Col_, name), color)
