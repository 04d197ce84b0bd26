"""A virtual environment outside the checkout, and smoke tests that raise InstallationError."""

import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import openpyxl

from orbkeeper.content.directories import list_yaml_files
from tests.support.small_content import QUICK_EXPORT_OPTIONS

# Seconds. Long enough for a crowded machine, and never waited out when all is well.
TIMEOUT_SECONDS = 600
# Prints where the game was found, and what the editor asks as it opens on the game's own content.
_STARTUP_DIALOG_SCRIPT = """
import orbkeeper.__main__
orbkeeper.__main__.prepare()
from orbkeeper.content.directories import GAME_CONTENT
from orbkeeper_editor.launch import create_window
window = create_window(GAME_CONTENT)
print(GAME_CONTENT, *[dialog.title for dialog in window.editor.dialogs], sep="\\n")
window.editor.close()
"""


class InstallationError(Exception):
    pass


class Environment:
    def __init__(self, home: Path) -> None:
        self.home, self.directory = home, home / "environment"
        self.python = self.directory / "bin" / "python"
        self.copy, self._editor = home / "my content", self.directory / "bin" / "orbkeeper-editor"
        hidden = ("PYTHONPATH", "VIRTUAL_ENV", "PIP_CONSTRAINT", "PYTHONDONTWRITEBYTECODE")
        self._variables = {name: value for name, value in os.environ.items() if name not in hidden}
        self._log = home / "log"

    @property
    def packages(self) -> Path:
        return next(self.directory.glob("lib/*/site-packages"))

    def call(self, *command: object) -> str:
        text = [str(each) for each in command]
        done = subprocess.run(
            text, cwd=self.home, env=self._variables, capture_output=True, text=True, timeout=TIMEOUT_SECONDS
        )
        if done.returncode:
            raise InstallationError(f"{' '.join(text)} gave status {done.returncode}:\n{done.stderr[-2000:]}")
        return done.stdout

    @contextmanager
    def assert_package_unchanged(self) -> Iterator[None]:
        before = self._files()
        yield
        if changed := before.items() ^ self._files().items():
            raise InstallationError(
                f"Written into the installed package: {sorted({file for file, _ in changed})}"
            )

    def play(self, mode: str) -> None:
        with self._running("orbkeeper", "play", mode, "-v") as until:
            until(lambda: "ready" in self._log.read_text())

    def copy_bundled_content(self) -> None:
        installed = self.packages.resolve() / "orbkeeper" / "bundled" / "content"
        output = self.call(self.python, "-c", _STARTUP_DIALOG_SCRIPT).splitlines()
        if output != [str(installed), "Make it yours"]:
            raise InstallationError(f"The editor should offer to copy the installed content, but: {output}")
        self.call(self._editor, "new", self.copy)
        if _read_files(self.copy) != _read_files(installed):
            raise InstallationError("The copy differs from the installed content.")

    def open_editor(self) -> None:
        with self._running("orbkeeper-editor", "open", self.copy) as until:
            # Its title names the directory from the first turn of its loop.
            search = ["xdotool", "search", "--name", self.copy.name]
            until(lambda: subprocess.run(search, capture_output=True).stdout)

    def edit_and_export(self) -> None:
        file = list_yaml_files(self.copy / "rounds")[0].resolve()
        with self._running("orbkeeper", "play", "defenders", "-v", "--content", self.copy) as until:
            until(lambda: "ready" in self._log.read_text())
            self.call(self._editor, "set", file, "shields.arc", "77")
            until(lambda: f"reloaded {file}" in self._log.read_text())
        self.call(self._editor, "export", "balance.xlsx", "--content", self.copy, *QUICK_EXPORT_OPTIONS)
        book = openpyxl.load_workbook(self.home / "balance.xlsx", read_only=True)
        header, *rows = book["Inputs"].values
        book.close()
        values = [(row[header.index("path")], row[header.index("value")]) for row in rows]
        if ("shields.arc", 77) not in values:
            raise InstallationError("The workbook lacks the edit.")

    def _files(self) -> dict[Path, int]:
        files = self.packages.glob("orbkeeper*/**/*")
        return {file: file.stat().st_mtime_ns for file in files if file.is_file() and file.suffix != ".pyc"}

    @contextmanager
    def _running(self, program: str, *arguments: object) -> Iterator[Callable[[Callable[[], object]], None]]:
        """Gives a way to wait on the program, which must then end cleanly when asked."""
        command = [str(each) for each in (self.directory / "bin" / program, *arguments)]
        with self._log.open("w") as log:
            process = subprocess.Popen(command, cwd=self.home, env=self._variables, stderr=log)

        def create_error() -> InstallationError:
            return InstallationError(
                f"{' '.join(command)} gave status {process.poll()}:\n{self._log.read_text()[-2000:]}"
            )

        def wait_until(condition: Callable[[], object]) -> None:
            deadline = time.monotonic() + TIMEOUT_SECONDS / 5
            while not condition():
                if process.poll() is not None or time.monotonic() > deadline:
                    raise create_error()
                time.sleep(0.05)

        try:
            yield wait_until
            process.terminate()
            if process.wait(TIMEOUT_SECONDS) or "Traceback" in self._log.read_text():
                raise create_error()
        finally:
            process.kill()
            process.wait()


def _read_files(directory: Path) -> dict[Path, bytes]:
    return {file.relative_to(directory): file.read_bytes() for file in directory.rglob("*") if file.is_file()}
