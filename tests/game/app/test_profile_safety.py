"""Test copies, profile locks and the save status label, in a window in this process."""

import errno
import os
import re

import pytest

from orbkeeper.modes.defenders.simulation.replay import Recording
from orbkeeper.persistence.save import Save
from orbkeeper.persistence.save_library import SaveLibrary
from orbkeeper.registry import get_mode_progress
from orbkeeper.session import shipped_content
from orbkeeper.session.game_session import GameSession
from orbkeeper.ui.overlay import Overlay
from tests.support.defenders_builders import build_spell_row, compile_schedule, run_to_tick

MODES = ("defenders", "mine", "outpost", "climb", "trials")


@pytest.fixture
def content_root(content, monkeypatch):
    """A copy of the shipped content that the game treats as its shipped content."""
    monkeypatch.setattr(shipped_content, "GAME_CONTENT", content)
    return content


@pytest.fixture
def library(content_root, tmp_path):
    """Holds one profile, which owns one villager."""
    library = SaveLibrary(tmp_path / "saves", content_root)
    save = Save(name="Ada", diamonds=50)
    save.mine.owned["villager"] = 1
    save.journey.scenes.append("opening")
    library.create_profile().write(save)
    return library


@pytest.fixture
def set_villager_rate(content_root):
    path = content_root / "mine.yaml"
    text = path.read_text("utf-8")

    def set_villager_rate(rate, driver=None):
        edited_text, count = re.subn(
            r"(id: villager\b.*?rate: )1\b", rf"\g<1>{rate}", text, count=1, flags=re.S
        )
        assert count == 1
        snapshot = driver and driver.game.content.snapshot
        path.write_text(edited_text, "utf-8")
        if driver:
            driver.wait_until(lambda: driver.game.content.snapshot is not snapshot)

    return set_villager_rate


def get_drawn_texts(driver):
    texts = []
    draw_text = Overlay.draw_text

    def record_text(ui, text, *args, **kwargs):
        texts.append(text)
        return draw_text(ui, text, *args, **kwargs)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Overlay, "draw_text", record_text)
        driver.run_frames(delta_time=0)
    return texts


def assert_label_on_every_mode(driver, label):
    for mode in MODES:
        driver.game.navigator.open_mode(mode)
        assert label in get_drawn_texts(driver), mode
    driver.game.navigator.open_home()
    assert label in get_drawn_texts(driver)


def test_live_edit_pays_only_the_test_copy_and_revert_restores_the_profile(
    library, open_game, set_villager_rate
):
    driver = open_game(mode="mine")
    assert "Test copy" not in get_drawn_texts(driver)
    set_villager_rate("1e15", driver)
    driver.advance_time(4)
    assert driver.game.session.save.diamonds > 10**15 and "Test copy" in get_drawn_texts(driver)
    set_villager_rate(1, driver)
    assert driver.screen_name == "MineScene" and "Test copy" not in get_drawn_texts(driver)
    assert not any("test copy" in notice.text for notice in driver.game.notifications.queue)
    driver.hold_mine_key(1)
    driver.game.session.write()
    saved = library.get_last_profile().read().save
    assert 50 < saved.diamonds == driver.game.session.save.diamonds < 1000
    assert len(saved.achievements) <= 2


def test_edit_before_start_uses_a_test_copy_that_resumes(library, open_game, set_villager_rate):
    real_bytes = library.get_last_profile().save_path.read_bytes()
    set_villager_rate("1e15")
    driver = open_game(mode="mine")
    driver.advance_time(2)
    assert_label_on_every_mode(driver, "Test copy")
    assert open_game(mode="mine").game.session.save.diamonds > 10**15
    assert [profile.save_path.read_bytes() for profile in library.list_profiles()] == [real_bytes]
    set_villager_rate(1)
    assert open_game(mode="mine").game.session.save.diamonds == 50


def test_run_that_outlasts_a_revert_stays_in_the_test_copy(library, open_game, set_villager_rate):
    set_villager_rate(2)
    driver = open_game(mode="defenders")
    driver.press("ENTER")
    set_villager_rate(1, driver)
    driver.advance_time(30)
    assert driver.screen_name == "ResultScreen" and driver.game.session.save.records
    driver.click("Menu")
    assert not driver.game.session.is_test_copy and not driver.game.session.save.records


def test_replay_takes_no_lock_and_leaving_it_loads_the_latest_save(library, open_game):
    run_to_tick(recording := Recording(compile_schedule(build_spell_row(1, "N"))))
    driver = open_game(mode="defenders", replay=recording.build_replay())
    other_game = GameSession(get_mode_progress(), library, library.get_last_profile(), [])
    other_game.rename("Renamed")
    other_game.close()
    driver.click("Back")
    session = driver.game.session
    assert (driver.screen_name, session.save.name, session.is_saving) == (
        "HomeScene",
        "Renamed",
        True,
    )


def test_game_waits_for_locked_profile_and_continues_from_latest_save(library, open_game):
    other_game = GameSession(get_mode_progress(), library, library.get_last_profile(), [])
    driver = open_game(mode="mine")
    driver.advance_time(1)
    assert driver.screen_name == "ProfileInUseScene"
    other_game.rename("Renamed")
    other_game.close()
    driver.advance_time(1)
    session = driver.game.session
    assert (driver.screen_name, session.save.name, session.is_saving) == (
        "MineScene",
        "Renamed",
        True,
    )


def test_locked_profile_offers_another_and_cannot_be_selected(library, open_game):
    other_profile = library.create_profile()
    other_profile.write(Save(name="Bo"))
    other_game = GameSession(get_mode_progress(), library, library.get_last_profile(), [])
    driver = open_game(mode="mine")
    driver.click("Another profile", other_profile.directory.name)
    assert (driver.screen_name, driver.game.session.save.name) == ("MineScene", "Bo")
    driver.game.session.save.journey.scenes.append("opening")
    driver.game.navigator.open_home()
    driver.run_frames()
    driver.click("Profiles", "profile")
    assert (driver.game.session.save.name, driver.game.session.is_saving) == ("Bo", True)
    other_game.close()


def test_newer_save_is_labelled_on_every_screen(library, open_game):
    library.get_last_profile().save_path.write_text('{"format": 2}')
    assert_label_on_every_mode(open_game(), "Not saving")


def test_failing_disk_is_labelled_until_a_save_succeeds(library, open_game):
    def raise_disk_full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    driver = open_game()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", raise_disk_full)
        driver.game.session.rename("Renamed")
        driver.click("Profiles", "profile")
        driver.game.navigator.open_mode("mine")
        assert "Not saving" in get_drawn_texts(driver)
    driver.advance_time(4)
    assert (
        "Not saving" not in get_drawn_texts(driver)
        and library.get_last_profile().read().save.name == "Renamed"
    )
