"""Panels and text: laid out in the world's 640×360, but drawn at the window's resolution to stay sharp."""

from collections.abc import Callable, Hashable
from functools import partial
from itertools import product
from typing import Literal, NamedTuple

from orbkeeper.graphics.canvas import HEIGHT, UNTINTED, WIDTH, Canvas, make_tint
from orbkeeper.graphics.palette import INK, WHITE, Color
from orbkeeper.graphics.sprites import SpriteSheet
from orbkeeper.ui import fonts, theme
from orbkeeper.ui.theme import Frame, Icon, Style

Align = Literal["left", "centre", "right"]
_ALIGN_FRACTIONS = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Rect(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @classmethod
    def from_centre(cls, x: float, y: float, width: float, height: float) -> Rect:
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def x(self) -> float:
        return self.left + self.width / 2

    @property
    def y(self) -> float:
        return self.top + self.height / 2

    def contains_point(self, x: float, y: float) -> bool:
        return self.left <= x < self.right and self.top <= y < self.bottom

    def intersects(self, other: Rect) -> bool:
        return (
            abs(self.x - other.x) * 2 < self.width + other.width
            and abs(self.y - other.y) * 2 < self.height + other.height
        )

    def clamp_point(self, x: float, y: float) -> tuple[float, float]:
        return min(max(x, self.left), self.right), min(max(y, self.top), self.bottom)

    def inset(self, x: float, y: float = 0) -> Rect:
        return Rect(self.left + x, self.top + y, self.width - 2 * x, self.height - 2 * y)

    def get_row(self, index: int, height: float, gap: float = 3) -> Rect:
        """Return row `index` of this rectangle from the top. A negative index counts from the bottom."""
        top = self.top + index * (height + gap) if index >= 0 else self.bottom + gap + index * (height + gap)
        return Rect(self.left, top, self.width, height)

    def split_columns(self, *weights: float, gap: float = 4) -> list[Rect]:
        """Split this rectangle into columns whose widths are proportional to `weights`."""
        unit = (self.width - gap * (len(weights) - 1)) / sum(weights)
        lefts = (self.left + sum(weights[:index]) * unit + index * gap for index in range(len(weights)))
        return [
            Rect(left, self.top, weight * unit, self.height)
            for left, weight in zip(lefts, weights, strict=True)
        ]


class Overlay:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        # Window pixels per world pixel.
        self.scale = 1.0
        self.text_scale = 1.0
        # Set while a panel eases in.
        self.alpha = 1.0
        self.y_offset = 0.0

    @property
    def row_height(self) -> float:
        return round(10 + 12 * self.text_scale)

    def get_line_height(self, style: Style = theme.BODY) -> float:
        return style.size * self.text_scale * 1.2

    def get_fixed_style(self, size: float, face: fonts.Face = "title") -> Style:
        """Return a style that ignores the text-size setting, for text with a fixed layout in a scene."""
        return Style(face, size / self.text_scale)

    def draw_cached(self, draw: Callable[..., object], *arguments: Hashable) -> None:
        """Call `draw(self, *arguments)`, or replay its cached quads.

        Its output must depend only on `arguments`.
        """
        key = (draw, arguments, self.scale, self.text_scale, self.alpha, self.y_offset)
        self.canvas.quads.add_cached(key, lambda: draw(self, *arguments))

    def _to_window_pixel(self, x: float, y: float) -> tuple[int, int]:
        return round(x * self.scale), round((y + self.y_offset) * self.scale)

    def _add_quad(
        self, rect: Rect, texels: tuple[float, ...], color: Color = UNTINTED, alpha: float = 1.0
    ) -> None:
        (left, top), (right, bottom) = (
            self._to_window_pixel(rect.left, rect.top),
            self._to_window_pixel(rect.right, rect.bottom),
        )
        self.canvas.quads.add(
            (left, top, right - left, 0, 0, bottom - top, *texels, *make_tint(color, alpha * self.alpha), 0)
        )

    def fill_rect(self, rect: Rect, color: Color, alpha: float = 1.0) -> None:
        self._add_quad(rect, self.canvas.get_white_region()[:4], color, alpha)

    def draw_sprite(
        self,
        sheet: SpriteSheet,
        x: float,
        y: float,
        column: float = 0,
        row: int = 0,
        *,
        scale: float = 1.0,
        alpha: float = 1.0,
        flip: bool = False,
    ) -> None:
        u, v, w, h = self.canvas.get_frame_region(sheet, int(column), row)
        self._add_quad(
            Rect.from_centre(x, y, w * scale, h * scale),
            (u + w, v, -w, h) if flip else (u, v, w, h),
            alpha=alpha,
        )

    def draw_cropped(
        self,
        sheet: SpriteSheet,
        rect: Rect,
        left: float,
        top: float,
        row: int = 0,
        size: tuple[int, int] = (WIDTH, HEIGHT),
    ) -> None:
        """Fill `rect` with the part of an image that starts at `left`, `top`.

        The image is scaled to `size`.
        """
        u, v, w, h = self.canvas.get_frame_region(sheet, 0, row)
        scale_x, scale_y = w / size[0], h / size[1]
        self._add_quad(
            rect, (u + left * scale_x, v + top * scale_y, rect.width * scale_x, rect.height * scale_y)
        )

    def draw_icon(self, icon: Icon, x: float, y: float, alpha: float = 1.0) -> None:
        self.draw_sprite(theme.ICONS, x, y, icon, alpha=alpha)

    def draw_fitted_sprite(
        self, sheet: SpriteSheet, x: float, y: float, side: float, column: int = 0, color: Color = UNTINTED
    ) -> None:
        """Draw a frame of any size, scaled to fit a square of `side` pixels."""
        texels = self.canvas.get_frame_region(sheet, column)
        scale = side / max(*texels[2:], 1)
        self._add_quad(Rect.from_centre(x, y, texels[2] * scale, texels[3] * scale), texels, color)

    def draw_frame(self, frame: Frame, rect: Rect, column: int = 0, hollow: bool = False) -> None:
        """Draw a nine-slice frame.

        `hollow` omits the centre, which costs as much to draw even if it is transparent.
        """
        self.draw_cached(Overlay._draw_frame_uncached, frame, rect, column, hollow)

    def _draw_frame_uncached(self, frame: Frame, rect: Rect, column: int, hollow: bool) -> None:
        u, v, w, h = self.canvas.get_frame_region(frame.sheet, column)
        corner_width, corner_height = int(w * frame.corner), int(h * frame.corner)

        def slice_axis(
            start: float, length: float, texel: int, size: int, corner: int
        ) -> list[tuple[int, ...]]:
            edges = [
                round(position * self.scale)
                for position in (start, start + corner, start + length - corner, start + length)
            ]
            texels = (texel, texel + corner, texel + size - corner, texel + size)
            return [
                (
                    edges[slice_index],
                    edges[slice_index + 1] - edges[slice_index],
                    texels[slice_index],
                    texels[slice_index + 1] - texels[slice_index],
                )
                for slice_index in range(3)
            ]

        slices = product(
            slice_axis(rect.left, rect.width, u, w, corner_width),
            slice_axis(rect.top + self.y_offset, rect.height, v, h, corner_height),
        )
        add = self.canvas.quads.add
        alpha = self.alpha
        for index, ((x, width, u0, du), (y, height, v0, dv)) in enumerate(slices):
            if not (hollow and index == 4):
                add((x, y, width, 0, 0, height, u0, v0, du, dv, alpha, alpha, alpha, alpha, 0))

    def draw_panel(self, rect: Rect, title: str) -> Rect:
        """Draw a framed panel with a title ribbon. Return its content rectangle."""
        self.draw_frame(theme.PANEL, rect)
        self.draw_ribbon(title, rect.x, rect.top + 2, rect.width - 8)
        return Rect(rect.left + 12, rect.top + 22, rect.width - 24, rect.height - 34)

    def draw_ribbon(self, title: str, x: float, y: float, max_width: float) -> None:
        # The ribbon's height is fixed, so the font size is capped to fit it.
        style = Style("title", theme.HEADING.size * min(1, 1.2 / self.text_scale))
        width = min(self.measure_text(title, style) + 64, max_width)
        self.draw_frame(theme.RIBBON, Rect.from_centre(x, y, width, 26))
        self.draw_text(title, x, y - 2, style, align="centre", width=width - 52)

    def measure_keycap(self, label: str) -> float:
        return max(5 + 10 * self.text_scale, self.measure_text(label, theme.SMALL) + 9)

    def draw_keycap(self, label: str, x: float, y: float, align: Align = "centre") -> float:
        """Draw a keycap, and return its width."""
        side = 5 + 10 * self.text_scale
        width = self.measure_keycap(label)
        rect = Rect(x - width * _ALIGN_FRACTIONS[align], y - side / 2, width, side)
        self.draw_frame(theme.KEY, rect)
        # The font's arrows are small.
        size = theme.SMALL.size * (1.45 if label in "↑↓←→" else 1)
        self.draw_text(label, rect.x, y - 1, Style("bold", size), INK, align="centre")
        return width

    def _get_font_size(self, style: Style) -> int:
        return max(round(style.size * self.text_scale * self.scale), 4)

    def measure_text(self, text: str, style: Style = theme.BODY) -> float:
        return fonts.layout_line(text[:300], style.face, self._get_font_size(style))[1] / self.scale

    def draw_text(
        self,
        text: str,
        x: float,
        y: float,
        style: Style = theme.BODY,
        color: Color = WHITE,
        *,
        align: Align = "left",
        width: float | None = None,
        shadow: bool = True,
    ) -> None:
        """Draw one line, vertically centred on `y`.

        With `width` it shrinks to fit, and is truncated only if that fails.
        """
        self.draw_cached(Overlay._draw_text_uncached, text, x, y, style, color, align, width, shadow)

    def _draw_text_uncached(
        self,
        text: str,
        x: float,
        y: float,
        style: Style,
        color: Color,
        align: Align,
        width: float | None,
        shadow: bool,
    ) -> None:
        size = self._get_font_size(style)
        if width is not None:
            min_size = max(round(min(style.size * 0.8, 8) * self.scale), 4)
            text, size = fonts.fit_text(text, style.face, size, min_size, round(width * self.scale))
        runs, line_width = fonts.layout_line(text, style.face, size)
        left, baseline = self._to_window_pixel(x, y)
        left -= round(line_width * _ALIGN_FRACTIONS[align])
        baseline += round(size * (0.35 if style.face == "title" else 0.3))
        shadow_offset = max(size // 16, 1) if shadow and color != INK else 0
        quads = self.canvas.quads
        rgba = make_tint(color, self.alpha)
        for run in runs:
            u, v, w, h, dx, dy = quads.get_region(
                (run.font_file, run.text, size, shadow_offset),
                partial(fonts.render_shadowed_run, run, size, shadow_offset),
            )
            quads.add((left + run.x + dx, baseline + dy, w, 0, 0, h, u, v, w, h, *rgba, 0))

    def draw_outlined_text(self, text: str, x: float, y: float, size: float, color: Color) -> None:
        """Draw large centred text with an outline, which is legible over any scene."""
        style = self.get_fixed_style(size)
        for dx, dy in ((-1.5, -1.5), (1.5, -1.5), (-1.5, 1.5), (1.5, 1.5), (0, 3)):
            self.draw_text(text, x + dx, y + dy, style, INK, align="centre", width=600)
        self.draw_text(text, x, y, style, color, align="centre", width=600, shadow=False)

    def wrap_text(self, text: str, width: float, style: Style = theme.BODY, max_lines: int = 99) -> list[str]:
        """Wrap `text` to `width`. Beyond `max_lines`, the last line holds all the remaining text."""
        lines = list(fonts.wrap_text(text, style.face, self._get_font_size(style), round(width * self.scale)))
        if len(lines) <= max_lines:
            return lines
        # The last line is taken from the original text, because wrapping may have split a word.
        for line in lines[: max_lines - 1]:
            text = text.lstrip().removeprefix(line.lstrip())
        return [*lines[: max_lines - 1], text.strip()]

    def draw_paragraph(
        self,
        lines: list[str],
        rect: Rect,
        style: Style = theme.BODY,
        color: Color = WHITE,
        align: Align = "left",
    ) -> float:
        """Draw `lines` from the top of `rect`, and return the y below them."""
        line_height = self.get_line_height(style)
        x = rect.left + rect.width * _ALIGN_FRACTIONS[align]
        for index, line in enumerate(lines):
            self.draw_text(
                line,
                x,
                rect.top + (index + 0.5) * line_height,
                style,
                color,
                align=align,
                width=rect.width + 1,
            )
        return rect.top + len(lines) * line_height
