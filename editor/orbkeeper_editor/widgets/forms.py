"""Forms generated from the content models.

A rejected value is reported beside its field, and the input is retained.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Protocol

from imgui_bundle import imgui

from orbkeeper.content.diagnostics import KeyPath
from orbkeeper.content.schema import ContentModel
from orbkeeper.graphics import palette
from orbkeeper_editor.documents.edits import Edit, EditRejectedError, Remove, Set, to_raw_value
from orbkeeper_editor.documents.fields import FormField, list_fields
from orbkeeper_editor.widgets import controls, theme

LABEL_WIDTH = 80
NONE_LABEL = "(any)"
# The drag distance for one step of a number.
PIXELS_PER_STEP = 4
# With more selected rows, only this many are compared to find their common values.
MAX_COMPARED_ROWS = 50


class Owner(Protocol):
    """The receiver of a form's edits."""

    def set_fields(self, label: str, edits: list[Edit], merge_key: Hashable | None = None) -> None: ...

    def get_initial_value(self, path: KeyPath) -> Any: ...


@dataclass(frozen=True)
class Subject:
    """The groups that a form edits together."""

    paths: Callable[[], list[KeyPath]]
    # For the first few groups: the raw values, and the validated values with defaults.
    raw_values: Sequence[dict[str, Any]]
    validated_values: Sequence[dict[str, Any]]
    name: str

    def get_child(self, key: str) -> Subject:
        raw_value, read = (
            [group.get(key) or {} for group in groups] for groups in (self.raw_values, self.validated_values)
        )
        return Subject(lambda: [(*path, key) for path in self.paths()], raw_value, read, f"{self.name}.{key}")


@dataclass
class _Draft:
    text: str
    commit: Callable[[str], None]
    error: str | None = None


def _get_common_text(groups: Sequence[dict[str, Any]], key: str) -> str | None:
    """Return the text that all `groups` have for `key`, or None if they differ."""
    values = [to_raw_value(group.get(key)) or "" for group in groups]
    texts = {", ".join(value) if isinstance(value, list) else value for value in values}
    return texts.pop() if len(texts) == 1 else None


class Form:
    def __init__(
        self,
        owner: Owner,
        pick_sprite: Callable[[str, Callable[[str], None]], None],
        report_error: Callable[[str], None],
    ) -> None:
        """`report_error` also receives each rejection, since the click that ends the input may hide its
        field.
        """
        self._owner = owner
        self._pick_sprite = pick_sprite
        self._report_error = report_error
        self._drafts: dict[str, _Draft] = {}
        self._drag: tuple[object, Decimal] | None = None
        # The key of a field to scroll to and focus.
        self.focus_key: str | None = None
        # Additional help text for fields, by unit.
        self.unit_help: dict[str, str] = {}
        # By key, choices that come from other content and not from the model.
        self.options: dict[str, Sequence[str]] = {}
        self.label_width = LABEL_WIDTH
        # Keys whose boxes grow to show all their text.
        self.multiline_keys: Sequence[str] = ()

    def commit_typing(self) -> None:
        for name in [name for name, draft in self._drafts.items() if not draft.error]:
            self._commit(name)

    def clear_errors(self) -> None:
        self._drafts = {name: draft for name, draft in self._drafts.items() if not draft.error}

    def draw(self, model: type[ContentModel], subject: Subject, keys: Sequence[str] | None = None) -> None:
        """Draw every field, or those in `keys` in that order."""
        fields = {field.key: field for field in list_fields(model)}
        for field in fields.values() if keys is None else [fields[key] for key in keys if key in fields]:
            # Lists of rows have panels of their own.
            if field.kind == "rows":
                continue
            name = f"{subject.name}.{field.key}"
            imgui.push_id(name)
            if self.focus_key == field.key and (
                field.kind not in ("text", "number", "words") or field.key in self.options
            ):
                self.focus_key = None
                imgui.set_scroll_here_y()
            if field.model:
                self._draw_group(field, field.model, subject, name)
            else:
                self._draw_field(field, subject, name)
            if (draft := self._drafts.get(name)) and draft.error:
                controls.draw_wrapped_text(f"{theme.get_icon('circle_xmark')} {draft.error}", theme.ERROR)
            imgui.pop_id()

    def _set_value(
        self, field: FormField, subject: Subject, value: Any, merge_key: Hashable | None = None
    ) -> None:
        paths = [(*path, field.key) for path in subject.paths()]
        edits: list[Edit] = [Remove(path) if value is None else Set(path, value) for path in paths]
        self._owner.set_fields(f"Change {field.label.lower()}", edits, merge_key)

    def _try_set_value(
        self, name: str, field: FormField, subject: Subject, value: Any, merge_key: Hashable | None = None
    ) -> None:
        self._drafts[name] = _Draft(str(value), lambda _: self._set_value(field, subject, value, merge_key))
        self._commit(name)

    def _commit(self, name: str) -> None:
        draft = self._drafts.pop(name)
        try:
            draft.commit(draft.text)
        except EditRejectedError as error:
            draft.error = str(error)
            self._drafts[name] = draft
            self._report_error(draft.error)

    def _draw_group(self, field: FormField, model: type[ContentModel], subject: Subject, name: str) -> None:
        present = all(group.get(field.key) for group in subject.validated_values)
        imgui.spacing()
        if field.required:
            controls.draw_section_title(field.label, palette.SAND)
        elif imgui.checkbox(field.label, present)[0]:
            self._try_set_value(
                name, field, subject, None if present else self._owner.get_initial_value((field.key,))
            )
        controls.set_item_tooltip(field.help)
        if present:
            self.draw(model, subject.get_child(field.key))

    def _draw_field(self, field: FormField, subject: Subject, name: str) -> None:
        raw_value = _get_common_text(subject.raw_values, field.key)
        read = _get_common_text(subject.validated_values, field.key)
        self._draw_label(field, subject, name, read)
        unit = field.unit.symbol if field.kind == "number" else ""
        imgui.set_next_item_width(-34 if field.kind == "number" else -1)
        if field.kind == "switch":
            if imgui.checkbox("##value", read == "true")[0]:
                self._try_set_value(name, field, subject, read != "true")
        elif field.kind == "choice" or field.key in self.options:
            self._draw_choice(field, subject, name, read)
        elif field.kind == "sprite":
            if controls.draw_button(f"{theme.get_icon('image')} {read or ''}###{field.key}", width=-1):
                self._pick_sprite(
                    read or "", lambda sprite_name: self._set_value(field, subject, sprite_name)
                )
        else:
            self._draw_text_input(
                field, subject, name, raw_value, "(differs)" if raw_value is None else read or ""
            )
        controls.set_item_tooltip(
            field.help
            + self.unit_help.get(unit, "")
            + ("" if field.required or field.kind != "number" else " Clear it for the default.")
        )
        if unit:
            imgui.same_line()
            imgui.text_disabled(unit)

    def _draw_label(self, field: FormField, subject: Subject, name: str, read: str | None) -> None:
        """A number's label can be dragged to change it."""
        origin = imgui.get_cursor_screen_pos()
        imgui.invisible_button("##label", (self.label_width - 6, imgui.get_frame_height()))
        draggable = field.kind == "number" and bool(read)
        color = palette.WHITE if draggable and imgui.is_item_hovered() else palette.SILVER
        imgui.get_window_draw_list().add_text(
            (origin.x, origin.y + 4), theme.to_imgui_color(color), field.label
        )
        if draggable and read:
            if imgui.is_item_hovered() or imgui.is_item_active():
                imgui.set_mouse_cursor(imgui.MouseCursor_.resize_ew)
            if imgui.is_item_activated():
                self._drag = (object(), Decimal(read))
            if imgui.is_item_active() and self._drag:
                steps = round(imgui.get_mouse_drag_delta().x / PIXELS_PER_STEP)
                value = self._drag[1] + steps * Decimal(field.unit.step)
                value = value if field.low is None else max(value, field.low)
                value = value if field.high is None else min(value, field.high)
                if value != Decimal(read) and imgui.get_io().mouse_delta.x:
                    self._try_set_value(name, field, subject, value, merge_key=self._drag[0])
        drag_hint = " Drag sideways to change it." if draggable else ""
        controls.set_item_tooltip(field.help + drag_hint)
        imgui.same_line(0, 6)

    def _draw_choice(self, field: FormField, subject: Subject, name: str, read: str | None) -> None:
        if imgui.begin_combo(
            "##value", "(differs)" if read is None else read or NONE_LABEL, imgui.ComboFlags_.height_large
        ):
            for choice in field.choices or ("", *self.options[field.key]):
                if imgui.selectable(choice or NONE_LABEL, choice == read)[0] and choice != read:
                    self._try_set_value(
                        name, field, subject, None if choice == field.default else choice or None
                    )
            imgui.end_combo()

    def _draw_text_input(
        self, field: FormField, subject: Subject, name: str, raw_value: str | None, hint: str
    ) -> None:
        def commit(text: str) -> None:
            text = text if field.kind == "text" else text.strip()
            if text == raw_value:
                return
            if not text and field.required:
                raise EditRejectedError(f"'{field.key}' cannot be empty.")
            self._set_value(
                field, subject, (text.replace(",", " ").split() if field.kind == "words" else text) or None
            )

        draft = self._drafts.get(name)
        if self.focus_key == field.key:
            self.focus_key = None
            imgui.set_scroll_here_y()
            imgui.set_keyboard_focus_here()
        has_error = bool(draft and draft.error)
        imgui.push_style_color(
            imgui.Col_.frame_bg, theme.to_rgba(palette.WINE if has_error else palette.DUSK)
        )
        flags = imgui.InputTextFlags_.auto_select_all if field.kind == "number" else 0
        text = draft.text if draft else raw_value or ""
        if field.is_long or field.key in self.multiline_keys:
            flags = imgui.InputTextFlags_.word_wrap | imgui.InputTextFlags_.ctrl_enter_for_new_line
            # Dear ImGui wraps short of the padding and of a scroll bar.
            needed = imgui.calc_text_size(text or " ", wrap_width=imgui.get_content_region_avail().x - 28).y
            height = 70 if field.is_long else needed + 2 * imgui.get_style().frame_padding.y
            changed, text = imgui.input_text_multiline(f"##{field.key}", text, (-1, height), flags)
        else:
            changed, text = imgui.input_text_with_hint(f"##{field.key}", hint, text, flags)
        imgui.pop_style_color()
        if changed:
            self._drafts[name] = _Draft(text, commit)
        if imgui.is_item_deactivated() and name in self._drafts:
            self._commit(name)
