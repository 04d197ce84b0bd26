"""Two-column form fields for a group's numbers, switches and choices."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from imgui_bundle import imgui

from orbkeeper.content.diagnostics import KeyPath
from orbkeeper.graphics import palette
from orbkeeper_editor.documents.edits import Edit, Remove, Set, format_key_path
from orbkeeper_editor.documents.fields import FormField, get_fields_by_key
from orbkeeper_editor.widgets import controls, theme
from orbkeeper_editor.widgets.table_view import TableView, use_compact_style

ROW_HEIGHT = 21
GAP = 10


def defer_change(view: TableView[Any], path: KeyPath, value: Any) -> None:
    """Set the value between frames. None removes the key from the file."""
    edit: Edit = Remove(path) if value is None else Set(path, value)
    verb = "Remove" if value is None else "Change"
    view.context.defer(view.commit_typing)
    view.context.defer(partial(view.session.set_fields, f"{verb} {path[-1]}", [edit]))


def draw_choice(
    view: TableView[Any],
    path: KeyPath,
    width: float,
    options: dict[Any, str] | None = None,
    none: str = "default",
) -> None:
    """`options` maps ids from other content to their labels. `none` is the label for no value."""
    group = view.session.get_value(path[:-1])
    field = get_fields_by_key(group)[str(path[-1])]
    current = group.dump_with_defaults().get(path[-1])
    names: dict[Any, str] = options or {option: option for option in field.choices}
    if field.default is None and not field.required and none:
        names = {None: none, **names}
    imgui.set_next_item_width(width)
    imgui.push_style_color(
        imgui.Col_.text, theme.to_imgui_color(theme.MUTED if current is None else palette.WHITE)
    )
    displayed = controls.truncate_text(names.get(current, ""), width - 18)
    origin = imgui.get_cursor_screen_pos()
    flags = imgui.ComboFlags_.no_arrow_button | imgui.ComboFlags_.height_large
    draw_list = imgui.get_window_draw_list()
    is_open = imgui.begin_combo(f"##{format_key_path(path)}", displayed, flags)
    imgui.pop_style_color()
    if is_open:
        imgui.push_style_var(imgui.StyleVar_.item_spacing, imgui.ImVec2(6, 5))
        for choice, name in names.items():
            label = f"{controls.escape_label(name)}###choice {choice}"
            if imgui.selectable(label, choice == current)[0] and choice != current:
                defer_change(view, path, None if choice == field.default else choice)
        imgui.pop_style_var()
        imgui.end_combo()
    controls.set_item_tooltip(field.help)
    draw_list.add_text(
        (origin.x + width - 15, origin.y + 2), theme.to_imgui_color(theme.MUTED), theme.get_icon("caret_down")
    )


def draw_stats(view: TableView[Any], path: KeyPath, keys: Sequence[str] | None = None) -> None:
    """Every number, switch and choice of the group at `path`, or those with `keys`."""
    fields = get_fields_by_key(view.session.get_value(path))
    displayed = [fields[key] for key in keys or fields if fields[key].kind in ("number", "switch", "choice")]
    left = imgui.get_cursor_pos_x()
    column = (imgui.get_content_region_avail().x - GAP) // 2
    with use_compact_style(ROW_HEIGHT):
        label = max((imgui.calc_text_size(field.label).x + 5 for field in displayed), default=0)
        label = max(label, column * 0.48)
        for index, field in enumerate(displayed):
            x = left + index % 2 * (column + GAP)
            if index % 2:
                imgui.same_line(x)
            controls.draw_field_label(field.label)
            controls.set_item_tooltip(field.help)
            imgui.same_line(x + label)
            _draw_value(view, (*path, field.key), field, column - label)
    imgui.dummy((0, 0))


def _draw_value(view: TableView[Any], path: KeyPath, field: FormField, width: float) -> None:
    if field.kind == "number":
        view.cells.draw(path, width, "form ")
    elif field.kind == "choice":
        draw_choice(view, path, width)
    else:
        changed, on = imgui.checkbox(f"##{format_key_path(path)}", view.session.get_value(path))
        controls.set_item_tooltip(field.help)
        if changed:
            defer_change(view, path, None if on == field.default else on)


def draw_section(view: TableView[Any], path: KeyPath, initial_value: Any, disabled_reason: str = "") -> bool:
    """Draw the heading of an optional group, with a checkbox. Return whether the group is present."""
    field = get_fields_by_key(view.session.get_value(path[:-1]))[str(path[-1])]
    present = view.session.get_value(path) is not None
    imgui.begin_disabled(bool(disabled_reason))
    with use_compact_style(ROW_HEIGHT), theme.use_font("bold" if present else "text", 14):
        imgui.push_style_color(
            imgui.Col_.text, theme.to_imgui_color(palette.SAND if present else theme.MUTED)
        )
        if imgui.checkbox(f"{field.label}###{format_key_path(path)}", present)[0]:
            defer_change(view, path, None if present else initial_value)
        imgui.pop_style_color()
    imgui.end_disabled()
    controls.set_item_tooltip(disabled_reason or field.help)
    return present


def draw_described_numbers(view: TableView[Any], path: KeyPath, named: bool = False) -> None:
    """Draw each number with its description."""
    part = view.session.get_value(path)
    with use_compact_style(ROW_HEIGHT + 2):
        for field in (option for option in get_fields_by_key(part).values() if option.kind == "number"):
            view.cells.draw((*path, field.key), 64, "form ")
            imgui.same_line(0, 8)
            meaning = type(part).model_fields[field.key].description or field.label
            controls.draw_wrapped_text(f"{field.label}. {meaning}" if named else meaning, palette.SILVER)
