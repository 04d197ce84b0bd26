"""The editor's export of balance sheets, and its import of an edited one."""

from collections.abc import Iterator
from pathlib import Path

import openpyxl
from PIL import Image

from orbkeeper_editor.commands.set_value import set_value
from tests.support.editor_driver import FILE_MENU_POSITION, EditorDriver

# Timeout in seconds, sufficient for a loaded machine.
SIMULATION_TIMEOUT_SECONDS = 600


def take_screenshots(
    content: Path, saves: Path, size: tuple[int, int], text_size: int
) -> Iterator[tuple[str, Image.Image]]:
    with EditorDriver(content, content / "mine.yaml") as editor_driver:
        editor_driver.set_display_size(size, text_size)
        for name in _capture_screens(editor_driver, content):
            editor_driver.run_frames(12)
            yield name, editor_driver.take_screenshot()


def _edit_cells(workbook: Path, values: dict[str, object]) -> None:
    book = openpyxl.load_workbook(workbook)
    header, *rows = book["Inputs"].rows
    for row in rows:
        cells = {head.value: cell for head, cell in zip(header, row, strict=True)}
        if (key := f"{cells['file'].value} {cells['path'].value}") in values:
            cells["value"].value = values[key]  # type: ignore[assignment]
    book.save(workbook)


def _capture_screens(editor_driver: EditorDriver, content: Path) -> Iterator[str]:
    sheets, workbook = editor_driver.editor.sheets, content.with_name(f"{content.name}-balance.xlsx")
    editor_driver.click(FILE_MENU_POSITION)
    yield "menu"
    editor_driver.click("Export balance sheets…")
    yield "export"
    editor_driver.click("Export")
    editor_driver.wait_until(lambda: sheets.dialog.job.fraction_done > 0.2, SIMULATION_TIMEOUT_SECONDS)
    yield "exporting"
    editor_driver.wait_until(lambda: not sheets.dialog, SIMULATION_TIMEOUT_SECONDS)

    for path, typed in (("frenzy.multiply", "9"), ("gems.every", "90"), ("gems.lasts", "15")):
        set_value(content / "mine.yaml", path, typed)
    _edit_cells(
        workbook,
        {
            "mine.yaml generators.wither.cost": "1,000",
            "mine.yaml generators.dragon.growth": 0.9,
            "mine.yaml generators.creeper.rate": "=4*1.25",
            "mine.yaml frenzy.multiply": 5,
            "mine.yaml gems.every": 180,
            "rounds/02-pincer.yaml shields.turn_speed": 60,
        },
    )
    editor_driver.click(FILE_MENU_POSITION)
    editor_driver.click("Import balance sheet…")
    yield "choose-sheet"
    editor_driver.click("Preview")
    editor_driver.wait_until(lambda: not sheets.is_busy)
    yield "faults"
    _edit_cells(
        workbook, {"mine.yaml generators.wither.cost": 1000, "mine.yaml generators.dragon.growth": 1.9}
    )
    editor_driver.click("Read it again")
    editor_driver.wait_until(
        lambda: sheets.dialog.plan and sheets.dialog.job.fraction_done > 0.1, SIMULATION_TIMEOUT_SECONDS
    )
    yield "conflicts"
    editor_driver.click("Take all the sheet's")
    editor_driver.click("###yaml ")
    editor_driver.wait_until(lambda: not sheets.is_busy, SIMULATION_TIMEOUT_SECONDS)
    editor_driver.move_pointer((700, 12))
    yield "preview"
    editor_driver.click("Apply")
    yield "imported"
