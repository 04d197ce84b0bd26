"""The form for the selected row of the Outpost's table."""

from imgui_bundle import imgui

from orbkeeper.content.diagnostics import KeyPath
from orbkeeper.content.schema import ContentModel
from orbkeeper.modes.climb.schema import ClimbFile
from orbkeeper.modes.outpost.schema import Enemy, Fissure, Night
from orbkeeper_editor.documents.fields import get_fields_by_key
from orbkeeper_editor.documents.table_session import list_id_keys
from orbkeeper_editor.plugins.outpost.model.session import ENEMIES
from orbkeeper_editor.plugins.outpost.panels.tab_model import OutpostTabModel
from orbkeeper_editor.plugins.outpost.panels.waves import draw_night
from orbkeeper_editor.widgets import controls, theme
from orbkeeper_editor.widgets.commands import Command
from orbkeeper_editor.widgets.lists import draw_heading
from orbkeeper_editor.widgets.stats import (
    ROW_HEIGHT,
    draw_choice,
    draw_described_numbers,
    draw_section,
    draw_stats,
)
from orbkeeper_editor.widgets.table_view import use_compact_style, use_form_style

LABEL_WIDTH = 46
ROW_HANDLE_WIDTH = 34
# Each column's fraction of the width.
_WAVE_COLUMNS = {"at": 0.17, "enemy": 0.3, "count": 0.16, "over": 0.17, "from": 0.2}


def draw_details(model: OutpostTabModel, add_wave: Command) -> None:
    path = model.session.selection
    path = path[:2] if path[:1] == ENEMIES else model.night or path
    part = model.session.get_value(path)
    model.form.label_width = LABEL_WIDTH
    if isinstance(part, Night):
        wave = model.session.selection[3:4]
        title = f"Night {int(path[1]) + 1}: {part.name}" + (f", wave {int(wave[0]) + 1}" if wave else "")
        model.draw_row_buttons(model.session.selection, title)
    elif isinstance(part, Enemy | Fissure):
        model.draw_row_buttons(path, part.name)
    else:
        path = path if isinstance(part, ContentModel) else ()
        controls.draw_section_title(str(path[0]).capitalize() if path else "The camp")
    with use_form_style():
        if isinstance(part, Night):
            model.form.draw(
                Night, model.create_form_subject(path), ["name", *(list_id_keys(part) if part.id else ())]
            )
            _draw_waves(model, path, add_wave)
            draw_night(model, part, next(map(int, model.session.selection[3:4]), None))
        elif isinstance(part, Enemy):
            _draw_enemy(model, path, part)
        elif isinstance(part, Fissure):
            model.form.draw(Fissure, model.create_form_subject(path), ["name", *list_id_keys(part), "at"])
            controls.draw_wrapped_text(get_fields_by_key(part)["at"].help, theme.MUTED)
            _draw_opener(model, (*path, "opened_by"), part.opened_by)
        else:
            draw_described_numbers(model, path)


def _get_enemy_names(model: OutpostTabModel) -> dict[str, str]:
    return {enemy.id: enemy.name for enemy in model.session.spec.enemies}


def _draw_waves(model: OutpostTabModel, night: KeyPath, add: Command) -> None:
    left = imgui.get_cursor_pos_x()
    origin = imgui.get_cursor_screen_pos().x
    available_width = imgui.get_content_region_avail().x - ROW_HANDLE_WIDTH
    start = ROW_HANDLE_WIDTH + 0.0
    columns = []
    for key, fraction in _WAVE_COLUMNS.items():
        columns.append((key, start, round(available_width * fraction) - 3))
        start += round(available_width * fraction)
    with use_compact_style(ROW_HEIGHT):
        y = imgui.get_cursor_screen_pos().y + 2
        draw_heading(model, "Waves", add)
        for key, x, width in columns:
            text = key.capitalize()
            x += 3 if key in ("enemy", "from") else width - 3 - imgui.calc_text_size(text).x
            imgui.get_window_draw_list().add_text((origin + x, y), theme.to_imgui_color(theme.MUTED), text)
        for index in range(len(model.session.get_value(night).waves)):
            path = (*night, "waves", index)
            model.draw_name(path, str(index + 1), ROW_HANDLE_WIDTH, 3)
            for key, x, width in columns:
                imgui.same_line(left + x)
                if key in ("enemy", "from"):
                    draw_choice(
                        model, (*path, key), width, _get_enemy_names(model) if key == "enemy" else None
                    )
                else:
                    model.cells.draw((*path, key), width)


def _draw_enemy(model: OutpostTabModel, path: KeyPath, enemy: Enemy) -> None:
    model.form.draw(Enemy, model.create_form_subject(path), ["name", "about", *list_id_keys(enemy)])
    draw_stats(model, path)
    summons = (*path, "summons")
    if draw_section(model, summons, {"enemy": model.session.spec.enemies[0].id, "count": 2, "every": 10}):
        with use_compact_style(ROW_HEIGHT):
            imgui.same_line(0, 10)
            draw_choice(model, (*summons, "enemy"), 130, _get_enemy_names(model))
        draw_stats(model, summons)
    nights = dict.fromkeys(
        str(int(use_path[1]) + 1)
        for use_path in model.session.find_enemy_references(enemy.id)
        if len(use_path) > 3
    )
    noun = "nights" if len(nights) > 1 else "night"
    controls.draw_wrapped_text(
        f"Comes on {noun} {', '.join(nights)}." if nights else "It is in no wave.",
        theme.MUTED,
    )


def _draw_opener(model: OutpostTabModel, path: KeyPath, opener: str | None) -> None:
    climb = model.context.workspace.overview.get_root_spec("climb")
    cliffs = climb.cliffs if isinstance(climb, ClimbFile) else ()
    options: dict[str | None, str] = {None: "nothing: it is always there"}
    # A cliff's old id still opens it.
    options |= {
        opener if opener in cliff.ids else cliff.id: cliff.name for cliff in cliffs if not cliff.endless
    }
    options.setdefault(opener, f"{opener} (never)")
    with use_compact_style(ROW_HEIGHT):
        controls.draw_field_label("Opened by")
        imgui.same_line(0, 8)
        draw_choice(model, path, min(imgui.get_content_region_avail().x, 220), options)
