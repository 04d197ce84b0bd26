"""Editing state of the Climb's file."""

from orbkeeper.content.diagnostics import KeyPath
from orbkeeper.modes.climb.schema import ClimbFile
from orbkeeper_editor.documents.table_session import TableSession

CLIFFS = ("cliffs",)
ROCKS = ("rocks",)
# Initial values of a cliff's wind and beam.
HAZARDS = {
    "wind": {"push": 80, "gust": 4, "calm": 2},
    "beam": {"every": 8, "rocks": 7, "gap": 80, "sweep": "0.8"},
}


class ClimbSession(TableSession[ClimbFile]):
    def get_row_path(self, path: KeyPath) -> KeyPath:
        """A cliff's wind and beam have no rows of their own."""
        return super().get_row_path(path[:2])

    def add_cliff(self) -> None:
        """Insert a copy of the last finite cliff directly after it, since an endless cliff is never
        completed.
        """
        cliffs = self.spec.cliffs
        last = max((index for index, cliff in enumerate(cliffs) if not cliff.endless), default=-1)
        values = self.copy_values((*CLIFFS, max(last, 0)))
        retained = {key: value for key, value in values.items() if key not in ("intro", "endless")}
        self.insert("New cliff", CLIFFS, last + 1, "New Cliff", retained)

    def add_rock(self) -> None:
        values = {"shape": "round", "size": 11, "chance": 1, "strength": 200}
        self.insert("New rock", ROCKS, len(self.spec.rocks), "New Rock", values)

    def can_remove(self, path: KeyPath) -> bool:
        return len(path) == 2 and super().can_remove(path) and len(self.get_value(path[:-1])) > 1
