"""The game saves when its process is ended from outside."""

import json
import os
import signal
from contextlib import ExitStack

import pytest

from tests.support.real_game import GameProcess, run_xdotool
from tests.support.virtual_display import virtual_display


@pytest.mark.parametrize("cause", ["SIGHUP", "X server exit"])
def test_game_shuts_down_in_order(display, content_root, tmp_path, monkeypatch, cause):
    saves = tmp_path / "saves"
    with ExitStack() as server:
        monkeypatch.setenv("DISPLAY", server.enter_context(virtual_display()))
        game = GameProcess(
            os.environ["DISPLAY"], tmp_path / "log", "--content", content_root, "--saves", saves
        )
        try:
            game.take_focus()
            window_id = game._window
            game.press("F11")
            # Entering full screen replaces the window. The setting is written only as the game shuts down.
            game.wait_until(
                lambda: run_xdotool("search", "--sync", "--name", "^Orbkeeper$").split() != [window_id]
            )
            if cause == "SIGHUP":
                game._process.send_signal(signal.SIGHUP)
            else:
                server.close()
            game.wait_for_exit()
        finally:
            game.kill()
    assert json.loads((saves / "settings.json").read_text())["full_screen"] is True
