"""A timeline of the whole trip and its baseline, with the headline times and their changes."""

from imgui_bundle import imgui

from orbkeeper.graphics import palette
from orbkeeper.graphics.palette import Color
from orbkeeper.simulation.clock import format_duration
from orbkeeper_editor.plugins.journey.model.session import CHAPTERS
from orbkeeper_editor.plugins.journey.model.trips import (
    ALL_MODES_TARGET,
    HOME_TARGET,
    MODE_NAMES,
    TripSummary,
    describe_change,
)
from orbkeeper_editor.plugins.journey.panels.scale import COLORS, ICONS, Scale, compute_horizon, describe_span
from orbkeeper_editor.plugins.journey.panels.tab_model import JourneyTabModel
from orbkeeper_editor.widgets import controls, theme

HEIGHT = 136
# From the top: chapter names, bars, and the baseline's bars.
NAMES_HEIGHT = 19
BARS_HEIGHT = 26
BASELINE_HEIGHT = 12


def draw_overview(model: JourneyTabModel) -> None:
    with theme.use_font("bold"):
        imgui.text_colored(theme.to_rgba(palette.GOLD), "The casual bot's trip")
    controls.set_item_tooltip(
        "One simulated trip from a new profile, with seed 0. It goes wherever the next goal leads."
    )
    for text, color in _build_headlines(model):
        imgui.same_line(0, 18)
        _draw_line(text, color)
    _draw_line(*_describe_comparison(model))
    origin = imgui.get_cursor_screen_pos()
    width = imgui.get_content_region_avail().x
    scale = Scale(origin.x, origin.x + width, compute_horizon(model.report, model.baseline_report))
    bottom = origin.y + NAMES_HEIGHT + BARS_HEIGHT + BASELINE_HEIGHT
    imgui.invisible_button("trip", (width, bottom - origin.y))
    scale.draw_background(origin.y + NAMES_HEIGHT - 2, bottom)
    scale.draw_ticks(bottom + 4)
    with theme.use_font(size=theme.SMALL_FONT_SIZE):
        _draw_chapters(model, scale, origin.y)
        _draw_bars(model.report.summary, scale, origin.y + NAMES_HEIGHT, BARS_HEIGHT, 1)
        if model.baseline_report:
            _draw_bars(
                model.baseline_report.summary,
                scale,
                origin.y + NAMES_HEIGHT + BARS_HEIGHT + 3,
                BASELINE_HEIGHT - 5,
                0.5,
            )
    if imgui.is_item_hovered():
        _handle_hover(model, scale)


def _draw_line(text: str, color: Color) -> None:
    display_text = controls.truncate_text(text, imgui.get_content_region_avail().x)
    imgui.text_colored(theme.to_rgba(color), display_text)
    controls.set_item_tooltip(text if display_text != text else "")


def _build_headlines(model: JourneyTabModel) -> list[tuple[str, Color]]:
    def format_status(text: str, is_met: bool) -> tuple[str, Color]:
        icon, color = ("circle_check", theme.SUCCESS) if is_met else ("triangle_exclamation", theme.WARNING)
        return f"{theme.get_icon(icon)} {text}", color

    summary = model.report.summary
    if not model.route:
        return [format_status("It sets out once the errors in the other files are mended.", False)]
    if model.report.failure:
        return [(f"{theme.get_icon('circle_xmark')} It stopped: {model.report.failure}", theme.ERROR)]
    if not summary.is_finished:
        return [
            (
                f"{theme.get_icon('hourglass_half')} On its way: {format_duration(summary.seconds)}",
                theme.MUTED,
            )
        ]
    if not summary.spans:
        return [format_status("No goal can be reached.", False)]
    end = (
        f"Home at {format_duration(summary.seconds)}"
        if summary.won
        else f"Gave up at {format_duration(summary.seconds)}"
    )
    return [
        format_status(f"{end} (aim: {HOME_TARGET})", summary.is_home_on_target),
        format_status(
            f"Every place by {format_duration(summary.all_modes_seconds)} (aim: {ALL_MODES_TARGET})",
            summary.is_all_modes_on_target,
        ),
    ]


def _describe_comparison(model: JourneyTabModel) -> tuple[str, Color]:
    current, previous = model.report.summary, model.baseline_report and model.baseline_report.summary
    if not previous:
        return "Simulated. Edit a goal or any other file, and this version stays as a ghost.", theme.MUTED
    if not (current.is_finished and previous.is_finished):
        return f"The thin bars are the ghost, {model.baseline.origin_label}.", theme.MUTED
    return (
        f"Against the ghost {model.baseline.origin_label}: "
        f"{describe_change(model.session.spec, previous, current)}",
        palette.WHITE,
    )


def _draw_chapters(model: JourneyTabModel, scale: Scale, top: float) -> None:
    draw_list = imgui.get_window_draw_list()
    chapters = model.session.spec.chapters
    numbers = {chapter.id: index for index, chapter in enumerate(chapters)}
    marks = list(model.report.summary.list_chapter_times())
    for id, start, end in marks:
        left = scale.get_x(start)
        right = scale.get_x(end)
        index = numbers[id]
        color = palette.GOLD if index == model.selected_index else palette.SILVER
        draw_list.add_rect_filled(
            (left, top + 2), (left + 1, top + NAMES_HEIGHT), theme.to_imgui_color(color)
        )
        available_size = (scale.right if id == marks[-1][0] else right) - left - 6
        if available_size > 36:
            text = f"{index + 1} {chapters[index].name}"
        elif available_size > 6:
            text = str(index + 1)
        else:
            text = ""
        draw_list.add_text(
            (left + 4, top + 3),
            theme.to_imgui_color(color),
            controls.truncate_text(text, max(available_size, 14)),
        )


def _draw_bars(summary: TripSummary, scale: Scale, top: float, height: float, alpha: float) -> None:
    draw_list = imgui.get_window_draw_list()
    for span in (span for span in summary.spans if span.seconds):
        left, right = scale.get_bar_edges(span)
        draw_list.add_rect_filled(
            (left, top), (right - 1, top + height), theme.to_imgui_color(COLORS[span.mode_id], alpha), 2
        )
        icon = theme.get_icon(ICONS[span.mode_id])
        for label in (f"{icon} {MODE_NAMES[span.mode_id]}", icon) if height == BARS_HEIGHT else ():
            if (size := imgui.calc_text_size(label)).x < right - left - 1:
                position = (left + right - size.x) // 2, top + (height - size.y) // 2
                draw_list.add_text(position, theme.to_imgui_color(palette.INK), label)
                break


def _handle_hover(model: JourneyTabModel, scale: Scale) -> None:
    mouse = imgui.get_io().mouse_pos.x
    for index, chapter in enumerate(model.session.spec.chapters):
        for number, goal in enumerate(chapter.goals):
            span = model.report.summary.find_span(goal.ids)
            if span and scale.get_x(span.start_seconds) <= mouse < scale.get_x(span.end_seconds):
                controls.draw_tooltip(describe_span(goal.name, span))
                if imgui.is_item_clicked():
                    model.reveal_row((*CHAPTERS, index, "goals", number))
