"""Messages to the player during a climb, drawn beside the cliff where they cover no rock."""

from collections.abc import Iterable

from orbkeeper.graphics import palette
from orbkeeper.modes.climb.simulation import events as ev
from orbkeeper.modes.climb.simulation.rules import Climb
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper.ui import theme
from orbkeeper.ui.name_formatting import insert_player_name
from orbkeeper.ui.overlay import Overlay, Rect

DURATION_TICKS = 3 * TICKS_PER_SECOND


def _get_remark(climb: Climb, event: ev.Event) -> str | None:
    remaining_count = climb.cliff.dodge - climb.dodged
    match event:
        case ev.GoatFound():
            return "A friend, {name}! Stand where the goat shows you."
        case ev.Hit(fatal=False):
            return "That helmet saved you, {name}."
        case ev.Caught() if climb.caught == 1:
            return "It suits you, {name}."
        case ev.Dodged() if climb.cliff.endless:
            return None if climb.dodged % 50 else f"{climb.dodged} rocks, {{name}}!"
        case ev.Dodged() if remaining_count == 5:
            return "Five more, {name}!"
        case ev.Dodged() if remaining_count == climb.cliff.dodge // 2 > 5:
            return "Halfway there, {name}!"
    return None


class Remarks:
    def __init__(self) -> None:
        self.text = "Up you go, {name}!"
        self._start_tick = 0

    def handle_events(self, climb: Climb, events: Iterable[ev.Event]) -> None:
        for event in events:
            if text := _get_remark(climb, event):
                self.text = text
                self._start_tick = climb.tick

    def draw(self, ui: Overlay, climb: Climb, name: str) -> None:
        if (age := climb.tick - self._start_tick) >= DURATION_TICKS:
            return
        lines = ui.wrap_text(insert_player_name(self.text, name), 106, theme.SMALL)
        height = len(lines) * ui.get_line_height(theme.SMALL) + 10
        rect = Rect(6, 346 - 2 * ui.row_height - height, 118, height)
        alpha = ui.alpha
        ui.alpha = min(ui.alpha, (age + 1) / 8, (DURATION_TICKS - age) / 16)
        ui.draw_frame(theme.PLATE, rect)
        ui.draw_paragraph(lines, rect.inset(6, 5), theme.SMALL, palette.LEMON, "centre")
        ui.alpha = alpha
