"""Toasts for achievements and goals. They appear one at a time, and never take input or pause play."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from orbkeeper.graphics import palette
from orbkeeper.graphics.sprites import SpriteSheet
from orbkeeper.journey.schema import Goal
from orbkeeper.mode_progress import OfflineEarnings
from orbkeeper.persistence.achievements import Achievement
from orbkeeper.persistence.amounts import format_amount, format_duration
from orbkeeper.screens.mode_label import ModeLabel
from orbkeeper.ui import shop, theme
from orbkeeper.ui.overlay import Overlay, Rect

# More simultaneous achievements than this are combined into one toast.
MAX_SEPARATE_TOASTS = 5
MAX_NAMED_ACHIEVEMENTS = 4
# A toast's duration when another is queued.
QUEUED_DURATION_SECONDS = 2.5
# After this long a toast counts as read.
MIN_READ_SECONDS = 0.8


class Toast(NamedTuple):
    heading: str
    text: str
    sheet: SpriteSheet
    column: int
    sound: str
    # Shortened while others are queued, unless `is_uninterruptible`.
    duration_seconds: float = 5.0
    is_uninterruptible: bool = False


def create_achievement_toasts(achievements: list[Achievement]) -> list[Toast]:
    if len(achievements) > MAX_SEPARATE_TOASTS:
        heading = f"{len(achievements)} achievements!"
        return [Toast(heading, "See them in the gallery.", shop.ICONS, shop.ShopIcon.TROPHY, "achievement")]
    return [
        Toast(
            achievement.name,
            f"Achievement: {achievement.about}".rstrip(": "),
            SpriteSheet(achievement.icon),
            0,
            "achievement",
        )
        for achievement in achievements
    ]


def create_goal_toasts(goals: list[Goal], mode_labels: Mapping[str, ModeLabel]) -> list[Toast]:
    if len(goals) > MAX_SEPARATE_TOASTS:
        return [Toast(f"{len(goals)} goals met!", "See them in the journey.", theme.MEDAL, 2, "goal")]
    return [
        Toast("Goal met!", goal.name, mode_labels[goal.mode_id].emblem, 0, "goal", duration_seconds=3.5)
        for goal in goals
    ]


def create_result_toast(goals: list[Goal], achievements: list[Achievement]) -> Toast:
    """Return one toast for all of a result's goals and achievements, because a queue would outlast the result
    screen.

    `achievements` is in the order earned and is not empty. The newest are named.
    """
    names = [achievement.name for achievement in reversed(achievements[-MAX_NAMED_ACHIEVEMENTS:])]
    text = ", ".join(names)
    if omitted_count := len(achievements) - len(names):
        text += f" and {omitted_count} more"
    if not goals:
        heading = f"{len(achievements)} achievements!"
    else:
        heading = "Goal met!" if len(goals) == 1 else f"{len(goals)} goals met!"
        text = f"Achievement: {text}" if len(achievements) == 1 else f"Achievements: {text}"
    return Toast(heading, text, SpriteSheet(achievements[-1].icon), 0, "achievement", duration_seconds=7.0)


def create_offline_earnings_toast(earnings: OfflineEarnings, scientific: bool) -> Toast:
    mined = format_amount(earnings.diamonds, scientific)
    text = f"In {format_duration(earnings.seconds)} away, your crew mined {mined} diamonds."
    if earnings.seconds - earnings.paid_seconds >= 60:
        text += f" They worked for {format_duration(earnings.paid_seconds)} of it."
    return Toast(
        "Welcome back!", text, shop.ICONS, shop.ShopIcon.MOON, "welcome", 9.0, is_uninterruptible=True
    )


class Toasts:
    def __init__(self, play_sound: Callable[[str], object]) -> None:
        self.queue: list[Toast] = []
        self.current: Toast | None = None
        self._play_sound = play_sound
        self._age = self._remaining_seconds = 0.0

    def clear(self) -> None:
        self.queue = []
        self.current = None

    def dismiss_if_read(self) -> None:
        """Dismiss a toast that has been visible for MIN_READ_SECONDS, so that it does not reappear after
        gameplay.
        """
        if self.current and not self.current.is_uninterruptible and self._age > MIN_READ_SECONDS:
            self.current = None

    def replace_same_kind(self, toasts: list[Toast]) -> None:
        """Put `toasts` at the front of the queue, and drop any others with the same sound."""
        if toasts:
            kind = toasts[0].sound
            self.queue = toasts + [toast for toast in self.queue if toast.sound != kind]
            if self.current and self.current.sound == kind:
                self.current = None

    def show_first(self, toasts: list[Toast]) -> None:
        """Show `toasts` at once. The interrupted toast returns after them, unless it has been read."""
        self.dismiss_if_read()
        self.queue = [*toasts, *filter(None, [self.current]), *self.queue]
        self.current = None

    def update(self, delta_time: float) -> None:
        delta_time = min(delta_time, 0.1)
        self._age += delta_time
        self._remaining_seconds -= delta_time
        if self.current and self.queue and not self.current.is_uninterruptible:
            self._remaining_seconds = min(
                self._remaining_seconds, max(QUEUED_DURATION_SECONDS - self._age, 0.2)
            )
        if self._remaining_seconds <= 0 or not self.current:
            self.current = self.queue.pop(0) if self.queue else None
            if self.current:
                self._age = 0.0
                self._remaining_seconds = self.current.duration_seconds
                self._play_sound(self.current.sound)

    def draw(self, ui: Overlay, rect: Rect) -> None:
        """The toast is aligned to the top of `rect` if that has no height, and otherwise to its bottom."""
        if not (toast := self.current):
            return
        lines = ui.wrap_text(toast.text, rect.width - 42, theme.SMALL, max_lines=7)
        heading_height = ui.get_line_height(theme.LABEL)
        height = max(heading_height + len(lines) * ui.get_line_height(theme.SMALL) + 10, 35)
        rect = rect._replace(top=rect.bottom - height if rect.height else rect.top, height=height)
        ui.alpha, ui.y_offset = (
            max(min(self._age * 6, self._remaining_seconds * 5, 1), 0),
            -6 * (1 - theme.ease_out(self._age * 5)),
        )
        ui.draw_frame(shop.PURPLE, rect, 1)
        ui.draw_fitted_sprite(toast.sheet, rect.left + 19, rect.y, 24, toast.column)
        ui.draw_text(
            toast.heading,
            rect.left + 35,
            rect.top + 5 + heading_height / 2,
            theme.LABEL,
            palette.LEMON,
            width=rect.width - 42,
        )
        ui.draw_paragraph(
            lines, Rect(rect.left + 35, rect.top + 4 + heading_height, rect.width - 42, 0), theme.SMALL
        )
        ui.alpha = 1.0
        ui.y_offset = 0.0
