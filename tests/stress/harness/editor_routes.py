"""A route to each editor view and dialog. After a content change, a route may end elsewhere."""

import random
import shutil
from collections.abc import Callable
from functools import partial

from orbkeeper.content.directories import GAME_ASSETS
from orbkeeper.modes.defenders.schema import Round
from orbkeeper.registry import get_root_file_schemas
from orbkeeper_editor.app.file_commands import list_commands
from orbkeeper_editor.registry import get_plugin
from tests.support.editor_driver import EditorDriver

NO_TAB = "no tab"
SHEET = """\
file,path,value
mine.yaml,generators.villager.cost,12
mine.yaml,frenzy.multiply,5
rounds/01-sparks.yaml,shields.arc,70
"""


class EditorRoutes:
    def __init__(self, driver: EditorDriver, rng: random.Random) -> None:
        self._driver, self._editor, self._rng = driver, driver.editor, rng
        self._folder = self._editor.workspace.directory
        self._sheet = self._folder.parent / "elsewhere" / "inputs.csv"
        self._sheet.write_text(SHEET, "utf-8")
        shutil.copy(min((GAME_ASSETS / "sprites").rglob("*.png")), self._sheet.parent)
        self.by_screen: dict[str, Callable[[], object]] = {
            NO_TAB: self._close_tabs,
            "Browser": lambda: self._run(rng.choice(("Open folder…", "Copy this", "Save a copy…", "Import"))),
            "ExportDialog": lambda: self._run("Export"),
            "ImportDialog": self._import,
            "GoalDialog": self._goal,
            "Prompt": lambda: self._run(rng.choice(("New round…", "Rename round…"))),
            "Question": self._question,
            "Shortcuts": lambda: self._run("Shortcuts"),
            "SpritePicker": self._sprites,
        }
        for stem, model in (get_root_file_schemas() | {"": Round}).items():
            self.by_screen[get_plugin(model).title] = partial(self.open, stem)
            self.by_screen[f"{get_plugin(model).title} as text"] = partial(self.open, stem, as_text=True)

    def leave(self) -> None:
        """Closes every dialog, and goes back to the first directory."""
        while self._editor.dialogs:
            self._editor.dialogs[0].is_closed = True
            self._driver.run_frames(1)
        if self._editor.workspace.directory != self._folder:
            self._editor.switch_directory(self._folder)

    def open(self, stem: str, as_text: bool = False) -> None:
        editor, workspace = self._editor, self._editor.workspace
        file = workspace.root_files.get(stem) if stem else self._rng.choice([*workspace.rounds] or [None])
        if not file:
            return
        editor.open(file)
        document = editor.tab.document
        # Random text would otherwise keep most files from their views for good.
        while not (as_text or document.validation.spec) and document.undo_label:
            document.undo()
        editor.tab.deactivate()
        editor.tab.prefers_text = as_text

    def _run(self, label: str) -> None:
        matches = (
            each for each in list_commands(self._editor) if each.enabled and each.label.startswith(label)
        )
        self._editor.context.run_command(next(matches, None))

    def _close_tabs(self) -> None:
        for tab in self._editor.tabs:
            tab.deactivate()
            self._editor.workspace.close(tab.document)

    def _import(self) -> None:
        sheets = self._editor.sheets
        sheets._show_import_dialog(self._sheet)
        self._driver.wait_until(lambda: not sheets.is_busy or sheets.dialog.plan, should_draw=False)

    def _goal(self) -> None:
        self.open("mine")
        self._driver.run_frames(2)
        self._run("Goal seek")

    def _question(self) -> None:
        self.open("")
        if tab := self._editor.tab:
            tab.document.replace_text("Type", tab.document.text + "# More.\n")
            self._run("Close tab")

    def _sprites(self) -> None:
        self._editor.context.pick_sprite(self._rng.choice(("", "tree/daggers")), lambda _: None)
