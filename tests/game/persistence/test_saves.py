"""A profile's save: backups, damage, other versions and a full disk."""

import json

import pytest

from orbkeeper.modes.defenders.simulation.replay import Recording, read_content
from orbkeeper.persistence.rewards import LevelReport
from orbkeeper.persistence.save_library import read_profile_name as name_of
from orbkeeper.persistence.stored_files import CorruptFileError
from orbkeeper.session.autosaver import AUTOSAVE_SECONDS, BACKUP_SECONDS
from tests.support.defenders_builders import compile_schedule

WIN = LevelReport("defenders", ("sparks",), won=True, hits=1, seconds=50)


def read_profile_name(file):
    return json.loads(file.read_bytes())["name"]


def read_backups(game):
    return [read_profile_name(path) for path in sorted(game.profile.directory.glob("backup-*"))]


def read_files(directory):
    return {path.name: path.read_bytes() for path in directory.iterdir() if path.name != "lock"}


def test_a_first_start_makes_a_profile_named_player_that_keeps_its_progress(start_session, notifications):
    start_session().record_level(WIN)
    save = start_session().save
    assert (save.format, save.name, save.get_record("defenders", ["sparks"]).wins, notifications) == (
        1,
        "Player",
        1,
        [],
    )


def test_backups_rotate_at_each_start(start_session):
    for name in "ABCDEFG":
        start_session().rename(name)
    assert read_backups(start_session()) == list("GFEDC")


def test_starts_without_progress_do_not_evict_backups(start_session):
    start_session().rename("Ada")
    assert [read_backups(start_session()) for _ in range(6)][-1] == ["Ada", "Player"]


def test_backups_rotate_every_few_minutes(start_session):
    game = start_session()
    game.rename("Ada")
    game.update(BACKUP_SECONDS - 1)
    assert read_backups(game) == ["Player"]
    game.update(1)
    assert read_backups(game) == ["Ada", "Player"]


def test_save_corrupted_during_play_is_not_backed_up(start_session):
    game = start_session()
    game.profile.save_path.write_text('{"format": 1, "name": "Ada", "diamonds": "-5"}')
    game.update(BACKUP_SECONDS)
    assert read_backups(game) == ["Player"]


def test_state_that_fails_round_trip_never_replaces_save(start_session):
    game = start_session()
    game.save.diamonds = -1
    with pytest.raises(CorruptFileError):
        game.rename("Spoilt")
    assert read_profile_name(game.profile.save_path) == "Player" and "last autosave" in game.save_status
    game.save.diamonds = 0


DAMAGE = {
    "empty": b"",
    "cut short": b'{"format": 1, "na',
    "zeros": bytes(300),
    "not text": b"\xff\xd8\xff",
    "a list": b"[]",
    "no format": b'{"name": "Ada"}',
    "wrong shape": b'{"format": 1, "name": "Ada", "records": {"defenders": 3}}',
    "not a number": b'{"format": 1, "name": "A", "records": {"m": {"r": {"longest_seconds": NaN}}}}',
    "bottomless": b"[" * 99_999,
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_corrupt_save_is_quarantined_and_newest_valid_backup_loads(start_session, notifications, damage):
    for name in ("Older", "Good", "Spoilt"):
        start_session().rename(name)
    directory = start_session().profile.directory
    for name in ("save.json", "backup-1.json"):
        (directory / name).write_bytes(DAMAGE[damage])
    assert start_session().save.name == read_profile_name(directory / "save.json") == "Good"
    assert (directory / "save-damaged.json").read_bytes() == DAMAGE[damage]
    [warning] = notifications
    assert warning.endswith("It is kept as save-damaged.json. The newest good backup was loaded.")


def test_without_valid_backup_game_starts_new_save_and_deletes_nothing(start_session, notifications):
    for invalid_data in ("first", "second"):
        directory = start_session().profile.directory
        for path in (directory / "save.json", *directory.glob("backup-*")):
            path.write_text(invalid_data)
    assert start_session().save.name == "Player"
    assert {path.read_text() for path in directory.glob("save-damaged*")} == {"first", "second"}
    assert notifications[-1].endswith("No backup was good, so this is a new start.")


def test_missing_save_is_restored_from_backup(start_session, notifications):
    start_session().rename("Ada")
    start_session().profile.save_path.unlink()
    assert start_session().save.name == "Ada"
    assert notifications == ["The save was damaged (it is missing). The newest good backup was loaded."]


def test_a_save_from_a_newer_version_is_left_untouched(start_session, notifications):
    profile = start_session().profile
    profile.save_path.write_text('{"format": 2, "name": {"given": "Ada"}}')
    before = read_files(profile.directory)
    game = start_session()
    game.record_level(WIN, game.save_replay(Recording(compile_schedule()).build_replay(), read_content))
    game.update(BACKUP_SECONDS)
    game.close()
    assert read_files(profile.directory) == before
    assert "newer Orbkeeper" in notifications[0] and "newer Orbkeeper" in name_of(profile)


def test_unknown_ids_modes_and_keys_are_kept(start_session):
    retained = {"relics": ["chess/one/won"], "diamonds": "9" * 4000, "pets": {"cat": [1]}}
    removed = {"attempts": 4, "wins": 0, "longest_seconds": 9.5, "best": None, "stars": 2}
    path = start_session().profile.save_path
    path.write_text(
        json.dumps({"format": 1, "name": "Ada", **retained, "records": {"defenders": {"gone": removed}}})
    )
    start_session().record_level(LevelReport("defenders", ("sparks",), won=False, hits=3, seconds=5))
    saved = json.loads(path.read_bytes())
    assert {key: saved[key] for key in retained} == retained
    assert list(saved["records"]["defenders"]) == ["gone", "sparks"]
    assert saved["records"]["defenders"]["gone"] == removed


def test_oversized_numbers_are_clamped(start_session):
    huge = {"nebulite": "9" * 4300, "outpost": {"scrap": 10**400}}
    start_session().profile.save_path.write_text(json.dumps({"format": 1, "name": "Ada", **huge}))
    assert (start_session().save.nebulite, start_session().save.outpost.scrap) == (10**4000, 10**18)


def test_full_disk_warns_once_corrupts_no_file_and_save_is_retried(start_session, notifications, full_disk):
    game = start_session()
    game.rename("Ada")
    before = read_files(game.profile.directory)
    with full_disk():
        assert game.record_level(WIN)
        game.update(BACKUP_SECONDS)
        assert read_files(game.profile.directory) == before
        assert game.save_replay(Recording(compile_schedule()).build_replay(), read_content) is None
    assert notifications == ["Could not save: No space left on device. Play on; the game keeps trying."]
    game.update(AUTOSAVE_SECONDS)
    assert notifications[1:] == ["Saving works again. Your progress is safe."]
    assert game.profile.read().save.relics == ["defenders/sparks/won"]


def test_a_first_start_on_a_full_disk_plays_and_saves_later(start_session, notifications, full_disk):
    with full_disk():
        game = start_session()
        game.record_level(WIN)
    assert len(notifications) == 1
    assert start_session().save.relics == ["defenders/sparks/won"]


def test_uncreatable_saves_directory_is_handled(start_session, notifications, library):
    library.root.write_text("a file in the way")
    assert start_session().record_level(WIN)
    assert notifications == ["Could not save: Not a directory. Play on; the game keeps trying."]
