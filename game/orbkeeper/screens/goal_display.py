"""Formats and draws the journey's goals and rewards."""

from orbkeeper.graphics import palette
from orbkeeper.journey.rules import Journey
from orbkeeper.journey.schema import Goal, Reward
from orbkeeper.mode_progress import Step
from orbkeeper.persistence.amounts import format_amount
from orbkeeper.ui import shop, theme
from orbkeeper.ui.overlay import Overlay, Rect


def describe_step(step: Step, mode_title: str, currency_name: str, scientific: bool) -> str:
    """Return `mode_title`, or a description of the prerequisite that `step` stands for."""
    if step.savings_target:
        return f"First save {format_amount(step.savings_target, scientific, round_up=True)} {currency_name}"
    if step.is_prerequisite and step.level:
        return f"First win {step.level.name}"
    return mode_title


def format_goal_progress(journey: Journey, goal: Goal, scientific: bool) -> str:
    """Return "current / target", or "" if the target is 1."""
    current, target = journey.get_progress(goal)
    return (
        f"{format_amount(current, scientific)} / {format_amount(target, scientific, round_up=True)}"
        if target > 1
        else ""
    )


def draw_progress(ui: Overlay, rect: Rect, journey: Journey, goal: Goal) -> None:
    current, target = journey.get_progress(goal)
    if target > 1:
        ui.fill_rect(rect, palette.INK)
        ui.fill_rect(rect._replace(width=rect.width * (current * 1000 // target) / 1000), palette.LIME)


def draw_reward(ui: Overlay, x: float, y: float, reward: Reward, scientific: bool, max_width: float) -> None:
    """Draw `reward` rightwards from `x`, within `max_width`."""
    parts = [
        (shop.CUT_DIAMOND, 0, reward.diamonds, "diamond" if reward.diamonds == 1 else "diamonds"),
        (theme.OUTPOST_MARKS, 0, reward.nebulite, "Nebulite"),
        (theme.RELIC, 0, reward.relics, "relic" if reward.relics == 1 else "relics"),
    ]
    nonzero_parts = [part for part in parts if part[2]]
    for sheet, column, amount, unit in nonzero_parts:
        text = f"{format_amount(amount, scientific)} {unit}"
        width = min(ui.measure_text(text, theme.LABEL) + 1, max_width / len(nonzero_parts) - 26)
        ui.draw_fitted_sprite(sheet, x + 8, y, 15, column)
        ui.draw_text(text, x + 19, y, theme.LABEL, palette.LEMON, width=width)
        x += width + 28
