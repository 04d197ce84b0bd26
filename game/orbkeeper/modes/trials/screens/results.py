"""The result screen of a run of microgames."""

from collections.abc import Sequence
from dataclasses import dataclass

from orbkeeper.graphics import palette
from orbkeeper.graphics.sprites import SpriteSheet
from orbkeeper.modes.trials.schema import MODE
from orbkeeper.modes.trials.simulation.courses import StageCourse
from orbkeeper.modes.trials.simulation.rules import Run
from orbkeeper.modes.trials.view.art import ICONS, Emblem
from orbkeeper.persistence import scores
from orbkeeper.persistence.rewards import RelicFound, Reward
from orbkeeper.persistence.save import Score
from orbkeeper.screens import goal_banner, scoreboard
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.gameplay_scene import GameplayPopup
from orbkeeper.screens.popups import TREE_ENTRY, MenuEntry, PressCallback, draw_entry
from orbkeeper.screens.tutorial.result_notes import format_relic_bonus
from orbkeeper.ui import theme
from orbkeeper.ui.name_formatting import insert_player_name
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.ui.theme import Icon
from orbkeeper.upgrades.schema import Node

# A sprite sheet, a column of it, and the text beside it.
Line = tuple[SpriteSheet, int, str]


@dataclass(frozen=True)
class LevelResult:
    score: Score
    rewards: Sequence[Reward] = ()
    # The 0-based rank in an endless run's high-score table.
    rank: int | None = None
    # The nodes that its blueprint opens.
    unlocked_nodes: Sequence[Node] = ()
    no_record_reason: str | None = None
    difficulty_hint: str = ""


class ResultScreen(GameplayPopup):
    is_result = True
    # A tap that was meant for a game must not dismiss this.
    input_delay_seconds = 0.4

    def __init__(
        self,
        game: GameContext,
        run: Run,
        result: LevelResult,
        *,
        on_retry: PressCallback,
        on_continue: PressCallback,
    ) -> None:
        super().__init__(game, on_retry)
        self.result = result
        self._run = run
        self._course = run.course
        self._on_continue = on_continue
        if result.unlocked_nodes or any(isinstance(reward, RelicFound) for reward in result.rewards):
            self.game.audio.play("trials-blueprint" if result.unlocked_nodes else "relic")

    @property
    def title(self) -> str:
        if not self.result.score.won:
            return "A new best!" if self.result.rank == 0 and self.result.score.points else "Out of lives"
        return "The Trials are won!" if self._is_final_win else "Stage cleared!"

    @property
    def _is_final_win(self) -> bool:
        course = self._course
        return (
            self.result.score.won
            and isinstance(course, StageCourse)
            and course.stage == course.spec.stages[-1]
        )

    @property
    def lines(self) -> list[Line]:
        run = self._run
        result = self.result
        lines: list[Line] = [
            (ICONS, Emblem.STAR, f"{self._course.name}: you won {run.score} of {len(run.played)} games.")
        ]
        if self._is_final_win:
            lines.append(
                (
                    ICONS,
                    Emblem.BOSS,
                    insert_player_name(
                        "The wizards have no tricks left. Well done, {name}!", result.score.name
                    ),
                )
            )
        for reward in result.rewards:
            if isinstance(reward, RelicFound):
                feat = "a first win" if reward.feat == "won" else "no misses"
                lines.append((theme.RELIC, 0, f"A relic for {feat}{format_relic_bonus(self.game)}."))
        for node in result.unlocked_nodes[:3]:
            lines.append(
                (ICONS, Emblem.BLUEPRINT, f"A blueprint! {node.name} can now be bought in the tree.")
            )
        if result.no_record_reason:
            lines.append((theme.ICONS, Icon.SCROLL, result.no_record_reason))
        elif result.difficulty_hint:
            lines.append((theme.ICONS, Icon.SNAIL, result.difficulty_hint))
        elif self._course.length is not None and not result.score.won:
            lines.append(
                (theme.ICONS, Icon.TARGET, "Any game that you have met can be practised at the tower.")
            )
        return lines

    def get_goal_rect(self, ui: Overlay) -> Rect | None:
        return goal_banner.get_edge_rect(ui, "top", 1)

    def draw(self, ui: Overlay) -> None:
        lines = self.lines
        row_height = ui.row_height - 2
        has_table = self._course.length is None and not self.result.no_record_reason
        high_scores = scores.get_high_scores(self.game.session.save, MODE, self._course.ids)
        height = 46 + len(lines) * row_height + ui.row_height
        if has_table:
            height += scoreboard.measure_height(ui, high_scores, self.result.score)
        # At the right, to leave the hero in view.
        width = 330 + 100 * ui.text_scale
        bounds = ui.draw_panel(
            Rect(634 - width, 185 - height / 2 if has_table else 355 - height, width, height), self.title
        )
        for index, (sheet, column, text) in enumerate(lines):
            row = bounds.get_row(index, row_height, 0)
            ui.draw_fitted_sprite(sheet, row.left + 12, row.y, 16, column)
            ui.draw_text(
                text,
                row.left + 28,
                row.y,
                color=palette.LEMON if index else palette.WHITE,
                width=row.width - 28,
            )
        if has_table:
            scoreboard.draw_scores(
                ui,
                bounds._replace(top=bounds.top + row_height + 4),
                high_scores,
                None,
                None,
                self.result.score,
                self.game.time,
            )
        entries: list[MenuEntry] = [
            ("Retry", Icon.RETRY, self.on_retry),
            ("Tower", Icon.HOME, self.go_back),
        ]
        if self.result.score.won:
            entries.reverse()
        if self.game.session.tree:
            entries.append(TREE_ENTRY)
        weights = [1 if entry else 1.4 for entry in entries]
        for rect, entry in zip(
            bounds.get_row(-1, ui.row_height + 2).split_columns(*weights), entries, strict=True
        ):
            draw_entry(ui, self, rect, entry)

    def go_back(self) -> None:
        self._on_continue()
