"""Editing state of a round on the timeline."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Any

from orbkeeper.content.diagnostics import KeyPath
from orbkeeper.content.file_ids import derive_id_from_path
from orbkeeper.content.loader import validate_bytes
from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper.modes.defenders.schema import Row
from orbkeeper.registry import get_content_types
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper_editor.documents.document import Document
from orbkeeper_editor.documents.edits import Edit, EditRejectedError, Remove, Set, get_at_path
from orbkeeper_editor.documents.renaming import (
    build_rename_edits,
    can_derive_id,
    derive_id,
    has_placeholder_id,
)
from orbkeeper_editor.documents.row_identity import map_indexes
from orbkeeper_editor.plugins.defenders.model.analysis import Track
from orbkeeper_editor.plugins.defenders.model.changes import ATTACKS, Change, build_edits
from orbkeeper_editor.plugins.defenders.model.findings import Findings
from orbkeeper_editor.plugins.defenders.model.grid import Grid, round_seconds
from orbkeeper_editor.plugins.defenders.model.marks import Marks, Mask
from orbkeeper_editor.plugins.defenders.model.musical_time import list_row_comments, parse_musical_time
from orbkeeper_editor.plugins.defenders.model.operations import get_time_span
from orbkeeper_editor.plugins.defenders.model.transport import Transport

SELECT = "Select"
# Keys whose seconds may be typed in beats and bars.
TIME_KEYS = ("at", "hold", "warn", "every", "length", "immunity")


@dataclass
class RowSelection:
    """One selection of rows. Its identity persists while file changes shift the rows' indexes."""

    serial: int
    rows: frozenset[int]


class RoundSession:
    def __init__(
        self, document: Document, round: RoundFile, get_sources: Callable[[], Mapping[Path, bytes]] = dict
    ) -> None:
        """`get_sources` returns the current bytes of each content file."""
        self.document = document
        self._get_sources = get_sources
        self.round = round
        self.marks = Marks.from_attacks(round.schedule.attacks)
        self.settings = round.round.get_settings()
        self.grid = Grid(float(round.round.bpm))
        self.transport = Transport(round.schedule)
        self.findings = Findings(b"")
        self.tool = SELECT
        # "proof", or a bot's name.
        self.preview_player = "proof"
        self._mask: tuple[frozenset[int], Marks, Mask] | None = None
        self._comments: tuple[RoundFile, list[tuple[float, str]]] | None = None
        self._row_selection = RowSelection(0, frozenset())
        self._translate_selection()

    def refresh(self, findings: Findings | None = None) -> None:
        """Update from the document. While it has errors, the last valid round is retained."""
        if (round := self.document.validation.get_compiled(RoundFile)) and round is not self.round:
            self.round = round
            self.marks = Marks.from_attacks(round.schedule.attacks)
            self.settings = round.round.get_settings()
            self.grid.bpm = float(round.round.bpm)
            self._translate_selection()
        self.findings = findings or self.findings
        if self.findings.data != self.document.data:
            self.findings = Findings(self.document.data)
        self.transport.set_schedule(self.round.schedule, self._get_track())

    def _translate_selection(self) -> None:
        """Translate the selection after a change that does not report its rows' new positions."""
        pick = self.row_selection
        if pick.rows and self.document.selection_values is not self.document.values:
            new_indexes = self.map_rows_from(self.document.selection_values)
            rows = frozenset(new_indexes[index] for index in pick.rows if index in new_indexes)
            if rows != pick.rows:
                pick.rows = rows
        self.document.selection = pick.rows

    def map_rows_from(self, old_values: Any) -> dict[int, int]:
        """Map the indexes of the attacks in `old_values` to their current indexes."""
        old_rows = get_at_path(old_values, ATTACKS) or []
        return map_indexes(old_rows, self.document.values["attacks"] or [], accepts_likely=True)

    @property
    def row_selection(self) -> RowSelection:
        if self._row_selection.rows is not self.selection:
            self._row_selection = RowSelection(self._row_selection.serial + 1, self.selection)
        return self._row_selection

    def _get_track(self) -> Track | None:
        findings = self.findings
        play = (
            findings.proof if self.effective_player == "proof" else findings.bots.get(self.effective_player)
        )
        return play.track if play else None

    @property
    def effective_player(self) -> str:
        """The player that controls the shields in the preview.

        The expert replaces a proof that does not exist.
        """
        verdict = self.findings.verdict
        return (
            "expert"
            if self.preview_player == "proof" and verdict and verdict.conflict
            else self.preview_player
        )

    @property
    def rows(self) -> tuple[Row, ...]:
        return self.round.round.attacks

    @property
    def selection(self) -> frozenset[int]:
        selection: frozenset[int] = self.document.selection
        return selection

    @property
    def selected(self) -> dict[int, Row]:
        return {index: self.rows[index] for index in sorted(self.selection)}

    @property
    def selected_mask(self) -> Mask:
        if not self._mask or self._mask[0] is not self.selection or self._mask[1] is not self.marks:
            self._mask = (self.selection, self.marks, self.marks.get_row_mask(self.selection))
        return self._mask[2]

    def select(self, rows: Iterable[int]) -> None:
        if (selected := frozenset(rows)) != self.selection:
            self.document.selection = selected
            self._row_selection = RowSelection(self._row_selection.serial + 1, selected)

    def _require_round(self) -> None:
        if self.document.validation.get_compiled(RoundFile) is not self.round:
            raise EditRejectedError("The file changed meanwhile, so that edit was not made.")

    def apply(self, change: Change, merge_key: Hashable | None = None) -> None:
        self._require_round()
        edits, selection = build_edits(change, self.rows)
        self.document.apply(change.label, edits, select=selection, merge_key=merge_key)
        self.refresh()

    def set_fields(self, label: str, edits: list[Edit], merge_key: Hashable | None = None) -> None:
        """Apply edits from a form, together with their dependent edits."""
        self._require_round()
        edits = [self._convert_musical_time(edit) for edit in edits]
        dependent_edits = [extra for edit in edits for extra in self._build_dependent_edits(edit)]
        self.document.apply(label, edits + dependent_edits, merge_key=merge_key)
        self.refresh()

    def _convert_musical_time(self, edit: Edit) -> Edit:
        if isinstance(edit, Set) and edit.path[-1] in TIME_KEYS and isinstance(edit.value, str):
            time = parse_musical_time(edit.value, self.round.round.bpm)
            return edit if time is None else Set(edit.path, time)
        return edit

    def _build_dependent_edits(self, edit: Edit) -> list[Edit]:
        path: KeyPath = edit.path
        if path == ("id",):
            # Records and unlocks follow the round to its new id.
            round = self.round.round
            new = edit.value.strip() if isinstance(edit, Set) else derive_id_from_path(self.document.path)
            # A duplicated id belongs to the other round, as do its records.
            other_ids = self._collect_other_ids()
            values = self.document.values | {
                "was": [former_id for former_id in round.was if former_id not in other_ids]
            }
            return build_rename_edits(values, (), round.id, new, keeps_old_id=round.id not in other_ids)
        if (
            isinstance(edit, Set)
            and path == ("name",)
            and can_derive_id(edit.value)
            and has_placeholder_id(self.document.values)
        ):
            id_edit = Set(("id",), derive_id(edit.value, self._collect_other_ids()))
            return [id_edit, *self._build_dependent_edits(id_edit)]
        if isinstance(edit, Set) and path[:1] == ATTACKS and path[2:] == ("kind",):
            row = path[:2]
            if edit.value == "spell":
                return [Remove((*row, "hold")), Remove((*row, "sweep"))]
            return (
                []
                if self.rows[int(path[1])].hold
                else [Set((*row, "hold"), round_seconds(4 * self.grid.beat))]
            )
        return []

    def _collect_other_ids(self) -> set[str]:
        files = self._get_sources().items()
        others = (
            validate_bytes(get_content_types(), file_path, data).get_compiled(RoundFile)
            for file_path, data in files
            if file_path != self.document.path
        )
        return {id for other in others if other for id in other.round.ids}

    def get_initial_value(self, path: KeyPath) -> Any:
        """Return the initial value of an optional group that a form enables."""
        return (
            {"count": 4, "every": round_seconds(self.grid.beat, 4), "turn": Decimal(45)}
            if path[-1] == "repeat"
            else {}
        )

    @property
    def comments(self) -> list[tuple[float, str]]:
        if not self._comments or self._comments[0] is not self.round:
            self._comments = (self.round, list_row_comments(self.round, self.document.text))
        return self._comments[1]

    def seek_to_selection(self) -> None:
        """Move the playhead to the first selected attack, unless playback is running."""
        if self.selection and not self.transport.is_playing:
            self.transport.seek(self.marks.start[self.selected_mask].min() * TICKS_PER_SECOND)

    def go_to_row(self, index: int) -> None:
        self.select([index])
        self.transport.seek(float(self.rows[index].at) * TICKS_PER_SECOND)

    @property
    def hardest_moment(self) -> tuple[tuple[int, ...], int] | None:
        """The rows and the tick of the conflict, or else of the first attacks that set the slack."""
        verdict = self.findings.verdict
        proof = self.findings.proof
        if verdict and verdict.conflict:
            return verdict.conflict.rows, verdict.conflict.tick
        if not proof or not proof.slacks.effective:
            return None
        attacks = self.round.schedule.attacks
        slacks = proof.slacks.effective
        indexes = next(iter(proof.slacks.bottlenecks), range(len(attacks)))
        tightest = attacks[min(indexes, key=slacks.__getitem__)]
        rows = {attacks[index].row for index in indexes} if proof.slacks.bottlenecks else {tightest.row}
        return tuple(sorted(rows)), tightest.ends - 1

    def go_to_hardest(self) -> None:
        if hardest := self.hardest_moment:
            self.select(hardest[0])
            self.transport.seek(hardest[1])

    def toggle_loop(self) -> None:
        """Switching it on loops the selection, or else the last loop, or else four bars from the playhead."""
        transport = self.transport
        bar = 4 * self.grid.beat
        transport.is_looping = not transport.is_looping
        if transport.is_looping and (self.selection or not transport.loop):
            start, end = (
                get_time_span(self.selected.values())
                if self.selection
                else (transport.seconds, transport.seconds + 3 * bar)
            )
            # From the bar in which the first wizard appears.
            bars = max((float(start) - 1.5 * bool(self.selection)) // bar, 0), float(end) // bar + 1
            transport.loop = round(bars[0] * bar * TICKS_PER_SECOND), round(bars[1] * bar * TICKS_PER_SECOND)
        if (
            transport.is_looping
            and transport.loop
            and not transport.loop[0] <= transport.tick < transport.loop[1]
        ):
            transport.seek(transport.loop[0])

    def accept_fix(self) -> None:
        if (verdict := self.findings.verdict) and (delay := verdict.delay):
            edit = Set((*ATTACKS, delay.row, "at"), delay.at)
            self.document.apply("Delay", [edit], select=frozenset([delay.row]))
            self.refresh()
