"""An open file: its bytes, its undo history, and its state relative to the file on disk."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from orbkeeper.content.content_type import ValidationResult
from orbkeeper.content.diagnostics import Diagnostic, KeyPath
from orbkeeper_editor.documents import disk
from orbkeeper_editor.documents.disk import SaveError
from orbkeeper_editor.documents.edits import Edit, EditRejectedError
from orbkeeper_editor.documents.history import History
from orbkeeper_editor.documents.local_history import LocalHistory
from orbkeeper_editor.documents.merging import merge_sources
from orbkeeper_editor.documents.source import Source
from orbkeeper_editor.documents.text_editing import get_display_text, replace_source_text
from orbkeeper_editor.documents.yaml_edit.splice import carry_comments, splice_source

__all__ = ["KEEP", "Conflict", "Document", "EditRejectedError", "SaveError"]

KEEP: Any = object()
EXTERNAL_CHANGE_LABEL = "Outside change"


@dataclass(frozen=True)
class Conflict:
    descriptions: list[str]
    theirs: bytes


@dataclass(frozen=True)
class _LastMerge:
    base: bytes
    mine: bytes
    merged: bytes


class Document:
    def __init__(
        self, file_path: Path, data: bytes | None = None, local_history: LocalHistory | None = None
    ) -> None:
        """Open `file_path`, or use `data` as its content. Raise OSError if it cannot be read."""
        if data is None and (data := disk.read_file(file_path)) is None:
            raise FileNotFoundError(2, "No such file", str(file_path))
        self.path = file_path
        # The file's content at the last read, merge or save.
        self.saved_data = data
        self.revision = 0
        self.conflict: Conflict | None = None
        self.is_missing = False
        self.before_writing: Callable[[], object] = lambda: None
        self._source = Source(data)
        self.selection = frozenset()
        self._validation: ValidationResult | None = None
        self._history = History()
        self._local_history = local_history or LocalHistory()
        self._last_merge: _LastMerge | None = None

    @property
    def data(self) -> bytes:
        return self._source.data

    @property
    def text(self) -> str:
        """The text with LF line endings, for a text box. `replace_text` restores the file's line endings."""
        return get_display_text(self._source)

    @property
    def values(self) -> Any:
        """The raw dicts, lists and strings, which must not be mutated. None if the file does not parse."""
        return self._source.values

    @property
    def validation(self) -> ValidationResult:
        if self._validation is None:
            self._validation = self._source.validate(self.path)
        return self._validation

    @property
    def selection(self) -> Any:
        """Its indexes refer to `selection_values`. A session translates it when `values` differ."""
        return self._selection

    @selection.setter
    def selection(self, selection: Any) -> None:
        self._selection = selection
        self._selection_source = self._source

    @property
    def selection_values(self) -> Any:
        return self._selection_source.values

    @property
    def has_unsaved_changes(self) -> bool:
        return self.data != self.saved_data

    @property
    def is_step_open(self) -> bool:
        """Whether the last step is a drag or a run of typing, which may change again in the next frame."""
        return bool(self._history.done) and self._history.done[-1].merge_key is not None

    @property
    def undo_label(self) -> str | None:
        return self._history.done[-1].label if self._history.done else None

    @property
    def redo_label(self) -> str | None:
        return self._history.undone[-1].label if self._history.undone else None

    @property
    def undo_sequence(self) -> int:
        """The global sequence number of the next step to undo, or 0. The most recent step has the highest."""
        return self._history.done[-1].sequence if self._history.done else 0

    @property
    def redo_sequence(self) -> int:
        """The global sequence number of the next step to redo, or 0. The step undone last has the highest."""
        return self._history.undone[-1].sequence if self._history.undone else 0

    def apply(
        self,
        label: str,
        edits: Iterable[Edit],
        *,
        select: Any = KEEP,
        merge_key: Hashable | None = None,
        moved_to: KeyPath | None = None,
    ) -> None:
        """Apply `edits` as one undo step, or extend the last step if it has the same `merge_key`.

        If the edits move an item to another list, `moved_to` is its new path, and its comments follow it.
        """
        result = splice_source(self._source, edits)
        if moved_to:
            result = carry_comments(self._source, result, moved_to)
        if result.data != self.data:
            checked = result.validate(self.path)
            if error := self._find_new_error(result, checked):
                raise EditRejectedError(error.message)
            self._resume_step(merge_key)
            self._record_step(label, result, self.selection if select is KEEP else select, merge_key)
            self._validation = checked
        elif select is not KEEP:
            self.selection = select

    def replace_text(self, label: str, text: str, *, merge_key: Hashable | None = None) -> None:
        self._record_step(label, replace_source_text(self._source, text), merge_key=merge_key)

    def undo(self) -> None:
        if self._history.done:
            self._set_source(Source(self._history.undo(self.data), self._source))
            self._select_if_known(self._history.undone[-1].selection_before)

    def cancel_step(self, merge_key: Hashable) -> None:
        """Undo and discard the open step with `merge_key`, leaving nothing to redo."""
        self._resume_step(merge_key)
        if self._history.is_merging(merge_key):
            self.undo()
            self._history.undone.pop()

    def redo(self) -> None:
        if self._history.undone:
            self._set_source(Source(self._history.redo(self.data), self._source))
            self._select_if_known(self._history.done[-1].selection_after)

    def save(self) -> None:
        on_disk = self.sync_with_disk()
        # An unparsable file is overwritten without confirmation only if it has no new content.
        if on_disk and on_disk.strip() and not self.saved_data.startswith(on_disk) and not self.conflict:
            self.conflict = Conflict(
                [f"The file on disk cannot be read. {Source(on_disk).parse_error}"], on_disk
            )
        if self.conflict:
            raise SaveError(f"{self.path.name} was changed outside too. Choose which changes to keep first.")
        if on_disk != self.data:
            self.before_writing()
            self._local_history.write_file(self.path, self.data)
        self.saved_data = self.data
        self.is_missing = False
        self._last_merge = None

    def save_copy(self, path: Path) -> None:
        if disk.resolve_path(path) == disk.resolve_path(self.path):
            self.save()
        else:
            self._local_history.write_file(path, self.data)

    def sync_with_disk(self) -> bytes | None:
        """Merge the file's current content into the document, and return that content."""
        try:
            on_disk = disk.read_file(self.path)
        except OSError as error:
            raise disk.create_save_error(self.path, error) from None
        self.apply_external_data(on_disk)
        return on_disk

    def apply_external_data(self, data: bytes | None) -> None:
        """Merge `data`, the file's current content. None means that the file was deleted."""
        self.is_missing = data is None
        if self.conflict and self.conflict.theirs == data:
            return
        self.conflict = None
        if data is None or data == self.saved_data:
            return
        base = self.saved_data
        mine = self._source
        theirs = Source(data, self._source)
        # The last merge used a partially written file, so it is redone.
        last = self._last_merge
        if last and last.merged == self.data and data.startswith(base):
            base = last.base
            mine = Source(last.mine)
        if mine.data not in (base, data) and self._is_partial_write(theirs):
            return
        merged = merge_sources(Source(base, mine), mine, theirs, keep_mine=True)
        if merged.conflicts:
            self.conflict = Conflict(merged.conflicts, data)
            return
        self._last_merge = _LastMerge(base, mine.data, merged.source.data) if mine.data != base else None
        self.saved_data = data
        self._record_step(EXTERNAL_CHANGE_LABEL, merged.source)

    def resolve_conflict(self, keep_mine: bool) -> None:
        """Resolve all conflicts in favor of one side. Changes that do not conflict are always merged."""
        if not self.conflict:
            return
        theirs = Source(self.conflict.theirs)
        if self._is_partial_write(theirs):
            result = self._source if keep_mine else theirs
        else:
            result = merge_sources(Source(self.saved_data), self._source, theirs, keep_mine=keep_mine).source
        self.saved_data = theirs.data
        self.conflict = None
        self._last_merge = None
        self._record_step(EXTERNAL_CHANGE_LABEL, result)

    def restore(self, label: str, data: bytes) -> None:
        """Replace the content with `data` as one step.

        If that equals the next undo or redo step, perform that step.
        """
        history = self._history
        if self.undo_label == label and history.done[-1].patch.apply(self.data) == data:
            self.undo()
        elif self.redo_label == label and history.undone[-1].patch.apply(self.data) == data:
            self.redo()
        else:
            self._record_step(label, Source(data, self._source))

    def set_file_path(self, file_path: Path) -> None:
        """Update the path after the file was renamed."""
        self.path = file_path
        self._set_source(self._source)

    def _is_partial_write(self, theirs: Source) -> bool:
        """Return whether `theirs` is unparsable or truncated, in which case merging is postponed."""
        if theirs.parse_error:
            return True
        return self.saved_data.startswith(theirs.data) and any(
            p.is_error for p in theirs.validate(self.path).diagnostics
        )

    def _find_new_error(self, result: Source, checked: ValidationResult) -> Diagnostic | None:
        errors = [problem for problem in checked.diagnostics if problem.is_error]
        if not errors:
            return None
        old_counts = Counter(problem.message for problem in self.validation.diagnostics if problem.is_error)
        new_counts = Counter(problem.message for problem in errors)
        new = new_counts - old_counts
        fixed = old_counts - new_counts
        new_errors = [error for error in errors if error.message in new]
        if fixed:
            # One error can mask others. Newly reported errors on unchanged lines already existed.
            old_lines = set(_split_lines(self._source))
            lines = _split_lines(result)
            new_errors = [error for error in new_errors if lines[error.location.line - 1] not in old_lines]
        return next(iter(new_errors), None)

    def _resume_step(self, merge_key: Hashable | None) -> None:
        """If only external changes follow the step with `merge_key`, move it after them, so that it can be
        extended.
        """
        steps = self._history.done
        index = len(steps) - 1
        interrupted_data = self.data
        while merge_key is not None and index >= 0 and steps[index].label == EXTERNAL_CHANGE_LABEL:
            interrupted_data = steps[index].patch.apply(interrupted_data)
            index -= 1
        if not 0 <= index < len(steps) - 1 or steps[index].merge_key != merge_key:
            return
        step = steps[index]
        initial_data = step.patch.apply(interrupted_data)
        reverted = merge_sources(
            Source(interrupted_data), Source(initial_data), self._source, keep_mine=False
        )
        if not reverted.conflicts:
            del steps[index:]
            self._history.record(
                EXTERNAL_CHANGE_LABEL, initial_data, reverted.source.data, (step.selection_before, None)
            )
            selections = self.selection, self.selection
            self._history.record(step.label, reverted.source.data, self.data, selections, merge_key)

    def _record_step(
        self, label: str, result: Source, selection: Any = None, merge_key: Hashable | None = None
    ) -> None:
        """`selection` is None if it is unknown where the selected rows are in `result`."""
        if result.data != self.data:
            old_selection = self.selection if self._selection_source is self._source else None
            self._history.record(label, self.data, result.data, (old_selection, selection), merge_key)
            self._set_source(result)
            self._select_if_known(selection)

    def _select_if_known(self, selection: Any) -> None:
        if selection is not None:
            self.selection = selection

    def _set_source(self, source: Source) -> None:
        self._source = source
        self._validation = None
        self.revision += 1


def _split_lines(source: Source) -> list[str]:
    return re.split("\r\n|[\r\n\u2028\u2029]", source.text)
