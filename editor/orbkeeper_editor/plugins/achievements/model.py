"""Editing state of the achievements file."""

import re

from orbkeeper.content.diagnostics import KeyPath
from orbkeeper.persistence.achievements import COUNTERS, AchievementsFile
from orbkeeper_editor.documents.edits import Edit, Remove, Set
from orbkeeper_editor.documents.table_session import TableSession

ACHIEVEMENTS: KeyPath = ("achievements",)


class AchievementsSession(TableSession[AchievementsFile]):
    def add(self, name: str) -> None:
        """Insert an achievement after the selected one."""
        index = int(self.selection[1]) + 1 if self.selection else len(self.spec.achievements)
        self.insert("Add", ACHIEVEMENTS, index, name, {"counter": "mine.mined", "goal": 1000})

    def suggest_description(self, path: KeyPath, baseline: AchievementsFile) -> str | None:
        """Return the description with the new goal, if it still contains the baseline's goal."""
        achievement = self.get_value(path)
        counterpart = self.find_counterpart(path, baseline)
        if not counterpart or counterpart.goal == achievement.goal:
            return None
        old = rf"(?<![\d,.])(?:{counterpart.goal:,}|{counterpart.goal})(?![,.]?\d)"
        description, count = re.subn(old, f"{achievement.goal:,}", achievement.about)
        return description if count == 1 else None

    def build_dependent_edits(self, edit: Edit) -> list[Edit]:
        path = edit.path[:-1]
        if isinstance(edit, Set) and edit.path[-1] == "counter":
            same_things = (
                COUNTERS[edit.value].filter_kind == COUNTERS[self.get_value(path).counter].filter_kind
            )
            return [] if same_things else [Remove((*path, "of"))]
        return super().build_dependent_edits(edit)
