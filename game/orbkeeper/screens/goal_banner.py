"""The next goal, as one button that leads to it."""

import math
from functools import partial
from typing import Literal, NamedTuple

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import HEIGHT, WIDTH
from orbkeeper.graphics.sprites import SpriteSheet
from orbkeeper.journey.rules import Journey
from orbkeeper.journey.schema import Goal
from orbkeeper.journey.steps import find_next_step
from orbkeeper.screens.context import GameContext
from orbkeeper.screens.goal_display import describe_step, draw_progress, format_goal_progress
from orbkeeper.screens.prompts import get_prompt_label
from orbkeeper.screens.screen_base import ScreenBase
from orbkeeper.ui import theme
from orbkeeper.ui.overlay import Overlay, Rect

WIDGET_NAME = "Next goal"


class _BannerText(NamedTuple):
    caption: str
    name: str
    # Used if only one line fits.
    single_line: str


def measure_height(ui: Overlay) -> float:
    return round(ui.get_line_height(theme.SMALL) + ui.get_line_height(theme.LABEL) + 9)


def get_edge_rect(ui: Overlay, edge: Literal["top", "bottom"], x_fraction: float) -> Rect:
    """Return the banner's rectangle at `edge`, with `x_fraction` from 0 (left) to 1 (right).

    Large text has one line.
    """
    width = 110 + 110 * ui.text_scale
    banner_height = measure_height(ui) if ui.text_scale < 1.2 else ui.row_height
    return Rect(
        4 + x_fraction * (WIDTH - 8 - width),
        3 if edge == "top" else HEIGHT - 3 - banner_height,
        width,
        banner_height,
    )


def draw_goal(ui: Overlay, game: GameContext, screen: ScreenBase, rect: Rect) -> None:
    if not (journey := game.session.journey):
        return
    if chapter := journey.unannounced_chapter:
        content_rect = screen.menu.add_row(ui, rect, WIDGET_NAME, game.navigator.open_home)
        text = _BannerText("Chapter complete!", chapter.name, single_line="Chapter complete!")
        _draw_content(ui, game, screen, content_rect, theme.MEDAL, 2, text, is_clickable=True)
    elif goal := game.session.next_goal:
        _draw_open_goal(ui, game, screen, rect, journey, goal)


def _draw_open_goal(
    ui: Overlay, game: GameContext, screen: ScreenBase, rect: Rect, journey: Journey, goal: Goal
) -> None:
    step = find_next_step(journey, goal)
    mode_label = game.mode_labels[step.mode_id]
    scientific = game.settings.scientific
    # If the goal is met on the current screen, there is nothing to navigate to.
    is_clickable = step.mode_id != screen.mode_id
    if is_clickable:
        content_rect = screen.menu.add_row(ui, rect, WIDGET_NAME, partial(game.navigator.open_goal, goal))
    else:
        ui.draw_frame(theme.PLATE, rect)
        content_rect = rect.inset(8)
    progress_text = "" if step.is_prerequisite else format_goal_progress(journey, goal, scientific)
    currency_name = game.session.modes[step.mode_id].currency_name
    step_text = describe_step(step, mode_label.title, currency_name, scientific)
    if step.is_prerequisite:
        caption = step_text
    elif is_clickable:
        caption = f"Next goal: {step_text}"
        if progress_text and journey.get_progress(goal)[0] > 0:
            caption += f", {progress_text}"
    else:
        caption = f"Goal: {progress_text}" if progress_text else "Goal"
    _draw_content(
        ui,
        game,
        screen,
        content_rect,
        mode_label.emblem,
        0,
        _BannerText(caption, goal.name, single_line=goal.name),
        is_clickable,
    )
    if not is_clickable:
        draw_progress(
            ui, Rect(content_rect.left + 24, rect.bottom - 5, content_rect.width - 24, 2), journey, goal
        )


def _draw_highlight(ui: Overlay, rect: Rect, time: float) -> None:
    """Draw a pulsing golden outline, which distinguishes it from other buttons."""
    alpha = 0.55 + 0.4 * math.sin(time * 3)
    for left, top, width, height in (
        (rect.left, rect.top, rect.width, 1),
        (rect.left, rect.bottom - 1, rect.width, 1),
        (rect.left, rect.top, 1, rect.height),
        (rect.right - 1, rect.top, 1, rect.height),
    ):
        ui.fill_rect(Rect(left, top, width, height), palette.LEMON, alpha)


def _draw_content(
    ui: Overlay,
    game: GameContext,
    screen: ScreenBase,
    content_rect: Rect,
    emblem: SpriteSheet,
    column: int,
    text: _BannerText,
    is_clickable: bool,
) -> None:
    if is_clickable and screen.menu.focus != WIDGET_NAME:
        _draw_highlight(ui, content_rect.inset(-9, -1), game.time)
    hop = round(max(2 * math.sin(game.time * 5), 0)) * is_clickable
    ui.draw_fitted_sprite(
        emblem, content_rect.left + 9, content_rect.y - hop, min(24, content_rect.height - 8), column
    )
    key_width = (
        ui.draw_keycap(get_prompt_label(game, "goal")[:5], content_rect.right + 2, content_rect.y, "right")
        + 2
        if is_clickable
        else 0
    )
    left = content_rect.left + 23
    width = content_rect.width - 22 - key_width
    caption_height = ui.get_line_height(theme.SMALL)
    name_height = ui.get_line_height(theme.LABEL)
    if content_rect.height < caption_height + name_height:
        ui.draw_text(text.single_line, left, content_rect.y - 0.5, theme.SMALL, palette.LEMON, width=width)
        return
    ui.draw_text(
        text.caption, left, content_rect.y - name_height / 2 - 1, theme.SMALL, palette.LEMON, width=width
    )
    style = theme.LABEL if ui.measure_text(text.name, theme.LABEL) <= width else theme.SMALL
    ui.draw_text(text.name, left, content_rect.y + caption_height / 2 - 2, style, width=width)
