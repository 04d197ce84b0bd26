"""Editing state of the Mine's file."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Any

from orbkeeper.content.diagnostics import KeyPath
from orbkeeper.content.schema import ContentModel, Named
from orbkeeper.modes.mine.schema import Boost, ClickUpgrade, Generator, MineFile
from orbkeeper.modes.mine.simulation.wares import Ware, iterate_wares
from orbkeeper_editor.documents.edits import Edit, Remove, Set
from orbkeeper_editor.documents.fields import get_fields_by_key
from orbkeeper_editor.documents.numeric_field import format_decimal, round_significant
from orbkeeper_editor.documents.table_session import TableSession

GENERATORS: KeyPath = ("generators",)
CLICK_UPGRADES: KeyPath = ("click_upgrades",)
GEM_KINDS: KeyPath = ("gems", "kinds")
# The groups that are not lists, by key.
FEATURES = {
    "frenzy": "Frenzy",
    "dig": "Dig Deeper",
    "gems": "Gems",
    "bonuses": "Bonuses",
    "clicks": "Clicks",
    "away": "Away",
}
_INITIAL_VALUES: dict[str | int, dict[str, Any]] = {
    "frenzy": {"multiply": 7, "seconds": 10, "cost_seconds": 20},
    "dig": {"cost": "6e9", "growth": 5000, "multiply": 3},
    "gems": {"every": 120, "lasts": 12, "kinds": [{"id": "gem", "name": "Gem", "pay_seconds": 30}]},
}


def get_yield_key(terms: Generator | ClickUpgrade | Boost) -> str:
    if isinstance(terms, Generator):
        return "rate"
    return "add" if terms.multiply is None else "multiply"


def _format_multiple(value: Decimal, factor: int) -> str:
    return format_decimal(round_significant(value * factor))


class MineSession(TableSession[MineFile]):
    @property
    def selected_ware(self) -> Ware | None:
        """The one that is selected."""
        selection = self.selection
        return next((ware for ware in iterate_wares(self.spec) if ware.path == selection), None)

    def get_display_name(self, path: KeyPath) -> str:
        return FEATURES.get(str(path[0]), "") if len(path) == 1 else str(self.get_value(path).name)

    def list_number_paths(self, path: KeyPath = ()) -> Iterator[KeyPath]:
        """Yield the path of every number under `path` that has an explicit or default value."""
        part = self.get_value(path)
        if isinstance(part, tuple):
            for index in range(len(part)):
                yield from self.list_number_paths((*path, index))
        elif isinstance(part, ContentModel):
            for field in get_fields_by_key(part).values():
                if field.model:
                    yield from self.list_number_paths((*path, field.key))
                elif field.kind == "number" and getattr(part, field.key) is not None:
                    yield (*path, field.key)

    def get_field_title(self, number_path: KeyPath) -> str:
        return (
            f"{self.get_display_name(number_path[:-1])}: "
            f"{self.get_numeric_field(number_path).field.label.lower()}"
        )

    def list_id_scope(self, list_path: KeyPath) -> Sequence[Named]:
        return (
            super().list_id_scope(list_path)
            if list_path == GEM_KINDS
            else self.spec.generators + self.spec.click_upgrades
        )

    def add(self, list_path: KeyPath, name: str) -> None:
        """Append an item that is stronger than the last, so that bots have a reason to buy it."""
        items = self.get_value(list_path)
        values: dict[str, Any]
        if list_path == GENERATORS:
            cost, rate = (
                (_format_multiple(items[-1].cost, 5), _format_multiple(items[-1].rate, 4))
                if items
                else ("10", "1")
            )
            values = {"cost": cost, "growth": items[-1].growth if items else 2, "rate": rate}
        elif list_path == CLICK_UPGRADES:
            values = {"cost": _format_multiple(items[-1].cost, 5) if items else 10, "growth": 2, "add": 5}
        else:
            values = {"weight": 1, "pay_seconds": 30}
        self.insert("Add", list_path, len(items), name, values)

    def copy_values(self, path: KeyPath) -> dict[str, Any]:
        return super().copy_values(path) | (
            {"look": self.get_value(path).look} if path[:-1] == GENERATORS else {}
        )

    def can_remove(self, path: KeyPath) -> bool:
        """Gems need one kind, and a feature that has defaults is never absent."""
        is_last_gem = path[:-1] == GEM_KINDS and len(self.get_value(GEM_KINDS)) == 1
        return super().can_remove(path) and not is_last_gem and (len(path) > 1 or path[0] in _INITIAL_VALUES)

    def enable_feature(self, path: KeyPath) -> None:
        """Add a boost, or a feature that the file lacks, with its initial values."""
        values = _INITIAL_VALUES.get(path[-1])
        if not values:
            item = self.get_value(path[:-1])
            name = f"{item.name[:194]} Boost"
            values = {"name": name, "cost": _format_multiple(item.cost, 200), "growth": "2.5", "multiply": 2}
        self.apply("Add", [Set(path, values)], path)

    def toggle_effect(self, path: KeyPath) -> None:
        """Switch a click upgrade between `add` and `multiply`."""
        old, new, value = (
            ("add", "multiply", "1.5") if self.get_value(path).multiply is None else ("multiply", "add", 1)
        )
        self.apply("Change effect", [Remove((*path, old)), Set((*path, new), value)])

    def build_dependent_edits(self, edit: Edit) -> list[Edit]:
        # Without `look`, an auto clicker could take one from its id and not get the default.
        if isinstance(edit, Remove) and edit.path[:-2] == GENERATORS and edit.path[-1] == "look":
            return [Set(edit.path, Generator.model_fields["look"].default)]
        return super().build_dependent_edits(edit)
