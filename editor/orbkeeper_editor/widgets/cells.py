"""Numeric table cells: drag to scale the value, or click to type it."""

from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from functools import partial
from typing import Any

from imgui_bundle import imgui

from orbkeeper.adapter.key_events import localize_modifier_names
from orbkeeper.content.diagnostics import KeyPath
from orbkeeper.content.schema import ContentModel
from orbkeeper.graphics import palette
from orbkeeper_editor.documents.edits import EditRejectedError, format_key_path
from orbkeeper_editor.documents.numeric_field import NumericField, format_decimal
from orbkeeper_editor.documents.table_session import TableSession
from orbkeeper_editor.widgets import controls, theme
from orbkeeper_editor.widgets.commands import Command, draw_context_menu

# The drag distance that doubles a price, and any other number.
PRICE_DOUBLING_PIXELS = 50
DOUBLING_PIXELS = 120
# A shorter drag is a click.
DRAG_THRESHOLD_PIXELS = 3
FINE_FACTOR = 0.1
COARSE_FACTOR = 5
_INPUT_FLAGS = imgui.InputTextFlags_.auto_select_all | imgui.InputTextFlags_.callback_completion

# A number can appear in both the table and the form, so the key is its path and a widget scope.
Key = tuple[KeyPath, str]


@dataclass(eq=False)
class _Drag:
    key: Key
    # The field at the start of the drag.
    numeric_field: NumericField
    # The file's values that `key` refers to, and the number's text in them.
    values: Any
    raw_text: str | None
    mouse: float
    doublings: float = 0
    has_moved: bool = False


@dataclass
class _Draft:
    key: Key
    # The file's values that `key` refers to.
    values: Any
    text: str
    # Stays the same when the row changes index.
    widget_id: str
    error: str | None = None
    needs_focus: bool = True


class Cells:
    def __init__(
        self,
        session: TableSession[Any],
        report_error: Callable[[str], None],
        run: Callable[[Command | None], None],
        end_typing: Callable[[], None],
    ) -> None:
        """`end_typing` commits what is being typed anywhere in the view."""
        self._session = session
        self._report_error = report_error
        self._run = run
        self._end_typing = end_typing
        self.drag: _Drag | None = None
        self.draft: _Draft | None = None
        # The version that changed numbers are highlighted against.
        self.baseline: Any = None
        self.last_touched: KeyPath | None = None
        # The path of a number that should receive focus.
        self.focus_path: KeyPath | None = None
        self.get_extra_commands: Callable[[KeyPath], list[Command]] = lambda path: []
        self._drawn: list[Key] = []
        self._order: list[Key] = []
        self._counterparts: dict[KeyPath, Any] = {}

    def begin_frame(self) -> None:
        self._order = self._drawn
        self._drawn = []
        self._counterparts = {}
        if self.drag and (self.drag.key not in self._order or not self._relocate_drag(self.drag)):
            self.drag = None
        if self.draft and not self._relocate(self.draft):
            self.draft = None

    def _relocate(self, gesture: _Drag | _Draft) -> bool:
        """Update `gesture.key` after a change to the file. Return False if its row is not found."""
        session = self._session
        if gesture.values is session.values:
            return True
        path = session.find_path(gesture.key[0], gesture.values)
        if path is None or not isinstance(session.get_value(path[:-1]), ContentModel):
            return False
        gesture.key = path, gesture.key[1]
        gesture.values = session.values
        return True

    def _relocate_drag(self, drag: _Drag) -> bool:
        """Return False if undo or an outside change has removed or changed the dragged number."""
        session = self._session
        return (
            not session.document.conflict
            and self._relocate(drag)
            and session.get_numeric_field(drag.key[0]).raw_text == drag.raw_text
        )

    @property
    def is_typing(self) -> bool:
        return bool(self.draft and not self.draft.error and self.draft.key in self._drawn)

    def cancel(self) -> bool:
        """Cancel any drag or rejected input. Return whether there was one."""
        drag = self.drag
        draft = self.draft
        self.drag = None
        self.draft = None
        if drag:
            self._session.document.cancel_step(drag)
            self._session.refresh()
        return bool(drag or draft)

    def commit_typing(self) -> None:
        draft = self.draft
        session = self._session
        if not draft or draft.error:
            return
        try:
            if self._relocate(draft) and draft.text != self._get_edit_text(path := draft.key[0]):
                session.set_number(path, session.get_numeric_field(path).parse_input(draft.text))
            self.draft = None
        except EditRejectedError as error:
            draft.error = str(error)
            self._report_error(draft.error)

    def _get_edit_text(self, path: KeyPath) -> str:
        numeric_field = self._session.get_numeric_field(path)
        return numeric_field.raw_text or (
            "" if numeric_field.value is None else format_decimal(numeric_field.value)
        )

    def _begin_typing(self, key: Key) -> None:
        self._select_cell(key)
        self.draft = _Draft(
            key, self._session.values, self._get_edit_text(key[0]), f"{key[1]}{format_key_path(key[0])}"
        )

    def _select_cell(self, key: Key) -> None:
        self._end_typing()
        self.last_touched = key[0]
        self._session.select(key[0][:-1])

    def draw(self, path: KeyPath, width: float, widget_scope: str = "") -> None:
        key = (path, widget_scope)
        self._drawn.append(key)
        # Before drawing, so that the input accepts keys one frame earlier.
        clicked = (
            self.drag and self.drag.key == key and not self.drag.has_moved and not imgui.is_mouse_down(0)
        )
        if clicked or self.focus_path == path:
            self.focus_path = self.drag = None
            self._begin_typing(key)
        if self.draft and self.draft.key == key:
            self._draw_input(self.draft, width)
            return
        numeric_field = self._session.get_numeric_field(path)
        changed = self._get_baseline_value(numeric_field) != numeric_field.value
        color = palette.GOLD if changed else palette.WHITE if numeric_field.raw_text else theme.MUTED
        imgui.push_style_color(imgui.Col_.text, theme.to_imgui_color(color))
        imgui.button(
            (
                f"{controls.truncate_text(numeric_field.text, width - 5)}"
                f"###{widget_scope}{format_key_path(path)}"
            ),
            (width, 0),
        )
        imgui.pop_style_color()
        if imgui.is_item_activated():
            self._select_cell(key)
            self.drag = _Drag(
                key, numeric_field, self._session.values, numeric_field.raw_text, imgui.get_io().mouse_pos.x
            )
        if self.drag and self.drag.key == key:
            self._update_drag(self.drag)
        elif imgui.is_item_hovered():
            self._show_hover_tooltip(numeric_field, changed)
        self._run(draw_context_menu(lambda: self._list_commands(numeric_field)))

    def _get_baseline_value(self, numeric_field: NumericField) -> Decimal | None:
        if self.baseline is self._session.spec:
            return numeric_field.value
        if (group := numeric_field.path[:-1]) not in self._counterparts:
            self._counterparts[group] = self._session.find_counterpart(group, self.baseline)
        counterpart = self._counterparts[group]
        value: Decimal | None = (
            getattr(counterpart, numeric_field.field.key) if counterpart else numeric_field.value
        )
        return value

    def _show_hover_tooltip(self, numeric_field: NumericField, changed: bool) -> None:
        if numeric_field.value is not None:
            imgui.set_mouse_cursor(imgui.MouseCursor_.resize_ew)
        baseline_value = ""
        if changed:
            baseline_value = f" (was {numeric_field.format_value(self._get_baseline_value(numeric_field))})"
        usage_hint = "Click to type." if numeric_field.value is None else "Drag sideways, or click to type."
        can_clear = numeric_field.raw_text and not numeric_field.field.required
        clear = " Clear it for the default." if can_clear else ""
        controls.set_item_tooltip(
            f"{numeric_field.field.label}: "
            f"{numeric_field.text}{baseline_value}\n{numeric_field.field.help}\n{usage_hint}{clear}"
        )

    def _list_commands(self, numeric_field: NumericField) -> list[Command]:
        baseline_value = self._get_baseline_value(numeric_field)
        session = self._session
        raw_value = None if baseline_value is None else format_decimal(baseline_value)
        revert = partial(session.set_number, numeric_field.path, raw_value)
        label = f"Back to the ghost's {numeric_field.format_value(baseline_value)}"
        return [
            Command("", label, revert, enabled=baseline_value != numeric_field.value),
            *self.get_extra_commands(numeric_field.path),
        ]

    def _update_drag(self, drag: _Drag) -> None:
        io = imgui.get_io()
        session = self._session
        numeric_field = drag.numeric_field
        # The active item is another row's cell once the dragged row has changed index.
        if not imgui.is_mouse_down(0):
            self.drag = None
            return
        path = drag.key[0]
        drag_distance = io.mouse_pos.x - drag.mouse if imgui.is_mouse_pos_valid() else 0
        drag.has_moved |= abs(drag_distance) > DRAG_THRESHOLD_PIXELS and numeric_field.value is not None
        if not drag.has_moved:
            return
        imgui.set_mouse_cursor(imgui.MouseCursor_.resize_ew)
        pixels = (
            PRICE_DOUBLING_PIXELS
            if numeric_field.field.unit.symbol == "diamonds" or numeric_field.path[-1] == "goal"
            else DOUBLING_PIXELS
        )
        drag.mouse += drag_distance
        drag.doublings += (
            drag_distance / pixels * (FINE_FACTOR if io.key_shift else COARSE_FACTOR if io.key_ctrl else 1)
        )
        value = (
            numeric_field.compute_dragged_value(drag.doublings)
            if abs(drag.doublings) > 1e-6
            else numeric_field.value
        )
        if value == numeric_field.value:
            # Cancel the step instead of rewriting the same number, which could change its formatting.
            session.document.cancel_step(drag)
            session.refresh()
        elif value is not None and value != session.get_numeric_field(path).value:
            try:
                session.set_number(path, format_decimal(value), merge_key=drag)
            except EditRejectedError as error:
                self._report_error(str(error))
        drag.values = session.values
        drag.raw_text = session.get_numeric_field(path).raw_text
        text = f"{numeric_field.text} → {session.get_numeric_field(path).text}"
        controls.draw_callout(
            text, palette.GOLD, localize_modifier_names("Shift is finer, Ctrl coarser. Esc cancels.")
        )

    def _draw_input(self, draft: _Draft, width: float) -> None:
        if draft.needs_focus:
            draft.needs_focus = False
            imgui.set_keyboard_focus_here()
        imgui.set_next_item_width(width)
        imgui.push_style_color(
            imgui.Col_.frame_bg, theme.to_imgui_color(palette.WINE if draft.error else palette.INK)
        )
        # The callback consumes Tab, which Dear ImGui would otherwise use to focus the form.
        changed, text = imgui.input_text(f"##typing {draft.widget_id}", draft.text, _INPUT_FLAGS, lambda _: 0)
        imgui.pop_style_color()
        if draft.error:
            controls.draw_callout(draft.error, theme.ERROR, "Mend it, or press Esc.")
        if changed:
            draft.text = text
            draft.error = None
        tab = (imgui.is_item_active() or imgui.is_item_deactivated()) and imgui.is_key_pressed(imgui.Key.tab)
        if imgui.is_key_pressed(imgui.Key.escape):
            self.draft = None
        elif tab or imgui.is_item_deactivated():
            self.commit_typing()
            draft.needs_focus = not imgui.is_mouse_down(0)
            if tab and not self.draft and draft.key in self._order:
                index = self._order.index(draft.key) + (-1 if imgui.get_io().key_shift else 1)
                self._begin_typing(self._order[index % len(self._order)])
