"""Real processes: a second game on one profile, and a game killed as it saves."""

import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

GAME = """
import os, signal, sys
from pathlib import Path
from orbkeeper.session.game_session import GameSession
from orbkeeper.persistence.save_library import SaveLibrary
from orbkeeper.registry import get_mode_progress

library = SaveLibrary(Path(sys.argv[1]), Path())
game = GameSession(get_mode_progress(), library, library.get_last_profile() or library.create_profile(), [])
game.rename("First")
print("playing", flush=True)
# Dies in the middle of its next save, at the named call.
setattr(os, input(), lambda *_: os.kill(os.getpid(), signal.SIGKILL))
game.rename("Half saved")
"""


@contextmanager
def start_second_game(library):
    command = [sys.executable, "-c", GAME, library.root]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout.readline() == "playing\n"
            yield process
        finally:
            process.kill()


def test_second_game_reports_the_lock_and_overwrites_nothing(library, start_session, notifications):
    with start_second_game(library):
        second = start_session()
        assert second.save.name == "First"
        assert second.is_in_use and second.profile.is_locked_elsewhere()
        second.rename("Second")
        assert library.discard_profile(second.profile) is None
    second.rename("Second, alone now")
    after = start_session()
    assert (after.save.name, after.read_only_reason) == ("First", None)


@pytest.mark.parametrize("call", ["fsync", "replace"])
def test_a_game_killed_as_it_saves_leaves_the_old_save_and_no_lock(
    library, start_session, notifications, call
):
    with start_second_game(library) as process:
        process.communicate(call + "\n", timeout=60)
        assert process.returncode == -signal.SIGKILL
    game = start_session()
    assert (game.save.name, game.read_only_reason, notifications) == ("First", None, [])
    assert not list(game.profile.directory.glob(".*"))


def test_a_game_that_could_not_lock_at_its_start_does_not_overwrite_a_later_one(
    library, start_session, notifications
):
    library.root.write_text("a file in the way")
    stale = start_session()
    library.root.unlink()
    with start_second_game(library):
        pass
    stale.rename("Stale")
    assert stale.profile.read().save.name == "First"
    assert notifications[-1].endswith("Nothing is saved here.")
