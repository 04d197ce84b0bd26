"""Undoable operations on whole files. Open documents are updated with their files."""

import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from orbkeeper.system.files import find_unused_path
from orbkeeper.system.retry import retry_on_permission_error
from orbkeeper_editor.documents import disk
from orbkeeper_editor.documents.disk import SaveError
from orbkeeper_editor.documents.document import Document
from orbkeeper_editor.documents.edits import EditRejectedError, Remove, Set
from orbkeeper_editor.documents.history import next_sequence_number
from orbkeeper_editor.documents.local_history import LocalHistory, Reason
from orbkeeper_editor.documents.source import Source
from orbkeeper_editor.documents.yaml_edit.splice import splice_source


class FileChangedError(SaveError):
    """The files were changed externally, so the step no longer applies."""


@dataclass(frozen=True)
class Create:
    path: Path
    data: bytes | None
    # The deleted file's open document, permissions, and symbolic link target.
    document: Document | None = None
    mode: int | None = None
    link: Path | None = None


@dataclass(frozen=True)
class Delete:
    path: Path


@dataclass(frozen=True)
class Rename:
    path: Path
    new_path: Path


@dataclass(frozen=True)
class Overwrite:
    path: Path
    data: bytes


@dataclass(frozen=True)
class KeyChanges:
    """New values for a file's top-level keys. None removes a key."""

    values: Mapping[str, str | list[str] | None]
    # An exact (old, new) pair of file contents, so that undo also restores the formatting.
    exact_replacement: tuple[bytes, bytes] | None = None

    def apply(self, data: bytes) -> tuple[bytes, KeyChanges]:
        """Return the new bytes and the inverse change."""
        source = Source(data)
        if self.exact_replacement and self.exact_replacement[0] == data:
            result = self.exact_replacement[1]
        elif self.values:
            edits = [Remove((key,)) if new is None else Set((key,), new) for key, new in self.values.items()]
            result = splice_source(source, edits).data
        else:
            result = data
        return result, KeyChanges({key: source.values.get(key) for key in self.values}, (result, data))


@dataclass(frozen=True)
class Rekey:
    """Changes keys on disk and in the open document alike, without saving that document's other edits."""

    path: Path
    on_disk: KeyChanges
    in_document: KeyChanges | None


Action = Create | Delete | Rename | Overwrite | Rekey


@dataclass(frozen=True)
class FileStep:
    label: str
    actions: list[Action]
    sequence: int


class FileHistory:
    def __init__(self, documents: dict[Path, Document], local_history: LocalHistory) -> None:
        self._documents = documents
        self._local_history = local_history
        self.done: list[FileStep] = []
        self.undone: list[FileStep] = []

    def execute(self, label: str, actions: list[Action]) -> None:
        if actions:
            self.done.append(self._perform_step(label, actions))
            self.undone.clear()

    def undo(self) -> None:
        self._transfer_step(self.done, self.undone)

    def redo(self) -> None:
        self._transfer_step(self.undone, self.done)

    def _transfer_step(self, source: list[FileStep], target: list[FileStep]) -> None:
        if not source:
            return
        try:
            target.append(self._perform_step(source[-1].label, source[-1].actions))
        except FileChangedError:
            # Otherwise it would block every earlier step.
            source.pop()
            raise
        source.pop()

    def _perform_step(self, label: str, actions: list[Action]) -> FileStep:
        """Perform `actions` atomically, and return the inverse step."""
        inverse_actions: list[Action] = []
        try:
            for action in actions:
                inverse_actions.insert(0, self._perform_action(label, action))
        except SaveError, EditRejectedError:
            for action in inverse_actions:
                with suppress(SaveError, EditRejectedError):
                    self._perform_action(label, action)
            raise
        return FileStep(label, inverse_actions, next_sequence_number())

    def _perform_action(self, label: str, action: Action) -> Action:
        disk.require_writable(action.path)
        try:
            match action:
                case Create():
                    return self._create(action)
                case Delete():
                    return self._delete(action.path)
                case Rename():
                    return self._rename(action.path, action.new_path)
                case Rekey():
                    return self._rekey(label, action)
                case Overwrite():
                    old = _read_existing(action.path)
                    self._local_history.write_file(action.path, action.data)
                    return Overwrite(action.path, old)
        except OSError as error:
            raise disk.create_save_error(action.path, error, "changed") from None

    def _create(self, action: Create) -> Action:
        file_path = find_unused_path(action.path)
        if action.link:
            file_path.symlink_to(action.link)
        elif action.data is not None:
            disk.write_file(file_path, action.data)
            if action.mode is not None:
                with suppress(OSError):
                    file_path.chmod(action.mode)
        if action.document:
            action.document.set_file_path(file_path)
            self._documents[file_path] = action.document
        return Delete(file_path)

    def _delete(self, file_path: Path) -> Action:
        data = disk.read_file(file_path)
        document = self._documents.get(file_path)
        link = file_path.readlink() if file_path.is_symlink() else None
        mode = None if data is None else file_path.stat().st_mode
        for version in (
            data,
            document.data if document and (document.has_unsaved_changes or not data) else None,
        ):
            if version:
                self._local_history.add_version(file_path, version, Reason.DELETED)
        retry_on_permission_error(file_path.unlink, missing_ok=True)
        return Create(file_path, data, self._documents.pop(file_path, None), mode, link)

    def _rename(self, file_path: Path, new_path: Path) -> Action:
        if not os.path.lexists(file_path):
            raise FileChangedError(f"{file_path.name} is no longer there.")
        # On a case-insensitive file system, the new name already resolves to the same file.
        is_case_change = (
            new_path.name.casefold() == file_path.name.casefold()
            and new_path.exists()
            and new_path.samefile(file_path)
        )
        if (os.path.lexists(new_path) and not is_case_change) or new_path in self._documents:
            raise FileChangedError(
                f"{file_path.name} cannot become {new_path.name}: another file has that name."
            )
        retry_on_permission_error(file_path.rename, new_path)
        self._local_history.follow_rename(file_path, new_path)
        if document := self._documents.get(file_path):
            document.set_file_path(new_path)
            # Rebuilt in the same order, which is the order of the tabs.
            documents = list(self._documents.values())
            self._documents.clear()
            self._documents.update((open_document.path, open_document) for open_document in documents)
        return Rename(new_path, file_path)

    def _rekey(self, label: str, action: Rekey) -> Action:
        document = self._documents.get(action.path)
        old = _read_existing(action.path)
        if document:
            document.apply_external_data(old)
            if document.saved_data != old:
                raise SaveError(f"{action.path.name} was changed outside too. Save it first.")
        new, disk_inverse = action.on_disk.apply(old)
        keys = action.in_document or action.on_disk
        edited, document_inverse = keys.apply(document.data) if document else (new, None)
        if new != old:
            self._local_history.write_file(action.path, new)
        if document:
            document.saved_data = new
            document.restore(label, edited)
        return Rekey(action.path, disk_inverse, document_inverse)


def _read_existing(file_path: Path) -> bytes:
    if (data := disk.read_file(file_path)) is None:
        raise FileChangedError(f"{file_path.name} is no longer there.")
    return data
