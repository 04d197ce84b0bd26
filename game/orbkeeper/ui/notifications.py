"""Messages over any screen: timed notifications, and diagnostics that stay until they are fixed."""

from dataclasses import dataclass
from pathlib import Path

from orbkeeper.content.diagnostics import Diagnostic
from orbkeeper.content.directories import has_line_numbers
from orbkeeper.graphics import palette
from orbkeeper.ui import theme
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.ui.theme import Icon

MAX_VISIBLE_NOTIFICATIONS = 3


@dataclass
class Notification:
    text: str
    icon: Icon
    duration_seconds: float
    age: float = 0.0


class Notifications:
    def __init__(self) -> None:
        self.queue: list[Notification] = []

    def show_notification(self, text: str, icon: Icon = Icon.WARNING) -> None:
        # A reload notification replaces the previous one, but a warning is never dropped unread.
        self.queue = [
            queued for queued in self.queue if queued.text != text and not queued.icon == icon == Icon.RELOAD
        ]
        self.queue.append(Notification(text, icon, 4 + len(text) / 12))

    def dismiss(self, text: str) -> None:
        self.queue = [notification for notification in self.queue if notification.text != text]

    def update(self, delta_time: float) -> None:
        for notification in self.queue[:MAX_VISIBLE_NOTIFICATIONS]:
            notification.age += min(delta_time, 0.1)
        self.queue = [
            notification for notification in self.queue if notification.age < notification.duration_seconds
        ]

    def draw(self, ui: Overlay) -> None:
        bottom = 354.0
        width = 140 * ui.text_scale
        for notification in self.queue[:MAX_VISIBLE_NOTIFICATIONS]:
            lines = ui.wrap_text(notification.text, width - 34, theme.SMALL, max_lines=9)
            height = max(len(lines) * ui.get_line_height(theme.SMALL) + 12, 26)
            rect = Rect(
                634 - width + 12 * (1 - theme.ease_out(notification.age * 6)), bottom - height, width, height
            )
            ui.alpha = min((notification.duration_seconds - notification.age) * 3, 1)
            ui.draw_frame(theme.ALERT if notification.icon == Icon.WARNING else theme.PLATE, rect)
            ui.draw_icon(notification.icon, rect.left + 14, rect.top + 13)
            top = rect.y - len(lines) * ui.get_line_height(theme.SMALL) / 2
            ui.draw_paragraph(lines, Rect(rect.left + 26, top, width - 34, 0), theme.SMALL)
            bottom = rect.top - 3
        ui.alpha = 1.0


def format_relative_path(path: Path, directory: Path) -> str:
    return path.relative_to(directory).as_posix() if directory in path.parents else path.name


def measure_diagnostic(ui: Overlay, diagnostic: Diagnostic, width: float) -> float:
    lines = ui.wrap_text(diagnostic.message, width - 38, theme.SMALL, max_lines=3)
    return ui.get_line_height(theme.LABEL) + len(lines) * ui.get_line_height(theme.SMALL) + 11


def draw_diagnostic(
    ui: Overlay, diagnostic: Diagnostic, directory: Path, rect: Rect, additional_count: int = 0
) -> float:
    """Draw an alert at the top of `rect`, sized to its text. Return the y below it."""
    lines = ui.wrap_text(diagnostic.message, rect.width - 38, theme.SMALL, max_lines=3)
    heading_height = ui.get_line_height(theme.LABEL)
    rect = rect._replace(height=measure_diagnostic(ui, diagnostic, rect.width))
    ui.draw_frame(theme.ALERT, rect)
    ui.draw_icon(Icon.WARNING, rect.left + 15, rect.top + 14)
    title = format_relative_path(diagnostic.path, directory)
    if has_line_numbers(diagnostic.path) and diagnostic.path != directory:
        title += f", line {diagnostic.location.line}"
    title += f"  (and {additional_count} more)" if additional_count else ""
    ui.draw_text(
        title,
        rect.left + 28,
        rect.top + 5 + heading_height / 2,
        theme.LABEL,
        palette.LEMON,
        width=rect.width - 38,
    )
    ui.draw_paragraph(
        lines, Rect(rect.left + 28, rect.top + 5 + heading_height, rect.width - 38, 0), theme.SMALL
    )
    return rect.bottom
