"""The state and operations that the Outpost tab's panels share."""

from orbkeeper.content.diagnostics import KeyPath, SourceLocation
from orbkeeper_editor.documents.document import Document
from orbkeeper_editor.plugins.outpost.model.session import NIGHTS, OutpostSession
from orbkeeper_editor.plugins.outpost.model.start import Start
from orbkeeper_editor.plugins.outpost.model.tallies import Tallies
from orbkeeper_editor.plugins.outpost.panels import play_bar
from orbkeeper_editor.widgets.context import EditorContext
from orbkeeper_editor.widgets.table_view import TableView


class OutpostTabModel(TableView[OutpostSession]):
    play_help = play_bar.PLAY_HELP

    def __init__(self, context: EditorContext, document: Document) -> None:
        super().__init__(context, OutpostSession(document))
        self.session.select((*NIGHTS, 0))
        self.tallies = self.baseline_tallies = Tallies(self.session.spec)
        self._last_night = self.night
        self.form.multiline_keys = ("about",)

    @property
    def night(self) -> KeyPath:
        """The night that is selected, or that has the selected wave."""
        path = self.session.selection
        return path[:2] if path[:1] == NIGHTS else ()

    def refresh(self) -> None:
        super().refresh()
        if self.night != self._last_night:
            self._last_night = self.night
            if self.night:
                self.context.get_shared_state(Start).night = int(self.night[1]) + 1

    def play_in_game(self) -> None:
        play_bar.play_outpost(self.context)

    def go_to(self, location: SourceLocation) -> None:
        self.reveal_row(self.session.find_path_at(location))

    def begin_frame(self) -> None:
        super().begin_frame()
        if self.tallies.spec is not self.session.spec:
            self.tallies = Tallies(self.session.spec, self.tallies)
        if self.baseline_tallies.spec is not self.baseline.spec:
            self.baseline_tallies = Tallies(self.baseline.spec, self.tallies)
        # A wave shows only while its night is selected, so the night carries its warnings too.
        for path, problems in list(self._problems.items()):
            if len(path) > 2 and path[0] != "extractors":
                self._problems.setdefault(path[:2], []).extend(problems)
