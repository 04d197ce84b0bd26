"""Editing state of the journey's file. Its rows are shots, chapters and goals."""

from collections.abc import Sequence
from typing import Any

from orbkeeper.content.diagnostics import KeyPath
from orbkeeper.content.schema import Named
from orbkeeper.content.snapshot import ContentSnapshot
from orbkeeper.journey.schema import MODE_BY_LEVEL_KEY, SHOTS, Chapter, Goal, JourneyFile, Shot
from orbkeeper.journey.validation import check_goal_reachable
from orbkeeper.registry import get_mode_progress
from orbkeeper_editor.documents.edits import Edit, EditRejectedError, Insert, Remove, Set
from orbkeeper_editor.documents.renaming import derive_id
from orbkeeper_editor.documents.table_session import TableSession

CHAPTERS = ("chapters",)
KINDS = (*MODE_BY_LEVEL_KEY, "counter")
_REQUIREMENT_KEYS = (*KINDS, "of", "goal")


def get_goal_kind(goal: Goal) -> str:
    return goal.level[0] if goal.level else "counter"


class JourneySession(TableSession[JourneyFile]):
    def get_row_path(self, path: KeyPath) -> KeyPath:
        """A chapter's reward has no row of its own."""
        rows = (path[:depth] for depth in (4, 2))
        return next((row for row in rows if isinstance(self.get_value(row), Goal | Chapter | Shot)), ())

    def list_rows(self) -> list[KeyPath]:
        rows: list[KeyPath] = [("opening", index) for index in range(len(self.spec.opening))]
        for index, chapter in enumerate(self.spec.chapters):
            rows.append((*CHAPTERS, index))
            rows += [(*CHAPTERS, index, "goals", number) for number in range(len(chapter.goals))]
        return rows + [("ending", index) for index in range(len(self.spec.ending))]

    def list_id_scope(self, list_path: KeyPath) -> Sequence[Named]:
        if list_path == CHAPTERS:
            return self.spec.chapters
        return [goal for chapter in self.spec.chapters for goal in chapter.goals]

    def build_dependent_edits(self, edit: Edit) -> list[Edit]:
        if isinstance(edit, Set) and edit.path[-1] == "counter":
            return [Remove((*edit.path[:-1], "of"))]
        return super().build_dependent_edits(edit)

    def _build_requirement(self, kind: str, chapter: int, snapshot: ContentSnapshot) -> dict[str, Any]:
        """Return the initial values for a goal of `kind`, preferring a reachable level that no goal uses."""
        key = next((option for option in MODE_BY_LEVEL_KEY if option == kind), None)
        if not key:
            return {
                "counter": "mine.mined" if "mine" in snapshot.root_files else "defenders.won",
                "goal": 1000 if "mine" in snapshot.root_files else 1,
            }
        if not (ids := [option.id for option in snapshot.get_levels(key)]):
            raise EditRejectedError(f"This content has no {key} to ask for.")
        used_ids = {goal.level for option in self.spec.chapters for goal in option.goals}

        def rank_level(id: str) -> tuple[bool, bool]:
            goal = Goal.model_validate({"id": "new", "name": "New", key: id})
            return bool(check_goal_reachable(get_mode_progress(), self.spec, snapshot, chapter, goal)), (
                key,
                id,
            ) in used_ids

        return {key: min(ids, key=rank_level)}

    def switch_kind(self, path: KeyPath, kind: str, snapshot: ContentSnapshot) -> None:
        if kind != get_goal_kind(self.get_value(path)):
            values = self._build_requirement(kind, int(path[1]), snapshot)
            edits: list[Edit] = [Set((*path, key), value) for key, value in values.items()]
            self.apply(
                f"Ask for a {kind}",
                edits + [Remove((*path, key)) for key in _REQUIREMENT_KEYS if key not in values],
            )

    def _copy_with_new_ids(self, goals: list[dict[str, Any]]) -> list[dict[str, Any]]:
        used_ids = {id for goal in self.list_id_scope(()) for id in goal.ids}
        copies = []
        for goal in goals:
            used_ids.add(id := derive_id(goal.get("id", goal["name"]), used_ids))
            copies.append({"id": id} | {key: goal[key] for key in goal if key not in ("id", "was")})
        return copies

    def add_chapter(self, after: int, snapshot: ContentSnapshot) -> None:
        goals = self._copy_with_new_ids(
            [{"name": "New Goal", **self._build_requirement("counter", after, snapshot)}]
        )
        self.insert("New chapter", CHAPTERS, after + 1, "New Chapter", {"goals": goals})

    def add_goal(self, chapter: int, snapshot: ContentSnapshot) -> None:
        """Insert a goal after the selected one, or else at the end of `chapter`."""
        list_path = (*CHAPTERS, chapter, "goals")
        selected = self.selection
        index = int(selected[-1]) + 1 if selected[:-1] == list_path else len(self.get_value(list_path))
        self.insert(
            "New goal", list_path, index, "New Goal", self._build_requirement("counter", chapter, snapshot)
        )

    def add_shot(self, scene: str) -> None:
        used = [step.shot for step in (*self.spec.opening, *self.spec.ending)]
        index = len(self.get_value((scene,)))
        self.apply(
            "New shot", [Insert((scene,), index, {"shot": min(SHOTS, key=used.count)})], (scene, index)
        )

    def copy_values(self, path: KeyPath) -> dict[str, Any]:
        values = super().copy_values(path)
        if "goals" in values:
            # Only one chapter can open a round.
            values.pop("opens", None)
            values["goals"] = self._copy_with_new_ids(values["goals"])
        return values

    def duplicate(self, path: KeyPath) -> None:
        if isinstance(self.get_value(path), Shot):
            after = int(path[-1]) + 1
            self.apply("Duplicate", [Insert(path[:-1], after, self.copy_values(path))], (*path[:-1], after))
        else:
            super().duplicate(path)

    def can_remove(self, path: KeyPath) -> bool:
        return super().can_remove(path) and (path[:1] != CHAPTERS or len(self.get_value(path[:-1])) > 1)

    def move_to_chapter(self, path: KeyPath, chapter: int) -> None:
        """Move a goal to the end of an earlier chapter, or to the start of a later one."""
        if not self.can_remove(path):
            raise EditRejectedError("A chapter needs a goal, and this is its last.")
        list_path = (*CHAPTERS, chapter, "goals")
        index = len(self.get_value(list_path)) if chapter < int(path[1]) else 0
        new_path = (*list_path, index)
        self.apply(
            "Move",
            [Insert(list_path, index, self.copy_values(path)), Remove(path)],
            new_path,
            moved_to=new_path,
        )
