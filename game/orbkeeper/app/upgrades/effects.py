"""Visual feedback for a press on a tree node."""

import math
from dataclasses import dataclass

from orbkeeper.graphics import palette
from orbkeeper.graphics.canvas import HEIGHT, WIDTH, Canvas
from orbkeeper.graphics.palette import Color
from orbkeeper.graphics.particles import Particles
from orbkeeper.graphics.sprites import SpriteSheet
from orbkeeper.ui import theme
from orbkeeper.ui.overlay import Overlay, Rect
from orbkeeper.upgrades.layout import NODE_SIZE, Camera, Point

# In seconds.
_RING_SECONDS = 0.4
_LABEL_SECONDS = 1.1
_REJECTION_SECONDS = 0.3
# In world pixels.
_MARGIN = 4


@dataclass
class _Feedback:
    position: Point
    text: str
    color: Color
    # None for a refusal.
    icon: str | None
    age: float = 0.0


class Effects:
    def __init__(self, seed: int) -> None:
        self._sparks = Particles(seed)
        self._feedback_items: list[_Feedback] = []

    def show_feedback(
        self, camera: Camera, position: Point, icon: str, text: str, color: Color, spark_count: int
    ) -> None:
        self._add_feedback(_Feedback(position, text, color, icon))
        colors = (color, palette.WHITE, palette.PINK)
        self._sparks.emit_burst(
            camera.to_pixel(position), spark_count, colors, speed=300 * camera.zoom, life=0.9, fall=60, size=3
        )

    def show_rejection(self, position: Point) -> None:
        self._add_feedback(_Feedback(position, "", palette.RED, None))

    def _add_feedback(self, feedback: _Feedback) -> None:
        # However fast a node is pressed, it flashes under three times a second.
        if any(
            (existing.position, existing.text) == (feedback.position, feedback.text) and existing.age < 0.35
            for existing in self._feedback_items
        ):
            return
        self._feedback_items = [
            existing for existing in self._feedback_items if existing.position != feedback.position
        ] + [feedback]

    def update(self, delta_time: float) -> None:
        self._sparks.update(delta_time)
        for feedback in self._feedback_items:
            feedback.age += delta_time
        self._feedback_items = [item for item in self._feedback_items if item.age < _LABEL_SECONDS]

    def draw_sparks(self, canvas: Canvas) -> None:
        self._sparks.draw(canvas)

    def draw(
        self, ui: Overlay, camera: Camera, shake: float, flash: float, tooltip_rect: Rect | None
    ) -> None:
        side = NODE_SIZE * camera.zoom
        for feedback in self._feedback_items:
            (x, y) = camera.to_pixel(feedback.position)
            age = feedback.age
            if feedback.icon is None and age < _REJECTION_SECONDS:
                x += 3 * shake * math.sin(age * 55)
                _draw_outline(ui, Rect.from_centre(x, y, side + 2, side + 2), feedback.color, 1)
                ui.draw_icon(theme.Icon.CROSS, x, y)
            elif feedback.icon and age < _RING_SECONDS:
                remaining = 1 - age / _RING_SECONDS
                ring_size = side * (1 + theme.ease_out(age / _RING_SECONDS))
                ui.fill_rect(Rect.from_centre(x, y, side, side), palette.WHITE, remaining * flash * 0.8)
                _draw_outline(ui, Rect.from_centre(x, y, ring_size, ring_size), feedback.color, remaining)
                ui.draw_fitted_sprite(
                    SpriteSheet(feedback.icon), x, y, side * (0.8 + 0.6 * math.sin(remaining * math.pi))
                )
            if feedback.text:
                alpha = ui.alpha
                ui.alpha = ui.alpha * min((_LABEL_SECONDS - age) * 4, 1)
                offset_y = side / 2 + 9 + 12 * theme.ease_out(age / _LABEL_SECONDS)
                width = ui.measure_text(feedback.text, theme.LABEL) + 8
                plate = Rect.from_centre(x, max(y - offset_y, 8), width, ui.get_line_height())
                plate = move_clear_of(plate, tooltip_rect)
                ui.fill_rect(plate.inset(-1, -1), feedback.color)
                ui.fill_rect(plate, palette.INK)
                ui.draw_text(feedback.text, plate.x, plate.y, theme.LABEL, align="centre")
                ui.alpha = alpha


def move_clear_of(rect: Rect, obstacle: Rect | None) -> Rect:
    """Return `rect`, moved the shortest distance that keeps it on screen and clear of `obstacle`."""
    rect = rect._replace(left=min(max(rect.left, _MARGIN), WIDTH - _MARGIN - rect.width))
    if obstacle is None or not rect.intersects(obstacle.inset(-2, -2)):
        return rect
    candidates = [
        rect._replace(left=obstacle.left - _MARGIN - rect.width),
        rect._replace(left=obstacle.right + _MARGIN),
        rect._replace(top=obstacle.top - _MARGIN - rect.height),
        rect._replace(top=obstacle.bottom + _MARGIN),
    ]
    on_screen = (
        candidate
        for candidate in candidates
        if 0 <= candidate.left <= WIDTH - rect.width and 0 <= candidate.top <= HEIGHT - rect.height
    )
    return min(on_screen, key=lambda candidate: math.dist(candidate[:2], rect[:2]), default=rect)


def _draw_outline(ui: Overlay, rect: Rect, color: Color, alpha: float) -> None:
    for left in (rect.left, rect.right - 2):
        ui.fill_rect(Rect(left, rect.top + 2, 2, rect.height - 4), color, alpha)
    for top in (rect.top, rect.bottom - 2):
        ui.fill_rect(Rect(rect.left, top, rect.width, 2), color, alpha)
