"""A sheet's native charts, positioned so that they do not overlap its table."""

from typing import Any

from orbkeeper_editor.balance import helper_sheet
from orbkeeper_editor.balance.export.styles import BORDER_COLOR, MUTED_COLOR, TEXT_COLOR
from orbkeeper_editor.balance.tables import Axis, Chart, Series, Sheet

# Distinguishable with colour blindness.
COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#444444", "#8C6D31")
# In pixels. Each height is whole rows, less a gap.
_LARGE = (660, 410)
_SMALL = (520, 310)
_ROW_PIXELS = 20
_GAP = 10
_CHARTS_PER_ROW = 3


def add_charts(workbook: Any, worksheet: Any, sheet: Sheet) -> None:
    charts = [chart for chart in sheet.charts if any(series.rows for series in chart.series)]
    width, height = _SMALL if sheet.charts_below else _LARGE
    rows = (height + _GAP) // _ROW_PIXELS
    for index, chart in enumerate(charts):
        native_chart = _create_chart(workbook, chart, is_small=sheet.charts_below)
        native_chart.set_size({"width": width, "height": height})
        if sheet.charts_below:
            row, column = len(sheet.rows) + 2 + index // _CHARTS_PER_ROW * rows, 0
            offset = index % _CHARTS_PER_ROW * (width + _GAP)
        else:
            row = 1 + index * rows
            column = len(sheet.columns)
            offset = 0
        # The chart keeps its position and size when a filter hides the rows beside it.
        placement = {"x_offset": offset + _GAP, "y_offset": _GAP // 2, "object_position": 3}
        worksheet.insert_chart(
            row, column, native_chart, {**placement, "description": f"{chart.y.title} by {chart.x.title}"}
        )


def _create_chart(workbook: Any, chart: Chart, is_small: bool) -> Any:
    native_chart = workbook.add_chart({"type": "scatter", "subtype": "straight"})
    plotted = [series for series in chart.series if series.rows]
    for series in plotted:
        first, last = series.rows[0] + 1, series.rows[-1] + 1
        # Names are read from cells: given as text, one that looked like a formula would become one.
        data = {
            "name": [helper_sheet.NAME, first, helper_sheet.OF],
            "categories": [helper_sheet.NAME, first, helper_sheet.X, last, helper_sheet.X],
            "values": [helper_sheet.NAME, first, helper_sheet.VALUE, last, helper_sheet.VALUE],
        }
        native_chart.add_series({**data, **_get_series_style(series)})
    title = [helper_sheet.NAME, plotted[0].rows[0] + 1, helper_sheet.WHAT]
    native_chart.set_title(
        {"name": title, "name_font": {"size": 11 if is_small else 13, "color": TEXT_COLOR}}
    )
    native_chart.set_x_axis({**_get_axis_options(chart.x), "label_position": "low"})
    native_chart.set_y_axis({**_get_axis_options(chart.y), "crossing": "min"})
    legend = {"position": "bottom" if is_small else "right", "font": {"size": 9}}
    native_chart.set_legend(legend if len(chart.series) > 1 else {"none": True})
    if is_small:
        native_chart.set_plotarea({"layout": {"x": 0.11, "y": 0.14, "width": 0.85, "height": 0.6}})
    native_chart.set_chartarea({"border": {"color": BORDER_COLOR}})
    native_chart.show_hidden_data()
    return native_chart


def _get_series_style(series: Series) -> dict[str, Any]:
    color_index = COLOURS[series.colour % len(COLOURS)]
    dot = {"type": "circle", "size": 4, "fill": {"color": color_index}, "border": {"color": color_index}}
    looks: dict[str, dict[str, Any]] = {
        "line": {"line": {"color": color_index, "width": 1.75}},
        "dashes": {"line": {"color": color_index, "width": 1.5, "dash_type": "dash"}},
        "dots": {"line": {"none": True}, "marker": dot},
        "marks": {"line": {"none": True}, "marker": {**dot, "size": 8}},
        "beads": {"line": {"color": color_index, "width": 0.75}, "marker": dot},
    }
    return looks[series.style]


def _get_axis_options(axis: Axis) -> dict[str, Any]:
    return {
        "name": f"{axis.title} (log scale)" if axis.log else axis.title,
        "name_font": {"size": 9, "bold": False, "color": MUTED_COLOR},
        "num_font": {"size": 9, "color": MUTED_COLOR},
        "num_format": "[<1]General;[<1000000]#,##0;0E+0" if axis.log else "General",
        "log_base": 10 if axis.log else None,
        "min": axis.low,
        "max": axis.high,
        "major_unit": axis.step,
        "line": {"color": BORDER_COLOR},
        "major_gridlines": {"visible": True, "line": {"color": "#E8EAEE", "width": 0.5}},
    }
