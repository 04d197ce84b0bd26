"""The result screens of a night."""

from orbkeeper.graphics import palette
from orbkeeper.modes.outpost.simulation.events import NightOver
from orbkeeper.modes.outpost.simulation.rules import Outpost
from orbkeeper.modes.outpost.view import art, hud
from orbkeeper.persistence.amounts import format_amount
from orbkeeper.screens import goal_banner
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.popups import (
    TREE_ENTRY,
    MenuEntry,
    PressCallback,
    create_home_entry,
    draw_button_column,
)
from orbkeeper.screens.screen import Screen
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper.ui import theme
from orbkeeper.ui.actions import Button, InputEvent, get_pressed_action
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.ui.theme import Icon, format_clock_time
from orbkeeper.ui.vista import VistaTime, draw_standing_sprite, draw_vista

_IMAGE_WIDTH = 150


class ResultScreen(Screen):
    is_result = True
    mode_id = "outpost"

    def __init__(
        self,
        game: GameContext,
        outpost: Outpost,
        result: NightOver,
        remark: str,
        *,
        on_retry: PressCallback,
        on_continue: PressCallback,
    ) -> None:
        super().__init__(game)
        self.result = result
        self._outpost = outpost
        self._remark = remark
        self._on_retry = on_retry
        self._on_continue = on_continue

    def get_goal_rect(self, ui: Overlay) -> Rect | None:
        return goal_banner.get_edge_rect(ui, "bottom", 0.5)

    def handle_event(self, event: InputEvent) -> None:
        is_attack_press = isinstance(event, Button) and (
            get_pressed_action(event) == "mine" or event.pad == "a"
        )
        if get_pressed_action(event) == "retry" and not self.result.won:
            self._on_retry()
        # An attack press must not dismiss a result that has just appeared.
        elif not is_attack_press or self.game.time - self.open_time > 0.8:
            super().handle_event(event)

    def go_back(self) -> None:
        self._on_continue()

    def _draw_wreck(self, ui: Overlay, rect: Rect) -> None:
        won = self.result.won
        time = self.game.time
        ground_y = draw_vista(ui, rect, VistaTime.DAWN if won else VistaTime.NIGHT, 14)
        draw_standing_sprite(ui, art.WRECK, rect.right - 55, ground_y, 0 if won else 3)
        pose = theme.HeroPose.CHEER if won else theme.HeroPose.FLINCH
        draw_standing_sprite(ui, theme.HERO, rect.left + 22, ground_y, time * 5 * won, pose)
        for offset_x, offset_y in () if won else ((66, 0), (24, 32)):
            draw_standing_sprite(
                ui, art.CREATURES[0], rect.right - offset_x, ground_y - offset_y, time * 7 % 4, flip=True
            )

    def draw_result_panel(
        self, ui: Overlay, title: str, rows: list[tuple[int, str, int]], note: str, entries: list[MenuEntry]
    ) -> None:
        width = 150 + 80 * ui.text_scale
        row_height = ui.get_line_height() + 3
        lines = ui.wrap_text(f"{note} {self._remark}".strip(), width - 26, theme.SMALL)
        height = (
            42
            + len(rows) * row_height
            + len(lines) * ui.get_line_height(theme.SMALL)
            + len(entries) * (ui.row_height + 5)
        )
        bounds = ui.draw_panel(Rect.from_centre(320, 188, width + _IMAGE_WIDTH + 6, height), title)
        self._draw_wreck(ui, Rect(bounds.left, bounds.top, _IMAGE_WIDTH, bounds.height))
        bounds = Rect(
            bounds.left + _IMAGE_WIDTH + 6, bounds.top, bounds.width - _IMAGE_WIDTH - 6, bounds.height
        )
        count_up_permille = round(1000 * theme.ease_out((self.game.time - self.open_time) * 1.5))
        for index, (icon_column, text, amount) in enumerate(rows):
            y = bounds.top + (index + 0.5) * row_height
            ui.draw_sprite(hud.MARKS, bounds.left + 8, y, icon_column)
            ui.draw_text(text, bounds.left + 20, y, width=bounds.width - 76)
            amount_text = (
                f"+{format_amount(amount * count_up_permille // 1000, self.game.settings.scientific)}"
            )
            ui.draw_text(amount_text, bounds.right - 2, y, theme.LABEL, palette.GOLD, align="right", width=52)
        ui.draw_paragraph(
            lines,
            bounds._replace(top=bounds.top + len(rows) * row_height + 2),
            theme.SMALL,
            palette.SAND,
            "centre",
        )
        draw_button_column(ui, self, bounds, entries)


class DawnScreen(ResultScreen):
    def draw(self, ui: Overlay) -> None:
        result = self.result
        outpost = self._outpost
        rows = [
            (hud.NEBULITE, "Nebulite extracted", result.extracted),
            (hud.SUN, "Nebulite for holding", result.bonus),
            (hud.SCRAP, "Scrap", result.scrap),
        ]
        note = f"Night {result.number} held, and {result.kills:,} beaten. " + (
            "Not a scratch on the wreck!" if result.wreck == 1 else "The wreck is patched up."
        )
        if any(piece.broken for piece in outpost.base.extractors):
            note += " An extractor is broken: mend it with the hammer."
        if result.number == len(outpost.spec.nights):
            note += " That was the worst that they had planned. From here the nights never end."
        self.draw_result_panel(ui, "Dawn", rows, note, [TREE_ENTRY, ("Build", Icon.PLAY, self.go_back)])


class FallScreen(ResultScreen):
    def draw(self, ui: Overlay) -> None:
        result = self.result
        held_text, total_text = (
            format_clock_time(ticks / TICKS_PER_SECOND) for ticks in (result.ticks, self._outpost.plan.ticks)
        )
        note = f"Held {held_text} of {total_text}. Your base and scrap go back to how they were at dusk."
        entries: list[MenuEntry] = [
            ("Retry", Icon.RETRY, self.go_back),
            TREE_ENTRY,
            create_home_entry(self.game),
        ]
        self.draw_result_panel(
            ui, "The wreck has fallen", [(hud.NEBULITE, "Nebulite kept", result.extracted)], note, entries
        )

    def go_back(self) -> None:
        self._on_retry()
