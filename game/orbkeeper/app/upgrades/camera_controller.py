"""Pans and zooms the tree's camera, and distinguishes a click from a drag."""

import math
from dataclasses import replace

from orbkeeper.ui.actions import Pointer
from orbkeeper.ui.overlay import Rect
from orbkeeper.upgrades.layout import Bounds, Camera, Point

ZOOM_LEVELS = (0.125, 0.25, 0.5, 0.75, 1.0, 1.5, 2.0)
# The distance beyond which a press is a drag, and a stick's pan speed in pixels per second.
_DRAG_THRESHOLD_PIXELS = 5
_STICK_PAN_SPEED = 320


class CameraController:
    def __init__(self, viewport: Rect, bounds: Bounds) -> None:
        self.bounds = bounds
        self._target = Camera(viewport.width, viewport.height, viewport.left, viewport.top)
        self.zoom_to_fit()
        # Eases toward the target.
        self.camera = replace(self._target)
        self.stick: Point = (0, 0)
        self.is_dragging = False
        self._drag_anchor: Point | None = None

    @property
    def is_pressed(self) -> bool:
        return self._drag_anchor is not None

    def zoom_to_fit(self) -> None:
        self._target.fit(self.bounds)

    def zoom(self, direction: int, pixel: Point | None = None) -> bool:
        """Zoom one level in or out. Return False if already at the limit."""
        levels = [level for level in ZOOM_LEVELS[::direction] if (level - self._target.zoom) * direction > 0]
        if levels:
            self._target.zoom_to(levels[0], pixel)
        return bool(levels)

    def scroll_into_view(self, point: Point) -> None:
        self._target.scroll_into_view(point, 0.5 if self._is_whole_tree_visible else 1.5)

    @property
    def _is_whole_tree_visible(self) -> bool:
        (left, top, right, bottom) = self.bounds
        target = self._target
        return (right - left) * target.pixels_per_unit <= target.width + 1 and (
            bottom - top
        ) * target.pixels_per_unit <= target.height + 1

    def handle_pointer(self, event: Pointer) -> bool:
        """Return whether `event` completes a click."""
        position = (event.x, event.y)
        if event.kind == "press":
            self._drag_anchor = position
        elif event.kind == "release":
            clicked = self.is_pressed and not self.is_dragging
            self.release_inputs()
            return clicked
        elif self._drag_anchor and (
            self.is_dragging or math.dist(position, self._drag_anchor) > _DRAG_THRESHOLD_PIXELS
        ):
            self._target.pan(position[0] - self._drag_anchor[0], position[1] - self._drag_anchor[1])
            self._target.clamp_to_bounds(self.bounds)
            self.camera = replace(self._target)
            self._drag_anchor = position
            self.is_dragging = True
        return False

    def release_inputs(self) -> None:
        self._drag_anchor = None
        self.is_dragging = False
        self.stick = (0, 0)

    def update(self, delta_time: float) -> None:
        camera = self.camera
        target = self._target
        if math.hypot(*self.stick) > 0.25:
            target.pan(
                -self.stick[0] * _STICK_PAN_SPEED * delta_time, -self.stick[1] * _STICK_PAN_SPEED * delta_time
            )
        target.clamp_to_bounds(self.bounds)
        blend = 1 - math.exp(-18 * delta_time)
        camera.x += (target.x - camera.x) * blend
        camera.y += (target.y - camera.y) * blend
        # The inverse is interpolated, so that the point under the mouse stays fixed throughout.
        camera.zoom = 1 / (1 / camera.zoom + (1 / target.zoom - 1 / camera.zoom) * blend)
        distance_pixels = math.hypot(target.x - camera.x, target.y - camera.y) * target.pixels_per_unit
        if distance_pixels < 0.5 and abs(camera.zoom / target.zoom - 1) < 0.003:
            self.camera = replace(target)
