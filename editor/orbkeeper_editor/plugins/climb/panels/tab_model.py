"""The state and operations that the Climb tab's panels share."""

from decimal import Decimal

from orbkeeper.content.diagnostics import SourceLocation
from orbkeeper.modes.climb.schema import Cliff, ClimbFile
from orbkeeper_editor.documents.document import Document
from orbkeeper_editor.jobs.sampling import Level, match_baseline_levels
from orbkeeper_editor.plugins.climb.model.runs import build_levels, build_quotas
from orbkeeper_editor.plugins.climb.model.session import CLIFFS, ClimbSession
from orbkeeper_editor.widgets.context import EditorContext
from orbkeeper_editor.widgets.levels_view import LevelsView


class ClimbTabModel(LevelsView[ClimbSession]):
    play_help = "Saves, and plays the selected cliff."

    def __init__(self, context: EditorContext, document: Document) -> None:
        super().__init__(context, ClimbSession(document), CLIFFS)
        # Each cliff's level in the current version and in the baseline.
        self.levels: list[Level] = []
        self.baseline_levels: list[Level | None] = []
        self._planned: tuple[ClimbFile, ClimbFile, int] | None = None

    @property
    def cliff(self) -> Cliff:
        return self.session.spec.cliffs[self.selected_index]

    def plan_runs(self) -> None:
        self.refresh()
        spec = self.session.spec
        baseline = self.baseline.spec
        planned = self._planned
        if planned and planned[0] is spec and planned[1] is baseline and planned[2] == self.selected_index:
            return
        self._planned = spec, baseline, self.selected_index
        old_items = {
            cliff.id: level for cliff, level in zip(baseline.cliffs, build_levels(baseline), strict=True)
        }
        self.levels = build_levels(spec)
        self.baseline_levels = match_baseline_levels(spec.cliffs, old_items)
        self.quotas = build_quotas(spec.cliffs, self.levels, self.baseline_levels, self.selected_index)

    def play_in_game(self) -> None:
        self.context.game.play_mode("climb", level=self.cliff.id)

    def go_to(self, location: SourceLocation) -> None:
        self.reveal_row(path := self.session.find_path_at(location))
        if isinstance(value := self.session.get_value(path), Decimal | int) and not isinstance(value, bool):
            self.cells.focus_path = path if len(path) > 1 else None
