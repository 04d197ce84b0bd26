"""The data model of an import plan."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path
from typing import Literal, NamedTuple

from orbkeeper_editor.balance.inputs import Input

# The side whose value wins a conflict.
Side = Literal["sheet", "yaml"]
# By file and path.
Choices = Mapping[tuple[str, str], Side]


class Remark(NamedTuple):
    cell: str
    message: str


@dataclass(frozen=True)
class Entry:
    """One input as the sheet has it. `input.value` is what the YAML has now."""

    cell: str
    input: Input
    value: Decimal
    exported: Decimal | None
    # False if the row may have been exported from another list item or round.
    is_certain: bool = True
    # True if the row's list item was not found. `input` then repeats the row, and cannot be written.
    is_missing: bool = False

    @property
    def key(self) -> tuple[str, str]:
        # A missing item's path may be another item's by now.
        return self.input.file, self.cell if self.is_missing else self.input.path


class Rewrite(NamedTuple):
    before: bytes
    after: bytes
    # The new numbers, by path.
    values: Mapping[str, Decimal]


@dataclass
class Plan:
    # Includes the conflicts that were resolved in favor of the sheet.
    changes: list[Entry] = field(default_factory=list)
    # Changed in both the sheet and the YAML, or not matched to its item with certainty.
    # None until a side is chosen.
    conflicts: dict[Entry, Side | None] = field(default_factory=dict)
    # Changed in the YAML alone.
    retained: list[Entry] = field(default_factory=list)
    errors: list[Remark] = field(default_factory=list)
    # Rows that were skipped, or matched under a new name.
    notes: list[Remark] = field(default_factory=list)
    rewrites: dict[Path, Rewrite] = field(default_factory=dict)

    @property
    def unresolved_conflicts(self) -> list[Entry]:
        return [entry for entry, side in self.conflicts.items() if not side]

    @property
    def is_blocked(self) -> bool:
        return bool(self.errors or self.unresolved_conflicts)
