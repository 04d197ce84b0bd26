"""The state and operations that the Tree tab's panels share."""

from typing import ClassVar

from orbkeeper.content.diagnostics import SourceLocation
from orbkeeper_editor.documents.document import Document
from orbkeeper_editor.plugins.upgrades.model.session import TreeSession
from orbkeeper_editor.plugins.upgrades.panels.board import Board
from orbkeeper_editor.plugins.upgrades.panels.search import Search
from orbkeeper_editor.widgets.context import EditorContext
from orbkeeper_editor.widgets.document_view import Gestures
from orbkeeper_editor.widgets.table_view import TableView


class TreeTabModel(TableView[TreeSession]):
    gestures: ClassVar[Gestures] = {
        "The tree": (
            ("Drag a node", "Move it; Alt leaves the grid"),
            ("Drag its +", "A child, or a link to a node"),
            ("Drag a box", "Select; Shift adds"),
            ("Double click", "Place a node"),
            ("Click a link", "Select it, to delete it"),
            ("Right drag", "Pan; so does Space+drag"),
            ("Wheel", "Zoom"),
        ),
        "Numbers": TableView.gestures["Numbers"][:-1],
    }

    def __init__(self, context: EditorContext, document: Document) -> None:
        super().__init__(context, TreeSession(document))
        self.search = Search(self.session, self.reveal_selection)
        self.board = Board(context, self.session, self.search, self.commit_typing)
        self.form.multiline_keys = ("about",)

    @property
    def line_number(self) -> int:
        selected = self.session.selected_ids
        return self.session.parse_result.get_location(
            self.session.get_node_path(selected[0]) if selected else ()
        ).line

    @property
    def is_typing(self) -> bool:
        return super().is_typing or self.search.needs_focus

    def deactivate(self) -> None:
        super().deactivate()
        self.board.cancel()

    def on_focus_lost(self) -> None:
        if self.board.drag:
            self.board.cancel()

    def reveal_selection(self) -> None:
        self.board.reveal(self.session.selected_ids[:1])

    def go_to(self, location: SourceLocation) -> None:
        self.session.select(self.session.find_path_at(location))
        self.board.camera.zoom = max(self.board.camera.zoom, 0.75)
        self.reveal_selection()

    def cancel_interaction(self) -> None:
        self.form.clear_errors()
        if self.board.cancel() or self.cells.cancel():
            return
        if self.search.query:
            self.search.query = ""
        else:
            self.session.select_ids(())

    def begin_frame(self) -> None:
        super().begin_frame()
        self.board.warnings = {}
        for path, problems in self._problems.items():
            if node := self.session.get_node_at(path):
                self.board.warnings.setdefault(node.id, []).extend(problem.message for problem in problems)
