"""Editor overlays on the game's rendering of the tree."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

import numpy as np
from imgui_bundle import imgui

from orbkeeper.graphics import palette
from orbkeeper.graphics.palette import Color
from orbkeeper.upgrades.layout import NODE_HALF_SIZE, Camera, Layout, Point
from orbkeeper_editor.widgets import controls, theme

HANDLE_RADIUS = 8
# With fewer pixels to a unit than this, labels would cover the tree.
_MIN_LABEL_SCALE = 24


def get_node_rect(camera: Camera, point: Point, padding: float = 0) -> tuple[Point, Point]:
    (x, y) = camera.to_pixel(point)
    half = NODE_HALF_SIZE * camera.pixels_per_unit + padding
    return (round(x - half), round(y - half)), (round(x + half), round(y + half))


def draw_outline(camera: Camera, point: Point, color: Color) -> None:
    imgui.get_window_draw_list().add_rect(
        *get_node_rect(camera, point, 3), theme.to_imgui_color(color), 3, thickness=2
    )


def draw_route(camera: Camera, route: Sequence[Point], color: Color, thickness: float = 3) -> None:
    draw_list = imgui.get_window_draw_list()
    pixels = [camera.to_pixel(point) for point in route]
    for start, end in pairwise(pixels):
        draw_list.add_line(start, end, theme.to_imgui_color(color), thickness)


def draw_badge(centre: Point, icon: str, color: Color, radius: float = HANDLE_RADIUS) -> None:
    draw_list = imgui.get_window_draw_list()
    draw_list.add_circle_filled(centre, radius + 1.5, theme.to_imgui_color(palette.INK))
    draw_list.add_circle_filled(centre, radius, theme.to_imgui_color(color))
    with theme.use_font(size=radius * 1.5):
        size = imgui.calc_text_size(glyph := theme.get_icon(icon))
        draw_list.add_text(
            (centre[0] - size.x / 2, centre[1] - size.y / 2), theme.to_imgui_color(palette.INK), glyph
        )


def draw_caption(
    camera: Camera, at: Point, origin: Point, text: str, color: Color, note: str = "Esc cancels."
) -> None:
    """Draw above or below the node at `at`, on the side away from `origin`, so that the route
    is not hidden.
    """
    (left, top), (right, bottom) = get_node_rect(camera, at, 10)
    available_size = imgui.get_io().display_size
    under = (at[1] > origin[1] and bottom < available_size.y - 80) or top < 80
    x, y = (
        min(max((left + right) / 2, 160), available_size.x - 160),
        min(max(bottom if under else top, 0), available_size.y),
    )
    imgui.set_next_window_pos((x, y), imgui.Cond_.always, (0.5, 0 if under else 1))
    imgui.push_style_color(imgui.Col_.border, theme.to_imgui_color(color))
    if imgui.begin_tooltip():
        imgui.push_text_wrap_pos(300)
        imgui.text_colored(theme.to_rgba(color), controls.sanitize_text(text))
        with theme.use_font(size=13):
            imgui.text_colored(theme.to_rgba(theme.MUTED), note)
        imgui.pop_text_wrap_pos()
        imgui.end_tooltip()
    imgui.pop_style_color()


def list_visible_nodes(layout: Layout, camera: Camera) -> list[str]:
    corners = (camera.left, camera.top), (camera.left + camera.width, camera.top + camera.height)
    return layout.find_nodes_in_rect(*map(camera.to_point, corners))


def draw_warnings(camera: Camera, points: Iterable[Point]) -> None:
    for point in points:
        (_, top), (right, _) = get_node_rect(camera, point)
        draw_badge(
            (right - 2, top + 2),
            "exclamation",
            theme.WARNING,
            7 if camera.pixels_per_unit > _MIN_LABEL_SCALE else 4,
        )


def _wrap_label(layout: Layout, id: str, text: str, unit: float) -> list[str]:
    """Wrap to the width that the node's neighbours allow, on two lines if there is space below."""
    x_distances = np.abs(layout.points[:, 0] - layout.positions[id][0])
    y_offsets = layout.points[:, 1] - layout.positions[id][1]
    beside = x_distances[(np.abs(y_offsets) < 0.5) & (x_distances > 0)]
    width = max(beside.min(initial=3), 1) * unit - 4
    first, _, remainder = text.rpartition(" ")
    depth = 2 * NODE_HALF_SIZE + 2 * imgui.get_font_size() / unit
    is_free = not ((x_distances < 1.25) & (y_offsets >= 0.5) & (y_offsets < depth)).any()
    if first and is_free and imgui.calc_text_size(text).x > width:
        while " " in first and imgui.calc_text_size(first).x > width:
            first, _, word = first.rpartition(" ")
            remainder = f"{word} {remainder}"
        return [controls.truncate_text(first, width), controls.truncate_text(remainder, width)]
    return [controls.truncate_text(text, width)]


class Labels:
    """Each node's name or price, under it."""

    def __init__(self) -> None:
        self.prices = False
        self._cache_key: object = None
        # Each line, with its width.
        self._fitted: dict[str, list[tuple[str, float]]] = {}

    def draw(self, layout: Layout, camera: Camera, moved: Mapping[str, Point]) -> None:
        if camera.pixels_per_unit < _MIN_LABEL_SCALE:
            return
        if self._cache_key != (key := (layout, camera.zoom, self.prices)):
            self._cache_key = key
            self._fitted = {}
        draw_list = imgui.get_window_draw_list()
        size = 10 if camera.pixels_per_unit < 32 else 11 if camera.pixels_per_unit < 50 else 13
        background = theme.to_imgui_color(palette.INK, 0.8)
        packed_color = theme.to_imgui_color(palette.PINK if self.prices else palette.SILVER)
        with theme.use_font(size=size):
            for id in list_visible_nodes(layout, camera):
                if id not in self._fitted:
                    price = layout.tree.prices[id]
                    text = (
                        (f"{price:,}" if price else "free")
                        if self.prices
                        else layout.tree.nodes_by_id[id].name
                    )
                    lines = _wrap_label(layout, id, text, camera.pixels_per_unit)
                    self._fitted[id] = [(line, imgui.calc_text_size(line).x) for line in lines]
                middle, y = camera.to_pixel(moved.get(id) or layout.positions[id])
                y = round(y + NODE_HALF_SIZE * camera.pixels_per_unit)
                for text, width in self._fitted[id]:
                    x = round(min(max(middle - width / 2, camera.left), camera.left + camera.width - width))
                    draw_list.add_rect_filled((x - 2, y), (x + width + 2, y + size), background)
                    draw_list.add_text((x, y), packed_color, text)
                    y += size
