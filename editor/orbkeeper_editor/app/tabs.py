"""One tab for each open document."""

from collections.abc import Iterable
from itertools import count

from imgui_bundle import imgui

from orbkeeper.adapter.key_events import localize_modifier_names
from orbkeeper.content.diagnostics import SourceLocation
from orbkeeper_editor.app.text_view import TextView
from orbkeeper_editor.documents.document import Document
from orbkeeper_editor.plugin import EditorPlugin
from orbkeeper_editor.registry import get_plugin, get_plugin_for_path
from orbkeeper_editor.widgets import controls, theme
from orbkeeper_editor.widgets.commands import Command
from orbkeeper_editor.widgets.context import EditorContext
from orbkeeper_editor.widgets.document_view import DocumentView


class Tab:
    """Shows its document in the view for its kind, or as text when asked to or when the file has an error."""

    def __init__(self, context: EditorContext, document: Document, other_tabs: Iterable[Tab]) -> None:
        self._context = context
        self.document = document
        # Dear ImGui never frees a window, so a reopened file reuses its key.
        used_keys = {tab.key for tab in other_tabs}
        self.key: int = next(key for key in count(hash(document.path)) if key not in used_keys)
        self.text = TextView(document)
        self.prefers_text = False
        self._view: DocumentView | None = None
        self._view_plugin: EditorPlugin | None = None
        # The view whose commands were last listed, and so the only one that can be drawn with them.
        self._listed_view: DocumentView | None = None

    @property
    def _plugin(self) -> EditorPlugin:
        spec = self.document.validation.spec
        return get_plugin(type(spec)) if spec else get_plugin_for_path(self.document.path)

    @property
    def _has_view(self) -> bool:
        return bool(self.document.validation.spec and self._plugin.create_view)

    @property
    def view(self) -> DocumentView | None:
        """The document's view, or None if the text view is shown."""
        plugin = self._plugin
        if self.prefers_text or not self.document.validation.spec or not plugin.create_view:
            return None
        self.text.is_active = False
        if not self._view or plugin is not self._view_plugin:
            self._view = plugin.create_view(self._context, self.document)
            self._view_plugin = plugin
        self._view.refresh()
        return self._view

    def deactivate(self) -> None:
        if self._view:
            self._view.deactivate()

    def commit_typing(self) -> None:
        if self._view:
            self._view.commit_typing()

    def on_save(self) -> None:
        if self._view:
            self._view.on_save()

    def toggle_text(self) -> None:
        self.deactivate()
        if view := self.view:
            self.text.go_to(view.line_number)
        self.prefers_text = view is not None

    def go_to(self, location: SourceLocation) -> None:
        if view := self.view:
            view.go_to(location)
        else:
            self.text.go_to(location.line, select=True)

    def list_commands(self) -> list[Command]:
        view = self._listed_view = self.view
        toggle = Command(
            "View", "Edit as text", self.toggle_text, "Ctrl+E", self._has_view, checked=not view, apart=True
        )
        return [*(view.list_commands() if view else []), toggle]

    def draw(self, commands: list[Command]) -> None:
        if self.document.is_missing:
            controls.draw_wrapped_text(
                f"{theme.get_icon('triangle_exclamation')} This file was deleted. Saving puts it back.",
                theme.WARNING,
            )
        if not (view := self.view):
            self._draw_text()
        elif view is self._listed_view:
            view.draw(commands)

    def _draw_text(self) -> None:
        plugin = self._plugin
        is_valid = self.document.validation.spec is not None
        if plugin.create_view:
            name = plugin.view_name
            help = localize_modifier_names(f"Back to the {name.lower()}  (Ctrl+E)")
            if controls.draw_button(f"{theme.get_icon(plugin.icon)} {name}", help, enabled=is_valid):
                self.prefers_text = False
            if not is_valid:
                imgui.same_line()
                imgui.text_disabled(f"The {name.lower()} comes back once the errors are mended.")
        self.text.draw()
        # Fixing the last error must not close the text view while the user is typing.
        self.prefers_text |= imgui.get_io().want_text_input and not is_valid
