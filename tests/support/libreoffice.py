"""Headless LibreOffice Calc, used as a designer would: open, type, sort, save."""

import os
import signal
import subprocess
from pathlib import Path
from xml.sax.saxutils import escape

import pytest

from scripts.bootstrap import REQUIRE_CALC, has_calc

_MISSING = "LibreOffice Calc is missing: install libreoffice-calc."
_FILTERS = {".xlsx": "Calc MS Excel 2007 XML", ".ods": "calc8", ".xls": "MS Excel 97"}

_PROFILE = {
    "registrymodifications.xcu": """<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Setup/Office"><prop oor:name="ooSetupInstCompleted"><value>true</value></prop>
</item></oor:items>""",
    "basic/script.xlc": """<library:libraries xmlns:library="http://openoffice.org/2000/library">
<library:library library:name="Standard" library:link="false"/></library:libraries>""",
    "basic/Standard/script.xlb": """<library:library xmlns:library="http://openoffice.org/2000/library"
library:name="Standard"><library:element library:name="Steps"/></library:library>""",
    "basic/Standard/Steps.xba": """<script:module xmlns:script="http://openoffice.org/2000/script"
script:name="Steps" script:language="StarBasic">{macro}</script:module>""",
}
_MACRO = """
Function Named(key, setting)
  Dim one As New com.sun.star.beans.PropertyValue
  one.Name = key : one.Value = setting : Named = one
End Function

Function Used(sheet)
  cursor = sheet.createCursor() : cursor.gotoEndOfUsedArea(False) : cursor.gotoStartOfUsedArea(True)
  Used = cursor
End Function

Function Found(area, words)
  search = area.createSearchDescriptor()
  search.SearchString = words : search.SearchWords = True : search.SearchCaseSensitive = True
  Found = area.findFirst(search).CellAddress
End Function

Function InputCell(sheet, file, path)
  files = Found(sheet, "file").Column : paths = Found(sheet, "path").Column
  cells = sheet.getCellRangeByPosition(0, 0, 30, Used(sheet).RangeAddress.EndRow).DataArray
  For row = 0 To UBound(cells)
    If cells(row)(paths) = path And cells(row)(files) = file Then
      InputCell = sheet.getCellByPosition(Found(sheet, "value").Column, row) : Exit Function
    End If
  Next
End Function

Sub SortBy(sheet, header, ascending)
  Dim by(0) As New com.sun.star.table.TableSortField
  area = Used(sheet) : by(0).IsAscending = ascending
  by(0).Field = Found(sheet, header).Column - area.RangeAddress.StartColumn
  area.sort(Array(Named("SortFields", by()), Named("ContainsHeader", True)))
End Sub

Sub Main
  On Error GoTo Finish
{steps}
Finish:
  Open {log} For Output As #1
  If Err Then Print #1, "Line " & Erl & ": " & Error$ Else Print #1, "done"
  Close #1
  StarDesktop.terminate()
End Sub
"""


def require_libreoffice():
    """Skips the test, except where `.ci/run` demands it."""
    if not has_calc():
        (pytest.fail if os.environ.get(REQUIRE_CALC) else pytest.skip)(_MISSING)


def _quote_string(value):
    return '"' + str(value).replace('"', '""') + '"'


class Calc:
    """Collects steps, and runs them all in one start of the program as the `with` block ends.

    with Calc(tmp_path) as calc:
        calc.open(exported).type("generators.wither.cost", 400).sort("Inputs", "path").save(edited)
    """

    def __init__(self, temp_directory: Path):
        require_libreoffice()
        self._profile = temp_directory / "libreoffice-profile"
        self._steps: list[str] = []

    def open(self, file: Path):
        """And calculates every formula afresh, so that no stored value can pass for a result."""
        address, hidden = _quote_string(file.resolve().as_uri()), 'Array(Named("Hidden", True))'
        self._steps.append("If Not IsEmpty(book) Then book.close(True)")
        return self._step(f'book = StarDesktop.loadComponentFromURL({address}, "_blank", 0, {hidden})')._step(
            "book.calculateAll()"
        )

    def type(self, path: str, typed: object, file: str = "mine.yaml"):
        """Into an input's value: a number, a formula, or text."""
        cell = f'InputCell(book.Sheets.getByName("Inputs"), {_quote_string(file)}, {_quote_string(path)})'
        return self._step(f"{cell}.setFormula({_quote_string(typed)})")

    def sort(self, sheet: str, header: str, ascending: bool = True):
        return self._step(
            f"SortBy(book.Sheets.getByName({_quote_string(sheet)}), {_quote_string(header)}, {ascending})"
        )

    def insert_rows(self, sheet: str, before: int, count: int = 1):
        """`before` counts from 0."""
        return self._step(
            f"book.Sheets.getByName({_quote_string(sheet)}).Rows.insertByIndex({before}, {count})"
        )

    def insert_column(self, sheet: str, before: int):
        return self._step(f"book.Sheets.getByName({_quote_string(sheet)}).Columns.insertByIndex({before}, 1)")

    def save(self, file: Path):
        kind = f'Array(Named("FilterName", {_quote_string(_FILTERS[file.suffix])}))'
        return self._step(f"book.storeToURL({_quote_string(file.resolve().as_uri())}, {kind})")

    def _step(self, line):
        self._steps.append(line)
        return self

    def __enter__(self):
        return self

    def __exit__(self, raised, *_):
        if raised:
            return
        log = self._profile / "outcome.txt"
        log.unlink(missing_ok=True)
        macro = _MACRO.format(steps="\n".join([*self._steps, "book.close(True)"]), log=_quote_string(log))
        for name, text in _PROFILE.items():
            (file := self._profile / "user" / name).parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text.format(macro=escape(macro)), "utf-8")
        profile = f"-env:UserInstallation={self._profile.resolve().as_uri()}"
        command = ["soffice", profile, "--headless", "--norestore", "macro:///Standard.Steps.Main"]
        # In a group of its own, because `soffice` only starts the real program.
        with subprocess.Popen(command, start_new_session=True) as process:
            try:
                process.wait(240)
            except BaseException:
                os.killpg(process.pid, signal.SIGKILL)
                raise
        outcome = log.read_text().strip() if log.exists() else "The macro did not run."
        assert outcome == "done", f"LibreOffice: {outcome}"
