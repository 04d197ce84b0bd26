"""The result screen of a round."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from orbkeeper.graphics import palette
from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.modes.defenders.schema import MODE
from orbkeeper.modes.defenders.screens.victory import VictoryScene
from orbkeeper.modes.defenders.simulation.rules import Defence
from orbkeeper.modes.defenders.view import art
from orbkeeper.persistence.rewards import LevelReport, NewBest, RelicFound, Reward
from orbkeeper.screens import goal_banner
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.gameplay_scene import GameplayPopup
from orbkeeper.screens.popups import PressCallback, create_home_entry, draw_entry
from orbkeeper.screens.prompts import get_prompt_label
from orbkeeper.screens.replay_scene import open_replay
from orbkeeper.screens.tree_button import add_tree_button
from orbkeeper.screens.tutorial.result_notes import format_relic_bonus
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper.simulation.replay import Replay, format_hit_count
from orbkeeper.ui import theme
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.ui.theme import Icon, format_clock_time

# Practice from a loss starts this many seconds before it.
PRACTICE_LEAD_SECONDS = 5


@dataclass(frozen=True)
class LevelResult:
    report: LevelReport
    replay: Replay
    rewards: list[Reward]
    no_record_reason: str | None = None
    difficulty_hint: str = ""


class ResultScreen(GameplayPopup):
    is_result = True

    def __init__(
        self,
        game: GameContext,
        defence: Defence,
        result: LevelResult,
        *,
        find_next_round: Callable[[], RoundFile | None],
        on_retry: PressCallback,
        on_continue: Callable[[RoundFile], object],
        on_practice: Callable[[int], object],
    ) -> None:
        """`on_continue` receives the next round, and `on_practice` the start time in seconds."""
        super().__init__(game, on_retry)
        self._defence = defence
        self._find_next_round = find_next_round
        self._on_continue = on_continue
        self._on_practice = on_practice
        self.result = result
        if any(isinstance(reward, RelicFound) for reward in result.rewards):
            self.game.audio.play("relic")

    def get_goal_rect(self, ui: Overlay) -> Rect | None:
        return goal_banner.get_edge_rect(
            ui, "top", 0 if isinstance(self.game.screens.scene, VictoryScene) else 0.5
        )

    def draw(self, ui: Overlay) -> None:
        report = self.result.report
        is_victory = isinstance(self.game.screens.scene, VictoryScene)
        width = 170 + 70 * ui.text_scale
        notes = [line for note in self._get_notes() for line in ui.wrap_text(note, width - 74, theme.SMALL)]
        relics = [reward for reward in self.result.rewards if isinstance(reward, RelicFound)]
        line_height = ui.get_line_height()
        row_height = ui.row_height + 2
        summary_height = max(2 * line_height + 12, 40)
        height = (
            42
            + summary_height
            + len(relics) * 18
            + len(notes) * ui.get_line_height(theme.SMALL)
            + 3 * (row_height + 3)
        )
        tree_button_height = row_height + 3 if self.game.session.tree else 0
        title = "Wizards routed!" if is_victory else "The orb is safe" if report.won else "The orb broke"
        height += tree_button_height
        # Clear of the next goal, where there is room.
        y = min(max(190, 46 + height / 2), 359 - height / 2)
        bounds = ui.draw_panel(
            Rect.from_centre(24 + width / 2 if is_victory else 320, y, width, height), title
        )
        self._draw_summary(ui, bounds._replace(height=summary_height))
        y = bounds.top + summary_height
        for relic in relics:
            text = ("Win relic" if relic.feat == "won" else "No-hit relic") + format_relic_bonus(self.game)
            ui.draw_sprite(theme.RELIC, bounds.left + 24, y + 7)
            ui.draw_text(text, bounds.left + 48, y + 7, color=palette.LEMON, width=bounds.width - 50)
            y += 18
        ui.draw_paragraph(notes, Rect(bounds.left + 48, y, bounds.width - 50, 0), theme.SMALL, palette.SAND)
        self._draw_buttons(ui, bounds._replace(height=bounds.height - tree_button_height), row_height)
        add_tree_button(ui, self.game, self.menu, bounds.get_row(-1, row_height))

    def _draw_summary(self, ui: Overlay, rect: Rect) -> None:
        report = self.result.report
        age = self.game.time - self.open_time
        count = round(report.counts["blocks"] * theme.ease_out(age * 1.5))
        blocked_text = "1 attack blocked" if count == 1 else f"{count} attacks blocked"
        if report.won:
            ui.draw_sprite(
                theme.MEDAL,
                rect.left + 24,
                rect.y - 2,
                1 if report.hits else 2,
                scale=2 - theme.ease_out(age * 3),
            )
            headline = format_hit_count(report.hits).capitalize() + (" taken" if report.hits else "!")
        else:
            ui.draw_sprite(art.LIFE, rect.left + 24, rect.y, 1, scale=2)
            total_seconds = self._defence.last_tick / TICKS_PER_SECOND
            headline = (
                f"Held {format_clock_time(report.seconds)} of {format_clock_time(math.ceil(total_seconds))}"
            )
        half_line_height = ui.get_line_height() / 2 + 1
        ui.draw_text(
            headline,
            rect.left + 48,
            rect.y - half_line_height,
            theme.HEADING,
            palette.GOLD,
            width=rect.width - 50,
        )
        ui.draw_text(blocked_text, rect.left + 48, rect.y + half_line_height, width=rect.width - 50)

    def _get_notes(self) -> list[str]:
        report = self.result.report
        if note := self.result.no_record_reason or self.result.difficulty_hint:
            return [note]
        if not any(isinstance(reward, NewBest) for reward in self.result.rewards):
            return []
        phrases = ["A new best"]
        if report.speed < 100:
            phrases.append(f"at {report.speed}% speed")
        if report.assisted:
            phrases.append("with the assist")
        return [", ".join(phrases) + "."]

    def _draw_buttons(self, ui: Overlay, bounds: Rect, height: float) -> None:
        game = self.game
        report = self.result.report
        first, second, third = (bounds.get_row(index, height) for index in (-3, -2, -1))
        add_retry_button = partial(
            self.menu.add_button,
            ui,
            label="Retry",
            press=self.on_retry,
            icon=Icon.RETRY,
            hint=get_prompt_label(game, "retry"),
        )
        if not report.won:
            add_retry_button(box=first)
            start_seconds = max(int(report.seconds) - PRACTICE_LEAD_SECONDS, 1)
            self.menu.add_button(
                ui,
                second,
                f"Practise from {format_clock_time(start_seconds)}",
                partial(self._on_practice, start_seconds),
                Icon.TARGET,
                name="Practise",
            )
        elif next_round := self._find_next_round():
            label = "Encore!" if isinstance(game.screens.scene, VictoryScene) else "Next round"
            self.menu.add_button(ui, first, label, partial(self._on_continue, next_round), Icon.PLAY)
            add_retry_button(box=second)
        else:
            self.menu.add_button(
                ui, first, "All rounds", partial(game.navigator.open_level_selection, MODE), Icon.TARGET
            )
            add_retry_button(box=second)
        watch, menu = third.split_columns(1, 1)
        self.menu.add_button(ui, watch, "Replay", lambda: open_replay(game, self.result.replay), Icon.SCROLL)
        draw_entry(ui, self, menu, create_home_entry(game))

    def go_back(self) -> None:
        self.game.navigator.open_home()
