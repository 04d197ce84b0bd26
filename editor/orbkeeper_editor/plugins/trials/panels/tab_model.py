"""The state and operations that the Trials tab's panels share."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Literal

from orbkeeper.content.diagnostics import KeyPath, SourceLocation
from orbkeeper.modes.trials.metadata import DIFFICULTIES, get_microgame_metadata
from orbkeeper.modes.trials.schema import Stage
from orbkeeper_editor.documents.document import Document
from orbkeeper_editor.plugins.trials.model.runs import Plan
from orbkeeper_editor.plugins.trials.model.session import GAMES, RUN, STAGES, TrialsSession
from orbkeeper_editor.plugins.trials.panels.preview import Preview
from orbkeeper_editor.widgets.context import EditorContext
from orbkeeper_editor.widgets.levels_view import LevelsView

_NUMBERED: tuple[Literal[1, 2, 3], ...] = (1, 2, 3)


class TrialsTabModel(LevelsView[TrialsSession]):
    play_help = "Saves, and plays the selected stage or game."

    def __init__(self, context: EditorContext, document: Document) -> None:
        super().__init__(context, TrialsSession(document), STAGES)
        self.preview = Preview(context.canvas, context.world_framebuffer)
        self.plan = Plan(self.session.spec, self.baseline.spec)
        # The difficulty index, from 0, of the game that is previewed and played.
        self.level = 0
        self._planned: object = None

    @property
    def stage(self) -> Stage:
        return self.session.spec.stages[self.selected_index]

    @property
    def game(self) -> str | None:
        path = self.session.selection
        return str(path[1]) if path[:1] == GAMES else None

    @property
    def line_number(self) -> int:
        return self.session.parse_result.get_location(
            self.session.to_file_path(self.session.selection) or GAMES
        ).line

    @property
    def is_animating(self) -> bool:
        return self.preview.is_playing

    def plan_runs(self) -> None:
        self.refresh()
        spec = self.session.spec
        game = self.game
        touched = self.cells.last_touched
        if touched and touched[-1] in DIFFICULTIES:
            self.level = DIFFICULTIES.index(touched[-1])
            self.cells.last_touched = None
        if self.plan.spec is not spec or self.plan.baseline is not self.baseline.spec:
            self.plan = Plan(spec, self.baseline.spec)
        if self._planned != (plan_key := (self.plan, game, self.selected_index)):
            self._planned = plan_key
            self.quotas = (
                self.plan.build_game_quotas(game)
                if game
                else self.plan.build_stage_quotas(self.selected_index)
            )
        self.preview.apply_setup(spec, game, self.level + 1)

    def update(self, delta_time: float) -> None:
        super().update(delta_time)
        self.preview.update(delta_time)

    def deactivate(self) -> None:
        super().deactivate()
        self.preview.deactivate()

    def list_rows(self) -> Sequence[KeyPath]:
        stages: list[KeyPath] = [(*STAGES, index) for index in range(len(self.session.spec.stages))]
        return [RUN, *stages, *((*GAMES, game) for game in get_microgame_metadata())]

    def select_row(self, path: KeyPath, level: int | None = None) -> None:
        self.commit_typing()
        self.reveal_row(path)
        self.level = self.level if level is None else level

    def play_row(self, path: KeyPath, level: int | None = None) -> None:
        self.select_row(path, level)
        self.context.defer(self.context.play_in_game)

    def play_in_game(self) -> None:
        self.refresh()
        if game := self.game:
            self.context.game.play_mode("trials", level=game, difficulty=_NUMBERED[self.level])
        else:
            self.context.game.play_mode("trials", level=self.stage.id)

    def go_to(self, location: SourceLocation) -> None:
        path = self.session.to_named_path(self.session.find_path_at(location))
        self.select_row(path)
        if isinstance(self.session.get_value(path), Decimal | int) and path != ("format",):
            self.cells.focus_path = path
