"""The form for the selected row of the Mine's table."""

from collections.abc import Sequence
from functools import partial

from imgui_bundle import imgui

from orbkeeper.content.diagnostics import KeyPath
from orbkeeper.graphics import palette
from orbkeeper.modes.mine.schema import Boost, ClickUpgrade, GemKind, Generator, Item
from orbkeeper_editor.documents.fields import get_fields_by_key
from orbkeeper_editor.plugins.mine.panels.tab_model import MineTabModel
from orbkeeper_editor.widgets import controls, theme
from orbkeeper_editor.widgets.table_view import use_compact_style, use_form_style

# A line's keys share its width.
_LINES: dict[type, Sequence[Sequence[str]]] = {
    Generator: (("name", "look"), ("about",), ("id", "was")),
    ClickUpgrade: (("name", "effect"), ("about",), ("id", "was")),
    GemKind: (("name", "look"), ("id", "was")),
    Boost: (("name",),),
}
LABEL_WIDTH = 44


def draw_details(model: MineTabModel) -> None:
    session = model.session
    path = model.session.selection
    if not path:
        controls.draw_wrapped_text("Choose a row to change its name, its look and more.", theme.MUTED)
        return
    part = session.get_value(path)
    owner = f", the boost of {session.get_display_name(path[:-1])}" if isinstance(part, Boost) else ""
    model.draw_row_buttons(path, session.get_display_name(path) + owner)
    with use_form_style():
        if type(part) in _LINES:
            _draw_form(model, path)
        else:
            _draw_feature(model, path)


def _draw_form(model: MineTabModel, path: KeyPath) -> None:
    part = model.session.get_value(path)
    subject = model.create_form_subject(path)
    model.form.label_width = LABEL_WIDTH
    for keys in _LINES[type(part)]:
        if imgui.begin_table(keys[0], len(keys), imgui.TableFlags_.sizing_stretch_same):
            for key in keys:
                imgui.table_next_column()
                if key == "effect":
                    _draw_effect(model, path)
                else:
                    model.form.draw(type(part), subject, [key])
            imgui.end_table()
    if not isinstance(part, Item | GemKind):
        controls.draw_wrapped_text(get_fields_by_key(part)["multiply"].help, theme.MUTED)


def _draw_effect(model: MineTabModel, path: KeyPath) -> None:
    multiplies = model.session.get_value(path).multiply is not None
    for label, is_selected in (("Adds", not multiplies), ("Multiplies", multiplies)):
        if imgui.radio_button(label, is_selected) and not is_selected:
            model.context.defer(partial(model.session.toggle_effect, path))
        controls.set_item_tooltip("What each one does to a click.")
        imgui.same_line()
    imgui.new_line()


def _draw_feature(model: MineTabModel, path: KeyPath) -> None:
    """Draw each number with its description."""
    part = model.session.get_value(path)
    if part is None:
        controls.draw_wrapped_text(get_fields_by_key(model.mine)[str(path[0])].help, theme.MUTED)
        return
    with use_compact_style(22):
        for field in (
            candidate for candidate in get_fields_by_key(part).values() if candidate.kind == "number"
        ):
            model.cells.draw((*path, field.key), 64, "form ")
            imgui.same_line(0, 8)
            description = type(part).model_fields[field.key].description or field.label
            available_width = imgui.get_content_region_avail().x
            imgui.text_colored(
                theme.to_rgba(palette.SILVER), controls.truncate_text(description, available_width)
            )
