"""Starts the game on the editor's content, and tracks whether running games have loaded the last save."""

import subprocess
import sys
import tempfile
import time
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from orbkeeper.persistence.save import Save
from orbkeeper.registry import get_modes
from orbkeeper.simulation.clock import TICKS_PER_SECOND
from orbkeeper.system.ipc import Request, Status, list_running_games, send_request
from orbkeeper_editor.documents.schema import get_level_file_type

POLL_INTERVAL_SECONDS = 0.1


@dataclass(frozen=True)
class GameState:
    kind: Literal["none", "starting", "reading", "taken", "rejected", "failed"]
    detail: str = ""


class GameClient:
    def __init__(self, content: Path) -> None:
        self.state = GameState("none")
        self._content = content
        # The game that the editor starts saves to this directory, so that no real profile is modified.
        self._temp_directory = tempfile.TemporaryDirectory(prefix="orbkeeper-", ignore_cleanup_errors=True)
        self._saves, self._log = (
            Path(self._temp_directory.name, "saves"),
            Path(self._temp_directory.name, "log"),
        )
        self._process: subprocess.Popen[bytes] | None = None
        self._external_path: Path | None = None
        self._request: Request | None = None
        self._last_poll_time = 0.0

    def play_level_file(self, file_path: Path, tick: int) -> None:
        """Play `file_path` from `tick`. It may be outside the content directory."""
        content_type = get_level_file_type()
        external_path = None if file_path.parent == self._content / content_type.name else file_path
        if self._is_running and external_path in (None, self._external_path):
            self._request = Request(file=str(file_path), tick=tick)
            return
        mode = next(mode for mode in get_modes().values() if content_type in mode.content_types)
        start_seconds = f"{tick / TICKS_PER_SECOND:.6f}"
        self._start_game(
            external_path, mode.id, f"--{content_type.level_key}", file_path, "--at", start_seconds
        )

    def play_mode(
        self,
        mode: str,
        save: Save | None = None,
        level: str | None = None,
        difficulty: Literal[1, 2, 3] | None = None,
    ) -> None:
        """Open `mode` from `save`, or else from the game's current progress. "journey" opens
        the home screen.
        """
        if not self._is_running:
            play_arguments = [mode] if mode in get_modes() else []
            self._start_game(None, *play_arguments)
        self._request = Request(
            mode=mode, level=level, difficulty=difficulty, save=save.to_bytes().decode() if save else None
        )

    @property
    def _is_running(self) -> bool:
        return self._process is not None and self._process.poll() is None

    def _start_game(self, external_path: Path | None, *play_arguments: str | Path) -> None:
        self._stop_game()
        # Without -P, a file in the working directory could shadow one of the game's modules.
        command = [
            sys.executable,
            "-P",
            "-m",
            "orbkeeper",
            "--content",
            self._content,
            "--saves",
            self._saves,
        ]
        command += ["play", *play_arguments] if play_arguments else []
        with self._log.open("wb") as log:
            self._process = subprocess.Popen(
                [*map(str, command)], stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )
        self._external_path = external_path
        self.state = GameState("starting")

    def update(self, saved: Mapping[Path, bytes]) -> None:
        """Poll the running games. `saved` has the on-disk content of each open file."""
        if time.monotonic() - self._last_poll_time < POLL_INTERVAL_SECONDS:
            return
        self._last_poll_time = time.monotonic()
        games = list_running_games(self._content)
        own_game = next((game for game, status in games.items() if status.saves == str(self._saves)), None)
        if own_game and self._request:
            request = self._request
            self._request = None
            try:
                send_request(own_game, request)
            except OSError as error:
                self._stop_game()
                if request.file:
                    self.play_level_file(Path(request.file), request.tick)
                else:
                    self.state = GameState("failed", error.strerror or "")
                    return
        self.state = _compute_games_state(list(games.values()), saved) if games else self._get_process_state()

    def _get_process_state(self) -> GameState:
        if not self._process or self._process.poll() == 0:
            return GameState("none")
        if self._process.returncode is None:
            return GameState("starting")
        log_lines = self._log.read_text(errors="replace").strip().splitlines()
        return (
            GameState("failed", log_lines[-1] if log_lines else "")
            if self._process.returncode > 0
            else GameState("none")
        )

    def _stop_game(self) -> None:
        if self._process:
            self._process.terminate()
            try:
                self._process.wait(3)
            except subprocess.TimeoutExpired:
                self._process.kill()
                self._process.wait()
        self._process = self._request = None

    def close(self) -> None:
        self._stop_game()
        self._temp_directory.cleanup()


def _compute_games_state(games: list[Status], saved: Mapping[Path, bytes]) -> GameState:
    for file_path, data in saved.items():
        digest = zlib.crc32(data)
        if any(game.digests.get(str(file_path), digest) != digest for game in games):
            return GameState("reading")
    rejected = next((game.rejected for game in games if game.rejected), None)
    return GameState("rejected", rejected) if rejected else GameState("taken")
