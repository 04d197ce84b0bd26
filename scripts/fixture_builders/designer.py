"""Builds the editor's release fixtures: edited balance sheets and persisted editor state."""

import csv
import re
import shutil
import tempfile
import zipfile
from pathlib import Path

from orbkeeper.content.directories import list_yaml_files
from orbkeeper_editor.app.preferences import Preferences
from orbkeeper_editor.documents.edits import Set
from orbkeeper_editor.documents.workspace import Workspace
from tests.support.public_interface import run_command
from tests.support.small_content import QUICK_EXPORT_OPTIONS

CHANGES = [
    {"file": "mine.yaml", "path": "generators.wither.cost", "new": "123456"},
    {"file": "rounds/01-sparks.yaml", "path": "shields.arc", "new": "72.5"},
    {"file": "outpost.yaml", "path": "hero.speed", "new": "101"},
]


def create_sheet_fixtures(content: Path, directory: Path) -> list[dict[str, str]]:
    """Write the edited sheets and return their expected changes."""
    with tempfile.TemporaryDirectory() as temp_directory:
        for out in (temp_directory, f"{temp_directory}/balance.xlsx"):
            run_command("orbkeeper-editor", "export", out, "--content", content, *QUICK_EXPORT_OPTIONS)
        with Path(temp_directory, "inputs.csv").open(encoding="utf-8-sig", newline="") as stream:
            rows = list(csv.reader(stream))
        file, path, value = (rows[0].index(name) for name in ("file", "path", "value"))
        cells, inputs = {}, [(row[file], row[path]) for row in rows]
        for change in CHANGES:
            index = inputs.index((change["file"], change["path"]))
            rows[index][value] = cells[f"{chr(ord('A') + value)}{index + 1}"] = change["new"]
        with (directory / "inputs.csv").open("w", encoding="utf-8-sig", newline="") as stream:
            csv.writer(stream).writerows(rows)
        _edit_cells(Path(temp_directory, "balance.xlsx"), cells, directory / "balance.xlsx")
    return CHANGES


def _edit_cells(workbook: Path, cells: dict[str, str], target: Path) -> None:
    """Edit the XML of Inputs, the second sheet. A library would rewrite the rest of the workbook."""
    with zipfile.ZipFile(workbook) as old, zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            data = old.read(name)
            for cell, number in cells.items() if name == "xl/worksheets/sheet2.xml" else ():
                data = re.sub(rf'(<c r="{cell}"[^>]*><v>)[^<]*'.encode(), rf"\g<1>{number}".encode(), data)
            new.writestr(name, data)


def create_editor_state_fixtures(content: Path, directory: Path) -> dict[str, str]:
    """Write the preferences and a journal with an unsaved edit. Return the text of each edited file."""
    preferences = Preferences(directory)
    preferences.live, preferences.text_size = True, 150
    preferences.add_recent_directory(Path("/designs/мой мир"))
    preferences.save()
    with tempfile.TemporaryDirectory() as state:
        workspace = Workspace(content, Path(state))
        document = workspace.open(list_yaml_files(content / "rounds")[0])
        document.apply("Rename", [Set(("name",), "Первые искры")])
        workspace.shutdown(discard=False)
        shutil.copy(next(Path(state).glob("recovery/*/*.json")), directory / "journal.json")
    return {document.path.relative_to(content).as_posix(): document.text}
