"""Kill the game and the editor while they save, then reopen their files."""

import mmap
import os
import random
import signal
import tempfile
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Protocol

from orbkeeper.persistence.save_library import SaveLibrary
from orbkeeper.persistence.settings import SettingsFile
from orbkeeper.registry import get_mode_progress
from orbkeeper.session.autosaver import BACKUP_SECONDS
from orbkeeper.session.game_session import GameSession
from orbkeeper.system.files import STALE_AGE_SECONDS
from orbkeeper_editor.documents.edits import Set
from orbkeeper_editor.documents.source import Source
from orbkeeper_editor.documents.workspace import Workspace
from tests.stress.harness.result import StressResult

ROUND = "format: 1\nname: '0'\nshields: {count: 1, arc: 60, turn_speed: 360}\n"
ROUND += "attacks:\n  - {at: 3, kind: spell, from: N}\n"


class SharedProgress:
    """Shared memory that outlives the child: a saving flag, the last saved number and the save count."""

    def __init__(self) -> None:
        self._numbers = memoryview(mmap.mmap(-1, 24)).cast("q")

    @contextmanager
    def saving(self, number: int) -> Iterator[None]:
        self._numbers[0] = 1
        yield
        self._numbers[0], self._numbers[1] = 0, number
        self._numbers[2] += 1

    def read(self) -> tuple[bool, int, int]:
        return bool(self._numbers[0]), self._numbers[1], self._numbers[2]


class SavingProgram(Protocol):
    def work(self, progress: SharedProgress) -> None:
        """Keeps ever higher numbers."""

    def reopen(self) -> tuple[int, list[str]]:
        """The number that comes back, and any complaints."""


class SavingGame:
    def __init__(self, directory: Path) -> None:
        self._library = SaveLibrary(directory, Path())

    def _open(self, told: list[str]) -> tuple[GameSession, SettingsFile]:
        library = self._library
        settings = SettingsFile(library.settings_path, told)
        return GameSession(
            get_mode_progress(), library, library.get_last_profile() or library.create_profile(), told
        ), settings

    def work(self, progress: SharedProgress) -> None:
        game, settings = self._open([])
        for number in count(game.save.nebulite + 1):
            game.save.nebulite, settings.values.music = number, number % 100
            with progress.saving(number):
                game.save_changes()
                if number % 3 == 0:
                    game.autosave(BACKUP_SECONDS)
                    settings.write()

    def reopen(self) -> tuple[int, list[str]]:
        told: list[str] = []
        game, _ = self._open(told)
        game.close()
        return game.save.nebulite, told


class SavingEditor:
    def __init__(self, directory: Path) -> None:
        self._folder, self._file = directory, directory / "content" / "rounds" / "one.yaml"
        self._file.parent.mkdir(parents=True)
        self._file.write_text(ROUND)

    def _open(self) -> Workspace:
        return Workspace(self._folder / "content", self._folder / "state", count().__next__)

    def work(self, progress: SharedProgress) -> None:
        workspace = self._open()
        document = workspace.open(self._file)
        for number in count(int(document.values["name"]) + 1):
            document.apply("Type", [Set(("name",), str(number))])
            with progress.saving(number):
                workspace.update() if number % 3 else workspace.save_all()

    def reopen(self) -> tuple[int, list[str]]:
        workspace = self._open()
        document, on_disk = workspace.open(self._file), Source(self._file.read_bytes())
        workspace.shutdown(discard=False)
        told = [message for message in workspace.messages if "has been brought back" not in message]
        told += ["The file is broken."] * (not on_disk.validate(self._file).compiled_file)
        told += ["It conflicts with its own save."] * bool(document.conflict)
        return int(document.values["name"]), told


def _kill(program: SavingProgram, progress: SharedProgress, rng: random.Random) -> None:
    saves = progress.read()[2] + rng.randint(1, 3)
    if not (child := os.fork()):
        try:
            program.work(progress)
        finally:
            traceback.print_exc()
            os._exit(1)
    try:
        deadline = time.monotonic() + 60
        while progress.read()[2] < saves and time.monotonic() < deadline:
            assert not os.waitid(os.P_PID, child, os.WEXITED | os.WNOHANG | os.WNOWAIT), "It ended by itself"
            time.sleep(0.001)
        time.sleep(rng.uniform(0, 0.01))
        # The child is stopped for a look, and most moments between two saves are passed over.
        while time.monotonic() < deadline:
            os.kill(child, signal.SIGSTOP)
            os.waitid(os.P_PID, child, os.WSTOPPED | os.WEXITED | os.WNOWAIT)
            if progress.read()[0] or rng.random() < 0.1:
                break
            os.kill(child, signal.SIGCONT)
            time.sleep(rng.uniform(0, 0.002))
    finally:
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)


def kill_repeatedly(make: Callable[[Path], SavingProgram], times: int, seed: int) -> StressResult:
    result = StressResult(f"The {make.__name__.removeprefix('Saving').lower()} killed as it saves", times)
    rng, progress, inside, half_written, maximum = random.Random(seed), SharedProgress(), 0, 0, 0
    with tempfile.TemporaryDirectory() as temp_directory:
        program = make(directory := Path(temp_directory))
        for turn in range(times):
            before = progress.read()[1]
            _kill(program, progress, rng)
            (saving, kept, _), drafts = progress.read(), list(directory.rglob("*.tmp"))
            inside, half_written = inside + saving, half_written + bool(drafts)
            # As if the next start came a little later.
            for draft in drafts:
                os.utime(draft, (time.time() - 2 * STALE_AGE_SECONDS,) * 2)
            matches, told = program.reopen()
            told += [f"{matches} came back, after {kept} was kept"] * (
                not before < kept <= matches <= kept + 1
            )
            told += [f"{draft.name} is left" for draft in drafts if draft.exists()]
            files = sum(file.is_file() for file in directory.rglob("*"))
            told += [f"There are {files} files"] * (files > max(maximum, 10))
            maximum = max(maximum, files)
            result.faults += [f"Seed {seed}, kill {turn}: {each}" for each in told]
    result.measurements = (
        f"{inside} inside a save, {half_written} with a draft on disk; {maximum} files at most"
    )
    return result


def run_full(seed: int) -> Iterator[StressResult]:
    for program in (SavingGame, SavingEditor):
        yield kill_repeatedly(program, 200, seed)
