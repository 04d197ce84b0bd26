"""Widgets shared by all panels."""

from collections.abc import Iterator
from contextlib import contextmanager

from imgui_bundle import imgui

from orbkeeper.graphics import palette
from orbkeeper.graphics.palette import Color
from orbkeeper_editor.widgets import theme


@contextmanager
def begin_panel(name: str, width: float = 0, height: float = 0, flags: int = 0) -> Iterator[None]:
    imgui.push_style_color(imgui.Col_.child_bg, theme.to_rgba(palette.NIGHT))
    imgui.begin_child(name, (width, height), imgui.ChildFlags_.always_use_window_padding, flags)
    imgui.pop_style_color()
    yield
    imgui.end_child()


def draw_section_title(text: str, color: Color = palette.GOLD) -> None:
    with theme.use_font("bold"):
        draw_wrapped_text(text, color)


def draw_wrapped_text(text: str, color: Color = palette.WHITE) -> None:
    """Wrapped text."""
    imgui.push_style_color(imgui.Col_.text, theme.to_rgba(color))
    imgui.push_text_wrap_pos(0)
    imgui.text_unformatted(sanitize_text(text))
    imgui.pop_text_wrap_pos()
    imgui.pop_style_color()


def draw_field_label(text: str) -> None:
    """For a box or a button that follows on the same line."""
    imgui.align_text_to_frame_padding()
    imgui.text_colored(theme.to_rgba(palette.SILVER), text)


def set_item_tooltip(text: str) -> None:
    if text and imgui.is_item_hovered(
        imgui.HoveredFlags_.for_tooltip | imgui.HoveredFlags_.allow_when_disabled
    ):
        draw_tooltip(text)


def draw_tooltip(text: str) -> None:
    if imgui.begin_tooltip():
        imgui.push_text_wrap_pos(360)
        imgui.text_unformatted(sanitize_text(text))
        imgui.pop_text_wrap_pos()
        imgui.end_tooltip()


def draw_callout(text: str, color: Color, note: str) -> None:
    """Draw `text` and `note` in the foreground, below the last widget."""
    draw_list = imgui.get_foreground_draw_list()
    small = 13
    text = sanitize_text(text)
    width = 300
    size = imgui.calc_text_size(text, wrap_width=width)
    with theme.use_font(size=small):
        box_width = max(size.x, imgui.calc_text_size(note).x) + 14
        height = size.y + small + 13
    available_size = imgui.get_io().display_size
    low = imgui.get_item_rect_min()
    below = imgui.get_item_rect_max().y + 3
    x, y = (
        round(min(low.x, available_size.x - box_width)),
        round(below if below + height < available_size.y else low.y - height - 3),
    )
    draw_list.add_rect_filled((x, y), (x + box_width, y + height), theme.to_imgui_color(palette.INK), 4)
    draw_list.add_rect((x, y), (x + box_width, y + height), theme.to_imgui_color(color), 4)
    draw_list.add_text(
        imgui.get_font(), imgui.get_font_size(), (x + 7, y + 5), theme.to_imgui_color(color), text, width
    )
    draw_list.add_text(
        imgui.get_font(), small, (x + 7, y + size.y + 8), theme.to_imgui_color(theme.MUTED), note
    )


def draw_right_aligned(right: float, y: float, text: str, packed_color: int) -> None:
    imgui.get_window_draw_list().add_text((right - imgui.calc_text_size(text).x, y), packed_color, text)


def draw_button(
    label: str, help: str = "", *, highlighted: bool = False, enabled: bool = True, width: float = 0
) -> bool:
    """Return whether it was pressed. `highlighted` marks an active toggle or the default action."""
    if highlighted:
        for part, color in (
            (imgui.Col_.button, palette.GOLD),
            (imgui.Col_.button_hovered, palette.LEMON),
            (imgui.Col_.text, palette.INK),
        ):
            imgui.push_style_color(part, theme.to_rgba(color))
    imgui.begin_disabled(not enabled)
    pressed = imgui.button(label, (width, 0))
    imgui.end_disabled()
    imgui.pop_style_color(3 * highlighted)
    set_item_tooltip(help)
    return pressed


def draw_combo(name: str, labels: list[str], current: int, width: float, help: str = "") -> int:
    imgui.set_next_item_width(width)
    selected = imgui.combo(f"##{name}", current, labels, len(labels))[1]
    set_item_tooltip(help)
    return selected


def sanitize_text(text: str) -> str:
    """Replace lone surrogates, which a filename can contain and on which Dear ImGui raises."""
    return text if text.isascii() else text.encode(errors="replace").decode()


def escape_label(text: str) -> str:
    """Return `text` on one line, with `#` escaped so that Dear ImGui hides none of it."""
    return " ".join(sanitize_text(text[:120]).split()).replace("#", "#\u200a")


def truncate_text(text: str, width: float) -> str:
    text = " ".join(sanitize_text(text[:200]).split())
    while len(text) > 1 and imgui.calc_text_size(text).x > width:
        text = text.removesuffix("…")[:-1] + "…"
        if len(text) == 1:
            break
    return text


def format_count(count: int, noun: str) -> str:
    suffix = "" if count == 1 else "s"
    return f"{count:,} {noun}{suffix}"


def draw_playable_title(title: str, label: str, help: str) -> bool:
    """Draw a title with a play button at its right. Return whether that was pressed."""
    left = imgui.get_cursor_pos_x()
    available_width = imgui.get_content_region_avail().x
    imgui.align_text_to_frame_padding()
    with theme.use_font("bold"):
        imgui.text_colored(theme.to_rgba(palette.GOLD), truncate_text(title, available_width - 134))
    imgui.same_line(left + available_width - 128)
    return draw_button(f"{theme.get_icon('play')} {label}", f"{help}  (F5)", width=128)
