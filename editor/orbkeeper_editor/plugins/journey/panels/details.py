"""The form for the selected row of the journey."""

from functools import partial

from imgui_bundle import imgui

from orbkeeper.content.diagnostics import KeyPath
from orbkeeper.graphics import palette
from orbkeeper.journey.schema import GOAL_COUNTERS, Chapter, Goal, Shot
from orbkeeper.persistence.achievements import COUNTERS
from orbkeeper_editor.documents.table_session import list_id_keys
from orbkeeper_editor.plugins.journey.model.session import KINDS, get_goal_kind
from orbkeeper_editor.plugins.journey.model.trips import MODE_NAMES
from orbkeeper_editor.plugins.journey.panels.scale import describe_span
from orbkeeper_editor.plugins.journey.panels.tab_model import JourneyTabModel
from orbkeeper_editor.widgets import controls, theme
from orbkeeper_editor.widgets.stats import draw_choice, draw_described_numbers
from orbkeeper_editor.widgets.table_view import FONT_SIZE, use_compact_style

LABEL_WIDTH = 54
ROW_HEIGHT = 24
_COUNTERS = {
    name: f"{MODE_NAMES[name.partition('.')[0]]}: {COUNTERS[name].description}" for name in GOAL_COUNTERS
}


def draw_details(model: JourneyTabModel) -> None:
    path = model.session.selection or ("chapters", model.selected_index)
    part = model.session.get_value(path)
    model.form.label_width = LABEL_WIDTH
    model.form.multiline_keys = ("says", "name")
    imgui.begin_child("fields", (0, -imgui.get_frame_height_with_spacing()))
    model.draw_row_buttons(path, f"A shot of the {path[0]}" if isinstance(part, Shot) else part.name)
    with theme.use_font(size=FONT_SIZE):
        if isinstance(part, Goal):
            _draw_goal(model, path, part)
        elif isinstance(part, Chapter):
            _draw_chapter(model, path, part)
        else:
            model.form.draw(Shot, model.create_form_subject(path))
            controls.draw_wrapped_text("{name} in a caption stands for the player's.", theme.MUTED)
    imgui.end_child()
    reason = model.unplayable_reason
    label = f"{theme.get_icon('play')} Play from this chapter"
    if controls.draw_button(
        label, reason or f"{model.chapter.name}. {model.play_help}  (F5)", enabled=not reason, width=-1
    ):
        model.context.defer(model.context.play_in_game)


def _draw_label(text: str) -> float:
    """Return the width that remains beside the label."""
    controls.draw_field_label(text)
    imgui.same_line(LABEL_WIDTH)
    return imgui.get_content_region_avail().x - 1


def _draw_labelled_choice(
    model: JourneyTabModel, path: KeyPath, options: dict[str, str], none: str = ""
) -> None:
    """`none` is the label for no value, if that is allowed."""
    width = _draw_label(str(path[-1]).capitalize())
    current = model.session.get_value(path)
    if current and current not in options:
        options = {current: current, **options}
    with use_compact_style(ROW_HEIGHT):
        draw_choice(model, path, width, options, none)
    imgui.dummy((0, 0))


def _draw_goal(model: JourneyTabModel, path: KeyPath, goal: Goal) -> None:
    subject = model.create_form_subject(path)
    snapshot = model.snapshot
    model.form.draw(Goal, subject, ["name"])
    width = (_draw_label("Asks for") - 6) / len(KINDS)
    imgui.push_style_var(imgui.StyleVar_.frame_padding, imgui.ImVec2(0, 4))
    for index, kind in enumerate(KINDS):
        if index:
            imgui.same_line(0, 2)
        if controls.draw_button(
            f"{kind.capitalize()}###kind {kind}", highlighted=kind == get_goal_kind(goal), width=width
        ):
            model.context.defer(model.commit_typing)
            model.context.defer(partial(model.session.switch_kind, path, kind, snapshot))
    imgui.pop_style_var()
    if goal.level:
        _draw_labelled_choice(
            model,
            (*path, goal.level[0]),
            {level.id: level.name for level in snapshot.get_levels(goal.level[0])},
        )
    else:
        _draw_count(model, path, goal)
    model.form.draw(Goal, subject, list_id_keys(goal))
    imgui.separator()
    if error := model.unreachable_reasons.get(goal.id):
        sign = theme.get_icon("triangle_exclamation")
        controls.draw_wrapped_text(f"{sign} It cannot be reached, and is left out: {error}", theme.WARNING)
    elif span := model.report.summary.find_span(goal.ids):
        controls.draw_wrapped_text(describe_span("The casual bot", span), palette.SILVER)


def _draw_count(model: JourneyTabModel, path: KeyPath, goal: Goal) -> None:
    _draw_labelled_choice(model, (*path, "counter"), _COUNTERS)
    if of := COUNTERS[str(goal.counter)].filter_kind:
        _draw_labelled_choice(
            model,
            (*path, "of"),
            {item.id: item.name for item in model.snapshot.list_countable_items(of)},
            f"any {of}",
        )
    _draw_label("Goal")
    with use_compact_style(ROW_HEIGHT):
        model.cells.draw((*path, "goal"), 110, "form ")
    imgui.dummy((0, 0))


def _draw_chapter(model: JourneyTabModel, path: KeyPath, chapter: Chapter) -> None:
    subject = model.create_form_subject(path)
    model.form.draw(Chapter, subject, ["name", "story", "ending"])
    _draw_labelled_choice(
        model,
        (*path, "opens"),
        {round_spec.id: round_spec.name for round_spec in model.snapshot.get_levels("round")},
        "no round",
    )
    model.form.draw(Chapter, subject, list_id_keys(chapter))
    imgui.separator()
    controls.draw_section_title("Reward", palette.SAND)
    draw_described_numbers(model, (*path, "reward"))
