"""Every menu, by keyboard alone, by mouse alone and by gamepad alone."""

import json

import pytest

from orbkeeper.persistence.save_library import read_profile_name
from orbkeeper.ui.actions import Scroll
from tests.support.defenders_builders import build_round_yaml, build_spell_row, write_rounds
from tests.support.menu_drivers import Gamepad, Keyboard, Mouse

every_player = pytest.mark.parametrize("device", [Keyboard, Mouse, Gamepad])


@every_player
def test_story_is_playable_from_main_menu_to_encore(open_game, device):
    driver = open_game()
    player, game = device(driver), driver.game
    assert player.choose("Play") == "IntroScreen"
    assert player.choose("Start") == "PlayScene"
    player.pause()
    assert player.choose("Settings") == "SettingsScreen"
    assert player.choose("Back") == "PauseScreen"
    assert player.choose("Resume") == "PlayScene"
    driver.advance_time(7)
    assert player.choose("Replay") == "WatchScene"
    player.choose("Speed", "Back", "Next round", "Start")
    driver.advance_time(5)
    assert (driver.screen_name, game.screens.scene.defence.outcome) == ("ResultScreen", "lost")
    assert player.choose("Retry") == "PlayScene"
    player.face_east()
    driver.advance_time(7)
    assert type(game.screens.scene).__name__ == "VictoryScene"
    assert (player.choose("Encore!"), game.screens.scene.heading) == ("IntroScreen", "Round 3")
    assert player.choose("Menu", "Rounds", "Best 2") == "WatchScene"
    assert player.choose("Back", "Practise 3") == "PracticeScene"
    assert (player.choose("Start"), game.screens.scene.heading) == ("PlayScene", "Round 3 practice")
    player.pause()
    assert player.choose("Menu", "Replays", game.session.replays.list_paths()[2].name) == "WatchScene"
    assert player.choose("Back", "Back") == "HomeScene"
    assert {id: item.attempts for id, item in game.session.save.records["defenders"].items()} == {
        "a": 1,
        "b": 2,
    }


@every_player
def test_settings_and_profiles_menus_apply_changes(open_game, device, tmp_path):
    driver = open_game()
    player, game = device(driver), driver.game
    player.choose("Settings", "Shield assist", "Vsync")
    player.decrease_slider("Flash")
    assert player.choose("Keys", "Reset keys") == "KeysScreen"
    assert player.choose("Back", "Back") == "HomeScene"
    saved = json.loads((tmp_path / "saves" / "settings.json").read_text())
    assert (saved["assist"], saved["vsync"], saved["flash"]) == (True, False, 10 if device is Mouse else 90)

    assert player.choose("Profiles", "New profile", "Y", "Z", "Done") == "ProfilesScreen"
    assert game.session.save.name == "Yz"
    player.choose("Rename", "Erase", "Done", "Delete profile", "Keep it")
    assert [read_profile_name(profile) for profile in game.library.list_profiles()] == ["Player", "Y"]
    assert player.choose("profile", "Profiles", "Delete profile-2", "Delete", "Back") == "HomeScene"
    assert [read_profile_name(profile) for profile in game.library.list_profiles()] == ["Player"]


def test_name_input_accepts_movement_keys(open_game):
    driver = open_game()
    driver.click("Profiles", "New profile", "Done")
    assert driver.screen_name == "NameScreen"
    for key, text in [("W", "W"), ("A", "a"), ("SPACE", " "), ("R", "ř"), ("P", "p"), ("BACKSPACE", "\b")]:
        driver.window.game_view.on_text(text)
        driver.press(key)
    driver.press("ENTER")
    assert driver.game.session.save.name == "Wa ř"


def test_rounds_are_paginated_and_encore_requires_finale(open_game, content_root):
    write_rounds(content_root, d=build_round_yaml(build_spell_row(1, "N")))
    player = Keyboard(open_game())
    player.choose("Rounds")
    assert [name for name in player.menu.widgets if name.startswith("Play")] == ["Play 1", "Play 2"]
    player.choose("Next page")
    # The last page shows rounds 2 to 4, and only the finale among them is open.
    assert [name for name in player.menu.widgets if name.startswith("Play")] == ["Play 2"]


def test_perfect_run_is_computed_and_shown(open_game):
    driver = open_game()
    driver.click("Rounds", "Perfect 2")
    driver.wait_until(lambda: driver.screen_name == "WatchScene", 90)
    driver.advance_time(5)
    assert (driver.game.screens.scene.defence.outcome, driver.game.screens.scene.defence.hits) == ("won", 0)


def test_corrupt_save_and_replay_are_reported(open_game):
    profile = open_game().game.session.profile
    profile.save_path.write_text("{")
    (profile.directory / "replays").mkdir()
    (profile.directory / "replays" / "odd.replay").write_text("{")
    driver = open_game()
    driver.click("Replays", "odd.replay")
    save, replay = (notice.text for notice in driver.game.notifications.queue)
    assert save.endswith("The newest good backup was loaded.")
    assert replay.startswith("odd.replay: It is damaged")


def test_held_direction_repeats_until_released(open_game):
    driver = open_game()
    driver.click("Settings")
    driver.game.screens.top_screen.menu.focus = "Music"
    Gamepad(driver).move_stick("leftstick", -1, 0)
    driver.run_frames(4, 0.15)
    Gamepad(driver).move_stick("leftstick", 0, 0)
    driver.run_frames(4, 0.15)
    assert driver.game.settings.music == 50


def test_small_touchpad_steps_add_up_to_rows(open_game):
    driver, events = open_game(), []
    driver.game.queue_input = events.append
    for _ in range(7):
        driver.window.on_mouse_scroll(0, 0, 0, -0.2)
    assert events == [Scroll(1)] * 2
