"""Parsing of times in beats and bars, and the timeline positions of music sections and comments."""

import re
from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction

from orbkeeper.audio.catalog import ROUND_PIECES, select_defenders_piece
from orbkeeper.modes.defenders.round_file import RoundFile
from orbkeeper_editor.plugins.defenders.model.grid import round_seconds

_LENGTH = re.compile(r"(\d{1,6}(?:\.\d{1,6})?|\d{1,3}/[1-9]\d{0,2}) *(b|beats?|bars?)")
_POSITION = re.compile(r"bar *([1-9]\d{0,4})(?:\.([1-4]))?")


def parse_musical_time(text: str, bpm: Decimal) -> Decimal | None:
    """Return the seconds for `3b`, `1/2 beat`, `4 bars` or `bar 9.3`, or None for any other text."""
    text = text.strip().lower()
    if match := _LENGTH.fullmatch(text):
        beats = Fraction(match[1]) * (4 if match[2].startswith("bar") else 1)
    elif match := _POSITION.fullmatch(text):
        beats = Fraction(4 * (int(match[1]) - 1) + int(match[2] or 1) - 1)
    else:
        return None
    return round_seconds(beats * 60 / Fraction(bpm), 4)


def list_music_sections(
    bpm: float, start: float, end: float, arena: str = "summit"
) -> Iterator[tuple[float, float, str]]:
    """Yield the start, end and name of each section of the looping music between `start` and
    `end` seconds.
    """
    piece = ROUND_PIECES[select_defenders_piece(bpm, arena)]
    bar = 240 / bpm
    ends = [first for first, _ in piece.form[1:]] + [piece.bars + 1]
    for lap in range(int(max(start, 0) / bar / piece.bars), int(end / bar / piece.bars) + 1):
        for (first, name), after in zip(piece.form, ends, strict=True):
            yield (lap * piece.bars + first - 1) * bar, (lap * piece.bars + after - 1) * bar, name


def list_row_comments(round: RoundFile, text: str) -> list[tuple[float, str]]:
    """Return each row's landing time in seconds and the comment lines directly above it, for rows that have
    any.
    """
    lines = text.split("\n")
    results = []
    for row, location in zip(round.round.attacks, round.row_locations, strict=True):
        first = last = min(location.line, len(lines)) - 1
        while first > 0 and lines[first - 1].lstrip().startswith("#"):
            first -= 1
        if first < last:
            results.append((float(row.at), " ".join(line.strip().lstrip("# ") for line in lines[first:last])))
    return results
