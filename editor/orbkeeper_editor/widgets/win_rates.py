"""Bar charts of each bot's win rate on each level, which update as runs complete."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from imgui_bundle import imgui

from orbkeeper.graphics import palette
from orbkeeper_editor.jobs.rates import Rate, Target
from orbkeeper_editor.jobs.sampling import Level, Sample, Sampler
from orbkeeper_editor.widgets import controls, theme

LINE_HEIGHT = 15
TITLE_HEIGHT = 17
GAP = 5
# The widths of a bar's label, and of the figures after it.
LABEL_WIDTH = 46
FIGURES_WIDTH = 142
HELP = (
    "Simulated. The white line is the 95% interval, and the hollow mark is the ghost.\n"
    "A change is gold once it is more than luck would explain."
)


class Entry(NamedTuple):
    name: str
    level: Level
    baseline: Level | None
    targets: Mapping[str, Target] = {}
    # For a level that cannot be won: returns text for a bot's sample, shown instead of its bar.
    describe_sample: Callable[[str, Sample], str] | None = None
    bots: Mapping[str, palette.Color] = theme.BOT_COLORS


def get_entries_height(entries: Sequence[Entry]) -> float:
    return sum(TITLE_HEIGHT + LINE_HEIGHT * len(entry.bots) + GAP for entry in entries)


def draw_title(title: str, sampler: Sampler, baseline: str) -> None:
    right = imgui.get_cursor_screen_pos().x + imgui.get_content_region_avail().x
    controls.draw_section_title(title)
    controls.set_item_tooltip(HELP)
    with theme.use_font(size=theme.SMALL_FONT_SIZE):
        state = "playing…" if sampler.is_busy else "done"
        longer = f"{state}  ·  ghost {baseline}"
        fits = imgui.calc_text_size(longer).x + 8 < right - imgui.get_item_rect_max().x
        controls.draw_right_aligned(
            right,
            imgui.get_item_rect_min().y + 2,
            longer if fits else state,
            theme.to_imgui_color(theme.MUTED),
        )


def draw_win_rates(
    sampler: Sampler, entries: Sequence[Entry], selected_index: int, reveal: bool
) -> int | None:
    """Return the index of the clicked level, if any."""
    clicked = None
    entry_height = get_entries_height(entries[:1])
    imgui.push_style_var(imgui.StyleVar_.item_spacing, imgui.ImVec2(0, 0))
    for index, entry in enumerate(entries):
        origin = imgui.get_cursor_screen_pos()
        width = imgui.get_content_region_avail().x
        imgui.push_style_color(imgui.Col_.header, theme.to_imgui_color(palette.DUSK, 0.7))
        imgui.push_style_color(imgui.Col_.header_hovered, theme.to_imgui_color(palette.DUSK))
        if imgui.selectable(f"###rates {index}", index == selected_index, size=(0, entry_height))[0]:
            clicked = index
        imgui.pop_style_color(2)
        if reveal and index == selected_index:
            imgui.internal.scroll_to_item(imgui.internal.ScrollFlags_.keep_visible_edge_y)
        if imgui.is_item_visible():
            _draw_entry(sampler, entry, origin.x + 4, origin.y + 2, width - 8)
    imgui.pop_style_var()
    return clicked


def _draw_entry(sampler: Sampler, entry: Entry, x: float, y: float, width: float) -> None:
    draw_list = imgui.get_window_draw_list()
    with theme.use_font("bold", 13):
        draw_list.add_text(
            (x, y), theme.to_imgui_color(palette.WHITE), controls.truncate_text(entry.name, width)
        )
    tips = []
    with theme.use_font(size=theme.SMALL_FONT_SIZE):
        for index, (player, color) in enumerate(entry.bots.items()):
            top = y + TITLE_HEIGHT - 1 + index * LINE_HEIGHT
            sample = sampler.get_sample(entry.level, player)
            baseline_sample = (
                sampler.get_sample(entry.baseline, player)
                if entry.baseline and entry.baseline != entry.level
                else None
            )
            draw_list.add_text((x, top), theme.to_imgui_color(color), player)
            if sample.failure or entry.describe_sample:
                text = (
                    f"failed: {sample.failure}"
                    if sample.failure or not entry.describe_sample
                    else entry.describe_sample(player, sample)
                )
                packed_color = theme.to_imgui_color(theme.ERROR if sample.failure else palette.SILVER)
                draw_list.add_text(
                    (x + LABEL_WIDTH, top), packed_color, controls.truncate_text(text, width - LABEL_WIDTH)
                )
                tips.append(f"{player}: {text}")
                continue
            rate = sample.rate
            baseline = baseline_sample.rate if baseline_sample else None
            target = entry.targets.get(player)
            _draw_bar(x + LABEL_WIDTH, x + width - FIGURES_WIDTH, top, color, rate, baseline, target)
            _draw_figures(x + width - FIGURES_WIDTH, top, rate, baseline, target)
            tips.append(f"{player}: {_describe_rate(rate, baseline, target)}")
    controls.set_item_tooltip("\n".join(tips))


def _draw_bar(
    left: float,
    right: float,
    top: float,
    color: palette.Color,
    rate: Rate | None,
    baseline: Rate | None,
    target: Target | None,
) -> None:
    def to_x(fraction: float) -> float:
        return round(left + (right - left) * fraction)

    draw_list = imgui.get_window_draw_list()
    middle = top + 7
    draw_list.add_rect_filled((left, top + 1), (right, top + 14), theme.to_imgui_color(palette.INK))
    if rate:
        draw_list.add_rect_filled(
            (left, top + 4), (to_x(rate.fraction), top + 11), theme.to_imgui_color(color, 0.8)
        )
    if target:
        corners = (min(to_x(target.low), to_x(target.high) - 3), top + 1), (to_x(target.high), top + 14)
        draw_list.add_rect_filled(*corners, theme.to_imgui_color(palette.GOLD, 0.18))
        draw_list.add_rect(*corners, theme.to_imgui_color(palette.GOLD, 0.8))
    if rate:
        low, entry_height = map(to_x, rate.interval)
        draw_list.add_rect_filled(
            (low, middle), (entry_height, middle + 1), theme.to_imgui_color(palette.WHITE)
        )
        for end in (low, entry_height - 1):
            draw_list.add_rect_filled(
                (end, middle - 2), (end + 1, middle + 3), theme.to_imgui_color(palette.WHITE)
            )
    if baseline:
        draw_list.add_circle_filled(
            (to_x(baseline.fraction), middle + 0.5), 5, theme.to_imgui_color(theme.BASELINE)
        )
        draw_list.add_circle_filled(
            (to_x(baseline.fraction), middle + 0.5), 3.2, theme.to_imgui_color(palette.INK)
        )


def _draw_figures(
    x: float, y: float, rate: Rate | None, baseline: Rate | None, target: Target | None
) -> None:
    draw_list = imgui.get_window_draw_list()
    controls.draw_right_aligned(
        x + 36, y, f"{rate.fraction:.0%}" if rate else "…", theme.to_imgui_color(palette.WHITE)
    )
    if baseline:
        is_significant = rate and rate.differs_from(baseline)
        packed_color = theme.to_imgui_color(palette.GOLD if is_significant else theme.MUTED)
        draw_list.add_text((x + 90, y), packed_color, f"was {baseline.fraction:.0%}")
    if not rate:
        return
    draw_list.add_text((x + 39, y), theme.to_imgui_color(theme.MUTED), f"of {rate.runs}")
    if target:
        icon, color = {
            True: ("check", theme.SUCCESS),
            False: ("xmark", theme.ERROR),
            None: ("question", theme.WARNING),
        }[target.evaluate(rate)]
        draw_list.add_text((x + 74, y), theme.to_imgui_color(color), theme.get_icon(icon))


def _describe_rate(rate: Rate | None, baseline: Rate | None, target: Target | None) -> str:
    if not rate:
        return "not played yet."
    text = f"won {rate.describe()}."
    if baseline:
        significance = "a real change" if rate.differs_from(baseline) else "the difference could be luck"
        text += f" The ghost won {baseline.describe()}: {significance}."
    return text + (f" The target is {target.description}." if target else "")
