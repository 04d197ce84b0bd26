"""Profiles follow a content directory that is renamed or moved."""

import shutil
import zlib

import pytest

from orbkeeper.persistence.save_library import SaveLibrary, read_profile_name
from orbkeeper.registry import get_mode_progress
from orbkeeper.session.game_session import GameSession
from tests.support.defenders_builders import build_round_yaml, build_spell_row, write_rounds


def create_content(directory, name="One"):
    return write_rounds(
        directory,
        a=build_round_yaml(build_spell_row(1, "N"), name=name),
        b=build_round_yaml(name=f"{name} again"),
    )


def run_game(content_directory, name="Player"):
    """Open and close the last profile, or a new one called `name`. Return the names of all profiles."""
    library = SaveLibrary(None, content_directory)
    GameSession(
        get_mode_progress(), library, library.get_last_profile() or library.create_profile(), [], name
    ).close()
    return [read_profile_name(profile) for profile in library.list_profiles()]


@pytest.fixture
def original_directory(tmp_path):
    directory = create_content(tmp_path / "projects" / "My Rounds")
    run_game(directory, "Ada")
    return directory


@pytest.fixture
def content_from_0_1(tmp_path, user_directories):
    """A content directory with a profile in the layout of release 0.1, which has no origin.json."""
    directory = create_content(tmp_path / "Old Rounds")
    name = f"old-rounds-{zlib.crc32(bytes(directory)):08x}"
    profile_directory = user_directories / "data" / "Orbkeeper" / "content" / name / "profiles" / "profile"
    profile_directory.mkdir(parents=True)
    (profile_directory / "save.json").write_text('{"format": 1, "name": "Ada"}')
    return directory


def test_profiles_follow_move_and_edit(original_directory, tmp_path):
    moved = original_directory.rename(tmp_path / "moved")
    write_rounds(moved, a=build_round_yaml(name="Edited"))
    assert run_game(moved) == ["Ada"]
    assert run_game(moved.rename(original_directory)) == ["Ada"]


def test_profiles_follow_move_to_another_file_system(original_directory, tmp_path):
    moved = shutil.copytree(original_directory, tmp_path / "moved")
    shutil.rmtree(original_directory)
    assert run_game(moved) == ["Ada"]


def test_content_directory_is_never_written(original_directory, tmp_path):
    assert sorted(path.name for path in original_directory.rglob("*")) == ["a.yaml", "b.yaml", "rounds"]


@pytest.mark.parametrize("is_original_renamed", [False, True])
def test_copy_gets_separate_profiles(original_directory, tmp_path, is_original_renamed):
    copy = shutil.copytree(original_directory, tmp_path / "copy")
    if is_original_renamed:
        original_directory = original_directory.rename(original_directory.with_name("renamed"))
    assert (run_game(copy, "Bo"), run_game(original_directory)) == (["Bo"], ["Ada"])


def test_new_directory_at_old_path_does_not_take_profiles_of_renamed_one(original_directory):
    renamed = original_directory.rename(original_directory.with_name("renamed"))
    assert (run_game(create_content(original_directory), "Bo"), run_game(renamed)) == (["Bo"], ["Ada"])
    assert run_game(original_directory) == ["Bo"]


def test_directory_replaced_at_same_path_keeps_profiles(original_directory):
    shutil.rmtree(original_directory)
    assert run_game(create_content(original_directory, "Rewritten")) == ["Ada"]


def test_unrelated_directory_does_not_take_profiles_of_deleted_one(original_directory, tmp_path):
    shutil.rmtree(original_directory)
    assert run_game(create_content(tmp_path / "unrelated", "Other"), "Bo") == ["Bo"]


@pytest.mark.parametrize("text", ["", '{"format": 1, "uri": "x", "inode": 1, "checksums": []}'])
def test_profiles_are_found_with_damaged_origin_file(original_directory, user_directories, text):
    [origin_path] = user_directories.rglob("origin.json")
    origin_path.write_text(text)
    assert run_game(original_directory) == ["Ada"]


def test_profiles_from_0_1_are_found_and_then_follow_a_move(content_from_0_1, tmp_path):
    assert run_game(content_from_0_1) == ["Ada"]
    assert run_game(content_from_0_1.rename(tmp_path / "moved")) == ["Ada"]


def test_profile_from_0_1_can_be_imported_after_an_earlier_move(content_from_0_1, tmp_path):
    moved = content_from_0_1.rename(tmp_path / "moved")
    library = SaveLibrary(None, moved)
    [(content_name, profile)] = library.list_importable_profiles()
    library.import_profile(profile)
    assert (content_name, read_profile_name(profile), run_game(moved)) == ("old-rounds", "Ada", ["Ada"])
