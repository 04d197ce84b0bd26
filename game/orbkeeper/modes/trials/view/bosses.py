"""Drawing helpers for the boss views: hearts, a meter, announcements, a crosshair and a camera zoom."""

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import Canvas
from orbkeeper.graphics.palette import Color
from orbkeeper.modes.trials.view import marks
from orbkeeper.simulation.camera import Camera
from orbkeeper.ui import theme
from orbkeeper.ui.overlay import Overlay, Rect

# A heart, as the left and width of each of its strips, row by row.
_HEART = (((1, 2), (4, 2)), ((0, 7),), ((0, 7),), ((1, 5),), ((2, 3),), ((3, 1),))
_ANNOUNCEMENT_SECONDS = 1.5


def _draw_heart(ui: Overlay, x: float, y: float, is_full: bool) -> None:
    for row, strips in enumerate(_HEART):
        for left, width in strips:
            strip = Rect(x + left * 2, y + row * 2, width * 2, 2)
            ui.fill_rect(strip, (palette.FLAME if row < 2 else palette.RED) if is_full else palette.SLATE)
    if is_full:
        ui.fill_rect(Rect(x + 2, y + 2, 2, 2), palette.WHITE)
    else:
        for row in range(1, 6):
            ui.fill_rect(Rect(x + 5 + row % 2 * 2, y + row * 2, 2, 2), palette.INK)


def draw_hearts(ui: Overlay, remaining: int, max_count: int, since_change: float) -> None:
    """Draw the hearts in the top left corner. They bounce when one is lost."""
    ui.draw_frame(theme.PLATE, Rect(4, 2, max_count * 18 + 12, 22))
    for index in range(max_count):
        _draw_heart(
            ui, 12 + index * 18, 7 + 5 * marks.sine_pulse(since_change - 0.05 * index, 0.3), index < remaining
        )


def draw_meter(ui: Overlay, box: Rect, fraction: float, color: Color) -> None:
    ui.draw_frame(theme.PLATE, box.inset(-5, -5))
    ui.fill_rect(box, palette.INK)
    filled = box._replace(width=box.width * min(max(fraction, 0), 1))
    ui.fill_rect(filled, color)
    ui.fill_rect(filled._replace(height=2), palette.WHITE, 0.5)


def draw_announcement(ui: Overlay, text: str, age: float, y: float = 46) -> None:
    """A ribbon that drops in to say what comes next."""
    if 0 < age < _ANNOUNCEMENT_SECONDS:
        visibility = min(marks.ease_out(age, 0.15), marks.ease_out(_ANNOUNCEMENT_SECONDS - age, 0.15))
        ui.draw_ribbon(text, 320, y - 14 * (1 - visibility), 320)


def draw_crosshair(canvas: Canvas, x: float, y: float, gap: float, color: Color) -> None:
    for edge, fill_color in ((1, palette.INK), (0, color)):
        for left, top, width, height in (
            (-gap - 7, -1, 7, 2),
            (gap, -1, 7, 2),
            (-1, -gap - 7, 2, 7),
            (-1, gap, 2, 7),
        ):
            canvas.draw_rect(x + left - edge, y + top - edge, width + 2 * edge, height + 2 * edge, fill_color)


def interpolate_camera(start: Camera, end: Camera, fraction: float) -> Camera:
    if fraction <= 0:
        return start
    eye = marks.lerp_point(start.eye, end.eye, fraction)
    target = marks.lerp_point(start.target, end.target, fraction)
    return Camera(eye, target, start.fov + (end.fov - start.fov) * fraction)
