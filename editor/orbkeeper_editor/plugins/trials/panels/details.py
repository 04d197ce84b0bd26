"""The form for the selected row of the Trials' list."""

from functools import partial

from imgui_bundle import imgui

from orbkeeper.content.diagnostics import KeyPath
from orbkeeper.graphics import palette
from orbkeeper.modes.trials.metadata import DIFFICULTIES, KINDS, get_microgame_metadata
from orbkeeper.modes.trials.parameters import format_bounds, get_game_name
from orbkeeper.modes.trials.schema import Stage
from orbkeeper_editor.documents.table_session import list_id_keys
from orbkeeper_editor.plugins.trials.model.runs import list_unlocked_nodes
from orbkeeper_editor.plugins.trials.model.session import GAMES, STAGES
from orbkeeper_editor.plugins.trials.panels.tab_model import TrialsTabModel
from orbkeeper_editor.plugins.trials.panels.table import list_games
from orbkeeper_editor.widgets import controls, theme
from orbkeeper_editor.widgets.stats import GAP, ROW_HEIGHT, draw_choice, draw_described_numbers, draw_stats
from orbkeeper_editor.widgets.table_view import use_compact_style, use_form_style

LABEL_WIDTH = 46
PARAMETER_LABEL_WIDTH = 84
CELL_WIDTH = 70
# A stage's form is no wider, so that its labels stay near their values.
MAX_FORM_WIDTH = 560


def draw_details(model: TrialsTabModel) -> None:
    path = model.session.selection
    model.form.label_width = LABEL_WIDTH
    if path[:1] == STAGES:
        model.draw_row_buttons(path, model.session.get_value(path).name)
    with use_form_style():
        if game := model.game:
            _draw_game(model, game)
        elif path[:1] == STAGES:
            width = min(imgui.get_content_region_avail().x, MAX_FORM_WIDTH)
            imgui.begin_child("stage", (width, 0), imgui.ChildFlags_.auto_resize_y)
            _draw_stage(model, path)
            imgui.end_child()
        else:
            for title, group in (("Every run", ()), ("Tempo", ("tempo",)), ("Endless", ("endless",))):
                controls.draw_section_title(title)
                draw_described_numbers(model, group, named=True)
                imgui.spacing()


def _draw_stage(model: TrialsTabModel, path: KeyPath) -> None:
    draw_stats(model, path, ["games", "tempo", "difficulty", "last_difficulty", "host", "boss_difficulty"])
    left = imgui.get_cursor_pos_x()
    available_width = imgui.get_content_region_avail().x
    column = (available_width - GAP) // 2
    with use_compact_style(ROW_HEIGHT):
        controls.draw_field_label("Boss")
        imgui.same_line(left + column * 0.48)
        bosses = {game: get_game_name(game) for game in list_games("boss")}
        draw_choice(model, (*path, "boss"), column * 0.52, bosses)
    imgui.separator()
    _draw_pool(model, path, model.session.get_value(path))
    imgui.separator()
    stage = model.session.get_value(path)
    model.form.draw(Stage, model.create_form_subject(path), ["name", *list_id_keys(stage)])
    opened = " and ".join(list_unlocked_nodes(stage, model.context.workspace.overview.get_root_spec("tree")))
    controls.draw_wrapped_text(f"Its blueprint opens {opened or 'no node of the tree'}.", theme.MUTED)


def _draw_pool(model: TrialsTabModel, path: KeyPath, stage: Stage) -> None:
    def draw_checkbox(label: str, games: list[str], help: str) -> None:
        is_checked = all(game in stage.pool for game in games)
        is_last = is_checked and len(games) == len(stage.pool)
        imgui.begin_disabled(is_last)
        if imgui.checkbox(label, is_checked)[0]:
            model.context.defer(model.commit_typing)
            model.context.defer(partial(model.session.set_pool, path, games, not is_checked))
        imgui.end_disabled()
        controls.set_item_tooltip("A pool needs at least one game." if is_last else help)

    left = imgui.get_cursor_pos_x()
    column = imgui.get_content_region_avail().x / 5
    with use_compact_style(ROW_HEIGHT - 2):
        imgui.text_colored(
            theme.to_rgba(palette.SAND), f"Pool: {controls.format_count(len(stage.pool), 'game')}"
        )
        for kind in (kind for kind in KINDS if kind != "boss"):
            imgui.push_style_color(imgui.Col_.text, theme.to_imgui_color(theme.MUTED))
            draw_checkbox(f"{kind.capitalize()}###pool {kind}", list_games(kind), f"All the {kind} games.")
            imgui.pop_style_color()
            for index, game in enumerate(list_games(kind)):
                if index and index % 4 == 0:
                    imgui.dummy((0, 0))
                imgui.same_line(left + 8 + (1 + index % 4) * (column - 2))
                draw_checkbox(
                    f"{get_game_name(game)}###pool {game}", [game], get_microgame_metadata()[game].description
                )


def _draw_game(model: TrialsTabModel, game: str) -> None:
    metadata = get_microgame_metadata()[game]
    path = (*GAMES, game)
    left = imgui.get_cursor_pos_x()
    available_width = imgui.get_content_region_avail().x
    with theme.use_font("bold"):
        imgui.text_colored(theme.to_rgba(palette.GOLD), get_game_name(game))
    imgui.same_line()
    imgui.text_disabled(f"{metadata.kind}, {metadata.beats} beats")
    imgui.same_line(left + available_width - 82)
    with use_compact_style(ROW_HEIGHT):
        help = "Takes this game's numbers out of the file, so that it gets its card's."
        if controls.draw_button("Usual values", help, enabled=model.session.can_remove(path), width=82):
            model.context.defer(partial(model.session.remove, path))
    controls.draw_wrapped_text(metadata.description, palette.SILVER)
    imgui.separator()
    with use_compact_style(ROW_HEIGHT + 2):
        imgui.align_text_to_frame_padding()
        imgui.text_disabled("In the game")
        for index, level in enumerate(DIFFICULTIES):
            imgui.same_line(left + PARAMETER_LABEL_WIDTH + index * (CELL_WIDTH + 3))
            label = f"{theme.get_icon('play')}{level.capitalize()}###play {level}"
            help = f"Saves, and plays it in the game at {level}."
            if index == model.level:
                help += "  (F5)"
            if controls.draw_button(label, help, highlighted=index == model.level, width=CELL_WIDTH):
                model.play_row(path, index)
        for name, parameter in metadata.parameters.items():
            imgui.align_text_to_frame_padding()
            imgui.text_unformatted(name.replace("_", " ").capitalize())
            for index, level in enumerate(DIFFICULTIES):
                imgui.same_line(left + PARAMETER_LABEL_WIDTH + index * (CELL_WIDTH + 3))
                model.cells.draw((*path, name, level), CELL_WIDTH)
            imgui.same_line(0, 8)
            with theme.use_font(size=theme.SMALL_FONT_SIZE):
                controls.draw_wrapped_text(f"{parameter.description} {format_bounds(parameter)}", theme.MUTED)
    stages = [stage.name for stage in model.session.spec.stages if game in (*stage.pool, stage.boss)]
    imgui.separator()
    text = f"Comes in {' and '.join(stages)}." if stages else "No stage has it."
    if not all(model.session.to_file_path((*path, name)) for name in metadata.parameters):
        text += " Grey numbers are its usual ones, which the file leaves out."
    controls.draw_wrapped_text(text, theme.MUTED)
