"""The Outpost in a window in this process, with each device."""

import shutil

import pytest
from arcade import key

from orbkeeper.content.directories import GAME_CONTENT
from orbkeeper.modes.outpost import field
from orbkeeper.ui.actions import Pointer
from tests.support.menu_drivers import Gamepad, Mouse

SHORT = """format: 1
wreck: 30
extractors: {rate: 20, fissures: [{id: a, name: A, at: [20, 13], cost: 0}]}
enemies: [{id: imp, name: Imp, health: 7, speed: 90, damage: 20}]
nights:
  - {name: One, seconds: 4, waves: []}
  - {name: Two, seconds: 9, waves: [{at: 0, enemy: imp, count: 3, from: north}]}
"""


@pytest.fixture
def driver(open_game, content_root):
    (content_root / "outpost.yaml").write_text(SHORT)
    shutil.copy(GAME_CONTENT / "tree.yaml", content_root)
    driver = open_game()
    driver.click("Outpost")
    return driver


def hold_key(driver, symbol, seconds):
    driver.window.on_key_press(symbol, 0)
    driver.advance_time(seconds)
    driver.window.on_key_release(symbol, 0)
    driver.advance_time(0.2)


def test_the_mouse_builds_by_dragging_and_removes_and_a_click_on_a_button_builds_nothing(driver):
    base = driver.game.screens.scene.outpost.base
    driver.game.queue_input(Pointer(*field.get_cell_center((5, 8)), "press"))
    driver.game.queue_input(Pointer(*field.get_cell_center((5, 10))))
    driver.game.queue_input(Pointer(*field.get_cell_center((5, 10)), "release"))
    driver.advance_time(0.2)
    for event in (driver.window.game_view.on_mouse_press, driver.window.game_view.on_mouse_release):
        event(0, 0, 4, 0)
    driver.advance_time(0.2)
    Mouse(driver).choose("Start night")
    assert (sorted(base.pieces), base.scrap) == ([(5, 8), (5, 9), (20, 13)], 20)
    assert (driver.game.screens.scene.outpost.phase, driver.game.screens.scene.controls.tool) == (
        "night",
        "melee",
    )


def test_the_number_row_picks_the_tool_and_keys_alone_run_aim_and_shoot(driver):
    outpost, tools = driver.game.screens.scene.outpost, []
    for symbol in (key.KEY_1, key.KEY_3, key.KEY_2):
        hold_key(driver, symbol, 0.05)
        tools.append(outpost.hero.tool)
    assert tools == ["melee", "hammer", "ranged"]
    hold_key(driver, key.D, 0.5)
    hold_key(driver, key.DOWN, 0.05)
    hold_key(driver, key.SPACE, 0.05)
    (shot,) = outpost.combat.shots
    assert (shot.x, shot.y > outpost.hero.body.y + 40) == (pytest.approx(field.HOME[0] + 58, abs=3), True)


def test_a_gamepad_builds_runs_calls_the_night_and_shoots(driver):
    outpost, pad, devices = (
        driver.game.screens.scene.outpost,
        Gamepad(driver),
        driver.window.game_view.devices,
    )
    devices.on_gamepad_stick("rightstick", 0, -1)
    pad.send_command("confirm")
    pad.move_stick("leftstick", -1, 0)
    driver.advance_time(0.5)
    pad.send_command("retry")
    devices.on_gamepad_button("rightshoulder", True)
    devices.on_gamepad_trigger("righttrigger", 0.9)
    driver.advance_time(0.2)
    assert (
        (16, 12) in outpost.base.pieces,
        outpost.hero.body.x < 290,
        outpost.phase,
        len(outpost.combat.shots),
    ) == (
        True,
        True,
        "night",
        1,
    )


def test_tree_and_focus_loss_pause_night_and_purchase_is_equipped_immediately(driver):
    game = driver.game
    outpost = game.screens.scene.outpost
    driver.press("ENTER")
    driver.advance_time(3.2)
    driver.press("U")
    tick = outpost.tick
    driver.advance_time(2)
    driver.click("spear")
    driver.press("ESCAPE")
    assert (driver.screen_name, outpost.tick, outpost.loadout.melee.id) == ("PauseScreen", tick, "spear")
    driver.click("Resume")
    driver.window.game_view.on_deactivate()
    driver.advance_time(2)
    assert (driver.screen_name, outpost.phase) == ("PauseScreen", "night")


def test_night_can_be_won_lost_and_retried(driver):
    game = driver.game
    save = game.session.save
    driver.press("ENTER")
    driver.advance_time(6)
    assert (driver.screen_name, save.nebulite, save.outpost.night) == ("DawnScreen", 160, 2)
    driver.click("Build")
    driver.press("SPACE", "ENTER")
    driver.advance_time(8)
    assert (driver.screen_name, save.nebulite > 160) == ("FallScreen", True)
    driver.press("R")
    outpost = game.screens.scene.outpost
    assert (
        driver.screen_name,
        outpost.phase,
        outpost.plan.number,
        outpost.base.wreck.health,
        outpost.base.scrap,
    ) == (
        "OutpostScene",
        "day",
        2,
        30,
        22,
    )


def test_edits_reload_during_night_and_deleted_file_returns_home(driver, content_root):
    outpost = driver.game.screens.scene.outpost
    driver.press("ENTER")
    driver.advance_time(1)
    (content_root / "outpost.yaml").write_text(SHORT.replace("seconds: 4", "seconds: 70"))
    driver.wait_until(lambda: outpost.plan.ticks == 70 * 60)
    assert (outpost.phase, outpost.tick > 50) == ("night", True)
    (content_root / "tree.yaml").unlink()
    driver.wait_until(lambda: driver.screen_name == "HomeScene")
    assert "Outpost" not in driver.game.screens.top_screen.menu.widgets


def test_input_state_is_resynchronized_after_tree_closes(driver):
    body, pad = driver.game.screens.scene.outpost.hero.body, Gamepad(driver)
    pad.move_stick("leftstick", 1, 0)
    driver.press("U")
    pad.move_stick("leftstick", 0, 0)
    driver.window.on_key_press(key.S, 0)
    driver.press("U")
    driver.advance_time(1)
    assert (body.x < 340, body.y > 280) == (True, True)


def test_refund_that_removes_structures_requires_confirmation(driver):
    driver.open_outpost(1, "landmine")
    outpost = driver.game.screens.scene.outpost
    driver.press("T", "SPACE", "U")
    driver.click("Refund", "landmine")
    assert "landmine" in outpost.save.tree.paid
    driver.click("landmine", "Back")
    assert (outpost.save.tree.paid, outpost.save.outpost.built, outpost.base.scrap) == ({}, [], 24)


def test_retry_key_restarts_a_night_in_progress(driver):
    driver.press("ENTER")
    driver.advance_time(1)
    assert driver.game.screens.scene.outpost.phase == "night"
    driver.press("R")
    assert (driver.game.screens.scene.outpost.phase, driver.game.session.save.outpost.night) == ("day", 1)
