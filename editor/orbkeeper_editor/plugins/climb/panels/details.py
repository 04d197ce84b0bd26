"""The form for the selected row of the Climb's table."""

from imgui_bundle import imgui

from orbkeeper.content.diagnostics import KeyPath
from orbkeeper.modes.climb.schema import Cliff, RockKind
from orbkeeper_editor.documents.table_session import list_id_keys
from orbkeeper_editor.plugins.climb.model.runs import list_opened_fissures
from orbkeeper_editor.plugins.climb.model.session import CLIFFS, HAZARDS
from orbkeeper_editor.plugins.climb.panels.pictures import draw_falling_rock, draw_summit
from orbkeeper_editor.plugins.climb.panels.tab_model import ClimbTabModel
from orbkeeper_editor.widgets import controls, theme
from orbkeeper_editor.widgets.stats import draw_described_numbers, draw_section, draw_stats
from orbkeeper_editor.widgets.table_view import use_form_style

LABEL_WIDTH = 46


def draw_details(model: ClimbTabModel) -> None:
    path = model.session.selection or (*CLIFFS, model.selected_index)
    part = model.session.get_value(path)
    model.form.label_width = LABEL_WIDTH
    if isinstance(part, Cliff | RockKind):
        model.draw_row_buttons(path, part.name)
    elif len(path) == 1 and path != ("format",):
        controls.draw_section_title(str(path[0]).capitalize())
    else:
        return
    with use_form_style():
        if isinstance(part, Cliff):
            _draw_cliff(model, path, part)
        elif isinstance(part, RockKind):
            _draw_kind(model, path, part)
        else:
            draw_described_numbers(model, path, named=True)


def _draw_cliff(model: ClimbTabModel, path: KeyPath, cliff: Cliff) -> None:
    draw_stats(model, path)
    for key, initial_value in HAZARDS.items():
        imgui.separator()
        if draw_section(model, (*path, key), initial_value):
            draw_stats(model, (*path, key))
    imgui.separator()
    model.form.draw(Cliff, model.create_form_subject(path), ["name", "intro", *list_id_keys(cliff)])
    if opened := list_opened_fissures(cliff, model.context.workspace.overview.get_root_spec("outpost")):
        controls.draw_wrapped_text(f"Its top opens the Outpost's {' and '.join(opened)}.", theme.MUTED)
    draw_summit(model, cliff)


def _draw_kind(model: ClimbTabModel, path: KeyPath, rock: RockKind) -> None:
    draw_stats(model, path)
    model.form.draw(RockKind, model.create_form_subject(path), ["name", *list_id_keys(rock)])
    draw_falling_rock(model, rock)
    controls.draw_wrapped_text("The ring is its size. It takes the nearest of four pictures.", theme.MUTED)
