"""The bots' win rates on every cliff, and how far they get on the selected one."""

from collections.abc import Sequence
from functools import partial
from statistics import fmean, median

import numpy as np
from imgui_bundle import imgui

from orbkeeper.modes.climb.simulation.bot import Run
from orbkeeper_editor.jobs.rates import TARGETS, Rate
from orbkeeper_editor.jobs.sampling import Level, Sample
from orbkeeper_editor.plugins.climb.model.runs import compute_survival_curve
from orbkeeper_editor.plugins.climb.model.session import CLIFFS
from orbkeeper_editor.plugins.climb.panels.tab_model import ClimbTabModel
from orbkeeper_editor.widgets import controls, means, plot, theme, win_rates
from orbkeeper_editor.widgets.chart_data import Curve, build_count_ticks


def _format_mean(key: str, runs: Sequence[Run]) -> str:
    return f"{round(fmean(getattr(run, key) for run in runs)):,}"


_MEANS = [
    means.Mean(key.capitalize(), (index + 0.45) / 3, partial(_format_mean, key))
    for index, key in enumerate(("seconds", "score", "dodged"))
]


def _describe_endless_sample(is_selected: bool, player: str, sample: Sample) -> str:
    if not sample.runs:
        return "plays when this cliff is selected" if player == "expert" and not is_selected else "…"
    rocks = controls.format_count(round(median(run.dodged for run in sample.runs)), "rock")
    return f"no top: a median of {rocks} in {controls.format_count(len(sample.runs), 'run')}"


def draw_charts(model: ClimbTabModel, side_by_side: bool) -> None:
    entries = []
    for index, cliff in enumerate(model.session.spec.cliffs):
        describe_sample = (
            partial(_describe_endless_sample, index == model.selected_index) if cliff.endless else None
        )
        targets = {} if index else TARGETS
        entries.append(
            win_rates.Entry(
                cliff.name, model.levels[index], model.baseline_levels[index], targets, describe_sample
            )
        )
    available_size = imgui.get_content_region_avail()
    height = min(win_rates.get_entries_height(entries) + 38, round(available_size.y * 0.52))
    width, height = (round(available_size.x / 2), 0) if side_by_side else (0, height)
    with controls.begin_panel("rates", width, height, imgui.WindowFlags_.no_scrollbar):
        clicked = model.draw_rates("Simulated win rates", entries, model.selected_index)
    if side_by_side:
        imgui.same_line()
    with controls.begin_panel("cliff", 0, 0, imgui.WindowFlags_.no_scrollbar):
        _draw_selected_cliff(model)
    if clicked is not None:
        model.commit_typing()
        model.reveal_row((*CLIFFS, clicked))


def _draw_selected_cliff(model: ClimbTabModel) -> None:
    level = model.levels[model.selected_index]
    baseline = model.baseline_levels[model.selected_index]
    baseline = None if baseline == level else baseline
    available_size = imgui.get_content_region_avail().x
    if controls.draw_playable_title(model.cliff.name, "Play this cliff", model.play_help):
        model.context.defer(model.context.play_in_game)
    with theme.use_font(size=theme.SMALL_FONT_SIZE):
        baseline_note = " (ghost faint)" if baseline else ""
        imgui.text_disabled(f"Runs still climbing, by rocks dodged{baseline_note}")
        height = imgui.get_content_region_avail().y - means.get_table_height(theme.BOT_COLORS) - 4
        _draw_survival(model, level, baseline, (available_size, max(height, 40)))
        means.draw_means(model.sampler, level, baseline, theme.BOT_COLORS, _MEANS, available_size)


def _build_curves(model: ClimbTabModel, level: Level | None) -> dict[str, Curve]:
    samples = {player: model.sampler.get_sample(level, player) for player in theme.BOT_COLORS}
    return {
        player: Curve(
            *(
                np.array(coordinates, float)
                for coordinates in zip(*compute_survival_curve(sample.runs), strict=True)
            )
        )
        for player, sample in samples.items()
        if sample.runs
    }


def _draw_survival(
    model: ClimbTabModel, level: Level, baseline: Level | None, size: tuple[float, float]
) -> None:
    current = _build_curves(model, level)
    baseline_curves = _build_curves(model, baseline)
    max_dodged = max(
        [model.cliff.dodge, *(curve.xs[-1] for curve in (*current.values(), *baseline_curves.values()))]
    )
    x = plot.Axis(-max_dodged * 0.02, max_dodged * 1.04, build_count_ticks(max_dodged, 5))
    with plot.begin_chart(
        "survival", size, x, plot.Axis(-0.05, 1.08, {0: "0%", 0.5: "50%", 1: "100%"})
    ) as is_visible:
        if not is_visible:
            return
        for player, curve in baseline_curves.items():
            plot.draw_line(curve, theme.BOT_COLORS[player], 1.5, 0.35)
        for player, curve in current.items():
            plot.draw_line(curve, theme.BOT_COLORS[player], 2)
        fraction = plot.get_pointer_fraction()
    if fraction is not None and current:
        rocks = min(max(round(x.low + fraction * (x.high - x.low)), 0), int(max_dodged))
        lines = []
        for player, curve in current.items():
            run_count = len(model.sampler.get_sample(level, player).runs)
            climbing_count = round(run_count * float(np.interp(rocks + 0.5, *curve)))
            lines.append(f"{player}: {Rate(climbing_count, run_count).describe()}")
        controls.draw_tooltip("\n".join([f"Past {controls.format_count(rocks, 'rock')}", *lines]))
