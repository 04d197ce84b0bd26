"""Profile storage locations and shared settings."""

import pytest

from orbkeeper.content.directories import GAME_CONTENT
from orbkeeper.persistence.save_library import SaveLibrary, read_profile_name
from orbkeeper.persistence.settings import Settings, SettingsFile
from orbkeeper.registry import get_mode_progress
from orbkeeper.session.game_session import GameSession


def make_profile(library, name):
    game = GameSession(get_mode_progress(), library, library.create_profile(), [], name)
    game.close()
    return game.profile


def test_any_profile_name_is_accepted_and_last_profile_persists(library, start_session):
    names = ["Ada", "../..", "CON", "守り手", "Ada"]
    profiles = [make_profile(library, name) for name in names]
    assert [read_profile_name(profile) for profile in library.list_profiles()] == names
    GameSession(get_mode_progress(), library, profiles[3], []).close()
    assert start_session().save.name == "守り手"


def test_profiles_are_listed_in_the_order_they_were_made(library):
    names = [f"Keeper {number}" for number in range(12)]
    for name in names:
        make_profile(library, name)
    assert [read_profile_name(profile) for profile in library.list_profiles()] == names


def test_a_deleted_profile_is_moved_and_not_destroyed(library):
    make_profile(library, "Ada")
    trash_path = library.discard_profile(make_profile(library, "Bo"))
    assert '"Bo"' in (trash_path / "save.json").read_text()
    assert read_profile_name(library.get_last_profile()) == "Ada"


def test_profiles_are_per_content_directory_by_default(tmp_path, user_directories):
    directories = [GAME_CONTENT, tmp_path / "a" / "mine", tmp_path / "b" / "mine"]
    for index, directory in enumerate(directories):
        assert make_profile(SaveLibrary(None, directory), str(index)).directory.is_relative_to(
            user_directories / "data"
        )
    listed = [
        [read_profile_name(profile) for profile in SaveLibrary(None, directory).list_profiles()]
        for directory in directories
    ]
    assert listed == [["0"], ["1"], ["2"]]


def test_settings_persist(tmp_path, notifications):
    settings = SettingsFile(tmp_path / "settings.json", notifications)
    settings.values.game_speed = 70
    settings.values.keys["pause"] = "TAB"
    settings.write()
    assert SettingsFile(tmp_path / "settings.json", notifications).values == Settings(
        game_speed=70, keys={"pause": "TAB"}
    )
    assert notifications == []


@pytest.mark.parametrize("text", ["{", '{"format": 1, "game_speed": 0}', '{"format": 1, "keys": [1]}'])
def test_corrupt_settings_are_quarantined(tmp_path, notifications, text):
    (tmp_path / "settings.json").write_text(text)
    assert SettingsFile(tmp_path / "settings.json", notifications).values == Settings()
    assert (tmp_path / "settings-damaged.json").read_text() == text
    assert notifications[0].startswith("The settings were damaged")


def test_newer_settings_are_left_untouched(tmp_path, notifications):
    (tmp_path / "settings.json").write_text('{"format": 2}')
    settings = SettingsFile(tmp_path / "settings.json", notifications)
    settings.values.music = 0
    settings.write()
    assert (tmp_path / "settings.json").read_text() == '{"format": 2}'
    assert "newer Orbkeeper" in notifications[0]


def test_settings_save_handles_full_disk(tmp_path, notifications, full_disk):
    settings = SettingsFile(tmp_path / "settings.json", notifications)
    settings.values.music = 0
    with full_disk():
        settings.write()
    assert notifications == ["The settings could not be saved: No space left on device."]
    settings.write()
    assert SettingsFile(tmp_path / "settings.json", notifications).values.music == 0
