"""A round in the window: pause, retry, practice, keys, pads, game speed and replays."""

from decimal import Decimal

import pytest

from orbkeeper.modes.defenders.simulation.bot import Casual
from orbkeeper.simulation.replay import load_replay
from tests.support.defenders_builders import build_beam_row, build_round_yaml, build_spell_row, write_rounds
from tests.support.menu_drivers import Gamepad, Keyboard, Mouse


@pytest.fixture
def round_driver(open_game, content_root):
    """The driver, a few ticks into a quiet round with two shields."""
    driver = open_game(mode="defenders", round_path=content_root / "rounds" / "c.yaml")
    driver.press("ENTER")
    return driver


def get_bearings(driver):
    driver.advance_time(0.6)
    return driver.game.screens.scene.defence.bearings


def get_best_record(driver, id):
    return driver.game.session.save.get_record("defenders", [id]).best


def test_focus_loss_pauses_and_resume_has_countdown(round_driver):
    defence = round_driver.game.screens.scene.defence
    round_driver.window.game_view.on_deactivate()
    paused_at = defence.tick
    round_driver.advance_time(3)
    assert (round_driver.screen_name, defence.tick) == ("PauseScreen", paused_at)
    round_driver.press("ESCAPE", "D")
    round_driver.advance_time(1)
    assert (round_driver.screen_name, defence.tick) == ("PlayScene", paused_at)
    assert get_bearings(round_driver) == [90, 180]


def test_retry_key_restarts_round(round_driver):
    round_driver.press("D", "LEFT")
    assert get_bearings(round_driver) == [90, 270]
    round_driver.press("R")
    assert round_driver.game.screens.scene.defence.tick <= 1
    assert get_bearings(round_driver) == [0, 180]


def test_mouse_jitter_after_menu_does_not_capture_shield(open_game):
    driver = open_game()
    driver.window.game_view.on_mouse_motion(500, 180, 0, 0)
    driver.press("ENTER", "ENTER", "A")
    driver.window.game_view.on_mouse_motion(501, 180, 1, 0)
    assert get_bearings(driver)[0] == 270


def test_each_stick_controls_one_shield_and_disconnect_pauses(round_driver):
    pad = Gamepad(round_driver)
    pad.move_stick("leftstick", 0.7, 0.7)
    pad.move_stick("rightstick", -1, 0)
    assert get_bearings(round_driver) == [45, 270]
    round_driver.window.game_view.devices.on_gamepad_lost()
    assert round_driver.screen_name == "PauseScreen"
    pad.send_command("retry")
    assert get_bearings(round_driver) == [0, 180]


def test_dpad_diagonal_tolerates_staggered_release(round_driver):
    for lean in ((1, 0), (1, -1), (0, -1), (0, 0)):
        Gamepad(round_driver).move_stick("dpad", *lean)
        round_driver.run_frames(2)
    assert get_bearings(round_driver) == [135, 180]


def test_rebound_key_works_and_persists_and_conflict_swaps(open_game):
    driver = open_game()
    Keyboard(driver).choose("Settings", "Keys", "first_right")
    driver.press("P")
    Keyboard(driver).choose("retry")
    driver.press("ESCAPE")
    assert driver.game.settings.keys == {"first_right": "KeyP", "pause": "KeyD"}
    driver = open_game(mode="defenders")
    driver.press("ENTER", "P")
    assert get_bearings(driver)[0] == 90
    driver.press("D")
    assert (driver.screen_name, driver.game.bindings.get_label("pause")) == ("PauseScreen", "D")


def test_rebound_direction_key_stops_repeating(open_game):
    driver = open_game()
    driver.click("Settings", "Keys", "pause")
    driver.window.on_key_press(ord("s"), 0)
    driver.run_frames(4, 0.2)
    driver.window.on_key_release(ord("s"), 0)
    driver.run_frames(4, 0.2)
    assert (driver.game.bindings.get_key("pause"), driver.game.screens.top_screen.menu.focus) == (
        "KeyS",
        "pause",
    )


def test_assist_steers_the_second_shield_and_marks_its_attack(open_game, content_root):
    write_rounds(
        content_root, c=build_round_yaml(build_spell_row(2, "E"), build_spell_row(2, "SE"), count=2, lives=1)
    )
    driver = open_game(mode="defenders", round_path=content_root / "rounds" / "c.yaml")
    driver.game.settings.assist = True
    driver.press("ENTER", "RIGHT")
    driver.advance_time(1.5)
    assert [attack.bearing for attack in driver.game.screens.scene.arena.assist_attacks] == [135]
    driver.advance_time(3)
    assert (get_best_record(driver, "c").hits, get_best_record(driver, "c").assisted) == (0, True)


def test_briefly_slowed_or_assisted_run_is_flagged(round_driver):
    defence, settings = round_driver.game.screens.scene.defence, round_driver.game.settings
    before = defence.tick
    settings.game_speed, settings.assist = 50, True
    round_driver.advance_time(2)
    assert defence.tick - before == 60
    settings.game_speed, settings.assist = 100, False
    round_driver.advance_time(11)
    assert (get_best_record(round_driver, "c").speed, get_best_record(round_driver, "c").assisted) == (
        50,
        True,
    )
    round_driver.press("R")
    round_driver.advance_time(11)
    assert (get_best_record(round_driver, "c").speed, get_best_record(round_driver, "c").assisted) == (
        100,
        False,
    )


def test_practice_keeps_a_replay_and_sets_no_record(open_game, content_root):
    driver = open_game(
        mode="defenders", round_path=content_root / "rounds" / "b.yaml", start_seconds=Decimal("2.5")
    )
    driver.advance_time(6)
    assert (driver.game.screens.top_screen.result.report.won, driver.game.session.save.records) == (True, {})
    assert driver.game.screens.top_screen.result.no_record_reason == "Practice sets no record."
    assert load_replay(driver.game.session.replays.list_paths()[0]).start == {"from_tick": 150}


def test_a_replay_gives_the_same_run_at_any_frame_rate(open_game, content_root):
    rows = (
        build_spell_row(1, 0, "repeat: {count: 9, every: 0.3, turn: 137}"),
        build_beam_row(2, "S", 1, "sweep: 70"),
    )
    write_rounds(content_root, a=build_round_yaml(*rows, count=2, lives=9))
    driver = open_game(mode="defenders")
    driver.press("ENTER")
    driver.advance_time(8, Casual(1))
    played = driver.game.screens.scene.defence
    assert played.hits and played.blocks
    for rate in (9, 30, 144):
        driver.click("Replay")
        watched = driver.game.screens.scene.defence
        for _ in range(6 * rate):
            driver.window.game_view.on_update(1 / rate)
        assert watched is not played
        assert (watched.outcome, watched.compute_checksum()) == (played.outcome, played.compute_checksum())
        driver.press("ESCAPE")


@pytest.mark.parametrize("size", [(1001, 377), (645, 880), (1600, 900), (100, 50)])
def test_unusual_aspect_ratio_is_letterboxed_and_mouse_is_mapped(open_game, size):
    driver = open_game(size)
    scale = min(size[0] / 640, size[1] / 360)
    left, top, right, bottom = driver.take_screenshot().getbbox()
    assert (right - left, bottom - top) == (round(640 * scale), round(360 * scale))
    assert abs(left + right - size[0]) <= 1 and abs(top + bottom - size[1]) <= 1
    mouse = Mouse(driver)
    mouse.choose("Play", "Start")
    mouse.click(220, 80)
    assert get_bearings(driver)[0] == 315


def test_a_key_held_down_before_resuming_turns_the_shield(round_driver):
    from pyglet.window import key

    round_driver.press("ESCAPE")
    round_driver.window.on_key_press(key.D, 0)
    round_driver.run_frames(2)
    round_driver.press("ENTER")
    round_driver.advance_time(1.6)
    assert round_driver.game.screens.scene.defence.bearings[0] == 90
