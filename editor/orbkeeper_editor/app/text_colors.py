"""Line numbers and syntax highlighting, drawn over the text box, whose own text is transparent."""

import re
from collections.abc import Mapping, Sequence

from imgui_bundle import imgui

from orbkeeper.graphics import palette
from orbkeeper.graphics.palette import Color
from orbkeeper_editor.widgets import controls, theme

# A longer line is not highlighted, so that it cannot cause a dropped frame.
MAX_HIGHLIGHTED_LENGTH = 600
_TOKENS = re.compile(
    r"""(?P<comment>(?<!\S)\#.*)
      | (?P<quoted>(?<![^\s\[{,])(?:"[^"]*"|'[^']*'))
      | (?P<key>[\w-]+(?=:(?:\s|$)))
      | (?P<number>(?<![^\s\[{,])-?\d[\d._]*(?:e[+-]?\d+)?(?![^\s,\]}]))
      | (?P<mark>[\[\]{},]|:(?!\S)|(?<!\S)-(?!\S))""",
    re.VERBOSE,
)
_COLORS = {
    "comment": palette.LIME,
    "quoted": palette.WHITE,
    "key": palette.SKY,
    "number": palette.GOLD,
    "mark": palette.MIST,
}


def tokenize_line(line: str) -> list[tuple[str, Color]]:
    spans = []
    start = 0
    for token in _TOKENS.finditer(line) if len(line) <= MAX_HIGHLIGHTED_LENGTH else ():
        spans += [(line[start : token.start()], palette.WHITE), (token[0], _COLORS[str(token.lastgroup)])]
        start = token.end()
    return [token_span for token_span in (*spans, (line[start:], palette.WHITE)) if token_span[0]]


def get_gutter_width(lines: Sequence[str]) -> float:
    return round(imgui.calc_text_size("0" * max(len(str(len(lines))), 3)).x) + 12


def draw_over_box(label: str, lines: Sequence[str], current: int, line_colors: Mapping[int, Color]) -> None:
    """Call directly after the text box with `label`. Line numbers start at 1."""
    id = imgui.get_id(label)
    parent = imgui.internal.get_current_window()
    low, high = imgui.get_item_rect_min(), imgui.get_item_rect_max()
    if not (box := imgui.internal.find_window_by_name(f"{parent.name}/{label}_{id:08X}")):
        return
    state = imgui.internal.get_input_text_state(id) if imgui.is_item_active() else None
    padding = imgui.get_style().frame_padding
    row_height = imgui.get_font_size()
    left = low.x + padding.x - (state.scroll.x if state else 0)
    first = int(box.scroll.y // row_height)
    draw_list = box.draw_list
    gutter = low.x - get_gutter_width(lines)
    for number, line in enumerate(lines[first : first + int((high.y - low.y) // row_height) + 2], first + 1):
        before = ""
        y = low.y + padding.y + (number - 1) * row_height - box.scroll.y
        flag = line_colors.get(number)
        draw_list.push_clip_rect((gutter, low.y), (box.inner_rect.max.x, high.y))
        if flag or number == current:
            tint = theme.to_imgui_color(flag, 0.2) if flag else theme.to_imgui_color(palette.WHITE, 0.06)
            draw_list.add_rect_filled((gutter, y), (high.x, y + row_height), tint)
        color = flag or (palette.SILVER if number == current else palette.STONE)
        draw_list.add_text(
            (low.x - 6 - imgui.calc_text_size(str(number)).x, y), theme.to_imgui_color(color), str(number)
        )
        draw_list.push_clip_rect(low, high, True)
        for text, color in tokenize_line(controls.sanitize_text(line)):
            draw_list.add_text((left + imgui.calc_text_size(before).x, y), theme.to_imgui_color(color), text)
            before += text
        draw_list.pop_clip_rect()
        draw_list.pop_clip_rect()
