"""The base of views that edit a file as a table: cells, a form, a baseline and reorderable rows."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, ClassVar

from imgui_bundle import imgui

from orbkeeper.content.diagnostics import Diagnostic, KeyPath, SourceLocation
from orbkeeper.content.schema import ContentModel
from orbkeeper.graphics import palette
from orbkeeper_editor.documents.edits import format_key_path, get_at_path
from orbkeeper_editor.documents.fields import get_fields_by_key
from orbkeeper_editor.documents.table_session import Baseline, TableSession
from orbkeeper_editor.widgets import controls, theme
from orbkeeper_editor.widgets.cells import Cells
from orbkeeper_editor.widgets.commands import Command, draw_context_menu
from orbkeeper_editor.widgets.context import EditorContext
from orbkeeper_editor.widgets.dialogs import Prompt
from orbkeeper_editor.widgets.document_view import DocumentView, Gestures
from orbkeeper_editor.widgets.forms import Form, Subject

FONT_SIZE = 13.5


@contextmanager
def use_compact_style(height: float) -> Iterator[None]:
    """Use a small font, and cell-styled buttons with a row pitch of `height`."""
    imgui.push_style_var(imgui.StyleVar_.frame_padding, imgui.ImVec2(3, (height - 2 - 14) / 2))
    imgui.push_style_var(imgui.StyleVar_.item_spacing, imgui.ImVec2(3, 2))
    imgui.push_style_var(imgui.StyleVar_.button_text_align, imgui.ImVec2(1, 0.5))
    imgui.push_style_color(imgui.Col_.button, theme.to_imgui_color(palette.DUSK))
    imgui.push_style_color(imgui.Col_.button_hovered, theme.to_imgui_color(palette.SLATE))
    imgui.push_style_color(imgui.Col_.button_active, theme.to_imgui_color(palette.SLATE))
    with theme.use_font(size=FONT_SIZE):
        yield
    imgui.pop_style_color(3)
    imgui.pop_style_var(3)


@contextmanager
def use_form_style() -> Iterator[None]:
    """Use a small font and narrow line spacing, for the form beside a table."""
    imgui.push_style_var(imgui.StyleVar_.item_spacing, imgui.ImVec2(6, 3))
    with theme.use_font(size=FONT_SIZE):
        yield
    imgui.pop_style_var()


class TableView[T: TableSession[Any]](DocumentView):
    gestures: ClassVar[Gestures] = {
        "Numbers": (
            ("Drag", "Scale it; Esc cancels"),
            ("Shift+drag", "Finer; with Ctrl, coarser"),
            ("Click", "Type: 1500, 2.5M, *2 or +10%"),
            ("Tab", "Type in the next"),
            ("Right click", "Put it back, and more"),
            ("Drag a name", "Reorder"),
        )
    }

    def __init__(self, context: EditorContext, session: T) -> None:
        self.context = context
        self.session = session
        session.list_sources = lambda: context.workspace.sources.values()
        report_error = partial(context.show_status, is_failure=True)
        self.cells = Cells(session, report_error, context.run_command, self.commit_typing)
        self.form = Form(session, context.pick_sprite, report_error)
        self.baseline = session.create_initial_baseline()
        self._needs_scroll = False
        # Each is a path and the values that it refers to.
        self._form_row: tuple[KeyPath, Any] = ((), None)
        self._dragged_row: tuple[KeyPath, Any] = ((), None)
        # Names the form's widgets, so that typing and dragging continue when its row changes index.
        self._form_number = 0
        self._problems: dict[KeyPath, list[Diagnostic]] = {}

    def list_rows(self) -> Sequence[KeyPath]:
        """Return the rows' paths in display order."""
        raise NotImplementedError

    def refresh(self) -> None:
        self.session.refresh()

    @property
    def line_number(self) -> int:
        return self.session.parse_result.get_location(self.session.selection).line

    @property
    def is_typing(self) -> bool:
        return self.cells.is_typing

    @property
    def is_tuning(self) -> bool:
        return self.cells.drag is not None

    def commit_typing(self) -> None:
        self.form.commit_typing()
        self.cells.commit_typing()

    def deactivate(self) -> None:
        self.commit_typing()
        self.cells.drag = None

    def on_save(self) -> None:
        if self.baseline.origin_label != "as pinned":
            self.refresh()
            self.baseline = Baseline(self.session.data, self.session.spec, "as saved")

    def pin_baseline(self) -> None:
        self.baseline = Baseline(self.session.data, self.session.spec, "as pinned")
        self.context.show_status("Pinned this version as the ghost. Saving will not move it.")

    def unpin_baseline(self) -> None:
        self.baseline = self.session.create_initial_baseline()._replace(origin_label="as saved")

    def reveal_selection(self) -> None:
        self._needs_scroll = True

    def reveal_row(self, path: KeyPath) -> None:
        """Select its row, and scroll to that."""
        self.session.select(path)
        self.reveal_selection()

    def with_reveal(self, edit: Callable[[], None]) -> Callable[[], None]:
        """Return a callback that runs `edit` and then scrolls to the selected row."""

        def run() -> None:
            edit()
            self.reveal_selection()

        return run

    def create_add_command(
        self, menu: str, label: str, add: Callable[[], None], keys: str, enabled: bool = True
    ) -> Command:
        return Command(menu, label, self.with_reveal(add), keys, enabled, "plus")

    def ask_for_name(self, title: str, add: Callable[[str], None]) -> None:
        def on_accept(name: str) -> None:
            add(name)
            self.reveal_selection()

        self.context.show_dialog(Prompt(title, "Its name:", "", "Add", on_accept))

    def go_to(self, location: SourceLocation) -> None:
        self.reveal_row(path := self.session.find_path_at(location))
        group = self.session.selection
        if group and (keys := path[len(group) :]):
            if get_fields_by_key(self.session.get_value(group))[str(keys[0])].kind == "number":
                self.cells.focus_path = path
            else:
                self.form.focus_key = str(keys[0])

    def cancel_interaction(self) -> None:
        self.cells.cancel()
        self.form.clear_errors()

    def list_row_commands(self, path: KeyPath) -> list[Command]:
        session = self.session
        index = path[-1] if path and isinstance(path[-1], int) else -1
        last = len(session.get_value(path[:-1])) - 1 if index >= 0 else -1

        def create_command(
            label: str, keys: str, icon: str, enabled: bool, edit: Any, *extra: int
        ) -> Command:
            def run() -> None:
                # A command runs between frames, when its row may no longer exist.
                if isinstance(session.get_value(path), ContentModel):
                    edit(path, *extra)
                    self._needs_scroll = True

            return Command("Edit", label, run, keys, enabled, icon, apart=label == "Duplicate")

        return [
            create_command("Duplicate", "Ctrl+D", "clone", index >= 0, session.duplicate),
            create_command("Move up", "Ctrl+Up", "arrow_up", index > 0, session.move, index - 1),
            create_command("Move down", "Ctrl+Down", "arrow_down", index < last, session.move, index + 1),
            create_command("Delete", "Delete", "trash", session.can_remove(path), session.remove),
        ]

    def list_commands(self) -> list[Command]:
        def step(direction: int) -> None:
            rows = list(self.list_rows())
            path = self.session.selection
            if rows:
                self.session.select(
                    rows[(rows.index(path) + direction) % len(rows)] if path in rows else rows[0]
                )
                self._needs_scroll = True

        pinned = self.baseline.origin_label == "as pinned"
        return [
            *self.list_row_commands(self.session.selection),
            Command("Edit", "Select the row above", partial(step, -1), "Up", repeats=True, apart=True),
            Command("Edit", "Select the row below", partial(step, 1), "Down", repeats=True),
            Command("Edit", "Cancel", self.cancel_interaction, "Esc Shift+Esc Ctrl+Esc"),
            Command(
                "View",
                "Pin this version as the ghost",
                self.pin_baseline,
                "P",
                icon="thumbtack",
                checked=pinned,
            ),
            Command("View", "Let the ghost follow saves", self.unpin_baseline, "Shift+P", pinned),
        ]

    def begin_frame(self) -> None:
        session = self.session
        self.cells.baseline = self.baseline.spec
        self.cells.begin_frame()
        self._problems = {}
        for problem in self.context.list_problems():
            if problem.path == session.document.path:
                self._problems.setdefault(
                    session.get_row_path(session.find_path_at(problem.location)), []
                ).append(problem)

    def draw_name(self, path: KeyPath, name: str, width: float, indent: float = 0, dim: bool = False) -> None:
        """Draw a row's name, which handles selection and reordering and shows its warnings."""
        session = self.session
        origin = imgui.get_cursor_screen_pos()
        height = imgui.get_frame_height()
        is_selected = path == session.selection
        imgui.set_next_item_allow_overlap()
        if imgui.selectable(f"###row {format_key_path(path)}", is_selected, size=(0, height))[0]:
            session.select(path)
        if is_selected and self._needs_scroll:
            self._needs_scroll = False
            imgui.internal.scroll_to_item(imgui.internal.ScrollFlags_.keep_visible_edge_y)
        problems = self._problems.get(path, [])
        display_name = controls.truncate_text(name, width - indent - 16 * bool(problems) - 2)
        tooltip_lines = [problem.message for problem in problems]
        if display_name != name:
            tooltip_lines.insert(0, name)
        controls.set_item_tooltip("\n".join(tooltip_lines))
        if isinstance(path[-1], int):
            self._handle_row_drag(path, name)
        if imgui.is_item_clicked(1):
            session.select(path)
        self.context.run_command(draw_context_menu(lambda: self.list_row_commands(session.selection)))
        draw_list = imgui.get_window_draw_list()
        y = origin.y + imgui.get_style().frame_padding.y
        draw_list.add_text(
            (origin.x + indent, y),
            theme.to_imgui_color(palette.SILVER if dim else palette.WHITE),
            display_name,
        )
        if problems:
            draw_list.add_text(
                (origin.x + width - 16, y),
                theme.to_imgui_color(theme.WARNING),
                theme.get_icon("triangle_exclamation"),
            )

    def _handle_row_drag(self, path: KeyPath, name: str) -> None:
        if imgui.is_item_activated():
            self._dragged_row = path, self.session.values
        if imgui.begin_drag_drop_source():
            imgui.set_drag_drop_payload_py_id(format_key_path(path[:-1]), 0)
            imgui.text_unformatted(controls.truncate_text(name, 400))
            imgui.end_drag_drop_source()
        if imgui.begin_drag_drop_target():
            if imgui.accept_drag_drop_payload_py_id(format_key_path(path[:-1])):
                self.context.defer(partial(self._drop_row, int(path[-1])))
            imgui.end_drag_drop_target()

    def _drop_row(self, index: int) -> None:
        self.session.move(self.session.require_path(*self._dragged_row), index)

    def create_form_subject(self, path: KeyPath) -> Subject:
        """Return the form's subject for the group at `path`."""
        session = self.session
        old_path, old_values = self._form_row
        is_same_row = (session.find_path(old_path, old_values) or old_path) == path
        if not is_same_row:
            self.form.commit_typing()
            self._form_number += 1
        values = session.values
        if not is_same_row or old_values is not values:
            self.form.clear_errors()
        self._form_row = path, values
        return Subject(
            lambda: [session.require_path(path, values)],
            [get_at_path(values, path) or {}],
            [session.get_value(path).dump_with_defaults()],
            f"row{self._form_number}",
        )

    def draw_row_buttons(self, path: KeyPath, title: str) -> None:
        """Draw the form's title, with buttons for its row's commands."""
        commands = [
            candidate
            for candidate in self.list_row_commands(path)
            if candidate.enabled or isinstance(path[-1], int)
        ]
        right = imgui.get_cursor_pos_x() + imgui.get_content_region_avail().x - 29 * len(commands) + 3
        with theme.use_font("bold"):
            imgui.text_colored(theme.to_rgba(palette.GOLD), controls.truncate_text(title, right - 16))
        for index, command in enumerate(commands):
            imgui.same_line(right + 29 * index)
            imgui.push_style_var(imgui.StyleVar_.frame_padding, imgui.ImVec2(0, 2))
            label = f"{theme.get_icon(command.icon)}###{command.label}"
            if controls.draw_button(label, command.help, enabled=command.enabled, width=26):
                self.context.run_command(command)
            imgui.pop_style_var()
