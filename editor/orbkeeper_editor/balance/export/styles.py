"""Cell formats and layout of a workbook's sheets."""

import math
from typing import Any

from xlsxwriter.utility import xl_col_to_name

from orbkeeper_editor.balance.helper_sheet import STALE
from orbkeeper_editor.balance.tables import Cell, Duration, Figure, Formula, Percentage, Sheet, Style

TEXT_COLOR = "#1F2A44"
MUTED_COLOR = "#6B7280"
BORDER_COLOR = "#D5D9E0"
ROW_POINTS = 15
HEADER_POINTS = 22
_EDITABLE = "#FFF6CC"
_LEFT = {"align": "left", "indent": 1}
_RIGHT = {"align": "right"}
_STYLES: dict[Style, dict[str, Any]] = {
    "text": _LEFT,
    "section": {**_LEFT, "bold": True, "font_color": TEXT_COLOR},
    "prose": {**_LEFT, "text_wrap": True},
    "figure": {**_RIGHT, "text_wrap": True},
    "status": {**_LEFT, "font_color": MUTED_COLOR, "italic": True},
    "digits": {**_RIGHT, "font_color": MUTED_COLOR, "shrink": True},
    "plain": _RIGHT,
    "faint": {**_RIGHT, "font_color": MUTED_COLOR},
    "change": {**_RIGHT, "num_format": "+#,##0%;-0%;0%"},
    "whole": {**_RIGHT, "num_format": "#,##0"},
    "fixed": {**_RIGHT, "num_format": "#,##0.00"},
    "amount": {**_RIGHT, "num_format": "[<1000000000000]#,##0;0.000E+00"},
    "rate": {**_RIGHT, "num_format": "[<100]0.00;[<1000000000000]#,##0;0.000E+00"},
    # With no separators or rounding, which would reach a CSV file that a designer saves from this sheet.
    "editable": {
        **_RIGHT,
        "bg_color": _EDITABLE,
        "font_color": "#0033CC",
        "border": 1,
        "border_color": "#E0CF8A",
        "locked": False,
    },
}
_BY_TYPE: dict[type, str] = {Duration: "[h]:mm:ss", Percentage: "0%"}


class Formats:
    def __init__(self, workbook: Any) -> None:
        self.workbook = workbook
        self._cache: dict[tuple[Style, str | None, bool], Any] = {}

    def get_format(self, style: Style, figure: Figure = None) -> Any:
        # Marked as text, it stays text when a designer edits the cell.
        is_risky = isinstance(figure, str) and figure.startswith(("=", "+", "-", "@"))
        number = None if "num_format" in _STYLES[style] else _BY_TYPE.get(type(figure))
        if (key := (style, number, is_risky)) not in self._cache:
            extra = {"num_format": number} if number else {}
            properties = {"valign": "top", **_STYLES[style], **extra, "quote_prefix": is_risky}
            self._cache[key] = self.workbook.add_format(properties)
        return self._cache[key]

    def create_header_format(self, style: Style) -> Any:
        # Indented on the right, to clear the filter's button.
        side = _LEFT if _STYLES[style]["align"] == "left" else {**_RIGHT, "indent": 2}
        properties = {"bold": True, "font_color": "white", "bg_color": TEXT_COLOR, "valign": "vcenter"}
        return self.workbook.add_format({**properties, **side})


def configure_worksheet(worksheet: Any, sheet: Sheet, rows: int, formats: Formats) -> None:
    """Set up everything except the rows and the charts."""
    last = len(sheet.columns) - 1
    worksheet.set_row(0, HEADER_POINTS)
    for column_index, column in enumerate(sheet.columns):
        worksheet.set_column(column_index, column_index, max(column.width, len(column.header) + 4))
        worksheet.write_string(0, column_index, column.header, formats.create_header_format(column.style))
        if column.note:
            worksheet.write_comment(
                0, column_index, column.note, {"width": 320, "height": 90, "font_size": 10}
            )
    worksheet.freeze_panes(1, sheet.frozen_columns)
    worksheet.autofilter(0, 0, rows, last)
    # So that the table and its charts fit a desktop's screen together.
    worksheet.set_zoom(90 if sheet.charts else 100)
    worksheet.set_landscape()
    worksheet.fit_to_pages(1, 0)
    worksheet.repeat_rows(0)
    worksheet.ignore_errors({"number_stored_as_text": f"A1:{xl_col_to_name(last)}{rows + 1}"})
    if sheet.hidden:
        worksheet.hide()
    if rows:
        _add_conditional_formats(worksheet, sheet, rows, formats.workbook)


def _add_conditional_formats(worksheet: Any, sheet: Sheet, rows: int, workbook: Any) -> None:
    def add_rule(condition: str, first: int, last: int, properties: dict[str, Any]) -> None:
        rule = {"type": "formula", "criteria": f"={condition}", "format": workbook.add_format(properties)}
        worksheet.conditional_format(1, first, rows, last, rule)

    column_by_style = {column.style: index for index, column in enumerate(sheet.columns)}
    if "status" in column_by_style:
        stale = f'${xl_col_to_name(column_by_style["status"])}2="{STALE}"'
        add_rule(
            stale,
            column_by_style["status"],
            column_by_style["status"],
            {"bg_color": "#C62828", "font_color": "white", "bold": True},
        )
        add_rule(stale, 0, column_by_style["status"] - 1, {"bg_color": "#FDECEA", "font_color": MUTED_COLOR})
    if "editable" in column_by_style:
        worksheet.set_tab_color("#F2C200")
        value, exported = map(xl_col_to_name, (column_by_style["editable"], sheet.headers.index("exported")))
        add_rule(
            f"${value}2<>${exported}2",
            column_by_style["editable"],
            column_by_style["editable"],
            {"bg_color": "#FFC266", "bold": True},
        )
    # Last, because LibreOffice shows only the first rule that fits a cell.
    if sheet.grouped_by:
        key = xl_col_to_name(sheet.headers.index(sheet.grouped_by))
        add_rule(f"${key}2<>${key}1", 0, len(sheet.columns) - 1, {"top": 1, "top_color": MUTED_COLOR})
    if "section" in column_by_style:
        key = xl_col_to_name(column_by_style["section"])
        add_rule(
            f"${key}2=${key}1",
            column_by_style["section"],
            column_by_style["section"],
            {"font_color": BORDER_COLOR},
        )


def compute_row_height(sheet: Sheet, row: list[Cell]) -> float | None:
    """Return the height in points of a row whose text wraps, which not every viewer computes,
    or else None.
    """
    lines = 1
    for cell, column in zip(row, sheet.columns, strict=True):
        if column.style in ("prose", "figure") and isinstance(cell, str | Formula):
            text = str(cell.value if isinstance(cell, Formula) else cell)
            lines = max(lines, math.ceil(len(text) / (column.width * 1.05)))
    return min(lines, 20) * ROW_POINTS if lines > 1 else None
