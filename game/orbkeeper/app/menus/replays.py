"""The list of a profile's replays."""

from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from orbkeeper.graphics import palette
from orbkeeper.registry import get_modes
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.screen import Screen
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper.simulation.replay import InvalidReplayError, format_hit_count, load_replay
from orbkeeper.ui import theme
from orbkeeper.ui.actions import InputEvent
from orbkeeper.ui.menu import Paginator
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.ui.theme import Icon, format_clock_time
from orbkeeper.ui.vista import VistaTime, draw_vista
lazy from orbkeeper.screens.replay_scene import open_replay_file


class ReplaySummary(NamedTuple):
    icon: Icon
    title: str
    outcome_text: str
    date_text: str = ""
    mode: str = ""
    won: bool = False


def _summarize_replay(path: Path) -> ReplaySummary:
    try:
        replay = load_replay(path)
        modified_time = datetime.fromtimestamp(path.stat().st_mtime)
    except InvalidReplayError, OSError:
        return ReplaySummary(Icon.WARNING, path.name, "Cannot be played")
    result = replay.result
    won = replay.result.outcome == "won"
    outcome_text = (
        f"Won, {format_hit_count(result.hits)}"
        if won
        else f"Lost at {format_clock_time(result.ticks / TICKS_PER_SECOND)}"
    )
    icon = Icon.TARGET if replay.start.get("from_tick") else Icon.TICK if won else Icon.CROSS
    return ReplaySummary(
        icon, replay.title, outcome_text, f"{modified_time.day} {modified_time:%b, %H:%M}", replay.mode, won
    )


def _draw_thumbnail(
    ui: Overlay, rect: Rect, mode_id: str, won: bool, time: float, offset_x: float = 0
) -> None:
    """Draw only the background if `mode_id` is unknown or has no thumbnail."""
    mode = get_modes().get(mode_id)
    if mode and mode.replay and mode.replay.draw_thumbnail:
        mode.replay.draw_thumbnail(ui, rect, won, time, offset_x)
    else:
        draw_vista(ui, rect, VistaTime.DUSK if won else VistaTime.NIGHT, offset_x)


class ReplaysScreen(Screen):
    def __init__(self, game: GameContext) -> None:
        super().__init__(game)
        self._paginator = Paginator()
        self._paths = game.session.replays.list_paths()
        self._summaries: dict[Path, ReplaySummary] = {}

    def draw(self, ui: Overlay) -> None:
        paths = self._paths
        card_height = 62 + 2 * ui.get_line_height(theme.LABEL)
        row_count, column_count = 1 + (len(paths) > 3), min(len(paths), 3) or 3
        bounds = ui.draw_panel(
            Rect.from_centre(320, 184, max(21 + 173 * column_count, 280), 68 + row_count * (card_height + 3)),
            "Replays",
        )
        if not paths:
            example_mode_id = next((mode.id for mode in get_modes().values() if mode.replay), "")
            _draw_thumbnail(
                ui, bounds._replace(height=card_height - 24), example_mode_id, True, self.game.time
            )
            text = "Every round or climb that you finish is kept here to watch."
            ui.draw_text(text, bounds.x, bounds.top + card_height - 9, align="centre", width=bounds.width)
        visible_indexes = self._paginator.paginate(len(paths), 6)
        for slot in range(column_count * row_count if paths else 0):
            rect = bounds.get_row(slot // column_count, card_height).split_columns(
                *[1] * column_count, gap=3
            )[slot % column_count]
            if slot < len(visible_indexes):
                self._draw_card(ui, rect, visible_indexes[slot])
            else:
                ui.draw_frame(theme.FIELD, rect)
                ui.draw_icon(Icon.SCROLL, rect.x, rect.y, 0.2)
        pages, back, _ = bounds.get_row(-1, 26).split_columns(1, 1, 1, gap=20 * (column_count == 3))
        self.menu.add_button(ui, back, "Back", self.go_back, Icon.LEFT)
        self._paginator.add_buttons(ui, self.menu, pages)

    def _draw_card(self, ui: Overlay, rect: Rect, index: int) -> None:
        path = self._paths[index]
        if path not in self._summaries:
            self._summaries[path] = _summarize_replay(path)
        icon, title, outcome_text, date_text, mode, won = self._summaries[path]
        content_rect = self.menu.add_row(ui, rect, path.name, partial(open_replay_file, self.game, path))
        view = Rect(rect.left + 4, rect.top + 4, rect.width - 8, 50)
        line_height = ui.get_line_height(theme.LABEL)
        time = self.game.time * (self.menu.focus == path.name)
        _draw_thumbnail(ui, view, mode, won, time, index * 97 % 300 - 150)
        y = view.bottom + 1 + line_height / 2
        ui.draw_icon(icon, content_rect.right - 6, y + 1)
        ui.draw_text(title, content_rect.left, y, theme.LABEL, width=content_rect.width - 18)
        ui.draw_text(
            outcome_text, content_rect.left, y + line_height, theme.SMALL, width=content_rect.width / 2
        )
        ui.draw_text(
            date_text,
            content_rect.right,
            y + line_height,
            theme.SMALL,
            palette.SAND,
            align="right",
            width=content_rect.width / 2 - 4,
        )

    def handle_event(self, event: InputEvent) -> None:
        self._paginator.handle_event(event)
        super().handle_event(event)
