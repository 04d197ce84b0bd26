"""Saving documents, and the confirmations that prevent data loss."""

import time
from collections.abc import Callable, Iterable
from functools import partial
from weakref import WeakKeyDictionary

from imgui_bundle import imgui

from orbkeeper_editor.app.preferences import Preferences
from orbkeeper_editor.app.tabs import Tab
from orbkeeper_editor.documents.document import Document, SaveError
from orbkeeper_editor.registry import get_plugin_for_path
from orbkeeper_editor.widgets import theme
from orbkeeper_editor.widgets.context import EditorContext
from orbkeeper_editor.widgets.dialogs import DialogButton, Question

# Live waits this long after a key in the text view, since a half-typed word is not a finished edit.
TYPING_DEBOUNCE_SECONDS = 0.7
MAX_LISTED_CONFLICTS = 6


class Saving:
    def __init__(self, context: EditorContext, preferences: Preferences) -> None:
        self._context = context
        self._workspace = context.workspace
        self._preferences = preferences
        # For each document: the revision last seen, when it came, and whether Live has tried to save it.
        self._edited: WeakKeyDictionary[Document, tuple[int, float, bool]] = WeakKeyDictionary()
        # Conflicts postponed with "Decide later", which are shown again at the next save.
        self._postponed_conflicts: WeakKeyDictionary[Document, object] = WeakKeyDictionary()

    def save(self, tab: Tab | None) -> None:
        if tab:
            self._postponed_conflicts.clear()
            tab.document.save()
            tab.on_save()
            self._context.show_status(f"Saved {tab.document.path.name}.")

    def save_all(self) -> None:
        self._postponed_conflicts.clear()
        self._workspace.save_all()

    def save_tabs(self, tabs: Iterable[Tab]) -> None:
        self.save_all()
        for tab in tabs:
            tab.on_save()

    def toggle_live(self) -> None:
        preferences = self._preferences
        preferences.live = not preferences.live
        preferences.save()
        self._edited.clear()

    def save_live(self) -> None:
        now = time.monotonic()
        io = imgui.get_io()
        for document in self._workspace.unsaved_documents if self._preferences.live else []:
            revision, since, tried = self._edited.get(document, (-1, now, False))
            if revision != document.revision:
                since = now
                tried = False
            finished = not io.mouse_down[0] and not (
                io.want_text_input and now - since < TYPING_DEBOUNCE_SECONDS
            )
            self._edited[document] = (document.revision, since, tried or finished)
            if finished and not tried:
                try:
                    document.save()
                except SaveError as failure:
                    self._context.show_status(f"Live could not save. {failure}", True)

    def ask_about_conflicts(self) -> None:
        for document in [] if self._context.dialogs else self._workspace.documents.values():
            if (conflict := document.conflict) and conflict is not self._postponed_conflicts.get(document):
                self._postponed_conflicts[document] = conflict
                ending = "Everything else is merged either way, and Undo takes it back."
                text = "\n\n".join([*conflict.descriptions[:MAX_LISTED_CONFLICTS], ending])
                buttons = [
                    ("Keep mine", partial(document.resolve_conflict, True)),
                    ("Take theirs", partial(document.resolve_conflict, False)),
                ]
                title = f"{document.path.name} was changed outside too"
                self._context.show_dialog(Question(title, text, buttons, "Decide later", False))
                return

    def confirm_close(self, closing: Iterable[Document], on_confirmed: Callable[[], None]) -> None:
        """A document whose file was deleted externally is the only copy, so it also counts as unsaved."""
        documents = [document for document in closing if document.has_unsaved_changes or document.is_missing]
        if not documents:
            on_confirmed()
            return

        def save() -> None:
            self._postponed_conflicts.clear()
            for document in documents:
                document.save()
            self._context.defer(on_confirmed)

        text = "\n".join(
            f"{theme.get_icon(get_plugin_for_path(document.path).icon)}  {document.path.name} "
            f"{'has unsaved changes' if document.has_unsaved_changes else 'is no longer on disk'}."
            for document in documents
        )
        buttons: list[DialogButton] = [
            ("Save", save),
            ("Discard", partial(self._context.defer, on_confirmed)),
        ]
        self._context.show_dialog(Question("Save first?", text, buttons))
