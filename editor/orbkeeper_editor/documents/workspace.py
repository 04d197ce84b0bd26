"""An open content directory: its documents, the history of file operations, and crash recovery."""

import os
import time
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from orbkeeper.content.diagnostics import Diagnostic
from orbkeeper.content.directories import (
    GAME_CONTENT,
    Assets,
    is_asset_filename,
    is_yaml,
    list_asset_directories,
    list_yaml_files,
)
from orbkeeper.content.reader import read_content_bytes
from orbkeeper.system.file_watcher import FileWatcher, StatSnapshot, stat_files
from orbkeeper.system.files import remove_stale_temp_files
from orbkeeper_editor.documents import disk
from orbkeeper_editor.documents.disk import SaveError
from orbkeeper_editor.documents.document import Document
from orbkeeper_editor.documents.file_steps import Action, Create, Delete, FileHistory, Overwrite, Rekey
from orbkeeper_editor.documents.level_files import LevelFiles
from orbkeeper_editor.documents.local_history import LocalHistory
from orbkeeper_editor.documents.overview import Overview
from orbkeeper_editor.documents.recovery import Journal, UnsavedEntry
from orbkeeper_editor.documents.schema import get_level_file_type
from orbkeeper_editor.documents.sprite_import import plan_sprite_import

CONTENT_POLL_INTERVAL_SECONDS = 0.05
# For the content directory's assets, and for the game's, which number hundreds and rarely change.
ASSET_POLL_INTERVALS_SECONDS = 0.3, 5.0
# Seconds between journal writes during a drag or typing. A finished edit is written in the next frame.
JOURNAL_INTERVAL_SECONDS = 0.4


class Workspace:
    """File operations raise EditRejectedError for an invalid request and SaveError for an I/O failure, and
    then change nothing.
    """

    def __init__(
        self, directory: Path, state_directory: Path, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.directory = _make_absolute(directory)
        self.documents: dict[Path, Document] = {}
        self.messages: list[str] = []
        self.is_writable = not disk.is_installed(self.directory)
        self._clock = clock
        self._level_files = LevelFiles(get_level_file_type(), self.directory, self.documents)
        self._assets = Assets(self.directory)
        self._changed_assets: dict[str, None] = {}
        # Increases with each changed asset file, including one that is in the wrong directory.
        self.asset_revision = 0
        self._content_watcher = FileWatcher(self._stat_content_files, CONTENT_POLL_INTERVAL_SECONDS)
        self._asset_watchers = [
            FileWatcher(partial(_stat_asset_files, root), interval_seconds)
            for root, interval_seconds in zip(self._assets.roots, ASSET_POLL_INTERVALS_SECONDS, strict=True)
        ]
        self.overview = Overview(self.directory, self.documents)
        self.local_history = LocalHistory(state_directory)
        self._history = FileHistory(self.documents, self.local_history)
        self._journal = Journal(state_directory, self.directory, self._add_message)
        self._journal_due = 0.0
        self._is_shut_down = False
        # Tells the user whether unsaved changes were preserved, after shutdown.
        self.save_status = "The latest unsaved edits could not be kept."
        for path in (self.directory, self._level_files.directory, state_directory):
            remove_stale_temp_files(path)
        self.local_history.remove_stale_temp_files()
        for work in self._journal.claim_orphaned_entries():
            self._recover_entry(work)

    @property
    def files(self) -> list[Path]:
        """The round files in play order, then the root files."""
        return [*self.rounds, *self.root_files.values()]

    @property
    def rounds(self) -> list[Path]:
        return self.overview.get_contents().rounds

    @property
    def root_files(self) -> dict[str, Path]:
        return self.overview.get_contents().root_files

    @property
    def problems(self) -> list[Diagnostic]:
        return self.overview.get_contents().problems

    @property
    def sources(self) -> dict[Path, bytes]:
        return self.overview.get_contents().sources

    @property
    def unsaved_documents(self) -> list[Document]:
        return [document for document in self.documents.values() if document.has_unsaved_changes]

    def get_display_name(self, file_path: Path) -> str:
        return self.overview.get_display_name(file_path)

    def open(self, file_path: Path) -> Document:
        """Raises `OSError` if the file cannot be read."""
        file_path = self._canonicalize_path(file_path)
        if file_path not in self.documents:
            self._add_document(Document(file_path, local_history=self.local_history))
        return self.documents[file_path]

    def close(self, document: Document) -> None:
        """Unsaved edits are discarded."""
        if self.documents.get(document.path) is document:
            del self.documents[document.path]
            self._write_journal()

    def save_all(self) -> None:
        """A file that cannot be saved does not prevent saving the others."""
        failures = []
        for document in self.unsaved_documents:
            try:
                document.save()
            except SaveError as failure:
                failures.append(str(failure))
        self._write_journal()
        if failures:
            raise SaveError("\n".join(failures))

    def update(self) -> None:
        now = self._clock()
        if changes := self._content_watcher.poll(now):
            self.overview.invalidate()
            new_files = [file_path for file_path, is_new in changes.items() if is_new]
            for document in [
                self.documents[file_path] for file_path in changes if file_path in self.documents
            ]:
                self._sync_document(document, new_files)
        for watcher in self._asset_watchers:
            self._record_asset_changes(watcher.poll(now))
        is_edit_finished = not any(document.is_step_open for document in self._list_unjournaled())
        if now >= self._journal_due or (is_edit_finished and not self._journal.is_failing):
            self._journal_due = now + JOURNAL_INTERVAL_SECONDS
            self._write_journal()

    def pop_changed_assets(self) -> list[str]:
        names = list(self._changed_assets)
        self._changed_assets = {}
        return names

    def shutdown(self, discard: bool) -> None:
        """Unless `discard` is true, unsaved changes are recovered when the directory is next opened."""
        if not self._is_shut_down:
            if self._journal.write(work := [] if discard else self._list_unsaved_entries()):
                recovery_message = (
                    f"Unsaved edits were kept, and come back when “{self.directory.name}” is opened."
                )
                self.save_status = recovery_message if work else "There were no unsaved edits."
            self._journal.close()
            self._is_shut_down = True

    def create_round(self, name: str) -> Path:
        create = self._level_files.create(name)
        self._execute("New round", [create])
        return create.path

    def duplicate_round(self, file_path: Path) -> Path:
        file_path = self._canonicalize_path(file_path)
        create = self._level_files.duplicate(file_path, self.get_display_name(file_path))
        self._execute("Duplicate round", [create])
        return create.path

    def rename_round(self, file_path: Path, name: str) -> Path:
        actions, renamed = self._level_files.rename(self._canonicalize_path(file_path), name)
        self._execute("Rename round", actions)
        return renamed

    def move_round(self, file_path: Path, index: int) -> Path:
        actions, moved = self._level_files.move(self._canonicalize_path(file_path), index)
        self._execute("Move round", actions)
        return moved

    def delete_round(self, file_path: Path) -> None:
        self._execute("Delete round", [Delete(self._canonicalize_path(file_path))])

    def create_root_file(self, stem: str) -> Path:
        """Create the root file `stem` as a copy of the game's own."""
        create = Create(self.directory / f"{stem}.yaml", (GAME_CONTENT / f"{stem}.yaml").read_bytes())
        self._execute(f"Create {create.path.name}", [create])
        return create.path

    def import_sprite(self, name: str, png: Path) -> Path:
        action = plan_sprite_import(self.directory, name, png)
        self._execute("Import sprite", [action])
        self._record_asset_changes([action.path])
        return action.path

    def replace_file(self, label: str, file_path: Path, data: bytes) -> None:
        """Write `data` to `file_path`, which need not exist, as one step."""
        self._execute(label, [Overwrite(file_path, data) if file_path.exists() else Create(file_path, data)])

    def change_keys(self, label: str, changes: Iterable[Rekey]) -> None:
        """Apply `changes` as one undo step across any number of files, open or not."""
        self._execute(label, list(changes))

    def undo_files(self) -> None:
        with self._changing_files():
            self._history.undo()

    def redo_files(self) -> None:
        with self._changing_files():
            self._history.redo()

    @property
    def files_undo_label(self) -> str | None:
        return self._history.done[-1].label if self._history.done else None

    @property
    def files_redo_label(self) -> str | None:
        return self._history.undone[-1].label if self._history.undone else None

    @property
    def files_undo_sequence(self) -> int:
        return self._history.done[-1].sequence if self._history.done else 0

    @property
    def files_redo_sequence(self) -> int:
        return self._history.undone[-1].sequence if self._history.undone else 0

    def _execute(self, label: str, actions: list[Action]) -> None:
        with self._changing_files():
            self._history.execute(label, actions)

    @contextmanager
    def _changing_files(self) -> Iterator[None]:
        self._write_journal()
        try:
            yield
        finally:
            self.overview.invalidate()
            self._write_journal()

    def _stat_content_files(self) -> StatSnapshot:
        directories = [self.directory, self._level_files.directory]
        return stat_files(directories, lambda filename: is_yaml(Path(filename)), self.documents)

    def _canonicalize_path(self, file_path: Path) -> Path:
        """Return the one path that identifies a file's document, for any link or relative path to it."""
        file_path = _make_absolute(file_path)
        known = [*self.documents, *self.files]
        if file_path in known:
            return file_path
        target = disk.resolve_path(file_path)
        return next((path for path in known if disk.resolve_path(path) == target), file_path)

    def _sync_document(self, document: Document, new_files: Iterable[Path]) -> None:
        name = document.path.name
        revision = document.revision
        was_missing = document.is_missing
        had_edits = document.has_unsaved_changes
        if self._follow_rename(document, new_files):
            self._add_message(f"{name} was renamed to {document.path.name} outside the editor.")
            return
        try:
            on_disk = disk.read_file(document.path)
        except OSError as error:
            self._add_message(f"{name} cannot be read: {error.strerror}.")
            return
        document.apply_external_data(on_disk)
        if document.is_missing and not was_missing:
            self._add_message(f"{name} was deleted outside the editor. Saving puts it back.")
        elif document.revision != revision:
            merge_note = " Your edits are merged with it." if had_edits else ""
            self._add_message(f"{name} changed outside the editor.{merge_note}")
        elif on_disk not in (None, document.saved_data) and not document.conflict:
            self._add_message(
                f"{name} is broken or half written outside the editor. Your edits are safe here."
            )

    def _follow_rename(self, document: Document, candidates: Iterable[Path]) -> bool:
        if os.path.lexists(document.path):
            return False
        for file_path in candidates:
            if file_path not in self.documents and read_content_bytes(file_path) == document.saved_data:
                del self.documents[document.path]
                self.local_history.follow_rename(document.path, file_path)
                document.set_file_path(file_path)
                document.apply_external_data(document.saved_data)
                self.documents[file_path] = document
                return True
        return False

    def _add_document(self, document: Document) -> Document:
        self.documents[document.path] = document
        document.before_writing = lambda: self._renew_journal(document)
        return document

    def _renew_journal(self, document: Document) -> None:
        """Otherwise, after a crash, edits older than the saved ones would be merged back in or conflict with
        them.
        """
        if self._journal.contains(document.path):
            self._write_journal()

    def _recover_entry(self, entry: UnsavedEntry) -> None:
        document = self._add_document(Document(entry.path, entry.saved_data, self.local_history))
        document.restore("Recovered work", entry.data)
        with suppress(OSError, SaveError):
            self._follow_rename(document, list_yaml_files(entry.path.parent))
            document.sync_with_disk()
        if document.has_unsaved_changes:
            self._add_message(f"Unsaved work on {document.path.name} has been brought back.")
        else:
            del self.documents[document.path]

    def _list_unjournaled(self) -> list[Document]:
        return [
            document
            for document in self.unsaved_documents
            if not self._journal.contains(document.path, document.data)
        ]

    def _list_unsaved_entries(self) -> list[UnsavedEntry]:
        return [
            UnsavedEntry(document.path, document.saved_data, document.data)
            for document in self.unsaved_documents
        ]

    def _write_journal(self) -> None:
        if not self._is_shut_down:
            self._journal.write(self._list_unsaved_entries())

    def _record_asset_changes(self, files: Collection[Path]) -> None:
        self.asset_revision += len(files)
        self._changed_assets.update(
            (name, None) for file_path in files if (name := self._assets.get_name(file_path))
        )

    def _add_message(self, message: str) -> None:
        self.messages.append(message)


def _stat_asset_files(root: Path) -> StatSnapshot:
    return stat_files(list_asset_directories(root), is_asset_filename)


def _make_absolute(path: Path) -> Path:
    return Path(os.path.normpath(path.absolute()))
