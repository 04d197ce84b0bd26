"""Three-way comparison of each row's value, its exported value and the YAML."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from pathlib import Path

from orbkeeper.content.diagnostics import quote_for_message
from orbkeeper_editor.balance.importer.cell_numbers import CellNumbers
from orbkeeper_editor.balance.importer.content import Content
from orbkeeper_editor.balance.importer.grid import SheetImportError
from orbkeeper_editor.balance.importer.matching import Match, Matcher, MissingItem, UnknownInputError
from orbkeeper_editor.balance.importer.numerals import InvalidNumberError, Notation, is_rounding_of
from orbkeeper_editor.balance.importer.opening import compute_limit_scale, read_grid
from orbkeeper_editor.balance.importer.plan import Choices, Entry, Plan, Remark, Side
from orbkeeper_editor.balance.importer.relocation import relocate_rows
from orbkeeper_editor.balance.importer.rewriting import add_rewrites
from orbkeeper_editor.balance.importer.rows import Row, list_rows
from orbkeeper_editor.balance.inputs import Input

MAX_ERRORS = 200


def plan_import(
    sheet: Path,
    content: Content,
    choices: Choices | None = None,
    default_side: Side | None = None,
    *,
    plugin_row_count: int = 0,
) -> Plan:
    """Write nothing. Resolve conflicts by `choices`, or else by `default_side`. Raise SheetImportError.

    `plugin_row_count`, from `estimate_plugin_row_count`, raises the size limits for `sheet`.
    """
    grid = read_grid(sheet, compute_limit_scale(content.snapshot, plugin_row_count))
    if errors := content.snapshot.errors:
        raise SheetImportError("\n".join(["Mend the content first.", *map(str, errors)]))
    matcher = Matcher(content.snapshot)
    rows = [(row, matcher.find(row.file, row.path)) for row in list_rows(grid)]
    numbers = CellNumbers(grid, Notation(grid.separator, _list_notation_samples(rows)))
    reader = _Reader(numbers)
    plan = reader.plan
    if not rows:
        plan.notes.append(Remark(grid.name, "There are no rows under the header."))
    for row, match in relocate_rows(rows, matcher, numbers):
        if len(plan.errors) >= MAX_ERRORS:
            plan.errors.append(
                Remark(row.format_address(), f"Reading stopped here, after {MAX_ERRORS} faults.")
            )
            break
        reader.add_row(row, match)
    for entry in reader.entries.values():
        _classify_entry(plan, entry, (choices or {}).get(entry.key, default_side))
    add_rewrites(plan, content)
    return plan


def _list_notation_samples(
    rows: list[tuple[Row, Match | UnknownInputError]],
) -> Iterator[tuple[str, Decimal | None]]:
    for row, match in rows:
        for cell in (row.get_cell("value"), row.get_cell("exported")):
            if cell.kind == "text" and not cell.text.isdigit() and not row.is_remark:
                yield cell.text, match.input.value if isinstance(match, Match) else None


def _classify_entry(plan: Plan, entry: Entry, side: Side | None) -> None:
    current = entry.input.value
    exported = entry.exported
    if entry.is_missing:
        # The sheet's value has no target, so the only resolution is to drop it.
        plan.conflicts[entry] = "yaml" if side == "yaml" else None
        return
    if entry.value == current:
        return
    if exported is not None and entry.value == exported:
        if not is_rounding_of(exported, current):
            plan.retained.append(entry)
    elif is_rounding_of(entry.value, current) or (
        exported is not None and is_rounding_of(entry.value, exported)
    ):
        message = f"{entry.input.path} differs only past the 15 digits that a spreadsheet keeps, so it stays."
        plan.notes.append(Remark(entry.cell, message))
    elif entry.is_certain and (exported is None or is_rounding_of(exported, current)):
        plan.changes.append(entry)
    else:
        plan.conflicts[entry] = side
        if side == "sheet":
            plan.changes.append(entry)


class _Reader:
    """Creates one entry for each input that the rows name, and an error or a note for every other row."""

    def __init__(self, numbers: CellNumbers) -> None:
        self._numbers = numbers
        self.plan = Plan()
        self.entries: dict[tuple[str, str], Entry] = {}

    def add_row(self, row: Row, match: Match | UnknownInputError | MissingItem) -> None:
        if split := row.split_number:
            self._add_error(
                row, f"The comma in {quote_for_message(split)} splits it into two cells. Type it without one."
            )
        elif row.is_merged:
            self._add_error(
                row, "This row's cells are joined in one. Split them into columns, and save again.", "file"
            )
        elif row.is_remark:
            if row.has_value("value") and row.get_cell("value").text[:1].isdigit():
                self._add_note(row, "This row has no file and no path, so it is left out.")
        elif isinstance(match, MissingItem):
            self._add_missing(row)
        elif isinstance(match, UnknownInputError):
            if self._is_untouched(row):
                self._add_note(row, f"{match.message} The row was not edited, so it is left out.")
            else:
                self._add_error(row, match.explain(), match.column)
        elif entry := self._read_entry(row, match):
            if match.is_renamed:
                # Left out, so that it cannot disagree with a row under the new name.
                if entry.value == entry.exported:
                    return
                verb = "is now" if match.is_certain else "may now be"
                self._add_note(row, f"{row.file}: {row.path} {verb} {entry.input.file}: {entry.input.path}.")
            self._add_entry(row, entry)

    def _add_missing(self, row: Row) -> None:
        if self._is_untouched(row):
            self._add_note(
                row, f"The item of {quote_for_message(row.path)} was not found. The row was not edited."
            )
            return
        row_input = Input(row.file, row.path, (), row.get_cell("label").text or row.path, "", Decimal(0))
        if entry := self._read_entry(row, Match(row_input, is_renamed=False, is_certain=False)):
            self._add_entry(row, replace(entry, is_missing=True))

    def _add_entry(self, row: Row, entry: Entry) -> None:
        first = self.entries.setdefault(entry.key, entry)
        if first.value != entry.value:
            self._add_error(
                row,
                f"{entry.input.file}: {entry.input.path} is {entry.value} here, but {first.value} in "
                f"{first.cell}. Delete one of the rows.",
            )
        elif first.exported in (None, first.value) and entry.exported not in (None, entry.value):
            self.entries[entry.key] = entry

    def _read_entry(self, row: Row, match: Match) -> Entry | None:
        input = match.input
        column = "value"
        exported = None
        # The same text in both cells was not edited, whichever way it reads.
        known = input.value if row.get_cell("value") == row.get_cell("exported") else None
        try:
            value = self._numbers.read(row.get_cell("value"), input.unit, known)
            if row.has_value(column := "exported"):
                exported = self._numbers.read(row.get_cell("exported"), input.unit, input.value)
        except InvalidNumberError as error:
            self._add_error(row, f"{input.path}: {error}", column)
            return None
        return Entry(row.format_address(), input, value, exported, match.is_certain)

    def _is_untouched(self, row: Row) -> bool:
        value = row.get_cell("value")
        exported = row.get_cell("exported")
        with suppress(InvalidNumberError):
            return self._numbers.read(value) == self._numbers.read(exported)
        return row.has_value("value") and value == exported

    def _add_error(self, row: Row, message: str, column: str = "value") -> None:
        self.plan.errors.append(Remark(row.format_address(column), message))

    def _add_note(self, row: Row, message: str) -> None:
        self.plan.notes.append(Remark(row.format_address(), message))
