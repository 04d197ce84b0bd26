"""The Trials' list: the run settings, the stages, and the games by kind."""

from imgui_bundle import imgui

from orbkeeper.graphics import palette
from orbkeeper.modes.trials.metadata import DIFFICULTIES, KINDS, Kind, get_microgame_metadata
from orbkeeper.modes.trials.parameters import get_game_name
from orbkeeper_editor.plugins.trials.model.session import GAMES, RUN, STAGES
from orbkeeper_editor.plugins.trials.panels.tab_model import TrialsTabModel
from orbkeeper_editor.widgets import controls, theme
from orbkeeper_editor.widgets.commands import Command
from orbkeeper_editor.widgets.lists import draw_heading
from orbkeeper_editor.widgets.table_view import use_compact_style

ROW_HEIGHT = 22
BUTTON_WIDTH = 22
ICONS: dict[Kind, str] = {
    "memory": "brain",
    "reaction": "bolt",
    "puzzle": "puzzle_piece",
    "rhythm": "music",
    "dodging": "person_running",
    "boss": "crown",
}


def list_games(kind: Kind) -> list[str]:
    return [game for game, metadata in get_microgame_metadata().items() if metadata.kind == kind]


def list_expert_losses(model: TrialsTabModel, game: str) -> list[str]:
    """The difficulties at which the expert has lost it."""
    samples = (model.sampler.get_sample(level, "expert") for level in model.plan.games[game])
    return [
        name for name, sample in zip(DIFFICULTIES, samples, strict=True) if sample.wins < len(sample.runs)
    ]


def draw_table(model: TrialsTabModel, commands: dict[str, Command]) -> None:
    left = imgui.get_cursor_pos_x()
    available_width = imgui.get_content_region_avail().x
    with use_compact_style(ROW_HEIGHT):
        model.draw_name(RUN, "Lives, tempo and endless", available_width, 3)
        imgui.spacing()
        draw_heading(model, "Stages", commands["New stage"])
        for index, stage in enumerate(model.session.spec.stages):
            model.draw_name(
                (*STAGES, index), f"{index + 1}  {stage.name}", available_width - BUTTON_WIDTH - 3, 3
            )
            imgui.same_line(left + available_width - BUTTON_WIDTH)
            if controls.draw_button(
                f"{theme.get_icon('play')}###play stage {index}", "Play it in the game", width=BUTTON_WIDTH
            ):
                model.play_row((*STAGES, index))
        imgui.spacing()
        draw_heading(model, "Games", None)
        imgui.push_style_var(imgui.StyleVar_.cell_padding, imgui.ImVec2(2, 1))
        for kind in KINDS:
            with theme.use_font(size=theme.SMALL_FONT_SIZE):
                imgui.text_colored(
                    theme.to_rgba(palette.SAND), f"{theme.get_icon(ICONS[kind])} {kind.capitalize()}"
                )
            if imgui.begin_table(kind, 1 if kind == "boss" else 2):
                for game in list_games(kind):
                    imgui.table_next_column()
                    _draw_game(model, game)
                imgui.end_table()
        imgui.pop_style_var()


def _draw_game(model: TrialsTabModel, game: str) -> None:
    origin = imgui.get_cursor_screen_pos()
    width = imgui.get_content_region_avail().x
    lost = list_expert_losses(model, game)
    model.draw_name((*GAMES, game), get_game_name(game), width - 16 * bool(lost), 18)
    if lost:
        controls.set_item_tooltip(f"The expert bot loses it at {' and '.join(lost)}.")
        position = origin.x + min(imgui.calc_text_size(get_game_name(game)).x + 21, width - 16), origin.y + 3
        imgui.get_window_draw_list().add_text(
            position, theme.to_imgui_color(theme.ERROR), theme.get_icon("circle_xmark")
        )
