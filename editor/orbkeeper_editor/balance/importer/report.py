"""Formats an import plan as text and as JSON."""

from decimal import Decimal
from typing import Any

from orbkeeper.content.diagnostics import quote_for_message
from orbkeeper_editor.balance.export.changes import Effect
from orbkeeper_editor.balance.importer.plan import Entry, Plan
from orbkeeper_editor.balance.tables import format_figure, make_printable

# The maximum lines printed for a section that needs no action.
MAX_LISTED_LINES = 40


def format_count(count: int, noun: str) -> str:
    suffix = "" if count == 1 else "s"
    return f"{count:,} {noun}{suffix}"


def summarize_plan(plan: Plan) -> str:
    """Such as "3 values in 2 files"."""
    files = {entry.input.file for entry in plan.changes}
    return f"{format_count(len(plan.changes), 'value')} in {format_count(len(files), 'file')}"


def format_preview(plan: Plan, effects: list[Effect]) -> list[str]:
    retained = [*plan.retained, *(entry for entry, side in plan.conflicts.items() if side == "yaml")]
    return [
        *_format_section(
            "Changes",
            [f"{_format_location(entry)}: {entry.input.value} → {entry.value}" for entry in plan.changes],
        ),
        *_format_section("Effects, simulated", _truncate_lines([str(effect) for effect in effects])),
        *_format_section(
            "Kept, as the YAML has changed since the export",
            _truncate_lines([f"{_format_location(entry)} {_describe_kept(entry)}" for entry in retained]),
        ),
        *_format_section("Notes", _truncate_lines([f"{note.cell}: {note.message}" for note in plan.notes])),
        *_format_section(
            "Conflicts",
            [f"{_format_location(entry)} {describe_conflict(entry)}" for entry in plan.unresolved_conflicts],
        ),
        *_format_section("Faults", [f"{error.cell}: {error.message}" for error in plan.errors]),
    ]


def describe_conflict(entry: Entry) -> str:
    """Return the predicate of a sentence whose subject is the entry's input."""
    if entry.is_missing:
        return (
            f"is {entry.value} in the sheet, but its item ({quote_for_message(entry.input.label)}) was "
            "removed from the "
            "YAML, or has changed too much to be identified."
        )
    if not entry.is_certain:
        return (
            f"is {entry.input.value} in the YAML and {entry.value} in the sheet, but "
            f"{quote_for_message(entry.input.label)} may not be the item that this row was exported from."
        )
    return (
        f"was exported as {entry.exported}, and is now {entry.input.value} in the YAML "
        f"but {entry.value} in the sheet."
    )


def _describe_kept(entry: Entry) -> str:
    return "is left out" if entry.is_missing else f"stays {entry.input.value}"


def explain_blockers(plan: Plan) -> str:
    steps = ["Nothing was changed."]
    if plan.errors:
        steps.append(f"Mend {format_count(len(plan.errors), 'fault')}.")
    missing_count = sum(entry.is_missing for entry in plan.unresolved_conflicts)
    if conflict_count := len(plan.unresolved_conflicts) - missing_count:
        steps.append(
            f"Settle {format_count(conflict_count, 'conflict')} with --conflicts sheet or --conflicts yaml."
        )
    if any(entry.is_certain for entry in plan.unresolved_conflicts):
        steps.append(
            "To settle just one, give its row's 'exported' cell the YAML's value, or delete the row."
        )
    if missing_count:
        steps.append(
            f"Delete the {format_count(missing_count, 'row')} whose item was not found, or use --conflicts "
            "yaml."
        )
    return " ".join(steps)


def to_json(plan: Plan, effects: list[Effect], applied: bool) -> dict[str, Any]:
    """Numbers are serialized as strings, to preserve every digit."""
    return {
        "applied": applied,
        "changes": [
            {**_get_entry_keys(entry), **_stringify_numbers(old=entry.input.value, new=entry.value)}
            for entry in plan.changes
        ],
        "effects": [
            {"kind": effect.kind, "file": effect.file, "what": effect.label, "player": effect.player}
            | {"old": format_figure(effect.old), "new": format_figure(effect.new)}
            for effect in effects
        ],
        "kept": [_serialize_versions(entry) for entry in plan.retained],
        "conflicts": [
            {**_serialize_versions(entry), "settled": side, "reason": _get_conflict_reason(entry)}
            for entry, side in plan.conflicts.items()
        ],
        "faults": [error._asdict() for error in plan.errors],
        "notes": [note._asdict() for note in plan.notes],
    }


def _format_location(entry: Entry) -> str:
    return f"{entry.cell}: {entry.input.file}: {entry.input.path}"


def _format_section(title: str, lines: list[str]) -> list[str]:
    return [title, *(f"  {make_printable(line)}" for line in lines)] if lines else []


def _truncate_lines(lines: list[str]) -> list[str]:
    extra = len(lines) - MAX_LISTED_LINES
    return [*lines[:MAX_LISTED_LINES], f"and {extra:,} more, which --json lists"] if extra > 1 else lines


def _get_entry_keys(entry: Entry) -> dict[str, str]:
    input = entry.input
    return {"cell": entry.cell, "file": input.file, "path": input.path, "label": input.label}


def _get_conflict_reason(entry: Entry) -> str:
    if entry.is_missing:
        return "missing_item"
    return "both_changed" if entry.is_certain else "uncertain_item"


def _serialize_versions(entry: Entry) -> dict[str, str | None]:
    yaml_value = None if entry.is_missing else entry.input.value
    return {
        **_get_entry_keys(entry),
        **_stringify_numbers(exported=entry.exported, yaml=yaml_value, sheet=entry.value),
    }


def _stringify_numbers(**numbers: Decimal | None) -> dict[str, str | None]:
    return {key: None if number is None else str(number) for key, number in numbers.items()}
