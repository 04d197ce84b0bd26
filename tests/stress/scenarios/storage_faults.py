"""Test a full disk, a read-only directory, truncated saves, clock changes and a second instance."""

import os
import random
import resource
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from unittest.mock import patch

from orbkeeper.modes.mine.background import Mining
from orbkeeper.session.autosaver import AUTOSAVE_SECONDS
from orbkeeper.system.worker import Worker
from orbkeeper_editor.documents.edits import Set
from tests.stress.harness.game_setup import (
    GAMEPLAY_ROUTES,
    NonRenderingGameDriver,
    activate_save,
    assert_progress_unchanged,
    copy_shipped_content,
    create_complete_save,
    get_messages,
    get_stable_progress,
    open_editor,
    visit_all_screens,
)
from tests.stress.harness.resource_limits import CaseRunner
from tests.stress.harness.result import StressResult
from tests.support.game_driver import GameDriver

WriteFailure = Callable[[Path], AbstractContextManager[None]]
NOBODY = 65534
HOUR, DAY = 3600, 86_400


@contextmanager
def simulate_full_disk(directory: Path) -> Iterator[None]:
    """Make every write fail through RLIMIT_FSIZE. The error is EFBIG rather than ENOSPC."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (20, before[1]))
    try:
        # Python would keep a compiled module that was cut short.
        with patch("sys.dont_write_bytecode", True):
            yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def make_read_only(directory: Path) -> Iterator[None]:
    """Remove write permission. Root ignores permissions, so it also drops its privileges."""
    user, paths = os.geteuid(), [directory, *directory.rglob("*")]
    for path in paths:
        path.chmod(0o555)
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)
        for path in paths:
            path.chmod(0o755)


def _read_files(directory: Path) -> dict[Path, bytes]:
    return {file: file.read_bytes() for file in directory.rglob("*") if file.is_file()}


def _check_game_write_failure(driver: GameDriver, refusal: WriteFailure) -> None:
    game = driver.game
    game.session.save_changes()
    before = _read_files(game.library.root)
    with refusal(game.library.root.parent):
        game.session.save.nebulite = wealth = game.session.save.nebulite + 7
        GAMEPLAY_ROUTES["climb"](driver)
        driver.advance_time(AUTOSAVE_SECONDS + 0.1)
        game.navigator.open_home()
        driver.wait_until(lambda: "Could not save" in get_messages(driver))
        game.settings.music -= 1
        game.settings_file.write()
        assert "settings could not be saved" in get_messages(driver), "Not told of the settings"
    assert _read_files(game.library.root) == before, "A file changed"
    driver.advance_time(AUTOSAVE_SECONDS + 0.1)
    driver.wait_until(lambda: "Saving works again" in get_messages(driver))
    assert game.session.profile.read().save.nebulite == wealth, "Progress was lost"
    game.notifications.queue.clear()


def _check_game_start_failure(content: Path, refusal: WriteFailure) -> None:
    with NonRenderingGameDriver(content, content.parent / "saves") as driver:
        before = get_stable_progress(driver.game.session.save)
    with refusal(content.parent), NonRenderingGameDriver(content, content.parent / "saves") as driver:
        assert_progress_unchanged(before, driver.game.session.save)
        assert "Could not save" in get_messages(driver), "Not told"
        visit_all_screens(driver)


def _check_editor_write_failure(content: Path, refusal: WriteFailure) -> None:
    # No worker may start: after `make_read_only` drops root, this process could not release its semaphores.
    with patch.object(Worker, "submit", lambda *_: Future()), open_editor(content) as driver:
        editor, before = driver.editor, _read_files(content)
        (document := editor.tab.document).apply("Type", [Set(("name",), refusal.__name__)])
        with refusal(content.parent):
            for action in (editor.save_active_tab, lambda: editor.workspace.create_round("New")):
                editor.defer(action)
                driver.run_frames()
                assert [dialog.title for dialog in editor.dialogs] == ["Not saved"], editor.message
                editor.dialogs[0].is_closed = True
                driver.run_frames()
        assert _read_files(content) == before and document.has_unsaved_changes, "A file changed"
        driver.press("ctrl+s")
        assert refusal.__name__ in document.path.read_text(), "The edit was lost"


def check_truncated_saves(driver: GameDriver, runner: CaseRunner, step: int = 1) -> None:
    game = driver.game
    for _ in range(2):
        game.session.save_changes()
        game.navigator.switch_profile(profile := game.session.profile)
    whole, before = profile.save_path.read_bytes(), get_stable_progress(game.session.save)
    for length in range(0, len(whole), step):
        with runner.run_case(f"At {length} bytes"):
            game.session.close()
            # Closed, so that it does not save again as the profile is opened anew.
            game.session.read_only_reason = "Closed"
            profile.save_path.write_bytes(whole[:length])
            game.notifications.queue.clear()
            game.navigator.switch_profile(profile)
            game.navigator.open_home()
            assert "newest good backup was loaded" in get_messages(driver), "Not told"
            assert_progress_unchanged(before, game.session.save)
            aside = profile.save_path.with_name("save-damaged.json")
            assert aside.read_bytes() == whole[:length], "The damaged file was not kept"
            aside.unlink()


def _move_clock(driver: GameDriver, runner: CaseRunner, rng: random.Random) -> None:
    """There and back three times, open or closed. Only the first time can pay, and then only the cap."""
    game, now = driver.game, time.time()
    for jump in (
        sign * size for size in (90, HOUR, 9 * HOUR, 29 * DAY, 31 * DAY, 9000 * DAY) for sign in (1, -1)
    ):
        game.session._clock = lambda: now  # noqa: B023
        activate_save(driver, create_complete_save(game.content.snapshot))
        driver.game.navigator.open_mode("mine")
        mine, paid = game.session.get_activity(Mining).mine, []
        maximum = mine.per_second * int(mine.spec.away.cap) // 10**12 + 1
        with runner.run_case(f"By {jump} s"):
            for shift in (jump, -jump) * 3:
                now, before = now + shift, game.session.save.diamonds
                if rng.random() < 0.5:
                    game.session.replace_save(game.session.save, game.content.snapshot)
                    game.navigator.open_mode("mine")
                driver.run_frames(2, 0)
                paid.append(game.session.save.diamonds - before)
            assert min(paid) >= 0 and max(paid) <= maximum and not any(paid[2:]), f"It paid {paid}"
            assert paid[0] or jump < 0, "Time away was not paid"
            driver.advance_time(1.1)
            assert game.session.save.diamonds > before + paid[-1], "The Mine has stopped"


def _check_two_instances(content: Path) -> None:
    """Each opens the lock for itself, so the system treats them as it would two processes."""
    with NonRenderingGameDriver(content, content.parent / "saves") as first:
        first.game.session.rename("First")
        with NonRenderingGameDriver(content, content.parent / "saves") as second:
            assert second.screen_name == "ProfileInUseScene", f"The second game shows {second.screen_name}"
            second.game.session.rename("Second")
            second.game.navigator.switch_profile(second.game.library.create_profile())
            second.run_frames()
            visit_all_screens(second)
        first.window.switch_to()
        assert first.game.session.profile.read().save.name == "First", "The second overwrote the first"


def _check_editor_clock_change(content: Path, jump: int) -> None:
    """A file from before or after the clock was moved is still seen to have changed."""
    with open_editor(content) as driver, patch("time.time", lambda real=time.time: real() + jump):
        (document := driver.editor.tab.document).apply("Type", [Set(("lives",), 7 + (jump > 0))])
        document.path.write_bytes(document.saved_data + b"# %d\n" % jump)
        os.utime(document.path, (time.time(),) * 2)
        driver.wait_until(lambda: b"# %d\n" % jump in document.data, 20)
        driver.press("ctrl+s")
        assert not document.has_unsaved_changes and document.values["lives"] == str(7 + (jump > 0)), (
            "The edit was lost"
        )


def run_full(seed: int) -> Iterator[StressResult]:
    names = (
        "A full disk",
        "A read-only directory",
        "A save cut short",
        "The clock moved",
        "Two games at once",
    )
    on_full, on_locked, cut, clock, two = runners = [CaseRunner(StressResult(name), 60) for name in names]
    refusals = ((on_full, simulate_full_disk), (on_locked, make_read_only))
    with copy_shipped_content() as content:
        with NonRenderingGameDriver(content, content.parent / "saves") as driver:
            activate_save(driver, create_complete_save(driver.game.content.snapshot))
            visit_all_screens(driver)
            for runner, refusal in refusals:
                with runner.run_case("The game, in play"):
                    _check_game_write_failure(driver, refusal)
            _move_clock(driver, clock, random.Random(seed))
        with NonRenderingGameDriver(content, content.parent / "new") as driver:
            driver.game.session.save.nebulite = 77
            driver.game.session.save.journey.scenes.append("opening")
            check_truncated_saves(driver, cut)
        for runner, refusal in refusals:
            with runner.run_case("The game, from its start"):
                _check_game_start_failure(content, refusal)
            with runner.run_case("The editor"):
                _check_editor_write_failure(content, refusal)
        for jump in (400 * DAY, -400 * DAY):
            with clock.run_case(f"The editor, by {jump} s"):
                _check_editor_clock_change(content, jump)
        with two.run_case("On one profile"):
            _check_two_instances(content)
    yield from (runner.result for runner in runners)
