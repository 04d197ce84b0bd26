"""The data model of a sheet, shared by workbook and CSV output."""

import re
from dataclasses import dataclass, field
from decimal import Context, Decimal
from typing import Literal, NamedTuple

from orbkeeper.content.scalars import format_number
from orbkeeper.simulation.clock import format_duration

# For figures that are not exact: as many digits as a spreadsheet has, at any size.
SPREADSHEET_PRECISION = Context(prec=15)
# What a formula cell shows instead of a number.
TOO_LARGE = "too large"
BAD_INPUT = "check Inputs"

Style = Literal[
    "text",
    "section",
    "prose",
    "figure",
    "digits",
    "plain",
    "faint",
    "change",
    "whole",
    "amount",
    "rate",
    "fixed",
    "editable",
    "status",
]

_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class Duration:
    seconds: int


@dataclass(frozen=True)
class Percentage:
    fraction: float


@dataclass(frozen=True)
class Exact:
    """A content value, which must survive a round trip through a spreadsheet unchanged."""

    number: Decimal

    @property
    def fits_in_cell(self) -> bool:
        return not self.number or (
            abs(self.number.adjusted()) < 307 and SPREADSHEET_PRECISION.plus(self.number) == self.number
        )

    def __str__(self) -> str:
        return format_number(self.number)


Figure = str | int | float | Decimal | Duration | Percentage | Exact | None


class Formula(NamedTuple):
    """A formula, and the game's own figure for it, which is stored for viewers that do not calculate.

    `[@price]` is this row's cell in the column `price`, `[price]` is the whole column, and `Ladder[price]`
    is that of another sheet. A formula names no other row of its own sheet, so that sorting does no harm.
    """

    formula: str
    value: Figure


Cell = Figure | Formula


class Column(NamedTuple):
    header: str
    style: Style
    # In characters.
    width: float
    note: str = ""


class Series(NamedTuple):
    # Its rows in the helper sheet.
    rows: range
    colour: int
    style: Literal["line", "dashes", "dots", "marks", "beads"]


class Axis(NamedTuple):
    title: str
    log: bool = False
    low: float | None = None
    high: float | None = None
    step: float | None = None


class Chart(NamedTuple):
    """Its title is in the helper sheet, beside its points."""

    x: Axis
    y: Axis
    series: list[Series]


@dataclass
class Sheet:
    name: str
    description: str
    columns: list[Column]
    rows: list[list[Cell]]
    charts: list[Chart] = field(default_factory=list)
    # Small charts go in a grid under a short table. Others go beside it.
    charts_below: bool = False
    frozen_columns: int = 0
    # A border is drawn wherever the value in this column changes.
    grouped_by: str = ""
    hidden: bool = False

    @property
    def headers(self) -> list[str]:
        return [column.header for column in self.columns]


def make_printable(text: str) -> str:
    """Return `text` on one line, without characters that XML or UTF-8 cannot represent."""
    return _UNPRINTABLE.sub(lambda match: " " if match[0] in "\t\r\n" else "\ufffd", text)


def format_figure(figure: Figure) -> str:
    """Format `figure` for use in a sentence."""
    match figure:
        case Duration(seconds):
            return format_duration(seconds)
        case Percentage(of_one):
            return f"{round(of_one * 100, 1):g}%"
        case None:
            return "none"
    return make_printable(str(figure))
