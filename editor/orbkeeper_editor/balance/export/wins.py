"""Formatting and charts of a bot's wins, for any mode."""

from collections.abc import Mapping, Sequence

from orbkeeper_editor.balance.helper_sheet import HelperSheet
from orbkeeper_editor.balance.tables import Axis, Cell, Chart, Column, Percentage, Series
from orbkeeper_editor.jobs.rates import Rate

NOT_RUN = "not run"
PERCENT_OF_RUNS = Axis("% of runs", low=0, high=100, step=25)


def format_win_count(rate: Rate | None) -> str:
    """Return the count and its 95% interval. A share alone would hide how few the runs are."""
    return rate.format_count() if rate else NOT_RUN


def build_interval_columns(prefix: str) -> list[Column]:
    """Return the two columns that follow a rate's own, for `build_rate_cells`."""
    return [
        Column(f"{prefix}_low", "figure", len(prefix) + 7, "The lower bound of the rate's 95% interval."),
        Column(f"{prefix}_high", "figure", len(prefix) + 8, "The upper bound of the rate's 95% interval."),
    ]


def build_rate_cells(rate: Rate | None) -> list[Cell]:
    if not rate:
        return [NOT_RUN, None, None]
    return [Percentage(round(value, 3)) for value in (rate.fraction, *rate.interval)]


def build_rate_chart(
    helper_sheet: HelperSheet, title: str, x: Axis, lines: Mapping[str, Sequence[tuple[int, Rate | None]]]
) -> Chart:
    """Each line has a rate for each level's number. A level that was not run has no point."""
    series = []
    for color_index, (name, rates) in enumerate(lines.items()):
        points = [(number, round(100 * rate.fraction, 1)) for number, rate in rates if rate]
        series.append(Series(helper_sheet.add_series(title, name, points), color_index, "beads"))
    return Chart(x, PERCENT_OF_RUNS, series)
