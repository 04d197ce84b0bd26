"""The state and operations that the Mine tab's panels share."""

from collections.abc import Sequence
from functools import partial

from orbkeeper.content.diagnostics import KeyPath, SourceLocation
from orbkeeper.modes.mine.schema import MineFile
from orbkeeper_editor.documents.document import Document
from orbkeeper_editor.plugins.mine.model.effects import Shift, compute_milestone_shift, map_former_ids
from orbkeeper_editor.plugins.mine.model.lines import Row, list_lines
from orbkeeper_editor.plugins.mine.model.pacing_check import get_mine_version
from orbkeeper_editor.plugins.mine.model.session import CLICK_UPGRADES, GEM_KINDS, GENERATORS, MineSession
from orbkeeper_editor.plugins.mine.model.traces import Version
from orbkeeper_editor.plugins.mine.panels.bots_view import BotsView
from orbkeeper_editor.widgets.context import EditorContext

ITEM_NOUNS = {GENERATORS: "auto clicker", CLICK_UPGRADES: "click upgrade", GEM_KINDS: "kind of gem"}


class MineTabModel(BotsView[MineSession]):
    def __init__(self, context: EditorContext, document: Document) -> None:
        super().__init__(context, MineSession(document))
        # The milestone that its list was last scrolled to.
        self.scrolled_to = ""
        self._former_ids: dict[str, list[str]] = {}
        self.session.select((*GENERATORS, 0))

    @property
    def mine(self) -> MineFile:
        return self.session.spec

    def get_versions(self) -> tuple[Version, Version]:
        achievements = get_mine_version(self.context.workspace).achievements
        return Version(self.session.data, achievements), Version(self.baseline.data, achievements)

    def list_rows(self) -> Sequence[KeyPath]:
        return [line.path for line in list_lines(self.mine) if isinstance(line, Row)]

    def _get_row_milestone(self, path: KeyPath) -> str:
        return next(
            (line.milestone for line in list_lines(self.mine) if line[0] == path and isinstance(line, Row)),
            "",
        )

    @property
    def selected_milestone(self) -> str:
        """The selected row's milestone."""
        return self._get_row_milestone(self.session.selection)

    def get_shift(self, milestone: str, player: str) -> Shift:
        return compute_milestone_shift(
            milestone,
            self.forecast.traces.get(player),
            self.forecast.baseline_traces.get(player),
            self._former_ids,
        )

    def begin_frame(self) -> None:
        super().begin_frame()
        self._former_ids = map_former_ids(self.mine)

    def go_to(self, location: SourceLocation) -> None:
        # No single value causes a stall, so its warning points at the whole list.
        trace = self.forecast.traces.get("casual")
        if self.session.find_path_at(location) != GENERATORS:
            super().go_to(location)
        elif trace:
            self.select_time("casual", trace.longest_wait.start)

    def ask_to_add(self, list_path: KeyPath) -> None:
        self.ask_for_name(f"New {ITEM_NOUNS[list_path]}", partial(self.session.add, list_path))
