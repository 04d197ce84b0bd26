"""The time axis of the journey's charts, its target marks, and each mode's colour."""

from dataclasses import dataclass

from imgui_bundle import imgui

from orbkeeper.graphics import palette
from orbkeeper.journey.bot import ALL_MODES_TARGET_SECONDS, COMPLETION_TARGET_SECONDS
from orbkeeper.persistence.amounts import format_amount
from orbkeeper.simulation.clock import format_duration
from orbkeeper_editor.plugins.journey.model.simulator import Report
from orbkeeper_editor.plugins.journey.model.trips import MODE_NAMES, Span
from orbkeeper_editor.widgets import controls, theme

COLORS = {
    "defenders": palette.ORCHID,
    "mine": palette.SKY,
    "outpost": palette.FLAME,
    "tree": palette.LIME,
    "climb": palette.SAND,
    "trials": palette.PINK,
}
ICONS = {
    "defenders": "shield_halved",
    "mine": "gem",
    "outpost": "chess_rook",
    "tree": "diagram_project",
    "climb": "mountain",
    "trials": "hat_wizard",
}
# Minutes between ticks, and the pixels that their labels need.
_STEPS = (5, 15, 30, 60, 120, 300, 600, 3000, 60000)
_MIN_TICK_SPACING = 56


def compute_horizon(*reports: Report | None) -> int:
    """Return the axis length in seconds, in quarter hours so that it is stable while results arrive."""
    longest = max(report.summary.seconds for report in reports if report)
    return max(COMPLETION_TARGET_SECONDS[1], (longest // 900 + 1) * 900)


def describe_span(name: str, span: Span) -> str:
    lines = [
        f"{name} ({MODE_NAMES[span.mode_id]})",
        f"{format_duration(span.start_seconds)} to {format_duration(span.end_seconds)}"
        if span.seconds
        else f"Met on the way, at {format_duration(span.end_seconds)}",
    ]
    if span.tries:
        lines.append(f"{span.tries:,} played, {span.losses:,} lost")
    if not span.is_met:
        lines.append("The bot gave up here.")
    held = (
        f"{format_amount(span.mined)} mined, {span.nebulite:,} "
        f"Nebulite, {controls.format_count(span.relics, 'relic')}"
    )
    return "\n".join([*lines, f"By then: {held}"])


@dataclass(frozen=True)
class Scale:
    left: float
    right: float
    seconds: int

    def get_x(self, second: float) -> int:
        return round(self.left + (self.right - self.left) * second / self.seconds)

    def get_bar_edges(self, span: Span) -> tuple[int, int]:
        """Return the left and right x, at least 2 pixels apart."""
        return self.get_x(span.start_seconds), max(
            self.get_x(span.end_seconds), self.get_x(span.start_seconds) + 2
        )

    def _list_ticks(self) -> range:
        step = next(
            (step for step in _STEPS if self.get_x(step * 60) - self.left >= _MIN_TICK_SPACING), _STEPS[-1]
        )
        return range(0, self.seconds + 1, step * 60)

    def draw_background(self, top: float, bottom: float) -> None:
        draw_list = imgui.get_window_draw_list()
        draw_list.add_rect_filled(
            (self.left, top), (self.right, bottom), theme.to_imgui_color(palette.INK, 0.55)
        )
        low, high = map(self.get_x, COMPLETION_TARGET_SECONDS)
        draw_list.add_rect_filled((low, top), (high, bottom), theme.to_imgui_color(palette.FERN, 0.35))
        for x in map(self.get_x, self._list_ticks()):
            draw_list.add_rect_filled((x, top), (x + 1, bottom), theme.to_imgui_color(palette.SLATE, 0.35))
        x = self.get_x(ALL_MODES_TARGET_SECONDS)
        draw_list.add_rect_filled((x, top), (x + 1, bottom), theme.to_imgui_color(palette.GOLD, 0.8))

    def draw_ticks(self, y: float) -> None:
        with theme.use_font(size=theme.SMALL_FONT_SIZE):
            for second in self._list_ticks():
                text = f"{second // 60} min" if second else "0"
                width = imgui.calc_text_size(text).x
                x = min(max(self.get_x(second) - width // 2, self.left), self.right - width)
                color = (
                    palette.GOLD
                    if second == ALL_MODES_TARGET_SECONDS
                    else theme.SUCCESS
                    if second in COMPLETION_TARGET_SECONDS
                    else theme.MUTED
                )
                imgui.get_window_draw_list().add_text((x, y), theme.to_imgui_color(color), text)
