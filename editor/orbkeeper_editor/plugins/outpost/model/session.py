"""Editing state of the Outpost's file."""

from typing import Any

from orbkeeper.content.diagnostics import KeyPath
from orbkeeper.modes.outpost.field import FIRST_BUILDABLE_CELL, LAST_BUILDABLE_CELL, is_buildable
from orbkeeper.modes.outpost.schema import Enemy, OutpostFile, Wave
from orbkeeper_editor.documents.edits import EditRejectedError, Insert, Remove, get_at_path
from orbkeeper_editor.documents.item_identity import KeyTranslator
from orbkeeper_editor.documents.table_session import TableSession

NIGHTS = ("nights",)
ENEMIES = ("enemies",)
FISSURES = ("extractors", "fissures")


class OutpostSession(TableSession[OutpostFile]):
    # Translators for the version last passed to `find_counterpart`, which the table calls every frame.
    _translators: tuple[KeyTranslator, KeyTranslator] | None = None

    def find_enemy_references(self, enemy: str) -> list[KeyPath]:
        """Return the paths of the summons and waves that name `enemy`, in file order."""
        spec = self.spec
        callers = (
            n
            for n, summoner in enumerate(spec.enemies)
            if summoner.summons and summoner.summons.enemy == enemy
        )
        return [(*ENEMIES, index, "summons") for index in callers] + [
            (*NIGHTS, index, "waves", wave_index)
            for index, night in enumerate(spec.nights)
            for wave_index, wave in enumerate(night.waves)
            if wave.enemy == enemy
        ]

    def find_counterpart(self, path: KeyPath, other: OutpostFile) -> Any:
        """Pair nights and waves by identity. One that changed too much to be matched keeps its index."""
        if path[:1] != NIGHTS:
            return super().find_counterpart(path, other)
        if not self._translators or not self._translators[0].is_between(self.spec, other):
            self._translators = KeyTranslator(self.spec, other), KeyTranslator(other, self.spec)
        to_other, from_other = self._translators
        other_path = to_other.translate_prefix(path)
        if len(other_path) < len(path):
            # Two different ids are two nights, whatever their indexes.
            if len(other_path) == 1 and self.get_value(path[:2]).id and get_at_path(other, (*path[:2], "id")):
                return None
            other_path = (*other_path, *path[len(other_path) :])
            if from_other.translate_keys(other_path):
                return None
        return get_at_path(other, other_path)

    def _insert(self, label: str, parent_path: KeyPath, index: int, values: dict[str, Any]) -> None:
        self.apply(label, [Insert(parent_path, index, values)], (*parent_path, index))

    def add_night(self) -> None:
        """Append a copy of the last night."""
        count = len(self.spec.nights)
        values = self.copy_values((*NIGHTS, count - 1))
        self.insert("New night", NIGHTS, count, f"Night {count + 1}", values, is_name_generated=True)

    def add_wave(self, path: KeyPath) -> None:
        """Append a wave halfway between the night's last wave and dawn."""
        if not self.spec.enemies:
            raise EditRejectedError("A wave needs an enemy. Add one first.")
        night = self.get_value(path)
        at = int(max((wave.at for wave in night.waves), default=0) + night.seconds) // 2 if night.waves else 1
        values = {"at": at, "enemy": self.spec.enemies[0].id, "count": 5, "over": 5}
        self._insert("New wave", (*path, "waves"), len(night.waves), values)

    def add_enemy(self) -> None:
        values = {"health": 20, "speed": 35, "damage": 5}
        self.insert("New enemy", ENEMIES, len(self.spec.enemies), "New Enemy", values)

    def _find_free_plot(self) -> list[int]:
        occupied_cells = {fissure.at for fissure in self.spec.extractors.fissures}
        cells = (
            (x, y)
            for y in range(FIRST_BUILDABLE_CELL[1], LAST_BUILDABLE_CELL[1] + 1)
            for x in range(FIRST_BUILDABLE_CELL[0], LAST_BUILDABLE_CELL[0] + 1)
        )
        return list(next(cell for cell in cells if is_buildable(cell) and cell not in occupied_cells))

    def add_fissure(self) -> None:
        fissures = self.spec.extractors.fissures
        values = {
            "at": self._find_free_plot(),
            "cost": max((fissure.cost for fissure in fissures), default=0) * 10,
        }
        self.insert("New fissure", FISSURES, len(fissures), "New Fissure", values)

    def copy_values(self, path: KeyPath) -> dict[str, Any]:
        return super().copy_values(path) | ({"at": self._find_free_plot()} if path[:-1] == FISSURES else {})

    def duplicate(self, path: KeyPath) -> None:
        if isinstance(self.get_value(path), Wave):
            self._insert("Duplicate", path[:-1], int(path[-1]) + 1, self.copy_values(path))
        else:
            super().duplicate(path)

    def can_remove(self, path: KeyPath) -> bool:
        is_only_night = path[:-1] == NIGHTS and len(self.spec.nights) == 1
        return super().can_remove(path) and isinstance(path[-1], int) and not is_only_night

    def remove(self, path: KeyPath) -> None:
        """Removing an enemy also removes its waves and summons."""
        part = self.get_value(path)
        if isinstance(part, Enemy):
            self.apply(
                "Delete",
                [Remove(use_path) for use_path in [*reversed(self.find_enemy_references(part.id)), path]],
                (),
            )
        elif isinstance(part, Wave) and len(self.get_value(path[:-1])) == 1:
            self.apply("Delete", [Remove(path)], path[:2])
        else:
            super().remove(path)
