"""The result screen of a climb."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from orbkeeper.graphics import palette
from orbkeeper.modes.climb.schema import MODE, Cliff
from orbkeeper.modes.climb.screens.high_scores import ASSISTED_BADGE, WIDTH, WON_BADGE
from orbkeeper.modes.climb.simulation.rules import Climb
from orbkeeper.modes.climb.view.art import ICONS
from orbkeeper.modes.climb.view.art import Icon as Emblem
from orbkeeper.persistence import scores
from orbkeeper.persistence.rewards import RelicFound, Reward
from orbkeeper.persistence.save import Score
from orbkeeper.screens import goal_banner, scoreboard
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.gameplay_scene import GameplayPopup
from orbkeeper.screens.popups import TREE_ENTRY, MenuEntry, PressCallback, draw_entry
from orbkeeper.screens.replay_scene import open_replay
from orbkeeper.screens.tutorial.result_notes import format_relic_bonus
from orbkeeper.simulation.replay import Replay
from orbkeeper.ui import theme
from orbkeeper.ui.name_formatting import insert_player_name
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.ui.theme import Icon


@dataclass(frozen=True)
class LevelResult:
    score: Score
    replay: Replay
    rewards: Sequence[Reward] = ()
    # The names of the fissures that this climb unlocked.
    fissures: Sequence[str] = ()
    # The 0-based rank in the high-score table.
    rank: int | None = None
    no_score_reason: str | None = None
    difficulty_hint: str = ""


class ResultScreen(GameplayPopup):
    is_result = True
    # A key press that was meant for the climb must not move the focus.
    input_delay_seconds = 0.3

    def __init__(
        self,
        game: GameContext,
        climb: Climb,
        result: LevelResult,
        *,
        get_cliff: Callable[[], Cliff],
        find_next_cliff: Callable[[], Cliff | None],
        on_retry: PressCallback,
        on_continue: Callable[[Cliff], object],
        on_back: PressCallback,
    ) -> None:
        """`get_cliff` returns the climbed cliff as last reloaded. `on_continue` receives the next cliff."""
        super().__init__(game, on_retry)
        self._climb = climb
        self._get_cliff = get_cliff
        self._find_next_cliff = find_next_cliff
        self._on_continue = on_continue
        self._on_back = on_back
        self.result = result
        self._relics = [reward.feat for reward in result.rewards if isinstance(reward, RelicFound)]
        if self._relics:
            self.game.audio.play("relic")

    @property
    def headline(self) -> str:
        score = self.result.score
        climb = self._climb
        if score.won:
            text = "You made it"
        elif climb.cliff.endless:
            text = "Your best yet" if self.result.rank == 0 and score.points > 0 else "A long way down"
        else:
            text = "So close" if climb.progress >= 0.7 else "Ouch"
        return insert_player_name(text + ", {name}!", score.name)

    @property
    def details(self) -> str:
        feats = " and ".join("a first win" if feat == "won" else "no hits" for feat in self._relics)
        bonus_text = format_relic_bonus(self.game, len(self._relics))
        subject = "Relics" if len(self._relics) > 1 else "A relic"
        sentences = [f"{subject} for {feats}{bonus_text}."] if feats else []
        sentences += [f"{name} has opened at the Outpost." for name in self.result.fissures[:2]]
        return self.result.no_score_reason or " ".join(sentences) or self.result.difficulty_hint

    def get_goal_rect(self, ui: Overlay) -> Rect | None:
        return goal_banner.get_edge_rect(ui, "bottom", 1)

    def draw(self, ui: Overlay) -> None:
        result = self.result
        save = self.game.session.save
        content_width = WIDTH - 24
        headline_lines = ui.wrap_text(self.headline, content_width, theme.LABEL, max_lines=2)
        detail_lines = ui.wrap_text(self.details, content_width - 24, theme.SMALL, max_lines=2)
        text_height = len(headline_lines) * ui.get_line_height(theme.LABEL) + len(
            detail_lines
        ) * ui.get_line_height(theme.SMALL)
        high_scores = scores.get_high_scores(save, MODE, self._get_cliff().ids)
        new_score = None if result.no_score_reason else result.score
        height = 42 + text_height + 2 * ui.row_height + scoreboard.measure_height(ui, high_scores, new_score)
        title = "The top!" if result.score.won else "Game over"
        bounds = ui.draw_panel(
            Rect(636 - WIDTH, max(min(185 - height / 2, 324 - height), 11), WIDTH, height), title
        )
        y = ui.draw_paragraph(headline_lines, bounds, theme.LABEL, palette.GOLD, "centre")
        self._draw_totals(ui, Rect(bounds.left, y, bounds.width, ui.row_height))
        y += ui.row_height
        if self._relics:
            max_line_width = max(ui.measure_text(line, theme.SMALL) for line in detail_lines)
            ui.draw_fitted_sprite(
                theme.RELIC, bounds.x - max_line_width / 2 - 10, y + ui.get_line_height(theme.SMALL) / 2, 14
            )
        y = ui.draw_paragraph(
            detail_lines, bounds.inset(12)._replace(top=y), theme.SMALL, palette.LEMON, "centre"
        )
        # The endless climb always ends in a fall, so there only the points decide.
        is_defeat = not result.score.won and (not self._get_cliff().endless or result.score.points <= 0)
        scoreboard.draw_scores(
            ui,
            bounds._replace(top=y + 3),
            high_scores,
            WON_BADGE,
            ASSISTED_BADGE,
            new_score,
            self.game.time,
            is_defeat=is_defeat,
        )
        self._draw_buttons(ui, bounds.get_row(-1, ui.row_height + 2))

    def _draw_totals(self, ui: Overlay, rect: Rect) -> None:
        climb = self._climb
        age = self.game.time - self.open_time
        totals = (
            (Emblem.ROCK, f"{climb.dodged:,} dodged"),
            (Emblem.HELMET, f"{climb.caught:,} caught"),
            (None, "1 hit" if climb.hits == 1 else f"{climb.hits:,} hits"),
            (Emblem.POINTS, f"{round(climb.score * theme.ease_out(age * 1.5)):,} points"),
        )
        for cell, (emblem, text) in zip(rect.split_columns(1.1, 1, 0.8, 1.15), totals, strict=True):
            width = min(ui.measure_text(text) + 1, cell.width - 20)
            left = cell.x - width / 2 + 10
            if emblem is None:
                ui.draw_icon(Icon.CROSS, left - 11, cell.y)
            else:
                ui.draw_sprite(ICONS, left - 11, cell.y, emblem)
            ui.draw_text(text, left, cell.y, width=width)

    def _draw_buttons(self, ui: Overlay, row: Rect) -> None:
        entries: list[MenuEntry] = [
            ("Retry", Icon.RETRY, self.on_retry),
            ("Replay", Icon.SCROLL, lambda: open_replay(self.game, self.result.replay)),
            ("Cliffs", Icon.HOME, self.go_back),
        ]
        if self.result.score.won and (next_cliff := self._find_next_cliff()):
            entries.insert(0, ("Next cliff", Icon.PLAY, partial(self._on_continue, next_cliff)))
        for rect, entry in zip(row.split_columns(*[1] * len(entries)), entries, strict=True):
            draw_entry(ui, self, rect, entry)
        draw_entry(ui, self, Rect(6, 351 - ui.row_height, 168, ui.row_height + 3), TREE_ENTRY)

    def go_back(self) -> None:
        self._on_back()
