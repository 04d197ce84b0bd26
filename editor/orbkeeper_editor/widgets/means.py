"""A table of each bot's mean results, beside the baseline's."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from imgui_bundle import imgui

from orbkeeper.graphics import palette
from orbkeeper_editor.jobs.sampling import Level, Sampler
from orbkeeper_editor.widgets import controls, theme
from orbkeeper_editor.widgets.win_rates import LABEL_WIDTH, LINE_HEIGHT


class Mean(NamedTuple):
    title: str
    # The column's right edge, as a fraction of the width after the bots' names.
    right: float
    # Called with at least one run.
    format_value: Callable[[Sequence[Any]], str]


def get_table_height(bots: Mapping[str, palette.Color]) -> int:
    return LINE_HEIGHT * (len(bots) + 1)


def draw_means(
    sampler: Sampler,
    level: Level,
    baseline: Level | None,
    bots: Mapping[str, palette.Color],
    means: Sequence[Mean],
    width: float,
) -> None:
    origin = imgui.get_cursor_screen_pos()
    draw_list = imgui.get_window_draw_list()
    imgui.dummy((width, get_table_height(bots)))
    rights = [round(origin.x + LABEL_WIDTH + (width - LABEL_WIDTH) * mean.right) for mean in means]
    draw_list.add_text(origin, theme.to_imgui_color(theme.MUTED), "Mean")
    for right, mean in zip(rights, means, strict=True):
        controls.draw_right_aligned(right, origin.y, mean.title, theme.to_imgui_color(theme.MUTED))
    for row, (player, color) in enumerate(bots.items(), 1):
        y = origin.y + row * LINE_HEIGHT
        runs, old_runs = (sampler.get_sample(version, player).runs for version in (level, baseline))
        draw_list.add_text((origin.x, y), theme.to_imgui_color(color), player)
        for right, mean in zip(rights, means, strict=True):
            current = mean.format_value(runs) if runs else "…"
            controls.draw_right_aligned(right, y, current, theme.to_imgui_color(palette.WHITE))
            if old_runs and (previous := mean.format_value(old_runs)) != current:
                draw_list.add_text((right + 5, y), theme.to_imgui_color(theme.MUTED), f"was {previous}")
