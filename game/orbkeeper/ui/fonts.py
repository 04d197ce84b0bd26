"""Selects a font for each character, and lays out and rasterizes text."""

import re
import shutil
import subprocess
import unicodedata
from contextlib import suppress
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from typing import Literal, NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFont, features

from orbkeeper.graphics.sprites import Pixels

Face = Literal["body", "bold", "title"]


def _get_package_file(package: str, name: str) -> str:
    spec = find_spec(package)
    assert spec and spec.origin, f"{package} is a dependency"
    return str(Path(spec.origin).parent / name)


FONT_FILES: dict[Face, str] = {
    "body": _get_package_file("fontpkg_alegreya_sans", "files/AlegreyaSans-Medium.ttf"),
    "bold": _get_package_file("fontpkg_alegreya_sans", "files/AlegreyaSans-Bold.ttf"),
    "title": _get_package_file("fontpkg_cinzel", "files/Cinzel[wght].ttf"),
}
# Only Raqm can ask for the body font's lining figures, and Windows and macOS seldom have it. The old-style
# ones make a 0 look like an o, so there the digits are another font's, scaled to match.
_DIGITS_FONT_FILE = _get_package_file(
    "arcade", "resources/system/fonts/ttf/Liberation/Liberation_Sans_Bold.ttf"
)
_DIGITS_SCALE = 0.8
# Windows' and macOS's own fonts for other scripts. Elsewhere fontconfig is asked.
_SYSTEM_FONT_FILES = (
    "segoeui.ttf",
    "msyh.ttc",
    "malgun.ttf",
    "Nirmala.ttf",
    "Arial Unicode.ttf",
    "Hiragino Sans GB.ttc",
)
_SHADOW_OPACITY = 0.7
# Each digit is its own run, so that a changing number reuses ten cached images.
_RUN_PATTERN = re.compile(r"[0-9]|[^0-9 ]{1,24}| ")


class TextRun(NamedTuple):
    font_file: str
    text: str
    # From the start of the line, in pixels.
    x: int


@lru_cache(maxsize=64)
def _load_font(font_file: str, size: int) -> ImageFont.FreeTypeFont:
    font = ImageFont.truetype(font_file, size * _DIGITS_SCALE if font_file == _DIGITS_FONT_FILE else size)
    if font_file == FONT_FILES["title"]:
        font.set_variation_by_axes([900])
    return font


def _get_font_features(font: ImageFont.FreeTypeFont) -> list[str] | None:
    return ["lnum"] if font.layout_engine == ImageFont.Layout.RAQM else None


def _has_glyph(font_file: str, character: str) -> bool:
    with suppress(OSError):
        font = _load_font(font_file, 16)
        return bytes(font.getmask(character)) != bytes(font.getmask("\U0010ffff"))
    return False


@cache
def _find_font_file(face: Face, character: str) -> str:
    """Return the font file for `character`, or "" if no font has it."""
    if character.isascii():
        is_old_style = character.isdigit() and face != "title" and not features.check("raqm")
        return _DIGITS_FONT_FILE if is_old_style else FONT_FILES[face]
    if font_file := next(
        (
            font_file
            for font_file in (FONT_FILES[face], FONT_FILES["bold"], *_SYSTEM_FONT_FILES)
            if _has_glyph(font_file, character)
        ),
        None,
    ):
        return font_file
    if shutil.which("fc-match"):
        with suppress(OSError, subprocess.SubprocessError):
            command = ["fc-match", "--format=%{file}", f":charset={ord(character):x}"]
            font_file = subprocess.run(command, capture_output=True, timeout=2, check=True).stdout.decode()
            if _has_glyph(font_file, character):
                return font_file
    return ""


def _substitute_character(face: Face, character: str) -> str:
    """Return a replacement for a character that cannot be drawn. A visible one becomes "?"."""
    category = unicodedata.category(character)
    if not character.isprintable() and category != "Cf":
        return " "
    if _find_font_file(face, character):
        return character
    return " " if category == "Zs" else "" if category in ("Cf", "Mn") else "?"


@lru_cache(maxsize=4096)
def _measure_advance(font_file: str, size: int, text: str) -> float:
    font = _load_font(font_file, size)
    return max(font.getlength(text, features=_get_font_features(font)), size * 0.24 if text == " " else 0)


@lru_cache(maxsize=4096)
def layout_line(text: str, face: Face, size: int) -> tuple[tuple[TextRun, ...], int]:
    """Return the runs of one line of text, and its width in pixels."""
    text = "".join(_substitute_character(face, character) for character in text)
    rtl_character = next((char for char in text if unicodedata.bidirectional(char) in ("R", "AL")), None)
    # Text that runs right to left is shaped whole, or its words would stand in the wrong order.
    runs = (
        [(_find_font_file(face, rtl_character), text)]
        if rtl_character
        else [
            (font_file, "".join(run))
            for word in _RUN_PATTERN.findall(text)
            for font_file, run in groupby(word, lambda char: _find_font_file(face, char))
        ]
    )
    text_runs = []
    x = 0.0
    for font_file, run in runs:
        if run != " ":
            text_runs.append(TextRun(font_file, run, round(x)))
        x += _measure_advance(font_file, size, run)
    return tuple(text_runs), round(x)


def render_run(run: TextRun, size: int) -> tuple[Pixels, int, int]:
    """Return a white image of `run`, and its offset from the start of its baseline."""
    font = _load_font(run.font_file, size)
    left, top, right, bottom = map(
        int, font.getbbox(run.text, anchor="ls", features=_get_font_features(font))
    )
    mask = Image.new("L", (max(right - left, 1), max(bottom - top, 1)))
    ImageDraw.Draw(mask).text(
        (-left, -top), run.text, 255, font, anchor="ls", features=_get_font_features(font)
    )
    pixels = np.full((mask.height, mask.width, 4), 255, np.uint8)
    pixels[..., 3] = np.asarray(mask)
    return pixels, left, top


def render_shadowed_run(run: TextRun, size: int, shadow_offset: int) -> tuple[Pixels, int, int]:
    """Like `render_run`, with a shadow `shadow_offset` pixels lower.

    The shadow is black, so a tint does not affect it.
    """
    pixels, left, top = render_run(run, size)
    if not shadow_offset:
        return pixels, left, top
    coverage, shadow = np.zeros((2, len(pixels) + shadow_offset, pixels.shape[1]), np.float32)
    coverage[:-shadow_offset] = shadow[shadow_offset:] = pixels[..., 3]
    alpha = coverage + _SHADOW_OPACITY * shadow * (1 - coverage / 255)
    white = 255 * coverage / np.maximum(alpha, 1)
    return np.rint(np.dstack([white, white, white, alpha])).astype(np.uint8), left, top


@lru_cache(maxsize=1024)
def fit_text(text: str, face: Face, size: int, min_size: int, width: int) -> tuple[str, int]:
    """Return text and a size that fit `width`. Shrink to `min_size` first, and only then truncate."""
    text = text[:300]
    while size > min_size and layout_line(text, face, size)[1] > width:
        size -= max(1, size // 16)
    if not text or layout_line(text, face, size)[1] <= width:
        return text, size
    return text[: _count_fitting_characters(text, face, size, width - size)].rstrip() + "…", size


def _count_fitting_characters(text: str, face: Face, size: int, width: int) -> int:
    """Return the length of the longest prefix that fits `width`, and at least 1."""
    low, high = 1, len(text)
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (
            (middle, high) if layout_line(text[:middle], face, size)[1] <= width else (low, middle - 1)
        )
    return low


@lru_cache(maxsize=256)
def wrap_text(text: str, face: Face, size: int, width: int) -> tuple[str, ...]:
    lines: list[str] = []
    for remainder in text.strip().splitlines():
        while (count := _count_fitting_characters(remainder[:300], face, size, width)) < len(remainder):
            # A path with no spaces breaks after a directory separator.
            break_index = remainder.rfind(" ", 1, count + 1)
            break_index = (
                break_index
                if break_index > 0
                else max(remainder.rfind(separator, 1, count) for separator in "/\\") + 1
            )
            lines.append(remainder[: break_index if break_index > 0 else count])
            remainder = remainder[len(lines[-1]) :].lstrip(" ")
        lines.append(remainder)
    return tuple(lines)
