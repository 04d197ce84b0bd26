"""Bot results for the selected game, with its preview, or for the stages."""

from statistics import fmean

from imgui_bundle import imgui

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import HEIGHT, WIDTH
from orbkeeper.modes.trials.metadata import DIFFICULTIES, get_microgame_metadata
from orbkeeper.modes.trials.parameters import get_game_name
from orbkeeper.simulation.clock import format_duration
from orbkeeper_editor.jobs.rates import Rate
from orbkeeper_editor.jobs.sampling import Sample
from orbkeeper_editor.plugins.trials.model.runs import GAME_TARGETS, build_game_levels, rank_games_by_losses
from orbkeeper_editor.plugins.trials.model.session import GAMES, STAGES
from orbkeeper_editor.plugins.trials.panels.tab_model import TrialsTabModel
from orbkeeper_editor.plugins.trials.panels.table import list_expert_losses
from orbkeeper_editor.widgets import controls, theme
from orbkeeper_editor.widgets.means import Mean, draw_means
from orbkeeper_editor.widgets.table_view import FONT_SIZE, use_compact_style
from orbkeeper_editor.widgets.win_rates import Entry

BOTS = {"expert": theme.BOT_COLORS["expert"], "casual": theme.BOT_COLORS["casual"], "masher": palette.PEACH}
# The minimum width of the bars, and the total height above and below the preview.
MIN_BARS_WIDTH = 290
PREVIEW_MARGIN = 92
MAX_LISTED_GAMES = 8
_MEANS = (
    Mean("Length", 0.22, lambda runs: format_duration(round(sum(run.seconds for run in runs) / len(runs)))),
    Mean("Lives left", 0.74, lambda runs: f"{fmean(run.lives for run in runs):.1f}"),
)


def draw_game_charts(model: TrialsTabModel, game: str) -> None:
    versions = zip(
        DIFFICULTIES, model.plan.games[game], build_game_levels(model.baseline.spec, game), strict=True
    )
    entries = [
        Entry(name.capitalize(), current, previous, GAME_TARGETS, bots=BOTS)
        for name, current, previous in versions
    ]
    available_size = imgui.get_content_region_avail()
    tempo = model.session.spec.tempo
    width = min(available_size.x - MIN_BARS_WIDTH, (available_size.y - PREVIEW_MARGIN) * WIDTH // HEIGHT + 16)
    with controls.begin_panel("preview", width, 0, imgui.WindowFlags_.no_scrollbar):
        _draw_preview(model, game)
    imgui.same_line()
    with controls.begin_panel("rates", 0, 0, imgui.WindowFlags_.no_scrollbar):
        note = f"Casual at {tempo.start} bpm, the others at {tempo.top}."
        clicked = model.draw_rates("Simulated win rates", entries, model.level, note)
    if clicked is not None:
        model.select_row((*GAMES, game), clicked)
        model.preview.set_player(model.preview.player, model.preview.seed)


def _draw_preview(model: TrialsTabModel, game: str) -> None:
    preview = model.preview
    with use_compact_style(22):
        imgui.align_text_to_frame_padding()
        imgui.text_disabled("Watch")
        for player in ("expert", "casual"):
            imgui.same_line()
            if controls.draw_button(
                f" {player.capitalize()} ###watch {player}", highlighted=preview.player == player
            ):
                preview.set_player(player, preview.seed)
        lost = _find_worst_loss(model, game)
        if lost:
            imgui.same_line()
            if controls.draw_button(" A loss ###lose", "The first run that the expert lost."):
                model.select_row((*GAMES, game), lost[0])
                preview.set_player(
                    "expert", next(seed for seed, run in enumerate(lost[1].runs) if not run.won)
                )
    available_size = imgui.get_content_region_avail()
    preview.draw(available_size.x, available_size.y - 44)
    with theme.use_font(size=FONT_SIZE):
        _draw_verdict(model, game, lost)


def _list_expert_samples(model: TrialsTabModel, game: str) -> list[Sample]:
    return [model.sampler.get_sample(level, "expert") for level in model.plan.games[game]]


def _find_worst_loss(model: TrialsTabModel, game: str) -> tuple[int, Sample] | None:
    losses = [
        (level, sample)
        for level, sample in enumerate(_list_expert_samples(model, game))
        if sample.wins < len(sample.runs)
    ]
    return min(losses, key=lambda loss: loss[1].wins / len(loss[1].runs), default=None)


def _draw_verdict(model: TrialsTabModel, game: str, lost: tuple[int, Sample] | None) -> None:
    if lost:
        name = DIFFICULTIES[lost[0]]
        sample = lost[1]
        verdict = "Not always winnable" if 2 * sample.wins > len(sample.runs) else "Mostly unwinnable"
        verdict = verdict if sample.wins else "Unwinnable"
        losses = Rate(len(sample.runs) - sample.wins, len(sample.runs))
        text = f"{verdict} at {name}: the expert lost {losses.format_count()}."
        if others := [lost_name for lost_name in list_expert_losses(model, game) if lost_name != name]:
            text += f" It loses at {' and '.join(others)} too."
        controls.draw_wrapped_text(f"{theme.get_icon('circle_xmark')} {text}", theme.ERROR)
    elif all(expert_sample.runs for expert_sample in _list_expert_samples(model, game)):
        run_count = sum(sample.wins for sample in _list_expert_samples(model, game))
        text = f"The expert has won {Rate(run_count, run_count).describe()}."
        controls.draw_wrapped_text(f"{theme.get_icon('circle_check')} {text}", theme.SUCCESS)


def draw_stage_charts(model: TrialsTabModel) -> None:
    versions = zip(model.session.spec.stages, model.plan.stages, model.plan.baseline_stages, strict=True)
    entries = [Entry(stage.name, current, previous, bots=BOTS) for stage, current, previous in versions]
    width = max(imgui.get_content_region_avail().x // 2, MIN_BARS_WIDTH)
    with controls.begin_panel("rates", width, 0, imgui.WindowFlags_.no_scrollbar):
        clicked = model.draw_rates(
            "Simulated clear rates", entries, model.selected_index, "Every run is a first visit."
        )
    imgui.same_line()
    with controls.begin_panel("stage"):
        _draw_stage(model)
    if clicked is not None:
        model.select_row((*STAGES, clicked))


def _draw_stage(model: TrialsTabModel) -> None:
    level = model.plan.stages[model.selected_index]
    baseline = model.plan.baseline_stages[model.selected_index]
    available_size = imgui.get_content_region_avail().x
    if controls.draw_playable_title(model.stage.name, "Play this stage", model.play_help):
        model.context.defer(model.context.play_in_game)
    with theme.use_font(size=theme.SMALL_FONT_SIZE):
        if lost_games := [
            get_game_name(game) for game in get_microgame_metadata() if list_expert_losses(model, game)
        ]:
            text = f"At the top tempo, the expert loses {', '.join(lost_games)}."
            controls.draw_wrapped_text(f"{theme.get_icon('circle_xmark')} {text}", theme.ERROR)
        draw_means(model.sampler, level, baseline, BOTS, _MEANS, available_size)
        imgui.spacing()
        _draw_costs(model, model.sampler.get_sample(level, "casual"), available_size)


def _draw_costs(model: TrialsTabModel, sample: Sample, available_size: float) -> None:
    costs = rank_games_by_losses(sample.runs)[:MAX_LISTED_GAMES]
    draw_list = imgui.get_window_draw_list()
    suffix = ": none" if sample.runs and not costs else ""
    imgui.text_disabled(f"Lives that a game costs a casual run{suffix}")
    for game, lives in costs:
        origin = imgui.get_cursor_screen_pos()
        if imgui.selectable(f"{get_game_name(game)}###cost {game}", False)[0]:
            model.select_row((*GAMES, game))
        start, end = origin.x + 92, origin.x + available_size - 32
        bottom_right = start + (end - start) * lives / costs[0][1], origin.y + 10
        draw_list.add_rect_filled(
            (start, origin.y + 3), bottom_right, theme.to_imgui_color(BOTS["casual"], 0.8)
        )
        controls.draw_right_aligned(
            origin.x + available_size, origin.y, f"{lives:.2f}", theme.to_imgui_color(palette.WHITE)
        )
