"""The tooltip beside the active node."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from orbkeeper.app.upgrades.facts import StatRow
from orbkeeper.graphics import palette
from orbkeeper.graphics.palette import Color
from orbkeeper.ui import theme
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.upgrades.layout import Point

_PADDING = 7
_GAP = 7


@dataclass(frozen=True)
class Tooltip:
    name: str
    color: Color
    # A price, or for what is owned a word.
    tag: str
    has_price: bool
    description: str
    stats: Sequence[StatRow]
    comparison_name: str
    traits: str
    notes: Sequence[str]
    # A key and what it does.
    prompts: Sequence[tuple[str, str]]


def position_tooltip(
    node_rect: Rect, width: float, height: float, bounds: Rect, protected_points: Sequence[Point]
) -> Rect:
    """Return a rectangle within `bounds` and clear of `node_rect` that covers the fewest
    `protected_points`.
    """
    offset_x, offset_y = (node_rect.width + width) / 2 + _GAP, (node_rect.height + height) / 2 + _GAP
    align_y = (height - node_rect.height) / 2
    outward = 1 if node_rect.x >= bounds.x else -1
    align_x = outward * (width - node_rect.width) / 2
    offsets = [
        (direction * offset_x, dy) for dy in (0, align_y, -align_y) for direction in (outward, -outward)
    ]
    candidates = [
        Rect(
            round(min(max(node_rect.x + dx - width / 2, bounds.left), bounds.right - width)),
            round(min(max(node_rect.y + dy - height / 2, bounds.top), bounds.bottom - height)),
            width,
            height,
        )
        for dx, dy in [*offsets, *product((0, align_x, -align_x), (offset_y, -offset_y))]
    ]

    def get_overlap_cost(rect: Rect) -> tuple[bool, int]:
        inflated = rect.inset(-node_rect.width / 2, -node_rect.height / 2)
        return inflated.contains_point(node_rect.x, node_rect.y), sum(
            inflated.contains_point(*point) for point in protected_points
        )

    return min(candidates, key=get_overlap_cost)


def draw_tooltip(
    ui: Overlay, tooltip: Tooltip, node_rect: Rect, bounds: Rect, protected_points: Sequence[Point]
) -> Rect:
    original_text_scale = ui.text_scale
    while True:
        width = round(70 + 104 * ui.text_scale)
        height = (
            round(_layout_content(ui, tooltip, Rect(0, 0, width - 2 * _PADDING, 0), False)) + 2 * _PADDING
        )
        # A node that gives everything at once needs smaller letters.
        if height <= bounds.height or ui.text_scale < 0.5:
            break
        ui.text_scale *= 0.9
    rect = position_tooltip(node_rect, width, height, bounds, protected_points)
    ui.fill_rect(rect._replace(left=rect.left + 2, top=rect.top + 3), palette.INK, 0.5)
    ui.fill_rect(rect, palette.INK)
    ui.fill_rect(rect.inset(1, 1), tooltip.color)
    ui.fill_rect(rect.inset(2, 2), palette.NIGHT)
    ui.fill_rect(rect.inset(2, 2)._replace(height=ui.get_line_height(theme.LABEL) + _PADDING), palette.DUSK)
    _layout_content(ui, tooltip, rect.inset(_PADDING, _PADDING), True)
    ui.text_scale = original_text_scale
    return rect


def _layout_content(ui: Overlay, tooltip: Tooltip, bounds: Rect, should_draw: bool) -> float:
    """Return the y below the content. Without `should_draw` it only measures."""
    y = bounds.top + ui.get_line_height(theme.LABEL) + 4
    line_height = ui.get_line_height(theme.SMALL)

    def add_paragraph(text: str, color: Color) -> float:
        lines = ui.wrap_text(text, bounds.width, theme.SMALL, max_lines=5) if text else []
        if should_draw:
            ui.draw_paragraph(lines, bounds._replace(top=y), theme.SMALL, color)
        return len(lines) * line_height + 2 * bool(lines)

    if should_draw:
        _draw_heading(ui, tooltip, bounds)
    y += add_paragraph(tooltip.description, palette.SAND)
    y += add_paragraph(tooltip.traits, palette.ICE)
    has_comparison = any(stat.difference for stat in tooltip.stats)
    for index, stat in enumerate(tooltip.stats):
        if should_draw:
            _draw_stat_row(
                ui, stat, Rect(bounds.left, y, bounds.width, line_height), has_comparison, index % 2 == 0
            )
        y += line_height
    y += (
        add_paragraph(f"Compared with {tooltip.comparison_name}" if has_comparison else "", palette.MIST) or 2
    )
    for note in tooltip.notes:
        y += add_paragraph(note, palette.PEACH)
    for key, action_label in tooltip.prompts:
        row_height = 6 + 10 * ui.text_scale
        if should_draw:
            key_width = ui.draw_keycap(key, bounds.left, y + row_height / 2, "left") + 4
            ui.draw_text(
                action_label,
                bounds.left + key_width,
                y + row_height / 2,
                theme.SMALL,
                palette.LEMON,
                width=bounds.width - key_width,
            )
        y += row_height
    return y - 2


def _draw_heading(ui: Overlay, tooltip: Tooltip, bounds: Rect) -> None:
    y = bounds.top + ui.get_line_height(theme.LABEL) / 2 - 2
    style = theme.LABEL if tooltip.has_price else theme.SMALL
    tag_width = ui.measure_text(tooltip.tag, style) + 15 * tooltip.has_price
    ui.draw_text(tooltip.name, bounds.left, y, theme.LABEL, width=bounds.width - tag_width - 4)
    ui.draw_text(
        tooltip.tag,
        bounds.right,
        y,
        style,
        palette.PINK if tooltip.has_price else palette.LEMON,
        align="right",
    )
    if tooltip.has_price:
        ui.draw_sprite(theme.OUTPOST_MARKS, bounds.right - tag_width + 7, y)


def _draw_stat_row(ui: Overlay, stat: StatRow, row: Rect, has_comparison: bool, striped: bool) -> None:
    if striped:
        ui.fill_rect(row.inset(-2), palette.DUSK, 0.6)
    right = row.right - (12 + 26 * ui.text_scale) * has_comparison
    ui.draw_text(stat.value, right, row.y, theme.SMALL, align="right")
    label_width = right - row.left - ui.measure_text(stat.value, theme.SMALL) - 3
    ui.draw_text(stat.label, row.left, row.y, theme.SMALL, palette.SILVER, width=label_width)
    if stat.difference:
        color, direction = (palette.LIME, 1) if stat.is_better else (palette.FLAME, -1)
        ui.draw_text(
            stat.difference,
            row.right - 7,
            row.y,
            theme.SMALL,
            color,
            align="right",
            width=row.right - right - 9,
        )
        # It points up for better, whatever the sign.
        for line in range(3):
            ui.fill_rect(
                Rect.from_centre(row.right - 2.5, row.y + direction * (line - 1), 1 + 2 * line, 1), color
            )
