"""Charts of threat and yield by night, compared with the baseline."""

import math

import numpy as np
from imgui_bundle import imgui

from orbkeeper.graphics import palette
from orbkeeper.graphics.palette import Color
from orbkeeper_editor.plugins.outpost.model.session import NIGHTS
from orbkeeper_editor.plugins.outpost.model.start import Start
from orbkeeper_editor.plugins.outpost.panels.tab_model import OutpostTabModel
from orbkeeper_editor.plugins.outpost.panels.table import format_compact
from orbkeeper_editor.widgets import controls, plot, theme
from orbkeeper_editor.widgets.chart_data import Curve, build_count_ticks

_CHARTS = (
    ("threat", "Threat", "all the health that comes", palette.PEACH),
    ("nebulite", "Yield", "Nebulite from one extractor", palette.PINK),
)


def draw_chart(model: OutpostTabModel) -> None:
    if imgui.begin_table("charts", len(_CHARTS), imgui.TableFlags_.sizing_stretch_same):
        height = imgui.get_content_region_avail().y - 42
        for key, title, description, color in _CHARTS:
            imgui.table_next_column()
            controls.draw_section_title(f"{title} by night", color)
            with theme.use_font(size=theme.SMALL_FONT_SIZE):
                imgui.text_disabled(description)
            _draw_series(model, key, color, (imgui.get_content_region_avail().x, max(height, 40)))
        imgui.end_table()


def _draw_series(model: OutpostTabModel, key: str, color: Color, size: tuple[float, float]) -> None:
    # Logarithmic, or the late nights would flatten the early ones.
    current, baseline = (
        Curve(
            np.arange(1.0, len(night_tallies) + 1),
            np.log10([float(max(getattr(night, key), 1)) for night in night_tallies]),
        )
        for night_tallies in (model.tallies.nights, model.baseline_tallies.nights)
    )
    count = len(current.xs)
    defined_count = len(model.session.spec.nights)
    both = np.concatenate([current.ys, baseline.ys])
    x = plot.Axis(
        0.5, count + 0.5, {at: text for at, text in build_count_ticks(count, 4).items() if at} | {1: "1"}
    )
    low, high = both.min() - 0.3, both.max() + 0.3
    steps = (1, 3) if high - low < 3 else (1,)
    marks = [
        step * 10.0**power for power in range(0, int(high) + 1, int(high - low) // 6 + 1) for step in steps
    ]
    y = plot.Axis(low, high, {math.log10(mark): format_compact(mark) for mark in marks})
    with plot.begin_chart(key, size, x, y) as is_visible:
        if not is_visible:
            return
        plot.draw_band(defined_count / count, 1, palette.SLATE, 0.3)
        *_, right, bottom = plot.get_plot_area()
        controls.draw_right_aligned(right - 3, bottom - 15, "endless", theme.to_imgui_color(theme.MUTED))
        if night := model.night:
            plot.draw_band(int(night[1]) / count, (int(night[1]) + 1) / count, palette.GOLD, 0.25)
        plot.draw_line(baseline, theme.BASELINE, 1.5, 0.7)
        plot.draw_line(current, color, 2)
        plot.draw_dots(current, color, 2.5)
        fraction = plot.get_pointer_fraction()
    if fraction is not None:
        index = min(int(fraction * count), count - 1)
        tally = model.tallies.nights[index]
        controls.draw_tooltip(
            f"Night {index + 1}: {controls.format_count(tally.creatures, 'creature')}\n"
            f"Threat {format_compact(tally.threat)}, yield {format_compact(tally.nebulite)}"
        )
        if imgui.is_mouse_clicked(0):
            model.context.get_shared_state(Start).night = index + 1
            if index < defined_count:
                model.commit_typing()
                model.session.select((*NIGHTS, index))
