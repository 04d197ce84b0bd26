"""Editing state of the Trials' file.

A game need not be in the file, so its paths go by name: ("games", "count", "ghosts", "easy").
"""

from collections.abc import Hashable
from dataclasses import replace
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

from orbkeeper.content.diagnostics import KeyPath
from orbkeeper.modes.trials.metadata import get_microgame_metadata
from orbkeeper.modes.trials.parameters import (
    build_default_items,
    build_tuning,
    format_bounds,
    get_default_values,
    to_decimal,
)
from orbkeeper.modes.trials.schema import TrialsFile
from orbkeeper_editor.documents.default_items import build_default_item_edits
from orbkeeper_editor.documents.edits import Insert, Remove, Set, get_at_path
from orbkeeper_editor.documents.fields import get_fields_by_key
from orbkeeper_editor.documents.numeric_field import NumericField
from orbkeeper_editor.documents.table_session import TableSession

STAGES = ("stages",)
GAMES = ("games",)
# The one row for the lives, the tempo and the endless run.
RUN = ("tempo",)


class ParameterField(NumericField):
    def compute_dragged_value(self, doublings: float) -> Decimal:
        """Scale linearly, since the range is narrow: one doubling covers half of it."""
        low, high = self.field.low, self.field.high
        assert self.value is not None and low is not None and high is not None
        step = Decimal(1) if self.field.is_integer else Decimal(1).scaleb(((high - low) / 20).adjusted())
        value = self.value + Decimal(doublings) * (high - low) / 2
        return min(max((value / step).to_integral_value(ROUND_HALF_UP) * step, low), high)


def _is_named(path: KeyPath) -> bool:
    return path[:1] == GAMES and len(path) > 1 and isinstance(path[1], str)


def _get_named_value(spec: TrialsFile, path: KeyPath) -> Any:
    tuning = build_tuning(spec, str(path[1]))
    if len(path) == 2:
        return tuning
    return get_at_path(next(parameter for parameter in tuning.numbers if parameter.id == path[2]), path[3:])


class TrialsSession(TableSession[TrialsFile]):
    def get_value(self, path: KeyPath) -> Any:
        return _get_named_value(self.spec, path) if _is_named(path) else super().get_value(path)

    def find_counterpart(self, path: KeyPath, other: TrialsFile) -> Any:
        return _get_named_value(other, path) if _is_named(path) else super().find_counterpart(path, other)

    def to_named_path(self, path: KeyPath) -> KeyPath:
        """Convert an index-based path in the file to a name-based path."""
        if path[:1] != GAMES or _is_named(path) or len(path) < 2 or not (tuning := self.get_value(path[:2])):
            return path
        return (*GAMES, tuning.id, *((self.get_value(path[:4]).id, *path[4:]) if len(path) > 3 else ()))

    def to_file_path(self, path: KeyPath) -> KeyPath | None:
        """Return the index-based path, or None for a game or parameter that the file omits."""
        if not _is_named(path):
            return path
        for index, tuning in enumerate(self.spec.games):
            if tuning.id == path[1]:
                if len(path) == 2:
                    return (*GAMES, index)
                parameters = [parameter.id for parameter in tuning.numbers]
                if path[2] in parameters:
                    return (*GAMES, index, "numbers", parameters.index(str(path[2])), *path[3:])
        return None

    def get_row_path(self, path: KeyPath) -> KeyPath:
        row = self.to_named_path(path[:2])
        return row if _is_named(row) or (row[:1] == STAGES and row[1:] and self.get_value(row)) else RUN

    def get_numeric_field(self, path: KeyPath) -> NumericField:
        if _is_named(path) and path not in self._numeric_fields:
            parameter = get_microgame_metadata()[str(path[1])].parameters[str(path[2])]
            location = self.to_file_path(path)
            field = replace(
                get_fields_by_key(self.get_value(path[:-1]))[str(path[-1])],
                required=False,
                help=f"{parameter.description} {format_bounds(parameter)}",
                low=to_decimal(parameter.minimum),
                high=to_decimal(parameter.maximum),
                is_integer=parameter.is_integer,
            )
            self._numeric_fields[path] = ParameterField(
                path, field, self.get_value(path), get_at_path(self.values, location) if location else None
            )
        return super().get_numeric_field(path)

    def set_number(self, path: KeyPath, text: str | None, merge_key: Hashable | None = None) -> None:
        if not _is_named(path):
            super().set_number(path, text, merge_key)
        elif text is not None or self.to_file_path(path):
            _, game, parameter, level = map(str, path)
            edits, (row,) = build_default_item_edits(self.values, [build_default_items(game, parameter)])
            edits.append(
                Set((*row, level), get_default_values(game, parameter)[level] if text is None else text)
            )
            self.apply(f"Change {parameter.replace('_', ' ')}", edits, merge_key=merge_key)

    def add_stage(self) -> None:
        """Append a copy of the last stage."""
        count = len(self.spec.stages)
        self.insert("New stage", STAGES, count, "New Stage", self.copy_values((*STAGES, count - 1)))

    def set_pool(self, stage: KeyPath, games: list[str], is_included: bool) -> None:
        pool_path = (*stage, "pool")
        pool = self.get_value(stage).pool
        if is_included:
            new = enumerate((game_id for game_id in games if game_id not in pool), len(pool))
            self.apply("Add to the pool", [Insert(pool_path, index, game) for index, game in new])
        else:
            removed = [index for index, game_id in enumerate(pool) if game_id in games]
            self.apply("Take from the pool", [Remove((*pool_path, index)) for index in reversed(removed)])

    def can_remove(self, path: KeyPath) -> bool:
        if _is_named(path):
            return self.to_file_path(path) is not None
        return path[:1] == STAGES and len(self.spec.stages) > 1

    def remove(self, path: KeyPath) -> None:
        """Removing a game only deletes its overrides, which restores its defaults."""
        if not _is_named(path):
            super().remove(path)
        elif location := self.to_file_path(path):
            self.apply("Back to the usual values", [Remove(location if len(self.spec.games) > 1 else GAMES)])
