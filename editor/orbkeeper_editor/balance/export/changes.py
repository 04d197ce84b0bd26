"""The differences between two versions of the content, and their effects on milestones and verdicts."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

from orbkeeper.content.diagnostics import KeyPath
from orbkeeper.content.schema import FileSchema
from orbkeeper.content.snapshot import ContentSnapshot
from orbkeeper_editor.balance.budget import Progress, ProgressCallback, SimulationBudget, ignore_progress
from orbkeeper_editor.balance.cache import Cache
from orbkeeper_editor.balance.context import BalanceContext, Findings, ModeSheets, collect_findings
from orbkeeper_editor.balance.helper_sheet import STATUS, HelperSheet
from orbkeeper_editor.balance.inputs import Value, format_relative_path, get_specs_by_path, list_values
from orbkeeper_editor.balance.tables import (
    SPREADSHEET_PRECISION,
    Cell,
    Column,
    Duration,
    Exact,
    Figure,
    Percentage,
    Sheet,
    format_figure,
    make_printable,
)
from orbkeeper_editor.documents.item_identity import KeyTranslator

COLUMNS = [
    Column("kind", "text", 14),
    Column("what", "prose", 44),
    Column("player", "text", 9),
    Column("old", "figure", 28),
    Column("new", "figure", 28),
    Column("change", "change", 11, "From old to new, as a share of old."),
    Column("file", "text", 26),
    Column("path", "text", 32),
    STATUS,
]


@dataclass(frozen=True)
class Change:
    kind: Literal["changed", "added", "removed"]
    file: str
    # Empty for a whole file.
    path: str
    label: str
    old: Figure = None
    new: Figure = None

    def __str__(self) -> str:
        if self.old is None and self.new is None:
            return make_printable(f"{self.label} {self.kind}")
        return make_printable(f"{self.label} {format_figure(self.old)} → {format_figure(self.new)}")


@dataclass(frozen=True)
class Effect:
    """A simulated effect of all the changes together."""

    kind: Literal["effect", "new warning", "warning gone"]
    file: str
    label: str
    # Empty if the effect does not depend on the player.
    player: str = ""
    old: Figure = None
    new: Figure = None

    def __str__(self) -> str:
        if self.kind != "effect":
            return make_printable(f"{self.kind}: {self.label}")
        subject = f"{self.player}: {self.label}" if self.player else f"{self.label}:"
        return make_printable(f"{subject} {format_figure(self.old)} → {format_figure(self.new)}")


@dataclass(frozen=True)
class Comparison:
    changes: list[Change]
    effects: list[Effect]


def compare_snapshots(
    old: ContentSnapshot,
    new: ContentSnapshot,
    budget: SimulationBudget = SimulationBudget(),  # noqa: B008
    progress: ProgressCallback = ignore_progress,
    cache: Cache | None = None,
    *,
    modes: Sequence[ModeSheets],
) -> Comparison:
    """Only files that differ are simulated, and only if no cached result fits."""
    old_items, new_items = get_specs_by_path(old), get_specs_by_path(new)
    renamed = _map_renamed_files(old, new)
    changes = [Change("removed", name, "", name) for name in old_items if name not in renamed]
    formerly = {current: before for before, current in renamed.items()}
    for name, spec in new_items.items():
        if (before := formerly.get(name)) is None:
            changes.append(Change("added", name, "", name))
            continue
        if before != name:
            changes.append(Change("changed", name, "", "File name", before, name))
        changes += _find_changed_values(name, old_items[before], spec)
    # Specs can differ with no changed value, as when items are reordered.
    same = {before: current for before, current in renamed.items() if old_items[before] == new_items[current]}
    cache = cache or Cache()
    sub_progress = Progress(progress)
    contexts = BalanceContext(old, budget, cache, modes), BalanceContext(new, budget, cache, modes)
    previous = collect_findings(contexts[0], old_items.keys() - same.keys(), sub_progress.get_part(0, 2))
    current = collect_findings(
        contexts[1], new_items.keys() - set(same.values()), sub_progress.get_part(1, 2)
    )
    progress(1, "Compared")
    # In order of importance: warnings, verdicts, then each player's figures.
    effects = sorted(_find_effects(previous, current, renamed), key=lambda effect: bool(effect.player))
    return Comparison(changes, [*_find_warning_changes(contexts, (previous, current)), *effects])


def _map_renamed_files(old: ContentSnapshot, new: ContentSnapshot) -> dict[str, str]:
    """Map each old file that still exists to its new name. Rounds are matched by id where possible."""
    renamed = {
        top.path.name: new.root_files[stem].path.name
        for stem, top in old.root_files.items()
        if stem in new.root_files
    }
    by_id = {
        id: format_relative_path(round_file)
        for round_file in new.compiled_files
        for id in round_file.level.ids
    }
    free = {format_relative_path(round_file) for round_file in new.compiled_files}
    successors = [
        (format_relative_path(round_file), by_id.get(round_file.level.id, ""))
        for round_file in old.compiled_files
    ]
    for before, current in (*successors, *((name, name) for name, _ in successors)):
        if before not in renamed and current in free:
            free.remove(current)
            renamed[before] = current
    return renamed


def _to_figure(value: Value | None) -> Figure:
    if value is None:
        return None
    if isinstance(value.value, bool):
        return str(value.value).lower()
    return Exact(value.number) if isinstance(value.number, Decimal) else str(value.value)


# A value's keys in the new version. From a removed item on, the old keys follow, each in a tuple.
type _Identity = tuple[object, ...]


def _index_holders(values: dict[_Identity, Value]) -> dict[_Identity, Value]:
    """Map each list item and optional group, in file order, to one of its values."""
    return {
        identity[: value.holder.count(".") + 1]: value for identity, value in values.items() if value.holder
    }


def _find_reordered_lists(
    filename: str, old_holders: dict[_Identity, Value], new_holders: dict[_Identity, Value]
) -> Iterator[Change]:
    new_indexes: dict[str, list[int]] = defaultdict(list)
    for identity in old_holders:
        if identity in new_holders and isinstance(index := identity[-1], int):
            new_indexes[new_holders[identity].holder.rpartition(".")[0]].append(index)
    for path, indexes in new_indexes.items():
        if indexes != sorted(indexes):
            yield Change("changed", filename, path, f"Order of {path}")


def _find_changed_values(filename: str, old: FileSchema, new: FileSchema) -> Iterator[Change]:
    translator = KeyTranslator(old, new)

    def get_old_identity(keys: KeyPath) -> _Identity:
        new_keys = translator.translate_prefix(keys)
        return (*new_keys, *((key,) for key in keys[len(new_keys) :]))

    old_values = {get_old_identity(value.keys): value for value in list_values(old)}
    new_values: dict[_Identity, Value] = {value.keys: value for value in list_values(new)}
    old_holders = _index_holders(old_values)
    new_holders = _index_holders(new_values)
    unpaired = old_holders.keys() ^ new_holders.keys()

    def is_inside_unpaired(identity: _Identity) -> bool:
        """An added or removed item is one change, with all that it holds."""
        return any(identity[:depth] in unpaired for depth in range(len(identity)))

    for identity, value in (old_holders | new_holders).items():
        if identity in unpaired and not is_inside_unpaired(identity):
            yield Change(
                "removed" if identity in old_holders else "added", filename, value.holder, value.holder_label
            )
    yield from _find_reordered_lists(filename, old_holders, new_holders)
    for identity, value in (old_values | new_values).items():
        before = _to_figure(old_values.get(identity))
        after = _to_figure(new_values.get(identity))
        if before != after and not is_inside_unpaired(identity):
            yield Change("changed", filename, value.path, value.label, before, after)
    if old and new and type(old) is type(new) and (key := new.row_list_key):
        old_rows = getattr(old, key)
        new_rows = getattr(new, key)
        dropped = (Counter(old_rows) - Counter(new_rows)).total()
        written = (Counter(new_rows) - Counter(old_rows)).total()
        edited = min(dropped, written)
        counts = {"changed": edited, "added": written - edited, "removed": dropped - edited}
        if rows := ", ".join(f"{count:,} {verb}" for verb, count in counts.items() if count):
            sizes = (sum(row.count for row in version) for version in (old_rows, new_rows))
            name = getattr(new, "name", filename)
            yield Change("changed", filename, key, f"{name}: {key} (rows: {rows})", *sizes)


def _find_effects(previous: Findings, current: Findings, renamed: dict[str, str]) -> Iterator[Effect]:
    """Results that only one version has are already listed among the changes."""
    old_items = {(renamed.get(result.file), result.id): result for result in previous.results}
    for new in current.results:
        if old := old_items.get((new.file, new.id)):
            if old.verdict != new.verdict:
                yield Effect("effect", new.file, new.label, "", old.verdict, new.verdict)
            for player, figure in new.by_player.items():
                if figure != old.by_player[player]:
                    label = f"{new.measure} {new.label}".strip()
                    yield Effect("effect", new.file, label, player, old.by_player[player], figure)


def _find_warning_changes(
    contexts: tuple[BalanceContext, BalanceContext], findings_pair: tuple[Findings, Findings]
) -> Iterator[Effect]:
    old_items, new_items = (
        dict.fromkeys((context.get_relative_path(warning), warning.message) for warning in findings.warnings)
        for context, findings in zip(contexts, findings_pair, strict=True)
    )
    yield from (Effect("new warning", *warning) for warning in new_items if warning not in old_items)
    yield from (Effect("warning gone", *warning) for warning in old_items if warning not in new_items)


def _build_change_cells(change: Change | Effect) -> list[Cell]:
    """Return the cells for the old value, the new value and the relative change."""
    old, new = (
        figure.seconds
        if isinstance(figure, Duration)
        else figure.number
        if isinstance(figure, Exact)
        else None
        for figure in (change.old, change.new)
    )
    if old and new is not None and abs(ratio := SPREADSHEET_PRECISION.divide(new, old)) < 1000:
        return [change.old, change.new, Percentage(float(ratio - 1))]
    return [change.old, change.new, None]


def build_changes_sheet(comparison: Comparison, helper_sheet: HelperSheet) -> Sheet:
    rows: list[list[Cell]] = [
        [change.kind, change.label, None, *_build_change_cells(change), change.file, change.path, None]
        for change in comparison.changes
    ]
    rows += (
        [
            effect.kind,
            effect.label,
            effect.player,
            *_build_change_cells(effect),
            effect.file,
            None,
            helper_sheet.status,
        ]
        for effect in comparison.effects
    )
    description = "What differs from the other content, then what that did to the simulated figures."
    return Sheet(
        "Changes",
        description,
        COLUMNS,
        rows or [["none", "No value differs.", *[None] * 7]],
        grouped_by="kind",
    )
