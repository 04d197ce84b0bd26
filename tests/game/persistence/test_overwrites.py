"""No write or delete destroys a user's data."""

import os

import pytest

from orbkeeper.modes.defenders.simulation.replay import Recording, read_content
from orbkeeper.persistence.profile import BACKUP_COUNT, MAX_TEST_COPIES, TEST_COPIES_DIRECTORY_NAME
from orbkeeper.persistence.settings import Settings, SettingsFile
from orbkeeper.registry import get_mode_progress
from orbkeeper.session import replay_store
from orbkeeper.session.game_session import GameSession
from tests.support.defenders_builders import compile_schedule


def test_save_replaced_by_another_program_is_copied_before_the_next_write(start_session):
    game = start_session()
    external_text = '{"format": 1, "name": "From another machine"}'
    game.profile.save_path.write_text(external_text)
    game.rename("Ada")
    game.rename("Bo")
    assert [path.read_text() for path in game.profile.directory.glob("save-*")] == [external_text]


def test_unreadable_backup_is_set_aside_and_not_rotated_out(start_session):
    directory = start_session().profile.directory
    (directory / "backup-1.json").write_text('{"format": 1, "name": "Repairable",}')
    for index in range(BACKUP_COUNT + 1):
        start_session().rename(f"Name {index}")
    assert "Repairable" in (directory / f"backup-{BACKUP_COUNT}-damaged.json").read_text()


def test_replays_beyond_the_limit_are_archived(start_session, monkeypatch):
    monkeypatch.setattr(replay_store, "MAX_REPLAY_COUNT", 2)
    game = start_session()
    paths = []
    for index in range(3):
        paths.append(
            game.save_replay(Recording(compile_schedule(name=f"Run {index}")).build_replay(), read_content)
        )
        os.utime(paths[-1], (index, index))
    assert game.replays.list_paths() == [paths[2], paths[1]]
    assert b"Run 0" in game.replays.find_path(paths[0].name).read_bytes()


def test_two_games_keep_each_others_settings(tmp_path, notifications):
    path = tmp_path / "settings.json"
    first = SettingsFile(path, notifications)
    second = SettingsFile(path, notifications)
    first.values.keys["pause"] = "TAB"
    first.write()
    second.values.music = 0
    second.write()
    assert SettingsFile(path, notifications).values == Settings(music=0, keys={"pause": "TAB"})


@pytest.mark.parametrize("text", ['{"format": 2}', '{"format": 1, "music": 5,}'])
def test_settings_written_by_another_program_during_play_are_preserved(tmp_path, notifications, text):
    settings = SettingsFile(tmp_path / "settings.json", notifications)
    (tmp_path / "settings.json").write_text(text)
    settings.values.music = 0
    settings.write()
    assert text in [path.read_text() for path in tmp_path.glob("settings*")]


def test_test_copy_starts_from_latest_real_save_and_copy_count_is_bounded(library, notifications):
    for nebulite in range(MAX_TEST_COPIES + 2):
        game = GameSession(
            get_mode_progress(),
            library,
            library.get_last_profile() or library.create_profile(),
            notifications,
        )
        game.save.nebulite = nebulite
        game.save_changes()
        game.start_test_copy(resume=True)
        assert game.save.nebulite == nebulite
        game.save.nebulite = 1000
        game.save_changes()
        game.close()
    assert len(list((game.profile.directory / TEST_COPIES_DIRECTORY_NAME).iterdir())) == MAX_TEST_COPIES
    assert game.storage.read().save.nebulite == 1000
