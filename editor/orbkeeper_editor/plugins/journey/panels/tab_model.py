"""The state and operations that the Journey tab's panels share."""

import zlib
from collections.abc import Sequence

from orbkeeper.content.diagnostics import KeyPath, SourceLocation
from orbkeeper.content.snapshot import ContentSnapshot
from orbkeeper.journey.schema import Chapter, JourneyFile
from orbkeeper.journey.validation import check_goal_reachable
from orbkeeper.persistence.achievements import list_earnable_achievements
from orbkeeper.registry import get_mode_progress
from orbkeeper_editor.documents.document import Document, EditRejectedError
from orbkeeper_editor.plugins.journey.model.session import CHAPTERS, JourneySession
from orbkeeper_editor.plugins.journey.model.simulator import JourneySimulator, Report
from orbkeeper_editor.plugins.journey.model.trips import Route, create_route
from orbkeeper_editor.widgets.context import EditorContext
from orbkeeper_editor.widgets.table_view import TableView


class JourneyTabModel(TableView[JourneySession]):
    play_help = "Saves, and opens the game at home, as the casual bot left it when this chapter began."

    def __init__(self, context: EditorContext, document: Document) -> None:
        super().__init__(context, JourneySession(document))
        self.session.select((*CHAPTERS, 0))
        self.simulator = JourneySimulator(context.jobs)
        # The chapter that was selected last, itself or by one of its goals.
        self.selected_index = 0
        self.snapshot = ContentSnapshot()
        # None while another file has an error. The baseline retains the other files as they were at its
        # creation.
        self.route: Route | None = None
        self.baseline_route: Route | None = None
        # The reason that each goal is unreachable, by goal id.
        self.unreachable_reasons: dict[str, str] = {}
        self._planned: tuple[object, object, object] = (None, None, None)

    @property
    def chapter(self) -> Chapter:
        return self.session.spec.chapters[self.selected_index]

    @property
    def report(self) -> Report:
        return self.simulator.get_report(self.route)

    @property
    def baseline_report(self) -> Report | None:
        """The baseline's report, or None if its route equals the current one."""
        return (
            self.simulator.get_report(self.baseline_route)
            if self.baseline_route not in (None, self.route)
            else None
        )

    def refresh(self) -> None:
        super().refresh()
        self.selected_index = self.session.get_selected_index(CHAPTERS, self.selected_index)

    def update_routes(self) -> None:
        self.refresh()
        contents = self.context.workspace.overview.get_contents()
        spec = self.session.spec
        before = self._planned
        self._planned = contents, spec, self.baseline
        if all(old is new for old, new in zip(before, self._planned, strict=True)):
            return
        snapshot = contents.snapshot
        own_path = self.session.document.path
        self.snapshot = snapshot
        self.route = None
        self.unreachable_reasons = {}
        if before[2] is not self.baseline:
            self.baseline_route = None
        if snapshot.errors:
            return
        other_files_key = sorted(
            (file_path.name, zlib.crc32(data))
            for file_path, data in contents.sources.items()
            if file_path != own_path
        )

        def build_route(version: JourneyFile) -> Route:
            return create_route(version, self.snapshot, list_earnable_achievements(snapshot), other_files_key)

        self.route, self.baseline_route = (
            build_route(spec),
            self.baseline_route or build_route(self.baseline.spec),
        )
        self.unreachable_reasons = {
            goal.id: error.message
            for index, chapter in enumerate(spec.chapters)
            for goal in chapter.goals
            if (error := check_goal_reachable(get_mode_progress(), spec, self.snapshot, index, goal))
        }

    def update(self, delta_time: float) -> None:
        self.update_routes()
        self.simulator.update(
            [route for route in (self.route, self.baseline_route) if route and not self.is_tuning]
        )

    def deactivate(self) -> None:
        super().deactivate()
        self.simulator.cancel()

    def list_rows(self) -> Sequence[KeyPath]:
        return self.session.list_rows()

    @property
    def unplayable_reason(self) -> str:
        report = self.report
        if self.chapter.id in report.saves:
            return ""
        if not self.route:
            return "Mend the errors in the other files first."
        if not (report.summary.is_finished or report.failure):
            return "The bot has not got this far yet."
        return "The bot passed over this chapter." if report.summary.won else "The bot never got this far."

    def play_in_game(self) -> None:
        self.update_routes()
        if reason := self.unplayable_reason:
            raise EditRejectedError(reason)
        self.context.game.play_mode("journey", self.report.get_chapter_save(self.chapter.id))

    def go_to(self, location: SourceLocation) -> None:
        self.reveal_row(path := self.session.find_path_at(location))
        if path[-1:] == ("goal",) or path[-2:-1] == ("reward",):
            self.cells.focus_path = path
